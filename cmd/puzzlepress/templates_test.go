package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/build"
	"example.com/puzzlepress/internal/config"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/layout/layouttest"
	"example.com/puzzlepress/internal/pdf/pdftest"
	"example.com/puzzlepress/internal/value"
	"example.com/puzzlepress/templates"
)

// builtin is a built-in template at a level.
type builtin struct {
	puzzle, template string
	level            int
}

func builtins() []builtin {
	var all []builtin
	for _, puzzle := range puzzles {
		for _, template := range build.TemplateNames(puzzle.Name) {
			for level := 1; level <= 3; level++ {
				if template == "worksheet" || level == 2 {
					all = append(all, builtin{puzzle.Name, template, level})
				}
			}
		}
	}
	return all
}

func (b builtin) String() string { return fmt.Sprintf("%s-%s-%d", b.puzzle, b.template, b.level) }

// build returns the document with the settings, given as YAML between braces.
func (b builtin) build(t *testing.T, settings string) build.Result {
	t.Helper()
	if b.puzzle == "dobble" && (b.template == "deck" || b.template == "kit") {
		settings += ", params: {cards: 7, back: rays}" // packing is slow, and tested elsewhere
	}
	text := fmt.Sprintf("documents: [{id: x, puzzle: %s, template: %s, level: %d, %s}]", b.puzzle, b.template, b.level, settings)
	c, err := config.Parse(&diag.Source{Name: "config", Text: text}, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	results, err := build.Run(t.Context(), c, build.Options{Puzzles: puzzles, JSON: true, Proofs: 1000})
	if err != nil || results[0].Err != nil || len(results[0].Warnings) > 0 {
		t.Fatalf("%s: %v %v %v", settings, err, results[0].Err, results[0].Warnings)
	}
	return results[0]
}

func proofread(t *testing.T, what string, result build.Result, fontSize float64) {
	t.Helper()
	for name, pages := range result.Proofs {
		for i, page := range pages {
			area := draw.Rect{X: 25, Y: 15, W: page.Width - 40, H: page.Height - 30}
			if text := layouttest.Text(page); strings.Contains(text, "50 mm  ·") || i > 0 && strings.Contains(layouttest.Text(pages[i-1]), "50 mm  ·") {
				area = draw.Rect{W: page.Width, H: page.Height}.Inset(5) // pieces to cut out, or their backs
			}
			for _, fault := range layouttest.Faults(page, area, fontSize) {
				t.Errorf("%s, %s, page %d: %s", what, name, i+1, fault)
			}
		}
	}
}

type reportedSheet struct {
	Variant   string
	FirstPage int `json:"first_page"`
	LastPage  int `json:"last_page"`
	Tasks     []struct {
		Number  string
		Points  float64
		Answers []string
	}
}

func sheetsOf(t *testing.T, result build.Result) []reportedSheet {
	t.Helper()
	var report struct{ Sheets []reportedSheet }
	if err := json.Unmarshal(result.Files[len(result.Files)-1].Data, &report); err != nil {
		t.Fatal(err)
	}
	return report.Sheets
}

var numberPattern = regexp.MustCompile(`−?[0-9]+(\.[0-9]+)?`)

// numbers returns what of a sheet's tasks does not depend on the language.
func (s reportedSheet) numbers(language string) string {
	// Before three digits, a space or a comma groups thousands.
	thousands := regexp.MustCompile(map[string]string{"en": `(\d),(\d{3})`, "de": `(\d) (\d{3})\b`}[language])
	var b strings.Builder
	for _, task := range s.Tasks {
		fmt.Fprintf(&b, "\n%s (%v points):", task.Number, task.Points)
		for _, answer := range task.Answers {
			for thousands.MatchString(answer) {
				answer = thousands.ReplaceAllString(answer, "$1$2")
			}
			if language == "de" {
				answer = strings.ReplaceAll(answer, ",", ".")
			}
			fmt.Fprint(&b, numberPattern.FindAllString(answer, -1))
		}
	}
	return b.String()
}

func thorough() bool { return os.Getenv("PUZZLEPRESS_THOROUGH") != "" }

func seedsToTry() int {
	if thorough() {
		return config.MaxVariants
	}
	return 2
}

func onlyIfThorough(t *testing.T) {
	t.Helper()
	if !thorough() {
		t.Skip("a long sweep; set PUZZLEPRESS_THOROUGH=1")
	}
}

func TestEveryBuiltinTemplate(t *testing.T) {
	papers := []string{"Letter"} // the shorter, so the first to overflow
	if thorough() {
		papers = append(papers, "A4")
	}
	for _, b := range builtins() {
		t.Run(b.String(), func(t *testing.T) {
			t.Parallel()
			for _, paper := range papers {
				sheets := map[string][]reportedSheet{}
				for _, language := range []string{"en", "de"} {
					settings := fmt.Sprintf("paper: %s, language: %s, seed: %[1]s", paper, language)
					if b.template == "worksheet" {
						settings += fmt.Sprint(", variants: ", seedsToTry())
					}
					result := b.build(t, settings)
					proofread(t, settings, result, value.UsualFontSize)
					sheets[language] = sheetsOf(t, result)
					b.checkLength(t, settings, sheets[language])
				}
				for i, english := range sheets["en"] {
					if a, b := english.numbers("en"), sheets["de"][i].numbers("de"); a != b {
						t.Errorf("variant %s differs between the languages:%s\nand%s", english.Variant, a, b)
					}
				}
			}
		})
	}
}

func (b builtin) checkLength(t *testing.T, what string, sheets []reportedSheet) {
	t.Helper()
	for _, s := range sheets {
		pages := s.LastPage - s.FirstPage + 1
		if b.template == "handout" && pages != 1 || b.template == "worksheet" && (pages > 2 || len(s.Tasks) < 4 || len(s.Tasks) > 6) {
			t.Errorf("%s, variant %s: %d pages, %d tasks", what, s.Variant, pages, len(s.Tasks))
		}
	}
}

func TestThePointsOfTheKeysAddUp(t *testing.T) {
	names, _ := fs.Glob(templates.Files, "*/worksheet-*.md")
	if len(names) == 0 {
		t.Fatal("no worksheets")
	}
	heading, shares := regexp.MustCompile(`\{points=(\d+)\}`), regexp.MustCompile(`([\d.,]+(?:\+[\d.,]+)+) in&nbsp;(?:\pL+&nbsp;)?(\d)`)
	for _, name := range names {
		text, _ := fs.ReadFile(templates.Files, name)
		tasks, shared := heading.FindAllSubmatch(text, -1), shares.FindAllSubmatch(text, -1)
		if len(shared) == 0 {
			t.Errorf("%s does not share out its points", name)
		}
		for _, match := range shared {
			sum := 0.0
			for share := range strings.SplitSeq(strings.ReplaceAll(string(match[1]), ",", "."), "+") {
				points, _ := strconv.ParseFloat(share, 64)
				sum += points
			}
			if want := string(tasks[match[2][0]-'1'][1]); fmt.Sprint(sum) != want {
				t.Errorf("%s, task %s: %s is not %s", name, match[2], match[1], want)
			}
		}
	}
}

func TestBuiltinTemplatesReflow(t *testing.T) {
	onlyIfThorough(t)
	for _, b := range builtins() {
		if b.template == "calibration" {
			continue // it has one size
		}
		t.Run(b.String(), func(t *testing.T) {
			t.Parallel()
			proofread(t, "large print", b.build(t, "font_size: 16 pt, language: de-AT"), 16*draw.Pt)
			proofread(t, "A5", b.build(t, "paper: A5, language: de"), 10*draw.Pt)
		})
	}
}

func TestTheRepositoryConfig(t *testing.T) {
	t.Parallel()
	c, err := config.Load("../../config.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var runs [2][]build.Result
	for i := range runs {
		if runs[i], err = build.Run(t.Context(), c, build.Options{Puzzles: puzzles}); err != nil {
			t.Fatal(err)
		}
	}
	for i, result := range runs[0] {
		if result.Err != nil || len(result.Warnings) > 0 || len(result.Files) == 0 {
			t.Fatalf("%s: %v %v", result.ID, result.Err, result.Warnings)
		}
		for j, file := range result.Files {
			if !slices.Equal(file.Data, runs[1][i].Files[j].Data) {
				t.Errorf("%s differs between two builds", file.Name)
			}
			t.Run(file.Name, func(t *testing.T) {
				t.Parallel()
				// The outside programs take most of a second for a file.
				if thorough() || strings.HasPrefix(file.Name, "spool-table") {
					pdftest.Validate(t, file.Data)
				} else {
					pdftest.Read(t, file.Data)
				}
			})
		}
	}
}
