package svg

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/puzzlepress/internal/draw"
)

func (s *scope) drawShape() []draw.Item {
	// Data that is faulty or draws nothing still takes time to read.
	if !s.spend((len(s.attributes["d"]) + 2*len(s.attributes["points"])) / parsedPerWork) {
		return nil
	}
	path := s.outline()
	if len(path) < 2 || !s.spend(len(path)) || !s.visible() {
		return nil
	}
	if s.inClipPath() {
		return []draw.Item{draw.Shape{Path: path.Transformed(s.toCanvas), Fill: draw.White, EvenOdd: s.inherited("clip-rule") == "evenodd"}}
	}
	shape := draw.Shape{Path: path, EvenOdd: s.inherited("fill-rule") == "evenodd", Pen: s.pen(path)}
	if s.name != "line" {
		shape.Fill, shape.Gradient = s.paint("fill", cmp.Or(s.inherited("fill"), "black"), path, 0)
	}
	var items []draw.Item
	fill, stroke := shape, draw.Shape{Path: path, Pen: shape.Pen}
	fill.Pen = draw.Pen{}
	switch {
	case strokeFirst(s.inherited("paint-order")):
		items = append(s.painted(stroke, "stroke"), s.painted(fill, "fill")...)
	case s.pattern("fill") != nil || s.pattern("stroke") != nil:
		items = append(s.painted(fill, "fill"), s.painted(stroke, "stroke")...)
	default:
		items = s.painted(shape, "fill")
	}
	return append(items, s.drawMarkers(path)...)
}

// painted moves a shape to the canvas, and paints it with the pattern that the property may name.
func (s *scope) painted(shape draw.Shape, property string) []draw.Item {
	if !shape.Filled() && !shape.Pen.Visible() {
		return nil
	}
	item := placed(shape, s.toCanvas)
	if pattern := s.pattern(property); pattern != nil {
		return s.paintPattern(pattern, item, shape.Path.Bounds())
	}
	return []draw.Item{item}
}

func strokeFirst(paintOrder string) bool {
	before, _, named := strings.Cut(paintOrder, "stroke")
	return named && !strings.Contains(before, "fill")
}

// outline returns the element's path in its own coordinates.
func (s *scope) outline() draw.Path {
	switch s.name {
	case "rect":
		return s.rectangle()
	case "circle":
		return ellipse(s.across("cx"), s.down("cy"), s.slant("r"), s.slant("r"))
	case "ellipse":
		rx, ry := s.radii()
		return ellipse(s.across("cx"), s.down("cy"), rx, ry)
	case "line":
		return draw.Between(s.across("x1"), s.down("y1"), s.across("x2"), s.down("y2"))
	case "polyline", "polygon":
		return s.polyline()
	default:
		path, faulty := parsePath(strings.TrimPrefix(s.attributes["d"], "none"))
		if faulty != "" {
			s.fail(saveAgain, "the path's data is damaged at %s", quote(faulty))
		}
		return path
	}
}

func ellipse(x, y, rx, ry float64) draw.Path {
	if rx <= 0 || ry <= 0 {
		return nil
	}
	return draw.Ellipse(x, y, rx, ry)
}

// radii returns rx and ry, of which one can stand for both.
func (s *scope) radii() (rx, ry float64) {
	rx, ry = s.across("rx"), s.down("ry")
	switch {
	case s.dimension("rx") == "":
		return ry, ry
	case s.dimension("ry") == "":
		return rx, rx
	default:
		return rx, ry
	}
}

func (s *scope) rectangle() draw.Path {
	box := draw.Rect{X: s.across("x"), Y: s.down("y"), W: s.across("width"), H: s.down("height")}
	if box.W <= 0 || box.H <= 0 {
		return nil
	}
	rx, ry := s.radii()
	rx, ry = min(rx, box.W/2), min(ry, box.H/2)
	if min(rx, ry) < 1/largestNumber {
		return box.Path()
	}
	// Round corners, stretched, are elliptical ones.
	return draw.Rect{W: box.W / rx, H: box.H / ry}.Rounded(1).Transformed(draw.Matrix{rx, 0, 0, ry, box.X, box.Y})
}

func (s *scope) polyline() draw.Path {
	numbers, ok := parseNumbers(s.attributes["points"])
	if !ok {
		s.invalid("points", s.attributes["points"])
	}
	if !s.spend(len(numbers) / 2) {
		return nil
	}
	points := make([]draw.Point, len(numbers)/2)
	for i := range points {
		points[i] = draw.Point{X: numbers[2*i], Y: numbers[2*i+1]}
	}
	if s.name == "polygon" && len(points) > 1 {
		return draw.Polyline(points...).Closed()
	}
	return draw.Polyline(points...)
}

var (
	caps  = map[string]draw.Cap{"round": draw.RoundCap, "square": draw.SquareCap}
	joins = map[string]draw.Join{"round": draw.RoundJoin, "bevel": draw.BevelJoin}
)

func (s *scope) pen(path draw.Path) draw.Pen {
	stroke := s.inherited("stroke")
	if !isSet(stroke) {
		return draw.Pen{}
	}
	measure := func(property, initial string) float64 {
		return s.length(property, cmp.Or(s.inherited(property), initial), diagonal(s.viewport))
	}
	pen := draw.Pen{
		Width:      measure("stroke-width", "1"),
		Cap:        caps[s.inherited("stroke-linecap")],
		Join:       joins[s.inherited("stroke-linejoin")],
		MiterLimit: max(1, measure("stroke-miterlimit", "4")),
	}
	if pen.Color, pen.Gradient = s.paint("stroke", stroke, path, pen.Width*pen.MiterLimit); !pen.Visible() {
		return draw.Pen{}
	}
	if s.own("vector-effect") == "non-scaling-stroke" {
		s.unsupported("a line that keeps its width at any size (vector-effect)", "remove the vector-effect, or "+exportHint)
	}
	if dash, period := s.dash(); period > 0 {
		// Viewers draw every dash, even far off the page, and give up on too many.
		const mostDashes = 100_000
		if roughLength(path)/period*float64(len(dash)/2) > mostDashes {
			s.unsupported("a line with so many dashes", "make it solid, or "+exportHint)
		}
		// PDF has no negative offsets.
		pen.Dash, pen.DashOffset = dash, math.Mod(math.Mod(measure("stroke-dashoffset", "0"), period)+period, period)
	}
	return pen
}

// roughLength measures a path by way of its control points.
func roughLength(path draw.Path) (length float64) {
	var start, at draw.Point
	for _, segment := range path {
		points := segment.Used()
		switch segment.Verb {
		case draw.Move:
			start, at = points[0], points[0]
		case draw.Close:
			points = []draw.Point{start}
		default:
		}
		for _, p := range points {
			length, at = length+distance(at, p), p
		}
	}
	return length
}

func (s *scope) dash() (lengths []float64, period float64) {
	text := s.inherited("stroke-dasharray")
	if !isSet(text) || !s.spend(len(text)/2) {
		return nil, 0
	}
	if s.attributes["pathLength"] != "" {
		s.unsupported("a dash pattern that is measured by pathLength", exportHint)
	}
	words := fields(text)
	if len(words)%2 == 1 {
		words = slices.Repeat(words, 2)
	}
	for _, word := range words {
		length := s.length("stroke-dasharray", word, diagonal(s.viewport))
		if length < 0 {
			return nil, 0
		}
		lengths, period = append(lengths, length), period+length
	}
	return lengths, period
}

// placed moves a shape to the canvas. A pen that m distorts needs a group for that part of m.
func placed(shape draw.Shape, m draw.Matrix) draw.Item {
	if !shape.Pen.Visible() || keepsCircles(m) {
		return transformed(shape, m)
	}
	distortion := draw.Matrix{m[0], m[1], m[2], m[3], 0, 0}.Then(draw.Scale(1/m.Zoom(), 1/m.Zoom()))
	return draw.Group{Transform: distortion, Items: []draw.Item{transformed(shape, m.Then(inverse(distortion)))}}
}

func transformed(shape draw.Shape, m draw.Matrix) draw.Shape {
	shape.Path = shape.Path.Transformed(m)
	for _, gradient := range []*draw.Gradient{shape.Gradient, shape.Pen.Gradient} {
		if gradient != nil { // made for this shape alone, as is the dash
			gradient.Transform = gradient.Transform.Then(m)
		}
	}
	zoom := m.Zoom()
	shape.Pen.Width *= zoom
	shape.Pen.DashOffset *= zoom
	for i := range shape.Pen.Dash {
		shape.Pen.Dash[i] *= zoom
	}
	return shape
}
