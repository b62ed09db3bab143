package pdf_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/pdf"
	"example.com/puzzlepress/internal/pdf/pdftest"
)

// worksheets returns full pages in five faces: some 2,500 characters in 130 pieces, and a grid.
func worksheets(pages int) pdftest.Document {
	words := strings.Fields("A drawer holds red and blue socks. You take two without looking: how likely is " +
		"a pair? Explain why the Table gives every Way, für größere Zahlen auch (ungefähr) 25% of them.")
	random := rand.New(rand.NewPCG(1, 2))
	phrase := func(count int) string {
		var text string
		for range count {
			text += words[random.IntN(len(words))] + " "
		}
		return text
	}
	doc := pdftest.Document{Title: "Socks", Language: "en"}
	for i := range pages {
		page := draw.Drawing{Width: 210, Height: 297}
		add := func(x, y float64, text string, style font.Style) {
			page.Add(draw.Text{At: draw.Point{X: x, Y: y}, Text: text, Style: style, Size: 4, Color: draw.Black})
		}
		add(25, 20, phrase(4), font.Style{Family: font.Sans, Bold: true})
		for line := range 32 {
			x, y := 120+10*random.Float64(), 30+5.2*float64(line)
			add(25, y, phrase(11), font.Style{})
			add(x, y, phrase(1), font.Style{Italic: true})
			add(x+18, y, fmt.Sprintf("≈ %d × π", random.IntN(1000)), font.Style{Family: font.Math})
			add(x+40, y, phrase(2), font.Style{Family: font.Sans})
		}
		var grid draw.Path
		for step := range 33 {
			at := 5 * float64(step)
			grid = grid.MoveTo(25+at, 200).LineTo(25+at, 280).MoveTo(25, 200+at/2).LineTo(185, 200+at/2)
		}
		page.Add(draw.Shape{Path: grid, Pen: draw.Pen{Color: draw.Grey, Width: 0.12}})
		doc.Pages = append(doc.Pages, page)
		if i%2 == 0 {
			doc.Bookmarks = append(doc.Bookmarks, pdf.Bookmark{Title: phrase(2), Page: i})
		}
	}
	return doc
}

func BenchmarkWrite(b *testing.B) {
	for _, pages := range []int{2, 120} {
		b.Run(fmt.Sprint(pages, " pages"), func(b *testing.B) {
			doc := worksheets(pages)
			b.ReportAllocs()
			var data []byte
			for b.Loop() {
				var err error
				if data, err = pdftest.Write(doc); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(data))/1000, "kB")
		})
	}
}
