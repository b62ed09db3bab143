package formula

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/puzzlepress/internal/font"
)

func endsList(token string) bool {
	return token == "" || token == "}" || token == "&" || token == `\\` || token == `\right` || token == `\end`
}

func beginsScript(token string) bool {
	return token == "^" || token == "_" || ticks[token] != "" || raised[token] != "" || lowered[token] != ""
}

// atoms reads up to the end of a group or cell, or up to the token stop.
func (p *parser) atoms(stop string) list {
	atoms := list{}
	for token := p.peek(); !endsList(token) && token != stop; token = p.peek() {
		var a atom
		switch {
		case beginsScript(token):
			a.nucleus = list{}
		case p.atDigit():
			a = p.number()
		default:
			a = p.nucleus()
		}
		if a.class != transparent {
			p.scripts(&a)
		}
		atoms = append(atoms, a)
	}
	return atoms
}

// nucleus reads one character, group or command with its arguments.
func (p *parser) nucleus() atom {
	token, start := p.next()
	defer p.leave()
	if p.enter(start); p.err != nil {
		return atom{}
	}
	switch {
	case token == "":
		return atom{}
	case token == "{":
		return grouped(p.group(start))
	case token == string(Slot):
		return atom{nucleus: p.value(start, p.alphabet.digits())}
	case token == "√":
		return p.typedRoot(start)
	case token == "$":
		p.fail(start, "a $ stands inside the formula", `write \$ to print a dollar sign`)
		return atom{}
	case token == ":" && p.accept("="):
		return atom{class: relation, nucleus: glyphs{text: ":=", font: signFont, offset: start}}
	case token == "," && p.beginsPeriod(start):
		return atom{nucleus: glyphs{text: token, font: p.alphabet.digits(), offset: start}}
	case percentSigns[token] != "":
		return p.percent(percentSigns[token], start)
	case token[0] == '\\':
		return p.command(token, start)
	default:
		return p.character(p.spelledOut(token, start), start)
	}
}

// spelledOut reads the rest of a sign such as <=, if the token at start begins one.
func (p *parser) spelledOut(token string, start int) string {
	for _, sign := range spellings {
		if strings.HasPrefix(p.source[start:], sign.typed) {
			p.pos = start + len(sign.typed)
			return sign.printed
		}
	}
	return token
}

// grouped makes one atom of a list. Braces around a lone value change nothing,
// so that it still gets the brackets it needs.
func grouped(atoms list) atom {
	if len(atoms) == 1 && atoms[0].bare() {
		if _, ok := atoms[0].nucleus.(inserted); ok {
			return atoms[0]
		}
	}
	return atom{nucleus: atoms}
}

// group reads from after the { at start to after its }.
func (p *parser) group(start int) list {
	atoms := p.atoms("").resolved()
	switch token := p.peek(); token {
	case "}":
		p.pos++
	case "", `\end`, `\right`:
		p.failUnclosed(start)
	default:
		p.failStray()
	}
	return atoms
}

// argument reads a group or a single token for the command at start. It is never nil.
func (p *parser) argument(command string, start int, example string) list {
	if token := p.peek(); endsList(token) || beginsScript(token) {
		p.fail(start, command+" is missing an argument", "write for example "+example)
		return list{}
	}
	if p.accept("{") {
		return p.group(p.pos - 1)
	}
	return list{p.nucleus()}
}

// wholeArgument is argument, but refuses 2^10, x^-1 and \sqrt(x), of which TeX
// would take only the first character and so print something that nobody meant.
func (p *parser) wholeArgument(command string, start int, example string) list {
	p.skipBlanks()
	rest := p.rest()
	if len(rest) >= 2 && (rest[0] == '(' || isDigit(rest[0]) && isDigit(rest[1]) ||
		rest[0] == '-' && (isDigit(rest[1]) || isLetter(rest[1]) || strings.HasPrefix(rest[1:], string(Slot)))) {
		p.fail(p.pos, fmt.Sprintf("%s takes only the %q after it", command, rest[:1]), "put braces around all that belongs to it, as in "+example)
	}
	return p.argument(command, start, example)
}

func (p *parser) value(start int, style font.Style) inserted {
	if len(p.values) == 0 {
		p.fail(start, "no value was inserted for the placeholder U+FFFC", "it is invisible; delete it, or type the line again")
		return inserted{}
	}
	value := p.values[0]
	p.values = p.values[1:]
	return inserted{Value: value, offset: start, font: style}
}

// character makes the atom of a character that was typed or named by a command.
func (p *parser) character(text string, start int) atom {
	if ems, ok := spaces[text]; ok {
		return gap(ems)
	}
	if printed, ok := respellings[text]; ok {
		text = printed
	}
	g := glyphs{text: text, font: signFont, offset: start}
	r, _ := utf8.DecodeRuneInString(text)
	switch c := classes[text]; {
	case c == operator:
		op := largeOperator(text)
		if op.isIntegral() {
			return atom{class: operator, nucleus: op}
		}
		return atom{class: operator, nucleus: op, limits: stackedInDisplay}
	case unicode.IsLetter(r) && unicode.In(r, unicode.Latin, unicode.Greek):
		g.font = p.alphabet.letter(r)
		g.variable = g.font.Italic
	case unicode.IsDigit(r):
		g.font = p.alphabet.digits()
	case strings.Contains(textSigns, text):
		g.font = upright
	}
	g.font.Bold = p.alphabet.font.Bold
	return atom{class: classes[text], nucleus: g}
}

// scripts reads all that is attached to an atom.
func (p *parser) scripts(a *atom) {
	for {
		token := p.peek()
		start := p.pos
		switch {
		case token == `\limits` || token == `\nolimits`:
			if a.class != operator {
				return
			}
			if p.next(); token == `\limits` {
				a.limits = stacked
			} else {
				a.limits = beside
			}
		case !beginsScript(token):
			return
		case token == "_" || lowered[token] != "":
			if a.sub != nil {
				p.fail(start, "double subscript", "use braces to say what is meant: x_{a_b} or {x_a}_b")
			}
			a.sub = p.script("_", "a_{12}", lowered)
		case a.sup != nil:
			p.fail(start, "double superscript", "use braces to say what is meant: x^{a^b} or {x^a}^b")
		case ticks[token] != "":
			p.next()
			p.addTicks(a, ticks[token], start)
		default:
			a.sup = p.script("^", "x^{n+1}", raised)
			if marks := asTicks(a.sup); marks != "" {
				a.sup = nil
				p.addTicks(a, marks, start)
			}
		}
	}
}

func (p *parser) addTicks(a *atom, marks string, start int) {
	const most = 8
	if a.ticks += marks; utf8.RuneCountInString(a.ticks) > most {
		p.fail(start, "too many primes", "write a high derivative as f^{(9)}")
	}
}

// asTicks returns the raised signs that ^\circ and ^\prime stand for, or nothing.
func asTicks(sup list) string {
	var marks strings.Builder
	for _, a := range sup {
		switch {
		case a.bare() && a.sign() == "∘":
			marks.WriteString("°")
		case a.bare() && a.sign() == "′":
			marks.WriteString("′")
		default:
			return ""
		}
	}
	return marks.String()
}

// script reads ^ or _ with its argument, or a run of characters such as ⁻¹.
func (p *parser) script(sign, example string, small map[string]string) list {
	if p.accept(sign) {
		p.enter(p.pos - 1)
		defer p.leave()
		return p.wholeArgument(sign, p.pos-1, example)
	}
	atoms := list{}
	for small[tokenAt(p.rest())] != "" {
		token, start := p.next()
		atoms = append(atoms, p.character(small[token], start))
	}
	return atoms.resolved()
}

// root reads from after \sqrt.
func (p *parser) root(start int) atom {
	var r radical
	if p.accept("[") {
		open := p.pos - 1
		if r.index = p.atoms("]").resolved(); !p.accept("]") {
			p.fail(open, "this [ is never closed", `write for example \sqrt[3]{x}`)
		}
	}
	r.body = p.wholeArgument(`\sqrt`, start, `\sqrt{x+1}`)
	return atom{nucleus: r}
}

// typedRoot reads from after √, which covers a whole number.
func (p *parser) typedRoot(start int) atom {
	if p.skipBlanks(); p.atDigit() {
		return atom{nucleus: radical{body: list{p.number()}}}
	}
	return atom{nucleus: radical{body: p.wholeArgument("√", start, "√{x+1}")}}
}

// fenced reads from after \left to after the delimiter of its \right.
func (p *parser) fenced(start int) atom {
	f := fenced{left: p.delimiter(`\left`, start), body: p.atoms("").resolved()}
	if !p.accept(`\right`) {
		p.fail(start, `this \left has no \right`, `add \right) after it, or \right. for no bracket, within the same braces and cell`)
		return atom{}
	}
	f.right = p.delimiter(`\right`, p.pos-len(`\right`))
	return atom{class: inner, nucleus: f}
}

// delimiter reads the bracket after the command at start.
func (p *parser) delimiter(command string, start int) delimiter {
	token, at := p.next()
	switch name, isCommand := strings.CutPrefix(token, `\`); {
	case token == ".":
		return ""
	case token == "<":
		return "⟨"
	case token == ">":
		return "⟩"
	case token == "{" || token == "}":
		p.fail(at, "a brace after "+command+" needs a backslash", "write "+command+`\`+token)
	case isCommand:
		token = symbols[name].text
	}
	if _, ok := delimiters[delimiter(token)]; !ok {
		p.fail(start, command+" must be followed by a bracket",
			`choose from ( ) [ ] \{ \} | \| \lfloor \rfloor \lceil \rceil \langle \rangle, or . for none`)
	}
	return delimiter(token)
}

// alphabet is the font that \mathrm and its kin choose for letters and digits.
type alphabet struct {
	chosen bool
	font   font.Style
}

func (a alphabet) letter(r rune) font.Style {
	if a.chosen {
		return a.font
	}
	return font.Style{Bold: a.font.Bold, Italic: !unicode.Is(unicode.Greek, r) || !unicode.IsUpper(r)}
}

func (a alphabet) digits() font.Style { return a.font }

// argumentIn reads an argument in another alphabet.
func (p *parser) argumentIn(a alphabet, command string, start int) list {
	outer := p.alphabet
	p.alphabet = a
	defer func() { p.alphabet = outer }()
	return p.argument(command, start, command+"{x}")
}

// doubleStruck reads the argument of \mathbb.
func (p *parser) doubleStruck(start int) atom {
	letters := p.argument(`\mathbb`, start, `\mathbb{N}`)
	if slices.ContainsFunc(letters, func(a atom) bool { return doubleStruckLetter(a.sign()) == "" }) {
		p.fail(start, `\mathbb has only the capital letters`, `use \mathbf for other letters`)
	}
	for i, a := range letters {
		letters[i].nucleus = glyphs{text: doubleStruckLetter(a.sign()), font: signFont, offset: start}
	}
	return atom{nucleus: letters}
}
