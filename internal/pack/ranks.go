package pack

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Ranks gives each symbol of each card a rank, so that every symbol appears
// both large and small across the deck. Cards list symbol numbers, and the
// ranks of a card are a permutation of its positions. In a full projective
// plane, each symbol gets every rank exactly once.
func Ranks(cards [][]int, random *rand.Rand) [][]int {
	ranks := make([][]int, len(cards))
	for card, colours := range colourEdges(cards, random) {
		// A card with fewer symbols than the others skips some colours.
		sorted := slices.Sorted(slices.Values(colours))
		for _, colour := range colours {
			ranks[card] = append(ranks[card], slices.Index(sorted, colour))
		}
	}
	spread(cards, ranks)
	return ranks
}

// slot is one appearance of a symbol.
type slot struct{ card, position int }

// edge joins a card to a symbol on it.
type edge struct {
	card, symbol vertex
	colour       *int
}

// vertex holds the edge of each colour at a card or symbol, or nil.
type vertex []*edge

func (e *edge) attach(colour int) { *e.colour, e.card[colour], e.symbol[colour] = colour, e, e }

// colourEdges colours the slots so that no colour repeats on a card, nor on a
// symbol before it has had them all. By Kőnig's theorem, it needs no more
// colours than the fullest card has symbols.
func colourEdges(cards [][]int, random *rand.Rand) [][]int {
	if len(cards) == 0 {
		return nil
	}
	count := len(slices.MaxFunc(cards, func(a, b []int) int { return cmp.Compare(len(a), len(b)) }))
	colours := make([][]int, len(cards))
	symbols := map[int]vertex{}
	for _, card := range random.Perm(len(cards)) {
		colours[card] = make([]int, len(cards[card]))
		atCard := make(vertex, count)
		for _, position := range random.Perm(len(cards[card])) {
			symbol := cards[card][position]
			if !slices.Contains(symbols[symbol], nil) {
				symbols[symbol] = make(vertex, count)
			}
			e := &edge{atCard, symbols[symbol], &colours[card][position]}
			colour := slices.Index(e.card, nil)
			exchange(e.symbol, colour, slices.Index(e.symbol, nil))
			e.attach(colour)
		}
	}
	return colours
}

// exchange frees the wanted colour at a symbol, by exchanging it with a spare
// one along the path on which the two alternate.
func exchange(symbol vertex, wanted, spare int) {
	var path []*edge
	for e := symbol[wanted]; e != nil; {
		path = append(path, e)
		if *e.colour == wanted {
			e = e.card[spare]
		} else {
			e = e.symbol[wanted]
		}
	}
	for _, e := range path {
		e.card[*e.colour], e.symbol[*e.colour] = nil, nil
	}
	for _, e := range path {
		e.attach(wanted + spare - *e.colour)
	}
}

// spread helps symbols that appear too seldom to get every rank. It swaps ranks
// within cards for as long as that takes symbols nearer to both extremes.
func spread(cards, ranks [][]int) {
	slots := map[int][]slot{}
	for card, symbols := range cards {
		for position, symbol := range symbols {
			slots[symbol] = append(slots[symbol], slot{card, position})
		}
	}
	narrowness := func(symbol int) int {
		fromLargest, fromSmallest := len(slots), len(slots)
		for _, s := range slots[symbol] {
			rank := ranks[s.card][s.position]
			fromLargest, fromSmallest = min(fromLargest, rank), min(fromSmallest, len(cards[s.card])-1-rank)
		}
		return fromLargest*fromLargest + fromSmallest*fromSmallest
	}
	for improved := true; improved; {
		improved = false
		for card, symbols := range cards {
			r := ranks[card]
			for i := range symbols {
				for j := range i {
					before := narrowness(symbols[i]) + narrowness(symbols[j])
					r[i], r[j] = r[j], r[i]
					if narrowness(symbols[i])+narrowness(symbols[j]) < before {
						improved = true
					} else {
						r[i], r[j] = r[j], r[i]
					}
				}
			}
		}
	}
}
