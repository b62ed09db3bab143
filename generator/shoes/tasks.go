package shoes

import (
	"math/big"
	"slices"

	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/value"
)

// fitsTask refuses a number of pairs that makes a task pointless or too large for its page.
func (w *wardrobe) fitsTask() error {
	least, most := 2, 9
	if w.Level == 1 {
		most = 5
	}
	if w.pairs < least || w.pairs > most {
		return w.Args.Pos("pairs", "colours").Errorf("this worksheet needs %d to %d pairs, not %d", least, most, w.pairs).
			Hintf("leave pairs and colours out to have them chosen, or use the template list, which takes 0 to %d", mostDrawn)
	}
	return nil
}

// otherPairs draws a number from low to high that is not the sheet's own, whose counts are answers.
func (w *wardrobe) otherPairs(name string, low, high int) int {
	random := w.Random(name)
	for {
		if n := seed.Between(random, low, high); n != w.pairs {
			return n
		}
	}
}

func (w *wardrobe) growth() (any, error) {
	var table []value.Record
	for n := 1; n <= 5; n++ {
		table = append(table, value.Record{"pairs": n, "count": combinations.count(n, 2)})
	}
	// The youngest add up, and the others have a formula.
	pairs := w.otherPairs("growth", 7, 10)
	if w.Level > 1 {
		pairs = 10 * seed.Between(w.Random("growth"), 3, 10)
	}
	terms := make([]int, pairs)
	for i := range terms {
		terms[i] = i + 1
	}
	return value.Record{"table": table, "pairs": pairs, "count": combinations.count(pairs, 2), "terms": terms}, nil
}

func (w *wardrobe) enough() (any, error) {
	need := func(r rule, days int) value.Record {
		pairs := r.pairsFor(days)
		return value.Record{"days": days, "pairs": pairs, "count": r.count(pairs, 2), "fewer": pairs - 1, "short": r.count(pairs-1, 2)}
	}
	return value.Record{
		"year":    need(combinations, 365),
		"holiday": need(combinations, 10*seed.Between(w.Random("holiday"), 6, 10)),
		"ordered": need(variations, 50*seed.Between(w.Random("ordered"), 9, 17)),
	}, nil
}

func (w *wardrobe) claim() (any, error) {
	// At level 1 the claim doubles the pairs, and pupils must reach that by adding.
	pairs := seed.Between(w.Random("claim"), 3, 6)
	if w.Level > 1 {
		pairs = w.otherPairs("claim", 10, 20)
	}
	return value.Record{
		"pairs": pairs, "mixed": binomial(pairs, 2), "combinations": combinations.count(pairs, 2),
		"doubled": combinations.count(2*pairs, 2), "two_shoes": binomial(2*pairs, 2),
	}, nil
}

func (w *wardrobe) dark() (any, error) {
	pairs, taken := w.otherPairs("dark", 6, 12), seed.Between(w.Random("taken"), 3, 4)
	shoes := 2 * pairs
	noPair := big.NewRat(1, 1)
	var factors []value.Record
	for i := 1; i < taken; i++ {
		// Each shoe so far rules out itself and its partner.
		good, all := shoes-2*i, shoes-i
		factors = append(factors, value.Record{"good": good, "all": all})
		noPair.Mul(noPair, big.NewRat(int64(good), int64(all)))
	}
	return value.Record{
		"pairs": pairs, "shoes": shoes, "matching": big.NewRat(1, int64(shoes-1)), "wearable": big.NewRat(int64(pairs), int64(shoes-1)),
		"taken": taken, "factors": factors, "no_pair": noPair, "some_pair": new(big.Rat).Sub(big.NewRat(1, 1), noPair),
	}, nil
}

func (w *wardrobe) machine() (any, error) {
	random := w.Random("machine")
	slots := seed.Between(random, 5, 7)
	items := seed.Between(random, 3, min(5, slots-1))
	// Both orders repeat a slot, since that is what sets the model apart.
	order := func() []int {
		picks := make([]int, items-1, items)
		for i := range picks {
			picks[i] = seed.Between(random, 1, slots)
		}
		picks = append(picks, picks[0])
		slices.Sort(picks)
		return picks
	}
	shown, asked := order(), order()
	for slices.Equal(shown, asked) {
		asked = order()
	}
	return value.Record{
		"slots": slots, "items": items, "figure": w.vendingMachine(slots, shown), "shown": shown, "code": codeFigure(slots, asked), "order": asked,
		"places": slots + items - 1, "combinations": multisets(slots, items), "sequences": power(int64(slots), items), "distinct": binomial(slots, items),
	}, nil
}

func (w *wardrobe) fourFeet() (any, error) { return onFeet(w.pairs, 4), nil }
