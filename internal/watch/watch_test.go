package watch

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func TestChangesAreSeen(t *testing.T) {
	write := func(path, text string) error { return os.WriteFile(path, []byte(text), 0o666) }
	for name, change := range map[string]func(present, missing string) error{
		"written": func(present, _ string) error { return write(present, "longer") },
		"removed": func(present, _ string) error { return os.Remove(present) },
		"created": func(_, missing string) error { return write(missing, "") },
		"saved by renaming": func(present, _ string) error {
			if err := write(present+"~", "new"); err != nil {
				return err
			}
			return os.Rename(present+"~", present)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			present, missing := filepath.Join(t.TempDir(), "a"), filepath.Join(t.TempDir(), "b")
			if err := write(present, "old"); err != nil {
				t.Fatal(err)
			}
			snapshot := Take([]string{present, missing}, time.Now())
			if snapshot.Changed() {
				t.Fatal("changed before anything happened")
			}
			if err := change(present, missing); err != nil {
				t.Fatal(err)
			}
			if got := Wait(t.Context(), map[string]Snapshot{"mine": snapshot, "other": {}}); !slices.Equal(got, []string{"mine"}) {
				t.Errorf("got %v", got)
			}
		})
	}
}

func TestASaveDuringTheWorkCounts(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	if err := os.WriteFile(path, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	if !Take([]string{path}, time.Now().Add(-time.Minute)).Changed() {
		t.Error("the change is missed")
	}
}
