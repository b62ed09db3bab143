package roster

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"example.com/puzzlepress/internal/tabular"
)

type row []tabular.Cell

// at returns a cell, or an empty one for a column that the row lacks.
func (r row) at(column int) tabular.Cell {
	if column < 0 || column >= len(r) {
		return tabular.Cell{Pos: r[0].Pos}
	}
	return r[column]
}

// first returns the first filled cell; every row has one.
func (r row) first() tabular.Cell {
	return r[slices.IndexFunc(r, func(c tabular.Cell) bool { return c.Text != "" })]
}

// score counts the known headings of a row that has one for names.
func (r row) score() int {
	known, words, name := 0, 0, ""
	for _, cell := range r {
		role := meaningOf(cell.Text).role
		if role != unknown {
			known++
		}
		if role.isName() {
			name = cell.Text
		}
		if hasLetter(cell.Text) {
			words++
		}
	}
	// "Kind, Eva" is a pupil.
	if name == "" || known == 1 && words > 1 && among(fold(name), alsoSurnames) {
		return 0
	}
	return known
}

// columns says which column has each role, or -1.
type columns struct {
	of       [roles]int
	headings row // nil in a list that has none
}

func noColumns() columns {
	var c columns
	for r := range c.of {
		c.of[r] = -1
	}
	return c
}

func (c *columns) has(r role) bool { return c.of[r] >= 0 }

// findHeadings returns the row near the top that is most like headings, or -1.
func findHeadings(rows [][]tabular.Cell) int {
	const reach = 30
	best, most := -1, 0
	for i, cells := range rows[:min(len(rows), reach)] {
		if score := row(cells).score(); score > most {
			best, most = i, score
		}
	}
	return best
}

// checkTitles makes sure that no pupil is among the rows above the headings.
func checkTitles(titles [][]tabular.Cell, headings row) error {
	if len(titles) == 0 {
		return nil
	}
	// The last may be an upper row of headings.
	for _, title := range titles[:len(titles)-1] {
		if first := row(title).first(); row(title).score() > 0 && !isTitle(first.Text) {
			return secondHeadings(headings)
		}
	}
	names := slices.IndexFunc(headings, func(c tabular.Cell) bool { return meaningOf(c.Text).role.isName() })
	var suspects row
	for _, title := range titles {
		r := row(title)
		if cell := r.at(names); hasLetter(cell.Text) && !hasDigit(cell.Text) && !isTitle(r.first().Text) && r.score() == 0 {
			suspects = append(suspects, cell)
		}
	}
	// A subject and a teacher may stand in a title; but sorting a sheet also moves its headings among the pupils.
	top, last := row(titles[0]).first(), titles[len(titles)-1]
	allowed := 0
	switch {
	case headings[0].Pos.Line > last[0].Pos.Line+1:
		allowed = 4
	case isTitle(top.Text), hasLetter(top.Text) && hasDigit(top.Text), len(last) == 1 && len(headings) > 1:
		allowed = 2
	}
	if len(suspects) <= allowed {
		return nil
	}
	return suspects[0].Pos.Errorf("%q could be a pupil or a title, since the headings only come in line %d", suspects[0].Text, headings[0].Pos.Line).
		Hintf("move the headings above the first pupil; keep a title short, with an empty line below it")
}

func secondHeadings(r row) error {
	return r.first().Pos.Errorf("this looks like a second row of headings").
		Hintf("keep one row of headings, above all pupils; a column headed \"Class\" tells classes apart")
}

func readHeadings(headings row, body [][]tabular.Cell) (columns, error) {
	c := noColumns()
	c.headings = headings
	var errs []error
	for _, spare := range []bool{false, true} {
		for i, cell := range headings {
			switch m := meaningOf(cell.Text); {
			case m.role == unknown || m.role == unrelated || m.spare != spare:
			case spare && m.role == fullName && (c.has(someName) || c.has(firstName)):
			case spare && m.role.isName() && c.has(fullName):
			case !c.has(m.role):
				c.of[m.role] = i
			case !spare || meaningOf(headings[c.of[m.role]].Text).spare:
				errs = append(errs, c.clash(c.of[m.role], i))
			}
		}
	}
	errs = append(errs[:min(len(errs), maxErrors)], c.settleNames(body), c.checkUnknown())
	return c, errors.Join(errs...)
}

const ignoreHint = `a column with another heading, such as "Notes", is passed over`

func (c *columns) clash(a, b int) error {
	first, second := c.headings[min(a, b)], c.headings[max(a, b)]
	return second.Pos.Errorf("the columns %q and %q are for the same thing", first.Text, second.Text).
		Hintf("delete or rename one of them; %s", ignoreHint)
}

// settleNames decides what "Name" means, and leaves either a full name or its parts.
func (c *columns) settleNames(body [][]tabular.Cell) error {
	name, part := c.of[someName], max(c.of[firstName], c.of[lastName])
	c.of[someName] = -1
	switch {
	case c.has(fullName) && max(name, part) >= 0:
		return c.clash(c.of[fullName], max(name, part))
	case name < 0:
	case part < 0:
		c.of[fullName] = name
	case c.has(firstName) && c.has(lastName):
		return c.clash(name, c.of[lastName])
	case includes(body, name, part):
		c.of[fullName], c.of[firstName], c.of[lastName] = name, -1, -1
	case c.has(firstName):
		c.of[lastName] = name
	default:
		c.of[firstName] = name
	}
	return nil
}

// includes reports whether, in most rows, one column repeats another and adds to it.
func includes(body [][]tabular.Cell, whole, part int) bool {
	balance := 0
	for _, cells := range body {
		w, p := row(cells).at(whole).Text, row(cells).at(part).Text
		if strings.HasPrefix(w, p+" ") || strings.HasPrefix(w, p+",") || strings.HasSuffix(w, " "+p) {
			balance++
		} else if p != "" {
			balance--
		}
	}
	return balance > 0
}

// checkUnknown reports the unknown headings that were probably meant to count.
func (c *columns) checkUnknown() error {
	var errs []error
	for _, cell := range c.headings {
		if meaningOf(cell.Text).role != unknown {
			continue
		}
		for r := firstName; r <= fontSize; r++ {
			if meant, ok := misspelt(cell.Text, r); ok && !c.has(r) {
				errs = append(errs, cell.Pos.Errorf("the heading %q is unknown", cell.Text).Hintf("did you mean %q? Otherwise rename it; %s", meant, ignoreHint))
			}
		}
	}
	if len(errs) > 0 || !c.has(lastName) || c.has(firstName) {
		return errors.Join(errs...)
	}
	for _, cell := range c.headings {
		if hasLetter(cell.Text) && meaningOf(cell.Text).role == unknown {
			return cell.Pos.Errorf("there are surnames but no first names, unless the column %q holds them", cell.Text).
				Hintf(`if so, head it "First name"; to print surnames alone, head these "Name"`)
		}
	}
	return nil
}

// guessColumns finds the names in a list with no headings. There may be
// numbers before them, and dates and e-mail addresses on either side.
func guessColumns(rows [][]tabular.Cell) (columns, error) {
	c := noColumns()
	width := len(slices.MaxFunc(rows, func(a, b []tabular.Cell) int { return len(a) - len(b) }))
	top := row(rows[0]).first()
	if isTitle(top.Text) || width == 1 && opensWithNumber(rows) {
		return c, top.Pos.Errorf("%q looks like a title, but no row of headings follows", top.Text).
			Hintf(`delete the title, or add a line with the heading "Name" above the first pupil`)
	}
	if before, _, ok := strings.Cut(strings.TrimPrefix(top.Text, "|"), "|"); ok && meaningOf(before).role != unknown {
		return c, top.Pos.Errorf("columns cannot be separated by |").Hintf("use semicolons, commas or tabs")
	}
	if width == 1 {
		c.of[fullName] = 0
		return c, nil
	}
	for column := range width {
		i := slices.IndexFunc(rows, func(cells []tabular.Cell) bool {
			text := row(cells).at(column).Text
			return text != "" && !isAddress(text) && !isDate(text) && (c.has(fullName) || hasLetter(text))
		})
		if i >= 0 && c.has(fullName) {
			return c, rows[i][column].Pos.Errorf("the list has several columns, and no heading that says which holds the names").
				Hintf(`add a first row with headings such as "First name", "Last name", "Class" and "Level", or just "Name"`)
		}
		if i >= 0 {
			c.of[fullName] = column
		}
	}
	if !c.has(fullName) {
		return c, top.Pos.Errorf("no column seems to hold names").Hintf(`add a first row, with the heading "Name" above them`)
	}
	return c, nil
}

// opensWithNumber reports a first line such as "Year 8 Maths" above names without digits.
func opensWithNumber(rows [][]tabular.Cell) bool {
	top := rows[0][0].Text
	return len(rows) > 2 && hasLetter(top) && hasDigit(top) && !strings.ContainsAny(top, "=*|${<\\") &&
		!slices.ContainsFunc(rows[1:], func(r []tabular.Cell) bool { return hasDigit(r[0].Text) })
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

func isAddress(text string) bool { return strings.Contains(text, "@") && !strings.Contains(text, " ") }

func isDate(text string) bool {
	return !hasLetter(text) && len(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) })) == 3
}
