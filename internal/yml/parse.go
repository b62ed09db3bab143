package yml

import (
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"gopkg.in/yaml.v3"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/value"
)

// Limits, far above real use. Aliases count as often as they are used.
const (
	maxSize  = 512 << 10
	maxDepth = 32
	maxNodes = 200_000
)

// Parse reads a whole source. Comments alone give an Empty node.
func Parse(source *diag.Source) (*Node, error) { return ParsePart(source, 0, len(source.Text)) }

// ParsePart reads the YAML between two byte offsets, the first at a line's start.
func ParsePart(source *diag.Source, from, to int) (*Node, error) {
	if to-from > maxSize {
		return nil, source.At(from+maxSize).Errorf("the YAML is longer than %d kB", maxSize>>10).Hintf("move long lists into files of their own, or split it")
	}
	// Spaces pasted from a web page look like any other, and YAML does not take them as such.
	text := strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2009", " ", "\u2028", " ", "\u2029", " ").Replace(source.Text[from:to])
	text = strings.Repeat("\n", strings.Count(source.Text[:from], "\n")) + maskCurlyQuoted(text)
	r := reader{source: source, size: len(text), lines: strings.Split(text, "\n")}
	r.widths = value.Each(r.lines, func(line string) int { return utf8.RuneCountInString(strings.TrimRight(line, " \t")) })

	decoder := yaml.NewDecoder(strings.NewReader(text))
	var root yaml.Node
	if err := decoder.Decode(&root); errors.Is(err, io.EOF) {
		return &Node{Pos: diag.Pos{Source: source}}, nil
	} else if err != nil {
		return nil, r.syntaxError(err)
	}
	for {
		var further yaml.Node
		if err := decoder.Decode(&further); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, r.syntaxError(err)
		}
		if body := further.Content[0]; body.Kind != yaml.ScalarNode || body.Value != "" {
			return nil, r.at(&further).Errorf("a second YAML document starts here, and would be ignored").Hintf("remove the line ---")
		}
	}
	node := r.convert(root.Content[0], 0)
	if len(r.errs) > 0 {
		return nil, errors.Join(r.errs...)
	}
	return node, nil
}

type reader struct {
	source *diag.Source
	lines  []string
	widths []int
	size   int
	nodes  int
	gaveUp bool
	errs   []error
}

func (r *reader) at(n *yaml.Node) diag.Pos {
	return diag.Pos{Source: r.source, Line: n.Line, Column: n.Column}
}

func (r *reader) fail(err error) {
	if r.errs = append(r.errs, err); len(r.errs) >= diag.MaxErrors {
		r.gaveUp = true
	}
}

func (r *reader) convert(n *yaml.Node, depth int) *Node {
	node := &Node{Pos: r.at(n)}
	const bytesPerNode = 32
	if r.nodes += 1 + len(n.Value)/bytesPerNode; !r.gaveUp && (depth > maxDepth || r.nodes > maxNodes) {
		r.fail(node.Pos.Errorf("the YAML is nested more than %d deep or has more than %d values, counting each use of an alias", maxDepth, maxNodes).
			Hintf("look for an alias (*name) that refers to itself or to many others"))
		r.gaveUp = true
	}
	if r.gaveUp {
		return node
	}
	if n.Style&yaml.TaggedStyle != 0 && n.Tag != "!!str" {
		r.fail(node.Pos.Errorf("a value cannot begin with %q", n.Tag).Hintf("put the value in quotes"))
	}
	switch n.Kind {
	case yaml.AliasNode:
		return r.convert(n.Alias, depth+1)
	case yaml.SequenceNode:
		r.checkDecimalCommas(n)
		node.Kind = List
		for _, item := range n.Content {
			node.Items = append(node.Items, r.convert(item, depth+1))
			r.checkSwallowedItem(n, item)
		}
	case yaml.MappingNode:
		r.checkDecimalCommas(n)
		node.Kind, node.Fields = Map, r.fields(n, depth)
	default:
		r.scalar(n, node)
	}
	return node
}

func (r *reader) scalar(n *yaml.Node, node *Node) {
	plain := n.Style&^yaml.TaggedStyle == 0
	if plain && n.Value == "" {
		if n.Anchor != "" {
			r.fail(node.Pos.Errorf("a value cannot begin with &").Hintf("put the value in quotes"))
		}
		return
	}
	node.RunsOn = plain && !r.isOnOneLine(n)
	n.Value = unmask(n.Value)
	node.Kind, node.Text = Scalar, norm.NFC.String(strings.TrimRight(n.Value, "\n"))
	if plain {
		node.Text = curlyQuoted.ReplaceAllString(node.Text, "$1$2")
		r.checkDroppedText(n)
	}
	// Files hold no control characters, so in double quotes they come from a backslash.
	if n.Style&yaml.DoubleQuotedStyle != 0 && strings.ContainsFunc(n.Value, func(r rune) bool {
		return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Noncharacter_Code_Point) || r == '\ufffc'
	}) {
		r.fail(node.Pos.Errorf("between double quotes, a backslash turns the next letter into a control character").Hintf(singleQuotesHint))
	}
}

const singleQuotesHint = `use single quotes, as in 'pictures\new' or '\frac12'`

func (r *reader) fields(n *yaml.Node, depth int) []Field {
	var fields, merged []Field
	seen := map[string]diag.Pos{}
	for pair := range slices.Chunk(n.Content, 2) {
		key, value := r.convert(pair[0], depth+1), r.convert(pair[1], depth+1)
		if r.gaveUp {
			break
		}
		if value.Kind == Empty {
			value.Pos, value.comment = key.Pos, pair[0].LineComment+pair[1].LineComment
		}
		field := Field{key.Text, key.Pos, value}
		first, repeated := seen[identity(field, depth)]
		switch {
		case key.Kind != Scalar:
			r.fail(key.Pos.Errorf("a key must be plain text").Hintf("if this is a value that begins with { or [, put it in quotes"))
		case pair[0].Tag == "!!merge":
			merged = append(merged, r.merge(value)...)
		case repeated:
			r.fail(key.Pos.Errorf("the key %q is given twice, here and on line %d", field.Key, first.Line).
				Hintf("remove one; if this begins a new item of a list, put \"- \" before it"))
		default:
			seen[identity(field, depth)], fields = key.Pos, append(fields, field)
		}
	}
	for _, field := range merged {
		if _, overridden := seen[identity(field, depth)]; !overridden {
			seen[identity(field, depth)], fields = field.Pos, append(fields, field)
		}
	}
	return fields
}

// identity is equal for keys that are the same. Single letters may differ in case alone, as n and N do in a formula.
func identity(field Field, depth int) string {
	if depth > 0 && utf8.RuneCountInString(field.Key) == 1 {
		return field.Key
	}
	return field.Name()
}

func (r *reader) merge(from *Node) []Field {
	if from.Kind == Map {
		return from.Fields
	}
	if from.Kind != List {
		r.fail(from.Mismatch("<<", "an alias of a group of keys", "<<: *defaults"))
	}
	var fields []Field
	for _, item := range from.Items {
		fields = append(fields, r.merge(item)...)
	}
	return fields
}
