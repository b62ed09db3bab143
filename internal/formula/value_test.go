package formula

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/draw"
)

func TestValuesGetBracketsWhereNeeded(t *testing.T) {
	negative, length := number("-4"), Value{Text: "5", Unit: "cm", Number: true}
	tests := []struct {
		source string
		value  Value
		want   string
	}{
		{`@+1`, negative, "−4+1"},
		{`x=@`, negative, "x=−4"},
		{`(1; @)`, negative, "(1;−4)"},
		{`|@|`, negative, "|−4|"},
		{`2^@`, negative, "2−4"},
		{`\frac@2`, negative, "−42"},
		{`\text{if }@`, negative, "if−4"},
		{`1-@`, negative, "1−(−4)"},
		{`-@`, negative, "−(−4)"},
		{`3\cdot{@}`, negative, "3·(−4)"},
		{`x@`, negative, "x(−4)"},
		{`@^2`, negative, "(−4)2"},
		{`{@}^2`, negative, "(−4)2"},
		{`@^2`, number("1,5"), "1,52"},
		{`@^2`, length, "(5cm)2"},
		{`2\cdot@`, length, "2·5cm"},
		{`1+@`, Value{Text: `-\frac{$}^`}, `1+-\frac{$}^`},
	}
	for _, test := range tests {
		if got := printed(set(t, test.source, inline, test.value)); got != test.want {
			t.Errorf("%s with %+v: got %q, want %q", test.source, test.value, got, test.want)
		}
	}
}

func TestFractionValue(t *testing.T) {
	value := Value{Text: "−2", Denominator: "3"}
	b := set(t, `@`, inline, value)
	if bar := shapes(b); len(bar) != 1 || find(t, b, minus).Right() > bar[0].X || find(t, b, "2").Bottom() > bar[0].Y {
		t.Errorf("the sign should stand before the bar and the numerator above it: %+v", b)
	}
	if pieces, err := Of(value).Typeset(inline); err != nil || !reflect.DeepEqual(Join(pieces), b) {
		t.Errorf("Of differs from a lone slot: %v", err)
	}
	if got := shapes(set(t, `@^2`, inline, Value{Text: "2", Denominator: "3"})); len(got) != 3 {
		t.Errorf("a fraction's power should have a bar and two brackets, got %v", got)
	}
}

func TestSpaceBeforeUnit(t *testing.T) {
	for unit, ems := range map[string]float64{"cm": thinSpace, "°C": thinSpace, "°": 0} {
		all := marks(set(t, `@`, inline, Value{Text: "9", Unit: unit, Number: true}))
		if got := all[1].At.X - all[0].end; !near(got, ems*em) || all[1].Style.Italic {
			t.Errorf("%s: %.2f em after the number in %+v, want %.2f and upright", unit, got/em, all[1].Style, ems)
		}
	}
}

// answers differ in all that a sheet could give away.
var answers = []Value{
	{Text: "7", Number: true, Answer: true},
	{Text: "−123456", Denominator: "789", Unit: "cm", Number: true, Answer: true},
	{Text: "yes", Answer: true},
	{Answer: true},
}

func TestSheetIsIndependentOfAnswers(t *testing.T) {
	for _, source := range []string{
		`@`, `1-@`, `@^2`, `@!`, `@@`, `2^@`, `\frac@@`, `\sqrt[@]@`, `\left(@\right)`, `\text{a @}`, `\overline{@}`,
		`@ %`, `\begin{cases}@&1\\2&@\end{cases}`,
	} {
		var first []Box
		for i, answer := range answers {
			// The brackets of the value after it could tell of the answer.
			values := append(slices.Repeat([]Value{answer}, strings.Count(source, "@")), number("−1"))
			got, err := typeset(source+"@", inline, values...)
			if i == 0 {
				first = got
			}
			if err != nil || !reflect.DeepEqual(got, first) {
				t.Errorf("%s: the sheet changes with the answer %+v (%v)", source, answer, err)
			}
		}
	}
}

func TestBlanks(t *testing.T) {
	line := set(t, `@`, inline, answers[0])
	if got := shapes(line); line.Width != inline.BlankWidth || len(got) != 1 || got[0].H != 0 || printed(line) != "" {
		t.Errorf("want one line of the blank's width, got %+v", line)
	}
	for _, source := range []string{`\frac@2`, `\frac2@`, `2^@`, `a_@`} {
		got := shapes(set(t, source, inline, answers[0]))
		if !slices.ContainsFunc(got, func(r draw.Rect) bool { return r.H > 0.9*em && r.W > 0.9*em }) {
			t.Errorf("%s: want a box to write in, got %v", source, got)
		}
	}
}

func TestKeyHighlightsOnlyAnswers(t *testing.T) {
	b := set(t, `@+4=@`, key, number("3"), answers[0])
	if got := printed(b); got != "3+4=7" {
		t.Fatalf("got %q", got)
	}
	for _, m := range marks(b) {
		if want := m.Text.Text == "7"; m.Style.Bold != want || (m.Color == draw.Accent) != want {
			t.Errorf("%s is %+v in %v", m.Text.Text, m.Style, m.Color)
		}
	}
}
