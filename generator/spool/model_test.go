package spool

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"example.com/puzzlepress/internal/puzzletest"
	"example.com/puzzlepress/internal/value"
)

func TestReference(t *testing.T) {
	reference := puzzletest.Reference[struct {
		Unthickened int `json:"f_zero_turns"`
		Cases       []struct {
			Length    float64 `json:"l_mm"`
			Core      float64 `json:"u0_mm"`
			Thickness float64 `json:"f_mm"`
			Height    float64 `json:"h_mm"`
			Bound     *int    `json:"upper_bound"`
			FlatRoot  float64 `json:"flat_root"`
			FlatTurns int     `json:"flat_turns"`
			PerLayer  int     `json:"turns_per_layer"`
			Root      float64 `json:"layers_root"`
			Layers    int     `json:"layers_started"`
			Unrounded float64 `json:"turns_exact"`
			Turns     int     `json:"turns"`
			School    int     `json:"turns_with_pi_3_14"`
			Seconds   float64 `json:"seconds_at_600_rpm"`
		}
	}](t)
	if len(reference.Cases) == 0 {
		t.Fatal("no cases")
	}
	for _, c := range reference.Cases {
		with := func(pi *big.Rat) model {
			return newModel(value.FromFloat(c.Length), value.FromFloat(c.Core), value.FromFloat(c.Thickness), value.FromFloat(c.Height), pi)
		}
		m := with(pi)
		w := m.wind()
		if bound, exists := m.upperBound(); exists != (c.Bound != nil) || exists && bound != *c.Bound {
			t.Errorf("%+v: bound %d, %v", c, bound, exists)
		}
		got := [...]int{m.flat().layers(), m.perLayer, w.layers, w.turns, with(schoolPi).wind().turns}
		if got != [...]int{c.FlatTurns, c.PerLayer, c.Layers, c.Turns, c.School} {
			t.Errorf("%+v: got %v", c, got)
		}
		for _, pair := range [][2]float64{{m.flat().root(), c.FlatRoot}, {m.root(), c.Root}, {w.unrounded(), c.Unrounded}, {toFloat(seconds(w.turns, 600)), c.Seconds}} {
			if math.Abs(pair[0]-pair[1]) > 1e-6 {
				t.Errorf("%+v: got %v, want %v", c, pair[0], pair[1])
			}
		}
	}
	if got := (model{whole(50_000), whole(50), whole(0), 30}).wind().turns; got != reference.Unthickened {
		t.Errorf("a thread of no thickness makes %d turns", got)
	}
}

// simulate lays one turn after another.
func simulate(length, core, growth float64, perLayer int) (layers, turns int) {
	for ; length > 1e-9; turns++ {
		layers = turns/perLayer + 1
		length -= core + growth*float64(layers-1)
	}
	return layers, turns
}

func TestAgainstWindingTurnByTurn(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		length, core, tenths := 1+random.IntN(20_000), random.IntN(100), 1+random.IntN(30)
		height := tenths + random.IntN(200)
		w := newModel(whole(length), whole(core), big.NewRat(int64(tenths), 10), big.NewRat(int64(height), 10), pi).wind()
		if layers, turns := simulate(float64(length), float64(core), math.Pi*float64(tenths)/5, height/tenths); w.layers != layers || w.turns != turns {
			t.Errorf("l %d, u %d, f %d/10, h %d/10: got %+v, want %d layers and %d turns", length, core, tenths, height, w, layers, turns)
		}
	}
}

// Two turns on a core of 1 with thickness q take 2 + 2πq. Each p/q is closer to
// π than a float can tell, the first from below and the second from above.
func TestCloseCalls(t *testing.T) {
	for _, c := range []struct{ p, q, turns int64 }{{245850922, 78256779, 2}, {411557987, 131002976, 3}} {
		thickness := big.NewRat(c.q, 1)
		if got := newModel(big.NewRat(2+2*c.p, 1), whole(1), thickness, thickness, pi).wind().turns; int64(got) != c.turns {
			t.Errorf("%d/%d: %d turns, want %d", c.p, c.q, got, c.turns)
		}
	}
}

func TestNoSimpleFractionSeparatesOurPiFromTheTrueOne(t *testing.T) {
	arctanOfInverse := func(x int) *big.Rat {
		sum, power := whole(0), big.NewRat(1, int64(x))
		for k := range 50 {
			sum, power = add(sum, quo(power, whole(2*k+1))), quo(power, whole(-x*x))
		}
		return sum
	}
	machin := sub(times(16, arctanOfInverse(5)), times(4, arctanOfInverse(239))) // good to 70 places
	// Whatever lies between two numbers shares the start of their continued fractions.
	before, denominator := whole(1), whole(0)
	for x, y := pi, machin; floor(x) == floor(y); {
		term := floor(x)
		before, denominator = denominator, add(times(term, denominator), before)
		x, y = quo(whole(1), sub(x, whole(term))), quo(whole(1), sub(y, whole(term)))
	}
	if toFloat(denominator) < 1e28 {
		t.Errorf("a denominator of %g may tell them apart", toFloat(denominator))
	}
}
