package calendar

import (
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/puzzlepress/internal/puzzletest"
	"example.com/puzzlepress/internal/value"
)

func record(t *testing.T, s *puzzletest.Sheet, name string) value.Record {
	t.Helper()
	return puzzletest.Get[value.Record](t, s, name)
}

// check compares the parts that want names.
func check(t *testing.T, got, want value.Record) {
	t.Helper()
	for _, name := range want.Names() {
		if !reflect.DeepEqual(got[name], want[name]) {
			t.Fatalf("%s is %v, want %v, in %v", name, got[name], want[name], got)
		}
	}
}

func parse(t *testing.T, text any, year string) time.Time {
	t.Helper()
	date, err := time.Parse("2 January 2006", strings.TrimSpace(strings.ReplaceAll(text.(string), "\u00a0", " ")+" "+year))
	if err != nil {
		t.Fatal(err)
	}
	return date
}

func firstDay(year int) string { return day(year, 1, 1).Weekday().String() }

func searchNext(year int) int {
	return span{year + 1, year + 40}.where(func(next int) bool { return sameCalendar(year, next) })[0]
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// Every year of a cycle, and the extremes, since a user may fix any of them.
func TestTasksOfTheYear(t *testing.T) {
	for _, year := range append(span{2000, 2399}.all(), earliestYear, 9986) {
		name := strconv.Itoa(year)
		s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: "year: " + name, Level: 1, Seed: name})

		leaves := record(t, s, "leaves")
		check(t, leaves, value.Record{
			"weekday": parse(t, leaves["date"], name).Weekday().String(), "march_first": day(year, 3, 1).Weekday().String(),
			"january_end": day(year, 1, 31).Weekday().String(), "february_end": day(year, 3, 0).Weekday().String(), "february_length": day(year, 3, 0).Day(),
		})

		date := record(t, s, "date")
		when := parse(t, date["text"], "")
		check(t, date, value.Record{
			"weekday": when.Weekday().String(), "number": when.YearDay(), "day": when.YearDay() - sum(date["lengths"].([]int)),
			"rest": when.YearDay() - 1 - 7*date["weeks"].(int),
		})

		if date["weekday"] == firstDay(year) {
			t.Fatalf("%v has the weekday that the task gives", date["text"])
		}

		count := record(t, s, "count_up")
		check(t, count, value.Record{"rest": isoWeekday(day(year, 1, 1)) - 1, "leap_years": len(span{1, year - 1}.where(hasLeapDay))})

		run := record(t, s, "run")
		for i, row := range run["years"].([]value.Record) {
			check(t, row, value.Record{"first_short": short(day(year+i, 1, 1)), "leap": hasLeapDay(year + i)})
		}
		leap, common := run["twin_leap"].(int), run["twin_common"].(int)
		if firstDay(leap) != run["twin_first"] || firstDay(common) != run["twin_first"] || !hasLeapDay(leap) || hasLeapDay(common) {
			t.Fatalf("%d and %d are no counterexample", leap, common)
		}

		reuse := record(t, s, "reuse")
		from := reuse["year"].(int)
		check(t, reuse, value.Record{"next": searchNext(from), "shift": sum(reuse["steps"].([]int))})
		// The templates count on all of this.
		if hasLeapDay(from) || searchNext(from) >= year+runLength || reuse["shift"].(int)%7 != 0 || len(reuse["near_misses"].([]int)) > 1 {
			t.Fatalf("%d: %v", year, reuse)
		}
	}
}

func TestDrawnTasks(t *testing.T) {
	seen := map[string]bool{}
	for i := range 150 {
		s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Level: 1 + i%3, Seed: strconv.Itoa(i)})
		if year := s.Args.Int("year"); i%3 < 2 && hasLeapDay(year) {
			t.Errorf("level %d drew the leap year %d", 1+i%3, year)
		}
		checkNewYears(t, record(t, s, "new_years"))
		checkAcross(t, record(t, s, "across_2100"))
		checkAcross(t, record(t, s, "across_century"))
		checkChance(t, record(t, s, "friday_chance"))
		checkFridays(t, record(t, s, "firsts"), 1)
		checkFridays(t, record(t, s, "thirteenths"), 13)

		var weeks []int
		for _, year := range record(t, s, "week_trap")["years"].([]value.Record) {
			n := year["year"].(int)
			_, week := day(n, 1, 1).ISOWeek()
			check(t, year, value.Record{"week": week, "thursday": day(n, 1, -1).YearDay(), "after_leap": hasLeapDay(n - 1)})
			if weeks = append(weeks, week); !sameCalendar(n, 2005) {
				t.Fatalf("%d is no common year that begins on a Saturday", n)
			}
		}
		if slices.Sort(weeks); !slices.Equal(weeks, []int{52, 53}) {
			t.Fatalf("the two years begin in weeks %v", weeks)
		}
		seen[fmt.Sprint(record(t, s, "date")["text"])] = true
	}
	if len(seen) < 140 {
		t.Errorf("only %d different dates on 150 sheets", len(seen))
	}
}

func checkNewYears(t *testing.T, task value.Record) {
	t.Helper()
	for year := 2001; year < 2029; year++ {
		kind := "common"
		if hasLeapDay(year) {
			kind = "leap"
		}
		if task[kind] == firstDay(year) {
			check(t, task, value.Record{"after_" + kind: firstDay(year + 1)})
		}
	}
}

func checkAcross(t *testing.T, task value.Record) {
	t.Helper()
	year := task["year"].(int)
	check(t, task, value.Record{
		"first": firstDay(year), "later_first": firstDay(year + 28), "next": searchNext(year), "leap_years": span{year, year + 27}.where(hasLeapDay),
		"rest": (isoWeekday(day(year+28, 1, 1)) - isoWeekday(day(year, 1, 1)) + 7) % 7,
	})
	if century := task["century"].(int); task["first"] == task["later_first"] || hasLeapDay(century) || century > year+27 {
		t.Fatalf("%d does not break the cycle", year)
	}
}

func checkChance(t *testing.T, task value.Record) {
	t.Helper()
	month := int(parse(t, task["date"], "2001").Month())
	years := span{2000, 2399}.where(func(year int) bool { return day(year, month, 13).Weekday() == time.Friday })
	for _, year := range years {
		kind := task["common"]
		if hasLeapDay(year) {
			kind = task["leap"]
		}
		check(t, kind.(value.Record), value.Record{"first": firstDay(year), "number": day(year, month, 13).YearDay()})
	}
	if want := big.NewRat(int64(len(years)), 400); task["chance"].(*big.Rat).Cmp(want) != 0 {
		t.Fatalf("%v, want the chance %v", task, want)
	}
}

// checkFridays works the answer out from the twelve leaves as the key draws them.
func checkFridays(t *testing.T, task value.Record, shown int) {
	t.Helper()
	art := drawn(t, task["figure"].(value.Figure), a4)
	weekdays := slices.DeleteFunc(words(slices.Concat(art.Items, art.Key)), func(word string) bool { return !slices.Contains(shortNames, word) })
	var months []string
	for i, name := range weekdays {
		if shortNames[(slices.Index(shortNames, name)+13-shown)%7] == "Fri" {
			months = append(months, time.Month(i+1).String())
		}
	}
	if check(t, task, value.Record{"months": months}); len(weekdays) != 12 {
		t.Fatalf("the leaves show %v", weekdays)
	}
}

func TestBadParameters(t *testing.T) {
	for params, want := range map[string]string{
		"first_year: 1582":                  "1583",
		"last_year: 10000":                  "9999",
		"year: 0":                           "1583",
		"first_year: 2100":                  "after last_year",
		"first_year: 1990\nlast_year: 1989": "after last_year",
		"week_start: friday":                "friday",
	} {
		if _, err := puzzletest.Try(Puzzle(), puzzletest.Case{Params: params}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want one with %q", params, err, want)
		}
	}
	s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: "year: 9987", Level: 1})
	if _, err := s.Value("run"); err == nil || !strings.Contains(err.Error(), "past 9999") {
		t.Errorf("a table that ends in 10000: error %v", err)
	}
}
