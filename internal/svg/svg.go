// Package svg reads an SVG file as a drawing. It never opens another file or a
// URL, and what it cannot draw it reports rather than leaves out.
package svg

import (
	"cmp"
	"errors"
	"strings"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
)

const (
	pixelMM = 25.4 / 96
	// canvasSide is the longer side of the canvas. All transforms are applied to
	// the points, so that these round equally well whatever units the file uses.
	canvasSide = 100

	maxDepth  = 200
	maxErrors = 10
	// maxWork bounds what references can multiply a small file to. Its unit is a path segment.
	maxWork     = 1_000_000
	elementWork = 5
	// Reading so many bytes, or looking into so many scopes, counts as a segment.
	bytesPerWork = 64
	// parsedPerWork is the same for path data and styles, which are slower to read.
	parsedPerWork = 16
	// maxLayers bounds the nesting of masks and faded groups, which viewers limit too.
	maxLayers = 24
)

// reader turns a parsed file into items on the canvas.
type reader struct {
	*document
	problems []*diag.Error
	work     int
	// effort counts small steps, of which bytesPerWork make a unit of work.
	effort    int
	exhausted bool
	// open holds the elements being drawn, to find references that lead in a circle.
	open    map[*element]bool
	bitmaps map[*element]*embedded
}

// Read returns the picture in millimetres at its natural size. Errors are
// *diag.Error, joined.
func Read(name string, data []byte) (*draw.Drawing, error) {
	doc, err := parseDocument(name, data)
	if err != nil {
		return nil, err
	}
	r := &reader{document: doc, open: map[*element]bool{}, bitmaps: map[*element]*embedded{}}
	var drawing *draw.Drawing
	if r.applyStyles(); !r.exhausted {
		drawing = r.drawing()
	}
	var problems []error
	for _, problem := range r.problems {
		problems = append(problems, problem)
	}
	if len(problems) > 0 {
		return nil, errors.Join(problems...)
	}
	return drawing, nil
}

func (r *reader) drawing() *draw.Drawing {
	s := &scope{reader: r, element: r.root}
	width, height := s.naturalSize()
	if min(width, height) < 1e-6 || max(width, height) > largestNumber {
		s.fail("add a viewBox, or a width and a height, to the <svg> element", "the picture has no size")
		return nil
	}
	zoom := canvasSide / max(width, height)
	s.toCanvas = draw.Scale(zoom, zoom)
	s.enterViewport(draw.Rect{W: width, H: height})
	var items []draw.Item
	if s.own("display") != "none" && usable(s.toCanvas) {
		items = s.withEffects(s.drawChildren())
	}
	if len(items) == 0 && len(r.problems) == 0 {
		s.fail("check that its layers are not hidden", "the picture is empty")
	}
	return &draw.Drawing{
		Width: width * pixelMM, Height: height * pixelMM,
		Items: []draw.Item{draw.Group{Transform: draw.Scale(pixelMM/zoom, pixelMM/zoom), Items: items}},
	}
}

// naturalSize returns the outermost element's size in pixels. A percentage
// counts as no size, since there is nothing around the picture.
func (s *scope) naturalSize() (width, height float64) {
	given := func(name string) float64 {
		if text := s.attributes[name]; text != "auto" && !strings.HasSuffix(text, "%") {
			return s.length(name, text, 0)
		}
		return 0
	}
	width, height = given("width"), given("height")
	box, ok := s.viewBox()
	switch {
	case !ok:
		return width, height
	case width == 0 && height == 0:
		return box.W, box.H
	default:
		return cmp.Or(width, height*box.W/box.H), cmp.Or(height, width*box.H/box.W)
	}
}

// report notes a problem, unless one with the same cause is known.
func (r *reader) report(e *element, hint, format string, args ...any) {
	r.work += elementWork
	problem := diag.Errorf(format, args...).Hintf("%s", hint)
	for _, known := range r.problems {
		if known.Cause == problem.Cause {
			return
		}
	}
	if len(r.problems) < maxErrors {
		problem.Pos = r.source.At(e.offset)
		r.problems = append(r.problems, problem)
	}
}

// spend reports whether the picture may grow by so much.
func (r *reader) spend(work int) bool {
	if r.work += work; r.work+r.effort/bytesPerWork > maxWork && !r.exhausted {
		r.exhausted = true
		r.report(r.root, "simplify it, or "+exportHint, "the picture has too many parts")
	}
	return !r.exhausted
}

// spendOn pays for going through items once more, as measuring them does.
func (r *reader) spendOn(items []draw.Item) bool { return r.spendWithin(items, 1) }

func (r *reader) spendWithin(items []draw.Item, layers int) bool {
	if layers > maxLayers {
		r.report(r.root, exportHint, "the picture's masks and translucent groups are nested too deeply")
		return false
	}
	// Measuring a segment takes a fraction of the time that reading it does.
	const segmentEffort = bytesPerWork / 4
	for _, item := range items {
		switch item := item.(type) {
		case draw.Shape:
			r.effort += segmentEffort * len(item.Path)
		case draw.Group:
			r.effort += segmentEffort * (1 + len(item.Clip))
			inner := layers
			if item.Mask != nil || item.Transparency > 0 {
				inner++
			}
			if !r.spendWithin(item.Items, inner) || item.Mask != nil && !r.spendWithin(item.Mask.Items, inner) {
				return false
			}
		}
	}
	return r.spend(0)
}

const exportHint = "export the picture as PNG"
