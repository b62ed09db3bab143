package font

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
)

// subsetEm is a multiple of UnitsPerEm, so that advances stay whole numbers.
const subsetEm = 2 * UnitsPerEm

// Subset returns a TrueType font of the given characters alone, which must be
// distinct; runes[i] becomes glyph i+1. It is rebuilt from the outlines, so
// that it is a small, sound file whatever the face came from.
func (f *Face) Subset(runes []rune) []byte {
	var glyf table
	hmtx := table{}.words(subsetEm/2, 0) // glyph 0, the empty "missing" glyph
	loca := table{}.longs(0, 0)
	var box glyphBox
	mostPoints, mostContours, widest := 0, 0, 0
	for _, r := range runes {
		info := f.glyph(r)
		glyph := info.encoded()
		advance := max(0, int(info.advance)) * subsetEm / UnitsPerEm
		glyf = append(glyf, glyph.data...).padded()
		loca = loca.longs(uint32(len(glyf)))
		hmtx = hmtx.words(advance, glyph.box.left)
		box = box.union(glyph.box)
		mostPoints, mostContours, widest = max(mostPoints, glyph.points), max(mostContours, len(info.outline)), max(widest, advance)
	}
	const version, magic, ascent, descent = 0x00010000, 0x5F0F3CF5, subsetEm * 8 / 10, -subsetEm * 2 / 10
	count := len(runes) + 1
	return assemble([]namedTable{
		{"cmap", characterMap(runes)},
		{"glyf", glyf.longs(0)}, // never empty, even for a lone space
		{"head", table{}.longs(version, version, 0, magic).words(3, subsetEm).longs(0, 0, 0, 0).
			words(box.left, box.bottom, box.right, box.top, 0, 8, 2, 1, 0)},
		{"hhea", table{}.longs(version).words(ascent, descent, 0, widest, box.left, 0, box.right, 1, 0, 0, 0, 0, 0, 0, 0, count)},
		{"hmtx", hmtx},
		{"loca", loca},
		{"maxp", table{}.longs(version).words(count, mostPoints, mostContours, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0)},
		{"name", table{}.words(0, 0, 6)},
		{"post", table{}.longs(0x00030000, 0, 0, 0, 0, 0, 0, 0)},
	})
}

// table is big-endian binary data under construction.
type table []byte

func (t table) words(values ...int) table {
	for _, v := range values {
		t = binary.BigEndian.AppendUint16(t, uint16(v))
	}
	return t
}

func (t table) longs(values ...uint32) table {
	for _, v := range values {
		t = binary.BigEndian.AppendUint32(t, v)
	}
	return t
}

func (t table) padded() table { return append(t, make([]byte, -len(t)&3)...) }

type glyphBox struct{ left, bottom, right, top int }

func (a glyphBox) union(b glyphBox) glyphBox {
	return glyphBox{min(a.left, b.left), min(a.bottom, b.bottom), max(a.right, b.right), max(a.top, b.top)}
}

type glyphPoint struct {
	x, y    int
	onCurve bool
}

type encodedGlyph struct {
	data   table
	box    glyphBox
	points int
}

func encodeGlyph(outline []Contour) encodedGlyph {
	if len(outline) == 0 {
		return encodedGlyph{}
	}
	var points []glyphPoint
	add := func(p Point, onCurve bool) {
		points = append(points, glyphPoint{int(math.Round(p.X * subsetEm)), int(math.Round(-p.Y * subsetEm)), onCurve})
	}
	var ends table
	for _, contour := range outline {
		for _, arc := range contour {
			add(arc.From, true)
			if !arc.Straight() {
				add(arc.Via, false)
			}
		}
		if last := contour[len(contour)-1].To; last != contour[0].From {
			add(last, true)
		}
		ends = ends.words(len(points) - 1)
	}
	const onCurve, shortX, shortY, sameOrPositiveX, sameOrPositiveY = 1, 2, 4, 16, 32
	var flags, xs, ys table
	var at glyphPoint
	box := glyphBox{points[0].x, points[0].y, points[0].x, points[0].y}
	for _, p := range points {
		flag := xs.step(p.x-at.x, shortX, sameOrPositiveX) | ys.step(p.y-at.y, shortY, sameOrPositiveY)
		if p.onCurve {
			flag |= onCurve
		}
		flags, at, box = append(flags, flag), p, box.union(glyphBox{p.x, p.y, p.x, p.y})
	}
	header := table{}.words(len(outline), box.left, box.bottom, box.right, box.top)
	return encodedGlyph{slices.Concat(header, ends.words(0), flags, xs, ys), box, len(points)}
}

// step appends a coordinate's change in its shortest form and returns the flags that name the form.
func (t *table) step(delta int, short, sameOrPositive byte) byte {
	switch {
	case delta == 0:
		return sameOrPositive
	case 0 < delta && delta < 256:
		*t = append(*t, byte(delta))
		return short | sameOrPositive
	case -256 < delta && delta < 0:
		*t = append(*t, byte(-delta))
		return short
	default:
		*t = t.words(delta)
		return 0
	}
}

// characterMap maps runes[i] to glyph i+1 in format 4, with a segment for each character.
func characterMap(runes []rune) table {
	var codes, deltas table
	var order []int
	for i, r := range runes {
		if r < 0xFFFF { // the format holds no others, and PDF finds glyphs by their numbers
			order = append(order, i)
		}
	}
	slices.SortFunc(order, func(i, j int) int { return int(runes[i] - runes[j]) })
	for _, i := range order {
		codes, deltas = codes.words(int(runes[i])), deltas.words(i+1-int(runes[i]))
	}
	codes, deltas = codes.words(0xFFFF), deltas.words(1)
	segments := len(order) + 1
	header := table{}.words(0, 1, 3, 1).longs(12).words(4, 16+8*segments, 0, 2*segments).words(searchHints(segments, 2)...)
	return slices.Concat(header, codes, table{}.words(0), codes, deltas, make(table, 2*segments))
}

// searchHints returns the three fields that describe a binary search over count entries.
func searchHints(count, entrySize int) []int {
	depth := bits.Len(uint(count)) - 1
	return []int{entrySize << depth, depth, entrySize * (count - 1<<depth)}
}

type namedTable struct {
	tag  string
	data table
}

func assemble(tables []namedTable) []byte {
	directory := table{}.longs(0x00010000).words(len(tables)).words(searchHints(len(tables), 16)...)
	start := len(directory) + 16*len(tables)
	var body table
	for _, t := range tables {
		padded, checksum := t.data.padded(), uint32(0)
		for word := range slices.Chunk(padded, 4) {
			checksum += binary.BigEndian.Uint32(word)
		}
		directory = append(directory, t.tag...).longs(checksum, uint32(start+len(body)), uint32(len(t.data)))
		body = append(body, padded...)
	}
	return append(directory, body...)
}
