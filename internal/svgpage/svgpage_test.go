package svgpage

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/pdf/pdftest"
)

// side is the width and height of every test page: 2 inches.
const side = 50.8

var (
	red, blue = draw.RGB(0xd02020), draw.RGB(0x2040d0)
	whole     = draw.Rect{X: 5, Y: 5, W: 40, H: 40}
)

func pageOf(items ...draw.Item) *draw.Drawing {
	return &draw.Drawing{Width: side, Height: side, Items: items}
}

func write(t *testing.T, items ...draw.Item) string {
	t.Helper()
	data, err := new(Writer).Write(pageOf(items...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func bitmap(photo bool) *draw.Bitmap {
	pixels := image.NewNRGBA(image.Rect(0, 0, 120, 80))
	for y := range 80 {
		for x := range 120 {
			c := color.NRGBA{uint8(2 * x), uint8(3 * y), 90, 0xff}
			if !photo {
				c.A = uint8(255 - 2*x)
			}
			pixels.SetNRGBA(x, y, c)
		}
	}
	return &draw.Bitmap{Pixels: pixels, Photo: photo}
}

func ramp(from, to draw.Color) *draw.Gradient {
	stops := []draw.Stop{{Color: from}, {Offset: 1, Color: to}}
	return &draw.Gradient{To: draw.Point{X: 1, Y: 0.5}, Transform: draw.Scale(30, 30).Then(draw.Translate(10, 10)), Stops: stops}
}

func examples() map[string][]draw.Item {
	ring := append(draw.Circle(25, 25, 20), draw.Circle(25, 25, 10)...)
	zigzag := draw.Path{}.MoveTo(8, 40).LineTo(13, 22).LineTo(18, 40)
	filled := draw.Shape{Path: whole.Path(), Fill: red}
	radial := ramp(red, blue)
	radial.From, radial.FromRadius, radial.To, radial.ToRadius = draw.Point{X: 0.3, Y: 0.4}, 0.1, draw.Point{X: 0.5, Y: 0.5}, 0.6
	stamp := &draw.Drawing{Width: 10, Height: 10, Items: []draw.Item{draw.Shape{Path: draw.Circle(8, 8, 7), Fill: blue}}}
	return map[string][]draw.Item{
		"fills": {draw.Shape{Path: ring, Fill: red, EvenOdd: true}, draw.Shape{Path: draw.Circle(35, 35, 9), Fill: draw.Color{B: 200, A: 128}, Pen: draw.Pen{Color: draw.Color{A: 128}, Width: 4}}},
		"pens": {
			draw.Shape{Path: zigzag, Pen: draw.Pen{Color: red, Width: 5, Cap: draw.SquareCap}},
			draw.At(14, 0, draw.Shape{Path: zigzag, Pen: draw.Pen{Color: blue, Width: 5, MiterLimit: 2}}),
			draw.At(28, 0, draw.Shape{Path: zigzag, Pen: draw.RoundPen(red, 5)}),
			draw.Shape{Path: draw.Between(3, 5, 47, 5), Pen: draw.Pen{Color: draw.Black, Width: 3, Dash: []float64{6, 3}, DashOffset: 2}},
		},
		"text": {
			draw.Text{At: draw.Point{X: 2, Y: 12}, Text: "AVATAR To", Size: 8, Color: draw.Black},
			draw.Text{At: draw.Point{X: 25, Y: 27}, Text: "Größe ≈ π", Size: 9, Color: blue, Anchor: draw.Middle},
			draw.Text{At: draw.Point{X: 49, Y: 42}, Text: "<1\u2009000&", Size: 9, Color: red, Anchor: draw.End},
		},
		"linear gradient":      {draw.Shape{Path: whole.Path(), Fill: draw.Black, Gradient: ramp(red, blue)}},
		"radial gradient":      {draw.Shape{Path: whole.Path(), Fill: draw.Black, Gradient: radial}},
		"translucent gradient": {draw.Shape{Path: draw.Circle(25, 25, 15), Pen: draw.Pen{Color: draw.Black, Width: 9, Gradient: ramp(blue, draw.Color{R: blue.R, G: blue.G, B: blue.B})}}},
		"images":               {draw.Image{Box: whole, Bitmap: bitmap(true)}, draw.Image{Box: draw.Rect{X: 40, Y: 1, W: -30, H: 20}, Bitmap: bitmap(false)}},
		"clip":                 {draw.Group{Transform: draw.Rotate(0.2), Clip: ring, ClipEvenOdd: true, Items: []draw.Item{filled}}},
		"faded group":          {draw.Group{Transform: draw.Identity, Transparency: 0.6, Items: []draw.Item{filled, draw.Shape{Path: draw.Circle(35, 35, 14), Fill: blue}}}},
		"mask by brightness": {draw.Group{Transform: draw.Translate(4, 2), Items: []draw.Item{filled},
			Mask: &draw.Mask{Items: []draw.Item{draw.Shape{Path: draw.Circle(25, 25, 22), Fill: draw.White, Gradient: ramp(draw.White, draw.Black)}}}}},
		"mask by opacity": {draw.Group{Transform: draw.Identity, Items: []draw.Item{filled},
			Mask: &draw.Mask{ByOpacity: true, Items: []draw.Item{draw.Shape{Path: draw.Circle(25, 25, 22), Fill: draw.Color{A: 200}}}}}},
		"uses": {stamp.Fit(draw.Rect{X: 2, Y: 2, W: 20, H: 20}), draw.Use{Drawing: stamp, Transform: draw.Rotate(0.5).Then(draw.Translate(30, 25))}},
	}
}

func TestPagesLookAsThePDFDoes(t *testing.T) {
	const dpi = 400
	for name, items := range examples() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			data, err := pdftest.Write(pdftest.Document{Pages: []draw.Drawing{*pageOf(items...)}})
			file := filepath.Join(t.TempDir(), "page.svg")
			if err := errors.Join(err, os.WriteFile(file, []byte(write(t, items...)), 0o600)); err != nil {
				t.Fatal(err)
			}
			got, err := png.Decode(bytes.NewReader(pdftest.Output(t, "rsvg-convert", "--width", strconv.Itoa(2*dpi), file)))
			if err != nil {
				t.Fatal(err)
			}
			if at, by := largestDifference(got, pdftest.Render(t, data, 1, dpi), 2*dpi); by > 0.08 {
				t.Errorf("SVG and PDF differ by %.0f%% at pixel %v", 100*by, at)
			}
		})
	}
}

// largestDifference compares squares of a millimetre, since mupdf moves clips, images and glyphs to whole pixels.
func largestDifference(a, b image.Image, size int) (at image.Point, largest float64) {
	const square = 16
	for top := 0; top < size; top += square {
		for left := 0; left < size; left += square {
			var sums [3]float64
			for i := range square * square {
				r1, g1, b1, _ := a.At(left+i%square, top+i/square).RGBA()
				r2, g2, b2, _ := b.At(left+i%square, top+i/square).RGBA()
				sums = [3]float64{sums[0] + float64(r1) - float64(r2), sums[1] + float64(g1) - float64(g2), sums[2] + float64(b1) - float64(b2)}
			}
			for _, sum := range sums {
				if by := math.Abs(sum) / 0xffff / (square * square); by > largest {
					at, largest = image.Pt(left, top), by
				}
			}
		}
	}
	return at, largest
}

func TestWhatRecursIsStoredOnce(t *testing.T) {
	picture := draw.Image{Box: whole, Bitmap: bitmap(false)}
	stamp := pageOf(picture, draw.Shape{Path: whole.Path(), Fill: red})
	got := write(t, picture, stamp.Fit(whole), stamp.Fit(whole.Inset(5)))
	for part, want := range map[string]int{"<image": 1, `fill="#d02020"`: 1, "<use": 4} {
		if n := strings.Count(got, part); n != want {
			t.Errorf("%s is there %d times, want %d", part, n, want)
		}
	}
}

func TestNoTextOrAddressIsWritten(t *testing.T) {
	got := write(t, draw.Text{Text: "<script>", Size: 5, Color: blue}, draw.Link{Box: whole, URL: "https://example.com"})
	if strings.Contains(got, "script") || strings.Contains(got, "example") {
		t.Error(got)
	}
}

func TestUnprintableTextIsAnError(t *testing.T) {
	_, err := new(Writer).Write(pageOf(draw.Text{Text: "\ue000", Size: 5, Color: blue}))
	if _, ok := errors.AsType[*font.UnprintableError](err); !ok {
		t.Errorf("got %v", err)
	}
}

func TestNumbers(t *testing.T) {
	got := string(appendNumbers(nil, 3, 1.23456, -0.0001, 2, math.NaN(), math.Inf(-1)))
	if want := "1.235 0 2 0 -1000000000"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
