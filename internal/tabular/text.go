package tabular

import (
	"strings"
	"unicode/utf8"

	"example.com/puzzlepress/internal/diag"
)

// noSeparator makes each line one cell.
const noSeparator = '\n'

func readText(source *diag.Source) (Table, error) {
	first, _, _ := strings.Cut(source.Text, "\n")
	if declared := strings.Trim(first, `" `); len(declared) >= 5 && strings.EqualFold(declared[:4], "sep=") &&
		declared[4] < utf8.RuneSelf && strings.Trim(declared[5:], ",;\t") == "" {
		rows, err := split(source, len(first), declared[4])
		return Table{Rows: rows}, err
	}
	plain := extension(source.Name) == ".txt"
	if separator := detect(source.Text, plain); separator != ',' {
		rows, err := split(source, 0, separator)
		return Table{Rows: rows}, err
	}
	byCommas, commasErr := split(source, 0, ',')
	byLines, linesErr := split(source, 0, noSeparator)
	if plain {
		return Table{Rows: byLines, Split: byCommas, Whole: byLines}, linesErr
	}
	return Table{Rows: byCommas, Split: byCommas, Whole: byLines}, commasErr
}

// detect returns the separator. Tabs are rarer in text than semicolons, and
// these than commas, so each wins unless the next is on twice as many lines.
func detect(text string, plain bool) byte {
	tabs, semicolons, commas := countLines(text)
	switch {
	case tabs > 0 && 2*tabs > semicolons && (plain || 2*tabs > commas):
		return '\t'
	case semicolons > 0 && (plain || 2*semicolons > commas):
		return ';'
	case strings.Contains(text, ","):
		return ','
	default:
		return noSeparator
	}
}

// countLines counts the lines that have each separator outside quotes. Tabs
// around a line and commas between digits prove nothing.
func countLines(text string) (tabs, semicolons, commas int) {
	quoted := false
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		var tab, semicolon, comma int
		for i := 0; i < len(line); i++ {
			switch c := line[i]; {
			case quoted && strings.HasPrefix(line[i:], `""`):
				i++
			case c == '"':
				before := strings.TrimRight(line[:i], " ")
				quoted = !quoted && (before == "" || strings.ContainsAny(before[len(before)-1:], "\t;,"))
			case quoted:
			case c == '\t':
				tab = 1
			case c == ';':
				semicolon = 1
			case c == ',' && (i == 0 || i+1 == len(line) || !isDigit(line[i-1]) || !isDigit(line[i+1])):
				comma = 1
			}
		}
		tabs, semicolons, commas = tabs+tab, semicolons+semicolon, commas+comma
	}
	return tabs, semicolons, commas
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// scanner reads cells. encoding/csv either refuses a name such as "Jo" Meier
// or, with LazyQuotes, lets it swallow the following lines without a word.
type scanner struct {
	rest      string
	pos       diag.Pos
	separator byte
}

func split(source *diag.Source, from int, separator byte) ([][]Cell, error) {
	s := scanner{source.Text[from:], source.At(from), separator}
	var g grid
	var row []Cell
	for {
		cell, err := s.cell()
		if err != nil {
			return nil, err
		}
		// Empty cells past the limit are padding; one filled cell there is enough to refuse.
		if len(row) < maxColumns || len(row) == maxColumns && cell.Text != "" {
			row = append(row, cell)
		}
		if s.rest == "" || s.rest[0] == '\n' {
			if err := g.add(row); err != nil {
				return nil, err
			}
			row = row[:0]
		}
		if s.rest == "" {
			return g.finish(), nil
		}
		s.take(1)
	}
}

// cell reads up to the next separator or the end of the line.
func (s *scanner) cell() (Cell, error) {
	s.take(s.blanks(s.rest))
	pos := s.pos
	if inside, after, ok := cutQuoted(s.rest); ok {
		if after = after[s.blanks(after):]; after == "" || s.ends(after[0]) {
			s.take(len(s.rest) - len(after))
			return Cell{Tidy(inside), pos}, nil
		}
	}
	end := 0
	for end < len(s.rest) && !s.ends(s.rest[end]) {
		end++
	}
	text := s.take(end)
	if strings.HasPrefix(text, `"`) && strings.Count(text, `"`) == 1 {
		return Cell{}, pos.Errorf("this quotation mark is not closed at the end of its cell").
			Hintf(`close or delete it; between quotation marks, write "" for a "`)
	}
	return Cell{Tidy(text), pos}, nil
}

// cutQuoted returns what is between the quotes that text starts with, and what follows them.
func cutQuoted(text string) (inside, after string, ok bool) {
	switch first, size := utf8.DecodeRuneInString(text); first {
	case '"':
		for i := 1; i < len(text); i++ {
			if strings.HasPrefix(text[i:], `""`) {
				i++
			} else if text[i] == '"' {
				return strings.ReplaceAll(text[1:i], `""`, `"`), text[i+1:], true
			}
		}
	case '“', '„': // a word processor's doing
		text = text[size:]
		if end := strings.IndexAny(text, "“”„\n"); end >= 0 && text[end] != '\n' {
			return text[:end], text[end+len("”"):], true
		}
	}
	return "", "", false
}

func (s *scanner) ends(c byte) bool { return c == s.separator || c == '\n' }

// blanks returns the length of the white space that text starts with.
func (s *scanner) blanks(text string) int {
	for i, r := range text {
		if r == rune(s.separator) || r != ' ' && r != '\t' && r != '\u00a0' {
			return i
		}
	}
	return len(text)
}

func (s *scanner) take(n int) string {
	taken := s.rest[:n]
	s.rest = s.rest[n:]
	for _, r := range taken {
		if s.pos.Column++; r == '\n' {
			s.pos.Line, s.pos.Column = s.pos.Line+1, 1
		}
	}
	return taken
}
