package web

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/puzzlepress/internal/diag"
)

// form is what the user has filled in.
type form struct {
	Puzzle   string `json:"puzzle"`
	Template string `json:"template"`
	// Entries are by the field's ID.
	Entries map[string]entry `json:"entries"`
}

// entry is a field's value. For a Source it may be pasted text or files instead.
type entry struct {
	Value  string   `json:"value,omitempty"`
	Pasted string   `json:"pasted,omitempty"`
	Files  []upload `json:"files,omitempty"`
}

type upload struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

const configName = "config.yaml"

// recipe is a form as a config with its files: what the preview is built from,
// and what the user can download.
type recipe struct {
	lines       []line
	ingredients []ingredient
}

// line is a line of the config, and the ID of the field that it came from, if any.
type line struct{ text, field string }

// ingredient is a file of a recipe: an upload that is stored at path, or else text.
type ingredient struct {
	// name has slashes. Its folder is called as its field is.
	name, field string
	path, text  string
}

func (i ingredient) read() ([]byte, error) {
	if i.path == "" {
		return []byte(i.text), nil
	}
	return os.ReadFile(i.path)
}

// newRecipe takes only the template's own fields from a form, so no key of the config is the request's.
func (s *Server) newRecipe(f form, template templateEntry) (*recipe, []problem) {
	r := &recipe{}
	var params []line
	var problems []problem
	for _, field := range template.Fields {
		entry := f.Entries[field.ID]
		value := quote(entry.Value)
		if field.Source != nil {
			var err error
			value, err = r.addSource(field, entry, &s.uploads)
			for _, e := range diag.Split(err) {
				problems = append(problems, problemIn(field.ID, e))
			}
		}
		switch {
		case value == "":
		case field.isSetting():
			r.lines = append(r.lines, line{field.Name + ": " + value, field.ID})
		default:
			params = append(params, line{"      " + field.Name + ": " + value, field.ID})
		}
	}
	if len(params) > 0 {
		params = slices.Insert(params, 0, line{text: "    params:"})
	}
	r.lines = slices.Concat(
		[]line{{text: `# Run "puzzlepress build" in this folder.`}}, r.lines,
		[]line{{text: "documents:"}, {text: "  - puzzle: " + f.Puzzle}, {text: "    template: " + f.Template}}, params)
	var text strings.Builder
	for _, line := range r.lines {
		fmt.Fprintln(&text, line.text)
	}
	r.ingredients = append(r.ingredients, ingredient{name: configName, text: text.String()})
	return r, problems
}

// oneLine returns text in the form that a config keeps as it is: trimmed, in NFC, and with plain spaces only.
func oneLine(text string) string {
	return strings.TrimSpace(norm.NFC.String(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.IsSpace(r) || r == '\ufeff' {
			return ' '
		}
		return r
	}, text)))
}

// quote returns text as a YAML scalar on one line, or nothing for a blank text.
func quote(text string) string {
	text = oneLine(text)
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" ./_-", r)
	}
	if strings.ContainsFunc(text, special) || strings.HasPrefix(text, "-") || strings.EqualFold(text, "null") {
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return text
}

// writeTo fills an empty folder.
func (r *recipe) writeTo(folder string) error {
	for _, ingredient := range r.ingredients {
		path := filepath.Join(folder, filepath.FromSlash(ingredient.name))
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		if ingredient.path != "" && os.Link(ingredient.path, path) == nil {
			continue
		}
		data, err := ingredient.read()
		if err == nil {
			err = os.WriteFile(path, data, 0o600)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
