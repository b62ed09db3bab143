// Package formula typesets the part of TeX's mathematics that schools use.
// Parse turns the source into a list of atoms, and Typeset turns those into
// boxes by the rules of The TeXbook's appendix G, with measures that suit STIX Two.
package formula

import (
	"cmp"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
)

// Slot stands in a formula's source for the next inserted value.
const Slot = '\uFFFC'

// Value is something a template inserted. It is one group, and its texts are
// never read as TeX.
type Value struct {
	// Text is already formatted for the language. Of a fraction it is the
	// numerator with its sign.
	Text string
	// Denominator, if set, makes a stacked fraction.
	Denominator string
	// Unit is set upright after a thin space, or without one if it is °.
	Unit string
	// Number says that Text is a number.
	Number bool
	// Answer is a blank on the sheet, and the highlighted value in the key.
	Answer bool
	// BlankWidth, if set, takes the place of the one in the Options.
	BlankWidth float64
}

// Error is a mistake at a byte offset of the source.
type Error struct {
	Offset        int
	Cause, Advice string
}

func (e *Error) Error() string { return e.Cause }

// Hint returns the way out.
func (e *Error) Hint() string { return e.Advice }

// Options say how a formula is set. Lengths are in millimetres.
type Options struct {
	Fonts font.Set
	Size  float64
	// Color is black if left out.
	Color         draw.Color
	Bold, Display bool
	// ShowAnswers prints answers. Without it each is a line of BlankWidth, or a
	// narrower box in a fraction, root or script, and nothing in the result
	// depends on them.
	ShowAnswers bool
	BlankWidth  float64
}

// Box has its origin at the start of the baseline; y runs down.
type Box struct {
	Width, Ascent, Descent float64
	Items                  []draw.Item
	// SpaceAfter is dropped at a line's end.
	SpaceAfter float64
}

// Formula is a parsed formula. It is safe for concurrent use.
type Formula struct {
	source string
	atoms  list
}

// Parse reads a formula that has one Slot for each value. An error is an *Error.
func Parse(source string, values []Value) (*Formula, error) {
	p := parser{source: source, values: values}
	atoms := p.formula()
	if p.err != nil {
		return nil, p.err
	}
	return &Formula{source, atoms}, nil
}

// Of returns the formula that is just this value.
func Of(value Value) *Formula {
	return &Formula{string(Slot), list{{nucleus: inserted{Value: value}}}}
}

// Typeset returns the pieces, at least one, between which a line may break.
// An error is an *Error.
func (f *Formula) Typeset(options Options) ([]Box, error) {
	t := &typesetter{Options: options, source: f.source}
	s := style{level: textLevel, base: options.Size, scale: 1, bold: options.Bold, color: cmp.Or(options.Color, draw.Black)}
	if options.Display {
		s.level = displayLevel
	}
	pieces := t.pieces(f.atoms, s)
	if t.err != nil {
		return nil, t.err
	}
	return pieces, nil
}

// Join sets pieces side by side on one baseline.
func Join(pieces []Box) Box {
	var all Box
	for _, piece := range pieces {
		x := all.Width + all.SpaceAfter
		for _, item := range piece.Items {
			all.Items = append(all.Items, shifted(item, x, 0))
		}
		all.Width, all.SpaceAfter = x+piece.Width, piece.SpaceAfter
		all.Ascent, all.Descent = max(all.Ascent, piece.Ascent), max(all.Descent, piece.Descent)
	}
	return all
}
