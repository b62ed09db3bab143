package calendar

import (
	"maps"
	"slices"
	"strconv"
	"testing"
	"time"

	"example.com/puzzlepress/internal/puzzletest"
	"example.com/puzzlepress/internal/value"
)

// The tests take package time as the independent calendar.
func day(year, month, d int) time.Time {
	return time.Date(year, time.Month(month), d, 0, 0, 0, 0, time.UTC)
}

func isoWeekday(date time.Time) int { return (int(date.Weekday())+6)%7 + 1 }

func short(date time.Time) string { return date.Format("Mon") }

func hasLeapDay(year int) bool { return day(year, 2, 29).Month() == time.February }

func sameCalendar(a, b int) bool {
	return day(a, 1, 1).Weekday() == day(b, 1, 1).Weekday() && day(a, 12, 31).Weekday() == day(b, 12, 31).Weekday()
}

type reference struct {
	Types []struct {
		Leap    bool
		Jan1    string
		Per400  int   `json:"per_400"`
		Counts  []int `json:"weekday_counts_mon_first"`
		Fridays []int `json:"friday13_months"`
		Gaps    map[string]int
		Years   []int `json:"years_2000_2099"`
	}
	WithWeeks   int            `json:"calendars_with_iso_week_numbers"`
	Thirteenths map[string]int `json:"thirteenth_by_weekday"`
	LongYears   []int          `json:"iso53_years_2000_2399"`
	Broken      []int          `json:"years_1800_2199_where_plus_28_differs"`
	Cycle       []struct {
		Year         int
		Feb28, Feb29 string
		MostOften    []string `json:"weekdays_53_times"`
	} `json:"cycle_table"`
	Years []struct {
		Year int
		Next int `json:"next_same"`
		Week int `json:"iso_week_of_jan1"`
	}
}

var shortNames = []string{"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"}

func TestEveryYearBeginsRight(t *testing.T) {
	for year := earliestYear; year <= latestYear; year++ {
		if got, want := calendarOf(year), (calendar{leap: hasLeapDay(year), first: isoWeekday(day(year, 1, 1))}); got != want {
			t.Fatalf("%d: %+v, want %+v", year, got, want)
		}
	}
}

func TestEveryDayOfACycle(t *testing.T) {
	for date := day(2000, 1, 1); date.Year() < 2400; date = date.AddDate(0, 0, 1) {
		c, month := calendarWithWeeks(date.Year()), int(date.Month())
		_, week := date.ISOWeek()
		got := [3]int{c.dayOfYear(month, date.Day()), c.weekday(month, date.Day()), c.week(month, date.Day())}
		if want := [3]int{date.YearDay(), isoWeekday(date), week}; got != want {
			t.Fatalf("%s: day, weekday and week are %v, want %v", date, got, want)
		}
	}
}

func TestCalendarsMatchReference(t *testing.T) {
	ref := puzzletest.Reference[reference](t)
	records := puzzletest.Get[[]value.Record](t, puzzletest.Generate(t, Puzzle(), puzzletest.Case{}), "calendars")
	if len(records) != 14 || len(ref.Types) != 14 {
		t.Fatalf("%d calendars, and %d in the reference", len(records), len(ref.Types))
	}
	for i, want := range ref.Types {
		c := allCalendars(false)[i]
		check(t, records[i], value.Record{"leap": want.Leap, "first_weekday": slices.Index(shortNames, want.Jan1) + 1, "years": want.Years})
		gaps := map[string]int{}
		for _, year := range (span{2000, 2399}).where(func(year int) bool { return calendarOf(year) == c }) {
			gaps[strconv.Itoa(nextUse(year)-year)]++
		}
		counts := value.Each(span{monday, sunday}.all(), c.count)
		if c.number() != i+1 || c.perCycle() != want.Per400 || !slices.Equal(counts, want.Counts) || !slices.Equal(c.fridays(), want.Fridays) || !maps.Equal(gaps, want.Gaps) {
			t.Errorf("calendar %d: %d years, counts %v, Fridays %v, gaps %v; want %+v", c.number(), c.perCycle(), counts, c.fridays(), gaps, want)
		}
	}
}

func TestTrapsMatchReference(t *testing.T) {
	ref := puzzletest.Reference[reference](t)
	if got := (span{1800, 2199}).where(func(year int) bool { return calendarOf(year) != calendarOf(year+shortCycle) }); !slices.Equal(got, ref.Broken) {
		t.Errorf("the 28-year cycle fails for %v, want %v", got, ref.Broken)
	}
	if got := (span{2000, 2399}).where(func(year int) bool { return calendarWithWeeks(year).week(12, 28) == 53 }); !slices.Equal(got, ref.LongYears) {
		t.Errorf("years of 53 weeks: %v, want %v", got, ref.LongYears)
	}
	if got := len(allCalendars(true)); got != ref.WithWeeks {
		t.Errorf("%d calendars with week numbers, want %d", got, ref.WithWeeks)
	}
	for _, want := range ref.Years {
		if next, week := nextUse(want.Year), calendarWithWeeks(want.Year).week(1, 1); next != want.Next || week != want.Week {
			t.Errorf("next use %d and week %d, want %+v", next, week, want)
		}
	}
}

func TestCyclesMatchReference(t *testing.T) {
	ref := puzzletest.Reference[reference](t)
	s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: "first_year: 2001"})
	for i, row := range record(t, s, "cycle")["rows"].([]value.Record) {
		want := ref.Cycle[i]
		if want.Feb29 == "" {
			want.Feb29 = "–"
		}
		got := slices.Sorted(slices.Values(row["most_often"].([]string)))
		if !slices.Equal(got, slices.Sorted(slices.Values(want.MostOften))) {
			t.Errorf("%d has 53 of %v, want %v", want.Year, got, want.MostOften)
		}
		check(t, row, value.Record{"year": want.Year, "february_28": want.Feb28, "february_29": want.Feb29})
	}
	days := int((day(2400, 1, 1).Unix() - day(2000, 1, 1).Unix()) / (24 * 60 * 60))
	check(t, record(t, s, "long_cycle"), value.Record{
		"days": days, "weeks": days / 7, "leap_years": days - 400*365,
		"thirteenth_by_weekday": value.Each(span{0, 6}.all(), func(i int) int { return ref.Thirteenths[shortNames[i]] }),
	})
}
