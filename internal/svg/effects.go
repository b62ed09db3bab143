package svg

import (
	"cmp"

	"example.com/puzzlepress/internal/draw"
)

// withEffects applies the element's clip path, mask and opacity to its items.
func (s *scope) withEffects(items []draw.Item) []draw.Item {
	if len(items) == 0 {
		return nil
	}
	unclipped := items
	bounds := func() draw.Rect { return s.boundingBox(unclipped) }
	items = s.withClipPath(items, bounds)
	if s.inClipPath() {
		return items
	}
	opacity := s.share("opacity", s.own("opacity"))
	if opacity == 0 {
		return nil
	}
	if filter := s.own("filter"); isSet(filter) {
		s.unsupported("a filter such as a blur or a shadow", "remove the filter, or "+exportHint)
	}
	if mode := s.own("mix-blend-mode"); mode != "" && mode != "normal" {
		s.unsupported("the blend mode "+quote(mode), "set it to normal, or "+exportHint)
	}
	if mask := s.referenced(s.own("mask"), "mask"); mask != nil {
		items = s.definition(mask).applyMask(items, bounds())
	}
	if opacity < 1 && !s.spendOn(items) {
		return nil
	}
	return withOpacity(items, opacity)
}

// referenced returns the element that "url(#id)" names if it is of the given kind, or nil.
func (s *scope) referenced(value, kind string) *element {
	if !isSet(value) {
		return nil
	}
	address, _, ok := cutURL(value)
	if !ok {
		s.unsupported(quote(value)+" in place of a <"+kind+">", exportHint)
		return nil
	}
	if e := s.target(address); e != nil && e.name == kind {
		return e
	}
	return nil
}

// boundingBox returns the bounds of the items' paths in the element's coordinates.
func (s *scope) boundingBox(items []draw.Item) draw.Rect {
	if !s.spendOn(items) {
		return draw.Rect{}
	}
	var corners draw.Path
	draw.Walk(items, inverse(s.toCanvas), func(item draw.Item, m draw.Matrix) {
		var path draw.Path
		switch item := item.(type) {
		case draw.Shape:
			path = item.Path
		case draw.Image:
			path = item.Box.Path()
		}
		corners = append(corners, path.Transformed(m).Bounds().Path()...)
	})
	return corners.Bounds()
}

// inClipPath reports whether only the element's outline counts.
func (s *scope) inClipPath() bool {
	for ; s != nil; s = s.parent {
		if s.effort++; s.name == "clipPath" {
			return true
		}
	}
	return false
}

func (s *scope) withClipPath(items []draw.Item, bounds func() draw.Rect) []draw.Item {
	e := s.referenced(s.own("clip-path"), "clipPath")
	if e == nil {
		return items
	}
	clip := s.definition(e)
	if !s.spend(elementWork) || !clip.enter() {
		return nil
	}
	defer clip.leave()
	items = clip.withClipPath(items, bounds)
	clip.toCanvas = clip.ownTransform().Then(clip.toCanvas)
	if e.attributes["clipPathUnits"] == "objectBoundingBox" {
		clip.toCanvas = onto(bounds()).Then(clip.toCanvas)
	}
	return s.masked(items, draw.Mask{Items: clip.drawChildren()})
}

// applyMask applies s, a <mask>, to items with the given bounds.
func (s *scope) applyMask(items []draw.Item, bounds draw.Rect) []draw.Item {
	if !s.enter() {
		return nil
	}
	defer s.leave()
	whole, toCanvas := s.viewport, s.toCanvas
	if s.attributes["maskUnits"] != "userSpaceOnUse" {
		whole, toCanvas = unitSquare, onto(bounds).Then(toCanvas)
	}
	measure := func(name, initial string, whole float64) float64 {
		return s.length(name, cmp.Or(s.attributes[name], initial), whole)
	}
	region := draw.Rect{
		X: measure("x", "-10%", whole.W), Y: measure("y", "-10%", whole.H),
		W: measure("width", "120%", whole.W), H: measure("height", "120%", whole.H),
	}
	if s.attributes["maskContentUnits"] == "objectBoundingBox" {
		s.toCanvas = onto(bounds).Then(s.toCanvas)
	}
	items = s.masked(items, draw.Mask{Items: s.drawChildren(), ByOpacity: s.own("mask-type") == "alpha"})
	return clipped(items, draw.Shape{Path: region.Path().Transformed(toCanvas)})
}

// masked prefers a clip where that does the same: printers handle it better,
// and the outline of what is left is known.
func (r *reader) masked(items []draw.Item, mask draw.Mask) []draw.Item {
	if len(items) == 0 || len(mask.Items) == 0 {
		return nil
	}
	if outline, ok := asOutline(mask); ok {
		return clipped(items, outline)
	}
	if !r.spendOn(items) || !r.spendOn(mask.Items) {
		return nil
	}
	return []draw.Item{draw.Group{Transform: draw.Identity, Clip: draw.Extent(mask.Items).Path(), Mask: &mask, Items: items}}
}

// asOutline joins a mask's shapes if they let everything through and lie apart.
// Where they overlap, one path could not tell a union from a hole.
func asOutline(mask draw.Mask) (outline draw.Shape, ok bool) {
	const mostShapes = 100
	var taken []draw.Rect
	for i, item := range mask.Items {
		shape, isShape := item.(draw.Shape)
		solid := shape.Fill == draw.White || mask.ByOpacity && shape.Fill.A == 0xff
		if !isShape || !solid || shape.Gradient != nil || shape.Pen.Visible() || i > 0 && shape.EvenOdd != outline.EvenOdd || i == mostShapes {
			return draw.Shape{}, false
		}
		bounds := shape.Path.Bounds()
		for _, other := range taken {
			if bounds.Intersect(other) != (draw.Rect{}) {
				return draw.Shape{}, false
			}
		}
		taken, outline.Path, outline.EvenOdd = append(taken, bounds), append(outline.Path, shape.Path...), shape.EvenOdd
	}
	return outline, true
}

func clipped(items []draw.Item, outline draw.Shape) []draw.Item {
	if len(items) == 0 {
		return nil
	}
	return []draw.Item{draw.Group{Transform: draw.Identity, Clip: outline.Path, ClipEvenOdd: outline.EvenOdd, Items: items}}
}

// withOpacity needs a group only where marks may overlap.
func withOpacity(items []draw.Item, opacity float64) []draw.Item {
	if opacity == 1 || len(items) == 0 {
		return items
	}
	if shape, ok := items[0].(draw.Shape); ok && len(items) == 1 && shape.Filled() != shape.Pen.Visible() {
		shape.Fill, shape.Pen.Color = faded(shape.Fill, opacity), faded(shape.Pen.Color, opacity)
		return []draw.Item{shape}
	}
	return []draw.Item{draw.Group{Transform: draw.Identity, Transparency: 1 - opacity, Items: items}}
}
