package chomp

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"os"
	"slices"
	"testing"

	"example.com/puzzlepress/internal/puzzletest"
	"example.com/puzzlepress/internal/value"
)

type solvedBar struct {
	Rows, Cols int
	Position   bar
	Winning    [][2]int
}

type reference struct {
	Boards    []solvedBar
	ThreeRows []solvedBar `json:"three_rows"`
	Several   []solvedBar `json:"several_winning_moves"`
	Within4x6 []solvedBar `json:"all_positions_within_4x6"`
	Lost5x8   []bar       `json:"losing_positions_within_5x8"`
	Sizes     []struct {
		Rows, Cols, Positions int
		Lost                  int `json:"losing_positions"`
	}
}

func solved(t *testing.T, b bar) solution {
	t.Helper()
	g, within := b.game()
	if !within {
		t.Fatalf("%v is refused", b)
	}
	return g.solve()
}

// bitesOn reads a part's winning moves from the solution of a larger bar.
func bitesOn(s solution, part bar) [][2]int {
	p := make(pile, len(s.start))
	copy(p, part.pile())
	return value.Each(s.winningMoves(p), func(m move) [2]int { return [2]int{m.cell + 1, int(m.height) + 1} })
}

func TestBarsMatchReference(t *testing.T) {
	ref := puzzletest.Reference[reference](t)
	check := func(s solution, b bar, want [][2]int) {
		t.Helper()
		if got := bitesOn(s, b); !slices.Equal(got, want) {
			t.Errorf("%v: got %v, want %v", b, got, want)
		}
	}
	largest, long := solved(t, wholeBar(14, 14)), solved(t, wholeBar(3, 100))
	for _, b := range slices.Concat(ref.Boards, ref.Several) {
		check(largest, wholeBar(b.Rows, b.Cols), b.Winning)
	}
	for _, b := range ref.ThreeRows {
		check(long, wholeBar(3, b.Cols), b.Winning)
	}
	for _, b := range ref.Within4x6 {
		check(solved(t, b.Position), b.Position, b.Winning)
	}
	lost := filter(wholeBar(5, 8).parts(), func(b bar) bool { return len(bitesOn(largest, b)) == 0 })
	if !slices.EqualFunc(lost, ref.Lost5x8, slices.Equal) {
		t.Errorf("lost within 5×8: got %v, want %v", lost, ref.Lost5x8)
	}
	for _, size := range ref.Sizes {
		s := largest
		if size.Rows < 14 {
			s = solved(t, wholeBar(size.Rows, size.Cols))
		}
		if s.positions() != size.Positions || countLost(s) != size.Lost {
			t.Errorf("got %d positions and %d lost, want %+v", s.positions(), countLost(s), size)
		}
	}
}

func countLost(s solution) int {
	lost := s.root.ways
	for _, word := range s.won {
		lost -= bits.OnesCount64(word)
	}
	return lost
}

func TestDivisorsMatchReference(t *testing.T) {
	var ref struct {
		Winning map[int][]int `json:"winning_first_moves"`
	}
	data, err := os.ReadFile("testdata/divisors.json")
	if err == nil {
		err = json.Unmarshal(data, &ref)
	}
	if err != nil {
		t.Fatal(err)
	}
	for n := 2; n <= 1000; n++ {
		l := newLattice(n)
		if got := l.winning(l.divisors()); !slices.Equal(got, ref.Winning[n]) {
			t.Errorf("%d: got %v, want %v", n, got, ref.Winning[n])
		}
	}
}

// search tries every move. Pieces are in order with the poison first, and takes says whether picking one removes another.
func search[T any](pieces []T, takes func(picked, other T) bool) []T {
	known := map[uint64]bool{}
	masks := value.Each(pieces, func(picked T) (mask uint64) {
		for i, other := range pieces {
			if takes(picked, other) {
				mask |= 1 << i
			}
		}
		return mask
	})
	var won func(left uint64) bool
	won = func(left uint64) bool {
		result, seen := known[left]
		for i := 1; i < len(pieces) && !seen && !result; i++ {
			result = left>>i&1 == 1 && !won(left&^masks[i])
		}
		known[left] = result
		return result
	}
	var winning []T
	for i := 1; i < len(pieces); i++ {
		if !won((1<<len(pieces) - 1) &^ masks[i]) {
			winning = append(winning, pieces[i])
		}
	}
	return winning
}

func searchBar(b bar) []square {
	return search(b.squares(), func(picked, other square) bool { return other.row >= picked.row && other.column >= picked.column })
}

func searchDivisors(left []int) []int {
	return search(left, func(picked, other int) bool { return other%picked == 0 })
}

func divisorsOf(n int) []int {
	var divisors []int
	for d := 1; d <= n; d++ {
		if n%d == 0 {
			divisors = append(divisors, d)
		}
	}
	return divisors
}

func TestSieveMatchesSearch(t *testing.T) {
	for _, b := range append(wholeBar(6, 4).parts(), wholeBar(13, 4), bar{20, 7, 7, 3, 1, 1, 1, 1, 1}) {
		want := searchBar(b)
		if got := b.winningBites(); !slices.Equal(got, want) {
			t.Errorf("%v: got %v, want %v", b, got, want)
		}
		if b.pattern() != "" && len(want) > 0 {
			t.Errorf("%v is lost by the rule %q, but %v win", b, b.pattern(), want)
		}
	}
	for _, n := range []int{1260, 1800, 2310, 2520, 3150, 4620} {
		l := newLattice(n)
		if got, want := l.winning(l.divisors()), searchDivisors(divisorsOf(n)); !slices.Equal(got, want) {
			t.Errorf("%d: got %v, want %v", n, got, want)
		}
	}
}

// The positions for a product of different primes are counted by the Dedekind numbers, less the empty one.
func TestPositionsInHigherDimensions(t *testing.T) {
	for n, dedekind := range map[int]int{30: 20, 210: 168, 2310: 7581, 30030: 7828354} {
		l := newLattice(n)
		if g, within := l.game(l.divisors()); !within || g.positions() != dedekind-1 {
			t.Errorf("%d does not have %d positions", n, dedekind-1)
		}
	}
}

func BenchmarkBar(b *testing.B) {
	for _, size := range [][2]int{{10, 12}, {12, 13}, {14, 14}, {87, 5}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				wholeBar(size[0], size[1]).winningBites()
			}
		})
	}
}

func BenchmarkDivisors(b *testing.B) {
	for _, n := range []int{720, 5040, 30030} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			b.ReportAllocs()
			for l := newLattice(n); b.Loop(); {
				l.winning(l.divisors())
			}
		})
	}
}
