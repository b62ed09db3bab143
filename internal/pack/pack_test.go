package pack_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/pack"
)

// arrange lays a hand out, checks all that Arrange promises of any layout, and
// returns the transforms and the paint on the card.
func arrange(t *testing.T, card pack.Card, hand []symbol, seed uint64) ([]draw.Matrix, []paint) {
	t.Helper()
	transforms, err := pack.Arrange(card, pieces(hand), seed)
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	paints, bunches := make([]paint, len(hand)), make([]bunch, len(hand))
	for i, m := range transforms {
		if !(math.Abs(m[0]-m[3])+math.Abs(m[1]+m[2]) < 1e-9*m.Zoom()) {
			t.Fatalf("seed %d: %v mirrors or distorts symbol %d", seed, m, i)
		}
		paints[i] = hand[i].paint.placed(m)
		bunches[i] = paints[i].bunch()
		edge := math.Inf(1)
		for _, d := range paints[i].rim {
			edge = min(edge, toCut(card, d.Point)-d.radius)
		}
		if edge < card.Edge {
			t.Errorf("seed %d: symbol %d is %.3f mm from the cut", seed, i, edge)
		}
		for _, d := range card.Reserved {
			if depth := -clearance(bunch{dot: dot{d.Centre, d.Radius}}, bunches[i], 0); depth > 0 {
				t.Errorf("seed %d: symbol %d reaches %.3f mm into a reserved disc", seed, i, depth)
			}
		}
		for j := range i {
			if gap := clearance(bunches[i], bunches[j], card.Gap); gap < card.Gap {
				t.Errorf("seed %d: symbols %d and %d are %.3f mm apart", seed, j, i, gap)
			}
		}
	}
	return transforms, paints
}

func TestDeckOfBuiltInSymbols(t *testing.T) {
	t.Parallel()
	card, cards := numbered(0, 85), plane()
	ranks := pack.Ranks(cards, seeded(1))
	var ratios []float64
	var ink float64
	var octants [8]int
	widths := make([][]float64, len(cards))
	for i, numbers := range cards {
		hand := make([]symbol, len(numbers))
		for k, number := range numbers {
			hand[ranks[i][k]] = builtIn()[number]
		}
		transforms, paints := arrange(t, card, hand, uint64(i))
		var onCard []float64
		for k, number := range numbers {
			width, m := paints[ranks[i][k]].width(), transforms[k]
			onCard, widths[number] = append(onCard, width), append(widths[number], width)
			octants[int(4*math.Atan2(m[1], m[0])/math.Pi+8)%8]++
		}
		ratios = append(ratios, slices.Max(onCard)/slices.Min(onCard))
		share := inkShare(card, paints)
		ink += share / float64(len(cards))
		if share < 0.46 {
			t.Errorf("card %d has %.1f%% ink", i, 100*share)
		}
		if hole := largestHole(card, paints); hole > 17 {
			t.Errorf("card %d has a hole of %.1f mm", i, hole)
		}
	}
	if ink < 0.54 {
		t.Errorf("the deck has %.1f%% ink", 100*ink)
	}
	if slices.Sort(ratios); ratios[len(ratios)/2] < 2 {
		t.Errorf("the median of widest over narrowest is %.2f", ratios[len(ratios)/2])
	}
	for number, w := range widths {
		if least, most := slices.Min(w), slices.Max(w); least < 14 || most < 1.7*least {
			t.Errorf("symbol %d is from %.1f to %.1f mm wide", number, least, most)
		}
	}
	if slices.Max(octants[:]) > 2*slices.Min(octants[:]) {
		t.Errorf("angles by octant: %v", octants)
	}
	t.Logf("ink %.1f%%, ratio %.2f", 100*ink, ratios[len(ratios)/2])
}

func TestEveryKindOfCard(t *testing.T) {
	t.Parallel()
	punched := pack.Card{Size: 85, Gap: 1.5, Edge: 3, Reserved: []pack.Disc{{Radius: 10}, {Centre: draw.Point{X: 30}, Radius: 4}}}
	for _, c := range []struct {
		name         string
		card         pack.Card
		symbols      []symbol
		count, seeds int
		ink          float64 // the least on any card
	}{
		{"one symbol", numbered(0, 85), builtIn(), 1, 2, 0.25},
		{"three symbols", numbered(0, 85), builtIn(), 3, 3, 0.38},
		{"fourteen symbols", numbered(0, 85), builtIn(), 14, 2, 0.48},
		{"square", numbered(4, 85), builtIn(), 8, 2, 0.5},
		{"hexagon", numbered(6, 85), builtIn(), 8, 2, 0.5},
		{"small", numbered(0, 30), builtIn(), 8, 2, 0.28},
		{"large", numbered(0, 190), builtIn(), 8, 2, 0.55},
		{"no distances", pack.Card{Size: 85}, builtIn(), 8, 1, 0.58},
		{"wide distances", pack.Card{Size: 85, Gap: 8, Edge: 10}, builtIn(), 8, 1, 0.12},
		{"punched", punched, builtIn(), 8, 2, 0.4},
		{"words", numbered(0, 85), words(), 8, 3, 0.25},
		{"discs", numbered(0, 85), discs(), 8, 2, 0.56},
		{"awkward", numbered(0, 85), awkward(), 8, 3, 0},
		{"quick", quick(numbered(0, 50)), builtIn(), 8, 20, 0.32},
		{"quick and few", quick(numbered(6, 40)), builtIn(), 3, 20, 0.25},
		{"quick words", quick(numbered(4, 55)), words(), 6, 20, 0.15},
		{"quick and awkward", quick(numbered(0, 55)), awkward(), 8, 20, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(c.seeds) {
				_, paints := arrange(t, c.card, deal(c.symbols, c.count, seed), seed)
				if ink := inkShare(c.card, paints); ink < c.ink {
					t.Errorf("seed %d: %.1f%% ink, want %.0f%%", seed, 100*ink, 100*c.ink)
				}
			}
		})
	}
}

func TestFewWordsAreNotAllOnOneSide(t *testing.T) {
	t.Parallel()
	for seed := range uint64(10) {
		hand := deal(words(), 3, seed)
		var middle draw.Point
		for i, m := range must(pack.Arrange(numbered(0, 85), pieces(hand), seed)) {
			p := m.Apply(hand[i].silhouette.Bounds().Centre())
			middle = draw.Point{X: middle.X + p.X/3, Y: middle.Y + p.Y/3}
		}
		if off := distance(middle, draw.Point{}); off > 7 {
			t.Errorf("seed %d: the words are %.1f mm off centre", seed, off)
		}
	}
}

func TestSizesFollowRanks(t *testing.T) {
	t.Parallel()
	hand := pieces(deal(discs(), 5, 0))
	for i, rank := range []int{3, 0, 4, 1, 2} {
		hand[i].Rank = rank
	}
	transforms := must(pack.Arrange(numbered(0, 85), hand, 1))
	for i, a := range hand {
		for j, b := range hand {
			if a.Rank < b.Rank && transforms[i].Zoom() <= transforms[j].Zoom() {
				t.Errorf("rank %d is no larger than rank %d", a.Rank, b.Rank)
			}
		}
	}
}

func TestSeedDecidesLayout(t *testing.T) {
	t.Parallel()
	hand := pieces(deal(builtIn(), 6, 0))
	for _, card := range []pack.Card{numbered(0, 85), quick(numbered(0, 50))} {
		want := must(pack.Arrange(card, hand, 7))
		var group sync.WaitGroup
		for _, seed := range []uint64{7, 8, 7, 7} {
			group.Go(func() {
				if same := slices.Equal(must(pack.Arrange(card, hand, seed)), want); same != (seed == 7) {
					t.Errorf("quick %t: seeds 7 and %d give the same layout: %t", card.Quick, seed, same)
				}
			})
		}
		group.Wait()
	}
}

func TestImpossibleCards(t *testing.T) {
	t.Parallel()
	hand := pieces(deal(discs(), 8, 0))
	for name, c := range map[string]struct {
		card pack.Card
		want string
	}{
		"pentagon":       {pack.Card{Sides: 5, Size: 85}, "cannot have 5 sides"},
		"no size":        {pack.Card{}, "8 symbols do not fit"},
		"not a number":   {pack.Card{Size: math.NaN()}, "do not fit"},
		"all edge":       {pack.Card{Size: 20, Edge: 10}, "card of 20 mm"},
		"all gap":        {pack.Card{Size: 85, Gap: 60, Edge: 3}, "60 mm between them"},
		"all reserved":   {pack.Card{Size: 85, Reserved: []pack.Disc{{Radius: 50}}}, "do not fit"},
		"specks at best": {pack.Card{Size: 4}, "do not fit"},
	} {
		_, err := pack.Arrange(quick(c.card), hand, 1)
		if e, ok := errors.AsType[*diag.Error](err); !ok || e.Hint() == "" || !strings.Contains(e.Error(), c.want) {
			t.Errorf("%s: got %v, want a hint and %q", name, err, c.want)
		}
	}
}

func TestEmptyCard(t *testing.T) {
	if transforms, err := pack.Arrange(numbered(0, 85), nil, 1); len(transforms) != 0 || err != nil {
		t.Errorf("got %v, %v", transforms, err)
	}
}
