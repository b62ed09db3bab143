package sheet_test

import (
	"context"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/layout"
	"example.com/puzzlepress/internal/pdf/pdftest"
	"example.com/puzzlepress/internal/textfile"
	"example.com/puzzlepress/internal/value"
)

func FuzzTemplate(f *testing.F) {
	for _, archive := range archives(f) {
		for i := 0; i < len(archive.Files); i += 2 {
			f.Add([]byte(visible.Replace(string(archive.Files[i].Data))))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if source, err := textfile.Decode("t.md", data); err == nil {
			checkPrinting(t, source.Text)
		}
	})
}

// Random bytes seldom make an action, so this joins whole pieces of syntax.
func TestJumbledSyntax(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"\n", "\n", "\n\n", "\n> ", "> ", "- ", "1. ", "   ", "\t", " ", "# ", "## ", "word", "*", "**", "`", "```", "$", "$$", "$x$", "|", "\n|-|-|\n", "\n---\n", "\\", "[", "]", "]: ", "(a)",
		"<br>", "<!--", "-->", "&nbsp;", "&shy;", "&#1;", "<a:b>", "<https://x.org>", "{points=1}", "\n> [!SOLUTION]\n> ", "\n> [!SHEET]\n> ", "[!KEY]", "![](content/symbols/cat.svg)", "{align=right}", "{width=9cm}",
		"{{.pupil}}", "{{.class}}", "{{div -1 2}}", "{{answer 1}}", `{{answer ""}}`, `{{answer 1 "9cm"}}`, `{{choose 1 "" "b"}}`, "{{grid 2 50}}", "{{lines 1}}", "{{pagebreak}}",
		`{{field "" "" 1}}`, `{{entry "" ""}}`, "{{seq 2 1}}", "{{equals 1}}", `{{unit 1 ""}}`, "{{answer (seq 1 40)}}",
	})
	rapid.Check(t, func(t *rapid.T) {
		checkPrinting(t, strings.Join(rapid.SliceOfN(pieces, 1, 14).Draw(t, "pieces"), ""))
	})
}

// checkPrinting takes a template all the way to the PDF.
func checkPrinting(t failer, text string) {
	blocks, err := run{pupil: "Ana"}.expand(text)
	if checkHelpful(t, text, err); err != nil {
		return
	}
	if tree := dump(blocks); strings.ContainsAny(tree, "\x01\x02\ufdd0\ufdd1") {
		t.Fatalf("internal marks in %q", tree)
	}
	doc.Answers(blocks)
	setup := layout.Setup{Width: 210, Height: 297, Margins: layout.Margins{Top: 15, Right: 15, Bottom: 15, Left: 25}, FontSize: value.UsualFontSize, Locale: english()}
	file := pdftest.Document{Language: "en"}
	for _, audience := range []doc.Audience{doc.Sheet, doc.Key} {
		pages, err := layout.Typeset(context.Background(), setup, layout.Section{Blocks: doc.For(audience, blocks), Audience: audience})
		checkHelpful(t, text, err)
		for i, page := range pages {
			file.Pages = append(file.Pages, page.Print(i+1, len(pages), false))
		}
	}
	if len(file.Pages) > 0 {
		if _, err := pdftest.Write(file); err != nil {
			t.Fatalf("%v", err)
		}
	}
}
