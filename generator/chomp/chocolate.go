package chomp

import (
	"math"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

// The chocolate is pale, so that pencil shows on it, also on a photocopy.
var (
	milk      = draw.RGB(0xefd9bd)
	highlight = draw.RGB(0xf9eddc)
	shade     = draw.RGB(0xd0a87e)
	cocoa     = draw.RGB(0x6b4226)
	bitter    = draw.RGB(0x3d2416)
)

// pieceSide is the size at which a piece is designed.
const pieceSide = 10

var (
	plainPiece    = piece(milk, highlight, shade)
	poisonedPiece = piece(bitter, draw.RGB(0x7a5238), draw.RGB(0x24140b), draw.At(pieceSide/2, pieceSide/2, skull()...))
)

// piece returns one moulded square, lit from the top left.
func piece(top, lit, dark draw.Color, on ...draw.Item) *draw.Drawing {
	const bevel = 1.15
	whole := draw.Rect{W: pieceSide, H: pieceSide}
	return &draw.Drawing{Width: pieceSide, Height: pieceSide, Items: append([]draw.Item{
		draw.Shape{Path: whole.Path(), Fill: lit},
		draw.Shape{Path: draw.Path{}.MoveTo(pieceSide, 0).LineTo(pieceSide, pieceSide).LineTo(0, pieceSide).Closed(), Fill: dark},
		draw.Shape{Path: whole.Inset(bevel).Rounded(0.6), Fill: top},
	}, on...)}
}

// skull returns a skull and crossbones about the origin, to go on a dark piece.
func skull() []draw.Item {
	var items []draw.Item
	for _, angle := range []float64{0.5, -0.5} {
		bone := []draw.Item{sketch.Line(-3.1, 0, 3.1, 0, draw.RoundPen(draw.White, 0.65))}
		for _, knob := range []draw.Point{{X: -3.2, Y: -0.33}, {X: -3.2, Y: 0.33}, {X: 3.2, Y: -0.33}, {X: 3.2, Y: 0.33}} {
			bone = append(bone, draw.Shape{Path: draw.Circle(knob.X, knob.Y, 0.43), Fill: draw.White})
		}
		items = append(items, draw.Group{Transform: draw.Rotate(angle).Then(draw.Translate(0, 1.4)), Items: bone})
	}
	head := draw.Path{}.MoveTo(0, -3.6).CurveTo(1.5, -3.6, 2.4, -2.6, 2.4, -1.4).CurveTo(2.4, -0.5, 2, 0.1, 1.3, 0.4).
		LineTo(1.2, 1.3).CurveTo(0.6, 1.6, -0.6, 1.6, -1.2, 1.3).LineTo(-1.3, 0.4).
		CurveTo(-2, 0.1, -2.4, -0.5, -2.4, -1.4).CurveTo(-2.4, -2.6, -1.5, -3.6, 0, -3.6).Closed()
	tooth := draw.RoundPen(bitter, 0.2)
	return append(items,
		draw.Shape{Path: head, Fill: draw.White, Pen: draw.RoundPen(bitter, 0.3)},
		draw.Shape{Path: draw.Ellipse(-0.95, -1.25, 0.62, 0.7), Fill: bitter}, draw.Shape{Path: draw.Ellipse(0.95, -1.25, 0.62, 0.7), Fill: bitter},
		draw.Shape{Path: draw.Path{}.MoveTo(0, -0.55).LineTo(0.33, 0.15).LineTo(-0.33, 0.15).Closed(), Fill: bitter},
		sketch.Line(-0.4, 0.75, -0.4, 1.4, tooth), sketch.Line(0.4, 0.75, 0.4, 1.4, tooth),
	)
}

// A board is a bar as it is drawn. Squares of whole that are not left show as dashed outlines.
type board struct {
	whole, left bar
	cell        float64
	// origin is the poison's outer corner.
	origin draw.Point
	// numbers, if set, writes the numbers of rows and columns.
	numbers *locale.Locale
}

// edge keeps the outline inside the drawing.
const edge = 0.3

func plain(b bar, cell float64) board {
	return board{whole: b, left: b, cell: cell, origin: draw.Point{X: edge, Y: edge}}
}

func (s sheet) numbered(b bar, cell float64) board {
	digits := float64(len(s.Locale.Int(len(b))))
	return board{whole: b, left: b, cell: cell, origin: draw.Point{X: 1.7 + 1.8*digits, Y: 4}, numbers: s.Locale}
}

// corner returns the point that so many columns and rows lie before.
func (b board) corner(columns, rows int) draw.Point {
	return draw.Point{X: b.origin.X + float64(columns)*b.cell, Y: b.origin.Y + float64(rows)*b.cell}
}

func (b board) box(q square) draw.Rect {
	at := b.corner(q.column-1, q.row-1)
	return draw.Rect{X: at.X, Y: at.Y, W: b.cell, H: b.cell}
}

// outline goes round the squares of part that a bite takes.
func (b board) outline(part bar, bite square) draw.Path {
	points := []draw.Point{b.corner(bite.column-1, bite.row-1)}
	row := bite.row
	for ; part.has(square{row, bite.column}); row++ {
		points = append(points, b.corner(part[row-1], row-1), b.corner(part[row-1], row))
	}
	return draw.Polyline(append(points, b.corner(bite.column-1, row-1))...).Closed()
}

func (b board) art(over ...draw.Item) value.Art {
	end := b.corner(b.whole[0], len(b.whole))
	d := draw.Drawing{Width: end.X + edge, Height: end.Y + edge}
	var eaten, grooves draw.Path
	for _, q := range b.whole.squares() {
		box := b.box(q)
		if !b.left.has(q) {
			eaten = append(eaten, box.Inset(0.1*b.cell).Rounded(0.08*b.cell)...)
			continue
		}
		grooves = append(grooves, box.Path()...)
		if q == poison {
			d.Add(poisonedPiece.Fit(box))
		} else {
			d.Add(plainPiece.Fit(box))
		}
	}
	if len(eaten) > 0 {
		d.Add(draw.Shape{Path: eaten, Pen: draw.Pen{Color: draw.Grey, Width: 0.15, Dash: []float64{0.6, 0.5}}})
	}
	d.Add(draw.Shape{Path: grooves, Pen: draw.RoundPen(cocoa, 0.15)}, draw.Shape{Path: b.outline(b.left, poison), Pen: draw.RoundPen(cocoa, min(0.45, b.cell/12))})
	if b.numbers != nil {
		b.number(&d)
	}
	d.Add(over...)
	return value.Art{Drawing: d}
}

// number labels every row and column, or every fifth where they are narrow.
func (b board) number(d *draw.Drawing) {
	size, step := min(sketch.LabelSize, max(6.5*draw.Pt, 0.6*b.cell)), 1
	if b.cell < 3 && max(len(b.whole), b.whole[0]) > 9 {
		step, d.Width, d.Height = 5, d.Width+1.5, d.Height+0.5
	}
	for n := 1; n <= max(len(b.whole), b.whole[0]); n++ {
		if n > 1 && n%step != 0 {
			continue
		}
		at := b.box(square{n, n}).Centre()
		if n <= b.whole[0] {
			d.Add(sketch.Sized(at.X, b.origin.Y-2.3, b.numbers.Int(n), draw.Middle, size))
		}
		if n <= len(b.whole) {
			d.Add(sketch.Sized(b.origin.X-1.4, at.Y, b.numbers.Int(n), draw.End, size))
		}
	}
}

// A slope is the direction of hatching.
type slope float64

const (
	rising  slope = -1
	falling slope = 1
)

// hatch shades what a bite takes from part.
func (b board) hatch(part bar, bite square, direction slope) draw.Item {
	const gap = 1.7
	outline := b.outline(part, bite)
	box := outline.Bounds()
	var lines draw.Path
	for x := box.X - box.H; x < box.Right()+box.H; x += gap {
		lines = lines.MoveTo(x, box.Y).LineTo(x+float64(direction)*box.H, box.Bottom())
	}
	return draw.At(0, 0,
		draw.Group{Transform: draw.Identity, Clip: outline, Items: []draw.Item{draw.Shape{Path: lines, Pen: draw.RoundPen(draw.Accent, 0.22)}}},
		draw.Shape{Path: outline, Pen: draw.RoundPen(draw.Accent, 0.5)},
	)
}

// badge puts a move's number on a square.
func (b board) badge(q square, text string) draw.Item {
	at, radius := b.box(q).Centre(), max(1.4, min(2.4, 0.38*b.cell))
	return draw.At(0, 0,
		draw.Shape{Path: draw.Circle(at.X, at.Y, radius), Fill: draw.White, Pen: draw.RoundPen(draw.Accent, 0.3)},
		sketch.Answer(sketch.Sized(at.X, at.Y, text, draw.Middle, 1.45*radius)),
	)
}

// cross marks the square that a player picks.
func (b board) cross(q square) draw.Item {
	box := b.box(q).Inset(0.3 * b.cell)
	path := draw.Between(box.X, box.Y, box.Right(), box.Bottom()).MoveTo(box.X, box.Bottom()).LineTo(box.Right(), box.Y)
	return draw.At(0, 0, draw.Shape{Path: path, Pen: draw.RoundPen(draw.White, 0.27*b.cell)}, draw.Shape{Path: path, Pen: draw.RoundPen(draw.Accent, 0.11*b.cell)})
}

// star marks a winning move.
func (b board) star(q square) draw.Item {
	at, outer := b.box(q).Centre(), max(1.3, 0.44*b.cell)
	points := make([]draw.Point, 10)
	for i := range points {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		radius := outer * (1 - 0.55*float64(i%2))
		points[i] = draw.Point{X: at.X + radius*sin, Y: at.Y + 0.08*outer - radius*cos}
	}
	return draw.Shape{Path: draw.Polyline(points...).Closed(), Fill: draw.Accent, Pen: draw.RoundPen(draw.White, 0.06*outer)}
}

// border draws the path between what is left and what is eaten, with a dot after every step.
func (b board) border() []draw.Item {
	column, row := 0, len(b.whole)
	points := []draw.Point{b.corner(column, row)}
	for row > 0 || column < b.whole[0] {
		if row == 0 || b.left.has(square{row, column + 1}) {
			column++
		} else {
			row--
		}
		points = append(points, b.corner(column, row))
	}
	items := []draw.Item{draw.Shape{Path: draw.Polyline(points...), Pen: draw.RoundPen(draw.Accent, 0.13*b.cell)}}
	for _, p := range points {
		items = append(items, draw.Shape{Path: draw.Circle(p.X, p.Y, 0.14*b.cell), Fill: draw.Accent})
	}
	return items
}
