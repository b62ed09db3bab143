package build

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/library"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/param"
	"example.com/puzzlepress/internal/seed"
)

// audience is what the choice of a template depends on.
type audience struct {
	level    int
	language string
}

// FindPuzzle returns the puzzle of that name, in any letter case.
func FindPuzzle(puzzles []generator.Puzzle, name string) (*generator.Puzzle, error) {
	var names []string
	for i, puzzle := range puzzles {
		if strings.EqualFold(puzzle.Name, name) {
			return &puzzles[i], nil
		}
		names = append(names, puzzle.Name)
	}
	return nil, diag.Errorf("there is no puzzle %q", name).Hintf("%s", diag.Suggest(name, names))
}

// TemplateNames lists a puzzle's built-in templates, the worksheet first.
func TemplateNames(puzzle string) []string {
	names := []string{"worksheet"}
	for _, stem := range library.Stems("templates/" + puzzle) {
		if name := WithoutLevel(stem); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// WithoutLevel turns "worksheet-2" into "worksheet".
func WithoutLevel(stem string) string { return strings.TrimRight(stem, "-123") }

// FindTemplate returns the name of a puzzle's template in the library.
func FindTemplate(files library.Library, puzzle, name string, level int, language string) (string, error) {
	file, found := findTemplate(files, puzzle, strings.ToLower(name), audience{level, language})
	if !found {
		return "", diag.Errorf("%s has no template %q", puzzle, name).Hintf("%s (the name of a file of your own ends in .md)", diag.Suggest(name, TemplateNames(puzzle)))
	}
	return file, nil
}

func findTemplate(files library.Library, folder, name string, a audience) (string, bool) {
	for _, language := range locale.Fallbacks(a.language) {
		for _, stem := range []string{name + "-" + strconv.Itoa(a.level), name} {
			if file := "templates/" + folder + "/" + stem + "." + language + ".md"; files.Has(file) {
				return file, true
			}
		}
	}
	return "", false
}

// ValuesOf returns what a puzzle gives its templates, with the lazy values not worked out.
func ValuesOf(puzzle generator.Puzzle) ([]generator.Value, error) {
	l, err := locale.Load(locale.Tags[0], library.Library{})
	if err != nil {
		return nil, err
	}
	given, err := param.Read(puzzle.Name, puzzle.Params, nil)
	if err != nil {
		return nil, err
	}
	var s seed.Seed
	return puzzle.Generate(generator.Input{
		Context: context.Background(), Args: given.Draw(s, 0, 0), Level: 2, Random: s.Random, Locale: l, Warn: func(error) {}, Cache: new(sync.Map),
	})
}
