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
	layout, err := arrange(pack.Card{Size: size, Gap: size / 40, Edge: size / 25, Quick: true}, faces, random.Perm(len(faces)), random.Uint64())
	return smallCard{size, layout}, err
}

func (c smallCard) items() []draw.Item {
	items := []draw.Item{draw.Shape{Path: draw.Circle(0, 0, c.size/2), Fill: draw.White, Pen: sketch.Outline}}
	for _, p := range c.layout {
		items = append(items, draw.Use{Drawing: p.art.drawing(c.size), Transform: p.transform})
	}
	return items
}

// ring encircles the face at a position.
func (c smallCard) ring(position int) draw.Item {
	p := c.layout[position]
	around := draw.Ellipse(p.art.width/2, p.art.height/2, p.art.width/2*1.2, p.art.height/2*1.2).Transformed(p.transform)
	return draw.Shape{Path: around, Pen: draw.RoundPen(draw.Accent, 0.7)}
}

func (d *deck) sample() value.Figure {
	return value.Figure{Name: "the two cards", Draw: func(room value.Room) (value.Art, error) {
		const margin = 1.5
		size := math.Min(37, room.Width/2-2*margin)
		art := value.Art{Drawing: draw.Drawing{Width: 2*size + 3*margin, Height: size + 2*margin}}
		shared := match(d.cards[0], d.cards[1])
		for i, name := range []string{"first sample", "second sample"} {
			card, err := d.newSmallCard(name, d.faces[i], size)
			if err != nil {
				return art, err
			}
			items := append(card.items(), card.ring(slices.Index(d.cards[i], shared)))
			art.Add(draw.At(margin+size/2+float64(i)*(size+margin), art.Height/2, items...))
		}
		return art, nil
	}}
}
