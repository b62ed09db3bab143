package dobble

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

// breakable lets a file's long name wrap in a table.
func breakable(name string) string {
	const longestWord = 22
	var b strings.Builder
	run := 0
	for _, r := range name {
		if run++; r == ' ' {
			run = 0
		} else if run > longestWord {
			b.WriteRune('\u200b')
			run = 1
		}
		b.WriteRune(r)
	}
	return b.String()
}

// cardList has each card's number, its symbols in a row, and their names.
func (d *deck) cardList() []value.Record {
	list := make([]value.Record, len(d.cards))
	for i, card := range d.cards {
		names := make([]string, len(card))
		for j, s := range card {
			if names[j] = d.faces[i][j].name; len(d.symbols[s].faces) == 1 {
				names[j] = d.symbols[s].name
			}
			names[j] = breakable(names[j])
		}
		list[i] = value.Record{"number": i + 1, "names": names, "row": d.row(d.faces[i])}
	}
	return list
}

func (d *deck) row(faces []*face) value.Figure {
	return value.Figure{Name: "a card's symbols", Draw: func(room value.Room) (value.Art, error) {
		pitch := min(9, 0.48*room.Column/float64(len(faces)))
		art := value.Art{Drawing: draw.Drawing{Width: pitch * float64(len(faces)), Height: 0.85 * pitch}}
		for i, f := range faces {
			icon, err := f.icon(draw.Rect{X: pitch * (float64(i) + 0.075), W: art.Height, H: art.Height})
			if err != nil {
				return art, err
			}
			art.Add(icon)
		}
		return art, nil
	}}
}

// used lists the symbols that are on some card, which after trimming may not be all.
func (d *deck) used() []int {
	used := slices.Concat(d.cards...)
	slices.Sort(used)
	return slices.Compact(used)
}

// legend has a tile for each symbol, with all its faces, and its name or number.
func (d *deck) legend() []value.Figure {
	var tiles []value.Figure
	slots := 1.0
	for _, s := range d.symbols {
		slots = max(slots, s.slots())
	}
	for _, index := range d.used() {
		tiles = append(tiles, value.Figure{Name: "the legend", Words: d.symbols[index].name, Draw: func(room value.Room) (value.Art, error) {
			art, err := d.tile(index, slots, room)
			if slots > 1 {
				return art, err
			}
			// Fewer symbols are shown larger, so that they too fill their page.
			const usualCount, largest = 57, 1.7
			return art.Scaled(max(1, min(largest, math.Sqrt(usualCount/float64(len(d.symbols)))))), err
		}})
	}
	return tiles
}

func slotsFor(f *face) float64 {
	if f.isPicture || utf8.RuneCountInString(f.name) <= 3 {
		return 1
	}
	return 1.4
}

func (s symbol) slots() (total float64) {
	for _, f := range s.faces {
		total += slotsFor(f)
	}
	return total
}

func (d *deck) tile(index int, slots float64, room value.Room) (value.Art, error) {
	const largestType = 5.5
	s := d.symbols[index]
	iconHeight, labelHeight, margin := 15.5, 5.0, 0.0
	if s.isPlain() && s.picture() == nil {
		// A letter or number is its own label.
		iconHeight, labelHeight = 7, 0
	} else if !s.isPlain() {
		iconHeight, margin = 12.5, 1.2
	}
	slot := min(18, room.Width/slots)
	art := value.Art{Drawing: draw.Drawing{Width: slot * slots, Height: iconHeight + labelHeight}}
	x := slot * (slots - s.slots()) / 2
	for _, f := range s.faces {
		icon, err := f.icon(f.limitType(draw.Rect{X: x + 1, Y: margin, W: slot*slotsFor(f) - 2, H: iconHeight}, largestType))
		if err != nil {
			return art, err
		}
		art.Add(icon)
		x += slot * slotsFor(f)
	}
	switch {
	case !s.isPlain():
		art.Add(draw.Shape{Path: draw.Rect{W: art.Width, H: art.Height}.Rounded(1.5), Pen: sketch.Guide})
		tab := draw.Rect{Y: art.Height - 3.6, W: 6, H: 3.6}
		art.Add(draw.Shape{Path: tab.Rounded(1.5), Fill: draw.Tint},
			sketch.Strong(sketch.Sized(tab.Centre().X, tab.Centre().Y, strconv.Itoa(index+1), draw.Middle, 7*draw.Pt), draw.Accent))
	case s.isNameless():
		// The players write what they will call it.
		art.Add(sketch.Line(0.5, art.Height-1, art.Width-0.5, art.Height-1, sketch.Guide))
	case len(s.faces) == 1 && s.faces[0].isPicture:
		art.Add(fittedLabel(room.Fonts, s.name, draw.Rect{Y: iconHeight + 0.5, W: art.Width + 2, X: -1, H: labelHeight}))
	}
	return art, nil
}

// fittedLabel shrinks a name and then shortens it; the key has it whole.
func fittedLabel(fonts font.Set, name string, box draw.Rect) draw.Text {
	const usual, smallest = 8 * draw.Pt, 5.5 * draw.Pt
	style := font.Style{Family: font.Sans}
	for letters := []rune(name); fonts.Measure(name, style, smallest) > box.W && len(letters) > 1; {
		letters = letters[1:]
		name = "…" + string(letters)
	}
	size := min(usual, box.W/fonts.Measure(name, style, 1))
	return sketch.Sized(box.Centre().X, box.Centre().Y, name, draw.Middle, size)
}

const (
	mostCardsInTable = 57
	// largestBlock is how many rows and columns of the table fit in one figure.
	largestBlock = 30
)

// pairTables cuts the triangle of all pairs into blocks. Rows are the cards from the second on.
func (d *deck) pairTables() []value.Figure {
	tables := []value.Figure{}
	last := len(d.cards) - 1
	blockSize := last
	if last > largestBlock {
		blockSize = (last + 1) / 2
	}
	for top := 0; top < last && len(d.cards) <= mostCardsInTable; top += blockSize {
		for left := 0; left <= top; left += blockSize {
			tables = append(tables, value.Figure{Name: "the table of pairs", Draw: func(room value.Room) (value.Art, error) {
				return d.pairBlock(top, left, min(blockSize, last-top), blockSize, room)
			}})
		}
	}
	return tables
}

func (d *deck) pairBlock(top, left, rows, blockSize int, room value.Room) (value.Art, error) {
	columns := min(blockSize, top+rows-left)
	cell := min(12, min(room.Width, 0.75*room.Height)/float64(blockSize+1))
	art := value.Art{Drawing: draw.Drawing{Width: cell * float64(columns+1), Height: cell * float64(rows+1)}}
	at := func(row, column int) draw.Rect {
		return draw.Rect{X: cell * float64(column), Y: cell * float64(row), W: cell, H: cell}
	}
	number := func(box draw.Rect, n int) draw.Text {
		return sketch.Sized(box.Centre().X, box.Centre().Y, strconv.Itoa(n), draw.Middle, min(sketch.LabelSize, 0.48*cell))
	}
	heading := func(box draw.Rect, card int) {
		art.Add(draw.Shape{Path: box.Path(), Fill: draw.Tint}, sketch.Strong(number(box, card+1), draw.Accent))
	}
	var lines draw.Path
	for column := range columns {
		heading(at(rows, column+1), left+column)
		first := max(0, left+column-top)
		lines = append(lines, draw.Between(at(0, column+1).Right(), at(first, 0).Y, at(0, column+1).Right(), art.Height)...)
	}
	for row := range rows {
		card := top + row + 1
		filled := min(columns, card-left)
		heading(at(row, 0), card)
		lines = append(lines, draw.Between(0, at(row, 0).Y, at(row, filled).Right(), at(row, 0).Y)...)
		for column := range filled {
			index, box := match(d.cards[card], d.cards[left+column]), at(row, column+1)
			s := d.symbols[index]
			if !s.isPlain() {
				art.Add(number(box, index+1))
				continue
			}
			icon, err := s.usualFace().icon(box.Inset(0.07 * cell))
			if err != nil {
				return art, err
			}
			art.Add(icon)
		}
	}
	lines = lines.MoveTo(cell, 0).LineTo(cell, art.Height).MoveTo(0, art.Height-cell).LineTo(art.Width, art.Height-cell)
	art.Add(draw.Shape{Path: lines, Pen: sketch.Guide})
	return art, nil
}
