package layout

import (
	"math"
	"strconv"
	"strings"
	"sync"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/draw"
)

// slop forgives the rounding in sums of widths.
const slop = 1e-6

// line is pieces that stand side by side.
type line struct {
	pieces                 []piece
	width, ascent, descent float64
}

func (l line) height() float64 { return l.ascent + l.descent }

// nextLine takes as many pieces as fit, and returns the rest.
func (t *typesetter) nextLine(pieces []piece, width float64, base look) (line, []piece) {
	end, x, endWidth := 0, 0.0, 0.0
	for i := range pieces {
		p := &pieces[i]
		x += p.width
		if !p.breaks && i < len(pieces)-1 {
			x += p.space
			continue
		}
		reach := x
		if p.hyphen {
			reach += t.measure("-", p.look)
		}
		if reach > width+slop && end > 0 {
			break
		}
		if end, endWidth = i+1, reach; reach > width+slop {
			t.tooWide(pieces[:end], reach, width)
			break
		}
		if x += p.space; p.ends {
			break
		}
	}
	leading := base.size * t.leading / t.size
	l := line{pieces: pieces[:end], width: endWidth, ascent: 0.74 * leading, descent: 0.26 * leading}
	const clearance = 0.13
	for i := range l.pieces {
		l.ascent = max(l.ascent, l.pieces[i].ascent+clearance*base.size)
		l.descent = max(l.descent, l.pieces[i].descent+clearance*base.size)
	}
	return l, pieces[end:]
}

func (t *typesetter) tooWide(word []piece, needs, has float64) {
	widest := word[0]
	var text strings.Builder
	for _, p := range word {
		if text.WriteString(p.text); p.width > widest.width {
			widest = p
		}
	}
	what, hint := widest.what, "choose a smaller font_size or larger paper, or make it narrower"
	if what == "" {
		letters := []rune(text.String())
		what, hint = "the word "+strconv.Quote(string(letters[:min(len(letters), 40)])), "put a space or &shy; where it may be broken"
	}
	t.fail(diag.Errorf("%s is %.0f mm wide, but there are only %.0f mm", what, math.Ceil(needs), math.Floor(has)).Hintf("%s", hint), widest.place, widest.offset)
}

func (t *typesetter) lines(pieces []piece, width float64, base look) []line {
	var all []line
	for len(pieces) > 0 {
		var next line
		next, pieces = t.nextLine(pieces, width, base)
		all = append(all, next)
	}
	return all
}

// extremes returns the least width that pieces can be broken to, and the width they take unbroken.
func (t *typesetter) extremes(pieces []piece) (least, most float64) {
	word, whole := 0.0, 0.0
	for _, p := range pieces {
		word, whole = word+p.width, whole+p.width
		if p.hyphen {
			word += t.measure("-", p.look)
		}
		least, most = max(least, word), max(most, whole, word)
		if word, whole = word+p.space, whole+p.space; p.breaks {
			word = 0
		}
		if p.ends {
			whole = 0
		}
	}
	return least, most
}

// appendTo adds the line's items, with its baseline starting at (x, y).
// Neighbouring words of one look become one text.
func (l line) appendTo(items []draw.Item, x, y float64) []draw.Item {
	for rest := l.pieces; len(rest) > 0; {
		first, count, width := &rest[0], 1, rest[0].width
		if first.what != "" {
			items = append(items, draw.At(x, y, first.items...))
		} else {
			for ; count < len(rest) && continues(&rest[count-1], &rest[count]); count++ {
				width += rest[count-1].space + rest[count].width
			}
			if text := joined(rest[:count], count == len(rest)); text != "" {
				items = append(items, first.look.text(x, y, text, draw.Start))
			}
		}
		if first.underlined && width > 0 {
			depth := y + max(0.17*first.size, first.descent+0.1*first.size)
			items = append(items, draw.Shape{Path: draw.Between(x, depth, x+width, depth), Pen: draw.Pen{Color: first.color, Width: 0.6 * draw.Pt}})
		}
		if first.link != "" {
			items = append(items, draw.Link{Box: draw.Rect{X: x, Y: y - l.ascent, W: width, H: l.height()}, URL: first.link})
		}
		x, rest = x+width+rest[count-1].space, rest[count:]
	}
	return items
}

func continues(before, after *piece) bool {
	return after.what == "" && after.look == before.look && (before.space == 0 || before.spaced)
}

func joined(words []piece, endsLine bool) string {
	var b strings.Builder
	b.Grow(8 * len(words))
	for i := range words {
		b.WriteString(strings.TrimSuffix(words[i].text, "\u00ad"))
		switch last := i == len(words)-1; {
		case !last && words[i].spaced:
			b.WriteByte(' ')
		case last && endsLine && words[i].hyphen:
			b.WriteByte('-')
		}
	}
	return b.String()
}

// stack is lines one below another, with its origin at the top left.
type stack struct {
	items                   []draw.Item
	width, height, baseline float64
}

// stacked sets lines in a width, where the share says how much of the room left over goes before each.
func stacked(lines []line, width, share float64) stack {
	var s stack
	for i, l := range lines {
		if i == 0 {
			s.baseline = l.ascent
		}
		s.items = l.appendTo(s.items, share*(width-l.width), s.height+l.ascent)
		s.width, s.height = max(s.width, l.width), s.height+l.height()
	}
	return s
}

// flow adds running text, line by line, round a figure if there is one.
func (t *typesetter) flow(pieces []piece, base look, indent func(spare float64) float64) {
	first := len(t.rows)
	for len(pieces) > 0 {
		if t.aside.height > 0 {
			if least, _ := t.extremes(pieces); least > t.room().width {
				t.clear()
			}
		}
		room := t.room()
		var l line
		l, pieces = t.nextLine(pieces, room.width, base)
		if count := len(t.rows) - first; count == 1 || count > 1 && len(pieces) == 0 {
			t.hold(loneLine)
		} else if count > 1 {
			t.hold(inPassage)
		}
		t.checkHeight(l.height(), "this line", l.pieces[0].place)
		t.add(row{continues: len(t.rows) > first, height: l.height(), baseline: l.ascent, items: l.appendTo(nil, room.x+indent(room.width-l.width), l.ascent)})
	}
}

func flushLeft(float64) float64 { return 0 }

func (t *typesetter) checkHeight(height float64, what string, place doc.Place) {
	if height > t.pageHeight+slop {
		t.fail(diag.Errorf("%s is %.0f mm high, but a page has room for only %.0f mm", what, math.Ceil(height), math.Floor(t.pageHeight)).
			Hintf("make it smaller or split it, or choose larger paper"), place, 0)
	}
}

func (t *typesetter) paragraph(inlines []doc.Inline) {
	for len(inlines) > 0 {
		count := 0
		for count < len(inlines) && !isDisplay(inlines[count]) {
			count++
		}
		if count > 0 {
			t.text(inlines[:count], flushLeft)
			inlines = inlines[count:]
			continue
		}
		t.display(inlines[:1])
		inlines = inlines[1:]
	}
}

// scratch holds slices of pieces, which are most of what typesetting would allocate.
var scratch = sync.Pool{New: func() any { return new([]piece) }}

func (t *typesetter) text(inlines []doc.Inline, indent func(spare float64) float64) {
	spare := scratch.Get().(*[]piece)
	defer scratch.Put(spare)
	*spare = t.appendPieces((*spare)[:0], inlines, t.body())
	t.flow(*spare, t.body(), indent)
}

func isDisplay(inline doc.Inline) bool {
	f, isFormula := inline.(doc.Formula)
	return isFormula && f.Display
}

// display centres a formula, except in a box, where worked steps line up on the left.
func (t *typesetter) display(formula []doc.Inline) {
	if len(t.rows) > 0 && t.rows[len(t.rows)-1].baseline > 0 {
		t.skip(0.3 * t.size)
		t.hold(afterColon)
	}
	t.text(formula, func(spare float64) float64 {
		if t.inBox {
			return min(spare, 1.2*t.size)
		}
		return spare / 2
	})
	t.skip(0.3 * t.size)
}
