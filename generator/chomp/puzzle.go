// Package chomp solves the game of the poisoned chocolate bar, and its twin on
// the divisors of a number, and draws both.
package chomp

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/param"
	"example.com/puzzlepress/internal/value"
)

const (
	longestSide  = 100
	limitInWords = "50 million"
)

// Puzzle describes the puzzle to the engine.
func Puzzle() generator.Puzzle {
	side := strconv.Itoa(longestSide)
	return generator.Puzzle{
		Name:    "chomp",
		Summary: "Bite a chocolate bar and leave the poisoned square to the other player",
		Params: []param.Spec{
			{
				Name: "rows", Help: "Rows of the bar, which may have up to " + limitInWords + " positions, as 14×14 or 4×100 do", Default: "4", Min: "1", Max: side,
				Pools: [3][]string{param.Span(4, 5), param.Span(4, 5), param.Span(4, 5)},
			},
			{
				Name: "columns", Help: "Columns of the bar", Default: "7", Min: "1", Max: side,
				Pools: [3][]string{param.Span(6, 8), param.Span(6, 9), param.Span(6, 10)},
			},
			{Name: "position", Help: "A bitten bar in place of the whole one: the lengths of its rows from the top, such as 5, 3, 2", Kind: param.Texts},
			{
				Name: "number", Help: "The number whose divisors are named in the divisor game", Default: "60", Min: "2", Max: "1000000000",
				Pools: [3][]string{nil, param.Pool("72, 108, 200, 392, 500, 675"), param.Pool("60, 84, 90, 120, 126, 132, 140, 150, 168, 270, 280")},
			},
		},
		Generate: generate,
	}
}

// A sheet is what the values of one sheet are worked out from.
type sheet struct {
	generator.Input
	bar     bar
	lattice lattice
}

func generate(in generator.Input) ([]generator.Value, error) {
	b, barErr := readBar(in.Args)
	s := sheet{in, b, newLattice(in.Args.Int("number"))}
	if err := errors.Join(barErr, s.checkNumber()); err != nil {
		return nil, err
	}
	positions, err := s.positions()
	if err != nil {
		return nil, err
	}
	return []generator.Value{
		{Name: "rows", Help: "Rows of the bar, or of position if that is set", Is: len(b)},
		{Name: "columns", Help: "Columns of the bar, or the top row's length if position is set", Is: b[0]},
		{Name: "winning_moves", Help: "Every winning move on the bar, as [row, column] from 1", Is: value.Later(s.winningMoves), Reported: true},
		{Name: "winning_divisors", Help: "Every winning first move of the divisor game", Is: value.Later(s.winningDivisors), Reported: true},
		{Name: "positions", Help: "How many positions can arise from the bar, from itself down to the poison alone", Is: positions},
		{Name: "bar", Help: "The bar or position: lengths, squares, whole, large (too large to stand beside text), figure", Is: s.barRecord()},
		{Name: "winning_bites", Help: "The winning moves, each with square (as text), row, column, figure (of the bite)", Is: value.Later(s.winningBiteRecords)},
		{Name: "divisors", Help: "The divisors of number: all, powers (each with prime, exponent, side), sides, large, figure (the lattice)", Is: value.Later(s.divisorsRecord)},
		{Name: "pictures", Help: "Figures that never change: bite, game, strategies, practice, five, stealing, two_winners, strip, twins", Is: s.pictures()},
		{Name: "boards", Help: "Pages to play on: bars, assorted, lattices, solved_lattice, own_bar and own_number (whether these were given)", Is: s.boards()},
		{Name: "bites", Help: "Task, two bites from the bar: first and second (each with square, eaten), left, lengths, corners, figure", Is: value.Lazy(s.bitesTask)},
		{Name: "verdicts", Help: "Task, four positions to judge, each with letter, lengths, won, winning, replies, figure", Is: value.Later(s.verdictsTask)},
		{Name: "square_bar", Help: "Task, mirroring on a square bar: side, left, first, first_reply, second, second_reply, figure", Is: value.Later(s.squareTask)},
		{Name: "two_rows", Help: "Task, bars of two rows: cases (each with letter, square, top, bottom, figure), columns, square", Is: value.Later(s.twoRowsTask)},
		{Name: "all_moves", Help: "Task, a position with several winning moves: lengths, squares, results, refutations, figure", Is: value.Later(s.allMovesTask)},
		{Name: "counting", Help: "Task, positions of the whole bar as paths: steps, paths, figure; and of two rows: strip_columns, strip_positions", Is: value.Later(s.countingTask)},
		{Name: "endless", Help: "Task, endless bars: top and bottom (openings on two rows, each with square, reply, column), quadrant (the winning moves on ∞×∞)", Is: value.Later(s.endlessTask)},
		{Name: "endgame", Help: "Task, the end of a divisor game: named, open, winning, wins (each with divisor, replies), refutations, figure", Is: value.Later(s.endgameTask)},
	}, nil
}

func readBar(args param.Args) (bar, error) {
	if !args.Has("position") {
		return wholeBar(args.Int("rows"), args.Int("columns")), nil
	}
	const example = "list the lengths of the rows from the top, such as 5, 3, 2"
	pos := args.Pos("position")
	var b bar
	for i, text := range args.Texts("position") {
		length, err := strconv.Atoi(text)
		if err != nil || length < 0 || length > longestSide {
			return nil, pos.Errorf("a row's length must be a whole number from 0 to %d, not %q", longestSide, text).Hintf(example)
		}
		if i > 0 && length > b[i-1] {
			return nil, pos.Errorf("row %d of position is longer than the row above it, which no bites can bring about", i+1).Hintf(example)
		}
		b = append(b, length)
	}
	switch b = b.after(); {
	case len(b) == 0:
		return nil, pos.Errorf("position has no squares, so the game is over").Hintf(example)
	case len(b) > longestSide:
		return nil, pos.Errorf("position has %d rows, but at most %d are possible", len(b), longestSide).Hintf("leave out some rows")
	case args.Given("rows") && len(b) > args.Int("rows"), args.Given("columns") && b[0] > args.Int("columns"):
		return nil, pos.Errorf("position needs a bar of %d×%d, which is more than rows and columns give it", len(b), b[0]).Hintf("leave out rows and columns")
	}
	return b, nil
}

func (s sheet) positions() (int, error) {
	return generator.Once(s.Input, fmt.Sprint("chomp positions ", s.bar), func() (int, error) {
		g, within := s.bar.game()
		if within {
			return g.positions(), nil
		}
		const hint = "the largest bars are 4×100, 5×87, 6×53, 7×38, 8×30, 9×24, 10×21, 11×18, 12×16, 13×15 and 14×14"
		if s.Args.Has("position") {
			return 0, s.Args.Pos("position").Errorf("more than %s positions can arise from this one, too many to solve", limitInWords).Hintf(hint)
		}
		return 0, s.Args.Pos("rows", "columns").Errorf("a bar of %d×%d has more than %s positions, too many to solve", len(s.bar), s.bar[0], limitInWords).Hintf(hint)
	})
}

func (s sheet) checkNumber() error {
	number := s.Args.Int("number")
	if once(s, fmt.Sprint("solvable ", number), s.lattice.solvable) {
		return nil
	}
	return s.Args.Pos("number").Errorf("the game on the divisors of %d has more than %s positions, too many to solve", number, limitInWords).
		Hintf("choose a number with fewer divisors, such as 720 or 5040")
}

// once shares work that cannot fail between the sheets of a document.
func once[T any](s sheet, key string, work func() T) T {
	result, _ := generator.Once(s.Input, "chomp "+key, func() (T, error) { return work(), nil })
	return result
}

func (s sheet) winningBites(b bar) []square {
	return once(s, fmt.Sprint("bites ", b), b.winningBites)
}

func (s sheet) winningMoves() [][]int {
	moves := [][]int{}
	for _, bite := range s.winningBites(s.bar) {
		moves = append(moves, []int{bite.row, bite.column})
	}
	return moves
}

func (s sheet) winningDivisors() []int {
	return once(s, fmt.Sprint("divisors ", s.Args.Int("number")), func() []int { return s.lattice.winning(s.lattice.divisors()) })
}

func (s sheet) barRecord() value.Record {
	return value.Record{
		"lengths": []int(s.bar), "squares": s.bar.size(), "whole": s.bar.isWhole(),
		"large": isLarge(s.bar), "figure": s.barFigure(s.bar, func() value.Art { return s.taskBoard(s.bar).art() }),
	}
}

func (s sheet) winningBiteRecords() []value.Record {
	return value.Each(s.winningBites(s.bar), func(bite square) value.Record {
		figure := s.barFigure(s.bar.after(bite), func() value.Art {
			b := s.taskBoard(s.bar)
			b.left = s.bar.after(bite)
			return b.art(b.star(bite))
		})
		return value.Record{"square": s.name(bite), "row": bite.row, "column": bite.column, "figure": figure}
	})
}

func (s sheet) divisorsRecord() value.Record {
	powers := factorise(s.Args.Int("number"))
	sides := value.Each(powers, func(p power) int { return p.exponent + 1 })
	slices.Sort(sides)
	chart := s.chart(s.lattice)
	return value.Record{
		"all": s.lattice.divisors(), "sides": s.size(sides...),
		"powers": value.Each(powers, func(p power) value.Record {
			return value.Record{"prime": p.prime, "exponent": p.exponent, "side": p.exponent + 1}
		}),
		"large": chart.width > besideWidth, "figure": s.latticeFigure(chart.art),
	}
}

// name writes a square as row and column.
func (s sheet) name(q square) string {
	return s.Locale.Label("chomp.square", s.Locale.Int(q.row), s.Locale.Int(q.column))
}
