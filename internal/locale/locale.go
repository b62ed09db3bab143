// Package locale writes numbers, dates, lists and labels in a document's
// language. Its words all come from content/labels.
package locale

import (
	"errors"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/library"
	"example.com/puzzlepress/internal/textfile"
	"example.com/puzzlepress/internal/yml"
)

// Tags lists the languages.
var Tags = []string{"en", "de", "de-AT"}

// Locale is one language's labels. It is safe for concurrent use.
type Locale struct {
	tag    string
	labels map[string]label
}

type label struct {
	text string
	pos  diag.Pos
}

// Fallbacks returns the tags whose files serve a language, the best first.
func Fallbacks(tag string) []string {
	if base, _, regional := strings.Cut(tag, "-"); regional {
		return []string{tag, base}
	}
	return []string{tag}
}

// Load reads content/labels/GROUP.TAG.yaml for every group. A user's file
// overrides label by label, so that it keeps working when labels are added.
func Load(tag string, files library.Library) (*Locale, error) {
	l := &Locale{tag: tag, labels: map[string]label{}}
	var errs []error
	for _, layer := range slices.Backward(Fallbacks(tag)) {
		for _, name := range library.Builtins("content/labels") {
			group, isGroup := strings.CutSuffix(path.Base(name), ".en.yaml")
			if !isGroup {
				continue
			}
			name = "content/labels/" + group + "." + layer + ".yaml"
			if data, ok := library.Builtin(name); ok {
				errs = append(errs, l.read(group, &diag.Source{Name: name, Text: string(data)}, false))
			}
			if file, ok := files.Override(name); ok {
				source, err := textfile.Read(file)
				if err == nil {
					err = l.read(group, source, true)
				}
				errs = append(errs, err)
			}
		}
	}
	return l, errors.Join(errs...)
}

func (l *Locale) read(group string, source *diag.Source, overriding bool) error {
	root, err := yml.Parse(source)
	if err != nil || root.Kind == yml.Empty {
		return err
	}
	if root.Kind != yml.Map {
		return root.Mismatch("a file of labels", "a group of keys", "apple: Apfel")
	}
	var errs []error
	for _, field := range root.Fields {
		key := group + "." + field.Key
		if _, known := l.labels[key]; overriding && !known {
			errs = append(errs, field.Pos.Errorf("there is no label %q in %s", field.Key, group).Hintf("%s", diag.Suggest(field.Key, l.Keys(group))))
			continue
		}
		text, err := field.Value.String(field.Key, "a few words")
		l.labels[key], errs = label{text, field.Value.Pos}, append(errs, err)
	}
	return errors.Join(errs...)
}

// Check reports the labels that the fonts cannot print.
func (l *Locale) Check(fonts font.Set) error {
	var errs []error
	for _, key := range slices.Sorted(maps.Keys(l.labels)) {
		label := l.labels[key]
		if strings.ContainsFunc(label.text, func(r rune) bool { return r > 'ÿ' || r < ' ' }) {
			_, err := fonts.Shape(label.text, font.Style{})
			errs = append(errs, diag.Locate(err, label.pos))
		}
	}
	return errors.Join(errs...)
}

// Tag returns the language's BCP 47 tag.
func (l *Locale) Tag() string { return l.tag }

// Keys lists the labels of a group, sorted and without the group's name.
func (l *Locale) Keys(group string) []string {
	var keys []string
	for key := range l.labels {
		if name, ok := strings.CutPrefix(key, group+"."); ok {
			keys = append(keys, name)
		}
	}
	slices.Sort(keys)
	return keys
}

// Label returns the label GROUP.KEY with {1}, {2}, … replaced by the
// arguments. Keys are written in the program, so a missing one is a bug and panics.
func (l *Locale) Label(key string, args ...string) string {
	label, ok := l.labels[key]
	if !ok {
		panic("no label " + key + " for the language " + l.tag)
	}
	if len(args) == 0 {
		return label.text
	}
	var b strings.Builder
	for rest := label.text; rest != ""; rest = rest[1:] {
		if len(rest) > 2 && rest[0] == '{' && rest[2] == '}' && rest[1] >= '1' && int(rest[1]-'1') < len(args) {
			b.WriteString(args[rest[1]-'1'])
			rest = rest[2:]
		} else {
			b.WriteByte(rest[0])
		}
	}
	return b.String()
}

// List joins items as "a, b and c".
func (l *Locale) List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return l.Label("page.and", strings.Join(items[:len(items)-1], ", "), items[len(items)-1])
}

// Weekday names a day, where 1 is Monday.
func (l *Locale) Weekday(day int) string { return l.Label("dates.weekday_" + strconv.Itoa(day)) }

// ShortWeekday abbreviates a day, where 1 is Monday.
func (l *Locale) ShortWeekday(day int) string {
	return l.Label("dates.short_weekday_" + strconv.Itoa(day))
}

// Month names a month, where 1 is January.
func (l *Locale) Month(month int) string { return l.Label("dates.month_" + strconv.Itoa(month)) }

// Day writes a day of the year, such as "25 December", never split over lines.
func (l *Locale) Day(month, day int) string {
	return strings.ReplaceAll(l.Label("dates.day", strconv.Itoa(day), l.Month(month)), " ", "\u00a0")
}

// Date writes a whole date.
func (l *Locale) Date(year, month, day int) string {
	return l.Label("dates.date", l.Day(month, day), strconv.Itoa(year))
}
