package formula

import (
	"regexp"
	"strings"
)

// digitSeparators belong to a number if a digit follows at once.
var digitSeparators = []struct{ typed, printed string }{
	{",", ","}, {".", "."}, {"{,}", ","}, {"{.}", "."},
	{`\,`, thinSpaceText}, {"\u2009", thinSpaceText}, {"\u202f", thinSpaceText},
}

// number reads digits with their decimal mark and grouping as one text.
func (p *parser) number() atom {
	start := p.pos
	if start >= p.listEnd {
		p.listEnd = start + listLength(p.source[:start], p.rest())
	}
	var digits strings.Builder
	for p.atDigit() {
		digits.WriteByte(p.source[p.pos])
		if p.pos++; p.pos < p.listEnd && p.source[p.pos] == ',' {
			break
		}
		for _, separator := range digitSeparators {
			if after, ok := strings.CutPrefix(p.rest(), separator.typed); ok && after != "" && isDigit(after[0]) {
				digits.WriteString(separator.printed)
				p.pos += len(separator.typed)
				break
			}
		}
	}
	return atom{nucleus: glyphs{text: digits.String(), font: p.alphabet.digits(), offset: start}}
}

var (
	oneNumber = regexp.MustCompile(`^(\d+,\d+|\d{1,3}(,\d{3})+(\.\d+)?|\d{1,3}(\.\d{3})+,\d+)$`)
	ellipses  = []string{`\ldots`, `\dots`, "…", "..."}
	// period matches a bar or a dot over the repeating digits of a decimal.
	period = regexp.MustCompile(`^\\(overline|bar|dot) *\{? *[\d\x{FFFC}]`)
)

// listLength returns the length of the digits, commas and points that text
// begins with if they are a list, and 0 if they are one number.
func listLength(before, text string) int {
	end := 0
	for end < len(text) && (isDigit(text[end]) ||
		(text[end] == ',' || text[end] == '.') && end+1 < len(text) && isDigit(text[end+1])) {
		end++
	}
	if !strings.Contains(text[:end], ",") {
		return 0
	}
	for _, dots := range ellipses {
		if strings.HasPrefix(text[end:], ","+dots) || strings.HasSuffix(before, dots+",") {
			return end
		}
	}
	if oneNumber.MatchString(text[:end]) {
		return 0
	}
	return end
}

// endsInNumber reports whether text ends in a digit or an inserted value.
func endsInNumber(text string) bool {
	return text != "" && isDigit(text[len(text)-1]) || strings.HasSuffix(text, string(Slot))
}

// beginsPeriod reports whether the comma at start is that of 0,\overline{3}.
func (p *parser) beginsPeriod(start int) bool {
	return endsInNumber(p.source[:start]) && period.MatchString(p.source[start+1:])
}

// percent makes the atom of a sign such as %. A blank typed before it counts,
// because German wants one and English does not.
func (p *parser) percent(sign string, start int) atom {
	before := p.source[:start]
	if trimmed := strings.TrimRight(before, " "); trimmed != before && endsInNumber(trimmed) {
		sign = thinSpaceText + sign
	}
	return atom{nucleus: glyphs{text: sign, font: p.alphabet.digits(), offset: start}}
}
