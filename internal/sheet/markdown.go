package sheet

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
)

// Limits that keep the Markdown parser's worst cases short.
const (
	maxIndent = 100
	maxSigns  = 2_000
	maxErrors = 50
)

var markdownParser = parser.NewParser(
	parser.WithBlockParsers(append(parser.DefaultBlockParsers(), util.Prioritized(markerParser{}, 750), util.Prioritized(blockMathParser{}, 760))...),
	parser.WithInlineParsers(append(parser.DefaultInlineParsers(), util.Prioritized(inlineMathParser{}, 150))...),
	parser.WithParagraphTransformers(append(parser.DefaultParagraphTransformers(), util.Prioritized(extension.NewTableParagraphTransformer(), 200))...),
	parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
)

// reader turns the expanded Markdown into blocks, and gathers all mistakes.
type reader struct {
	*expansion
	// source is the Markdown, as a string to be sliced without copying.
	source string
	// hidden is a stretch of the source that was read as attributes.
	hidden text.Segment
	// keyOnly and sheetOnly are set inside marked blocks.
	keyOnly, sheetOnly bool
	errs               []error
	reported           []string
}

func (x *expansion) read() ([]doc.Block, error) {
	if err := x.checkComplexity(); err != nil {
		return nil, err
	}
	maskBars(x.markdown)
	r := &reader{expansion: x, source: strings.ReplaceAll(string(x.markdown), string(maskedBar), "|")}
	blocks := r.document(markdownParser.Parse(text.NewReader(x.markdown)))
	return blocks, errors.Join(r.errs...)
}

func (x *expansion) checkComplexity() error {
	offset, signs := 0, 0
	for line := range bytes.Lines(x.markdown) {
		content := bytes.TrimLeft(line, " \t>-+*.)0123456789")
		if len(line)-len(content) > maxIndent && len(bytes.Trim(line, " \t\n-*")) > 0 || bytes.Count(line[:len(line)-len(content)], []byte("- ")) > maxIndent/2 ||
			bytes.Count(line[:len(line)-len(content)], []byte("* ")) > maxIndent/2 {
			return x.pos(offset).Errorf("lists and quotes are nested too deeply").Hintf("use fewer levels")
		}
		if len(bytes.TrimSpace(content)) == 0 || content[0] == '|' || len(bytes.Trim(line[:len(line)-len(content)], " \t>")) > 0 && line[len(line)-len(content)-1] == ' ' {
			signs = 0
		}
		for _, c := range content {
			if strings.IndexByte("*_[]<`$|", c) >= 0 {
				signs++
			}
		}
		if signs > maxSigns {
			return x.pos(offset).Errorf("a paragraph has more than %d signs of markup", maxSigns).Hintf("split it with blank lines")
		}
		offset += len(line)
	}
	return nil
}

// fail notes a mistake once, however often a loop repeats it.
func (r *reader) fail(err error) {
	if err == nil || len(r.errs) >= maxErrors {
		return
	}
	if message := err.Error(); !slices.Contains(r.reported, message) {
		r.errs, r.reported = append(r.errs, err), append(r.reported, message)
	}
}

// eachPart goes through a stretch of the source, as text and values with their offsets.
func (r *reader) eachPart(from, to int, onText func(text string, at int), onValue func(v any, at int) error) {
	for rest := r.source[from:to]; rest != ""; {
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
	var b strings.Builder
	for rest := strings.ReplaceAll(raw, string(maskedBar), "|"); rest != ""; {
		before, token, after := r.cutToken(rest)
		b.WriteString(before)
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
