package web

import (
	"bytes"
	"image"
	"image/jpeg"
	"os"

	"example.com/puzzlepress/internal/bitmap"
)

// photoSide is the shorter side of a photo that is kept, in pixels: 85 mm at 300 dpi.
const photoSide = 1000

// reducePhoto replaces a camera's JPEG file with a smaller copy, since every
// preview would decode it again. Any other file stays, also a damaged one,
// which the build explains.
func reducePhoto(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	reduced := reducedPhoto(data)
	if reduced == nil {
		return nil
	}
	var file bytes.Buffer
	// Opaque pixels are the same in both types, and the encoder is far quicker with this one.
	if err := jpeg.Encode(&file, &image.RGBA{Pix: reduced.Pix, Stride: reduced.Stride, Rect: reduced.Rect}, &jpeg.Options{Quality: 92}); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o600)
}

// reducedPhoto returns upright pixels, or nil if there is little to gain.
func reducedPhoto(data []byte) *image.NRGBA {
	header, err := jpeg.DecodeConfig(bytes.NewReader(data))
	shorter, longer := min(header.Width, header.Height), max(header.Width, header.Height)
	if err != nil || shorter < photoSide*3/2 {
		return nil
	}
	photo, _, err := bitmap.Decode(data)
	if err != nil {
		return nil
	}
	return bitmap.Reduce(photo, longer*photoSide/shorter).Pixels
}
