package expr

import (
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/value"
)

func (e *evaluation) below(n uint64) uint64 {
	if e.random == nil {
		const seeding = 4
		e.budget.Spend(seeding)
		e.random = e.newRandom()
	}
	return seed.Below(e.random, n)
}

func (e *evaluation) between(from, to any) (any, error) {
	const farthest = 1_000_000_000_000_000
	least, err := Whole("random", from, -farthest, farthest)
	if err != nil {
		return nil, err
	}
	most, err := Whole("random", to, -farthest, farthest)
	if err != nil {
		return nil, err
	}
	if least > most {
		return nil, diag.Errorf("there is no whole number from %d to %d", least, most).Hintf("the smaller number comes first")
	}
	return least + int(e.below(uint64(most-least+1))), nil
}

func (e *evaluation) pick(args []any) (any, error) {
	args = spread(args)
	if len(args) == 0 {
		return nil, diag.Errorf("there is nothing to pick from").Hintf("the list must not be empty")
	}
	return args[e.below(uint64(len(args)))], nil
}

// spread lets a lone list stand for its items.
func spread(args []any) []any {
	if items, isList := value.Items(args[0]); isList && len(args) == 1 {
		return items
	}
	return args
}
