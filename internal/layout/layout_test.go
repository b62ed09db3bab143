package layout

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/layout/layouttest"
	"example.com/puzzlepress/internal/library"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/sheet"
	"example.com/puzzlepress/internal/value"
)

var update = flag.Bool("update", false, "rewrite the expected pages in testdata")

func a4(t testing.TB) Setup {
	t.Helper()
	l, err := locale.Load("en", library.Library{})
	if err != nil {
		t.Fatal(err)
	}
	return Setup{Width: 210, Height: 297, Margins: Margins{15, 15, 15, 25}, FontSize: value.UsualFontSize, Locale: l}
}

func block(width, height float64) value.Figure {
	return value.Figure{Name: "the block", Draw: func(value.Room) (value.Art, error) {
		box := draw.Shape{Path: draw.Rect{W: width, H: height}.Path(), Fill: draw.Grey}
		secret := draw.Text{At: draw.Point{Y: height / 2}, Text: "layer", Size: 3}
		return value.Art{Drawing: draw.Drawing{Width: width, Height: height, Items: []draw.Item{box}}, Key: []draw.Item{secret}}, nil
	}}
}

func try(t testing.TB, setup Setup, audience doc.Audience, markdown string) ([]*draw.Drawing, error) {
	t.Helper()
	template, err := sheet.Load(&diag.Source{Name: "test.md", Text: markdown}, library.Library{})
	if err != nil {
		t.Fatal(err)
	}
	expanded, err := template.Expand(sheet.Env{Locale: setup.Locale, Values: value.Record{"small": block(40, 30), "wide": block(200, 30)}})
	if err != nil {
		t.Fatal(err)
	}
	pages, err := Typeset(t.Context(), setup, Section{Blocks: doc.For(audience, expanded.Blocks), Audience: audience, Title: "Test"})
	var printed []*draw.Drawing
	for i, page := range pages {
		printed = append(printed, new(page.Print(i+1, len(pages), false)))
	}
	return printed, err
}

func set(t testing.TB, audience doc.Audience, markdown string) []*draw.Drawing {
	t.Helper()
	pages, err := try(t, a4(t), audience, markdown)
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

func dump(pages []*draw.Drawing) string {
	var b strings.Builder
	for i, page := range pages {
		fmt.Fprintf(&b, "page %d\n", i+1)
		for _, word := range layouttest.Words(page) {
			fmt.Fprintf(&b, "%6.1f %6.1f  %s\n", word.Box.X, word.Box.Bottom(), word.Text.Text)
		}
	}
	return b.String()
}

func find(t *testing.T, page *draw.Drawing, text string) layouttest.Word {
	t.Helper()
	for _, word := range layouttest.Words(page) {
		if strings.Contains(word.Text.Text, text) {
			return word
		}
	}
	t.Fatalf("%q is not on the page:\n%s", text, layouttest.Text(page))
	return layouttest.Word{}
}

func TestSpecimen(t *testing.T) {
	markdown, err := os.ReadFile("testdata/specimen.md")
	if err != nil {
		t.Fatal(err)
	}
	got := dump(set(t, doc.Sheet, string(markdown))) + dump(set(t, doc.Key, string(markdown)))
	if *update {
		if err := os.WriteFile("testdata/specimen.txt", []byte(got), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if want, _ := os.ReadFile("testdata/specimen.txt"); got != string(want) {
		t.Errorf("the pages have changed; if that is meant, run with -update:\n%s", got)
	}
}

func randomTemplate(random *rand.Rand) (markdown string, words int) {
	var b strings.Builder
	prose := func(most int) string {
		count := 1 + random.IntN(most)
		words += count
		return strings.Repeat("lorem ", count)
	}
	for range 5 + random.IntN(25) {
		switch random.IntN(10) {
		case 0:
			fmt.Fprintf(&b, "## Heading\n\n%s", prose(80))
		case 1, 2:
			fmt.Fprintf(&b, "## Task {points=2}\n\n%s{{answer 424242}}\n\n> [!SOLUTION]\n> secret $x^2$\n\n{{grid %d 14}}", prose(40), 1+random.IntN(12))
		case 3:
			fmt.Fprintf(&b, "1. %s\n   - %s\n2. %s", prose(30), prose(30), prose(30))
		case 4:
			b.WriteString("| A | B |\n|---|---|\n")
			for range 1 + random.IntN(40) {
				fmt.Fprintf(&b, "| %d.5 | %s|\n", random.IntN(1000), prose(20))
			}
		case 5:
			fmt.Fprintf(&b, "{{beside .small}}\n\n%s", prose(90))
		case 6:
			fmt.Fprintf(&b, "> %s\n>\n> $$\\frac{a+b}{2} = \\sqrt{c}$$", prose(200))
		case 7:
			b.WriteString("{{.small}} {{.small}} {{.small}}")
		default:
			b.WriteString(prose(300))
		}
		b.WriteString("\n\n")
	}
	return b.String(), words
}

func TestRandomDocumentsAreSound(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 1))
		markdown, words := randomTemplate(random)
		setup := a4(t)
		if setup.FontSize = float64(9+random.IntN(8)) * draw.Pt; seed%3 == 0 {
			setup.Width, setup.Height = 148, 210
		}
		for _, audience := range []doc.Audience{doc.Sheet, doc.Key} {
			pages, err := try(t, setup, audience, markdown)
			if err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			text := ""
			for i, page := range pages {
				text += layouttest.Text(page)
				for _, fault := range layouttest.Faults(page, draw.Rect{X: 25, Y: 15, W: setup.Width - 40, H: setup.Height - 30}, setup.FontSize) {
					t.Errorf("seed %d, page %d: %s", seed, i+1, fault)
				}
			}
			if got := strings.Count(text, "lorem"); got != words {
				t.Errorf("seed %d: %d of %d words are printed", seed, got, words)
			}
			for secret, source := range map[string]string{"secret": "secret", "424,242": "424242", "layer": ".small"} {
				if want := strings.Count(markdown, source) * int(audience); strings.Count(text, secret) != want {
					t.Errorf("seed %d, audience %d: %q is printed %d times, want %d", seed, audience, secret, strings.Count(text, secret), want)
				}
			}
		}
	}
}

func TestTheSheetDoesNotDependOnAnswers(t *testing.T) {
	const markdown = "a {{answer X}} b $y = {{answer X}}$ c\n\n| n | m | k |\n|---|---|---|\n| {{answer X}} | 1 | d {{answer X}} |\n| 2.5 | 2 | e |"
	short, long := strings.ReplaceAll(markdown, "X", "1"), strings.ReplaceAll(markdown, "X", `"a very long answer"`)
	if a, b := dump(set(t, doc.Sheet, short)), dump(set(t, doc.Sheet, long)); a != b {
		t.Errorf("%s\ndiffers from\n%s", a, b)
	}
}

func TestTablesAlignAndRepeatTheirHeader(t *testing.T) {
	pages := set(t, doc.Sheet, "| Amount |\n|---|\n| 1.25 |\n| 1000.5 |\n{{range 60}}| 7 |\n{{end}}")
	if len(pages) != 2 {
		t.Fatalf("%d pages", len(pages))
	}
	mark := func(text, whole string) float64 {
		word := find(t, pages[0], text)
		return word.Box.X + a4(t).Fonts.Measure(whole, word.Style, word.Size)
	}
	if a, b, c := mark("1.25", "1"), mark("1000.5", "1000"), mark("7", "7"); math.Abs(a-b) > 0.01 || math.Abs(a-c) > 0.01 {
		t.Errorf("the decimal marks are at %.2f, %.2f and %.2f", a, b, c)
	}
	if find(t, pages[1], "Amount").Box.Y > find(t, pages[1], "7").Box.Y {
		t.Error("the header is not at the top of the second page")
	}
}

func TestATaskStaysWithItsSpace(t *testing.T) {
	pages := set(t, doc.Sheet, "## One {points=1}\n\n{{grid 35}}\n\n## Two {points=1}\n\nAsk.\n\n{{grid 20}}")
	if len(pages) != 2 || strings.Contains(layouttest.Text(pages[0]), "Two") {
		t.Errorf("got\n%s", dump(pages))
	}
}

func TestNoLastPageWithAStrayLine(t *testing.T) {
	for paragraphs := 30; paragraphs < 45; paragraphs++ {
		pages := set(t, doc.Sheet, strings.Repeat("line\n\n", paragraphs))
		if count := strings.Count(layouttest.Text(pages[len(pages)-1]), "line"); count < 4 {
			t.Errorf("%d paragraphs leave %d on the last page", paragraphs, count)
		}
	}
}

func TestSquaresAreTrueAndGrowToFillThePage(t *testing.T) {
	for markdown, want := range map[string]float64{"{{grid 6}}": 30, "{{grid 6 10}}": 50, "{{grid 6 200}}": 255} {
		var lines draw.Path
		draw.Walk(set(t, doc.Sheet, markdown)[0].Items, draw.Identity, func(item draw.Item, m draw.Matrix) {
			if shape, ok := item.(draw.Shape); ok && len(shape.Path) > len(lines) {
				lines = shape.Path.Transformed(m)
			}
		})
		if box, pitch := lines.Bounds(), lines[2].Points[0].X-lines[0].Points[0].X; math.Abs(box.H-want) > 1e-6 || math.Abs(box.W-170) > 1e-6 || math.Abs(pitch-5) > 1e-6 {
			t.Errorf("%s: %.2f × %.2f mm in steps of %.2f, want a height of %.0f", markdown, box.W, box.H, pitch, want)
		}
	}
}

func TestSoftHyphensAndLongAddressesBreak(t *testing.T) {
	text := layouttest.Text(set(t, doc.Sheet, "On board the "+strings.Repeat("Donau&shy;dampf&shy;schiff ", 20)+"<https://example.org/"+strings.Repeat("x", 200)+">")[0])
	if !strings.Contains(text, "-\n") || !strings.Contains(text, "Donaudampfschiff") || strings.Count(text, "x") != 201 {
		t.Errorf("got\n%s", text)
	}
}

func TestWhatCannotFitIsNamed(t *testing.T) {
	for markdown, want := range map[string]string{
		"a\n\nb " + strings.Repeat("m", 90):           `test.md:3:3: the word "mmm`,
		"see http://a.org " + strings.Repeat("m", 90): `the word "mmm`,
		"{{.wide}}":   "test.md:1:3: the block is 200 × 30 mm",
		"{{grid 70}}": "the space to answer is 350 mm high",
		"$\\frac{" + strings.Repeat("a+", 90) + "1}{2}$":                         "the formula is",
		"x {{answer 1 \"30 cm\"}}":                                               "the blank is 300 mm wide",
		strings.Repeat("| column ", 20) + "|\n" + strings.Repeat("|-", 20) + "|": "test.md:1:1: the table needs",
		"a 漢 b": "test.md:1:3: no font has",
	} {
		_, err := try(t, a4(t), doc.Sheet, markdown)
		if errs := diag.Split(err); len(errs) == 0 || !strings.Contains(errs[0].Error(), want) || errs[0].Advice == "" {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestMarginsAreMirroredOnTheBack(t *testing.T) {
	pages, err := Typeset(t.Context(), a4(t), Section{Blocks: []doc.Block{doc.Paragraph{Text: []doc.Inline{doc.Text{Text: "here"}}}}})
	if err != nil {
		t.Fatal(err)
	}
	if front, back := find(t, new(pages[0].Print(1, 2, false)), "here"), find(t, new(pages[0].Print(2, 2, true)), "here"); front.Box.X != 25 || back.Box.X != 15 {
		t.Errorf("the text starts at %.1f and %.1f", front.Box.X, back.Box.X)
	}
}

func TestTwoUpPutsEvenPagesBehindOddOnes(t *testing.T) {
	var halves []draw.Drawing
	for _, name := range strings.Fields("a b c d e") {
		halves = append(halves, draw.Drawing{Width: 100, Height: 140, Items: []draw.Item{draw.Text{Text: name, Size: 4}}})
	}
	for duplex, want := range map[bool]string{false: "a0 b100 |c0 d100 |e0 |", true: "a0 c100 |b100 d0 |e0 |"} {
		got := ""
		for _, side := range TwoUp(halves, duplex) {
			for _, word := range layouttest.Words(&side) {
				got += fmt.Sprintf("%s%.0f ", word.Text.Text, word.Box.X)
			}
			got += "|"
		}
		if got != want {
			t.Errorf("duplex %v: got %s, want %s", duplex, got, want)
		}
	}
}

func TestARowOfBlanksWraps(t *testing.T) {
	pages := set(t, doc.Sheet, "{{range 20}}{{answer .}}, {{end}}\n\n{{range 20}}{{answer .}} {{end}}")
	if faults := layouttest.Faults(pages[0], draw.Rect{X: 25, Y: 15, W: 170, H: 267}, value.UsualFontSize); len(faults) > 0 {
		t.Error(faults)
	}
}

func TestAListInColumns(t *testing.T) {
	const list = "## T {points=1}\n{{columns 2}}\n\n1. one\n2. two $\\dfrac{1}{2}$\n\n   > [!SOLUTION]\n   > why\n3. three\n\nafter"
	page := set(t, doc.Key, list)[0]
	one, two, three := find(t, page, "one").Box, find(t, page, "two").Box, find(t, page, "three").Box
	if math.Abs(one.Y-two.Y) > 0.01 || two.X < 110 || three.X != one.X || three.Y < find(t, page, "why").Box.Bottom() || find(t, page, "c)").Box.X > one.X {
		t.Errorf("got\n%s", dump([]*draw.Drawing{page}))
	}
	for markdown, want := range map[string]string{"{{columns 2}}\n\ntext": "1:3: no list follows", "{{columns 2}}\n\n- {{pagebreak}}\n- b": "inside columns"} {
		if _, err := try(t, a4(t), doc.Sheet, markdown); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", markdown, err, want)
		}
	}
}
