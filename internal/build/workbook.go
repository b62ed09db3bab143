package build

import (
	"cmp"
	"context"
	"slices"

	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/layout"
	"example.com/puzzlepress/internal/sheet"
	"example.com/puzzlepress/internal/value"
)

var workbookNames = []string{"title", "pupil", "class", "group", "parts"}

// bindWorkbook puts cover and contents before a person's chapters.
func (j *job) bindWorkbook(ctx context.Context, own *personal) error {
	who := own.who
	language := cmp.Or(who.Language, j.Language)
	l, err := j.locale(language)
	if err != nil {
		return err
	}
	if own.title = l.Label("page.workbook"); j.Title != nil {
		own.title = j.Title.Text
	}
	entries := make([]value.Record, len(own.chapters))
	for i, c := range own.chapters {
		entries[i] = value.Record{"number": i + 1, "title": c.title, "page": 888, "level": c.part.audience(who).level}
	}
	typeset := func(name string) ([]layout.Page, error) {
		template, err := j.pageTemplate(name, language, workbookNames)
		if err != nil {
			return nil, err
		}
		values := value.Record{"title": own.title, "pupil": who.name(), "class": who.Class, "group": who.group(), "parts": entries}
		expanded, err := template.Expand(sheet.Env{Values: values, Locale: l})
		if err != nil {
			return nil, err
		}
		section := layout.Section{Blocks: doc.For(doc.Sheet, expanded.Blocks), Title: own.title, Pupil: who.shown(l), Bare: name == "cover"}
		setup := j.setup(j.Settings, who, l)
		if section.Bare {
			setup.FontSize = setup.Width / 40 // a cover's type goes with the paper
		}
		return layout.Typeset(ctx, setup, section)
	}
	cover, err := typeset("cover")
	if err != nil {
		return err
	}
	// The contents' own length moves the pages that it lists, so it is set until that settles.
	var contents []layout.Page
	for range 4 {
		own.bindChapters(slices.Concat(cover, contents))
		for i, start := range own.starts {
			entries[i]["page"] = start + 1
		}
		before := len(contents)
		if contents, err = typeset("contents"); err != nil {
			return err
		}
		if len(contents) == before {
			break
		}
	}
	own.bindChapters(slices.Concat(cover, contents))
	for _, c := range own.chapters {
		if len(c.key) > 0 {
			own.key.marks = append(own.key.marks, mark{title: c.title, page: own.key.add(c.key)})
		}
	}
	return nil
}

func (own *personal) bindChapters(front []layout.Page) {
	own.sheet.pages, own.sheet.marks, own.starts = front, nil, nil
	for _, c := range own.chapters {
		start := own.sheet.add(c.sheet)
		own.starts, own.sheet.marks = append(own.starts, start), append(own.sheet.marks, mark{title: c.title, page: start})
	}
}
