package svg

import (
	"maps"
	"slices"
	"strings"

	"github.com/andybalholm/cascadia"
	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
	"golang.org/x/net/html"
)

const (
	// Matching takes time for every rule and element, and more with every step of a selector.
	maxMatches       = 50_000_000
	maxSelectorSteps = 6
)

type declaration struct {
	property, value string
	important       bool
}

type rule struct {
	selector     cascadia.Sel
	declarations []declaration
}

// applyStyles sets every element's properties by the cascade.
func (r *reader) applyStyles() {
	var rules []rule
	for _, e := range r.elements {
		if media := e.attributes["media"]; e.name == "style" && (media == "" || isPrintMedium(media)) {
			rules = append(rules, r.parseSheet(e)...)
		}
	}
	if len(rules)*len(r.elements) > maxMatches {
		r.report(r.root, exportHint, "the picture has too many style rules")
		return
	}
	slices.SortStableFunc(rules, func(a, b rule) int {
		first, second := a.selector.Specificity(), b.selector.Specificity()
		return slices.Compare(first[:], second[:])
	})
	var nodes map[*element]*html.Node
	if len(rules) > 0 {
		nodes = r.selectableTree()
	}
	for _, e := range r.elements {
		var declarations []declaration
		for _, rule := range rules {
			if rule.selector.Match(nodes[e]) {
				declarations = append(declarations, rule.declarations...)
			}
		}
		if style := e.attributes["style"]; style != "" {
			declarations = append(declarations, parseDeclarations(css.NewParser(parse.NewInputString(style), true))...)
		}
		e.cascade(declarations)
	}
}

func (e *element) cascade(declarations []declaration) {
	e.properties = maps.Clone(e.attributes)
	for _, important := range []bool{false, true} {
		for _, d := range declarations {
			if d.important == important {
				e.properties[d.property] = d.value
			}
		}
	}
	// Editors that run in a browser write these for a property that is not set.
	maps.DeleteFunc(e.properties, func(_, value string) bool { return value == "null" || value == "undefined" })
}

// selectableTree mirrors the elements as cascadia wants them, with names in lower case.
func (d *document) selectableTree() map[*element]*html.Node {
	nodes := map[*element]*html.Node{nil: {Type: html.DocumentNode}}
	for _, e := range d.elements {
		node := &html.Node{Type: html.ElementNode, Data: strings.ToLower(e.name)}
		for name, value := range e.attributes {
			node.Attr = append(node.Attr, html.Attribute{Key: strings.ToLower(name), Val: value})
		}
		nodes[e.container].AppendChild(node)
		nodes[e] = node
	}
	return nodes
}

func (r *reader) parseSheet(style *element) []rule {
	var rules []rule
	parser := css.NewParser(parse.NewInputBytes(style.sheet), false)
	skipped := 0 // the depth within blocks that do not apply, such as those for dark screens
	for {
		grammar, _, name := parser.Next()
		switch grammar {
		case css.ErrorGrammar:
			if !parser.HasParseError() {
				return rules
			}
		case css.BeginAtRuleGrammar:
			if skipped > 0 || string(name) != "@media" || !isPrintMedium(joinTokens(parser.Values())) {
				skipped++
			}
		case css.EndAtRuleGrammar:
			skipped = max(0, skipped-1)
		case css.BeginRulesetGrammar:
			selectors := joinTokens(parser.Values())
			if declarations := parseDeclarations(parser); skipped == 0 {
				for _, selector := range r.parseSelectors(style, selectors) {
					rules = append(rules, rule{selector, declarations})
				}
			}
		default:
		}
	}
}

// parseSelectors gives nothing for what is no selector, as CSS asks.
func (r *reader) parseSelectors(style *element, text string) []cascadia.Sel {
	for selector := range strings.SplitSeq(text, ",") {
		if strings.Count(selector, " ")+strings.Count(selector, "~")+strings.Count(selector, "(") >= maxSelectorSteps {
			r.report(style, saveAgain, "the selector %s has too many steps", quote(selector))
			return nil
		}
	}
	selectors, _ := cascadia.ParseGroup(text)
	return selectors
}

func isPrintMedium(media string) bool {
	return slices.ContainsFunc(strings.Split(media, ","), func(medium string) bool {
		medium = strings.TrimSpace(medium)
		return medium == "all" || medium == "print"
	})
}

// parseDeclarations reads to the end of a rule or of a style attribute.
func parseDeclarations(parser *css.Parser) []declaration {
	var declarations []declaration
	for {
		grammar, _, name := parser.Next()
		if grammar == css.EndRulesetGrammar || grammar == css.ErrorGrammar && !parser.HasParseError() {
			return declarations
		}
		if grammar != css.DeclarationGrammar && grammar != css.CustomPropertyGrammar {
			continue
		}
		value, important := strings.CutSuffix(joinTokens(parser.Values()), "!important")
		// Figma follows each sRGB colour with a wide-gamut one, for readers that know those.
		if !strings.HasPrefix(value, "color(") {
			declarations = append(declarations, declaration{string(name), strings.TrimSpace(value), important})
		}
	}
}

func joinTokens(tokens []css.Token) string {
	var text []byte
	for _, token := range tokens {
		text = append(text, token.Data...)
	}
	return strings.TrimSpace(string(text))
}
