package pack

import "math/bits"

// maskSize is the number of pixels along a mask's side. On the largest symbol
// of a usual card, a pixel is under 0.1 mm.
const maskSize = 512

// mask is a square of pixels, one bit each.
type mask [maskSize]row

type row [maskSize / 64]uint64

func (m *mask) at(x, y int) bool {
	return uint(x) < maskSize && uint(y) < maskSize && m[y][uint(x)/64]>>(uint(x)%64)&1 != 0
}

func (m *mask) count() (pixels int) {
	for y := range m {
		for _, word := range m[y] {
			pixels += bits.OnesCount64(word)
		}
	}
	return pixels
}

func (m *mask) intersect(other *mask) {
	for y := range m {
		for i := range m[y] {
			m[y][i] &= other[y][i]
		}
	}
}

func (m *mask) unite(other *mask) {
	for y := range m {
		for i := range m[y] {
			m[y][i] |= other[y][i]
		}
	}
}

// set sets the pixels from first to last, both included.
func (r *row) set(first, last int) {
	word, end := first/64, last/64
	ones := ^uint64(0) << (uint(first) % 64)
	for ; word < end; word++ {
		r[word] |= ones
		ones = ^uint64(0)
	}
	r[end] |= ones & (^uint64(0) >> (63 - uint(last)%64))
}

// flipFrom inverts the pixels from x to the row's end.
func (r *row) flipFrom(x int) {
	ones := ^uint64(0) << (uint(x) % 64)
	for word := x / 64; word < len(r); word++ {
		r[word] ^= ones
		ones = ^uint64(0)
	}
}

// first returns the leftmost pixel that is set.
func (r *row) first() (int, bool) {
	for i, word := range r {
		if word != 0 {
			return 64*i + bits.TrailingZeros64(word), true
		}
	}
	return 0, false
}

// contours returns the outer border of each connected part, clockwise, through
// the middles of its pixels' sides. What lies in a part's holes is left out.
func (m *mask) contours() []polygon {
	var contours []polygon
	var inside mask
	rest := *m
	for top := 0; top < maskSize; {
		left, found := rest[top].first()
		if !found {
			top++
			continue
		}
		contours = append(contours, rest.follow(left, top, &inside))
		for y := top; y < maskSize && inside[y] != (row{}); y++ {
			for i, word := range inside[y] {
				rest[y][i] &^= word
			}
			inside[y] = row{}
		}
	}
	return contours
}

// follow walks round the part whose first pixel is (left, top), with the paint
// on its right hand, and flips in inside every pixel that the walk encloses.
func (m *mask) follow(left, top int, inside *mask) polygon {
	var border polygon
	x, y, dx, dy := left, top, 1, 0
	for {
		border = append(border, vec{float64(x) + float64(dx)/2, float64(y) + float64(dy)/2})
		if dy != 0 {
			inside[min(y, y+dy)].flipFrom(x)
		}
		x, y = x+dx, y+dy
		if x == left && y == top {
			return border
		}
		// Of the four pixels that meet at (x, y), two lie ahead.
		switch {
		case m.at(x+(dx+dy-1)/2, y+(dy-dx-1)/2):
			dx, dy = dy, -dx
		case !m.at(x+(dx-dy-1)/2, y+(dy+dx-1)/2):
			dx, dy = -dy, dx
		}
	}
}
