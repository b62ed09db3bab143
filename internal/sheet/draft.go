package sheet

import (
	"errors"
	"strconv"
	"text/template/parse"

	"example.com/puzzlepress/internal/diag"
)

type lineIn struct {
	source *diag.Source
	number int
}

// draft reports the mistakes in the Markdown and the formulas of a template that
// cannot run, so that they need not wait for the next attempt. Every value is 1,
// every condition holds, and every loop runs once.
func (t *Template) draft() error {
	if t.compiled.Tree == nil {
		return nil
	}
	x := t.newExpansion(Env{})
	x.isDraft = true
	x.sketch(t.compiled.Root)
	_, err := x.read()
	// Where an action could not be read, what is left of its line means nothing.
	var errs []error
	for _, e := range diag.Split(err) {
		if !t.garbled[lineIn{e.Pos.Source, e.Pos.Line}] {
			errs = append(errs, e)
		}
	}
	return errors.Join(errs...)
}

func (x *expansion) sketch(node parse.Node) {
	switch node := node.(type) {
	case *parse.ListNode:
		for _, inner := range node.Nodes {
			x.sketch(inner)
		}
	case *parse.IfNode:
		x.sketch(node.List)
	case *parse.WithNode:
		x.sketch(node.List)
	case *parse.RangeNode:
		x.sketch(node.List)
	case *parse.TextNode:
		_, _ = x.Write(node.Text) // a text that is too long is cut short
	case *parse.TemplateNode:
		x.markdown = append(x.markdown, '1')
	case *parse.ActionNode:
		switch args := node.Pipe.Cmds[len(node.Pipe.Cmds)-1].Args; args[0].String() {
		case "_keep":
			at, _ := strconv.Atoi(args[1].String())
			x.markdown = append(x.markdown, x.keep(at, standIn(node))...)
		case "_quote":
			x.quote(args[1].(*parse.StringNode).Text)
		case "_unquote":
			x.unquote()
		}
	}
}

func standIn(action *parse.ActionNode) any {
	switch action.Pipe.Cmds[0].Args[0].String() {
	case "grid", "lines", "pagebreak", "cutouts":
		return pageBreak()
	default:
		return "1"
	}
}
