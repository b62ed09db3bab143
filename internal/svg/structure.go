package svg

import (
	"cmp"
	"slices"
	"strings"

	"example.com/puzzlepress/internal/draw"
)

// drawElement returns the element's items on the canvas.
func (s *scope) drawElement() []draw.Item {
	if !s.spend(elementWork) || s.own("display") == "none" || !s.meetsConditions() {
		return nil
	}
	drawContent := s.contentDrawer()
	if drawContent == nil || !s.enter() {
		return nil
	}
	defer s.leave()
	if s.toCanvas = s.ownTransform().Then(s.toCanvas); !usable(s.toCanvas) {
		return nil
	}
	items := s.withEffects(drawContent())
	s.effort += len(items) // each level copies them
	return items
}

// contentDrawer returns nil for definitions, metadata and animation, which paint nothing where they stand.
func (s *scope) contentDrawer() func() []draw.Item {
	switch s.name {
	case "g", "a":
		return s.drawChildren
	case "switch":
		return s.drawSwitch
	case "use":
		return s.drawUse
	case "svg":
		return s.drawViewport
	case "symbol":
		if s.isUsed() {
			return s.drawViewport
		}
	case "path", "rect", "circle", "ellipse", "line", "polyline", "polygon":
		return s.drawShape
	case "image":
		return s.drawImage
	case "text", "flowRoot":
		if s.hasText && s.visible() {
			s.unsupported("text (<"+s.name+">)",
				"turn it into paths: Path > Object to Path in Inkscape, Create Outlines in Illustrator, Outline text in Figma")
		}
	case "foreignObject":
		s.unsupported("embedded HTML (<foreignObject>)", exportHint)
	}
	return nil
}

// enter reports whether the element can be drawn within those being drawn. If so, leave must follow.
func (s *scope) enter() bool {
	switch {
	case s.open[s.element]:
		s.fail("remove the reference that leads back to it", "this <%s> contains itself", s.name)
	case len(s.open) >= maxDepth:
		s.fail(exportHint, "the picture's parts are nested too deeply")
	default:
		s.open[s.element] = true
		return true
	}
	return false
}

func (s *scope) leave() { delete(s.open, s.element) }

func (s *scope) isUsed() bool { return s.parent != nil && s.parent.name == "use" }

func (s *scope) visible() bool {
	visibility := s.inherited("visibility")
	return visibility != "hidden" && visibility != "collapse"
}

// meetsConditions answers as a reader of English that has no extensions.
func (s *scope) meetsConditions() bool {
	_, needsExtension := s.attributes["requiredExtensions"]
	languages, needsLanguage := s.attributes["systemLanguage"]
	s.effort += len(languages)
	isEnglish := func(tag string) bool { return tag == "en" || strings.HasPrefix(tag, "en-") }
	return !needsExtension && (!needsLanguage || slices.ContainsFunc(fields(languages), isEnglish))
}

func (s *scope) drawChildren() []draw.Item {
	var items []draw.Item
	for _, e := range s.children {
		if !s.spend(0) {
			return nil
		}
		items = append(items, s.child(e).drawElement()...)
	}
	return items
}

func (s *scope) drawSwitch() []draw.Item {
	for i, e := range s.children {
		hasAlternative := e.name == "foreignObject" && i < len(s.children)-1
		if choice := s.child(e); s.spend(1) && choice.meetsConditions() && !hasAlternative && choice.contentDrawer() != nil {
			return choice.drawElement()
		}
	}
	return nil
}

func (s *scope) drawUse() []draw.Item {
	used := s.target(s.attributes["href"])
	if used == nil {
		return nil
	}
	s.toCanvas = draw.Translate(s.across("x"), s.down("y")).Then(s.toCanvas)
	return s.child(used).drawElement()
}

func (s *scope) drawViewport() []draw.Item {
	side := func(name string, whole float64) float64 {
		text := s.dimension(name)
		if s.isUsed() {
			text = cmp.Or(s.parent.dimension(name), text)
		}
		return s.length(name, cmp.Or(text, "100%"), whole)
	}
	port := draw.Rect{X: s.across("x"), Y: s.down("y"), W: side("width", s.viewport.W), H: side("height", s.viewport.H)}
	if port.W <= 0 || port.H <= 0 {
		return nil
	}
	inside := *s
	inside.enterViewport(port)
	return s.withinViewport(inside.drawChildren(), port.Path().Transformed(s.toCanvas))
}

func (s *scope) withinViewport(items []draw.Item, outline draw.Path) []draw.Item {
	if overflow := s.own("overflow"); overflow == "visible" || overflow == "auto" {
		return items
	}
	return clipped(items, draw.Shape{Path: outline})
}
