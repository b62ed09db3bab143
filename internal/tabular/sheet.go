package tabular

import (
	"encoding/xml"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/textfile"
)

const lastRow = 1 << 20 // of any spreadsheet

// sheetReader turns a worksheet's tokens into rows. It also writes each row as
// a line of text, so that messages can quote it as they do a CSV file's.
type sheetReader struct {
	*workbook
	grid   grid
	source *diag.Source
	lines  strings.Builder
	line   int // that lines has reached

	number int // of the row
	row    []Cell
	column int // of the cell, from 1

	kind, style      string
	text             richText
	formula, hasText bool
}

func (w *workbook) readSheet(part string) ([][]Cell, error) {
	r := sheetReader{workbook: w, source: &diag.Source{Name: w.name}, line: 1}
	err := w.walk(part, r.visit)
	r.source.Text = r.lines.String()
	if err != nil {
		return nil, err
	}
	return r.grid.finish(), nil
}

func (r *sheetReader) visit(token xml.Token) error {
	r.text.feed(token)
	switch e := token.(type) {
	case xml.StartElement:
		switch e.Name.Local {
		case "row":
			return r.startRow(attribute(e, "r"))
		case "c":
			r.kind, r.style, r.formula, r.hasText = attribute(e, "t"), attribute(e, "s"), false, false
			return r.startCell(attribute(e, "r"))
		case "f":
			r.formula = true
		case "v":
			r.hasText = r.kind == "str"
		}
	case xml.EndElement:
		switch e.Name.Local {
		case "row":
			return r.endRow()
		case "c":
			return r.endCell()
		}
	}
	return nil
}

func (r *sheetReader) startRow(reference string) error {
	number, err := strconv.Atoi(reference)
	if reference == "" {
		number, err = r.number+1, nil
	}
	if err != nil || number <= r.number || number > lastRow || len(r.row) > 0 {
		return errDamaged
	}
	r.number, r.column = number, 0
	return nil
}

func (r *sheetReader) startCell(reference string) error {
	letters := strings.TrimRight(reference, "0123456789")
	if letters == "" {
		r.column++
		return nil
	}
	column := 0
	for _, letter := range letters {
		if letter < 'A' || letter > 'Z' || len(letters) > 3 {
			return errDamaged
		}
		column = 26*column + int(letter-'A') + 1
	}
	r.column = column
	return nil
}

func (r *sheetReader) endCell() error {
	text := r.text.take()
	pos := diag.Pos{Source: r.source, Line: r.number, Column: 1}
	if text == "" && r.formula && !r.hasText {
		return pos.Errorf("the formula in column %s has never been calculated", columnName(r.column)).
			Hintf("open the file in your spreadsheet and save it again; for text that starts with =, type ' before it")
	}
	text, err := r.display(text)
	if err != nil || text == "" {
		return err
	}
	// A shared string counts each time, or a small file could fill the memory.
	r.unpacked += uint64(len(text))
	switch {
	case r.number == 0 || r.column <= len(r.row):
		return errDamaged
	case r.column > maxColumns:
		return pos.Errorf("the table has more than %d columns", maxColumns).Hintf(smallerHint)
	case r.unpacked > maxUnpacked:
		return r.tooLarge()
	}
	if at := strings.IndexFunc(text, textfile.Forbidden); at >= 0 {
		c, _ := utf8.DecodeRuneInString(text[at:])
		return pos.Errorf("column %s holds the stray character %U", columnName(r.column), c).Hintf("clear the cell and type it again")
	}
	for len(r.row) < r.column {
		r.row = append(r.row, Cell{Pos: pos})
	}
	r.row[r.column-1].Text = text
	return nil
}

// display returns what the spreadsheet shows for a cell's stored value.
func (r *sheetReader) display(stored string) (string, error) {
	if stored == "" {
		return "", nil
	}
	switch r.kind {
	case "s":
		i, err := strconv.Atoi(stored)
		if err != nil || i < 0 || i >= len(r.texts) {
			return "", errDamaged
		}
		return r.texts[i], nil
	case "b":
		if stored == "0" {
			return "FALSE", nil
		}
		return "TRUE", nil
	case "", "n":
		var format numberFormat
		if i, err := strconv.Atoi(r.style); err == nil && 0 <= i && i < len(r.formats) {
			format = r.formats[i]
		}
		return format.apply(stored, r.from1904), nil
	default:
		return stored, nil
	}
}

func (r *sheetReader) endRow() error {
	row := r.row
	if r.row = r.row[:0]; len(row) == 0 {
		return nil
	}
	if len(r.grid.rows) > 0 && r.line == r.number {
		return errDamaged
	}
	r.lines.WriteString(strings.Repeat("\n", r.number-r.line))
	r.line = r.number
	const between = " | "
	column := 1
	for i := range row {
		if i > 0 {
			r.lines.WriteString(between)
		}
		r.lines.WriteString(row[i].Text)
		row[i].Pos.Column = column
		column += utf8.RuneCountInString(row[i].Text) + len(between)
	}
	return r.grid.add(row)
}

func columnName(column int) string {
	name := ""
	for ; column > 0; column = (column - 1) / 26 {
		name = string(rune('A'+(column-1)%26)) + name
	}
	return name
}

// richText gathers a cell's value, or a string's runs without their phonetic guides.
type richText struct {
	text             []byte
	inside, phonetic bool
}

func (t *richText) feed(token xml.Token) {
	switch e := token.(type) {
	case xml.StartElement:
		t.inside = e.Name.Local == "t" || e.Name.Local == "v"
		t.phonetic = t.phonetic || e.Name.Local == "rPh"
	case xml.EndElement:
		t.inside = false
		t.phonetic = t.phonetic && e.Name.Local != "rPh"
	case xml.CharData:
		if t.inside && !t.phonetic {
			t.text = append(t.text, e...)
		}
	}
}

func (t *richText) take() string {
	text := string(t.text)
	t.text = t.text[:0]
	return Tidy(unescape(text))
}

// unescape resolves _x000D_, the way xlsx stores a unit of UTF-16 that XML cannot.
func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	const length = len("_x000D_")
	var units []uint16
	for text != "" {
		if len(text) >= length && strings.HasPrefix(text, "_x") && text[length-1] == '_' {
			if unit, err := strconv.ParseUint(text[2:length-1], 16, 16); err == nil {
				units, text = append(units, uint16(unit)), text[length:]
				continue
			}
		}
		r, size := utf8.DecodeRuneInString(text)
		units, text = utf16.AppendRune(units, r), text[size:]
	}
	return string(utf16.Decode(units))
}
