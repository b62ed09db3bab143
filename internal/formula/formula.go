// Package formula typesets the part of TeX's mathematics that schools use.
package formula

import (
	"strings"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
)

// Slot stands in a formula's source for the next inserted value.
const Slot = '\uFFFC'

// Value is something a template inserted.
type Value struct {
	Text, Denominator, Unit string
	Number, Answer          bool
}

// Error is a mistake at a byte offset of the source.
type Error struct {
	Offset        int
	Cause, Advice string
}

func (e *Error) Error() string { return e.Cause }

// Hint returns the way out.
func (e *Error) Hint() string { return e.Advice }

// Options say how a formula is set.
type Options struct {
	Fonts                      font.Set
	Size                       float64
	Color                      draw.Color
	Bold, Display, ShowAnswers bool
	BlankWidth                 float64
}

// Box has its origin at the start of the baseline; y runs down.
type Box struct {
	Width, Ascent, Descent float64
	Items                  []draw.Item
	SpaceAfter             float64
}

// Formula is a parsed formula.
type Formula struct{ text string }

// Parse reads a formula.
func Parse(source string, values []Value) (*Formula, error) {
	for _, v := range values {
		source = strings.Replace(source, string(Slot), v.Text, 1)
	}
	return &Formula{source}, nil
}

// Of returns the formula that is just this value.
func Of(v Value) *Formula { return &Formula{v.Text} }

// Typeset returns the pieces between which a line may break.
func (f *Formula) Typeset(o Options) ([]Box, error) {
	text := draw.Text{Text: f.text, Size: o.Size, Color: o.Color}
	return []Box{{Width: o.Fonts.Measure(f.text, font.Style{}, o.Size), Ascent: 0.7 * o.Size, Descent: 0.2 * o.Size, Items: []draw.Item{text}}}, nil
}

// Join sets pieces side by side.
func Join(pieces []Box) Box {
	var all Box
	for _, p := range pieces {
		x := all.Width + all.SpaceAfter
		all = Box{x + p.Width, max(all.Ascent, p.Ascent), max(all.Descent, p.Descent), append(all.Items, draw.At(x, 0, p.Items...)), p.SpaceAfter}
	}
	return all
}
