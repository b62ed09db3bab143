// Package dobble makes decks in which any two cards share exactly one symbol,
// from the lines of a finite projective plane.
package dobble

import (
	"slices"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/param"
	"example.com/puzzlepress/internal/value"
)

// Puzzle describes the puzzle to the engine.
func Puzzle() generator.Puzzle {
	return generator.Puzzle{Name: "dobble", Summary: "Any two cards share exactly one symbol", Params: params, Generate: generate}
}

var params = []param.Spec{
	{Name: "symbols_per_card", Kind: param.Integer, Default: "8", Min: "3", Max: "14", Pools: [3][]string{param.Span(5, 6)}, Help: "How many symbols a card shows; with your own symbols, the default is the best for their number"},
	{Name: "symbols", Kind: param.Free, Help: "A folder of pictures, a text or CSV file, a list, or one of the sets times-tables, fractions and english-german; by default the built-in pictures"},
	{Name: "cards", Rare: true, Kind: param.Integer, Min: "2", Max: "183", Help: "Print only so many cards, chosen evenly; by default all"},
	{Name: "size", Kind: param.Length, Default: "85 mm", Min: "25 mm", Max: "400 mm", Help: "A card's diameter, or its width from edge to edge"},
	{Name: "shape", Kind: param.Choice, Default: "round", Choices: []string{"round", "square", "hexagon"}, Help: "The cards' shape"},
	{Name: "back", Kind: param.Text, Default: "none", Help: "The cards' back: none, rays, dots, stars, or a picture file"},
	{Name: "back_colour", Rare: true, Kind: param.Choice, Default: "blue", Choices: colourNames, Help: "The colour of a patterned back and of the box"},
	{Name: "backing", Rare: true, Kind: param.Choice, Default: "long-edge", Choices: []string{"long-edge", "short-edge", "fold"}, Help: "How the printer turns the paper, or fold for backs on the same page"},
	{Name: "back_offset_x", Rare: true, Kind: param.Length, Default: "0 mm", Min: "-6 mm", Max: "6 mm", Help: "Moves the backs to the right; the calibration template shows how far"},
	{Name: "back_offset_y", Rare: true, Kind: param.Length, Default: "0 mm", Min: "-6 mm", Max: "6 mm", Help: "Moves the backs down"},
	{Name: "words", Rare: true, Kind: param.Flag, Default: "false", Help: "Shows each picture as its name half of the time, for learning to read"},
	{Name: "fill", Rare: true, Kind: param.Flag, Default: "false", Help: "Tops up your own symbols with built-in ones, to the next full deck of at least 31 cards"},
	{Name: "line_art", Kind: param.Flag, Default: "false", Help: "Built-in symbols as outlines and words in black, for colouring in or a black-and-white printer"},
	{Name: "crop", Rare: true, Kind: param.Choice, Default: "round", Choices: []string{"round", "rounded", "none"}, Help: "How photos are cut"},
	{Name: "numbers", Rare: true, Kind: param.Flag, Default: "true", Help: "Prints each card's number, small and grey"},
	{Name: "cut_lines", Rare: true, Kind: param.Flag, Default: "true", Help: "Prints the cards' outlines"},
	{Name: "spacing", Rare: true, Kind: param.Length, Min: "0 mm", Max: "100 mm", Help: "The room between cards, as for a punch; by default 2 mm, and none between squares or hexagons"},
	{Name: "bleed", Rare: true, Kind: param.Length, Default: "0 mm", Min: "0 mm", Max: "10 mm", Help: "How far backs reach past the cut; the cards move apart and keep their size"},
	{Name: "crop_marks", Rare: true, Kind: param.Flag, Default: "false", Help: "Marks in the margin where to cut"},
	{Name: "name", Kind: param.Text, Help: "The game's name on the box"},
	{Name: "thickness", Rare: true, Kind: param.Length, Default: "0.25 mm", Min: "0.05 mm", Max: "3 mm", Help: "How thick a card is, for the depth of the box; 200 g paper is about 0.25 mm"},
}

func generate(in generator.Input) ([]generator.Value, error) {
	d, err := newDeck(in)
	if err != nil {
		return nil, err
	}
	needsLegend := slices.ContainsFunc(d.symbols, func(s symbol) bool { return !s.isPlain() })
	return append([]generator.Value{
		{Name: "deck", Help: "Each card as a list of its symbols' names", Is: d.names()},
		{Name: "symbols_per_card", Help: "How many symbols a card shows", Is: len(d.cards[0])},
		{Name: "cards", Help: "How many cards there are", Is: len(d.cards)},
		{Name: "name", Help: "The game's name", Is: d.name()},
		{Name: "sample", Help: "A figure of two cards, with their match ringed", Is: d.sample()},
		{Name: "symbol_count", Help: "How many symbols the cards use", Is: len(d.used())},
		{Name: "padded", Help: "Whether each card has a symbol that is on no other", Is: planFor(len(d.cards[0])).padding > 0},
		{Name: "has_words", Help: "Whether the table of pairs gives symbols by their number in the legend", Is: needsLegend},
		{Name: "has_pictures", Help: "Whether some symbol is a picture", Is: slices.ContainsFunc(d.symbols, func(s symbol) bool { return s.picture() != nil })},
		{Name: "has_names", Help: "Whether some picture has a name, other than a camera's", Is: slices.ContainsFunc(d.symbols, func(s symbol) bool { return s.picture() != nil && !s.isNameless() })},
		{Name: "has_back", Help: "Whether the cards have a back", Is: d.hasBack()},
		{Name: "has_faces", Help: "Whether some symbol has several faces", Is: slices.ContainsFunc(d.symbols, func(s symbol) bool { return len(s.faces) > 1 })},
		{Name: "fronts", Help: "The cards, with their backs if there are any, for cutouts", Is: value.Lazy(func() (any, error) { return d.cutouts() })},
		{Name: "box", Help: "A tray and its lid that fit the deck, for cutouts", Is: value.Lazy(func() (any, error) { return d.box() })},
		{Name: "calibration", Help: "A leaf that shows the offsets for the backs, for cutouts", Is: value.Later(func() any { return calibration(in) })},
		{Name: "card_list", Help: "For each card its number, names, and row (a figure)", Is: value.Later(d.cardList)},
		{Name: "legend", Help: "A figure for each symbol", Is: value.Later(d.legend)},
		{Name: "pair_tables", Help: "Figures with every pair's match, for up to 57 cards", Is: value.Later(d.pairTables)},
	}, d.taskValues()...), nil
}
