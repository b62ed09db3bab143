package seed

import (
	"fmt"
	"slices"
	"testing"
)

// Users reprint sheets from their seeds: never change these values.
func TestSeedsGiveTheSameForever(t *testing.T) {
	s := Seed{}.With("autumn", "socks", "Ana")
	random := s.Random("red")
	got := fmt.Sprintf("%x %s %v", s[:8], s.Code(), []any{Below(random, 1000), Below(random, 1<<63+1), Between(random, -5, 5), Pick(random, []string{"a", "b", "c"}), Shuffled(random, []int{1, 2, 3, 4, 5})})
	if want := "9a675bcaf438589e Q9S7R [600 5022205925466306027 3 c [3 2 4 1 5]]"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNamesDoNotRunTogether(t *testing.T) {
	if (Seed{}).With("ab", "c") == (Seed{}).With("a", "bc") || (Seed{}).With("") == (Seed{}) {
		t.Error("different names give one seed")
	}
}

func TestBetweenIsEven(t *testing.T) {
	random, counts := Seed{}.Random("dice"), make([]int, 6)
	for range 6000 {
		counts[Between(random, 1, 6)-1]++
	}
	if slices.Min(counts) < 900 || slices.Max(counts) > 1100 {
		t.Errorf("got %v", counts)
	}
}
