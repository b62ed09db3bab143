package pdf

import (
	"fmt"
	"math"
	"slices"

	"example.com/puzzlepress/internal/draw"
)

// transparencyGroup makes a form be painted by itself first, and then onto the page as one picture.
const transparencyGroup = "/Group<</S/Transparency/I true/CS/DeviceRGB>>"

// layer paints a group's items as one picture, masked and faded.
func (c *content) layer(group draw.Group) error {
	box := draw.Extent(group.Items)
	if box.W <= 0 || box.H <= 0 {
		return nil
	}
	// The margin keeps the edge of the form from cutting into smoothed edges.
	box = box.Inset(-max(box.W, box.H) / 20)
	c.file.transparent = true
	if group.Mask != nil && group.Transparency > 0 {
		// Given both at once, mupdf fades the mask as well.
		masked := draw.Group{Transform: draw.Identity, Mask: group.Mask, Items: group.Items}
		group.Mask, group.Items = nil, []draw.Item{masked}
	}
	if mask := group.Mask; mask != nil {
		form, _, err := c.file.form(mask.Items, box, transparencyGroup)
		if err != nil {
			return err
		}
		kind := "Luminosity"
		if mask.ByOpacity {
			kind = "Alpha"
		}
		c.opacity(opaque)
		c.graphicsState(c.file.dictionary("<</SMask<</Type/Mask/S/%s/G %d 0 R>>>>", kind, form.number))
	}
	form, links, err := c.file.form(group.Items, box, transparencyGroup)
	if err != nil {
		return err
	}
	for _, link := range links {
		c.link(link)
	}
	level := uint8(math.Round(0xff * (1 - max(0, min(group.Transparency, 1)))))
	c.opacity(alpha{level, level})
	c.refer("XObject", form, " Do ")
	return nil
}

func translucent(gradient *draw.Gradient) bool {
	return gradient != nil && slices.ContainsFunc(gradient.Stops, func(stop draw.Stop) bool { return stop.Color.A < 0xff })
}

// withOpacityAsMask rewrites a shape that is only filled or only stroked, with
// a translucent gradient. PDF's gradients are opaque, so a grey one masks it.
func withOpacityAsMask(shape draw.Shape) draw.Group {
	paint := &shape.Gradient
	if !shape.Filled() {
		paint = &shape.Pen.Gradient
	}
	colours, greys := **paint, **paint
	colours.Stops, greys.Stops = slices.Clone(colours.Stops), slices.Clone(greys.Stops)
	for i, stop := range colours.Stops {
		colours.Stops[i].Color.A = 0xff
		greys.Stops[i].Color = draw.Color{R: stop.Color.A, G: stop.Color.A, B: stop.Color.A, A: 0xff}
	}
	*paint = &colours
	items := []draw.Item{shape}
	box := draw.Extent(items)
	cover := draw.Shape{Path: box.Inset(-max(box.W, box.H) / 20).Path(), Fill: draw.White, Gradient: &greys}
	return draw.Group{Transform: draw.Identity, Mask: &draw.Mask{Items: []draw.Item{cover}}, Items: items}
}

// pattern stores a gradient as paint. A pattern ignores the
// transforms of the stream that uses it, so it gets them as its own.
func (c *content) pattern(g *draw.Gradient) *object {
	kind, coordinates := 2, []float64{g.From.X, g.From.Y, g.To.X, g.To.Y}
	if g.Radial() {
		kind, coordinates = 3, []float64{g.From.X, g.From.Y, g.FromRadius, g.To.X, g.To.Y, g.ToRadius}
	}
	ramp := c.file.dictionary("%s", rampFunction(g.Stops))
	return c.file.dictionary(
		"<</PatternType 2/Matrix[%s]/Shading<</ShadingType %d/ColorSpace/DeviceRGB/Coords[%s]/Extend[true true]/Function %d 0 R>>>>",
		appendMatrix(nil, g.Transform.Then(c.state.toStream)), kind, appendNumbers(nil, factorPlaces, coordinates...), ramp.number)
}

// rampFunction joins the straight runs between the stops.
func rampFunction(stops []draw.Stop) []byte {
	// Two stops at one offset are a sharp change, but PDF wants every run to have a length.
	const step = 2e-6
	var runs, bounds, ranges []byte
	at := 0.0
	for i := range len(stops) - 1 {
		if i > 0 {
			room := step * float64(len(stops)-1-i)
			at = max(at+step, min(stops[i].Offset, 1-room))
			bounds = appendNumbers(bounds, factorPlaces, at)
		}
		runs = fmt.Appendf(runs, "<</FunctionType 2/Domain[0 1]/N 1/C0[%s]/C1[%s]>>",
			appendRGB(nil, stops[i].Color), appendRGB(nil, stops[i+1].Color))
		ranges = append(ranges, "0 1 "...)
	}
	if len(stops) == 2 {
		return runs
	}
	return fmt.Appendf(nil, "<</FunctionType 3/Domain[0 1]/Functions[%s]/Bounds[%s]/Encode[%s]>>", runs, bounds, ranges)
}
