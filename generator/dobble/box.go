package dobble

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/pack"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

// tray is an open box by its inner measures. The lid is one too, upside down.
type tray struct{ width, height, depth float64 }

// trays leaves the cards 1 mm all round and on top, and the lid room for the tray's walls.
func trays(f form, cards int, thickness float64) (base, lid tray) {
	const play, shallowest, deepestLid = 2, 10, 20
	base = tray{f.width + play, f.height + play, max(shallowest, math.Ceil(float64(cards)*thickness+1))}
	walls := 1 + 4*thickness
	return base, tray{base.width + walls, base.height + walls, min(base.depth, deepestLid)}
}

func (t tray) floor() draw.Rect {
	return draw.Rect{X: -t.width / 2, Y: -t.height / 2, W: t.width, H: t.height}
}

// sides returns for each wall its length and the transform from where it hangs
// below the x axis, centred, to its place in the net.
func (t tray) sides() (lengths [4]float64, places [4]draw.Matrix) {
	for i := range 4 {
		length, distance := t.width, t.height/2
		if i%2 == 1 {
			length, distance = t.height, t.width/2
		}
		lengths[i], places[i] = length, draw.Translate(0, distance).Then(draw.Rotate(float64(i)*math.Pi/2))
	}
	return lengths, places
}

// net draws the walls, which wall may decorate, with a tab at both ends of two of them.
func (t tray) net(colour draw.Color, glue string, wall func(length float64) []draw.Item) []draw.Item {
	cut, fold := draw.RoundPen(draw.DarkGrey, 0.2), draw.Pen{Color: draw.DarkGrey, Width: 0.2, Dash: []float64{1.5, 1.2}}
	crease := fold
	if int(colour.R)+int(colour.G)+int(colour.B) < 3*0x90 {
		crease.Color = draw.White
	}
	var items []draw.Item
	lengths, places := t.sides()
	for i, length := range lengths {
		half := length / 2
		side := append([]draw.Item{draw.Shape{Path: draw.Rect{X: -half, W: length, H: t.depth}.Path(), Fill: colour}}, wall(length)...)
		side = append(side, sketch.Line(-half, 0, half, 0, crease), sketch.Line(-half, t.depth, half, t.depth, cut))
		for _, sign := range []float64{-1, 1} {
			if i%2 == 1 {
				side = append(side, sketch.Line(sign*half, 0, sign*half, t.depth, cut))
				continue
			}
			reach := min(t.depth-1, 15)
			tab := draw.Path{}.MoveTo(sign*half, 0).LineTo(sign*(half+reach), 2.5).LineTo(sign*(half+reach), t.depth-2.5).LineTo(sign*half, t.depth)
			word := sketch.Sized(sign*(half+reach/2), t.depth/2, glue, draw.Middle, 6*draw.Pt)
			word.Color = draw.DarkGrey
			side = append(side, draw.Shape{Path: tab, Fill: draw.RGB(0xeeeeee), Pen: cut}, word, sketch.Line(sign*half, 0, sign*half, t.depth, fold))
		}
		items = append(items, draw.Group{Transform: places[i], Items: side})
	}
	return items
}

func (d *deck) hasBack() bool { return !strings.EqualFold(d.in.Args.Text("back"), "none") }

func (d *deck) name() string { return cmp.Or(d.in.Args.Text("name"), d.in.Locale.Label("dobble.game")) }

// box returns the nets of the tray and its lid.
func (d *deck) box() (value.Cutouts, error) {
	args, l := d.in.Args, d.in.Locale
	base, lid := trays(formOf(args), len(d.cards), args.Length("thickness").MM())
	colour, name := colourOf(d.in), d.name()
	style := font.Style{Family: font.Display}
	ems, err := d.in.Fonts.Ems(name, style)
	if err != nil {
		return value.Cutouts{}, args.Pos("name").Errorf("%v", err).Hintf("leave it out of the name")
	}
	titled := func(length float64) []draw.Item {
		title := sketch.Sized(0, lid.depth/2, name, draw.Middle, min(0.42*lid.depth, 0.85*length/max(ems, 1)))
		if title.Style, title.Color = style, draw.White; colour == draw.LightGrey {
			title.Color = draw.Black
		}
		return []draw.Item{title}
	}
	front := func(index int) ([]draw.Item, error) {
		glue := l.Label("dobble.glue")
		if index == 1 {
			contents := l.Label("dobble.contents", l.Int(len(d.cards)), l.Int(len(d.cards[0])))
			size := min(sketch.LabelSize, 0.9*base.width/d.in.Fonts.Measure(contents, font.Style{Family: font.Sans}, 1))
			floor := []draw.Item{draw.At(0, -0.08*base.height, emblem(0.22*base.width, colour)), sketch.Sized(0, 0.27*base.height, contents, draw.Middle, size)}
			return append(base.net(tinted(colour, 0.6), glue, func(float64) []draw.Item { return nil }), floor...), nil
		}
		top, err := d.lidPicture(lid, colour)
		return slices.Concat(top, lid.net(colour, glue, titled)), err
	}
	nets := value.Cutouts{
		Name: "the box", Count: 2, Spacing: 2, HideCuts: true, Front: front,
		Given: args.Pos("thickness", "size", "cards"), Shrink: "choose a smaller size or thickness, or fewer cards",
		Width: max(base.width+2*base.depth, lid.width+2*lid.depth), Height: max(base.height+2*base.depth, lid.height+2*lid.depth),
	}
	if backing := backings[args.Text("backing")]; backing != value.FoldOver && d.hasBack() {
		// The kit is printed on both sides. Without a blank back, the tray could land on the back of the lid.
		nets.Back, nets.Backing = []draw.Item{draw.At(0, 0)}, backing
	}
	return nets, nil
}

// lidPicture shows the first card.
func (d *deck) lidPicture(lid tray, colour draw.Color) ([]draw.Item, error) {
	size := 0.8 * lid.width
	items := []draw.Item{
		draw.Shape{Path: lid.floor().Path(), Fill: colour},
		draw.Group{Transform: draw.Identity, Clip: lid.floor().Path(), Items: []draw.Item{patternOf("rays", lid.height, colour)}},
		draw.Shape{Path: draw.Circle(0, 0, size/2), Fill: draw.White, Pen: draw.RoundPen(sketch.Outline.Color, 0.6)},
	}
	random := d.in.Random("box")
	layout, err := arrange(pack.Card{Size: size, Gap: size / 60, Edge: size / 25}, d.faces[0], permutation(random, len(d.faces[0])), random.Uint64())
	if err != nil {
		return nil, err
	}
	for _, p := range layout {
		items = append(items, draw.Use{Drawing: p.art.drawing(p.longest()), Transform: p.transform})
	}
	return items, nil
}
