package dobble

import (
	"math/bits"
	"slices"
)

// orders are those of the projective planes with at most 14 points on a line. None has order 6 or 10, and none is known of order 12.
var orders = []int{2, 3, 4, 5, 7, 8, 9, 11, 13}

// field is GF(pⁿ). An element's digits in base p are the coefficients of a polynomial.
type field struct {
	prime, size int
	// overflow is what xⁿ equals.
	overflow int
}

func fieldOf(order int) field {
	switch order {
	case 4, 8:
		return field{2, order, 0b11} // x² = x + 1 and x³ = x + 1
	case 9:
		return field{3, order, 2} // x² = −1
	default:
		return field{prime: order, size: order}
	}
}

func (f field) add(a, b int) int {
	sum := 0
	for place := 1; place < f.size; place *= f.prime {
		sum += (a/place + b/place) % f.prime * place
	}
	return sum
}

func (f field) multiply(a, b int) int {
	product := 0
	for ; b > 0; b /= f.prime {
		for range b % f.prime {
			product = f.add(product, a)
		}
		top := a * f.prime / f.size
		for a = a * f.prime % f.size; top > 0; top-- {
			a = f.add(a, f.overflow)
		}
	}
	return product
}

func planeSize(order int) int { return order*order + order + 1 }

// plane returns the full deck of an order q, with symbols from 0. The first card
// has the q + 1 directions. The other symbols form a q × q grid, and each further
// card is a line of the grid together with its direction.
func plane(q int) [][]int {
	f := fieldOf(q)
	cell := func(row, column int) int { return q + 1 + q*row + column }
	cards := make([][]int, 1, planeSize(q))
	for direction := range q + 1 {
		cards[0] = append(cards[0], direction)
		for start := range q {
			card := append(make([]int, 0, q+2), direction)
			for step := range q {
				if direction == 0 {
					card = append(card, cell(start, step))
				} else {
					card = append(card, cell(step, f.add(start, f.multiply(direction-1, step))))
				}
			}
			cards = append(cards, card)
		}
	}
	return cards
}

// symbolSet has a bit for each symbol of any deck. The most are the 266 for 13 on a card.
type symbolSet [5]uint64

func setOf(card []int) symbolSet {
	var set symbolSet
	for _, symbol := range card {
		set[symbol/64] |= 1 << (symbol % 64)
	}
	return set
}

func (s symbolSet) shared(other symbolSet) int {
	count := 0
	for i := range s {
		count += bits.OnesCount64(s[i] & other[i])
	}
	return count
}

// firstFault returns two cards that do not share exactly one symbol, or twice a card that repeats one.
func firstFault(cards [][]int) (a, b int, found bool) {
	sets := make([]symbolSet, len(cards))
	for i, card := range cards {
		if sets[i] = setOf(card); sets[i].shared(sets[i]) != len(card) {
			return i, i, true
		}
		for j := range i {
			if sets[i].shared(sets[j]) != 1 {
				return j, i, true
			}
		}
	}
	return 0, 0, false
}

// match returns the symbol that two cards of a valid deck share.
func match(a, b []int) int {
	return a[slices.IndexFunc(a, func(symbol int) bool { return slices.Contains(b, symbol) })]
}
