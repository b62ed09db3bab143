package rummikub

import (
	"cmp"
	"math"
	"slices"
)

// runs counts the runs of one colour that reach down to the number just
// passed: those of one tile, of two, and those that are long enough to stop.
type runs struct{ one, two, long uint8 }

// grown returns the runs after n more tiles have gone into them. Short runs
// come first, and a run that could go on is never stopped to begin another.
func (r runs) grown(n int) runs {
	spare := uint8(n) - r.one - r.two
	kept := min(spare, r.long)
	return runs{one: spare - kept, two: r.one, long: r.two + kept}
}

// position is all that the numbers above mean for those from number down.
type position struct {
	runs           [colours]runs
	number, jokers uint8
}

// step says what becomes of the tiles of one number.
type step struct {
	inRuns      column // jokers included
	groups      int
	groupJokers int
}

// opener searches for the best opening, from 13 down to 1.
type opener struct {
	hand hand
	// ceiling[n][j] is the most that the numbers up to n and j jokers give if
	// any tile of number n may join a run from above. No position gives more.
	ceiling [highest + 1][5]int
	// atMost remembers what failed searches have shown.
	atMost map[position]int
	// plan holds the steps of the last search that succeeded.
	plan [highest + 1]step
}

// solve finds the best opening of a hand of at most the large game's tiles.
func solve(h hand) (*opener, int) {
	o := &opener{hand: h.useful(), atMost: map[position]int{}}
	jokers := uint8(h.count(joker))
	open := runs{long: uint8(large.copies + large.jokers)}
	for n := uint8(1); n < highest; n++ {
		for j := range jokers + 1 {
			o.ceiling[n][j] = o.best(position{[colours]runs{open, open, open, open}, n, j})
		}
	}
	return o, o.best(position{number: highest, jokers: jokers})
}

// bestOpening returns the most points that disjoint sets from a hand are worth.
func bestOpening(h hand) int {
	_, points := solve(h)
	return points
}

// best lowers its aim until it is reached.
func (o *opener) best(p position) int {
	aim := int(p.number)*o.hand[p.number].size() + o.ceiling[p.number-1][p.jokers] + int(p.number)*int(p.jokers)
	for {
		points := o.reach(p, aim)
		if points >= aim {
			return points
		}
		aim = points
	}
}

// reach returns points of at least aim that a position gives or, if there are
// none, a number below aim that it cannot exceed.
func (o *opener) reach(p position, aim int) int {
	if p.number == 0 {
		return 0
	}
	if most, known := o.atMost[p]; known && most < aim {
		return most
	}
	next := p
	next.number--
	points := o.layRuns(next, step{}, 0, aim)
	if points < aim {
		o.atMost[p] = points
	}
	return points
}

const hopeless = math.MinInt / 2

// layRuns tries every count of tiles for the runs of one colour after the
// other, at the number above next. It returns what reach does.
func (o *opener) layRuns(next position, s step, colour, aim int) int {
	if colour == colours {
		return o.layGroups(next, s, aim)
	}
	number := int(next.number) + 1
	before, held, jokers := next.runs[colour], o.hand[number][colour], int(next.jokers)
	most := hopeless
	for n := int(before.one + before.two); n <= held+jokers && most < aim; n++ {
		left, after := jokers-max(0, n-held), before.grown(n)
		if !o.canFinish(after, colour, number, left) {
			break
		}
		next.runs[colour], next.jokers, s.inRuns[colour] = after, uint8(left), n
		most = max(most, o.layRuns(next, s, colour+1, aim))
	}
	return most
}

// canFinish reports whether the tiles below number can bring short runs to three.
func (o *opener) canFinish(r runs, colour, number, jokers int) bool {
	for i, needed := range [...]uint8{r.one + r.two, r.one} {
		if needed == 0 {
			break
		}
		below := number - 1 - i
		if below < 1 {
			return false
		}
		jokers -= max(0, int(needed)-o.hand[below][colour])
	}
	return jokers >= 0
}

// layGroups makes groups of what the runs leave, with every count of jokers.
func (o *opener) layGroups(next position, s step, aim int) int {
	number, jokers := int(next.number)+1, int(next.jokers)
	spare := o.spare(number, s)
	most := hopeless
	for s.groupJokers = jokers; s.groupJokers >= 0; s.groupJokers-- {
		var tiles int
		if s.groups, tiles = bestGroups(spare, s.groupJokers); tiles == 0 && s.groupJokers > 0 {
			continue
		}
		next.jokers = uint8(jokers - s.groupJokers)
		here, below := number*(s.inRuns.size()+tiles), o.ceiling[next.number][next.jokers]
		if here+below >= aim {
			below = o.reach(next, aim-here)
		}
		if most = max(most, here+below); most >= aim {
			o.plan[number] = s
			break
		}
	}
	return most
}

func (o *opener) spare(number int, s step) column {
	spare := o.hand[number]
	for colour := range spare {
		spare[colour] = max(0, spare[colour]-s.inRuns[colour])
	}
	return spare
}

// bestGroups returns the groups that hold the most tiles of one number and all
// the jokers, and how many tiles that is; zeros if there are no such groups.
func bestGroups(c column, jokers int) (groups, tiles int) {
	for g := (c.size() + jokers) / 3; g > 0; g-- {
		n := jokers + min(c[0], g) + min(c[1], g) + min(c[2], g) + min(c[3], g)
		if 3*g <= n && n <= colours*g {
			return g, n
		}
	}
	return 0, 0
}

// bestSets returns a best opening, its most valuable set first.
func bestSets(h hand) []set {
	o, _ := solve(h)
	var sets []set
	for colour := range colours {
		sets = append(sets, o.plannedRuns(colour)...)
	}
	for number := 1; number <= highest; number++ {
		sets = append(sets, o.plannedGroups(number)...)
	}
	slices.SortStableFunc(sets, func(a, b set) int { return cmp.Compare(b.worth(), a.worth()) })
	return sets
}

func (o *opener) plannedRuns(colour int) []set {
	var done, open []set // the open ones from the oldest to the youngest
	for number := highest; number >= 1; number-- {
		n := o.plan[number].inRuns[colour]
		stopped := max(0, len(open)-n)
		done, open = append(done, open[:stopped]...), open[stopped:]
		open = append(open, make([]set, n-len(open))...)
		for i := range open {
			p := place{worth: number}
			if i < o.hand[number][colour] {
				p.tile = tile{colour, number}
			}
			open[i] = slices.Insert(open[i], 0, p)
		}
	}
	return append(done, open...)
}

// plannedGroups deals the tiles round, so that no group gets a colour twice.
func (o *opener) plannedGroups(number int) []set {
	s := o.plan[number]
	var tiles []tile
	for colour, n := range o.spare(number, s) {
		tiles = append(tiles, slices.Repeat([]tile{{colour, number}}, min(n, s.groups))...)
	}
	groups := make([]set, s.groups)
	for i, t := range append(tiles, slices.Repeat([]tile{joker}, s.groupJokers)...) {
		groups[i%s.groups] = append(groups[i%s.groups], place{t, number})
	}
	return groups
}

// openers lists the numbered tiles of the standard game that would let a hand
// open that has no joker and cannot open yet. It stops at the given count.
func openers(h hand, most int) []tile {
	var tiles []tile
	for _, t := range numbered() {
		if len(tiles) < most && h.count(t) < standard.copies && h.joins(t) && bestOpening(h.with(t)) >= threshold {
			tiles = append(tiles, t)
		}
	}
	return tiles
}

// useful returns the hand without tiles that are sure to be in no set.
func (h hand) useful() hand {
	if h.count(joker) > 0 {
		return h
	}
	for number := 1; number <= highest; number++ {
		for colour, n := range h[number] {
			if n > 0 && !h.joins(tile{colour, number}) {
				h[number][colour] = 0
			}
		}
	}
	return h
}

// joins reports whether a tile makes a set with two numbered tiles of the hand.
func (h hand) joins(t tile) bool {
	others := 0
	for colour, n := range h[t.number] {
		if colour != t.colour && n > 0 {
			others++
		}
	}
	has := func(offset int) bool {
		n := t.number + offset
		return 1 <= n && n <= highest && h[n][t.colour] > 0
	}
	return others >= 2 || has(-2) && has(-1) || has(-1) && has(1) || has(1) && has(2)
}
