package yml

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// This file finds valid YAML that does not mean what it seems to.

// checkDecimalCommas finds "0,7 mm" between brackets, where YAML splits it in
// two. A list such as [4,4,2], with no spaces and no units, is taken as it stands.
func (r *reader) checkDecimalCommas(n *yaml.Node) {
	if n.Style&yaml.FlowStyle == 0 {
		return
	}
	var suspect []*yaml.Node
	spaced := n.Kind == yaml.MappingNode
	for i := 1; i < len(n.Content); i++ {
		left, right := n.Content[i-1], n.Content[i]
		touching := left.Line == right.Line && left.Column+utf8.RuneCountInString(left.Value)+1 == right.Column
		if !touching || !wholeNumber.MatchString(left.Value) || right.Value == "" || !unicode.IsDigit(rune(right.Value[0])) {
			spaced = spaced || !touching
			continue
		}
		if spaced = spaced || !wholeNumber.MatchString(right.Value); suspect == nil {
			suspect = []*yaml.Node{left, right}
		}
	}
	if suspect != nil && spaced {
		left, right := suspect[0].Value, suspect[1].Value
		r.fail(r.at(suspect[0]).Errorf("between brackets a comma separates values, so %s,%s would be read as two", left, right).
			Hintf("for one value write %s.%s or \"%s,%s\"; for two, put a space after the comma", left, right, left, right))
	}
}

var wholeNumber = regexp.MustCompile(`^-?[0-9]+$`)

// written returns the source from where a node starts.
func (r *reader) written(n *yaml.Node) string { return r.source.Text[r.at(n).Offset():] }

func (r *reader) isOnOneLine(n *yaml.Node) bool {
	return n.Line > len(r.lines) || n.Column-1+utf8.RuneCountInString(n.Value) <= r.widths[n.Line-1]
}

// checkDroppedText finds the parts of a value without quotes that YAML takes for a tag or a comment.
func (r *reader) checkDroppedText(n *yaml.Node) {
	numbered := len(n.LineComment) > 1 && unicode.IsDigit(rune(n.LineComment[1]))
	if numbered && strings.HasPrefix(r.written(n), n.Value+" #") {
		r.fail(r.at(n).Errorf("# starts a comment, so %s would be left out", n.LineComment).
			Hintf("put the value in quotes: %q; for a comment, add a space after #", n.Value+" "+n.LineComment))
	}
	if strings.HasPrefix(r.written(n), "! ") {
		r.fail(r.at(n).Errorf("a value cannot begin with !").Hintf("put the value in quotes; the opposite of a condition is written with not"))
	}
}

// checkSwallowedItem finds an item that is indented further than the one above, and so has become a part of its text.
func (r *reader) checkSwallowedItem(list, item *yaml.Node) {
	if item.Kind != yaml.ScalarNode || item.Style != 0 || item.Line >= len(r.lines) || !strings.Contains(item.Value, " - ") {
		return
	}
	next := strings.TrimLeft(r.lines[item.Line], " ")
	if strings.HasPrefix(next, "- ") && len(r.lines[item.Line])-len(next) >= list.Column {
		place := r.at(item)
		place.Line, place.Column = item.Line+1, len(r.lines[item.Line])-len(next)+1
		r.fail(place.Errorf("this item is indented further than the one above, so the two would be read as one").Hintf("put the dashes below each other"))
	}
}
