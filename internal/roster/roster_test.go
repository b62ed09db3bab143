package roster

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/tabular"
	"example.com/puzzlepress/internal/value"
	"example.com/puzzlepress/internal/yml"
)

func dump(pupils []Pupil) string {
	var all []string
	for _, p := range pupils {
		text := p.Name
		if p.Class != "" {
			text += " class=" + p.Class
		}
		if p.Level != 0 {
			text += fmt.Sprint(" level=", p.Level)
		}
		if p.Language != "" {
			text += " language=" + p.Language
		}
		if p.FontSize != (value.Length{}) {
			text += " size=" + p.FontSize.String()
		}
		all = append(all, text)
	}
	return strings.Join(all, " / ")
}

func parse(name, text string) ([]Pupil, error) {
	table, err := tabular.Parse(name, []byte(text))
	if err != nil {
		return nil, err
	}
	return fromTable(name, table)
}

const usual = "Jörg Müller / Zoë Weiß"

func TestEncodings(t *testing.T) {
	for name, e := range map[string]encoding.Encoding{
		"bom.csv": unicode.UTF8BOM, "windows.csv": charmap.Windows1252, "mac.csv": charmap.Macintosh,
		"utf-16.txt": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	} {
		data, _ := e.NewEncoder().Bytes([]byte("Vorname;Nachname\rJörg;Müller\r\nZoë;Weiß\r"))
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, data, 0o644); err != nil {
			t.Fatal(err)
		}
		if pupils, err := Read(path); err != nil || dump(pupils) != usual {
			t.Errorf("%s: got %q, %v", name, dump(pupils), err)
		}
	}
}

func TestWorkbook(t *testing.T) {
	pupils, err := Read("../tabular/testdata/openpyxl.xlsx")
	if want := "Jörg Müller size=16 pt / Zoë Weiß size=11.5 pt"; err != nil || dump(pupils) != want || pupils[1].Pos.Line != 5 {
		t.Errorf("got %v, %v; want %q", pupils, err, want)
	}
}

var lists = []struct{ name, text, want string }{
	{"a.csv", "name\nJörg Müller\nZoë Weiß\n", usual},
	{"a.txt", "Jo\u0308rg Mu\u0308ller\n\nZoe\u0308  Weiß", usual},
	{"a.txt", "Surname\tFirst name\nMüller\tJörg\nWeiß\tZoë", usual},
	{"a.txt", "first_name,last_name\nJörg,Müller\nZoë,Weiß", usual},
	{"a.csv", "Liste;;\n;;\nNr.;NACHNAME ; vorname\n1;Müller; Jörg\n;;\n2;Weiß;Zoë\n3;;\n4.;;", usual},
	{"a.csv", "Name;Vorname(n);E-Mail;Nachhilfe\nMüller;Jörg;j@example.org;ja\nWeiß;Zoë", usual},
	{"a.csv", "Name,Surname,Nickname\nJörg,Müller,Jo\nZoë,Weiß,Z", usual},
	{"a.csv", "Name,First name\nJörg Müller,Jörg\nZoë Weiß,Zoë", usual},
	{"a.csv", "Familienname;Rufname;Vorname\nMüller;Jo;Jörg\nWeiß;Z;Zoë", usual},
	{"a.csv", "Name (Mutter);Name\nEva;Jörg Müller\nIda;Zoë Weiß", usual},
	{"a.csv", "Klasse 7b\nFrau Huber\nSchüler/in\nJörg Müller\nZoë Weiß", usual},
	{"a.csv", "Mathematik\n\nSchüler*innen\nJörg Müller\nZoë Weiß", usual},
	{"a.csv", "Name:;Frau Huber\nFach:;Physik\nVorname;Name\nJörg;Müller\nZoë;Weiß", usual},
	{"a.csv", "Schüler;\nVorname;Nachname\nJörg;Müller\nZoë;Weiß", usual},
	{"a.csv", "Class 7b\nLast name, First name\nMüller, Jörg\nWeiß, Zoë", usual},
	{"a.csv", ",name\n0,Jörg Müller\n1,Zoë Weiß", usual},
	{"a.csv", "1.;Jörg Müller;4.3.2012;j@example.org\n2.;Zoë Weiß;;\n3.", usual},
	{"a.csv", "Müller, Jörg\nWeiß, Zoë", "Müller, Jörg / Weiß, Zoë"},
	{"a.csv", "Klasse 7b, 2026\nName\nMüller, Jörg\n\"Weiß, Zoë\"", "Müller, Jörg / Weiß, Zoë"},
	{"a.csv", "\"Name, Vorname\";Klasse\nMüller, Jörg;7b", "Müller, Jörg class=7b"},
	{"a.csv", "Null\n=1+1\n007\n\"Jo \"\"Ace\"\" Li\"\n*|$\nNull", `Null / =1+1 / 007 / Jo "Ace" Li / *|$ / Null`},
	{"a.txt", "- Jörg Müller\n• Zoë Weiß", usual},
	{"a.txt", "Gu\xf0r\xfan\nD\x92Arcy\nJO\xc3O \xc5s\nWho?", "Guðrún / D’Arcy / JOÃO Ås / Who?"},
	{"a.txt", "Kind, Eva\nSchüler, Jan", "Kind, Eva / Schüler, Jan"},
	{"a.csv", "Vorname;Nachname\nEva;Kind\nSukarno;\n;Lang", "Eva Kind / Sukarno / Lang"},
	{"a.csv", "Name;Klasse;Niveau (1-3);Sprache;Schriftgröße\nA;07;1;Deutsch;16\nB;;3,0;de_at;12,5 pt\nC;-;-;English;\nD;;;Deutsch (Österreich);36",
		"A class=07 level=1 language=de size=16 pt / B level=3 language=de-AT size=12.5 pt / C language=en / D language=de-AT size=36 pt"},
}

func TestLists(t *testing.T) {
	for _, c := range lists {
		if pupils, err := parse(c.name, c.text); err != nil || dump(pupils) != c.want {
			t.Errorf("%q: got %q, %v; want %q", c.text, dump(pupils), err, c.want)
		}
	}
}

var mistakes = []struct{ text, want string }{
	{"\n;;\n", "a.csv: the list has no pupils"},
	{"Nr.;Name\n1;", ":1:1: the list has no pupils"},
	{"Jörg;Müller\nZoë;Weiß", ":1:6: the list has several columns"},
	{"Jörg,Müller\nZoë,Weiß", ":1:6: the list has several columns"},
	{"Jörg, 7b\nZoë, 7b", ":1:7: the list has several columns"},
	{"Jörg;1\nZoë;3", ":1:6: the list has several columns"},
	{"Eva;Kind\nZoë;Weiß", ":1:5: the list has several columns"},
	{"Year 8 Maths\nAna\nBen", `:1:1: "Year 8 Maths" looks like a title`},
	{"Ana, Ben, Cem, Dan", "would be one pupil"},
	{"Ana\nMa\xb3gorzata W\xb9s", ":2:1: the letters of"}, // Windows-1250
	{"\xdeule Y\xfdlmaz", "seem garbled"},                 // Windows-1254
	{"\xce\xeb\xfc\xe3\xe0", "seem garbled"},              // Windows-1251
	{"J\x94rg M\x81ller\nZo\x89 Wei\xe1", "seem garbled"}, // MS-DOS
	{"?ukasz", "seem garbled"},
	{"JÃ¶rg", "seem garbled"},
	{"Name\nAna\n```", "is not a name"},
	{"1;2\n3;4", "no column seems to hold names"},
	{"name|class\nAna|7b", "separated by |"},
	{"Klassenliste 7b\nAna\nBen", `:1:1: "Klassenliste 7b" looks like a title`},
	{"Ana\nBen\nName\nZoë", `:1:1: "Ana" could be a pupil or a title`},
	{"1;Ana\nNr.;Name;Level\n2;Zoë;1", `:1:3: "Ana" could be a pupil or a title`},
	{"Class 7b\nAna\nBen\nEva\nName\nZoë", `:2:1: "Ana" could be a pupil or a title`},
	{"Name\nAna\nName\nBen", ":3:1: this looks like a second row of headings"},
	{"Name\nAna\n\nVorname;Nachname\nBen;Li", ":4:1: this looks like a second row of headings"},
	{"Name;Class;Klasse\nAna;7a;7b", `:1:12: the columns "Class" and "Klasse" are for the same thing`},
	{"Name;Vorname;Nachname\nA;B;C", `"Name" and "Nachname" are for the same thing`},
	{"Pupil;Surname\nA;B", `"Pupil" and "Surname" are for the same thing`},
	{"Vorname;Nachnmae\nAna;Li", `did you mean "nachname"`},
	{"Name;Levle\nAna;1", `did you mean "level"`},
	{"Prénom;Surname\nAna;Li", `unless the column "Prénom"`},
	{"Name;Class\nAna;7b\n;7b", ":3:2: this row has no name"},
	{"Level;Name\n1;Ana\n2", ":3:1: this row has no name"},
	{"name,class\nMüller, Jörg,7b", `:2:14: "7b" is in a column with no heading`},
	{"Name;\nAna;Li", `:2:5: "Li" is in a column with no heading`},
	{"Name\nAna\nGesamt: 1", ":3:1: this looks like a total"},
	{"Name\n-----\nAna", "is not a name"},
	{"Vorname;Name\nAna;#REF!", ":2:5: #REF! is a spreadsheet's error"},
	{"Name;Level\nAna;" + strings.Repeat("9", 999), "this cell has more than 200 characters"},
	{"Name;Level\nAna;4", ":2:5: level cannot be 4"},
	{"Name;Sprache\nAna;Türkisch", "give it another heading"},
	{"Name;Font size\nAna;7", "cannot be 7 pt"},
	{"Name;Font size\nAna;37 pt", "cannot be 37 pt"},
	{strings.Repeat("a", maxNameLength+1), "more than 200 characters"},
	{strings.Repeat("Ana\n", MaxPupils+1), ":5001:1: the list has more than 5000 pupils"},
}

func TestMistakes(t *testing.T) {
	for _, c := range mistakes {
		pupils, err := parse("a.csv", c.text)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.80q: got %.80q, %v; want %q", c.text, dump(pupils), err, c.want)
		}
	}
}

func TestLongestList(t *testing.T) {
	if pupils, err := parse("a.csv", strings.Repeat("Ana\n", MaxPupils)); len(pupils) != MaxPupils {
		t.Errorf("got %d pupils, %v", len(pupils), err)
	}
}

func TestAllBadRowsAreReported(t *testing.T) {
	for rows, want := range map[int]int{3: 3, maxErrors: maxErrors, 200: maxErrors + 1} {
		_, err := parse("a.csv", "Name;Level\n"+strings.Repeat("Ana;9\nBen;1\n", rows))
		if got := len(diag.Split(err)); got != want {
			t.Errorf("%d bad rows gave %d errors, want %d", rows, got, want)
		}
	}
}

func fromYAML(t *testing.T, text string) ([]Pupil, error) {
	t.Helper()
	n, err := yml.Parse(&diag.Source{Name: "config.yaml", Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return FromList(n.Items)
}

func TestFromList(t *testing.T) {
	pupils, err := fromYAML(t, `[Null, 007, " Müller,  Jörg", Name, {Name: Ana, class: 07, level: 3, language: Deutsch, font-size: 16 pt}]`)
	if want := "Null / 007 / Müller, Jörg / Name / Ana class=07 level=3 language=de size=16 pt"; err != nil || dump(pupils) != want {
		t.Errorf("got %q, %v; want %q", dump(pupils), err, want)
	}
	for text, want := range map[string]string{
		"[]":                            "no pupils",
		`[Ana, " "]`:                    ":1:7: this pupil's name is empty",
		"- Ana Novak\n  Ben Fox\n- Cem": "several lines",
		"[Ana; Ben]":                    "would be one pupil",
		"[[Ana]]":                       "not a list",
		"- Ana: 7b":                     "has no name",
		"[{name: Ana, levle: 1}]":       `did you mean "level"`,
		"[{name: Ana, font_size: 16}]":  "has no unit",
	} {
		if _, err := fromYAML(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range lists {
		f.Add(c.text)
	}
	for _, c := range mistakes {
		f.Add(c.text[:min(len(c.text), 300)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		pupils, err := parse("a.csv", text)
		if (err == nil) == (len(pupils) == 0) {
			t.Fatalf("%d pupils and %v", len(pupils), err)
		}
		for _, e := range diag.Split(err) {
			if e.Advice == "" || !strings.HasPrefix(e.Error(), "a.csv") {
				t.Fatalf("no hint or no place: %v", e)
			}
		}
		line := 0
		for _, p := range pupils {
			if p.Name == "" || p.Name != tabular.Tidy(p.Name) || p.Pos.Line <= line || p.Level < 0 || p.Level > 3 {
				t.Fatalf("bad pupil %+v", p)
			}
			line = p.Pos.Line
		}
	})
}
