// Package pdf turns pages into a PDF file. It is the only importer of gofpdf,
// which it uses as a low-level writer: for the file's structure, fonts, links
// and bookmarks. What stands on a page is encoded here.
package pdf

import (
	"bytes"
	"fmt"
	"time"
	"unicode/utf16"

	"github.com/jung-kurt/gofpdf"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
)

// Document is everything that goes into one file.
type Document struct {
	Title string
	// Language is a BCP 47 tag.
	Language  string
	Fonts     font.Set
	Pages     []draw.Drawing
	Bookmarks []Bookmark
}

// Bookmark is an entry of the viewer's outline. Page and Level count from 0,
// and a level is at most one deeper than the one before.
type Bookmark struct {
	Title       string
	Level, Page int
	Y           float64
}

func init() {
	// Without the global switch gofpdf writes some dictionaries in map order.
	gofpdf.SetDefaultCatalogSort(true)
}

// fixedDate stands in for the clock, so that the same input gives the same bytes.
var fixedDate = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// Write returns the file. The same document always gives the same bytes.
func Write(doc Document) ([]byte, error) {
	if len(doc.Pages) == 0 {
		return nil, fmt.Errorf("the PDF %q would have no pages", doc.Title)
	}
	// Orientation "L" breaks forms; a wide page is "P" with a wide size.
	out := gofpdf.NewCustom(&gofpdf.InitType{OrientationStr: "P", UnitStr: "mm", Size: sizeOf(&doc.Pages[0])})
	out.SetCompression(false) // amend compresses, smaller and faster
	out.SetCreationDate(fixedDate)
	out.SetModificationDate(fixedDate)
	out.SetTitle(textString(doc.Title), false)
	out.SetProducer("Puzzlepress", false)

	used := newResources(doc.Fonts)
	bookmarks := doc.Bookmarks
	for i := range doc.Pages {
		page := &doc.Pages[i]
		out.AddPageFormat("P", sizeOf(page))
		content, err := encodePage(page, used)
		if err != nil {
			return nil, err
		}
		out.RawWriteBuf(bytes.NewReader(content.data))
		for _, link := range content.links {
			out.LinkString(link.Box.X, link.Box.Y, link.Box.W, link.Box.H, link.URL)
		}
		for ; len(bookmarks) > 0 && bookmarks[0].Page == i; bookmarks = bookmarks[1:] {
			// gofpdf measures every bookmark against the last page's height.
			y := bookmarks[0].Y + doc.Pages[len(doc.Pages)-1].Height - page.Height
			out.Bookmark(textString(bookmarks[0].Title), bookmarks[0].Level, max(0, y))
		}
	}
	used.register(out)

	var raw bytes.Buffer
	if err := out.Output(&raw); err != nil {
		return nil, fmt.Errorf("writing the PDF: %w", err)
	}
	return amend(raw.Bytes(), used, doc.Language)
}

func sizeOf(page *draw.Drawing) gofpdf.SizeType {
	return gofpdf.SizeType{Wd: page.Width, Ht: page.Height}
}

// textString encodes text as UTF-16 with a byte order mark. gofpdf's own
// conversion fails above U+FFFF.
func textString(text string) string {
	encoded := []byte{0xfe, 0xff}
	for _, unit := range utf16.Encode([]rune(text)) {
		encoded = append(encoded, byte(unit>>8), byte(unit))
	}
	return string(encoded)
}
