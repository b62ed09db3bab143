package bitmap

import (
	"image"
	"math"
)

// widenRange corrects a lossy WebP picture, and reports whether it was one. The
// format runs from black at 16 to white at 235, but its decoder passes the
// values on as JPEG's, which would turn a white background grey.
func widenRange(decoded image.Image) bool {
	var planes *image.YCbCr
	switch decoded := decoded.(type) {
	case *image.YCbCr:
		planes = decoded
	case *image.NYCbCrA:
		planes = &decoded.YCbCr
	default:
		return false
	}
	stretch(planes.Y, 16, 0, 255.0/219)
	stretch(planes.Cb, 128, 128, 255.0/224)
	stretch(planes.Cr, 128, 128, 255.0/224)
	return true
}

func stretch(plane []byte, from, to, factor float64) {
	var table [256]byte
	for i := range table {
		table[i] = byte(max(0, min(math.Round((float64(i)-from)*factor+to), 0xff)))
	}
	for i, value := range plane {
		plane[i] = table[value]
	}
}
