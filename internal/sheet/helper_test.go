package sheet_test

import (
	"fmt"
	"strings"
	"sync"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/library"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/param"
	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/sheet"
	"example.com/puzzlepress/internal/variant"
)

func lazyLocale(tag string) func() *locale.Locale {
	return sync.OnceValue(func() *locale.Locale {
		l, err := locale.Load(tag, library.Library{})
		if err != nil {
			panic(err)
		}
		return l
	})
}

var english, german = lazyLocale("en"), lazyLocale("de")

// run is what a template is expanded with. The zero value will do.
type run struct {
	name, dir, pupil string
	locale           func() *locale.Locale
}

func (r run) expand(text string) ([]doc.Block, error) {
	if r.name == "" {
		r.name = "t.md"
	}
	if r.locale == nil {
		r.locale = english
	}
	template, err := sheet.Load(&diag.Source{Name: r.name, Text: text}, library.Library{Dir: r.dir})
	if err != nil {
		return nil, err
	}
	specs, err := param.Declare(nil, template.Params)
	if err != nil {
		return nil, err
	}
	given, _ := param.Read("", specs, nil)
	recipe := variant.Recipe{Template: template, Given: given, Input: generator.Input{Level: 2, Locale: r.locale()}}
	drawn, err := recipe.Draw(seed.Seed{}, variant.Reader{Pupil: r.pupil})
	return drawn.Blocks, err
}

// failer is a test of package testing, or of rapid.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// checkHelpful fails unless every error has a place, a hint, and none of Go's own words.
func checkHelpful(t failer, input string, err error) {
	t.Helper()
	for _, e := range diag.Split(err) {
		if e.Pos.Source == nil || e.Pos.Line == 0 || e.Advice == "" || strings.HasSuffix(e.Advice, "example, ") {
			t.Fatalf("no place or no hint: %v", e)
		}
		for _, jargon := range []string{"template:", "reflect", "interface {}", "runtime error", "%!", "yaml:"} {
			if strings.Contains(e.Cause+e.Advice, jargon) && !strings.Contains(input, jargon) {
				t.Fatalf("not in plain words: %v", e)
			}
		}
	}
}

// dump writes a tree with one block to a line.
func dump(blocks []doc.Block) string {
	var d dumper
	d.blocks(blocks, "")
	return strings.NewReplacer("\u00a0", "~", "\u202f", "~", "\u00ad", "(shy)").Replace(d.String())
}

type dumper struct{ strings.Builder }

func (d *dumper) blocks(blocks []doc.Block, indent string) {
	line := func(format string, args ...any) {
		fmt.Fprintln(d, strings.TrimRight(indent+fmt.Sprintf(format, args...), " "))
	}
	holder := func(name string, inner []doc.Block) {
		line("%s", name)
		d.blocks(inner, indent+"  ")
	}
	for _, block := range blocks {
		switch b := block.(type) {
		case doc.Heading:
			line("heading%d %s", b.Level, inlines(b.Text))
		case doc.Task:
			holder(fmt.Sprintf("task %s (%g) %s", b.Number, b.Points, inlines(b.Title)), b.Blocks)
		case doc.Paragraph:
			line("text %s", inlines(b.Text))
		case doc.List:
			line("list ordered=%t start=%d tight=%t", b.Ordered, b.Start, b.Tight)
			for _, item := range b.Items {
				holder("item", item)
			}
		case doc.Quote:
			holder("quote", b.Blocks)
		case doc.Solution:
			holder("solution", b.Blocks)
		case doc.Only:
			holder([]string{"sheet", "key"}[b.Audience], b.Blocks)
		case doc.Code:
			for _, text := range b.Lines {
				line("code %s", text.Text)
			}
		case doc.Table:
			line("table %v", b.Columns)
			for _, row := range append([][]doc.Cell{b.Header}, b.Rows...) {
				cells := make([]string, len(row))
				for i, cell := range row {
					cells[i] = inlines(cell)
				}
				line("  %s", strings.Join(cells, " ¦ "))
			}
		case doc.Gallery:
			for _, figure := range b.Figures {
				line("gallery %s", inlines([]doc.Inline{figure}))
			}
		case doc.Beside:
			line("beside %s", inlines([]doc.Inline{b.Figure}))
		case doc.Space:
			line("space squared=%t %d-%d", b.Squared, b.Least, b.Most)
		case doc.Fields:
			for _, field := range b.Fields {
				line("field %q %q %q %g", field.Label, field.Filled, field.After, field.Share)
			}
		case doc.Entry:
			line("entry %s … %s", b.Title.Text, b.Page.Text)
		default:
			line("%T", b)
		}
	}
}

func inlines(all []doc.Inline) string {
	var b strings.Builder
	for _, inline := range all {
		switch i := inline.(type) {
		case doc.Text:
			b.WriteString(marked(i.Text, i.Marks))
		case doc.Formula:
			kind := map[bool]string{false: "math", true: "display"}[i.Display]
			b.WriteString(marked(fmt.Sprintf("‹%s %s›", kind, strings.Join(append(strings.Fields(i.Plain), i.Answers...), " ")), i.Marks))
		case doc.Answer:
			fmt.Fprintf(&b, "‹answer/%g %s›", i.Width, inlines(i.Content))
		case doc.Choice:
			fmt.Fprintf(&b, "‹choice %s of %d›", i.Options[i.Right].Text, len(i.Options))
		case doc.Figure:
			fmt.Fprintf(&b, "‹%s: %s›", i.Figure.Name, inlines(i.Caption))
		case doc.LineBreak:
			b.WriteString("‹br›")
		}
	}
	return b.String()
}

func marked(text string, m doc.Marks) string {
	for _, mark := range []struct {
		set  bool
		name string
	}{{m.Code, "code"}, {m.Italic, "i"}, {m.Bold, "b"}, {m.Link != "", "link=" + m.Link}} {
		if mark.set {
			text = "‹" + mark.name + " " + text + "›"
		}
	}
	return text
}
