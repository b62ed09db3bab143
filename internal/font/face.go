package font

import (
	"errors"
	"fmt"
	"math"
	"sync"
	"unicode"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// UnitsPerEm is the unit of advances and kerning. It is PDF's, so that what is
// measured is exactly what a viewer lays out.
const UnitsPerEm = 1000

// Face is one font file. It is safe for concurrent use.
type Face struct {
	name string
	sfnt *sfnt.Font
	// ppem makes sfnt return font units unrounded.
	ppem fixed.Int26_6

	mu       sync.Mutex
	buffer   sfnt.Buffer
	glyphs   map[rune]glyphInfo
	kerning  map[[2]sfnt.GlyphIndex]int16
	outlines map[rune][]Contour
}

type glyphInfo struct {
	index   sfnt.GlyphIndex // 0 if the face lacks the character
	advance int16
}

// Parse reads a TrueType or OpenType font.
func Parse(data []byte) (*Face, error) {
	parsed, err := sfnt.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("not a TrueType or OpenType font, or a damaged one (%w)", err)
	}
	face := &Face{
		sfnt:     parsed,
		ppem:     fixed.Int26_6(parsed.UnitsPerEm()),
		glyphs:   map[rune]glyphInfo{},
		kerning:  map[[2]sfnt.GlyphIndex]int16{},
		outlines: map[rune][]Contour{},
	}
	face.name, err = parsed.Name(&face.buffer, sfnt.NameIDPostScript)
	if err != nil && !errors.Is(err, sfnt.ErrNotFound) {
		return nil, fmt.Errorf("the font's name table is damaged (%w)", err)
	}
	return face, nil
}

// Name returns the face's PostScript name, which may be empty.
func (f *Face) Name() string { return f.name }

// Advance returns the width of a character, or 0 if the face lacks it.
func (f *Face) Advance(r rune) int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return int(f.glyph(r).advance)
}

// glyph needs f.mu held.
func (f *Face) glyph(r rune) glyphInfo {
	info, known := f.glyphs[r]
	if !known {
		info = f.loadGlyph(r)
		f.glyphs[r] = info
	}
	return info
}

// loadGlyph treats a glyph that cannot be read or embedded as missing, so that
// another face is tried and nothing fails later.
func (f *Face) loadGlyph(r rune) glyphInfo {
	if r > 0xFFFD || unicode.IsControl(r) { // the PDF writer's codes have 16 bits
		return glyphInfo{}
	}
	index, err := f.sfnt.GlyphIndex(&f.buffer, r)
	if err != nil || index == 0 {
		return glyphInfo{}
	}
	advance, err := f.sfnt.GlyphAdvance(&f.buffer, index, f.ppem, xfont.HintingNone)
	if err != nil {
		return glyphInfo{}
	}
	segments, err := f.sfnt.LoadGlyph(&f.buffer, index, f.ppem, nil)
	if err != nil {
		return glyphInfo{}
	}
	f.outlines[r] = contours(segments, float64(f.ppem))
	return glyphInfo{index, f.units(advance)}
}

// kern needs f.mu held.
func (f *Face) kern(left, right sfnt.GlyphIndex) int16 {
	pair := [2]sfnt.GlyphIndex{left, right}
	kern, known := f.kerning[pair]
	if !known {
		if amount, err := f.sfnt.Kern(&f.buffer, left, right, f.ppem, xfont.HintingNone); err == nil {
			kern = f.units(amount)
		}
		f.kerning[pair] = kern
	}
	return kern
}

func (f *Face) units(v fixed.Int26_6) int16 {
	return int16(math.Round(float64(v) * UnitsPerEm / float64(f.ppem)))
}
