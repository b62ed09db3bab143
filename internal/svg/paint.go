package svg

import (
	"cmp"
	"math"
	"strings"

	"github.com/mazznoer/csscolorparser"

	"example.com/puzzlepress/internal/draw"
)

// paint returns what fills or strokes a path, whose marks reach up to overhang beyond it.
func (s *scope) paint(property, value string, path draw.Path, overhang float64) (draw.Color, *draw.Gradient) {
	opacity := s.share(property+"-opacity", s.inherited(property+"-opacity"))
	if source, ok := strings.CutPrefix(value, "context-"); ok {
		value = s.markedPaint(source)
	}
	if address, fallback, ok := cutURL(value); ok {
		switch server := s.target(address); {
		case server == nil:
			value = fallback
		case server.isGradient():
			color, gradient := s.gradient(server, path.Bounds(), overhang)
			return faded(color, opacity), gradient
		case server.name == "pattern":
			return faded(draw.White, opacity), nil // a stencil for paintPattern
		default:
			s.unsupported("painting with a <"+server.name+">", "use a plain colour or a gradient, or "+exportHint)
			return draw.Color{}, nil
		}
	}
	if !isSet(value) {
		return draw.Color{}, nil
	}
	return faded(s.color(property, value), opacity), nil
}

// markedPaint returns the fill or stroke of the shape on which s is a marker.
func (s *scope) markedPaint(property string) string {
	for ; s != nil; s = s.parent {
		if s.marked != nil {
			value := s.marked.inherited(property)
			if value == "" && property == "fill" {
				return "black"
			}
			return value
		}
	}
	return ""
}

func (s *scope) color(property, text string) draw.Color {
	if strings.EqualFold(text, "currentColor") {
		for at := s; at != nil && strings.EqualFold(text, "currentColor"); at = at.parent {
			text = at.inherited("color")
		}
		if text == "" || strings.EqualFold(text, "currentColor") {
			return draw.Black
		}
	}
	// A colour for a printer's profile comes after the sRGB one.
	plain, _, _ := strings.Cut(text, "icc-color(")
	parsed, err := csscolorparser.Parse(plain)
	if err != nil {
		s.invalid(property, text)
	}
	r, g, b, a := parsed.Clamp().RGBA255()
	return draw.Color{R: r, G: g, B: b, A: a}
}

func faded(color draw.Color, opacity float64) draw.Color {
	color.A = uint8(math.Round(float64(color.A) * opacity))
	return color
}

func (s *scope) stopColor() draw.Color {
	return faded(s.color("stop-color", cmp.Or(s.own("stop-color"), "black")), s.share("stop-opacity", s.own("stop-opacity")))
}
