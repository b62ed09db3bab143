package rummikub

import (
	"fmt"
	"testing"

	"example.com/puzzlepress/internal/puzzletest"
)

func TestWorstHands(t *testing.T) {
	ref := puzzletest.Reference[reference](t)
	for _, want := range ref.BySize {
		if got := worstHand(want.Tiles).penalty(); got != want.Penalty {
			t.Errorf("%d tiles: penalty %d, want %d", want.Tiles, got, want.Penalty)
		}
	}
	for size := 1; size <= mostStuck; size++ {
		if h := worstHand(size); h.size() != size || !standard.allows(h) || bruteOpening(h) >= threshold {
			t.Errorf("%v is no hand of %d tiles that cannot open", h, size)
		}
	}
	if h := cannotOpen().worst(mostStuck + 1); h != (hand{}) || mostStuck != ref.MostHeld {
		t.Errorf("the limit is %d, want %d; found beyond it: %v", mostStuck, ref.MostHeld, h)
	}
	if h := worstOverall(); h.penalty() != ref.Overall || bruteOpening(h) >= threshold {
		t.Errorf("overall: %v, want a penalty of %d", h, ref.Overall)
	}
	if h := worstSetless(); h.penalty() != ref.Setless || bruteOpening(h) > 0 {
		t.Errorf("without a set: %v, want a penalty of %d", h, ref.Setless)
	}
}

// The reference begins at 14 tiles, and jokers matter most below that.
func TestSmallWorstHandsAgainstBruteForce(t *testing.T) {
	kinds := []tile{joker}
	for number := highest; number >= 1; number-- {
		kinds = append(kinds, groupOf(number, []int{0, 1, 2, 3})...)
	}
	for size := 1; size <= 7; size++ {
		best := 0
		var grow func(h hand, kinds []tile)
		grow = func(h hand, kinds []tile) {
			missing := size - h.size()
			if missing == 0 {
				best = max(best, h.penalty())
				return
			}
			for i, next := range kinds {
				if h.penalty()+missing*handOf(next).penalty() <= best {
					return
				}
				if more := h.with(next); more.count(next) <= 2 && bruteOpening(more) < threshold {
					grow(more, kinds[i:])
				}
			}
		}
		grow(hand{}, kinds)
		if got := worstHand(size).penalty(); got != best {
			t.Errorf("%d tiles: penalty %d, want %d", size, got, best)
		}
	}
}

// Each round starts from nothing, with the table of bounds.
func BenchmarkWorstHand(b *testing.B) {
	for _, size := range []int{6, 14, 53, mostStuck} {
		b.Run(fmt.Sprint(size, " tiles"), func(b *testing.B) {
			for b.Loop() {
				newLimit(threshold - 1).worst(size)
			}
		})
	}
	b.Run("overall", func(b *testing.B) {
		for b.Loop() {
			newLimit(threshold - 1).worstOfAll()
		}
	})
	b.Run("every size", func(b *testing.B) {
		for b.Loop() {
			l := newLimit(threshold - 1)
			for size := 1; size <= mostStuck; size++ {
				l.worst(size)
			}
		}
	})
}
