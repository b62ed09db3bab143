package calendar

import (
	"slices"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/picture"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

// calendarFor returns the calendar that the printable uses for a year.
func (s sheet) calendarFor(year int) calendar {
	if s.weekNumbers {
		return calendarWithWeeks(year)
	}
	return calendarOf(year)
}

// listed returns the years that the calendars name. Of a longer range, 400
// stand for all: those from 2000 on, or as near to them as the range allows.
func (s sheet) listed() span {
	if s.years.length() <= trueCycle {
		return s.years
	}
	first := max(s.years.first, min(2000, s.years.last-trueCycle+1))
	return span{first, first + trueCycle - 1}
}

func (s sheet) namedYears(c calendar) []int {
	return s.listed().where(func(year int) bool { return s.calendarFor(year) == c })
}

func (s sheet) perpetual() (any, error) {
	emblems, err := generator.Once(s.in, "emblems", s.emblems)
	if err != nil {
		return nil, err
	}
	single, shown := s.in.Args.Has("year"), allCalendars(s.weekNumbers)
	if single {
		shown = []calendar{s.calendarFor(s.year)}
	}
	pages, unused := make([]value.Figure, len(shown)), []int{}
	for i, c := range shown {
		w := wall{s, c, s.namedYears(c), single, emblems}
		pages[i] = wholePage("a year’s calendar", 225, w.design)
		pages[i].Words = w.name()
		if len(w.named) == 0 {
			unused = append(unused, c.number())
		}
	}
	return value.Record{"single": single, "folded": s.folded(), "unused": unused, "index": s.index(), "pages": pages}, nil
}

// emblems returns a small picture for each month.
func (s sheet) emblems() ([]*draw.Drawing, error) {
	const largestFile, largestPrint = 20 << 20, 15
	var emblems []*draw.Drawing
	for _, symbol := range []string{"snowman", "heart", "flower", "umbrella", "butterfly", "cherries", "sun", "boat", "apple", "mushroom", "owl", "candle"} {
		data, name, err := s.in.Files.Bytes("content/symbols/"+symbol+".svg", largestFile)
		if err != nil {
			return nil, err
		}
		emblem, err := picture.Decode(name, data)
		if err != nil {
			return nil, err
		}
		emblems = append(emblems, emblem.AsSymbol(picture.Round).Drawing(largestPrint))
	}
	return emblems, nil
}

// wall is one calendar as a page to hang up.
type wall struct {
	sheet
	calendar
	named []int
	// single puts the year at the top, in place of the calendar's number.
	single  bool
	emblems []*draw.Drawing
}

func (w wall) name() string { return w.Label("calendar.numbered", w.Int(w.number())) }

func (w wall) design(page *draw.Drawing, fonts font.Set) {
	const gutter, gap = 6.0, 3.5
	top, bottom := w.yearList(page, fonts, w.masthead(page, fonts))+4, page.Height
	if w.weekNumbers && w.weekStart == sunday {
		page.Add(within(fonts, page.Width, muted(centred(page.Width/2, bottom-1.8, w.Label("calendar.sunday_weeks"), 9))))
		bottom -= 5.5
	}
	width, height := (page.Width-2*gutter)/3, (bottom-top-3*gap)/4
	for i := range 12 {
		w.drawMonth(page, fonts, i+1, draw.Rect{X: float64(i%3) * (width + gutter), Y: top + float64(i/3)*(height+gap), W: width, H: height})
	}
}

// masthead draws the title, and returns where it ends.
func (w wall) masthead(page *draw.Drawing, fonts font.Set) float64 {
	const height, inset = 27.0, 7.0
	band := draw.Rect{W: page.Width, H: height}
	page.Add(filled(band.Rounded(3), draw.Accent), draw.Shape{Path: band.Inset(1.3).Rounded(1.9), Pen: draw.Pen{Color: draw.White, Width: 0.2}})

	title, days := "calendar.common_title", "calendar.days"
	switch {
	case w.leap:
		title = "calendar.leap_title"
	case w.afterLeap:
		days = "calendar.after_leap"
	case w.weekNumbers && w.first == saturday:
		days = "calendar.after_common"
	}
	details, x := w.Label(days, w.Int(w.days())), 0.0
	if w.single {
		year := serif(reversed(leading(inset, height/2-0.3, w.Int(w.year), 56)))
		page.Add(year)
		details, x = w.name()+"  ·  "+details, 2*inset+4+fonts.Measure(year.Text, year.Style, year.Size)
	} else {
		const middle = 18.0
		page.Add(within(fonts, 24, reversed(centred(middle, 6.2, w.Label("calendar.calendar"), 9))), serif(reversed(centred(middle, 15.8, w.Int(w.number()), 44))))
		x = 2*middle + 4
	}
	room, small := page.Width-x-inset, leading(x, 18.2, details, 10.5)
	small.Color = draw.White
	page.Add(
		sketch.Line(x-5, 5.5, x-5, height-5.5, draw.Pen{Color: draw.White, Width: 0.2}),
		within(fonts, room, serif(reversed(leading(x, 10.6, w.Label(title, w.Weekday(w.first)), 17)))), within(fonts, room, small),
	)
	return height
}

// yearList names the calendar's years below top, and returns where it ends.
func (w wall) yearList(page *draw.Drawing, fonts font.Set, top float64) float64 {
	const mostInRow, down = 15, 6.4
	middle, limits := page.Width/2, value.Each([]int{w.listed().first, w.listed().last, w.years.first, w.years.last}, w.Int)
	used, unused := "calendar.years", "calendar.unused"
	switch {
	case w.years.length() == 1:
		used, unused = "calendar.one_year", "calendar.unused_by_one"
	case w.years.length() > trueCycle:
		used = "calendar.years_repeating"
	}
	if len(w.named) == 0 {
		page.Add(within(fonts, page.Width, accented(centred(middle, top+7.5, w.Label(unused, limits...), 11))))
		return top + 7 + down
	}
	page.Add(within(fonts, page.Width, muted(centred(middle, top+4, w.Label(used, limits...), 9))))
	rows := (len(w.named) + mostInRow - 1) / mostInRow
	inRow := (len(w.named) + rows - 1) / rows
	across, y := min(15, page.Width/float64(inRow)), top+7
	for years := range slices.Chunk(w.named, inRow) {
		for i, year := range years {
			pill := draw.Rect{X: middle + (float64(i)-float64(len(years))/2)*across + 0.6, Y: y, W: across - 1.2, H: down - 1}
			page.Add(filled(pill.Rounded(down), shade), accented(inside(pill, w.Int(year), 10)))
		}
		y += down
	}
	return y
}

func (w wall) drawMonth(page *draw.Drawing, fonts font.Set, month int, box draw.Rect) {
	const head, emblem = 9.0, 8.0
	g := monthGrid{w.calendar, month, w.weekStart, w.weekNumbers, draw.Rect{X: box.X, Y: box.Y + head + 0.3, W: box.W, H: box.H - head - 0.3}}
	for _, weekday := range []int{saturday, sunday} {
		stripe := g.cell(0, g.column(weekday))
		stripe.Y, stripe.H = box.Y+head, box.H-head
		page.Add(filled(stripe.Path(), draw.Tint))
	}
	page.Add(
		within(fonts, box.W-emblem-3, serif(accented(leading(box.X+0.6, box.Y+head-3.8, w.Month(month), 16)))),
		w.emblems[month-1].Fit(draw.Rect{X: box.Right() - emblem - 0.2, Y: box.Y + head - emblem - 0.9, W: emblem, H: emblem}),
		sketch.Line(box.X, box.Y+head, box.Right(), box.Y+head, draw.Pen{Color: draw.Accent, Width: 0.4}),
	)
	size := 11.0
	if w.weekNumbers {
		size = 10
	}
	page.Add(w.monthHeads(g, 9)...)
	page.Add(w.monthDays(g, size, func(weekday int) bool { return weekday == sunday })...)
}
