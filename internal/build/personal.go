package build

import (
	"cmp"
	"context"
	"slices"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/layout"
	"example.com/puzzlepress/internal/output"
	"example.com/puzzlepress/internal/sheet"
	"example.com/puzzlepress/internal/value"
	"example.com/puzzlepress/internal/variant"
)

// chapter is one part as one person gets it.
type chapter struct {
	part        *part
	title, code string
	sheet, key  []layout.Page
	length      int
	tasks       []taskReport
	// values is set only for the JSON output.
	values value.Record
}

// typeset sets a drawn sheet and, if it has one and one is wanted, its key.
func (p *part) typeset(ctx context.Context, who person, drawn *variant.Variant) (chapter, error) {
	j, e := p.job, p.edition(who)
	l := e.Input.Locale
	c := chapter{part: p, title: cmp.Or(e.Template.Title, doc.Title(drawn.Blocks), p.ID), code: drawn.Code, tasks: reportTasks(drawn.Blocks)}
	heading := sheet.Heading{Title: c.title, Pupil: who.name(), Class: who.Class, Group: who.group(), Variant: drawn.Code}
	heading.IsWorksheet = !e.Template.Printable && (j.isClass || len(c.tasks) > 0)
	if p.Title != nil {
		c.title, heading.Title, heading.Retitle = p.Title.Text, p.Title.Text, p.Title.Pos
	}
	if j.shop.JSON {
		c.values = reportValues(drawn)
	}
	blocks, err := e.header.Head(drawn.Blocks, heading, l)
	if err != nil {
		return c, err
	}
	section := layout.Section{Blocks: doc.For(doc.Sheet, blocks), Title: c.title, Pupil: who.shown(l), Anonymous: who.isGroup}
	// The code tells which key goes with which sheet.
	if drawn.Random && (j.isClass || doc.HasKey(blocks)) || len(doc.Tasks(blocks)) > 0 {
		section.Variant = drawn.Code
	}
	setup := j.setup(p.Settings, who, l)
	c.sheet, err = layout.Typeset(ctx, setup, section)
	if err == nil && len(c.sheet) == 0 {
		err = diag.Pos{Source: e.Template.Source}.Errorf("the template prints nothing on the sheet").Hintf("begin with a heading, such as \"# My worksheet\"")
	}
	if err == nil && j.wantsKey() && doc.HasKey(blocks) {
		section.Blocks, section.Audience = doc.For(doc.Key, blocks), doc.Key
		// The teacher does not need the pupil's large print.
		c.key, err = layout.Typeset(ctx, j.setup(p.Settings, person{}, l), section)
	}
	if err != nil && (drawn.Random || who.label != "") && ctx.Err() == nil {
		err = p.shownBy(err, who)
	}
	return c, err
}

// booklet is pages that are numbered from 1: what one person gets, or her key.
type booklet struct {
	// title is that of its bookmark, or empty if its marks stand at the top.
	title string
	pages []layout.Page
	marks []mark
	// twice prints a lone half page on both halves, as a master for the copier.
	twice bool
}

// mark is a bookmark that counts its page within a booklet.
type mark struct {
	title       string
	level, page int
	y           float64
}

// add appends pages, and returns the index of the first. Pages with backs start on a leaf's front.
func (b *booklet) add(pages []layout.Page) int {
	if len(b.pages)%2 == 1 && hasBacks(pages) {
		b.pages = append(b.pages, pages[0].Blank())
	}
	b.pages = append(b.pages, pages...)
	return len(b.pages) - len(pages)
}

func hasBacks(pages []layout.Page) bool {
	return slices.ContainsFunc(pages, func(p layout.Page) bool { return p.HasBack })
}

// markHeadings bookmarks the upper headings of a lone sheet.
func (b *booklet) markHeadings() {
	underTitle := false
	for i, page := range b.pages {
		for _, anchor := range page.Anchors {
			if anchor.Level <= 2 && anchor.Title != "" {
				level := 0
				if underTitle = underTitle || anchor.Level == 1; underTitle {
					level = anchor.Level - 1
				}
				b.marks = append(b.marks, mark{anchor.Title, level, i, anchor.Y})
			}
		}
	}
}

// personal is all that one person gets.
type personal struct {
	who        person
	title      string
	chapters   []chapter
	sheet, key booklet
	// starts has each chapter's first page within the sheet's booklet.
	starts []int

	// What follows outlives the pages. first is the index of the sheet's first page in its volume.
	volume       *volume
	first, pages int
	cards        [][]draw.Rect
	files        []output.File
}

// release lets go of the pages, once they are in a file.
func (own *personal) release() {
	own.pages = len(own.sheet.pages) + len(own.key.pages)
	for _, page := range own.sheet.pages {
		own.cards = append(own.cards, page.Cards)
	}
	own.sheet, own.key = booklet{}, booklet{}
	for i := range own.chapters {
		c := &own.chapters[i]
		c.length, c.sheet, c.key = len(c.sheet), nil, nil
	}
}

func (j *job) personal(ctx context.Context, index int, deals [][]dealt) (*personal, error) {
	who := j.people[index]
	own := &personal{who: who}
	for i, p := range j.parts {
		h := &deals[i][index]
		drawn, err := h.drawn, error(nil)
		if h.drawn = nil; drawn == nil {
			if drawn, err = p.draw(who, h.round); err != nil {
				return nil, err
			}
		}
		c, err := p.typeset(ctx, who, drawn)
		if err != nil {
			return nil, err
		}
		own.chapters = append(own.chapters, c)
	}
	own.sheet.title = who.shown(j.parts[0].edition(who).Input.Locale)
	own.key.title = own.sheet.title
	if j.Parts != nil {
		return own, j.bindWorkbook(ctx, own)
	}
	only := own.chapters[0]
	own.title, own.starts, own.sheet.pages, own.key.pages = only.title, []int{0}, only.sheet, only.key
	if !j.isClass {
		own.sheet.markHeadings()
		own.key.markHeadings()
		own.sheet.twice = j.TwoUp && len(only.sheet) == 1
	}
	return own, nil
}
