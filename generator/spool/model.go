package spool

import (
	"math"
	"math/big"

	"example.com/puzzlepress/internal/value"
)

// pi has 60 places. Every decision of the model compares π with a fraction, and
// none with a denominator below 10²⁸ lies between π and this number. The ranges
// of the parameters keep denominators far smaller, so each decision is π's own.
var pi, _ = new(big.Rat).SetString("3.141592653589793238462643383279502884197169399375105820974944")

// model is a thread and the spool that it goes on, in millimetres. A turn is as
// long as the surface it lies on, and layers count from 1.
type model struct {
	length *big.Rat
	// core is the length of a turn in the first layer, and growth what each
	// further layer adds to it. One of the two may be zero.
	core, growth *big.Rat
	perLayer     int
}

// newModel takes π as an argument, so that a pupil's 3.14 can be tried.
// The thickness must be positive and at most the height.
func newModel(length, core, thickness, height, pi *big.Rat) model {
	return model{length, core, times(2, mul(pi, thickness)), floor(quo(height, thickness))}
}

// flat returns the spool that is one thread high.
func (m model) flat() model {
	m.perLayer = 1
	return m
}

func (m model) withLength(length *big.Rat) model {
	m.length = length
	return m
}

// upperBound counts the turns as if none were longer than the first. Without a core there is no bound.
func (m model) upperBound() (turns int, exists bool) {
	if m.core.Sign() == 0 {
		return 0, false
	}
	return ceil(quo(m.length, m.core)), true
}

// turnLength returns the length of one turn in a layer.
func (m model) turnLength(layer int) *big.Rat { return add(m.core, times(layer-1, m.growth)) }

// wound returns the thread in n full layers, by Gauss's sum.
func (m model) wound(n int) *big.Rat {
	return times(m.perLayer, add(times(n, m.core), times(n*(n-1)/2, m.growth)))
}

// quadratic returns the coefficients of wound(n) = length, written as an² + bn = c.
func (m model) quadratic() (a, b, c *big.Rat) {
	a = quo(m.growth, whole(2))
	return a, sub(m.core, a), quo(m.length, whole(m.perLayer))
}

// root returns the quadratic's positive solution, to the precision of a float.
func (m model) root() float64 {
	exactA, exactB, exactC := m.quadratic()
	a, b, c := toFloat(exactA), toFloat(exactB), toFloat(exactC)
	// Of the formula's two forms, take the one in which nothing cancels.
	d := math.Sqrt(b*b + 4*a*c)
	if b > 0 {
		return 2 * c / (b + d)
	}
	return (d - b) / (2 * a)
}

// layers returns the least n whose layers hold the thread. The root only says where to look.
func (m model) layers() int {
	n := max(1, int(m.root()))
	for m.wound(n).Cmp(m.length) < 0 {
		n++
	}
	return n
}

// winding is how a thread lies on its spool.
type winding struct {
	layers, turns int
	// lastTurns are begun in the last layer; lastShare is their number before rounding up.
	lastTurns int
	lastShare *big.Rat
}

// wind needs a thread of positive length.
func (m model) wind() winding {
	n := m.layers()
	share := quo(sub(m.length, m.wound(n-1)), m.turnLength(n))
	last := ceil(share)
	return winding{layers: n, turns: m.perLayer*(n-1) + last, lastTurns: last, lastShare: share}
}

// unrounded returns the turns with the last one as a fraction.
func (w winding) unrounded() float64 { return float64(w.turns-w.lastTurns) + toFloat(w.lastShare) }

// seconds returns the time that so many turns take.
func seconds(turns, rpm int) *big.Rat { return big.NewRat(60*int64(turns), int64(rpm)) }

func whole(n int) *big.Rat             { return big.NewRat(int64(n), 1) }
func add(x, y *big.Rat) *big.Rat       { return new(big.Rat).Add(x, y) }
func sub(x, y *big.Rat) *big.Rat       { return new(big.Rat).Sub(x, y) }
func mul(x, y *big.Rat) *big.Rat       { return new(big.Rat).Mul(x, y) }
func quo(x, y *big.Rat) *big.Rat       { return new(big.Rat).Quo(x, y) }
func times(n int, x *big.Rat) *big.Rat { return mul(whole(n), x) }
func floor(x *big.Rat) int             { return int(value.Floor(x).Int64()) }
func ceil(x *big.Rat) int              { return int(value.Ceil(x).Int64()) }

func toFloat(x *big.Rat) float64 {
	approximation, _ := x.Float64()
	return approximation
}
