package roster

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// This file judges the names of a whole list.

var (
	listMark = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:[0-9]+[.)]|[-–•*]) +(\pL)`) })
	date     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\pL:? [0-9]{1,4}[./-][0-9]{1,2}[./-][0-9]{2,4}$`) })
)

// tidyNames takes the numbers or bullets off a list in which every name has one, and refuses a closing line with a date.
func tidyNames(pupils []Pupil) error {
	if last := pupils[len(pupils)-1]; date().MatchString(last.Name) && !date().MatchString(pupils[0].Name) {
		return last.Pos.Errorf("%q does not look like a pupil", last.Name).Hintf("remove this line")
	}
	if !slices.ContainsFunc(pupils, func(p Pupil) bool { return !listMark().MatchString(p.Name) }) {
		for i := range pupils {
			pupils[i].Name = listMark().ReplaceAllString(pupils[i].Name, "$1")
		}
	}
	return nil
}

// checkParted refuses a whole class that has become one pupil.
func checkParted(pupils []Pupil, hint string) error {
	if p := pupils[0]; len(pupils) == 1 && (strings.Count(p.Name, ", ") > 1 || strings.Contains(p.Name, "; ")) {
		return p.Pos.Errorf("%q would be one pupil", p.Name).Hintf("%s", hint)
	}
	return nil
}

// checkLetters refuses names that were garbled when the file was saved or, if its encoding was guessed, read.
func checkLetters(pupils []Pupil, guessed bool) error {
	// The Turkish ğ, ı and ş look like the Icelandic ð, ý and þ, but Icelandic has more accents.
	icelandic := slices.ContainsFunc(pupils, func(p Pupil) bool { return strings.ContainsAny(strings.ToLower(p.Name), "áéíóúæ") })
	for _, p := range pupils {
		turkish := !icelandic && strings.ContainsAny(strings.ToLower(p.Name), "ðýþ")
		if hasLostLetters(p.Name) || isEncodedTwice(p.Name) || guessed && (turkish || isJumbled(p.Name)) {
			return p.Pos.Errorf("the letters of %q seem garbled, as by a file that is not in UTF-8", p.Name).
				Hintf(`save the original list as .xlsx or "CSV UTF-8"`)
		}
	}
	return nil
}

// hasLostLetters finds the ? that a spreadsheet writes for a letter that it cannot save.
func hasLostLetters(name string) bool {
	_, after, found := strings.Cut(name, "?")
	next, _ := utf8.DecodeRuneInString(after)
	return found && unicode.IsLower(next) || strings.Contains(name, "???")
}

// isEncodedTwice finds UTF-8 that was once opened as Windows-1252, as in JÃ¶rg.
func isEncodedTwice(name string) bool {
	if !strings.ContainsAny(name, "ÃÄÅ") {
		return false
	}
	original, err := charmap.Windows1252.NewEncoder().String(name)
	return err == nil && utf8.ValidString(original)
}

// isJumbled finds what other code pages turn into: signs or capitals within a word, or nothing but accents.
func isJumbled(name string) bool {
	const mostAccentsInARow = 3
	before, run := ' ', 0
	for _, r := range name {
		if r < utf8.RuneSelf || strings.ContainsRune("’‘´“”„–«»", r) {
			before, run = r, 0
			continue
		}
		if run++; !unicode.IsLetter(r) || unicode.IsUpper(r) && unicode.IsLower(before) || run > mostAccentsInARow {
			return true
		}
		before = r
	}
	return false
}
