package chomp

import (
	"cmp"
	"math/bits"
	"slices"
)

type power struct{ prime, exponent int }

// factorise returns the prime powers of n, the smallest prime first.
func factorise(n int) []power {
	var powers []power
	for prime := 2; n > 1; prime++ {
		if prime*prime > n {
			prime = n
		}
		exponent := 0
		for ; n%prime == 0; n /= prime {
			exponent++
		}
		if exponent > 0 {
			powers = append(powers, power{prime, exponent})
		}
	}
	return powers
}

// A lattice is the divisors of a number above 1, as a box with a side for each prime.
type lattice struct {
	// powers has the highest exponent first. That prime runs up the stacks, so that the floor is small.
	powers []power
	// stacks holds the divisors on each cell of the floor.
	stacks [][]int
}

func newLattice(n int) lattice {
	l := lattice{powers: factorise(n)}
	slices.SortStableFunc(l.powers, func(a, b power) int { return cmp.Compare(b.exponent, a.exponent) })
	floor := []int{1}
	for _, p := range l.powers[1:] {
		var wider []int
		for _, d := range floor {
			wider = append(wider, p.times(d)...)
		}
		floor = wider
	}
	for _, d := range floor {
		l.stacks = append(l.stacks, l.powers[0].times(d))
	}
	return l
}

// times returns d multiplied by the prime 0, 1, … exponent times.
func (p power) times(d int) []int {
	multiples := []int{d}
	for i := range p.exponent {
		multiples = append(multiples, multiples[i]*p.prime)
	}
	return multiples
}

func (l lattice) divisors() []int {
	return slices.Sorted(slices.Values(slices.Concat(l.stacks...)))
}

// levels groups the divisors by their count of prime factors, each group in order.
func (l lattice) levels() [][]int {
	var levels [][]int
	for _, d := range l.divisors() {
		level := 0
		for _, p := range l.powers {
			level += p.in(d)
		}
		if level == len(levels) {
			levels = append(levels, nil)
		}
		levels[level] = append(levels[level], d)
	}
	return levels
}

// in returns how often the prime divides d.
func (p power) in(d int) int {
	times := 0
	for ; d%p.prime == 0; d /= p.prime {
		times++
	}
	return times
}

// solvable reports whether the whole game is within the limit.
func (l lattice) solvable() bool {
	// Any of one level's divisors, with all lower levels, make a position. That spares counting where it is dearest.
	atLeast := 0
	for _, level := range l.levels() {
		if atLeast += 1<<min(len(level), bits.Len(mostPositions)) - 1; atLeast > mostPositions {
			return false
		}
	}
	_, within := l.game(l.divisors())
	return within
}

// game starts from the divisors that are left, which include all divisors of each.
func (l lattice) game(left []int) (*game, bool) {
	var sides []int
	for _, p := range l.powers[1:] {
		sides = append(sides, p.exponent+1)
	}
	start := make(pile, len(l.stacks))
	for cell, stack := range l.stacks {
		for _, d := range stack {
			if slices.Contains(left, d) {
				start[cell]++
			}
		}
	}
	return newGame(sides, start)
}

// winning lists the divisors to name, in order. The game must be within the limit.
func (l lattice) winning(left []int) []int {
	g, _ := l.game(left)
	divisors := []int{}
	for _, m := range g.solve().winningMoves(g.start) {
		divisors = append(divisors, l.stacks[m.cell][m.height])
	}
	slices.Sort(divisors)
	return divisors
}

// afterNaming returns the divisors that are no multiple of the one named.
func afterNaming(left []int, named int) []int {
	return filter(left, func(d int) bool { return d%named != 0 })
}

// leastOutside lists the divisors that are not left though all their own
// divisors are: the fewest that must have been named, and the ones that could be put back.
func (l lattice) leastOutside(left []int) []int {
	return slices.DeleteFunc(l.divisors(), func(d int) bool {
		return slices.Contains(left, d) || slices.ContainsFunc(l.powers, func(p power) bool {
			return d%p.prime == 0 && !slices.Contains(left, d/p.prime)
		})
	})
}
