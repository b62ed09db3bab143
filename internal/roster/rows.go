package roster

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/tabular"
	"example.com/puzzlepress/internal/yml"
)

func fromTable(path string, table tabular.Table) ([]Pupil, error) {
	empty := diag.Pos{Source: &diag.Source{Name: path}}.Errorf("the list has no pupils").Hintf("write one name on each line, and save the file")
	rows := chooseReading(table)
	if len(rows) == 0 {
		return nil, empty
	}
	var c columns
	var err error
	if at := findHeadings(rows); at < 0 {
		c, err = guessColumns(rows)
	} else if err = checkTitles(rows[:at], rows[at]); err == nil {
		c, err = readHeadings(rows[at], rows[at+1:])
		empty.Pos, rows = rows[at][0].Pos, rows[at+1:]
	}
	if err != nil {
		return nil, err
	}
	var l list
	for _, cells := range rows {
		if !c.isVacant(cells) && !l.add(c.pupil(cells)) {
			break
		}
	}
	pupils, err := l.result()
	if err == nil && len(pupils) == 0 {
		return nil, empty
	}
	if err == nil {
		err = cmp.Or(tidyNames(pupils), checkParted(pupils, "write each name on a line of its own"), checkLetters(pupils, table.Guessed))
	}
	if err != nil {
		return nil, err
	}
	return pupils, nil
}

// chooseReading tells commas between columns from those in "Müller, Jörg",
// which a spreadsheet that separates with semicolons saves without quotes.
func chooseReading(table tabular.Table) [][]tabular.Cell {
	if table.Split == nil || table.Whole == nil {
		return table.Rows
	}
	if at := findHeadings(table.Split); at >= 0 && len(table.Split[at]) > 1 {
		return table.Split
	}
	for _, line := range table.Whole[findHeadings(table.Whole)+1:] {
		text := line[0].Text
		if strings.Count(text, ",") != strings.Count(text, ", ") ||
			strings.Contains(text, ",") && strings.ContainsAny(text, "0123456789@") || strings.Contains(text, `",`) {
			return table.Rows
		}
	}
	return table.Whole
}

// isVacant reports a row that has its running number and nothing else.
func (c *columns) isVacant(r row) bool {
	names := max(c.of[fullName], c.of[firstName], c.of[lastName])
	return len(r) == 1 && names > 0 && !slices.Contains(c.of[:], 0) &&
		len(r[0].Text) <= len("5000.") && strings.Trim(r[0].Text, "0123456789.)") == ""
}

func (c *columns) pupil(r row) (Pupil, error) {
	p := Pupil{Pos: r.first().Pos}
	if err := c.checkRow(r); err != nil {
		return p, err
	}
	var errs []error
	var parts []string
	for _, part := range []role{fullName, firstName, lastName} {
		if cell := r.at(c.of[part]); cell.Text != "" {
			if parts = append(parts, cell.Text); len(parts) == 1 {
				p.Pos = cell.Pos
			}
			errs = append(errs, checkCalculated(cell))
		}
	}
	switch name := strings.Join(parts, " "); {
	case name == "":
		return p, p.Pos.Errorf("this row has no name").Hintf("fill in the name, or delete the row")
	case strings.Trim(name, "-–—_=` ") == "":
		return p, p.Pos.Errorf("%q is not a name", name).Hintf("fill in the name, or delete the row")
	case isTotal(r.first().Text):
		return p, r.first().Pos.Errorf("this looks like a total, not a pupil").Hintf("delete the row")
	default:
		errs = append(errs, p.setName(&yml.Node{Kind: yml.Scalar, Text: name, Pos: p.Pos}))
	}
	for _, option := range []role{class, level, language, fontSize} {
		if cell := r.at(c.of[option]); strings.Trim(cell.Text, "-–—") != "" {
			errs = append(errs, p.setOption(option, cell))
		}
	}
	return p, errors.Join(errs...)
}

// checkRow refuses what would cost a pupil or part of a name if passed over.
func (c *columns) checkRow(r row) error {
	if c.repeatsHeadings(r) {
		return secondHeadings(r)
	}
	if c.headings == nil {
		return nil
	}
	for i, cell := range r {
		if cell.Text != "" && c.headings.at(i).Text == "" && (hasLetter(cell.Text) || i >= len(c.headings)) {
			return cell.Pos.Errorf("%q is in a column with no heading", cell.Text).
				Hintf(`head the column "Last name", "Class" or, to pass it over, "Notes"; a name with a comma in it needs "quotes"`)
		}
	}
	return nil
}

// repeatsHeadings lets a pupil be called Kind or Last, but not Vorname Nachname.
func (c *columns) repeatsHeadings(r row) bool {
	for _, part := range []role{fullName, firstName, lastName} {
		if c.has(part) && !meaningOf(r.at(c.of[part]).Text).role.isName() {
			return false
		}
	}
	return true
}

func checkCalculated(cell tabular.Cell) error {
	if among(cell.Text, "#REF! #N/A #NAME? #VALUE! #DIV/0! #NUM! #NULL! #SPILL! #BEZUG! #NV #WERT! #ZAHL!") {
		return cell.Pos.Errorf("%s is a spreadsheet's error message", cell.Text).Hintf("repair the formula, or type the text in its place")
	}
	return nil
}

func (p *Pupil) setOption(option role, cell tabular.Cell) error {
	// Messages quote the value.
	if err := checkLength(cell.Pos, "cell", cell.Text, maxNameLength); err != nil {
		return err
	}
	n := &yml.Node{Kind: yml.Scalar, Text: cell.Text, Pos: cell.Pos}
	switch option {
	case class:
		return errors.Join(checkCalculated(cell), p.setClass(n))
	case level:
		return orRename(p.setLevel(n))
	case language:
		return orRename(p.setLanguage(n))
	default:
		if strings.TrimFunc(n.Text, func(r rune) bool { return unicode.IsDigit(r) || r == '.' || r == ',' }) == "" {
			n.Text += " pt"
		}
		return p.setFontSize(n)
	}
}

// orRename adds the way out for a school's list whose "Language" is the one spoken at home.
func orRename(err error) error {
	for _, e := range diag.Split(err) {
		e.Advice += "; if the column means something else, give it another heading"
	}
	return err
}
