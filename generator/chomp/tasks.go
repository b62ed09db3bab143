package chomp

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"sync"

	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/value"
)

func filter[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

func letter(index int) string { return string(rune('A' + index)) }

// twoBites prefers bites that overlap, so that the second needs a look at the
// first. It leaves more than the poison, which takes a bar of four squares.
func twoBites(random *rand.Rand, b bar) (first, second square) {
	const patience = 200
	bites := b.bites()
	for range patience {
		first, second = seed.Pick(random, bites), seed.Pick(random, bites)
		apart := (first.row-second.row)*(first.column-second.column) < 0
		inside := min(first.row, first.column, second.row, second.column) > 1
		if apart && inside && b.size()-b.after(first).size() >= 4 && b.after(first).size()-b.after(first, second).size() >= 2 {
			return first, second
		}
	}
	first = seed.Pick(random, b.corners())
	return first, seed.Pick(random, b.after(first).corners())
}

func (s sheet) bitesTask() (any, error) {
	if s.bar.size() < 4 {
		return nil, s.Args.Pos("position", "rows", "columns").Errorf("the bar is too small for a task with two bites").
			Hintf("give it at least 4 squares, or use the template boards")
	}
	first, second := twoBites(s.Random("bites"), s.bar)
	middle, twice := s.bar.after(first), s.bar.after(first, second)
	return value.Record{
		"first":  value.Record{"square": s.name(first), "eaten": s.bar.size() - middle.size()},
		"second": value.Record{"square": s.name(second), "eaten": middle.size() - twice.size()},
		"left":   twice.size(), "lengths": []int(twice), "corners": value.Each(twice.corners(), s.name),
		"figure": s.barFigure(s.bar, func() value.Art {
			b := s.taskBoard(s.bar)
			return keyed(b.art(), b.hatch(s.bar, first, rising), b.hatch(middle, second, falling), b.badge(first, s.Locale.Int(1)), b.badge(second, s.Locale.Int(2)))
		}),
	}, nil
}

// verdictsTask has tiny positions at level 1, and above that positions of two rows.
func (s sheet) verdictsTask() []value.Record {
	random := s.Random("verdicts")
	pool := filter(wholeBar(2, 5).parts(), func(b bar) bool { return len(b) == 2 && b[0] >= 3 })
	if s.Level == 1 {
		pool = filter(wholeBar(3, 4).parts(), func(b bar) bool { return len(b) > 1 && b[0] > 1 && b.size() <= 5 })
	}
	pool = withoutMirrorImages(seed.Shuffled(random, pool))
	lost := filter(pool, func(b bar) bool { return b.pattern() != "" })[:seed.Between(random, min(2, s.Level), 2)]
	won := filter(pool, func(b bar) bool { return b.pattern() == "" })[:4-len(lost)]
	var records []value.Record
	bars := seed.Shuffled(random, slices.Concat(lost, won))
	figures := s.tableFigures(bars)
	for i, b := range bars {
		winning := b.bitesToPattern()
		records = append(records, value.Record{
			"letter": letter(i), "lengths": []int(b), "won": len(winning) > 0, "winning": value.Each(winning, s.name),
			"replies": s.refutations(b), "figure": figures[i],
		})
	}
	return records
}

// withoutMirrorImages keeps the first of two positions that pose the same problem.
func withoutMirrorImages(bars []bar) []bar {
	var kept []bar
	for _, b := range bars {
		if !slices.ContainsFunc(kept, func(k bar) bool { return slices.Equal(k, b.mirrored()) }) {
			kept = append(kept, b)
		}
	}
	return kept
}

// refutations gives each bite that does not win a reply that leads to a simple pattern.
func (s sheet) refutations(b bar) []string {
	var pairs []string
	for _, bite := range b.bites() {
		if replies := b.after(bite).bitesToPattern(); len(replies) > 0 {
			pairs = append(pairs, answered(s.name(bite), s.name(replies[0])))
		}
	}
	return pairs
}

func answered(move, reply string) string { return move + "\u00a0→\u00a0" + reply }

func (s sheet) squareTask() value.Record {
	random := s.Random("square_bar")
	side := seed.Between(random, 5, 7)
	far := seed.Between(random, 4, side)
	first, second := square{1, far}, square{seed.Between(random, 2, far-1), 1}
	if seed.Between(random, 0, 1) == 0 {
		first, second = first.mirrored(), second.mirrored()
	}
	whole, opening := wholeBar(side, side), square{2, 2}
	return value.Record{
		"side": side, "left": whole.after(opening).size(),
		"first": s.name(first), "first_reply": s.name(first.mirrored()), "second": s.name(second), "second_reply": s.name(second.mirrored()),
		"figure": s.barFigure(whole, func() value.Art {
			b := s.numbered(whole, 35/float64(side))
			art := keyed(b.art(), b.hatch(whole, opening, rising))
			for i, bite := range []square{opening, first, first.mirrored(), second, second.mirrored()} {
				art = keyed(art, b.badge(bite, s.Locale.Int(i+1)))
			}
			return art
		}),
	}
}

// twoRowsTask has three positions that each lead to another staircase, one of them a whole bar.
// All are larger than those of verdictsTask at level 1, whose answers they would give away.
func (s sheet) twoRowsTask() value.Record {
	random := s.Random("two_rows")
	whole := seed.Between(random, 2, 3)
	bottoms := seed.Shuffled(random, []int{1, 2, 3})
	bars := value.Each(bottoms, func(bottom int) bar {
		if bottom == whole {
			return wholeBar(2, bottom+1)
		}
		return bar{seed.Between(random, 5, 6), bottom}
	})
	var cases []value.Record
	for i, figure := range s.tableFigures(bars) {
		cases = append(cases, value.Record{
			"letter": letter(i), "square": s.name(bars[i].bitesToPattern()[0]), "top": bottoms[i] + 1, "bottom": bottoms[i], "figure": figure,
		})
	}
	columns := seed.Between(random, 12, 40)
	return value.Record{"cases": cases, "columns": columns, "square": s.name(square{2, columns})}
}

var severalWinners = sync.OnceValue(func() []bar {
	return filter(wholeBar(5, 5).parts(), func(b bar) bool { return len(b.bitesToPattern()) > 1 && b.yieldsToPatterns() })
})

func (s sheet) allMovesTask() value.Record {
	sizes := [...]struct{ least, most int }{{6, 8}, {7, 11}, {11, 15}}[s.Level-1]
	b := seed.Pick(s.Random("all_moves"), filter(severalWinners(), func(b bar) bool { return b.size() >= sizes.least && b.size() <= sizes.most }))
	winning := b.bitesToPattern()
	return value.Record{
		"lengths": []int(b), "squares": value.Each(winning, s.name), "refutations": s.refutations(b),
		"results": value.Each(winning, func(bite square) value.Record {
			return value.Record{"square": s.name(bite), "pattern": b.after(bite).pattern(), "lengths": []int(b.after(bite))}
		}),
		"figure": s.barFigure(b, func() value.Art {
			board := s.numbered(b, min(8, 30/float64(len(b))))
			return keyed(board.art(), value.Each(winning, board.star)...)
		}),
	}
}

func (s sheet) countingTask() value.Record {
	random := s.Random("counting")
	rows, columns := len(s.bar), s.bar[0]
	whole, shown := wholeBar(rows, columns), s.bar
	if shown.isWhole() && shown.size() >= 4 {
		first, second := twoBites(random, shown)
		shown = shown.after(first, second)
	}
	strip := seed.Between(random, 8, 20)
	return value.Record{
		"steps": rows + columns, "paths": new(big.Int).Binomial(int64(rows+columns), int64(rows)),
		"strip_columns": strip, "strip_positions": strip * (strip + 3) / 2,
		"figure": s.barFigure(shown, func() value.Art {
			b := s.numbered(whole, min(6, cellFor(whole)))
			b.left = shown
			return padded(b.art(b.border()...), 1)
		}),
	}
}

func (s sheet) endlessTask() value.Record {
	random := s.Random("endless")
	top, bottom := seed.Between(random, 5, 19), seed.Between(random, 20, 40)
	return value.Record{
		"top":    value.Record{"column": top, "square": s.name(square{1, top}), "reply": s.name(square{2, top - 1})},
		"bottom": value.Record{"column": bottom, "square": s.name(square{2, bottom}), "reply": s.name(square{1, bottom + 1})},
		// Every other opening of the bar that is endless both ways can be answered with one of these, or leaves one row or column.
		"quadrant": value.Each([]square{{1, 3}, {2, 2}, {3, 1}}, s.name),
	}
}

// endgame returns a won position of the divisor game that is small enough to work out by hand.
// It prefers one that two named numbers lead to.
func (l lattice) endgame(random *rand.Rand, size int) []int {
	const patience = 40
	for size = max(2, min(size, len(l.divisors())-1)); ; size-- {
		var won []int
		for range patience {
			left := []int{1}
			for len(left) < size {
				left = append(left, seed.Pick(random, l.leastOutside(left)))
			}
			if slices.Sort(left); len(l.winning(left)) == 0 {
				continue
			}
			if won = left; len(l.leastOutside(left)) <= 2 {
				break
			}
		}
		// At the latest, 1 and a prime are a won position.
		if won != nil {
			return won
		}
	}
}

func (s sheet) endgameTask() value.Record {
	random := s.Random("endgame")
	left := s.lattice.endgame(random, seed.Between(random, 6, 7))
	named, winning := s.lattice.leastOutside(left), s.lattice.winning(left)
	slices.Reverse(named)
	refutations := func(left []int) []string {
		var pairs []string
		for _, d := range left[1:] {
			if replies := s.lattice.winning(afterNaming(left, d)); len(replies) > 0 {
				pairs = append(pairs, answered(s.Locale.Int(d), s.Locale.Int(replies[0])))
			}
		}
		return pairs
	}
	chart := s.chart(s.lattice)
	return value.Record{
		"named": named, "open": left[1:], "winning": winning, "refutations": refutations(left),
		"wins": value.Each(winning, func(d int) value.Record {
			return value.Record{"divisor": d, "replies": refutations(afterNaming(left, d))}
		}),
		"figure": s.latticeFigure(func() value.Art {
			gone := filter(s.lattice.divisors(), func(d int) bool { return !slices.Contains(left, d) })
			return keyed(chart.art(), slices.Concat(value.Each(gone, chart.strike), value.Each(winning, chart.ring))...)
		}),
	}
}
