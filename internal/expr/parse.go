package expr

import (
	"maps"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/value"
)

// Limits, far above real use.
const (
	maxLength = 4000
	maxDepth  = 100
)

var (
	tokenForm = regexp.MustCompile(`^(?s:[0-9]+(?:\.[0-9]+)?|[\pL_][\pL\pN_]*|"[^"]*"|'[^']*'|“[^”]*”|„[^“]*“|[=!<>]=|&&|\|\||\*\*|<>|.)`)
	nameForm  = regexp.MustCompile(`^[\pL_][\pL\p{Nd}_]*$`)
	// Signs that people paste, or know from school.
	synonyms = map[string]string{"=": "==", "≠": "!=", "≤": "<=", "≥": ">=", "−": "-", "–": "-", "⋅": "*", "×": "*", "·": "*", "÷": "/", "π": "pi"}
	misspelt = map[string]string{"&&": "and", "||": "or", "**": "^", "<>": "!=", ":": "/", "[": "(", "]": ")", "{": "(", "}": ")", ";": "a comma between arguments", "√": "sqrt(x)"}
	keywords = []string{"and", "or", "not", "true", "false", "pi"}
)

// IsName reports whether a value may have this name.
func IsName(name string) bool { return nameForm.MatchString(name) && !slices.Contains(keywords, name) }

// Parse reads an expression.
func Parse(text string, place Place) (*Expr, error) {
	if len(text) > maxLength {
		return nil, place(0).Errorf("the expression is longer than %d characters", maxLength).Hintf("split it into several values")
	}
	p := parser{text: text, place: place}
	p.advance()
	root := p.disjunction()
	if p.token != "" {
		p.unexpected("an operator")
	}
	if p.err != nil {
		return nil, p.err
	}
	return &Expr{root, place}, nil
}

// parser stops at its first error, after which it sees only the end of the text.
type parser struct {
	text        string
	place       Place
	token       string
	offset, end int
	depth       int
	err         *diag.Error
}

func (p *parser) advance() {
	rest := strings.TrimLeft(p.text[p.end:], " \t\n")
	p.offset, p.token = len(p.text)-len(rest), tokenForm.FindString(rest)
	p.end = p.offset + len(p.token)
	if usual, ok := synonyms[p.token]; ok {
		p.token = usual
	}
}

func (p *parser) fail(err *diag.Error) {
	if p.err == nil {
		p.err = err
	}
	p.token, p.end = "", len(p.text)
}

func (p *parser) unexpected(wanted string) {
	err := p.place(p.offset).Errorf("%s is needed here, not %q", wanted, p.token)
	switch meant, known := misspelt[p.token]; {
	case p.token == "":
		err = p.place(p.offset).Errorf("the expression ends where %s is needed", wanted).Hintf("complete it; between brackets in YAML, put it in quotes")
	case strings.Contains(p.text, "{{"):
		err.Advice = "in an expression a value is written by its bare name, as in a + b"
	case known:
		err.Advice = "write " + meant
	case strings.ContainsAny(p.token, "²³"):
		err.Advice = "write a power as a^2"
	case isUnit(p.token):
		err.Advice = "a length belongs under params, as in side: 5 cm; or work with the bare number and print it with {{unit .x \"cm\"}}; a product needs its sign, *"
	case p.token == "!":
		err.Advice = "write factorial(n), or not for the opposite of a condition"
	case p.token == ",":
		err.Advice = "in an expression, decimals have a point: 0.5"
	case p.token == ".":
		err.Advice = "write 0.5 for a half, and a name without a dot before it"
	case p.token == `"` || p.token == "'":
		err.Advice = "close the text with the same kind of quote"
	case p.token == "(" || nameForm.MatchString(p.token):
		err.Advice = "a product needs its sign, as in 2 * a, and a text needs quotes, as in '\"two words\"'"
	default:
		err.Advice = "the operators are + - * / ^ % == != < <= > >= and or not"
	}
	p.fail(err)
}

func isUnit(token string) bool {
	_, known := value.Length{}.In(token)
	return known && nameForm.MatchString(token)
}

// operator consumes the token if it is one of the names, and returns its node.
func (p *parser) operator(names ...string) *node {
	if !slices.Contains(names, p.token) {
		return nil
	}
	n := &node{kind: call, name: p.token, offset: p.offset}
	p.advance()
	return n
}

func (p *parser) chain(operand func() *node, names ...string) *node {
	left := operand()
	for n := p.operator(names...); n != nil; n = p.operator(names...) {
		n.operands = []*node{left, operand()}
		left = n
	}
	return left
}

func (p *parser) disjunction() *node { return p.chain(p.conjunction, "or") }
func (p *parser) conjunction() *node { return p.chain(p.negation, "and") }
func (p *parser) sum() *node         { return p.chain(p.product, "+", "-") }
func (p *parser) product() *node     { return p.chain(p.factor, "*", "/", "%") }

// asPercentage is a % that has no divisor, or whose divisor's sign is spaced like an operator, as in 15% + 2.
var asPercentage = regexp.MustCompile(`^(?:%\s*[-+−–]| *%\s*(?:[-+−–]\s|[*/),]|$))`)

func (p *parser) factor() *node {
	n := p.signed()
	if p.token == "%" && asPercentage.MatchString(p.text[len(strings.TrimRight(p.text[:p.offset], " ")):]) {
		p.fail(p.place(p.offset).Errorf("%% gives the remainder of a division, not a percentage").Hintf("for 15%% write 15 / 100 or 0.15"))
	}
	return n
}

func (p *parser) negation() *node {
	if n := p.operator("not"); n != nil {
		n.operands = []*node{p.negation()}
		return n
	}
	return p.comparison()
}

var comparisons = []string{"==", "!=", "<", "<=", ">", ">="}

func (p *parser) comparison() *node {
	left := p.sum()
	n := p.operator(comparisons...)
	if n == nil {
		return left
	}
	n.operands = []*node{left, p.sum()}
	if slices.Contains(comparisons, p.token) {
		p.fail(p.place(p.offset).Errorf("comparisons cannot be chained").Hintf("write a < b and b < c"))
	}
	return n
}

// signed reads -2^2 as -(2^2), and 2^3^2 as 2^(3^2).
func (p *parser) signed() *node {
	p.depth++
	defer func() { p.depth-- }()
	if p.depth > maxDepth {
		p.fail(p.place(p.offset).Errorf("the expression is nested more than %d deep", maxDepth).Hintf("split it into several values"))
	}
	if n := p.operator("-", "+"); n != nil {
		sign := map[string]int{"-": -1, "+": 1}[n.name]
		n.name, n.operands = "*", []*node{{value: sign}, p.signed()}
		return n
	}
	base := p.primary()
	for p.token == "." {
		if p.advance(); !nameForm.MatchString(p.token) {
			p.unexpected("a name")
		}
		base = &node{kind: field, name: p.token, offset: p.offset, operands: []*node{base}}
		p.advance()
	}
	if n := p.operator("^"); n != nil {
		n.operands = []*node{base, p.signed()}
		return n
	}
	return base
}

func (p *parser) primary() *node {
	n := &node{offset: p.offset}
	switch token := []rune(p.token); {
	case p.operator("(") != nil:
		n = p.disjunction()
		p.closeBracket()
		return n
	case p.token == "true" || p.token == "false":
		n.value = p.token == "true"
	case p.token == "pi":
		n.value = math.Pi
	case IsName(p.token):
		n.kind, n.name = variable, p.token
		if p.advance(); p.token == "(" {
			p.arguments(n)
		}
		return n
	case len(token) > 0 && '0' <= token[0] && token[0] <= '9':
		if n.value = literal(p.token); len(token) > maxDigits {
			p.fail(p.place(p.offset).Errorf("the number has more than %d digits", maxDigits).Hintf("use smaller numbers"))
		}
	case len(token) > 1 && strings.ContainsRune(`"'“„`, token[0]):
		n.value = string(token[1 : len(token)-1])
	default:
		p.unexpected("a number, a name or a bracket")
	}
	p.advance()
	return n
}

func literal(digits string) any {
	whole, places, _ := strings.Cut(digits, ".")
	// Unlike Rat's, Int's SetString takes a base, so 010 is ten.
	numerator, _ := new(big.Int).SetString(whole+places, 10)
	number := new(big.Rat).SetFrac(numerator, new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(len(places))), nil))
	if places == "" {
		return value.Simplest(number)
	}
	return value.Round(number, len(places))
}

func (p *parser) closeBracket() {
	if p.token != ")" {
		p.unexpected("a closing bracket")
	}
	p.advance()
}

func (p *parser) arguments(n *node) {
	n.kind = call
	f, known := functions[n.name]
	if !known {
		p.fail(p.place(n.offset).Errorf("there is no function %q", n.name).Hintf("%s", diag.Suggest(n.name, Functions())))
	}
	tight, spaced := -1, false
	for p.advance(); p.token != ")" && p.err == nil; p.advance() {
		if n.operands = append(n.operands, p.disjunction()); p.token != "," {
			break
		}
		if tight < 0 && isDigit(p.text, p.offset-1) && isDigit(p.text, p.end) {
			tight = p.offset
		}
		spaced = spaced || strings.HasPrefix(p.text[p.end:], " ")
	}
	// pick(1,5, 2,5) would give one of four whole numbers, and round(a * 1,5) five places.
	if tight >= 0 && (spaced && f.most == many || n.name == "round" && strings.Contains(p.text[n.offset:tight], " ")) {
		p.fail(p.place(tight).Errorf("this comma separates two numbers, but looks like a decimal comma").Hintf("write a decimal as 1.5, or put a space after the comma"))
	}
	p.closeBracket()
	if err := f.checkCount(n.name, len(n.operands)); err != nil {
		err.Pos = p.place(n.offset)
		p.fail(err)
	}
}

func isDigit(text string, i int) bool { return i < len(text) && '0' <= text[i] && text[i] <= '9' }

// Functions lists the names of the functions.
func Functions() []string { return slices.Sorted(maps.Keys(functions)) }
