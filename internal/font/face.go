package font

import (
	"errors"
	"fmt"
	"math"
	"sync"
	"sync/atomic"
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

	// Measuring is the inner loop of layout, so what is known is read without a lock.
	latin  [latinCount]atomic.Pointer[glyphInfo]
	others sync.Map // rune to *glyphInfo

	mu      sync.Mutex
	buffer  sfnt.Buffer
	kerning map[[2]sfnt.GlyphIndex]int16
}

const latinCount = 256

type glyphInfo struct {
	index   sfnt.GlyphIndex // 0 if the face lacks the character
	advance int16
	outline []Contour
	encoded func() encodedGlyph
	// kerning holds the adjustments before Latin-1 characters, each doubled and plus 1 once it is known.
	kerning [latinCount]atomic.Int32
}

// missing stands for every character that a face lacks.
var missing = &glyphInfo{encoded: func() encodedGlyph { return encodedGlyph{} }}

// Parse reads a TrueType or OpenType font, or the first of a collection.
func Parse(data []byte) (*Face, error) {
	if len(data) == 0 { // sfnt panics on this
		return nil, errors.New("the file is empty")
	}
	var parsed *sfnt.Font
	collection, err := sfnt.ParseCollection(data)
	if err == nil {
		parsed, err = collection.Font(0)
	}
	if err != nil {
		return nil, fmt.Errorf("not a TrueType or OpenType font, or a damaged one (%w)", err)
	}
	face := &Face{
		sfnt:    parsed,
		ppem:    fixed.Int26_6(parsed.UnitsPerEm()),
		kerning: map[[2]sfnt.GlyphIndex]int16{},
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
func (f *Face) Advance(r rune) int { return int(f.glyph(r).advance) }

func (f *Face) glyph(r rune) *glyphInfo {
	if 0 <= r && r < latinCount {
		if f.latin[r].Load() == nil {
			f.latin[r].CompareAndSwap(nil, f.loadGlyph(r))
		}
		return f.latin[r].Load()
	}
	entry, known := f.others.Load(r)
	if !known {
		entry, _ = f.others.LoadOrStore(r, f.loadGlyph(r))
	}
	info, _ := entry.(*glyphInfo)
	return info
}

// loadGlyph treats a glyph that cannot be read or embedded as missing, so that
// another face is tried and nothing fails later.
func (f *Face) loadGlyph(r rune) *glyphInfo {
	f.mu.Lock()
	defer f.mu.Unlock()
	if r == 0xFFFE || r == 0xFFFF || unicode.IsControl(r) {
		return missing
	}
	index, err := f.sfnt.GlyphIndex(&f.buffer, r)
	if err != nil || index == 0 {
		return missing
	}
	advance, err := f.sfnt.GlyphAdvance(&f.buffer, index, f.ppem, xfont.HintingNone)
	if err != nil {
		return missing
	}
	segments, err := f.sfnt.LoadGlyph(&f.buffer, index, f.ppem, nil)
	if err != nil {
		return missing
	}
	outline := contours(segments, float64(f.ppem))
	return &glyphInfo{
		index: index, advance: f.units(advance), outline: outline,
		encoded: sync.OnceValue(func() encodedGlyph { return encodeGlyph(outline) }),
	}
}

// kern returns the adjustment between left and right, which is the glyph of r.
func (f *Face) kern(left, right *glyphInfo, r rune) int16 {
	if r >= latinCount {
		return f.loadKern(left.index, right.index)
	}
	entry := left.kerning[r].Load()
	if entry == 0 {
		entry = 2*int32(f.loadKern(left.index, right.index)) + 1
		left.kerning[r].Store(entry)
	}
	return int16(entry >> 1)
}

func (f *Face) loadKern(left, right sfnt.GlyphIndex) int16 {
	f.mu.Lock()
	defer f.mu.Unlock()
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
