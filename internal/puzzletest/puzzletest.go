// Package puzzletest runs a puzzle's generator in its tests.
package puzzletest

import (
	"context"
	"encoding/json"
	"os"
	"sync"
	"testing"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/library"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/param"
	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/value"
	"example.com/puzzlepress/internal/yml"
)

// Case is one sheet to generate.
type Case struct {
	// Params is YAML, as under params in a config.
	Params string
	// Level 0 is a printable, which takes the defaults; 1 to 3 are worksheets.
	Level int
	Seed  string
	// Dir is where paths start.
	Dir string
}

// Sheet is what a generator returned.
type Sheet struct {
	Args     param.Args
	Warnings []error
	values   value.Record
}

var english = sync.OnceValues(func() (*locale.Locale, error) { return locale.Load("en", library.Library{}) })

// Try generates a sheet, in English.
func Try(puzzle generator.Puzzle, c Case) (*Sheet, error) {
	l, err := english()
	if err != nil {
		return nil, err
	}
	params, err := yml.Parse(&diag.Source{Name: "params", Text: c.Params})
	if err != nil {
		return nil, err
	}
	given, err := param.Read(puzzle.Name, puzzle.Params, params)
	if err != nil {
		return nil, err
	}
	from := seed.Seed{}.With(c.Seed)
	s := &Sheet{Args: puzzle.Draw(given, from, c.Level)}
	in := generator.Input{
		Context: context.Background(), Args: s.Args, Level: c.Level, Random: from.Random, Locale: l, Files: library.Library{Dir: c.Dir},
		Warn: func(err error) { s.Warnings = append(s.Warnings, err) }, Cache: new(sync.Map),
	}
	if in.Level == 0 {
		in.Level = 2
	}
	generated, err := puzzle.Generate(in)
	s.values = s.Args.Record()
	for _, v := range generated {
		s.values[v.Name] = v.Is
	}
	return s, err
}

// Generate is Try for a case that must work.
func Generate(t testing.TB, puzzle generator.Puzzle, c Case) *Sheet {
	t.Helper()
	s, err := Try(puzzle, c)
	if err != nil {
		t.Fatalf("%+v: %v", c, err)
	}
	return s
}

// Value returns a value, worked out if it is lazy.
func (s *Sheet) Value(name string) (any, error) {
	v, known := s.values[name]
	if !known {
		return nil, diag.Errorf("there is no value %s", name)
	}
	if lazy, isLazy := v.(value.Lazy); isLazy {
		return lazy()
	}
	return v, nil
}

// Get returns a value that must be there and of the given type.
func Get[T any](t testing.TB, s *Sheet, name string) T {
	t.Helper()
	v, err := s.Value(name)
	typed, ok := v.(T)
	if err != nil || !ok {
		t.Fatalf("%s is %T, want %T (error: %v)", name, v, typed, err)
	}
	return typed
}

// Reference reads testdata/reference.json, which holds values computed by independent programs.
func Reference[T any](t testing.TB) T {
	t.Helper()
	var reference T
	data, err := os.ReadFile("testdata/reference.json")
	if err == nil {
		err = json.Unmarshal(data, &reference)
	}
	if err != nil {
		t.Fatal(err)
	}
	return reference
}
