package dobble

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/value"
)

// cast is the symbols of one task's little deck, each with a single face.
type cast struct {
	faces []*face
	// tags are what a pupil writes for the symbols: their names or, if numbered, numbers.
	tags     []string
	numbered bool
	// wordy casts have text that would be too small to read on a little round card.
	wordy bool
}

// longestTag is how many letters fit under a symbol, or across a little card.
const longestTag = 14

// newCast draws from those of the deck's symbols that can be read when small.
func (d *deck) newCast(name string, count int) (cast, error) {
	own := d.in.Args.Has("symbols")
	pool := slices.DeleteFunc(slices.Clone(d.symbols), func(s symbol) bool {
		// The letters that fill up large built-in decks could be taken for the cards' own.
		return s.picture() == nil && (!own || utf8.RuneCountInString(s.name) > longestTag)
	})
	if len(pool) < count {
		// Topping up could put a built-in dog beside a photo of a dog.
		return d.builtinCast(name, count)
	}
	return d.castOf(name, pool, count), nil
}

func (d *deck) builtinCast(name string, count int) (cast, error) {
	pool, err := spareSymbols(d.in, nil, count)
	if err != nil {
		return cast{}, err
	}
	return d.castOf(name, pool, count), nil
}

func (d *deck) castOf(name string, pool []symbol, count int) cast {
	var c cast
	for _, s := range seed.Shuffled(d.in.Random(name+" symbols"), pool)[:count] {
		c.faces, c.tags = append(c.faces, s.usualFace()), append(c.tags, s.name)
		c.numbered = c.numbered || s.isNameless() || utf8.RuneCountInString(s.name) > longestTag
		c.wordy = c.wordy || s.picture() == nil && utf8.RuneCountInString(s.name) > 3
	}
	if c.numbered {
		for i := range c.tags {
			c.tags[i] = strconv.Itoa(i + 1)
		}
	}
	return c
}

func (c cast) tagsOf(symbols []int) []string {
	tags := make([]string, len(symbols))
	for i, s := range symbols {
		tags[i] = c.tags[s]
	}
	return tags
}

func (c cast) listed(cards [][]int) [][]string { return value.Each(cards, c.tagsOf) }

// shuffledPlane hides the construction: neither the order of the cards nor that of the symbols tells anything.
func (d *deck) shuffledPlane(name string, order int) [][]int {
	random := d.in.Random(name)
	cards := seed.Shuffled(random, plane(order))
	relabel(cards, permutation(random, len(cards)))
	return cards
}

func allBut(symbols []int, left ...int) []int {
	return slices.DeleteFunc(slices.Clone(symbols), func(s int) bool { return slices.Contains(left, s) })
}

func (d *deck) incomplete(name string) (value.Record, error) {
	const size = 24
	cards := d.shuffledPlane(name, 2)
	c, err := d.newCast(name, len(cards))
	if err != nil {
		return nil, err
	}
	shown, last := cards[:6], cards[6]
	given := seed.Pick(d.in.Random(name+" given"), last)
	missing := allBut(last, given)
	var partners []string
	for i, card := range shown {
		if slices.Contains(card, given) {
			partners = append(partners, cardLetter(i))
		}
	}
	p := painter{deck: d, cast: c}
	table := cardTable{size: size, columns: 4, lettered: true, cards: append(p.cards(name, shown, size), p.gappedCard(given, missing, size))}
	legend := p.legend()
	return value.Record{
		"figure": table.figure(), "legend": legend, "numbered": c.numbered,
		"cards": c.listed(shown), "given": c.tags[given], "partners": partners, "missing": c.tagsOf(missing),
	}, p.err
}

// misprint gives each pair of five cards a symbol of its own. One card then swaps the symbol that it shares with
// a second for that of a third and a fourth. Three pairs fail, so no other change of one symbol mends them all.
func (d *deck) misprint(name string) (value.Record, error) {
	const count, size = 5, 29.5
	c, err := d.newCast(name, count*(count-1)/2)
	if err != nil {
		return nil, err
	}
	cards, next := make([][]int, count), 0
	for a := range count {
		for b := a + 1; b < count; b++ {
			cards[a], cards[b], next = append(cards[a], next), append(cards[b], next), next+1
		}
	}
	random := d.in.Random(name)
	roles := permutation(random, count)
	faulty, unmatched, doubled := roles[0], roles[1], roles[2:4]
	slices.Sort(doubled)
	right, wrong := match(cards[faulty], cards[unmatched]), match(cards[doubled[0]], cards[doubled[1]])
	cards[faulty][slices.Index(cards[faulty], right)] = wrong
	var pairs []value.Record
	for a, card := range cards {
		cards[a] = seed.Shuffled(random, card)
		for b := a + 1; b < count; b++ {
			pairs = append(pairs, value.Record{"name": cardLetter(a) + cardLetter(b), "shared": setOf(card).shared(setOf(cards[b]))})
		}
	}
	p := painter{deck: d, cast: c, marked: map[int]marking{faulty: {wrong, crossOver}, unmatched: {right, ringAbout}}}
	table := cardTable{size: size, columns: count, lettered: true, cards: p.cards(name, cards, size)}
	// This task has no legend, so numbers would name nothing.
	called := func(s int) string { return breakable(c.faces[s].name) }
	return value.Record{
		"figure": table.figure(), "cards": c.listed(cards), "pairs": pairs, "card": cardLetter(faulty), "wrong": called(wrong), "right": called(right),
		"unmatched": cardLetter(unmatched), "doubled": []string{cardLetter(doubled[0]), cardLetter(doubled[1])},
	}, p.err
}

func (d *deck) lostCards(name string) (value.Record, error) {
	const size = 24
	cards := d.shuffledPlane(name, 3)
	c, err := d.newCast(name, len(cards))
	if err != nil {
		return nil, err
	}
	first, second, shown := cards[0], cards[1], cards[2:]
	both := match(first, second)
	first, second = allBut(first, both), allBut(second, both)
	if second[0] < first[0] {
		first, second = second, first
	}
	counts := make([]int, len(cards))
	for _, s := range slices.Concat(shown...) {
		counts[s]++
	}
	p := painter{deck: d, cast: c}
	table := cardTable{size: size, columns: 6, cards: append(p.cards(name, shown, size), p.unknownCards(size))}
	tally := p.tally(counts)
	return value.Record{
		"figure": table.figure(), "tally": tally, "numbered": c.numbered, "cards": c.listed(shown), "both": c.tags[both],
		"rare": c.tagsOf(slices.Sorted(slices.Values(slices.Concat(first, second)))), "first": c.tagsOf(first), "second": c.tagsOf(second),
	}, p.err
}

// recipe uses plane(3) as it is: symbols 0 to 3 are the directions, and the others the grid, row by row.
func (d *deck) recipe(name string) (value.Record, error) {
	const q = 3
	cards, random := plane(q), d.in.Random(name)
	c, err := d.newCast(name, len(cards))
	if err != nil {
		return nil, err
	}
	card := func(step, start int) []int { return cards[1+q*(step+1)+start] }
	// The example wraps round, and the two questions are about other cards.
	starts := permutation(random, q)
	exampleStart := seed.Between(random, 1, q-1)
	example, walk := card(1, exampleStart), card(2, starts[0])
	joinStep, join := 2, card(2, starts[1])
	if seed.Between(random, 1, 2) == 1 {
		joinStep, join = 1, card(1, (exampleStart+seed.Between(random, 1, q-1))%q)
	}
	hidden := seed.Between(random, 1, q)
	p := painter{deck: d, cast: c}
	figure := p.recipe(example)
	return value.Record{
		"figure": figure, "numbered": c.numbered, "grid": c.tags[q+1:], "extras": c.tags[:q+1],
		"example": c.tagsOf(slices.Concat(example[1:], example[:1])),
		"walk":    value.Record{"step": 2, "start": c.tags[walk[1]], "rest": c.tagsOf([]int{walk[2], walk[3], walk[0]})},
		"join":    value.Record{"step": joinStep, "given": c.tagsOf(allBut(join[1:], join[hidden])), "rest": c.tagsOf([]int{join[hidden], join[0]})},
	}, p.err
}
