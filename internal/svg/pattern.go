package svg

import (
	"math"
	"slices"

	"example.com/puzzlepress/internal/draw"
)

// maxTiles bounds the repetitions of a pattern in one shape, each of which is drawn by itself.
const maxTiles = 2500

// pattern returns the <pattern> that is the fill or the stroke, or nil.
func (s *scope) pattern(property string) *element {
	if address, _, ok := cutURL(s.inherited(property)); ok {
		if e := s.target(address); e != nil && e.name == "pattern" {
			return e
		}
	}
	return nil
}

// paintPattern paints with a pattern what a white shape on the canvas covers.
// The bounds are those of its path in the element's coordinates.
func (s *scope) paintPattern(e *element, stencil draw.Item, bounds draw.Rect) []draw.Item {
	line := s.lineageOf(e)
	filled := slices.IndexFunc(line, func(e *element) bool { return len(e.children) > 0 })
	if filled < 0 {
		return nil
	}
	content := s.definition(line[filled])
	if !content.enter() {
		return nil
	}
	defer content.leave()
	tile := content.tile(line, bounds)
	toCanvas := content.transformList("patternTransform", line.attribute("patternTransform", "")).Then(s.toCanvas)
	if tile.W <= 0 || tile.H <= 0 || !usable(toCanvas) {
		return nil
	}
	port, inTile := draw.Rect{W: tile.W, H: tile.H}, draw.Identity
	// A pattern inherits its view box with the rest.
	view := s.child(&element{offset: e.offset, attributes: map[string]string{
		"viewBox": line.attribute("viewBox", ""), "preserveAspectRatio": line.attribute("preserveAspectRatio", ""),
	}})
	if box, ok := view.viewBox(); ok {
		inTile = view.fit(box, port)
	} else if line.attribute("patternContentUnits", "") == "objectBoundingBox" {
		inTile = draw.Scale(bounds.W, bounds.H)
	}

	// The slack spares a picture that just fills its shape from being drawn nine times.
	const slack = 0.005
	area := draw.Extent([]draw.Item{draw.Group{Transform: inverse(toCanvas), Items: []draw.Item{stencil}}})
	left, top := math.Floor((area.X-tile.X)/tile.W+slack), math.Floor((area.Y-tile.Y)/tile.H+slack)
	columns, rows := math.Ceil((area.Right()-tile.X)/tile.W-slack)-left, math.Ceil((area.Bottom()-tile.Y)/tile.H-slack)-top
	columns, rows = max(columns, 1), max(rows, 1)
	if !(columns*rows <= maxTiles) {
		s.unsupported("a <pattern> that repeats so often", "use a plain colour, or "+exportHint)
		return nil
	}
	var items []draw.Item
	for i := 0; i < int(columns*rows) && s.spend(elementWork); i++ {
		column, row := left+float64(i%int(columns)), top+float64(i/int(columns))
		place := draw.Translate(tile.X+column*tile.W, tile.Y+row*tile.H).Then(toCanvas)
		content.toCanvas = inTile.Then(place)
		items = append(items, clipped(content.drawChildren(), draw.Shape{Path: port.Path().Transformed(place)})...)
	}
	return s.masked(items, draw.Mask{Items: []draw.Item{stencil}})
}

func (s *scope) tile(line lineage, bounds draw.Rect) draw.Rect {
	whole, units := s.viewport, draw.Identity
	if line.attribute("patternUnits", "") != "userSpaceOnUse" {
		whole, units = unitSquare, onto(bounds)
	}
	measure := func(name string, whole float64) float64 { return s.length(name, line.attribute(name, ""), whole) }
	corner := units.Apply(draw.Point{X: measure("x", whole.W), Y: measure("y", whole.H)})
	return draw.Rect{X: corner.X, Y: corner.Y, W: measure("width", whole.W) * units[0], H: measure("height", whole.H) * units[3]}
}
