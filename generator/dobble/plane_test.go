package dobble

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/puzzlepress/internal/puzzletest"
)

type referenceDeck struct {
	PerCard int `json:"per_card"`
	Cards   [][]int
}

type referenceSize struct {
	PerCard        int `json:"per_card"`
	Cards, Symbols int
}

type deckReference struct {
	PrimeDecks []referenceDeck `json:"prime_decks"`
	FieldDecks []referenceDeck `json:"field_decks"`
	Planes     []referenceSize
	Padded     []referenceSize
	ByPictures []struct {
		Pictures  int
		BestCards int `json:"best_cards"`
		PerCard   int `json:"per_card"`
		Dropped   int `json:"dropped_symbols"`
	} `json:"by_pictures"`
}

// requireValid counts shared symbols the slow way.
func requireValid[T comparable](t *testing.T, cards [][]T) {
	t.Helper()
	for i, a := range cards {
		for j, b := range cards[:i+1] {
			shared := 0
			for _, x := range a {
				for _, y := range b {
					if x == y {
						shared++
					}
				}
			}
			if i == j && shared != len(cards[0]) || i != j && shared != 1 {
				t.Fatalf("cards %v and %v share %d symbols", a, b, shared)
			}
		}
	}
}

func TestPlanesMatchTheReference(t *testing.T) {
	reference := puzzletest.Reference[deckReference](t)
	decks := slices.Concat(reference.PrimeDecks, reference.FieldDecks)
	if len(decks) < 6 {
		t.Fatalf("only %d reference decks", len(decks))
	}
	for _, want := range decks {
		got := plane(want.PerCard - 1)
		for _, card := range got {
			for i := range card {
				card[i]++
			}
		}
		if !reflect.DeepEqual(got, want.Cards) {
			t.Errorf("%d per card: got %v, want %v", want.PerCard, got, want.Cards)
		}
	}
	for _, want := range slices.Concat(reference.Planes, reference.Padded) {
		if p := planFor(want.PerCard); want.PerCard <= 14 && (p.cards() != want.Cards || p.symbols() != want.Symbols) {
			t.Errorf("%d per card: %d cards from %d symbols, want %+v", want.PerCard, p.cards(), p.symbols(), want)
		}
	}
}

func TestBestPlanMatchesTheReference(t *testing.T) {
	cases := puzzletest.Reference[deckReference](t).ByPictures
	if len(cases) == 0 {
		t.Fatal("no reference cases")
	}
	for _, want := range cases {
		if p := bestPlan(want.Pictures); p.cards() != want.BestCards || p.perCard() != want.PerCard || p.dropped != want.Dropped {
			t.Errorf("got %+v with %d cards, want %+v", p, p.cards(), want)
		}
	}
}

func TestEveryPlanGivesAValidDeck(t *testing.T) {
	for perCard := 3; perCard <= 14; perCard++ {
		for p := planFor(perCard); p.dropped <= mostDropped && p.cards() >= 3; p.dropped++ {
			cards := p.build()
			requireValid(t, cards)
			if len(cards) != p.cards() || len(cards[0]) != perCard || slices.Max(slices.Concat(cards...)) >= p.symbols() {
				t.Errorf("%+v: %d cards of %d, want %d of %d from %d symbols", p, len(cards), len(cards[0]), p.cards(), perCard, p.symbols())
			}
			if a, b, found := firstFault(cards); found {
				t.Errorf("%+v: cards %d and %d are taken for faulty", p, a, b)
			}
		}
	}
}

func TestVerificationFindsFaults(t *testing.T) {
	for name, cards := range map[string][][]int{
		"no match":    {{0, 1, 2}, {0, 3, 4}, {5, 6, 1}},
		"two matches": {{0, 1, 180}, {0, 3, 180}},
		"repeated":    {{0, 1, 1}},
	} {
		if _, _, found := firstFault(cards); !found {
			t.Errorf("%s: not found", name)
		}
	}
}

func TestTrimmingIsEven(t *testing.T) {
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 0))
		cards := trim(plane(7), 30, random)
		counts := make([]int, 57)
		for _, symbol := range slices.Concat(cards...) {
			counts[symbol]++
		}
		// The mean is 4.2, and the deviation of any 30 cards 1.3.
		if requireValid(t, cards); len(cards) != 30 || slices.Min(counts) < 2 || slices.Max(counts) > 6 {
			t.Errorf("%d cards, with symbols on %d to %d", len(cards), slices.Min(counts), slices.Max(counts))
		}
	}
}
