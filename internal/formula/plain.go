package formula

import (
	"regexp"
	"strings"
	"sync"
)

var (
	plainFraction = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\\[dt]?frac\s*(\{[^{}]*\}|[\w#])\s*(\{[^{}]*\}|[\w#])`)
	})
	loneScript = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([\^_])\{(\w)\}`) })
	plainSigns = strings.NewReplacer(
		`\cdot`, "·", `\times`, "×", `\div`, "÷", `\sqrt`, "√", `\pi`, "π", `\%`, "%", `\,`, " ", "^2", "²", "^3", "³", `\left`, "", `\right`, "", "-", "−", "{", "(", "}", ")")
)

// Plain writes the usual formulas as they would be typed in a letter, for lists
// that cannot hold typeset ones. What it does not know stays as it is.
func Plain(source string) string {
	bracketed := func(group string) string {
		inner := strings.TrimSpace(strings.Trim(group, "{}"))
		if strings.ContainsAny(inner, " +-\\") {
			return "(" + inner + ")"
		}
		return inner
	}
	source = plainFraction().ReplaceAllStringFunc(source, func(found string) string {
		parts := plainFraction().FindStringSubmatch(found)
		return bracketed(parts[1]) + "/" + bracketed(parts[2])
	})
	return plainSigns.Replace(loneScript().ReplaceAllString(source, "$1$2"))
}
