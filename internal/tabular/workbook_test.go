package tabular

import (
	"archive/zip"
	"bytes"
	"fmt"
	"runtime"
	"strings"
	"testing"
)

// zipped takes names and contents in turn.
func zipped(parts ...string) []byte {
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	for i := 0; i < len(parts); i += 2 {
		header := &zip.FileHeader{Name: parts[i]}
		if len(parts[i+1]) > 1<<16 {
			header.Method = zip.Deflate
		}
		w, _ := archive.CreateHeader(header)
		_, _ = w.Write([]byte(parts[i+1]))
	}
	_ = archive.Close()
	return b.Bytes()
}

// book returns a workbook whose style 1 has the number format code.
func book(shared, code string, sheets ...string) []byte {
	index := ""
	links := `<Relationship Type="x/sharedStrings" Target="/xl/Texts.xml"/><Relationship Type="x/styles" Target="styles.xml"/>`
	var parts []string
	for i, rows := range sheets {
		index += fmt.Sprintf(`<sheet name="S%d" r:id="r%d"/>`, i, i)
		links += fmt.Sprintf(`<Relationship Id="r%d" Type="x/worksheet" Target="%d.xml"/>`, i, i)
		parts = append(parts, fmt.Sprintf("xl/%d.xml", i), "<worksheet><sheetData>"+rows+"</sheetData></worksheet>")
	}
	return zipped(append(parts, "xl/workbook.xml", index, "xl/_rels/workbook.xml.rels", links, "xl/texts.xml", shared, "xl/styles.xml",
		`<numFmts><numFmt numFmtId="164" formatCode="`+code+`"/></numFmts><cellXfs><xf/><xf numFmtId="164"/></cellXfs>`)...)
}

func TestRealWorkbooks(t *testing.T) {
	for name, want := range map[string]string{
		"openpyxl":   "Klassenliste 7b / Nr.|Name|Vorname|Geburtsdatum|Schriftgröße / 1|Müller|Jörg|2012-03-04|16 / 2|Weiß|Zoë||11.5",
		"xlsxwriter": "=1+1|Anna <&> Lena|Ben|a b _x0041_|TRUE / 007|50%|3/4|0.3|16",
	} {
		rows, err := Read("testdata/" + name + ".xlsx")
		if got := dump(rows); err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
}

func TestMessagesQuoteTheRow(t *testing.T) {
	rows, err := Read("testdata/openpyxl.xlsx")
	if err != nil {
		t.Fatal(err)
	}
	want := "testdata/openpyxl.xlsx:4:8: look\n    | 1 | Müller | Jörg | 2012-03-04 | 16\n          ^"
	if got := rows[2][1].Pos.Errorf("look").Error(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

const (
	someTexts = `<si><t/></si><si><r><t>山田</t></r><rPh><t>ヤマダ</t></rPh></si>`
	someRows  = `<x:row><x:c t="s"><x:v>1</x:v></x:c><x:c t="inlineStr"><x:is><x:t>_xD835__xDC00_</x:t></x:is></x:c></x:row>` +
		`<row r="9" hidden="1"><c r="A9" t="str"><f>""</f><v></v></c><c r="B9" s="1"><v>2</v></c><c r="XFD9" s="1"/></row>`
)

func TestSheet(t *testing.T) {
	table, err := Parse("renamed.csv", book(someTexts, "0.0", `<row><c t="s"><v>0</v></c></row>`, someRows))
	if got, want := dump(table.Rows), "山田|𝐀 / |2.0"; err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestNumberFormats(t *testing.T) {
	for _, c := range []struct{ stored, code, want string }{
		{"2.0", "General", "2"},
		{"1.1000000000000001", "", "1.1"},
		{"1E-3", "@", "0.001"},
		{"2.5", "0", "3"},
		{"-1.005", "#,##0.00;[Red]-0", "-1.01"},
		{"0.07", "0.##%", "7%"},
		{"1.5", "# ?/?", "1 1/2"},
		{"0.3", "# ??/??", "3/10"},
		{"3", `0" days"\d`, "3"},
		{"45000", "[$-407]dd/mm/yyyy", "2023-03-15"},
		{"0.75", "h:mm", "18:00"},
		{"1e300", "d", "1e300"},
	} {
		if got := parseFormat(c.code).apply(c.stored, false); got != c.want {
			t.Errorf("%s as %s: got %s, want %s", c.stored, c.code, got, c.want)
		}
	}
	if got := parseFormat("d").apply("1", true); got != "1904-01-02" {
		t.Errorf("in the 1904 system: got %s", got)
	}
}

func TestWorkbookRefusals(t *testing.T) {
	const one = "<row><c><v>1</v></c></row>"
	for want, data := range map[string][]byte{
		`more than one filled sheet: "S0" and "S2"`: book("", "", one, "", one),
		":3:1: the formula in column AB has never":  book("", "", `<row r="3"><c r="AB3"><f>1+1</f><v/></c></row>`),
		"column A holds the stray character U+0007": book("", "", `<row><c t="str"><v>a_x0007_</v></c></row>`),
		"more than 500 columns":                     book("", "", `<row><c r="XFD1"><v>1</v></c></row>`),
		"more than 200 sheets":                      book("", "", make([]string, maxSheets+1)...),
		"more than 65536 cell styles":               book("", `"/></numFmts><cellXfs>`+strings.Repeat("<xf/>", maxStyles+1)+`</cellXfs><numFmts><numFmt a="`, one),
		"OpenDocument":                              zipped("content.xml", ""),
		"Numbers":                                   zipped("Index/Document.iwa", ""),
		"Word":                                      zipped("word/document.xml", ""),
		"zip archive":                               zipped("list.csv", ""),
	} {
		wantRefusal(t, "a.xlsx", data, want)
	}
	for _, rows := range []string{
		`<row><c t="s"><v>5</v></c></row>`,
		`<row r="999999999"><c><v>1</v></c></row>`,
		`<row><c r="B1"><v>1</v></c><c r="A1"><v>1</v></c></row>`,
		`<row><c><v>1</v></c>`,
		"<row " + strings.Repeat(`a=""`, maxToken) + "/>",
	} {
		wantRefusal(t, "a.xlsx", book("", "", rows), "damaged")
	}
}

func TestHugeWorkbooksAreRefusedCheaply(t *testing.T) {
	long := "<si><t>" + strings.Repeat("a", maxCellLength) + "</t></si>"
	for name, data := range map[string][]byte{
		"padded.xlsx":   book("", "", strings.Repeat(" ", maxUnpacked)),
		"repeated.xlsx": book(long, "", strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, maxRows)),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		wantRefusal(t, name, data, "unpacks to more than 12 MB")
		runtime.ReadMemStats(&after)
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; used > 150 {
			t.Errorf("%s took %d MB", name, used)
		}
	}
}

func FuzzWorkbook(f *testing.F) {
	f.Add(someTexts, "0.0", someRows)
	f.Add("", "# ?/? dd h %", `<row><c s="1"><v>45000.5</v></c><c t="b"><v>1</v></c></row>`)
	f.Fuzz(func(t *testing.T, shared, code, rows string) {
		table, err := Parse("a.xlsx", book(shared, code, rows))
		checkRows(t, table.Rows, err)
	})
}
