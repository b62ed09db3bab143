package bitmap

import (
	"bytes"
	"image"

	"github.com/bep/imagemeta"
)

// orientation sets stored pixels upright: first the swap of rows and columns, then the mirrorings.
type orientation struct{ transposed, mirrorX, mirrorY bool }

var exifOrientations = map[uint16]orientation{
	2: {mirrorX: true},
	3: {mirrorX: true, mirrorY: true},
	4: {mirrorY: true},
	5: {transposed: true},
	6: {transposed: true, mirrorX: true},
	7: {transposed: true, mirrorX: true, mirrorY: true},
	8: {transposed: true, mirrorY: true},
}

var exifFormats = map[string]imagemeta.ImageFormat{
	"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP, "tiff": imagemeta.TIFF,
}

func orientationOf(data []byte, format string) orientation {
	var found orientation
	if container, ok := exifFormats[format]; ok {
		// Damaged metadata does not spoil the pixels, so its errors are passed over.
		_, _ = imagemeta.Decode(imagemeta.Options{
			R: bytes.NewReader(data), ImageFormat: container, Sources: imagemeta.EXIF,
			ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Namespace == "IFD0" && tag.Tag == "Orientation" },
			HandleTag: func(tag imagemeta.TagInfo) error {
				code, _ := tag.Value.(uint16)
				found = exifOrientations[code]
				return imagemeta.ErrStopWalking
			},
		})
	}
	return found
}

func (o orientation) apply(stored *image.NRGBA) *image.NRGBA {
	if o == (orientation{}) {
		return stored
	}
	width, height, across, down := stored.Rect.Dx(), stored.Rect.Dy(), 4, stored.Stride
	if o.transposed {
		width, height, across, down = height, width, down, across
	}
	corner := 0
	if o.mirrorX {
		corner, across = corner+(width-1)*across, -across
	}
	if o.mirrorY {
		corner, down = corner+(height-1)*down, -down
	}
	upright := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		row := Row(upright, y)
		for x := range width {
			*(*[4]byte)(row[4*x:]) = [4]byte(stored.Pix[corner+y*down+x*across:])
		}
	}
	return upright
}
