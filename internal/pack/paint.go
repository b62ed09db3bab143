package pack

import (
	"math"

	"example.com/puzzlepress/internal/draw"
)

const (
	// curveTolerance is how far, in pixels, a chord may stray from its curve.
	curveTolerance = 0.25
	// faintest is the least alpha that shows in print. Pictures often have
	// fainter dust far from their subject.
	faintest = 8
)

// paint sets the pixels that the items touch.
func (r *raster) paint(m *mask, items []draw.Item, toPixels draw.Matrix) {
	for _, item := range items {
		switch item := item.(type) {
		case draw.Shape:
			lines := flatten(item.Path, toPixels)
			if item.Filled() {
				r.fill(m, closed(lines, toPixels), item.EvenOdd)
			}
			if item.Pen.Visible() {
				newStroker(r, m, item.Pen, toPixels).stroke(lines)
			}
		case draw.Image:
			r.paintImage(m, item, toPixels)
		case draw.Group:
			r.paintGroup(m, item, toPixels)
		case draw.Use:
			box := draw.Rect{W: item.Drawing.Width, H: item.Drawing.Height}
			r.paintGroup(m, draw.Group{Transform: item.Transform, Clip: box.Path(), Items: item.Drawing.Items}, toPixels)
		}
	}
}

// paintGroup takes a group's mask to show all that it covers, however darkly.
func (r *raster) paintGroup(m *mask, group draw.Group, toPixels draw.Matrix) {
	toPixels = group.Transform.Then(toPixels)
	if len(group.Clip) == 0 && group.Mask == nil {
		r.paint(m, group.Items, toPixels)
		return
	}
	var painted mask
	r.paint(&painted, group.Items, toPixels)
	if len(group.Clip) > 0 {
		var visible mask
		r.fill(&visible, closed(flatten(group.Clip, toPixels), toPixels), group.ClipEvenOdd)
		painted.intersect(&visible)
	}
	if group.Mask != nil {
		var visible mask
		r.paint(&visible, group.Mask.Items, toPixels)
		painted.intersect(&visible)
	}
	m.unite(&painted)
}

// paintImage paints each run of visible pixels as a thin rectangle.
func (r *raster) paintImage(m *mask, image draw.Image, toPixels draw.Matrix) {
	bitmap, box := image.Bitmap.Pixels, image.Box
	width, height := bitmap.Rect.Dx(), bitmap.Rect.Dy()
	place := draw.Scale(box.W/float64(width), box.H/float64(height)).Then(draw.Translate(box.X, box.Y)).Then(toPixels)
	for y := range height {
		rgba := bitmap.Pix[y*bitmap.Stride:][:4*width]
		for x := 0; x < width; x++ {
			start := x
			for x < width && rgba[4*x+3] >= faintest {
				x++
			}
			if x > start {
				left, right, top := float64(start), float64(x), float64(y)
				r.convex(m, polygon{{left, top}, {right, top}, {right, top + 1}, {left, top + 1}}.transform(place)...)
			}
		}
	}
}

// polyline is a subpath with its curves replaced by chords. No point is the
// same as the one before it.
type polyline struct {
	points []vec
	closed bool
}

func (l *polyline) add(p draw.Point) {
	if len(l.points) == 0 || l.points[len(l.points)-1] != vec(p) {
		l.points = append(l.points, vec(p))
	}
}

// addCurve adds the chords of a curve. The first and last are tiny, because
// caps and mitres follow the direction at the very end.
func (l *polyline) addCurve(start draw.Point, points [3]draw.Point, tolerance float64) {
	const tiny, mostChords = 1e-4, 500
	a, b, c, d := vec(start), vec(points[0]), vec(points[1]), vec(points[2])
	bend := max(a.plus(c).minus(b.times(2)).length(), b.plus(d).minus(c.times(2)).length())
	chords := min(math.Ceil(math.Sqrt(0.75*bend/tolerance)), mostChords) // Wang's bound
	l.add(draw.CurvePoint(start, points, tiny))
	for i := 1.0; i < chords; i++ {
		l.add(draw.CurvePoint(start, points, i/chords))
	}
	l.add(draw.CurvePoint(start, points, 1-tiny))
	l.add(points[2])
}

// flatten returns the subpaths in their own coordinates, finely enough to be
// drawn through toPixels.
func flatten(path draw.Path, toPixels draw.Matrix) []polyline {
	tolerance := curveTolerance / stretch(toPixels)
	var lines []polyline
	var line polyline
	finish := func() {
		if len(line.points) > 0 {
			lines = append(lines, line)
		}
		line = polyline{}
	}
	var start, at draw.Point
	for _, s := range path {
		switch s.Verb {
		case draw.Move:
			finish()
			start, at = s.Points[0], s.Points[0]
		case draw.Line:
			line.add(at)
			at = s.Points[0]
			line.add(at)
		case draw.Curve:
			line.add(at)
			line.addCurve(at, s.Points, tolerance)
			at = s.Points[2]
		case draw.Close:
			line.add(start)
			line.closed, at = true, start
			finish()
		}
	}
	finish()
	return lines
}

// closed returns the lines as polygons in pixels.
func closed(lines []polyline, toPixels draw.Matrix) []polygon {
	var polygons []polygon
	for _, line := range lines {
		if len(line.points) > 1 {
			polygons = append(polygons, append(polygon(nil), line.points...).transform(toPixels))
		}
	}
	return polygons
}

// stretch returns the most that m lengthens any line by.
func stretch(m draw.Matrix) float64 {
	return (math.Hypot(m[0]+m[3], m[1]-m[2]) + math.Hypot(m[0]-m[3], m[1]+m[2])) / 2
}
