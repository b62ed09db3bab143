package tabular

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// numberFormat is as much of a cell's format as changes what its number means
// to a reader: 007, 50%, 1/2 and a date are all stored as plain numbers.
type numberFormat struct {
	date, clock, percent bool
	fixed                bool // digits and places apply
	digits, places       uint8
	denominator          uint16 // the largest, in a fraction
}

func builtinFormat(id string) string {
	switch id {
	case "1", "3":
		return "0"
	case "2", "4":
		return "0.00"
	case "9":
		return "0%"
	case "10":
		return "0.00%"
	case "12":
		return "# ?/?"
	case "13":
		return "# ??/??"
	case "14", "15", "16", "17":
		return "d"
	case "18", "19", "20", "21":
		return "h"
	case "22":
		return "d h"
	default:
		return ""
	}
}

func parseFormat(code string) numberFormat {
	code = strings.ToLower(placeholders(code))
	before, after, _ := strings.Cut(code, ".")
	const most = 30
	f := numberFormat{
		date:    strings.ContainsAny(code, "dy") || strings.Contains(code, "mmm"),
		clock:   strings.Contains(code, "h"),
		percent: strings.Contains(code, "%"),
		fixed:   strings.Contains(code, "0") && !strings.Contains(code, "e") && !strings.Contains(after, "#"),
		digits:  uint8(min(strings.Count(before, "0"), most)),
		places:  uint8(min(strings.Count(after, "0"), most)),
	}
	if _, below, ok := strings.Cut(code, "?/"); ok {
		f.denominator = 99
		if below == "?" {
			f.denominator = 9
		}
	}
	return f
}

// placeholders returns a format's first section without literal text, colours and locales.
func placeholders(code string) string {
	var kept []byte
	var closing byte
	for i := 0; i < len(code); i++ {
		switch c := code[i]; {
		case closing != 0:
			if c == closing {
				closing = 0
			}
		case c == '"':
			closing = '"'
		case c == '[':
			closing = ']'
		case c == '\\', c == '_', c == '*':
			i++
		case c == ';':
			return string(kept)
		default:
			kept = append(kept, c)
		}
	}
	return string(kept)
}

// apply writes a stored number. The file does not say which language showed
// it, so decimals get a point and dates the ISO form.
func (f numberFormat) apply(stored string, from1904 bool) string {
	number, err := strconv.ParseFloat(stored, 64)
	if err != nil || math.IsNaN(number) || math.Abs(number) >= 1e15 {
		return stored
	}
	const lastDay = 2958465 // 9999-12-31
	if (f.date || f.clock) && 0 <= number && number <= lastDay {
		return f.moment(number, from1904)
	}
	sign, unit := "", ""
	if number < 0 {
		sign, number = "-", -number
	}
	if f.percent {
		number, unit = 100*number, "%"
	}
	if text, ok := fraction(number, int(f.denominator)); ok {
		return sign + text + unit
	}
	if !f.fixed {
		return sign + strconv.FormatFloat(significant(number), 'f', -1, 64) + unit
	}
	// Spreadsheets round halves up, and strconv to even.
	scale := math.Pow10(int(f.places))
	text := strconv.FormatFloat(math.Round(significant(number*scale))/scale, 'f', int(f.places), 64)
	integer, _, _ := strings.Cut(text, ".")
	return sign + strings.Repeat("0", max(0, int(f.digits)-len(integer))) + text + unit
}

// significant rounds to the 15 digits that a spreadsheet shows.
func significant(number float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'e', 14, 64), 64) // always a number
	return rounded
}

func (f numberFormat) moment(days float64, from1904 bool) string {
	epoch := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	if from1904 {
		epoch = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
	}
	moment := time.Unix(epoch.Unix()+int64(math.Round(days*24*60*60)), 0).UTC()
	switch {
	case !f.clock:
		return moment.Format(time.DateOnly)
	case !f.date:
		return moment.Format("15:04")
	default:
		return moment.Format("2006-01-02 15:04")
	}
}

// fraction writes a number as 1/2 or 1 1/2, if it is exactly such a fraction.
func fraction(number float64, largest int) (string, bool) {
	integer, part := math.Modf(number)
	for below := 2; below <= largest; below++ {
		above := math.Round(part * float64(below))
		if above > 0 && int(above) < below && math.Abs(above/float64(below)-part) < 1e-9 {
			return strings.TrimPrefix(fmt.Sprintf("%.0f %.0f/%d", integer, above, below), "0 "), true
		}
	}
	return "", false
}
