package pdf

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"runtime"
	"slices"
	"sync"
	"weak"

	"example.com/puzzlepress/internal/bitmap"
	"example.com/puzzlepress/internal/draw"
)

func (c *content) image(item draw.Image) {
	box := item.Box
	if item.Bitmap.Pixels.Rect.Empty() || box.W == 0 || box.H == 0 {
		return
	}
	c.opacity(opaque)
	c.place(c.file.image(item.Bitmap), draw.Matrix{box.W, 0, 0, -box.H, box.X, box.Bottom()})
}

// image stores a bitmap, once. gofpdf would decode it again, and write images in any order.
func (s *store) image(b *draw.Bitmap) *object {
	if known := s.images[b]; known != nil {
		return known
	}
	entries := fmt.Sprintf("/Type/XObject/Subtype/Image/Width %d/Height %d/BitsPerComponent 8", b.Pixels.Rect.Dx(), b.Pixels.Rect.Dy())
	colours := s.add()
	var mask *object
	if !b.Pixels.Opaque() {
		mask, s.transparent = s.add(), true
	}
	s.images[b] = colours
	s.later(func() {
		encoded := encodingOf(b)
		if mask != nil {
			mask.setStream(entries+encoded.opacity.entries, encoded.opacity.data)
			entries += fmt.Sprintf("/SMask %d 0 R", mask.number)
		}
		colours.setStream(entries+encoded.colours.entries, encoded.colours.data)
	})
	return colours
}

// samples is compressed pixels, with the dictionary entries that describe them.
type samples struct {
	entries string
	data    []byte
}

type encodedImage struct {
	once             sync.Once
	colours, opacity samples
}

// encodings lets the files of a batch share the work, for as long as a bitmap lives.
var encodings sync.Map // weak.Pointer[draw.Bitmap] to *encodedImage

func encodingOf(b *draw.Bitmap) *encodedImage {
	key := weak.Make(b)
	entry, _ := encodings.LoadOrStore(key, new(encodedImage))
	encoded, _ := entry.(*encodedImage)
	encoded.once.Do(func() {
		runtime.AddCleanup(b, encodings.Delete, any(key))
		width := b.Pixels.Rect.Dx()
		opacity := opacities(b.Pixels)
		encoded.colours = encodeColours(b, opacity)
		if opacity != nil {
			roundEdges(opacity, width)
			encoded.opacity = deflated("/DeviceGray", opacity)
		}
	})
	return encoded
}

// opacities returns a byte for each pixel, or nil for an opaque picture.
func opacities(pixels *image.NRGBA) []byte {
	if pixels.Opaque() {
		return nil
	}
	width := pixels.Rect.Dx()
	all := make([]byte, width*pixels.Rect.Dy())
	for y := range pixels.Rect.Dy() {
		row, target := bitmap.Row(pixels, y), all[y*width:][:width]
		for x := range target {
			target[x] = row[4*x+3]
		}
	}
	return all
}

func encodeColours(b *draw.Bitmap, opacity []byte) samples {
	width, height := b.Pixels.Rect.Dx(), b.Pixels.Rect.Dy()
	if !b.Photo {
		if indices, palette, ok := indexed(b.Pixels); ok {
			bleed(indices, opacity, width)
			return deflated(fmt.Sprintf("[/Indexed/DeviceRGB %d<%x>]", len(palette)/3-1, palette), indices)
		}
	}
	colours := make([][3]byte, 0, width*height)
	for y := range height {
		for row := bitmap.Row(b.Pixels, y); len(row) > 0; row = row[4:] {
			colours = append(colours, [3]byte(row))
		}
	}
	bleed(colours, opacity, width)
	if b.Photo {
		if data, err := asJPEG(colours, width); err == nil { // it refuses sides above 65,535
			return samples{"/ColorSpace/DeviceRGB/Filter/DCTDecode", data}
		}
	}
	encoded := deflated("/DeviceRGB", differences(colours, width))
	encoded.entries += fmt.Sprintf("/DecodeParms<</Predictor 12/Colors 3/Columns %d>>", width)
	return encoded
}

func deflated(colourSpace string, data []byte) samples {
	return samples{"/ColorSpace" + colourSpace + "/Filter/FlateDecode", thorough.compress(data)}
}

func asJPEG(colours [][3]byte, width int) ([]byte, error) {
	const quality = 88
	pixels := image.NewRGBA(image.Rect(0, 0, width, len(colours)/width))
	for i, c := range colours {
		*(*[4]byte)(pixels.Pix[4*i:]) = [4]byte{c[0], c[1], c[2], 0xff}
	}
	var data bytes.Buffer
	err := jpeg.Encode(&data, pixels, &jpeg.Options{Quality: quality})
	return data.Bytes(), err
}

// differences applies PNG's "up" filter, which makes smooth shading compress well.
func differences(colours [][3]byte, width int) []byte {
	const up = 2
	data := make([]byte, 0, 3*len(colours)+len(colours)/width)
	above := make([][3]byte, width)
	for ; len(colours) > 0; above, colours = colours[:width], colours[width:] {
		data = append(data, up)
		for x, c := range colours[:width] {
			data = append(data, c[0]-above[x][0], c[1]-above[x][1], c[2]-above[x][2])
		}
	}
	return data
}

// bleed spreads the colours at the edge into the transparent pixels beside it.
// Viewers scale colour and opacity apart, so what is hidden there would show as a fringe.
func bleed[T any](colours []T, opacity []byte, width int) {
	const reach = 4
	if opacity == nil {
		return
	}
	done := bytes.Clone(opacity)
	var front, next []int
	var plain T // far from the edge, one colour compresses best
	if first := slices.IndexFunc(opacity, func(a byte) bool { return a > 0 }); first >= 0 {
		plain = colours[first]
	}
	wasHidden := true
	for i, a := range opacity {
		hidden := a == 0
		if hidden {
			colours[i] = plain
		}
		if i > 0 && hidden != wasHidden {
			next = append(next, i-1, i)
		}
		if i >= width && hidden != (opacity[i-width] == 0) {
			next = append(next, i-width, i)
		}
		wasHidden = hidden
	}
	for round := range reach {
		front, next = next, front[:0]
		for _, i := range front {
			if round == 0 && opacity[i] == 0 {
				continue
			}
			x := i % width
			for _, j := range [4]int{i - min(x, 1), i + min(width-1-x, 1), i - width, i + width} {
				if 0 <= j && j < len(done) && done[j] == 0 {
					colours[j], done[j], next = colours[i], 1, append(next, j)
				}
			}
		}
	}
}
