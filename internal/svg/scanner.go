package svg

import (
	"math"
	"strings"

	"github.com/tdewolff/parse/v2/strconv"
)

// largestNumber is beyond any real picture, and keeps products finite.
const largestNumber = 1e9

// scanner reads SVG's lists, in which separators may be left out: "1-.5.5" is three numbers.
type scanner struct{ rest string }

// done skips separators and reports whether nothing follows.
func (s *scanner) done() bool {
	s.rest = strings.TrimLeft(s.rest, " ,\t\r\n")
	return s.rest == ""
}

func (s *scanner) number() (float64, bool) {
	s.done()
	const longest = 64
	number, length := strconv.ParseFloat([]byte(s.rest[:min(len(s.rest), longest)]))
	if length == 0 || math.IsNaN(number) || math.Abs(number) > largestNumber {
		return 0, false
	}
	s.rest = s.rest[length:]
	return number, true
}

// flag reads an arc's 0 or 1, which the next number may follow at once.
func (s *scanner) flag() (float64, bool) {
	if s.done() || s.rest[0] != '0' && s.rest[0] != '1' {
		return 0, false
	}
	flag := float64(s.rest[0] - '0')
	s.rest = s.rest[1:]
	return flag, true
}

func parseNumbers(text string) ([]float64, bool) {
	var numbers []float64
	for in := (scanner{text}); !in.done(); {
		number, ok := in.number()
		if !ok {
			return nil, false
		}
		numbers = append(numbers, number)
	}
	return numbers, true
}

func fields(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }
