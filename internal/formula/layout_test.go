package formula

import (
	"reflect"
	"slices"
	"testing"

	"example.com/puzzlepress/internal/draw"
)

// relations compare the ink of two characters.
var relations = map[string]func(a, b mark) bool{
	"above":         func(a, b mark) bool { return a.Bottom() < b.Y },
	"left of":       func(a, b mark) bool { return a.Right() < b.X },
	"higher than":   func(a, b mark) bool { return a.At.Y < b.At.Y-0.1*em },
	"level with":    func(a, b mark) bool { return near(a.At.Y, b.At.Y) },
	"centred on":    func(a, b mark) bool { return near(a.At.X+a.end, b.At.X+b.end) },
	"starting with": func(a, b mark) bool { return near(a.At.X, b.At.X) },
	"ending with":   func(a, b mark) bool { return near(a.end, b.end) },
	"smaller than":  func(a, b mark) bool { return a.Size < b.Size },
	"as large as":   func(a, b mark) bool { return a.Size == b.Size },
}

func TestPositions(t *testing.T) {
	tests := []struct {
		source  string
		options Options
		claims  [][3]string
	}{
		{`1^2`, inline, [][3]string{{"2", "higher than", "1"}, {"2", "smaller than", "1"}, {"1", "left of", "2"}}},
		{`x_1^2`, inline, [][3]string{{"2", "above", "1"}, {"x", "higher than", "1"}}},
		{`f^2`, inline, [][3]string{{"f", "left of", "2"}}},
		{`1^{2^3}`, inline, [][3]string{{"3", "higher than", "2"}, {"3", "smaller than", "2"}}},
		{`0\frac{1}{234}`, inline, [][3]string{{"1", "above", "3"}, {"1", "centred on", "3"}, {"1", "smaller than", "0"}}},
		{`0\frac12`, display, [][3]string{{"1", "as large as", "0"}}},
		{`0\dfrac12`, inline, [][3]string{{"1", "as large as", "0"}}},
		{`0\tfrac12`, display, [][3]string{{"1", "smaller than", "0"}}},
		{`\frac12+\frac{y}{b}`, display, [][3]string{{"1", "level with", "y"}, {"2", "level with", "b"}}},
		{`\binom{123}{4}`, inline, [][3]string{{"2", "above", "4"}, {"2", "centred on", "4"}}},
		{`\sqrt[3]{8}`, inline, [][3]string{{"3", "left of", "8"}, {"3", "higher than", "8"}, {"3", "smaller than", "8"}}},
		{`\sum_1^2`, display, [][3]string{{"2", "above", "∑"}, {"∑", "above", "1"}, {"1", "centred on", "∑"}}},
		{`\sum_1^2`, inline, [][3]string{{"∑", "left of", "1"}, {"2", "above", "1"}}},
		{`\prod\limits_1^2`, inline, [][3]string{{"∏", "above", "1"}}},
		{`\underbrace{123}_4`, inline, [][3]string{{"2", "above", "4"}, {"2", "centred on", "4"}}},
		{`\begin{aligned}100&=2\\3&<45\end{aligned}`, display, [][3]string{{"=", "starting with", "<"}, {"2", "above", "4"}}},
		{`100=2\\3<45`, display, [][3]string{{"=", "starting with", "<"}}},
		{`\begin{cases}100&2\\3&45\end{cases}`, inline, [][3]string{{"1", "starting with", "3"}, {"2", "starting with", "4"}}},
		{`\begin{pmatrix}123&4\\5&6\end{pmatrix}`, inline, [][3]string{{"2", "centred on", "5"}, {"5", "level with", "6"}}},
		{`\begin{array}{r}123\\4\end{array}`, inline, [][3]string{{"3", "ending with", "4"}}},
	}
	for _, test := range tests {
		b := set(t, test.source, test.options)
		for _, claim := range test.claims {
			if !relations[claim[1]](find(t, b, claim[0]), find(t, b, claim[2])) {
				t.Errorf("%s: %s is not %s %s", test.source, claim[0], claim[1], claim[2])
			}
		}
	}
}

func TestSpacing(t *testing.T) {
	tests := []struct {
		source, left, right string
		ems                 float64
	}{
		{`1+2`, "+", "2", mediumSpace},
		{`1:2`, ":", "2", mediumSpace},
		{`1=2`, "1", "=", thickSpace},
		{`1=-2`, minus, "2", 0},
		{`|-2|`, minus, "2", 0},
		{`0^{1+2}`, "+", "2", 0},
		{`\log 2`, "g", "2", thinSpace},
		{`1\quad2`, "1", "2", 1},
		{`3,14`, ",", "1", 0},
		{`3{,}14`, ",", "1", 0},
		{`1,234,567.5`, ",", "2", 0},
		{`1.234,5`, ",", "5", 0},
		{`0,333\ldots`, ",", "3", 0},
		{`0,\overline{3}`, ",", "3", 0},
		{`(1, 2)`, ",", "2", thinSpace},
		{`(1.5,2.5)`, ",", "2", thinSpace},
		{`\{1,2,3\}`, ",", "2", thinSpace},
		{`1,2,\ldots`, ",", "2", thinSpace},
		{`25%`, "5", "%", 0},
		{`25 %`, "5", "%", thinSpace},
		{`25 \%`, "5", "%", thinSpace},
		{`25\, %`, "5", "%", thinSpace},
		{`x\in]-1; 2[`, minus, "1", 0},
		{`x\in]-1; 2[`, "∈", "]", thickSpace},
		{`]1; 2[=A`, "[", "=", thickSpace},
		{`[1; 2]-3`, minus, "3", mediumSpace},
		{`(1; 2[3-4])`, "[", "3", 0},
	}
	for _, test := range tests {
		b := set(t, test.source, inline)
		if got := find(t, b, test.right).At.X - find(t, b, test.left).end; !near(got, test.ems*em) {
			t.Errorf("%s: %.2f em between %s and %s, want %.2f", test.source, got/em, test.left, test.right, test.ems)
		}
	}
}

func TestSameResult(t *testing.T) {
	for _, pair := range [][2]string{
		{`a≤b·π`, `a \le b \cdot \pi`},
		{`a<=b>=c<=>d=>e`, `a\le b\ge c\Leftrightarrow d\Rightarrow e`},
		{`1,2,...,9,10`, `1, 2, \ldots, 9, 10`},
		{`1+\dots+n`, `1+\cdots+n`},
		{`x²+a₁₂`, `x^2+a_{12}`},
		{`90^\circ`, `90°`},
		{`f''`, `f″`},
		{`√12`, `\sqrt{12}`},
		{`a\not=b`, `a\ne b`},
		{`x_1^2`, `x^2_1`},
	} {
		a, b := set(t, pair[0], inline), set(t, pair[1], inline)
		if printed(a) != printed(b) || !near(a.Width, b.Width) || !near(a.Ascent, b.Ascent) {
			t.Errorf("%s is %q, %.2f wide, but %s is %q, %.2f wide", pair[0], printed(a), a.Width, pair[1], printed(b), b.Width)
		}
	}
}

func TestFaces(t *testing.T) {
	const source = `x\alpha\Omega 2\ln\mathrm{c}\text{ü}\mathbf{v}`
	b := set(t, source, inline)
	for _, m := range marks(b) {
		c := m.Text.Text
		if m.Style.Italic != (c == "x" || c == "α") || m.Style.Bold != (c == "v") {
			t.Errorf("%s is set in %+v", c, m.Style)
		}
	}
	for _, m := range marks(set(t, source, Options{Size: em, Bold: true})) {
		if !m.Style.Bold {
			t.Errorf("%s is not bold", m.Text.Text)
		}
	}
}

func TestFractionBar(t *testing.T) {
	for _, options := range []Options{inline, display} {
		b := set(t, `-\frac{y_1}{2^3}`, options)
		bar := shapes(b)[0]
		if !near(bar.Y, find(t, b, minus).Centre().Y) {
			t.Error("the bar is not level with the minus sign")
		}
		if find(t, b, "1").Bottom() > bar.Y-0.08*em || find(t, b, "3").Y < bar.Y+0.08*em {
			t.Error("a script is too near the bar")
		}
	}
}

func TestRootCoversItsBody(t *testing.T) {
	b := set(t, `\sqrt{\frac{1^2}{3}}`, display)
	all := shapes(b)
	sign := slices.MaxFunc(all, func(a, b draw.Rect) int { return int(a.H - b.H) })
	for _, m := range marks(b) {
		if m.Y < sign.Y+0.1*em || m.Bottom() > sign.Bottom() || m.Right() > sign.Right() {
			t.Errorf("%s at %v is not within %v", m.Text.Text, m.Rect, sign)
		}
	}
}

func TestDelimitersGrow(t *testing.T) {
	const tall = `\begin{matrix}1\\2\\3\end{matrix}`
	for _, pair := range [][2]string{
		{"(", ")"}, {"[", "]"}, {`\{`, `\}`}, {"|", `\|`}, {`\lfloor`, `\rfloor`}, {`\lceil`, `\rceil`}, {"<", ">"},
	} {
		b := set(t, `\left`+pair[0]+tall+`\right`+pair[1], inline)
		top, bottom, sides := find(t, b, "1"), find(t, b, "3"), shapes(b)
		if len(sides) != 2 || sides[0].Right() > top.X || sides[1].X < top.Right() {
			t.Fatalf("%v: the delimiters are at %v", pair, sides)
		}
		for _, side := range sides {
			if side.Y > top.Y || side.Bottom() < bottom.Bottom() {
				t.Errorf("%v: %v is too short", pair, side)
			}
		}
	}
	if got := printed(set(t, `\left(x\right)`, inline)); got != "(x)" {
		t.Errorf("brackets of ordinary height should be text, got %q", got)
	}
}

func TestLineBreaks(t *testing.T) {
	for source, want := range map[string][]string{
		`a+b=c`:            {"a+", "b=", "c"},
		`-a\cdot(b+c)=-d`:  {"−a·(b+c)=", "−d"},
		`{a+b}`:            {"a+b"},
		`\left(a+b\right)`: {"(a+b)"},
		``:                 {""},
	} {
		pieces, err := typeset(source, inline)
		var got []string
		for _, piece := range pieces {
			got = append(got, printed(piece))
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %q, %v, want %q", source, got, err, want)
		}
	}
}

func TestEverySymbolIsPrintable(t *testing.T) {
	for name := range symbols {
		for _, bold := range []bool{false, true} {
			if b := set(t, `\`+name, Options{Size: em, Bold: bold, Display: true}); len(b.Items) == 0 || b.Width <= 0 {
				t.Errorf(`\%s prints nothing`, name)
			}
		}
	}
}

func BenchmarkParseAndTypeset(b *testing.B) {
	const source = `P = 1 - \frac{\binom{@}{2}}{@^2} \cdot \sqrt{x_1 + 3,5} \approx @`
	values := []Value{number("12"), number("−7"), {Text: "41,7", Unit: "%", Number: true, Answer: true}}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := typeset(source, key, values...); err != nil {
			b.Fatal(err)
		}
	}
}
