package svg

import (
	"cmp"
	"math"
	"strings"

	"example.com/puzzlepress/internal/draw"
)

// ownTransform returns the element's transform about its transform-origin.
func (s *scope) ownTransform() draw.Matrix {
	text := s.own("transform")
	if !isSet(text) {
		return draw.Identity
	}
	if box := s.own("transform-box"); box != "" && box != "view-box" {
		s.unsupported("transform-box: "+box, saveAgain)
	}
	x, y := s.transformOrigin()
	return draw.Translate(-x, -y).Then(s.transformList("transform", text)).Then(draw.Translate(x, y))
}

var originKeywords = map[string]string{"left": "0", "top": "0", "center": "50%", "right": "100%", "bottom": "100%"}

func (s *scope) transformOrigin() (x, y float64) {
	const name = "transform-origin"
	words := append(fields(cmp.Or(s.own(name), "0 0")), "center", "center")
	across, down := words[0], words[1]
	if across == "top" || across == "bottom" || down == "left" || down == "right" {
		across, down = down, across
	}
	return s.length(name, cmp.Or(originKeywords[across], across), s.viewport.W),
		s.length(name, cmp.Or(originKeywords[down], down), s.viewport.H)
}

// cssUnits removes the units that a transform has in a style sheet and implies in an attribute.
var cssUnits = strings.NewReplacer("px", " ", "deg", " ")

func (s *scope) transformList(name, text string) draw.Matrix {
	s.effort += len(text)
	all := draw.Identity
	for in := (scanner{text}); !in.done(); {
		call, rest, closed := strings.Cut(in.rest, ")")
		function, arguments, _ := strings.Cut(call, "(")
		numbers, _ := parseNumbers(cssUnits.Replace(arguments))
		m, known := transformFunction(strings.TrimSpace(function), numbers)
		if !closed || !known {
			s.invalid(name, text)
			return draw.Identity
		}
		all, in.rest = m.Then(all), rest
	}
	return all
}

func transformFunction(name string, v []float64) (draw.Matrix, bool) {
	type signature struct {
		name  string
		count int
	}
	switch (signature{name, len(v)}) {
	case signature{"matrix", 6}:
		return draw.Matrix(v), true
	case signature{"translate", 1}, signature{"translateX", 1}:
		return draw.Translate(v[0], 0), true
	case signature{"translateY", 1}:
		return draw.Translate(0, v[0]), true
	case signature{"translate", 2}:
		return draw.Translate(v[0], v[1]), true
	case signature{"scale", 1}, signature{"scale", 2}:
		return draw.Scale(v[0], v[len(v)-1]), true
	case signature{"scaleX", 1}:
		return draw.Scale(v[0], 1), true
	case signature{"scaleY", 1}:
		return draw.Scale(1, v[0]), true
	case signature{"rotate", 1}:
		return draw.Rotate(radians(v[0])), true
	case signature{"rotate", 3}:
		return draw.Translate(-v[1], -v[2]).Then(draw.Rotate(radians(v[0]))).Then(draw.Translate(v[1], v[2])), true
	case signature{"skewX", 1}:
		return draw.Matrix{1, 0, math.Tan(radians(v[0])), 1, 0, 0}, true
	case signature{"skewY", 1}:
		return draw.Matrix{1, math.Tan(radians(v[0])), 0, 1, 0, 0}, true
	default:
		return draw.Identity, false
	}
}

func (s *scope) viewBox() (draw.Rect, bool) {
	text := s.attributes["viewBox"]
	if text == "" {
		return draw.Rect{}, false
	}
	s.effort += len(text)
	v, _ := parseNumbers(text)
	if len(v) != 4 || v[2] <= 0 || v[3] <= 0 {
		s.invalid("viewBox", text)
		return draw.Rect{}, false
	}
	return draw.Rect{X: v[0], Y: v[1], W: v[2], H: v[3]}, true
}

// enterViewport changes to the coordinates inside an <svg> or <symbol> that fills port.
func (s *scope) enterViewport(port draw.Rect) {
	box, ok := s.viewBox()
	if !ok {
		box = draw.Rect{W: port.W, H: port.H}
	}
	s.toCanvas, s.viewport = s.fit(box, port).Then(s.toCanvas), box
}

// fit maps box into port as the element's preserveAspectRatio says.
func (s *scope) fit(box, port draw.Rect) draw.Matrix {
	s.effort += len(s.attributes["preserveAspectRatio"])
	says := func(word string) bool { return strings.Contains(s.attributes["preserveAspectRatio"], word) }
	zoomX, zoomY := port.W/box.W, port.H/box.H
	switch {
	case says("none"):
	case says("slice"):
		zoomX, zoomY = max(zoomX, zoomY), max(zoomX, zoomY)
	default:
		zoomX, zoomY = min(zoomX, zoomY), min(zoomX, zoomY)
	}
	shift := func(axis string, spare float64) float64 {
		switch {
		case says(axis + "Min"):
			return 0
		case says(axis + "Max"):
			return spare
		default:
			return spare / 2
		}
	}
	return draw.Translate(-box.X, -box.Y).Then(draw.Scale(zoomX, zoomY)).
		Then(draw.Translate(port.X+shift("x", port.W-zoomX*box.W), port.Y+shift("Y", port.H-zoomY*box.H)))
}

// usable reports whether m neither flattens everything nor flings it out of reach.
func usable(m draw.Matrix) bool {
	for _, entry := range m {
		if math.IsNaN(entry) || math.Abs(entry) > largestNumber {
			return false
		}
	}
	return m.Zoom() > 1/largestNumber
}

// inverse undoes a usable transform.
func inverse(m draw.Matrix) draw.Matrix {
	det := m[0]*m[3] - m[1]*m[2]
	return draw.Translate(-m[4], -m[5]).Then(draw.Matrix{m[3] / det, -m[1] / det, -m[2] / det, m[0] / det, 0, 0})
}

// keepsCircles reports whether m only shifts, turns, mirrors and enlarges.
func keepsCircles(m draw.Matrix) bool {
	const tolerance = 1e-4
	turned, mirrored := math.Hypot(m[0]-m[3], m[1]+m[2]), math.Hypot(m[0]+m[3], m[1]-m[2])
	return min(turned, mirrored) < tolerance*m.Zoom()
}

// unitSquare is the viewport of whatever is measured in shares of a bounding box.
var unitSquare = draw.Rect{W: 1, H: 1}

// onto maps the unit square to box.
func onto(box draw.Rect) draw.Matrix { return draw.Matrix{box.W, 0, 0, box.H, box.X, box.Y} }
