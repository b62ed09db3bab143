package textfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

func TestSavedFormsReadAlike(t *testing.T) {
	for _, want := range []string{"Jürgen Größe\n„Äpfel“ 5 €\n", "title: Élodie’s café\n"} {
		forms := map[string]string{
			"BOM": "\ufeff" + want, "CRLF": strings.ReplaceAll(want, "\n", "\r\n"), "CR": strings.ReplaceAll(want, "\n", "\r"),
			"decomposed": norm.NFD.String(want), "DOS end": want + "\x1a",
		}
		for name, e := range map[string]encoding.Encoding{
			"Windows": charmap.Windows1252, "Mac": charmap.Macintosh, "UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
			"UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "UTF-16 without BOM": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		} {
			forms[name], _ = e.NewEncoder().String(want)
		}
		for name, saved := range forms {
			if got, err := Decode("f", []byte(saved)); err != nil || got.Text != want {
				t.Errorf("%s: got %v, %v", name, got, err)
			}
		}
	}
}

func TestWhatIsNoText(t *testing.T) {
	for saved, want := range map[string]string{
		"PK\x03\x04\x00\x00": "not a plain text file", `{\rtf1 a}`: "not a plain text file",
		"a\nb\x1b": "f:2:2: the text holds the stray character U+001B", "äö \xfc": "f:1:4: ", "\ufdd0": "U+FDD0",
	} {
		if _, err := Decode("f", []byte(saved)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", saved, err, want)
		}
	}
}

func TestFiles(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"config.yaml.txt", "socks.md", norm.NFD.String("é.md")} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("text"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for typed, want := range map[string]string{"config.yaml": `"config.yaml.txt"?`, "sokcs.md": `"socks.md"?`, "zzz": CheckTheName, ".": "is a folder"} {
		if _, err := Read(Resolve(dir, typed)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", typed, err, want)
		}
	}
	t.Setenv("HOME", dir)
	t.Setenv("USERPROFILE", dir)
	for _, path := range []string{Resolve(dir, `.\é.md`), Resolve("elsewhere", "~/socks.md"), Resolve("elsewhere", filepath.Join(dir, "socks.md"))} {
		if got, err := Read(path); err != nil || got.Text != "text" {
			t.Errorf("%s: got %v, %v", path, got, err)
		}
	}
	if _, err := ReadBytes(filepath.Join(dir, "socks.md"), 3); err == nil || !strings.Contains(err.Error(), "too large") {
		t.Errorf("got %v", err)
	}
	for path, want := range map[string]bool{dir + "/new/a": true, dir + "/../a": false, dir + "x/a": false} {
		if Inside(dir, path) != want {
			t.Errorf("Inside(%s) is not %t", path, want)
		}
	}
}
