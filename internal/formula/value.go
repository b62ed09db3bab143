package formula

import (
	"strings"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
)

// inserted is a Value in its place.
type inserted struct {
	Value
	offset int
	font   font.Style
	// operand is set after an operator, a sign or a factor, and base before
	// an exponent or a factorial.
	operand, base bool
}

func (v inserted) isNumber() bool { return v.Number || v.Denominator != "" }

// magnitude returns the text without its minus sign, and whether it had one.
func (v inserted) magnitude() (digits string, negative bool) {
	if !v.isNumber() {
		return v.Text, false
	}
	if digits, negative = strings.CutPrefix(v.Text, minus); negative {
		return digits, true
	}
	return strings.CutPrefix(v.Text, "-")
}

func (v inserted) layout(t *typesetter, s style) box {
	if v.Answer {
		if !t.ShowAnswers {
			return blank(t.BlankWidth, s)
		}
		s.bold, s.color = true, draw.Accent
	}
	part := func(text string) glyphs { return glyphs{text: text, font: v.font, offset: v.offset} }
	digits, negative := v.magnitude()
	var parts words
	if negative {
		parts = append(parts, part(minus))
	}
	if v.Denominator == "" {
		parts = append(parts, part(digits))
	} else {
		parts = append(parts, fraction{above: part(digits), below: part(v.Denominator), style: sameStyle})
	}
	if v.Unit != "" {
		parts = append(parts, glyphs{text: thinSpaceText + v.Unit, font: font.Style{Bold: v.font.Bold}, offset: v.offset})
	}
	if negative && v.operand || v.base && len(parts) > 1 || v.base && v.Denominator != "" {
		return fenced{left: "(", right: ")", body: parts}.layout(t, s)
	}
	return parts.layout(t, s)
}

// blank is a line to write on, with room above it for handwriting.
func blank(width float64, s style) box {
	const (
		thickness   = 0.5 * draw.Pt
		scriptWidth = 0.4
	)
	b := box{ascent: 1.15 * s.em()}
	if width *= s.scale; s.inScript {
		width *= scriptWidth / scriptScale
	}
	margin := min(0.08*s.em(), width/4)
	b.rule(margin, width-margin, 0.14*s.em(), thickness, draw.DarkGrey)
	// Keeps the line clear of a fraction's bar.
	b.width, b.descent = width, b.descent+0.1*s.em()
	return b
}
