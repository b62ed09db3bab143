package draw

import "math"

// Verb says what a segment does.
type Verb uint8

// The verbs. Move and Line use the first point, Curve all three, Close none.
const (
	Move Verb = iota
	Line
	Curve
	Close
)

// Segment is one step of a path. A Curve is a cubic Bézier: two control
// points, then its end.
type Segment struct {
	Verb   Verb
	Points [3]Point
}

// Used returns the points that the verb takes.
func (s *Segment) Used() []Point {
	switch s.Verb {
	case Curve:
		return s.Points[:]
	case Close:
		return nil
	default:
		return s.Points[:1]
	}
}

// Path is an outline of one or more subpaths. Its building methods append and
// return the result, as append does.
type Path []Segment

// MoveTo starts a subpath.
func (p Path) MoveTo(x, y float64) Path { return append(p, Segment{Move, [3]Point{{x, y}}}) }

// LineTo adds a straight line.
func (p Path) LineTo(x, y float64) Path { return append(p, Segment{Line, [3]Point{{x, y}}}) }

// CurveTo adds a cubic Bézier curve that ends at (x, y).
func (p Path) CurveTo(x1, y1, x2, y2, x, y float64) Path {
	return append(p, Segment{Curve, [3]Point{{x1, y1}, {x2, y2}, {x, y}}})
}

// Closed joins the subpath's end to its start.
func (p Path) Closed() Path { return append(p, Segment{Verb: Close}) }

// Transformed returns a copy of p with every point mapped by m.
func (p Path) Transformed(m Matrix) Path {
	mapped := make(Path, len(p))
	for i := range p {
		mapped[i].Verb = p[i].Verb
		for j, point := range p[i].Used() {
			mapped[i].Points[j] = m.Apply(point)
		}
	}
	return mapped
}

// Bounds returns the smallest rectangle around p, with curves sampled finely.
func (p Path) Bounds() Rect {
	if len(p) == 0 {
		return Rect{}
	}
	const samples = 16
	at := p[0].Points[0]
	low, high := at, at
	include := func(q Point) {
		low, high = Point{min(low.X, q.X), min(low.Y, q.Y)}, Point{max(high.X, q.X), max(high.Y, q.Y)}
	}
	for _, s := range p {
		switch s.Verb {
		case Move, Line:
			at = s.Points[0]
		case Curve:
			for i := 1; i < samples; i++ {
				include(CurvePoint(at, s.Points, float64(i)/samples))
			}
			at = s.Points[2]
		case Close:
		}
		include(at)
	}
	return Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}

// CurvePoint returns the point at t, from 0 to 1, of a Curve that begins at start.
func CurvePoint(start Point, p [3]Point, t float64) Point {
	u := 1 - t
	a, b, c, d := u*u*u, 3*u*u*t, 3*u*t*t, t*t*t
	return Point{a*start.X + b*p[0].X + c*p[1].X + d*p[2].X, a*start.Y + b*p[0].Y + c*p[1].Y + d*p[2].Y}
}

// Between returns the straight line from (x1, y1) to (x2, y2).
func Between(x1, y1, x2, y2 float64) Path { return make(Path, 0, 2).MoveTo(x1, y1).LineTo(x2, y2) }

// Polyline returns the open path through the points.
func Polyline(points ...Point) Path {
	path := make(Path, len(points), len(points)+1)
	for i, point := range points {
		path[i] = Segment{Line, [3]Point{point}}
	}
	if len(path) > 0 {
		path[0].Verb = Move
	}
	return path
}

// Path returns the outline of r.
func (r Rect) Path() Path {
	return Polyline(Point{r.X, r.Y}, Point{r.Right(), r.Y}, Point{r.Right(), r.Bottom()}, Point{r.X, r.Bottom()}).Closed()
}

// kappa places the control points of a Bézier quarter circle.
const kappa = 4 * (math.Sqrt2 - 1) / 3

// Rounded returns the outline of r with corners of the given radius.
func (r Rect) Rounded(radius float64) Path {
	radius = min(radius, r.W/2, r.H/2)
	k := radius * (1 - kappa)
	left, top, right, bottom := r.X, r.Y, r.Right(), r.Bottom()
	return Path{}.MoveTo(left+radius, top).
		LineTo(right-radius, top).CurveTo(right-k, top, right, top+k, right, top+radius).
		LineTo(right, bottom-radius).CurveTo(right, bottom-k, right-k, bottom, right-radius, bottom).
		LineTo(left+radius, bottom).CurveTo(left+k, bottom, left, bottom-k, left, bottom-radius).
		LineTo(left, top+radius).CurveTo(left, top+k, left+k, top, left+radius, top).Closed()
}

// Ellipse returns an upright ellipse about (x, y).
func Ellipse(x, y, rx, ry float64) Path {
	kx, ky := kappa*rx, kappa*ry
	return make(Path, 0, 6).MoveTo(x+rx, y).
		CurveTo(x+rx, y+ky, x+kx, y+ry, x, y+ry).CurveTo(x-kx, y+ry, x-rx, y+ky, x-rx, y).
		CurveTo(x-rx, y-ky, x-kx, y-ry, x, y-ry).CurveTo(x+kx, y-ry, x+rx, y-ky, x+rx, y).Closed()
}

// Circle returns the circle about (x, y).
func Circle(x, y, radius float64) Path { return Ellipse(x, y, radius, radius) }
