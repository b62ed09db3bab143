package sheet

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"example.com/puzzlepress/internal/doc"
)

// commentParser takes only comments for blocks of HTML, and only those that no
// text follows on their first line. All else stays in its paragraph, where
// Markdown goes on working.
type commentParser struct{ parser.BlockParser }

func (p commentParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	rest, isComment := bytes.CutPrefix(bytes.TrimSpace(line), []byte("<!--"))
	if _, after, _ := bytes.Cut(rest, []byte("-->")); !isComment || len(after) > 0 {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, pc)
}

// comment reports text that would vanish with a comment.
func (r *reader) comment(n *ast.HTMLBlock) {
	start, stop := extent(n)
	if n.HasClosure() {
		stop = n.ClosureLine.Stop
	}
	_, after, closed := strings.Cut(r.source[start:stop], "-->")
	if after = strings.TrimLeft(after, " \t\n"); !closed {
		r.fail(r.pos(n.Pos()).Errorf("this comment is never closed").Hintf("end it with -->"))
	} else if after != "" {
		r.fail(r.pos(stop - len(after)).Errorf("a comment of several lines must end its last line").Hintf("move this to a new line"))
	}
}

var lineBreakTag = regexp.MustCompile(`(?i)^</?br\s*/?>$`)

func (w *writer) html(n *ast.RawHTML) {
	switch raw := string(n.Segments.Value(w.markdown)); {
	case lineBreakTag.MatchString(raw):
		w.add(doc.LineBreak{})
	case strings.HasPrefix(raw, "<!--"):
	case strings.HasPrefix(raw, "</") && len(w.errs) > 0: // most likely its opening tag has been reported
	default:
		w.fail(w.pos(n.Pos()).Errorf("HTML cannot be printed, except <br> and comments").
			Hintf("use Markdown, such as **bold**, or a formula, such as $x^2$; for the sign itself, write \\<"))
	}
}
