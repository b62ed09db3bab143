package dobble

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/puzzletest"
	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/value"
)

// taskSeeds checks a task's data on many sheets, which must not all have the same answer.
func taskSeeds(t *testing.T, level int, name, answer string, check func(r value.Record)) {
	t.Helper()
	answers := map[string]bool{}
	for i := range 12 {
		r := taskRecord(t, puzzletest.Case{Level: level, Seed: fmt.Sprint(i)}, name)
		check(r)
		answers[fmt.Sprint(r[answer])] = true
	}
	if len(answers) < 3 {
		t.Errorf("%s.%s is only ever %v", name, answer, answers)
	}
}

func taskRecord(t *testing.T, c puzzletest.Case, name string) value.Record {
	t.Helper()
	return puzzletest.Get[value.Record](t, puzzletest.Generate(t, Puzzle(), c), name)
}

func taskShared[T comparable](a, b []T) []T {
	return slices.DeleteFunc(slices.Clone(a), func(s T) bool { return !slices.Contains(b, s) })
}

func taskSorted(lists ...[]string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(lists...))))
}

// taskFitting tries every card of the symbols, and returns those that match each of the cards once.
func taskFitting(cards [][]string, symbols []string) [][]string {
	var fitting [][]string
	var extend func(card, rest []string)
	extend = func(card, rest []string) {
		if len(card) < len(cards[0]) {
			for i, s := range rest {
				extend(append(slices.Clone(card), s), rest[i+1:])
			}
		} else if !slices.ContainsFunc(cards, func(other []string) bool { return len(taskShared(card, other)) != 1 }) {
			fitting = append(fitting, card)
		}
	}
	extend(nil, taskSorted(symbols))
	return fitting
}

func taskSameCards(t *testing.T, got [][]string, want ...[]string) {
	t.Helper()
	for i, card := range want {
		want[i] = taskSorted(card)
	}
	if slices.SortFunc(want, slices.Compare); !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("the cards that fit are %v, but the key has %v", got, want)
	}
}

func TestTaskMatching(t *testing.T) {
	taskSeeds(t, 1, "matching", "pairs", func(r value.Record) {
		cards := r["cards"].([][]string)
		var matches []string
		for _, pair := range r["pairs"].([]value.Record) {
			shared := taskShared(cards[pair["first"].(string)[0]-'A'], cards[pair["second"].(string)[0]-'A'])
			if matches = append(matches, shared...); len(shared) != 1 || shared[0] != pair["match"] {
				t.Errorf("%v share %v", pair, shared)
			}
		}
		if len(taskSorted(matches)) != 3 {
			t.Errorf("the matches are %v", matches)
		}
	})
}

func TestTaskIncompleteHasOneSolution(t *testing.T) {
	taskSeeds(t, 1, "incomplete", "missing", func(r value.Record) {
		cards := r["cards"].([][]string)
		requireValid(t, cards)
		taskSameCards(t, taskFitting(cards, slices.Concat(cards...)), append(r["missing"].([]string), r["given"].(string)))
	})
}

func TestTaskLostCardsHaveOneSolution(t *testing.T) {
	taskSeeds(t, 2, "lost_cards", "both", func(r value.Record) {
		cards, both := r["cards"].([][]string), r["both"].(string)
		requireValid(t, cards)
		taskSameCards(t, taskFitting(cards, slices.Concat(cards...)), append(r["first"].([]string), both), append(r["second"].([]string), both))
		if r["rare"].([]string)[0] != r["first"].([]string)[0] {
			t.Errorf("the solution starts from the wrong symbol: %v", r)
		}
	})
}

func TestTaskMisprintHasOneRepair(t *testing.T) {
	taskSeeds(t, 1, "misprint", "card", func(r value.Record) {
		cards := r["cards"].([][]string)
		for _, pair := range r["pairs"].([]value.Record) {
			if name := pair["name"].(string); len(taskShared(cards[name[0]-'A'], cards[name[1]-'A'])) != pair["shared"] {
				t.Errorf("%v in %v", pair, cards)
			}
		}
		var repairs []string
		for i, card := range cards {
			others := slices.Delete(slices.Clone(cards), i, i+1)
			if slices.ContainsFunc(others, func(a []string) bool {
				return slices.ContainsFunc(others, func(b []string) bool { return !slices.Equal(a, b) && len(taskShared(a, b)) != 1 })
			}) {
				continue
			}
			for _, mended := range taskFitting(others, append(slices.Concat(cards...), "a new symbol")) {
				if kept := taskShared(card, mended); len(kept) == len(card)-1 {
					isKept := func(s string) bool { return slices.Contains(kept, s) }
					repairs = append(repairs, fmt.Sprintf("%c %s %s", 'A'+i, slices.DeleteFunc(slices.Clone(card), isKept)[0], slices.DeleteFunc(mended, isKept)[0]))
				}
			}
		}
		if want := fmt.Sprintf("%s %s %s", r["card"], r["wrong"], r["right"]); !slices.Equal(repairs, []string{want}) {
			t.Errorf("the repairs are %q, but the key has %q", repairs, want)
		}
	})
}

func TestTaskRecipeFollowsItsRule(t *testing.T) {
	taskSeeds(t, 2, "recipe", "walk", func(r value.Record) {
		grid, extras := r["grid"].([]string), r["extras"].([]string)
		follows := func(step any, card []string) bool {
			return slices.ContainsFunc([]int{0, 1, 2}, func(start int) bool {
				s := step.(int)
				return len(taskShared([]string{grid[start], grid[3+(start+s)%3], grid[6+(start+2*s)%3], extras[1+s]}, card)) == 4
			})
		}
		walk, join := r["walk"].(value.Record), r["join"].(value.Record)
		cards := [][]string{r["example"].([]string), append(walk["rest"].([]string), walk["start"].(string)), slices.Concat(join["given"].([]string), join["rest"].([]string))}
		if requireValid(t, cards); !follows(1, cards[0]) || !follows(walk["step"], cards[1]) || !follows(join["step"], cards[2]) {
			t.Errorf("%v do not follow from %v and %v", cards, grid, extras)
		}
	})
}

func TestTaskEvenGridBreaksTheRule(t *testing.T) {
	taskSeeds(t, 2, "even_grid", "shared", func(r value.Record) {
		walk := func(card value.Record) (symbols []int) {
			for row, column := 0, card["start"].(int); row < 4; row, column = row+1, column+card["step"].(int) {
				if column > 4 {
					column -= 4
				}
				symbols = append(symbols, 4*row+column)
			}
			return symbols
		}
		if shared := taskShared(walk(r["first"].(value.Record)), walk(r["second"].(value.Record))); len(shared) == 1 || !slices.Equal(shared, r["shared"].([]int)) {
			t.Errorf("the cards share %v: %v", shared, r)
		}
	})
}

func TestTaskLinesMeetWhereTheKeySays(t *testing.T) {
	for name, count := range map[string]int{"crossing": 1, "prime_crossing": 1, "lost_lines": 1, "double_crossing": 2} {
		taskSeeds(t, 3, name, "xs", func(r value.Record) {
			q, first, second := r["q"].(int), r["first"].(value.Record), r["second"].(value.Record)
			on := func(line value.Record, x, y int) bool { return (line["m"].(int)*x+line["c"].(int)-y)%q == 0 }
			var xs, ys []int
			for point := range q * q {
				x, y := point/q, point%q
				if on(first, x, y) && on(second, x, y) {
					xs, ys = append(xs, x), append(ys, y)
				}
			}
			if len(xs) != count || !slices.Equal(xs, r["xs"].([]int)) || xs[0] != r["x"] || ys[0] != r["y"] || r["factor"].(int)*xs[0]%q != r["remainder"] {
				t.Errorf("%s: the lines meet at x = %v, y = %v: %v", name, xs, ys, r)
			}
		})
	}
}

func TestTaskRemaindersFailAsInTheReference(t *testing.T) {
	type reference struct {
		PrimeFormula []struct {
			Q        int
			BadPairs int `json:"bad_pairs"`
		} `json:"prime_formula"`
	}
	for _, want := range puzzletest.Reference[reference](t).PrimeFormula {
		q, bad := want.Q, 0
		for a := range q * q {
			for b := range a {
				if a/q != b/q && len(modLine{q, a / q, a % q}.meets(modLine{q, b / q, b % q})) != 1 {
					bad++
				}
			}
		}
		if bad != want.BadPairs {
			t.Errorf("q = %d: %d bad pairs, want %d", q, bad, want.BadPairs)
		}
	}
}

func TestTaskFullDeckExists(t *testing.T) {
	for level := 1; level <= 3; level++ {
		taskSeeds(t, level, "full_deck", "cards", func(r value.Record) {
			k, wanted := r["per_card"].(int), r["wanted"].(int)
			cards, pairs := plane(k-1), 0
			for i := range cards {
				pairs += i
			}
			if _, _, faulty := firstFault(cards); faulty || len(cards) != r["cards"] || pairs != r["pairs"] || wanted > len(cards) || wanted <= 1+(k-1)*(k-2) {
				t.Errorf("level %d: %v", level, r)
			}
		})
	}
	for given, kept := range map[int]bool{3: false, 7: false, 9: true, 13: false} {
		r := taskRecord(t, puzzletest.Case{Level: 1, Params: fmt.Sprint("symbols_per_card: ", given)}, "full_deck")
		if (r["per_card"] == given) != kept {
			t.Errorf("with %d on a card, the task has %v", given, r["per_card"])
		}
	}
}

func taskWords(count int, stem string) string {
	words := make([]string, count)
	for i := range words {
		words[i] = fmt.Sprint(stem, i)
	}
	return "symbols: [" + strings.Join(words, ", ") + "]\n"
}

func TestTasksWorkWithAnyDeck(t *testing.T) {
	narrow := value.Room{Width: 100, Column: 108, Height: 160, FontSize: value.UsualFontSize}
	for _, params := range []string{
		"symbols_per_card: 3\ncards: 2", "symbols_per_card: 14", "words: true", "symbols: fractions",
		taskWords(7, "word"), taskWords(10, "w") + "symbols_per_card: 4", taskWords(2, "word") + "fill: true",
	} {
		s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Level: 1, Params: params})
		for _, v := range new(deck).taskValues() {
			r := puzzletest.Get[value.Record](t, s, v.Name)
			for _, part := range r.Names() {
				if figure, isFigure := r[part].(value.Figure); isFigure {
					if art, err := figure.Draw(narrow); err != nil || art.Width > narrow.Width+0.01 {
						t.Errorf("%s.%s with %q is %.1f mm wide: %v", v.Name, part, params, art.Width, err)
					}
				}
			}
		}
	}
}

func TestTasksUseOwnSymbolsOnlyIfTheyServe(t *testing.T) {
	for params, own := range map[string]bool{taskWords(13, "word"): true, taskWords(7, "word"): false, taskWords(13, "word that is very long "): false} {
		for _, name := range slices.Concat(taskRecord(t, puzzletest.Case{Level: 2, Params: params}, "lost_cards")["cards"].([][]string)...) {
			if strings.HasPrefix(name, "word") != own {
				t.Fatalf("%q gives the symbol %q", params, name)
			}
		}
	}
}

func TestTaskSymbolsWithLongNamesAreNumbered(t *testing.T) {
	pool := []symbol{{"cat", []*face{{isPicture: true}}}, {"IMG_20260101_120000", []*face{{isPicture: true}}}}
	d := deck{}
	d.in.Random = seed.Seed{}.Random
	if c := d.castOf("", pool, 2); !c.numbered || !slices.Equal(c.tags, []string{"1", "2"}) {
		t.Errorf("the tags are %v", c.tags)
	}
}

func TestTaskWarnsOfTinyWords(t *testing.T) {
	s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Level: 2, Params: taskWords(57, "Donaudampfschifffahrtskapitaen")})
	if puzzletest.Get[value.Record](t, s, "matching"); len(s.Warnings) != 1 {
		t.Errorf("warnings: %v", s.Warnings)
	}
}
