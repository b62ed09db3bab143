package output

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	found := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			var data []byte
			data, err = os.ReadFile(filepath.Join(dir, name))
			found[name] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func pair(text string) []File {
	return []File{{Name: "a.pdf", Data: []byte(text)}, {Name: "class/a-key.pdf", Data: []byte(text)}}
}

func written(t *testing.T) (dir string, before map[string]string) {
	t.Helper()
	dir = t.TempDir()
	if err := Write(t.Context(), dir, pair("old")); err != nil {
		t.Fatal(err)
	}
	return dir, map[string]string{"a.pdf": "old", "class/a-key.pdf": "old"}
}

func TestFilesAreReplacedAndNothingElseIsLeft(t *testing.T) {
	dir, _ := written(t)
	if err := Write(t.Context(), dir, pair("new")); err != nil {
		t.Fatal(err)
	}
	if got := contents(t, dir); !maps.Equal(got, map[string]string{"a.pdf": "new", "class/a-key.pdf": "new"}) {
		t.Errorf("got %v", got)
	}
}

func TestAnUnchangedFileIsLeftAlone(t *testing.T) {
	dir, _ := written(t)
	before, _ := os.Stat(filepath.Join(dir, "a.pdf"))
	if err := Write(t.Context(), dir, pair("old")); err != nil {
		t.Fatal(err)
	}
	if after, _ := os.Stat(filepath.Join(dir, "a.pdf")); !os.SameFile(before, after) {
		t.Error("the file was replaced")
	}
}

func TestAFailureLeavesEarlierFiles(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, c := range map[string]struct {
		ctx   context.Context
		third string
		want  string
	}{
		"interrupted":         {cancelled, "b.pdf", "canceled"},
		"a folder in the way": {t.Context(), "class", "a folder has this name"},
		"a file in the way":   {t.Context(), "a.pdf/b.pdf", "cannot write"},
		// This name fails only when the first two are already in place.
		"renaming fails": {t.Context(), strings.Repeat("n", 300), "earlier files are unchanged"},
	} {
		dir, before := written(t)
		files := append(pair("new"), File{Name: "fresh.pdf"}, File{Name: c.third})
		if err := Write(c.ctx, dir, files); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v", name, err)
		}
		if got := contents(t, dir); !maps.Equal(got, before) {
			t.Errorf("%s: the folder holds %v", name, got)
		}
	}
}

func TestLinksDoNotLeadOutOfTheFolder(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	target := filepath.Join(elsewhere, "precious")
	if err := os.WriteFile(target, []byte("mine"), 0o666); err != nil {
		t.Fatal(err)
	}
	if os.Symlink(target, filepath.Join(dir, "a.pdf")) != nil || os.Symlink(elsewhere, filepath.Join(dir, "class")) != nil {
		t.Skip("this system makes no links")
	}
	if err := Write(t.Context(), dir, pair("new")[:1]); err != nil {
		t.Error(err)
	}
	if err := Write(t.Context(), dir, pair("new")); err == nil {
		t.Error("a linked folder was written into")
	}
	if got := contents(t, elsewhere); !maps.Equal(got, map[string]string{"precious": "mine"}) {
		t.Errorf("the other folder holds %v", got)
	}
}

func TestALinkedFolderOfOneLetterIsRefusedToo(t *testing.T) {
	elsewhere := t.TempDir()
	t.Chdir(t.TempDir())
	if os.Symlink(elsewhere, "a") != nil {
		t.Skip("this system makes no links")
	}
	for _, name := range []string{"a/x.pdf", "a/b/x.pdf"} {
		if err := Write(t.Context(), ".", []File{{Name: name, Data: []byte("new")}}); err == nil {
			t.Errorf("%s was written through the link", name)
		}
	}
	if got := contents(t, elsewhere); len(got) > 0 {
		t.Errorf("the other folder holds %v", got)
	}
}

func TestSafeName(t *testing.T) {
	for name, want := range map[string]string{
		"Zoë Weiß": "Zoë Weiß", "../../etc": "_.._etc", `a\b:c*?"<>|`: "a_b_c______", "..": "_", "Con": "_Con", "nul.x": "_nul.x",
		"Connie": "Connie", "J. R. ": "J. R", "a\nb": "a_b", strings.Repeat("ä", 100): strings.Repeat("ä", 60),
	} {
		if got := SafeName(name); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}

func TestAReplacedFileKeepsItsPermissions(t *testing.T) {
	dir, _ := written(t)
	path := filepath.Join(dir, "a.pdf")
	if err := os.Chmod(path, 0o600); err != nil {
		t.Fatal(err)
	}
	before, _ := os.Stat(path)
	if err := Write(t.Context(), dir, pair("new")); err != nil {
		t.Fatal(err)
	}
	if after, _ := os.Stat(path); after.Mode() != before.Mode() {
		t.Errorf("%v became %v", before.Mode(), after.Mode())
	}
}
