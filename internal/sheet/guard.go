package sheet

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"example.com/puzzlepress/internal/diag"
)

// Limits that keep the Markdown parser's worst cases short. The guards in this
// file run before its own parsers, and count what those are about to do.
const (
	maxLines   = 150_000
	maxNesting = 16
	// maxPieces counts list items, quotes, cells and signs of markup, which each take memory.
	maxPieces = 250_000
	// maxSearch counts bytes: each sign may search its whole paragraph for a partner.
	maxSearch = 250_000_000
)

// tooComplex is the panic with which a guard stops the parser, which has no other way out.
type tooComplex struct {
	offset int
	err    *diag.Error
}

// tally is the work of one parse so far.
type tally struct{ pieces, search int }

var tallyKey = parser.NewContextKey()

func count(pc parser.Context, offset, pieces, search int) {
	t := pc.Get(tallyKey).(*tally)
	if t.pieces += pieces; t.pieces > maxPieces {
		panic(tooComplex{offset, diag.Errorf("the text has more than %d list items, cells and signs of markup", maxPieces).Hintf("split it into several documents")})
	}
	if t.search += search; t.search > maxSearch {
		panic(tooComplex{offset, diag.Errorf("the paragraphs are too long for so many signs of markup").Hintf("split them with blank lines")})
	}
}

// parse reads the Markdown, within the limits.
func (x *expansion) parse() (root ast.Node, err error) {
	if bytes.Count(x.markdown, []byte("\n")) > maxLines {
		return nil, x.pos(len(x.markdown)-1).Errorf("the text has more than %d lines", maxLines).Hintf("split it into several documents, or look for a loop that runs too often")
	}
	defer func() {
		switch stop := recover().(type) {
		case nil:
		case tooComplex:
			err = diag.Locate(stop.err, x.pos(stop.offset))
		default:
			panic(stop)
		}
	}()
	pc := parser.NewContext()
	pc.Set(tallyKey, &tally{})
	return markdownParser().Parse(text.NewReader(x.markdown), parser.WithContext(pc)), nil
}

// containerGuard is a parser of quotes, list items or markers that counts them.
type containerGuard struct{ parser.BlockParser }

func (g containerGuard) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	_, line := reader.Position()
	node, state := g.BlockParser.Open(parent, reader, pc)
	if node == nil {
		return nil, state
	}
	count(pc, line.Start, 1, 0)
	depth := 0
	for outer := parent; outer != nil; outer = outer.Parent() {
		if outer.Kind() != ast.KindList {
			depth++
		}
	}
	if depth > maxNesting {
		panic(tooComplex{line.Start, diag.Errorf("lists and quotes are nested more than %d deep", maxNesting).Hintf("use fewer levels")})
	}
	return node, state
}

// extent returns where a block's own lines start and stop.
func extent(block ast.Node) (start, stop int) {
	lines := block.Lines()
	if lines.Len() == 0 {
		return 0, 0
	}
	return lines.At(0).Start, lines.At(lines.Len() - 1).Stop
}

// paragraphGuard counts the cells and the definitions of links that a paragraph may turn into.
type paragraphGuard struct{}

func (paragraphGuard) Transform(paragraph *ast.Paragraph, reader text.Reader, pc parser.Context) {
	start, stop := extent(paragraph)
	content, lines := reader.Source()[start:stop], paragraph.Lines().Len()
	if bytes.HasPrefix(bytes.TrimSpace(content), []byte("[")) {
		// Taking out a definition moves all the lines after it.
		count(pc, start, 0, 16*lines*bytes.Count(content, []byte("]:")))
	}
	columns := 0
	for line := range bytes.Lines(content) {
		// Short rows are filled up to the width of the line of dashes.
		if len(bytes.Trim(line, "|-:> \t\n")) == 0 {
			columns = max(columns, bytes.Count(line, []byte("|")))
		}
	}
	count(pc, start, max(columns*lines, bytes.Count(content, []byte("|"))), 0)
}

// signGuard counts the signs of inline markup, and leaves them to the next parser.
type signGuard struct{}

func (signGuard) Trigger() []byte { return []byte("*_[]<`$") }

func (signGuard) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	start, stop := extent(parent)
	if block.Peek() == '$' {
		stop = start // the very next one ends its search
	}
	count(pc, start, 1, stop-start)
	return nil
}
