package dobble

import (
	"math"
	"strconv"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

// calibration is a leaf with a cross on its front and scales on its back. Held
// against the light, the cross lies on the offsets that the backs need.
func calibration(in generator.Input) value.Cutouts {
	const (
		side, arm  = 128, 34
		reach      = 6
		scalePlace = 24
	)
	l := in.Locale
	cross := draw.Pen{Color: draw.Black, Width: 0.3}
	front := []draw.Item{
		sketch.Line(-arm, 0, arm, 0, cross), sketch.Line(0, -arm, 0, arm, cross),
		sketch.Strong(sketch.Sized(0, -side/2+4, l.Label("dobble.calibration_title"), draw.Middle, 14*draw.Pt), draw.Accent),
	}
	for i := range 4 {
		front = append(front, sketch.Label(0, arm+10+5*float64(i), l.Label("dobble.calibration_"+strconv.Itoa(i+1)), draw.Middle))
	}

	var back []draw.Item
	for halves := -2 * reach; halves <= 2*reach; halves++ {
		at, length := float64(halves)/2, 1.5
		if halves%2 == 0 {
			length = 3
		}
		back = append(back,
			sketch.Line(at, -scalePlace, at, -scalePlace+length, sketch.Thin), sketch.Line(scalePlace, at, scalePlace-length, at, sketch.Thin))
		if halves%4 == 0 {
			number := l.Int(halves / 2)
			back = append(back, sketch.Sized(at, -scalePlace-1.6-2*float64(halves/4&1), number, draw.Middle, 6*draw.Pt), sketch.Sized(scalePlace+3.5, at, number, draw.End, 6*draw.Pt))
		}
	}
	back = append(back, sketch.Label(0, -scalePlace-8, "back_offset_x (mm)", draw.Middle), sketch.Label(scalePlace+5, 0, "back_offset_y (mm)", draw.Start))

	backing := value.LongEdge
	if in.Args.Text("backing") == "short-edge" {
		// The offsets count on the page as it is printed, so the scales must stand upright on it.
		backing, back = value.ShortEdge, []draw.Item{draw.Group{Transform: draw.Rotate(math.Pi), Items: back}}
	}
	return value.Cutouts{
		Name: "the calibration page", Width: side, Height: side, HideCuts: true, Count: 1, Back: back, Backing: backing,
		Front: func(int) ([]draw.Item, error) { return front, nil },
	}
}
