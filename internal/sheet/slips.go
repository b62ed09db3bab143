package sheet

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"example.com/puzzlepress/internal/diag"
)

// This file finds what CommonMark would print as text or drop, but what was surely meant as markup.

// slip is a form that is looked for wherever running text has its first byte.
type slip struct {
	first       byte
	form        *regexp.Regexp
	cause, hint string
}

var (
	strayMarker   = regexp.MustCompile(`^\[ ?! ?(\pL+)`)
	spacedPicture = regexp.MustCompile(`^\[[^\]\n]*\]\([^)\n]* [^)\n]*\.\pL{3,4}\b`)
	lostBrace     = slip{'{', regexp.MustCompile(`^\{ ?\.\pL[\pL\pN_.]* ?\}`), "a value needs two braces on each side", `write {{.name}}; for a brace, write \{`}
	slips         = []slip{
		lostBrace,
		{'{', regexp.MustCompile(`(?i)^\{ *(points? *[=:\d]|[\d.,]+ *points? *\})`), "this does not make a task", `end a heading with it, as in ## Title {points=3}; for a brace, write \{`},
		{'(', regexp.MustCompile(`(?i)^\( *points *=`), "this does not make a task", "use braces, as in ## Title {points=3}"},
		{'{', regexp.MustCompile(`(?i)^\{ *(width|height|align) *=`), "these settings belong to no picture", "put them right after one, as in ![](photo.jpg){width=5cm}"},
		{'\\', regexp.MustCompile(`^\\([dt]?frac|sqrt|binom|cdot|times|div|approx|leq?|geq?|neq?|pi|overline|begin)([^\pL\\.]|$)`),
			"this TeX command is outside a formula", `put the formula between two $, with no space just inside them; for a backslash, write \\`},
		{'\\', regexp.MustCompile(`^\\(\([^\n]*[\^_=\\][^\n]*\\\)|\[[^\n]*[\^=][^\n]*\\\])`), `a formula does not stand between \( and \), or \[ and \]`, "write $…$, or $$…$$ for a line of its own"},
	}
)

// checkSlips looks at a piece of running text. The parser cuts text at every sign, so a slip may reach beyond it.
func (r *reader) checkSlips(from, to int) {
	const reach = 60
	for at := from; at < to && !r.full(); at++ {
		c := r.source[at]
		if c != '[' && c != '{' && c != '(' && c != '\\' {
			continue
		}
		if err := r.spend(3); err != nil {
			r.fail(diag.Locate(err, r.pos(at)))
		}
		rest := r.source[at:min(len(r.source), at+reach)]
		if c == '[' {
			if line := r.source[at:min(len(r.source), at+4*reach)]; at > 0 && r.source[at-1] == '!' && spacedPicture.MatchString(line) {
				r.fail(r.pos(at - 1).Errorf("a picture's name has a space in it").Hintf("put the name between < and >, as in ![](<my cat.png>)"))
			}
			if word := strayMarker.FindStringSubmatch(rest); word != nil && (meansKey(word[1]) || strings.EqualFold(word[1], "SHEET")) {
				r.fail(r.pos(at).Errorf("a marker must begin a line of a quote").Hintf("start a new line with > [!SOLUTION]; for a bracket, write \\["))
			}
		}
		for _, s := range slips {
			if s.first == c && s.form.MatchString(rest) {
				r.fail(r.pos(at).Errorf("%s", s.cause).Hintf("%s", s.hint))
			}
		}
		if c == '\\' {
			at++ // what is escaped is meant as it stands
		}
	}
}

var headingWithoutSpace = regexp.MustCompile(`^(#\p{Lu}|#{2,6}\pL)`)

func (r *reader) checkForBrokenHeading(paragraph ast.Node) {
	start, stop := extent(paragraph)
	if first := r.source[start:stop]; strings.HasPrefix(first, "#") && headingWithoutSpace.MatchString(first) {
		r.fail(r.pos(start).Errorf("a heading needs a space after the #").Hintf(`write "## Title"; for the sign itself, write \#`))
	}
}

// checkDefinition finds a line such as "[Hint]: think", which prints nothing because it defines a link.
func (r *reader) checkDefinition(n *ast.LinkReferenceDefinition) {
	address := r.resolve(string(n.Destination))
	if address != "" && !r.isDraft && !strings.ContainsAny(strings.TrimSuffix(address, "."), "./:#") {
		r.fail(r.pos(n.Pos()).Errorf("this line defines a link, so it would not be printed").Hintf("to print it, write \\[ for its first bracket"))
	}
}
