package variant

import (
	"fmt"
	"strconv"
	"strings"
	"sync"
	"testing"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/library"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/param"
	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/sheet"
	"example.com/puzzlepress/internal/value"
	"example.com/puzzlepress/internal/yml"
)

var english = sync.OnceValues(func() (*locale.Locale, error) { return locale.Load("en", library.Library{}) })

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func recipe(text, params string) *Recipe {
	template := must(sheet.Load(&diag.Source{Name: "t.md", Text: text}, library.Library{}))
	given := must(param.Read("", must(param.Declare(nil, template.Params)), must(yml.Parse(&diag.Source{Text: params}))))
	return &Recipe{Template: template, Given: given, Input: generator.Input{Level: 2, Locale: must(english())}}
}

func draw(r *Recipe, pupil string) *Variant {
	return must(r.Draw(seed.Seed{}.With("autumn", pupil), Reader{Pupil: pupil}))
}

func printed(v *Variant) string { return doc.Plain(v.Blocks[0].(doc.Paragraph).Text) }

// Users reprint sheets from their seeds: never change these values.
func TestNumbersStayTheSameForever(t *testing.T) {
	r := recipe(`---
params: {most: 9, size: 1 m}
let:
  a: random(2, most)
  b: 100 * random(1, 99) + random(1, 99)
  c: pick("x", "y", "z", "w")
require: a % 3 == 0
---
{{.most}} {{.size}} {{.a}} {{.b}} {{.c}}:{{range repeat 3}} {{.a}}{{.c}}{{end}};{{range repeat 2}} {{.b}}{{end}}`,
		"most: {from: 50, to: 99}\nsize: {one_of: [2 m, 3 m, 5 m]}")
	got := printed(draw(r, "Ana")) + " | " + printed(draw(r, "Ben"))
	if want := "85 3 m 60 5570 w: 39w 48y 36y; 2478 670 | 62 5 m 42 8539 z: 27x 18x 18z; 9704 488"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAValueDependsOnlyOnItsName(t *testing.T) {
	alone := draw(recipe("---\nlet: {a: 'random(1, 9999)'}\n---\n{{.a}}", ""), "Ana")
	among := draw(recipe("---\nlet: {z: 'random(1, 9999)', a: 'random(1, 9999)'}\n---\n{{.a}}", ""), "Ana")
	if printed(alone) != printed(among) || among.Values["a"] == among.Values["z"] || !alone.Random {
		t.Errorf("got %v and %v", alone.Values, among.Values)
	}
}

func TestRequireAndRepeat(t *testing.T) {
	r := recipe("---\nlet:\n  a: random(-2, 2)\n  b: 2 / a\nrequire: a != 0\n---\n{{range repeat 2}}{{.b}} {{end}}{{range repeat 2}}{{.b}} {{end}}", "")
	for i := range 20 {
		text, seen := printed(draw(r, strconv.Itoa(i))), map[string]bool{}
		for number := range strings.FieldsSeq(text) {
			seen[number] = true
		}
		if fmt.Sprint(seen) != "map[1:true 2:true −1:true −2:true]" {
			t.Errorf("got %s", text)
		}
	}
}

func TestGivingUp(t *testing.T) {
	for front, want := range map[string]string{
		"require: 1 > 2":              "t.md:2:10: this condition does not hold, and nothing is drawn",
		"let:\n  a: 1 / random(0, 0)": "t.md:3:8: division by zero",
		"let:\n  a: random(1, 2) + 0 * factorial(449) * 0\nrequire: a > 2": "t.md:4:10: in ",
	} {
		if _, err := recipe("---\n"+front+"\n---\n", "").Draw(seed.Seed{}, Reader{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", front, err, want)
		}
	}
}

func TestLazyValues(t *testing.T) {
	for report, want := range map[bool]string{false: "[named]", true: "[named reported]"} {
		var worked []string
		lazy := func(name string, reported bool) generator.Value {
			return generator.Value{Name: name, Reported: reported, Is: value.Lazy(func() (any, error) { worked = append(worked, name); return 1, nil })}
		}
		r := recipe("{{.named}}", "")
		r.Report, r.Puzzle = report, &generator.Puzzle{Generate: func(generator.Input) ([]generator.Value, error) {
			return []generator.Value{lazy("named", false), lazy("unused", false), lazy("reported", true)}, nil
		}}
		if v := draw(r, ""); fmt.Sprint(worked) != want || v.Random {
			t.Errorf("worked out %v, want %s", worked, want)
		}
	}
}

func TestFingerprint(t *testing.T) {
	const front = "---\nlet: {a: 'random(1, 9999)'}\n---\n"
	for body, same := range map[string]bool{"{{.pupil}} {{.variant}}": true, "{{.a}}": false, "{{answer .a}}": false} {
		r := recipe(front+body, "")
		if (draw(r, "Ana").Fingerprint() == draw(r, "Ben").Fingerprint()) != same {
			t.Errorf("%s: the same is not %t", body, same)
		}
	}
}

func TestRejectedDrawsWorkOutOnlyWhatTheyNeed(t *testing.T) {
	calls := map[string]int{}
	lazy := func(name string) generator.Value {
		return generator.Value{Name: name, Is: value.Later(func() int { calls[name]++; return calls[name] })}
	}
	r := recipe("---\nlet: {a: 'random(1, 2)', own: 7}\nrequire: tested > 4\n---\n{{.tested}} {{.shown}} {{.own}}", "")
	r.Puzzle = &generator.Puzzle{Generate: func(generator.Input) ([]generator.Value, error) {
		return []generator.Value{lazy("tested"), lazy("shown"), lazy("own"), lazy("unused")}, nil
	}}
	if v := draw(r, ""); printed(v) != "5 1 7" || len(v.Values) != 4 {
		t.Errorf("got %s from %v", printed(v), v.Values)
	}
}

func TestSkimmingGivesTheSameFingerprint(t *testing.T) {
	r := recipe("---\nlet: {a: 'random(1, 999)'}\n---\n{{answer .a}} {{range repeat 2}}${{.a}}${{end}}", "")
	drawn, skimmed := must(r.Draw(seed.Seed{}, Reader{})), must(r.Skim(seed.Seed{}, Reader{}))
	if drawn.Fingerprint() != skimmed.Fingerprint() || skimmed.Blocks != nil || !skimmed.Random {
		t.Errorf("got %+v and %+v", drawn, skimmed)
	}
}
