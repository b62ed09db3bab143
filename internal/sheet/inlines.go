package sheet

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/formula"
	"example.com/puzzlepress/internal/textfile"
)

// writer gathers inlines. In a paragraph it also takes values that are blocks, and splits the paragraph at them.
type writer struct {
	*reader
	// where names a place that cannot hold blocks, or is empty.
	where   string
	blocks  []doc.Block
	inlines []doc.Inline
	marks   doc.Marks
	// pending is text in those marks that is not yet among the inlines.
	pending strings.Builder
	trail   trail
}

func (r *reader) paragraph(n ast.Node) []doc.Block {
	w := writer{reader: r}
	w.children(n)
	w.endParagraph()
	return w.blocks
}

func (r *reader) inlines(n ast.Node) []doc.Inline {
	w := writer{reader: r, where: "in a heading or a table"}
	w.children(n)
	w.flush()
	return w.inlines
}

// inlinesOf writes a value by itself.
func (w *writer) inlinesOf(v any, at int, where string) ([]doc.Inline, error) {
	inner := writer{reader: w.reader, where: where, marks: w.marks}
	err := inner.value(v, at)
	inner.flush()
	return inner.inlines, err
}

func (w *writer) flush() {
	if w.pending.Len() > 0 {
		w.inlines = append(w.inlines, doc.Text{Place: w.trail.place(w.expansion), Text: w.pending.String(), Marks: w.marks})
	}
	w.pending, w.trail = strings.Builder{}, nil
}

func (w *writer) add(inline doc.Inline) {
	w.flush()
	w.inlines = append(w.inlines, inline)
}

func (w *writer) atLineBreak() bool {
	if w.pending.Len() > 0 || len(w.inlines) == 0 {
		return false
	}
	_, isBreak := w.inlines[len(w.inlines)-1].(doc.LineBreak)
	return isBreak
}

func (w *writer) write(text string, at int, copied bool) {
	w.trail = append(w.trail, step{w.pending.Len(), at, copied})
	w.pending.WriteString(text)
}

func (w *writer) endParagraph() {
	w.flush()
	var figures []doc.Figure
	hasText := slices.ContainsFunc(w.inlines, func(inline doc.Inline) bool {
		switch inline := inline.(type) {
		case doc.Figure:
			figures = append(figures, inline)
			return false
		case doc.Text:
			return strings.Trim(inline.Text, " ") != ""
		default:
			return true
		}
	})
	if hasText {
		w.blocks = append(w.blocks, doc.Paragraph{Text: w.inlines})
	} else if len(figures) > 0 {
		w.blocks = append(w.blocks, doc.Gallery{Figures: figures})
	}
	w.inlines = nil
}

func (w *writer) children(parent ast.Node) {
	for node := parent.FirstChild(); node != nil && !w.full(); node = node.NextSibling() {
		w.node(node)
	}
}

func (w *writer) marked(change func(*doc.Marks), content func()) {
	outer := w.marks
	w.flush()
	change(&w.marks)
	content()
	w.flush()
	w.marks = outer
}

func (w *writer) node(node ast.Node) {
	switch n := node.(type) {
	case *ast.Text:
		w.text(n)
	case *ast.Emphasis:
		w.marked(func(m *doc.Marks) { m.Bold, m.Italic = m.Bold || n.Level == 2, m.Italic || n.Level == 1 }, func() { w.children(n) })
	case *ast.CodeSpan:
		w.marked(func(m *doc.Marks) { m.Code = true }, func() {
			for part := n.FirstChild(); part != nil; part = part.NextSibling() {
				segment := part.(*ast.Text).Segment
				code := strings.ReplaceAll(w.source[segment.Start:segment.Stop], "\n", " ")
				if w.inCell {
					code = strings.ReplaceAll(code, `\|`, "|")
				}
				w.write(w.resolve(code), segment.Start, true)
			}
		})
	case *ast.Link:
		w.marked(func(m *doc.Marks) { m.Link = w.resolveWith(string(n.Destination), unescape) }, func() { w.children(n) })
	case *ast.AutoLink:
		label := w.resolve(string(n.Label(w.markdown)))
		address := label
		if n.AutoLinkType == ast.AutoLinkEmail {
			address = "mailto:" + label
		}
		w.marked(func(m *doc.Marks) { m.Link = address }, func() { w.write(label, n.Pos(), true) })
	case *ast.Image:
		w.image(n)
	case *ast.RawHTML:
		w.html(n)
	case *inlineMath:
		if formula, ok := w.formula(n.mathText, n.Pos(), w.marks); ok {
			w.add(formula)
		}
	}
}

func (w *writer) text(n *ast.Text) {
	from, to := n.Segment.Start, n.Segment.Stop
	if from < w.hidden.Stop && to > w.hidden.Start {
		if from < w.hidden.Start {
			to = w.hidden.Start
		} else {
			from = min(to, w.hidden.Stop)
		}
	}
	w.checkSlips(from, to)
	w.eachPart(from, to, func(text string, at int) { w.write(unescape(text), at, true) }, w.value)
	if n.HardLineBreak() || n.SoftLineBreak() && w.beforeLetteredLine(n.Segment.Stop) && !w.atLineBreak() {
		w.add(doc.LineBreak{})
	} else if n.SoftLineBreak() {
		w.write(" ", to, true)
	}
}

var escapeOrEntity = regexp.MustCompile(`\\[[:punct:]]|&(#[0-9]{1,7}|#[xX][[:xdigit:]]{1,6}|[[:alnum:]]+);`)

// unescape resolves both in one pass, so that \&amp; stays as typed.
func unescape(text string) string {
	if !strings.ContainsAny(text, `\&`) {
		return text
	}
	return escapeOrEntity.ReplaceAllStringFunc(text, func(found string) string {
		if found[0] == '\\' {
			return found[1:]
		}
		// A semicolon that is left over means that only a part of the name was known.
		if decoded := html.UnescapeString(found); len(decoded) == 1 || !strings.HasSuffix(decoded, ";") {
			return strings.Map(typable, decoded)
		}
		return found
	})
}

// typable keeps an entity from giving a character that no file may hold.
func typable(r rune) rune {
	switch {
	case r == '\n' || r == '\t':
		return ' '
	case textfile.Forbidden(r):
		return unicode.ReplacementChar
	default:
		return r
	}
}

func (w *writer) value(v any, at int) error {
	parts, err := w.flatten(v)
	for i := 0; err == nil && i < len(parts); i++ {
		err = w.part(parts[i], at)
	}
	return err
}

func (w *writer) part(v any, at int) error {
	place := w.place(at)
	if single, ok := w.single(v); ok {
		if single.Denominator == "" {
			w.write(plainValue(single), at, false)
		} else {
			w.add(doc.Formula{Place: place, Formula: formula.Of(single), Marks: w.marks, Plain: plainValue(single)})
		}
		return nil
	}
	if isFigure(v) {
		figure, _ := asFigure("", v)
		return w.figure(figure, at)
	}
	switch v := v.(type) {
	case answer:
		if w.where == inAnswer {
			return unprintable(v, w.where)
		}
		content, err := w.inlinesOf(v.value, at, inAnswer)
		w.add(doc.Answer{Place: place, Content: content, Width: v.width})
		return err
	case term:
		w.add(doc.Formula{Place: place, Formula: v.formula, Marks: w.marks, Plain: v.plain})
		return nil
	case choice:
		options := make([]doc.Text, len(v.options))
		for i, option := range v.options {
			options[i] = doc.Text{Place: place, Text: option, Marks: w.marks}
		}
		w.add(doc.Choice{Options: options, Right: v.right})
		return nil
	default:
		return w.block(v, at)
	}
}

const (
	inAnswer  = "inside an answer"
	inCaption = "in a caption"
)

func (w *writer) figure(p placed, at int) (err error) {
	figure := doc.Figure{Place: w.place(at), Figure: p.figure, Link: w.marks.Link}
	if p.caption != nil {
		if w.where == inCaption {
			return unprintable(p.figure, w.where)
		}
		if figure.Caption, err = w.inlinesOf(p.caption, at, inCaption); err != nil {
			return err
		}
	}
	if p.beside {
		return w.block(doc.Beside{Figure: figure}, at)
	}
	w.add(figure)
	return nil
}

func (w *writer) block(v any, at int) error {
	if w.where != "" {
		return unprintable(v, w.where)
	}
	w.endParagraph()
	place := w.place(at)
	forSheet := false
	switch b := v.(type) {
	case doc.Field:
		b.Place = place
		fields := doc.Fields{}
		if last := len(w.blocks) - 1; last >= 0 {
			if before, ok := w.blocks[last].(doc.Fields); ok {
				fields, w.blocks = before, w.blocks[:last]
			}
		}
		v = doc.Fields{Fields: append(fields.Fields, b)}
	case doc.Entry:
		b.Title.Place, b.Page.Place = place, place
		v = b
	case doc.Columns:
		b.Place = place
		v = b
	case doc.Space:
		b.Place = place
		v, forSheet = b, true
	case doc.Cutouts:
		b.Place = place
		v, forSheet = b, true
	}
	block, isBlock := v.(doc.Block)
	switch {
	case !isBlock:
		return unprintable(v, "here")
	case forSheet && w.keyOnly:
		return diag.Errorf("this is for the sheet, but stands in a block for the key").Hintf("put a blank line, without >, before it")
	}
	w.blocks = append(w.blocks, block)
	return nil
}
