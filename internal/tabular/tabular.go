// Package tabular reads CSV, TSV, plain text and xlsx as spreadsheets save them.
package tabular

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/textfile"
)

const (
	maxRows       = 20_000
	maxColumns    = 500
	maxCells      = 1_000_000
	maxCellLength = 10_000
)

// Cell is one field of a row. Text is as Tidy leaves it. In a workbook, the
// line of Pos is the number of the row.
type Cell struct {
	Text string
	Pos  diag.Pos
}

// Table is a file's rows. Empty rows and columns are left out, and each row
// ends with its last filled cell.
type Table struct {
	Rows [][]Cell
	// Split and Whole are the two readings of a file in which only commas might
	// separate cells, for a caller who can tell "Hund, dog" from "Müller, Jörg".
	// Rows is one of them. In other files, both are nil.
	Split, Whole [][]Cell
	// Guessed is set for text in a code page, which the file does not name.
	Guessed bool
}

// Read returns the rows of a file; see Table.
func Read(path string) ([][]Cell, error) {
	table, err := Load(path)
	return table.Rows, err
}

// Load reads a workbook, or text separated by tabs, semicolons or commas. A
// .txt file is never split at commas.
func Load(path string) (Table, error) {
	limit := int64(textfile.MaxSize)
	switch extension(path) {
	case ".numbers": // may be a folder, which would get another message
		return Table{}, foreign(path, "a Numbers file")
	case ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods":
		limit = maxArchive
	}
	data, err := textfile.ReadBytes(path, limit)
	if err != nil {
		return Table{}, err
	}
	return Parse(path, data)
}

// Parse is Load for a file's contents.
func Parse(name string, data []byte) (Table, error) {
	starts := func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }
	switch ext := extension(name); {
	case starts("PK\x03\x04"):
		rows, err := readWorkbook(name, data)
		return Table{Rows: rows}, err
	case starts("\xd0\xcf\x11\xe0") && ext == ".xlsx":
		return Table{}, whole(name).Errorf("this workbook has a password, or is an old .xls file under a new name").
			Hintf("open it and save a copy as .xlsx without a password")
	case starts("\xd0\xcf\x11\xe0"), ext == ".xls":
		return Table{}, foreign(name, "a file in an old Office format")
	case starts("%PDF-"):
		return Table{}, whole(name).Errorf("a PDF cannot be read as a list").Hintf("copy the entries into a text file, one on each line")
	case ext == ".xlsx", ext == ".xlsm", ext == ".xlsb", ext == ".ods":
		return Table{}, whole(name).Errorf("this is not a workbook, although its name ends in %s", ext).
			Hintf("save it again from your spreadsheet; if it is text, let its name end in .csv")
	}
	source, err := textfile.Decode(name, data)
	if err != nil {
		return Table{}, err
	}
	table, err := readText(source)
	table.Guessed = textfile.InCodePage(data)
	return table, err
}

// Tidy returns text trimmed and in NFC, with each run of white space as one
// space, and without the invisible marks that copying from the web leaves.
func Tidy(text string) string {
	text = strings.Map(func(r rune) rune {
		switch r {
		case '\u00ad', '\u200b', '\u200e', '\u200f', '\ufeff':
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

func whole(name string) diag.Pos { return diag.Pos{Source: &diag.Source{Name: name}} }

func foreign(name, kind string) error {
	return whole(name).Errorf("%s cannot be read", kind).Hintf("open it and save or export it as .xlsx or CSV")
}

// grid gathers rows within the limits.
type grid struct {
	rows  [][]Cell
	cells int
}

const smallerHint = "copy only the rows and columns that are needed into a new file"

func (g *grid) add(row []Cell) error {
	for len(row) > 0 && row[len(row)-1].Text == "" {
		row = row[:len(row)-1]
	}
	if len(row) == 0 {
		return nil
	}
	g.cells += len(row)
	switch {
	case len(g.rows) == maxRows:
		return row[0].Pos.Errorf("the table has more than %d rows", maxRows).Hintf(smallerHint)
	case len(row) > maxColumns:
		return row[0].Pos.Errorf("the table has more than %d columns", maxColumns).Hintf(smallerHint)
	case g.cells > maxCells:
		return row[0].Pos.Errorf("the table has more than %d cells", maxCells).Hintf(smallerHint)
	}
	for _, cell := range row {
		if utf8.RuneCountInString(cell.Text) > maxCellLength {
			return cell.Pos.Errorf("this cell has more than %d characters", maxCellLength).Hintf("shorten it")
		}
	}
	g.rows = append(g.rows, slices.Clone(row))
	return nil
}

// finish returns the rows without the columns that are empty throughout.
func (g *grid) finish() [][]Cell {
	var filled [maxColumns]bool
	for _, row := range g.rows {
		for i, cell := range row {
			filled[i] = filled[i] || cell.Text != ""
		}
	}
	for r, row := range g.rows {
		kept := row[:0]
		for i, cell := range row {
			if filled[i] {
				kept = append(kept, cell)
			}
		}
		g.rows[r] = kept
	}
	return g.rows
}
