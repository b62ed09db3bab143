package expr

import (
	"math/big"
	"reflect"

	"example.com/puzzlepress/internal/value"
)

// Budget is the work that may still be done, in steps of about one operation on
// small numbers. Counting steps, not time, gives the same verdict on every machine.
type Budget int

// Spend takes steps from the budget, and reports whether it had them.
func (b *Budget) Spend(steps int) bool {
	*b -= Budget(steps)
	return *b >= 0
}

// Cost returns the steps that working on some values takes because of their size.
func Cost(values ...any) int {
	steps := 0
	for _, v := range values {
		switch v := v.(type) {
		case int, bool:
		case string:
			steps += len(v) / 64
		case *big.Rat, *big.Int, value.Decimal, value.Quantity, float64:
			if number, _ := value.Number(v); number != nil {
				words := (number.Num().BitLen() + number.Denom().BitLen()) / 64
				steps += 4 + 4*words + words*words/8
			}
		case value.Length:
			steps += 8
		default:
			if list := reflect.ValueOf(v); list.Kind() == reflect.Slice {
				steps += list.Len()
			}
		}
	}
	return steps
}
