package expr

import (
	"flag"
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/value"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func evaluate(text string, budget Budget) (any, error) {
	e, err := Parse(text, (&diag.Source{Name: "e", Text: text}).At)
	if err != nil {
		return nil, err
	}
	side, _ := value.ParseLength("8.5 cm", "")
	values := value.Record{"a": 3, "größe": 2, "side": side, "list": []int{4, 6}, "none": []int{}, "layer": value.Record{"turns": 7}, "word": "x"}
	return e.Eval(values, func() *rand.Rand { return seed.Seed{}.Random("e") }, &budget)
}

var results = map[string]string{
	"1 + 3^2": "10", "-2^2": "-4", "2^3^2": "512", "2^-2": "1/4", "8 - 2 - 1": "5", "8 / 2 / 2": "2", "7 / 2": "7/2", "7 / 2.0": "3.5", "1 / 3.0": "1/3",
	"0.1 + 0.2 == 0.3": "true", "010": "10", "2.50": "2.50", "-1 % 7": "6", "1 % -7": "-6", "5.5 % 2": "1.5", "2 × a − 1 ≠ 5": "false", "größe · a": "6",
	"not a > 5 and true": "true", "true or false and false": "true", "false and 1 / 0 > 1": "false", "if(a = 3, “x”, 1 / 0) == word": "true",
	"binomial(49, 6)": "13983816", "binomial(3, 5)": "0", "binomial(1000000000, 2)": "499999999500000000", "factorial(21)": "51090942171709440000",
	"gcd(12, -18)": "6", "lcm(list)": "12", "lcm(0, 5)": "0", "min(1/2, 0.4)": "0.4", "max(list)": "6", "max(1,2,3)": "3", "abs(-1.5)": "1.5",
	"floor(-1/2)": "-1", "ceil(1/2)": "1", "numerator(6/4)": "3", "denominator(6/4)": "2", "round(-2.5)": "-3", "round(2/3, 2) * 3": "2.01",
	"27^(1/3)": "3", "(8/27)^(-2/3)": "9/4", "2^0.5": "1.4142135623730951", "7%4": "3", "round(1/3,2)": "0.33",
	"sqrt(9/4)": "3/2", "sqrt(2)": "1.4142135623730951", "round(pi, 3)": "3.142", "layer.turns": "7", "1^(10^900)": "1",
	"2 * side": "17 cm", "side / side": "1", `number(side, "mm")`: "85", "round(side)": "9 cm", "side > side / 2": "true", "random(4, 4)": "4",
}

func TestResults(t *testing.T) {
	for text, want := range results {
		if got, err := evaluate(text, 10_000); err != nil || value.Describe(got) != want {
			t.Errorf("%s = %v, %v; want %s", text, got, err, want)
		}
	}
}

var mistakes = []struct {
	text   string
	column int
	says   string
}{
	{"2a", 2, "a product needs its sign"}, {"2(a + 1)", 2, "a product needs its sign"}, {"0,5", 2, "decimals have a point"}, {"a ** 2", 3, "write ^"},
	{"a * 15% + 2", 7, "not a percentage"}, {"100 % - 20", 5, "not a percentage"}, {"15%", 3, "15 / 100"}, {"round(a * 1,5)", 12, "decimal comma"},
	{"a!", 2, "factorial(n)"}, {"(a + 1", 7, "closing bracket"}, {"1 < a < 5", 7, "chained"}, {"{{.a}}", 1, "bare name"}, {`"abc`, 1, "same kind of quote"},
	{"größe + rnadom(1, 2)", 9, `did you mean "random"?`}, {"random(1)", 1, "too few"}, {"random(1; 6)", 9, "a comma"}, {"pick(1,5, 2,5)", 7, "decimal comma"},
	{"1 + 1 / (a - 3)", 7, "division by zero"}, {"0^-1", 2, "division by zero"}, {"layer.trns", 7, `did you mean "turns"?`}, {"a.b", 3, "no part"},
	{"word + 1", 6, "needs a number"}, {"a and true", 1, "a condition is needed"}, {"word < 1", 6, "cannot be compared"}, {"side + 1", 6, "its unit"},
	{"side * pi", 6, "no exact length"}, {"sqrt(-1)", 1, "no square root"}, {"random(6, 1)", 1, "smaller number"}, {"random(0.5, 1)", 1, "whole number"},
	{"pick(none)", 1, "nothing to pick"}, {"9^9^9", 2, "1000 digits"}, {"10^999 * 100", 8, "1000 digits"}, {"factorial(450)", 1, "0 to 449"},
	{"binomial(1000000000, 3000)", 1, "1000 digits"}, {"pi^9999", 3, "too large"},
}

func TestMistakes(t *testing.T) {
	for _, c := range mistakes {
		_, err := evaluate(c.text, 10_000)
		if all := diag.Split(err); len(all) != 1 || all[0].Pos.Column != c.column || !strings.Contains(all[0].Cause+all[0].Advice, c.says) {
			t.Errorf("%s: got %v; want %q in column %d", c.text, err, c.says, c.column)
		}
	}
}

func TestLimits(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat("(", 101) + "1": "nested", strings.Repeat("1+", 2001): "longer than", strings.Repeat("9", 1001): "1000 digits",
		strings.Repeat("1+", 600) + "1": "takes too long", "factorial(449) - factorial(449) + factorial(449)": "takes too long",
	} {
		if _, err := evaluate(text, 1000); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: got %v, want %q", text, err, want)
		}
	}
}

func TestArithmeticIsExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.SliceOfN(rapid.Int64Range(1, 1<<62), 4, 4).Draw(t, "n")
		got, err := evaluate(fmt.Sprintf("%d - %d / %d * -%d", n[0], n[1], n[2], n[3]), 10_000)
		want := big.NewRat(n[1], n[2])
		want.Add(big.NewRat(n[0], 1), want.Mul(want, big.NewRat(n[3], 1)))
		if number, exact := value.Number(got); err != nil || !exact || number.Cmp(want) != 0 {
			t.Fatalf("got %v, %v; want %v", got, err, want)
		}
	})
}

func FuzzExpr(f *testing.F) {
	for text := range results {
		f.Add(text)
	}
	for _, c := range mistakes {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		result, err := evaluate(text, 100_000)
		if (result == nil) == (err == nil) {
			t.Fatalf("got %v and %v", result, err)
		}
		for _, e := range diag.Split(err) {
			if e.Pos.Line == 0 || e.Advice == "" || e.Error() == "" {
				t.Fatalf("no place or no hint: %v", e)
			}
		}
	})
}
