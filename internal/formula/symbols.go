package formula

import "strings"

const (
	minus         = "−"
	thinSpaceText = "\u2009"
	// textSigns come from the text face, so that they merge with the digits beside them.
	textSigns = minus + ",.;!?%$&#_€"
)

// signs lists the characters of each class. Each is followed by its commands,
// if it has any, after a backslash each.
var signs = map[class]string{
	ordinary: `α\alpha β\beta γ\gamma δ\delta ϵ\epsilon ε\varepsilon ζ\zeta η\eta θ\theta ϑ\vartheta ι\iota κ\kappa
		λ\lambda μ\mu ν\nu ξ\xi ο\omicron π\pi ϖ\varpi ρ\rho ϱ\varrho σ\sigma ς\varsigma τ\tau υ\upsilon ϕ\phi
		φ\varphi χ\chi ψ\psi ω\omega
		Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Ξ\Xi Π\Pi Σ\Sigma Υ\Upsilon Φ\Phi Ψ\Psi Ω\Omega
		∞\infty ∅\emptyset\varnothing ∂\partial ∇\nabla ∀\forall ∃\exists ∄\nexists ¬\neg\lnot ℓ\ell ℵ\aleph
		∠\angle ∡\measuredangle ∢\sphericalangle △\triangle □\square\Box ■\blacksquare ○\bigcirc ★\bigstar
		°\degree ′\prime ‰\permil €\euro £\pounds ✓\checkmark ⊤\top ⊥\bot ⋮\vdots
		♠\spadesuit ♡\heartsuit ♢\diamondsuit ♣\clubsuit |\vert ‖\|\Vert %\% $\$ &\& #\# _\_`,
	operator: `∑\sum ∏\prod ∫\int ∬\iint ∭\iiint ∮\oint ⋃\bigcup ⋂\bigcap ⋁\bigvee ⋀\bigwedge`,
	// A colon mostly divides or forms a ratio at school, so unlike in TeX it is no relation.
	binary: `+ − : ±\pm ∓\mp ×\times ÷\div ·\cdot ∗\ast ⋆\star ∘\circ ∙\bullet ⋄\diamond ∪\cup ∩\cap ∖\setminus
		∧\wedge\land ∨\vee\lor ⊕\oplus ⊖\ominus ⊗\otimes ⊙\odot`,
	relation: `= <\lt >\gt ≠\ne\neq ≤\le\leq ≥\ge\geq ⩽\leqslant ⩾\geqslant ≪\ll ≫\gg ≮\nless ≯\ngtr ≰\nleq ≱\ngeq
		≈\approx ≉ ∼\sim ≁\nsim ≃\simeq ≅\cong ≇\ncong ≡\equiv ≢ ∝\propto ≐\doteq ≙\corresponds\wedgeq ≜\triangleq ≔\coloneqq
		∈\in ∉\notin ∋\ni ⊂\subset ⊄ ⊃\supset ⊅ ⊆\subseteq ⊈\nsubseteq ⊇\supseteq ⊉ ⊊\subsetneq
		∣\mid ∤\nmid ∥\parallel ∦\nparallel ⟂\perp ∴\therefore ∵\because
		→\to\rightarrow ←\gets\leftarrow ↔\leftrightarrow ⇒\Rightarrow ⇐\Leftarrow ⇔\Leftrightarrow ⇏\nRightarrow ⇎
		⟶\longrightarrow ⟵\longleftarrow ⟷\longleftrightarrow ⟹\Longrightarrow\implies ⟸\Longleftarrow\impliedby
		⟺\Longleftrightarrow\iff ↦\mapsto ⟼\longmapsto ↑\uparrow ↓\downarrow ↗\nearrow ↘\searrow ⇌\rightleftharpoons`,
	opening:     `( [\lbrack {\{\lbrace ⌊\lfloor ⌈\lceil ⟨\langle`,
	closing:     `) ]\rbrack }\}\rbrace ⌋\rfloor ⌉\rceil ⟩\rangle`,
	punctuation: `, ;`,
	inner:       `…\dots\ldots\dotsc ⋯\cdots\dotsb ⋱\ddots`,
}

type symbol struct {
	text  string
	class class
}

// symbols is by a command's name, and classes by character.
var symbols, classes = indexSigns()

func indexSigns() (map[string]symbol, map[string]class) {
	byName := map[string]symbol{
		"backslash": {`\`, ordinary}, "colon": {":", punctuation},
		"lvert": {"|", opening}, "rvert": {"|", closing}, "lVert": {"‖", opening}, "rVert": {"‖", closing},
	}
	byText := map[string]class{}
	for c, entries := range signs {
		for entry := range strings.FieldsSeq(entries) {
			parts := strings.Split(entry, `\`)
			byText[parts[0]] = c
			for _, name := range parts[1:] {
				byName[name] = symbol{parts[0], c}
			}
		}
	}
	return byName, byText
}

var (
	// respellings turn what is easy to type into the sign that is meant.
	respellings = pairs("-− –− *∗ ⋅· ∶: µμ")
	ticks       = pairs("'′ ’′ ′′ ″″ ‴‴")
	raised      = pairs("⁰0 ¹1 ²2 ³3 ⁴4 ⁵5 ⁶6 ⁷7 ⁸8 ⁹9 ⁺+ ⁻− ⁽( ⁾) ⁿn ⁱi")
	lowered     = pairs("₀0 ₁1 ₂2 ₃3 ₄4 ₅5 ₆6 ₇7 ₈8 ₉9 ₊+ ₋− ₍( ₎) ₙn ₖk ᵢi")
	numberSets  = pairs("Nℕ Zℤ Qℚ Rℝ Cℂ Pℙ Hℍ")
	negations   = pairs("=≠ <≮ >≯ ≤≰ ≥≱ ≈≉ ∼≁ ≅≇ ≡≢ ∈∉ ⊂⊄ ⊃⊅ ⊆⊈ ⊇⊉ ∣∤ |∤ ∥∦ ⇒⇏ ⇔⇎")
)

// spellings are signs typed as several characters. Of two that begin alike the longer is first.
var spellings = []struct{ typed, printed string }{
	{"<=>", "⇔"}, {"<=", "≤"}, {">=", "≥"}, {"=>", "⇒"}, {"...", "…"},
}

// percentSigns are the signs that follow a number with or without a space, by token.
var percentSigns = map[string]string{"%": "%", `\%`: "%", "‰": "‰", `\permil`: "‰", "€": "€", `\euro`: "€"}

// pairs maps the first character of each word to its second.
func pairs(list string) map[string]string {
	second := map[string]string{}
	for pair := range strings.FieldsSeq(list) {
		first := tokenAt(pair)
		second[first] = pair[len(first):]
	}
	return second
}

const (
	wordSpace    = 0.3
	escapedBlank = `\ `
)

// spaces are in ems, by token.
var spaces = map[string]float64{
	`\,`: thinSpace, `\:`: mediumSpace, `\>`: mediumSpace, `\;`: thickSpace, `\!`: -thinSpace, `\quad`: 1, `\qquad`: 2,
	escapedBlank: wordSpace, "\\\n": wordSpace, "\\\r": wordSpace, "\\\t": wordSpace, "~": wordSpace, "\u00a0": wordSpace,
	"\u2009": thinSpace, "\u202f": thinSpace, "\u2003": 1,
}

// functions are the names set upright, with the place of their scripts.
var functions = map[string]limits{
	"sin": beside, "cos": beside, "tan": beside, "cot": beside, "sec": beside, "csc": beside,
	"arcsin": beside, "arccos": beside, "arctan": beside, "sinh": beside, "cosh": beside, "tanh": beside, "coth": beside,
	"exp": beside, "log": beside, "ln": beside, "lg": beside, "arg": beside, "deg": beside, "dim": beside, "ker": beside,
	"sgn": beside, "lcm": beside, "ggT": beside, "kgV": beside,
	"lim": stackedInDisplay, "limsup": stackedInDisplay, "liminf": stackedInDisplay,
	"min": stackedInDisplay, "max": stackedInDisplay, "inf": stackedInDisplay, "sup": stackedInDisplay,
	"det": stackedInDisplay, "gcd": stackedInDisplay, "Pr": stackedInDisplay,
}

// doubleStruckLetter returns "" for all but a capital. Unicode has the usual number sets apart from the others.
func doubleStruckLetter(letter string) string {
	if numberSets[letter] != "" || len(letter) != 1 || letter < "A" || letter > "Z" {
		return numberSets[letter]
	}
	return string('𝔸' + rune(letter[0]-'A'))
}
