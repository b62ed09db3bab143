package pack

import (
	"cmp"
	"math"
	"slices"
)

// raster paints polygons, given in pixels, on masks. It sets every pixel that a
// polygon so much as touches, so that no hairline or tip is lost.
type raster struct {
	width, height int // paint beyond these is dropped

	// Room to work in, by row.
	spans     [maskSize]span
	crossings [maskSize][]crossing
}

type span struct{ left, right float64 }

func newRaster(width, height int) *raster {
	const usual = 4
	r := &raster{width: width, height: height}
	room := make([]crossing, usual*maskSize)
	for y := range r.crossings {
		r.crossings[y] = room[usual*y : usual*y : usual*(y+1)]
	}
	return r
}

// pixels returns the first and last of count pixels that lie between low and
// high. If there are none, first is greater than last.
func pixels(low, high float64, count int) (first, last int) {
	if !(low <= high && low < float64(count) && high >= 0) {
		return 0, -1
	}
	first, last = 0, count-1
	if low > 0 {
		first = int(low)
	}
	if high < float64(count) {
		last = int(high)
	}
	return first, last
}

func (r *raster) span(m *mask, y int, s span) {
	if first, last := pixels(s.left, s.right, r.width); first <= last {
		m[y].set(first, last)
	}
}

// convex paints a convex polygon, which may be a mere line.
func (r *raster) convex(m *mask, corners ...vec) {
	top, bottom := corners[0].Y, corners[0].Y
	for _, corner := range corners[1:] {
		top, bottom = min(top, corner.Y), max(bottom, corner.Y)
	}
	first, last := pixels(top, bottom, r.height)
	for y := first; y <= last; y++ {
		r.spans[y] = span{math.Inf(1), math.Inf(-1)}
	}
	for i := range corners {
		r.widenSpans(polygon(corners).edge(i))
	}
	for y := first; y <= last; y++ {
		r.span(m, y, r.spans[y])
	}
}

// widenSpans makes the span of each row include the part of the edge in it.
func (r *raster) widenSpans(edge segment) {
	top, bottom := edge.from, edge.to
	if top.Y > bottom.Y {
		top, bottom = bottom, top
	}
	if first, last := pixels(top.Y, top.Y, r.height); first == last {
		r.spans[first].include(top.X)
	}
	if first, last := pixels(bottom.Y, bottom.Y, r.height); first == last {
		r.spans[first].include(bottom.X)
	}
	slope := (bottom.X - top.X) / (bottom.Y - top.Y)
	// Line y runs between the rows y-1 and y.
	first, last := pixels(top.Y, bottom.Y, r.height+1)
	if first <= last && float64(first) <= top.Y {
		first++
	}
	for y := first; y <= last; y++ {
		x := top.X + (float64(y)-top.Y)*slope
		if y > 0 {
			r.spans[y-1].include(x)
		}
		if y < r.height {
			r.spans[y].include(x)
		}
	}
}

func (s *span) include(x float64) {
	if x < s.left {
		s.left = x
	}
	if x > s.right {
		s.right = x
	}
}

// fill paints the inside of any polygons, and their edges.
func (r *raster) fill(m *mask, polygons []polygon, evenOdd bool) {
	top, bottom := r.height, -1
	for _, p := range polygons {
		for i := range p {
			edge := p.edge(i)
			r.convex(m, edge.from, edge.to)
			first, last := pixels(min(edge.from.Y, edge.to.Y), max(edge.from.Y, edge.to.Y), r.height)
			top, bottom = min(top, first), max(bottom, last)
			for y := first; y <= last; y++ {
				if c, ok := edge.crossingAt(float64(y) + 0.5); ok {
					r.crossings[y] = append(r.crossings[y], c)
				}
			}
		}
	}
	for y := top; y <= bottom; y++ {
		crossings := r.crossings[y]
		slices.SortFunc(crossings, func(a, b crossing) int { return cmp.Compare(a.x, b.x) })
		winding := 0
		for i, c := range crossings {
			if winding%2 != 0 || winding != 0 && !evenOdd {
				r.span(m, y, span{crossings[i-1].x, c.x})
			}
			winding += c.winding
		}
		r.crossings[y] = crossings[:0]
	}
}
