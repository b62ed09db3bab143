package formula

import (
	"errors"
	"strings"
	"testing"
)

func TestErrors(t *testing.T) {
	// ‸ marks the error's place.
	tests := []struct{ source, cause, hint string }{
		{`ä+‸\farc{1}{2}`, `unknown command \farc`, `did you mean \frac?`},
		{`‸\Detla`, `unknown command`, `did you mean \Delta?`},
		{`‸\detla`, `unknown command`, `did you mean \delta?`},
		{`a‸\cdotxyz`, `unknown command`, `\cdot, put a space`},
		{`a‸\over b`, `unknown command`, `\frac{a}{b}`},
		{`‸\qwertzui`, `unknown command`, `docs/formulas.md`},
		{`‸\ä`, `unknown command \ä`, `remove the backslash`},
		{`1‸\`, `ends in a backslash`, `remove it`},
		{`\frac{1}‸{2`, `never closed`, `add a }`},
		{`‸{a{b}`, `never closed`, `add a }`},
		{`\text‸{a`, `never closed`, `add a }`},
		{`{a}‸}`, `closes nothing`, `remove it`},
		{`\sqrt‸[3{x}`, `[ is never closed`, `\sqrt[3]{x}`},
		{`1+‸\frac{1}`, `\frac is missing an argument`, `\frac{a}{b}`},
		{`{‸\sqrt}`, `\sqrt is missing an argument`, `\sqrt{x+1}`},
		{`x ‸^`, `^ is missing an argument`, `x^{n+1}`},
		{`‸\text a`, `followed by braces`, `\text{`},
		{`x^2‸^3`, `double superscript`, `x^{a^b}`},
		{`x²‸^3`, `double superscript`, `x^{a^b}`},
		{`x_1^2 ‸_3`, `double subscript`, `x_{a_b}`},
		{`2^‸10`, `takes only the "1"`, `braces`},
		{`x^‸-1`, `takes only the "-"`, `braces`},
		{`\sqrt‸(x)`, `takes only the "("`, `braces`},
		{`‸\left(x`, `has no \right`, `\right.`},
		{`x‸\right)`, `has no \left`, `\left.`},
		{`‸\left x\right)`, `followed by a bracket`, `\lfloor`},
		{`\left‸{x\right\}`, `needs a backslash`, `\left\{`},
		{`\begin{‸case}`, `unknown environment`, `"cases"`},
		{`‸\begin{cases}1`, `never ended`, `\end{cases}`},
		{`\begin{cases}1\end{‸matrix}`, `is ended by`, `\end{cases}`},
		{`\begin{cases}1&2‸&3\end{cases}`, `column 3`, `\\`},
		{`\begin{array}{c‸x}1\end{array}`, `kind of column`, `l, c or r`},
		{`{a‸&b}`, `inside braces`, `aligned`},
		{`‸\mathbb{a}`, `only the capital letters`, `\mathbf`},
		{`\hspace{‸far}`, `not a length`, `mm`},
		{`a‸$`, `$ stands inside`, `\$`},
		{`\text{a ‸\frac12}`, `inside text`, `close the text`},
		{`1+‸@`, `no value`, `delete it`},
		{strings.Repeat("{", deepest) + "‸{", `nested more than 40`, `split it`},
		{strings.Repeat(`\sqrt{`, deepest) + `‸\sqrt{`, `nested more than 40`, `split it`},
		{strings.Repeat(`x^{`, deepest) + `‸x^{`, `nested more than 40`, `split it`},
		{`\text` + strings.Repeat("{", deepest-1) + "‸{", `nested more than 40`, `split it`},
		{`ä+‸漢`, `no font has the character "漢"`, `font file`},
		{`\text{für ‸漢}`, `no font has`, `font file`},
		{`x^{‸😀}`, `U+1F600`, `picture`},
		{"a‸\x0crac12", `U+000C`, `invisible`},
		{`‸א`, `cannot be typeset`, `Latin`},
	}
	for _, test := range tests {
		before, after, _ := strings.Cut(test.source, "‸")
		_, err := typeset(before+after, inline)
		got, ok := errors.AsType[*Error](err)
		if !ok {
			t.Errorf("%s: got %v, want an *Error", test.source, err)
		} else if got.Offset != len(before) || !strings.Contains(got.Error(), test.cause) || !strings.Contains(got.Hint(), test.hint) {
			t.Errorf("%s: got %+v, want offset %d, %q and %q", test.source, *got, len(before), test.cause, test.hint)
		}
	}
}

func TestUnprintableValueIsReportedAtItsSlot(t *testing.T) {
	_, err := typeset(`1+@+\text{漢}`, inline, Value{Text: "a漢"})
	if got, ok := errors.AsType[*Error](err); !ok || got.Offset != 2 {
		t.Errorf("got %#v, want an error at offset 2", err)
	}
}

func TestSurplusValue(t *testing.T) {
	if _, err := typeset(`@`, inline, number("1"), number("2")); err == nil {
		t.Error("a value was dropped silently")
	}
}
