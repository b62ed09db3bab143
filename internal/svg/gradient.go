package svg

import (
	"cmp"
	"math"
	"slices"

	"example.com/puzzlepress/internal/draw"
)

// maxRepeats bounds the stops of a gradient that repeats.
const maxRepeats = 256

func (e *element) isGradient() bool { return e.name == "linearGradient" || e.name == "radialGradient" }

// lineage is a gradient or pattern and those from which it takes, by href, what it leaves unsaid.
type lineage []*element

func (s *scope) lineageOf(e *element) lineage {
	const longest = 16
	all := lineage{e}
	for len(all) < longest {
		next := s.target(all[len(all)-1].attributes["href"])
		if next == nil || slices.Contains(all, next) || next.name != e.name && (!next.isGradient() || !e.isGradient()) {
			break
		}
		all = append(all, next)
	}
	return all
}

func (l lineage) attribute(name, initial string) string {
	for _, e := range l {
		if value := e.attributes[name]; value != "" {
			return value
		}
	}
	return initial
}

// gradient returns the paint for a shape with the given bounds. The colour is
// all of it if the gradient is nil, and else a likeness of the gradient.
func (s *scope) gradient(e *element, bounds draw.Rect, overhang float64) (draw.Color, *draw.Gradient) {
	s = s.child(e)
	line := s.lineageOf(e)
	stops := s.stops(line)
	if !slices.ContainsFunc(stops, func(stop draw.Stop) bool { return stop.Color.A > 0 }) {
		return draw.Color{}, nil
	}
	g := &draw.Gradient{Stops: stops, Transform: s.transformList("gradientTransform", line.attribute("gradientTransform", ""))}
	if line.attribute("gradientUnits", "") != "userSpaceOnUse" {
		g.Transform, s.viewport = g.Transform.Then(onto(bounds)), unitSquare
	}
	if !usable(g.Transform) {
		return draw.Color{}, nil
	}
	last := stops[len(stops)-1].Color
	if !s.setGeometry(g, line) || !slices.ContainsFunc(stops, func(stop draw.Stop) bool { return stop.Color != last }) {
		return last, nil
	}
	likeness := stops[len(stops)/2].Color
	likeness.A = 0xff
	if method := line.attribute("spreadMethod", ""); method == "reflect" || method == "repeat" {
		first, end := periods(g, bounds.Inset(-overhang))
		if end-first > maxRepeats {
			s.unsupported("a gradient that repeats so often", exportHint)
		} else if s.spend(int(end-first) * len(stops)) {
			unroll(g, first, end, method == "reflect")
		}
	}
	return likeness, g
}

// setGeometry reports whether the gradient has any length.
func (s *scope) setGeometry(g *draw.Gradient, line lineage) bool {
	point := func(x, y, initialX, initialY string) draw.Point {
		return draw.Point{X: s.length(x, line.attribute(x, initialX), s.viewport.W), Y: s.length(y, line.attribute(y, initialY), s.viewport.H)}
	}
	if s.name == "linearGradient" {
		g.From, g.To = point("x1", "y1", "0", "0"), point("x2", "y2", "100%", "0")
		return distance(g.From, g.To) > 1/largestNumber
	}
	g.To = point("cx", "cy", "50%", "50%")
	g.From = point("fx", "fy", line.attribute("cx", "50%"), line.attribute("cy", "50%"))
	g.FromRadius = max(0, s.length("fr", line.attribute("fr", "0"), diagonal(s.viewport)))
	g.ToRadius = s.length("r", line.attribute("r", "50%"), diagonal(s.viewport))
	return g.ToRadius > 1/largestNumber
}

// stops returns those of the first gradient that has any, extended to run from 0 to 1.
func (s *scope) stops(line lineage) []draw.Stop {
	var stops []draw.Stop
	for _, e := range line {
		if !s.spend(1 + len(e.children)) {
			return nil
		}
		owner, offset := s.definition(e), 0.0
		for _, child := range e.children {
			if stop := owner.child(child); child.name == "stop" {
				offset = max(offset, stop.share("offset", cmp.Or(child.attributes["offset"], "0")))
				stops = append(stops, draw.Stop{Offset: offset, Color: stop.stopColor()})
			}
		}
		if len(stops) > 0 {
			first, last := draw.Stop{Offset: 0, Color: stops[0].Color}, draw.Stop{Offset: 1, Color: stops[len(stops)-1].Color}
			return slices.Compact(slices.Concat([]draw.Stop{first}, stops, []draw.Stop{last}))
		}
	}
	return nil
}

// periods returns the range of repetitions that covers the area, with 0 to 1 as the gradient itself.
func periods(g *draw.Gradient, area draw.Rect) (first, end float64) {
	end = 1
	for _, corner := range area.Path().Transformed(inverse(g.Transform))[:4] {
		p := corner.Points[0]
		if g.Radial() {
			for end <= maxRepeats && distance(p, mix(g.From, g.To, end)) > radiusAt(g, end) {
				end++
			}
			continue
		}
		dx, dy := g.To.X-g.From.X, g.To.Y-g.From.Y
		t := ((p.X-g.From.X)*dx + (p.Y-g.From.Y)*dy) / (dx*dx + dy*dy)
		first, end = min(first, math.Floor(t)), max(end, math.Ceil(t))
	}
	return first, end
}

// unroll writes out the repetitions, since PDF knows only gradients that go on in their end colours.
func unroll(g *draw.Gradient, first, end float64, reflect bool) {
	var stops []draw.Stop
	for period := first; period < end; period++ {
		for i, stop := range g.Stops {
			if reflect && int(period)%2 != 0 {
				stop = g.Stops[len(g.Stops)-1-i]
				stop.Offset = 1 - stop.Offset
			}
			stops = append(stops, draw.Stop{Offset: (period - first + stop.Offset) / (end - first), Color: stop.Color})
		}
	}
	g.From, g.To, g.ToRadius, g.Stops = mix(g.From, g.To, first), mix(g.From, g.To, end), radiusAt(g, end), slices.Compact(stops)
}

func radiusAt(g *draw.Gradient, t float64) float64 { return g.FromRadius + t*(g.ToRadius-g.FromRadius) }

func distance(a, b draw.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
