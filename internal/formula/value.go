package formula

import (
	"cmp"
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
			return blank(cmp.Or(v.BlankWidth, t.BlankWidth), s)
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
		parts = append(parts, glyphs{text: spacedUnit(v.Unit), font: font.Style{Bold: v.font.Bold}, offset: v.offset})
	}
	if negative && v.operand || v.base && len(parts) > 1 || v.base && v.Denominator != "" {
		return fenced{left: "(", right: ")", body: parts}.layout(t, s)
	}
	return parts.layout(t, s)
}

// spacedUnit returns a unit with the space before it. Angles have none, but °C has.
func spacedUnit(unit string) string {
	if unit == "°" || unit == "′" || unit == "″" {
		return unit
	}
	return thinSpaceText + unit
}

const blankPen = 0.5 * draw.Pt

// blank is a line to write on, with room above it for handwriting.
func blank(width float64, s style) box {
	if s.nested {
		return blankFrame(width, s)
	}
	b := box{ascent: 1.15 * s.em()}
	margin := min(0.08*s.em(), width/4)
	b.rule(margin, width-margin, 0.14*s.em(), blankPen, draw.DarkGrey)
	b.width = width
	return b
}

// blankFrame is a box to write in. It is narrower than a line, as it holds only
// a part of a result, but does not shrink with the type: handwriting does not.
func blankFrame(lineWidth float64, s style) box {
	width, height, depth := 0.6*lineWidth, 1.3*s.base, 0.26*s.base
	if s.inScript {
		width, height, depth = 0.35*lineWidth, s.base, 0
	}
	width = max(width, height)
	b := box{width: width, ascent: height - depth, descent: depth}
	edge := draw.Rect{Y: -b.ascent, W: width, H: height}.Inset(blankPen / 2)
	b.paint(draw.Shape{Path: edge.Rounded(0.1 * s.base), Pen: draw.Pen{Color: draw.DarkGrey, Width: blankPen}})
	return b.padded(0.05 * s.em())
}
