package chomp

import (
	"slices"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

const nodeHeight = 5.6

// A chart is a lattice as it is drawn: a line joins two divisors if one is a prime times the other.
type chart struct {
	lattice
	numbers       *locale.Locale
	centres       map[int]draw.Point
	width, height float64
}

// chart draws up to three primes as a box. More would overlap, so they go in levels.
func (s sheet) chart(l lattice) chart {
	c := chart{lattice: l, numbers: s.Locale, centres: map[int]draw.Point{}}
	if len(l.powers) <= 3 {
		c.arrangeAsBox()
	} else {
		c.arrangeInLevels()
	}
	for _, d := range l.divisors() {
		c.width, c.height = max(c.width, c.box(d).Right()+1), max(c.height, c.box(d).Bottom()+1)
	}
	return c
}

func (c chart) nodeWidth(d int) float64 {
	const digit = 0.56 * sketch.LabelSize
	return max(nodeHeight+1, 2.6+digit*float64(len([]rune(c.numbers.Int(d)))))
}

func (c chart) arrangeAsBox() {
	divisors := c.divisors()
	widest := c.nodeWidth(slices.Max(divisors))
	steps := []draw.Point{{X: widest + 5}, {Y: nodeHeight + 5}}
	if len(c.powers) == 3 {
		// Each layer of the box lies in the gaps of those before it.
		layers, slant := float64(c.powers[2].exponent+1), draw.Point{X: widest + 1.8, Y: nodeHeight + 1.8}
		steps = []draw.Point{{X: layers*slant.X + 1}, {Y: layers*slant.Y + 1}, slant}
	}
	// A long chain has more room down the page than across it.
	if steps[0].X*float64(c.powers[0].exponent) > 150 {
		steps[0], steps[1] = draw.Point{Y: steps[1].Y}, draw.Point{X: steps[0].X}
	}
	for _, d := range divisors {
		at := draw.Point{X: widest/2 + 1, Y: nodeHeight/2 + 1}
		for i, p := range c.powers {
			at.X, at.Y = at.X+float64(p.in(d))*steps[i].X, at.Y+float64(p.in(d))*steps[i].Y
		}
		c.centres[d] = at
	}
}

func (c chart) arrangeInLevels() {
	const gap = 1.6
	levels := c.levels()
	widths := value.Each(levels, func(level []int) float64 { return float64(len(level)) * (c.nodeWidth(slices.Max(level)) + gap) })
	for i, level := range levels {
		step := min(18, slices.Max(widths)/float64(len(level)))
		step = max(step, widths[i]/float64(len(level)))
		for j, d := range level {
			c.centres[d] = draw.Point{X: slices.Max(widths)/2 + step*(float64(j)-float64(len(level)-1)/2), Y: nodeHeight/2 + 1 + 14*float64(i)}
		}
	}
}

func (c chart) box(d int) draw.Rect {
	at, width := c.centres[d], c.nodeWidth(d)
	return draw.Rect{X: at.X - width/2, Y: at.Y - nodeHeight/2, W: width, H: nodeHeight}
}

func (c chart) art() value.Art {
	d := draw.Drawing{Width: c.width, Height: c.height}
	divisors := c.divisors()
	pen, port := draw.RoundPen(cocoa, 0.3), 0.0
	if len(c.powers) > 3 {
		// Lines that end above and below the numbers never pass behind a neighbour.
		pen.Width, port = 0.15, nodeHeight/2
	}
	for _, n := range divisors {
		for _, p := range c.powers {
			if n%p.prime == 0 {
				from, to := c.centres[n/p.prime], c.centres[n]
				d.Add(sketch.Line(from.X, from.Y+port, to.X, to.Y-port, pen))
			}
		}
	}
	for _, n := range divisors {
		label, fill := sketch.Label(c.centres[n].X, c.centres[n].Y, c.numbers.Int(n), draw.Middle), highlight
		if n == 1 {
			label, fill = sketch.Strong(label, draw.White), bitter
		}
		d.Add(draw.Shape{Path: c.box(n).Rounded(1.4), Fill: fill, Pen: draw.RoundPen(cocoa, 0.3)}, label)
	}
	return value.Art{Drawing: d}
}

// strike crosses out a divisor.
func (c chart) strike(d int) draw.Item {
	box := c.box(d)
	return sketch.Line(box.X, box.Bottom(), box.Right(), box.Y, draw.RoundPen(draw.Accent, 0.4))
}

// ring marks a winning divisor.
func (c chart) ring(d int) draw.Item {
	return draw.Shape{Path: c.box(d).Inset(-0.5).Rounded(1.9), Pen: draw.RoundPen(draw.Accent, 0.8)}
}

// latticeFigure blames the number where its lattice does not fit.
func (s sheet) latticeFigure(design func() value.Art) value.Figure {
	figure := fitted("the lattice of divisors", design)
	fit := figure.Draw
	figure.Draw = func(room value.Room) (value.Art, error) {
		art, err := fit(room)
		if err == nil && art.Width > room.Column+edge {
			err = s.latticeTooLarge()
		}
		return art, err
	}
	return figure
}

func (s sheet) latticeTooLarge() error {
	return s.Args.Pos("number").Errorf("the %d divisors of %d do not fit on the page", len(s.lattice.divisors()), s.Args.Int("number")).
		Hintf("choose a number with fewer divisors, or larger paper")
}
