package svgpage

import (
	"example.com/puzzlepress/internal/draw"
)

func (p *page) shape(shape draw.Shape) {
	if len(shape.Path) == 0 || !shape.Filled() && !shape.Pen.Visible() {
		return
	}
	p.body = append(appendPath(append(p.body, `<path d="`...), shape.Path), '"')
	p.paint("fill", shape.Fill, shape.Gradient)
	if shape.EvenOdd {
		p.printf(` fill-rule="evenodd"`)
	}
	if shape.Pen.Visible() {
		p.pen(shape.Pen)
	}
	p.printf("/>")
}

func appendPath(b []byte, path draw.Path) []byte {
	const commands = "MLCZ" // in the order of the verbs
	for i := range path {
		b = append(b, commands[path[i].Verb])
		for j, point := range path[i].Used() {
			if j > 0 {
				b = append(b, ' ')
			}
			b = appendNumbers(b, positionPlaces, point.X, point.Y)
		}
	}
	return b
}

func (p *page) pen(pen draw.Pen) {
	p.paint("stroke", pen.Color, pen.Gradient)
	p.printf(` stroke-width="%s"`, number(pen.Width))
	if pen.Cap != draw.ButtCap {
		p.printf(` stroke-linecap="%s"`, [...]string{draw.RoundCap: "round", draw.SquareCap: "square"}[pen.Cap])
	}
	if pen.Join != draw.MiterJoin {
		p.printf(` stroke-linejoin="%s"`, [...]string{draw.RoundJoin: "round", draw.BevelJoin: "bevel"}[pen.Join])
	} else if pen.MiterLimit >= 1 {
		p.printf(` stroke-miterlimit="%s"`, number(pen.MiterLimit))
	}
	if pen.Dashed() {
		p.printf(` stroke-dasharray="%s" stroke-dashoffset="%s"`, appendNumbers(nil, positionPlaces, pen.Dash...), number(pen.DashOffset))
	}
}

// paint writes the attributes of a fill or a stroke.
func (p *page) paint(attribute string, color draw.Color, gradient *draw.Gradient) {
	switch {
	case color.A == 0:
		p.printf(` %s="none"`, attribute)
		return
	case gradient.IsRamp():
		id := p.define(gradient, func(id int) { p.gradient(gradient, id) })
		p.printf(` %s="url(#d%d)"`, attribute, id)
	default:
		p.printf(` %s="#%02x%02x%02x"`, attribute, color.R, color.G, color.B)
	}
	if color.A < 0xff {
		p.printf(` %s-opacity="%s"`, attribute, number(float64(color.A)/0xff))
	}
}

func (p *page) gradient(g *draw.Gradient, id int) {
	// A gradient is often given in a unit square, which its transform enlarges.
	fine := func(n float64) []byte { return appendNumbers(nil, 6, n) }
	element := "linearGradient"
	if g.Radial() {
		element = "radialGradient"
		p.printf(`<%s fx="%s" fy="%s" fr="%s" cx="%s" cy="%s" r="%s"`, element,
			fine(g.From.X), fine(g.From.Y), fine(g.FromRadius), fine(g.To.X), fine(g.To.Y), fine(g.ToRadius))
	} else {
		p.printf(`<%s x1="%s" y1="%s" x2="%s" y2="%s"`, element, fine(g.From.X), fine(g.From.Y), fine(g.To.X), fine(g.To.Y))
	}
	p.printf(` id="d%d" gradientUnits="userSpaceOnUse"`, id)
	p.transform("gradientTransform", g.Transform)
	p.printf(">")
	for _, stop := range g.Stops {
		c := stop.Color
		p.printf(`<stop offset="%s" stop-color="#%02x%02x%02x" stop-opacity="%s"/>`, fine(stop.Offset), c.R, c.G, c.B, number(float64(c.A)/0xff))
	}
	p.printf("</%s>", element)
}
