package formula

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

var simpleTerm = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([0-9.,]+|#|\pL)$`) })

// Plain writes a formula as it would be typed in a letter, for lists that cannot
// hold typeset ones. A command that it does not know stays as it is. A # counts as a number.
func Plain(source string) string {
	var b strings.Builder
	for rest := source; rest != ""; {
		var token string
		token, rest = cutPlain(rest)
		argument := func() string {
			var group string
			group, rest = cutPlain(strings.TrimLeft(rest, " "))
			if strings.HasPrefix(group, "{") {
				group = strings.TrimSuffix(group[1:], "}")
			}
			return strings.TrimSpace(Plain(group))
		}
		switch token {
		case `\frac`, `\dfrac`, `\tfrac`:
			fraction := bracketed(argument()) + "/" + bracketed(argument())
			before, _ := utf8.DecodeLastRuneInString(b.String())
			after, _ := utf8.DecodeRuneInString(strings.TrimLeft(rest, " "))
			if unicode.IsLetter(after) || unicode.IsLetter(before) || strings.ContainsRune("(^", after) {
				fraction = "(" + fraction + ")"
			} else if unicode.IsDigit(before) || before == '#' {
				fraction = " " + fraction // a mixed number
			}
			b.WriteString(fraction)
		case `\binom`:
			b.WriteString("C(" + argument() + ", " + argument() + ")")
		case `\sqrt`:
			if index, radicand, closed := strings.Cut(rest, "]"); closed && strings.HasPrefix(rest, "[") {
				rest = radicand
				degree, inside := Plain(index[1:]), argument()
				if strings.Contains(degree, "#") { // the values are filled in in the source's order
					b.WriteString("root(" + degree + ", " + inside + ")")
				} else {
					b.WriteString(bracketed(inside) + "^(1/" + bracketed(degree) + ")")
				}
			} else {
				b.WriteString("√" + bracketed(argument()))
			}
		case "^", "_":
			script := token + bracketed(argument())
			b.WriteString(cmp.Or(plainSigns[script], script))
		case `\text`, `\mathrm`, `\mathbf`, `\mathit`, `\mathbb`:
			b.WriteString(argument())
		default:
			if sign, known := plainSigns[token]; known {
				token = sign
			} else if symbol, known := symbols[strings.TrimPrefix(token, `\`)]; known && token[0] == '\\' {
				token = symbol.text
			}
			b.WriteString(token)
		}
	}
	return b.String()
}

var plainSigns = map[string]string{
	`\cdot`: "·", `\%`: "%", `\{`: "{", `\}`: "}", `\,`: " ", `\;`: " ", `\left`: "", `\right`: "", "-": "−", "^2": "²", "^3": "³", "{,}": ",",
}

func bracketed(term string) string {
	if simpleTerm().MatchString(term) {
		return term
	}
	return "(" + term + ")"
}

// cutPlain takes a command, a group in braces or a character off the front.
func cutPlain(source string) (token, rest string) {
	_, end := utf8.DecodeRuneInString(source)
	switch {
	case strings.HasPrefix(source, `\`) && len(source) > 1:
		name := source[1:]
		if end += len(name) - len(strings.TrimLeftFunc(name, unicode.IsLetter)); end == 1 {
			_, size := utf8.DecodeRuneInString(name)
			end += size
		}
	case strings.HasPrefix(source, "{"):
		for depth := 1; depth > 0 && end < len(source); end++ {
			depth += map[byte]int{'{': 1, '}': -1}[source[end]]
		}
	}
	return source[:end], source[end:]
}
