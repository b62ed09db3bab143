package build

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/output"
	"example.com/puzzlepress/internal/roster"
	"example.com/puzzlepress/internal/textfile"
	"example.com/puzzlepress/internal/yml"
)

// person is a pupil, an anonymous group, or the one nameless reader of a document with no class.
type person struct {
	roster.Pupil
	// label tells equal names apart; for a group it is the letter.
	label   string
	isGroup bool
	// file is the name of the person's own files.
	file string
}

func (p person) name() string {
	if p.isGroup {
		return ""
	}
	return p.label
}

func (p person) group() string {
	if p.isGroup {
		return p.label
	}
	return ""
}

func (j *job) readPeople() error {
	var err error
	switch {
	case j.Variants > 0:
		for i := range j.Variants {
			j.people = append(j.people, person{label: string(rune('A' + i)), isGroup: true})
		}
	case j.Pupils != nil:
		err = j.readPupils()
	}
	if j.isClass = len(j.people) > 0; !j.isClass {
		j.people = []person{{}}
	}
	taken := map[string]bool{}
	for i := range j.people {
		stem := output.SafeName(j.people[i].label)
		name := stem
		for n := 2; taken[output.Fold(name)] || taken[output.Fold(name+"-key")]; n++ {
			name = stem + "-" + strconv.Itoa(n)
		}
		j.people[i].file, taken[output.Fold(name)], taken[output.Fold(name+"-key")] = name, true, true
		j.chosen = append(j.chosen, i)
	}
	return err
}

func (j *job) readPupils() error {
	var pupils []roster.Pupil
	var err error
	if j.Pupils.Kind == yml.List {
		pupils, err = roster.FromList(j.Pupils.Items)
	} else {
		path := j.files.Path(j.Pupils.Text)
		pupils, err = roster.Read(path)
		if e, ok := errors.AsType[*diag.Error](err); ok && e.Advice == textfile.CheckTheName && filepath.Ext(path) == "" {
			e.Advice = "name a class list, or write the names as [Ana, Ben]; a number of anonymous groups is set with variants"
		}
	}
	errs := []error{diag.Locate(err, j.Pupils.Pos)}
	names, counts := map[string]bool{}, map[string]int{}
	for _, pupil := range pupils {
		names[pupil.Name] = true
	}
	for _, pupil := range pupils {
		label := pupil.Name
		for counts[pupil.Name]++; counts[pupil.Name] > 1; counts[pupil.Name]++ {
			if label = fmt.Sprintf("%s (%d)", pupil.Name, counts[pupil.Name]); !names[label] {
				break
			}
		}
		_, err := j.fonts.Shape(pupil.Name+" "+pupil.Class, font.Style{})
		if missing, ok := errors.AsType[*font.UnprintableError](err); ok {
			hint := "write it in Latin letters, or name a font file that has the character under fonts: in the config"
			if missing.NeedsShaping {
				hint = "write it in Latin letters"
			}
			errs = append(errs, pupil.Pos.Errorf("the name or class of %s cannot be printed: %v", pupil.Name, missing).Hintf("%s", hint))
		}
		j.people = append(j.people, person{Pupil: pupil, label: label})
	}
	return errors.Join(errs...)
}

// choosePupils keeps the documents that have one of the pupils, and marks these in each.
func choosePupils(jobs []*job, names []string) ([]*job, error) {
	var known []string
	found := make([]bool, len(names))
	jobs = slices.DeleteFunc(jobs, func(j *job) bool {
		j.chosen = nil
		for i, who := range j.people {
			if who.label == "" {
				continue
			}
			known = append(known, who.label)
			for n, name := range names {
				name = output.Fold(norm.NFC.String(strings.Join(strings.Fields(name), " ")))
				if name == output.Fold(who.label) || name == output.Fold(who.Name) {
					j.chosen, found[n] = append(j.chosen, i), true
				}
			}
		}
		j.chosen = slices.Compact(j.chosen)
		return len(j.chosen) == 0 && j.err == nil
	})
	var errs []error
	for n, name := range names {
		if found[n] || slices.ContainsFunc(jobs, func(j *job) bool { return j.err != nil }) {
			continue
		}
		err := diag.Errorf("no document has a pupil called %q", name).Hintf("give the name as the class list has it, in quotes")
		if i := slices.IndexFunc(known, func(label string) bool { return strings.Contains(output.Fold(label), output.Fold(name)) }); i >= 0 {
			err.Advice = fmt.Sprintf("did you mean %q?", known[i])
		} else if closest, ok := diag.Closest(name, known); ok {
			err.Advice = fmt.Sprintf("did you mean %q?", closest)
		}
		errs = append(errs, err)
	}
	return jobs, errors.Join(errs...)
}

// shown returns the person as footers and bookmarks name her.
func (p person) shown(l *locale.Locale) string {
	if p.isGroup {
		return l.Label("page.group", p.label)
	}
	return p.label
}
