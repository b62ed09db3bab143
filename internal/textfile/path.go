package textfile

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/puzzlepress/internal/diag"
)

// Resolve returns the path that a user typed, relative to dir unless it is
// absolute or begins with ~/. A config moves between systems, so backslashes separate folders
// everywhere, and a name finds a file whose accents are stored decomposed.
func Resolve(dir, typed string) string {
	typed = filepath.FromSlash(strings.ReplaceAll(typed, `\`, "/"))
	if rest, inHome := strings.CutPrefix(typed, "~"+string(filepath.Separator)); inHome {
		if home, err := os.UserHomeDir(); err == nil {
			typed = filepath.Join(home, rest)
		}
	}
	if filepath.IsAbs(typed) {
		dir = ""
	}
	path := filepath.Join(dir, typed)
	if _, err := os.Lstat(path); err != nil {
		decomposed := filepath.Join(dir, norm.NFD.String(typed))
		if _, err := os.Lstat(decomposed); err == nil {
			return decomposed
		}
	}
	return path
}

func missingHint(path string) string {
	entries, _ := os.ReadDir(filepath.Dir(path)) // no folder, no suggestion
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
		// Windows hides extensions, so files get saved as config.yaml.txt.
		if strings.HasPrefix(entry.Name(), filepath.Base(path)+".") {
			return fmt.Sprintf("did you mean %q?", entry.Name())
		}
	}
	if closest, ok := diag.Closest(filepath.Base(path), names); ok {
		return fmt.Sprintf("did you mean %q?", closest)
	}
	return CheckTheName
}

// CheckTheName is the hint for a missing file that resembles no other.
const CheckTheName = "check the name; a path in a file is relative to that file's folder"

// Inside reports whether a path, which need not exist, lies under a folder
// once links are followed.
func Inside(folder, path string) bool {
	const longestPath = 4096 // no system opens a longer one, and following its links would be slow
	if len(path) > longestPath {
		return false
	}
	relative, err := filepath.Rel(Canonical(folder), Canonical(path))
	return err == nil && filepath.IsLocal(relative)
}

// Canonical returns the absolute path with links followed, as far as it exists.
func Canonical(path string) string {
	path, _ = filepath.Abs(path) // fails only without a working directory, and then matches nothing
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(Canonical(parent), filepath.Base(path))
	}
	return path
}
