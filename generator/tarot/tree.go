package tarot

import (
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

// A tree stops at the first match, so that it grows by one fork a draw: the
// misses run along the bottom, and the matches branch off upwards.
const (
	rootX, matchY, missY = 8.0, 10.0, 27.0
	gapWidth             = 16.0
	// treeLength is the most that the forks take up together.
	treeLength = 130.0
)

// fork is one draw. Its branches start at x = from and end at x = to.
type fork struct {
	draw     int
	from, to float64
}

// branches draws the lines and headings of a tree whose nodes reach so far to either side.
func branches(g game, reach, height float64, fonts font.Set, l *locale.Locale) (value.Art, []fork) {
	shown := shownDraws(g)
	pitch := min(36, treeLength/float64(len(shown)))
	if g.draws > len(shown) {
		pitch = (treeLength - gapWidth) / float64(len(shown))
	}
	var art value.Art
	var forks []fork
	x := rootX
	for i, n := range shown {
		start := x + reach
		if n > i+1 {
			dotted := draw.RoundPen(draw.DarkGrey, 0.6)
			dotted.Dash = []float64{0.01, 1.8}
			art.Add(sketch.Line(start+1.5, missY, start+gapWidth-1, missY, dotted), sketch.Label(x+(gapWidth+pitch)/2, 2, "…", draw.Middle))
			x, start = x+gapWidth, start+gapWidth
		}
		x += pitch
		forks = append(forks, fork{n, start, x - reach})
		art.Add(sketch.Line(start, missY, x-reach, matchY, sketch.Outline), sketch.Line(start, missY, x-reach, missY, draw.RoundPen(draw.Accent, 0.7)),
			sketch.Strong(sketch.Label(x, 2, l.Label("tarot.draw", l.Int(n)), draw.Middle), draw.DarkGrey))
	}
	x += reach + 2
	for _, label := range []draw.Text{sketch.Label(x, matchY, l.Label("tarot.match"), draw.Start), sketch.Label(x, missY, l.Label("tarot.miss"), draw.Start)} {
		art.Add(label)
		art.Width = max(art.Width, x+fonts.Measure(label.Text, label.Style, label.Size))
	}
	art.Height = height
	return art, forks
}

func tick(x, y, radius float64) draw.Item {
	mark := draw.Path{}.MoveTo(-0.45, 0.05).LineTo(-0.12, 0.4).LineTo(0.47, -0.35).Transformed(draw.Scale(radius, radius))
	return draw.At(x, y, draw.Shape{Path: draw.Circle(0, 0, radius), Fill: gold, Pen: sketch.Outline}, draw.Shape{Path: mark, Pen: draw.RoundPen(draw.Black, radius/6)})
}

func cross(x, y, radius float64) draw.Item {
	r := 0.34 * radius
	mark := draw.Between(-r, -r, r, r).MoveTo(-r, r).LineTo(r, -r)
	return draw.At(x, y, draw.Shape{Path: draw.Circle(0, 0, radius), Fill: draw.Tint, Pen: sketch.Outline}, draw.Shape{Path: mark, Pen: draw.RoundPen(draw.Accent, radius/6)})
}

func blankBox(x, y, width, height float64) draw.Item {
	return draw.At(x, y, draw.Shape{Path: centred(width, height).Rounded(1), Fill: draw.White, Pen: sketch.Thin})
}

// fraction is not reduced, since the pile's size is what a branch has to show.
func fraction(x, y float64, top, bottom int, answer bool, l *locale.Locale) draw.Item {
	above, below := sketch.Label(0, -2.1, l.Int(top), draw.Middle), sketch.Label(0, 2.1, l.Int(bottom), draw.Middle)
	if answer {
		above, below = sketch.Answer(above), sketch.Answer(below)
	}
	reach := 0.5 + 0.9*float64(len(below.Text))
	return draw.At(x, y, above, below, sketch.Line(-reach, 0, reach, 0, draw.Pen{Color: above.Color, Width: 0.2}))
}

// chanceTree has a chance on each branch or, if blank, a box that the key fills.
func chanceTree(g game, blank bool, l *locale.Locale) value.Figure {
	return value.Fitted("the tree diagram", func(fonts font.Set) value.Art {
		const radius = 3
		art, forks := branches(g, radius, missY+12, fonts, l)
		art.Add(smallPile(rootX-1.5, missY))
		for _, f := range forks {
			pile, x := g.pile(f.draw), (f.from+f.to)/2
			upX, upY, downY := x-4.8, (matchY+missY)/2-5.5, missY+6.4
			art.Add(tick(f.to+radius, matchY, radius), cross(f.to+radius, missY, radius))
			if blank {
				art.Add(blankBox(upX, upY, 8.4, 10.4), blankBox(x, downY, 8.4, 10.4))
				art.Key = append(art.Key, fraction(upX, upY, 1, pile, true, l), fraction(x, downY, pile-1, pile, true, l))
			} else {
				art.Add(fraction(upX+1.5, upY+1.5, 1, pile, false, l), fraction(x, downY-1.2, pile-1, pile, false, l))
				art.Height = missY + 9.5
			}
		}
		return art
	})
}

// frequencyTree follows each·cards rounds, with a box at every node for how many get there.
func frequencyTree(g game, each int, l *locale.Locale) value.Figure {
	return value.Fitted("the tree diagram", func(fonts font.Set) value.Art {
		const reach, height = 7.5, 9
		art, forks := branches(g, reach, missY+5.5, fonts, l)
		art.Add(draw.At(rootX, missY, draw.Shape{Path: centred(2*reach, height).Rounded(1), Fill: draw.Tint, Pen: sketch.Outline}),
			sketch.Strong(sketch.Label(rootX, missY, l.Int(each*g.cards), draw.Middle), draw.Black),
			sketch.Label(rootX, missY-7.5, l.Label("tarot.rounds"), draw.Middle))
		for _, f := range forks {
			x := f.to + reach
			art.Add(blankBox(x, matchY, 2*reach, height), tick(x+reach-0.5, matchY-3.8, 1.9),
				blankBox(x, missY, 2*reach, height), cross(x+reach-0.5, missY-3.8, 1.9))
			art.Key = append(art.Key, sketch.Answer(sketch.Label(x, matchY, l.Int(each), draw.Middle)),
				sketch.Answer(sketch.Label(x, missY, l.Int(each*(g.cards-f.draw)), draw.Middle)))
		}
		return art
	})
}
