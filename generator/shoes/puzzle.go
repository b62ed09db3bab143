// Package shoes counts the ways to wear shoes from pairs of different colours.
package shoes

import (
	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/param"
	"example.com/puzzlepress/internal/value"
)

// Puzzle describes the puzzle to the engine.
func Puzzle() generator.Puzzle {
	return generator.Puzzle{
		Name:    "shoes",
		Summary: "Two pairs of shoes are three pairs: combinations, with and without order",
		Params: []param.Spec{
			{
				Name: "pairs", Help: "Pairs of shoes, each in a colour of its own; 0 is barefoot. Left out, as many as there are colours",
				Kind: param.Integer, Default: "5", Min: "0", Max: "100",
				Pools: [3][]string{param.Span(4, 5), param.Span(5, 8), param.Span(5, 9)},
			},
			{Name: "colours", Help: "A colour for each pair: an English or German name, #rrggbb, or a name of your own and #rrggbb", Kind: param.Texts},
			{Name: "feet", Help: "Feet to put shoes on, in the list", Kind: param.Integer, Default: "2", Min: "1", Max: "8"},
			{
				Name: "counting", Help: "What the list counts as a different way to wear shoes", Kind: param.Choice, Default: string(combinations),
				Choices: []string{string(combinations), string(variations), string(eitherFoot), string(anyTwo)},
			},
			{Name: "sides", Help: "Whether variations keep each shoe on its own side; if not, only the colour on each foot counts", Kind: param.Flag, Default: "true"},
		},
		Generate: generate,
	}
}

// A wardrobe is one sheet's shoes and the feet that they are for.
type wardrobe struct {
	generator.Input
	pairs, feet int
	rule        rule
	// colours has the user's colours and then spare ones, for examples with more pairs.
	colours []colour
}

func open(in generator.Input) (*wardrobe, error) {
	w := &wardrobe{Input: in, pairs: in.Args.Int("pairs"), feet: in.Args.Int("feet"), rule: rule(in.Args.Text("counting"))}
	chosen, err := readColours(in)
	if err != nil {
		return nil, err
	}
	if in.Args.Given("colours") {
		if in.Args.Given("pairs") && w.pairs != len(chosen) {
			return nil, in.Args.Pos("colours").Errorf("pairs is %d, but colours lists %d", w.pairs, len(chosen)).
				Hintf("name one colour for each pair, or leave pairs out")
		}
		w.pairs = len(chosen)
	}
	w.colours = withSpares(chosen, in.Locale)
	odd := w.feet%2 == 1
	switch {
	case w.rule == variations && (odd || !in.Args.Flag("sides")):
		w.rule = colourOrders
	case w.rule.needsSides() && odd:
		return nil, in.Args.Pos("feet").Errorf("%s takes as many left shoes as right ones, so feet cannot be %d", w.rule, w.feet).
			Hintf("give an even number of feet, or count with %s", anyTwo)
	}
	return w, nil
}

func generate(in generator.Input) ([]generator.Value, error) {
	w, err := open(in)
	if err != nil {
		return nil, err
	}
	return []generator.Value{
		{Name: "pairs", Help: "The number of pairs, also where only colours is given", Is: w.pairs},
		{Name: "colours", Help: "The names of the pairs’ colours, in the document’s language (of the first 26)", Is: w.names()},
		{Name: "combinations", Help: "Colour combinations on two feet: n(n + 1)/2", Is: combinations.count(w.pairs, 2)},
		{Name: "variations", Help: "A left shoe on the left foot and a right shoe on the right: n²", Is: variations.count(w.pairs, 2)},
		{Name: "either_foot", Help: "A left and a right shoe, which may swap feet: 2n²", Is: eitherFoot.count(w.pairs, 2)},
		{Name: "any_two", Help: "Any two shoes on either foot: 2n(2n − 1)", Is: anyTwo.count(w.pairs, 2)},
		{Name: "count", Help: "The number of looks for the given feet and counting", Is: w.rule.count(w.pairs, w.feet)},
		{Name: "rule", Help: "The counting in force: colour_orders for variations without sides, else as given", Is: string(w.rule)},
		{
			Name: "on_feet", Is: onFeet(w.pairs, w.feet),
			Help: "Counts for the given feet: combinations, colour_orders, any_two, unlimited_combinations, unlimited_orders, " +
				"splits (whole, single, choices, orders) and, for even feet, variations and either_foot",
		},
		{Name: "shelf", Help: "A figure of each pair, with its colour’s name", Is: value.Lazy(w.shelf)},
		{Name: "looks", Help: "A figure of each look, named and with a box to tick", Is: value.Lazy(w.checklist)},
		{Name: "barefoot", Help: "A figure of bare feet", Is: barefoot(w.feet)},
		{Name: "examples", Help: "Figures for any number of pairs: saying, square, wrong_feet, dog", Is: w.examples()},
		{Name: "colouring", Help: "Task: a figure of blank shoes, which the key colours in", Is: value.Lazy(w.colouring)},
		{Name: "chart", Help: "Task: a figure of the table of left and right shoes, which the key fills in", Is: value.Lazy(w.chart)},
		{Name: "rack", Help: "Task: one figure of all pairs in a row", Is: value.Lazy(w.rack)},
		{Name: "growth", Help: "Task: table (pairs, count) for 1 to 5 pairs; a larger number of pairs, its count and the terms of its sum", Is: value.Lazy(w.growth)},
		{Name: "enough", Help: "Task: pairs for a new look every day; year, holiday and ordered each have days, pairs, count, fewer and short", Is: value.Lazy(w.enough)},
		{Name: "claim", Help: "Task: numbers for a claim: pairs, mixed, combinations, doubled, two_shoes", Is: value.Lazy(w.claim)},
		{Name: "dark", Help: "Task: shoes taken blindly: pairs, shoes, matching, wearable, taken, factors, no_pair, some_pair", Is: value.Lazy(w.dark)},
		{Name: "machine", Help: "Task: a vending machine: slots, items, figure, shown, code, order, places, combinations, sequences, distinct", Is: value.Lazy(w.machine)},
		{Name: "four_feet", Help: "Task: the parts of on_feet, for four feet", Is: value.Lazy(w.fourFeet)},
	}, nil
}

func (w *wardrobe) names() []string {
	names := make([]string, min(w.pairs, len(w.colours)))
	for i := range names {
		names[i] = w.colours[i].name
	}
	return names
}

func onFeet(pairs, feet int) value.Record {
	terms := []value.Record{}
	for _, s := range splits(pairs, feet) {
		terms = append(terms, value.Record{"whole": s.whole, "single": s.single, "choices": s.choices, "orders": s.orders})
	}
	counts := value.Record{
		"splits": terms, "unlimited_combinations": multisets(pairs, feet), "unlimited_orders": power(int64(pairs), feet),
	}
	for _, r := range []rule{combinations, variations, eitherFoot, anyTwo, colourOrders} {
		if feet%2 == 0 || !r.needsSides() {
			counts[string(r)] = r.count(pairs, feet)
		}
	}
	return counts
}
