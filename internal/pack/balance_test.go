package pack_test

import (
	"slices"
	"testing"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/pack"
)

func TestBalanceKeepsHollowSymbolsFromRulingACard(t *testing.T) {
	ring := newSymbol(square(draw.Shape{Path: draw.Circle(50, 50, 46), Pen: draw.RoundPen(draw.Black, 4)}))
	const hollow = 9 // the symbols below this number
	ruled := func(cards [][]int, deck [][]pack.Piece) (count int) {
		for i, card := range cards {
			leading := 0
			for position, s := range card {
				if s < hollow && deck[i][position].Rank < 3 {
					leading++
				}
			}
			count += leading / 2
		}
		return count
	}
	solid, before, after := pieces(discs())[0].Silhouette, 0, 0
	for seed := range uint64(10) {
		cards, meaning := plane(), seeded(seed).Perm(57)
		for _, card := range cards {
			for i, s := range card {
				card[i] = meaning[s%57]
			}
		}
		deck := make([][]pack.Piece, len(cards))
		for i, ranks := range pack.Ranks(cards, seeded(seed)) {
			for position, rank := range ranks {
				deck[i] = append(deck[i], pack.Piece{Silhouette: solid, Rank: rank})
				if cards[i][position] < hollow {
					deck[i][position].Silhouette = pieces([]symbol{ring})[0].Silhouette
				}
			}
		}
		before += ruled(cards, deck)
		pack.Balance(cards, deck)
		after += ruled(cards, deck)

		ranks := make([][]int, 57)
		for i, card := range cards {
			for position, s := range card {
				ranks[s] = append(ranks[s], deck[i][position].Rank)
			}
		}
		for s, own := range ranks {
			if slices.Min(own) > 1 || slices.Max(own) < 6 {
				t.Errorf("seed %d: symbol %d has only the ranks %v", seed, s, own)
			}
		}
	}
	if before < 20 || after > before/4 {
		t.Errorf("two hollow symbols are among the three largest on %d cards, and were on %d", after, before)
	}
}
