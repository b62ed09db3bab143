package build

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/generator/dobble"
	"example.com/puzzlepress/internal/config"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/layout/layouttest"
	"example.com/puzzlepress/internal/pdf/pdftest"
)

const sums = `---
params: {most: 1000, pages: 1}
let: {a: "random(1, most)"}
---
# Sums
## Double {points=2}
Twice {{.a}} is {{answer (mul .a 2)}}
{{range sub .pages 1}}
{{pagebreak}}

More.
{{end}}`

// built is the one document of a config.
type built struct {
	Result
	t *testing.T
}

func run(t *testing.T, yaml string, options Options) built {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{"sums.md": sums, "term.md": "$y =$ {{answer (formula `x^2 + #x` 17)}}", "parts.md": "## T {points=1}\n1. {{answer 1}} {{answer 2}}\n2. Why?\n3. Below:\n\n{{answer 3}}", "plain.md": "# Plain\n\nHello {{.pupil}}.", "odd.md": "# Odd\n\n{{answer -5}}\n\n## T {points=1}\n{{answer (div 3 4)}}"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	c, err := config.Parse(&diag.Source{Name: "config.yaml", Text: yaml}, dir)
	if err != nil {
		t.Fatal(err)
	}
	options.JSON, options.Proofs, options.Puzzles = true, 1000, []generator.Puzzle{dobble.Puzzle()}
	results, err := Run(t.Context(), c, options)
	if err != nil {
		t.Fatal(err)
	}
	return built{results[len(results)-1], t}
}

func document(t *testing.T, settings string, pupils ...string) built {
	t.Helper()
	b := run(t, "documents: [{id: x, "+settings+"}]", Options{Pupils: pupils})
	if b.Err != nil {
		t.Fatal(b.Err)
	}
	return b
}

func (b built) names() string {
	var names []string
	for _, file := range b.Files {
		names = append(names, fmt.Sprintf("%s:%d", file.Name, file.Pages))
	}
	return strings.Join(names, " ")
}

func (b built) file(name string) []byte {
	b.t.Helper()
	for _, file := range b.Files {
		if file.Name == name {
			return file.Data
		}
	}
	b.t.Fatalf("no %s among %s", name, b.names())
	return nil
}

func (b built) report() report {
	b.t.Helper()
	var r report
	if err := json.Unmarshal(b.Files[len(b.Files)-1].Data, &r); err != nil {
		b.t.Fatal(err)
	}
	return r
}

func (b built) numbers() map[string]any {
	numbers := map[string]any{}
	for _, s := range b.report().Sheets {
		numbers[s.Pupil] = s.Values["a"]
	}
	return numbers
}

func (b built) page(file string, number int) string { return layouttest.Text(b.Proofs[file][number-1]) }

func TestWhichFilesAreMade(t *testing.T) {
	const class = "template: sums.md, pupils: [Ana, Ben, Cem]"
	for settings, want := range map[string]string{
		"template: sums.md":                           "x.pdf:1 x-key.pdf:1 x.json:0",
		"template: plain.md":                          "x.pdf:1 x.json:0",
		"template: plain.md, pupils: [A, B]":          "x.pdf:2 x.json:0",
		"template: sums.md, key: none":                "x.pdf:1 x.json:0",
		"template: sums.md, key: append":              "x.pdf:2 x.json:0",
		class:                                         "x.pdf:3 x-key.pdf:4 x-answers.csv:0 x.json:0",
		class + ", duplex: true":                      "x.pdf:5 x-key.pdf:7 x-answers.csv:0 x.json:0",
		class + ", duplex: true, key: append":         "x.pdf:13 x-answers.csv:0 x.json:0",
		class + ", two_up: true":                      "x.pdf:2 x-key.pdf:3 x-answers.csv:0 x.json:0",
		class + ", key: none":                         "x.pdf:3 x.json:0",
		"template: sums.md, variants: 2, split: true": "x/A.pdf:1 x/A-key.pdf:1 x/B.pdf:1 x/B-key.pdf:1 x-answers.csv:0 x.json:0",
		"template: plain.md, split: true, pupils: [Ana, ana, Ana, ../up, NUL, Ana-key]": "x/Ana.pdf:1 x/ana-2.pdf:1 x/Ana (2).pdf:1 x/_up.pdf:1 x/_NUL.pdf:1 x/Ana-key-2.pdf:1 x.json:0",
	} {
		if got := document(t, settings).names(); got != want {
			t.Errorf("%s:\n got %s\nwant %s", settings, got, want)
		}
	}
}

func TestASheetDependsOnlyOnSeedIDAndName(t *testing.T) {
	base := document(t, "template: sums.md, pupils: [Ana, Ben, Cem]").numbers()
	if base["Ana"] == base["Ben"] {
		t.Fatalf("the pupils share numbers: %v", base)
	}
	moved := run(t, "language: de\ndocuments: [{template: plain.md}, {id: x, template: sums.md, pupils: [Dora, Cem, Ana]}]", Options{}).numbers()
	if moved["Ana"] != base["Ana"] || moved["Cem"] != base["Cem"] {
		t.Errorf("%v became %v", base, moved)
	}
	if other := document(t, "template: sums.md, seed: other, pupils: [Ana, Ben, Cem]").numbers(); reflect.DeepEqual(other, base) {
		t.Errorf("another seed gives the same: %v", other)
	}
	english, german := run(t, "documents: [{template: sums.md}]", Options{}), run(t, "documents: [{template: sums.md, language: de}]", Options{})
	if german.ID != "sums-de" || english.numbers()[""] != german.numbers()[""] {
		t.Errorf("%s has %v, and %s has %v", english.ID, english.numbers(), german.ID, german.numbers())
	}
}

func TestNoTwoSheetsAreTheSameWhileThereAreEnough(t *testing.T) {
	for _, c := range []struct{ pool, warnings int }{{12, 0}, {5, 1}} {
		b := document(t, fmt.Sprintf("template: sums.md, variants: 12, params: {most: %d}", c.pool))
		distinct := map[any]bool{}
		for _, number := range b.numbers() {
			distinct[number] = true
		}
		if len(distinct) != c.pool || len(b.Warnings) != c.warnings {
			t.Errorf("a pool of %d gave %d sheets and the warnings %v", c.pool, len(distinct), b.Warnings)
		}
	}
}

func TestAReprintIsTheSameSheet(t *testing.T) {
	const settings = "template: sums.md, variants: 8, params: {most: 8}, split: true"
	all := document(t, settings)
	for _, group := range []string{"A", "g", "H"} {
		one, name := document(t, settings, group), "x/"+strings.ToUpper(group)
		if len(one.Files) != 3 || !bytes.Equal(one.file(name+".pdf"), all.file(name+".pdf")) || !bytes.Equal(one.file(name+"-key.pdf"), all.file(name+"-key.pdf")) {
			t.Errorf("the reprint for %s differs: %s", group, one.names())
		}
	}
}

func TestTheSameBytesOnAnyNumberOfProcessors(t *testing.T) {
	names := make([]string, pagesInMemory)
	for i := range names {
		names[i] = fmt.Sprint("P", i)
	}
	settings := "template: sums.md, params: {most: 400}, pupils: [" + strings.Join(names, ", ") + "]"
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := document(t, settings)
	runtime.GOMAXPROCS(8)
	if !reflect.DeepEqual(alone.Files, document(t, settings).Files) {
		t.Error("the files differ")
	}
	last := alone.report().Sheets[len(names)-1]
	if want := "is\n" + last.Tasks[0].Answers[0] + "\n"; !strings.Contains(layouttest.Text(alone.Proofs["x-key.pdf"][len(alone.Proofs["x-key.pdf"])-1]), want) {
		t.Errorf("the last key lacks %q", want)
	}
}

func TestPagesAreCountedWithinASheet(t *testing.T) {
	b := document(t, "template: sums.md, duplex: true, params: {pages: 3}, pupils: [Ana, {name: Ben, language: de, font_size: 16 pt, class: 7b}]")
	sheets := b.report().Sheets
	if got := fmt.Sprint(sheets[0].FirstPage, sheets[0].LastPage, sheets[1].FirstPage, sheets[1].LastPage); got != "1 3 5 7" {
		t.Errorf("the sheets are on pages %s", got)
	}
	for number, wants := range map[int][]string{2: {"Ana", sheets[0].Variant, "page 2 of 3"}, 5: {"Ben", "7b", "Seite 1 von 3"}} {
		for _, want := range wants {
			if !strings.Contains(b.page("x.pdf", number), want) {
				t.Errorf("page %d lacks %q", number, want)
			}
		}
	}
	if text := b.page("x.pdf", 4); text != "" {
		t.Errorf("the back of the last leaf has %q", text)
	}
	for number := range len(b.Proofs["x-key.pdf"]) {
		if text := b.page("x-key.pdf", number+1); text != "" && !strings.Contains(text, "Answer key") && !strings.Contains(text, "Lösungen") {
			t.Errorf("page %d of the key is not marked as one", number+1)
		}
	}
}

func TestAnswersForASpreadsheet(t *testing.T) {
	for language, comma := range map[string]rune{"en": ',', "de": ';'} {
		b := document(t, `template: odd.md, pupils: ["=1+1", "Müller; Jörg"], language: `+language)
		data, marked := bytes.CutPrefix(b.file("x-answers.csv"), []byte("\ufeff"))
		reader := csv.NewReader(bytes.NewReader(data))
		reader.Comma = comma
		rows, err := reader.ReadAll()
		if err != nil || !marked || len(rows) != 3 {
			t.Fatalf("%s: %q (%v)", language, data, err)
		}
		if got := []string{rows[1][0], rows[2][0], rows[1][3], rows[1][4]}; !slices.Equal(got, []string{"'=1+1", "Müller; Jörg", "-5", " 3/4"}) {
			t.Errorf("%s: got %q", language, got)
		}
		if grid := b.page("x-key.pdf", 1); !strings.Contains(grid, "=1+1\n") || !strings.Contains(grid, "3/4\n") {
			t.Errorf("%s: the marking grid has\n%s", language, grid)
		}
	}
}

func TestBacksSayHowToTurnThePaper(t *testing.T) {
	b := document(t, "puzzle: dobble, template: deck, params: {symbols_per_card: 3, back: rays, backing: short-edge}")
	if !strings.Contains(b.page("x.pdf", 1), "flip on short edge") || !bytes.Contains(b.file("x.pdf"), []byte("/DuplexFlipShortEdge")) || bytes.Contains(b.file("x-key.pdf"), []byte("/Duplex")) {
		t.Error("the cards, and they alone, should ask for the short edge")
	}
}

func TestSixCardsOfEveryShapeOnA4(t *testing.T) {
	for _, shape := range []string{"round", "square", "hexagon"} {
		b := document(t, "puzzle: dobble, template: deck, params: {symbols_per_card: 3, cards: 6, shape: "+shape+"}")
		if b.Files[0].Pages != 1 {
			t.Errorf("%s: %s", shape, b.names())
		}
	}
}

func TestACardThatDoesNotFitPointsAtItsSize(t *testing.T) {
	b := run(t, "documents:\n- puzzle: dobble\n  template: deck\n  params: {size: 30 cm}", Options{})
	if got := fmt.Sprint(b.Err); !strings.HasPrefix(got, "config.yaml:4:18: a card of 300 × 300 mm does not fit on paper of 210 × 297 mm\n") {
		t.Errorf("got %s", got)
	}
}

func TestAWorkbooksGridHasACodeThatIsPrinted(t *testing.T) {
	b := document(t, "variants: 1, parts: [{template: plain.md}, {template: sums.md}]")
	if code := b.report().Sheets[1].Variant; !strings.Contains(b.page("x-key.pdf", 1), code) {
		t.Errorf("%s is not in %s", code, b.page("x-key.pdf", 1))
	}
}

func TestTheGridLettersThePartsOfATask(t *testing.T) {
	if got := string(document(t, "template: parts.md, variants: 1").file("x-answers.csv")); !strings.Contains(got, "a) 1; 2; c) 3") {
		t.Errorf("got %q", got)
	}
}

func TestAPictureInTheHeaderIsAnInput(t *testing.T) {
	dir := t.TempDir()
	files := fstest.MapFS{"a.md": {Data: []byte("# A")}, "templates/page/header.en.md": {Data: []byte("![](logo.png)")}}
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	c, _ := config.Load(filepath.Join(dir, "a.md"))
	results, err := Run(t.Context(), c, Options{})
	if err != nil || !slices.Contains(results[0].Inputs, filepath.Join(dir, "logo.png")) {
		t.Errorf("got %v, %v", results, err)
	}
}

func TestTextStaysText(t *testing.T) {
	const typed = `*a* |$b$ {{.c}} <b> \ )`
	b := document(t, fmt.Sprintf("template: plain.md, title: '%s', pupils: ['%[1]s', Işıl Nguyễn, Ζωή, Пётр]", typed))
	pdftest.Validate(t, b.file("x.pdf"))
	if got := strings.Count(b.page("x.pdf", 1), typed); got != 5 { // the heading, the name line, the body, and twice in the footer
		t.Errorf("it is printed %d times:\n%s", got, b.page("x.pdf", 1))
	}
	if title := pdftest.Read(t, b.file("x.pdf")).Title; title != typed {
		t.Errorf("the file's title is %q", title)
	}
	for _, name := range []string{typed, "Işıl Nguyễn", "Ζωή", "Пётр"} {
		if !strings.Contains(pdftest.Text(t, b.file("x.pdf")), "Hello "+name) {
			t.Errorf("a search would not find %q", name)
		}
	}
}

func TestANameThatCannotBePrintedIsNamed(t *testing.T) {
	errs := diag.Split(run(t, "documents: [{template: sums.md, pupils: [Ana, 李明, دانا]}]", Options{}).Err)
	if len(errs) != 2 || !strings.Contains(errs[0].Error(), "李明 cannot be printed") || !strings.Contains(errs[0].Advice, "fonts") || !strings.Contains(errs[1].Advice, "Latin letters") {
		t.Errorf("got %v", errs)
	}
}

func TestWorkbook(t *testing.T) {
	b := document(t, "title: Term, parts: [{template: sums.md, params: {pages: 2}}, {template: plain.md}, {template: sums.md, title: Again}]")
	if got := b.names(); got != "x.pdf:6 x-key.pdf:3 x.json:0" {
		t.Fatal(got)
	}
	pdftest.Validate(t, b.file("x.pdf"))
	for number, want := range map[int]string{1: "Term\n", 2: "1. Sums\n3\n2. Plain\n5\n3. Again\n6\n", 5: "page 5 of 6", 6: "Again\n"} {
		if !strings.Contains(b.page("x.pdf", number), want) {
			t.Errorf("page %d lacks %q:\n%s", number, want, b.page("x.pdf", number))
		}
	}
	if sheets := b.report().Sheets; len(sheets) != 3 || sheets[0].Values["a"] == sheets[2].Values["a"] || sheets[2].FirstPage != 6 {
		t.Errorf("the parts are %+v", sheets)
	}
}

func TestCardsAreReportedAndBacksStayBehindThem(t *testing.T) {
	b := document(t, "puzzle: dobble, template: kit, variants: 2, params: {symbols_per_card: 3, back: dots}")
	r := b.report()
	if len(r.Cutouts) != 14 || r.Cutouts[0].Width != 85 || r.Cutouts[0].X != 61.5 || r.Puzzle != "dobble" {
		t.Fatalf("%s has the cards %+v", r.Puzzle, r.Cutouts)
	}
	for _, card := range r.Cutouts {
		if card.Page%2 != 1 || b.page("x.pdf", card.Page+1) != "" {
			t.Errorf("a card is on page %d, which is not followed by backs", card.Page)
		}
	}
}

func TestTooManyPagesAreRefusedBeforeTheWorkIsDone(t *testing.T) {
	names := strings.Repeat("A, ", 99) + "A"
	done := 0
	b := run(t, "documents: [{template: sums.md, params: {pages: 300}, pupils: ["+names+"]}]", Options{Progress: func(n, _ int) { done = n }})
	if b.Err == nil || !strings.Contains(b.Err.Error(), "more than 50000 pages") || done > 0 {
		t.Errorf("after %d sheets: %v", done, b.Err)
	}
}

func TestAFormulaCanBeAnAnswer(t *testing.T) {
	b := document(t, "template: term.md")
	if got := b.report().Sheets[0].Tasks[0].Answers; !slices.Equal(got, []string{"x² + 17x"}) || strings.Contains(b.page("x.pdf", 1), "17") || !strings.Contains(b.page("x-key.pdf", 1), "17") {
		t.Errorf("the answers are %q, and the sheet has\n%s", got, b.page("x.pdf", 1))
	}
}

func TestDrawnParametersOfADeckBelongToThePupil(t *testing.T) {
	const settings = "puzzle: dobble, template: deck, split: true, params: {symbols: [aa, bb, cc, dd, ee, ff, gg], cards: 2, line_art: {one_of: [true, false]}}, pupils: "
	all, looks := document(t, settings+"[A, B, C, D, E, F]"), map[any]bool{}
	for _, s := range all.report().Sheets {
		looks[s.Values["line_art"]] = true
		if name := "x/" + s.Pupil + ".pdf"; !bytes.Equal(all.file(name), document(t, settings+"["+s.Pupil+"]").file(name)) {
			t.Errorf("%s depends on the other pupils", name)
		}
	}
	if len(looks) != 2 {
		t.Errorf("only %v was drawn", looks)
	}
}

func TestMixedLevelsAreMarkedInTheGrid(t *testing.T) {
	b := document(t, "template: sums.md, pupils: [Ana, {name: Ben, level: 3}]")
	if text := string(b.file("x-answers.csv")); !strings.Contains(text, "Variant,Level,Task 1") || !strings.Contains(b.page("x-key.pdf", 1), "Level") {
		t.Errorf("got %s", text)
	}
}

func TestALoneHalfPageIsPrintedTwice(t *testing.T) {
	for _, settings := range []string{"two_up: true", "two_up: true, duplex: true"} {
		if b := document(t, "template: plain.md, "+settings); strings.Count(b.page("x.pdf", 1), "Hello") != 2 {
			t.Errorf("%s: got\n%s", settings, b.page("x.pdf", 1))
		}
	}
}

func TestASheetWithAnswersAsksForTheName(t *testing.T) {
	for template, want := range map[string]bool{"term.md": true, "plain.md": false} {
		if got := strings.Contains(document(t, "template: "+template).page("x.pdf", 1), "Date"); got != want {
			t.Errorf("%s: %v", template, got)
		}
	}
}
