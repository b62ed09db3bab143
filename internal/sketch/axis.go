package sketch

import (
	"math"
	"math/big"

	"example.com/puzzlepress/internal/value"
)

// Ticks returns round numbers for an axis, from 0 to the first that is not
// below most, in at most the given count of steps. most must be positive.
func Ticks(most float64, steps int) []value.Decimal {
	power := math.Pow10(int(math.Floor(math.Log10(most / float64(steps)))))
	step := new(big.Rat)
	for _, factor := range []int64{1, 2, 5, 10} {
		if step.Mul(value.FromFloat(power), big.NewRat(factor, 1)); float64(factor)*power*float64(steps) >= most {
			break
		}
	}
	var ticks []value.Decimal
	for at, end := new(big.Rat), value.FromFloat(most); ; at = new(big.Rat).Add(at, step) {
		tick, _ := value.Exactly(at)
		if ticks = append(ticks, tick); at.Cmp(end) >= 0 {
			return ticks
		}
	}
}
