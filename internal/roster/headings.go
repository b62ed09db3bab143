package roster

import (
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/puzzlepress/internal/diag"
)

// role is what a column holds.
type role uint8

const (
	unknown role = iota
	fullName
	someName // "Name": the surname beside "Vorname", the first name beside "Surname", else all of it
	firstName
	lastName
	class
	level
	language
	fontSize
	unrelated // of no use, but a sign of the row of headings
	roles
)

func (r role) isName() bool { return fullName <= r && r <= lastName }

// vocabulary holds headings as fold leaves them. A spare heading counts only
// where no other column has its role.
var vocabulary = [roles]struct{ headings, spare string }{
	fullName: {`fullname pupil pupils pupilname pupilsname student students studentname studentsname studentnames
		nameofpupil nameofstudent learner learnername child childname childsname participant participants
		schuler schulerin schulerinnen schulerinschuler schulerschulerin schulerinnenundschuler schulername schulerinname
		schueler schuelerin schuelerinnen schuelername sus kind kinder teilnehmer teilnehmerin teilnehmerinnen teilnehmende lernende
		namedesschulers namederschulerin namedeskindes vollstandigername vollername vorundnachname vorundzuname vorundfamilienname
		namevorname vornamename nachnamevorname vornamenachname familiennamevorname vornamefamilienname nameundvorname
		firstandlastname lastnamefirstname firstnamelastname surnamefirstname surnameforename lastfirst`, "displayname anzeigename"},
	someName: {"name names namen", ""},
	firstName: {`firstname firstnames first forename forenames givenname givennames christianname
		studentfirstname pupilfirstname legalfirstname legalforename vorname vornamen`, "rufname preferredname preferredforename"},
	lastName: {`lastname lastnames last surname surnames familyname studentlastname pupillastname legallastname legalsurname
		nachname nachnamen familienname zuname`, "langname preferredsurname"},
	class:    {"class classname klasse schulklasse kl", "form homeroom tutorgroup reggroup course kurs lerngruppe"},
	level:    {"level difficulty niveau niveaustufe schwierigkeit schwierigkeitsgrad schwierigkeitsstufe", ""},
	language: {"language lang sprache", ""},
	fontSize: {"fontsize textsize typesize schriftgroße schriftgrosse schriftgroesse schriftgrad", ""},
	unrelated: {`no nr lfdnr number nummer id studentid email mail emailaddress emailadresse birthday birthdate dateofbirth dob
		geburtsdatum geburtstag gebdatum geboren gender sex geschlecht notes note notizen comment comments bemerkung bemerkungen
		phone telefon address adresse nickname spitzname username benutzername middlename label`, ""},
}

const alsoSurnames = "child kind kinder last schuler schueler"

type meaning struct {
	role  role
	spare bool
}

var meanings = sync.OnceValue(func() map[string]meaning {
	all := map[string]meaning{}
	for r, words := range vocabulary {
		for heading := range strings.FieldsSeq(words.headings) {
			all[heading] = meaning{role: role(r)}
		}
		for heading := range strings.FieldsSeq(words.spare) {
			all[heading] = meaning{role(r), true}
		}
	}
	return all
})

// meaningOf reads a heading, also with a remark as in "Level (1-3)".
func meaningOf(heading string) meaning {
	if m, ok := meanings()[fold(heading)]; ok {
		return m
	}
	if before, _, ok := strings.Cut(heading, "("); ok && strings.HasSuffix(heading, ")") {
		m := meanings()[fold(before)]
		m.spare = true // "Name (mother)" yields to "Name"
		return m
	}
	return meaning{}
}

// fold keeps only letters and digits, in lower case and without accents.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(text))
}

// misspelt returns the heading of a role that an unknown one is a slip away from.
func misspelt(heading string, r role) (string, bool) {
	typed := fold(heading)
	var near []string
	for known := range strings.FieldsSeq(vocabulary[r].headings) {
		if len(known) >= 5 && len(typed) >= 4 && known[0] == typed[0] && max(len(known)-len(typed), len(typed)-len(known)) <= 1 {
			near = append(near, known)
		}
	}
	closest, ok := diag.Closest(typed, near)
	// Closest allows a long word so many slips that "Nachhilfe" would be "Nachname".
	return closest, ok && strayLetters(typed, closest) <= 2
}

// strayLetters counts the letters that only one of two words has.
func strayLetters(a, b string) int {
	surplus := map[rune]int{}
	for _, r := range a {
		surplus[r]++
	}
	for _, r := range b {
		surplus[r]--
	}
	count := 0
	for _, n := range surplus {
		count += max(n, -n)
	}
	return count
}

// isTitle reports a line that is plainly about the list, such as "Class 7b".
func isTitle(text string) bool {
	words := strings.Fields(text)
	if len(words) == 0 {
		return false
	}
	return strings.HasSuffix(words[0], ":") || strings.HasSuffix(text, ":") || words[0] == "#" ||
		among(fold(words[0]), "class klasse klassenliste schulerliste namensliste kursliste teilnehmerliste schuljahr roster classlist") ||
		len(words) > 1 && meaningOf(words[0]).role.isName() && among(fold(words[1]), "list liste of der")
}

// isTotal reports a line such as "Total: 24".
func isTotal(text string) bool {
	first, _, _ := strings.Cut(text, " ")
	return among(fold(first), "total totals summe gesamt insgesamt anzahl")
}
