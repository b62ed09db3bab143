package picture_test

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/picture"
)

var (
	white = color.NRGBA{255, 255, 255, 255}
	red   = color.NRGBA{200, 40, 40, 255}
)

func file(t *testing.T, format string, width, height int, at func(x, y int) color.NRGBA) []byte {
	t.Helper()
	pixels := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			pixels.SetNRGBA(x, y, at(x, y))
		}
	}
	var data bytes.Buffer
	var err error
	if format == "jpeg" {
		err = jpeg.Encode(&data, pixels, nil)
	} else {
		err = png.Encode(&data, pixels)
	}
	if err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func decode(t *testing.T, data []byte) *picture.Picture {
	t.Helper()
	p, err := picture.Decode("test", data)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// ring is red, 80 pixels across, with a white middle.
func ring(centreX int, background color.NRGBA) func(x, y int) color.NRGBA {
	return func(x, y int) color.NRGBA {
		switch distance := math.Hypot(float64(x-centreX)+0.5, float64(y-70)+0.5); {
		case distance < 20:
			return white
		case distance < 40:
			return red
		default:
			return background
		}
	}
}

func landscape(x, y int) color.NRGBA { return color.NRGBA{uint8(x / 2), uint8(y / 2), 120, 255} }

func pixelsOf(d *draw.Drawing) (pixels *image.NRGBA) {
	draw.Walk(d.Items, draw.Identity, func(item draw.Item, _ draw.Matrix) {
		if image, ok := item.(draw.Image); ok {
			pixels = image.Bitmap.Pixels
		}
	})
	return pixels
}

func TestIsPicture(t *testing.T) {
	for name, want := range map[string]bool{
		"cat.PNG": true, "a/b.Jpeg": true, "c.svg": true, "d.heic": true,
		"a/._cat.png": false, ".DS_Store": false, "Thumbs.db": false, "png": false,
	} {
		if picture.IsPicture(name) != want {
			t.Errorf("IsPicture(%q) is not %v", name, want)
		}
	}
}

func TestSymbolLosesMarginsAndBackground(t *testing.T) {
	for _, c := range []struct {
		name, format string
		background   color.NRGBA
		slack        int
	}{
		{"transparent", "png", color.NRGBA{}, 0},
		{"left over from erasing", "png", color.NRGBA{A: 4}, 0},
		{"white", "png", white, 0},
		{"white with noise", "jpeg", white, 6},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := decode(t, file(t, c.format, 300, 200, ring(100, c.background)))
			before := p.Fingerprint()
			pixels := pixelsOf(p.AsSymbol(picture.Round).Drawing(100))
			if size := pixels.Rect.Size(); min(size.X, size.Y) < 80 || max(size.X, size.Y) > 80+c.slack {
				t.Errorf("trimmed to %v", size)
			}
			if corner, middle := pixels.NRGBAAt(3, 3), pixels.NRGBAAt(40, 40); corner.A > 4 || middle.A != 255 {
				t.Errorf("the corner is %v and the enclosed white %v", corner, middle)
			}
			if p.IsPhoto() || p.Fingerprint() != before {
				t.Error("the original counts as a photo, or has changed")
			}
		})
	}
}

func TestPhotoIsCropped(t *testing.T) {
	p := decode(t, file(t, "jpeg", 300, 200, landscape))
	for _, c := range []struct {
		crop             picture.Crop
		width, pathSteps int
	}{{picture.Round, 200, 6}, {picture.Rounded, 300, 10}, {picture.Uncropped, 300, 5}} {
		symbol := p.AsSymbol(c.crop)
		d := symbol.Drawing(100)
		group, _ := d.Items[0].(draw.Group)
		if size := pixelsOf(d).Rect.Size(); size != image.Pt(c.width, 200) || len(group.Clip) != c.pathSteps || !symbol.IsPhoto() {
			t.Errorf("crop %d: %v pixels, clip %v", c.crop, size, group.Clip)
		}
		if rim, _ := group.Items[len(group.Items)-1].(draw.Shape); !rim.Pen.Visible() {
			t.Errorf("crop %d has no rim", c.crop)
		}
		if math.Abs(d.Width/d.Height-float64(c.width)/200) > 1e-9 {
			t.Errorf("crop %d distorts: %v × %v", c.crop, d.Width, d.Height)
		}
	}
}

func TestBrightSkyIsNoBackground(t *testing.T) {
	p := decode(t, file(t, "jpeg", 300, 200, func(x, y int) color.NRGBA {
		if y < 80 {
			return white
		}
		return landscape(x, y)
	}))
	if !p.IsPhoto() {
		t.Error("not taken for a photo")
	}
}

func TestDrawingHas300DPI(t *testing.T) {
	p := decode(t, file(t, "png", 600, 300, landscape))
	d := p.Drawing(25.4)
	if size := pixelsOf(d).Rect.Size(); size != image.Pt(300, 150) {
		t.Errorf("an inch has %v pixels", size)
	}
	if p.Drawing(25.4) != d {
		t.Error("the same size gives another drawing, which a file would store again")
	}
	if pixelsOf(p.Drawing(500)).Rect.Dx() != 600 {
		t.Error("a coarse picture was enlarged")
	}
	if small := p.Reduced(25.4); pixelsOf(small.Drawing(500)).Rect.Dx() != 300 || small.Pixels() != 600 {
		t.Errorf("Reduced keeps %v and reports %d", pixelsOf(small.Drawing(500)).Rect, small.Pixels())
	}
}

func TestVectorSymbolLosesMarginsAndBackdrop(t *testing.T) {
	p := decode(t, []byte("\ufeff\n"+`<svg width="100mm" height="100mm" viewBox="0 0 100 100"><rect width="100" height="100" fill="#fff"/>`+
		`<rect x="10" y="20" width="40" height="20"/></svg>`))
	symbol := p.AsSymbol(picture.Round)
	if width, height := symbol.Size(); math.Abs(width-40) > 0.2 || math.Abs(height-20) > 0.2 || symbol.Pixels() != 0 {
		t.Errorf("trimmed to %v × %v", width, height)
	}
	if ink := draw.Extent(symbol.Drawing(50).Items); math.Hypot(ink.X, ink.Y) > 1e-6 {
		t.Errorf("the ink is at %v", ink)
	}
}

func TestFingerprintFindsDuplicates(t *testing.T) {
	of := func(data []byte) uint64 { return decode(t, data).AsSymbol(picture.Round).Fingerprint() }
	first := of(file(t, "png", 300, 200, ring(100, color.NRGBA{})))
	if first != of(file(t, "png", 200, 200, ring(60, white))) {
		t.Error("margins and background count")
	}
	if first == of(file(t, "png", 200, 200, ring(20, white))) {
		t.Error("a different bitmap has the same fingerprint")
	}
	circle := func(colour string) []byte {
		return []byte(`<svg viewBox="0 0 9 9"><circle r="5" fill="` + colour + `"/></svg>`)
	}
	if of(circle("red")) != of(circle("#f00")) || of(circle("red")) == of(circle("blue")) {
		t.Error("drawings are not compared by what they show")
	}
}

func TestErrorsNameTheFile(t *testing.T) {
	plain := func(c color.NRGBA) []byte { return file(t, "png", 9, 9, func(int, int) color.NRGBA { return c }) }
	for _, c := range []struct {
		data []byte
		want string
	}{
		{[]byte("\x00\x00\x00\x18ftypheic"), "HEIC"},
		{plain(color.NRGBA{}), "the picture is empty"},
		{plain(white), "the picture is empty"},
		{[]byte("<!DOCTYPE html><html></html>"), "not an SVG picture"},
	} {
		_, err := picture.Decode("pets/cat.png", c.data)
		if err == nil || !strings.HasPrefix(err.Error(), "pets/cat.png:") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
