package pack_test

import (
	"testing"

	"example.com/puzzlepress/internal/pack"
)

func BenchmarkTrace(b *testing.B) {
	symbols := builtIn()
	for i := 0; b.Loop(); i++ {
		must(pack.Trace(symbols[i%len(symbols)].art))
	}
}

func BenchmarkArrange(b *testing.B) {
	for _, c := range []struct {
		name    string
		card    pack.Card
		symbols []symbol
		count   int
	}{
		{"three", numbered(0, 85), builtIn(), 3},
		{"eight", numbered(0, 85), builtIn(), 8},
		{"fourteen", numbered(0, 85), builtIn(), 14},
		{"words", numbered(0, 85), words(), 8},
		{"quick", quick(numbered(0, 50)), builtIn(), 8},
	} {
		b.Run(c.name, func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				must(pack.Arrange(c.card, pieces(deal(c.symbols, c.count, seed)), seed))
			}
		})
	}
}

func BenchmarkRanks(b *testing.B) {
	cards := plane()
	for b.Loop() {
		pack.Ranks(cards, seeded(1))
	}
}
