package expr

import (
	"math"
	"math/big"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/value"
)

// reduced returns an angle in degrees from 0 up to a period.
func reduced(angle *big.Rat, period int64) float64 {
	turns := new(big.Rat).SetInt(value.Floor(new(big.Rat).Quo(angle, big.NewRat(period, 1))))
	degrees, _ := turns.Sub(angle, turns.Mul(turns, big.NewRat(period, 1))).Float64()
	return degrees
}

// By Niven's theorem, these are the only rational values at rational angles.
var (
	halvesOfSine  = map[float64]int64{0: 0, 30: 1, 90: 2, 150: 1, 180: 0, 210: -1, 270: -2, 330: -1}
	wholeTangents = map[float64]int{0: 0, 45: 1, 135: -1}
)

func sine(shift int64) func(number) (any, error) {
	return func(angle number) (any, error) {
		degrees := reduced(new(big.Rat).Add(angle.Rat, big.NewRat(shift, 1)), 360)
		if halves, isExact := halvesOfSine[degrees]; isExact {
			return number{big.NewRat(halves, 2), max(decimal, angle.form)}.value()
		}
		return math.Sin(degrees * math.Pi / 180), nil
	}
}

func tangent(angle number) (any, error) {
	degrees := reduced(angle.Rat, 180)
	if whole, isExact := wholeTangents[degrees]; isExact {
		return number{big.NewRat(int64(whole), 1), angle.form}.value()
	}
	if degrees == 90 {
		return nil, diag.Errorf("a right angle has no tangent").Hintf("rule that case out under require")
	}
	return math.Tan(degrees * math.Pi / 180), nil
}

// inverse returns degrees, which are exact where the forward function is.
func inverse(radians func(float64) float64, forward func(number) (any, error)) func(number) (any, error) {
	return func(n number) (any, error) {
		x, _ := n.Float64()
		degrees := radians(x) * 180 / math.Pi
		if math.IsNaN(degrees) {
			return nil, diag.Errorf("no angle has a sine or cosine outside −1 to 1").Hintf("rule that case out under require")
		}
		whole := int(math.Round(degrees))
		back, _ := forward(number{Rat: big.NewRat(int64(whole), 1)}) // no value is no match
		if ratio, isExact := value.Number(back); isExact && n.form != approximation && ratio.Cmp(n.Rat) == 0 {
			return whole, nil
		}
		return degrees, nil
	}
}
