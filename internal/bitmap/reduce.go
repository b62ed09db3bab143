package bitmap

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"math"

	"example.com/puzzlepress/internal/draw"
)

// Reduce returns b with at most the given number of pixels on its longer side.
// A bitmap that is small enough is returned as it is.
func Reduce(b *draw.Bitmap, longest int) *draw.Bitmap {
	size := b.Pixels.Rect.Size()
	factor := float64(longest) / float64(max(size.X, size.Y))
	if factor >= 1 {
		return b
	}
	reduced := func(length int) int { return max(1, int(math.Round(float64(length)*factor))) }
	return &draw.Bitmap{Pixels: resample(b.Pixels, image.Pt(reduced(size.X), reduced(size.Y))), Photo: b.Photo}
}

// resample makes each pixel the mean of the area that it covers, which keeps
// flat colours exact. It converts the source a row at a time, so that no
// full-size copy of a big photograph is ever made.
func resample(source image.Image, size image.Point) *image.NRGBA {
	from := source.Bounds().Size()
	if pixels, ok := source.(*image.NRGBA); ok && pixels.Rect == (image.Rectangle{Max: size}) {
		return pixels
	}
	readRow := rowReader(source)
	result := image.NewNRGBA(image.Rectangle{Max: size})
	if from == size {
		for y := range size.Y {
			copy(Row(result, y), readRow(y))
		}
		return result
	}
	columns := spans(from.X, size.X)
	sums := make([][4]uint32, from.X)
	for y, rows := range spans(from.Y, size.Y) {
		clear(sums)
		for i, weight := range rows.weights {
			addRow(sums, readRow(rows.first+i), weight)
		}
		averageColumns(Row(result, y), sums, columns)
	}
	return result
}

// whole is the sum of a span's weights. Times two bytes it just fits a uint32.
const whole = 1 << 16

// span is the rows or columns of the source that make one of the result.
type span struct {
	first   int
	weights []uint32
}

func spans(from, to int) []span {
	all := make([]span, to)
	for i := range all {
		// Positions count in 1/to of a source pixel.
		start, end := int64(i)*int64(from), int64(i+1)*int64(from)
		all[i].first = int(start / int64(to))
		var given uint32
		for edge := int64(all[i].first+1) * int64(to); given < whole; edge += int64(to) {
			upToEdge := uint32((min(edge, end) - start) * whole / int64(from))
			all[i].weights, given = append(all[i].weights, upToEdge-given), upToEdge
		}
	}
	return all
}

// addRow weighs colours by their opacity, so that what is invisible tints nothing.
func addRow(sums [][4]uint32, row []byte, weight uint32) {
	for x := range sums {
		pixel := (*[4]byte)(row[4*x:])
		if share := weight * uint32(pixel[3]); share != 0 {
			sum := &sums[x]
			sum[0] += share * uint32(pixel[0])
			sum[1] += share * uint32(pixel[1])
			sum[2] += share * uint32(pixel[2])
			sum[3] += share
		}
	}
}

func averageColumns(row []byte, sums [][4]uint32, columns []span) {
	for x, column := range columns {
		var r, g, b, a int64
		for i, weight := range column.weights {
			sum, w := &sums[column.first+i], int64(weight)
			r, g, b, a = r+w*int64(sum[0]), g+w*int64(sum[1]), b+w*int64(sum[2]), a+w*int64(sum[3])
		}
		if opacity := (a + whole*whole/2) / (whole * whole); opacity > 0 {
			share := 1 / float64(a)
			*(*[4]byte)(row[4*x:]) = [4]byte{
				byte(float64(r+a/2) * share), byte(float64(g+a/2) * share), byte(float64(b+a/2) * share), byte(opacity),
			}
		}
	}
}

// rowReader returns a function that gives a row as Row does, valid until its next call.
func rowReader(source image.Image) func(y int) []byte {
	bounds := source.Bounds()
	line := image.NewNRGBA(image.Rect(0, 0, bounds.Dx(), 1))
	var target imagedraw.Image = line
	switch source := source.(type) {
	case *image.NRGBA:
		return func(y int) []byte { return Row(source, y) }
	case *image.Paletted:
		var palette [256][4]byte
		for i, entry := range source.Palette[:min(len(source.Palette), len(palette))] {
			c, _ := color.NRGBAModel.Convert(entry).(color.NRGBA)
			palette[i] = [4]byte{c.R, c.G, c.B, c.A}
		}
		return func(y int) []byte {
			for x, index := range source.Pix[y*source.Stride:][:bounds.Dx()] {
				*(*[4]byte)(line.Pix[4*x:]) = palette[index]
			}
			return line.Pix
		}
	case interface{ Opaque() bool }:
		if source.Opaque() {
			// The bytes are then the same, and image/draw has fast paths to RGBA only.
			target = (*image.RGBA)(line)
		}
	}
	return func(y int) []byte {
		imagedraw.Draw(target, line.Rect, source, bounds.Min.Add(image.Pt(0, y)), imagedraw.Src)
		return line.Pix
	}
}
