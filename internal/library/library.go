// Package library finds the files that pages are made from: a built-in
// template or piece of content, or the user's file of the same name.
package library

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlepress/content"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/textfile"
	"example.com/puzzlepress/templates"
)

// Library resolves names such as "templates/spool/table.en.md".
type Library struct {
	// Dir is where the user's templates/ and content/ folders may be. If it is
	// empty, only the built-in files are used.
	Dir string
	// Seen, if set, is told of every path that is read or looked for. Calls may
	// run at the same time.
	Seen func(path string)
}

// Note records that the result depends on a file or folder.
func (l Library) Note(path string) {
	if l.Seen != nil {
		l.Seen(path)
	}
}

// Path resolves a path that stands in a config, and notes it.
func (l Library) Path(typed string) string {
	path := textfile.Resolve(l.Dir, typed)
	l.Note(path)
	return path
}

func builtinFS(name string) (fs.FS, string) {
	if rest, ok := strings.CutPrefix(name, "templates/"); ok {
		return templates.Files, rest
	}
	return content.Files, strings.TrimPrefix(name, "content/")
}

// Builtin returns a built-in file.
func Builtin(name string) ([]byte, bool) {
	data, err := fs.ReadFile(builtinFS(name))
	return data, err == nil
}

// Builtins lists the names of the built-in files in a folder, sorted.
func Builtins(folder string) []string {
	entries, _ := fs.ReadDir(builtinFS(folder)) // no folder, no files
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = path.Join(folder, entry.Name())
	}
	return names
}

// Override returns the path of the user's file of that name, if there is one.
func (l Library) Override(name string) (string, bool) {
	if l.Dir == "" || !fs.ValidPath(name) {
		return "", false
	}
	file := filepath.Join(l.Dir, filepath.FromSlash(name))
	l.Note(file)
	info, err := os.Stat(file)
	return file, err == nil && !info.IsDir()
}

// Has reports whether the name stands for a file.
func (l Library) Has(name string) bool {
	if _, err := fs.Stat(builtinFS(name)); err == nil {
		return true
	}
	_, overridden := l.Override(name)
	return overridden
}

// Text returns the user's file of that name, or else the built-in one.
func (l Library) Text(name string) (*diag.Source, error) {
	if file, ok := l.Override(name); ok {
		return textfile.Read(file)
	}
	data, ok := Builtin(name)
	if !ok {
		return nil, textfile.Explain(name, fs.ErrNotExist)
	}
	return &diag.Source{Name: name, Text: string(data)}, nil
}

// Bytes is Text for a picture of at most limit bytes. It also returns the name to use in messages.
func (l Library) Bytes(name string, limit int64) ([]byte, string, error) {
	if file, ok := l.Override(name); ok {
		data, err := textfile.ReadBytes(file, limit)
		return data, file, err
	}
	data, ok := Builtin(name)
	if !ok {
		return nil, name, textfile.Explain(name, fs.ErrNotExist)
	}
	return data, name, nil
}

// Stems lists what the built-in files in a folder are called, without language and extension, each once.
func Stems(folder string) []string {
	var stems []string
	for _, name := range Builtins(folder) {
		stem, _, _ := strings.Cut(path.Base(name), ".")
		stems = append(stems, stem)
	}
	return slices.Compact(stems)
}

// Strays reports the user's files that were surely meant to override a built-in one, but do not.
func (l Library) Strays() error {
	var errs []error
	for _, folder := range []string{"templates/page", "content/labels"} {
		entries, _ := os.ReadDir(filepath.Join(l.Dir, folder)) // no folder, no files
		var known []string
		for _, name := range Builtins(folder) {
			known = append(known, path.Base(name))
		}
		for _, entry := range entries {
			name := entry.Name()
			isKnown := slices.Contains(known, strings.Replace(name, ".de-AT.", ".de.", 1))
			if meant, found := diag.Closest(name, known); found && !isKnown && l.Dir != "" && path.Ext(name) == path.Ext(meant) && name[0] != '.' {
				errs = append(errs, diag.Pos{Source: &diag.Source{Name: filepath.Join(l.Dir, folder, name)}}.
					Errorf("no built-in file has this name, so it is not used").Hintf("did you mean %q?", meant))
			}
		}
	}
	return errors.Join(errs...)
}
