package formula

import "example.com/puzzlepress/internal/draw"

// level is one of TeX's styles. Script and scriptscript share a level, and
// differ in their scale.
type level uint8

const (
	displayLevel level = iota
	textLevel
	scriptLevel
)

// Measures of STIX Two, in ems.
const (
	axisHeight = 0.258 // the middle of a minus sign
	xHeight    = 0.473
	ruleWidth  = 0.056
)

// Sizes, as parts of the surrounding size. TeX's are smaller, and fill in on a photocopy.
const (
	scriptScale   = 0.72
	fractionScale = 0.8
	smallestScale = 0.56
)

// style is what a part of a formula inherits from its surroundings.
type style struct {
	level       level
	base, scale float64
	// cramped keeps superscripts low, under a bar or a root.
	cramped bool
	// inScript is set in exponents, indices and limits, but not by a small fraction.
	inScript bool
	// nested is set in scripts, fractions and roots, where a line to write on
	// would pass for a bar or a minus sign.
	nested bool
	bold   bool
	color  draw.Color
}

func (s style) em() float64 { return s.base * s.scale }

func (s style) axis() float64 { return axisHeight * s.em() }

// weight is the factor by which drawn strokes thicken to match the letters.
func (s style) weight() float64 {
	if s.bold {
		return 1.3
	}
	return 1
}

func (s style) rule() float64 { return ruleWidth * s.weight() * s.em() }

// pick returns one of two measures in ems as a length.
func (s style) pick(display, other float64) float64 {
	if s.level == displayLevel {
		return display * s.em()
	}
	return other * s.em()
}

// at returns s at full size on the given level.
func (s style) at(l level) style {
	s.level, s.scale = l, 1
	return s
}

func (s style) cramp() style {
	s.cramped = true
	return s
}

func (s style) nest() style {
	s.nested = true
	return s
}

func (s style) shrink(factor float64) style {
	s.level, s.scale = scriptLevel, max(smallestScale, s.scale*factor)
	return s
}

func (s style) script() style {
	s.inScript = true
	return s.nest().shrink(scriptScale)
}

func (s style) numerator() style {
	if s.level == displayLevel {
		return s.at(textLevel)
	}
	return s.shrink(fractionScale)
}

// restyle changes the style for the rest of its list.
type restyle func(style) style

func (restyle) layout(*typesetter, style) box { return box{} }

func displayStyle(s style) style      { return s.at(displayLevel) }
func textStyle(s style) style         { return s.at(textLevel) }
func scriptStyle(s style) style       { return s.at(textLevel).script() }
func scriptScriptStyle(s style) style { return scriptStyle(s).script() }
func sameStyle(s style) style         { return s }
