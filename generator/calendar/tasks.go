package calendar

import (
	"math/big"
	"slices"

	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/value"
)

// leaves goes from January's leaf to a day in March.
func (s sheet) leaves() value.Record {
	c := calendarOf(s.year)
	day := seed.Between(s.in.Random("leaves"), 16, 31)
	return value.Record{
		"january": s.leaf(c, 1, leafPrinted), "february": s.leaf(c, 2, leafToComplete),
		"january_end": s.Weekday(c.weekday(1, 31)), "february_length": c.monthLength(2),
		"february_end": s.Weekday(c.weekday(2, c.monthLength(2))), "march_first": s.Weekday(c.weekday(3, 1)),
		"date": s.Day(3, day), "day": day, "weekday": s.Weekday(c.weekday(3, day)),
		"same_days": span{1, day}.where(func(d int) bool { return d%7 == 1 }),
	}
}

func (s sheet) newYears() value.Record {
	random := s.in.Random("new_years")
	common := seed.Between(random, monday, sunday)
	// Neither the two questions nor their answers are the same.
	leap := later(common, seed.Between(random, 1, 5))
	return value.Record{
		"common": s.Weekday(common), "after_common": s.Weekday(later(common, 365)),
		"leap": s.Weekday(leap), "after_leap": s.Weekday(later(leap, 366)),
	}
}

// runLength is enough years for the calendar of the first or second to come
// back, which takes a common year at most 12.
const runLength = 14

func (s sheet) run() value.Record {
	years := span{s.year, s.year + runLength - 1}
	leapYears := years.where(isLeap)
	first := calendarOf(leapYears[0]).first
	twins := years.where(func(year int) bool { return calendarOf(year) == calendar{first: first} })
	return value.Record{
		"years": value.Each(years.all(), s.describe), "leap_years": leapYears,
		"twin_leap": leapYears[0], "twin_common": twins[0], "twin_first": s.Weekday(first),
	}
}

func (s sheet) reuse() value.Record {
	year := s.year
	if isLeap(year) {
		year++
	}
	first, next := calendarOf(year).first, nextUse(year)
	return value.Record{
		"year": year, "first": s.Weekday(first), "next": next,
		"steps":       value.Each(span{year, next - 1}.all(), func(y int) int { return calendarOf(y).days() % 7 }),
		"shift":       next - year + leapYearsBefore(next) - leapYearsBefore(year),
		"near_misses": span{year + 1, next - 1}.where(func(y int) bool { return calendarOf(y).first == first }),
	}
}

func (s sheet) date() value.Record {
	random, c := s.in.Random("date"), calendarOf(s.year)
	month := seed.Between(random, 6, 10)
	// On the weekday of 1 January, a pupil could be right without working.
	day := seed.Pick(random, span{2, c.monthLength(month)}.where(func(d int) bool { return c.weekday(month, d) != c.first }))
	number := c.dayOfYear(month, day)
	return value.Record{
		"text": s.Date(s.year, month, day), "day": day, "lengths": value.Each(span{1, month - 1}.all(), c.monthLength),
		"number": number, "weeks": (number - 1) / 7, "rest": (number - 1) % 7, "weekday": s.Weekday(c.weekday(month, day)),
	}
}

func (s sheet) countUp() value.Record {
	n, leapYears := s.year-1, leapYearsBefore(s.year)
	return value.Record{
		"years": n, "by_4": n / 4, "by_100": n / 100, "by_400": n / 400,
		"leap_years": leapYears, "shift": n + leapYears, "rest": (n + leapYears) % 7,
	}
}

// firsts shows another calendar than that of the sheet's year, whose first months the pupil works out.
func (s sheet) firsts() value.Record {
	random := s.in.Random("firsts")
	c := calendar{first: later(calendarOf(s.year).first, seed.Between(random, 1, 6)), leap: seed.Between(random, 0, 1) == 1}
	return value.Record{"figure": s.monthly(c, 1, 12), "months": value.Each(c.fridays(), s.Month)}
}

func (s sheet) thirteenths() value.Record {
	// In a year that begins on a Sunday, the one given leaf would be an answer.
	c := calendar{first: seed.Between(s.in.Random("thirteenths"), monday, saturday)}
	richest := slices.MaxFunc(allCalendars(false)[:7], func(a, b calendar) int { return len(a.fridays()) - len(b.fridays()) })
	return value.Record{
		"figure": s.monthly(c, 13, 1), "months": value.Each(c.fridays(), s.Month),
		"most": len(richest.fridays()), "most_months": value.Each(richest.fridays(), s.Month),
	}
}

func (s sheet) fridayChance() value.Record {
	month := seed.Between(s.in.Random("friday_chance"), 3, 12)
	task, total := value.Record{"date": s.Day(month, 13)}, 0
	for i, name := range []string{"common", "leap"} {
		c := calendar{leap: i == 1}
		number := c.dayOfYear(month, 13)
		c.first = later(friday, 1-number)
		years := c.perCycle()
		task[name], total = value.Record{"number": number, "rest": (number - 1) % 7, "first": s.Weekday(c.first), "years": years}, total+years
	}
	task["years"], task["chance"] = total, big.NewRat(int64(total), trueCycle)
	return task
}

func (s sheet) across2100() value.Record {
	return s.across(seed.Between(s.in.Random("across_2100"), 2073, 2099))
}

func (s sheet) acrossCentury() value.Record {
	random := s.in.Random("across_century")
	return s.across(100*seed.Between(random, 21, 23) - 4*seed.Between(random, 1, 6))
}

// across tests the 28-year cycle on a year shortly before a century's end.
func (s sheet) across(year int) value.Record {
	leapYears := span{year, year + shortCycle - 1}.where(isLeap)
	shift, next := shortCycle+len(leapYears), nextUse(year)
	return value.Record{
		"year": year, "first": s.Weekday(calendarOf(year).first), "century": year/100*100 + 100,
		"later": year + shortCycle, "later_first": s.Weekday(calendarOf(year + shortCycle).first),
		"leap_years": leapYears, "shift": shift, "rest": shift % 7,
		"next": next, "leap_run": value.Each(span{year, next}.where(isLeap), s.describe),
	}
}

// weekTrap picks two years with the same weekdays and different week numbers.
func (s sheet) weekTrap() value.Record {
	random := s.in.Random("week_trap")
	var years []int
	for _, afterLeap := range []bool{false, true} {
		wanted := calendar{first: saturday, afterLeap: afterLeap}
		years = append(years, seed.Pick(random, span{2000, 2099}.where(func(year int) bool { return calendarWithWeeks(year) == wanted })))
	}
	slices.Sort(years)
	// The example's rows must be the weeks that it numbers.
	s.weekStart = monday
	return value.Record{
		"years": value.Each(years, func(year int) value.Record {
			return value.Record{
				"year": year, "after_leap": isLeap(year - 1),
				"thursday": calendarOf(year-1).dayOfYear(12, 30), "week": calendarWithWeeks(year).week(1, 1),
			}
		}),
		"december": value.Each([]int{29, 30, 31}, func(day int) string { return s.Day(12, day) }),
		"example":  s.leaf(calendar{first: friday}, 1, leafWithWeeks),
	}
}

func (s sheet) longCycle() value.Record {
	var counts [14]int
	days, thirteenths := 0, make([]int, 7)
	for i, c := range allCalendars(false) {
		counts[i] = c.perCycle()
		days += counts[i] * c.days()
		for month := 1; month <= 12; month++ {
			thirteenths[c.weekday(month, 13)-1] += counts[i]
		}
	}
	return value.Record{
		"leap_years": leapYearsBefore(trueCycle + 1), "days": days, "weeks": days / 7, "months": 12 * trueCycle,
		"thirteenth_by_weekday": thirteenths, "chart": s.chart(counts),
	}
}
