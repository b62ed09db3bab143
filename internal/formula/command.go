package formula

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/font"
)

var (
	fractions = map[string]fraction{
		"frac": {style: sameStyle}, "dfrac": {style: displayStyle}, "tfrac": {style: textStyle}, "cfrac": {style: displayStyle},
		"binom":  {style: sameStyle, binomial: true},
		"dbinom": {style: displayStyle, binomial: true},
		"tbinom": {style: textStyle, binomial: true},
	}
	styles = map[string]restyle{
		"displaystyle": displayStyle, "textstyle": textStyle, "scriptstyle": scriptStyle, "scriptscriptstyle": scriptScriptStyle,
	}
	alphabets = map[string]alphabet{
		"mathrm": {true, upright}, "mathit": {true, slanted}, "mathbf": {true, font.Style{Bold: true}},
		"mathsf": {true, font.Style{Family: font.Sans}}, "mathtt": {true, font.Style{Family: font.Mono}},
		"boldsymbol": {false, font.Style{Bold: true}},
	}
	decorations = map[string]decoration{
		"hat": accent("ˆ", 0.53), "tilde": accent("˜", 0.535), "dot": accent("˙", 0.56), "ddot": accent("¨", 0.56),
		"bar": macron, "vec": arrow, "overrightarrow": arrow, "widehat": wideHat,
		"overline": overline, "underline": underline, "overbrace": overbrace, "underbrace": underbrace,
		"boxed": frame, "cancel": cancel,
		"phantom": phantom, "hphantom": widthPhantom, "vphantom": heightPhantom,
	}
	// bigHeights are in ems. Each name may also end in a letter of bigClasses.
	bigHeights = map[string]float64{"big": 1.2, "Big": 1.8, "bigg": 2.4, "Bigg": 3}
	bigClasses = map[byte]class{'l': opening, 'r': closing, 'm': relation}

	// otherCommands are the names that no table holds, for suggestions.
	otherCommands = strings.Fields(`sqrt left right begin end mathbb operatorname overset underset stackrel
		not bmod pmod mod hspace limits nolimits hline`)

	// alternatives are hints for commands of TeX that a formula does without.
	alternatives = map[string]string{
		"over": `write \frac{a}{b}`, "choose": `write \binom{n}{k}`,
		"rm": `write \mathrm{…}`, "bf": `write \mathbf{…}`, "it": `write \mathit{…}`,
		"mathcal": `use \mathit or \mathbf`, "middle": `use \mid, or \big| and its larger sizes`,
		"color": `mark it with \boxed{…} or \mathbf{…}`, "textcolor": `mark it with \boxed{…} or \mathbf{…}`,
		"tag": `write \qquad\text{(1)}`, "newline": `write \\`,
	}
)

// command reads the arguments of the command token, which began at start.
func (p *parser) command(token string, start int) atom {
	name := token[1:]
	if a, ok := p.plainCommand(token, start); ok {
		return a
	}
	if f, ok := fractions[name]; ok {
		example := token + "{a}{b}"
		f.above, f.below = p.argument(token, start, example), p.argument(token, start, example)
		return atom{nucleus: f}
	}
	if d, ok := decorations[name]; ok {
		a := atom{nucleus: decorated{p.argument(token, start, token+"{x}"), d}}
		if strings.HasSuffix(name, "brace") {
			a.limits = stacked
		}
		return a
	}
	if a, ok := alphabets[name]; ok {
		return grouped(p.argumentIn(a, token, start))
	}
	if change, ok := textFonts[name]; ok {
		return atom{nucleus: p.textArgument(token, start, change(upright))}
	}
	if height, c, ok := bigDelimiter(name); ok {
		d := p.delimiter(token, start)
		if c == ordinary {
			c = classes[string(d)]
		}
		return atom{class: c, nucleus: sized{d, height}}
	}
	return p.otherCommand(token, start)
}

// plainCommand looks up the commands that take no argument.
func (p *parser) plainCommand(token string, start int) (atom, bool) {
	name := token[1:]
	if ems, ok := spaces[token]; ok {
		return gap(ems), true
	}
	if s, ok := symbols[name]; ok {
		if name == "dots" && classes[p.nextSign()].joins() {
			s.text = "⋯"
		}
		a := p.character(s.text, start)
		a.class = s.class
		return a, true
	}
	if l, ok := functions[name]; ok {
		if name == "limsup" || name == "liminf" {
			name = "lim" + thinSpaceText + name[len("lim"):]
		}
		return atom{class: operator, nucleus: glyphs{text: name, offset: start}, limits: l}, true
	}
	change, ok := styles[name]
	return atom{class: transparent, nucleus: change}, ok
}

func (c class) joins() bool { return c == binary || c == relation }

// nextSign returns the character that the next token prints, without consuming it.
func (p *parser) nextSign() string {
	token := p.peek()
	if name, ok := strings.CutPrefix(token, `\`); ok {
		return symbols[name].text
	}
	if printed, ok := respellings[token]; ok {
		return printed
	}
	return token
}

func bigDelimiter(name string) (height float64, c class, ok bool) {
	if name == "" {
		return 0, ordinary, false
	}
	if c, ok = bigClasses[name[len(name)-1]]; ok {
		name = name[:len(name)-1]
	}
	height, ok = bigHeights[name]
	return height, c, ok
}

func (p *parser) otherCommand(token string, start int) atom {
	switch token[1:] {
	case "sqrt":
		return p.root(start)
	case "left":
		return p.fenced(start)
	case "begin":
		return p.environment(start)
	case "mathbb":
		return p.doubleStruck(start)
	case "operatorname":
		a := atom{class: operator}
		if p.accept("*") {
			a.limits = stackedInDisplay
		}
		a.nucleus = p.argumentIn(alphabets["mathrm"], token, start)
		return a
	case "overset", "underset", "stackrel":
		return p.labelled(token, start)
	case "not":
		return p.negated(start)
	case "bmod", "pmod", "mod":
		return p.modulus(token, start)
	case "hspace":
		text, at := p.name(token, `\hspace{5mm}`)
		length, ok := parseLength(text)
		if !ok {
			p.fail(at, fmt.Sprintf("%q is not a length", text), "write a number and one of mm, cm, in, pt, em and ex")
		}
		return atom{class: transparent, nucleus: length}
	case "limits", "nolimits":
		p.fail(start, token+" must follow an operator", `write for example \sum`+token+"_{k=1}^n")
	case "hline":
		p.fail(start, `\hline must begin a row`, `write \\ before it`)
	case "":
		p.fail(start, "the formula ends in a backslash", `remove it, or write \backslash to print one`)
	default:
		p.fail(start, "unknown command "+token, adviceOnUnknown(token[1:]))
	}
	return atom{}
}

func adviceOnUnknown(name string) string {
	if advice, ok := alternatives[name]; ok {
		return advice
	}
	if !isLetter(name[0]) {
		return `remove the backslash, or write \backslash to print one`
	}
	known := commandNames()
	// Closest ignores case, and so cannot tell \delta from \Delta.
	slices.SortStableFunc(known, func(a, b string) int { return int(a[0]^name[0]) - int(b[0]^name[0]) })
	if closest, ok := diag.Closest(name, known); ok {
		return `did you mean \` + closest + "?"
	}
	for length := min(len(name)-1, 12); length >= 2; length-- {
		if slices.Contains(known, name[:length]) {
			return `if you meant \` + name[:length] + ", put a space after it"
		}
	}
	return `docs/formulas.md lists the commands; for a word write \text{…}`
}

func commandNames() []string {
	names := slices.Concat(otherCommands, []string{"quad", "qquad"},
		keys(symbols), keys(functions), keys(fractions), keys(styles), keys(alphabets), keys(decorations), keys(textFonts), keys(bigHeights))
	slices.Sort(names)
	return names
}

func keys[V any](m map[string]V) []string { return slices.Collect(maps.Keys(m)) }

// labelled reads a small label and the thing it stands over or under.
func (p *parser) labelled(token string, start int) atom {
	example := token + "{!}{=}"
	label, base := p.argument(token, start, example), p.argument(token, start, example)
	stack := atom{nucleus: base, limits: stacked, sup: label}
	if token == `\underset` {
		stack.sup, stack.sub = nil, label
	}
	a := atom{nucleus: list{stack}}
	if token == `\stackrel` {
		a.class = relation
	} else if len(base) == 1 && base[0].class != transparent {
		// Alone in its braces, a binary operator has become a plain sign.
		a.class = max(base[0].class, classes[base[0].sign()])
	}
	return a
}

// negated reads the sign after \not.
func (p *parser) negated(start int) atom {
	body := p.argument(`\not`, start, `\not\subset`)
	if len(body) == 1 && body[0].bare() && negations[body[0].sign()] != "" {
		return atom{class: relation, nucleus: glyphs{text: negations[body[0].sign()], font: signFont, offset: start}}
	}
	return atom{class: relation, nucleus: decorated{body, negate}}
}

func (p *parser) modulus(token string, start int) atom {
	word := atom{class: binary, nucleus: glyphs{text: "mod", offset: start}}
	if token == `\bmod` {
		// The word needs room even in scripts, where operators get none.
		word.nucleus = words{space{ems: 0.06}, word.nucleus, space{ems: 0.06}}
		return word
	}
	word.class = ordinary
	atoms := list{word, gap(1.0 / 3), {nucleus: p.argument(token, start, token+"{7}")}}
	if token == `\pmod` {
		atoms = slices.Concat(list{p.character("(", start)}, atoms, list{p.character(")", start)})
	}
	return atom{nucleus: append(list{gap(0.55)}, atoms...)}
}
