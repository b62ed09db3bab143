package shoes

import (
	"fmt"
	"math"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/sketch"
)

// A trainer is designed as a right shoe, seen from above with its toe up, in a box of this size.
const (
	trainerWidth  = 42.0
	trainerLength = 102.0
)

var (
	ink    = sketch.Outline.Color
	rubber = draw.RGB(0xf6f4ef)

	soleOutline = draw.Path{}.MoveTo(14.5, 1.5).
			CurveTo(26, 1, 37.5, 15, 39.8, 31).CurveTo(41.3, 43, 38.4, 54, 37.2, 65).CurveTo(36.4, 73, 37.4, 80, 36.6, 87).
			CurveTo(35.6, 96, 30, 100.5, 23, 100.5).CurveTo(16, 100.5, 10.2, 96, 9.6, 87).CurveTo(9, 78, 11.6, 71, 10.6, 62).
			CurveTo(9.6, 52, 2.2, 45, 1.6, 30).CurveTo(1.1, 16, 4.5, 2, 14.5, 1.5).Closed()
	upperOutline = draw.Path{}.MoveTo(14.8, 4.4).
			CurveTo(24.6, 4, 35, 16.6, 37.2, 31.4).CurveTo(38.7, 43, 36.2, 54, 35.2, 65).CurveTo(34.5, 73, 35.3, 80, 34.5, 86.8).
			CurveTo(33.6, 94.6, 29, 98.2, 23, 98.2).CurveTo(17, 98.2, 12.2, 94.6, 11.7, 86.8).CurveTo(11.1, 78, 13.2, 71, 12.2, 61.8).
			CurveTo(11.2, 51.5, 4.8, 44.5, 4.2, 30).CurveTo(3.8, 17, 6.6, 4.8, 14.8, 4.4).Closed()
	toeCap   = draw.Path{}.MoveTo(0, 0).LineTo(42, 0).LineTo(36, 20).CurveTo(26, 13, 13, 11.5, 2, 17).Closed()
	toeSeam  = draw.Path{}.MoveTo(36, 22.4).CurveTo(26, 15.2, 13, 13.7, 2, 19.4)
	lacePart = draw.Path{}.MoveTo(14.4, 70).LineTo(12.4, 40).CurveTo(12, 33.5, 29, 32.5, 29.6, 39).LineTo(32, 70).Closed()
	tongue   = draw.Path{}.MoveTo(18, 39).LineTo(24, 38.6).LineTo(29.4, 67).CurveTo(30, 73.5, 16.4, 73.5, 16.6, 67).Closed()
	opening  = draw.Path{}.MoveTo(23, 64).CurveTo(30, 64, 32.3, 72, 32.2, 82).CurveTo(32.1, 91, 28.6, 95, 23, 95).
			CurveTo(17.4, 95, 14, 91, 14, 82).CurveTo(14, 72, 16, 64, 23, 64).Closed()
	bow = draw.Path{}.MoveTo(22.6, 61).CurveTo(15, 52, 6.5, 56, 8.6, 61).CurveTo(10.4, 65, 17, 62.6, 22.6, 61).
		CurveTo(30, 52, 39, 55.4, 37.2, 60.6).CurveTo(35.6, 64.8, 28.6, 62.6, 22.6, 61).
		MoveTo(22.6, 61).CurveTo(19, 65, 13, 66, 9.6, 71.4).MoveTo(22.6, 61).CurveTo(27, 65, 33, 65.6, 37, 70.6)
)

// blank stands for the pair of a shoe that is still to be coloured in.
const blank = -1

// drawing returns a shoe's picture: the same one for a whole document, whose file then stores it once.
func (w *wardrobe) drawing(s shoe) *draw.Drawing {
	paint := draw.White
	if s.pair != blank {
		paint = w.colours[s.pair].paint
	}
	d, _ := generator.Once(w.Input, fmt.Sprint("shoes.trainer", s, paint), func() (*draw.Drawing, error) { return trainer(s, paint), nil })
	return d
}

// place returns a shoe of a length, with the middle of its top edge at (x, y).
func (w *wardrobe) place(s shoe, x, y, length float64) draw.Item {
	return w.turned(s, x, y, length, 0)
}

// turned is place with the shoe turned about (x, y). Its letter stays upright.
func (w *wardrobe) turned(s shoe, x, y, length, angle float64) draw.Item {
	zoom := length / trainerLength
	m := draw.Translate(-trainerWidth/2, 0).Then(draw.Scale(zoom, zoom)).Then(draw.Rotate(angle)).Then(draw.Translate(x, y))
	use := draw.Use{Drawing: w.drawing(s), Transform: m}
	if s.pair == blank {
		return use
	}
	insole := facing(s.side).Then(m).Apply(draw.Point{X: 23.1, Y: 82.6})
	return draw.At(0, 0, use, sketch.Strong(sketch.Sized(insole.X, insole.Y, letter(s.pair), draw.Middle, 17*zoom), draw.Black))
}

// facing mirrors the design for a left shoe.
func facing(s side) draw.Matrix {
	if s == left {
		return draw.Scale(-1, 1).Then(draw.Translate(trainerWidth, 0))
	}
	return draw.Identity
}

func widthAt(length float64) float64 { return length * trainerWidth / trainerLength }

func trainer(s shoe, paint draw.Color) *draw.Drawing {
	line, shade := ink, mix(paint, ink, 0.3)
	if s.pair == blank {
		line, shade = draw.DarkGrey, paint
	}
	edge, seam := draw.RoundPen(line, 1.3), draw.RoundPen(line, 0.8)
	marks := mix(paint, draw.White, 0.85)
	if brightness(paint) > 0.62 {
		marks = mix(paint, ink, 0.6)
	}
	items := []draw.Item{
		draw.Shape{Path: soleOutline, Fill: rubber, Pen: edge},
		draw.Group{Transform: draw.Identity, Clip: upperOutline, Items: []draw.Item{
			draw.Shape{Path: upperOutline, Fill: paint},
			pattern(s.pair, marks),
			draw.Shape{Path: toeSeam, Pen: draw.Pen{Color: paint, Width: 4}},
			draw.Shape{Path: toeSeam, Pen: draw.Pen{Color: marks, Width: 0.5, Dash: []float64{1.4, 1}}},
			draw.Shape{Path: toeCap, Fill: draw.White, Pen: seam},
			draw.Shape{Path: lacePart, Fill: paint, Pen: seam},
			draw.Shape{Path: opening, Pen: draw.RoundPen(paint, 8)},
		}},
		draw.Shape{Path: upperOutline, Pen: seam},
		draw.Shape{Path: opening, Fill: draw.White, Pen: edge},
		draw.Shape{Path: tongue, Fill: shade, Pen: seam},
		draw.Shape{Path: draw.Rect{X: 20.4, Y: 94.4, W: 5.2, H: 6.6}.Rounded(1.4), Fill: paint, Pen: seam},
	}
	items = append(items, laces(line)...)
	return &draw.Drawing{Width: trainerWidth, Height: trainerLength, Items: []draw.Item{draw.Group{Transform: facing(s.side), Items: items}}}
}

func laces(line draw.Color) []draw.Item {
	const rows = 4
	eyelet := func(row int, towards float64) draw.Point {
		r := float64(row)
		return draw.Point{X: 21.1 + 0.5*r + towards*(5.4+0.15*r), Y: 40.6 + 6.4*r - 0.2*towards}
	}
	var items []draw.Item
	lace := func(path draw.Path) {
		items = append(items, draw.Shape{Path: path, Pen: draw.RoundPen(line, 2.8)}, draw.Shape{Path: path, Pen: draw.RoundPen(draw.White, 1.6)})
	}
	lace(draw.Polyline(eyelet(0, -1), eyelet(0, 1)))
	for row := 1; row < rows; row++ {
		lace(draw.Polyline(eyelet(row-1, -1), eyelet(row, 1)))
		lace(draw.Polyline(eyelet(row-1, 1), eyelet(row, -1)))
	}
	lace(bow)
	return append(items, draw.Shape{Path: draw.Circle(22.6, 61, 1.9), Fill: draw.White, Pen: draw.RoundPen(line, 0.7)})
}

// pattern returns the cloth of a pair, which tells neighbours apart on a photocopy.
func pattern(pair int, marks draw.Color) draw.Item {
	const step = 6.0
	motifs := []struct {
		path   draw.Path
		stroke float64
	}{
		{},
		{append(draw.Circle(1.5, 1.5, 1.2), draw.Circle(4.5, 4.5, 1.2)...), 0},
		{draw.Between(0, 3, step, 3), 1.8},
		{draw.Polyline(draw.Point{Y: 4.2}, draw.Point{X: 3, Y: 1.4}, draw.Point{X: step, Y: 4.2}), 1.1},
		{draw.Between(0, 0, step, step).MoveTo(step, 0).LineTo(0, step), 0.7},
		{draw.Between(3, 0, 3, step), 1.6},
		{draw.Circle(3, 3, 1.7), 0.8},
		{draw.Polyline(draw.Point{X: 3}, draw.Point{X: step, Y: 3}, draw.Point{X: 3, Y: step}, draw.Point{Y: 3}).Closed(), 0},
		{draw.Between(0, step, step, 0), 1.4},
	}
	motif := motifs[max(0, pair)%len(motifs)]
	if motif.path == nil {
		return draw.At(0, 0)
	}
	var path draw.Path
	for y := 2 * step; y < 72; y += step {
		for x := 0.0; x < trainerWidth; x += step {
			path = append(path, motif.path.Transformed(draw.Translate(x, y))...)
		}
	}
	if motif.stroke == 0 {
		return draw.Shape{Path: path, Fill: marks}
	}
	return draw.Shape{Path: path, Pen: draw.RoundPen(marks, motif.stroke)}
}

func brightness(c draw.Color) float64 {
	return (0.299*float64(c.R) + 0.587*float64(c.G) + 0.114*float64(c.B)) / 255
}

// mix returns a with a share of b.
func mix(a, b draw.Color, share float64) draw.Color {
	channel := func(x, y uint8) uint8 { return uint8(math.Round(float64(x) + share*(float64(y)-float64(x)))) }
	return draw.Color{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: 0xff}
}
