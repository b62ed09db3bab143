package calendar

import (
	"math"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

// wheel draws the weekdays clockwise, with an arrow from each to the next.
func (s sheet) wheel() value.Figure {
	const radius, bead, middle = 15.5, 4.5, 20.3
	at := func(days float64) draw.Point {
		sin, cos := math.Sincos(2 * math.Pi * days / 7)
		return draw.Point{X: middle + radius*sin, Y: middle - radius*cos}
	}
	return value.Fitted("the wheel of weekdays", func(font.Set) value.Art {
		d := draw.Drawing{Width: 2 * middle, Height: 2*middle - 1.4}
		d.Add(accented(centred(middle, middle, s.Label("calendar.one_day"), 9)))
		for i := range 7 {
			day, pen := float64(i), draw.RoundPen(draw.Accent, 0.3)
			centre := at(day)
			d.Add(
				draw.Shape{Path: draw.Circle(centre.X, centre.Y, bead), Fill: draw.Tint, Pen: pen},
				centred(centre.X, centre.Y, s.ShortWeekday(i+1), 9),
				sketch.Arrow(at(day+0.36), at(day+0.65), pen),
			)
		}
		return value.Art{Drawing: d}
	})
}

// kindOfYear names common years or leap years.
func (s sheet) kindOfYear(leap bool) string {
	if leap {
		return s.Label("calendar.leap")
	}
	return s.Label("calendar.common")
}

const overviewHeight = 34.0

// overview draws the 14 calendars as leaves, by weekday and kind of year.
func (s sheet) overview(fonts font.Set, width float64, weekNumbers bool) draw.Drawing {
	const margin, down = 25.0, overviewHeight / 2
	d := draw.Drawing{Width: width, Height: overviewHeight}
	across := (width - margin + 1.4) / 7
	for i, c := range allCalendars(false) {
		paper := draw.Rect{X: margin + float64(i%7)*across, Y: 1.1 + float64(i/7)*down, W: across - 2, H: down - 2.6}
		body, number := dayLeaf(&d, fonts, paper, s.Weekday(c.first)), s.Int(c.number())
		if weekNumbers && c == (calendar{first: saturday}) {
			number += ", " + s.Int(calendar{afterLeap: true}.number())
		}
		d.Add(serif(sketch.Strong(inside(body, number, 18), draw.Black)))
		if y := paper.Centre().Y; c.first == monday {
			d.Add(within(fonts, margin-2, accented(leading(0, y-2, s.kindOfYear(c.leap), 9))), muted(leading(0, y+2.2, s.Label("calendar.days", s.Int(c.days())), 9)))
		}
	}
	return d
}

func (s sheet) fourteen() value.Figure {
	return value.Fitted("the 14 calendars", func(fonts font.Set) value.Art { return value.Art{Drawing: s.overview(fonts, 170, false)} })
}

// staircase plots the weekday of New Year's Day through one cycle, which
// begins with a leap year on a Monday.
func (s sheet) staircase() value.Figure {
	const first, left, across, down = 2024, 10.0, 5.5, 4.3
	at := func(year int) draw.Point {
		return draw.Point{X: left + (float64(year-first)+0.5)*across, Y: (float64(calendarOf(year).first) - 0.4) * down}
	}
	return value.Fitted("the staircase of New Year’s Days", func(font.Set) value.Art {
		d := draw.Drawing{Width: 170, Height: 7*down + 5.5}
		for weekday := monday; weekday <= sunday; weekday++ {
			y := (float64(weekday) - 0.4) * down
			d.Add(leading(0, y, s.ShortWeekday(weekday), 8.5), sketch.Line(left-1, y, d.Width, y, sketch.Guide))
		}
		for year := first; year <= first+shortCycle; year++ {
			c, p := calendarOf(year), at(year)
			if next := at(year + 1); next.Y > p.Y && year < first+shortCycle {
				d.Add(sketch.Line(p.X, p.Y, next.X, next.Y, draw.RoundPen(draw.Accent, 0.4)))
			}
			number := centred(p.X, p.Y, s.Int(c.number()), 8)
			if !c.leap {
				d.Add(draw.Shape{Path: draw.Circle(p.X, p.Y, 2.1), Fill: draw.White, Pen: draw.RoundPen(draw.Accent, 0.3)}, number)
				continue
			}
			d.Add(
				sketch.Line(p.X, p.Y, p.X, 7*down+1.2, draw.Pen{Color: draw.Grey, Width: 0.15, Dash: []float64{0.6, 0.6}}),
				filled(draw.Rect{X: p.X - 2.3, Y: p.Y - 2.3, W: 4.6, H: 4.6}.Rounded(0.7), draw.Accent), reversed(number),
				centred(min(p.X, d.Width-3.4), 7*down+3.4, s.Int(year), 8.5),
			)
		}
		return value.Art{Drawing: d}
	})
}

// chart draws a bar for each calendar: how many of 400 years have it.
func (s sheet) chart(counts [14]int) value.Figure {
	const across, gap, base, perYear = 10.4, 8.0, 22.0, 0.4
	return value.Fitted("the chart of 400 years", func(font.Set) value.Art {
		d := draw.Drawing{Width: 14*across + gap, Height: base + 9}
		for i, c := range allCalendars(false) {
			x, height := float64(i)*across+float64(i/7)*gap, perYear*float64(counts[i])
			bar := draw.Shape{Path: draw.Rect{X: x + 1.7, Y: base - height, W: across - 3.4, H: height}.Path(), Fill: shade, Pen: draw.Pen{Color: draw.Accent, Width: 0.25}}
			if c.leap {
				bar.Fill = draw.Accent
			}
			d.Add(bar, centred(x+across/2, base-height-2.2, s.Int(counts[i]), 9), centred(x+across/2, base+2.7, s.ShortWeekday(c.first), 9))
			if c.first == sunday {
				middle := x - 2.5*across
				d.Add(sketch.Line(x-6*across, base, x+across, base, sketch.Outline), accented(centred(middle, base+7.2, s.kindOfYear(c.leap), 9)))
			}
		}
		return value.Art{Drawing: d}
	})
}
