package sheet_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"pgregory.net/rapid"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/expr"
	"example.com/puzzlepress/internal/library"
	"example.com/puzzlepress/internal/sheet"
)

var update = flag.Bool("update", false, "rewrite the wanted results in testdata")

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// visible writes what an editor would trim or hide in testdata.
var visible = strings.NewReplacer("⍽", "\u00a0", "␣", " ")

func archives(t testing.TB) map[string]*txtar.Archive {
	paths, _ := filepath.Glob("testdata/*.txtar")
	all := map[string]*txtar.Archive{}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all[path] = archive
	}
	if len(all) == 0 {
		t.Fatal("no cases")
	}
	return all
}

// TestCases reads pairs of files: a template, and its tree or its mistakes.
func TestCases(t *testing.T) {
	for path, archive := range archives(t) {
		for i := 0; i < len(archive.Files); i += 2 {
			template, want := archive.Files[i], &archive.Files[i+1]
			t.Run(filepath.Base(path)+"/"+template.Name, func(t *testing.T) {
				r := run{pupil: "Ana"}
				if strings.HasSuffix(template.Name, ".de.md") {
					r.locale = german
				}
				blocks, err := r.expand(visible.Replace(string(template.Data)))
				checkHelpful(t, "", err)
				got := dump(blocks)
				if err != nil {
					got = ""
					for _, e := range diag.Split(err) {
						got += fmt.Sprintf("%d:%d: %s\n  %s\n", e.Pos.Line, e.Pos.Column, e.Cause, e.Advice)
					}
				}
				if *update {
					want.Data = []byte(got)
				} else if got != string(want.Data) {
					t.Errorf("%s\ngot:\n%s\nwant:\n%s", template.Data, got, want.Data)
				}
			})
		}
		if *update {
			if err := os.WriteFile(path, txtar.Format(archive), 0o666); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestValuesStayText(t *testing.T) {
	const template = "# {{.pupil}}\n\n{{.pupil}}\n\n- *{{.pupil}}*\n\n| {{.pupil}} | b |\n|-|-|\n\n> {{.pupil}}\n\n`{{.pupil}}`\n"
	signs := rapid.SampledFrom([]string{"*", "_", "|", "$", "{{", "}}", "<b>", `\`, ")", "[!KEY]", "`", "#", "1. ", "&amp;", "---", "a", "> ", "{points=1}"})
	rapid.Check(t, func(t *rapid.T) {
		name := strings.Join(rapid.SliceOfN(signs, 1, 6).Draw(t, "signs"), "") + "."
		blocks, err := run{pupil: name}.expand(template)
		want := strings.ReplaceAll("heading1 N\ntext N\nlist ordered=false start=0 tight=true\nitem\n  text ‹i N›\ntable [0 0]\n  N ¦ b\nquote\n  text N\ntext ‹code N›\n", "N", name)
		if got := dump(blocks); err != nil || got != want {
			t.Fatalf("got %s, %v; want %s", got, err, want)
		}
	})
}

// One slip in the line with the marker is either harmless or reported.
func TestNoSlipInAMarkerShowsTheSolution(t *testing.T) {
	for _, marker := range []string{"> [!SOLUTION]", "> [!KEY]"} {
		var slips []string
		for i := range len(marker) {
			slips = append(slips, marker[:i]+marker[i+1:])
			if i > 0 {
				slips = append(slips, marker[:i-1]+marker[i:i+1]+marker[i-1:i]+marker[i+1:])
			}
			for _, stray := range ` 1!?[]({\*x>` + "\u00a0" {
				slips = append(slips, marker[:i]+string(stray)+marker[i:], marker[:i]+string(stray)+marker[i+1:])
			}
		}
		for _, slip := range slips {
			blocks, err := run{}.expand("Question\n\n" + slip + "\n> secret\n")
			if err == nil && strings.Contains(dump(doc.For(doc.Sheet, blocks)), "secret") {
				t.Errorf("%q puts the solution on the sheet", slip)
			}
		}
	}
}

func TestHeader(t *testing.T) {
	header, err := sheet.Load(&diag.Source{Name: "header.md", Text: "{{.heading}}\n\n{{.pupil}} {{.tasks}} {{.points}}"}, library.Library{})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ template, want string }{
		{"Before\n\n# T\n## A {points=1.5}", "text Before\nheading1 T\ntext Ana 1 1.5\ntask 1 (1.5) A\n"},
		{"## A {points=2}", "text Ana 1 2\ntask 1 (2) A\n"},
		{"Plain", "text Plain\n"},
		{"> [!KEY]\n> # K", "key\n  heading1 K\n  text Ana 0 0\n"},
		{"> [!KEY]\n> # K\n\n## A {points=2}", "text Ana 1 2\nkey\n  heading1 K\ntask 1 (2) A\n"},
	} {
		blocks, _ := run{}.expand(c.template)
		blocks, err := header.Head(blocks, sheet.Heading{Pupil: "Ana"}, english())
		if got := dump(blocks); err != nil || got != c.want {
			t.Errorf("%q: got %q, %v; want %q", c.template, got, err, c.want)
		}
	}
}

func TestEveryFunctionIsDocumented(t *testing.T) {
	data, err := os.ReadFile("../../docs/templates.md")
	if err != nil {
		t.Fatal(err)
	}
	page := string(data)
	for _, name := range sheet.FunctionNames() {
		if !strings.Contains(page, "`"+name+"`") && !strings.Contains(page, "{{"+name+" ") && !strings.Contains(page, "{{"+name+"}}") && !strings.Contains(page, "{{range "+name+" ") {
			t.Errorf("the action %s is not documented", name)
		}
	}
	for _, name := range expr.Functions() {
		if !strings.Contains(page, "`"+name+"(") {
			t.Errorf("the function %s is not documented", name)
		}
	}
}
