package pdftest

import (
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/pdf"
)

// Document is a whole file at once.
type Document struct {
	Title string
	// Language is a BCP 47 tag.
	Language  string
	Fonts     font.Set
	Pages     []draw.Drawing
	Bookmarks []pdf.Bookmark
}

// Write returns the file.
func Write(doc Document) ([]byte, error) {
	file := pdf.NewFile(doc.Fonts)
	pages := make([]pdf.Page, len(doc.Pages))
	for i := range doc.Pages {
		var err error
		if pages[i], err = file.Encode(&doc.Pages[i]); err != nil {
			return nil, err
		}
	}
	return file.Finish(doc.Title, doc.Language, pages, doc.Bookmarks)
}
