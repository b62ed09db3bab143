package chomp

import (
	"slices"
	"strings"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

// besideWidth is the most that a figure beside a task's text may take.
const besideWidth = 84

func fitted(name string, design func() value.Art) value.Figure {
	return value.Fitted(name, func(font.Set) value.Art { return design() })
}

// barFigure stands for a position, whose row lengths are its words.
func (s sheet) barFigure(b bar, design func() value.Art) value.Figure {
	figure := fitted("the bar", design)
	figure.Words = s.words(b)
	return figure
}

func (s sheet) words(b bar) string { return strings.Join(value.Each(b, s.Locale.Int), "–") }

func isLarge(b bar) bool { return len(b) > 8 || b[0] > 12 }

// cellFor returns the size of square at which any bar fits a task.
func cellFor(b bar) float64 {
	width, height := 62.0, 36.0
	if isLarge(b) {
		width, height = 150, max(70, min(150, 4*float64(len(b))))
	}
	return min(7.5, width/float64(b[0]), height/float64(len(b)))
}

func (s sheet) taskBoard(b bar) board { return s.numbered(b, cellFor(b)) }

// tableFigures draws bars for one row of a table, with squares of one size that
// gives way to a narrow page. The key stars the winning bites.
func (s sheet) tableFigures(bars []bar) []value.Figure {
	usual, columns := 5.6, 0
	if s.Level == 1 {
		usual = 7
	}
	for _, b := range bars {
		columns += b[0]
	}
	return value.Each(bars, func(b bar) value.Figure {
		return value.Figure{Name: "the bar", Words: s.words(b), Draw: func(room value.Room) (value.Art, error) {
			const labels, leastCell = 4, 2
			spare := room.Column - float64(len(bars))*(labels+1.2*room.FontSize)
			board := s.numbered(b, max(leastCell, min(usual*room.FontSize/value.UsualFontSize, spare/float64(columns))))
			return keyed(board.art(), value.Each(b.bitesToPattern(), board.star)...), nil
		}}
	})
}

func keyed(art value.Art, items ...draw.Item) value.Art {
	art.Key = slices.Concat(art.Key, items)
	return art
}

// place adds a part with its top left corner at (x, y), and grows to hold it.
func place(art *value.Art, x, y float64, part value.Art) {
	art.Add(draw.At(x, y, part.Items...))
	if len(part.Key) > 0 {
		art.Key = append(art.Key, draw.At(x, y, part.Key...))
	}
	art.Width, art.Height = max(art.Width, x+part.Width), max(art.Height, y+part.Height)
}

func padded(part value.Art, margin float64) value.Art {
	art := value.Art{Drawing: draw.Drawing{Width: part.Width + margin, Height: part.Height + margin}}
	place(&art, 0, 0, part)
	return art
}

// captioned centres lines of words under a part.
func captioned(part value.Art, lines ...string) value.Art {
	for _, line := range lines {
		part.Add(sketch.Label(part.Width/2, part.Height+2.6, line, draw.Middle))
		part.Height += 4.2
	}
	return part
}

// abreast sets parts side by side with their tops level.
func abreast(gap float64, parts ...value.Art) value.Art {
	var art value.Art
	x := 0.0
	for _, part := range parts {
		place(&art, x, 0, part)
		x = art.Width + gap
	}
	return art
}

// arrow leads from one part to the next, so far from their tops.
func arrow(y float64) value.Art {
	const length = 4.5
	shaft := sketch.Arrow(draw.Point{Y: y}, draw.Point{X: length, Y: y}, draw.RoundPen(draw.DarkGrey, 0.3))
	return value.Art{Drawing: draw.Drawing{Width: length, Height: y + 1, Items: []draw.Item{shaft}}}
}

// biting shows a position of the board with a bite about to be taken.
func (b board) biting(left bar, bite square) value.Art {
	b.left = left
	return b.art(b.hatch(left, bite, rising), b.cross(bite))
}

func (s sheet) pictures() value.Record {
	return value.Record{
		"bite":        fitted("the example of a bite", s.bitePicture),
		"game":        fitted("the example game", s.gamePicture),
		"strategies":  fitted("the two simple strategies", func() value.Art { return abreast(6, armsPicture(), staircasePicture()) }),
		"practice":    fitted("the bars to practise on", func() value.Art { return abreast(9, slices.Repeat([]value.Art{plain(wholeBar(3, 4), 8).art()}, 4)...) }),
		"five":        fitted("the positions of the 2×2 bar", fivePicture),
		"stealing":    fitted("the stolen move", s.stealingPicture),
		"two_winners": fitted("the bars with two winning moves", s.twoWinnersPicture),
		"strip":       fitted("the endless bar", s.endlessPicture),
		"twins":       fitted("the divisors of 72 and of 60", s.twinsPicture),
	}
}

func (s sheet) bitePicture() value.Art {
	whole, bite := wholeBar(3, 5), square{2, 3}
	before, after := s.numbered(whole, 5.6), plain(whole, 5.6)
	after.origin.Y, after.left = before.origin.Y, whole.after(bite)
	return captioned(abreast(1.5, before.biting(whole, bite), arrow(12.4), after.art()), s.Locale.Label("chomp.bite_at", s.name(bite)))
}

func (s sheet) gamePicture() value.Art {
	b := plain(wholeBar(3, 4), 5.2)
	players := [2]string{s.Locale.Label("chomp.first_bites"), s.Locale.Label("chomp.second_bites")}
	var parts []value.Art
	for i, bite := range []square{{3, 3}, {1, 4}, {2, 2}, {1, 2}, {2, 1}} {
		parts = append(parts, captioned(b.biting(b.left, bite), players[i%2]), arrow(8.1))
		b.left = b.left.after(bite)
	}
	return abreast(1.2, append(parts, captioned(b.art(), s.Locale.Label("chomp.second_loses")))...)
}

func armsPicture() value.Art {
	b := plain(wholeBar(4, 4), 4.5)
	b.left = b.whole.after(square{2, 2})
	from, to := b.corner(1, 1), b.corner(4, 4)
	return b.art(sketch.Line(from.X, from.Y, to.X, to.Y, draw.Pen{Color: draw.Accent, Width: 0.35, Dash: []float64{1.6, 0.9}}))
}

func staircasePicture() value.Art {
	b := plain(wholeBar(2, 6), 4.5)
	b.left = b.whole.after(square{2, 6})
	return b.art()
}

func fivePicture() value.Art {
	b := plain(wholeBar(2, 2), 5)
	return abreast(3.5, value.Each([]bar{{2, 2}, {2, 1}, {2}, {1, 1}, {1}}, func(left bar) value.Art {
		b.left = left
		return b.art()
	})...)
}

func (s sheet) stealingPicture() value.Art {
	whole, corner := wholeBar(3, 6), square{3, 6}
	b, reply := plain(whole, 4), s.winningBites(whole)[0]
	return abreast(2, captioned(b.biting(whole, corner), s.Locale.Label("chomp.corner")), arrow(7.2),
		captioned(b.biting(whole.after(corner), reply), s.Locale.Label("chomp.reply")))
}

func (s sheet) twoWinnersPicture() value.Art {
	return abreast(4, value.Each([]bar{wholeBar(8, 10), wholeBar(6, 13)}, func(whole bar) value.Art {
		b := plain(whole, 2.8)
		return captioned(b.art(value.Each(s.winningBites(whole), b.star)...), s.size(len(whole), whole[0]))
	})...)
}

// size writes the sides of a bar or block as a product.
func (s sheet) size(sides ...int) string {
	return strings.Join(value.Each(sides, s.Locale.Int), "\u00a0×\u00a0")
}

// endlessPicture breaks the bar off in a zigzag, with dots for the rest.
func (s sheet) endlessPicture() value.Art {
	b := s.numbered(wholeBar(2, 8), 5.6)
	art := b.art()
	top := b.corner(8, 0)
	torn := draw.Path{}.MoveTo(0, 0).LineTo(top.X, 0).LineTo(top.X, top.Y-edge-0.5)
	for i := range 9 {
		torn = torn.LineTo(top.X-1-1.3*float64(i%2), top.Y+float64(i)*b.cell/4)
	}
	art.Items = []draw.Item{draw.Group{Transform: draw.Identity, Clip: torn.LineTo(top.X-1, art.Height).LineTo(0, art.Height).Closed(), Items: art.Items}}
	for i := range 6 {
		art.Add(draw.Shape{Path: draw.Circle(top.X+1.5+2*float64(i/2), top.Y+(0.5+float64(i%2))*b.cell, 0.45), Fill: cocoa})
	}
	art.Width += 6
	return art
}

// twinsPicture writes the divisors of 72 on a bar, beside the box of those of 60.
func (s sheet) twinsPicture() value.Art {
	l := newLattice(72)
	b := plain(wholeBar(len(l.stacks), len(l.stacks[0])), 7.4)
	art := b.art(value.Each(b.whole.bites(), func(q square) draw.Item {
		at := b.box(q).Centre()
		return sketch.Label(at.X, at.Y, s.Locale.Int(l.stacks[q.row-1][q.column-1]), draw.Middle)
	})...)
	box := s.chart(newLattice(60)).art()
	return abreast(5, art, box.Scaled(0.8))
}
