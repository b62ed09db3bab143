package layout

import (
	"slices"
	"strconv"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/draw"
)

// markedList is a list with its markers, and the room that these need.
type markedList struct {
	doc.List
	markers []string
	look    look
	indent  float64
}

func (t *typesetter) mark(list doc.List) markedList {
	m := markedList{List: list, look: t.body(), markers: make([]string, len(list.Items))}
	if list.Ordered && t.inTask {
		m.look = sans(0.9*t.size, draw.Black).bold()
	}
	for i := range m.markers {
		m.markers[i] = t.marker(list.Ordered, list.Start+i)
		m.indent = max(m.indent, t.measure(m.markers[i], m.look)+0.55*t.size, 1.1*t.size)
	}
	if list.Ordered {
		m.indent = max(m.indent, 1.5*t.size)
	}
	return m
}

func (t *typesetter) marker(ordered bool, number int) string {
	romans := []string{"i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"}
	letter, lettered := doc.PartLetter(number)
	switch {
	case !ordered:
		return []string{"•", "–", "·"}[t.bullets%3]
	case t.inTask && t.counts == 0 && lettered:
		return letter
	case t.inTask && t.counts == 1 && number >= 1 && number <= len(romans):
		return "(" + romans[number-1] + ")"
	default:
		return strconv.Itoa(number) + "."
	}
}

func (t *typesetter) list(list doc.List) {
	m := t.mark(list)
	for i := range list.Items {
		if i > 0 && list.Tight {
			t.skip(0.27 * t.size)
		} else if i > 0 {
			t.skip(0.45 * t.size)
		}
		first := len(t.rows)
		t.item(m, i, t.frame)
		// If a task must be broken, it is best done between its parts.
		if i > 0 && t.rows[first].cost == t.leastCost {
			t.rows[first].cost *= 0.7
		}
	}
}

// item adds at least one row.
func (t *typesetter) item(m markedList, index int, frame span) {
	t.markers = append(t.markers, m.look.text(frame.x, 0, m.markers[index], draw.Start))
	t.within(func(s *surroundings) {
		s.frame, s.tight = span{frame.x + m.indent, frame.width - m.indent}, m.Tight
		if m.Ordered {
			s.counts++
		} else {
			s.bullets++
		}
	}, func() { t.blocks(m.Items[index]) })
	if len(t.markers) > 0 {
		t.add(row{height: t.leading})
	}
}

// listInColumns makes one row of every so many items, with their first lines level.
func (t *typesetter) listInColumns(list doc.List, columns doc.Columns) {
	t.clear()
	m, gap := t.mark(list), t.size
	pitch := (t.frame.width + gap) / float64(columns.Count)
	for first := 0; first < len(list.Items); first += columns.Count {
		var cells []row
		var joined row
		for i := first; i < min(first+columns.Count, len(list.Items)); i++ {
			cell := t.asOneRow(columns.Place, func() { t.item(m, i, span{t.frame.x + pitch*float64(i-first), pitch - gap}) })
			cells, joined.baseline = append(cells, cell), max(joined.baseline, cell.baseline)
		}
		for _, cell := range cells {
			drop := joined.baseline - cell.baseline
			joined.items, joined.height = append(joined.items, draw.At(0, drop, cell.items...)), max(joined.height, drop+cell.height)
		}
		if first > 0 {
			t.skip(0.7 * t.size)
		}
		t.checkHeight(joined.height, "a row of these columns", columns.Place)
		t.add(joined)
	}
}

// asOneRow returns what contents would add, and leaves the typesetter as it was.
func (t *typesetter) asOneRow(place doc.Place, contents func()) row {
	rows, next, markers := t.rows, t.next, t.markers
	t.rows, t.next, t.markers = []row{{}}, row{}, nil
	t.within(func(s *surroundings) { s.bands = nil }, func() {
		contents()
		t.clear()
	})
	own := t.rows[1:]
	if t.next.newPage || slices.ContainsFunc(own, func(r row) bool { return r.newPage }) {
		t.fail(diag.Errorf("a new page cannot begin inside columns").Hintf("move it after the list"), place, 0)
	}
	t.rows, t.next, t.markers = rows, next, markers
	items, _, height := pile(own, 0, 1)
	return row{items: items, height: height, baseline: own[0].baseline}
}
