package output

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|com[0-9¹²³]|lpt[0-9¹²³]) *(\.|$)`)

// SafeName returns a text as a file's name, without extension, that Windows,
// macOS and Linux all take and that cannot lead out of its folder.
func SafeName(text string) string {
	const longest = 120 // bytes, leaving room for a number and an extension
	name := strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) || !unicode.IsGraphic(r) {
			return '_'
		}
		return r
	}, text)
	if len(name) > longest {
		name = strings.ToValidUTF8(name[:longest], "")
	}
	name = strings.Trim(name, ". ")
	if name == "" || deviceName.MatchString(name) {
		name = "_" + name
	}
	return name
}

// Fold returns the form in which two names are the same file on some disk.
func Fold(name string) string { return strings.ToLower(strings.ToUpper(norm.NFC.String(name))) }
