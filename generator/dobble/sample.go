package dobble

import (
	"math"
	"slices"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/pack"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

// smallCard is a round card for a figure, about the origin.
type smallCard struct {
	size   float64
	layout []placed
}

// newSmallCard packs faces quickly. The same name gives the same layout.
func (d *deck) newSmallCard(name string, faces []*face, size float64) (smallCard, error) {
	random := d.in.Random(name)
	return packSmallCard(faces, permutation(random, len(faces)), size, random.Uint64())
}

func packSmallCard(faces []*face, ranks []int, size float64, seed uint64) (smallCard, error) {
	layout, err := arrange(pack.Card{Size: size, Gap: size / 40, Edge: size / 25, Quick: true}, faces, ranks, seed)
	return smallCard{size, layout}, err
}

func (c smallCard) symbol(position int) draw.Item {
	p := c.layout[position]
	return draw.Use{Drawing: p.art.drawing(c.size), Transform: p.transform}
}

func (c smallCard) items() []draw.Item {
	items := []draw.Item{draw.Shape{Path: draw.Circle(0, 0, c.size/2), Fill: draw.White, Pen: sketch.Outline}}
	for position := range c.layout {
		items = append(items, c.symbol(position))
	}
	return items
}

// A mark is what a key draws on a symbol that fills a box.
type mark func(box draw.Rect) draw.Path

func ringAbout(box draw.Rect) draw.Path {
	return draw.Ellipse(box.Centre().X, box.Centre().Y, 0.6*box.W, 0.6*box.H)
}

func crossOver(box draw.Rect) draw.Path {
	return draw.Between(box.X, box.Y, box.Right(), box.Bottom()).MoveTo(box.X, box.Bottom()).LineTo(box.Right(), box.Y)
}

// spotlight marks some symbols and fades the others, among which a mark would be lost.
func (c smallCard) spotlight(m mark, positions ...int) []draw.Item {
	veil := draw.Color{R: 0xff, G: 0xff, B: 0xff, A: 0xa8}
	items := []draw.Item{draw.Shape{Path: draw.Circle(0, 0, c.size/2-0.4), Fill: veil}}
	for _, position := range positions {
		p := c.layout[position]
		items = append(items, c.symbol(position), draw.Shape{Path: m(draw.Rect{W: p.art.width, H: p.art.height}).Transformed(p.transform), Pen: markPen})
	}
	return items
}

// ringed returns the face inside a ring. The two are packed as one, so the ring cuts no neighbour.
func (f face) ringed() *face {
	plain := f.art
	f.art = func() (*art, error) {
		inner, err := plain()
		if err != nil {
			return nil, err
		}
		width, height := 1.45*inner.width, 1.45*inner.height
		line := 0.05 * math.Sqrt(width*height)
		ring := draw.Shape{Path: draw.Ellipse(width/2, height/2, (width-line)/2, (height-line)/2), Fill: draw.Tint, Pen: draw.RoundPen(draw.Accent, line)}
		outline := &draw.Drawing{Width: width, Height: height, Items: []draw.Item{ring}}
		a := vectorArt(outline, outline)
		a.drawing = func(longest float64) *draw.Drawing {
			symbol := draw.Use{Drawing: inner.drawing(longest), Transform: draw.Translate((width-inner.width)/2, (height-inner.height)/2)}
			return &draw.Drawing{Width: width, Height: height, Items: []draw.Item{ring, symbol}}
		}
		return a, nil
	}
	return &f
}

func (d *deck) sample() value.Figure {
	return value.Figure{Name: "the two cards", Draw: func(room value.Room) (value.Art, error) {
		const margin = 1.5
		size := min(37, room.Width/2-2*margin)
		art := value.Art{Drawing: draw.Drawing{Width: 2*size + 3*margin, Height: size + 2*margin}}
		random := d.in.Random("sample")
		for i := range 2 {
			// The match is the largest symbol of the first card and the next largest of the second.
			faces, position := slices.Clone(d.faces[i]), d.matchPosition(i, 1-i)
			faces[position], faces[i] = faces[i], faces[position].ringed()
			card, err := packSmallCard(faces, upTo(len(faces)), size, random.Uint64())
			if err != nil {
				return art, err
			}
			art.Add(draw.At(margin+size/2+float64(i)*(size+margin), art.Height/2, card.items()...))
		}
		return art, nil
	}}
}
