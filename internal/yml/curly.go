package yml

import (
	"regexp"
	"strings"
)

// To YAML a curly quote is a letter like any other. So that it protects what
// it encloses, YAML's signs in there are swapped for noncharacters, which no
// input holds, and swapped back in the parsed values.
const (
	signs     = ",:#[]{}"
	firstMask = '\ufde0'
)

var (
	curlySpan   = regexp.MustCompile(`(?m)(?:[“„”][^“„”"\n]*[”“]|[‘‚][^‘‚’"'\n]*[’‘])(?: *[,\]}]| +#| *$)`)
	curlyQuoted = regexp.MustCompile(`^(?:[“„”]([^“„”]*)[”“]|[‘‚]([^‘‚’]*)[’‘])$`)
)

func maskCurlyQuoted(text string) string {
	if !strings.ContainsAny(text, "“„”‘‚") {
		return text
	}
	return curlySpan.ReplaceAllStringFunc(text, func(span string) string {
		closing := strings.LastIndexAny(span, "”“’‘")
		return strings.Map(func(r rune) rune {
			if i := strings.IndexRune(signs, r); i >= 0 {
				return firstMask + rune(i)
			}
			return r
		}, span[:closing]) + span[closing:]
	})
}

func unmask(text string) string {
	return strings.Map(func(r rune) rune {
		if i := int(r - firstMask); 0 <= i && i < len(signs) {
			return rune(signs[i])
		}
		return r
	}, text)
}
