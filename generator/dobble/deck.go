package dobble

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/parallel"
	"example.com/puzzlepress/internal/seed"
)

// deck is a shuffled, verified game.
type deck struct {
	in      generator.Input
	symbols []symbol
	// cards list indices of symbols, and faces the face that each of these shows.
	cards [][]int
	faces [][]*face
}

func newDeck(in generator.Input) (*deck, error) {
	key := fmt.Sprint("symbols", in.Args.Pos("symbols"), in.Args.Flag("line_art"), in.Args.Flag("words"), in.Args.Text("crop"), in.Args.Length("size"), givenPerCard(in), in.Locale.Tag())
	own, err := generator.Once(in, key, func() ([]symbol, error) { return readSymbols(in) })
	if err != nil {
		return nil, err
	}
	p, err := choosePlan(in, own)
	if err != nil {
		return nil, err
	}
	d := &deck{in: in, symbols: own[:min(len(own), p.symbols())]}
	if missing := p.symbols() - len(own); missing > 0 {
		spares, err := spareSymbols(in, own, missing)
		if err != nil {
			return nil, err
		}
		d.symbols = slices.Concat(own, spares)
	}
	d.deal(p)
	if a, b, found := firstFault(d.cards); found {
		return nil, fmt.Errorf(parallel.Fault+"cards %d and %d do not share exactly one symbol", a+1, b+1)
	}
	return d, nil
}

func (d *deck) deal(p plan) {
	random := d.in.Random("deck")
	d.cards = seed.Shuffled(random, p.build())
	if d.in.Args.Has("cards") {
		d.cards = trim(d.cards, d.in.Args.Int("cards"), random)
	}
	relabel(d.cards, permutation(random, len(d.symbols)))
	d.faces = spreadFaces(d.cards, d.symbols, random)
}

func upTo(count int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

func permutation(random *rand.Rand, count int) []int { return seed.Shuffled(random, upTo(count)) }

// relabel puts a symbol in the place of each point, so that the cards do not show their construction.
func relabel(cards [][]int, symbols []int) {
	for _, card := range cards {
		for i, point := range card {
			card[i] = symbols[point]
		}
		slices.Sort(card)
	}
}

// spreadFaces shows each face of a symbol equally often, which makes the most
// matches cross faces, and gives each card a mix of first and second faces.
func spreadFaces(cards [][]int, symbols []symbol, random *rand.Rand) [][]*face {
	type place struct{ card, position int }
	places := make([][]place, len(symbols))
	faces, shown := make([][]*face, len(cards)), make([][mostFaces]int, len(cards))
	for c, card := range cards {
		faces[c] = make([]*face, len(card))
		for position, s := range card {
			places[s] = append(places[s], place{c, position})
		}
	}
	for s, open := range places {
		own := symbols[s].faces
		for turn := seed.Between(random, 0, len(own)-1); len(open) > 0; turn++ {
			f := turn % len(own)
			lack := func(p place) int { return len(own)*shown[p.card][f] - sum(shown[p.card][:]) }
			best := slices.MinFunc(open, func(a, b place) int { return lack(a) - lack(b) })
			faces[best.card][best.position] = own[f]
			shown[best.card][f]++
			open = slices.DeleteFunc(open, func(p place) bool { return p == best })
		}
	}
	return faces
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

func (d *deck) names() [][]string {
	names := make([][]string, len(d.cards))
	for i, card := range d.cards {
		for _, s := range card {
			names[i] = append(names[i], d.symbols[s].name)
		}
	}
	return names
}

// choosePlan also tells the user what the choice means for her symbols.
func choosePlan(in generator.Input, own []symbol) (plan, error) {
	args := in.Args
	limited := args.Has("symbols") && !args.Flag("fill")
	p, wanted := planFor(args.Int("symbols_per_card")), args.Int("cards")
	switch chosen := args.Given("symbols_per_card"); {
	case limited && len(own) < fewestSymbols:
		return p, args.Pos("symbols").Errorf("the smallest deck needs %d symbols, so %d cannot make a game", fewestSymbols, len(own)).
			Hintf("add %d more, or set fill: true to top them up with built-in ones", fewestSymbols-len(own))
	case limited && !chosen:
		p = bestPlan(len(own))
	case limited:
		fewer, possible := p.within(len(own))
		if !possible {
			return p, args.Pos("symbols_per_card").Errorf("%d symbols on a card need %d different ones, but there are only %d", p.perCard(), p.symbols(), len(own)).
				Hintf("leave symbols_per_card out, for %d cards of %d, or set fill: true to top up with built-in symbols", bestPlan(len(own)).cards(), bestPlan(len(own)).perCard())
		}
		p = fewer
	case !chosen:
		if len(own) > 0 {
			const juniorOrder = 5
			p = plan{order: juniorOrder}
		}
		for _, order := range orders {
			if order > p.order && (p.cards() < wanted || p.symbols() < len(own)) {
				p = plan{order: order}
			}
		}
	}
	if usual := planFor(args.Int("symbols_per_card")); !args.Has("symbols") && !args.Given("symbols_per_card") && wanted > max(usual.cards(), planFor(8).cards()) {
		in.Warn(args.Pos("cards").Errorf("%d cards need %d symbols on each, so letters and numbers join the pictures", wanted, p.perCard()).
			Hintf("set symbols_per_card to say that you mean this"))
	}
	if wanted > p.cards() {
		return p, args.Pos("cards").Errorf("this deck has only %d cards, with %d symbols on each", p.cards(), p.perCard()).
			Hintf("ask for fewer cards, or use more symbols and more on a card: 8 on a card give 57 cards, 9 give 73")
	}
	if p.padding > 0 {
		in.Warn(args.Pos("symbols_per_card").Errorf("no full deck with %d symbols on a card is known to exist, so each of the %d cards gets one symbol that is on no other", p.perCard(), p.cards()).
			Hintf("%d or %d on a card need no such symbol", p.perCard()-1, p.perCard()+1))
	}
	if len(own) > p.symbols() || p.dropped > 0 {
		in.Warn(explainFit(in, p, own))
	}
	return p, nil
}

func explainFit(in generator.Input, p plan, own []symbol) error {
	const mostNamed = 30
	note := in.Args.Pos("symbols").Errorf("%d symbols give %d cards of %d", len(own), p.cards(), p.perCard())
	var left []string
	for _, s := range own[p.symbols():min(len(own), p.symbols()+mostNamed)] {
		left = append(left, s.name)
	}
	if more := len(own) - p.symbols() - len(left); more > 0 {
		left = append(left, fmt.Sprintf("and %d more", more))
	}
	if len(left) > 0 {
		note.Cause += "; left out: " + strings.Join(left, ", ")
	}
	best := bestPlan(len(own))
	next, hasNext := nextPlan(len(own))
	switch {
	case best.cards() > p.cards():
		return note.Hintf("without symbols_per_card they would give %d cards of %d", best.cards(), best.perCard())
	case hasNext:
		return note.Hintf("%d more would give %d cards of %d", next.symbols()-len(own), next.cards(), next.perCard())
	default:
		return note.Hintf("this is the largest deck; the symbols are taken in their order")
	}
}
