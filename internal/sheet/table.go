package sheet

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"

	"example.com/puzzlepress/internal/doc"
)

const maxTableRows = 20_000

var alignments = map[extast.Alignment]doc.Align{extast.AlignLeft: doc.Left, extast.AlignCenter: doc.Centre, extast.AlignRight: doc.Right}

func (r *reader) table(n *extast.Table) doc.Table {
	table := doc.Table{Place: r.place(n.Pos())}
	if n.ChildCount() > maxTableRows {
		r.fail(table.Place(0).Errorf("the table has more than %d rows", maxTableRows).Hintf("split it"))
		return table
	}
	for _, alignment := range n.Alignments {
		table.Columns = append(table.Columns, alignments[alignment])
	}
	r.inCell = true
	defer func() { r.inCell = false }()
	for row := n.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []doc.Cell
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, r.inlines(cell))
		}
		r.checkSurplus(row.LastChild(), len(cells))
		if row == n.FirstChild() {
			table.Header = cells
		} else {
			table.Rows = append(table.Rows, cells)
		}
	}
	return table
}

// checkSurplus finds the cells that the parser drops.
func (r *reader) checkSurplus(last ast.Node, columns int) {
	if last.Lines().Len() == 0 {
		return
	}
	end := last.Lines().At(0).Stop
	if rest, _, _ := strings.Cut(r.source[end:], "\n"); strings.Trim(rest, " \t|") != "" {
		r.fail(r.pos(end+len(rest)-len(strings.TrimLeft(rest, " \t|"))).Errorf("this row has more cells than the table's header, which has %d", columns).
			Hintf("add a column to the first two lines; for a bar in a cell, write \\|"))
	}
}

var delimiterRow = regexp.MustCompile(`^[ \t]*\|?([ \t]*:?-+:?[ \t]*\|)+([ \t]*:?-+:?)?\s*$`)

// checkForBrokenTable finds a table, or rows of one, that the parser took for text.
func (r *reader) checkForBrokenTable(paragraph ast.Node) {
	lines := paragraph.Lines()
	line := func(i int) string { return strings.TrimSpace(r.source[lines.At(i).Start:lines.At(i).Stop]) }
	for i := range lines.Len() {
		if strings.Contains(line(i), "|") && delimiterRow.MatchString(line(i)) {
			r.fail(r.pos(lines.At(i).Start).Errorf("this line of a table does not have as many cells as the header above it").
				Hintf("give both lines a cell for each column, with no blank line between them"))
			return
		}
	}
	isRow := func(i int) bool {
		return i < lines.Len() && strings.HasPrefix(line(i), "| ") && strings.HasSuffix(line(i), "|")
	}
	_, afterTable := paragraph.PreviousSibling().(*extast.Table)
	switch {
	case afterTable && lines.Len() > 0 && strings.HasPrefix(line(0), "|") && strings.HasSuffix(line(0), "|"):
		r.fail(r.pos(lines.At(0).Start).Errorf("a blank line has cut this row off from its table").
			Hintf("remove it; an action on a line of its own leaves one unless it ends in -}}, as in {{range .rows -}}"))
	case isRow(0) && isRow(1):
		r.fail(r.pos(lines.At(0).Start).Errorf("this table has no line of dashes").Hintf("make its second line | --- | --- |, with a cell for each column"))
	}
}
