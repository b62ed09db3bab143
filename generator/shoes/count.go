package shoes

import "slices"

// A rule says which ways to put on shoes are allowed, and which count as different.
type rule string

// The rules. All take real pairs: one left and one right shoe of each colour.
const (
	combinations rule = "combinations" // only the colours count, in any order
	variations   rule = "variations"   // every shoe is on a foot of its own side
	eitherFoot   rule = "either_foot"  // as many left shoes as right, on any feet
	anyTwo       rule = "any_two"      // any shoes on any feet
	// Only the colour on each foot counts. On two feet, that is as many as variations.
	colourOrders rule = "colour_orders"
)

type side int

const (
	left side = iota
	right
)

// sideOf returns a foot's side: feet are numbered left, right, left, right.
func sideOf(foot int) side { return side(foot % 2) }

type shoe struct {
	pair int
	side side
}

func (s shoe) partner() shoe { return shoe{s.pair, 1 - s.side} }

// A look is the shoe on each foot.
type look []shoe

// needsSides reports whether the rule makes sense for an even number of feet only.
func (r rule) needsSides() bool { return r == variations || r == eitherFoot }

// count returns the number of looks. The largest, 200 shoes on 8 feet, fits an int64.
func (r rule) count(pairs, feet int) int64 {
	switch r {
	case variations:
		return power(falling(pairs, feet/2), 2)
	case eitherFoot:
		return power(binomial(pairs, feet/2), 2) * falling(feet, feet)
	case anyTwo:
		return falling(2*pairs, feet)
	default:
		var sum int64
		for _, s := range splits(pairs, feet) {
			if r == colourOrders {
				sum += s.choices * s.orders
			} else {
				sum += s.choices
			}
		}
		return sum
	}
}

// A split is the colour combinations with so many whole pairs and single shoes.
type split struct {
	whole, single int
	// Each of the choices of colours can be put on the feet in so many orders.
	choices, orders int64
}

// splits returns the terms of the coefficient of x^feet in (1 + x + x²)^pairs.
func splits(pairs, feet int) []split {
	var all []split
	for whole := max(0, feet-pairs); 2*whole <= feet; whole++ {
		single := feet - 2*whole
		all = append(all, split{whole, single, binomial(pairs, whole) * binomial(pairs-whole, single), falling(feet, feet) >> whole})
	}
	return all
}

// looks lists what count counts, in alphabetical order.
func (r rule) looks(pairs, feet int) []look {
	var all []look
	var extend func(worn look)
	extend = func(worn look) {
		if len(worn) == feet {
			all = append(all, slices.Clone(worn))
			return
		}
		for i := range 2 * pairs {
			if next := (shoe{i / 2, side(i % 2)}); !slices.Contains(worn, next) && r.allows(worn, next, feet) {
				extend(append(worn, next))
			}
		}
	}
	extend(nil)
	return all
}

func (r rule) allows(worn look, next shoe, feet int) bool {
	fits := next.side == sideOf(len(worn))
	switch r {
	case variations:
		return fits
	case eitherFoot:
		alike := 0
		for _, s := range worn {
			if s.side == next.side {
				alike++
			}
		}
		return alike < feet/2
	case anyTwo:
		return true
	default:
		// One look stands for all with its colours: a shoe is on the wrong side only if its partner is taken.
		sorted := len(worn) == 0 || worn[len(worn)-1].pair <= next.pair
		return (sorted || r == colourOrders) && (fits || slices.Contains(worn, next.partner()))
	}
}

// pairsFor returns the fewest pairs that give two feet a new look on each of so many days.
func (r rule) pairsFor(days int) int {
	pairs := 0
	for r.count(pairs, 2) < int64(days) {
		pairs++
	}
	return pairs
}

// multisets counts the ways to take k things of n kinds that never run out, order ignored.
func multisets(n, k int) int64 { return binomial(n+k-1, k) }

func falling(n, k int) int64 {
	product := int64(1)
	for i := range k {
		product *= int64(max(0, n-i))
	}
	return product
}

func binomial(n, k int) int64 { return falling(n, k) / falling(k, k) }

func power(base int64, exponent int) int64 {
	product := int64(1)
	for range exponent {
		product *= base
	}
	return product
}
