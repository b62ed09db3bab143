package shoes

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/puzzletest"
	"example.com/puzzlepress/internal/value"
)

func TestColours(t *testing.T) {
	s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: `colours: [ROT, Gray, Grün, weiss, Light-Blue, "#123456", "sky #87CEEB"]`})
	want := []string{"red", "grey", "green", "white", "light blue", "colour F", "sky"}
	if got := puzzletest.Get[[]string](t, s, "colours"); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := puzzletest.Get[int64](t, s, "variations"); got != 49 {
		t.Errorf("seven colours give %d variations", got)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		params, value, want string
		level               int
	}{
		{"pairs: -1", "", "pairs", 0},
		{"colours: [red, gren]", "", `did you mean "green"`, 0},
		{`colours: ["#12345"]`, "", "there is no colour", 0},
		{"colours: [red, Rot]", "", "twice", 0},
		{`colours: ["a very long name indeed #123456"]`, "", "too long", 0},
		{"{pairs: 3, colours: [red, blue]}", "", "pairs is 3, but colours lists 2", 0},
		{"{feet: 3, counting: either_foot}", "", "feet cannot be 3", 0},
		{"pairs: 27", "looks", "at most 26", 0},
		{"pairs: 27", "shelf", "at most 26", 0},
		{"{pairs: 17, counting: any_two}", "looks", "at most 16 pairs", 0},
		{"{pairs: 26, feet: 8, counting: any_two}", "looks", "fewer feet", 0},
		{"{pairs: 1, feet: 4}", "looks", "at least 2 pairs", 0},
		{"pairs: 7", "colouring", "2 to 5 pairs", 1},
		{"pairs: 100", "chart", "2 to 9 pairs", 2},
		{"pairs: 0", "rack", "2 to 9 pairs", 3},
	} {
		s, err := puzzletest.Try(Puzzle(), puzzletest.Case{Params: c.params, Level: c.level})
		if err == nil && c.value != "" {
			_, err = s.Value(c.value)
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want an error with %q", c.params, err, c.want)
		}
	}
}

func TestListNamesItsLooks(t *testing.T) {
	for params, want := range map[string]string{
		"pairs: 0":                          "",
		"pairs: 2":                          "red + red; red + blue; blue + blue",
		"{pairs: 1, counting: either_foot}": "red (left) + red (right); red (right) + red (left)",
		"{pairs: 2, feet: 4, counting: variations}": "red + red + blue + blue; red + blue + blue + red; " +
			"blue + red + red + blue; blue + blue + red + red",
		"{pairs: 2, feet: 4, counting: variations, sides: false}": "red + red + blue + blue; red + blue + red + blue; red + blue + blue + red; " +
			"blue + red + red + blue; blue + red + blue + red; blue + blue + red + red",
	} {
		var got []string
		for _, figure := range puzzletest.Get[[]value.Figure](t, puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: params}), "looks") {
			got = append(got, figure.Words)
		}
		// The order in which the feet try their shoes is free.
		wanted := strings.Split(want, "; ")
		slices.Sort(got)
		slices.Sort(wanted)
		if strings.Join(got, "; ") != strings.Join(wanted, "; ") {
			t.Errorf("%s: got %q", params, got)
		}
	}
}

func TestEachShoeIsStoredOnce(t *testing.T) {
	drawings := map[*draw.Drawing]bool{}
	var collect func([]draw.Item)
	collect = func(items []draw.Item) {
		for _, item := range items {
			switch item := item.(type) {
			case draw.Use:
				drawings[item.Drawing] = true
			case draw.Group:
				collect(item.Items)
			}
		}
	}
	s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: "{pairs: 4, counting: any_two}"})
	for _, figure := range puzzletest.Get[[]value.Figure](t, s, "looks") {
		art, err := figure.Draw(value.Room{Width: 170, Height: 200, FontSize: value.UsualFontSize})
		if err != nil {
			t.Fatal(err)
		}
		collect(art.Items)
	}
	if len(drawings) != 8 {
		t.Errorf("8 shoes take %d drawings", len(drawings))
	}
}

func whole(r value.Record, name string) int {
	number, _ := value.Number(r[name])
	return int(number.Num().Int64())
}

// overSeeds calls check once with each different value that a task takes.
func overSeeds(t *testing.T, task string, check func(value.Record)) {
	t.Helper()
	seen := map[string]bool{}
	for seed := range 90 {
		s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Level: 1 + seed%3, Seed: strconv.Itoa(seed)})
		r := puzzletest.Get[value.Record](t, s, task)
		plain, _ := value.JSON(r)
		if id := fmt.Sprint(plain); !seen[id] {
			seen[id] = true
			check(r)
		}
	}
	if len(seen) < 5 {
		t.Errorf("%s takes only %d values", task, len(seen))
	}
}

func expect(t *testing.T, r value.Record, name string, want int) {
	t.Helper()
	if got := whole(r, name); got != want {
		t.Errorf("%s is %d, want %d in %v", name, got, want, r)
	}
}

func onTwoFeet(r rule, pairs int) int { return len(bruteForce(r, pairs, 2)) }

func TestCountingTasks(t *testing.T) {
	overSeeds(t, "growth", func(r value.Record) {
		for _, row := range append(r["table"].([]value.Record), r) {
			expect(t, row, "count", onTwoFeet(combinations, whole(row, "pairs")))
		}
	})
	overSeeds(t, "claim", func(r value.Record) {
		n := whole(r, "pairs")
		expect(t, r, "combinations", onTwoFeet(combinations, n))
		expect(t, r, "mixed", onTwoFeet(combinations, n)-n)
		expect(t, r, "doubled", onTwoFeet(combinations, 2*n))
		expect(t, r, "two_shoes", onTwoFeet(anyTwo, n)/2)
		// The true wordings say "more than three times": of doubled at level 1, of two_shoes above.
		if thrice := 3 * whole(r, "combinations"); whole(r, "doubled") <= thrice || n > 6 && whole(r, "two_shoes") <= thrice {
			t.Errorf("the true claim fails for %v", r)
		}
	})
	overSeeds(t, "enough", func(all value.Record) {
		for name, counting := range map[string]rule{"year": combinations, "holiday": combinations, "ordered": variations} {
			r := all[name].(value.Record)
			expect(t, r, "count", onTwoFeet(counting, whole(r, "pairs")))
			expect(t, r, "short", onTwoFeet(counting, whole(r, "pairs")-1))
			if days := whole(r, "days"); whole(r, "short") >= days || whole(r, "count") < days {
				t.Errorf("%v is not the fewest pairs", r)
			}
		}
	})
}

func TestChances(t *testing.T) {
	overSeeds(t, "dark", func(r value.Record) {
		chance := func(name string, taken int, event func(look) bool) {
			var good, all int64
			everyWay(whole(r, "pairs"), taken, make(look, 0, taken), func(worn look) {
				all++
				if event(worn) {
					good++
				}
			})
			if want := big.NewRat(good, all); r[name].(*big.Rat).Cmp(want) != 0 {
				t.Errorf("%s should be %s in %v", name, want, r)
			}
		}
		hasPair := func(worn look) bool {
			return slices.ContainsFunc(worn, func(s shoe) bool { return slices.Contains(worn, s.partner()) })
		}
		chance("matching", 2, hasPair)
		chance("wearable", 2, func(worn look) bool { return worn[0].side != worn[1].side })
		chance("some_pair", whole(r, "taken"), hasPair)
	})
}

func TestMachine(t *testing.T) {
	overSeeds(t, "machine", func(r value.Record) {
		slots, items := whole(r, "slots"), whole(r, "items")
		var sequences, sorted, distinct int
		var buy func(order []int)
		buy = func(order []int) {
			if len(order) < items {
				for slot := range slots {
					buy(append(order, slot))
				}
				return
			}
			sequences++
			if slices.IsSorted(order) {
				sorted++
				if len(slices.Compact(slices.Clone(order))) == items {
					distinct++
				}
			}
		}
		buy(make([]int, 0, items))
		expect(t, r, "sequences", sequences)
		expect(t, r, "combinations", sorted)
		expect(t, r, "distinct", distinct)

		art, err := r["code"].(value.Figure).Draw(value.Room{Width: 170, Height: 200, FontSize: value.UsualFontSize})
		var decoded []int
		slot := 1
		draw.Walk(art.Items, draw.Identity, func(item draw.Item, _ draw.Matrix) {
			if item.(draw.Shape).Filled() {
				decoded = append(decoded, slot)
			} else {
				slot++
			}
		})
		if order := r["order"].([]int); err != nil || slot != slots || !slices.Equal(decoded, order) || slices.Equal(order, r["shown"].([]int)) {
			t.Errorf("the code reads %v in %v (error: %v)", decoded, r, err)
		}
	})
}
