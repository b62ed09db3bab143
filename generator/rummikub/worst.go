package rummikub

import (
	"cmp"
	"slices"
	"sync"
)

// mostStuck is the size of the largest hand of the standard game that cannot open.
const mostStuck = 59

// The answers, each searched for when it is first asked for.
var (
	cannotOpen   = sync.OnceValue(func() *limit { return newLimit(threshold - 1) })
	worstOverall = sync.OnceValue(func() hand { return cannotOpen().worstOfAll() })
	worstSetless = sync.OnceValue(func() hand { return newLimit(0).worstOfAll() })
	worstBySize  = func() (table [mostStuck + 1]func() hand) {
		for size := range table {
			table[size] = sync.OnceValue(func() hand { return cannotOpen().worst(size) })
		}
		return table
	}()
)

// worstHand returns a hand of the standard game with so many tiles that cannot
// open and has the highest penalty.
func worstHand(size int) hand { return worstBySize[size]() }

// limit is the question for the worst hands whose sets are worth at most
// points. It holds the answer to an easier one, in which runs do not count:
// the numbers are then independent, which makes it a knapsack problem.
type limit struct {
	points int
	// bounds[j][n][p][k] is, beside j jokers, the most penalty of k tiles from
	// number n up whose groups are worth at most p. It is negative if there are none.
	bounds [3][highest + 2][]bySize
}

// bySize has an entry for every count of numbered tiles.
type bySize [colours*highest*2 + 1]int16

func newLimit(points int) *limit {
	l := &limit{points: points}
	var none bySize
	for k := range none {
		none[k] = -1
	}
	for jokers := range l.bounds {
		bounds := &l.bounds[jokers]
		for number := range bounds {
			bounds[number] = slices.Repeat([]bySize{none}, points+1)
		}
		for p := range points + 1 {
			bounds[highest+1][p][0] = 0
		}
		for number := highest; number >= 1; number-- {
			for size := range colours*standard.copies + 1 {
				if number*fewestGrouped(size, jokers) > points {
					break
				}
				cost := number * fewestGrouped(size, 0)
				for p := cost; p <= points; p++ {
					improve(&bounds[number][p], &bounds[number+1][p-cost], size, number*size)
				}
			}
		}
	}
	return l
}

// improve raises best to what others give with size more tiles of that penalty.
func improve(best, others *bySize, size, penalty int) {
	for k, sum := range others[:len(others)-size] {
		if sum >= 0 {
			best[k+size] = max(best[k+size], sum+int16(penalty))
		}
	}
}

// columns lists all that a hand of the standard game can hold of one number.
var columns = sync.OnceValue(func() []column {
	var all []column
	for code := 3*3*3*3 - 1; code >= 0; code-- {
		all = append(all, column{code / 27, code / 9 % 3, code / 3 % 3, code % 3})
	}
	return all
})

// fewestGrouped returns how many tiles can be laid in groups from size tiles of
// one number and some jokers, however the colours fall.
func fewestGrouped(size, jokers int) int {
	fewest := size + jokers
	for _, c := range columns() {
		if c.size() != size {
			continue
		}
		most := 0
		for j := range jokers + 1 {
			_, tiles := bestGroups(c, j)
			most = max(most, tiles)
		}
		fewest = min(fewest, most)
	}
	return fewest
}

// bound returns a penalty that a hand cannot exceed once it has been filled to
// size from number up, given the points of its sets; 0 if it cannot be filled.
func (l *limit) bound(h *hand, number, points, size int) int {
	missing := size - h.size()
	if points > l.points || missing < 0 || missing >= len(bySize{}) {
		return 0
	}
	more := l.bounds[h.count(joker)][number][l.points-points][missing]
	if more < 0 {
		return 0
	}
	return h.penalty() + int(more)
}

// branch is a hand that is settled below some number.
type branch struct {
	hand        hand
	size, bound int
}

// worst returns the worst hand of a size, or an empty one if there is none.
func (l *limit) worst(size int) hand { return l.worstBetween(size, size) }

func (l *limit) worstOfAll() hand { return l.worstBetween(1, standard.size()) }

func (l *limit) worstBetween(smallest, largest int) hand {
	var roots []branch
	for size := smallest; size <= largest; size++ {
		for jokers := range standard.jokers + 1 {
			h := hand{{jokers}}
			roots = append(roots, branch{h, size, l.bound(&h, 1, 0, size)})
		}
	}
	var worst hand
	l.explore(roots, 1, &worst)
	return worst
}

// explore is branch and bound from number up. Low numbers go first because
// only they can make runs that are cheap enough, which the bound overlooks.
func (l *limit) explore(branches []branch, number int, worst *hand) {
	slices.SortStableFunc(branches, func(a, b branch) int { return cmp.Compare(b.bound, a.bound) })
	for _, b := range branches {
		if b.bound <= worst.penalty() {
			return
		}
		points := bestOpening(b.hand)
		switch {
		case l.bound(&b.hand, number, points, b.size) <= worst.penalty():
		case number > highest:
			*worst = b.hand
		default:
			l.explore(l.branches(b, number, points, worst.penalty()), number+1, worst)
		}
	}
}

// branches lists the ways to add tiles of a number that could beat a penalty.
func (l *limit) branches(from branch, number, points, beat int) []branch {
	var branches []branch
	b := from
	for _, c := range columns() {
		b.hand[number] = c
		_, grouped := bestGroups(c, 0)
		b.bound = l.bound(&b.hand, number+1, points+number*grouped, b.size)
		if b.bound > beat && coloursInOrder(&b.hand) {
			branches = append(branches, b)
		}
	}
	return branches
}

// coloursInOrder holds for just one of the hands that differ only in the names of their colours.
func coloursInOrder(h *hand) bool {
	for colour := 1; colour < colours; colour++ {
		for _, c := range h[1:] {
			if c[colour] > c[colour-1] {
				return false
			}
			if c[colour] < c[colour-1] {
				break
			}
		}
	}
	return true
}

// chequered returns the highest tiles of a pattern without any set: two
// colours have the odd numbers and two the even ones, each tile so many times.
func chequered(size, copies int) hand {
	var h hand
	for i := range size {
		number := highest - i/(2*copies)
		h[number][number%2*2+i%(2*copies)/copies]++
	}
	return h
}
