package tarot

import (
	"math"
	"math/big"
	"math/bits"
	"slices"
	"testing"

	"example.com/puzzlepress/internal/puzzletest"
)

type reference struct {
	Rounds []struct {
		Rounds  int
		NoMatch float64 `json:"no_match"`
	} `json:"rounds_3_of_22"`
	Hits  []float64 `json:"hits_in_10_rounds"`
	Cases []struct {
		Cards, Draws int
		Model        string
		NoMatch      string  `json:"no_match"`
		Below50      int     `json:"first_round_below_50"`
		Below10      int     `json:"first_round_below_10"`
		Below1       int     `json:"first_round_below_1"`
		AtLeastOne   float64 `json:"at_least_one_in_10"`
		Wait         string  `json:"expected_rounds"`
	}
}

func TestReference(t *testing.T) {
	want := puzzletest.Reference[reference](t)
	if len(want.Rounds) == 0 || len(want.Hits) != 11 || len(want.Cases) == 0 {
		t.Fatal("the reference is incomplete")
	}
	usual := game{22, 3}
	for _, row := range want.Rounds {
		if got := float(usual.noHit(row.Rounds)); math.Abs(got-row.NoMatch) > 1e-6 {
			t.Errorf("no hit in %d rounds: %v, want %v", row.Rounds, got, row.NoMatch)
		}
	}
	for hits, got := range usual.distribution(10) {
		if math.Abs(float(got)-want.Hits[hits]) > 1e-9 {
			t.Errorf("%d hits: %v, want %v", hits, float(got), want.Hits[hits])
		}
	}
	for _, c := range want.Cases {
		g := game{c.Cards, c.Draws}
		models := map[string]*big.Rat{"same_pile": g.noMatch(), "with_replacement": g.noMatchPutBack(), "no_common_card": g.noMatchAnyOrder()}
		if got, known := models[c.Model]; known && got.RatString() != c.NoMatch {
			t.Errorf("%+v: no match is %v", c, got)
		}
		if c.Model != "same_pile" {
			continue
		}
		below := []int{g.firstBelow(half), g.firstBelow(ratio(1, 10)), g.firstBelow(ratio(1, 100))}
		if !slices.Equal(below, []int{c.Below50, c.Below10, c.Below1}) || g.expectedWait().RatString() != c.Wait ||
			math.Abs(float(complement(g.noHit(10)))-c.AtLeastOne) > 1e-6 {
			t.Errorf("%+v: first below %v, wait %v, no hit %v", c, below, g.expectedWait(), g.noHit(10))
		}
	}
}

// playOut tries every guess against every card, draw after draw.
func playOut(pile []int, draws int, putBack bool) (misses, all int) {
	if draws == 0 {
		return 1, 1
	}
	for _, guess := range pile {
		for i, card := range pile {
			rest := pile
			if !putBack {
				rest = slices.Delete(slices.Clone(pile), i, i+1)
			}
			m, a := playOut(rest, draws-1, putBack)
			if all += a; guess != card {
				misses += m
			}
		}
	}
	return misses, all
}

func TestRoundAgainstBruteForce(t *testing.T) {
	for cards := 2; cards <= 5; cards++ {
		pile := []int{1, 2, 3, 4, 5}[:cards]
		for draws := 1; draws <= min(cards, 4); draws++ {
			g := game{cards, draws}
			if want := ratio(playOut(pile, draws, false)); g.noMatch().Cmp(want) != 0 || g.hit().Cmp(complement(want)) != 0 {
				t.Errorf("%v: no match %v and hit %v, want %v and the rest", g, g.noMatch(), g.hit(), want)
			}
			if want := ratio(playOut(pile, draws, true)); g.noMatchPutBack().Cmp(want) != 0 {
				t.Errorf("%v, put back: %v, want %v", g, g.noMatchPutBack(), want)
			}
			avoiding, all := 0, 0
			for drawn := range uint(1) << cards {
				if bits.OnesCount(drawn) == draws {
					if all++; drawn&(1<<draws-1) == 0 {
						avoiding++
					}
				}
			}
			if want := ratio(avoiding, all); g.noMatchAnyOrder().Cmp(want) != 0 {
				t.Errorf("%v, any order: %v, want %v", g, g.noMatchAnyOrder(), want)
			}
		}
	}
}

// countHits counts, round by round, the ways to each number of hits, out of cards^rounds.
func countHits(g game, rounds int) (ways []int, all int) {
	ways, all = []int{1}, 1
	for range rounds {
		next := make([]int, len(ways)+1)
		for hits, n := range ways {
			next[hits] += n * (g.cards - g.draws)
			next[hits+1] += n * g.draws
		}
		ways, all = next, all*g.cards
	}
	return ways, all
}

func TestDistributionAgainstCounting(t *testing.T) {
	for cards := 2; cards <= 8; cards++ {
		for draws := 1; draws <= cards; draws++ {
			for rounds := 1; rounds <= 9; rounds++ {
				g := game{cards, draws}
				ways, all := countHits(g, rounds)
				var peaks []int
				for hits, got := range g.distribution(rounds) {
					if got.Cmp(ratio(ways[hits], all)) != 0 {
						t.Errorf("%v, %d hits in %d rounds: %v", g, hits, rounds, got)
					}
					if ways[hits] == slices.Max(ways) {
						peaks = append(peaks, hits)
					}
				}
				if got := g.likeliest(rounds); !slices.Equal(got, peaks) {
					t.Errorf("%v, %d rounds: likeliest %v, want %v", g, rounds, got, peaks)
				}
			}
		}
	}
}

func TestATieIsNotBelow(t *testing.T) {
	for _, c := range []struct {
		game  game
		limit *big.Rat
		want  int
	}{{game{22, 11}, half, 2}, {game{10, 9}, ratio(1, 100), 3}, {game{5, 5}, half, 1}} {
		if got := c.game.firstBelow(c.limit); got != c.want {
			t.Errorf("%v below %v: %d, want %d", c.game, c.limit, got, c.want)
		}
	}
}
