// Package svgpage writes a page as SVG, so that a browser shows what the PDF
// has. Text becomes the outlines of the same glyphs at the same places, and a
// file refers to nothing outside itself.
package svgpage

import (
	"fmt"
	"math"
	"strconv"
	"sync"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
)

// Writer writes the pages of one document. It is safe for concurrent use.
type Writer struct {
	Fonts font.Set
	// bitmaps are encoded once, since most recur on many pages.
	bitmaps sync.Map
}

// Write returns a page as a file, on white. Links are left out.
func (w *Writer) Write(drawing *draw.Drawing) ([]byte, error) {
	p := &page{Writer: w, ids: map[any]int{}, outlines: map[glyph][]byte{}}
	p.items(drawing.Items)
	width, height := number(drawing.Width), number(drawing.Height)
	file := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%smm" height="%smm" viewBox="0 0 %[1]s %[2]s" stroke-miterlimit="10">`+
		"\n<defs>%s</defs>\n"+`<rect width="%[1]s" height="%[2]s" fill="#fff"/>%[4]s</svg>`+"\n", width, height, p.defs, p.body)
	return file, p.err
}

// page is a file in the making.
type page struct {
	*Writer
	defs, body []byte
	// ids numbers what is defined, by its identity.
	ids      map[any]int
	outlines map[glyph][]byte
	shaped   font.Buffer
	err      error
}

func (p *page) printf(format string, args ...any) { p.body = fmt.Appendf(p.body, format, args...) }

// define returns the number of a definition. The first time, it has write
// print it, which may define other things in turn.
func (p *page) define(identity any, write func(id int)) int {
	if id, known := p.ids[identity]; known {
		return id
	}
	id, outer := len(p.ids), p.body
	p.ids[identity], p.body = id, nil
	write(id)
	p.defs, p.body = append(p.defs, p.body...), outer
	return id
}

func (p *page) items(items []draw.Item) {
	for _, item := range items {
		switch item := item.(type) {
		case draw.Shape:
			p.shape(item)
		case draw.Text:
			p.text(item)
		case draw.Image:
			p.image(item)
		case draw.Group:
			p.group(item)
		case draw.Use:
			p.use(item)
		}
	}
}

func (p *page) group(group draw.Group) {
	if group.Transform.Flattens() {
		return
	}
	p.printf("<g")
	p.transform("transform", group.Transform)
	if len(group.Clip) > 0 {
		p.clip(group.Clip, group.ClipEvenOdd)
	}
	if group.Mask != nil {
		p.mask(group.Mask, draw.Extent(group.Items))
	}
	if group.Transparency > 0 {
		p.printf(` opacity="%s"`, number(max(0, 1-group.Transparency)))
	}
	p.printf(">")
	p.items(group.Items)
	p.printf("</g>\n")
}

// clip defines each outline once, as cards of one shape share theirs.
func (p *page) clip(path draw.Path, evenOdd bool) {
	outline := fmt.Sprintf(`d="%s"`, appendPath(nil, path))
	if evenOdd {
		outline += ` clip-rule="evenodd"`
	}
	id := p.define(outline, func(id int) { p.printf(`<clipPath id="d%d"><path %s/></clipPath>`, id, outline) })
	p.printf(` clip-path="url(#d%d)"`, id)
}

func (p *page) mask(mask *draw.Mask, box draw.Rect) {
	type identity struct {
		mask *draw.Mask
		box  draw.Rect
	}
	// The margin keeps the edge of the mask from cutting into smoothed edges.
	box = box.Inset(-max(box.W, box.H) / 20)
	id := p.define(identity{mask, box}, func(id int) {
		p.printf(`<mask id="d%d" maskUnits="userSpaceOnUse" x="%s" y="%s" width="%s" height="%s"`, id, number(box.X), number(box.Y), number(box.W), number(box.H))
		if mask.ByOpacity {
			p.printf(` mask-type="alpha"`)
		}
		p.printf(">")
		p.items(mask.Items)
		p.printf("</mask>")
	})
	p.printf(` mask="url(#d%d)"`, id)
}

func (p *page) use(use draw.Use) {
	d := use.Drawing
	if d.Width <= 0 || d.Height <= 0 || use.Transform.Flattens() {
		return
	}
	p.place(use.Transform, p.define(d, func(id int) {
		p.printf(`<g id="d%d"`, id)
		p.clip(draw.Rect{W: d.Width, H: d.Height}.Path(), false)
		p.printf(">")
		p.items(d.Items)
		p.printf("</g>\n")
	}))
}

func (p *page) place(m draw.Matrix, id int) {
	p.printf(`<use href="#d%d"`, id)
	p.transform("transform", m)
	p.printf("/>")
}

func (p *page) transform(attribute string, m draw.Matrix) {
	const factorPlaces, offsetPlaces = 9, 5
	if m != draw.Identity {
		p.printf(` %s="matrix(%s %s)"`, attribute, appendNumbers(nil, factorPlaces, m[:4]...), appendNumbers(nil, offsetPlaces, m[4:]...))
	}
}

// positionPlaces makes positions exact to a micrometre, as in the PDF.
const positionPlaces = 3

func number(n float64) []byte { return appendNumbers(nil, positionPlaces, n) }

// appendNumbers writes the numbers rounded, with spaces between them.
func appendNumbers(b []byte, places int, numbers ...float64) []byte {
	const largest = 1e9
	unit := math.Pow10(places)
	for i, n := range numbers {
		if i > 0 {
			b = append(b, ' ')
		}
		if n = math.Round(max(-largest, min(n, largest))*unit) / unit; n == 0 || math.IsNaN(n) {
			n = 0 // also for -0
		}
		b = strconv.AppendFloat(b, n, 'f', -1, 64)
	}
	return b
}
