package calendar

import (
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

func (s sheet) cycle() value.Record {
	first := min(s.year, latestYear-shortCycle+1)
	years, skipped := span{first, first + shortCycle - 1}, 0
	if century := years.last / 100 * 100; years.has(century) && !isLeap(century) {
		skipped = century
	}
	return value.Record{"first": years.first, "last": years.last, "rows": value.Each(years.all(), s.describe), "skipped": skipped, "table": s.cycleTable(years)}
}

// cycleTable is a figure because its twelve columns must fit any paper and any size of type.
func (s sheet) cycleTable(years span) value.Figure {
	const head, wide, wideColumns = 12.0, 0.122, 5
	return wholePage("the cycle table", 165, func(page *draw.Drawing, fonts font.Set) {
		height := min(8, (page.Height-head)/shortCycle)
		split := wideColumns * wide * page.Width
		cell := func(y, height float64, column int) draw.Rect {
			if column < wideColumns {
				return draw.Rect{X: float64(column) * wide * page.Width, Y: y, W: wide * page.Width, H: height}
			}
			narrow := (page.Width - split) / 7
			return draw.Rect{X: split + float64(column-wideColumns)*narrow, Y: y, W: narrow, H: height}
		}
		title := func(box draw.Rect, text string) {
			page.Add(within(fonts, box.W-1.5, reversed(inside(box, text, 9))))
		}
		page.Add(filled(draw.Rect{W: page.Width, H: head}.Path(), draw.Accent))
		for column, text := range []string{s.Label("calendar.year"), s.Label("calendar.calendar"), s.Day(1, 1), s.Day(2, 28), s.Day(2, 29)} {
			title(cell(0, head, column), text)
		}
		title(draw.Rect{X: split, Y: 0.6, W: page.Width - split, H: head / 2}, s.Label("calendar.how_often"))
		for i := range 7 {
			title(cell(head/2-0.4, head/2, wideColumns+i), s.ShortWeekday(later(s.weekStart, i)))
		}
		for row, year := range years.all() {
			c, y := s.calendarFor(year), head+float64(row)*height
			for column, text := range []string{s.Int(year), s.Int(c.number()), s.ShortWeekday(c.first), s.ShortWeekday(c.weekday(2, 28)), s.leapDay(c)} {
				page.Add(indexCell(cell(y, height, column), c.leap), inside(cell(y, height, column), text, 10))
			}
			for i := range 7 {
				box, count := cell(y, height, wideColumns+i), c.count(later(s.weekStart, i))
				page.Add(indexCell(box, c.leap))
				if label := inside(box, s.Int(count), 10); count == 52 {
					page.Add(muted(label))
				} else {
					page.Add(filled(box.Inset(0.8).Rounded(1), draw.Accent), sketch.Strong(label, draw.White))
				}
			}
		}
	})
}
