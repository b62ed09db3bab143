package rummikub

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/puzzletest"
	"example.com/puzzlepress/internal/seed"
)

type referenceHand struct {
	Tiles, Penalty int
	BestOpening    int  `json:"best_opening"`
	CanOpen        bool `json:"can_open"`
	Hand           string
}

type reference struct {
	Rounds []struct {
		Players, Tiles int
		FullRounds     int `json:"full_rounds"`
		LeftOver       int `json:"left_over"`
		LargestHand    int `json:"largest_hand_if_all_draw"`
	}
	Overall  int             `json:"overall_max_penalty"`
	MostHeld int             `json:"overall_max_tiles_without_opening"`
	Setless  int             `json:"max_penalty_without_any_set"`
	BySize   []referenceHand `json:"max_penalty_by_hand_size"`
	Named    []referenceHand `json:"named_hands"`
	Edge     []referenceHand `json:"edge_cases"`
	Random   []referenceHand `json:"random_hands"`
}

func parse(text string) hand {
	var h hand
	for _, word := range strings.Fields(text) {
		t := joker
		if word != "J" {
			t.colour = strings.IndexByte(letters, word[0])
			_, _ = fmt.Sscan(word[1:], &t.number) // a wrong number fails the test that uses it
		}
		h = h.with(t)
	}
	return h
}

// allSets lists every group, and every run of up to five; longer ones split into these.
var allSets = func() (sets [][]tile) {
	for number := 1; number <= highest; number++ {
		for _, in := range [][]int{{0, 1, 2}, {0, 1, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}} {
			sets = append(sets, groupOf(number, in))
		}
		for length := 3; length <= 5 && number+length-1 <= highest; length++ {
			for colour := range colours {
				sets = append(sets, runOf(colour, number, length))
			}
		}
	}
	return sets
}()

// bruteOpening tries every choice of sets, with jokers for the tiles that have run out.
func bruteOpening(h hand) int {
	var try func(sets [][]tile) int
	try = func(sets [][]tile) int {
		best := 0
		for i, set := range sets {
			missing := 0
			for _, t := range set {
				if h[t.number][t.colour] == 0 {
					missing++
				}
			}
			if missing > h[0][0] {
				continue
			}
			before, worth := h, 0
			for _, t := range set {
				if worth += t.number; h.count(t) == 0 {
					t = joker
				}
				h[t.number][t.colour]--
			}
			best, h = max(best, worth+try(sets[i:])), before
		}
		return best
	}
	return try(allSets)
}

func legal(s set) bool {
	group, run := len(s) <= colours, true
	var seen []int
	for i, p := range s {
		if p.worth < 1 || p.worth > highest || p.tile != joker && p.number != p.worth {
			return false
		}
		group, run = group && p.worth == s[0].worth, run && p.worth == s[0].worth+i
		if p.tile != joker {
			group, run = group && !slices.Contains(seen, p.colour), run && (seen == nil || seen[0] == p.colour)
			seen = append(seen, p.colour)
		}
	}
	return len(s) >= 3 && (group || run)
}

// checkOpening checks the points, and that the sets are legal, in the hand and worth them.
func checkOpening(t *testing.T, h hand, want int) {
	t.Helper()
	left, sum := h, 0
	for _, s := range bestSets(h) {
		if sum += s.worth(); !legal(s) {
			t.Fatalf("%v: %v is no set", h, s)
		}
		for _, p := range s {
			if left = left.without(p.tile); left.count(p.tile) < 0 {
				t.Fatalf("%v: %v is used too often", h, p.tile)
			}
		}
	}
	if got := bestOpening(h); got != want || sum != want {
		t.Fatalf("%v: best opening %d with sets worth %d, want %d", h, got, sum, want)
	}
}

func TestReferenceHands(t *testing.T) {
	ref := puzzletest.Reference[reference](t)
	for _, want := range slices.Concat(ref.BySize, ref.Named, ref.Edge, ref.Random) {
		h := parse(want.Hand)
		checkOpening(t, h, want.BestOpening)
		if h.size() != want.Tiles || h.penalty() != want.Penalty || (bestOpening(h) >= threshold) != want.CanOpen {
			t.Errorf("%d tiles with a penalty of %d, want %+v", h.size(), h.penalty(), want)
		}
	}
}

func TestOpeningAgainstBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for i := range 600 {
		// Few numbers make the sets overlap.
		span, jokers := seed.Between(r, 3, highest), i%5
		first := seed.Between(r, 1, highest+1-span)
		tiles := slices.DeleteFunc(large.rest(hand{}), func(t tile) bool { return t.number < first || t.number >= first+span })
		h := handOf(seed.Shuffled(r, tiles)[:r.IntN(17-3*jokers)]...)
		h[0][0] = jokers
		checkOpening(t, h, bruteOpening(h))
	}
}

func TestLargeHands(t *testing.T) {
	// The whole box can be laid out, with the jokers as 13s.
	for _, g := range []game{standard, large} {
		checkOpening(t, handOf(g.rest(hand{})...), g.copies*colours*91+g.jokers*highest)
	}
	r := rand.New(rand.NewPCG(3, 4))
	for size := 20; size < large.size(); size += 4 {
		h := handOf(seed.Shuffled(r, large.rest(hand{}))[:size]...)
		checkOpening(t, recoloured(r, h), bestOpening(h))
	}
}

func BenchmarkBestOpening(b *testing.B) {
	for _, size := range []int{14, 53, 90, 160} {
		b.Run(fmt.Sprint(size, " tiles"), func(b *testing.B) {
			r := rand.New(rand.NewPCG(5, 6))
			tiles := large.rest(hand{})
			for b.Loop() {
				bestOpening(handOf(seed.Shuffled(r, tiles)[:size]...))
			}
		})
	}
}
