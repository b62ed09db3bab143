package config

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/param"
	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/textfile"
)

// read returns the config and all its mistakes, those of its documents too.
func read(text string) (*Config, error) {
	c, err := Parse(&diag.Source{Name: "c", Text: text}, "dir")
	for _, d := range c.Documents {
		err = errors.Join(err, d.Err)
	}
	return c, err
}

const whole = `Paper: a5
seed: 010
language: DE_at
margins: 2cm
pupils: [Ana, Null]
out: sub\pdf
documents:
  - puzzle: spool
    params: {n: {from: 1, to: 9, step: 2}, size: {one_of: [2 m, "2,5 m"]}, words: [a, b]}
  - {puzzle: spool, level: 3, language: en, variants: 2, margins: {left: 3 cm}, Two-Up: yes}
  - template: dobble/deck
    pupils: []
  - template: my sheets\Socks.md
  - title: Book
    parts: [{puzzle: shoes}, {puzzle: shoes, seed: x}]
`

func TestSettingsAndIDs(t *testing.T) {
	c, err := read(whole)
	if err != nil {
		t.Fatal(err)
	}
	var ids []string
	for _, d := range slices.Concat(c.Documents, c.Documents[4].Parts) {
		ids = append(ids, d.ID)
	}
	first, second, parts := c.Documents[0], c.Documents[1], c.Documents[4].Parts
	for name, holds := range map[string]bool{
		"ids":        strings.Join(ids, " ") == "spool-worksheet spool-worksheet-level3-en dobble-deck Socks workbook shoes-worksheet shoes-worksheet-2",
		"seed id":    second.SeedID == "spool-worksheet-level3",
		"out":        c.Out == filepath.Join("dir", "sub", "pdf"),
		"inherited":  first.Seed == "010" && first.Language == "de-AT" && first.Paper == Paper{148, 210} && first.Pupils.Items[1].Text == "Null",
		"defaults":   first.Level == 2 && first.Key == Separate && !first.TwoUp && first.FontSize == 0,
		"overridden": second.Pupils == nil && second.Variants == 2 && second.TwoUp && second.Margins == Margins{20, 20, 20, 30},
		"split name": c.Documents[2].Puzzle.Text == "dobble" && c.Documents[2].TemplateName() == "deck" && c.Documents[2].Pupils == nil,
		"parts":      parts[0].Title == nil && parts[0].Seed == "010" && parts[1].Seed == "x",
	} {
		if !holds {
			t.Errorf("wrong: %s (ids %q)", name, ids)
		}
	}
}

var mistakes = []struct {
	text string
	want []string
}{
	{"# nothing", []string{"c: the config is empty"}},
	{"seed: a", []string{"c:1:1: the config has no documents"}},
	{"puzzle: spool", []string{`under "documents:"`}},
	{"format: 2\ndocuments: [{puzzle: a}]", []string{"newer Puzzlepress"}},
	{"documents:\n  puzzle: a", []string{"begin each with a dash"}},
	{"documents:\n  - spool", []string{`write "- puzzle: spool"`}},
	{"documents:\n  - level: 1", []string{"c:2:5: a document needs a puzzle"}},
	{"documents:\n  - puzzle: a\n    params:\n    length: 5 m", []string{`c:4:5: a document has no key "length"`, `under "params:"`}},
	{"papre: A4\nfont_size: 12\ndocuments:\n  - {puzzle: a, level: 2.7}\n  - {puzzle: b, key: seperate}",
		[]string{`c:1:1: the config has no key "papre"`, `did you mean "paper"?`, "c:2:12: the length 12 has no unit", "c:4:24: level must be a whole number", `did you mean "separate"?`}},
	{"documents: [{puzzle: a, pupils: x.csv, variants: 2}]", []string{"both given"}},
	{"documents: [{puzzle: a, id: ../x}]", []string{"cannot be a file's name"}},
	{"documents:\n- {puzzle: a, id: x}\n- {puzzle: a, id: X}", []string{"c:3:3: this document and the one on line 2"}},
	{"documents:\n- {puzzle: a, id: x}\n- {puzzle: a, id: x-key}", []string{"both write x-key.pdf"}},
	{"documents: [{puzzle: a, parts: [{puzzle: b, paper: A3}]}]", []string{"parts in place of", "cannot differ from part to part"}},
}

func TestMistakes(t *testing.T) {
	for _, c := range mistakes {
		_, err := read(c.text)
		for _, want := range c.want {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, want %q", c.text, err, want)
			}
		}
	}
}

func TestOneDocumentsMistakeSparesTheOthers(t *testing.T) {
	c, err := Parse(&diag.Source{Text: "documents: [{puzzle: a, level: 9}, {puzzle: b}]"}, "")
	if err != nil || c.Documents[0].Err == nil || c.Documents[1].Err != nil {
		t.Errorf("got %v, %v, %v", err, c.Documents[0].Err, c.Documents[1].Err)
	}
}

func TestFindAndLoad(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "config.yml"), []byte("seed: gr\xfcn\r\ndocuments:\r\n- puzzle: a\r\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	if c, err := Load(Find(dir)); err != nil || c.Dir != dir || c.Documents[0].Seed != "grün" {
		t.Errorf("got %+v, %v", c, err)
	}
}

func FuzzConfig(f *testing.F) {
	f.Add([]byte(whole))
	f.Add([]byte("documents:\n  - &a {puzzle: !!str a, title: >\n   x}\n  - <<: *a\n    id: 'b' #1\n---\n"))
	for _, c := range mistakes {
		f.Add([]byte(c.text))
	}
	specs := []param.Spec{{Name: "n", Kind: param.Integer, Default: "1"}, {Name: "size", Kind: param.Length, Default: "1 m"}, {Name: "words", Kind: param.Texts}}
	f.Fuzz(func(t *testing.T, data []byte) {
		source, err := textfile.Decode("c", data)
		if err == nil {
			var c *Config
			c, err = read(source.Text)
			for _, d := range c.Documents {
				given, paramErr := param.Read("p", specs, d.Params)
				if err = errors.Join(err, paramErr); paramErr == nil {
					given.Draw(seed.Seed{}, 2, 0).Record()
				}
				if d.Err == nil && d.ID != "" && !filepath.IsLocal(d.ID+".pdf") {
					t.Fatalf("the id %q leads out of the folder", d.ID)
				}
			}
		}
		for _, e := range diag.Split(err) {
			if e.Pos.Source == nil || e.Advice == "" || strings.Contains(e.Error(), "yaml:") && !strings.Contains(e.Pos.Source.Text, "yaml") {
				t.Fatalf("not helpful: %v", e)
			}
		}
	})
}
