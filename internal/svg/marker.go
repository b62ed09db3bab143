package svg

import (
	"cmp"
	"math"
	"strings"

	"example.com/puzzlepress/internal/draw"
)

// vertex is a place for a marker, with the directions in which the path arrives and leaves.
type vertex struct{ at, in, out draw.Point }

func (v vertex) angle() float64 {
	in, out := cmp.Or(v.in, v.out), cmp.Or(v.out, v.in)
	arriving := math.Atan2(in.Y, in.X)
	return arriving + math.Remainder(math.Atan2(out.Y, out.X)-arriving, 2*math.Pi)/2
}

func vertices(path draw.Path) []vertex {
	towards := func(a, b draw.Point) draw.Point { return draw.Point{X: b.X - a.X, Y: b.Y - a.Y} }
	var all []vertex
	start := 0
	for _, segment := range path {
		p := segment.Points
		if segment.Verb == draw.Move {
			start, all = len(all), append(all, vertex{at: p[0]})
			continue
		}
		last := &all[len(all)-1]
		if segment.Verb == draw.Close {
			p[0] = all[start].at
		}
		if segment.Verb != draw.Curve {
			p[1], p[2] = p[0], p[0]
		}
		last.out = cmp.Or(towards(last.at, p[0]), towards(last.at, p[1]), towards(last.at, p[2]))
		next := vertex{at: p[2], in: cmp.Or(towards(p[1], p[2]), towards(p[0], p[2]), towards(last.at, p[2]), last.in)}
		if segment.Verb == draw.Close {
			next.out, all[start].in = all[start].out, next.in
		}
		all = append(all, next)
	}
	return all
}

// drawMarkers returns the arrowheads and the like on a path.
func (s *scope) drawMarkers(path draw.Path) []draw.Item {
	if s.name == "rect" || s.name == "circle" || s.name == "ellipse" {
		return nil
	}
	var items []draw.Item
	for _, place := range []string{"marker-start", "marker-mid", "marker-end"} {
		e := s.referenced(s.inherited(place), "marker")
		if e == nil {
			continue
		}
		all := vertices(path)
		switch place {
		case "marker-start":
			all = all[:1]
		case "marker-end":
			all = all[len(all)-1:]
		default:
			all = all[1 : len(all)-1]
		}
		for _, v := range all {
			if !s.spend(elementWork) {
				return nil
			}
			items = append(items, s.drawMarker(e, v, place == "marker-start")...)
		}
	}
	return items
}

func (s *scope) drawMarker(e *element, v vertex, isStart bool) []draw.Item {
	marker := s.definition(e)
	marker.marked = s
	if !marker.enter() {
		return nil
	}
	defer marker.leave()
	angle := v.angle()
	switch orient := e.attributes["orient"]; {
	case orient == "auto-start-reverse" && isStart:
		angle += math.Pi
	case !strings.HasPrefix(orient, "auto"):
		angle = radians(marker.length("orient", strings.TrimSuffix(orient, "deg"), 0))
	}
	zoom := 1.0
	if e.attributes["markerUnits"] != "userSpaceOnUse" {
		zoom = s.length("stroke-width", cmp.Or(s.inherited("stroke-width"), "1"), diagonal(s.viewport))
	}
	measure := func(name, initial string, whole float64) float64 {
		return marker.length(name, cmp.Or(e.attributes[name], initial), whole)
	}
	port := draw.Rect{W: measure("markerWidth", "3", s.viewport.W), H: measure("markerHeight", "3", s.viewport.H)}
	if port.W <= 0 || port.H <= 0 {
		return nil
	}
	marker.toCanvas = draw.Identity
	marker.enterViewport(port)
	tip := marker.toCanvas.Apply(draw.Point{X: measure("refX", "0", marker.viewport.W), Y: measure("refY", "0", marker.viewport.H)})
	place := draw.Translate(-tip.X, -tip.Y).Then(draw.Scale(zoom, zoom)).Then(draw.Rotate(angle)).
		Then(draw.Translate(v.at.X, v.at.Y)).Then(s.toCanvas)
	marker.toCanvas = marker.toCanvas.Then(place)
	return marker.withinViewport(marker.drawChildren(), port.Path().Transformed(place))
}
