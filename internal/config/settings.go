package config

import (
	"errors"
	"slices"
	"strings"

	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/param"
	"example.com/puzzlepress/internal/value"
	"example.com/puzzlepress/internal/yml"
)

// KeyMode says where the key goes.
type KeyMode string

// The places for a key.
const (
	Separate KeyMode = "separate"
	Append   KeyMode = "append"
	NoKey    KeyMode = "none"
)

// Paper is a size in millimetres.
type Paper struct{ Width, Height float64 }

var papers = map[string]Paper{"A3": {297, 420}, "A4": {210, 297}, "A5": {148, 210}, "Letter": {215.9, 279.4}, "Legal": {215.9, 355.6}}

// Margins are in millimetres; Left is the punched side.
type Margins struct{ Top, Right, Bottom, Left float64 }

// Settings stand at the top of a config, as defaults, or in a document.
type Settings struct {
	Language string
	Paper    Paper
	Seed     string
	Level    int
	// Title is nil unless the user gave one.
	Title *yml.Node
	// FontSize is in millimetres, or zero for the usual one.
	FontSize float64
	// Margins are negative where they are the usual ones.
	Margins              Margins
	Fonts                []*yml.Node
	Key                  KeyMode
	Duplex, TwoUp, Split bool
	// Pupils is a file's name, a list, or nil.
	Pupils   *yml.Node
	Variants int
}

// Setting describes a setting, for flags, the schema and the docs.
type Setting struct {
	param.Spec
	// InParts says that a part of a workbook may have its own.
	InParts bool
	set     func(s *Settings, name string, n *yml.Node) error
}

// MaxVariants is the most groups that a document may have: A to Z.
const MaxVariants = 26

// AllSettings lists the settings in the order in which the docs give them.
var AllSettings = []Setting{
	{param.Spec{Name: "language", Kind: param.Choice, Default: "en", Choices: locale.Tags, Help: "The language of words, numbers and dates"}, true,
		func(s *Settings, name string, n *yml.Node) (err error) {
			s.Language, err = n.Choice(name, locale.Tags)
			return err
		}},
	{param.Spec{Name: "paper", Kind: param.Choice, Default: "A4", Choices: paperNames, Help: "The paper's size"}, false,
		func(s *Settings, name string, n *yml.Node) error {
			paper, err := n.Choice(name, paperNames)
			s.Paper = papers[paper]
			return err
		}},
	{param.Spec{Name: "seed", Kind: param.Text, Default: "puzzlepress", Help: "Any text; another one gives other numbers"}, true,
		func(s *Settings, name string, n *yml.Node) (err error) {
			s.Seed, err = n.String(name, "autumn")
			return err
		}},
	{param.Spec{Name: "level", Kind: param.Integer, Default: "2", Min: "1", Max: "3", Help: "1 for ages 10 to 12, 2 for 13 to 15, 3 for 16 and up"}, true,
		func(s *Settings, name string, n *yml.Node) (err error) { s.Level, err = n.Int(name, 1, 3); return err }},
	{param.Spec{Name: "title", Kind: param.Text, Help: "Replaces the template's title and first heading"}, true, (*Settings).setTitle},
	{param.Spec{Name: "font_size", Kind: param.Length, Min: "8 pt", Max: "36 pt", Help: "The size of running text: 11.5 pt, or 10 pt on A5 and half pages"}, true,
		func(s *Settings, name string, n *yml.Node) error {
			size, err := n.Length(name, "12 pt", length("8 pt"), length("36 pt"))
			s.FontSize = size.MM()
			return err
		}},
	{param.Spec{Name: "margins", Kind: param.Free, Help: "One length, or top, right, bottom and left: 25 mm on the left, which is punched, and 15 mm elsewhere"}, true, (*Settings).setMargins},
	{param.Spec{Name: "fonts", Kind: param.Texts, Help: "Font files (TTF, OTF or TTC) for characters that the built-in fonts lack"}, false, (*Settings).setFonts},
	{param.Spec{Name: "key", Kind: param.Choice, Default: "separate", Choices: keyModes, Help: "The key as a file of its own, after the sheets, or not at all"}, false,
		func(s *Settings, name string, n *yml.Node) error {
			mode, err := n.Choice(name, keyModes)
			s.Key = KeyMode(mode)
			return err
		}},
	{param.Spec{Name: "duplex", Kind: param.Flag, Default: "false", Help: "For printing on both sides: mirrors the margins and starts every pupil on a fresh leaf"}, false,
		func(s *Settings, name string, n *yml.Node) (err error) { s.Duplex, err = n.Bool(name); return err }},
	{param.Spec{Name: "two_up", Kind: param.Flag, Default: "false", Help: "Reflows to half pages, two to a sheet"}, false,
		func(s *Settings, name string, n *yml.Node) (err error) { s.TwoUp, err = n.Bool(name); return err }},
	{param.Spec{Name: "split", Kind: param.Flag, Default: "false", Help: "Writes files for each pupil instead of one for the class"}, false,
		func(s *Settings, name string, n *yml.Node) (err error) { s.Split, err = n.Bool(name); return err }},
	{param.Spec{Name: "pupils", Kind: param.Free, Help: "A class list (CSV, text or xlsx), or a list of names"}, false, (*Settings).setPupils},
	{param.Spec{Name: "variants", Kind: param.Integer, Min: "1", Max: "26", Help: "That many anonymous groups, A, B, C and so on, instead of pupils"}, false,
		func(s *Settings, name string, n *yml.Node) (err error) {
			s.Pupils = nil
			s.Variants, err = n.Int(name, 1, MaxVariants)
			return err
		}},
}

var (
	paperNames = []string{"A3", "A4", "A5", "Letter", "Legal"}
	keyModes   = []string{string(Separate), string(Append), string(NoKey)}
)

func defaults() Settings {
	s := Settings{Margins: Margins{-1, -1, -1, -1}}
	for _, setting := range AllSettings {
		if setting.Default != "" {
			if err := setting.set(&s, setting.Name, &yml.Node{Kind: yml.Scalar, Text: setting.Default}); err != nil {
				panic(err)
			}
		}
	}
	return s
}

func length(text string) value.Length {
	l, err := value.ParseLength(text, text)
	if err != nil {
		panic(err)
	}
	return l
}

// keys returns the readers of the settings, or of those that a part may have.
func (s *Settings) keys(isPart bool) yml.Keys {
	keys := yml.Keys{}
	for _, setting := range AllSettings {
		keys[setting.Name] = func(n *yml.Node) error {
			if isPart && !setting.InParts {
				return n.Pos.Errorf("%s cannot differ from part to part", setting.Name).Hintf("set it beside parts, for the whole workbook")
			}
			return setting.set(s, setting.Name, n)
		}
	}
	return keys
}

func (s *Settings) setTitle(name string, n *yml.Node) error {
	const longest = 200
	title, err := n.String(name, "Puzzles for the autumn")
	if len([]rune(title)) > longest {
		return n.Pos.Errorf("the title has more than %d characters", longest).Hintf("shorten it")
	}
	s.Title = n
	return err
}

func (s *Settings) setMargins(name string, n *yml.Node) error {
	side := func(sides ...*float64) func(*yml.Node) error {
		return func(n *yml.Node) error {
			margin, err := n.Length(name, "20 mm", length("0 mm"), length("100 mm"))
			for _, side := range sides {
				*side = margin.MM()
			}
			return err
		}
	}
	m := &s.Margins
	if n.Kind == yml.List || len(strings.Fields(n.Text)) > 3 {
		return n.Mismatch(name, "one length, or a length for each side by name", "margins: {top: 2 cm, left: 3 cm}")
	}
	if n.Kind != yml.Map {
		return side(&m.Top, &m.Right, &m.Bottom, &m.Left)(n)
	}
	return n.Read(name, yml.Keys{"top": side(&m.Top), "right": side(&m.Right), "bottom": side(&m.Bottom), "left": side(&m.Left)})
}

func (s *Settings) setFonts(name string, n *yml.Node) error {
	files, err := n.Each(name, "[NotoSansSC.ttf]")
	errs := []error{err}
	for _, file := range files {
		_, err := file.String(name, "NotoSansSC.ttf")
		errs = append(errs, err)
	}
	s.Fonts = slices.Clone(files)
	return errors.Join(errs...)
}

func (s *Settings) setPupils(name string, n *yml.Node) error {
	if n.Kind != yml.Scalar && n.Kind != yml.List {
		return n.Mismatch(name, "a file's name or a list of names", "pupils: class-7b.csv")
	}
	s.Pupils, s.Variants = n, 0
	// An empty list lets one document do without the class that the others share.
	if n.Kind == yml.List && len(n.Items) == 0 {
		s.Pupils = nil
	}
	return nil
}

func checkClass(n *yml.Node) error {
	if pupils, variants := n.Get("pupils"), n.Get("variants"); pupils != nil && variants != nil {
		return variants.Pos.Errorf("pupils and variants are both given").Hintf("keep pupils for a sheet each, or variants for anonymous groups")
	}
	return nil
}
