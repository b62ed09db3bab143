package pdf_test

import (
	"bytes"
	"errors"
	"fmt"
	"image/color"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/pdfcpu/pdfcpu/pkg/api"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/pdf"
	"example.com/puzzlepress/internal/pdf/pdftest"
)

func write(t testing.TB, doc pdftest.Document) []byte {
	t.Helper()
	data, err := pdftest.Write(doc)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func onePage(items ...draw.Item) pdftest.Document {
	return pdftest.Document{Title: "Test", Language: "en", Pages: []draw.Drawing{{Width: 200, Height: 200, Items: items}}}
}

func text(x, y float64, s string) draw.Text {
	return draw.Text{At: draw.Point{X: x, Y: y}, Text: s, Size: 4, Color: draw.Black}
}

func checkContains(t *testing.T, data []byte, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !bytes.Contains(data, []byte(part)) {
			t.Errorf("the file lacks %q", part)
		}
	}
}

func TestWorksheetsAreSound(t *testing.T) {
	t.Parallel()
	data := write(t, worksheets(3))
	pdftest.Validate(t, data)
	if pages := pdftest.Read(t, data).PageCount; pages != 3 {
		t.Errorf("%d pages", pages)
	}
	checkContains(t, data, "/Lang (en)", "/PrintScaling /None", "/CreationDate (D:20000101")
	if embedded := bytes.Count(data, []byte("/FontFile2")); embedded != 5 || len(data) > 50_000 {
		t.Errorf("%d fonts in %d bytes", embedded, len(data))
	}
	if bytes.Contains(data, []byte("/EmbeddedFiles")) {
		t.Error("the file announces attachments")
	}
	if bytes.Contains(data, []byte("/Transparency")) {
		t.Error("an opaque file asks for blending, which slows printers")
	}
}

func TestSameInputGivesSameBytes(t *testing.T) {
	document := func() pdftest.Document {
		doc := worksheets(4)
		for _, scene := range scenes() {
			doc.Pages[1].Add(draw.Use{Drawing: &draw.Drawing{Width: 40, Height: 40, Items: scene.items}, Transform: draw.Identity})
		}
		return doc
	}
	shared := document()
	first := write(t, shared)
	var all sync.WaitGroup
	for _, doc := range []pdftest.Document{shared, shared, document(), document(), document()} {
		all.Go(func() {
			if again, err := pdftest.Write(doc); err != nil || !bytes.Equal(first, again) {
				t.Errorf("the file differs (error: %v)", err)
			}
		})
	}
	all.Wait()
}

func TestTextIsSearchable(t *testing.T) {
	t.Parallel()
	lines := []string{`a*b|c $x$ {{y}} <b> \ ) ( {nb}`, "Größe Nguyễn Ωμέγα Жук", "AVATAR ≈ ☃ office"}
	// Over 256 characters in one face, so that every byte occurs in a code.
	for _, first := range []rune{0xc0, 0xe0, 0x100, 0x120, 0x140, 0x160, 0x410, 0x430} {
		var line string
		for r := range rune(31) {
			line += string(first + r)
		}
		lines = append(lines, line)
	}
	form := &draw.Drawing{Width: 200, Height: 200}
	for i, line := range lines {
		form.Add(text(10, 20+10*float64(i), line))
	}
	data := write(t, onePage(text(10, 10, "10\u00a0kg"), draw.Use{Drawing: form, Transform: draw.Identity}))
	pdftest.Validate(t, data)
	got := pdftest.Text(t, data)
	for _, line := range append(lines, "10 kg") {
		if !strings.Contains(got, line) {
			t.Errorf("%q is not in %q", line, got)
		}
	}
}

func TestGlyphsStandWhereTheyWereMeasured(t *testing.T) {
	t.Parallel()
	label := text(190, 30, "AVATAR To ☃ 11 g")
	label.Size, label.Anchor = 20, draw.End
	runs, _ := font.Set{}.Shape(label.Text, label.Style)
	outlines := draw.At(190-20*font.Width(runs), 30, draw.Shape{Path: draw.Lettering(runs, 20), Fill: draw.Black})
	got, want := pdftest.Render(t, write(t, onePage(label)), 1, 100), pdftest.Render(t, write(t, onePage(outlines)), 1, 100)
	inked, wrong := 0, 0
	for y := range 160 {
		for x := range got.Bounds().Dx() {
			if distance(want.At(x, y), color.Black) < 128 {
				inked++
			}
			if distance(got.At(x, y), want.At(x, y)) > 200 {
				wrong++
			}
		}
	}
	if inked < 3000 || wrong > inked/100 {
		t.Errorf("%d of %d pixels differ", wrong, inked)
	}
}

func TestErrors(t *testing.T) {
	if _, err := pdftest.Write(pdftest.Document{}); err == nil {
		t.Error("a file without pages was written")
	}
	emoji := []draw.Item{text(0, 0, "😀")}
	for _, item := range []draw.Item{
		emoji[0],
		draw.Use{Drawing: &draw.Drawing{Width: 9, Height: 9, Items: emoji}, Transform: draw.Identity},
		draw.Group{Transform: draw.Identity, Transparency: 0.5, Items: emoji},
	} {
		_, err := pdftest.Write(onePage(item))
		if _, ok := errors.AsType[*font.UnprintableError](err); !ok {
			t.Errorf("%T: got %v", item, err)
		}
	}
}

func TestTitlesAndOutline(t *testing.T) {
	t.Parallel()
	const awkward = "Zoë 😀 (\\)\r č"
	// In UTF-16 this title has the bytes of "/Parent 1 " and "\nendstream\n".
	const keywords = "⽐慲敮琠ㄠ\u0a65湤獴牥慭ਊ"
	doc := worksheets(2)
	doc.Title = awkward
	doc.Bookmarks = []pdf.Bookmark{{Title: "Zoë 😀 (\\) č"}, {Title: keywords, Level: 1, Page: 1}, {Title: "skips", Level: 5, Page: 1}, {Title: "last", Page: 1}}
	data := write(t, doc)
	pdftest.Validate(t, data)
	if title := pdftest.Read(t, data).Title; title != awkward {
		t.Errorf("title %q", title)
	}
	marks, err := api.Bookmarks(t.Context(), bytes.NewReader(data), model.NewStatelessConfiguration())
	if err != nil || len(marks) != 2 || marks[0].Title != doc.Bookmarks[0].Title || marks[1].PageFrom != 2 ||
		len(marks[0].Kids) != 1 || marks[0].Kids[0].Title != keywords || len(marks[0].Kids[0].Kids) != 1 {
		t.Errorf("outline %+v (error: %v)", marks, err)
	}
}

func TestPagesOfSeveralSizes(t *testing.T) {
	data := write(t, pdftest.Document{
		Pages:     []draw.Drawing{{Width: 210, Height: 297}, {Width: 297, Height: 210}},
		Bookmarks: []pdf.Bookmark{{Title: "top"}, {Title: "at -1", Y: 86}, {Title: "wide", Page: 1, Y: 10}},
	})
	pdftest.Read(t, data)
	checkContains(t, data, "/MediaBox [0 0 595.28 841.89]", "/MediaBox [0 0 841.89 595.28]")
	heights := regexp.MustCompile(`/XYZ 0 (\S+)`).FindAllSubmatch(data, -1)
	for i, want := range []float64{297, 211, 200} {
		if got, _ := strconv.ParseFloat(string(heights[i][1]), 64); math.Abs(got*draw.Pt-want) > 0.01 {
			t.Errorf("bookmark %d is %v mm up, want %v", i, got*draw.Pt, want)
		}
	}
}

func TestLinksFollowTransforms(t *testing.T) {
	link := draw.Link{Box: draw.Rect{W: 25.4, H: 25.4}, URL: "https://example.com/ö (1)"}
	faded := draw.Group{Transform: draw.Translate(25.4, 0), Transparency: 0.5, Items: []draw.Item{text(0, 9, "x"), link}}
	data := write(t, onePage(draw.At(0, 200-50.8, faded)))
	pdftest.Read(t, data)
	checkContains(t, data, "/Rect[72 72 144 144 ]", "/Annots[", `(https://example.com/%C3%B6%20\(1\))`)
}

func TestDrawingsAndBitmapsAreStoredOnce(t *testing.T) {
	picture := draw.Image{Box: draw.Rect{W: 5, H: 5}, Bitmap: bitmapOf(8, 8, false, quarters)}
	symbol := &draw.Drawing{Width: 5, Height: 5, Items: []draw.Item{picture}}
	doc := worksheets(2)
	for i := range 20 {
		doc.Pages[i%2].Add(draw.Use{Drawing: symbol, Transform: draw.Rotate(float64(i))}, picture)
	}
	data := write(t, doc)
	pdftest.Read(t, data)
	count := func(kind string) int { return bytes.Count(data, fmt.Append(nil, "/Subtype/", kind)) }
	if count("Form") != 1 || count("Image") != 2 {
		t.Errorf("%d forms and %d images, want 1 and an image with its mask", count("Form"), count("Image"))
	}
}

func TestDegenerateItemsGiveASoundFile(t *testing.T) {
	t.Parallel()
	square := []draw.Item{fill(draw.Rect{W: 9, H: 9}, red)}
	pdftest.Validate(t, write(t, onePage(
		text(0, 0, ""), text(5, 5, " "), draw.Shape{Fill: red},
		draw.Shape{Path: draw.Between(math.NaN(), 0, math.Inf(1), 1e30), Fill: red},
		draw.Shape{Path: draw.Between(0, 0, 9, 9), Pen: draw.Pen{Color: red, Width: 1, Dash: []float64{0, 0}}},
		draw.Shape{Path: draw.Circle(5, 5, 5), Fill: red, Gradient: &draw.Gradient{}},
		draw.Group{Items: square},
		draw.Group{Transform: draw.Identity, Transparency: 0.5},
		draw.Group{Transform: draw.Identity, Mask: &draw.Mask{}, Items: square},
		draw.Use{Drawing: &draw.Drawing{}, Transform: draw.Identity},
		draw.Image{Box: draw.Rect{W: 9, H: 9}, Bitmap: bitmapOf(0, 0, false, quarters)},
	)))
}

func TestLettersAboveTheBasicPlaneAreSearchable(t *testing.T) {
	text := draw.Text{At: draw.Point{X: 10, Y: 10}, Text: "𝕃ab", Size: 4, Color: draw.Black}
	data, err := pdftest.Write(pdftest.Document{Language: "en", Pages: []draw.Drawing{{Width: 50, Height: 50, Items: []draw.Item{text}}}})
	if err != nil {
		t.Fatal(err)
	}
	if pdftest.Validate(t, data); !strings.Contains(pdftest.Text(t, data), "𝕃ab") {
		t.Errorf("got %q", pdftest.Text(t, data))
	}
}
