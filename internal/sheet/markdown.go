package sheet

import (
	"errors"
	"strings"
	"sync"

	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
)

// markdownParser has goldmark's parsers in their usual order, less that of HTML blocks, and ours.
var markdownParser = sync.OnceValue(func() parser.Parser {
	inOrder := func(parsers ...any) (ranked []util.PrioritizedValue) {
		for rank, p := range parsers {
			ranked = append(ranked, util.Prioritized(p, rank))
		}
		return ranked
	}
	return parser.NewParser(
		parser.WithBlockParsers(inOrder(
			parser.NewSetextHeadingParser(), parser.NewThematicBreakParser(), parser.NewListParser(), containerGuard{parser.NewListItemParser()},
			parser.NewCodeBlockParser(), parser.NewATXHeadingParser(), parser.NewFencedCodeBlockParser(), containerGuard{markerParser{}},
			blockMathParser{}, containerGuard{parser.NewBlockquoteParser()}, commentParser{parser.NewHTMLBlockParser()}, parser.NewParagraphParser())...),
		parser.WithInlineParsers(append(parser.DefaultInlineParsers(), util.Prioritized(signGuard{}, 0), util.Prioritized(timesSign{}, 140), util.Prioritized(inlineMathParser{}, 150))...),
		parser.WithParagraphTransformers(inOrder(paragraphGuard{}, parser.LinkReferenceParagraphTransformer, extension.NewTableParagraphTransformer())...),
	)
})

// reader turns the expanded Markdown into blocks, and gathers all mistakes.
type reader struct {
	*expansion
	// source is the Markdown, as a string to be sliced without copying.
	source string
	// hidden is a stretch of the source that was read as attributes.
	hidden text.Segment
	// keyOnly and sheetOnly are set inside marked blocks.
	keyOnly, sheetOnly bool
	// closed is the marker of the block for the key that has just ended.
	closed *markerNode
	// inCell is set in a table.
	inCell bool
	// pictureCount is how many picture files have been placed.
	pictureCount int
	mistakes
}

func (x *expansion) read() ([]doc.Block, error) {
	source := string(x.markdown)
	maskBars(x.markdown)
	root, err := x.parse()
	if err != nil {
		return nil, err
	}
	r := &reader{expansion: x, source: source}
	blocks := r.document(root)
	return blocks, r.err()
}

// full reports whether it is time to stop reading.
func (r *reader) full() bool { return r.mistakes.full() || r.budget < 0 && len(r.errs) > 0 }

// mistakes gathers errors, each once, however often a loop repeats it.
type mistakes struct {
	errs     []error
	reported map[diag.Error]bool
	count    int
}

func (m *mistakes) fail(err error) {
	for _, e := range diag.Split(err) {
		if m.count++; m.reported[*e] || m.full() {
			continue
		}
		if m.reported == nil {
			m.reported = map[diag.Error]bool{}
		}
		m.errs, m.reported[*e] = append(m.errs, e), true
	}
}

// full reports whether it is time to stop looking for more.
func (m *mistakes) full() bool { return len(m.errs) >= diag.MaxErrors || m.count > 40*diag.MaxErrors }

func (m *mistakes) err() error { return errors.Join(m.errs...) }

// eachPart goes through a stretch of the source, as text and values with their offsets.
func (r *reader) eachPart(from, to int, onText func(text string, at int), onValue func(v any, at int) error) {
	for rest := r.source[from:to]; rest != "" && !r.full(); {
		at := to - len(rest)
		before, token, after := r.cutToken(rest)
		if before != "" {
			onText(before, at)
		}
		if token != nil {
			if err := onValue(token.value, at+len(before)); err != nil {
				r.fail(diag.Locate(err, token.site.pos()))
			}
		}
		rest = after
	}
}

// resolve writes out the values in a text that can hold nothing else, such as a link's address.
func (r *reader) resolve(raw string) string {
	return r.resolveWith(raw, func(text string) string { return text })
}

// resolveWith decodes the text between the values, so that neither is a value decoded nor an entity taken for a token.
func (r *reader) resolveWith(raw string, decode func(string) string) string {
	var b strings.Builder
	for rest := strings.ReplaceAll(raw, string(maskedBar), "|"); rest != "" && !r.full(); {
		before, token, after := r.cutToken(rest)
		b.WriteString(decode(before))
		if token != nil {
			text, err := r.plain(token.value)
			if b.WriteString(text); err != nil {
				r.fail(diag.Locate(err, token.site.pos()))
			}
		}
		rest = after
	}
	return b.String()
}
