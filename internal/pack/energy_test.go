package pack

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/puzzlepress/internal/draw"
)

// A wrong gradient breaks no promise, and only makes every card a little worse.
func TestGradientIsTheEnergysSlope(t *testing.T) {
	hook := draw.Path{}.MoveTo(0, 0).LineTo(9, 1).LineTo(4, 3).LineTo(2, 9).Closed()
	s, err := Trace(&draw.Drawing{Width: 10, Height: 10, Items: []draw.Item{draw.Shape{Path: hook, Fill: draw.Black}}})
	if err != nil {
		t.Fatal(err)
	}
	for _, sides := range []int{0, 4, 6} {
		card := Card{Sides: sides, Size: 85, Gap: 1.5, Edge: 3, Reserved: []Disc{{Centre: draw.Point{Y: 20}, Radius: 8}}}
		m := newModel(card, []Piece{{s, 0}, {s, 1}, {s, 2}, {s, 3}})
		m.stiffness = firm
		l := m.scatter(rand.New(rand.NewPCG(1, 0)))
		for i := range m.bodies {
			l.of(i)[varRadius] *= 2 + 0.1*float64(i)
		}
		gradient := make(layout, len(l))
		m.energy(l, gradient)
		for i, got := range gradient {
			const step = 1e-7
			at := func(shift float64) float64 {
				moved := slices.Clone(l)
				moved[i] += shift
				return m.energy(moved, make(layout, len(l)))
			}
			if want := (at(step) - at(-step)) / (2 * step); !(math.Abs(got-want) < 1e-4) {
				t.Errorf("%d sides, variable %d: got %g, want %g", sides, i, got, want)
			}
		}
	}
}
