package svg

import (
	"cmp"
	"math"
	"net/url"
	"strconv"
	"strings"

	"example.com/puzzlepress/internal/draw"
)

// scope is an element at one of the places where it is drawn. Its parent is
// what it inherits from, which is the <use> for an element that is used.
type scope struct {
	*reader
	*element
	parent   *scope
	toCanvas draw.Matrix
	// viewport is what percentages refer to.
	viewport draw.Rect
	// marked is the shape on which a <marker> stands.
	marked *scope
}

func (s *scope) child(e *element) *scope {
	return &scope{reader: s.reader, element: e, parent: s, toCanvas: s.toCanvas, viewport: s.viewport}
}

// definition returns the scope of a gradient, clip path or mask, which has the
// coordinates of s but inherits from where it stands in the file.
func (s *scope) definition(e *element) *scope {
	s.spend(1)
	defined := s.child(e)
	defined.parent = nil
	if e.container != nil {
		defined.parent = s.definition(e.container)
	}
	return defined
}

// own returns a property that is not handed down, or "".
func (s *scope) own(property string) string {
	value := s.resolve(s.properties[property])
	if value == "inherit" && s.parent != nil {
		return s.parent.own(property)
	}
	if value == "inherit" || value == "initial" || value == "unset" {
		return ""
	}
	return value
}

// inherited returns a property from the nearest scope that sets it, or "".
func (s *scope) inherited(property string) string {
	for ; s != nil; s = s.parent {
		s.effort++
		switch value := s.resolve(s.properties[property]); value {
		case "", "inherit", "unset":
		case "initial":
			return ""
		default:
			return value
		}
	}
	return ""
}

// resolve replaces a value that is a CSS variable.
func (s *scope) resolve(value string) string {
	const mostAliases = 8
	for range mostAliases {
		arguments, ok := strings.CutPrefix(value, "var(")
		if !ok {
			break
		}
		name, fallback, _ := strings.Cut(strings.TrimSuffix(arguments, ")"), ",")
		value = ""
		for at := s; at != nil && value == ""; at = at.parent {
			value = at.properties[strings.TrimSpace(name)]
			s.effort += 1 + len(name)
		}
		value = cmp.Or(value, strings.TrimSpace(fallback))
	}
	s.effort += len(value)
	return value
}

func isSet(value string) bool { return value != "" && value != "none" }

// target returns the element that "#id" names, or nil.
func (s *scope) target(address string) *element {
	s.effort += len(address)
	id, local := strings.CutPrefix(address, "#")
	if !local {
		if address != "" {
			s.fail("embed it in the picture", "the picture refers to another file, %s", quote(address))
		}
		return nil
	}
	if unescaped, err := url.PathUnescape(id); err == nil && s.byID[id] == nil {
		id = unescaped
	}
	return s.byID[id]
}

// cutURL splits "url(address) rest".
func cutURL(value string) (address, rest string, ok bool) {
	if value, ok = strings.CutPrefix(value, "url("); !ok {
		return "", "", false
	}
	address, rest, ok = strings.Cut(value, ")")
	return strings.Trim(address, `"' `), strings.TrimSpace(rest), ok
}

var pixelsPerUnit = map[string]float64{
	"": 1, "px": 1, "pt": 96.0 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "q": 24 / 25.4,
	"em": 16, "rem": 16, "ex": 8,
}

// length converts text to user units, with 100 % as whole and "" as 0.
func (s *scope) length(name, text string, whole float64) float64 {
	if text == "" {
		return 0
	}
	s.effort += len(text)
	in := scanner{text}
	number, ok := in.number()
	if ok && in.rest == "%" {
		return number * whole / 100
	}
	factor, known := pixelsPerUnit[strings.ToLower(in.rest)]
	if !ok || !known {
		s.invalid(name, text)
	}
	return number * factor
}

// across, down and slant return a property as a length in their direction.

func (s *scope) across(name string) float64 { return s.length(name, s.dimension(name), s.viewport.W) }
func (s *scope) down(name string) float64   { return s.length(name, s.dimension(name), s.viewport.H) }
func (s *scope) slant(name string) float64 {
	return s.length(name, s.dimension(name), diagonal(s.viewport))
}

func (s *scope) dimension(name string) string { return strings.TrimPrefix(s.own(name), "auto") }

func diagonal(r draw.Rect) float64 { return math.Hypot(r.W, r.H) / math.Sqrt2 }

// share converts an opacity or the like, for which "" is 1.
func (s *scope) share(name, text string) float64 {
	return max(0, min(s.length(name, cmp.Or(text, "1"), 1), 1))
}

func (s *scope) fail(hint, format string, args ...any) { s.report(s.element, hint, format, args...) }

func (s *scope) invalid(name, text string) {
	s.fail("correct it, or "+saveAgain, "%s is not a valid value for %s", quote(text), name)
}

func (s *scope) unsupported(feature, hint string) { s.fail(hint, "%s cannot be drawn", feature) }

func quote(text string) string {
	const longest = 40
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return strconv.Quote(text)
}
