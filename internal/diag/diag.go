// Package diag describes what is wrong with the user's input: the place, the
// cause and the way out.
package diag

import (
	"errors"
	"fmt"
	"strings"
)

// MaxErrors is how many mistakes of one kind of check are reported.
const MaxErrors = 50

// Pos is a place in a source. Line and Column count from 1, the column in
// characters; a zero Line means the source as a whole, and the zero Pos nowhere.
type Pos struct {
	Source       *Source
	Line, Column int
}

func (p Pos) String() string {
	switch {
	case p.Source == nil:
		return ""
	case p.Line == 0:
		return p.Source.Name
	default:
		return fmt.Sprintf("%s:%d:%d", p.Source.Name, p.Line, p.Column)
	}
}

// Errorf returns an error at p.
func (p Pos) Errorf(format string, args ...any) *Error {
	return &Error{Pos: p, Cause: shortened(fmt.Sprintf(format, args...))}
}

// shortened leaves out the middle of a message that quotes a very long value.
func shortened(text string) string {
	const kept = 500
	if len(text) <= 2*kept {
		return text
	}
	return strings.ToValidUTF8(text[:kept]+"…"+text[len(text)-kept:], "")
}

// Error is one mistake, or with Warning set, one thing worth knowing.
type Error struct {
	Pos     Pos
	Cause   string
	Advice  string
	Warning bool
}

// Errorf returns an error that has no place yet; see Locate.
func Errorf(format string, args ...any) *Error { return Pos{}.Errorf(format, args...) }

// Hintf sets the way out and returns e.
func (e *Error) Hintf(format string, args ...any) *Error {
	e.Advice = shortened(fmt.Sprintf(format, args...))
	return e
}

// Hint returns the way out.
func (e *Error) Hint() string { return e.Advice }

// Error returns the whole message, with the source line quoted.
func (e *Error) Error() string {
	var b strings.Builder
	if place := e.Pos.String(); place != "" {
		b.WriteString(place + ": ")
	}
	if e.Warning {
		b.WriteString("warning: ")
	}
	b.WriteString(e.Cause)
	if line, column, ok := e.Pos.excerpt(); ok {
		fmt.Fprintf(&b, "\n    %s\n    %s^", line, strings.Repeat(" ", column))
	}
	if e.Advice != "" {
		b.WriteString("\n  hint: " + e.Advice)
	}
	return b.String()
}

// excerpt returns the line at p, without its indent and cut to fit a terminal,
// and the number of characters before p in it.
func (p Pos) excerpt() (string, int, bool) {
	if p.Source == nil || p.Line == 0 {
		return "", 0, false
	}
	const reach = 60
	// More bytes than the characters within reach can have.
	const window = 8 * reach
	text, offset := p.Source.Text, p.Offset()
	before := text[max(0, offset-window):offset]
	after, _, _ := strings.Cut(text[offset:min(len(text), offset+window)], "\n")
	left := []rune(strings.TrimLeft(strings.Map(printable, before[strings.LastIndexByte(before, '\n')+1:]), " "))
	right := []rune(strings.Map(printable, after))
	if len(left) > reach {
		left = append([]rune{'…'}, left[len(left)-reach:]...)
	}
	if len(right) > reach {
		right = append(right[:reach], '…')
	}
	line := strings.TrimRight(string(left)+string(right), " ")
	return line, len(left), line != ""
}

// printable keeps control characters in a file from steering the terminal.
func printable(r rune) rune {
	if r < ' ' || 0x7f <= r && r < 0xa0 {
		return ' '
	}
	return r
}

// Locate gives every error in err that has no place the place p. An error of
// another type keeps the advice of its Hint method, if it has one.
func Locate(err error, p Pos) error {
	var located []error
	for _, e := range Split(err) {
		if e.Pos.Source == nil {
			e = &Error{Pos: p, Cause: e.Cause, Advice: e.Advice, Warning: e.Warning}
		}
		located = append(located, e)
	}
	return errors.Join(located...)
}

// Split returns the single errors that errors.Join put into err.
func Split(err error) []*Error {
	if err == nil {
		return nil
	}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var all []*Error
		for _, part := range joined.Unwrap() {
			all = append(all, Split(part)...)
		}
		return all
	}
	if e, ok := errors.AsType[*Error](err); ok {
		return []*Error{e}
	}
	e := &Error{Cause: err.Error()}
	var hinted interface{ Hint() string }
	if errors.As(err, &hinted) {
		e.Advice = hinted.Hint()
	}
	return []*Error{e}
}
