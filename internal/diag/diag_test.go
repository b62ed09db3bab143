package diag

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestMessage(t *testing.T) {
	source := &Source{Name: "c.yaml", Text: "a: 1\n    größe: \x1b50 m\n" + strings.Repeat("ä", 500) + "X" + strings.Repeat("ö", 500)}
	for want, err := range map[string]*Error{
		"c.yaml:2:13: bad\n    größe:  50 m\n            ^\n  hint: fix it": source.At(strings.Index(source.Text, "50")).Errorf("bad").Hintf("fix it"),
		"c.yaml: warning: odd": {Pos: Pos{Source: source}, Cause: "odd", Warning: true},
		"nowhere":              Errorf("nowhere"),
		"c.yaml:3:501: far\n    …" + strings.Repeat("ä", 60) + "X" + strings.Repeat("ö", 59) + "…\n" + strings.Repeat(" ", 65) + "^": source.At(strings.Index(source.Text, "X")).Errorf("far"),
	} {
		if got := err.Error(); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
	if got := Errorf("%s is wrong", strings.Repeat("ä", 9999)).Cause; len(got) > 1100 || !utf8.ValidString(got) || !strings.HasSuffix(got, "is wrong") {
		t.Errorf("a long cause became %q", got)
	}
}

func TestPlacesAgreeWithCounting(t *testing.T) {
	source := &Source{Text: strings.Repeat("a€\n\n"+strings.Repeat("ä", 150)+"\n", 4)}
	want := Pos{source, 1, 1}
	for offset, r := range source.Text + "." {
		if got := source.At(offset); got != want || want.Offset() != offset {
			t.Fatalf("offset %d is %v and back %d, want %v", offset, got, want.Offset(), want)
		}
		if want.Column++; r == '\n' {
			want.Line, want.Column = want.Line+1, 1
		}
	}
	if got := (Pos{source, 1, 99}).Offset(); got != 4 {
		t.Errorf("past the end of the line is offset %d", got)
	}
}

type hinted struct{ error }

func (hinted) Hint() string { return "way out" }

func TestLocate(t *testing.T) {
	source := &Source{Text: "abc"}
	all := Split(Locate(errors.Join(source.At(0).Errorf("placed"), errors.Join(Errorf("loose"), hinted{errors.New("foreign")})), source.At(2)))
	if len(all) != 3 || all[0].Pos.Column != 1 || all[1].Pos.Column != 3 || all[2].Pos.Column != 3 || all[2].Advice != "way out" {
		t.Errorf("got %v", all)
	}
	if Locate(nil, source.At(0)) != nil {
		t.Error("no error became one")
	}
}

func TestSuggest(t *testing.T) {
	for typed, want := range map[string]string{"lenght": `did you mean "length"?`, "SEED": `did you mean "seed"?`, "colour": "choose from length, seed, n", "x": "choose from length, seed, n"} {
		if got := Suggest(typed, []string{"length", "seed", "n"}); got != want {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}
