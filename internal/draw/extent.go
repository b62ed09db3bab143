package draw

import (
	"cmp"
	"math"
	"slices"
)

// Extent returns a rectangle that holds all that the items paint. It errs on
// the large side, for mitred corners and most of all for text.
func Extent(items []Item) Rect { return extent(items, Identity) }

func extent(items []Item, m Matrix) Rect {
	var all Rect
	for _, item := range items {
		var own Rect
		switch item := item.(type) {
		case Shape:
			own = item.Path.Transformed(m).Bounds()
			margin := item.Pen.overhang() * max(math.Hypot(m[0], m[2]), math.Hypot(m[1], m[3]))
			if slices.ContainsFunc(item.Path, func(s Segment) bool { return s.Verb == Curve }) {
				margin += max(own.W, own.H) / 500 // Bounds samples curves, and so may fall short by a hair
			}
			own = own.Inset(-margin)
		case Text:
			reach := 2 * item.Size * float64(len(item.Text))
			own = Rect{item.At.X - reach, item.At.Y - 2*item.Size, 2 * reach, 4 * item.Size}.mapped(m)
		case Image:
			own = item.Box.mapped(m)
		case Group:
			inner := item.Transform.Then(m)
			own = extent(item.Items, inner)
			if len(item.Clip) > 0 {
				own = own.Intersect(extent([]Item{Shape{Path: item.Clip}}, inner))
			}
			if item.Mask != nil {
				own = own.Intersect(extent(item.Mask.Items, inner))
			}
		case Use:
			own = Rect{W: item.Drawing.Width, H: item.Drawing.Height}.mapped(item.Transform.Then(m))
		}
		all = all.union(own)
	}
	return all
}

// overhang returns how far from its path the pen can mark.
func (p Pen) overhang() float64 {
	switch {
	case !p.Visible():
		return 0
	case p.Join == MiterJoin:
		return p.Width / 2 * max(cmp.Or(p.MiterLimit, 10), math.Sqrt2)
	case p.Cap == SquareCap:
		return p.Width / 2 * math.Sqrt2
	default:
		return p.Width / 2
	}
}

func (r Rect) mapped(m Matrix) Rect { return r.Path().Transformed(m).Bounds() }

// Intersect returns what r and other share, or the zero Rect.
func (r Rect) Intersect(other Rect) Rect {
	x, y := max(r.X, other.X), max(r.Y, other.Y)
	shared := Rect{x, y, min(r.Right(), other.Right()) - x, min(r.Bottom(), other.Bottom()) - y}
	if shared.W <= 0 || shared.H <= 0 {
		return Rect{}
	}
	return shared
}

func (r Rect) union(other Rect) Rect {
	if r.W == 0 && r.H == 0 {
		return other
	}
	if other.W == 0 && other.H == 0 {
		return r
	}
	x, y := min(r.X, other.X), min(r.Y, other.Y)
	return Rect{x, y, max(r.Right(), other.Right()) - x, max(r.Bottom(), other.Bottom()) - y}
}
