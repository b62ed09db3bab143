package spool

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/puzzletest"
	"example.com/puzzlepress/internal/value"
)

func number(v any) float64 {
	x, _ := value.Number(v)
	return toFloat(x)
}

func sheet(t *testing.T, params string, level, seed int) *puzzletest.Sheet {
	t.Helper()
	return puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: params, Level: level, Seed: strconv.Itoa(seed)})
}

func TestValues(t *testing.T) {
	for params, want := range map[string][5]int{
		"":                                  {1000, 119, 30, 17, 503},
		"thickness: 0.1 mm\nheight: 0.3 mm": {1000, 328, 3, 165, 494},
		"diameter: 2 cm\nlength: 1 m":       {16, 11, 30, 1, 16},
	} {
		s := sheet(t, params, 0, 0)
		for i, name := range []string{"upper_bound", "flat_turns", "turns_per_layer", "layers", "turns"} {
			if got := puzzletest.Get[int](t, s, name); got != want[i] {
				t.Errorf("%q: %s is %d, want %d", params, name, got, want[i])
			}
		}
	}
}

func TestBadParameters(t *testing.T) {
	for params, want := range map[string]string{
		"height: 0.5 mm":                      "does not fit",
		"height: 0 mm":                        "height",
		"thickness: 0 mm":                     "thickness",
		"circumference: 0 mm":                 "circumference",
		"length: 0 m":                         "length",
		"rpm: 0":                              "rpm",
		"diameter: 2 cm\ncircumference: 5 cm": "both given",
	} {
		if _, err := puzzletest.Try(Puzzle(), puzzletest.Case{Params: params}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", params, err, want)
		}
	}
}

func TestDrawnSheetsGiveOneAnswerWhateverThePi(t *testing.T) {
	for _, c := range []struct {
		params string
		level  int
	}{{"", 2}, {"", 3}, {"thickness: 2 mm", 2}, {"length: 300 m", 2}, {"diameter: 2 cm", 3}} {
		for seed := range 30 {
			s := sheet(t, c.params, c.level, seed)
			worked := puzzletest.Get[value.Record](t, s, "worked")
			length, core, thickness := number(worked["length"]), number(worked["core"]), number(worked["thickness"])
			perLayer := int(s.Args.Length("height").Micrometres() / s.Args.Length("thickness").Micrometres())
			growths := []float64{2 * math.Pi * thickness, 6.28 * thickness}
			if c.level == 2 {
				growths = append(growths, math.Round(100*growths[0])/100, math.Round(100*growths[1])/100)
				if c.params == "" && growths[2] != growths[3] {
					t.Errorf("seed %d: 2πf depends on the π used: %v", seed, growths)
				}
			}
			for _, growth := range growths {
				layers, turns := simulate(length, core, growth, perLayer)
				_, flat := simulate(length, core, growth, 1)
				if worked["layers"] != layers || worked["turns"] != turns || turns == layers*perLayer ||
					puzzletest.Get[int](t, s, "turns") != turns || puzzletest.Get[int](t, s, "flat_turns") != flat {
					t.Errorf("%+v, seed %d: growth %v gives %d layers, %d turns, %d flat; the key has %v", c, seed, growth, layers, turns, flat, worked)
				}
			}
		}
	}
}

func TestSheetsVary(t *testing.T) {
	for level := 1; level <= 3; level++ {
		seen := map[int]bool{}
		for seed := range 60 {
			seen[puzzletest.Get[int](t, sheet(t, "", level, seed), "turns")] = true
		}
		if len(seen) < 40 {
			t.Errorf("level %d has only %d answers in 60 sheets", level, len(seen))
		}
	}
}

func TestTasks(t *testing.T) {
	for seed := range 60 {
		s := sheet(t, fmt.Sprintf("rpm: %d", 1+37*seed), 1, seed)
		get := func(name string) value.Record { return puzzletest.Get[value.Record](t, s, name) }
		core, thickness := s.Args.Length("circumference").MM(), s.Args.Length("thickness").MM()
		perLayer, growth, total := s.Args.Length("height").MM()/thickness, math.Round(2*math.Pi*thickness), 0.0
		for i, row := range get("first_layers")["rows"].([]value.Record) {
			turn := core + growth*float64(i)
			if total += perLayer * turn; number(row["turn_length"]) != turn || number(row["thread"]) != perLayer*turn || number(row["total"]) != total {
				t.Errorf("seed %d: row %v", seed, row)
			}
		}
		piece := get("piece")
		for _, growth := range []float64{growth, 2 * math.Pi * thickness} {
			layers, turns := simulate(piece["given"].(value.Length).MM(), core, growth, int(perLayer))
			if piece["layers"] != layers || piece["turns"] != turns || layers < 3 || layers > 4 {
				t.Errorf("seed %d: the piece makes %d layers and %d turns, not %v", seed, layers, turns, piece)
			}
		}
		cord := get("cord")
		if fit := number(cord["height"]) / number(cord["thickness"]); cord["turns"] != int(fit) || math.Round(fit) == math.Floor(fit) {
			t.Errorf("seed %d: cord %v", seed, cord)
		}
		small := get("small_spool")
		if missing := number(small["if_full"]) - number(small["turns"]); missing < 1 || missing+number(small["last_turns"]) != number(small["turns_per_layer"]) {
			t.Errorf("seed %d: small spool %v", seed, small)
		}
		for name, run := range get("timing") {
			if run := run.(value.Record); 60*run["turns"].(int) != s.Args.Int("rpm")*run["seconds"].(int) {
				t.Errorf("seed %d: %s run %v", seed, name, run)
			}
		}
	}
}

func TestLayerTableIsCondensed(t *testing.T) {
	for n := 1; n < 600_000; n += 1 + n/7 {
		layers, stride := listedLayers(n)
		if len(layers) > mostRows || layers[0] != 1 || layers[len(layers)-1] != n || (len(layers) < n) != (stride > 1) {
			t.Errorf("%d layers: %v, stride %d", n, layers, stride)
		}
	}
	s := sheet(t, "length: 2 km\nheight: 2 mm", 0, 0)
	rows := puzzletest.Get[value.Record](t, s, "layer_table")["rows"].([]value.Record)
	for _, row := range rows {
		// The printed total is rounded to a millimetre, so aim just short of it.
		layers, turns := simulate(1000*number(row["total_thread"])-0.5, 50, 2*math.Pi, 2)
		if row["layer"] != layers || row["total_turns"] != turns {
			t.Errorf("row %v, want layer %d and %d turns", row, layers, turns)
		}
	}
}

func TestLookup(t *testing.T) {
	table := puzzletest.Get[value.Record](t, sheet(t, "length: 30 yd\nthickness: 0.7 mm\nheight: 1.5 mm", 0, 0), "lookup")
	thicknesses, own := table["thicknesses"].([]value.Length), 0
	for _, row := range table["rows"].([]value.Record) {
		for i, cell := range row["cells"].([]value.Record) {
			_, turns := simulate(row["length"].(value.Length).MM(), 50, 2*math.Pi*thicknesses[i].MM(), int(1500/thicknesses[i].Micrometres()))
			if cell["turns"] != turns {
				t.Errorf("%v, %v: %v, want %d", row["length"], thicknesses[i], cell, turns)
			}
			if cell["own"] == true {
				own++
			}
		}
	}
	if own != 1 {
		t.Errorf("%d cells are marked as the spool's own", own)
	}
}

func TestRoundingKeepsWhatMatters(t *testing.T) {
	got := []string{
		quotient(value.FromFloat(29.9996)).String(), quotient(whole(30)).String(),
		apart(value.FromFloat(49.996), whole(50)).String(), shown(quo(pi, whole(1000)), 1).String(),
	}
	if want := []string{"29.9996", "30", "49.996", "0.00314"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCornersOfTheRanges(t *testing.T) {
	room := value.Room{Width: 108, Height: 150, FontSize: value.UsualFontSize}
	for _, length := range []string{"1 mm", "1000 km"} {
		for _, core := range []string{"circumference: 1 mm", "circumference: 100 m", "diameter: 0.5 mm"} {
			for _, sizes := range [][2]string{{"0.001 mm", "0.001 mm"}, {"0.001 mm", "10 m"}, {"500 mm", "500 mm"}} {
				params := fmt.Sprintf("length: %s\n%s\nthickness: %s\nheight: %s", length, core, sizes[0], sizes[1])
				s := sheet(t, params, 1, 0)
				for _, name := range []string{"steps", "worked", "layer_table", "lookup", "first_layers", "piece", "extremes"} {
					puzzletest.Get[value.Record](t, s, name)
				}
				flat, turns, bound := puzzletest.Get[int](t, s, "flat_turns"), puzzletest.Get[int](t, s, "turns"), puzzletest.Get[int](t, s, "upper_bound")
				if flat < 1 || flat > turns || turns > bound {
					t.Errorf("%q: %d, %d and %d turns are out of order", params, flat, turns, bound)
				}
				for _, name := range []string{"lettered_picture", "section", "plot"} {
					if art, err := puzzletest.Get[value.Figure](t, s, name).Draw(room); err != nil || !(art.Width < room.Width+0.01) {
						t.Errorf("%q: %s is %v wide (error: %v)", params, name, art.Width, err)
					}
				}
			}
		}
	}
}
