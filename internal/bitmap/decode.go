// Package bitmap decodes picture files that are made of pixels, and reduces them.
package bitmap

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/gif" // Each of these registers its format with image.Decode.
	_ "image/jpeg"
	_ "image/png"
	"io"

	_ "golang.org/x/image/bmp" // So does each of these.
	_ "golang.org/x/image/tiff"
	_ "golang.org/x/image/webp"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
)

const (
	// A picture is held whole while it is decoded, so the limit depends on the
	// bytes for a pixel. Phones take JPEGs of 108 megapixels.
	maxJPEGMegapixels = 120
	maxMegapixels     = 64
	maxDeepMegapixels = 32
	maxSide           = 65535
	// maxKept is the length of an A4 page at 300 dpi.
	maxKept = 3508

	saveSmaller = "save a smaller copy; %d pixels fill an A4 page"
)

// Decode returns a file's upright pixels and their number across and down. Of a
// big picture it keeps a copy that is smaller by a whole factor.
func Decode(data []byte) (*draw.Bitmap, image.Point, error) {
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, image.Point{}, unreadable(data, err)
	}
	if max(header.Width, header.Height) > maxSide {
		return nil, image.Point{}, diag.Errorf("the picture has %d × %d pixels, more than the limit of %d on a side",
			header.Width, header.Height, maxSide).Hintf(saveSmaller, maxKept)
	}
	if limit := megapixelLimit(data, header, format); float64(header.Width)*float64(header.Height) > float64(limit)*1e6 {
		return nil, image.Point{}, diag.Errorf("the picture has %d × %d pixels, more than the limit of %d megapixels",
			header.Width, header.Height, limit).Hintf(saveSmaller, maxKept)
	}
	source, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, image.Point{}, unreadable(data, err)
	}
	if source.Bounds().Empty() {
		return nil, image.Point{}, unreadable(data, errors.New("it has no pixels"))
	}
	lossy := format == "jpeg" || format == "webp" && widenRange(source)
	size := source.Bounds().Size()
	factor := divideUp(max(size.X, size.Y), maxKept)
	pixels := resample(source, image.Pt(divideUp(size.X, factor), divideUp(size.Y, factor)))

	turn := orientationOf(data, format)
	if turn.transposed {
		size.X, size.Y = size.Y, size.X
	}
	return &draw.Bitmap{Pixels: turn.apply(pixels), Photo: lossy || continuousTone(pixels)}, size, nil
}

// Count returns how many pixels Decode would go through, without decoding them.
// It is 0 for a file that Decode refuses at once.
func Count(data []byte) int {
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || float64(header.Width)*float64(header.Height) > float64(megapixelLimit(data, header, format))*1e6 {
		return 0
	}
	return header.Width * header.Height
}

func megapixelLimit(data []byte, header image.Config, format string) int {
	switch {
	case header.ColorModel == color.RGBA64Model, header.ColorModel == color.NRGBA64Model, header.ColorModel == color.CMYKModel:
		return maxDeepMegapixels
	case format != "jpeg":
		return maxMegapixels
	case isProgressive(data): // the decoder keeps four bytes for each coefficient
		return maxDeepMegapixels
	default:
		return maxJPEGMegapixels
	}
}

// isProgressive follows a JPEG file's segments to the one that begins the frame.
func isProgressive(data []byte) bool {
	const baseline, extended, progressive = 0xc0, 0xc1, 0xc2
	for at := 2; at+4 <= len(data); {
		switch marker := data[at+1]; {
		case data[at] != 0xff || marker == 0xff:
			at++ // padding
		case marker == baseline || marker == extended || marker == progressive:
			return marker == progressive
		default:
			at += 2 + int(data[at+2])<<8 + int(data[at+3])
		}
	}
	return false
}

func divideUp(a, b int) int { return (a + b - 1) / b }

func unreadable(data []byte, err error) error {
	const saveAgain = "open it in a picture program and save it again as PNG or JPEG"
	switch {
	case len(data) == 0:
		return diag.Errorf("the file is empty").Hintf("copy or download it again")
	case hasBrand(data, "avif", "avis"):
		return diag.Errorf("AVIF pictures cannot be read").Hintf(saveAgain)
	case hasBrand(data, "heic", "heix", "heim", "heis", "hevc", "hevx", "mif1", "msf1"):
		return diag.Errorf("HEIC pictures cannot be read").Hintf("convert it to JPEG: on a Mac with File > Export in Preview, " +
			"on Windows with Save as in Photos, on Linux with heif-convert")
	case errors.Is(err, image.ErrFormat):
		return diag.Errorf("this is not a picture in a known format").Hintf("use PNG, JPEG, WebP, GIF, BMP, TIFF or SVG")
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return diag.Errorf("the picture is damaged: the file ends too early").Hintf("copy or download it again")
	default:
		return &diag.Error{Cause: fmt.Sprintf("the picture is damaged or of a rare kind (%v)", err), Advice: saveAgain}
	}
}

// hasBrand reports whether data is an ISO media file of one of the given kinds.
func hasBrand(data []byte, brands ...string) bool {
	for _, brand := range brands {
		if len(data) >= 12 && string(data[4:12]) == "ftyp"+brand {
			return true
		}
	}
	return false
}

// continuousTone tells photographs from artwork, in which most pixels are like
// their neighbours and which lossy compression would smudge.
func continuousTone(pixels *image.NRGBA) bool {
	const rowStep, fewest = 4, 4000
	inked, changes := 0, 0
	for y := 0; y < pixels.Rect.Dy(); y += rowStep {
		row := Row(pixels, y)
		for i := 4; i < len(row); i += 4 {
			if pixel := [4]byte(row[i:]); pixel[3] > 0 && pixel != [4]byte{0xff, 0xff, 0xff, 0xff} {
				inked++
				if pixel != [4]byte(row[i-4:]) {
					changes++
				}
			}
		}
	}
	return inked >= fewest && 3*changes > 2*inked
}

// Row returns the bytes of a row, counted from the top: red, green, blue and opacity for each pixel.
func Row(pixels *image.NRGBA, y int) []byte {
	return pixels.Pix[y*pixels.Stride:][:4*pixels.Rect.Dx()]
}
