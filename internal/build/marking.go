package build

import (
	"bytes"
	"context"
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/layout"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/output"
	"example.com/puzzlepress/internal/value"
)

// marking is a class's answers: a row for each person, a column for each task that has any.
type marking struct {
	locale  *locale.Locale
	people  []*personal
	columns []markingColumn
	// levels is nil unless they differ, and with them the tasks.
	levels []string
}

type markingColumn struct {
	// short is the title for the page, where a workbook's parts go by their numbers.
	title, short string
	answers      []string
}

func newMarking(people []*personal, l *locale.Locale) marking {
	m := marking{locale: l, people: people}
	for chapter := range people[0].chapters {
		byNumber := map[string][]string{}
		var numbers []string
		for row, own := range people {
			for _, task := range own.chapters[chapter].tasks {
				if len(task.Answers) == 0 {
					continue
				}
				if byNumber[task.Number] == nil {
					byNumber[task.Number], numbers = make([]string, len(people)), append(numbers, task.Number)
				}
				byNumber[task.Number][row] = task.line
			}
		}
		slices.SortFunc(numbers, func(a, b string) int {
			first, _ := strconv.Atoi(a)
			second, _ := strconv.Atoi(b)
			return first - second
		})
		for _, number := range numbers {
			title := l.Label("page.task", number)
			if number == "" {
				title = l.Label("page.answers")
			}
			short := title
			if len(people[0].chapters) > 1 {
				title, short = people[0].chapters[chapter].title+": "+title, l.Label("page.part", l.Int(chapter+1))+", "+title
			}
			m.columns = append(m.columns, markingColumn{title, short, byNumber[number]})
		}
	}
	level := func(own *personal) int { return own.chapters[0].part.audience(own.who).level }
	if slices.ContainsFunc(people, func(own *personal) bool { return level(own) != level(people[0]) }) {
		m.levels = value.Each(people, func(own *personal) string { return l.Int(level(own)) })
	}
	return m
}

// Lengths in characters. A longer cell is no help at a glance, and a longer word would not fit.
const (
	longestCell = 300
	longestWord = 30
)

// grid shares the columns out among as many tables as keep a row to about three lines.
func (j *job) grid(ctx context.Context, m marking, title string) ([]layout.Page, error) {
	setup := j.setup(j.Settings, person{}, m.locale)
	setup.FontSize = 9 * draw.Pt
	const lettersPerEm, linesPerRow = 2.1, 3
	room := int(lettersPerEm*(setup.Width-setup.Margins.Left-setup.Margins.Right)/setup.FontSize) - 36
	if m.levels != nil {
		room -= 9
	}
	place := func(int) diag.Pos { return j.Pos }
	words := func(text string) []doc.Inline { return []doc.Inline{doc.Text{Text: text, Place: place}} }
	blocks := []doc.Block{doc.Heading{Level: 1, Text: words(title)}, doc.Heading{Level: 2, Text: words(m.locale.Label("page.marking_grid"))}}
	var table *doc.Table
	used := 0
	for _, column := range m.columns {
		cells, needs := make([]string, len(m.people)), longest(column.short)
		for row, answers := range column.answers {
			if cells[row] = answers; utf8.RuneCountInString(answers) > longestCell || longest(answers) > longestWord {
				cells[row] = m.locale.Label("page.see_key")
			}
			length := utf8.RuneCountInString(cells[row])
			needs = max(needs, longest(cells[row]), min(length, 8), length/linesPerRow)
		}
		if used += needs + 3; table == nil || used > room {
			if table != nil {
				blocks = append(blocks, *table)
			}
			used, table = needs+3, m.namesTable(words, place)
		}
		table.Columns, table.Header = append(table.Columns, doc.Automatic), append(table.Header, words(column.short))
		for row, text := range cells {
			table.Rows[row] = append(table.Rows[row], words(text))
		}
	}
	if table == nil {
		return nil, nil
	}
	return layout.Typeset(ctx, setup, layout.Section{Blocks: append(blocks, *table), Audience: doc.Key, Title: title})
}

// code returns the variant code of the first part that has tasks, since a handout prints none.
func (own *personal) code() string {
	return own.chapters[max(0, slices.IndexFunc(own.chapters, func(c chapter) bool { return len(c.tasks) > 0 }))].code
}

func longest(text string) int {
	most := 0
	for word := range strings.SplitSeq(text, " ") {
		most = max(most, utf8.RuneCountInString(word))
	}
	return most
}

func (m marking) namesTable(words func(string) []doc.Inline, place doc.Place) *doc.Table {
	table := &doc.Table{Place: place, Columns: []doc.Align{doc.Left, doc.Left}, Header: []doc.Cell{words(m.locale.Label("page.name")), words(m.locale.Label("page.variant_column"))}}
	for _, own := range m.people {
		table.Rows = append(table.Rows, []doc.Cell{words(own.who.shown(m.locale)), words(own.code())})
	}
	if m.levels != nil {
		table.Columns, table.Header = append(table.Columns, doc.Automatic), append(table.Header, words(m.locale.Label("page.level")))
		for row, level := range m.levels {
			table.Rows[row] = append(table.Rows[row], words(level))
		}
	}
	return table
}

// spreadsheet writes the grid as Excel expects it in the document's language.
func (m marking) spreadsheet(name string) (output.File, error) {
	l := m.locale
	rows := [][]string{{l.Label("page.name"), l.Label("page.class"), l.Label("page.variant_column")}}
	columns := m.columns
	if m.levels != nil {
		columns = slices.Concat([]markingColumn{{title: l.Label("page.level"), answers: m.levels}}, columns)
	}
	for _, column := range columns {
		rows[0] = append(rows[0], asText(column.title))
	}
	for i, own := range m.people {
		row := []string{asText(own.who.label), asText(own.who.Class), own.code()}
		for _, column := range columns {
			row = append(row, asCell(strings.ReplaceAll(column.answers[i], "\u00a0", " ")))
		}
		rows = append(rows, row)
	}
	// Without the byte order mark Excel would not take the file for UTF-8.
	data := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(data)
	writer.Comma, _ = utf8.DecodeRuneInString(l.Label("numbers.column_mark"))
	writer.UseCRLF = true
	err := writer.WriteAll(rows)
	return output.File{Name: name, Data: data.Bytes()}, err
}

var (
	negativeNumber = regexp.MustCompile(`^−[0-9][0-9.,]*$`)
	likeDateOrTime = regexp.MustCompile(`^[0-9]+([-/:][0-9]+)+$`)
)

// asText keeps a spreadsheet from running a text as a formula, or turning 3/4 into a date.
func asText(text string) string {
	switch {
	case text != "" && strings.ContainsRune("=+-@\t", rune(text[0])):
		return "'" + text
	case likeDateOrTime.MatchString(text):
		return " " + text
	default:
		return text
	}
}

func asCell(answer string) string {
	if negativeNumber.MatchString(answer) {
		return "-" + strings.TrimPrefix(answer, "−")
	}
	return asText(answer)
}
