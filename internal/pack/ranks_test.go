package pack_test

import (
	"reflect"
	"slices"
	"testing"

	"example.com/puzzlepress/internal/pack"
)

// ranksBySymbol checks that each card's ranks are a permutation, and returns
// the ranks that each symbol got, in order.
func ranksBySymbol(t *testing.T, cards [][]int, seed uint64) map[int][]int {
	t.Helper()
	got := map[int][]int{}
	all := pack.Ranks(cards, seeded(seed))
	for i, card := range cards {
		if !isCounting(slices.Sorted(slices.Values(all[i])), len(card)) {
			t.Fatalf("seed %d: card %v has ranks %v", seed, card, all[i])
		}
		for k, symbol := range card {
			got[symbol] = append(got[symbol], all[i][k])
			slices.Sort(got[symbol])
		}
	}
	return got
}

// isCounting reports whether the numbers are 0, 1, …, count-1.
func isCounting(numbers []int, count int) bool {
	for i, n := range numbers {
		if n != i {
			return false
		}
	}
	return len(numbers) == count
}

func TestFullDeckGivesEachSymbolEveryRank(t *testing.T) {
	for seed := range uint64(10) {
		for symbol, ranks := range ranksBySymbol(t, plane(), seed) {
			if !isCounting(ranks, 8) {
				t.Errorf("seed %d: symbol %d has ranks %v", seed, symbol, ranks)
			}
		}
	}
}

func TestTrimmedDeckShowsSymbolsLargeAndSmall(t *testing.T) {
	for seed := range uint64(10) {
		for symbol, ranks := range ranksBySymbol(t, plane()[:30], seed) {
			if len(ranks) > 1 && (ranks[0] > 3 || ranks[len(ranks)-1] < 4) {
				t.Errorf("seed %d: symbol %d has ranks %v", seed, symbol, ranks)
			}
		}
	}
}

func TestRanksOfIrregularDecks(t *testing.T) {
	ranksBySymbol(t, nil, 0)
	for seed := range uint64(50) {
		random := seeded(seed)
		cards := make([][]int, 1+random.IntN(20))
		for i := range cards {
			cards[i] = random.Perm(10)[:random.IntN(7)]
		}
		ranksBySymbol(t, cards, seed)
	}
}

func TestSeedDecidesRanks(t *testing.T) {
	ranks := func(seed uint64) [][]int { return pack.Ranks(plane()[:40], seeded(seed)) }
	first, again, other := ranks(1), ranks(1), ranks(2)
	if !reflect.DeepEqual(first, again) {
		t.Error("one seed gives two results")
	}
	if reflect.DeepEqual(first, other) {
		t.Error("two seeds give one result")
	}
}
