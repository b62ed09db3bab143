package calendar

import (
	"slices"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

func (s sheet) decades() span { return span{s.years.first / 10, s.years.last / 10} }

// folded reports whether there are too many years to give each a cell of its own.
func (s sheet) folded() bool {
	const mostRows = 15
	return s.decades().length() > mostRows
}

// index draws the table from years to calendars, and below it the calendars' overview.
func (s sheet) index() value.Figure {
	const foot = overviewHeight + 13
	return wholePage("the index of years", 195, func(page *draw.Drawing, fonts font.Set) {
		box, table := draw.Rect{Y: 2, W: page.Width, H: page.Height - foot - 2}, s.decadeTable
		if s.folded() {
			table = s.centuryTables
		}
		y := table(page, box)
		page.Add(
			sketch.Strong(leading(0, y+8, s.Label("calendar.by_first_day", s.Day(1, 1)), 10), draw.Black),
			draw.At(0, y+foot-overviewHeight, s.overview(fonts, page.Width, s.weekNumbers).Items...),
		)
	})
}

// indexCell draws a cell's frame, shaded for a leap year.
func indexCell(cell draw.Rect, leap bool) draw.Shape {
	frame := draw.Shape{Path: cell.Path(), Pen: draw.Pen{Color: draw.Grey, Width: 0.15}}
	if leap {
		frame.Fill = shade
	}
	return frame
}

// decadeTable has a row for each decade. It returns where it ends.
func (s sheet) decadeTable(page *draw.Drawing, box draw.Rect) float64 {
	decades := s.decades()
	width, height := box.W/10, min(19.5, box.H/float64(decades.length()))
	for year := 10 * decades.first; year < 10*(decades.last+1); year++ {
		c := s.calendarFor(year)
		cell := draw.Rect{X: box.X + float64(year%10)*width, Y: box.Y + float64(year/10-decades.first)*height, W: width, H: height}
		if !s.years.has(year) {
			page.Add(indexCell(cell, false))
			continue
		}
		x := cell.Centre().X
		page.Add(
			indexCell(cell, c.leap), centred(x, cell.Y+0.25*height, s.Int(year), 9.5),
			serif(accented(centred(x, cell.Y+0.66*height, s.Int(c.number()), min(19, 1.35*height)))),
		)
	}
	return box.Y + float64(decades.length())*height
}

// centuryGroups gathers the index's centuries, by their first years, into
// those that lie a multiple of 400 years apart and so share their calendars.
func (s sheet) centuryGroups() [][]int {
	centuries := span{s.years.first / 100, s.years.last / 100}
	groups := make([][]int, min(4, centuries.length()))
	for i, century := range centuries.all() {
		groups[i%4] = append(groups[i%4], 100*century)
	}
	return groups
}

// centuryTables has a table for each group of centuries. It returns where they end.
func (s sheet) centuryTables(page *draw.Drawing, box draw.Rect) float64 {
	const gap, inLine, lineHeight = 5.0, 8, 3.9
	groups := s.centuryGroups()
	head := 2.6 + lineHeight*float64((len(groups[0])+inLine-1)/inLine)
	columns := (len(groups) + 1) / 2
	width, height := (box.W+gap)/float64(columns)-gap, (box.H-gap)/2
	end := 0.0
	for i, centuries := range groups {
		x, y := box.X+float64(i%columns)*(width+gap), box.Y+float64(i/columns)*(height+gap)
		page.Add(filled(draw.Rect{X: x, Y: y, W: width, H: head}.Path(), draw.Accent))
		across := (width - 2) / inLine
		left := x + width/2 - across*float64(min(inLine, len(centuries))-1)/2
		for j, century := range centuries {
			page.Add(reversed(centred(left+float64(j%inLine)*across, y+1.3+(float64(j/inLine)+0.5)*lineHeight, s.Int(century), 9.5)))
		}
		s.centuryTable(page, centuries, draw.Rect{X: x, Y: y + head, W: width, H: height - head})
		end = y + height
	}
	return end
}

func (s sheet) centuryTable(page *draw.Drawing, centuries []int, box draw.Rect) {
	const margin = 9.0
	width, height := (box.W-margin)/10, box.H/11
	cell := func(row, column int) draw.Rect {
		return draw.Rect{X: box.X + margin + float64(column)*width, Y: box.Y + float64(row+1)*height, W: width, H: height}
	}
	for i := range 10 {
		page.Add(accented(inside(cell(-1, i), "+"+s.Int(i), 9.5)), accented(sketch.Sized(box.X+margin-1.2, cell(i, 0).Centre().Y, "+"+s.Int(10*i), draw.End, 9.5*draw.Pt)))
	}
	for i := range 100 {
		place, c := cell(i/10, i%10), s.calendarFor(centuries[0]+i)
		if slices.ContainsFunc(centuries, func(century int) bool { return s.years.has(century + i) }) {
			page.Add(indexCell(place, c.leap), inside(place, s.Int(c.number()), 10))
		} else {
			page.Add(indexCell(place, false))
		}
	}
}
