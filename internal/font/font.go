// Package font measures and shapes text: it picks a face for each character,
// kerns, and refuses what could not be printed correctly.
package font

import (
	"fmt"
	"slices"
	"sync"
	"unicode"
)

// Set is the built-in faces and the user's, which are tried for characters
// that the built-in ones lack. The zero Set has the built-in faces alone.
type Set struct{ Extra []*Face }

// Glyph is a character with its width, and the adjustment to make after it,
// both in 1/UnitsPerEm em.
type Glyph struct {
	Rune          rune
	Advance, Kern int16
}

// Run is a stretch of text in one face.
type Run struct {
	Face   *Face
	Glyphs []Glyph
}

// Width returns the width of shaped text in ems.
func Width(runs []Run) float64 {
	units := 0
	for _, run := range runs {
		for _, glyph := range run.Glyphs {
			units += int(glyph.Advance) + int(glyph.Kern)
		}
	}
	return float64(units) / UnitsPerEm
}

// UnprintableError names a character that would come out as a box, or wrongly.
type UnprintableError struct {
	Rune rune
	// NeedsShaping is set for scripts whose letters join, reorder or run from right to left.
	NeedsShaping bool
}

func (e *UnprintableError) Error() string {
	name := fmt.Sprintf("%U", e.Rune)
	if unicode.IsGraphic(e.Rune) {
		name = fmt.Sprintf("%q (%s)", string(e.Rune), name)
	}
	if e.NeedsShaping {
		return "the script of the character " + name + " cannot be typeset correctly"
	}
	return "no font has the character " + name
}

// Hint says what the user can do about it.
func (e *UnprintableError) Hint() string {
	switch {
	case e.NeedsShaping:
		return "write it in Latin letters, or insert it as a picture"
	case !unicode.IsGraphic(e.Rune):
		return "it is invisible; delete it, or type the line again"
	case e.Rune > 0xFFFF && !unicode.IsLetter(e.Rune):
		return "remove it, or insert it as a picture"
	default:
		return "remove it, or name a font file that has it under fonts: in the config"
	}
}

// Shape turns one line of NFC text into runs. An error is an *UnprintableError.
func (s Set) Shape(text string, style Style) ([]Run, error) {
	return s.ShapeInto(new(Buffer), text, style)
}

// Buffer is memory that ShapeInto reuses. The zero Buffer is ready for use.
type Buffer struct {
	runs   []Run
	glyphs []Glyph
}

// ShapeInto is Shape for runs that are needed only until the buffer's next use.
func (s Set) ShapeInto(buffer *Buffer, text string, style Style) ([]Run, error) {
	buffer.glyphs = slices.Grow(buffer.glyphs[:0], len(text))
	runs, glyphs := buffer.runs[:0], buffer.glyphs
	primary := style.face()
	var current *Face
	var previous *glyphInfo // the glyph to kern against, if any
	finishRun := func() {
		if len(glyphs) > 0 {
			runs, glyphs = append(runs, Run{current, slices.Clip(glyphs)}), glyphs[len(glyphs):]
		}
	}
	for _, r := range text {
		face, info, spaceWidth := primary, missing, int16(0)
		if ' ' <= r && r <= '~' { // most text needs none of the checks below
			info = primary.glyph(r)
		}
		if info == missing {
			if invisible(r) {
				continue
			}
			r, spaceWidth = substitute(r)
			var err error
			if face, err = s.faceFor(r, primary, style); err != nil {
				return nil, err
			}
			info = face.glyph(r)
		}
		if face != current {
			finishRun()
			current, previous = face, nil
		}
		// Spaces are not kerned, so that words' widths add up, nor digits, so that columns align.
		if previous != nil && r != ' ' && (!unicode.IsDigit(r) || !unicode.IsDigit(glyphs[len(glyphs)-1].Rune)) {
			glyphs[len(glyphs)-1].Kern = face.kern(previous, info, r)
		}
		glyph := Glyph{Rune: r, Advance: info.advance}
		if spaceWidth > 0 {
			glyph.Kern = spaceWidth - info.advance
		}
		if previous = info; r == ' ' {
			previous = nil
		}
		glyphs = append(glyphs, glyph)
	}
	finishRun()
	buffer.runs = runs
	return runs, nil
}

var buffers = sync.Pool{New: func() any { return new(Buffer) }}

// Measure returns the width of text at the given size. Text that cannot be
// printed has no width; Shape reports why.
func (s Set) Measure(text string, style Style, size float64) float64 {
	ems, _ := s.Ems(text, style)
	return ems * size
}

// Ems returns the width of text in ems, or Shape's error, without allocating.
func (s Set) Ems(text string, style Style) (float64, error) {
	buffer, _ := buffers.Get().(*Buffer)
	defer buffers.Put(buffer)
	runs, err := s.ShapeInto(buffer, text, style)
	return Width(runs), err
}

func (s Set) faceFor(r rune, primary *Face, style Style) (*Face, error) {
	if r >= 0x590 && unicode.In(r, shapedScripts...) {
		return nil, &UnprintableError{Rune: r, NeedsShaping: true}
	}
	// The built-in faces keep odd glyphs in the private use area. Above U+FFFF only
	// their mathematical letters are taken, since a few emoji without colour would look like a fault.
	private := r >= 0xE000 && unicode.Is(unicode.Co, r) || r > 0xFFFF && (r < 0x1D400 || r > 0x1D7FF)
	if !private && primary.has(r) {
		return primary, nil
	}
	for _, face := range s.Extra {
		if face.has(r) {
			return face, nil
		}
	}
	for _, face := range style.fallbacks() {
		if !private && face().has(r) {
			return face(), nil
		}
	}
	return nil, &UnprintableError{Rune: r}
}

func (f *Face) has(r rune) bool { return f.glyph(r) != missing }

var shapedScripts = []*unicode.RangeTable{
	unicode.Hebrew, unicode.Arabic, unicode.Syriac, unicode.Thaana, unicode.Nko, unicode.Devanagari,
	unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati, unicode.Oriya, unicode.Tamil, unicode.Telugu,
	unicode.Kannada, unicode.Malayalam, unicode.Sinhala, unicode.Thai, unicode.Lao, unicode.Tibetan,
	unicode.Myanmar, unicode.Khmer, unicode.Mongolian,
}

// invisible reports the soft hyphen, joiners, direction marks and variation
// selectors, which steer text but have no shape.
func invisible(r rune) bool {
	return r == '\u00ad' || '\u200b' <= r && r <= '\u200f' || r == '\u2060' || '\ufe00' <= r && r <= '\ufe0f' || r == '\ufeff'
}

// substitute prints special spaces and hyphens as the plain ones, which every
// face has and a search finds. A width other than zero replaces the space's own.
func substitute(r rune) (printed rune, width int16) {
	switch r {
	case '\t', '\u00a0':
		return ' ', 0
	case '\u2009', '\u202f':
		return ' ', UnitsPerEm / 6
	case '\u2002', '\u2007':
		return ' ', UnitsPerEm / 2
	case '\u2003':
		return ' ', UnitsPerEm
	case '\u2010', '\u2011':
		return '-', 0
	default:
		return r, 0
	}
}
