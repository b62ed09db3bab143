package sheet

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"example.com/puzzlepress/internal/diag"
)

// markerNode is a line such as [!SOLUTION], and holds the rest of its quote up to the next marker.
type markerNode struct {
	ast.BaseBlock
	typed, word string
}

var (
	markerKind  = ast.NewNodeKind("Marker")
	markerWords = []string{"SOLUTION", "SHEET", "KEY"}
	// markerForm takes in the slips too, since a misspelt solution would land on the pupils' sheet.
	markerForm = regexp.MustCompile(`^ {0,3}(((?:[\\*_\[({［!！¡?#:|] ?){1,6})(\pL{1,20})((?: ?[\\*_!\])}］]){0,6})) ?`)
	// garbledMarker is any short word that ends in a bracket.
	garbledMarker = regexp.MustCompile(`^ {0,3}(\S{3,20}\])(?m: |$)`)
	// bareMarker is a word in capitals that stands alone or before a colon.
	bareMarker = regexp.MustCompile(`^ {0,3}([(*_]{0,2}(\p{Lu}{3,20})[)*_]{0,2}(?:[:!][*_]{0,2}|(?m:$)))`)
	linkForm   = regexp.MustCompile(`^ *!?\[[^\]]*\][(\[:]`)
)

func (*markerNode) Kind() ast.NodeKind              { return markerKind }
func (n *markerNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

func (n *markerNode) wellFormed() bool { return strings.EqualFold(n.typed, "[!"+n.word+"]") }

// meansKey reports whether a word is, or is nearly, one that somebody would mark a solution with.
func meansKey(word string) bool {
	_, near := diag.Closest(word, []string{"SOLUTION", "LÖSUNG", "LOESUNG", "ANSWER"})
	return near || strings.EqualFold(word, "KEY")
}

// readMarker returns the marker that a line starts with, or nil, and its length.
func readMarker(line []byte, inQuote bool) (*markerNode, int) {
	const reach = 200 // spares the expressions a long line
	line = line[:min(len(line), reach)]
	if inQuote {
		if parts := bareMarker.FindSubmatch(line); parts != nil && meansKey(string(parts[2])) && !bytes.Contains(line, []byte("]")) {
			return &markerNode{typed: string(parts[1]), word: string(parts[2])}, len(parts[0])
		}
	}
	if !bytes.ContainsAny(line, "[]!！¡") {
		return nil, 0
	}
	if parts := markerForm.FindSubmatch(line); parts != nil {
		marker := &markerNode{typed: string(parts[1]), word: strings.ToUpper(string(parts[3]))}
		before, after := strings.TrimLeft(string(parts[2]), "*_"), string(parts[4])
		exclaimed := strings.ContainsAny(before, "!！¡") || strings.Contains(before, "[") && strings.Contains(after, "!")
		bracketed := strings.HasPrefix(before, "[") && strings.Contains(after, "]") && (inQuote || marker.word == "SOLUTION")
		// [![ begins a picture that is a link.
		certain := strings.HasPrefix(before, "[!") && !strings.HasPrefix(before, "[![")
		if certain || (exclaimed || bracketed) && meansKey(marker.word) && !linkForm.Match(line) {
			return marker, len(parts[0])
		}
	}
	if parts := garbledMarker.FindSubmatch(line); parts != nil && inQuote {
		capitals := strings.Join(strings.FieldsFunc(string(parts[1]), func(r rune) bool { return !unicode.IsUpper(r) }), "")
		if word, near := diag.Closest(capitals, markerWords); near {
			return &markerNode{typed: string(parts[1]), word: word}, len(parts[0])
		}
	}
	return nil, 0
}

type markerParser struct{}

// Trigger is nil, since a mistyped marker may begin with anything.
func (markerParser) Trigger() []byte { return nil }

func (markerParser) Open(parent ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	marker, length := readMarker(line, parent.Kind() == ast.KindBlockquote)
	if marker == nil {
		return nil, parser.NoChildren
	}
	reader.Advance(length)
	return marker, parser.HasChildren
}

func (markerParser) Continue(_ ast.Node, reader text.Reader, _ parser.Context) parser.State {
	line, _ := reader.PeekLine()
	if next, _ := readMarker(line, false); next != nil {
		return parser.Close
	}
	return parser.Continue | parser.HasChildren
}

func (markerParser) Close(ast.Node, text.Reader, parser.Context) {}
func (markerParser) CanInterruptParagraph() bool                 { return true }
func (markerParser) CanAcceptIndentedLine() bool                 { return false }
