package sheet_test

import (
	"strings"
	"testing"
)

func TestLimits(t *testing.T) {
	many := strings.Repeat
	const steps, search = "more than 1000000 steps", "too long for so many signs"
	for _, c := range []struct{ template, want string }{
		{"{{range 1000000000}}{{if false}}" + many("{{1}}", 200) + "{{end}}{{end}}", steps},
		{"{{range 99999}}{{$x := pow 7 1100 | mul 1}}{{end}}", steps},
		{"{{$x := seq 1 90000}}{{range 99}}{{$y := join $x 1}}{{end}}", steps},
		{"{{seq 1 1000000000}}", steps},
		{many("$"+many("x+", 9000)+"x$\n\n", 19), steps},
		{`{{define "a"}}{{template "a"}}{{template "a"}}{{end}}{{template "a"}}`, "called more than 1000 times"},
		{"{{pow 9 (pow 9 9)}}", "more than 1000 digits"},
		{`{{$x := "a"}}{{range 99}}{{$x = print $x $x}}{{end}}`, "longer than 10000 characters"},
		{"{{$x := 1}}{{range 99}}{{$x = list $x $x}}{{end}}{{$x}}", "too long to print"},
		{"{{range 9999}}" + many("a", 9999) + "{{end}}", "more than 4 MB"},
		{"{{range repeat 1001}}{{end}}", "0 to 1000"},
		{many("{{1}}", 20_001), "more than 20000 actions"},
		{many("{{$x := 1}}", 1001), "more than 1000 variables"},
		{many("{{if 1}}", 60) + many("{{end}}", 60), "nested more than 50 deep"},
		{"{{" + many("(", 60) + "1" + many(")", 60) + "}}", "nested more than 50 deep"},
		{many("\n", 150_001), "more than 150000 lines"},
		{many("> - ", 9) + "a", "nested more than 16 deep"},
		{many("[a](<b", 20_000), search},
		{many("*a_ ", 20_000), search},
		{many("[a]: /b\n", 5000), search},
		{many("a $$\n$$\n", 9000), search},
		{many("|a", 999) + "\n" + many("|-", 999) + "\n" + many("a\n", 999), "more than 250000 list items, cells"},
		{"$" + many("x", 20_001) + "$", "longer than 20000 characters"},
	} {
		_, err := run{}.expand(c.template)
		if checkHelpful(t, "", err); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.50q: got %v, want %q", c.template, err, c.want)
		}
	}
}

func TestLargeOrdinaryTextsTripNoLimit(t *testing.T) {
	many := strings.Repeat
	for _, template := range []string{
		"{{range seq 1 1000}}**{{.}}.** $x$ = ____ \\\n{{end}}",
		"a | b\n-|-\n{{range seq 1 2000}}*{{.}}* | {{answer (mul . .)}}\n{{end}}",
		many("1. **a** [b](c) `d`\n   - e\n", 1500),
		many("1234567890", 30) + " is long\n\n" + many("- ", 200) + "\n" + many(".", 300) + " dotted\n\n    " + many(" ", 200) + "code",
	} {
		if _, err := (run{}).expand(template); err != nil {
			t.Errorf("%.50q: %v", template, err)
		}
	}
}
