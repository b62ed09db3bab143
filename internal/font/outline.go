package font

import (
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Point is a position in ems from the start of the baseline, with Y down.
type Point struct{ X, Y float64 }

// Arc is a quadratic Bézier curve, the only kind that TrueType has.
type Arc struct{ From, Via, To Point }

// Straight reports whether the arc is a line.
func (a Arc) Straight() bool { return a.Via == a.From }

// Contour is a closed chain of at least one arc.
type Contour []Arc

// Outline returns the shape of a character. The caller must not change it.
func (f *Face) Outline(r rune) []Contour { return f.glyph(r).outline }

// Ink returns the top left and bottom right of what a character paints.
func (f *Face) Ink(r rune) (low, high Point) {
	outline := f.Outline(r)
	if len(outline) == 0 {
		return Point{}, Point{}
	}
	low, high = outline[0][0].From, outline[0][0].From
	for _, contour := range outline {
		for _, arc := range contour {
			for _, p := range [2]Point{arc.To, halfway(halfway(arc.From, arc.To), arc.Via)} {
				low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
			}
		}
	}
	return low, high
}

func contours(segments sfnt.Segments, em float64) []Contour {
	point := func(p fixed.Point26_6) Point { return Point{float64(p.X) / em, float64(p.Y) / em} }
	var all []Contour
	var current Contour
	var at Point
	finish := func() {
		if len(current) > 0 {
			all = append(all, current)
		}
		current = nil
	}
	for _, s := range segments {
		first, second, third := point(s.Args[0]), point(s.Args[1]), point(s.Args[2])
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			finish()
			at = first
		case sfnt.SegmentOpLineTo:
			current, at = append(current, Arc{at, at, first}), first
		case sfnt.SegmentOpQuadTo:
			current, at = append(current, Arc{at, first, second}), second
		case sfnt.SegmentOpCubeTo:
			current, at = appendCubic(current, at, first, second, third), third
		}
	}
	finish()
	return all
}

// appendCubic halves a cubic curve until one arc fits each piece to within
// 1/2000 em, which is 2 µm in 12 pt text.
func appendCubic(contour Contour, p0, p1, p2, p3 Point) Contour {
	const tolerance = 1.0 / 2000
	deviation := math.Sqrt(3) / 36 * math.Hypot(p3.X-3*p2.X+3*p1.X-p0.X, p3.Y-3*p2.Y+3*p1.Y-p0.Y)
	if deviation <= tolerance {
		via := Point{(3*(p1.X+p2.X) - p0.X - p3.X) / 4, (3*(p1.Y+p2.Y) - p0.Y - p3.Y) / 4}
		return append(contour, Arc{p0, via, p3})
	}
	a, b, c := halfway(p0, p1), halfway(p1, p2), halfway(p2, p3)
	ab, bc := halfway(a, b), halfway(b, c)
	middle := halfway(ab, bc)
	return appendCubic(appendCubic(contour, p0, a, ab, middle), middle, bc, c, p3)
}

func halfway(a, b Point) Point { return Point{(a.X + b.X) / 2, (a.Y + b.Y) / 2} }
