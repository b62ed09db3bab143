package formula

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/puzzlepress/internal/draw"
)

// parser reads a source by recursive descent. It keeps the first error and
// then acts as if the source had ended, so that its methods return no errors.
type parser struct {
	source string
	pos    int
	// values are those not yet used.
	values   []Value
	depth    int
	alphabet alphabet
	// listEnd is where a run such as 1,2,3 ends, whose commas are no decimal marks.
	listEnd int
	err     *Error
}

// deepest bounds the nesting, and with it the stack and how often an item is moved.
const deepest = 40

func (p *parser) fail(offset int, cause, advice string) {
	if p.err == nil {
		p.err = &Error{offset, cause, advice}
	}
	p.pos = len(p.source)
}

func (p *parser) failUnclosed(offset int) {
	p.fail(offset, "this { is never closed", `add a }, or write \{ to print a brace`)
}

// failStray reports the next token, which ends something that has not begun.
func (p *parser) failStray() {
	switch token := p.peek(); token {
	case "}":
		p.fail(p.pos, "this } closes nothing", `remove it, or write \} to print a brace`)
	case `\right`:
		p.fail(p.pos, `this \right has no \left`, `add \left( before it, or \left. for no bracket, within the same braces and cell`)
	case `\end`:
		p.fail(p.pos, `this \end has no \begin`, `add the \begin, or close the braces before the \end`)
	default:
		p.fail(p.pos, token+" cannot stand inside braces or brackets",
			`close them first, or put the rows between \begin{aligned} and \end{aligned}`)
	}
}

// enter goes one level deeper; the caller must leave.
func (p *parser) enter(offset int) {
	if p.depth++; p.depth > deepest {
		p.fail(offset, fmt.Sprintf("the formula is nested more than %d levels deep", deepest), "split it into several formulas")
	}
}

func (p *parser) leave() { p.depth-- }

func isBlank(c byte) bool  { return c == ' ' || c == '\t' || c == '\n' || c == '\r' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

// tokenAt returns the character or command that text begins with.
func tokenAt(text string) string {
	if !strings.HasPrefix(text, `\`) {
		_, length := utf8.DecodeRuneInString(text)
		return text[:length]
	}
	end := 1
	for end < len(text) && isLetter(text[end]) {
		end++
	}
	if end == 1 {
		_, length := utf8.DecodeRuneInString(text[1:])
		end += length
	}
	return text[:end]
}

func (p *parser) rest() string { return p.source[p.pos:] }

func (p *parser) skipBlanks() {
	for p.pos < len(p.source) && isBlank(p.source[p.pos]) {
		p.pos++
	}
}

// peek skips blanks and returns the next token, which is empty at the end.
func (p *parser) peek() string {
	p.skipBlanks()
	return tokenAt(p.rest())
}

// next consumes a token, and returns it with its offset.
func (p *parser) next() (string, int) {
	token := p.peek()
	p.pos += len(token)
	return token, p.pos - len(token)
}

func (p *parser) accept(token string) bool {
	found := p.peek() == token
	if found {
		p.pos += len(token)
	}
	return found
}

func (p *parser) atDigit() bool { return p.pos < len(p.source) && isDigit(p.source[p.pos]) }

var (
	lengthPattern = regexp.MustCompile(`^ *(-?\d{1,3}(?:[.,]\d+)?|-?\.\d+) *([a-z]{2}) *$`)
	lengthUnits   = map[string]space{
		"mm": {mm: 1}, "cm": {mm: 10}, "in": {mm: 25.4}, "pt": {mm: draw.Pt}, "em": {ems: 1}, "ex": {ems: xHeight},
	}
)

func parseLength(text string) (space, bool) {
	match := lengthPattern.FindStringSubmatch(text)
	if match == nil {
		return space{}, false
	}
	count, err := strconv.ParseFloat(strings.Replace(match[1], ",", ".", 1), 64)
	unit, known := lengthUnits[match[2]]
	return space{ems: count * unit.ems, mm: count * unit.mm}, known && err == nil
}
