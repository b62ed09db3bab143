package web

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type documentList struct {
	Documents []document
	Problems  []problem
}

const twoDocuments = "documents:\n  - template: mine.md\n  - puzzle: spool\n"

func startWithConfig(t *testing.T) (s site, dir string) {
	t.Helper()
	dir = t.TempDir()
	save(t, filepath.Join(dir, "mine.md"), "# Mine\n")
	return start(t, func(o *Options) { o.Config = save(t, filepath.Join(dir, "config.yaml"), twoDocuments) }), dir
}

func TestAConfigIsFollowed(t *testing.T) {
	s, dir := startWithConfig(t)
	list := func() documentList { return decode[documentList](s, s.must("GET", "/documents", "")) }
	mine := func() preview { return decode[preview](s, s.must("GET", "/documents/mine", "")) }
	before, first := list(), mine()
	if len(before.Documents) != 2 || first.Edition.Sheet.Count != 1 || mine().Edition.ID != first.Edition.ID {
		t.Fatalf("at first: %+v, %+v", before, first)
	}

	save(t, filepath.Join(dir, "mine.md"), "# Mine\n\n{{pagebreak}}\n\nMore\n")
	after, good := list(), mine()
	if after.Documents[0].Stamp == before.Documents[0].Stamp || after.Documents[1].Stamp != before.Documents[1].Stamp || good.Edition.Sheet.Count != 2 {
		t.Errorf("after saving the template: %+v, %+v", after, good.Edition)
	}

	save(t, filepath.Join(dir, "mine.md"), "# Mine\n{{.nothing}}\n")
	if got := mine(); got.Edition.ID != good.Edition.ID || len(got.Problems) != 1 || !strings.Contains(got.Problems[0].Report, "mine.md:2:") {
		t.Errorf("with a mistake in the template: %+v", got)
	}

	os.Remove(filepath.Join(dir, "mine.md"))
	mine()
	save(t, filepath.Join(dir, "mine.md"), "# Back again\n")
	if got := mine(); got.Edition.Sheet.Count != 1 || got.Problems != nil {
		t.Errorf("with the template restored: %+v", got)
	}

	for _, broken := range []string{twoDocuments + "colour: red\n", twoDocuments + "  - level: 1\n", ""} {
		save(t, s.Config, broken)
		if got := list(); len(got.Documents) != 2 || len(got.Problems) != 1 || mine().Edition == nil {
			t.Errorf("with the config %q: %+v", broken, got)
		}
	}

	save(t, s.Config, "documents:\n  - puzzle: spool\n")
	if got := list(); len(got.Documents) != 1 || got.Problems != nil {
		t.Errorf("with the config mended: %+v", got)
	}
	if status, _ := s.send("GET", "/documents/mine", ""); status != http.StatusNotFound {
		t.Errorf("a document that is gone: %d", status)
	}
	if _, err := os.Stat(filepath.Join(dir, "out")); err == nil {
		t.Error("files were written beside the config")
	}
}
