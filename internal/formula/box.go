package formula

import (
	"math"
	"strings"
	"unicode/utf8"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
)

// box is a Box under construction. Its items are texts and shapes, never groups.
type box struct {
	width, ascent, descent float64
	// italic is the part of the width that only the top of a slanted letter
	// needs. A subscript moves back by it.
	italic float64
	// skew is how far right of the middle an accent belongs.
	skew  float64
	items []draw.Item
}

// put places the origin of other at (x, y), and grows b to hold it.
func (b *box) put(other box, x, y float64) {
	for _, item := range other.items {
		b.items = append(b.items, shifted(item, x, y))
	}
	b.width = max(b.width, x+other.width)
	b.ascent, b.descent = max(b.ascent, other.ascent-y), max(b.descent, other.descent+y)
}

// add appends other on the baseline after a gap, which may be negative.
func (b *box) add(gap float64, other box) {
	x := b.width + gap
	b.put(other, x, 0)
	b.width, b.italic, b.skew = x+other.width, other.italic, 0
}

// centre places other in the middle of b's width, with its baseline at y.
func (b *box) centre(other box, y float64) { b.put(other, (b.width-other.width)/2, y) }

// fill paints a path, and grows b to hold it.
func (b *box) fill(path draw.Path, color draw.Color) {
	b.paint(draw.Shape{Path: path, Fill: color})
}

func (b *box) paint(shape draw.Shape) {
	ink := shape.Path.Bounds()
	if shape.Pen.Cap == draw.RoundCap {
		ink = ink.Inset(-shape.Pen.Width / 2)
	}
	b.items = append(b.items, shape)
	b.width, b.ascent, b.descent = max(b.width, ink.Right()), max(b.ascent, -ink.Y), max(b.descent, ink.Bottom())
}

// rule draws a level line whose middle is at y. It is a stroke because viewers
// round thin rectangles up to uneven widths.
func (b *box) rule(left, right, y, thickness float64, color draw.Color) {
	b.paint(draw.Shape{Path: draw.Between(left, y, right, y), Pen: draw.Pen{Color: color, Width: thickness}})
	b.ascent, b.descent = max(b.ascent, thickness/2-y), max(b.descent, y+thickness/2)
}

// padded returns b with room at both sides.
func (b box) padded(room float64) box {
	var wider box
	wider.add(room, b)
	wider.width, wider.italic = wider.width+room, 0
	return wider
}

// onAxis returns b centred on the height of a minus sign.
func (b box) onAxis(s style) box {
	centred := box{italic: b.italic}
	centred.put(b, 0, (b.ascent-b.descent)/2-s.axis())
	return centred
}

func shifted(item draw.Item, x, y float64) draw.Item {
	switch item := item.(type) {
	case draw.Text:
		item.At = draw.Point{X: item.At.X + x, Y: item.At.Y + y}
		return item
	case draw.Shape:
		item.Path = item.Path.Transformed(draw.Translate(x, y))
		return item
	default:
		return draw.At(x, y, item)
	}
}

// finished returns b with texts merged wherever that moves no character, so
// that a search finds them.
func (b box) finished(fonts font.Set, spaceAfter float64) Box {
	done := Box{Width: max(0, b.width), Ascent: b.ascent, Descent: b.descent, SpaceAfter: spaceAfter}
	for rest := b.items; len(rest) > 0; {
		item := rest[0]
		rest = rest[1:]
		if first, ok := item.(draw.Text); ok {
			var merged strings.Builder
			merged.WriteString(first.Text)
			for last := first; len(rest) > 0; rest = rest[1:] {
				next, ok := rest[0].(draw.Text)
				if !ok || !continues(fonts, last, next) {
					break
				}
				merged.WriteString(next.Text)
				last = next
			}
			first.Text = merged.String()
			item = first
		}
		done.Items = append(done.Items, item)
	}
	return done
}

// continues reports whether b stands just where it would as the rest of a.
func continues(fonts font.Set, a, b draw.Text) bool {
	if a.Style != b.Style || a.Size != b.Size || a.Color != b.Color || a.At.Y != b.At.Y {
		return false
	}
	_, length := utf8.DecodeRuneInString(b.Text)
	first := b.Text[:length]
	kerned := fonts.Measure(a.Text+first, a.Style, a.Size) - fonts.Measure(first, a.Style, a.Size)
	return math.Abs(a.At.X+kerned-b.At.X) < 1e-6
}
