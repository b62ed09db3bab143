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
	"regexp"
	"slices"
	"strings"
	"sync"
	"text/template"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/expr"
	"example.com/puzzlepress/internal/library"
	"example.com/puzzlepress/internal/yml"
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
	names     map[string]bool
	outer     []expr.Name
	functions map[string]bool
	pictures  sync.Map
}

// site is a place in a template's files.
type site struct {
	source *diag.Source
	offset int
}

func (s site) pos() diag.Pos { return s.source.At(s.offset) }

// FrontMatter is what a template says about itself.
type FrontMatter struct {
	Title    string
	TitlePos diag.Pos
	// Puzzle and Params are nil if left out.
	Puzzle, Params *yml.Node
	// Printable gives the puzzle's parameters their defaults, where a worksheet draws them.
	Printable bool
	Let       []Definition
	Require   []*expr.Expr
}

// Definition is a value that a template works out.
type Definition struct {
	Name string
	Is   *expr.Expr
}

// Load parses a template. It may read files under its own folder and the library's.
func Load(source *diag.Source, files library.Library) (*Template, error) {
	t := &Template{Source: source, files: files, names: map[string]bool{}, functions: map[string]bool{}}
	body, frontErr := t.readFrontMatter()
	if err := errors.Join(frontErr, t.compile(site{source, body})); err != nil {
		return nil, err
	}
	return t, nil
}

var (
	opening = regexp.MustCompile(`^\s*---[ \t]*\n`)
	closing = regexp.MustCompile(`(?m)^(?:---|\.\.\.)[ \t]*$\n?`)
	keyLine = regexp.MustCompile(`^(?:\s*#.*\n)*\s*[\pL_]+ *:`)
)

// readFrontMatter returns the offset of the text after it.
func (t *Template) readFrontMatter() (int, error) {
	text := t.Source.Text
	start := len(opening.FindString(text))
	end := closing.FindStringIndex(text[start:])
	empty := end != nil && strings.TrimSpace(text[start:start+end[0]]) == ""
	if start == 0 || !empty && !keyLine.MatchString(text[start:]) {
		return 0, nil
	}
	if end == nil {
		return len(text), t.Source.At(strings.Index(text, "---")).Errorf("the front matter never ends").Hintf("close it with a line of three dashes: ---")
	}
	root, err := yml.ParsePart(t.Source, start, start+end[0])
	if err == nil && root.Kind != yml.Empty {
		err = t.FrontMatter.read(root)
	}
	return start + end[1], err
}

func (f *FrontMatter) read(root *yml.Node) error {
	return root.Read("the front matter", yml.Keys{
		"title": func(n *yml.Node) (err error) {
			f.TitlePos = n.Pos
			f.Title, err = n.String("title", "Socks in the dark")
			return err
		},
		"puzzle": func(n *yml.Node) error {
			f.Puzzle = n
			_, err := n.String("puzzle", "spool")
			return err
		},
		"kind": func(n *yml.Node) error {
			kind, err := n.Choice("kind", []string{"worksheet", "printable"})
			f.Printable = kind == "printable"
			return err
		},
		"params": func(n *yml.Node) error {
			f.Params = n
			return checkDefinitions("params", n, "most: {default: 12, min: 4, max: 20}")
		},
		"let":     f.readLet,
		"require": f.readRequire,
	})
}

func checkDefinitions(key string, n *yml.Node, example string) error {
	if n.Kind != yml.Map && n.Kind != yml.Empty {
		return n.Mismatch(key, "a group of names", "").Hintf("write each on an indented line of its own, as in %s", example)
	}
	var errs []error
	for _, field := range n.Fields {
		if !expr.IsName(field.Key) {
			errs = append(errs, field.Pos.Errorf("a value cannot be called %q", field.Key).
				Hintf("a name has letters, digits and _, starts with a letter, and is none of and, or, not, true, false, pi"))
		}
	}
	return errors.Join(errs...)
}

func (f *FrontMatter) readLet(n *yml.Node) error {
	errs := []error{checkDefinitions("let", n, "red: random(2, 9)")}
	for _, field := range n.Fields {
		is, err := readExpression(field.Key, field.Value)
		f.Let, errs = append(f.Let, Definition{field.Key, is}), append(errs, err)
	}
	return errors.Join(errs...)
}

func (f *FrontMatter) readRequire(n *yml.Node) error {
	items, err := n.Each("require", "red != blue")
	errs := []error{err}
	for _, item := range items {
		condition, err := readExpression("require", item)
		f.Require, errs = append(f.Require, condition), append(errs, err)
	}
	return errors.Join(errs...)
}

func readExpression(name string, n *yml.Node) (*expr.Expr, error) {
	if n.Kind != yml.Scalar {
		return nil, n.Mismatch(name, "an expression", "").Hintf("write it as a + b, with round brackets only; to choose from a list, pick(2, 5, 10)")
	}
	return expr.Parse(n.Text, n.Place)
}

func (t *Template) expressions() []*expr.Expr {
	all := slices.Clone(t.Require)
	for _, definition := range t.Let {
		all = append(all, definition.Is)
	}
	return all
}

// Names returns every name that the template may ask for.
func (t *Template) Names() map[string]bool {
	names := maps.Clone(t.names)
	for _, expression := range t.expressions() {
		for _, use := range expression.Names() {
			names[use.Name] = true
		}
	}
	return names
}

// CheckNames reports every use of a value that is neither given nor defined before.
func (t *Template) CheckNames(given []string) error {
	known := slices.Clone(given)
	var errs []error
	check := func(uses []expr.Name) {
		for _, use := range uses {
			if slices.Contains(known, use.Name) {
				continue
			}
			err := use.Pos.Errorf("there is no value %q", use.Name).Hintf("%s", diag.Suggest(use.Name, known))
			if slices.ContainsFunc(t.Let, func(d Definition) bool { return d.Name == use.Name }) {
				err = use.Pos.Errorf("%s is used before it is defined", use.Name).Hintf("the lines under let are worked out from top to bottom")
			}
			errs = append(errs, err)
		}
	}
	for _, definition := range t.Let {
		check(definition.Is.Names())
		known = append(known, definition.Name)
	}
	for _, condition := range t.Require {
		check(condition.Names())
	}
	check(t.outer)
	return errors.Join(errs...)
}
