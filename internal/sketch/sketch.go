// Package sketch has what the puzzles' figures share, so that they look like
// the work of one hand: labels, arrows, measures and the axes of charts.
package sketch

import (
	"math"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
)

// LabelSize is the size of the words in a figure.
const LabelSize = 9 * draw.Pt

// The pens of a figure.
var (
	Outline = draw.RoundPen(draw.RGB(0x26222e), 0.35)
	Thin    = draw.RoundPen(draw.DarkGrey, 0.2)
	Guide   = draw.Pen{Color: draw.LightGrey, Width: 0.15}
)

// Label returns words whose capitals are centred on y.
func Label(x, y float64, text string, anchor draw.Anchor) draw.Text {
	return Sized(x, y, text, anchor, LabelSize)
}

// Sized is Label in another size.
func Sized(x, y float64, text string, anchor draw.Anchor, size float64) draw.Text {
	const halfCapital = 0.35
	return draw.Text{At: draw.Point{X: x, Y: y + halfCapital*size}, Text: text, Style: font.Style{Family: font.Sans}, Size: size, Color: draw.Black, Anchor: anchor}
}

// Strong returns a label in bold and a colour.
func Strong(label draw.Text, color draw.Color) draw.Text {
	label.Style.Bold, label.Color = true, color
	return label
}

// Answer returns a label as the key writes its answers.
func Answer(label draw.Text) draw.Text { return Strong(label, draw.Accent) }

// Variable returns a label in the italics of formulas.
func Variable(label draw.Text) draw.Text {
	label.Style, label.Size = font.Style{Italic: true}, 1.15*label.Size
	return label
}

// Line returns a straight line.
func Line(x1, y1, x2, y2 float64, pen draw.Pen) draw.Shape {
	return draw.Shape{Path: draw.Between(x1, y1, x2, y2), Pen: pen}
}

// Head returns an arrow's head with its tip at to, pointing away from from.
func Head(from, to draw.Point, pen draw.Pen) draw.Shape {
	length := 1.1 + 3*pen.Width
	head := draw.Path{}.MoveTo(0, 0).LineTo(-length, -0.33*length).LineTo(-0.8*length, 0).LineTo(-length, 0.33*length).Closed()
	place := draw.Rotate(math.Atan2(to.Y-from.Y, to.X-from.X)).Then(draw.Translate(to.X, to.Y))
	return draw.Shape{Path: head.Transformed(place), Fill: pen.Color}
}

// Arrow returns a line with a head at its end.
func Arrow(from, to draw.Point, pen draw.Pen) draw.Item {
	end := towards(to, from, 1+pen.Width)
	return draw.At(0, 0, Line(from.X, from.Y, end.X, end.Y, pen), Head(from, to, pen))
}

// Measure returns a thin line with a head at either end, to show a length.
func Measure(a, b draw.Point) draw.Item {
	middle := draw.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}
	return draw.At(0, 0, Arrow(middle, a, Thin), Arrow(middle, b, Thin))
}

func towards(from, to draw.Point, distance float64) draw.Point {
	share := min(1, distance/math.Hypot(to.X-from.X, to.Y-from.Y))
	return draw.Point{X: from.X + share*(to.X-from.X), Y: from.Y + share*(to.Y-from.Y)}
}
