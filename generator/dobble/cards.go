package dobble

import (
	"math"
	"strconv"
	"sync"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/pack"
	"example.com/puzzlepress/internal/parallel"
	"example.com/puzzlepress/internal/param"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

// The least distances between symbols, and from a symbol to the cut.
const (
	symbolGap = 1.5
	cutGap    = 3
)

// form is the shape of a card.
type form struct {
	outline       value.Outline
	sides         int
	width, height float64
	// number is where the card's number stands.
	number draw.Point
}

func formOf(args param.Args) form {
	const inset = 3.6
	size := args.Length("size").MM()
	switch args.Text("shape") {
	case "square":
		return form{value.Rectangle, 4, size, size, draw.Point{X: size/2 - inset, Y: size/2 - inset}}
	case "hexagon":
		height := size * 2 / math.Sqrt(3)
		return form{value.Hexagon, 6, size, height, draw.Point{Y: height/2 - inset*2/math.Sqrt(3)}}
	default:
		return form{value.Circle, 0, size, size, draw.Point{Y: size/2 - inset}}
	}
}

// grown returns the outline moved outwards.
func (f form) grown(by float64) draw.Path {
	return f.outline.Path(f.width+2*by, f.height*(1+2*by/f.width))
}

// placed is a face on a card.
type placed struct {
	face      *face
	art       *art
	transform draw.Matrix
}

// hand is the faces of one card, ready to be packed.
type hand struct {
	placed []placed
	pieces []pack.Piece
}

// newHand makes the face of rank 0 the largest.
func newHand(card pack.Card, faces []*face, ranks []int) (hand, error) {
	h := hand{make([]placed, len(faces)), make([]pack.Piece, len(faces))}
	for i, f := range faces {
		a, err := f.art()
		if err != nil {
			return h, err
		}
		trace := a.silhouette
		if card.Quick {
			trace = a.small
		}
		if h.pieces[i].Silhouette, err = trace(); err != nil {
			return h, err
		}
		h.placed[i], h.pieces[i].Rank = placed{face: f, art: a}, ranks[i]
	}
	return h, nil
}

func (h hand) arrange(card pack.Card, seed uint64) ([]placed, error) {
	transforms, err := pack.Arrange(card, h.pieces, seed)
	for i := range transforms {
		h.placed[i].transform = transforms[i]
	}
	return h.placed, err
}

// arrange packs a card that stands by itself.
func arrange(card pack.Card, faces []*face, ranks []int, seed uint64) ([]placed, error) {
	h, err := newHand(card, faces, ranks)
	if err != nil {
		return nil, err
	}
	return h.arrange(card, seed)
}

func (p placed) longest() float64 { return p.transform.Zoom() * max(p.art.width, p.art.height) }

func (p placed) hasTypeBelow(size float64) bool {
	return p.art.typeSize > 0 && p.art.typeSize*p.transform.Zoom() < size
}

// packAll returns the items of every card.
func (d *deck) packAll() ([][]draw.Item, error) {
	args := d.in.Args
	f := formOf(args)
	card := pack.Card{Sides: f.sides, Size: f.width, Gap: symbolGap, Edge: cutGap}
	if args.Flag("numbers") {
		card.Reserved = []pack.Disc{{Centre: f.number, Radius: 2.2}}
	}
	random := d.in.Random("layout")
	ranks, firstSeed := pack.Ranks(d.cards, random), random.Uint64()
	hands, pieces := make([]hand, len(d.cards)), make([][]pack.Piece, len(d.cards))
	err := parallel.Each(d.in.Context, len(d.cards), func(i int) (err error) {
		hands[i], err = newHand(card, d.faces[i], ranks[i])
		pieces[i] = hands[i].pieces
		return err
	})
	if err != nil {
		return nil, err
	}
	pack.Balance(d.cards, pieces)
	layouts := make([][]placed, len(d.cards))
	err = parallel.Each(d.in.Context, len(d.cards), func(i int) (err error) {
		layouts[i], err = hands[i].arrange(card, firstSeed+uint64(i))
		return diag.Locate(err, args.Pos("size", "symbols_per_card", "symbols"))
	})
	if err != nil {
		return nil, err
	}
	drawings, err := d.detail(layouts)
	fronts := make([][]draw.Item, len(layouts))
	for i, layout := range layouts {
		for _, p := range layout {
			fronts[i] = append(fronts[i], draw.Use{Drawing: drawings[p.art], Transform: p.transform})
		}
		if args.Flag("numbers") {
			number := sketch.Sized(f.number.X, f.number.Y, strconv.Itoa(i+1), draw.Middle, 6.5*draw.Pt)
			number.Color = draw.Grey
			fronts[i] = append(fronts[i], number)
		}
	}
	return fronts, err
}

// detail returns each face with the detail that its largest use needs, and warns of what will print badly.
func (d *deck) detail(layouts [][]placed) (map[*art]*draw.Drawing, error) {
	const (
		coarseDPI    = 100
		smallestType = 6 * draw.Pt
		smallestSide = 5
	)
	var order []*art
	largest := map[*art]placed{}
	var tiny *placed
	for _, layout := range layouts {
		for _, p := range layout {
			before, seen := largest[p.art]
			if !seen {
				order = append(order, p.art)
			}
			if !seen || p.longest() > before.longest() {
				largest[p.art] = p
			}
			if tiny == nil && (p.longest() < smallestSide || p.hasTypeBelow(smallestType)) {
				tiny = &p
			}
		}
	}
	if tiny != nil {
		d.in.Warn(d.in.Args.Pos("size", "symbols_per_card", "symbols").Errorf("some symbols, such as %s, come out too small to recognise", tiny.face.source).
			Hintf("choose a larger size, fewer symbols on a card or shorter words"))
	}
	results := make([]*draw.Drawing, len(order))
	err := parallel.Each(d.in.Context, len(order), func(i int) error {
		results[i] = order[i].drawing(largest[order[i]].longest())
		return nil
	})
	drawings := map[*art]*draw.Drawing{}
	for i, a := range order {
		p := largest[a]
		if drawings[a] = results[i]; a.pixels > 0 && float64(a.pixels)/p.longest()*25.4 < coarseDPI {
			d.in.Warn(p.face.pos.Errorf("%s is too coarse to print well: %d pixels over %.0f mm", p.face.source, a.pixels, p.longest()).
				Hintf("use a copy that is at least %.0f pixels across", 10*math.Ceil(p.longest()/25.4*20)))
		}
	}
	return drawings, err
}

var backings = map[string]value.Backing{"long-edge": value.LongEdge, "short-edge": value.ShortEdge, "fold": value.FoldOver}

// cutouts packs nothing until a card is asked for, so that one too large for the paper is refused at once.
func (d *deck) cutouts() (value.Cutouts, error) {
	args := d.in.Args
	f, fronts := formOf(args), sync.OnceValues(d.packAll)
	pieces := value.Cutouts{
		Name: "a card", Outline: f.outline, Width: f.width, Height: f.height, Cards: true, Count: len(d.cards),
		Spacing: 2, Bleed: args.Length("bleed").MM(), HideCuts: !args.Flag("cut_lines"), CropMarks: args.Flag("crop_marks"),
		Backing: backings[args.Text("backing")], Given: args.Pos("size", "backing", "bleed"), Shrink: "choose a smaller size",
		Front: func(i int) ([]draw.Item, error) {
			all, err := fronts()
			if err != nil {
				return nil, err
			}
			return all[i], nil
		},
	}
	if args.Has("spacing") || f.outline != value.Circle {
		pieces.Spacing = args.Length("spacing").MM()
	}
	if pieces.Backing != value.FoldOver {
		pieces.BackOffset = draw.Point{X: args.Length("back_offset_x").MM(), Y: args.Length("back_offset_y").MM()}
	}
	var err error
	pieces.Back, err = back(d.in, args.Text("back"), f, pieces)
	if err == nil && pieces.Back == nil && args.Given("backing") && pieces.Backing == value.FoldOver {
		d.in.Warn(args.Pos("backing").Errorf("the cards have no back, so there is nothing to fold").Hintf("choose a back, such as stars"))
	}
	return pieces, diag.Locate(err, args.Pos("back"))
}
