package layout

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
)

// cell is a table's cell, ready to be broken into lines.
type cell struct {
	pieces []piece
	look   look
	// blank is an answer by itself on the sheet, for which the cell's own borders are the box to write in.
	blank bool
	// number says that the cell is one, and whole is then its width up to the decimal mark.
	number bool
	whole  float64
	// least and most are the widths that the cell can use.
	least, most float64
}

// column is how a table's column is set.
type column struct {
	align       doc.Align
	least, most float64
	// usual is enough for three cells in four and a short header, and keeps the longest cell to a few lines.
	usual, width float64
	// numeric columns align on the decimal mark, with this much before and after it.
	numeric       bool
	before, after float64
}

var numberForm = regexp.MustCompile(`^([≈=]?[ \x{a0}]?[−+-]?[$€£]?[0-9](?:[0-9.,\x{202f}]*[0-9])?)(?:[ \x{a0}\x{202f}]?[%°€]|\x{a0}[\pL²³/]{1,5}| [a-zµ²³/]{1,3})?$`)

func (t *typesetter) cell(content doc.Cell, l look, figureWidth float64) cell {
	c := cell{look: l}
	var only doc.Inline
	if len(content) == 1 {
		only = content[0]
	}
	answer, isAnswer := only.(doc.Answer)
	if isAnswer && t.audience == doc.Sheet {
		c.blank, c.least, c.most = true, 1.5*t.size, 4*t.size
		if answer.Width > 0 {
			c.least, c.most = min(answer.Width, 4*t.size), answer.Width
		}
		return c
	}
	w := pieceWriter{typesetter: t, blankWidth: 4 * t.size, figureWidth: figureWidth, inCell: true}
	w.inlines(content, l)
	c.pieces = w.pieces
	for i := range c.pieces {
		c.pieces[i].underlined = c.pieces[i].underlined && !isAnswer
	}
	c.least, c.most = t.extremes(c.pieces)
	if isAnswer && len(answer.Content) == 1 {
		only = answer.Content[0]
	}
	if text, isText := only.(doc.Text); isText && len(c.pieces) > 0 {
		if parts := numberForm.FindStringSubmatch(text.Text); parts != nil {
			whole, _, _ := strings.Cut(parts[1], t.Locale.DecimalMark())
			c.number, c.whole, c.least = true, t.measure(whole, c.pieces[0].look), c.most
		}
	}
	return c
}

func measureColumns(aligns []doc.Align, header []cell, body [][]cell) []column {
	columns := make([]column, len(aligns))
	for i, align := range aligns {
		below := make([]*cell, len(body))
		for j := range body {
			below[j] = &body[j][i]
		}
		var above *cell
		if header != nil {
			above = &header[i]
		}
		columns[i] = measureColumn(align, above, below)
	}
	return columns
}

// spanOf returns the least and the most that columns can use, without padding.
func spanOf(columns []column) (least, most float64) {
	for _, col := range columns {
		least, most = least+col.least, most+col.most
	}
	return least, most
}

func (t *typesetter) narrowestPadding() float64 { return 0.18 * t.size }

// measureColumn takes a column for numbers if it has no words in it.
func measureColumn(align doc.Align, header *cell, body []*cell) column {
	col := column{align: align, numeric: align == doc.Automatic || align == doc.Right}
	short := true
	for _, c := range body {
		col.least, col.most = max(col.least, c.least), max(col.most, c.most)
		col.numeric = col.numeric && (c.number || len(c.pieces) == 0 || len(c.pieces) == 1 && c.most < 1.2*c.look.size)
		short = short && (c.blank || c.most < 2.2*c.look.size || len(c.pieces) > 0 && c.pieces[0].what != "" && c.pieces[len(c.pieces)-1].what != "")
		if c.number {
			col.before, col.after = max(col.before, c.whole), max(col.after, c.most-c.whole)
		}
	}
	if len(body) > 0 {
		widths := make([]float64, len(body))
		for i, c := range body {
			widths[i] = c.most
		}
		slices.Sort(widths)
		col.usual = max(widths[len(widths)*3/4], col.most/4)
	}
	if col.numeric {
		col.least, col.most = max(col.least, col.before+col.after), max(col.most, col.before+col.after)
	}
	if align == doc.Automatic {
		if col.align = doc.Left; col.numeric || short {
			col.align = doc.Centre
		}
	}
	if header != nil {
		col.least, col.most = max(col.least, header.least), max(col.most, header.most)
		col.usual = max(col.usual, min(header.most, 6*header.look.size))
	}
	return col
}

// share gives the columns their widths, and returns the padding on either side of a cell.
func (t *typesetter) share(columns []column, width float64, place doc.Place) float64 {
	least, most := spanOf(columns)
	sides := float64(2 * len(columns))
	narrowest, usual := t.narrowestPadding(), 0.7*t.size
	padding := min(usual, max((width-most)/sides, min(0.4*t.size, (width-least)/sides)))
	if padding < narrowest {
		t.fail(diag.Errorf("the table needs %.0f mm, but there are only %.0f mm", math.Ceil(least+sides*narrowest), math.Floor(width)).
			Hintf("choose a smaller font_size or larger paper, or use fewer columns or shorter words"), place, 0)
		padding = narrowest
	}
	// Most cells get what they can use before a few long ones do.
	for i := range columns {
		columns[i].width = columns[i].least
	}
	room := widen(columns, max(0, width-sides*padding-least), func(col column) float64 { return col.usual })
	widen(columns, room, func(col column) float64 { return col.most })
	return padding
}

// widen gives narrow columns all they wish for, lets the wide ones share the rest, and returns what is left.
func widen(columns []column, room float64, wish func(column) float64) float64 {
	order := make([]*column, len(columns))
	for i := range columns {
		order[i] = &columns[i]
	}
	lack := func(col *column) float64 { return max(0, wish(*col)-col.width) }
	slices.SortStableFunc(order, func(a, b *column) int { return cmp.Compare(lack(a), lack(b)) })
	for i, col := range order {
		given := min(lack(col), room/float64(len(order)-i))
		col.width, room = col.width+given, room-given
	}
	return room
}

// offset returns where in its column a line of a cell starts.
func (col column) offset(c *cell, l line, inBody bool) float64 {
	share := map[doc.Align]float64{doc.Centre: 0.5, doc.Right: 1}[col.align]
	if col.numeric && c.number && inBody {
		return share*(col.width-col.before-col.after) + col.before - c.whole
	}
	return share * (col.width - l.width)
}
