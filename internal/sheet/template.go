// Package sheet turns a template into a document tree. It is the only importer
// of goldmark.
//
// Values stay text: every printing action is rewritten to end in a hidden
// function, which keeps the value and prints a token in its place. Tokens are
// resolved only after the Markdown is parsed, so no value can become markup.
// The same rewriting marks where each stretch of text came from, so that a
// mistake found late still points at its own line.
package sheet

import (
	"errors"
	"maps"
	"slices"
	"sync"
	"text/template"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/expr"
	"example.com/puzzlepress/internal/library"
)

// Template is a parsed template. It is safe for concurrent use.
type Template struct {
	FrontMatter
	Source *diag.Source

	files    library.Library
	compiled *template.Template
	// parts are the template's own text and the ones it includes.
	parts []site
	sites []site
	// names are all that follow a dot anywhere; outer are those that must be values of the sheet.
	names map[string]bool
	outer []use
	// defined are the names under params and let.
	defined map[string]bool
	// garbled are the lines with an action that could not be read.
	garbled   map[lineIn]bool
	functions map[string]bool
	pictures  sync.Map
}

// site is a place in a template's files.
type site struct {
	source *diag.Source
	offset int
}

func (s site) pos() diag.Pos { return s.source.At(s.offset) }

// Load parses a template. It may read files under its own folder and the library's.
func Load(source *diag.Source, files library.Library) (*Template, error) {
	source = asMeant(source)
	t := &Template{Source: source, files: files, names: map[string]bool{}, functions: map[string]bool{}, defined: map[string]bool{}, garbled: map[lineIn]bool{}}
	body, frontErr := t.readFrontMatter()
	for _, definition := range t.Let {
		t.defined[definition.Name] = true
	}
	if t.Params != nil {
		for _, field := range t.Params.Fields {
			t.defined[field.Key] = true
		}
	}
	if err := errors.Join(frontErr, t.compile(site{source, body})); err != nil {
		return nil, inOrder(source, err, t.misspeltNames(), t.draft())
	}
	return t, nil
}

// inOrder sorts the mistakes in a file from top to bottom, and puts those in other files after them.
func inOrder(source *diag.Source, errs ...error) error {
	all := diag.Split(errors.Join(errs...))
	rank := func(e *diag.Error) int {
		if e.Pos.Source != source {
			return len(source.Text) + 1
		}
		return e.Pos.Offset()
	}
	slices.SortStableFunc(all, func(a, b *diag.Error) int { return rank(a) - rank(b) })
	var sorted mistakes
	for _, e := range all {
		sorted.fail(e)
	}
	return sorted.err()
}

// Names returns every name that the template may ask for, and those of them that let and require do.
func (t *Template) Names() (all, inFrontMatter map[string]bool) {
	expressions := slices.Clone(t.Require)
	for _, definition := range t.Let {
		expressions = append(expressions, definition.Is)
	}
	all, inFrontMatter = maps.Clone(t.names), map[string]bool{}
	for _, expression := range expressions {
		for _, used := range expression.Names() {
			all[used.Name], inFrontMatter[used.Name] = true, true
		}
	}
	return all, inFrontMatter
}

// CheckNames reports every use of a value that is neither given nor defined before.
// If there is one, the template cannot run, so its other mistakes are reported too.
func (t *Template) CheckNames(given []string) error {
	if err := t.checkNames(given, func(string, []string) bool { return true }); err != nil {
		return inOrder(t.Source, err, t.draft())
	}
	return nil
}

// misspeltNames reports what it can without knowing the puzzle's values: the names that are nearly the template's own.
func (t *Template) misspeltNames() error {
	if t.Puzzle != nil {
		return nil
	}
	given := slices.Concat(HeaderNames, []string{"level"})
	if t.Params != nil {
		for _, field := range t.Params.Fields[:min(len(t.Params.Fields), maxExpressions)] {
			given = append(given, field.Key)
		}
	}
	searches := 0
	return t.checkNames(given, func(name string, known []string) bool {
		if searches++; searches > 10*diag.MaxErrors {
			return false
		}
		closest, _ := diag.Closest(name, known)
		return len(name) > 2 && t.defined[closest]
	})
}

func (t *Template) checkNames(given []string, isMistake func(name string, known []string) bool) error {
	names, known := slices.Clone(given), map[string]bool{}
	for _, name := range given {
		known[name] = true
	}
	var found mistakes
	check := func(name string, pos func() diag.Pos) {
		switch {
		case known[name] || found.full():
		case t.defined[name]:
			found.fail(pos().Errorf("%s is used before it is defined", name).Hintf("the lines under let are worked out from top to bottom"))
		case isMistake(name, names):
			found.fail(pos().Errorf("there is no value %q", name).Hintf("%s", diag.Suggest(name, names)))
		}
	}
	checkAll := func(e *expr.Expr) {
		if e == nil { // it could not be read
			return
		}
		for _, used := range e.Names() {
			check(used.Name, used.Pos)
		}
	}
	for _, definition := range t.Let {
		checkAll(definition.Is)
		names, known[definition.Name] = append(names, definition.Name), true
	}
	for _, condition := range t.Require {
		checkAll(condition)
	}
	for _, used := range t.outer {
		check(used.name, used.pos)
	}
	return found.err()
}
