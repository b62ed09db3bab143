package library

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestTheUsersFileWins(t *testing.T) {
	const header, other = "templates/page/header.en.md", "templates/page/header.de.md"
	var seen []string
	l := Library{Dir: t.TempDir(), Seen: func(path string) { seen = append(seen, path) }}
	own := filepath.Join(l.Dir, header)
	if err := os.MkdirAll(filepath.Dir(own), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(own, []byte("mine\r\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	if got, err := l.Text(header); err != nil || got.Name != own || got.Text != "mine\n" {
		t.Errorf("got %v, %v", got, err)
	}
	if got, err := l.Text(other); err != nil || got.Name != other || !strings.Contains(got.Text, ".heading") {
		t.Errorf("got %v, %v", got, err)
	}
	if data, name, err := l.Bytes(header, 99); err != nil || name != own || string(data) != "mine\r\n" {
		t.Errorf("got %q, %s, %v", data, name, err)
	}
	// A file that is added later must be noticed by whoever watches.
	if !slices.Contains(seen, filepath.Join(l.Dir, other)) {
		t.Errorf("seen only %v", seen)
	}
	if _, err := l.Text("templates/none.md"); err == nil || l.Has("templates/none.md") || l.Has("content/../"+header) || !l.Has(other) {
		t.Errorf("a missing file: %v", err)
	}
	if !slices.Contains(Builtins("templates/page"), header) {
		t.Errorf("got %v", Builtins("templates/page"))
	}
}
