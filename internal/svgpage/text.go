package svgpage

import (
	"cmp"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
)

type glyph struct {
	face *font.Face
	char rune
}

// text works in the font's units, in which every glyph's place is a whole number.
func (p *page) text(text draw.Text) {
	runs, err := p.Fonts.ShapeInto(&p.shaped, text.Text, text.Style)
	if p.err = cmp.Or(p.err, err); len(runs) == 0 || text.Color.A == 0 {
		return
	}
	start, zoom := text.At.X-float64(text.Anchor)/2*font.Width(runs)*text.Size, text.Size/font.UnitsPerEm
	p.printf("<g")
	p.transform("transform", draw.Matrix{zoom, 0, 0, zoom, start, text.At.Y})
	p.paint("fill", text.Color, nil)
	p.printf(">")
	x := 0
	for _, run := range runs {
		for _, g := range run.Glyphs {
			if outline := run.Face.Outline(g.Rune); len(outline) > 0 {
				id := p.define(glyph{run.Face, g.Rune}, func(id int) { p.printf(`<path id="d%d" d="%s"/>`, id, outlinePath(outline)) })
				p.printf(`<use href="#d%d" x="%d"/>`, id, x)
			}
			x += int(g.Advance) + int(g.Kern)
		}
	}
	p.printf("</g>\n")
}

func outlinePath(outline []font.Contour) []byte {
	var path []byte
	add := func(command byte, point font.Point) {
		path = appendNumbers(append(path, command), 1, point.X*font.UnitsPerEm, point.Y*font.UnitsPerEm)
	}
	for _, contour := range outline {
		add('M', contour[0].From)
		for _, arc := range contour {
			if arc.Straight() {
				add('L', arc.To)
			} else {
				add('Q', arc.Via)
				add(' ', arc.To)
			}
		}
		path = append(path, 'Z')
	}
	return path
}
