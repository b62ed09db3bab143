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

// Bookmark is an entry of the viewer's outline. Page and Level count from 0,
// and a level is at most one deeper than the one before.
type Bookmark struct {
	Title       string
	Level, Page int
	Y           float64
}

// fixedDate stands in for the clock, so that the same input gives the same bytes.
var fixedDate = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// File is a PDF in the making. It keeps its pages compressed, and is not safe for concurrent use.
type File struct {
	// Turning, if set, has viewers offer to print on both sides.
	Turning Turning
	store   *store
	onPages resources
}

// Turning is the edge about which a printer turns the paper.
type Turning string

// The edges.
const (
	LongEdge  Turning = "/Duplex /DuplexFlipLongEdge"
	ShortEdge Turning = "/Duplex /DuplexFlipShortEdge"
)

// Page is an encoded page of one File.
type Page struct {
	size    gofpdf.SizeType
	content *object
	links   []*object
}

// NewFile starts a file.
func NewFile(fonts font.Set) *File { return &File{store: newStore(fonts), onPages: resources{}} }

// Encode takes in a page, whose place is given later.
func (f *File) Encode(drawing *draw.Drawing) (Page, error) {
	page := Page{size: gofpdf.SizeType{Wd: drawing.Width, Ht: drawing.Height}, content: &object{}}
	c := newContent(f.store, f.onPages)
	if err := c.page(drawing); err != nil {
		return page, err
	}
	f.store.setStream(page.content, "", c.data)
	for _, link := range c.links {
		page.links = append(page.links, f.store.link(link, drawing.Height))
	}
	return page, nil
}

// Finish returns the file with the pages in the given order. The language is a BCP 47 tag.
func (f *File) Finish(title, language string, pages []Page, bookmarks []Bookmark) ([]byte, error) {
	defer f.store.jobs.Wait()
	if len(pages) == 0 {
		return nil, fmt.Errorf("the PDF %q would have no pages", title)
	}
	// With orientation "L" gofpdf swaps the sides; a wide page is "P" with a wide size.
	out := gofpdf.NewCustom(&gofpdf.InitType{OrientationStr: "P", UnitStr: "mm", Size: pages[0].size})
	out.SetCompression(false) // it would set up a compressor for every page
	out.SetCreationDate(fixedDate)
	out.SetModificationDate(fixedDate)
	out.SetTitle(textString(title), false)
	out.SetProducer("Puzzlepress", false)
	for _, page := range pages {
		out.AddPageFormat("P", page.size)
	}
	addBookmarks(out, pages, bookmarks)
	f.store.embedFonts()
	reserve(out, len(f.store.objects))

	var frame bytes.Buffer
	if err := out.Output(&frame); err != nil {
		return nil, fmt.Errorf("writing the PDF: %w", err)
	}
	f.store.jobs.Wait()
	return f.amend(frame.Bytes(), pages, len(bookmarks), language)
}

func addBookmarks(out *gofpdf.Fpdf, pages []Page, bookmarks []Bookmark) {
	last, deepest := len(pages)-1, 0
	for _, mark := range bookmarks {
		page := max(0, min(mark.Page, last))
		// gofpdf measures every bookmark against the last page's height, and takes -1 for "here".
		y := mark.Y + pages[last].size.Ht - pages[page].size.Ht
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
