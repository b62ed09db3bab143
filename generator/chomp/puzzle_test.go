package chomp

import (
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/puzzletest"
	"example.com/puzzlepress/internal/value"
)

func equal(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestValues(t *testing.T) {
	for _, c := range []struct {
		params    string
		moves     [][]int
		divisors  []int
		positions int
	}{
		{"", [][]int{{3, 4}}, []int{60}, 329},
		{"{rows: 1, columns: 1, number: 2}", [][]int{}, []int{2}, 1},
		{"{rows: 2, columns: 40, number: 999999937}", [][]int{{2, 40}}, []int{999999937}, 860},
		{"{rows: 13, columns: 6, number: 720}", [][]int{{9, 5}, {12, 4}}, []int{15, 20}, 27131},
		{"position: [3, 2, 1, 0]", [][]int{{1, 3}, {2, 2}, {3, 1}}, []int{60}, 13},
		{"{rows: 2, columns: 5, position: '3, 2'}", [][]int{}, []int{60}, 8},
	} {
		s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: c.params})
		equal(t, c.params, puzzletest.Get[[][]int](t, s, "winning_moves"), c.moves)
		equal(t, c.params, puzzletest.Get[[]int](t, s, "winning_divisors"), c.divisors)
		equal(t, c.params, puzzletest.Get[int](t, s, "positions"), c.positions)
	}
}

func TestSizeIsThatOfThePosition(t *testing.T) {
	for params, want := range map[string][2]int{
		"":                          {4, 7},
		"{rows: 3, columns: 9}":     {3, 9},
		"position: [5, 3, 2, 0]":    {3, 5},
		"position: [9, 1, 1, 1, 1]": {5, 9},
		"{rows: 6, columns: 8, position: [3, 2]}": {2, 3},
	} {
		s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: params})
		equal(t, params, [2]int{puzzletest.Get[int](t, s, "rows"), puzzletest.Get[int](t, s, "columns")}, want)
	}
}

func TestFirstLevelPosesNoPositionTwice(t *testing.T) {
	equal(t, "mirror image", bar{4, 2, 1}.mirrored(), bar{3, 2, 1, 1})
	for seed := range 40 {
		s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Level: 1, Seed: strconv.Itoa(seed)})
		cases := puzzletest.Get[value.Record](t, s, "two_rows")["cases"].([]value.Record)
		seen := map[string]bool{}
		for _, c := range slices.Concat(puzzletest.Get[[]value.Record](t, s, "verdicts"), cases) {
			b := bar(numbersIn(c["figure"].(value.Figure).Words))
			if seen[fmt.Sprint(b)] {
				t.Errorf("seed %d poses %v twice", seed, b)
			}
			seen[fmt.Sprint(b)], seen[fmt.Sprint(b.mirrored())] = true, true
		}
	}
}

func TestRefusals(t *testing.T) {
	for params, want := range map[string]string{
		"{rows: 14, columns: 15}":        "too many to solve",
		"{rows: 100, columns: 100}":      "too many to solve",
		"number: 36960":                  "too many to solve",
		"number: 735134400":              "too many to solve",
		"position: [2, 3]":               "row 2 of position is longer",
		"position: [2, 0, 1]":            "row 3 of position is longer",
		"position: [3, x]":               "whole number",
		"position: [-1]":                 "whole number",
		"position: [101]":                "whole number",
		"position: [0]":                  "no squares",
		"position: []":                   "no squares",
		"{position: [4, 2], columns: 3}": "needs a bar of 2×4",
		"position: [" + strings.Repeat("1, ", 100) + "1]": "101 rows",
		"position: [90, 80, 70, 60, 50, 40, 30]":          "too many to solve",
	} {
		if _, err := puzzletest.Try(Puzzle(), puzzletest.Case{Params: params}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", params, err, want)
		}
	}
	s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: "position: [2, 1]", Level: 1})
	if _, err := s.Value("bites"); err == nil {
		t.Error("two bites were taken from three squares")
	}
}

func TestHintNamesTheLargestBars(t *testing.T) {
	_, err := puzzletest.Try(Puzzle(), puzzletest.Case{Params: "{rows: 20, columns: 20}"})
	_, hint, _ := strings.Cut(fmt.Sprint(err), "hint:")
	sizes := filter(strings.Fields(hint), func(word string) bool { return strings.Contains(word, "×") })
	equal(t, "sizes in the hint", len(sizes), 11)
	for _, size := range sizes {
		n := numbersIn(size)
		_, within := wholeBar(n[0], n[1]).game()
		_, wider := wholeBar(n[0], n[1]+1).game()
		equal(t, size, within && (!wider || n[1] == longestSide), true)
	}
}

func numbersIn(text any) []int {
	return value.Each(strings.FieldsFunc(fmt.Sprint(text), func(r rune) bool { return r < '0' || r > '9' }), func(digits string) int {
		n, _ := strconv.Atoi(digits)
		return n
	})
}

func squaresIn(text any) []square {
	var squares []square
	for pair := range slices.Chunk(numbersIn(text), 2) {
		squares = append(squares, square{pair[0], pair[1]})
	}
	return squares
}

// checkMoves wants every bite either among the winning ones or answered by a winning reply.
func checkMoves(t *testing.T, b bar, winning, refutations any) {
	t.Helper()
	equal(t, fmt.Sprint("winning on ", b), squaresIn(winning), searchBar(b))
	pairs := squaresIn(refutations)
	equal(t, fmt.Sprint("bites decided on ", b), len(pairs)/2+len(searchBar(b)), b.size()-1)
	for pair := range slices.Chunk(pairs, 2) {
		equal(t, fmt.Sprint(pair, " on ", b), slices.Contains(searchBar(b.after(pair[0])), pair[1]), true)
	}
}

func checkBites(t *testing.T, b bar, task value.Record) {
	t.Helper()
	left := b.squares()
	for _, name := range []string{"first", "second"} {
		part := task[name].(value.Record)
		bite, before := squaresIn(part["square"])[0], len(left)
		equal(t, name+" bite is allowed", bite != poison && slices.Contains(left, bite), true)
		left = filter(left, func(q square) bool { return q.row < bite.row || q.column < bite.column })
		equal(t, name+" bite", part["eaten"], before-len(left))
	}
	equal(t, "left", task["left"], len(left))
	rest := bar(task["lengths"].([]int))
	equal(t, "squares left", rest.squares(), left)
	equal(t, "corners", squaresIn(task["corners"]), filter(left[1:], func(q square) bool { return rest.after(q).size() == len(left)-1 }))
}

func checkStrategies(t *testing.T, get func(string) value.Record) {
	t.Helper()
	task := get("square_bar")
	b := wholeBar(task["side"].(int), task["side"].(int)).after(square{2, 2})
	for _, name := range []string{"first", "second"} {
		bite, reply := squaresIn(task[name])[0], squaresIn(task[name+"_reply"])
		equal(t, name+" bite is allowed", b.has(bite), true)
		equal(t, name+" reply", reply, searchBar(b.after(bite)))
		b = b.after(bite, reply[0])
	}
	task = get("two_rows")
	equal(t, "long bar", squaresIn(task["square"]), wholeBar(2, task["columns"].(int)).winningBites())
	for _, c := range task["cases"].([]value.Record) {
		b := bar(numbersIn(c["figure"].(value.Figure).Words))
		equal(t, "two rows", squaresIn(c["square"]), searchBar(b))
		equal(t, "staircase", b.after(searchBar(b)...), bar{c["top"].(int), c["bottom"].(int)})
	}
	// After the opening, a long bar is as good as an endless one.
	for _, name := range []string{"top", "bottom"} {
		part := get("endless")[name].(value.Record)
		equal(t, "endless", squaresIn(part["reply"]), wholeBar(2, 60).after(squaresIn(part["square"])...).winningBites())
	}
}

func checkEndgame(t *testing.T, number int, task value.Record) {
	t.Helper()
	left := divisorsOf(number)
	for _, named := range task["named"].([]int) {
		equal(t, "named number is allowed", slices.Contains(left, named), true)
		left = filter(left, func(d int) bool { return d%named != 0 })
	}
	equal(t, "open", task["open"], left[1:])
	equal(t, "winning", task["winning"], searchDivisors(left))
	checkReplies := func(left []int, replies any) {
		pairs := numbersIn(replies)
		equal(t, "numbers decided", len(pairs)/2+len(searchDivisors(left)), len(left)-1)
		for pair := range slices.Chunk(pairs, 2) {
			equal(t, fmt.Sprint(pair, " on ", left), slices.Contains(searchDivisors(afterNaming(left, pair[0])), pair[1]), true)
		}
	}
	checkReplies(left, task["refutations"])
	for _, win := range task["wins"].([]value.Record) {
		checkReplies(afterNaming(left, win["divisor"].(int)), win["replies"])
	}
}

func TestTasks(t *testing.T) {
	fixed := []string{
		"{rows: 1, columns: 4, number: 2}", "{rows: 2, columns: 2, number: 6}", "{rows: 40, columns: 1, number: 512}",
		"{position: [3, 1, 1], number: 2310}", "{rows: 2, columns: 40, number: 30}",
	}
	for i := range 150 {
		c := puzzletest.Case{Level: 1 + i%3, Seed: strconv.Itoa(i)}
		if i < 45 {
			c.Params = fixed[i%len(fixed)]
		}
		t.Run(c.Seed, func(t *testing.T) {
			s := puzzletest.Generate(t, Puzzle(), c)
			get := func(name string) value.Record { return puzzletest.Get[value.Record](t, s, name) }
			b := bar(get("bar")["lengths"].([]int))
			checkBites(t, b, get("bites"))
			checkStrategies(t, get)
			checkEndgame(t, s.Args.Int("number"), get("endgame"))
			for _, v := range puzzletest.Get[[]value.Record](t, s, "verdicts") {
				checkMoves(t, v["lengths"].([]int), v["winning"], v["replies"])
				equal(t, "won", v["won"], len(searchBar(v["lengths"].([]int))) > 0)
			}
			task := get("all_moves")
			checkMoves(t, task["lengths"].([]int), task["squares"], task["refutations"])
			equal(t, "several winning moves", len(squaresIn(task["squares"])) > 1, true)
			task = get("counting")
			equal(t, "paths", task["paths"], big.NewInt(int64(len(wholeBar(len(b), b[0]).parts())+1)))
			equal(t, "strip", task["strip_positions"], len(wholeBar(2, task["strip_columns"].(int)).parts()))
		})
	}
}
