package dobble

import (
	"slices"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/value"
)

// taskValues returns what the worksheets and the handout need.
func (d *deck) taskValues() []generator.Value {
	task := func(name, help string, work func(name string) (value.Record, error)) generator.Value {
		return generator.Value{Name: name, Help: help, Is: value.Lazy(func() (any, error) { return work(name) })}
	}
	return []generator.Value{
		task("matching", "Three of the cards: figure, cards, and pairs, each with first, second and match", d.matching),
		task("incomplete", "The 7-card deck with gaps on its last card: figure, legend, numbered, cards, given, partners, missing", d.incomplete),
		task("misprint", "Five cards with one wrong symbol: figure, cards, pairs (name, shared), card, wrong, right, unmatched, doubled", d.misprint),
		task("lost_cards", "The 13-card deck less two cards: figure, tally, numbered, cards, both, rare, first, second", d.lostCards),
		task("full_deck", "The counts of a full deck: per_card, others, cards, pairs, figure; and wanted, more cards than the smaller bound for one symbol less", d.fullDeck),
		task("recipe", "Cards from a 3 × 3 grid: figure, numbered, grid, extras, example, walk (step, start, rest) and join (step, given, rest)", d.recipe),
		task("even_grid", "Two cards that fail in a 4 × 4 grid: figure, shared, and first and second, each with start, step and symbols", d.evenGrid),
		task("crossing", "Two lines modulo 7: figure, q, first and second (m, c, ys), and the x and y where they meet", d.crossing),
		task("prime_crossing", "Two lines modulo a larger prime: q, first, second, x, y, and the factor and remainder of their congruence", d.primeCrossing),
		task("double_crossing", "Two lines that meet twice modulo an even number: q, first, second, factor, remainder, xs", d.doubleCrossing),
		task("lost_lines", "How often each point is left when two lines are lost: figure, q, x, y, and first and second (m, c, ys)", d.lostLines),
		task("pictures", "Figures that explain: fano, the 7-card deck as lines; piles, why there are 57 cards; slopes, two lines in a grid", d.pictures),
	}
}

func cardLetter(index int) string { return string(rune('A' + index)) }

// triangle returns three cards with three different matches. A deck cut very short may have only two such cards.
func triangle(cards [][]int) []int {
	for b := 1; b < len(cards); b++ {
		shared := match(cards[0], cards[b])
		if c := slices.IndexFunc(cards, func(card []int) bool { return !slices.Contains(card, shared) }); c >= 0 {
			return []int{0, b, c}
		}
	}
	return []int{0, 1}
}

func (d *deck) matching(name string) (value.Record, error) {
	const size = 39
	chosen := triangle(d.cards)
	names, table := d.names(), cardTable{size: size, columns: 3, lettered: true}
	var shown [][]string
	var layout []placed
	for i, c := range chosen {
		card, err := d.newSmallCard(name+cardLetter(i), d.faces[c], size)
		if err != nil {
			return nil, err
		}
		var matches []int
		for _, other := range allBut(chosen, c) {
			matches = append(matches, d.matchPosition(c, other))
		}
		table.cards = append(table.cards, value.Art{Drawing: drawingOf(card.items()), Key: card.spotlight(ringAbout, matches...)})
		shown, layout = append(shown, names[c]), append(layout, card.layout...)
	}
	d.warnOfSmallType(layout)
	var pairs []value.Record
	for i, a := range chosen {
		for j := i + 1; j < len(chosen); j++ {
			pairs = append(pairs, value.Record{"first": cardLetter(i), "second": cardLetter(j), "match": d.matchName(a, chosen[j])})
		}
	}
	return value.Record{"figure": table.figure(), "cards": shown, "pairs": pairs}, nil
}

func (d *deck) warnOfSmallType(layout []placed) {
	const smallestType = 4.5 * draw.Pt
	if i := slices.IndexFunc(layout, func(p placed) bool { return p.hasTypeBelow(smallestType) }); i >= 0 {
		d.in.Warn(d.in.Args.Pos("symbols_per_card", "symbols").Errorf("some symbols, such as %s, come out too small to read on the worksheet", layout[i].face.source).
			Hintf("choose fewer symbols on a card or shorter words"))
	}
}

// matchPosition returns where on a card its match with another is.
func (d *deck) matchPosition(card, other int) int {
	return slices.Index(d.cards[card], match(d.cards[card], d.cards[other]))
}

// matchName names what two cards share as they show it.
func (d *deck) matchName(a, b int) string {
	s := match(d.cards[a], d.cards[b])
	first, second := d.faces[a][d.matchPosition(a, b)], d.faces[b][d.matchPosition(b, a)]
	switch {
	case len(d.symbols[s].faces) == 1:
		return breakable(d.symbols[s].name)
	case first.name == second.name:
		return breakable(first.name)
	default:
		return breakable(first.name) + " (" + breakable(second.name) + ")"
	}
}

// fullSizes are symbols on a card for which a full deck exists, by level.
var fullSizes = [3][]int{{4, 5, 6, 8}, {6, 8, 9, 10, 12}, {9, 10, 12, 14}}

func (d *deck) fullDeck(name string) (value.Record, error) {
	random, pool := d.in.Random(name), fullSizes[d.in.Level-1]
	perCard := seed.Pick(random, pool)
	// Other tasks of the sheet would give the counts of a smaller deck away.
	if given := givenPerCard(d.in); given >= pool[0] && slices.Contains(orders, given-1) {
		perCard = given
	}
	cards, smaller := planeSize(perCard-1), planeSize(perCard-2)
	return value.Record{
		"per_card": perCard, "others": perCard - 1, "cards": cards, "pairs": cards * (cards - 1) / 2, "figure": d.piles(name, perCard),
		"smaller": smaller, "wanted": 5 * seed.Between(random, smaller/5+1, cards/5),
	}, nil
}

func (d *deck) pictures(name string) (value.Record, error) {
	fano, err := d.fano(name + " fano")
	return value.Record{"fano": fano, "piles": d.piles(name+" piles", shopOrder+1), "slopes": slopesFigure()}, err
}
