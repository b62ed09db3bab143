package sheet

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
)

// This file reads marked blocks. Wherever a slip could put a solution on the
// pupils' sheet, it stops with an error instead of guessing.

func (r *reader) marked(n *markerNode) []doc.Block {
	if err := r.checkMarker(n); err != nil {
		r.fail(diag.Locate(err, r.pos(n.Pos())))
		r.children(n) // for the mistakes in them
		return nil
	}
	forSheet := n.word == "SHEET"
	keyOnly, sheetOnly := r.keyOnly, r.sheetOnly
	r.keyOnly, r.sheetOnly, r.closed = !forSheet, forSheet, nil
	blocks := r.children(n)
	r.keyOnly, r.sheetOnly = keyOnly, sheetOnly
	if !forSheet && !keyOnly {
		r.closed = n
	}
	switch {
	case len(blocks) == 0:
		return nil
	case forSheet:
		return []doc.Block{doc.Only{Audience: doc.Sheet, Blocks: blocks}}
	case n.word == "KEY":
		return []doc.Block{doc.Only{Audience: doc.Key, Blocks: blocks}}
	default:
		return []doc.Block{doc.Solution{Blocks: blocks}}
	}
}

func (r *reader) checkMarker(n *markerNode) error {
	switch forSheet := n.word == "SHEET"; {
	case !n.wellFormed() || !slices.Contains(markerWords, n.word):
		hint := "the markers are [!SOLUTION], [!KEY] and [!SHEET]; for a bracket, write \\["
		if meant, ok := diag.Closest(n.word, markerWords); ok {
			hint = fmt.Sprintf("did you mean [!%s]?", meant)
		}
		return diag.Errorf("there is no marker %s", n.typed).Hintf("%s", hint)
	case n.Parent().Kind() != ast.KindBlockquote:
		return diag.Errorf("%s is not in a quote", n.typed).Hintf("begin this line, and every line that belongs to it, with >")
	case forSheet && r.keyOnly || !forSheet && r.sheetOnly:
		return diag.Errorf("%s is inside a block for the other audience, so nobody would see it", n.typed).Hintf("move it out of that block")
	default:
		return nil
	}
}

// checkCutOff looks at what follows a block for the key, and may have been meant as a part of it.
func (r *reader) checkCutOff(next ast.Node) {
	marker := r.closed
	if marker == nil || next.Kind() == ast.KindHTMLBlock {
		return
	}
	if next.Kind() == ast.KindBlockquote && (!next.HasChildren() || next.FirstChild().Kind() == markerKind) {
		return
	}
	r.closed = nil
	cutOff := func(how, hint string) {
		r.fail(r.pos(next.Pos()).Errorf("%s from the %s above, so the pupils would see it", how, marker.typed).Hintf("%s", hint))
	}
	switch kind := next.Kind(); {
	case kind == ast.KindBlockquote:
		cutOff("a blank line or another indent has cut this off",
			"begin every line with >, blank ones too, and end an action on a line of its own with -}}; if this is for the pupils, put some text between the two")
	case kind == ast.KindHeading || kind == ast.KindThematicBreak:
	case !r.afterBlankLine(next) && !r.isLayout(next):
		cutOff("this has no > and is cut off", "begin each of its lines with >; if it is for the pupils, put a blank line before it")
	case !marker.HasChildren() && r.standsAlone(marker) && !r.isLayout(next):
		cutOff("a blank line has cut this off", "begin every line of the block with >, blank ones too")
	}
}

// lineOf returns where the line with an offset starts.
func lineOf(text string, offset int) int {
	return strings.LastIndexByte(text[:max(0, offset)], '\n') + 1
}

// afterBlankLine goes by the text, since a paragraph that turned into a table forgets it.
func (r *reader) afterBlankLine(n ast.Node) bool {
	start := lineOf(r.source, n.Pos())
	return strings.Trim(r.source[lineOf(r.source, start-1):start], "> \t\n") == ""
}

// isLayout reports whether a block begins with something like {{grid 6}}, which gives nothing away.
func (r *reader) isLayout(n ast.Node) bool {
	if n.Pos() < 0 || !strings.HasPrefix(r.source[n.Pos():], tokenStart) {
		return false
	}
	_, token, _ := r.cutToken(r.source[n.Pos():])
	_, isBlock := token.value.(doc.Block)
	return isBlock
}

// standsAlone reports whether the template itself has nothing after a marker.
// A block that a condition has left empty is no mistake.
func (r *reader) standsAlone(marker *markerNode) bool {
	at := r.pos(marker.Pos())
	lines := strings.SplitN(at.Source.Text[at.Offset():], "\n", 3)
	return len(lines) == 3 && !strings.Contains(lines[0], "{{") && strings.TrimSpace(lines[1]) == ""
}

var markerInCode = regexp.MustCompile(`(?i)^[\s>]*\[!(solution|key)\]`)

// showsMarkdown reports whether code is fenced on purpose: with a language, and closed.
func (r *reader) showsMarkdown(code ast.Node) bool {
	fenced, isFenced := code.(*ast.FencedCodeBlock)
	_, stop := extent(code)
	after := strings.TrimLeft(r.source[stop:], "> \t")
	return isFenced && fenced.Info != nil && (strings.HasPrefix(after, "```") || strings.HasPrefix(after, "~~~"))
}
