package svg

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/andybalholm/cascadia"
	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
	"golang.org/x/net/html"
)

type declaration struct {
	property, value string
	important       bool
}

type rule struct {
	selector     cascadia.Sel
	declarations []declaration
	// class is set if the selector is nothing but that class.
	class string
	// Matching may try every choice of so many ancestors, and of so many siblings.
	length, ancestors, siblings int
}

// cost bounds the effort of matching an element, in a file whose largest group has the given size.
func (r rule) cost(e *element, largestGroup int) int {
	steps := math.Pow(float64(e.depth+1), float64(r.ancestors)) * math.Pow(float64(largestGroup+1), float64(r.siblings))
	return int(min(steps*float64(r.length+len(e.attributes)+len(e.attributes["class"])), maxWork*bytesPerWork))
}

// applyStyles sets every element's properties by the cascade.
func (r *reader) applyStyles() {
	var rules []rule
	largestGroup := 0
	for _, e := range r.elements {
		largestGroup = max(largestGroup, len(e.children))
		if media := e.attributes["media"]; e.name == "style" && (media == "" || isPrintMedium(media)) {
			rules = append(rules, r.parseSheet(e)...)
		}
	}
	slices.SortStableFunc(rules, func(a, b rule) int {
		first, second := a.selector.Specificity(), b.selector.Specificity()
		return slices.Compare(first[:], second[:])
	})
	// Illustrator writes thousands of classes, too many to try on every element.
	byClass := map[string][]int{}
	for i, rule := range rules {
		byClass[rule.class] = append(byClass[rule.class], i)
	}
	var nodes map[*element]*html.Node
	if len(byClass[""]) > 0 {
		nodes = r.selectableTree()
	}
	for _, e := range r.elements {
		var matches []int
		for class := range strings.FieldsSeq(e.attributes["class"]) {
			if r.effort += 16 * (1 + len(byClass[class])); !r.spend(0) {
				return
			}
			matches = append(matches, byClass[class]...)
		}
		for _, i := range byClass[""] {
			if r.effort += rules[i].cost(e, largestGroup); r.spend(0) && rules[i].selector.Match(nodes[e]) {
				matches = append(matches, i)
			}
		}
		slices.Sort(matches)
		var declarations []declaration
		for _, i := range matches {
			if r.spend(len(rules[i].declarations) / 2) {
				declarations = append(declarations, rules[i].declarations...)
			}
		}
		style := e.attributes["style"]
		if !r.spend(len(style) / parsedPerWork) {
			return
		}
		if style != "" {
			declarations = append(declarations, r.parseDeclarations(css.NewParser(parse.NewInputString(style), true))...)
		}
		e.cascade(declarations)
	}
}

func (e *element) cascade(declarations []declaration) {
	e.properties = maps.Clone(e.attributes)
	for _, important := range []bool{false, true} {
		for _, d := range declarations {
			if d.important != important {
				continue
			}
			e.properties[d.property] = d.value
			if d.property == "marker" {
				e.properties["marker-start"], e.properties["marker-mid"], e.properties["marker-end"] = d.value, d.value, d.value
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
	for r.spend(len(style.sheet) * 2 / 3); r.spend(1); {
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
			if declarations := r.parseDeclarations(parser); skipped == 0 {
				rules = append(rules, r.parseRules(style, selectors, declarations)...)
			}
		default:
		}
	}
	return nil
}

var (
	loneClass = regexp.MustCompile(`^\.[\w-]+$`)
	// wideSearch finds the selectors that look through whole parts of the tree, or run a regular expression.
	wideSearch    = regexp.MustCompile(`(?i):(has|contains|matches)|#=`)
	siblingSearch = regexp.MustCompile(`(?i)~|:(nth|only|first-of|last-of)`)
)

// parseRules gives a rule for each selector of a list, and nothing for what is no selector, as CSS asks.
func (r *reader) parseRules(style *element, list string, declarations []declaration) []rule {
	const mostBrackets = 50
	if !r.spend(elementWork*(1+strings.Count(list, ",")) + len(list)/4) {
		return nil
	}
	if wideSearch.MatchString(list) || strings.Count(list, "(") > mostBrackets {
		r.report(style, saveAgain, "the selector %s cannot be used", quote(list))
		return nil
	}
	selectors, _ := cascadia.ParseGroup(list)
	var rules []rule
	for _, selector := range selectors {
		text := selector.String()
		// In this form a descendant has three spaces before it.
		parsed := rule{
			selector: selector, declarations: declarations, length: len(text),
			ancestors: strings.Count(text, "   ") + strings.Count(text, ":lang"), siblings: len(siblingSearch.FindAllStringIndex(text, -1)),
		}
		if loneClass.MatchString(text) {
			parsed.class = text[1:]
		}
		rules = append(rules, parsed)
	}
	return rules
}

func isPrintMedium(media string) bool {
	return slices.ContainsFunc(strings.Split(media, ","), func(medium string) bool {
		medium = strings.TrimSpace(medium)
		return medium == "all" || medium == "print"
	})
}

// parseDeclarations reads to the end of a rule or of a style attribute.
func (r *reader) parseDeclarations(parser *css.Parser) []declaration {
	var declarations []declaration
	for {
		grammar, _, name := parser.Next()
		if r.effort += 16 * (1 + len(parser.Values())); !r.spend(0) || grammar == css.EndRulesetGrammar || grammar == css.ErrorGrammar && !parser.HasParseError() {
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
