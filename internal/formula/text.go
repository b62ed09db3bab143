package formula

import (
	"strings"

	"example.com/puzzlepress/internal/font"
)

// textFonts are the commands whose argument is text, with what each does to the font.
var textFonts = map[string]func(font.Style) font.Style{
	"text":   func(f font.Style) font.Style { return f },
	"mbox":   func(f font.Style) font.Style { return f },
	"textrm": func(f font.Style) font.Style { return font.Style{Bold: f.Bold} },
	"textbf": func(f font.Style) font.Style { f.Bold = true; return f },
	"textit": func(f font.Style) font.Style { f.Italic = true; return f },
	"textsf": func(f font.Style) font.Style { f.Family = font.Sans; return f },
	"texttt": func(f font.Style) font.Style { f.Family = font.Mono; return f },
}

// textArgument reads the braces or the inserted value after the command at start.
func (p *parser) textArgument(command string, start int, style font.Style) words {
	switch token, at := p.next(); token {
	case "{":
		return p.text(at, style)
	case string(Slot):
		return words{p.value(at, style)}
	default:
		p.fail(start, command+" must be followed by braces", "write for example "+command+"{ and }")
		return nil
	}
}

// text reads from after the { at open to after its }. Blanks count here, a run of them as one.
func (p *parser) text(open int, style font.Style) words {
	p.enter(open)
	defer p.leave()
	var parts words
	var run strings.Builder
	runStart := p.pos
	endRun := func(then ...node) {
		if run.Len() > 0 {
			parts = append(parts, glyphs{text: run.String(), font: style, offset: runStart})
		}
		parts, runStart = append(parts, then...), p.pos
		run.Reset()
	}
	for {
		token, start := tokenAt(p.rest()), p.pos
		p.pos += len(token)
		switch {
		case token == "":
			p.failUnclosed(open)
			return nil
		case token == "}":
			endRun()
			return parts
		case token == "{":
			endRun(p.text(start, style))
		case token == string(Slot):
			endRun(p.value(start, style))
		case token == "$":
			p.fail(start, "a $ stands inside text", `close the text before a formula, or write \$ to print a dollar sign`)
		case isBlank(token[0]) || token == "~":
			run.WriteByte(' ')
			p.skipBlanks()
		case token[0] == '\\':
			endRun(p.textCommand(token, start, style))
		default:
			run.WriteString(token)
		}
	}
}

func (p *parser) textCommand(token string, start int, style font.Style) node {
	name := token[1:]
	if change, ok := textFonts[name]; ok {
		return p.textArgument(token, start, change(style))
	}
	if name != "" && isLetter(name[0]) {
		p.skipBlanks()
	}
	if ems, ok := spaces[token]; ok {
		return space{ems: ems}
	}
	if s, ok := symbols[name]; ok {
		return glyphs{text: s.text, font: style, offset: start}
	}
	p.fail(start, token+" cannot stand inside text", `close the text with } before it, and begin a new \text{…} after it`)
	return nil
}
