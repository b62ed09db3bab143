package picture

import (
	"image"
	"slices"

	"example.com/puzzlepress/internal/bitmap"
	"example.com/puzzlepress/internal/draw"
)

const (
	// White is at least this bright in every channel: in artwork, and with the noise of a photograph.
	cleanWhite = 248
	noisyWhite = 236
	// No speck of noise is darker than this.
	faint = 200
	// Up to this opacity a pixel is left over from erasing, and does not show in print.
	invisible = 8
)

func whiteLevel(b *draw.Bitmap) byte {
	if b.Photo {
		return noisyWhite
	}
	return cleanWhite
}

// The functions below number pixels row by row; this package's bitmaps have no gaps between rows.

func darkestChannel(pixels *image.NRGBA, i int) byte {
	return min(pixels.Pix[4*i], pixels.Pix[4*i+1], pixels.Pix[4*i+2])
}

func opacity(pixels *image.NRGBA, i int) byte { return pixels.Pix[4*i+3] }

func border(pixels *image.NRGBA) []int {
	width, height := pixels.Rect.Dx(), pixels.Rect.Dy()
	var all []int
	for x := range width {
		all = append(all, x, (height-1)*width+x)
	}
	for y := range height {
		all = append(all, y*width, y*width+width-1)
	}
	return all
}

// hasWhiteBackground asks for more of the border than a bright sky takes up, or
// for all four corners, which is what a closely trimmed figure leaves.
func hasWhiteBackground(b *draw.Bitmap) bool {
	pixels, level := b.Pixels, whiteLevel(b)
	coloured := func(i int) bool { return opacity(pixels, i) < 0xff || darkestChannel(pixels, i) < level }
	edge := border(pixels)
	total := len(edge)
	white := len(slices.DeleteFunc(edge, coloured))
	width, count := pixels.Rect.Dx(), len(pixels.Pix)/4
	corners := []int{0, width - 1, count - width, count - 1}
	return 3*white >= 2*total || 5*white >= total && !slices.ContainsFunc(corners, coloured)
}

// withoutBackground returns a copy in which the white that is connected to the
// border is transparent, and with it the specks that JPEG leaves there.
func withoutBackground(b *draw.Bitmap) *image.NRGBA {
	pixels := &image.NRGBA{Pix: slices.Clone(b.Pixels.Pix), Stride: b.Pixels.Stride, Rect: b.Pixels.Rect}
	level, width := whiteLevel(b), pixels.Rect.Dx()
	seen := make([]bool, len(pixels.Pix)/4)
	erase := func(i int) { pixels.Pix[4*i+3] = 0 }
	isEmpty := func(i int) bool { return darkestChannel(pixels, i) >= level || opacity(pixels, i) == 0 }
	flood(border(pixels), width, seen, isEmpty, erase)

	largestSpeck := len(seen) / 5000
	for start := range seen {
		if seen[start] {
			continue
		}
		var speck []int
		isSpeck := true
		flood([]int{start}, width, seen, func(int) bool { return true }, func(i int) {
			if isSpeck = isSpeck && len(speck) < largestSpeck && darkestChannel(pixels, i) >= faint; isSpeck {
				speck = append(speck, i)
			}
		})
		if isSpeck {
			for _, i := range speck {
				erase(i)
			}
		}
	}
	return pixels
}

// flood visits, and marks as seen, the unseen pixels that can be reached from
// the starts through pixels that belong.
func flood(starts []int, width int, seen []bool, belongs func(int) bool, visit func(int)) {
	var front, next []int
	reach := func(i int) {
		if 0 <= i && i < len(seen) && !seen[i] && belongs(i) {
			seen[i], next = true, append(next, i)
			visit(i)
		}
	}
	for _, i := range starts {
		reach(i)
	}
	for len(next) > 0 {
		front, next = next, front[:0]
		for _, i := range front {
			reach(i - width)
			reach(i + width)
			x := i % width
			if x > 0 {
				reach(i - 1)
			}
			if x < width-1 {
				reach(i + 1)
			}
		}
	}
}

// isBlank reports a picture that is transparent all over, or white all over.
func isBlank(b *draw.Bitmap) bool {
	transparent, white := true, true
	for i := 0; i < len(b.Pixels.Pix)/4 && (transparent || white); i++ {
		transparent = transparent && opacity(b.Pixels, i) <= invisible
		white = white && opacity(b.Pixels, i) == 0xff && darkestChannel(b.Pixels, i) >= cleanWhite
	}
	return transparent || white
}

// inkBounds returns the smallest rectangle around what is visible.
func inkBounds(pixels *image.NRGBA) image.Rectangle {
	var ink image.Rectangle
	for y := range pixels.Rect.Dy() {
		row := bitmap.Row(pixels, y)
		left, right := 0, len(row)/4
		for left < right && row[4*left+3] <= invisible {
			left++
		}
		for left < right && row[4*right-1] <= invisible {
			right--
		}
		ink = ink.Union(image.Rect(left, y, right, y+1))
	}
	return ink
}
