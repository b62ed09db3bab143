package web

import (
	"net/http"
	"slices"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/build"
	"example.com/puzzlepress/internal/config"
	"example.com/puzzlepress/internal/library"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/param"
	"example.com/puzzlepress/internal/sheet"
)

// Source describes a parameter that in a config can name a file. The form takes
// one of its choices, uploads or pasted text, and never a path.
type Source struct {
	// Choices are the built-in names.
	Choices []string `json:"choices,omitempty"`
	// Pictures, Tables and Fonts say what may be uploaded. A table may also be pasted.
	Pictures bool `json:"pictures,omitempty"`
	Tables   bool `json:"tables,omitempty"`
	Fonts    bool `json:"fonts,omitempty"`
	// Several allows more than one file. Pictures are then named by their folder,
	// or by a table among them.
	Several bool `json:"several,omitempty"`
	// ForOwn and ForFiles name parameters that matter only with the user's own
	// material, or only with uploads. They appear together with these.
	ForOwn   []string `json:"forOwn,omitempty"`
	ForFiles []string `json:"forFiles,omitempty"`
}

// section is a part of the form.
type section string

const (
	usual    section = "usual"
	rare     section = "rare"
	class    section = "class"
	printing section = "printing"
)

// field is one control of a form.
type field struct {
	// ID is the name of a setting, or "PUZZLE.PARAMETER".
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	Help    string   `json:"help"`
	Kind    string   `json:"kind"`
	Section section  `json:"section"`
	Default string   `json:"default,omitempty"`
	Min     string   `json:"min,omitempty"`
	Max     string   `json:"max,omitempty"`
	Choices []string `json:"choices,omitempty"`
	// Drawn lists the levels at which it is drawn if left empty.
	Drawn []int `json:"drawn,omitempty"`
	// Replaces is the ID of a field that is left out while this one has a value.
	Replaces string  `json:"replaces,omitempty"`
	Source   *Source `json:"source,omitempty"`
}

func (f field) isSetting() bool { return f.ID == f.Name }

type puzzleEntry struct {
	Name      string          `json:"name"`
	Summary   string          `json:"summary"`
	Templates []templateEntry `json:"templates"`
}

type templateEntry struct {
	Name      string  `json:"name"`
	Title     string  `json:"title"`
	Printable bool    `json:"printable"`
	Fields    []field `json:"fields"`
}

func (s *Server) serveCatalogue(w http.ResponseWriter, _ *http.Request) {
	sendJSON(w, map[string]any{"puzzles": s.catalogue, "config": s.Config, "maxUpload": s.uploads.largest})
}

func (s *Server) findTemplate(puzzle, template string) (templateEntry, bool) {
	for _, p := range s.catalogue {
		if i := slices.IndexFunc(p.Templates, func(t templateEntry) bool { return t.Name == template }); i >= 0 && p.Name == puzzle {
			return p.Templates[i], true
		}
	}
	return templateEntry{}, false
}

func newCatalogue(options Options) ([]puzzleEntry, error) {
	const usualLevel = 2
	var catalogue []puzzleEntry
	for _, puzzle := range options.Puzzles {
		entry := puzzleEntry{Name: puzzle.Name, Summary: puzzle.Summary}
		for _, name := range build.TemplateNames(puzzle.Name) {
			// A puzzle need not have a worksheet, although that name is always listed.
			if file, err := build.FindTemplate(library.Library{}, puzzle.Name, name, usualLevel, locale.Tags[0]); err == nil {
				template, err := describeTemplate(puzzle, name, file, options.Sources)
				if err != nil {
					return nil, err
				}
				template.Fields = slices.DeleteFunc(template.Fields, func(f field) bool {
					return slices.Contains(options.Omitted[puzzle.Name+"/"+name], f.Name)
				})
				unfold(template.Fields)
				entry.Templates = append(entry.Templates, template)
			}
		}
		catalogue = append(catalogue, entry)
	}
	return catalogue, nil
}

// unfold brings out the rare fields of a form that would otherwise show none.
func unfold(fields []field) {
	if slices.ContainsFunc(fields, func(f field) bool { return f.Section == usual }) {
		return
	}
	for i, f := range fields {
		if f.Section == rare && !f.isSetting() {
			fields[i].Section = usual
		}
	}
}

func describeTemplate(puzzle generator.Puzzle, name, file string, sources map[string]Source) (templateEntry, error) {
	source, err := library.Library{}.Text(file)
	if err != nil {
		return templateEntry{}, err
	}
	template, err := sheet.Load(source, library.Library{})
	if err != nil {
		return templateEntry{}, err
	}
	specs, err := param.Declare(puzzle.Params, template.Params)
	entry := templateEntry{Name: name, Title: template.Title, Printable: template.Printable}
	for _, spec := range specs {
		f := newField(puzzle.Name+".", spec)
		if source, isSource := sources[f.ID]; isSource {
			f.Source = &source
		} else if spec.Kind == param.Free {
			continue // it might be a path
		}
		if template.Printable {
			f.Drawn = nil
		}
		entry.Fields = append(entry.Fields, f)
	}
	entry.Fields = append(entry.Fields, settingFields()...)
	return entry, err
}

func newField(prefix string, spec param.Spec) field {
	f := field{
		ID: prefix + spec.Name, Name: spec.Name, Help: spec.Help, Kind: spec.Kind.String(), Section: usual,
		Default: spec.Default, Min: spec.Min, Max: spec.Max, Choices: spec.Choices,
	}
	if spec.Rare {
		f.Section = rare
	}
	if spec.Replaces != "" {
		f.Replaces = prefix + spec.Replaces
	}
	for i, pool := range spec.Pools {
		if len(pool) > 0 {
			f.Drawn = append(f.Drawn, i+1)
		}
	}
	return f
}

func settingFields() []field {
	var fields []field
	for _, setting := range config.AllSettings {
		f := newField("", setting.Spec)
		f.Section = printing
		switch setting.Name {
		case "level":
			f.Section = usual
		case "seed":
			f.Section = rare
		case "pupils":
			f.Section, f.Source, f.Replaces = class, &Source{Tables: true}, "variants"
		case "variants", "split":
			f.Section = class
		case "fonts":
			f.Source = &Source{Fonts: true, Several: true}
		case "margins":
			f.Kind, f.Min, f.Max = param.Length.String(), "0 mm", "100 mm"
		default:
			if setting.Kind == param.Free || setting.Kind == param.Texts {
				continue // it might be a path
			}
		}
		fields = append(fields, f)
	}
	return fields
}
