package svgpage

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"image"
	"image/jpeg"
	"image/png"
	"sync"

	"example.com/puzzlepress/internal/draw"
)

func (p *page) image(item draw.Image) {
	box, size := item.Box, item.Bitmap.Pixels.Rect.Size()
	if item.Bitmap.Pixels.Rect.Empty() || box.W == 0 || box.H == 0 {
		return
	}
	p.place(draw.Matrix{box.W / float64(size.X), 0, 0, box.H / float64(size.Y), box.X, box.Y}, p.define(item.Bitmap, func(id int) {
		once, _ := p.bitmaps.LoadOrStore(item.Bitmap, sync.OnceValues(func() (string, error) { return dataURL(item.Bitmap) }))
		url, err := once.(func() (string, error))()
		p.err = cmp.Or(p.err, err)
		p.printf(`<image id="d%d" width="%d" height="%d" href="%s"/>`, id, size.X, size.Y, url)
	}))
}

// dataURL prefers speed to size, since the file is not stored.
func dataURL(bitmap *draw.Bitmap) (string, error) {
	var file bytes.Buffer
	var err error
	pixels, kind := bitmap.Pixels, "png"
	if bitmap.Photo && pixels.Opaque() {
		// Opaque pixels are the same in both types, and the encoder is far quicker with this one.
		same := &image.RGBA{Pix: pixels.Pix, Stride: pixels.Stride, Rect: pixels.Rect}
		kind, err = "jpeg", jpeg.Encode(&file, same, &jpeg.Options{Quality: 88})
	} else {
		err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, pixels)
	}
	return "data:image/" + kind + ";base64," + base64.StdEncoding.EncodeToString(file.Bytes()), err
}
