package sheet

import (
	"regexp"
	"strings"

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
	markerForm = regexp.MustCompile(`^ {0,3}((?:[\[({] *[!?1] *|! *\[? *|\[ *)(\pL*) *!? *[\])}]*) ?`)
	// strayMarker is one in the middle of a line, or too far indented.
	strayMarker = regexp.MustCompile(`(?i)(^|[^\\])\[! ?(solution|key|sheet)`)
)

func (*markerNode) Kind() ast.NodeKind              { return markerKind }
func (n *markerNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

func (n *markerNode) wellFormed() bool { return strings.EqualFold(n.typed, "[!"+n.word+"]") }

// readMarker returns the marker that a line starts with, or nil, and its length.
func readMarker(line []byte) (*markerNode, int) {
	parts := markerForm.FindSubmatch(line)
	if parts == nil || len(parts[2]) == 0 {
		return nil, 0
	}
	marker := &markerNode{typed: strings.TrimSpace(string(parts[1])), word: strings.ToUpper(string(parts[2]))}
	rest := string(line[len(parts[1]):])
	isLink := strings.HasSuffix(marker.typed, "]") && rest != "" && strings.ContainsRune("([:", rune(rest[0]))
	_, nearSolution := diag.Closest(marker.word, []string{"SOLUTION", "LÖSUNG"})
	nearKey := marker.word == "KEY" && strings.Contains(marker.typed, "!")
	if strings.HasPrefix(marker.typed, "[!") || (nearSolution || nearKey) && !isLink {
		return marker, len(parts[0])
	}
	return nil, 0
}

type markerParser struct{}

func (markerParser) Trigger() []byte { return []byte("[!({") }

func (markerParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	marker, length := readMarker(line)
	if marker == nil {
		return nil, parser.NoChildren
	}
	reader.Advance(length)
	return marker, parser.HasChildren
}

func (markerParser) Continue(_ ast.Node, reader text.Reader, _ parser.Context) parser.State {
	line, _ := reader.PeekLine()
	if next, _ := readMarker(line); next != nil {
		return parser.Close
	}
	return parser.Continue | parser.HasChildren
}

func (markerParser) Close(ast.Node, text.Reader, parser.Context) {}
func (markerParser) CanInterruptParagraph() bool                 { return true }
func (markerParser) CanAcceptIndentedLine() bool                 { return false }
