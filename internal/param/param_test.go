package param

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/yml"
)

var specs = []Spec{
	{Name: "count", Kind: Integer, Default: "5", Min: "1", Max: "1000", Pools: [3][]string{Span(1, 2), nil, Pool("70, 80")}},
	{Name: "length", Kind: Length, Default: "2 m", Max: "1 km"},
	{Name: "turns", Kind: Integer, Replaces: "length"},
	{Name: "week_start", Kind: Choice, Default: "monday", Choices: []string{"monday", "sunday"}},
	{Name: "words", Kind: Texts},
}

func node(t *testing.T, text string) *yml.Node {
	t.Helper()
	n, err := yml.Parse(&diag.Source{Name: "p", Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func given(t *testing.T, text string) Given {
	t.Helper()
	g, err := Read("spool", specs, node(t, text))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// Users reprint sheets from their seeds: never change these values.
func TestDrawsStayTheSameForever(t *testing.T) {
	g := given(t, "count: {from: 1, to: 1000}\nlength: {from: 1.5 m, to: 90 m}\nwords: {one_of: [a, b, c, d, e]}")
	var got []string
	for _, pupil := range []string{"Ana", "Ben", "Chiara"} {
		args := g.Draw(seed.Seed{}.With("autumn", pupil), 2, 0)
		got = append(got, fmt.Sprint(args.Int("count"), args.Length("length"), args.Texts("words")))
	}
	if got, want := strings.Join(got, "; "), "479 88.7 m [e]; 622 74 m [e]; 411 54.2 m [c]"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhatCanBeDrawn(t *testing.T) {
	for _, c := range []struct {
		params, name string
		level        int
		want         string
	}{
		{"", "count", 0, "5"}, {"", "count", 1, "1|2"}, {"", "count", 2, "5"}, {"", "count", 3, "70|80"}, {"Count: 010", "count", 1, "10"},
		{"count: {from: 2, to: 9, step: 3}", "count", 1, "2|5|8"}, {"length: {from: 1.9 m, to: 2.1 m}", "length", 1, "1.9 m|2 m|2.1 m"},
		{"length: {from: 99 cm, to: 1 m}", "length", 1, "100 cm|99 cm"}, {"length: {from: 1 m, to: 2 m, step: 50 cm}", "length", 1, "1 m|1.5 m|2 m"},
		{"turns: 3", "length", 1, "<nil>"}, {"Week Start: SUNDAY", "week_start", 1, "sunday"}, {"words: a, Null", "words", 1, "[a Null]"},
	} {
		g, seen := given(t, c.params), map[string]bool{}
		for i := range 40 {
			seen[fmt.Sprint(g.Draw(seed.Seed{}.With(strconv.Itoa(i)), c.level, 0).Record()[c.name])] = true
		}
		if got := strings.Join(slices.Sorted(maps.Keys(seen)), "|"); got != c.want {
			t.Errorf("%q at level %d: got %s, want %s", c.params, c.level, got, c.want)
		}
	}
}

func TestMistakes(t *testing.T) {
	for params, want := range map[string]string{
		"lenght: 5 m": `p:1:1: spool has no parameter "lenght"`, "length: 5": `as in "5 m"`, "length: 2 km": "from 0 mm to 1 km", "count: 2.7": "a whole number",
		"count: 1.000": "two ways", "count: [1, 2]": "not a list", "count:": "no value", "turns: 1\nlength: 1 m": "both given", "count: {from: 1}": "from and to",
		"count: {from: 5, to: 1}": "swap", "count: {one_of: []}": "is empty", "count: {one_of: [1, 0]}": "p:1:21: count cannot be 0",
		"week_start: {from: monday, to: sunday}": "no range", "count: {from: 1, to: 5, step: 0}": "step cannot be 0",
	} {
		if _, err := Read("spool", specs, node(t, params)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", params, err, want)
		}
	}
}

func TestDeclare(t *testing.T) {
	for declared, want := range map[string]string{
		"x: 12": "whole number, int 12", "x: 2,50": "number, value.Decimal 2.50", "x: 2/6": "number, *big.Rat 1/3", "x: 8,5cm": "length, value.Length 8.5 cm",
		"x: True": "true or false, bool true", "x: no": "text, string no", "x: 10-12": "text, string 10-12", "x: [a, 1]": "list, []string [a 1]",
		"x: [2, 10]": "list, []interface {} [2 10]", "x: {default: 2, choices: [2, 4]}": "choice, int 2", "x: {default: 1, min: 0.5}": "number, int 1",
		"x: 1.500 m": "two ways", "x: {min: 1}": "no default", "x: {default: 9, max: 5}": "cannot be 9", "x: {default: a, max: 5}": "no range",
		"x: 1/0": "divides by zero", "count: {default: 2, max: 3}": "only another default", "count: 0": "cannot be 0",
	} {
		all, err := Declare(specs, node(t, declared))
		got := fmt.Sprint(err)
		if err == nil {
			g, _ := Read("", all, nil)
			got = fmt.Sprintf("%s, %T %[2]v", all[len(all)-1].Kind, g.Draw(seed.Seed{}, 1, 0).Record()["x"])
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", declared, got, want)
		}
	}
	if all, err := Declare(specs, node(t, "count: 7")); err != nil || all[0].Default != "7" || all[0].Drawn() || !specs[0].Drawn() {
		t.Errorf("another default: got %+v, %v", all[0], err)
	}
}
