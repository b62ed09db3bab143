package chomp

import "slices"

// A bar is what is left of the chocolate: the lengths of its rows from the top, none of them 0.
type bar []int

// A square counts from 1, where the poison is.
type square struct{ row, column int }

var poison = square{1, 1}

func (s square) mirrored() square { return square{s.column, s.row} }

func wholeBar(rows, columns int) bar { return slices.Repeat(bar{columns}, rows) }

func (b bar) size() int {
	size := 0
	for _, length := range b {
		size += length
	}
	return size
}

func (b bar) has(s square) bool {
	return s.row >= 1 && s.row <= len(b) && s.column >= 1 && s.column <= b[s.row-1]
}

func (b bar) isWhole() bool { return b[0] == b[len(b)-1] }

// mirrored turns rows into columns, which makes no difference to the game.
func (b bar) mirrored() bar {
	columns := make(bar, b[0])
	for _, s := range b.squares() {
		columns[s.column-1]++
	}
	return columns
}

// squares lists them in reading order.
func (b bar) squares() []square {
	squares := make([]square, 0, b.size())
	for i, length := range b {
		for j := range length {
			squares = append(squares, square{i + 1, j + 1})
		}
	}
	return squares
}

// bites lists the squares other than the poison.
func (b bar) bites() []square { return b.squares()[1:] }

func (b bar) after(bites ...square) bar {
	left := slices.Clone(b)
	for _, bite := range bites {
		for i := bite.row - 1; i < len(left); i++ {
			left[i] = min(left[i], bite.column-1)
		}
	}
	return slices.DeleteFunc(left, func(length int) bool { return length == 0 })
}

// corners lists the bites that take a single square.
func (b bar) corners() []square {
	return slices.DeleteFunc(b.bites(), func(s square) bool {
		return b.has(square{s.row + 1, s.column}) || b.has(square{s.row, s.column + 1})
	})
}

// parts lists the positions that can arise from b, b among them. It is for small bars.
func (b bar) parts() []bar {
	var parts []bar
	var extend func(top bar, longest int)
	extend = func(top bar, longest int) {
		for length := 1; len(top) < len(b) && length <= min(longest, b[len(top)]); length++ {
			part := append(slices.Clone(top), length)
			parts = append(parts, part)
			extend(part, length)
		}
	}
	extend(nil, b[0])
	return parts
}

// pattern names the simple rule by which b is lost, if there is one.
func (b bar) pattern() string {
	switch {
	case len(b) == 1 && b[0] == 1:
		return "poison"
	case len(b) == b[0] && b[1] == 1:
		return "arms"
	case len(b) == 2 && b[0] == b[1]+1:
		return "rows"
	case b[0] == 2 && b.size() == 2*len(b)-1:
		return "columns"
	default:
		return ""
	}
}

// bitesToPattern lists the bites that win by one of the simple rules.
func (b bar) bitesToPattern() []square {
	return slices.DeleteFunc(b.bites(), func(s square) bool { return b.after(s).pattern() == "" })
}

// yieldsToPatterns reports whether the simple rules decide every bite, so that a pupil can be sure of having all that win.
func (b bar) yieldsToPatterns() bool {
	return !slices.ContainsFunc(b.bites(), func(s square) bool {
		left := b.after(s)
		return left.pattern() == "" && len(left.bitesToPattern()) == 0
	})
}

func (b bar) pile() pile {
	p := make(pile, len(b))
	for i, length := range b {
		p[i] = uint8(length)
	}
	return p
}

func (b bar) game() (*game, bool) { return newGame([]int{len(b)}, b.pile()) }

// winningBites lists them in reading order. b must be within the limit.
func (b bar) winningBites() []square {
	g, _ := b.game()
	var bites []square
	for _, m := range g.solve().winningMoves(g.start) {
		bites = append(bites, square{m.cell + 1, int(m.height) + 1})
	}
	return bites
}
