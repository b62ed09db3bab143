package pdf_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"testing"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/pdf/pdftest"
)

var (
	red, blue   = draw.RGB(0xff0000), draw.RGB(0x0000ff)
	pink, white = draw.RGB(0xff8080), draw.White
)

func fill(box draw.Rect, c draw.Color) draw.Shape { return draw.Shape{Path: box.Path(), Fill: c} }

func bitmapOf(width, height int, photo bool, at func(u, v float64) draw.Color) *draw.Bitmap {
	pixels := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			pixels.SetNRGBA(x, y, color.NRGBA(at(float64(x)/float64(width), float64(y)/float64(height))))
		}
	}
	return &draw.Bitmap{Pixels: pixels, Photo: photo}
}

func quarters(u, v float64) draw.Color {
	return [...]draw.Color{red, blue, {R: 0xff, A: 0x80}, {}}[2*int(2*v)+int(2*u)]
}

func shaded(u, v float64) draw.Color {
	return draw.Color{R: uint8(256 * u), G: uint8(256 * v), A: 0xff}
}

// distance returns the largest difference in a channel of two opaque colours.
func distance(a, b color.Color) uint32 {
	r1, g1, b1, _ := a.RGBA()
	r2, g2, b2, _ := b.RGBA()
	return max(max(r1, r2)-min(r1, r2), max(g1, g2)-min(g1, g2), max(b1, b2)-min(b1, b2)) >> 8
}

// scene fills a square of 40 mm. The colours are those at the middles of its quarters.
type scene struct {
	name  string
	items []draw.Item
	want  [4]draw.Color
}

func scenes() []scene {
	all, left, top := draw.Rect{W: 40, H: 40}, draw.Rect{W: 20, H: 40}, draw.Rect{W: 40, H: 20}
	ramp := func(stops ...draw.Stop) *draw.Gradient {
		return &draw.Gradient{To: draw.Point{X: 1}, Transform: draw.Scale(40, 40), Stops: stops}
	}
	stop := func(offset float64, c draw.Color) draw.Stop { return draw.Stop{Offset: offset, Color: c} }
	painted := func(g *draw.Gradient) []draw.Item {
		return []draw.Item{draw.Shape{Path: all.Path(), Fill: draw.Black, Gradient: g}}
	}
	group := func(g draw.Group, items ...draw.Item) []draw.Item {
		g.Transform, g.Items = draw.Identity, items
		return []draw.Item{g}
	}
	picture := func(b *draw.Bitmap) []draw.Item { return []draw.Item{draw.Image{Box: all, Bitmap: b}} }
	halfRed, paleBlue := draw.Color{R: 0xff, A: 0x80}, draw.RGB(0x8080ff)
	radial := ramp(stop(0, red), stop(1, blue))
	radial.From, radial.To, radial.ToRadius = draw.Point{X: 0.25, Y: 0.25}, draw.Point{X: 0.25, Y: 0.25}, 0.5
	sharp := ramp(stop(0, white), stop(0, red), stop(0.5, red), stop(0.5, blue), stop(1, blue), stop(1, white))
	fading := ramp(stop(0, red), stop(1, draw.Color{R: 0xff}))
	stencil := []draw.Item{fill(top, white), fill(left, draw.RGB(0x808080))}
	upper := draw.Between(0, 10, 40, 10)
	return []scene{
		{"linear", painted(ramp(stop(0, red), stop(1, blue))), [4]draw.Color{draw.RGB(0xbf0040), draw.RGB(0x4000bf), draw.RGB(0xbf0040), draw.RGB(0x4000bf)}},
		{"sharp stops", painted(sharp), [4]draw.Color{red, blue, red, blue}},
		{"radial", painted(radial), [4]draw.Color{red, blue, blue, blue}},
		{"fading", painted(fading), [4]draw.Color{draw.RGB(0xff4040), draw.RGB(0xffbfbf), draw.RGB(0xff4040), draw.RGB(0xffbfbf)}},
		{"gradient pen", []draw.Item{draw.Shape{Path: upper, Pen: draw.Pen{Color: draw.Black, Gradient: sharp, Width: 10}}}, [4]draw.Color{red, blue, white, white}},
		{"colour after gradient", append(append([]draw.Item{fill(all, draw.Black)}, painted(sharp)...), fill(top, draw.Black)), [4]draw.Color{draw.Black, draw.Black, red, blue}},
		{"solid after dashed", []draw.Item{
			draw.Shape{Path: upper, Pen: draw.Pen{Color: red, Width: 10, Dash: []float64{20, 20}}},
			draw.Shape{Path: draw.Between(0, 30, 40, 30), Pen: draw.Pen{Color: red, Width: 10}},
		}, [4]draw.Color{red, white, red, red}},
		{"translucent pen over fill", []draw.Item{draw.Shape{Path: draw.Rect{X: 8, Y: 8, W: 30, H: 30}.Path(), Fill: blue, Pen: draw.Pen{Color: halfRed, Width: 10}}},
			[4]draw.Color{draw.RGB(0x80007f), draw.RGB(0x80007f), draw.RGB(0x80007f), blue}},
		{"even-odd clip", group(draw.Group{Clip: append(left.Path(), top.Path()...), ClipEvenOdd: true}, fill(all, red)), [4]draw.Color{white, red, red, white}},
		{"group opacity", group(draw.Group{Transparency: 0.5}, fill(left, blue), fill(top, red)), [4]draw.Color{pink, pink, paleBlue, white}},
		{"brightness mask", group(draw.Group{Mask: &draw.Mask{Items: stencil}}, fill(all, blue), fill(all, red)), [4]draw.Color{pink, red, pink, white}},
		{"opacity mask", group(draw.Group{Mask: &draw.Mask{Items: stencil, ByOpacity: true}}, fill(all, red)), [4]draw.Color{red, red, red, white}},
		{"mask in a faded mask", group(draw.Group{Transparency: 0.5, Mask: &draw.Mask{Items: []draw.Item{fill(left, white)}}},
			group(draw.Group{Mask: &draw.Mask{Items: []draw.Item{fill(top, white)}}}, fill(all, red))...), [4]draw.Color{pink, white, white, white}},
		{"artwork after a translucent fill", append([]draw.Item{fill(top, halfRed)}, picture(bitmapOf(64, 64, false, quarters))...), [4]draw.Color{red, blue, pink, white}},
		{"photo", picture(bitmapOf(64, 64, true, quarters)), [4]draw.Color{red, blue, pink, white}},
		{"shaded artwork", picture(bitmapOf(64, 64, false, shaded)), [4]draw.Color{draw.RGB(0x404000), draw.RGB(0xc04000), draw.RGB(0x40c000), draw.RGB(0xc0c000)}},
	}
}

// Every scene is painted on the page itself, and twice from one form, under different turns.
func TestPainting(t *testing.T) {
	all := scenes()
	place := func(scene, row int) draw.Matrix {
		return draw.Translate(-20, -20).Then(draw.Rotate(float64(row) * math.Pi / 2)).Then(draw.Translate(25+50*float64(scene), 25+50*float64(row)))
	}
	page := draw.Drawing{Width: 50 * float64(len(all)), Height: 150}
	for i, s := range all {
		form := &draw.Drawing{Width: 40, Height: 40, Items: s.items}
		page.Add(draw.Group{Transform: place(i, 0), Items: s.items}, draw.Use{Drawing: form, Transform: place(i, 1)}, draw.Use{Drawing: form, Transform: place(i, 2)})
	}
	data := write(t, pdftest.Document{Pages: []draw.Drawing{page}})
	pdftest.Validate(t, data)
	checkContains(t, data, "/Group<</S/Transparency/CS/DeviceRGB>>\n/Resources", "/DCTDecode", "/Indexed", "/Predictor")
	file := filepath.Join(t.TempDir(), "scenes.pdf")
	if err := os.WriteFile(file, data, 0o600); err != nil {
		t.Fatal(err)
	}
	const dpi, perMM = "50.8", 2
	for _, command := range [][]string{
		{"mutool", "draw", "-q", "-r", dpi, "-F", "png", "-o", "-", file},
		{"pdftoppm", "-r", dpi, "-png", file},
		{"gs", "-q", "-dBATCH", "-dNOPAUSE", "-sDEVICE=png16m", "-r" + dpi, "-sOutputFile=-", file},
	} {
		t.Run(command[0], func(t *testing.T) {
			t.Parallel()
			painted, err := png.Decode(bytes.NewReader(pdftest.Output(t, command...)))
			if err != nil {
				t.Fatal(err)
			}
			for i, s := range all {
				for row := range 3 {
					for quarter, want := range s.want {
						p := place(i, row).Apply(draw.Point{X: 10 + 20*float64(quarter%2), Y: 10 + 20*float64(quarter/2)})
						if got := painted.At(int(p.X*perMM), int(p.Y*perMM)); distance(got, color.NRGBA(want)) > 12 {
							t.Errorf("%s, row %d, quarter %d: got %v, want %v", s.name, row, quarter, got, want)
						}
					}
				}
			}
		})
	}
}
