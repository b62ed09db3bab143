// Package roster reads class lists. It never drops or changes a name by
// guessing: what could be read in two ways is an error.
package roster

import (
	"errors"
	"strings"
	"unicode/utf8"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/tabular"
	"example.com/puzzlepress/internal/value"
	"example.com/puzzlepress/internal/yml"
)

// MaxPupils is the length of the longest list.
const MaxPupils = 5000

const (
	maxErrors      = 50
	maxNameLength  = 200
	maxClassLength = 60
)

// Pupil is one entry of a list. A zero Level, Language or FontSize is not set.
type Pupil struct {
	Name, Class string
	Level       int
	Language    string
	FontSize    value.Length
	Pos         diag.Pos
}

// Read returns the pupils of a file in its order, equal names included.
func Read(path string) ([]Pupil, error) {
	table, err := tabular.Load(path)
	if err != nil {
		return nil, err
	}
	return fromTable(path, table)
}

// FromList returns the pupils of a list in a config. Each item is a name, or a
// map with name, class, level, language and font_size.
func FromList(items []*yml.Node) ([]Pupil, error) {
	if len(items) == 0 {
		return nil, diag.Errorf("the list has no pupils").Hintf("for example, pupils: [Ana, Ben]")
	}
	var l list
	for _, item := range items {
		p := Pupil{Pos: item.Pos}
		if err := p.setItem(item); !l.add(p, err) {
			break
		}
	}
	pupils, err := l.result()
	if err == nil && items[0].Kind != yml.Map {
		err = checkParted(pupils, "write [Ana, Ben, Cem], or each name on a line of its own after a dash")
	}
	if err != nil {
		return nil, err
	}
	return pupils, nil
}

func (p *Pupil) setItem(item *yml.Node) error {
	if item.Kind != yml.Map {
		return p.setName(item)
	}
	err := item.Read("a pupil", yml.Keys{
		"name": p.setName, "class": p.setClass, "level": p.setLevel, "language": p.setLanguage, "font_size": p.setFontSize,
	})
	if item.Get("name") != nil {
		return err
	}
	missing := item.Pos.Errorf("this pupil has no name").Hintf("for example, {name: Ana, level: 1}; a name with a colon needs quotes")
	return errors.Join(missing, err)
}

func (p *Pupil) setName(n *yml.Node) error {
	if n.Kind != yml.Scalar {
		return n.Mismatch("a pupil's name", "text", "Ana Novak")
	}
	if n.RunsOn {
		return n.Pos.Errorf("%q would be one pupil, although it takes several lines", n.Text).Hintf("put a dash before each name or, between brackets, a comma after it")
	}
	if p.Name = tabular.Tidy(n.Text); p.Name == "" {
		return n.Pos.Errorf("this pupil's name is empty").Hintf("fill it in, or delete the entry")
	}
	return checkLength(n.Pos, "name", p.Name, maxNameLength)
}

func (p *Pupil) setClass(n *yml.Node) error {
	text, err := n.String("class", "7b")
	p.Class = tabular.Tidy(text)
	return errors.Join(err, checkLength(n.Pos, "class", p.Class, maxClassLength))
}

func checkLength(pos diag.Pos, what, text string, most int) error {
	if utf8.RuneCountInString(text) > most {
		return pos.Errorf("this %s has more than %d characters", what, most).Hintf("shorten it; each pupil needs a line of their own")
	}
	return nil
}

func (p *Pupil) setLevel(n *yml.Node) (err error) {
	p.Level, err = n.Int("level", 1, 3)
	return err
}

func (p *Pupil) setLanguage(n *yml.Node) (err error) {
	switch fold(n.Text) {
	case "english", "englisch", "eng", "engb", "enus":
		p.Language = "en"
	case "german", "deutsch", "deu", "ger", "dede":
		p.Language = "de"
	case "austrian", "austriangerman", "germanaustria", "osterreichisch", "oesterreichisch", "deutschosterreich", "deutschat":
		p.Language = "de-AT"
	default:
		p.Language, err = n.Choice("language", locale.Tags)
	}
	return err
}

func (p *Pupil) setFontSize(n *yml.Node) (err error) {
	least, _ := value.ParseLength("8 pt", "")
	most, _ := value.ParseLength("36 pt", "")
	p.FontSize, err = n.Length("the font size", "16 pt", least, most)
	return err
}

// list gathers pupils, and the mistakes in their entries.
type list struct {
	pupils []Pupil
	errs   []error
	bad    int
}

// add reports whether it is worth reading on.
func (l *list) add(p Pupil, err error) bool {
	switch {
	case err != nil && l.bad == maxErrors:
		l.errs = append(l.errs, diag.Pos{Source: p.Pos.Source}.Errorf("more than %d entries have mistakes", maxErrors).Hintf("correct those above to see the rest"))
		return false
	case err != nil:
		l.errs, l.bad = append(l.errs, err), l.bad+1
	case len(l.pupils) == MaxPupils:
		l.errs = append(l.errs, p.Pos.Errorf("the list has more than %d pupils", MaxPupils).Hintf("divide it among several documents"))
		return false
	default:
		l.pupils = append(l.pupils, p)
	}
	return true
}

func (l *list) result() ([]Pupil, error) {
	if len(l.errs) > 0 {
		return nil, errors.Join(l.errs...)
	}
	return l.pupils, nil
}

// among reports whether word is one of the words that spaces separate.
func among(word, words string) bool {
	for known := range strings.FieldsSeq(words) {
		if known == word {
			return true
		}
	}
	return false
}
