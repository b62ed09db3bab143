package calendar

// The years that the puzzle covers: from the first whole year of the Gregorian
// calendar to the last with four digits.
const (
	earliestYear = 1583
	latestYear   = 9999
)

const (
	// shortCycle holds only between century years that are no leap years.
	shortCycle = 28
	trueCycle  = 400
)

// Weekdays count from Monday, as in ISO 8601.
const (
	monday   = 1
	thursday = 4
	friday   = 5
	saturday = 6
	sunday   = 7
)

// later returns the weekday so many days on, or back.
func later(weekday, days int) int { return ((weekday-1+days)%7+7)%7 + 1 }

func isLeap(year int) bool { return year%4 == 0 && (year%100 != 0 || year%400 == 0) }

// leapYearsBefore counts from the year 1, as if the rules had always held.
func leapYearsBefore(year int) int {
	n := year - 1
	return n/4 - n/100 + n/400
}

// calendar is all that tells one year's calendar from another's.
type calendar struct {
	leap bool
	// first is the weekday of 1 January.
	first int
	// afterLeap marks the fifteenth calendar, which only week numbers tell
	// from the sixth: a common year that follows a leap year and begins on a Saturday.
	afterLeap bool
}

// calendarOf counts from 1 January of the year 1, a Monday. Each year moves
// the weekday on by one, and each leap day by one more.
func calendarOf(year int) calendar {
	return calendar{leap: isLeap(year), first: later(monday, year-1+leapYearsBefore(year))}
}

// calendarWithWeeks is calendarOf for calendars that show week numbers.
func calendarWithWeeks(year int) calendar {
	c := calendarOf(year)
	c.afterLeap = c.first == saturday && isLeap(year-1)
	return c
}

// allCalendars lists the 14, or with week numbers the 15, in the order of their numbers.
func allCalendars(weekNumbers bool) []calendar {
	var all []calendar
	for i := range 14 {
		all = append(all, calendar{leap: i >= 7, first: i%7 + 1})
	}
	if weekNumbers {
		all = append(all, calendar{first: saturday, afterLeap: true})
	}
	return all
}

func (c calendar) number() int {
	switch {
	case c.afterLeap:
		return 15
	case c.leap:
		return 7 + c.first
	default:
		return c.first
	}
}

func (c calendar) days() int { return c.dayOfYear(12, 31) }

func (c calendar) monthLength(month int) int {
	if month == 2 && c.leap {
		return 29
	}
	return [...]int{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}[month-1]
}

func (c calendar) dayOfYear(month, day int) int {
	for m := 1; m < month; m++ {
		day += c.monthLength(m)
	}
	return day
}

func (c calendar) weekday(month, day int) int { return later(c.first, c.dayOfYear(month, day)-1) }

// count returns how often a weekday occurs in the year.
func (c calendar) count(weekday int) int {
	if weekday == c.first || c.leap && weekday == later(c.first, 1) {
		return 53
	}
	return 52
}

// week returns a day's ISO week number: the nth Thursday of a year lies in its week n.
func (c calendar) week(month, day int) int {
	itsThursday := c.dayOfYear(month, day) + thursday - c.weekday(month, day)
	switch {
	case itsThursday > c.days():
		return 1
	case itsThursday < 1 && c.afterLeap:
		itsThursday += 366
	case itsThursday < 1:
		// The old year's length matters in the fifteenth calendar alone.
		itsThursday += 365
	}
	return (itsThursday + 6) / 7
}

// fridays lists the months that have a Friday the 13th.
func (c calendar) fridays() []int {
	var months []int
	for month := 1; month <= 12; month++ {
		if c.weekday(month, 13) == friday {
			months = append(months, month)
		}
	}
	return months
}

// nextUse returns the first later year with the same calendar.
func nextUse(year int) int {
	next := year + 1
	for calendarOf(next) != calendarOf(year) {
		next++
	}
	return next
}

// span is the years, or months or days, from first to last, both included.
type span struct{ first, last int }

func (s span) length() int { return s.last - s.first + 1 }

func (s span) has(year int) bool { return s.first <= year && year <= s.last }

func (s span) all() []int { return s.where(func(int) bool { return true }) }

// where lists the years that meet a condition.
func (s span) where(meets func(year int) bool) []int {
	years := []int{}
	for year := s.first; year <= s.last; year++ {
		if meets(year) {
			years = append(years, year)
		}
	}
	return years
}

// perCycle returns how many of any 400 years in a row have the calendar.
func (c calendar) perCycle() int {
	return len(span{1, trueCycle}.where(func(year int) bool { return calendarOf(year) == c }))
}
