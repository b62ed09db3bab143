package sheet

import (
	"bytes"
	"cmp"
	"errors"
	"sort"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/formula"
)

const maxFormula = 20_000

// mathText is a formula's source, in a segment for each line.
type mathText struct {
	segments        []text.Segment
	display, closed bool
}

type inlineMath struct {
	ast.BaseInline
	mathText
}

// blockMath is a displayed formula whose lines Markdown must not look at.
type blockMath struct {
	ast.BaseBlock
	mathText
	// trailing is text after the closing dollars.
	trailing text.Segment
}

var mathKind = ast.NewNodeKind("Math")

func (*inlineMath) Kind() ast.NodeKind              { return mathKind }
func (n *inlineMath) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }
func (*blockMath) Kind() ast.NodeKind               { return mathKind }
func (n *blockMath) Dump(source []byte, level int)  { ast.DumpHelper(n, source, level, nil, nil) }
func (*blockMath) IsRaw() bool                      { return true }

// nextDollar returns the index of the first dollar sign that is not escaped, or -1.
func nextDollar(line []byte) int {
	for i := 0; i < len(line); i++ {
		switch line[i] {
		case '\\':
			i++
		case '$':
			return i
		}
	}
	return -1
}

// isFormula tells $x$ from "$5 and $10", given what stands between two dollar signs and after them.
func isFormula(between, after []byte) bool {
	if len(bytes.TrimSpace(between)) == 0 {
		return false
	}
	startsAsPrice := func(s []byte) bool {
		return len(s) > 0 && util.IsNumeric(s[0]) || bytes.HasPrefix(s, []byte(tokenStart))
	}
	if util.IsSpace(between[0]) || util.IsSpace(between[len(between)-1]) {
		return isSpacedFormula(between) && !startsAsPrice(after)
	}
	return !startsAsPrice(between) || !startsAsPrice(after)
}

type inlineMathParser struct{}

func (inlineMathParser) Trigger() []byte { return []byte{'$'} }

func (inlineMathParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	node := &inlineMath{}
	node.display = bytes.HasPrefix(line, []byte("$$"))
	fence := 1
	if node.display {
		fence = 2
	}
	var between []byte
	for block.Advance(fence); ; block.AdvanceLine() {
		line, segment := block.PeekLine()
		if line == nil {
			break
		}
		end := nextDollar(line)
		if end < 0 {
			node.segments, between = append(node.segments, segment), append(between, line...)
			continue
		}
		node.segments = append(node.segments, segment.WithStop(segment.Start+end))
		if node.display {
			node.closed = bytes.HasPrefix(line[end:], []byte("$$"))
		} else {
			node.closed = isFormula(append(between, line[:end]...), line[end+1:])
		}
		block.Advance(min(end+fence, len(line)))
		break
	}
	if !node.closed && !node.display {
		return nil
	}
	return node
}

type blockMathParser struct{}

func (blockMathParser) Trigger() []byte { return []byte{'$'} }

func (blockMathParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	start := pc.BlockOffset()
	if start < 0 || !bytes.HasPrefix(line[start:], []byte("$$")) || nextDollar(line[start+2:]) >= 0 {
		return nil, parser.NoChildren
	}
	// These dollars close a formula that began in the middle of a line.
	if open, ok := pc.LastOpenedBlock().Node.(*ast.Paragraph); ok {
		from, to := extent(open)
		if count(pc, from, 0, 4*(to-from)); bytes.Count(reader.Source()[from:to], []byte("$$"))%2 == 1 {
			return nil, parser.NoChildren
		}
	}
	node := &blockMath{}
	node.display = true
	node.segments = append(node.segments, text.NewSegment(segment.Start-segment.Padding+start+2, segment.Stop))
	reader.AdvanceToEOL()
	return node, parser.NoChildren
}

func (blockMathParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	math := node.(*blockMath)
	_, segment := reader.PeekLine()
	line := reader.Source()[segment.Start:segment.Stop]
	if math.closed {
		return parser.Close
	}
	if end := bytes.Index(line, []byte("$$")); end >= 0 {
		math.closed, math.trailing = true, text.NewSegment(segment.Start+end+2, segment.Stop)
		segment.Stop = segment.Start + end
	}
	math.segments = append(math.segments, text.NewSegment(segment.Start, segment.Stop))
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

func (blockMathParser) Close(ast.Node, text.Reader, parser.Context) {}
func (blockMathParser) CanInterruptParagraph() bool                 { return true }
func (blockMathParser) CanAcceptIndentedLine() bool                 { return false }

// maskedBar stands for | in a formula, where a table must not take it for the end of a cell.
const maskedBar = '\x02'

func maskBars(markdown []byte) {
	for line := range bytes.Lines(markdown) {
		if bytes.IndexByte(line, '|') < 0 {
			continue
		}
		for start := nextDollar(line); start >= 0; start = nextDollar(line) {
			line = line[start+1:]
			end := nextDollar(line)
			if end < 0 || !isFormula(line[:end], line[end+1:]) || spansCells(line[:end]) {
				continue
			}
			for i, c := range line[:end] {
				if c == '|' {
					line[i] = maskedBar
				}
			}
			line = line[end+1:]
		}
	}
}

// spansCells spots prices in neighbouring cells, as in "| $5 | 6$ |" or "|5$|6$|": a lone bar with spaces round it, or at an end.
func spansCells(between []byte) bool {
	if bytes.Count(between, []byte("|")) != 1 || bytes.ContainsAny(between, `\(`) {
		return false
	}
	return bytes.Contains(between, []byte(" | ")) || between[0] == '|' || between[len(between)-1] == '|'
}

// trail maps the offsets of a text that was put together back to the Markdown.
type trail []step

type step struct {
	text, markdown int
	copied         bool
}

func (t trail) place(x *expansion) doc.Place {
	return func(offset int) diag.Pos {
		i := sort.Search(len(t), func(i int) bool { return t[i].text > offset }) - 1
		if i < 0 {
			return diag.Pos{Source: x.Source}
		}
		if t[i].copied {
			return x.pos(t[i].markdown + offset - t[i].text)
		}
		return x.pos(t[i].markdown)
	}
}

// formulaSource gathers a formula with a slot for each value.
type formulaSource struct {
	*reader
	source, plain strings.Builder
	values        []formula.Value
	answers       []string
	trail         trail
}

func (r *reader) formula(math mathText, at int, marks doc.Marks) (doc.Formula, bool) {
	if !math.closed {
		r.fail(r.pos(at).Errorf("this formula is never closed").Hintf("end it with $$; for a dollar sign, write \\$"))
		return doc.Formula{}, false
	}
	if len(math.segments) > 0 && math.segments[len(math.segments)-1].Stop-math.segments[0].Start > maxFormula {
		r.fail(r.pos(at).Errorf("this formula is longer than %d characters", maxFormula).Hintf("split it, or look for a $ that is missing"))
		return doc.Formula{}, false
	}
	f, failures := formulaSource{reader: r}, r.count
	for _, segment := range math.segments {
		r.eachPart(segment.Start, segment.Stop, func(text string, at int) {
			f.trail = append(f.trail, step{f.source.Len(), at, true})
			f.source.WriteString(text)
			f.plain.WriteString(text)
			if brace := strings.Index(text, "{."); brace >= 0 && lostBrace.form.MatchString(text[brace:]) {
				r.fail(r.pos(at+brace).Errorf("%s", lostBrace.cause).Hintf("%s", lostBrace.hint))
			}
		}, f.insert)
	}
	// A typeset formula takes hundreds of bytes for each of its own.
	if err := r.spend(3 * f.source.Len()); err != nil {
		r.fail(diag.Locate(err, r.pos(at)))
	}
	if r.count > failures {
		return doc.Formula{}, false
	}
	place := f.trail.place(r.expansion)
	parsed, err := formula.Parse(f.source.String(), f.values)
	if mistake, ok := errors.AsType[*formula.Error](err); ok {
		r.fail(diag.Locate(mistake, place(mistake.Offset)))
	}
	return doc.Formula{Place: place, Formula: parsed, Display: math.display, Marks: marks, Plain: f.plain.String(), Answers: f.answers}, err == nil
}

func (f *formulaSource) insert(v any, at int) error {
	parts, err := f.flatten(v)
	f.trail = append(f.trail, step{f.source.Len(), at, false})
	_, isSequence := v.(sequence)
	grouped := len(parts) != 1 && !isSequence
	if grouped {
		f.source.WriteByte('{')
	}
	for _, part := range parts {
		inserted, isSingle := f.single(part)
		shown := plainValue(inserted)
		switch part := part.(type) {
		case relation:
			f.source.WriteString(string(part))
			f.plain.WriteString(shown)
			continue
		case answer:
			if inserted, isSingle = f.single(part.value); !isSingle {
				text, plainErr := f.reader.plain(part.value)
				inserted.Text, err = text, cmp.Or(err, plainErr)
			}
			inserted.Answer, inserted.BlankWidth, shown = true, part.width, "…"
			f.answers = append(f.answers, doc.Plain([]doc.Inline{doc.Text{Text: plainValue(inserted)}}))
		default:
			if !isSingle {
				return unprintable(part, "inside a formula")
			}
		}
		f.source.WriteRune(formula.Slot)
		f.plain.WriteString(shown)
		f.values = append(f.values, inserted)
	}
	if grouped {
		f.source.WriteByte('}')
	}
	return err
}
