package sheet

import (
	"slices"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/value"
)

// HeaderNames are the values that a page header gets.
var HeaderNames = []string{"heading", "title", "asks_name", "tasks", "points", "pupil", "class", "group", "variant"}

// Heading is what a page header shows besides the sheet's own heading.
type Heading struct {
	Title, Pupil, Class, Group, Variant string
	// IsWorksheet asks for the name even if there are no tasks.
	IsWorksheet bool
	// Retitle, if set, is where the user gave a Title that replaces the sheet's heading.
	Retitle diag.Pos
}

// Head expands a page header in place of the first heading of the highest
// rank. A worksheet with no such heading gets it at the top.
func (t *Template) Head(blocks []doc.Block, h Heading, l *locale.Locale) ([]doc.Block, error) {
	tasks := doc.Tasks(blocks)
	points, _ := value.Exactly(value.FromFloat(doc.Points(tasks)))
	asksName := len(tasks) > 0 || h.IsWorksheet
	values := value.Record{"asks_name": asksName, "title": h.Title, "tasks": len(tasks), "points": points, "pupil": h.Pupil, "class": h.Class, "group": h.Group, "variant": h.Variant}
	if points.Rat().IsInt() {
		values["points"] = value.Simplest(points.Rat())
	}
	retitled := doc.Heading{Level: 1, Text: []doc.Inline{doc.Text{Text: h.Title, Place: func(int) diag.Pos { return h.Retitle }}}}
	var err error
	expand := func(heading any) []doc.Block {
		if values["heading"] = heading; h.Retitle.Source != nil {
			values["heading"] = retitled
		}
		var header Sheet
		header, err = t.Expand(Env{Values: values, Locale: l})
		return header.Blocks
	}
	// A heading for the key alone must not take the name fields away from the pupils.
	keyToo := !asksName && doc.Title(blocks) == ""
	headed, found := replaceTitle(blocks, keyToo, func(title doc.Heading) []doc.Block { return expand(title) })
	if !found && asksName {
		headed = append(expand(""), blocks...)
	}
	return headed, err
}

func replaceTitle(blocks []doc.Block, keyToo bool, with func(doc.Heading) []doc.Block) ([]doc.Block, bool) {
	for i, block := range blocks {
		switch b := block.(type) {
		case doc.Heading:
			if b.Level == 1 {
				return slices.Concat(blocks[:i], with(b), blocks[i+1:]), true
			}
		case doc.Only:
			if b.Audience == doc.Key && !keyToo {
				continue
			}
			if inner, found := replaceTitle(b.Blocks, keyToo, with); found {
				return slices.Concat(blocks[:i], []doc.Block{doc.Only{Audience: b.Audience, Blocks: inner}}, blocks[i+1:]), true
			}
		}
	}
	return blocks, false
}
