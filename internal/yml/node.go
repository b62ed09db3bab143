// Package yml reads YAML as a tree of texts with their places. It is the only
// importer of yaml.v3, and never lets it convert a value: "010", "1.10" and
// "Null" stay as typed until someone who knows the wanted type reads them.
package yml

import (
	"errors"
	"slices"
	"strings"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/value"
)

// Kind tells the forms of a node apart.
type Kind uint8

// The kinds.
const (
	Empty Kind = iota
	Scalar
	List
	Map
)

// Node is a value in a YAML text.
type Node struct {
	Kind   Kind
	Pos    diag.Pos
	Text   string  // of a Scalar
	Items  []*Node // of a List
	Fields []Field // of a Map, in order, with distinct keys
	// RunsOn is set for a Scalar without quotes that YAML has joined from several lines.
	RunsOn bool
	// comment follows an Empty node, and may be what the user meant as its value.
	comment string
}

// Place returns where a byte offset of a scalar's text is. For a text that is
// not written as it reads, that is its start.
func (n *Node) Place(offset int) diag.Pos {
	pos := n.Pos
	if pos.Source == nil || pos.Line == 0 {
		return pos
	}
	const lead = 8 // room for a quote or a tag before the text
	start := pos.Offset()
	written := pos.Source.Text[start:min(len(pos.Source.Text), start+lead+len(n.Text))]
	if found := strings.Index(written, n.Text); found >= 0 {
		return pos.Source.At(start + found + min(offset, len(n.Text)))
	}
	return pos
}

// Field is one entry of a map.
type Field struct {
	Key   string
	Pos   diag.Pos
	Value *Node
}

// Name returns the key as it is compared: "Font Size" and "font-size" are font_size.
func (f Field) Name() string { return Fold(f.Key) }

// Fold returns the form in which keys and choices are compared.
func Fold(key string) string { return separators.Replace(strings.ToLower(strings.TrimSpace(key))) }

var separators = strings.NewReplacer("-", "_", " ", "_")

// Mismatch returns the error for a node that is not what the key called name needs.
func (n *Node) Mismatch(name, needs, example string) *diag.Error {
	var err *diag.Error
	switch n.Kind {
	case Empty:
		err = n.Pos.Errorf("%s has no value", name)
		if n.comment != "" && !strings.HasPrefix(n.comment, "# ") {
			return err.Hintf("# starts a comment; to use it in a value, add quotes: %q", n.comment)
		}
	case Scalar:
		err = n.Pos.Errorf("%s must be %s, not %q", name, needs, n.Text)
	case List:
		err = n.Pos.Errorf("%s must be %s, not a list", name, needs)
	case Map:
		err = n.Pos.Errorf("%s must be %s, not a group of keys", name, needs)
	}
	return err.Hintf("for example, %s", example)
}

// String returns a scalar's text.
func (n *Node) String(name, example string) (string, error) {
	if n.Kind != Scalar {
		return "", n.Mismatch(name, "text", name+": "+example)
	}
	return n.Text, nil
}

// Bool reads true or false, also as yes and no or on and off.
func (n *Node) Bool(name string) (bool, error) {
	switch Fold(n.Text) {
	case "true", "yes", "on", "ja":
		return true, nil
	case "false", "no", "off", "nein":
		return false, nil
	default:
		return false, n.Mismatch(name, "true or false", name+": true")
	}
}

// Int reads a whole number from least to most.
func (n *Node) Int(name string, least, most int) (int, error) {
	number, err := value.ParseDecimal(n.Text)
	if n.Kind == Scalar && strings.ContainsAny(n.Text, ".,") && err != nil && strings.Trim(n.Text, "0123456789.,") == "" {
		return 0, diag.Locate(err, n.Pos)
	}
	if err != nil || !number.IsInt() {
		return 0, n.Mismatch(name, "a whole number", "").Hintf("choose one from %d to %d", least, most)
	}
	if whole := number.Num(); !whole.IsInt64() || whole.Int64() < int64(least) || whole.Int64() > int64(most) {
		return 0, n.Pos.Errorf("%s cannot be %s", name, n.Text).Hintf("choose a whole number from %d to %d", least, most)
	}
	return int(number.Num().Int64()), nil
}

// Length reads a length from least to most.
func (n *Node) Length(name, example string, least, most value.Length) (value.Length, error) {
	if n.Kind != Scalar {
		return value.Length{}, n.Mismatch(name, "a length", name+": "+example)
	}
	length, err := value.ParseLength(n.Text, example)
	if err != nil {
		return value.Length{}, diag.Locate(err, n.Pos)
	}
	if length.Micrometres() < least.Micrometres() || length.Micrometres() > most.Micrometres() {
		return value.Length{}, n.Pos.Errorf("%s cannot be %s", name, n.Text).Hintf("choose a length from %s to %s", least, most)
	}
	return length, nil
}

// Choice returns the one of the choices that the node names, in any letter case.
func (n *Node) Choice(name string, choices []string) (string, error) {
	if n.Kind != Scalar {
		return "", n.Mismatch(name, "one of "+strings.Join(choices, ", "), name+": "+choices[0])
	}
	for _, choice := range choices {
		if Fold(choice) == Fold(n.Text) {
			return choice, nil
		}
	}
	hint := "choose from " + strings.Join(choices, ", ")
	if closest, ok := diag.Closest(n.Text, choices); ok && len(n.Text) > 3 {
		hint = "did you mean \"" + closest + "\"? Otherwise " + hint
	}
	return "", n.Pos.Errorf("%s cannot be %q", name, n.Text).Hintf("%s", hint)
}

// Each returns a list's items, or a lone scalar as a list of one.
func (n *Node) Each(name, example string) ([]*Node, error) {
	switch n.Kind {
	case List:
		return n.Items, nil
	case Scalar:
		return []*Node{n}, nil
	default:
		return nil, n.Mismatch(name, "a list", name+": "+example)
	}
}

// Keys maps each allowed key of a map to the function that reads its value.
type Keys map[string]func(*Node) error

// Read calls the function for each of a map's keys and gathers all errors. The
// owner, such as "a document", is named in messages.
func (n *Node) Read(owner string, keys Keys) error {
	known := make([]string, 0, len(keys))
	for key := range keys {
		known = append(known, key)
	}
	slices.Sort(known)
	if n.Kind != Map {
		return n.Mismatch(owner, "a group of keys", "").Hintf("write lines of the form \"key: value\", with a space after the colon; the keys are %s", strings.Join(known, ", "))
	}
	var errs []error
	unknown := 0
	for _, field := range n.Fields {
		if read, ok := keys[field.Name()]; ok {
			errs = append(errs, read(field.Value))
		} else if unknown++; unknown <= diag.MaxErrors {
			errs = append(errs, field.Pos.Errorf("%s has no key %q", owner, field.Key).Hintf("%s", diag.Suggest(field.Key, known)))
		}
	}
	return errors.Join(errs...)
}

// Get returns the value of a map's key, or nil.
func (n *Node) Get(name string) *Node {
	for _, field := range n.Fields {
		if field.Name() == name {
			return field.Value
		}
	}
	return nil
}
