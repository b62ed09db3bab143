package yml

import (
	"fmt"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/diag"
)

func parse(text string) (*Node, error) { return Parse(&diag.Source{Name: "f", Text: text}) }

func show(n *Node) string {
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, show(item))
	}
	for _, field := range n.Fields {
		parts = append(parts, field.Key+"="+show(field.Value))
	}
	return [...]string{"∅", n.Text, "[" + strings.Join(parts, "|") + "]", "{" + strings.Join(parts, "|") + "}"}[n.Kind]
}

func TestValuesStayAsTyped(t *testing.T) {
	for text, want := range map[string]string{
		"[010, 1.10, 2.7, Null, ~, no, 1e3, 2024-01-02]": "[010|1.10|2.7|Null|~|no|1e3|2024-01-02]",
		"a: 0,5 mm\nb: [4,4,2]\nc: [\"1,5\", 2]":         "{a=0,5 mm|b=[4|4|2]|c=[1,5|2]}",
		"a:\u00a0“x y”\nb: „z“\nc: Ana’s":                "{a=x y|b=z|c=Ana’s}",
		`a: '\frac'`:                                `{a=\frac}`,
		"a: |\n  x\nb:\nc: x\u2028y":                "{a=x|b=∅|c=x y}",
		"a: x #note\nb: y # 3\nc: 2   #3 is harder": "{a=x|b=y|c=2}",
		"a: &d {x: 1, y: 2}\nb: {<<: *d, y: 3}":     "{a={x=1|y=2}|b={y=3|x=1}}",
		"let: {n: 1, N: 2}":                         "{let={n=1|N=2}}",
		"- a - b\n- c":                              "[a - b|c]",
		"---\na: 1\n---\n":                          "{a=1}",
		"a: [“Li, Ana”, „Fox, Ben“]\nb: “Sheet #3: [x]” # c\nc: {d: ‘0,7 mm’}": "{a=[Li, Ana|Fox, Ben]|b=Sheet #3: [x]|c={d=0,7 mm}}",
		"a: Say “x, y”\nb: '“x: y”'\nc: [‘t Hart, O’Neil]":                     "{a=Say “x, y”|b=“x: y”|c=[‘t Hart|O’Neil]}",
		"# nothing": "∅",
	} {
		if n, err := parse(text); err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := show(n); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestMistakes(t *testing.T) {
	laughs := "a0: &a0 [x, x, x]\n"
	for i := range 12 {
		laughs += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d, *a%[2]d]\n", i+1, i)
	}
	for _, c := range []struct{ text, want string }{
		{"a:\n\tb: 1", "2:1: this line is indented with a tab"},
		{"a: 1\nA: 2", `2:1: the key "A" is given twice, here and on line 1`},
		{"let: {n: 1, N: 2, n: 3}", `1:19: the key "n" is given twice`},
		{"a: 1\n---\nb: 2", "2:1: a second YAML document"},
		{"a: {t: 0,7 mm}", "1:8: between brackets a comma separates values"},
		{"a: [1,5, 2,5]", `write 1.5 or "1,5"`},
		{`a: "\frac"`, "1:4: between double quotes, a backslash"},
		{`a: "C:\pics"`, "1:7: between double quotes, a backslash"},
		{"a: Sheet #3", "1:4: # starts a comment"},
		{"a: ! b", "1:4: a value cannot begin with !"},
		{"a: !b", "1:4: a value cannot begin with"},
		{"a: *b*", "1:4: a value cannot begin with"},
		{"a: &b", "1:4: a value cannot begin with"},
		{"a:\n  - Ana\n   - Ben", "3:4: this item is indented further"},
		{"a: 1\nb: Maths: fractions", "2:9: a colon followed by a space"},
		{"a: 1\nb: 'x\nc: 2", "2:4: this quote is never closed"},
		{"a: 1\nb: [x, y\nc: 2", "2:4: a bracket is not closed"},
		{"a: 1\nb:2\nc: 3", "2:3: a space is missing after the colon"},
		{"a:\n  - x: 1\n  -y: 2", "3:4: a space is missing after the dash"},
		{"title Socks\nb: 1", "1:1: this line has no colon"},
		{"a:\n    b: 1\n  c: 2", "3:3: this line does not fit"},
		{"```yaml\na: 1\n```", "1:1: ``` marks code"},
		{"a: {{.b}}", "a key must be plain text"},
		{"a: &a [*a]", "nested more than 32 deep"},
		{laughs, "more than 200000 values"},
		{strings.Repeat("#", maxSize+1), "longer than 512 kB"},
	} {
		if _, err := parse(c.text); err == nil || !strings.Contains(err.Error(), c.want) || diag.Split(err)[0].Advice == "" {
			t.Errorf("%.40q: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestReaders(t *testing.T) {
	n, err := parse("Font-Size: 010\nb: Ja\nc: LETTER\nd: #ff0000\ne: 'größe + x'")
	if err != nil {
		t.Fatal(err)
	}
	if got, err := n.Get("font_size").Int("", 0, 10); got != 10 || err != nil {
		t.Errorf("Int: %v, %v", got, err)
	}
	if _, err := n.Get("font_size").Int("", 0, 9); err == nil {
		t.Error("Int ignores its range")
	}
	if got, err := n.Get("b").Bool(""); !got || err != nil {
		t.Errorf("Bool: %v, %v", got, err)
	}
	if got, err := n.Get("c").Choice("", []string{"A4", "Letter"}); got != "Letter" || err != nil {
		t.Errorf("Choice: %v, %v", got, err)
	}
	if _, err := n.Get("d").String("d", ""); err == nil || !strings.Contains(err.Error(), `add quotes: "#ff0000"`) {
		t.Errorf("String: %v", err)
	}
	if got := n.Get("e").Place(len("größe + ")).String(); got != "f:5:13" {
		t.Errorf("Place: %s", got)
	}
}
