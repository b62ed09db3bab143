// Package calendar is the puzzle of the 14 calendars that serve for every year.
package calendar

import (
	"strconv"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/param"
	"example.com/puzzlepress/internal/value"
)

// Puzzle describes the puzzle to the engine.
func Puzzle() generator.Puzzle {
	year := func(name, initial, help string) param.Spec {
		return param.Spec{Name: name, Help: help, Kind: param.Integer, Default: initial, Min: strconv.Itoa(earliestYear), Max: strconv.Itoa(latestYear)}
	}
	chosen := year("year", "", "Print only this year’s calendar; on a worksheet, the year that the tasks start from")
	chosen.Pools = [3][]string{param.Span(2025, 2064), param.Span(2025, 2064), param.Span(2101, 2499)}
	return generator.Puzzle{
		Name:    "calendar",
		Summary: "Fourteen calendars serve for every year: weekdays, leap years and cycles",
		Params: []param.Spec{
			year("first_year", "2000", "The first year of the index"),
			year("last_year", "2099", "The last year of the index"),
			chosen,
			{Name: "week_start", Help: "The weekday in a month’s first column", Kind: param.Choice, Default: "monday", Choices: []string{"monday", "sunday"}},
			{Name: "week_numbers", Help: "Print ISO week numbers, which takes a fifteenth calendar", Kind: param.Flag, Default: "false"},
		},
		// At levels 1 and 2 the tasks ask when a common year's calendar comes back.
		Suits:    func(args param.Args, level int) bool { return level == 3 || !isLeap(args.Int("year")) },
		Generate: generate,
	}
}

// sheet is what one sheet's values and figures are made from.
type sheet struct {
	in generator.Input
	*locale.Locale
	years span
	// year is the one given or drawn, or else the first of the index.
	year        int
	weekStart   int
	weekNumbers bool
}

func newSheet(in generator.Input) (sheet, error) {
	args := in.Args
	s := sheet{in: in, Locale: in.Locale, years: span{args.Int("first_year"), args.Int("last_year")}, weekStart: monday, weekNumbers: args.Flag("week_numbers")}
	if s.year = s.years.first; args.Has("year") {
		s.year = args.Int("year")
	}
	if args.Text("week_start") == "sunday" {
		s.weekStart = sunday
	}
	if s.years.length() < 1 {
		return s, args.Pos("last_year", "first_year").Errorf("first_year is %d, which is after last_year, %d", s.years.first, s.years.last).
			Hintf("give both, the earlier year as first_year")
	}
	return s, nil
}

func generate(in generator.Input) ([]generator.Value, error) {
	s, err := newSheet(in)
	if err != nil {
		return nil, err
	}
	return []generator.Value{
		{Name: "calendars", Is: value.Later(s.calendars), Reported: true, Help: "The 14 calendars, common years first: leap, first_weekday (1 is Monday), years"},
		{Name: "names", Is: value.Later(s.names), Help: "Words in the document’s language: months, weekdays (lists from 0), new_year, february_28, february_29"},
		{Name: "start", Is: value.Later(func() value.Record { return s.describe(s.year) }),
			Help: "The year, or else first_year: year, leap, days, step, first, first_short, february_28, february_29, most_often"},
		{Name: "perpetual", Is: value.Lazy(s.perpetual), Help: "The printable: single (year is set), folded (the index goes by centuries), unused (numbers), index, pages"},
		{Name: "cycle", Is: value.Later(s.cycle), Help: "28 years from start: first, last, rows (each like start), skipped (a century year with no leap day, or 0), table"},
		{Name: "long_cycle", Is: value.Later(s.longCycle), Help: "400 years: leap_years, days, weeks, months, thirteenth_by_weekday (from Monday), chart"},
		{Name: "wheel", Is: s.wheel(), Help: "Figure: the weekdays in a ring"},
		{Name: "fourteen", Is: s.fourteen(), Help: "Figure: a small leaf for each of the 14 calendars"},
		{Name: "staircase", Is: s.staircase(), Help: "Figure: the weekday of New Year’s Day from 2024 to 2052"},
		{Name: "leaves", Is: value.Later(s.leaves), Help: "Task: january, february (to complete), january_end, february_length, february_end, march_first, date, day, same_days, weekday"},
		{Name: "new_years", Is: value.Later(s.newYears), Help: "Task: the first weekday of a common and a leap year and of the year after: common, after_common, leap, after_leap"},
		{Name: "run", Is: s.lookingAhead(s.run), Help: "Task: 14 years from start: years (each like start), leap_years, twin_leap and twin_common (they begin alike), twin_first"},
		{Name: "reuse", Is: s.lookingAhead(s.reuse), Help: "Task: when a common year’s calendar returns: year, first, next, steps, shift, near_misses"},
		{Name: "date", Is: value.Later(s.date), Help: "Task: a date in the year: text, day, lengths, number, weeks, rest, weekday"},
		{Name: "count_up", Is: value.Later(s.countUp), Help: "Task: from the year 1 to start: years, by_4, by_100, by_400, leap_years, shift, rest"},
		{Name: "firsts", Is: value.Later(s.firsts), Help: "Task: Fridays the 13th from the months’ first days: figure, months"},
		{Name: "thirteenths", Is: value.Later(s.thirteenths), Help: "Task: the 13th of each month of a common year: figure (to complete), months, most, most_months"},
		{Name: "friday_chance", Is: value.Later(s.fridayChance), Help: "Task: a Friday the 13th in one month: date, common and leap (each number, rest, first, years), years, chance"},
		{Name: "across_2100", Is: value.Later(s.across2100), Help: "Task: 28 years across 2100: year, first, century, later, later_first, leap_years, shift, rest, next, leap_run"},
		{Name: "across_century", Is: value.Later(s.acrossCentury), Help: "Task: like across_2100, for a leap year before 2100, 2200 or 2300"},
		{Name: "week_trap", Is: value.Later(s.weekTrap), Help: "Task: years (two that begin on a Saturday: year, after_leap, thursday, week), december (29th to 31st), example"},
	}, nil
}

// lookingAhead refuses a task whose years would have five digits.
func (s sheet) lookingAhead(task func() value.Record) value.Lazy {
	const latestStart = latestYear - runLength + 1
	return func() (any, error) {
		if s.year > latestStart {
			return nil, s.in.Args.Pos("year", "first_year").Errorf("the tasks need the %d years after %d, which goes past %d", runLength-1, s.year, latestYear).
				Hintf("choose a year up to %d", latestStart)
		}
		return task(), nil
	}
}

func (s sheet) calendars() []value.Record {
	var all []value.Record
	for _, c := range allCalendars(false) {
		all = append(all, value.Record{"leap": c.leap, "first_weekday": c.first, "years": s.years.where(func(year int) bool { return calendarOf(year) == c })})
	}
	return all
}

func (s sheet) names() value.Record {
	return value.Record{
		"months": value.Each(span{1, 12}.all(), s.Month), "weekdays": value.Each(span{monday, sunday}.all(), s.Weekday),
		"new_year": s.Day(1, 1), "february_28": s.Day(2, 28), "february_29": s.Day(2, 29),
	}
}

// leapDay returns the weekday of 29 February, or a dash in a common year.
func (s sheet) leapDay(c calendar) string {
	if !c.leap {
		return "–"
	}
	return s.ShortWeekday(c.weekday(2, 29))
}

// describe returns a year's row of the cycle table.
func (s sheet) describe(year int) value.Record {
	c := calendarOf(year)
	mostOften := []int{c.first}
	if c.leap {
		mostOften = append(mostOften, later(c.first, 1))
	}
	return value.Record{
		"year": year, "leap": c.leap, "days": c.days(), "step": c.days() % 7, "first": s.Weekday(c.first), "first_short": s.ShortWeekday(c.first),
		"february_28": s.ShortWeekday(c.weekday(2, 28)), "february_29": s.leapDay(c), "most_often": value.Each(mostOften, s.ShortWeekday),
	}
}
