package calendar

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/puzzletest"
	"example.com/puzzlepress/internal/value"
)

var a4 = value.Room{Width: 170, Height: 255, FontSize: value.UsualFontSize}

func drawn(t *testing.T, figure value.Figure, room value.Room) value.Art {
	t.Helper()
	art, err := figure.Draw(room)
	if err != nil {
		t.Fatal(err)
	}
	return art
}

// labels returns the texts among the items, with their places and sizes on the page.
func labels(items []draw.Item) []draw.Text {
	var all []draw.Text
	draw.Walk(items, draw.Identity, func(item draw.Item, m draw.Matrix) {
		if text, isText := item.(draw.Text); isText {
			text.At, text.Size = m.Apply(text.At), m.Zoom()*text.Size
			all = append(all, text)
		}
	})
	return all
}

func words(items []draw.Item) []string {
	var all []string
	for _, label := range labels(items) {
		all = append(all, label.Text)
	}
	return all
}

func printable(t *testing.T, params string) value.Record {
	t.Helper()
	return record(t, puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: params}), "perpetual")
}

// numberByTime numbers a year's calendar without the code under test.
func numberByTime(year int, weekNumbers bool) int {
	first := isoWeekday(day(year, 1, 1))
	switch _, week := day(year, 1, 1).ISOWeek(); {
	case hasLeapDay(year):
		return 7 + first
	case weekNumbers && first == saturday && week == 53:
		return 15
	default:
		return first
	}
}

func TestMonthGrids(t *testing.T) {
	for _, weekStart := range []int{monday, sunday} {
		for date := day(2001, 1, 1); date.Year() < 2029; date = date.AddDate(0, 0, 1) {
			g := monthGrid{calendar: calendarWithWeeks(date.Year()), month: int(date.Month()), weekStart: weekStart}
			row, column := g.place(date.Day())
			if later(weekStart, column) != isoWeekday(date) || row < 1 || row > 6 {
				t.Fatalf("%s is in row %d, column %d", date, row, column)
			}
			if _, week := date.ISOWeek(); (weekStart == monday || column > 0) && g.rowWeeks()[row] != week {
				t.Fatalf("%s is beside week %d, want %d", date, g.rowWeeks()[row], week)
			}
		}
	}
}

func TestPagesNameTheirYears(t *testing.T) {
	for _, c := range []struct {
		years, listed span
		weekNumbers   bool
		pages         int
	}{
		{span{2000, 2099}, span{2000, 2099}, false, 14},
		{span{2095, 2103}, span{2095, 2103}, true, 15},
		{span{1583, 9999}, span{2000, 2399}, true, 15},
		{span{1583, 2100}, span{1701, 2100}, false, 14},
	} {
		p := printable(t, fmt.Sprintf("first_year: %d\nlast_year: %d\nweek_numbers: %t", c.years.first, c.years.last, c.weekNumbers))
		pages, unused := p["pages"].([]value.Figure), []int{}
		if len(pages) != c.pages {
			t.Fatalf("%+v: %d pages", c, len(pages))
		}
		for i, page := range pages {
			if want := "Calendar " + strconv.Itoa(i+1); page.Words != want {
				t.Errorf("%+v: the bookmark is %q, want %q", c, page.Words, want)
			}
			all := words(drawn(t, page, a4).Items)
			want := value.Each(c.listed.where(func(year int) bool { return numberByTime(year, c.weekNumbers) == i+1 }), strconv.Itoa)
			saysUnused := slices.ContainsFunc(all, func(word string) bool { return strings.HasPrefix(word, "No year") })
			got := slices.DeleteFunc(all, func(word string) bool { year, _ := strconv.Atoi(word); return year < earliestYear })
			if !slices.Equal(got, want) || saysUnused != (len(want) == 0) {
				t.Errorf("%+v: calendar %d names %v, want %v; says it is unused: %t", c, i+1, got, want, saysUnused)
			}
			if len(want) == 0 {
				unused = append(unused, i+1)
			}
		}
		check(t, p, value.Record{"unused": unused})
	}
}

func TestOneYear(t *testing.T) {
	pages := printable(t, "year: 1977\nweek_numbers: true")["pages"].([]value.Figure)
	if got := words(drawn(t, pages[0], a4).Items); len(pages) != 1 || got[0] != "1977" || !strings.HasPrefix(got[2], "Calendar 15") {
		t.Errorf("%d pages that begin with %q", len(pages), got[:3])
	}
}

func TestIndexByDecades(t *testing.T) {
	all := words(drawn(t, printable(t, "first_year: 1987\nlast_year: 2123")["index"].(value.Figure), a4).Items)
	for year := 1987; year <= 2123; year++ {
		if at := slices.Index(all, strconv.Itoa(year)); at < 0 || all[at+1] != strconv.Itoa(numberByTime(year, false)) {
			t.Fatalf("%d is missing or has the wrong calendar", year)
		}
	}
}

// Each year is looked up as a reader would: by century, row and column.
func TestIndexByCenturies(t *testing.T) {
	for _, years := range []span{{1583, 9999}, {1950, 2110}, {1890, 2310}} {
		p := printable(t, fmt.Sprintf("first_year: %d\nlast_year: %d\nweek_numbers: true", years.first, years.last))
		all := labels(drawn(t, p["index"].(value.Figure), a4).Items)
		for century := years.first / 100 * 100; century <= years.last; century += 100 {
			table := all[slices.IndexFunc(all, func(l draw.Text) bool { return l.Text == strconv.Itoa(century) }):]
			for year := max(century, years.first); year <= min(century+99, years.last); year++ {
				head := func(n int, anchor draw.Anchor) draw.Point {
					text := "+" + strconv.Itoa(n)
					return table[slices.IndexFunc(table, func(l draw.Text) bool { return l.Text == text && l.Anchor == anchor })].At
				}
				x, y := head(year%10, draw.Middle).X, head(year%100/10*10, draw.End).Y
				at := slices.IndexFunc(table, func(l draw.Text) bool { return math.Abs(l.At.X-x) < 1 && math.Abs(l.At.Y-y) < 1 })
				if at < 0 || table[at].Text != strconv.Itoa(numberByTime(year, true)) {
					t.Fatalf("%v: %d is missing or has the wrong calendar", years, year)
				}
			}
		}
	}
}

func TestCycleTable(t *testing.T) {
	for start, want := range map[int]value.Record{
		2072: {"first": 2072, "skipped": 0}, 2073: {"first": 2073, "skipped": 2100}, 1990: {"first": 1990, "skipped": 0}, 9999: {"first": 9972, "skipped": 0},
	} {
		cycle := record(t, puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: "year: " + strconv.Itoa(start)}), "cycle")
		check(t, cycle, want)
		all, first := words(drawn(t, cycle["table"].(value.Figure), a4).Items), want["first"].(int)
		for year := first; year < first+28; year++ {
			var counts [7]int
			for date := day(year, 1, 1); date.Year() == year; date = date.AddDate(0, 0, 1) {
				counts[isoWeekday(date)-1]++
			}
			row := []string{strconv.Itoa(year), strconv.Itoa(numberByTime(year, false)), short(day(year, 1, 1)), short(day(year, 2, 28)), "–"}
			if hasLeapDay(year) {
				row[4] = short(day(year, 2, 29))
			}
			row = append(row, value.Each(counts[:], strconv.Itoa)...)
			if got := all[slices.Index(all, row[0]):][:len(row)]; !slices.Equal(got, row) {
				t.Fatalf("%v, want %v", got, row)
			}
		}
	}
}

func TestPagesKeepToTheirRoom(t *testing.T) {
	p := printable(t, "first_year: 1583\nlast_year: 9999\nweek_numbers: true\nweek_start: sunday")
	for _, room := range []value.Room{a4, {Width: 108, Height: 168}, {Width: 257, Height: 378}, {Width: 176, Height: 313}, {Width: 108, Height: 84}} {
		for _, figure := range []value.Figure{p["index"].(value.Figure), p["pages"].([]value.Figure)[1]} {
			for _, l := range labels(drawn(t, figure, room).Items) {
				width := room.Fonts.Measure(l.Text, l.Style, l.Size)
				left := l.At.X - width*float64(l.Anchor)/2
				if left < -0.01 || left+width > room.Width+0.01 || l.At.Y < 0 || l.At.Y > room.Height {
					t.Fatalf("%s: %q is outside %g × %g mm", figure.Name, l.Text, room.Width, room.Height)
				}
			}
		}
	}
}
