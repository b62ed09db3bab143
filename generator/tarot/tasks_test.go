package tarot

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/puzzletest"
	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/value"
)

func TestDefaults(t *testing.T) {
	s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{})
	noMatch, rounds := puzzletest.Get[*big.Rat](t, s, "no_match"), puzzletest.Get[int](t, s, "rounds_below_half")
	tipping := puzzletest.Get[value.Record](t, s, "tipping_point")
	atLeastOne := percentage(puzzletest.Get[*big.Rat](t, s, "at_least_one"), 1)
	const want = "19/22, 5, 55.6 %, 48.0 %, 76.9 %"
	if got := fmt.Sprintf("%v, %v, %v, %v, %v", noMatch, rounds, tipping["before"], tipping["after"], atLeastOne); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBadParameters(t *testing.T) {
	for _, c := range []struct{ params, value, want string }{
		{"draws: 23", "", "23 cards cannot be drawn from a pile of 22"},
		{"cards: 2", "", "3 cards cannot be drawn from a pile of 2"},
		{"cards: 1", "", "cards"},
		{"draws: 0", "", "draws"},
		{"rounds: 201", "", "rounds"},
		{"draws: 22", "threshold", "the last guess is always right"},
		{"draws: 13", "played", "too long to show"},
	} {
		s, err := puzzletest.Try(Puzzle(), puzzletest.Case{Params: c.params})
		if err == nil && c.value != "" {
			_, err = s.Value(c.value)
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.params, err, c.want)
		}
	}
}

func TestPlayedRoundsKeepTheRules(t *testing.T) {
	for trial := range uint64(200) {
		random := rand.New(rand.NewPCG(trial, 0))
		cards := seed.Between(random, 2, 13)
		g, hits := game{cards, seed.Between(random, 1, cards-1)}, 0
		for _, turns := range playAll(g, random) {
			var gone []int
			for _, turn := range turns {
				for _, card := range []int{turn.guess, turn.card} {
					if card < 1 || card > cards || slices.Contains(gone, card) {
						t.Fatalf("%v: %d is not in the pile in %v", g, card, turns)
					}
				}
				gone = append(gone, turn.card)
			}
			if slices.ContainsFunc(turns, func(t turn) bool { return t.guess == t.card }) {
				hits++
			}
		}
		if hits < 2 || hits > 4 {
			t.Errorf("%v: %d hits", g, hits)
		}
	}
}

func number(v any) float64 {
	x, _ := value.Number(v)
	return float(x)
}

// missAll multiplies out what the generator has in closed form.
func missAll(cards, draws int, guesses float64) float64 {
	product := 1.0
	for i := range draws {
		product *= 1 - guesses/float64(cards-i)
	}
	return product
}

func TestTasksAgainstFloats(t *testing.T) {
	for seed := range 300 {
		c := puzzletest.Case{Level: 1 + seed%3, Seed: strconv.Itoa(seed)}
		s := puzzletest.Generate(t, Puzzle(), c)
		get := func(name string) value.Record { return puzzletest.Get[value.Record](t, s, name) }
		check := func(name string, holds bool) {
			if !holds {
				t.Errorf("%+v: %s is wrong: %v", c, name, get(name))
			}
		}
		near := func(v any, want float64) bool { return math.Abs(number(v)-want) < 1e-9 }
		if !suits(s.Args, c.Level) {
			t.Errorf("%+v: the pools gave %v", c, s.Args.Record())
		}
		q, rounds := missAll(s.Args.Int("cards"), s.Args.Int("draws"), 1), float64(s.Args.Int("rounds"))

		r := get("frequencies")
		check("frequencies", near(r["misses"], q*number(r["total"])) && near(r["hits"], (1-q)*number(r["total"])))
		r = get("other_game")
		check("other_game", near(r["no_match"], missAll(r["cards"].(int), r["draws"].(int), 1)))
		r = get("claim")
		check("claim", r["holds"] == (math.Pow(q, number(r["rounds"])) < 0.5))
		r = get("exactly")
		hits := number(r["hits"])
		ways := math.Gamma(rounds+1) / math.Gamma(hits+1) / math.Gamma(rounds-hits+1)
		check("exactly", near(r["chance"], ways*math.Pow(1-q, hits)*math.Pow(q, rounds-hits)) && number(r["chance"]) > 0.01)
		r = get("threshold")
		n, limit := number(r["rounds"]), number(r["limit"])
		check("threshold", math.Pow(q, n) < limit && limit < math.Pow(q, n-1) && math.Floor(number(r["bound"])) == n-1 &&
			number(r["after"]) < 100*limit && 100*limit < number(r["before"]))
		r = get("mystery")
		check("mystery's numbers", r["draws"] != r["rounds"])
		check("mystery", math.Abs(number(r["cards"])*(1-math.Pow(number(r["no_hit"]), 1/number(r["rounds"])))-number(r["draws"])) < 0.1)
		r = get("named_first")
		check("named_first", near(r["hit"], 1-missAll(r["cards"].(int), r["draws"].(int), number(r["draws"]))))
		rows := get("decline")["rows"].([]value.Record)
		check("decline", number(rows[len(rows)-1]["no_hit"]) < 0.5 && near(rows[1]["no_hit"], math.Pow(q, number(rows[1]["rounds"]))))
	}
}

func TestApartAddsPlaces(t *testing.T) {
	for p, want := range map[*big.Rat]string{half: "50.0 %", ratio(49996, 100000): "49.996 %", ratio(5, 9): "55.6 %"} {
		if got := apart(p, half).String(); got != want {
			t.Errorf("%v: %s, want %s", p, got, want)
		}
	}
}
