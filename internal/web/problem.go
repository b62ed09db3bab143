package web

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/puzzlepress/internal/diag"
)

// problem is an error or a warning as the page shows it.
type problem struct {
	// Field is the ID of the field that it concerns, if any.
	Field string `json:"field,omitempty"`
	// File and Line are its place in an upload, or with no File, in pasted text.
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Cause   string `json:"cause"`
	Advice  string `json:"advice,omitempty"`
	Warning bool   `json:"warning,omitempty"`
	// Report is the whole message, for somebody who edits the files herself.
	Report string `json:"report,omitempty"`
}

// problemIn describes a mistake in a field, or in one of its files.
func problemIn(field string, e *diag.Error) problem {
	p := problem{Field: field, Cause: e.Cause, Advice: e.Advice, Warning: e.Warning}
	if e.Pos.Source != nil {
		if p.File, p.Line = path.Base(filepath.ToSlash(e.Pos.Source.Name)), e.Pos.Line; p.File == pastedName {
			p.File = ""
		}
	}
	return p
}

// forAuthors matches what a build adds to a cause for somebody who writes templates.
var forAuthors = regexp.MustCompile(`( \((on the sheet of .*, )?with the seed ".*"\))?(, in the built-in \S+)?$`)

// explain traces what a build in a folder has said back to the form, and leaves that folder out.
func (r *recipe) explain(folder string, errs []*diag.Error) []problem {
	const separator = string(filepath.Separator)
	var hidden []string
	for _, ingredient := range r.ingredients {
		if own := filepath.Dir(filepath.Join(folder, ingredient.name)) + separator; ingredient.field != "" && !slices.Contains(hidden, own) {
			hidden = append(hidden, own, "")
		}
	}
	hide := strings.NewReplacer(append(hidden, folder+separator, "", folder, ".")...)
	var problems []problem
	for _, e := range errs {
		p := problem{Cause: e.Cause, Advice: e.Advice, Warning: e.Warning}
		if source := e.Pos.Source; source != nil {
			i := slices.IndexFunc(r.ingredients, func(i ingredient) bool { return filepath.Join(folder, i.name) == source.Name })
			switch {
			case i >= 0 && r.ingredients[i].name != configName:
				p = problemIn(r.ingredients[i].field, e)
			case i >= 0 && 1 <= e.Pos.Line && e.Pos.Line <= len(r.lines):
				p.Field = r.lines[e.Pos.Line-1].field
			}
		}
		if p.Cause, p.Advice = hide.Replace(forAuthors.ReplaceAllString(p.Cause, "")), hide.Replace(p.Advice); !slices.Contains(problems, p) {
			problems = append(problems, p)
		}
	}
	return problems
}

// reports describes mistakes in the user's own config and its files.
func reports(errs []*diag.Error) []problem {
	var problems []problem
	for _, e := range errs {
		if p := (problem{Cause: e.Cause, Warning: e.Warning, Report: e.Error()}); !slices.Contains(problems, p) {
			problems = append(problems, p)
		}
	}
	return problems
}
