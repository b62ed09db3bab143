package layout

import (
	"slices"

	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/draw"
)

// grid is a table whose columns are measured.
type grid struct {
	columns []column
	x       float64
	padding float64
	place   doc.Place
}

func (g grid) width() float64 {
	width := 0.0
	for _, col := range g.columns {
		width += col.width + 2*g.padding
	}
	return width
}

func (t *typesetter) table(table doc.Table) {
	cells := func(contents []doc.Cell, l look) []cell {
		all := make([]cell, len(contents))
		for i, content := range contents {
			all[i] = t.cell(content, l)
		}
		return all
	}
	var header []cell
	if slices.ContainsFunc(table.Header, func(c doc.Cell) bool { return len(c) > 0 }) {
		header = cells(table.Header, sans(0.85*t.size, draw.Black).bold())
	}
	bodyLook := t.body()
	bodyLook.size *= 0.96
	body := make([][]cell, len(table.Rows))
	for i, contents := range table.Rows {
		body[i] = cells(contents, bodyLook)
	}
	g := t.measureTable(table, header, body)

	t.skip(0.55 * t.size)
	var repeat *row
	if header != nil {
		top := t.tableRow(g, header, false, true)
		repeat = &top
		t.add(top)
		t.hold(never)
	}
	for i, cells := range body {
		if i == 1 || i > 1 && i == len(body)-1 {
			t.hold(loneLine)
		} else if i > 1 {
			t.hold(inPassage + afterColon/float64(len(body)))
		}
		r := t.tableRow(g, cells, true, i == 0 && header == nil)
		if r.repeat = repeat; repeat != nil {
			t.checkHeight(r.height+repeat.height, "a row of the table", table.Place)
		}
		t.add(r)
	}
	t.next.cost = free
	t.skip(0.65 * t.size)
}

func (t *typesetter) measureTable(table doc.Table, header []cell, body [][]cell) grid {
	g := grid{columns: make([]column, len(table.Columns)), place: table.Place}
	natural := 0.0
	for i, align := range table.Columns {
		below := make([]*cell, len(body))
		for j := range body {
			below[j] = &body[j][i]
		}
		var above *cell
		if header != nil {
			above = &header[i]
		}
		g.columns[i] = measureColumn(align, above, below)
		natural += (g.columns[i].least+g.columns[i].most)/2 + 0.8*t.size
	}
	if natural > t.room().width {
		t.clear()
	}
	room := t.room()
	g.padding = t.share(g.columns, room.width, table.Place)
	g.x = room.x + (room.width-g.width())/2
	return g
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
	t.checkHeight(r.height, "a row of the table", g.place)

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
	r.items = append(r.items, draw.Shape{Path: borders, Pen: draw.Pen{Color: draw.Grey, Width: 0.45 * draw.Pt, Cap: draw.SquareCap}})
	return r
}
