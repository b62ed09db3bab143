package spool

import (
	"math"
	"math/big"

	"example.com/puzzlepress/internal/value"
)

const stepNames = "length, core, thickness, height, growth, bound_quotient, upper_bound, layer_quotient, turns_per_layer, " +
	"flat and real (a, b, c, root, n, short, enough), layers, full_layers, wound, rest, last_length, " +
	"last_quotient, last_turns, turns, if_full, seconds"

// steps returns every number of the calculation for a model of these measures.
func (s measures) steps(m model) value.Record {
	w := m.wind()
	bound, _ := m.upperBound()
	wound := m.wound(w.layers - 1)
	return value.Record{
		"length": shown(m.length, 0), "core": shown(m.core, 2), "growth": shown(m.growth, 2),
		"thickness": shown(mm(s.thickness), 0), "height": shown(mm(s.height), 0),
		"bound_quotient": quotient(quo(m.length, m.core)), "upper_bound": bound,
		"layer_quotient": quotient(quo(mm(s.height), mm(s.thickness))), "turns_per_layer": m.perLayer,
		"flat": equation(m.flat()), "real": equation(m),
		"layers": w.layers, "full_layers": w.layers - 1,
		"wound": shown(wound, 1), "rest": shown(sub(m.length, wound), 1), "last_length": shown(m.turnLength(w.layers), 2),
		"last_quotient": quotient(w.lastShare), "last_turns": w.lastTurns,
		"turns": w.turns, "if_full": w.layers * m.perLayer,
		"seconds": value.Shortest(seconds(w.turns, s.rpm), 1),
	}
}

// equation returns the quadratic for the layers, with the thread in n − 1 and in n of them as a check.
func equation(m model) value.Record {
	a, b, c := m.quadratic()
	n := m.layers()
	root := value.Shortest(whole(n), 0)
	if m.wound(n).Cmp(m.length) != 0 {
		root = quotient(value.FromFloat(m.root())).Approximate()
	}
	return value.Record{
		"a": shown(a, 4), "b": shown(b, 4), "c": shown(c, 2), "root": root, "n": n,
		"short": apart(m.wound(n-1), m.length), "enough": apart(m.wound(n), m.length),
	}
}

// mostPlaces ends the search for a rounding that tells two numbers apart.
const mostPlaces = 15

// shown returns x exactly if it is a short decimal, and else rounded to the
// given places, or to more where that takes to show three digits.
func shown(x *big.Rat, places int) value.Decimal {
	const short = 6
	if d := value.Shortest(x, short); !d.Rounded() {
		return d
	}
	return value.Round(x, max(places, placesFor(3, x)))
}

// placesFor returns the decimal places that show so many digits of x, which is not zero.
func placesFor(digits int, x *big.Rat) int {
	return max(0, digits-1-int(math.Floor(math.Log10(math.Abs(toFloat(x))))))
}

// quotient rounds a number that is about to be rounded up or down, so it must not look whole unless it is.
func quotient(x *big.Rat) value.Decimal {
	places := 2
	for !x.IsInt() && places < mostPlaces && value.Round(x, places).Rat().IsInt() {
		places++
	}
	return value.Shortest(x, places)
}

// apart rounds x so that it still compares with other as it should.
func apart(x, other *big.Rat) value.Decimal {
	places := 1
	for places < mostPlaces && value.Round(x, places).Rat().Cmp(other) != x.Cmp(other) {
		places++
	}
	return value.Shortest(x, places)
}
