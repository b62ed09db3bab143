package dobble

import (
	"math/rand/v2"

	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/value"
)

// modLine is y = mx + c in plain remainders modulo q, which make a plane only if q is prime.
type modLine struct{ q, m, c int }

func (l modLine) at(x int) int { return (l.m*x + l.c) % l.q }

func (l modLine) record() value.Record {
	ys := make([]int, l.q)
	for x := range ys {
		ys[x] = l.at(x)
	}
	return value.Record{"m": l.m, "c": l.c, "ys": ys}
}

// meets lists the x at which two lines have a point in common.
func (l modLine) meets(other modLine) []int {
	var xs []int
	for x := range l.q {
		if l.at(x) == other.at(x) {
			xs = append(xs, x)
		}
	}
	return xs
}

// linePair has the steeper line first.
type linePair struct{ first, second modLine }

// drawLines returns two lines that suit. None would be written with 1x or + 0.
func drawLines(random *rand.Rand, q int, suits func(p linePair, xs []int) bool) linePair {
	line := func() modLine { return modLine{q, seed.Between(random, 2, q-1), seed.Between(random, 1, q-1)} }
	for {
		if p := (linePair{line(), line()}); p.factor() > 0 && suits(p, p.first.meets(p.second)) {
			return p
		}
	}
}

// The lines meet where factor · x ≡ remainder.
func (p linePair) factor() int    { return p.first.m - p.second.m }
func (p linePair) remainder() int { return (p.second.c - p.first.c + p.first.q) % p.first.q }

func (p linePair) record() value.Record {
	xs := p.first.meets(p.second)
	return value.Record{
		"q": p.first.q, "first": p.first.record(), "second": p.second.record(),
		"factor": p.factor(), "remainder": p.remainder(), "xs": xs, "x": xs[0], "y": p.first.at(xs[0]),
	}
}

// shopOrder is that of the game in the shops.
const shopOrder = 7

func (d *deck) crossing(name string) (value.Record, error) {
	p := drawLines(d.in.Random(name), shopOrder, func(_ linePair, xs []int) bool { return xs[0] > 0 })
	r := p.record()
	r["figure"] = crossingFigure(p)
	return r, nil
}

func (d *deck) primeCrossing(name string) (value.Record, error) {
	random := d.in.Random(name)
	// The congruence must not be solved by plain division.
	return drawLines(random, seed.Pick(random, []int{11, 13}), func(p linePair, _ []int) bool {
		return p.factor() <= 5 && p.remainder()%p.factor() != 0
	}).record(), nil
}

func (d *deck) doubleCrossing(name string) (value.Record, error) {
	random := d.in.Random(name)
	return drawLines(random, seed.Pick(random, []int{6, 8, 10}), func(_ linePair, xs []int) bool { return len(xs) == 2 && xs[0] > 0 }).record(), nil
}

func (d *deck) lostLines(name string) (value.Record, error) {
	// The slopes are read from the column to the right of the crossing.
	p := drawLines(d.in.Random(name), shopOrder, func(_ linePair, xs []int) bool { return xs[0] > 0 && xs[0] < shopOrder-1 })
	r := p.record()
	r["figure"] = countsFigure(p)
	return r, nil
}

// evenGrid has two steps that differ by 2, so that the cards meet twice or never. As in plane, x is the row and y the column.
func (d *deck) evenGrid(name string) (value.Record, error) {
	const q = 4
	random := d.in.Random(name)
	step := seed.Between(random, 0, 1)
	first, second := modLine{q, step, seed.Between(random, 0, q-1)}, modLine{q, step + 2, seed.Between(random, 0, q-1)}
	describe := func(l modLine) value.Record {
		symbols := make([]int, q)
		for row := range symbols {
			symbols[row] = q*row + l.at(row) + 1
		}
		return value.Record{"start": l.c + 1, "step": l.m, "symbols": symbols}
	}
	shared := []int{}
	for _, row := range first.meets(second) {
		shared = append(shared, q*row+first.at(row)+1)
	}
	return value.Record{"figure": numberedGrid(first, second), "first": describe(first), "second": describe(second), "shared": shared}, nil
}
