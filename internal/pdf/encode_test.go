package pdf

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"runtime"
	"testing"
	"time"
	"weak"

	"example.com/puzzlepress/internal/draw"
)

func TestNumbers(t *testing.T) {
	got := string(appendNumbers(nil, 3, 0, 1, -12, 100, 0.5, -0.05, 1.0006, -0.0004, 210.25, 0.9996, 1e30, math.NaN()))
	if want := "0 1 -12 100 .5 -.05 1.001 0 210.25 1 1000000000 0 "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := string(appendMatrix(nil, draw.Scale(1.0/30000, 1.0/30000))); got != ".000033333 0 0 .000033333 0 0 " {
		t.Errorf("a small factor is written as %q", got)
	}
}

// artwork is twelve smooth-edged rings on nothing.
func artwork() *image.NRGBA {
	const side = 512
	pixels := image.NewNRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			radius := math.Hypot(float64(x-side/2), float64(y)-side/2.01)
			ring := int(radius / 20)
			share := min(radius-20*float64(ring), 1)
			channel := func(step int) uint8 {
				return uint8((1-share)*float64(ring*step%256) + share*float64((ring+1)*step%256))
			}
			pixels.SetNRGBA(x, y, color.NRGBA{channel(70), channel(110), channel(190), uint8(0xff * max(0, min(230-radius, 1)))})
		}
	}
	return pixels
}

func TestPaletteKeepsAreasExactAndEdgesClose(t *testing.T) {
	pixels := artwork()
	indices, colours, ok := indexed(pixels)
	if !ok {
		t.Fatal("flat artwork got no palette")
	}
	for i, index := range indices {
		x, y := i%512, i/512
		pixel := pixels.NRGBAAt(x, y)
		allowed := largestError
		if pixel == pixels.NRGBAAt(x+1, y) && pixel == pixels.NRGBAAt(x, y+1) {
			allowed = 0
		}
		if off := colourGap([3]byte{pixel.R, pixel.G, pixel.B}, colours[3*int(index):]) * int(pixel.A) / 0xff; off > allowed {
			t.Fatalf("the pixel at %d, %d is off by %d", x, y, off)
		}
	}
	if encoded := encodingOf(&draw.Bitmap{Pixels: pixels}); len(encoded.colours.data)+len(encoded.opacity.data) > 35_000 {
		t.Errorf("%d and %d bytes", len(encoded.colours.data), len(encoded.opacity.data))
	}
}

func TestSoftShadowKeepsItsLevels(t *testing.T) {
	opacity := []byte{3, 5, 7, 9, 0, 100, 255}
	roundEdges(opacity, len(opacity))
	if want := []byte{3, 5, 7, 9, 0, 102, 255}; !bytes.Equal(opacity, want) {
		t.Errorf("got %v, want %v", opacity, want)
	}
}

func TestHiddenPixelsTakeTheNearestColour(t *testing.T) {
	for _, width := range []int{1, 10} { // a column, then a row
		colours := []byte("..a....b..")
		bleed(colours, []byte{0, 0, 9, 0, 0, 0, 0, 9, 0, 0}, width)
		if string(colours) != "aaaaabbbbb" {
			t.Errorf("width %d: got %s", width, colours)
		}
	}
}

func TestEncodingLivesAsLongAsItsBitmap(t *testing.T) {
	b := &draw.Bitmap{Pixels: image.NewNRGBA(image.Rect(0, 0, 4, 4))}
	if first, second := encodingOf(b), encodingOf(b); first != second {
		t.Error("encoded twice")
	}
	key := weak.Make(b)
	for range 200 {
		runtime.GC()
		if _, kept := encodings.Load(key); !kept {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Error("the encoding is never freed")
}

func TestUnexpectedFileIsAnError(t *testing.T) {
	for _, frame := range []string{"", "%PDF\nxref\n0 2\nfree\n999 00000 n\ntrailer\nstartxref"} {
		if _, _, err := split([]byte(frame)); err == nil {
			t.Errorf("%q passed", frame)
		}
	}
}

func BenchmarkArtwork(b *testing.B) {
	pixels := artwork()
	for b.Loop() {
		encodingOf(&draw.Bitmap{Pixels: pixels})
	}
}
