package layout

import (
	"slices"

	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/draw"
)

var borderPen = draw.Pen{Color: draw.Grey, Width: 0.45 * draw.Pt, Cap: draw.SquareCap}

// grid is a table whose columns are measured.
type grid struct {
	columns []column
	x       float64
	padding float64
}

func (g grid) width() float64 {
	width := 0.0
	for _, col := range g.columns {
		width += col.width + 2*g.padding
	}
	return width
}

// shortTable is how many rows a table may have and still be kept on one page.
const shortTable = 8

// cells gives each figure the stated room. There is no header if all its cells are empty.
func (t *typesetter) cells(table doc.Table, figureWidth float64) (header []cell, body [][]cell) {
	cells := func(contents []doc.Cell, l look) []cell {
		all := make([]cell, len(contents))
		for i, content := range contents {
			all[i] = t.cell(content, l, figureWidth)
		}
		return all
	}
	if slices.ContainsFunc(table.Header, func(c doc.Cell) bool { return len(c) > 0 }) {
		header = cells(table.Header, sans(0.85*t.size, draw.Black).bold())
	}
	bodyLook := t.body()
	bodyLook.size *= 0.96
	body = make([][]cell, len(table.Rows))
	for i, contents := range table.Rows {
		body[i] = cells(contents, bodyLook)
	}
	return header, body
}

func (t *typesetter) table(table doc.Table) {
	var g grid
	var header []cell
	var body [][]cell
	least, most := 0.0, 0.0
	// Figures that can give way are asked to, until the table fits.
	for _, share := range []float64{1, 0.6, 0.4, 0.25, 0.15} {
		header, body = t.cells(table, share*t.frame.width)
		g.columns = measureColumns(table.Columns, header, body)
		if least, most = spanOf(g.columns); least+2*t.narrowestPadding()*float64(len(g.columns)) <= t.frame.width {
			break
		}
	}
	if (least+most)/2+0.8*t.size*float64(len(g.columns)) > t.room().width {
		t.clear()
	}
	t.skip(0.55 * t.size)
	room := t.room()
	g.padding = t.share(g.columns, room.width, table.Place)
	g.x = room.x + (room.width-g.width())/2

	// With no header, it is just the top border that a new page repeats.
	repeat := &row{items: []draw.Item{draw.Shape{Path: draw.Between(g.x, 0, g.x+g.width(), 0), Pen: borderPen}}}
	if header != nil {
		top := t.tableRow(g, header, false, true)
		repeat = &top
		t.checkHeight(top.height, "the header of the table", table.Place)
		t.add(top)
		t.hold(never)
	}
	for i, cells := range body {
		if i == 1 || i > 1 && (i == len(body)-1 || len(body) <= shortTable) {
			t.hold(loneLine)
		} else if i > 1 {
			t.hold(inPassage + afterColon/float64(len(body)))
		}
		r := t.tableRow(g, cells, true, i == 0 && header == nil)
		r.repeat, r.continues = repeat, i > 0
		t.checkHeight(r.height+repeat.height, "a row of the table", table.Place)
		t.add(r)
	}
	t.next.cost = free
	t.skip(0.65 * t.size)
}

// tableRow centres each cell's lines on the row's height.
func (t *typesetter) tableRow(g grid, cells []cell, inBody, isFirst bool) row {
	const writingHeight = 7.5
	lines := make([][]line, len(cells))
	heights := make([]float64, len(cells))
	r := row{height: 1.2 * t.leading}
	for i := range cells {
		lines[i] = t.lines(cells[i].pieces, g.columns[i].width+slop, cells[i].look)
		for _, l := range lines[i] {
			heights[i] += l.height()
		}
		if r.height = max(r.height, heights[i]+0.25*t.size); cells[i].blank {
			r.height = max(r.height, writingHeight, 1.4*t.leading)
		}
	}
	box := draw.Rect{X: g.x, W: g.width(), H: r.height}
	if !inBody {
		r.items = append(r.items, draw.Shape{Path: box.Path(), Fill: draw.RGB(0xdbe6f2)})
	}
	borders := make(draw.Path, 0, 2*len(cells)+6).MoveTo(box.X, box.H).LineTo(box.Right(), box.H).MoveTo(box.X, 0).LineTo(box.X, box.H)
	if isFirst {
		borders = borders.MoveTo(box.X, 0).LineTo(box.Right(), 0)
	}
	x := g.x
	for i, col := range g.columns {
		y := (r.height - heights[i]) / 2
		// A single line keeps to the row's common baseline, if it has the room.
		if len(lines[i]) == 1 {
			l := lines[i][0]
			y = max(0, min(r.height/2+0.3*t.size-l.ascent, r.height-l.height()))
		}
		for _, l := range lines[i] {
			r.items, y = l.appendTo(r.items, x+g.padding+col.offset(&cells[i], l, inBody), y+l.ascent), y+l.height()
		}
		x += col.width + 2*g.padding
		borders = borders.MoveTo(x, 0).LineTo(x, box.H)
	}
	r.items = append(r.items, draw.Shape{Path: borders, Pen: borderPen})
	return r
}
