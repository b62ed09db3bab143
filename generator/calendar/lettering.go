package calendar

import (
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

// shade is the colour of a table's head.
var shade = draw.RGB(0xdbe6f2)

// centred returns a label about a point; its size is in points.
func centred(x, y float64, text string, size float64) draw.Text {
	return sketch.Sized(x, y, text, draw.Middle, size*draw.Pt)
}

// leading is centred for a label that begins at x.
func leading(x, y float64, text string, size float64) draw.Text {
	return sketch.Sized(x, y, text, draw.Start, size*draw.Pt)
}

func inside(box draw.Rect, text string, size float64) draw.Text {
	return centred(box.Centre().X, box.Centre().Y, text, size)
}

func accented(label draw.Text) draw.Text { return sketch.Strong(label, draw.Accent) }

func reversed(label draw.Text) draw.Text { return sketch.Strong(label, draw.White) }

func muted(label draw.Text) draw.Text {
	label.Color = draw.DarkGrey
	return label
}

func serif(label draw.Text) draw.Text {
	label.Style.Family = font.Serif
	return label
}

// within sets a label smaller if it is wider than its place, as another language's may be.
func within(fonts font.Set, width float64, label draw.Text) draw.Text {
	label.Size *= min(1, width/fonts.Measure(label.Text, label.Style, label.Size))
	return label
}

func filled(path draw.Path, color draw.Color) draw.Shape { return draw.Shape{Path: path, Fill: color} }

// wholePage returns a figure for the rest of a page. It is designed for the
// column of A4 and at least the given height, and scaled to the paper, so
// design gets a box of the room's proportions.
func wholePage(name string, leastHeight float64, design func(*draw.Drawing, font.Set)) value.Figure {
	const leastWidth = 170
	return value.Figure{Name: name, FillsPage: true, Draw: func(room value.Room) (value.Art, error) {
		zoom := min(room.Width/leastWidth, room.Height/leastHeight)
		page := draw.Drawing{Width: room.Width / zoom, Height: room.Height / zoom}
		design(&page, room.Fonts)
		return value.Art{Drawing: page}.Scaled(zoom), nil
	}}
}
