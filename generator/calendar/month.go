package calendar

import (
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

// monthGrid places a month's days in a box: a row of weekdays, then six weeks.
type monthGrid struct {
	calendar
	month, weekStart int
	// weekNumbers adds a column on the left.
	weekNumbers bool
	box         draw.Rect
}

// cell returns the place of a weekday's column, from 0, in a row. Row 0 is the
// head, and column -1 has the week numbers.
func (g monthGrid) cell(row, column int) draw.Rect {
	columns := 7.0
	if g.weekNumbers {
		columns, column = 8, column+1
	}
	w, h := g.box.W/columns, g.box.H/7
	return draw.Rect{X: g.box.X + float64(column)*w, Y: g.box.Y + float64(row)*h, W: w, H: h}
}

func (g monthGrid) column(weekday int) int { return (weekday - g.weekStart + 7) % 7 }

func (g monthGrid) place(day int) (row, column int) {
	index := g.column(g.weekday(g.month, 1)) + day - 1
	return index/7 + 1, index % 7
}

// rowWeeks returns the week number of each row, or 0 if it has none. A Sunday
// that begins a row ends the week before, so it does not number its row.
func (g monthGrid) rowWeeks() (weeks [7]int) {
	for day := 1; day <= g.monthLength(g.month); day++ {
		if row, column := g.place(day); column > 0 || g.weekStart == monday {
			weeks[row] = g.week(g.month, day)
		}
	}
	return weeks
}

// monthHeads writes the weekdays with two letters each, and the week numbers if there are any.
func (s sheet) monthHeads(g monthGrid, size float64) []draw.Item {
	var items []draw.Item
	for weekday := monday; weekday <= sunday; weekday++ {
		name := []rune(s.ShortWeekday(weekday))
		label := muted(inside(g.cell(0, g.column(weekday)), string(name[:min(2, len(name))]), size))
		if weekday == sunday {
			label = accented(label)
		}
		items = append(items, label)
	}
	if !g.weekNumbers {
		return items
	}
	for row, week := range g.rowWeeks() {
		label := muted(inside(g.cell(row, -1), s.Int(week), 0.92*size))
		label.Style.Italic = true
		if row == 0 {
			label.Text = s.Label("calendar.week")
		}
		if row == 0 || week > 0 {
			items = append(items, label)
		}
	}
	x := g.cell(0, 0).X
	return append(items, sketch.Line(x, g.cell(1, 0).Y+0.8, x, g.box.Bottom()-0.8, sketch.Guide))
}

// monthDays writes the days, those that stand out in bold.
func (s sheet) monthDays(g monthGrid, size float64, standsOut func(weekday int) bool) []draw.Item {
	var items []draw.Item
	for day := 1; day <= g.monthLength(g.month); day++ {
		label := inside(g.cell(g.place(day)), s.Int(day), size)
		if standsOut(g.weekday(g.month, day)) {
			label = accented(label)
		}
		items = append(items, label)
	}
	return items
}

type leafKind uint8

const (
	leafPrinted leafKind = iota
	leafToComplete
	leafWithWeeks
)

// leaf draws one month of a wall calendar with a wire binding.
func (s sheet) leaf(c calendar, month int, kind leafKind) value.Figure {
	const top, band = 2.0, 8.5
	width, rows := 63.0, 40.0
	if kind == leafWithWeeks {
		width, rows = 52, 33
	}
	paper := draw.Rect{X: 0.2, Y: top, W: width, H: band + rows + 1.5}
	g := monthGrid{c, month, s.weekStart, kind == leafWithWeeks, draw.Rect{X: paper.X + 1.5, Y: top + band, W: width - 3, H: rows}}
	return value.Fitted("a month’s leaf", func(font.Set) value.Art {
		art := value.Art{Drawing: draw.Drawing{Width: width + 1.2, Height: paper.Bottom() + 1}}
		art.Add(pad(paper, band, 2)...)
		for i := range 8 {
			art.Add(ring(paper.X+width*(float64(i)+1)/9, top, 1)...)
		}
		art.Add(reversed(centred(paper.Centre().X, top+5.4, s.Month(month), 10.5)))
		art.Add(s.monthHeads(g, 8.5)...)
		if kind != leafWithWeeks {
			for i := range 6 * 7 {
				art.Add(draw.Shape{Path: g.cell(i/7+1, i%7).Path(), Pen: sketch.Guide})
			}
		}
		if kind == leafToComplete {
			art.Key = s.monthDays(g, 9.5, func(int) bool { return true })
		} else {
			art.Add(s.monthDays(g, 9.5, func(weekday int) bool { return weekday == sunday })...)
		}
		return art
	})
}

// pad draws a leaf of paper with a coloured band at its top, and one more leaf behind it.
func pad(paper draw.Rect, band, radius float64) []draw.Item {
	behind, head := paper, paper
	behind.X, behind.Y, head.H = paper.X+0.35*radius, paper.Y+0.35*radius, band
	outline := paper.Rounded(radius)
	return []draw.Item{
		draw.Shape{Path: behind.Rounded(radius), Fill: shade, Pen: sketch.Guide},
		filled(outline, draw.White),
		draw.Group{Transform: draw.Identity, Clip: outline, Items: []draw.Item{filled(head.Path(), draw.Accent)}},
		draw.Shape{Path: outline, Pen: draw.RoundPen(draw.Accent, 0.25)},
	}
}

// ring draws a loop of wire through a leaf whose upper edge is at y.
func ring(x, y, scale float64) []draw.Item {
	wire := draw.Rect{X: x - 0.45*scale, Y: y - 1.7*scale, W: 0.9 * scale, H: 3.6 * scale}
	return []draw.Item{
		filled(draw.Circle(x, y+1.5*scale, 0.9*scale), draw.White),
		draw.Shape{Path: wire.Rounded(scale), Fill: draw.LightGrey, Pen: sketch.Thin},
	}
}

// dayLeaf draws a small leaf of a tear-off calendar, with words in its band.
// It returns the box below the band.
func dayLeaf(d *draw.Drawing, fonts font.Set, paper draw.Rect, head string) draw.Rect {
	const band = 5.0
	d.Add(pad(paper, band, 1.2)...)
	d.Add(ring(paper.X+1.9, paper.Y, 0.55)...)
	d.Add(ring(paper.Right()-1.9, paper.Y, 0.55)...)
	d.Add(within(fonts, paper.W-2, reversed(centred(paper.Centre().X, paper.Y+3, head, 8))))
	return draw.Rect{X: paper.X, Y: paper.Y + band, W: paper.W, H: paper.H - band}
}

// monthly draws the same day of all twelve months. The weekdays of the first
// few are printed, and the rest are left to the pupil.
func (s sheet) monthly(c calendar, day, printed int) value.Figure {
	const name, across, down = "twelve calendar leaves", 26.5, 17.5
	design := func(fonts font.Set, columns int) value.Art {
		art := value.Art{Drawing: draw.Drawing{Width: float64(columns)*across - 2, Height: float64(12/columns)*down - 1}}
		for i := range 12 {
			paper := draw.Rect{X: 0.2 + float64(i%columns)*across, Y: 1.1 + float64(i/columns)*down, W: across - 2.8, H: down - 2.8}
			body := dayLeaf(&art.Drawing, fonts, paper, s.Month(i+1))
			y := body.Centre().Y
			art.Add(serif(sketch.Strong(centred(body.X+5.8, y, s.Int(day), 18), draw.Black)))
			weekday := centred(body.X+16, y+0.4, s.ShortWeekday(c.weekday(i+1, day)), 11)
			if i < printed {
				art.Add(weekday)
			} else {
				art.Add(sketch.Line(body.X+10.5, y+2.8, body.Right()-1.7, y+2.8, sketch.Thin))
				art.Key = append(art.Key, sketch.Answer(weekday))
			}
		}
		return art
	}
	return value.Figure{Name: name, Draw: func(room value.Room) (value.Art, error) {
		// Rather a third row than leaves too small to write on.
		columns := 6
		if room.Width < 35*room.FontSize {
			columns = 4
		}
		return value.Fitted(name, func(fonts font.Set) value.Art { return design(fonts, columns) }).Draw(room)
	}}
}
