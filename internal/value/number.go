package value

import (
	"math"
	"math/big"
	"strconv"
)

// Decimal is a number that prints with a fixed count of decimal places.
type Decimal struct {
	number *big.Rat
	places int
	// rounded says that number differs from the value it stands for.
	rounded bool
}

// Round rounds x to the given places, halves away from zero as at school.
// Negative places round to tens, hundreds and so on.
func Round(x *big.Rat, places int) Decimal {
	scale := powerOfTen(places)
	scaled := new(big.Rat).Mul(new(big.Rat).Abs(x), scale)
	number := new(big.Rat).SetInt(Floor(scaled.Add(scaled, big.NewRat(1, 2))))
	number.Quo(number, scale)
	if x.Sign() < 0 {
		number.Neg(number)
	}
	return Decimal{number, max(0, places), number.Cmp(x) != 0}
}

// RoundFloat rounds an approximation, which must be finite.
func RoundFloat(x float64, places int) Decimal {
	return Round(FromFloat(x), places).Approximate()
}

// Exactly returns x with as many places as it needs, if it has an end as a decimal.
func Exactly(x *big.Rat) (Decimal, bool) {
	places, ends := x.FloatPrec()
	return Decimal{x, places, false}, ends
}

// Shortest returns x exactly if that takes at most the given places, and else rounded to them.
func Shortest(x *big.Rat, places int) Decimal {
	if exact, ends := Exactly(x); ends && exact.places <= places {
		return exact
	}
	return Round(x, places)
}

// Approximate returns d marked as standing for another value.
func (d Decimal) Approximate() Decimal {
	d.rounded = true
	return d
}

// Rat returns the number as printed. The caller must not change it.
func (d Decimal) Rat() *big.Rat {
	if d.number == nil {
		return new(big.Rat)
	}
	return d.number
}

// Rounded reports whether "≈" rather than "=" belongs before d.
func (d Decimal) Rounded() bool { return d.rounded }

// String returns the digits with a point and no grouping, as in JSON.
func (d Decimal) String() string { return d.Rat().FloatString(d.places) }

// Floor returns the greatest whole number not above x.
func Floor(x *big.Rat) *big.Int { return new(big.Int).Div(x.Num(), x.Denom()) }

// Ceil returns the least whole number not below x.
func Ceil(x *big.Rat) *big.Int {
	floor := Floor(new(big.Rat).Neg(x))
	return floor.Neg(floor)
}

// FromFloat returns the shortest decimal that reads back as x, so that 2.675
// rounds as it looks. x must be finite.
func FromFloat(x float64) *big.Rat {
	number, _ := new(big.Rat).SetString(strconv.FormatFloat(x, 'g', -1, 64))
	return number
}

func powerOfTen(exponent int) *big.Rat {
	power := new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(max(exponent, -exponent))), nil))
	if exponent < 0 {
		power.Inv(power)
	}
	return power
}

// Number returns the number that v stands for, without its unit, and whether
// that is exact. It returns nil if v is no number. The caller must not change it.
func Number(v any) (number *big.Rat, exact bool) {
	switch v := v.(type) {
	case int:
		return big.NewRat(int64(v), 1), true
	case int64:
		return big.NewRat(v, 1), true
	case *big.Int:
		return new(big.Rat).SetInt(v), true
	case *big.Rat:
		return v, true
	case Decimal:
		return v.Rat(), !v.rounded
	case Quantity:
		return Number(v.Number)
	case Length:
		return Number(v.Quantity())
	case float64:
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return nil, false
		}
		return FromFloat(v), false
	default:
		return nil, false
	}
}

// Simplest returns x as an int where it is one, since templates can range over those.
func Simplest(x *big.Rat) any {
	if x.IsInt() && x.Num().BitLen() < strconv.IntSize-1 {
		return int(x.Num().Int64())
	}
	return x
}
