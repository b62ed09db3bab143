package pack

import (
	"cmp"
	"math"

	"example.com/puzzlepress/internal/draw"
)

// stroker paints at least what a pen would: dashes count as a solid line, and
// bevels as round corners.
type stroker struct {
	raster    *raster
	mask      *mask
	pen       draw.Pen
	toPixels  draw.Matrix
	halfWidth float64
}

func newStroker(r *raster, m *mask, pen draw.Pen, toPixels draw.Matrix) stroker {
	halfWidth := pen.Width / 2
	if len(pen.Dash) > 0 && pen.Cap == draw.SquareCap {
		// The corners of a dash stick out of a bend.
		halfWidth *= math.Sqrt2
	}
	return stroker{r, m, pen, toPixels, halfWidth}
}

func (s stroker) stroke(lines []polyline) {
	for _, line := range lines {
		if len(line.points) > 1 {
			s.line(line)
		} else if s.pen.Cap != draw.ButtCap {
			s.end(line.points[0], vec{1, 0})
			s.end(line.points[0], vec{-1, 0})
		}
	}
}

func (s stroker) line(line polyline) {
	points, last := line.points, len(line.points)-1
	heading := func(i int) vec { return points[i+1].minus(points[i]).unit() }
	// overshoot[i] is how far the two bars that meet at point i run past it.
	overshoot := make([]float64, len(points))
	for i := 1; i < last; i++ {
		overshoot[i] = s.join(points[i], heading(i-1), heading(i))
	}
	if line.closed {
		overshoot[0] = s.join(points[0], heading(last-1), heading(0))
		overshoot[last] = overshoot[0]
	} else {
		s.end(points[0], heading(0).times(-1))
		s.end(points[last], heading(last-1))
	}
	for i := range last {
		ahead := heading(i)
		s.bar(points[i].minus(ahead.times(overshoot[i])), points[i+1].plus(ahead.times(overshoot[i+1])), ahead)
	}
}

// join paints a sharp corner. A gentle one, as between the chords of a curve,
// is closed more cheaply by lengthening both bars by the amount returned.
func (s stroker) join(at, in, out vec) float64 {
	const gentle = 0.9 // the cosine of the turn
	cos := in.dot(out)
	toTip := s.halfWidth * math.Abs(in.cross(out)) / (1 + cos)
	if cos > gentle {
		return toTip
	}
	s.dot(at)
	// A viewer may round a corner right at the limit either way.
	limit := 1.01 * cmp.Or(s.pen.MiterLimit, 10)
	if s.pen.Join == draw.MiterJoin && limit*limit*(1+cos) >= 2 {
		outwards := math.Copysign(s.halfWidth, out.cross(in))
		before, after := at.plus(in.normal().times(outwards)), at.plus(out.normal().times(outwards))
		s.convex(at, before, before.plus(in.times(toTip)), after)
	}
	return 0
}

func (s stroker) end(at, ahead vec) {
	switch s.pen.Cap {
	case draw.RoundCap:
		s.dot(at)
	case draw.SquareCap:
		s.bar(at, at.plus(ahead.times(s.halfWidth)), ahead)
	case draw.ButtCap:
	}
}

func (s stroker) bar(from, to, ahead vec) {
	aside := ahead.normal().times(s.halfWidth)
	s.convex(from.plus(aside), to.plus(aside), to.minus(aside), from.minus(aside))
}

// dot paints a regular polygon around the pen's tip.
func (s stroker) dot(at vec) {
	var corners [24]vec
	const step = 2 * math.Pi / float64(len(corners))
	spoke, turn := vec{s.halfWidth / math.Cos(step/2), 0}.turned(direction(step/2)), direction(step)
	for i := range corners {
		corners[i], spoke = at.plus(spoke), spoke.turned(turn)
	}
	s.convex(corners[:]...)
}

func (s stroker) convex(corners ...vec) {
	s.raster.convex(s.mask, polygon(corners).transform(s.toPixels)...)
}
