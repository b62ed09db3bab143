package rummikub

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/puzzletest"
	"example.com/puzzlepress/internal/value"
)

func printable(t testing.TB, params string) *puzzletest.Sheet {
	t.Helper()
	return puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: params})
}

// eachSheet checks worksheets of every level.
func eachSheet(t *testing.T, check func(s *puzzletest.Sheet)) {
	for i := range 60 {
		check(puzzletest.Generate(t, Puzzle(), puzzletest.Case{Level: 1 + i%3, Seed: strconv.Itoa(i)}))
	}
}

// checkRack checks a rack's numbers and returns its hand.
func checkRack(t *testing.T, v any) hand {
	t.Helper()
	rack := v.(value.Record)
	h := parse(rack["tiles"].(string))
	best, sum := bruteOpening(h), 0
	for _, part := range rack["sums"].([]value.Record) {
		sum += part["total"].(int)
	}
	if !standard.allows(h) || rack["best_opening"] != best || rack["opens"] != (best >= 30) || rack["penalty"] != sum {
		t.Fatalf("%v, worth %d with a penalty of %d, is described as %v", h, best, sum, rack)
	}
	return h
}

func english(t tile) string {
	return fmt.Sprint([]string{"black", "red", "orange", "blue"}[t.colour], "\u00a0", t.number)
}

func TestValues(t *testing.T) {
	s := printable(t, "hand: k9, K10 j\nhand_size: 53\nplayers: 3")
	for name, want := range map[string]int{"penalty": 49, "best_opening": 30, "rounds": 21, "max_penalty": 374} {
		if got := puzzletest.Get[int](t, s, name); got != want {
			t.Errorf("%s is %d, want %d", name, got, want)
		}
	}
	if first := puzzletest.Get[[]value.Record](t, s, "hands")[0]["tiles"]; first != "K9 K10 J" {
		t.Errorf("the first rack is %v", first)
	}
}

func TestRounds(t *testing.T) {
	for _, want := range puzzletest.Reference[reference](t).Rounds {
		s := printable(t, fmt.Sprint("players: ", want.Players))
		pool := puzzletest.Get[value.Record](t, s, "pool")
		if puzzletest.Get[int](t, s, "rounds") != want.FullRounds || pool["tiles"] != want.Tiles || pool["left_over"] != want.LeftOver || pool["largest_hand"] != want.LargestHand {
			t.Errorf("got %v, want %+v", pool, want)
		}
	}
}

func TestBadParameters(t *testing.T) {
	for params, want := range map[string]string{
		"hand: K14":                   `"K14" is not a tile`,
		"hand: K0":                    `"K0" is not a tile`,
		"hand: G5":                    `"G5" is not a tile`,
		`hand: ","`:                   "no tiles",
		"hand: K5 K5 K5":              "K5 more than 2 times",
		"hand: J J J":                 "J more than 2 times",
		"hand: J J J J J\nplayers: 5": "J more than 4 times",
		"hand_size: 60":               "59",
		"players: 7":                  "6",
	} {
		if _, err := puzzletest.Try(Puzzle(), puzzletest.Case{Params: params}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", params, err, want)
		}
	}
}

func TestWorksheetDrawsPlayersToSuitTheHand(t *testing.T) {
	for seed := range 20 {
		s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: "hand: K5 K5 K5", Level: 2, Seed: strconv.Itoa(seed)})
		if players := s.Args.Int("players"); players < 5 {
			t.Errorf("%d players have no third K5", players)
		}
	}
}

func TestHandsOfEverySize(t *testing.T) {
	for _, size := range []int{1, 2, 3, 4, 5, 6, 7, 14, 27, 44, mostStuck} {
		open := 0
		for _, rack := range puzzletest.Get[[]value.Record](t, printable(t, fmt.Sprint("hand_size: ", size)), "hands") {
			h := parse(rack["tiles"].(string))
			if h.size() != size || !standard.allows(h) {
				t.Errorf("%v is no hand of %d tiles", h, size)
			}
			if bestOpening(h) >= threshold {
				open++
			}
		}
		if size >= 3 && open != 3 {
			t.Errorf("%d of 6 racks of %d tiles can open", open, size)
		}
	}
}

func TestRacksAndRows(t *testing.T) {
	eachSheet(t, func(s *puzzletest.Sheet) {
		h := checkRack(t, puzzletest.Get[value.Record](t, s, "rack"))
		if h.size() != s.Args.Int("hand_size") || h.count(joker) == 0 || bruteOpening(h) < threshold {
			t.Errorf("%v is a poor hand for a worksheet", h)
		}
		for _, rack := range puzzletest.Get[[]value.Record](t, s, "open_task") {
			checkRack(t, rack)
			if rack["best_opening"] == 0 || rack["shared"] != "" && rack["opens"] == true {
				t.Errorf("%v is a poor task", rack)
			}
		}
		for _, row := range puzzletest.Get[[]value.Record](t, s, "set_task") {
			if row["valid"] != slices.Contains([]any{"group", "run", "joker"}, row["kind"]) {
				t.Errorf("wrong verdict: %v", row)
			}
		}
	})
}

func TestDrawTask(t *testing.T) {
	eachSheet(t, func(s *puzzletest.Sheet) {
		task := puzzletest.Get[value.Record](t, s, "draw_task")
		h := checkRack(t, task["rack"])
		var names []string
		var good, unseen int64
		for _, drawn := range standard.rest(h) {
			if unseen++; bruteOpening(h.with(drawn)) >= threshold {
				if good++; drawn != joker {
					names = append(names, english(drawn))
				}
			}
		}
		draws := int64(task["draws"].(int))
		miss := new(big.Rat).SetFrac(new(big.Int).Binomial(unseen-good, draws), new(big.Int).Binomial(unseen, draws))
		if !slices.Equal(task["names"].([]string), slices.Compact(names)) || task["good"] != int(good) ||
			task["chance"].(*big.Rat).Cmp(big.NewRat(good, unseen)) != 0 || task["miss"].(*big.Rat).Cmp(miss) != 0 {
			t.Errorf("%v opens with %d of %d tiles, %v; got %v", h, good, unseen, names, task)
		}
	})
}

func TestSwapTask(t *testing.T) {
	eachSheet(t, func(s *puzzletest.Sheet) {
		task := puzzletest.Get[value.Record](t, s, "swap_task")
		h := checkRack(t, task["rack"])
		tiles := h.tiles()
		rest := h.without(tiles[slices.IndexFunc(tiles, func(t tile) bool { return english(t) == task["removed"] })])
		var names []string
		best := 0
		for _, added := range numbered() {
			if swapped := rest.with(added); swapped.penalty() > h.penalty() && bruteOpening(swapped) == 0 {
				names, best = append(names, english(added)), max(best, swapped.penalty())
			}
		}
		if h.penalty() != 140 || bruteOpening(h) > 0 || !slices.Equal(task["added"].([]string), names) || task["best"] != best {
			t.Errorf("%v: want %v and %d, got %v", h, names, best, task)
		}
	})
}

func TestBeatAndGroupTasks(t *testing.T) {
	setless := newLimit(0)
	eachSheet(t, func(s *puzzletest.Sheet) {
		task := puzzletest.Get[value.Record](t, s, "beat_task")
		h, sum := checkRack(t, task["rack"]), 0
		for _, term := range task["terms"].([]value.Record) {
			sum += term["count"].(int) * term["number"].(int)
		}
		if want := setless.worst(task["size"].(int)).penalty(); bruteOpening(h) > 0 || h.penalty() != want || sum != want {
			t.Errorf("%v adds up to %d, want %d", h, sum, want)
		}
		if start := checkRack(t, task["start"]); start.size() != dealt || start.penalty() <= 141 || bruteOpening(start) > 0 {
			t.Errorf("%v does not refute the claim", start)
		}
		groups := puzzletest.Get[value.Record](t, s, "group_task")
		for i, row := range groups["rows"].([]value.Record) {
			if want := []int{0, 3, 6, 7, 8}[i] * groups["number"].(int); row["points"] != want {
				t.Errorf("got %v, want %d points", row, want)
			}
		}
	})
}

func BenchmarkWorksheetValues(b *testing.B) {
	seed := 0
	for b.Loop() {
		seed++
		s := puzzletest.Generate(b, Puzzle(), puzzletest.Case{Level: 2, Seed: strconv.Itoa(seed)})
		for _, name := range []string{"rack", "open_task", "draw_task", "beat_task"} {
			puzzletest.Get[any](b, s, name)
		}
	}
}
