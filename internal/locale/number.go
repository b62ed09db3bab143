package locale

import (
	"math/big"
	"strconv"
	"strings"

	"example.com/puzzlepress/internal/value"
)

// Int writes a whole number.
func (l *Locale) Int(n int) string { return l.digits(strconv.Itoa(n)) }

// BigInt writes a whole number of any size.
func (l *Locale) BigInt(n *big.Int) string { return l.digits(n.String()) }

// Decimal writes a number with its places.
func (l *Locale) Decimal(d value.Decimal) string { return l.digits(d.String()) }

// Quantity writes a number and its unit, never split over lines.
func (l *Locale) Quantity(q value.Quantity) string {
	number := l.Decimal(q.Number)
	switch q.Unit {
	case "%":
		return l.Label("numbers.percent", number)
	case "°":
		return number + q.Unit
	default:
		return number + "\u00a0" + q.Unit
	}
}

// DecimalMark returns what stands before the decimal places.
func (l *Locale) DecimalMark() string { return l.Label("numbers.decimal_mark") }

// digits rewrites a number such as "-12345.6". Four digits are not grouped,
// which keeps years right.
func (l *Locale) digits(plain string) string {
	plain, negative := strings.CutPrefix(plain, "-")
	whole, places, hasPlaces := strings.Cut(plain, ".")
	var b strings.Builder
	if negative {
		b.WriteRune('−')
	}
	for i := range len(whole) {
		if i > 0 && len(whole) > 4 && (len(whole)-i)%3 == 0 {
			b.WriteString(l.Label("numbers.thousands_mark"))
		}
		b.WriteByte(whole[i])
	}
	if hasPlaces {
		b.WriteString(l.DecimalMark() + places)
	}
	return b.String()
}
