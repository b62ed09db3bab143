package svg

import (
	"cmp"
	"encoding/base64"
	"strings"

	"example.com/puzzlepress/internal/bitmap"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
)

// pixelsPerWork is how many pixels count as much as a path segment.
const pixelsPerWork = 50

// embedded is the bitmap of an <image>, with its natural size.
type embedded struct {
	bitmap *draw.Bitmap
	box    draw.Rect
}

func (s *scope) drawImage() []draw.Item {
	if !s.visible() || s.inClipPath() {
		return nil
	}
	image, known := s.bitmaps[s.element]
	if !known {
		image = s.decodeImage()
		s.bitmaps[s.element] = image
	}
	if image == nil {
		return nil
	}
	width, height, aspect := s.across("width"), s.down("height"), image.box.W/image.box.H
	if s.dimension("width") == "" {
		width = cmp.Or(height*aspect, image.box.W)
	}
	if s.dimension("height") == "" {
		height = width / aspect
	}
	port := draw.Rect{X: s.across("x"), Y: s.down("y"), W: width, H: height}
	toCanvas := onto(image.box).Then(s.fit(image.box, port)).Then(s.toCanvas)
	if width <= 0 || height <= 0 || !usable(toCanvas) {
		return nil
	}
	items := []draw.Item{draw.Group{Transform: toCanvas, Items: []draw.Item{draw.Image{Box: unitSquare, Bitmap: image.bitmap}}}}
	if strings.Contains(s.attributes["preserveAspectRatio"], "slice") {
		return clipped(items, draw.Shape{Path: port.Path().Transformed(s.toCanvas)})
	}
	return items
}

func (s *scope) decodeImage() *embedded {
	address := s.attributes["href"]
	if !strings.HasPrefix(address, "data:") {
		s.target(address) // reports another file
		return nil
	}
	kind, encoded, _ := strings.Cut(address, ",")
	if strings.Contains(kind, "svg") {
		s.unsupported("an SVG file inside an <image>", "import it as editable shapes, or "+exportHint)
		return nil
	}
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.Join(strings.Fields(encoded), ""), "="))
	if err != nil {
		s.fail(saveAgain, "the data of an <image> is not valid base64")
		return nil
	}
	if !s.spend(bitmap.Count(data) / pixelsPerWork) {
		return nil
	}
	decoded, size, err := bitmap.Decode(data)
	if err != nil {
		s.fail("embed the picture again", "in an <image>, %s", diag.Split(err)[0].Cause)
		return nil
	}
	return &embedded{decoded, draw.Rect{W: float64(size.X), H: float64(size.Y)}}
}
