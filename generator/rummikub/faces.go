package rummikub

import (
	"math"
	"strconv"
	"sync"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/sketch"
)

// A tile's size on a rack, in millimetres.
const (
	tileWidth  = 9.6
	tileHeight = 13.4
	tileCorner = 1.2
	tileMiddle = tileWidth / 2
)

var (
	inks      = [colours]draw.Color{draw.RGB(0x1c1a20), draw.RGB(0xc4161c), draw.RGB(0xd97000), draw.RGB(0x1565b8)}
	ivory     = draw.RGB(0xfffcf2)
	ivoryEdge = draw.RGB(0xe2d9bf)
	hollow    = draw.RGB(0xf3edda)
	tilePen   = draw.RoundPen(draw.RGB(0x5a5245), 0.22)
)

// faces holds one drawing for each tile, so that a file stores it once.
var faces = sync.OnceValue(func() map[tile]*draw.Drawing {
	faces := map[tile]*draw.Drawing{joker: blankFace()}
	faces[joker].Add(draw.At(tileMiddle, 7.6, jester()...))
	for _, t := range numbered() {
		face := blankFace()
		face.Add(
			sketch.Strong(sketch.Sized(tileMiddle, 4, strconv.Itoa(t.number), draw.Middle, 6.3), inks[t.colour]),
			draw.Shape{Path: draw.Circle(tileMiddle, 9.4, 2.2), Fill: hollow, Pen: draw.RoundPen(ivoryEdge, 0.2)},
			draw.At(tileMiddle, 9.4, mark(t.colour)),
		)
		faces[t] = face
	}
	return faces
})

// blankFace is a tile seen from a little below, which shows its thickness.
func blankFace() *draw.Drawing {
	body := draw.Rect{W: tileWidth, H: tileHeight}.Inset(tilePen.Width / 2)
	front := body
	front.H -= 0.8
	return &draw.Drawing{Width: tileWidth, Height: tileHeight, Items: []draw.Item{
		draw.Shape{Path: body.Rounded(tileCorner), Fill: ivoryEdge},
		draw.Shape{Path: front.Rounded(tileCorner), Fill: ivory},
		draw.Shape{Path: body.Rounded(tileCorner), Pen: tilePen},
	}}
}

// mark is the shape that tells a colour on a photocopy, about the origin.
func mark(colour int) draw.Shape {
	var path draw.Path
	switch colour {
	case 0:
		path = draw.Rect{X: -1.15, Y: -1.15, W: 2.3, H: 2.3}.Path()
	case 1:
		path = path.MoveTo(0, 1.55).CurveTo(-2.6, -0.3, -1.1, -2.1, 0, -0.65).CurveTo(1.1, -2.1, 2.6, -0.3, 0, 1.55).Closed()
	case 2:
		const tips = 5
		var points []draw.Point
		for i := range 2 * tips {
			sin, cos := math.Sincos(float64(i) * math.Pi / tips)
			radius := []float64{1.85, 0.8}[i%2]
			points = append(points, draw.Point{X: radius * sin, Y: 0.05 - radius*cos})
		}
		path = draw.Polyline(points...).Closed()
	default:
		return draw.Shape{Path: draw.Circle(0, 0, 1.1), Fill: draw.White, Pen: draw.RoundPen(inks[colour], 0.65)}
	}
	return draw.Shape{Path: path, Fill: inks[colour]}
}

// jester is the joker's picture, about the middle of the face.
func jester() []draw.Item {
	black, red, orange, blue := inks[0], inks[1], inks[2], inks[3]
	pen := draw.RoundPen(black, 0.18)
	side := draw.Path{}.MoveTo(-2.1, -1.2).CurveTo(-2.2, -2.6, -2.7, -3.3, -3.5, -3).CurveTo(-3, -5.2, -0.6, -4.6, 0.2, -1.5).Closed()
	middle := draw.Path{}.MoveTo(-1.3, -1.6).CurveTo(-1.3, -3.4, -0.8, -4.8, 0, -5.7).CurveTo(0.8, -4.8, 1.3, -3.4, 1.3, -1.6).Closed()
	collar := draw.Path{}.MoveTo(-1.6, 1.4).LineTo(-3.2, 3.2).LineTo(-1.2, 3).LineTo(0, 4.3).LineTo(1.2, 3).LineTo(3.2, 3.2).LineTo(1.6, 1.4).Closed()
	band := draw.Path{}.MoveTo(-2.3, -0.7).CurveTo(-1, -1.3, 1, -1.3, 2.3, -0.7).LineTo(2.3, -1.4).CurveTo(1, -2, -1, -2, -2.3, -1.4).Closed()
	items := []draw.Item{
		draw.Shape{Path: collar, Fill: red, Pen: pen},
		draw.Shape{Path: draw.Circle(0, 0.2, 2.25), Fill: draw.White, Pen: pen},
		draw.Shape{Path: middle, Fill: orange, Pen: pen},
		draw.Shape{Path: side, Fill: red, Pen: pen},
		draw.Shape{Path: side.Transformed(draw.Scale(-1, 1)), Fill: blue, Pen: pen},
		draw.Shape{Path: band, Fill: ivory, Pen: pen},
		draw.Shape{Path: draw.Circle(-0.85, -0.05, 0.28), Fill: black},
		draw.Shape{Path: draw.Circle(0.85, -0.05, 0.28), Fill: black},
		draw.Shape{Path: draw.Path{}.MoveTo(-1.25, 0.85).CurveTo(-0.7, 1.95, 0.7, 1.95, 1.25, 0.85), Pen: draw.RoundPen(black, 0.24)},
		draw.Shape{Path: draw.Circle(0, 0.6, 0.32), Fill: red},
	}
	for _, at := range []draw.Point{{X: -3.55, Y: -2.55}, {X: 3.55, Y: -2.55}, {Y: -6}} {
		items = append(items, draw.Shape{Path: draw.Circle(at.X, at.Y, 0.52), Fill: draw.RGB(0xffd040), Pen: pen})
	}
	return items
}

// placed returns a tile with its top left corner at (x, y).
func placed(t tile, x, y, zoom float64) draw.Item {
	return draw.Use{Drawing: faces()[t], Transform: draw.Scale(zoom, zoom).Then(draw.Translate(x, y))}
}
