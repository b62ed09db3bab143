package value

import (
	"math/big"
	"regexp"
	"strings"

	"example.com/puzzlepress/internal/diag"
)

const mostDigits = 40

var (
	plainNumber = regexp.MustCompile(`^[-+]?([0-9]+([.,][0-9]+)?|[.,][0-9]+)$`)
	// One mark before exactly three digits is a thousands mark in one language and a decimal mark in the other.
	ambiguousNumber = regexp.MustCompile(`^[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}$`)
	spacedThousands = regexp.MustCompile(`^[-+]?[0-9]{1,3}( [0-9]{3})+([.,][0-9]+)?$`)
	typedSigns      = strings.NewReplacer("−", "-", "\u00a0", " ", "\u202f", " ", "\u2009", " ", "'", " ")
)

// ParseDecimal reads a number with a decimal point or comma, and refuses to
// guess what "1.500" means.
func ParseDecimal(text string) (*big.Rat, error) { return parseDecimal(text, "") }

func parseDecimal(text, unit string) (*big.Rat, error) {
	text = strings.TrimSpace(typedSigns.Replace(text))
	if spacedThousands.MatchString(text) {
		text = strings.ReplaceAll(text, " ", "")
	}
	switch {
	case len(text) > mostDigits:
		return nil, diag.Errorf("the number has more than %d digits", mostDigits).Hintf("shorten it")
	case ambiguousNumber.MatchString(text):
		whole := strings.NewReplacer(".", "", ",", "").Replace(text)
		decimal := strings.TrimRight(strings.TrimRight(text, "0"), ".,")
		if decimal == text {
			decimal += "0"
		}
		return nil, diag.Errorf("%s%s can be read in two ways, since languages differ in how they mark thousands", text, unit).
			Hintf("write %s%s or %s%s", whole, unit, decimal, unit)
	case !plainNumber.MatchString(text):
		return nil, diag.Errorf("%q is not a number", text).Hintf("write digits with no thousands marks, such as 1500 or 2.5")
	}
	number, _ := new(big.Rat).SetString(strings.Replace(text, ",", ".", 1))
	return number, nil
}
