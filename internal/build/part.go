package build

import (
	"cmp"
	"errors"
	"strings"
	"sync"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/config"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/param"
	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/sheet"
	"example.com/puzzlepress/internal/textfile"
	"example.com/puzzlepress/internal/variant"
)

// part is a document that has one template, or a part of a workbook.
type part struct {
	config.Document
	job      *job
	editions map[audience]*edition
	cache    sync.Map
}

// edition is a part for one level and language.
type edition struct {
	*variant.Recipe
	header *sheet.Template
}

func (p *part) audience(who person) audience {
	return audience{cmp.Or(who.Level, p.Level), cmp.Or(who.Language, p.Language)}
}

func (p *part) edition(who person) *edition { return p.editions[p.audience(who)] }

func (p *part) prepare() error {
	var errs []error
	if p.Title != nil {
		errs = append(errs, p.job.checkPrintable(p.Title.Text, p.Title.Pos))
	}
	for _, who := range p.job.people {
		a := p.audience(who)
		if _, tried := p.editions[a]; !tried {
			var err error
			p.editions[a], err = p.newEdition(a)
			errs = append(errs, err)
		}
	}
	return errors.Join(errs...)
}

func (p *part) newEdition(a audience) (*edition, error) {
	j := p.job
	l, localeErr := j.locale(a.language)
	header, headerErr := j.pageTemplate("header", a.language, sheet.HeaderNames)
	template, puzzle, err := p.readTemplate(a)
	if err := errors.Join(localeErr, headerErr, err); err != nil {
		return nil, err
	}
	owner, specs := template.Source.Name, []param.Spec(nil)
	if puzzle != nil {
		owner, specs = puzzle.Name, puzzle.Params
	}
	if specs, err = param.Declare(specs, template.Params); err != nil {
		return nil, err
	}
	given, err := param.Read(owner, specs, p.Params)
	if err := errors.Join(err, l.Check(j.fonts), j.checkPrintable(template.Title, template.TitlePos)); err != nil {
		return nil, err
	}
	recipe := &variant.Recipe{Template: template, Puzzle: puzzle, Given: given, Report: j.shop.JSON, Input: p.input(a, l)}
	return &edition{recipe, header}, nil
}

func (p *part) input(a audience, l *locale.Locale) generator.Input {
	return generator.Input{Context: p.job.shop.ctx, Level: a.level, Locale: l, Fonts: p.job.fonts, Files: p.job.files, Warn: p.job.warn, Cache: &p.cache}
}

// readTemplate returns a nil puzzle for a template that needs none.
func (p *part) readTemplate(a audience) (*sheet.Template, *generator.Puzzle, error) {
	j := p.job
	var puzzle *generator.Puzzle
	var err error
	if p.Puzzle != nil {
		if puzzle, err = FindPuzzle(j.shop.Puzzles, p.Puzzle.Text); err != nil {
			return nil, nil, diag.Locate(err, p.Puzzle.Pos)
		}
	}
	source, err := p.readSource(puzzle, a)
	if err != nil {
		return nil, nil, diag.Locate(err, cmp.Or(p.Template, p.Puzzle).Pos)
	}
	template, err := sheet.Load(source, j.files)
	switch {
	case err != nil || template.Puzzle == nil:
		return template, puzzle, err
	case puzzle != nil && !strings.EqualFold(puzzle.Name, template.Puzzle.Text):
		return nil, nil, p.Puzzle.Pos.Errorf("%s is written for the puzzle %s", source.Name, template.Puzzle.Text).Hintf("remove this line")
	}
	puzzle, err = FindPuzzle(j.shop.Puzzles, template.Puzzle.Text)
	return template, puzzle, diag.Locate(err, template.Puzzle.Pos)
}

func (p *part) readSource(puzzle *generator.Puzzle, a audience) (*diag.Source, error) {
	name := p.TemplateName()
	switch {
	case config.IsFile(name):
		return textfile.Read(p.job.files.Path(name))
	case puzzle == nil:
		return nil, diag.Errorf("the template %q belongs to no puzzle", name).Hintf("add the puzzle, as in \"puzzle: dobble\"; the name of a file of your own ends in .md, as in \"template: %s.md\"", name)
	}
	file, err := FindTemplate(p.job.files, puzzle.Name, name, a.level, a.language)
	if err != nil {
		return nil, err
	}
	return p.job.files.Text(file)
}

// seed leaves out the language and every place in a list, so that these can change freely.
func (p *part) seed(who person) seed.Seed {
	s := seed.Seed{}.With(p.Seed, p.job.SeedID)
	if p.job.Parts != nil {
		s = s.With(p.SeedID)
	}
	return s.With(who.label)
}
