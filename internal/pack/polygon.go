package pack

import (
	"cmp"
	"math"
	"slices"

	"example.com/puzzlepress/internal/draw"
)

// vec is a point or a direction.
type vec draw.Point

func (a vec) plus(b vec) vec      { return vec{a.X + b.X, a.Y + b.Y} }
func (a vec) minus(b vec) vec     { return vec{a.X - b.X, a.Y - b.Y} }
func (a vec) times(k float64) vec { return vec{k * a.X, k * a.Y} }
func (a vec) dot(b vec) float64   { return a.X*b.X + a.Y*b.Y }
func (a vec) cross(b vec) float64 { return a.X*b.Y - a.Y*b.X }
func (a vec) squared() float64    { return a.X*a.X + a.Y*a.Y }
func (a vec) length() float64     { return math.Sqrt(a.squared()) }
func (a vec) unit() vec           { return a.times(1 / a.length()) }
func (a vec) normal() vec         { return vec{-a.Y, a.X} }

// turned multiplies as complex numbers do: it turns a by the angle of b and
// scales it by the length of b.
func (a vec) turned(b vec) vec { return vec{a.X*b.X - a.Y*b.Y, a.X*b.Y + a.Y*b.X} }

// inverse returns the factor that undoes turned.
func (a vec) inverse() vec { return vec{a.X, -a.Y}.times(1 / a.squared()) }

func direction(angle float64) vec {
	sin, cos := math.Sincos(angle)
	return vec{cos, sin}
}

type segment struct{ from, to vec }

// at returns the point at t, from 0 to 1.
func (s segment) at(t float64) vec { return s.from.plus(s.to.minus(s.from).times(t)) }

func (s segment) length() float64 { return s.to.minus(s.from).length() }

// squaredDistance is measured from p to the nearest point of s.
func (s segment) squaredDistance(p vec) float64 {
	along, offset := s.to.minus(s.from), p.minus(s.from)
	switch ahead := offset.dot(along); {
	case ahead <= 0:
		return offset.squared()
	case ahead >= along.squared():
		return p.minus(s.to).squared()
	default:
		aside := along.cross(offset)
		return aside * aside / along.squared()
	}
}

// side is positive where p lies clockwise of s, as seen on the page.
func (s segment) side(p vec) float64 { return s.to.minus(s.from).cross(p.minus(s.from)) }

func (s segment) crosses(t segment) bool {
	return s.side(t.from)*s.side(t.to) < 0 && t.side(s.from)*t.side(s.to) < 0
}

// crossing is where an edge passes a horizontal line, and whether downwards
// (+1) or upwards (-1).
type crossing struct {
	x       float64
	winding int
}

func (s segment) crossingAt(y float64) (crossing, bool) {
	if (s.from.Y <= y) == (s.to.Y <= y) {
		return crossing{}, false
	}
	x := s.from.X + (y-s.from.Y)/(s.to.Y-s.from.Y)*(s.to.X-s.from.X)
	if s.from.Y < s.to.Y {
		return crossing{x, 1}, true
	}
	return crossing{x, -1}, true
}

// polygon is a closed chain of corners.
type polygon []vec

// edge returns the segment that starts at corner i.
func (p polygon) edge(i int) segment {
	if i+1 == len(p) {
		return segment{p[i], p[0]}
	}
	return segment{p[i], p[i+1]}
}

// transform maps p in place and returns it.
func (p polygon) transform(m draw.Matrix) polygon {
	for i, corner := range p {
		p[i] = vec(m.Apply(draw.Point(corner)))
	}
	return p
}

// area is positive if p runs clockwise on the page.
func (p polygon) area() float64 {
	twice := 0.0
	for i := range p {
		twice += p[i].cross(p.edge(i).to)
	}
	return twice / 2
}

func (p polygon) bounds() draw.Rect {
	low, high := p[0], p[0]
	for _, q := range p {
		low, high = vec{min(low.X, q.X), min(low.Y, q.Y)}, vec{max(high.X, q.X), max(high.Y, q.Y)}
	}
	return draw.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}

func (p polygon) contains(q vec) bool {
	winding := 0
	for i := range p {
		if c, ok := p.edge(i).crossingAt(q.Y); ok && c.x < q.X {
			winding += c.winding
		}
	}
	return winding != 0
}

// distance is measured from q to the edges of p.
func (p polygon) distance(q vec) float64 {
	least := math.Inf(1)
	for i := range p {
		least = min(least, p.edge(i).squaredDistance(q))
	}
	return math.Sqrt(least)
}

func (p polygon) nearestCorner(q vec) vec {
	return slices.MinFunc(p, func(a, b vec) int { return cmp.Compare(a.minus(q).squared(), b.minus(q).squared()) })
}

// diameter joins the two corners that are farthest apart.
func (p polygon) diameter() segment {
	longest, most := segment{p[0], p[0]}, 0.0
	for i, a := range p {
		for _, b := range p[:i] {
			if d := a.minus(b).squared(); d > most {
				longest, most = segment{a, b}, d
			}
		}
	}
	return longest
}

// enclosure returns a disc around p that is close to the smallest.
func (p polygon) enclosure() disc {
	around := disc{centre: p.diameter().at(0.5)}
	for _, corner := range p {
		around.radius = max(around.radius, corner.minus(around.centre).length())
	}
	return around
}

// hull returns the convex hull, by Andrew's monotone chain.
func (p polygon) hull() polygon {
	sorted := slices.Clone(p)
	slices.SortFunc(sorted, func(a, b vec) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) })
	var hull polygon
	for range 2 {
		start := len(hull)
		for _, q := range sorted {
			for n := len(hull); n >= start+2 && (segment{hull[n-2], hull[n-1]}).side(q) <= 0; n-- {
				hull = hull[:n-1]
			}
			hull = append(hull, q)
		}
		hull = hull[:len(hull)-1]
		slices.Reverse(sorted)
	}
	return hull
}

// simplified drops corners, by Douglas and Peucker's method, so that none of
// them is farther than tolerance from the result.
func (p polygon) simplified(tolerance float64) polygon {
	var kept polygon
	var simplify func(first, last int)
	simplify = func(first, last int) {
		chord := segment{p[first], p[last%len(p)]}
		farthest, most := first, tolerance*tolerance
		for i := first + 1; i < last; i++ {
			if d := chord.squaredDistance(p[i]); d > most {
				farthest, most = i, d
			}
		}
		if farthest == first {
			kept = append(kept, p[first])
			return
		}
		simplify(first, farthest)
		simplify(farthest, last)
	}
	simplify(0, len(p))
	return kept
}

// subdivided adds corners until no edge is longer than step.
func (p polygon) subdivided(step float64) polygon {
	dense := make(polygon, 0, 2*len(p))
	for i := range p {
		edge := p.edge(i)
		parts := max(1, math.Ceil(edge.length()/step))
		for k := range int(parts) {
			dense = append(dense, edge.at(float64(k)/parts))
		}
	}
	return dense
}

type disc struct {
	centre vec
	radius float64
}

// within reports whether d and e are less than gap apart.
func (d disc) within(gap float64, e disc) bool {
	reach := d.radius + gap + e.radius
	return d.centre.minus(e.centre).squared() < reach*reach
}
