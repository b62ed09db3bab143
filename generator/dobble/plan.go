package dobble

import (
	"math"
	"math/rand/v2"
	"slices"

	"example.com/puzzlepress/internal/seed"
)

const (
	fewestSymbols = 7
	mostSymbols   = 183
	// mostDropped symbols can be taken from a plane, with their cards, before it loses too many.
	mostDropped = 3
)

// plan is a way to make a deck from a plane.
type plan struct {
	order int
	// dropped symbols go, with all their cards.
	dropped int
	// padding symbols are added to each card and appear on no other.
	padding int
}

func (p plan) perCard() int { return p.order + 1 + p.padding }

func (p plan) cards() int {
	return planeSize(p.order) - p.dropped*(p.order+1) + p.dropped*(p.dropped-1)/2
}

func (p plan) symbols() int { return planeSize(p.order) - p.dropped + p.padding*p.cards() }

// planFor returns the full deck with so many symbols on a card.
func planFor(perCard int) plan {
	if slices.Contains(orders, perCard-1) {
		return plan{order: perCard - 1}
	}
	return plan{order: perCard - 2, padding: 1}
}

// within returns the plan less as many symbols as it has too many.
func (p plan) within(symbols int) (plan, bool) {
	for ; p.dropped <= mostDropped; p.dropped++ {
		if p.symbols() <= symbols {
			return p, p.cards() >= 3
		}
	}
	return p, false
}

// bestPlan returns the deck with the most cards, from at least fewestSymbols.
func bestPlan(symbols int) plan {
	best := plan{order: orders[0]}
	for _, order := range orders {
		if p, possible := (plan{order: order}).within(symbols); possible && p.cards() > best.cards() {
			best = p
		}
	}
	return best
}

// nextPlan returns the first deck with more cards that more symbols would give.
func nextPlan(symbols int) (plan, bool) {
	for more := symbols + 1; more <= mostSymbols; more++ {
		if next := bestPlan(more); next.cards() > bestPlan(symbols).cards() {
			return next, true
		}
	}
	return plan{}, false
}

// build returns the cards, with symbols from 0 to symbols() − 1.
func (p plan) build() [][]int {
	// Two directions and a cell of the grid are never all on one card.
	dropped := []int{0, 1, p.order + 1}[:p.dropped]
	cards := slices.DeleteFunc(plane(p.order), func(card []int) bool {
		return slices.ContainsFunc(card, func(symbol int) bool { return slices.Contains(dropped, symbol) })
	})
	private := planeSize(p.order) - p.dropped
	for i, card := range cards {
		for j, symbol := range card {
			below, _ := slices.BinarySearch(dropped, symbol)
			card[j] -= below
		}
		for range p.padding {
			cards[i], private = append(cards[i], private), private+1
		}
	}
	return cards
}

// trim keeps so many cards that no symbol becomes rare or common. In any part
// of a plane the counts have the same variance, so it is their extremes that are flattened.
func trim(cards [][]int, keep int, random *rand.Rand) [][]int {
	if keep >= len(cards) {
		return cards
	}
	counts := make([]int, 1+slices.Max(slices.Concat(cards...)))
	mean := float64(keep*len(cards[0])) / float64(len(counts))
	penalties := make([]float64, len(cards)+2)
	for count := range penalties {
		penalties[count] = math.Pow(float64(count)-mean, 4)
	}
	// A symbol that is on no card, or matches nowhere, is worst.
	penalties[0], penalties[1] = 4*penalties[0]+mean, 2*penalties[1]
	change := func(card []int, by int) (cost float64) {
		for _, symbol := range card {
			cost += penalties[counts[symbol]+by] - penalties[counts[symbol]]
			counts[symbol] += by
		}
		return cost
	}
	for _, card := range cards[:keep] {
		change(card, 1)
	}
	const swaps = 20_000
	for swap := range swaps {
		out, in := seed.Between(random, 0, keep-1), seed.Between(random, keep, len(cards)-1)
		tolerance := 3 * mean * (1 - float64(swap)/swaps)
		if change(cards[out], -1)+change(cards[in], 1) <= tolerance*random.Float64() {
			cards[out], cards[in] = cards[in], cards[out]
		} else {
			change(cards[in], -1)
			change(cards[out], 1)
		}
	}
	return cards[:keep]
}
