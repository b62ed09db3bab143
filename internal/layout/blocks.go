package layout

import (
	"slices"
	"strings"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/value"
)

func (t *typesetter) blocks(blocks []doc.Block) {
	for i, block := range blocks {
		if i > 0 {
			t.separate(blocks[i-1], block)
		}
		if i > 1 && isLeadIn(blocks[i-2], blocks[i-1], block) {
			t.hold(afterColon)
		}
		switch b := block.(type) {
		case doc.Paragraph:
			t.paragraph(b.Text)
		case doc.Heading:
			t.heading(b)
		case doc.Task:
			t.task(b)
		case doc.List:
			if columns, _ := blocks[max(0, i-1)].(doc.Columns); columns.Count > 1 {
				t.listInColumns(b, columns)
			} else {
				t.list(b)
			}
		case doc.Columns:
			if _, isList := blocks[min(i+1, len(blocks)-1)].(doc.List); !isList {
				t.fail(diag.Errorf("no list follows these columns").Hintf("put {{columns %d}} right before a list", b.Count), b.Place, 0)
			}
		case doc.Quote:
			t.box(paintQuote, func() { t.blocks(b.Blocks) })
		case doc.Solution:
			t.box(paintSolution, func() { t.blocks(b.Blocks) })
		case doc.Code:
			t.box(paintCode, func() { t.code(b) })
		case doc.Rule:
			t.clear()
			t.add(row{height: t.size, items: []draw.Item{t.rule(t.size/2, draw.Pen{Color: draw.Grey, Width: 0.5 * draw.Pt})}})
		case doc.Table:
			t.table(b)
		case doc.Gallery:
			t.gallery(b.Figures)
		case doc.Beside:
			t.beside(b.Figure)
		case doc.Space:
			t.space(b)
		case doc.Fields:
			t.fields(b.Fields)
		case doc.Entry:
			t.entry(b)
		case doc.PageBreak:
			t.clear()
			t.next.newPage = true
		case doc.Cutouts:
			t.clear()
			t.next.newPage = true
			t.add(row{pieces: &b})
			t.next.newPage = true
		}
	}
}

// isLeadIn spots a heading and one paragraph that would be left behind by the figure or table they announce.
func isLeadIn(first, second, third doc.Block) bool {
	_, isHeading := first.(doc.Heading)
	_, isParagraph := second.(doc.Paragraph)
	_, isGallery := third.(doc.Gallery)
	_, isTable := third.(doc.Table)
	return isHeading && isParagraph && (isGallery || isTable)
}

// separate sets the space between two blocks, and the cost of parting them.
func (t *typesetter) separate(before, after doc.Block) {
	switch b := before.(type) {
	case doc.Heading, doc.Beside, doc.Columns:
		return
	case doc.Table:
		if _, isTable := after.(doc.Table); isTable {
			t.skip(1.5 * t.size)
		}
	case doc.Paragraph:
		if last, ok := b.Text[len(b.Text)-1].(doc.Text); ok && strings.HasSuffix(last.Text, ":") {
			t.hold(afterColon)
		}
	}
	if _, isList := after.(doc.List); isList && t.tight {
		t.skip(0.15 * t.size)
	} else {
		t.skip(0.45 * t.size)
	}
	_, afterText := before.(doc.Paragraph)
	switch a := after.(type) {
	case doc.Solution:
		t.hold(afterColon)
	case doc.Quote:
		t.skip(0.8 * t.size)
	case doc.List, doc.Columns:
		if afterText && t.inTask {
			t.hold(afterColon)
		}
	case doc.Table, doc.Gallery:
		if _, afterPart := before.(doc.List); (afterText || afterPart) && t.inTask {
			t.hold(afterColon)
		}
	case doc.Paragraph:
		if _, isChoice := a.Text[0].(doc.Choice); isChoice {
			t.hold(loneLine)
		}
	}
}

func (t *typesetter) rule(y float64, pen draw.Pen) draw.Item {
	room := t.room()
	return draw.Shape{Path: draw.Between(room.x, y, room.x+room.width, y), Pen: pen}
}

func (t *typesetter) heading(h doc.Heading) {
	sizes := [...]float64{1.8, 1.2, 1, 0.92, 0.92, 0.92}
	l := sans(sizes[h.Level-1]*t.size, draw.Accent).bold()
	if h.Level > 3 {
		l.color = draw.Black
	}
	if h.Level > 1 {
		t.clear()
	}
	if !t.inBox || t.rows[len(t.rows)-1].baseline > 0 {
		t.skip(l.size)
	}
	t.next.anchor = &Anchor{Title: doc.Plain(h.Text), Level: h.Level}
	t.within(func(s *surroundings) { s.leastCost = 0 }, func() {
		first := len(t.rows)
		t.flow(t.pieces(h.Text, l), l, flushLeft)
		for i := first + 1; i < len(t.rows); i++ {
			t.rows[i].cost = never
		}
	})
	t.skip(0.25 * l.size)
	t.hold(never)
}

// task hangs the number in a badge to the left of the title and all that follows.
func (t *typesetter) task(task doc.Task) {
	t.clear()
	t.skip(1.15 * t.size)
	titleLook, numberLook, pointsLook := sans(t.size, draw.Black).bold(), sans(0.92*t.size, draw.White).bold(), sans(0.8*t.size, draw.DarkGrey)
	badge := draw.Rect{X: t.frame.x, W: max(1.4*t.size, t.measure(task.Number, numberLook)+0.5*t.size), H: 1.4 * t.size}
	indent := max(2*t.size, badge.W+0.35*t.size)
	points := t.points(task.Points)
	width := t.frame.width - indent - t.measure(points, pointsLook) - t.size
	title := stacked(t.lines(t.pieces(task.Title, titleLook), width, titleLook), width, 0)
	baseline := max(title.baseline, badge.H/2+0.35*t.size)
	badge.Y = baseline - badge.H/2 - 0.35*t.size
	items := []draw.Item{
		draw.Shape{Path: badge.Rounded(0.22 * t.size), Fill: draw.Accent},
		numberLook.text(badge.Centre().X, baseline-0.02*t.size, task.Number, draw.Middle),
		draw.At(t.frame.x+indent, baseline-title.baseline, title.items...),
	}
	if points != "" {
		items = append(items, pointsLook.text(t.frame.x+t.frame.width, baseline, points, draw.End))
	}
	t.next.anchor = &Anchor{Title: strings.TrimSpace(task.Number + " " + doc.Plain(task.Title)), Level: 2}
	t.add(row{height: max(badge.Bottom(), baseline-title.baseline+title.height), baseline: baseline, items: items})
	if len(task.Blocks) > 0 {
		t.skip(0.25 * t.size)
		t.hold(never)
	}
	t.within(func(s *surroundings) {
		s.frame, s.inTask, s.leastCost = span{s.frame.x + indent, s.frame.width - indent}, true, inTask
		if t.audience == doc.Key {
			s.leastCost = inKeyTask
		}
	}, func() {
		t.blocks(task.Blocks)
		t.clear()
	})
	t.skip(0.9 * t.size)
}

func (t *typesetter) points(points float64) string {
	number, _ := value.Exactly(value.FromFloat(points))
	switch points {
	case 0:
		return ""
	case 1:
		return t.Locale.Label("page.point", t.Locale.Decimal(number))
	default:
		return t.Locale.Label("page.points", t.Locale.Decimal(number))
	}
}

// box sets contents with a margin on a background.
func (t *typesetter) box(paint func(draw.Rect) []draw.Item, contents func()) {
	t.clear()
	across, down := 0.75*t.size, 0.35*t.size
	t.within(func(s *surroundings) {
		s.bands = append(slices.Clip(s.bands), &band{s.frame, paint})
		s.frame, s.inBox, s.tight = span{s.frame.x + across, s.frame.width - 2*across}, true, false
		s.leastCost = max(s.leastCost, inKeyTask)
	}, func() {
		markers := t.markers
		t.markers = nil
		t.within(func(s *surroundings) {
			if s.leastCost == inKeyTask && !s.inTask {
				s.leastCost = free
			}
		}, func() { t.add(row{height: down}) })
		t.markers = markers
		t.hold(never)
		contents()
		t.clear()
		t.next.before = 0
		t.hold(never)
		t.add(row{height: down})
	})
	t.skip(0.8 * t.size)
}

func paintSolution(r draw.Rect) []draw.Item {
	return []draw.Item{
		draw.Shape{Path: r.Path(), Fill: draw.Tint},
		draw.Shape{Path: draw.Rect{X: r.X, Y: r.Y, W: 0.7, H: r.H}.Path(), Fill: draw.Accent},
	}
}

func paintQuote(r draw.Rect) []draw.Item {
	pen := draw.Pen{Color: draw.Accent, Width: 0.6 * draw.Pt}
	return []draw.Item{draw.Shape{Path: r.Inset(pen.Width / 2).Rounded(1.5), Pen: pen}}
}

func paintCode(r draw.Rect) []draw.Item {
	return []draw.Item{draw.Shape{Path: r.Rounded(1), Fill: draw.RGB(0xf1f1f1)}}
}

func (t *typesetter) code(code doc.Code) {
	for _, text := range code.Lines {
		// Fixed spaces keep the indent, and a long line breaks wherever it must.
		text.Text = strings.ReplaceAll(text.Text, " ", "\u00a0\u200b") + "\u200b"
		t.flow(t.pieces([]doc.Inline{text}, t.body()), t.body().with(text.Marks), flushLeft)
	}
}
