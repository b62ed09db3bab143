package sheet

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// This file departs from CommonMark where that would misprint what teachers type.

// timesSign keeps the star in 3*4*5, which would otherwise set the 4 in italics and print 345.
type timesSign struct{}

func (timesSign) Trigger() []byte { return []byte{'*'} }

func (timesSign) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, segment := block.PeekLine()
	before := block.PrecendingCharacter()
	after, _ := utf8.DecodeRune(line[1:])
	isNumber := func(r rune) bool { return unicode.IsDigit(r) || strings.ContainsRune(tokenStart+tokenEnd, r) }
	isFactor := func(r, bracket rune) bool { return isNumber(r) || unicode.IsLetter(r) || r == bracket }
	if !isFactor(before, ')') || !isFactor(after, '(') || !isNumber(before) && !isNumber(after) && (before != ')' || after != '(') {
		return nil
	}
	block.Advance(1)
	return ast.NewTextSegment(segment.WithStop(segment.Start + 1))
}

var (
	letteredLine = regexp.MustCompile(`^[^\n]*\n[> \t]*[a-z]\) `)
	spacedSum    = regexp.MustCompile(`^ *-?[\pL\pN(\x{fdd0}].*[-+<>/].*[\pL\pN)\x{fdd1}] *$`)
	longWord     = regexp.MustCompile(`\pL{3}`)
)

// beforeLetteredLine reports whether the line after an offset begins like "b) ", and so is meant to be a new one.
func (r *reader) beforeLetteredLine(offset int) bool {
	const reach = 60
	return letteredLine.MatchString(r.source[offset:min(len(r.source), offset+reach)])
}

// isSpacedFormula tells $ 2x + 1 $ from the text between two prices.
func isSpacedFormula(between []byte) bool {
	return bytes.ContainsAny(between, `\^_=`) || spacedSum.Match(between) && !longWord.Match(between)
}
