package shoes

import (
	"fmt"
	"math/big"
	"slices"
	"testing"

	"example.com/puzzlepress/internal/puzzletest"
	"example.com/puzzlepress/internal/value"
)

var allRules = []rule{combinations, variations, eitherFoot, anyTwo, colourOrders}

func TestReference(t *testing.T) {
	reference := puzzletest.Reference[struct {
		TwoFeet []map[string]int64 `json:"two_feet"`
		KFeet   []map[string]int64 `json:"k_feet"`
	}](t)
	if len(reference.TwoFeet) == 0 || len(reference.KFeet) == 0 {
		t.Fatal("the reference is empty")
	}
	for _, want := range reference.TwoFeet {
		s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: fmt.Sprint("pairs: ", want["pairs"])})
		for name, column := range map[string]string{
			"combinations": "colours_unordered", "variations": "left_on_left_right_on_right",
			"either_foot": "one_left_one_right_any_foot", "any_two": "any_two_shoes_on_feet",
		} {
			if got := puzzletest.Get[int64](t, s, name); got != want[column] {
				t.Errorf("%d pairs: %s is %d, want %d", want["pairs"], name, got, want[column])
			}
		}
	}
	for _, want := range reference.KFeet {
		s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: fmt.Sprintf("{pairs: %d, feet: %d}", want["colours"], want["feet"])})
		counts := puzzletest.Get[value.Record](t, s, "on_feet")
		for name, column := range map[string]string{
			"combinations": "one_pair_each_unordered", "colour_orders": "one_pair_each_ordered", "variations": "one_pair_each_sides_fit",
			"any_two": "all_shoes_distinct_any_foot", "unlimited_combinations": "unlimited_unordered", "unlimited_orders": "unlimited_ordered",
		} {
			// What the reference leaves null, the record leaves out.
			if got, _ := counts[name].(int64); got != want[column] {
				t.Errorf("%d pairs, %d feet: %s is %d, want %d", want["colours"], want["feet"], name, got, want[column])
			}
		}
	}
}

// everyWay calls visit with each way to put different shoes on the feet.
func everyWay(pairs, feet int, worn look, visit func(look)) {
	if len(worn) == feet {
		visit(worn)
		return
	}
	for pair := range pairs {
		for _, s := range []shoe{{pair, left}, {pair, right}} {
			if !slices.Contains(worn, s) {
				everyWay(pairs, feet, append(worn, s), visit)
			}
		}
	}
}

// identity returns what a rule sees of a look, and whether it allows it.
func identity(r rule, worn look) (string, bool) {
	var shoes, colours []byte
	lefts, fit := 0, true
	for foot, s := range worn {
		shoes, colours = append(shoes, byte(2*s.pair+int(s.side))), append(colours, byte(s.pair))
		fit = fit && int(s.side) == foot%2
		if s.side == left {
			lefts++
		}
	}
	switch r {
	case combinations:
		slices.Sort(colours)
		return string(colours), true
	case colourOrders:
		return string(colours), true
	case variations:
		return string(shoes), fit
	case eitherFoot:
		return string(shoes), 2*lefts == len(worn)
	default:
		return string(shoes), true
	}
}

func bruteForce(r rule, pairs, feet int) map[string]bool {
	seen := map[string]bool{}
	everyWay(pairs, feet, nil, func(worn look) {
		if id, allowed := identity(r, worn); allowed {
			seen[id] = true
		}
	})
	return seen
}

func TestCountsAndListsAgainstBruteForce(t *testing.T) {
	for _, r := range allRules {
		for pairs := range 5 {
			for feet := 1; feet <= 8; feet++ {
				if r.needsSides() && feet%2 == 1 {
					continue
				}
				missing := bruteForce(r, pairs, feet)
				if got := r.count(pairs, feet); got != int64(len(missing)) {
					t.Errorf("%s, %d pairs, %d feet: counted %d, want %d", r, pairs, feet, got, len(missing))
				}
				for _, worn := range r.looks(pairs, feet) {
					id, allowed := identity(r, worn)
					if !allowed || !missing[id] {
						t.Fatalf("%s: %v is listed twice or wrongly", r, worn)
					}
					delete(missing, id)
				}
				if len(missing) > 0 {
					t.Errorf("%s, %d pairs, %d feet: %d looks are not listed", r, pairs, feet, len(missing))
				}
			}
		}
	}
}

func TestLargestCountDoesNotOverflow(t *testing.T) {
	s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: "{pairs: 100, feet: 8, counting: any_two}"})
	if got, want := puzzletest.Get[int64](t, s, "count"), new(big.Int).MulRange(193, 200); big.NewInt(got).Cmp(want) != 0 {
		t.Errorf("got %d, want %s", got, want)
	}
}
