package bitmap_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"example.com/puzzlepress/internal/bitmap"
	"example.com/puzzlepress/internal/draw"
)

var (
	white = color.NRGBA{255, 255, 255, 255}
	black = color.NRGBA{0, 0, 0, 255}
	red   = color.NRGBA{200, 40, 40, 255}
	blue  = color.NRGBA{40, 40, 200, 255}
	none  = color.NRGBA{}
)

func painted(width, height int, at func(x, y int) color.NRGBA) *image.NRGBA {
	pixels := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			pixels.SetNRGBA(x, y, at(x, y))
		}
	}
	return pixels
}

// quarters has the colours at the top left, top right, bottom left and bottom right.
func quarters(width, height int, colours ...color.NRGBA) *image.NRGBA {
	return painted(width, height, func(x, y int) color.NRGBA { return colours[2*(2*y/height)+2*x/width] })
}

func checkQuarters(t *testing.T, pixels *image.NRGBA, tolerance int, want ...color.NRGBA) {
	t.Helper()
	for i, w := range want {
		got := pixels.NRGBAAt(pixels.Rect.Dx()*(1+2*(i%2))/4, pixels.Rect.Dy()*(1+2*(i/2))/4)
		off := func(a, b uint8) bool { return int(max(a, b)-min(a, b)) > tolerance }
		if off(got.A, w.A) || w.A > 0 && (off(got.R, w.R) || off(got.G, w.G) || off(got.B, w.B)) {
			t.Errorf("quarter %d is %v, want %v", i, got, w)
		}
	}
}

func decode(t *testing.T, data []byte) (*draw.Bitmap, image.Point) {
	t.Helper()
	b, size, err := bitmap.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return b, size
}

func encoded(t *testing.T, encode func(io.Writer, image.Image) error, pixels image.Image) []byte {
	t.Helper()
	var data bytes.Buffer
	if err := encode(&data, pixels); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func asJPEG(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, &jpeg.Options{Quality: 95}) }

func chunk(kind string, data []byte) []byte {
	body := append([]byte(kind), data...)
	return binary.BigEndian.AppendUint32(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), body...), crc32.ChecksumIEEE(body))
}

func pngHeader(width, height uint32, depth, kind, interlace byte) []byte {
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, width), height)
	return append([]byte("\x89PNG\r\n\x1a\n"), chunk("IHDR", append(size, depth, kind, 0, 0, interlace))...)
}

// rawPNG writes the kinds of file that image/png only reads, with the given samples in each quarter.
func rawPNG(depth int, kind, interlace byte, extra []byte, samples [4][]int) []byte {
	const side = 16
	passes := [][4]int{{0, 0, 1, 1}}
	if interlace == 1 {
		passes = [][4]int{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}}
	}
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	for _, pass := range passes {
		for y := pass[1]; y < side; y += pass[3] {
			row, count := []byte{0}, 0
			for x := pass[0]; x < side; x += pass[2] {
				for _, sample := range samples[2*(2*y/side)+2*x/side] {
					for bit := depth - 1; bit >= 0; bit, count = bit-1, count+1 {
						if count%8 == 0 {
							row = append(row, 0)
						}
						row[len(row)-1] |= byte(sample>>bit&1) << (7 - count%8)
					}
				}
			}
			_, _ = w.Write(row)
		}
	}
	_ = w.Close()
	return slices.Concat(pngHeader(side, side, byte(depth), kind, interlace), extra, chunk("IDAT", packed.Bytes()), chunk("IEND", nil))
}

func TestEveryKindOfPNG(t *testing.T) {
	const on = 0xffff // all bits set, at any depth
	pureRed := color.NRGBA{255, 0, 0, 255}
	for _, c := range []struct {
		name    string
		kind    byte
		depths  []int
		extra   []byte
		samples [4][]int
		want    []color.NRGBA
	}{
		{"grey", 0, []int{1, 2, 4, 8, 16}, nil, [4][]int{{on}, {0}, {0}, {0}}, []color.NRGBA{white, black, black, black}},
		{"grey with a key", 0, []int{1, 2, 4, 8, 16}, chunk("tRNS", []byte{0, 0}),
			[4][]int{{on}, {0}, {on}, {on}}, []color.NRGBA{white, none, white, white}},
		{"colour", 2, []int{8, 16}, nil, [4][]int{{on, 0, 0}, {0, 0, 0}, {on, on, on}, {0, 0, 0}}, []color.NRGBA{pureRed, black, white, black}},
		{"palette", 3, []int{1, 2, 4, 8}, append(chunk("PLTE", []byte{40, 40, 200, 200, 40, 40}), chunk("tRNS", []byte{128})...),
			[4][]int{{1}, {0}, {1}, {1}}, []color.NRGBA{red, {40, 40, 200, 128}, red, red}},
		{"grey and opacity", 4, []int{8, 16}, nil, [4][]int{{on, on}, {0, on}, {0, 0}, {on, 0x8080}},
			[]color.NRGBA{white, black, none, {255, 255, 255, 128}}},
		{"colour and opacity", 6, []int{8, 16}, nil, [4][]int{{on, 0, 0, on}, {0, 0, 0, on}, {0, 0, 0, 0}, {on, 0, 0, 0x8080}},
			[]color.NRGBA{pureRed, black, none, {255, 0, 0, 128}}},
	} {
		for _, depth := range c.depths {
			for interlace := range byte(2) {
				t.Run(fmt.Sprintf("%s, %d bits, interlace %d", c.name, depth, interlace), func(t *testing.T) {
					b, _ := decode(t, rawPNG(depth, c.kind, interlace, c.extra, c.samples))
					checkQuarters(t, b.Pixels, 0, c.want...)
				})
			}
		}
	}
}

func TestOtherFormats(t *testing.T) {
	source := quarters(32, 32, white, black, red, blue)
	indexed := image.NewPaletted(source.Rect, color.Palette{white, black, red, none})
	for i := range indexed.Pix {
		indexed.Pix[i] = byte(2*(i/512) + i%32/16)
	}
	file := func(name string) []byte {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	for _, c := range []struct {
		name  string
		data  []byte
		last  color.NRGBA
		lossy bool
	}{
		{"JPEG", encoded(t, asJPEG, source), blue, true},
		{"BMP", encoded(t, bmp.Encode, source), blue, false},
		{"TIFF", encoded(t, func(w io.Writer, m image.Image) error { return tiff.Encode(w, m, nil) }, source), blue, false},
		{"GIF", encoded(t, func(w io.Writer, m image.Image) error { return gif.Encode(w, m, nil) }, indexed), none, false},
		{"lossless WebP", file("lossless.webp"), none, false},
		{"lossy WebP", file("lossy.webp"), white, true},
		{"lossy WebP with opacity", file("lossy-alpha.webp"), none, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			b, _ := decode(t, c.data)
			tolerance := 0
			if c.lossy {
				tolerance = 5
			}
			checkQuarters(t, b.Pixels, tolerance, white, black, red, c.last)
			if b.Photo != c.lossy {
				t.Errorf("Photo is %v", b.Photo)
			}
		})
	}
}

func TestEXIFSetsAJPEGUpright(t *testing.T) {
	stored := encoded(t, asJPEG, quarters(64, 32, white, black, red, blue))
	for code, want := range map[byte][]color.NRGBA{
		1: {white, black, red, blue}, 2: {black, white, blue, red}, 3: {blue, red, black, white}, 4: {red, blue, white, black},
		5: {white, red, black, blue}, 6: {red, white, blue, black}, 7: {blue, black, red, white}, 8: {black, blue, white, red},
	} {
		for order, tags := range map[string]string{
			"big-endian":    "MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00%c\x00\x00\x00\x00\x00\x00",
			"little-endian": "II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00%c\x00\x00\x00\x00\x00\x00\x00",
		} {
			t.Run(fmt.Sprint(code, " ", order), func(t *testing.T) {
				const jfif = "\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
				b, size := decode(t, slices.Concat(stored[:2], fmt.Appendf([]byte(jfif+"\xff\xe1\x00\x22Exif\x00\x00"), tags, code), stored[2:]))
				checkQuarters(t, b.Pixels, 5, want...)
				if tall := size.Y > size.X; tall != (code >= 5) || size != b.Pixels.Rect.Size() {
					t.Errorf("size %v with pixels %v", size, b.Pixels.Rect)
				}
			})
		}
	}
}

func TestRefusals(t *testing.T) {
	sound := encoded(t, png.Encode, quarters(32, 32, white, black, red, blue))
	frame := func(marker string) []byte {
		return []byte("\xff\xd8\xff" + marker + "\x00\x0b\x08\x27\x10\x27\x10\x01\x01\x11\x00\xff\xda\x00\x08")
	}
	for _, c := range []struct {
		data []byte
		want string
	}{
		{nil, "is empty"},
		{[]byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00"), "convert it to JPEG"},
		{[]byte("\x00\x00\x00\x18ftypavif\x00\x00\x00\x00"), "AVIF"},
		{[]byte("%PDF-1.4"), "not a picture in a known format"},
		{sound[:20], "ends too early"},
		{sound[:len(sound)-20], "damaged"},
		{pngHeader(9000, 9000, 8, 6, 0), "9000 × 9000 pixels, more than the limit of 64 megapixels"},
		{pngHeader(6000, 6000, 16, 6, 0), "limit of 32 megapixels"},
		{pngHeader(1_000_000, 1, 8, 6, 0), "on a side"},
		{frame("\xc2"), "limit of 32 megapixels"},
		{frame("\xc0"), "ends too early"}, // 100 megapixels are allowed
	} {
		if _, _, err := bitmap.Decode(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestBigPictureIsKeptSmaller(t *testing.T) {
	b, size := decode(t, encoded(t, png.Encode, quarters(8000, 12, white, black, red, blue)))
	if size != image.Pt(8000, 12) || b.Pixels.Rect.Size() != image.Pt(2667, 4) {
		t.Errorf("size %v with pixels %v", size, b.Pixels.Rect)
	}
	checkQuarters(t, b.Pixels, 0, white, black, red, blue)
}

func TestPhotoIsToldFromArtwork(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	grain := painted(200, 200, func(x, y int) color.NRGBA { return color.NRGBA{uint8(x + random.IntN(9)), uint8(y), 90, 255} })
	if b, _ := decode(t, encoded(t, png.Encode, grain)); !b.Photo {
		t.Error("a grainy PNG counts as artwork")
	}
	if b, _ := decode(t, encoded(t, png.Encode, quarters(200, 200, white, black, red, blue))); b.Photo {
		t.Error("flat colours count as a photo")
	}
}

func TestReduce(t *testing.T) {
	flat := &draw.Bitmap{Pixels: quarters(101, 53, white, black, red, blue)}
	if bitmap.Reduce(flat, 101) != flat {
		t.Error("a bitmap that is small enough was copied")
	}
	small := bitmap.Reduce(flat, 37).Pixels
	if small.Rect.Size() != image.Pt(37, 19) {
		t.Errorf("reduced to %v", small.Rect)
	}
	checkQuarters(t, small, 0, white, black, red, blue)

	hiddenGreen := color.NRGBA{0, 255, 0, 0}
	mean := bitmap.Reduce(&draw.Bitmap{Pixels: quarters(2, 2, red, hiddenGreen, hiddenGreen, blue)}, 1).Pixels.NRGBAAt(0, 0)
	if mean != (color.NRGBA{120, 40, 120, 128}) {
		t.Errorf("the mean of red, blue and nothing is %v", mean)
	}
}
