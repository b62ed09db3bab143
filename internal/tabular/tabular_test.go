package tabular

import (
	"bytes"
	"encoding/csv"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/textfile"
)

// dump writes cells between | and rows between " / ".
func dump(rows [][]Cell) string {
	var lines []string
	for _, row := range rows {
		var texts []string
		for _, cell := range row {
			texts = append(texts, cell.Text)
		}
		lines = append(lines, strings.Join(texts, "|"))
	}
	return strings.Join(lines, " / ")
}

var texts = []struct{ name, text, want string }{
	{"words.txt", "7 × 8;56\nHund;dog\n$\\frac{1}{2}$;50 %\n0,5;1/2\n", `7 × 8|56 / Hund|dog / $\frac{1}{2}$|50 % / 0,5|1/2`},
	{"decimals.csv", "0,5;1/2\n1,5\n2,5", "0,5|1/2 / 1,5 / 2,5"},
	{"phrases.csv", "ja, gern;yes, please\nnein, danke;no, thanks", "ja, gern|yes, please / nein, danke|no, thanks"},
	{"numbers.csv", "7,49\n8,64", "7|49 / 8|64"},
	{"lines.txt", "Müller, Jörg\n\n\"Weiß, Zoë\"\n0,5", "Müller, Jörg / Weiß, Zoë / 0,5"},
	{"tabs.txt", "a; b\tc, d\ne;\tf", "a; b|c, d / e;|f"},
	{"indented.txt", "\tHund;dog\t\n\tKatze;cat", "Hund|dog / Katze|cat"},
	{"stray.csv", "a,b\nc,d; e\nf,g\th", "a|b / c|d; e / f|g h"},
	{"quoted.csv", "\"a;b\",\"c\"\"d\"\n \"e;\n f\" , g", `a;b|c"d / e; f|g`},
	{"nickname.csv", "Jo \"Ace;a\n\"Al\" Bo;b\n5\";c", `Jo "Ace|a / "Al" Bo|b / 5"|c`},
	{"curly.csv", "“a, b”,„c“\n“d” e,f", "a, b|c / “d” e|f"},
	{"declared.csv", "\ufeffsep=|\r\na;b|c\r\n", "a;b|c"},
	{"declared.txt", "\"SEP=,\"\na;b,c", "a;b|c"},
	{"declared.tsv", "sep=\t\na;b\tc", "a;b|c"},
	{"gaps.csv", ";;;;\n;a;;b;\n \n;;;c;\n;d;;;", "a|b / |c / d"},
	{"spaces.csv", "\u00a0Zoe\u0308 \u00a0 Wei\u00adß\u200b ;x", "Zoë Weiß|x"},
	{"padded.csv", "a;b" + strings.Repeat(";", 16382), "a|b"},
	{"empty.csv", "", ""},
}

func TestText(t *testing.T) {
	for _, c := range texts {
		table, err := Parse(c.name, []byte(c.text))
		if got := dump(table.Rows); err != nil || got != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.name, got, err, c.want)
		}
	}
}

func TestPlaces(t *testing.T) {
	table, err := Parse("a.csv", []byte("sep=;\n\n\"ä\nöü\"; b\nc"))
	if err != nil {
		t.Fatal(err)
	}
	for want, cell := range map[string]Cell{"a.csv:3:1": table.Rows[0][0], "a.csv:4:6": table.Rows[0][1], "a.csv:5:1": table.Rows[1][0]} {
		if got := cell.Pos.String(); got != want {
			t.Errorf("%q is at %s, want %s", cell.Text, got, want)
		}
	}
}

func wantRefusal(t *testing.T, name string, data []byte, want string) {
	t.Helper()
	_, err := Parse(name, data)
	if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), name) || diag.Split(err)[0].Advice == "" {
		t.Errorf("%s: got %v, want %q with the file and a hint", name, err, want)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"open.csv", "a;b\n\"Anna;7b\nBen;7b", "open.csv:2:1: this quotation mark is not closed"},
		{"reopened.csv", "a;b\n\"Anna;7b\n\"Ben\";7b", ":2:1: this quotation mark is not closed"},
		{"old.xls", "<html>", "old Office format"},
		{"old.csv", "\xd0\xcf\x11\xe0", "old Office format"},
		{"locked.xlsx", "\xd0\xcf\x11\xe0", "password"},
		{"text.xlsx", "a;b", "not a workbook"},
		{"cut.xlsx", "PK\x03\x04", "damaged"},
		{"list.pdf", "%PDF-1.4", "a PDF cannot"},
		{"rows.csv", strings.Repeat("a\n", maxRows+1), ":20001:1: the table has more than 20000 rows"},
		{"columns.csv", strings.Repeat(";", 2*maxColumns) + "a", "500 columns"},
		{"cells.csv", strings.Repeat(strings.Repeat(";", 400)+"a\n", 2600), "1000000 cells"},
		{"long.csv", strings.Repeat("a", maxCellLength+1), "10000 characters"},
	} {
		wantRefusal(t, c.name, []byte(c.text), c.want)
	}
}

func TestNumbersFolder(t *testing.T) {
	path := filepath.Join(t.TempDir(), "7b.numbers")
	if err := os.Mkdir(path, 0o755); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(path); err == nil || !strings.Contains(err.Error(), "Numbers file") {
		t.Errorf("got %v", err)
	}
}

func checkRows(t *testing.T, rows [][]Cell, err error) {
	t.Helper()
	if err != nil {
		if e := diag.Split(err)[0]; e.Advice == "" || !strings.Contains(e.Error(), e.Cause) || e.Pos.Source == nil {
			t.Fatalf("no hint or no place: %v", err)
		}
		return
	}
	line := 0
	for _, row := range rows {
		if len(row) == 0 || row[len(row)-1].Text == "" || row[0].Pos.Line <= line {
			t.Fatalf("bad row %v", row)
		}
		line = row[0].Pos.Line
		for _, cell := range row {
			if cell.Text != Tidy(cell.Text) || strings.ContainsFunc(cell.Text, textfile.Forbidden) {
				t.Fatalf("untidy cell %q", cell.Text)
			}
		}
	}
}

func FuzzText(f *testing.F) {
	for _, c := range texts {
		f.Add(c.text[:min(len(c.text), 200)], extension(c.name) == ".txt")
	}
	f.Fuzz(func(t *testing.T, text string, plain bool) {
		name := "a.csv"
		if plain {
			name = "a.txt"
		}
		table, err := Parse(name, []byte(text))
		checkRows(t, table.Rows, err)

		// What was read must survive being saved by another writer.
		saved := bytes.NewBufferString("sep=;\n")
		writer := csv.NewWriter(saved)
		writer.Comma = ';'
		for _, row := range table.Rows {
			var record []string
			for _, cell := range row {
				record = append(record, cell.Text)
			}
			_ = writer.Write(record)
		}
		writer.Flush()
		if strings.ContainsAny(saved.String(), "“„") { // which that writer does not quote
			return
		}
		if again, err := Parse(name, saved.Bytes()); err != nil || dump(again.Rows) != dump(table.Rows) {
			t.Fatalf("%q became %q, %v", dump(table.Rows), dump(again.Rows), err)
		}
	})
}
