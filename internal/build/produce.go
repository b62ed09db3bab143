package build

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/puzzlepress/internal/config"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/output"
	"example.com/puzzlepress/internal/parallel"
)

const (
	// pagesInMemory is about how many pages are typeset before they are bound and let go of.
	pagesInMemory = 200
	// maxPages is the most that one document may have, all sheets and keys together.
	maxPages = 50_000
)

func (j *job) wantsKey() bool { return j.Key != config.NoKey }

// pair is the files for a sheet and its key, which are one file if the key is appended.
type pair struct {
	name               string
	sheetFile, keyFile *binder
	sheets, grid, keys *volume
}

func (j *job) newPair(name string) *pair {
	p := &pair{name: name, sheetFile: j.newBinder(), keyFile: j.newBinder()}
	p.sheets = p.sheetFile.next()
	holder := p.keyFile
	if j.Key == config.Append {
		holder = p.sheetFile
	}
	p.grid, p.keys = holder.next(), holder.next()
	return p
}

// add binds people's sheets and keys, side by side if they go into two files, and then lets go of their pages.
func (p *pair) add(ctx context.Context, people []*personal, l *locale.Locale) error {
	appended := p.sheets.job.Key == config.Append
	addSheets := func() (err error) {
		for i := 0; i < len(people) && err == nil; i++ {
			people[i].volume = p.sheets
			people[i].first, err = p.sheets.add(people[i].sheet)
		}
		return err
	}
	addKeys := func() (err error) {
		for i := 0; i < len(people) && err == nil; i++ {
			key := people[i].key
			if appended {
				key.title = l.Label("page.key_title", cmp.Or(key.title, people[i].title))
			}
			_, err = p.keys.add(key)
		}
		return err
	}
	steps := []func() error{addSheets, addKeys}
	if appended {
		steps = []func() error{func() error { return errors.Join(addSheets(), addKeys()) }}
	}
	err := parallel.Each(ctx, len(steps), func(i int) error { return steps[i]() })
	for _, own := range people {
		own.release()
	}
	return err
}

func (p *pair) finish(ctx context.Context, title string, l *locale.Locale) ([]output.File, error) {
	files := []output.File{{Name: p.name + ".pdf"}, {Name: p.name + "-key.pdf"}}
	binders, titles := []*binder{p.sheetFile, p.keyFile}, []string{title, l.Label("page.key_title", title)}
	err := parallel.Each(ctx, len(files), func(i int) (err error) {
		files[i], err = binders[i].finish(files[i].Name, titles[i], l.Tag())
		return err
	})
	return slices.DeleteFunc(files, func(f output.File) bool { return f.Pages == 0 }), err
}

func tooManyPages() error {
	return diag.Errorf("the document would have more than %d pages", maxPages).Hintf("split the class list")
}

// pagesEach sets the first sheet of a class on trial, so that a job too large is refused before it is begun.
func (j *job) pagesEach(ctx context.Context) (int, error) {
	const fewPeople = 8
	if len(j.people) <= fewPeople {
		return 1, nil
	}
	deals := make([][]dealt, len(j.parts))
	for i := range deals {
		deals[i] = []dealt{{}}
	}
	first, err := j.personal(ctx, 0, deals)
	if err != nil {
		return 0, err
	}
	if first.release(); first.pages*len(j.people) > maxPages {
		return 0, tooManyPages()
	}
	return first.pages, nil
}

// dealAll keeps the drawn sheets of so many people. The others' are drawn again, which bounds the memory for any class.
func (j *job) dealAll(ctx context.Context, kept int) ([][]dealt, error) {
	deals := make([][]dealt, len(j.parts))
	for i, p := range j.parts {
		var err error
		if deals[i], err = p.deal(ctx, kept); err != nil {
			return nil, err
		}
	}
	return deals, nil
}

// produce returns all the files of a document.
func (j *job) produce(ctx context.Context, m *meter) ([]output.File, error) {
	l, err := j.locale(j.Language)
	if err != nil {
		return nil, err
	}
	each, err := j.pagesEach(ctx)
	if err != nil {
		return nil, err
	}
	batch := max(2, pagesInMemory/each)
	deals, err := j.dealAll(ctx, batch)
	if err != nil {
		return nil, err
	}
	reprint := len(j.shop.Pupils) > 0
	separately := j.isClass && (j.Split || reprint)
	merged := j.newPair(j.ID)
	var people []*personal
	pages := 0
	for indices := range slices.Chunk(j.chosen, batch) {
		done := make([]*personal, len(indices))
		err := parallel.Each(ctx, len(done), func(i int) (err error) {
			if done[i], err = j.personal(ctx, indices[i], deals); err == nil && separately {
				err = j.bindSeparately(ctx, done[i])
			}
			m.step()
			return err
		})
		if err == nil && !separately {
			err = merged.add(ctx, done, l)
		}
		if err != nil {
			return nil, err
		}
		for _, own := range done {
			pages += own.pages
		}
		if people = append(people, done...); pages > maxPages {
			return nil, tooManyPages()
		}
	}
	files, err := j.classFiles(ctx, merged, people, l)
	if err != nil || !j.shop.JSON {
		return files, err
	}
	reports, err := j.reports(people, separately, reprint)
	return append(files, reports...), err
}

func (j *job) bindSeparately(ctx context.Context, own *personal) error {
	l, err := j.locale(cmp.Or(own.who.Language, j.Language))
	if err != nil {
		return err
	}
	p := j.newPair(j.ID + "/" + own.who.file)
	if err := p.add(ctx, []*personal{own}, l); err != nil {
		return err
	}
	own.files, err = p.finish(ctx, own.title+" · "+own.who.shown(l), l)
	// The report needs only the arithmetic of pages, and the rest is large.
	own.volume = &volume{job: j, duplex: own.volume.duplex}
	return err
}

// classFiles finishes the merged files, if any pages went there, and adds the class's answers.
func (j *job) classFiles(ctx context.Context, merged *pair, people []*personal, l *locale.Locale) ([]output.File, error) {
	var answers marking
	if j.isClass && j.wantsKey() && len(j.shop.Pupils) == 0 {
		answers = newMarking(people, l)
	}
	if len(answers.columns) > 0 && !j.Split {
		pages, err := j.grid(ctx, answers, people[0].title)
		if err == nil {
			_, err = merged.grid.add(booklet{title: l.Label("page.marking_grid"), pages: pages})
		}
		if err != nil {
			return nil, err
		}
	}
	files, err := merged.finish(ctx, people[0].title, l)
	for _, own := range people {
		files = append(files, own.files...)
	}
	if err != nil || len(answers.columns) == 0 {
		return files, err
	}
	spreadsheet, err := answers.spreadsheet(j.ID + "-answers.csv")
	return append(files, spreadsheet), err
}

// reports returns the document's JSON file or, for a reprint, one for each pupil.
func (j *job) reports(people []*personal, separately, reprint bool) ([]output.File, error) {
	groupSize := len(people)
	if reprint {
		groupSize = 1
	}
	var files []output.File
	for group := range slices.Chunk(people, groupSize) {
		r, name := j.newReport(), j.ID
		for _, own := range group {
			in := ""
			if separately {
				in = own.files[0].Name
			}
			r.add(own, in)
		}
		if reprint {
			name += "/" + group[0].who.file
		}
		file, err := r.file(name + ".json")
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}
