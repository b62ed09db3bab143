package chomp

import (
	"math/bits"
	"slices"
)

// mostPositions is the size of the largest game that is solved. 14×14 fits.
const mostPositions = 50_000_000

// A pile is a Chomp position in any dimension: a stack of pieces on each cell
// of a box-shaped floor. On a bar the cells are the rows, and a stack's height
// is the row's length. The poison is the lowest piece of cell 0.
type pile []uint8

// A move takes a cell's stack down to a height, and with it those of all the cells behind it.
type move struct {
	cell   int
	height uint8
}

// A game numbers the positions that can arise from its start in dictionary
// order, so that every move leads to a lower number and one bit for each is
// all the memory that solving takes.
type game struct {
	start pile
	// behind[c][d] says that cell d is nowhere nearer to the poison than cell c.
	behind [][]bool
	root   *choice
}

// A choice stands for the ways to go on once the first few stacks are fixed.
// Beginnings that leave the same room share one, which keeps the graph small.
type choice struct {
	// options has an entry for each height that the next stack may have.
	options []option
	ways    int
}

type option struct {
	next *choice
	// skipped counts the ways that go on with a lower stack.
	skipped int
}

// newGame takes a floor with the given sides, the last of which counts fastest.
// It gives up as soon as it has counted more than mostPositions.
func newGame(sides []int, start pile) (*game, bool) {
	g := &game{start: start, behind: make([][]bool, len(start))}
	for c := range start {
		g.behind[c] = make([]bool, len(start))
		for d := c; d < len(start); d++ {
			g.behind[c][d] = isBehind(sides, c, d)
		}
	}
	g.root = g.choices(start, map[string]*choice{"": {ways: 1}})
	return g, g.root != nil
}

func isBehind(sides []int, c, d int) bool {
	for _, side := range slices.Backward(sides) {
		if d%side < c%side {
			return false
		}
		c, d = c/side, d/side
	}
	return true
}

// choices takes the greatest heights left for the last cells, and returns nil past the limit.
func (g *game) choices(room pile, known map[string]*choice) *choice {
	if c, seen := known[string(room)]; seen {
		return c
	}
	cell := len(g.start) - len(room)
	c, rest := &choice{options: make([]option, room[0]+1)}, make(pile, len(room)-1)
	for height := range room[0] + 1 {
		copy(rest, room[1:])
		lower(rest, g.behind[cell][cell+1:], height)
		next := g.choices(rest, known)
		if next == nil {
			return nil
		}
		c.options[height] = option{next, c.ways}
		if c.ways += next.ways; c.ways-1 > mostPositions {
			return nil
		}
	}
	known[string(room)] = c
	return c
}

func lower(p pile, which []bool, height uint8) {
	for i, chosen := range which {
		if chosen {
			p[i] = min(p[i], height)
		}
	}
}

// positions counts those that still have the poison.
func (g *game) positions() int { return g.root.ways - 1 }

func (g *game) after(p pile, m move) pile {
	left := slices.Clone(p)
	lower(left, g.behind[m.cell], m.height)
	return left
}

func (g *game) number(p pile) int {
	number, at := 0, g.root
	for _, height := range p {
		number, at = number+at.options[height].skipped, at.options[height].next
	}
	return number
}

// A solution knows of every position whether the player to move can force a win.
type solution struct {
	*game
	won []uint64
}

// solve works like the sieve of Eratosthenes: the lowest position not yet
// marked is lost, and all that lead to it in one move are won. Lost positions
// are rare, so this follows only the winning moves instead of trying them all.
func (g *game) solve() solution {
	cells := len(g.start)
	s := sieve{
		solution: solution{g, make([]uint64, g.root.ways/64+1)},
		lost:     make(pile, cells), path: make([]*choice, cells+1), rest: make([]int, cells+1),
	}
	s.mark(0) // The other player has just eaten the poison.
	for word := range s.won {
		for open := ^s.won[word]; open != 0; {
			bit := bits.TrailingZeros64(open)
			if word*64+bit >= g.root.ways {
				break
			}
			s.markWaysInto(word*64 + bit)
			open &^= s.won[word] | 1<<bit
		}
	}
	return s.solution
}

func (s solution) isWon(p pile) bool {
	number := s.number(p)
	return s.won[number/64]>>(number%64)&1 == 1
}

func (s solution) winningMoves(p pile) []move {
	var moves []move
	for cell, top := range p {
		for height := range top {
			if m := (move{cell, height}); !s.isWon(s.after(p, m)) {
				moves = append(moves, m)
			}
		}
	}
	return moves
}

// A sieve is a solution in the making, with the lost position that it has reached.
type sieve struct {
	solution
	lost pile
	// path holds the choice at each cell of lost, and rest what the cells from there on add to its number.
	path []*choice
	rest []int
}

func (s *sieve) mark(number int) { s.won[number>>6] |= 1 << (number & 63) }

func (s *sieve) markWaysInto(number int) {
	s.path[0], s.rest[0] = s.root, number
	for cell := range s.lost {
		options, height := s.path[cell].options, 0
		for height+1 < len(options) && options[height+1].skipped <= s.rest[cell] {
			height++
		}
		s.lost[cell], s.path[cell+1], s.rest[cell+1] = uint8(height), options[height].next, s.rest[cell]-options[height].skipped
	}
	for bitten, height := range s.lost {
		for _, o := range s.path[bitten].options[height+1:] {
			s.regrow(bitten, bitten+1, o.next, number-s.rest[bitten]+o.skipped)
		}
	}
}

// regrow marks every way to put back, from a cell on, what a move at the bitten cell took.
func (s *sieve) regrow(bitten, cell int, at *choice, number int) {
	// Once the room is that of the lost position, nothing more can have been taken.
	for ; at != s.path[cell]; cell++ {
		height := s.lost[cell]
		if height == s.lost[bitten] && s.behind[bitten][cell] {
			for _, o := range at.options[height+1:] {
				s.regrow(bitten, cell+1, o.next, number+o.skipped)
			}
		}
		at, number = at.options[height].next, number+at.options[height].skipped
	}
	s.mark(number + s.rest[cell])
}
