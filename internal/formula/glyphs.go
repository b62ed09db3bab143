package formula

import (
	"errors"
	"strings"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
)

// typesetter lays out one formula, and keeps the first error.
type typesetter struct {
	Options
	source string
	err    *Error
}

var (
	upright  = font.Style{}
	slanted  = font.Style{Italic: true}
	signFont = font.Style{Family: font.Math}
)

// glyphs is a sign, a variable, a number or some words, in one font.
type glyphs struct {
	text   string
	font   font.Style
	offset int
	// variable gives a slanted letter room for all its ink.
	variable bool
}

func (g glyphs) layout(t *typesetter, s style) box {
	if g.font.Bold = g.font.Bold || s.bold; g.font.Bold && g.font.Family == font.Math {
		// The text face has the common signs in bold, and falls back for the rest.
		g.font.Family = font.Serif
	}
	runs := t.shape(g)
	if len(runs) == 0 {
		return box{}
	}
	var advance, left, right, top, bottom float64
	for _, run := range runs {
		for _, glyph := range run.Glyphs {
			low, high := run.Face.Ink(glyph.Rune)
			left, right = min(left, advance+low.X), max(right, advance+high.X)
			top, bottom = min(top, low.Y), max(bottom, high.Y)
			advance += float64(glyph.Advance+glyph.Kern) / font.UnitsPerEm
		}
	}
	em := s.em()
	b := box{width: advance * em, ascent: -top * em, descent: bottom * em}
	text := draw.Text{Text: g.text, Style: g.font, Size: em, Color: s.color}
	if g.variable {
		const slant = 0.13 // half the letters' slope, as they lean about their middle
		text.At.X = -left * em
		b.italic = max(0, right-advance) * em
		b.width += text.At.X + b.italic
		b.skew = slant * (b.ascent + b.descent) * 0.8
	}
	b.items = []draw.Item{text}
	return b
}

func (t *typesetter) shape(g glyphs) []font.Run {
	runs, err := t.Fonts.Shape(g.text, g.font)
	if err != nil && t.err == nil {
		t.err = &Error{Offset: g.offset, Cause: err.Error()}
		if unprintable, ok := errors.AsType[*font.UnprintableError](err); ok {
			t.err.Advice = unprintable.Hint()
			if rest := t.source[g.offset:]; !strings.HasPrefix(rest, string(Slot)) {
				t.err.Offset += max(0, strings.IndexRune(rest, unprintable.Rune))
			}
		}
	}
	return runs
}

// sign lays out characters that the built-in fonts are known to have.
func (t *typesetter) sign(text string, s style) box {
	return glyphs{text: text, font: signFont}.layout(t, s)
}

// words is the content of \text: glyphs, spaces and inserted values.
type words []node

func (w words) layout(t *typesetter, s style) box {
	var row box
	for _, part := range w {
		row.add(0, part.layout(t, s))
	}
	row.width = max(0, row.width)
	return row
}

// largeOperator is a sum, a product or the like, which grows in a display.
type largeOperator string

func (op largeOperator) isIntegral() bool { return strings.ContainsAny(string(op), "∫∬∭∮") }

func (op largeOperator) layout(t *typesetter, s style) box {
	large := s
	large.bold = false
	if !op.isIntegral() {
		large.base = s.pick(1.36, 0.96) / s.scale
		return t.sign(string(op), large).onAxis(s)
	}
	var b box
	if s.level == displayLevel {
		// Enlarged evenly, the stroke would be far too heavy.
		const wider, taller = 1.4, 2.3
		runs := t.shape(glyphs{text: string(op), font: signFont})
		b.fill(draw.Lettering(runs, s.em()).Transformed(draw.Scale(wider, taller)), s.color)
		b.width += 0.06 * s.em()
	} else {
		large.base *= 1.15
		b = t.sign(string(op), large)
	}
	b.italic = s.pick(0.44, 0.24)
	return b.onAxis(s)
}
