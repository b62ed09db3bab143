package svgpage

import (
	"cmp"
	"math"
	"strconv"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
)

// unitsPerEm is the unit of outlines: fine enough that whole numbers will do.
const unitsPerEm = 4 * font.UnitsPerEm

type glyph struct {
	face *font.Face
	char rune
}

// text writes a path for each run. Defining each glyph once would make a
// smaller file, but browsers are slow to set up thousands of <use> elements.
func (p *page) text(text draw.Text) {
	runs, err := p.Fonts.ShapeInto(&p.shaped, text.Text, text.Style)
	if p.err = cmp.Or(p.err, err); text.Color.A == 0 {
		return
	}
	start, zoom := text.At.X-float64(text.Anchor)/2*font.Width(runs)*text.Size, text.Size/unitsPerEm
	x := int64(0)
	for _, run := range runs {
		p.printf("<path")
		p.transform("transform", draw.Matrix{zoom, 0, 0, zoom, start, text.At.Y})
		p.paint("fill", text.Color, nil)
		p.printf(` d="`)
		for _, g := range run.Glyphs {
			outline, known := p.outlines[glyph{run.Face, g.Rune}]
			if !known {
				outline = relativePath(run.Face.Outline(g.Rune))
				p.outlines[glyph{run.Face, g.Rune}] = outline
			}
			if len(outline) > 0 {
				p.body = append(append(strconv.AppendInt(append(p.body, 'M'), x, 10), " 0"...), outline...)
			}
			x += (int64(g.Advance) + int64(g.Kern)) * unitsPerEm / font.UnitsPerEm
		}
		p.printf("\"/>\n")
	}
}

// relativePath returns commands that draw a glyph from wherever the pen is.
func relativePath(outline []font.Contour) []byte {
	var path []byte
	var at font.Point
	// add rounds the points and not the steps, so that errors do not add up.
	add := func(command byte, points ...font.Point) {
		from := at
		for _, point := range points {
			at = font.Point{X: math.Round(point.X * unitsPerEm), Y: math.Round(point.Y * unitsPerEm)}
			path, command = appendNumbers(append(path, command), 0, at.X-from.X, at.Y-from.Y), ' '
		}
	}
	for _, contour := range outline {
		add('m', contour[0].From)
		first := at
		for _, arc := range contour {
			if arc.Straight() {
				add('l', arc.To)
			} else {
				add('q', arc.Via, arc.To)
			}
		}
		path, at = append(path, 'z'), first
	}
	return path
}
