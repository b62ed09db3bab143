package pdf

import (
	"encoding/binary"
	"image"

	"example.com/puzzlepress/internal/bitmap"
)

// Flat artwork has a few colours, and thousands of blends along its edges.
// These may be off by a share of the contrast beside them, which only moves the
// edge by that share of a pixel. Areas and smooth shading stay exact.
const (
	contrastShare = 6
	largestError  = 16
)

// indexed returns a picture as indices into at most 256 colours, if it is flat enough.
func indexed(pixels *image.NRGBA) (indices, colours []byte, ok bool) {
	width, height := pixels.Rect.Dx(), pixels.Rect.Dy()
	indices = make([]byte, width*height)
	p := palette{exact: map[[3]byte]byte{}}
	// The blends come second, so that they can use the colours of the areas.
	type blend struct {
		at        int32
		tolerance int16
	}
	var blends []blend
	var previous uint32
	var index byte
	for y := range height {
		above, row, below := bitmap.Row(pixels, max(y-1, 0)), bitmap.Row(pixels, y), bitmap.Row(pixels, min(y+1, height-1))
		for x := range width {
			// Compared as one number, since this is all that happens to most pixels.
			if word := binary.LittleEndian.Uint32(row[4*x:]); word != previous && word>>24 != 0 {
				pixel := [4]byte(row[4*x:])
				contrast := max(gap(pixel, above[4*x:]), gap(pixel, below[4*x:]),
					gap(pixel, row[4*max(x-1, 0):]), gap(pixel, row[4*min(x+1, width-1):]))
				// The fainter a pixel, the less its colour matters.
				tolerance := min(contrast/contrastShare, largestError) * 0xff / int(pixel[3])
				if tolerance > 0 && !inArea(pixel, above[4*x:], below[4*x:], row[4*min(x+1, width-1):]) {
					blends = append(blends, blend{int32(y*width + x), int16(tolerance)})
					continue
				}
				if index, ok = p.find([3]byte(pixel[:]), 0); !ok {
					return nil, nil, false
				}
				previous = word
			}
			indices[y*width+x] = index
		}
	}
	for _, b := range blends {
		at := int(b.at)
		if indices[at], ok = p.find([3]byte(bitmap.Row(pixels, at/width)[4*(at%width):]), int(b.tolerance)); !ok {
			return nil, nil, false
		}
	}
	if len(p.colours) == 0 {
		return indices, make([]byte, 3), true
	}
	return indices, p.colours, true
}

// inArea reports whether an opaque pixel goes on both across and up or down.
func inArea(pixel [4]byte, above, below, right []byte) bool {
	return pixel[3] == 0xff && pixel == [4]byte(right) && (pixel == [4]byte(above) || pixel == [4]byte(below))
}

// gap returns the largest difference in opacity or in a visible channel.
func gap(a [4]byte, b []byte) int {
	return max(apart(a[3], b[3]), colourGap([3]byte(a[:]), b)*int(min(a[3], b[3]))/0xff)
}

func colourGap(a [3]byte, b []byte) int {
	return max(apart(a[0], b[0]), apart(a[1], b[1]), apart(a[2], b[2]))
}

func apart(a, b byte) int { return int(max(a, b) - min(a, b)) }

type palette struct {
	colours []byte // red, green and blue of each
	exact   map[[3]byte]byte
}

// find returns the nearest entry within the tolerance, or a new one if there is room.
func (p *palette) find(colour [3]byte, tolerance int) (index byte, ok bool) {
	if index, ok = p.exact[colour]; ok {
		return index, true
	}
	for i := 0; i < len(p.colours) && tolerance > 0; i += 3 {
		if distance := colourGap(colour, p.colours[i:]); distance <= tolerance {
			index, ok, tolerance = byte(i/3), true, distance-1
		}
	}
	if ok || len(p.exact) == 256 {
		return index, ok
	}
	index = byte(len(p.exact))
	p.exact[colour], p.colours = index, append(p.colours, colour[:]...)
	return index, true
}

// roundEdges leaves 16 levels of opacity where it changes sharply.
func roundEdges(opacity []byte, width int) {
	const step = 17
	for i, a := range opacity {
		if a == 0 || a == 0xff {
			continue
		}
		contrast, x := 0, i%width
		for _, j := range [4]int{i - min(x, 1), i + min(width-1-x, 1), i - width, i + width} {
			if 0 <= j && j < len(opacity) {
				contrast = max(contrast, apart(a, opacity[j]))
			}
		}
		if contrast/contrastShare >= step/2 {
			opacity[i] = byte((int(a) + step/2) / step * step)
		}
	}
}
