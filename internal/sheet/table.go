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
		r.fail(r.pos(end+len(rest)-len(strings.TrimLeft(rest, " \t|"))).Errorf("this row has more cells than the table's %d columns", columns).
			Hintf("add a column to the first two lines; for a bar in a cell, write \\|"))
	}
}

var delimiterRow = regexp.MustCompile(`^[ \t]*\|?([ \t]*:?-+:?[ \t]*\|)+([ \t]*:?-+:?)?\s*$`)

// checkForBrokenTable finds a table that the parser took for text.
func (r *reader) checkForBrokenTable(paragraph ast.Node) {
	for i := range paragraph.Lines().Len() {
		segment := paragraph.Lines().At(i)
		if line := r.source[segment.Start:segment.Stop]; strings.Contains(line, "|") && delimiterRow.MatchString(line) {
			r.fail(r.pos(segment.Start).Errorf("this line of a table does not have as many cells as the header above it").
				Hintf("give both lines a cell for each column"))
		}
	}
}
