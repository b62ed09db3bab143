package formula

import (
	"math"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
)

// em is the size of all tests' formulas.
const em = 4.0

var (
	inline  = Options{Size: em, BlankWidth: 20}
	display = Options{Size: em, BlankWidth: 20, Display: true}
	key     = Options{Size: em, BlankWidth: 20, ShowAnswers: true}
)

// slots lets a test write @ for a Slot.
func slots(source string) string { return strings.ReplaceAll(source, "@", string(Slot)) }

func number(text string) Value { return Value{Text: text, Number: true} }

func typeset(source string, options Options, values ...Value) ([]Box, error) {
	f, err := Parse(slots(source), values)
	if err != nil {
		return nil, err
	}
	return f.Typeset(options)
}

func set(t *testing.T, source string, options Options, values ...Value) Box {
	t.Helper()
	pieces, err := typeset(source, options, values...)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return Join(pieces)
}

// mark is a printed character. Its box is that of its ink.
type mark struct {
	draw.Rect
	draw.Text
	end float64
}

// marks returns the characters of b, apart from spaces, in the order of painting.
func marks(b Box) []mark {
	var all []mark
	for _, item := range b.Items {
		text, ok := item.(draw.Text)
		if !ok {
			continue
		}
		runs, _ := font.Set{}.Shape(text.Text, text.Style)
		for _, run := range runs {
			for _, glyph := range run.Glyphs {
				low, high := run.Face.Ink(glyph.Rune)
				text.Text = string(glyph.Rune)
				ink := draw.Rect{
					X: text.At.X + low.X*text.Size, Y: text.At.Y + low.Y*text.Size,
					W: (high.X - low.X) * text.Size, H: (high.Y - low.Y) * text.Size,
				}
				if glyph.Rune != ' ' {
					all = append(all, mark{ink, text, text.At.X + float64(glyph.Advance)*text.Size/font.UnitsPerEm})
				}
				text.At.X += float64(glyph.Advance+glyph.Kern) * text.Size / font.UnitsPerEm
			}
		}
	}
	return all
}

func printed(b Box) string {
	var all strings.Builder
	for _, m := range marks(b) {
		all.WriteString(m.Text.Text)
	}
	return all.String()
}

// find returns the first of a character.
func find(t *testing.T, b Box, character string) mark {
	t.Helper()
	for _, m := range marks(b) {
		if m.Text.Text == character {
			return m
		}
	}
	t.Fatalf("%q is not in %q", character, printed(b))
	return mark{}
}

// shapes returns the bounds of all that is drawn rather than printed.
func shapes(b Box) []draw.Rect {
	var all []draw.Rect
	for _, item := range b.Items {
		if shape, ok := item.(draw.Shape); ok {
			all = append(all, shape.Path.Bounds())
		}
	}
	return all
}

func near(a, b float64) bool { return math.Abs(a-b) < 0.03*em }
