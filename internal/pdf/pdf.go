// Package pdf turns pages into a PDF file. It is the only importer of gofpdf,
// which writes the file's structure: the pages, bookmarks, metadata and the
// numbering of objects. What stands on a page is encoded here.
package pdf

import (
	"bytes"
	"fmt"
	"strconv"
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

// fixedDate stands in for the clock, so that the same input gives the same bytes.
var fixedDate = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// Write returns the file. The same document always gives the same bytes.
// It is safe for concurrent use.
func Write(doc Document) ([]byte, error) {
	if len(doc.Pages) == 0 {
		return nil, fmt.Errorf("the PDF %q would have no pages", doc.Title)
	}
	// With orientation "L" gofpdf swaps the sides; a wide page is "P" with a wide size.
	out := gofpdf.NewCustom(&gofpdf.InitType{OrientationStr: "P", UnitStr: "mm", Size: sizeOf(&doc.Pages[0])})
	out.SetCompression(false) // it would set up a compressor for every page
	out.SetCreationDate(fixedDate)
	out.SetModificationDate(fixedDate)
	out.SetTitle(textString(doc.Title), false)
	out.SetProducer("Puzzlepress", false)

	file := newStore(doc.Fonts, len(doc.Pages))
	defer file.jobs.Wait()
	onPages := resources{}
	for i := range doc.Pages {
		page := &doc.Pages[i]
		out.AddPageFormat("P", sizeOf(page))
		c := newContent(file, onPages)
		if err := c.page(page); err != nil {
			return nil, err
		}
		file.setStream(file.pages[i].content, "", c.data)
		for _, link := range c.links {
			file.pages[i].links = append(file.pages[i].links, file.link(link, page.Height))
		}
	}
	addBookmarks(out, doc)
	file.embedFonts()
	reserve(out, len(file.objects))

	var frame bytes.Buffer
	if err := out.Output(&frame); err != nil {
		return nil, fmt.Errorf("writing the PDF: %w", err)
	}
	file.jobs.Wait()
	return amend(frame.Bytes(), file, onPages, doc)
}

func sizeOf(page *draw.Drawing) gofpdf.SizeType {
	return gofpdf.SizeType{Wd: page.Width, Ht: page.Height}
}

func addBookmarks(out *gofpdf.Fpdf, doc Document) {
	last, deepest := len(doc.Pages)-1, 0
	for _, mark := range doc.Bookmarks {
		page := max(0, min(mark.Page, last))
		// gofpdf measures every bookmark against the last page's height, and takes -1 for "here".
		y := mark.Y + doc.Pages[last].Height - doc.Pages[page].Height
		if y == -1 {
			y += 1e-6
		}
		// A skipped level would give an outline whose links lead in a circle.
		level := max(0, min(mark.Level, deepest))
		deepest = level + 1
		out.SetPage(page + 1)
		out.Bookmark(textString(mark.Title), level, y)
	}
	out.SetPage(last + 1)
}

// reserve has gofpdf number objects for amend to fill. It writes imported
// objects in map order, which does no harm while they are all alike.
func reserve(out *gofpdf.Fpdf, count int) {
	blanks := make(map[string][]byte, count)
	for i := range count {
		blanks[strconv.Itoa(i)] = []byte(blank + "\nendobj")
	}
	out.ImportObjects(blanks)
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

// link stores a link. gofpdf would write it inside its page, which the standard forbids.
func (s *store) link(link draw.Link, pageHeight float64) *object {
	var address []byte
	for _, b := range []byte(link.URL) {
		if b <= ' ' || b > '~' { // an address has no encoding but ASCII
			address = fmt.Appendf(address, "%%%02X", b)
		} else {
			address = appendEscaped(address, b)
		}
	}
	box, o := link.Box, s.add()
	corners := appendNumbers(nil, 2, box.X/draw.Pt, (pageHeight-box.Bottom())/draw.Pt, box.Right()/draw.Pt, (pageHeight-box.Y)/draw.Pt)
	o.dictionary = fmt.Appendf(nil, "<</Type/Annot/Subtype/Link/Rect[%s]/Border[0 0 0]/A<</S/URI/URI(%s)>>>>\n", corners, address)
	return o
}
