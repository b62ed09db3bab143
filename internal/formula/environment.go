package formula

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/puzzlepress/internal/diag"
)

// columnGap is the usual room between columns, in ems.
const columnGap = 0.9

// environment is the form of a table between \begin and \end.
type environment struct {
	left, right delimiter
	// alternating columns are flush right and flush left in pairs, and meet at a relation.
	alternating bool
	alignment   alignment
	// mostColumns of zero sets no limit.
	mostColumns int
	// edge and rowGap are in ems.
	edge, rowGap float64
	style        restyle
}

func matrix(left, right delimiter) environment {
	return environment{left: left, right: right, alignment: centred, edge: 0.1, rowGap: 0.25, style: cellStyle}
}

// cellStyle is text style, but stays small within a script.
func cellStyle(s style) style {
	s.level = max(s.level, textLevel)
	return s
}

var (
	aligned  = environment{alternating: true, rowGap: 0.5, style: displayStyle}
	gathered = environment{alignment: centred, mostColumns: 1, rowGap: 0.5, style: displayStyle}

	environments = map[string]environment{
		"aligned": aligned, "align": aligned, "align*": aligned, "split": aligned,
		"gathered": gathered, "gather": gathered, "gather*": gathered,
		"cases":  {left: "{", mostColumns: 2, edge: 0.12, rowGap: 0.35, style: cellStyle},
		"dcases": {left: "{", mostColumns: 2, edge: 0.12, rowGap: 0.45, style: displayStyle},
		"matrix": matrix("", ""), "pmatrix": matrix("(", ")"), "bmatrix": matrix("[", "]"),
		"Bmatrix": matrix("{", "}"), "vmatrix": matrix("|", "|"), "Vmatrix": matrix("‖", "‖"),
		"array": {edge: 0.2, rowGap: 0.3, style: cellStyle},
	}
)

// formula reads the whole source. Bare & and \\ make it a table of steps.
func (p *parser) formula() list {
	rows, rulesBelow := p.rows(0)
	if p.peek() != "" {
		p.failStray()
	}
	if len(p.values) > 0 {
		p.fail(p.pos, "an inserted value has no place in the formula", "")
	}
	if len(rows) == 1 && len(rows[0].cells) == 1 && rows[0].rulesAbove+rulesBelow == 0 {
		return rows[0].cells[0].resolved()
	}
	steps := aligned
	steps.style = sameStyle
	if !slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) > 1 }) {
		steps.alternating = splitAtRelations(rows)
	}
	return list{steps.table(rows, rulesBelow, nil)}
}

// splitAtRelations cuts each one-cell row before its first relation, if all have one.
func splitAtRelations(rows []row) bool {
	cuts := make([]int, len(rows))
	for i, r := range rows {
		cell := r.cells[0]
		// An equals sign is preferred, since a step may begin with an arrow.
		if cuts[i] = slices.IndexFunc(cell, func(a atom) bool { return a.sign() == "=" }); cuts[i] < 0 {
			cuts[i] = slices.IndexFunc(cell, func(a atom) bool { return a.class == relation })
		}
		if cuts[i] < 0 {
			return false
		}
	}
	for i, cut := range cuts {
		cell := rows[i].cells[0]
		rows[i].cells = []list{cell[:cut], cell[cut:]}
	}
	return true
}

// environment reads from after \begin to after its \end.
func (p *parser) environment(start int) atom {
	name, nameAt := p.name(`\begin`, `\begin{cases}`)
	env, known := environments[name]
	if !known {
		p.fail(nameAt, fmt.Sprintf("unknown environment %q", name), diag.Suggest(name, slices.Sorted(maps.Keys(environments))))
		return atom{}
	}
	var columns []column
	if name == "array" {
		columns = p.columns()
		env.mostColumns = len(columns) - 1
	}
	rows, rulesBelow := p.rows(env.mostColumns)
	begin, end := `\begin{`+name+`}`, `\end{`+name+`}`
	switch {
	case p.peek() == "":
		p.fail(start, begin+" is never ended", "add "+end)
	case !p.accept(`\end`):
		p.failStray()
	default:
		if other, at := p.name(`\end`, end); other != name {
			p.fail(at, fmt.Sprintf(`%s is ended by \end{%s}`, begin, other), "write "+end)
		}
	}
	if p.err != nil {
		return atom{}
	}
	return env.table(rows, rulesBelow, columns)
}

// name reads plain characters in braces, and returns them with their offset.
func (p *parser) name(command, example string) (string, int) {
	if p.peek() != "{" {
		p.fail(p.pos, command+" must be followed by braces", "write for example "+example)
		return "", p.pos
	}
	start := p.pos + 1
	length := strings.IndexAny(p.source[start:], `{}\`)
	if length < 0 || p.source[start+length] != '}' {
		p.failUnclosed(p.pos)
		return "", start
	}
	p.pos = start + length + 1
	return p.source[start : start+length], start
}

// columns reads the {r|cl} of an array.
func (p *parser) columns() []column {
	const advice = `give l, c or r for each column and | for a line, as in \begin{array}{r|cc}`
	letters, start := p.name(`\begin{array}`, `\begin{array}{r|cc}`)
	alignments := map[rune]alignment{'l': flushLeft, 'c': centred, 'r': flushRight}
	columns := []column{{}}
	for i, letter := range letters {
		last := &columns[len(columns)-1]
		if align, ok := alignments[letter]; ok {
			last.alignment = align
			columns = append(columns, column{})
		} else if letter == '|' {
			last.rulesBefore++
		} else if letter != ' ' {
			p.fail(start+i, fmt.Sprintf("%q is not a kind of column", string(letter)), advice)
			break
		}
	}
	if len(columns) == 1 {
		p.fail(start, "the array has no columns", advice)
	}
	return columns
}

// rows reads at least one row. Its cells are not yet resolved.
func (p *parser) rows(mostColumns int) (rows []row, rulesBelow int) {
	for {
		var r row
		for p.accept(`\hline`) {
			r.rulesAbove++
		}
		for r.cells = []list{p.atoms("")}; p.accept("&"); r.cells = append(r.cells, p.atoms("")) {
			if len(r.cells) == mostColumns {
				p.fail(p.pos-1, fmt.Sprintf("this & begins column %d, which is one too many", mostColumns+1),
					`end the row with \\, or write \& to print the sign`)
			}
		}
		if !p.accept(`\\`) {
			if len(rows) > 0 && len(r.cells) == 1 && len(r.cells[0]) == 0 {
				return rows, r.rulesAbove
			}
			return append(rows, r), 0
		}
		r.spaceBelow = p.rowSpace()
		rows = append(rows, r)
	}
}

// rowSpace reads the [2mm] of \\[2mm]. Any other bracket begins the next row.
func (p *parser) rowSpace() space {
	const longest = 16
	rest := p.source[p.pos:min(len(p.source), p.pos+longest)]
	if inside, _, closed := strings.Cut(rest, "]"); closed && strings.HasPrefix(inside, "[") {
		if sp, ok := parseLength(inside[1:]); ok {
			p.pos += len(inside) + 1
			return sp
		}
	}
	return space{}
}

// table arranges rows. Columns are nil unless the source described them.
func (env environment) table(rows []row, rulesBelow int, columns []column) atom {
	count := 0
	for _, r := range rows {
		count = max(count, len(r.cells))
		for j, cell := range r.cells {
			if env.alternating && j%2 == 1 {
				// An empty operand, so that a leading relation is spaced on both sides.
				cell = append(list{{nucleus: list{}}}, cell...)
			}
			r.cells[j] = cell.resolved()
		}
	}
	if columns == nil {
		columns = slices.Repeat([]column{{alignment: env.alignment}}, count+1)
	}
	for j := range columns {
		c := &columns[j]
		switch {
		case j == 0 || j == len(columns)-1:
			c.gapBefore = env.edge
		case !env.alternating:
			c.gapBefore = columnGap
		case j%2 == 0:
			c.gapBefore = 2 * columnGap
		}
		if env.alternating && j%2 == 0 {
			c.alignment = flushRight
		}
	}
	body := table{rows: rows, columns: columns, rulesBelow: rulesBelow, rowGap: env.rowGap, style: env.style}
	if env.left == "" {
		return atom{nucleus: body}
	}
	return atom{class: inner, nucleus: fenced{env.left, env.right, body}}
}
