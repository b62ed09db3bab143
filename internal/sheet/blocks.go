package sheet

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/value"
)

// document gives each task what follows it, up to the next heading of its rank.
func (r *reader) document(root ast.Node) []doc.Block {
	var blocks []doc.Block
	var task *doc.Task
	rank, count := 0, 0
	endTask := func() {
		if task != nil {
			blocks, task = append(blocks, *task), nil
		}
	}
	for node := root.FirstChild(); node != nil; node = node.NextSibling() {
		if heading, ok := node.(*ast.Heading); ok {
			if points, isTask := r.points(heading); isTask {
				endTask()
				r.closed = nil
				count++
				task, rank = &doc.Task{Number: strconv.Itoa(count), Points: points, Title: r.inlines(heading)}, heading.Level
				continue
			}
		}
		for _, block := range r.block(node) {
			if opensWithHeading(block, rank) {
				endTask()
			}
			if task != nil {
				task.Blocks = append(task.Blocks, block)
			} else {
				blocks = append(blocks, block)
			}
		}
	}
	endTask()
	return blocks
}

func opensWithHeading(block doc.Block, rank int) bool {
	switch b := block.(type) {
	case doc.Heading:
		return b.Level <= rank
	case doc.Only:
		return len(b.Blocks) > 0 && opensWithHeading(b.Blocks[0], rank)
	default:
		return false
	}
}

var headingAttribute = regexp.MustCompile(`\s*\{\s*(\pL+)\s*[=:]\s*([^{}]*?)\s*\}\s*$`)

// points reads and hides a heading's {points=3}.
func (r *reader) points(heading *ast.Heading) (points float64, isTask bool) {
	if heading.Lines().Len() == 0 {
		return 0, false
	}
	last := heading.Lines().At(heading.Lines().Len() - 1)
	match := headingAttribute.FindStringSubmatchIndex(r.source[last.Start:last.Stop])
	if match == nil {
		return 0, false
	}
	group := func(i int) string { return r.source[last.Start+match[2*i] : last.Start+match[2*i+1]] }
	// An escaped brace, or a set such as {x : x > 0}, is a part of the title.
	if strings.HasSuffix(r.source[:last.Start+match[0]], `\`) || utf8.RuneCountInString(group(1)) == 1 {
		return 0, false
	}
	r.hidden = text.NewSegment(last.Start+match[0], last.Stop)
	if !strings.EqualFold(group(1), "points") {
		r.fail(r.pos(last.Start+match[2]).Errorf("a heading has no setting %q", group(1)).Hintf("a task is written as ## Title {points=3}"))
		return 0, true
	}
	number, err := value.ParseDecimal(r.resolve(group(2)))
	if err == nil {
		points, _ = number.Float64()
	}
	if err != nil || points < 0 || points > 1000 || points*4 != float64(int(points*4)) {
		r.fail(r.pos(last.Start+match[4]).Errorf("a task cannot have %q points", r.resolve(group(2))).
			Hintf("give a number from 0 to 1000, in steps of a quarter; 0 numbers the task without points"))
	}
	return points, true
}

func (r *reader) children(parent ast.Node) []doc.Block {
	var blocks []doc.Block
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		blocks = append(blocks, r.block(node)...)
	}
	return blocks
}

func (r *reader) block(node ast.Node) []doc.Block {
	if r.full() {
		return nil
	}
	r.checkCutOff(node)
	switch n := node.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		r.checkForBrokenTable(n)
		r.checkForBrokenHeading(n)
		return r.paragraph(n)
	case *ast.Heading:
		if _, isTask := r.points(n); isTask {
			r.fail(r.pos(n.Pos()).Errorf("a task cannot be inside a quote or a list").Hintf("start its heading at the beginning of a line, after a blank one"))
		}
		return []doc.Block{doc.Heading{Level: n.Level, Text: r.inlines(n)}}
	case *ast.List:
		list := doc.List{Ordered: n.IsOrdered(), Tight: n.IsTight, Start: n.Start}
		for item := n.FirstChild(); item != nil; item = item.NextSibling() {
			r.closed = nil
			list.Items = append(list.Items, r.children(item))
		}
		return []doc.Block{list}
	case *ast.Blockquote:
		return r.quote(n)
	case *markerNode:
		return r.marked(n)
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		return []doc.Block{r.code(n)}
	case *ast.ThematicBreak:
		return []doc.Block{doc.Rule{}}
	case *extast.Table:
		return []doc.Block{r.table(n)}
	case *blockMath:
		if rest := strings.TrimSpace(r.source[n.trailing.Start:n.trailing.Stop]); rest != "" {
			r.fail(r.pos(n.trailing.Start).Errorf("a formula of several lines must end its last line").Hintf("move this into the formula, or to a new line"))
		}
		if formula, ok := r.formula(n.mathText, n.Pos(), doc.Marks{}); ok {
			return []doc.Block{doc.Paragraph{Text: []doc.Inline{formula}}}
		}
	case *ast.HTMLBlock:
		r.comment(n)
	case *ast.LinkReferenceDefinition:
		r.checkDefinition(n)
	}
	return nil
}

func (r *reader) quote(n *ast.Blockquote) []doc.Block {
	var plain, marked []doc.Block
	for node := n.FirstChild(); node != nil; node = node.NextSibling() {
		if marker, ok := node.(*markerNode); ok {
			marked = append(marked, r.marked(marker)...)
		} else {
			plain = append(plain, r.block(node)...)
		}
	}
	if len(plain) == 0 {
		return marked
	}
	return append([]doc.Block{doc.Quote{Blocks: plain}}, marked...)
}

func (r *reader) code(n ast.Node) doc.Code {
	var code doc.Code
	for _, segment := range n.Lines().Sliced(0, n.Lines().Len()) {
		line := strings.TrimRight(string(segment.Value(r.markdown)), "\n")
		if markerInCode.MatchString(line) && !r.showsMarkdown(n) {
			r.fail(r.pos(segment.Start).Errorf("this would be printed as code, for the pupils too").
				Hintf("indent it by at most three spaces more than the text above, and close any ``` or ~~~ before it; to show it as it is, put it between ```markdown and ```"))
		}
		code.Lines = append(code.Lines, doc.Text{
			Text: strings.ReplaceAll(r.resolve(line), "\t", "    "), Marks: doc.Marks{Code: true},
			Place: trail{{0, segment.Start, true}}.place(r.expansion),
		})
	}
	return code
}
