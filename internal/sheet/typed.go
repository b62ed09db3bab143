package sheet

import (
	"iter"
	"regexp"
	"strings"

	"example.com/puzzlepress/internal/diag"
)

// actionsIn yields where each action starts and ends, braces included. One that is not closed ends with the text.
func actionsIn(text string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for end := 0; ; {
			found := strings.Index(text[end:], "{{")
			if found < 0 {
				return
			}
			start := end + found
			if end = actionEnd(text, start+2); !yield(start, end) {
				return
			}
		}
	}
}

func actionEnd(text string, at int) int {
	if strings.HasPrefix(strings.TrimPrefix(text[at:], "- "), "/*") {
		length := strings.Index(text[at:], "*/")
		if length < 0 {
			return len(text)
		}
		at += length
	}
	var quote byte
	for ; at < len(text); at++ {
		switch c := text[at]; {
		case quote == 0 && strings.HasPrefix(text[at:], "}}"):
			return at + 2
		case quote == 0 && (c == '"' || c == '`'):
			quote = c
		case c == quote || c == '\n' && quote == '"':
			quote = 0
		case c == '\\' && quote == '"':
			at++
		}
	}
	return len(text)
}

var (
	// markupAtStart is what stands before the text of a heading, a quote or an item.
	markupAtStart = regexp.MustCompile(`(?m)^[ \x{a0}]*(?:>[ \x{a0}]*|(?:[-+*]|#{1,6})[ \x{a0}]+)+|^[ \x{a0}]+$`)
	textOrSign    = regexp.MustCompile("\"(?:[^\"\\\\\n]|\\\\.)*\"|`[^`]*`|[“„”][^“„”\"\n]*[”“\"]|\u00a0")
)

// asMeant undoes what editors do to markup unasked: no-break spaces where only
// plain ones count, and curly quotes in actions. It swaps one character for
// one, so lines and columns stay as they are.
func asMeant(source *diag.Source) *diag.Source {
	text := source.Text
	if strings.Contains(text, "\u00a0") {
		text = markupAtStart.ReplaceAllStringFunc(text, func(markup string) string { return strings.ReplaceAll(markup, "\u00a0", " ") })
	}
	var b strings.Builder
	done := 0
	for start, end := range actionsIn(text) {
		if strings.ContainsAny(text[start:end], "“„”\u00a0") {
			b.WriteString(text[done:start])
			b.WriteString(textOrSign.ReplaceAllStringFunc(text[start:end], straightened))
			done = end
		}
	}
	if done > 0 {
		text = b.String() + text[done:]
	}
	if text == source.Text {
		return source
	}
	return &diag.Source{Name: source.Name, Text: text}
}

func straightened(found string) string {
	switch letters := []rune(found); letters[0] {
	case '"', '`':
		return found
	case '\u00a0':
		return " "
	default:
		return `"` + string(letters[1:len(letters)-1]) + `"`
	}
}
