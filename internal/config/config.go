// Package config reads what the user wants built. It checks the form; whether
// puzzles, templates and files exist is for the build to find out.
package config

import (
	"cmp"
	"errors"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/output"
	"example.com/puzzlepress/internal/textfile"
	"example.com/puzzlepress/internal/yml"
)

// Format is the newest version of the config's format. A config that names none is of the first.
const Format = 1

// Limits, far above real use.
const (
	maxDocuments = 2000
	maxParts     = 100
)

// Config is a list of documents.
type Config struct {
	// Path is empty if the config is not a file.
	Path string
	// Dir is where its paths start, and Out where its files go.
	Dir, Out  string
	Documents []Document
}

// Document is one thing to print, with all its settings.
type Document struct {
	Settings
	Pos diag.Pos
	// ID names its files. SeedID is the same less the language, which never enters the seed.
	ID, SeedID string
	// Puzzle, Template and Params are nil if left out.
	Puzzle, Template, Params *yml.Node
	// Parts make it a workbook.
	Parts []Document
	// Err holds the document's mistakes, which do not concern the others.
	Err error
}

// Find returns the config that is meant when none is named.
func Find(dir string) string {
	for _, name := range []string{"config.yaml", "config.yml"} {
		if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
			return filepath.Join(dir, name)
		}
	}
	return filepath.Join(dir, "config.yaml")
}

// Load reads a config file. If there is an error, nothing can be built, but the
// Config still holds the documents that could be read, with their own mistakes.
func Load(file string) (*Config, error) {
	if strings.EqualFold(filepath.Ext(file), ".md") {
		return ofTemplate(file)
	}
	source, err := textfile.Read(file)
	if err != nil {
		return &Config{Path: file, Dir: filepath.Dir(file)}, err
	}
	c, err := Parse(source, filepath.Dir(file))
	c.Path = file
	return c, err
}

// ofTemplate takes a template, named in place of a config, for a config of that one document.
func ofTemplate(file string) (*Config, error) {
	at := diag.Pos{Source: &diag.Source{Name: file}}
	entry := func(key string, value *yml.Node) *yml.Node {
		return &yml.Node{Kind: yml.Map, Pos: at, Fields: []yml.Field{{Key: key, Pos: at, Value: value}}}
	}
	document := entry("template", &yml.Node{Kind: yml.Scalar, Pos: at, Text: filepath.Base(file)})
	c, err := FromNode(entry("documents", &yml.Node{Kind: yml.List, Items: []*yml.Node{document}}), filepath.Dir(file))
	c.Path = file
	return c, err
}

// Parse is Load for a text whose paths start at dir.
func Parse(source *diag.Source, dir string) (*Config, error) {
	root, err := yml.Parse(source)
	if err != nil {
		return &Config{Dir: dir}, err
	}
	return FromNode(root, dir)
}

const example = "begin with the lines \"documents:\" and \"  - puzzle: spool\", or let \"puzzlepress init\" write a config"

// FromNode is Load for YAML that is already parsed.
func FromNode(root *yml.Node, dir string) (*Config, error) {
	c := &Config{Dir: dir, Out: filepath.Join(dir, "out")}
	if root.Kind == yml.Empty {
		return c, root.Pos.Errorf("the config is empty").Hintf(example)
	}
	settings := defaults()
	var documents *yml.Node
	keys := settings.keys(false)
	keys["documents"] = func(n *yml.Node) error { documents = n; return nil }
	keys["format"] = checkFormat
	keys["out"] = func(n *yml.Node) error {
		out, err := n.String("out", "out")
		c.Out = textfile.Resolve(dir, out)
		return err
	}
	explainStrays(root, keys, "the config", "what belongs to one document stands under \"documents:\", after a dash")
	err := errors.Join(root.Read("the config", keys), checkClass(root))
	switch {
	case documents == nil && err != nil:
		return c, err
	case documents == nil:
		return c, root.Pos.Errorf("the config has no documents").Hintf(example)
	}
	items, listErr := list("documents", documents, maxDocuments)
	for _, item := range items {
		c.Documents = append(c.Documents, readDocument(item, settings, false))
	}
	return c, errors.Join(err, listErr, checkIDs(c.Documents))
}

// explainStrays adds to keys those of n that resemble no known one. They are most often indented wrongly.
func explainStrays(n *yml.Node, keys yml.Keys, owner, elsewhere string) {
	known := slices.Sorted(maps.Keys(keys))
	for _, field := range n.Fields[:min(len(n.Fields), diag.MaxErrors)] {
		if keys[field.Name()] != nil {
			continue
		}
		if _, resembles := diag.Closest(field.Key, known); !resembles {
			keys[field.Name()] = func(*yml.Node) error {
				return field.Pos.Errorf("%s has no key %q", owner, field.Key).Hintf("%s; the keys here are %s", elsewhere, strings.Join(known, ", "))
			}
		}
	}
}

func checkFormat(n *yml.Node) error {
	format, err := n.Int("format", 1, 1000)
	if err == nil && format > Format {
		return n.Pos.Errorf("the config has format %d, but this program reads only up to %d", format, Format).Hintf("install a newer Puzzlepress")
	}
	return err
}

func list(name string, n *yml.Node, most int) ([]*yml.Node, error) {
	switch {
	case n.Kind != yml.List:
		return nil, n.Mismatch(name, "a list", "").Hintf("begin each with a dash, as in \"  - puzzle: spool\"")
	case len(n.Items) == 0:
		return nil, n.Pos.Errorf("%s is empty", name).Hintf("add one, as in \"  - puzzle: spool\"")
	case len(n.Items) > most:
		return nil, n.Pos.Errorf("there are more than %d %s", most, name).Hintf("split them")
	}
	return n.Items, nil
}

func readDocument(n *yml.Node, inherited Settings, isPart bool) Document {
	d := Document{Settings: inherited, Pos: n.Pos}
	if n.Kind != yml.Map {
		key := "puzzle"
		if IsFile(n.Text) {
			key = "template"
		}
		d.Err = n.Mismatch("a document", "a group of keys", "").Hintf("write \"- %s: %s\", with a space after the colon", key, cmp.Or(strings.TrimPrefix(n.Text, key+":"), "spool"))
		return d
	}
	text := func(name, example string, place **yml.Node) func(*yml.Node) error {
		return func(n *yml.Node) error {
			_, err := n.String(name, example)
			if err == nil {
				*place = n
			}
			return err
		}
	}
	var id, parts *yml.Node
	keys := d.keys(isPart)
	keys["id"], keys["puzzle"], keys["template"] = text("id", "spool-7b", &id), text("puzzle", "spool", &d.Puzzle), text("template", "worksheet", &d.Template)
	keys["params"] = func(n *yml.Node) error { d.Params = n; return nil }
	owner := "a part"
	if !isPart {
		owner, keys["parts"] = "a document", func(n *yml.Node) error { parts = n; return nil }
	}
	explainStrays(n, keys, owner, "a puzzle's parameter stands under \"params:\", indented further")
	errs := []error{n.Read(owner, keys), checkClass(n)}
	switch {
	case parts != nil:
		errs = append(errs, d.readParts(parts))
	case d.Puzzle == nil && d.Template == nil && errors.Join(errs...) == nil:
		errs = append(errs, n.Pos.Errorf("%s needs a puzzle or a template", owner).Hintf("for example, puzzle: spool"))
	}
	d.splitTemplate()
	d.Err = errors.Join(append(errs, d.name(n, id))...)
	return d
}

func (d *Document) readParts(parts *yml.Node) error {
	items, err := list("parts", parts, maxParts)
	errs := []error{err}
	if other := cmp.Or(d.Puzzle, d.Template, d.Params); other != nil {
		errs = append(errs, other.Pos.Errorf("a workbook has parts in place of puzzle, template and params").Hintf("move this into one of the parts"))
	}
	inherited := d.Settings
	inherited.Title = nil
	seen := map[string]int{}
	for _, item := range items {
		part := readDocument(item, inherited, true)
		if seen[part.ID]++; seen[part.ID] > 1 {
			suffix := "-" + strconv.Itoa(seen[part.ID])
			part.ID, part.SeedID = part.ID+suffix, part.SeedID+suffix
		}
		d.Parts, errs = append(d.Parts, part), append(errs, part.Err)
	}
	return errors.Join(errs...)
}

// IsFile reports whether a template's name is that of a file of the user's own.
func IsFile(template string) bool { return strings.ContainsAny(template, `.\`) }

// splitTemplate takes "template: dobble/deck" as the command line does.
func (d *Document) splitTemplate() {
	if d.Template == nil || d.Puzzle != nil || IsFile(d.Template.Text) {
		return
	}
	if puzzle, name, both := strings.Cut(d.Template.Text, "/"); both {
		d.Puzzle = &yml.Node{Kind: yml.Scalar, Pos: d.Template.Pos, Text: puzzle}
		d.Template = &yml.Node{Kind: yml.Scalar, Pos: d.Template.Place(len(puzzle) + 1), Text: name}
	}
}

// TemplateName returns the built-in template's name or the file's, as typed.
func (d *Document) TemplateName() string {
	if d.Template == nil {
		return "worksheet"
	}
	return d.Template.Text
}

func (d *Document) name(n, id *yml.Node) error {
	if id != nil {
		d.ID, d.SeedID = id.Text, id.Text
		if safe := output.SafeName(id.Text); safe != id.Text {
			return id.Pos.Errorf("the id %q cannot be a file's name on every system", id.Text).Hintf("use %q; the folder is set with out", safe)
		}
		return nil
	}
	switch template := d.TemplateName(); {
	case d.Parts != nil:
		d.ID = "workbook"
	case IsFile(template):
		file := path.Base(strings.ReplaceAll(template, `\`, "/"))
		d.ID = output.SafeName(strings.TrimSuffix(file, path.Ext(file)))
	case d.Puzzle != nil:
		d.ID = output.SafeName(strings.ToLower(d.Puzzle.Text + "-" + template))
	default:
		return nil
	}
	if n.Get("level") != nil {
		d.ID += "-level" + strconv.Itoa(d.Level)
	}
	if d.SeedID = d.ID; n.Get("language") != nil {
		d.ID += "-" + d.Language
	}
	return nil
}

// checkIDs finds documents that could write the same file, even on a disk that ignores letter case.
func checkIDs(documents []Document) error {
	var errs []error
	owners := map[string]*Document{}
	for i := range documents {
		d := &documents[i]
		for _, file := range []string{d.ID + ".pdf", d.ID + "-key.pdf"} {
			first, taken := owners[output.Fold(file)]
			if taken && d.ID != "" {
				errs = append(errs, d.Pos.Errorf("this document and the one on line %d would both write %s", first.Pos.Line, file).
					Hintf("give one of them another id, such as \"id: %s-2\"", d.ID))
				break
			}
			owners[output.Fold(file)] = d
		}
	}
	return errors.Join(errs...)
}
