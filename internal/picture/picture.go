// Package picture turns a picture file into a drawing: as it is, or made ready
// to be a symbol on a card.
package picture

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/maphash"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/puzzlepress/internal/bitmap"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/svg"
)

const (
	naturalPixel = 25.4 / 96
	printedPixel = 25.4 / 300
)

// Some of these cannot be read, but deserve a message rather than silence.
var extensions = []string{
	".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".svg", ".heic", ".heif", ".avif",
}

// IsPicture reports whether a file's name is that of a picture.
func IsPicture(fileName string) bool {
	name := strings.ToLower(filepath.Base(fileName))
	return !strings.HasPrefix(name, "._") && slices.Contains(extensions, filepath.Ext(name))
}

// Picture is a decoded file. It never changes and is safe for concurrent use.
type Picture struct {
	// full has all the detail that is kept.
	full *draw.Drawing
	// bitmap is the one image in full, or nil for a vector picture.
	bitmap *draw.Bitmap
	photo  bool

	mu sync.Mutex
	// reduced holds drawings by their pixels on the longer side, so that a file stores each once.
	reduced map[int]*draw.Drawing
}

// Decode reads a picture, going by its content. Errors are *diag.Error, joined
// if there are several, and point at the file.
func Decode(name string, data []byte) (*Picture, error) {
	if isMarkup(data) {
		drawing, err := svg.Read(name, data)
		if err != nil {
			return nil, err
		}
		return &Picture{full: drawing}, nil
	}
	file := diag.Pos{Source: &diag.Source{Name: name}}
	decoded, size, err := bitmap.Decode(data)
	if err != nil {
		problem := diag.Split(err)[0]
		problem.Pos = file
		return nil, problem
	}
	if isBlank(decoded) {
		return nil, file.Errorf("the picture is empty").Hintf("check that the right layer was exported")
	}
	p := fromBitmap(decoded, float64(size.X)*naturalPixel, float64(size.Y)*naturalPixel)
	p.photo = decoded.Pixels.Opaque() && !hasWhiteBackground(decoded)
	return p, nil
}

// isMarkup looks for a "<" after any byte order mark and space, in UTF-8 or UTF-16.
func isMarkup(data []byte) bool {
	start := slices.IndexFunc(data, func(b byte) bool { return bytes.IndexByte([]byte("\xef\xbb\xbf\xfe\xff\x00 \t\r\n"), b) < 0 })
	return start >= 0 && data[start] == '<'
}

func fromBitmap(b *draw.Bitmap, width, height float64) *Picture {
	image := draw.Image{Box: draw.Rect{W: width, H: height}, Bitmap: b}
	return &Picture{full: &draw.Drawing{Width: width, Height: height, Items: []draw.Item{image}}, bitmap: b}
}

// Size returns the natural size in millimetres, at 96 pixels to the inch.
func (p *Picture) Size() (width, height float64) { return p.full.Width, p.full.Height }

// Pixels returns how many of the file's pixels lie along the longer side, or 0
// for a vector picture. Reducing a picture does not change it.
func (p *Picture) Pixels() int {
	if p.bitmap == nil {
		return 0
	}
	return int(math.Round(max(p.Size()) / naturalPixel))
}

// IsPhoto reports whether p is an opaque bitmap with no plain white background.
func (p *Picture) IsPhoto() bool { return p.photo }

// fingerprintSeed differs from run to run, so fingerprints must not be stored or sorted.
var fingerprintSeed = maphash.MakeSeed()

// Fingerprint is equal for pictures with the same pixels or the same drawing.
// Compare pictures that have been through the same steps.
func (p *Picture) Fingerprint() uint64 {
	hash := new(maphash.Hash)
	hash.SetSeed(fingerprintSeed)
	if p.bitmap == nil {
		// Unlike fmt, JSON follows pointers. A drawing's numbers are finite, so it cannot fail.
		_ = json.NewEncoder(hash).Encode(p.full)
		return hash.Sum64()
	}
	pixels := p.bitmap.Pixels
	fmt.Fprint(hash, pixels.Rect.Size())
	var row []byte
	for y := range pixels.Rect.Dy() {
		row = append(row[:0], bitmap.Row(pixels, y)...)
		for i := 0; i < len(row); i += 4 {
			if row[i+3] == 0 {
				*(*[4]byte)(row[i:]) = [4]byte{}
			}
		}
		_, _ = hash.Write(row) // it never fails
	}
	return hash.Sum64()
}

// Drawing returns the picture at its natural size, with bitmaps reduced to what
// 300 dpi needs if the longer side is printed longest millimetres long.
// The caller must not change it.
func (p *Picture) Drawing(longest float64) *draw.Drawing {
	pixels := int(max(1, min(math.Ceil(longest/printedPixel), math.MaxInt32)))
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.reduced == nil {
		p.reduced = map[int]*draw.Drawing{}
	}
	if p.reduced[pixels] == nil {
		p.reduced[pixels] = reduce(p.full, pixels)
	}
	return p.reduced[pixels]
}

// Reduced returns a picture that keeps no more than Drawing(longest) does, so
// that the memory of the rest can be freed. Call AsSymbol first: it may cut
// parts away, and what is left is then printed larger.
func (p *Picture) Reduced(longest float64) *Picture {
	small := &Picture{full: p.Drawing(longest), photo: p.photo}
	if p.bitmap != nil {
		draw.Walk(small.full.Items, draw.Identity, func(item draw.Item, _ draw.Matrix) {
			if image, ok := item.(draw.Image); ok {
				small.bitmap = image.Bitmap
			}
		})
	}
	return small
}
