// Package layouttest looks at finished pages as a proofreader would.
package layouttest

import (
	"fmt"
	"math"
	"strings"
	"unicode"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
)

// Word is a piece of text and where on the page it stands.
type Word struct {
	draw.Text
	// Box reaches from the baseline to the top of a small letter.
	Box     draw.Rect
	upright bool
}

// Words returns a page's texts in the order of painting.
func Words(page *draw.Drawing) []Word {
	var words []Word
	draw.Walk(page.Items, draw.Identity, func(item draw.Item, m draw.Matrix) {
		text, isText := item.(draw.Text)
		if !isText || strings.TrimSpace(text.Text) == "" {
			return
		}
		const smallLetter = 0.5
		width := font.Set{}.Measure(text.Text, text.Style, text.Size)
		box := draw.Rect{X: text.At.X - width*float64(text.Anchor)/2, Y: text.At.Y - smallLetter*text.Size, W: width, H: smallLetter * text.Size}
		text.Size *= m.Zoom()
		words = append(words, Word{text, box.Path().Transformed(m).Bounds(), math.Abs(m[1]) < 1e-9})
	})
	return words
}

// Text returns a page's texts, one to a line.
func Text(page *draw.Drawing) string {
	var b strings.Builder
	for _, word := range Words(page) {
		b.WriteString(word.Text.Text + "\n")
	}
	return b.String()
}

// Faults lists what is outside an area, texts that overlap, and a heading with nothing below it but the footer.
func Faults(page *draw.Drawing, area draw.Rect, fontSize float64) []string {
	const tolerance = 0.3
	var faults []string
	outer := area.Inset(-tolerance)
	check := func(what string, box draw.Rect) {
		if box.X < outer.X || box.Y < outer.Y || box.Right() > outer.Right() || box.Bottom() > outer.Bottom() {
			faults = append(faults, fmt.Sprintf("%s at %.1f is outside %.1f", what, box, area))
		}
	}
	var tops []float64
	eachShape(page.Items, draw.Identity, func(box draw.Rect) {
		check("a shape", box)
		tops = append(tops, box.Y)
	})
	words := Words(page)
	for i, word := range words {
		check(fmt.Sprintf("%q", word.Text.Text), word.Box)
		tops = append(tops, word.Box.Y)
		for _, other := range words[:i] {
			if overlap(word, other) {
				faults = append(faults, fmt.Sprintf("%q overlaps %q at %.1f", word.Text.Text, other.Text.Text, word.Box))
			}
		}
	}
	const footerHeight = 6
	for _, word := range words {
		isHeading := word.Style == font.Style{Family: font.Sans, Bold: true} && word.Size >= fontSize && word.Box.X < area.X+3*fontSize
		followed := false
		for _, top := range tops {
			followed = followed || top > word.Box.Bottom() && top < area.Bottom()-footerHeight
		}
		if isHeading && !followed {
			faults = append(faults, fmt.Sprintf("the heading %q is stranded", word.Text.Text))
		}
	}
	return faults
}

// eachShape takes what is clipped, or used from another drawing, by its frame.
func eachShape(items []draw.Item, m draw.Matrix, visit func(draw.Rect)) {
	for _, item := range items {
		switch item := item.(type) {
		case draw.Shape:
			if len(item.Path) > 0 {
				visit(item.Path.Transformed(m).Bounds())
			}
		case draw.Group:
			if len(item.Clip) > 0 {
				visit(item.Clip.Transformed(item.Transform.Then(m)).Bounds())
			} else {
				eachShape(item.Items, item.Transform.Then(m), visit)
			}
		case draw.Use:
			if place := item.Transform.Then(m); math.Abs(place[1]) < 1e-9 {
				visit(draw.Rect{W: item.Drawing.Width, H: item.Drawing.Height}.Path().Transformed(place).Bounds())
			}
		}
	}
}

// overlap leaves signs aside, since formulas stack them on purpose.
func overlap(a, b Word) bool {
	hasLetters := func(w Word) bool {
		return strings.ContainsFunc(w.Text.Text, func(r rune) bool { return unicode.IsDigit(r) || unicode.IsLetter(r) && r < 0x2b0 })
	}
	shared := a.Box.Intersect(b.Box)
	least := min(a.Size, b.Size)
	return shared.W > 0.25*least && shared.H > 0.15*least && a.upright && b.upright && hasLetters(a) && hasLetters(b)
}
