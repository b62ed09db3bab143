package build

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"example.com/puzzlepress/internal/config"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/layout"
	"example.com/puzzlepress/internal/library"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/parallel"
	"example.com/puzzlepress/internal/sheet"
	"example.com/puzzlepress/internal/textfile"
	"example.com/puzzlepress/internal/value"
)

// workshop is what the documents of one run share.
type workshop struct {
	Options
	ctx context.Context
	dir string
	// loaded holds locales, fonts and page templates, by a key that says which.
	loaded sync.Map
}

// loading is something read from files. Its notes can grow later, as a template reads its pictures when it first shows them.
type loading[T any] struct {
	result T
	notes  *notes
}

// load reads something once for the whole run, and notes its files for each job that asks.
func load[T any](j *job, key string, read func(library.Library) (T, error)) (T, error) {
	once, known := j.shop.loaded.Load(key)
	if !known {
		once, _ = j.shop.loaded.LoadOrStore(key, sync.OnceValues(func() (loading[T], error) {
			var own notes
			result, err := read(library.Library{Dir: j.shop.dir, Seen: own.input})
			return loading[T]{result, &own}, err
		}))
	}
	loaded, err := once.(func() (loading[T], error))()
	j.notes.shared.LoadOrStore(key, loaded.notes)
	return loaded.result, err
}

// notes gathers what a job read and what it has to say, each once.
type notes struct {
	sync.Mutex
	inputs   map[string]bool
	warnings map[string]*diag.Error
	proofs   map[string][]*draw.Drawing
	// shared holds the notes of what was loaded for the whole run.
	shared sync.Map
}

func (n *notes) proof(file string, pages []*draw.Drawing) {
	n.Lock()
	defer n.Unlock()
	if n.proofs == nil {
		n.proofs = map[string][]*draw.Drawing{}
	}
	n.proofs[file] = pages
}

func (n *notes) input(path string) {
	n.Lock()
	defer n.Unlock()
	if n.inputs == nil {
		n.inputs = map[string]bool{}
	}
	n.inputs[path] = true
}

func (n *notes) warn(e *diag.Error) {
	n.Lock()
	defer n.Unlock()
	if n.warnings == nil {
		n.warnings = map[string]*diag.Error{}
	}
	n.warnings[e.Error()] = e
}

func (n *notes) sorted() (inputs []string, warnings []*diag.Error) {
	for _, other := range n.shared.Range {
		paths, _ := other.(*notes).sorted()
		for _, path := range paths {
			n.input(path)
		}
	}
	n.Lock()
	defer n.Unlock()
	for _, message := range slices.Sorted(maps.Keys(n.warnings)) {
		warnings = append(warnings, n.warnings[message])
	}
	return slices.Sorted(maps.Keys(n.inputs)), warnings
}

// job is a document whose files have been found.
type job struct {
	config.Document
	shop  *workshop
	files library.Library
	notes notes
	fonts font.Set
	// parts has one entry unless the document is a workbook.
	parts []*part
	// people has one entry, with no name, unless there is a class. chosen are the indices of those to print.
	people  []person
	chosen  []int
	isClass bool
	err     error
}

func (w *workshop) newJob(d config.Document) *job {
	j := &job{Document: d, shop: w}
	j.files = library.Library{Dir: w.dir, Seen: j.notes.input}
	j.err = errors.Join(d.Err, parallel.Guard(j.prepare))
	return j
}

// prepare goes on after a mistake, so that one run reports all it can.
func (j *job) prepare() error {
	if j.Puzzle == nil && j.Template == nil && j.Parts == nil {
		return nil
	}
	_, strays := load(j, "strays", func(files library.Library) (struct{}, error) { return struct{}{}, files.Strays() })
	j.warn(strays)
	errs := []error{j.readFonts(), j.readPeople()}
	documents := j.Parts
	if documents == nil {
		documents = []config.Document{j.Document}
	}
	for _, d := range documents {
		if j.shop.Seed != nil {
			d.Seed = *j.shop.Seed
		}
		if d.Puzzle == nil && d.Template == nil || d.Language == "" || d.Level == 0 {
			continue // the config has said why
		}
		p := &part{Document: d, job: j, editions: map[audience]*edition{}}
		j.parts = append(j.parts, p)
		errs = append(errs, p.prepare())
	}
	if j.Parts != nil && j.Title != nil {
		errs = append(errs, j.checkPrintable(j.Title.Text, j.Title.Pos))
	}
	return errors.Join(errs...)
}

func (j *job) readFonts() error {
	const maxFontSize = 64 << 20
	var errs []error
	for _, file := range j.Fonts {
		path := j.files.Path(file.Text)
		face, err := load(j, "font "+path, func(library.Library) (*font.Face, error) {
			data, err := textfile.ReadBytes(path, maxFontSize)
			if err != nil {
				return nil, err
			}
			face, err := font.Parse(data)
			if err != nil {
				return nil, diag.Errorf("%s cannot be used as a font: %v", path, err).Hintf("use another TTF, OTF or TTC file, such as one of the Noto fonts")
			}
			return face, nil
		})
		if err == nil {
			j.fonts.Extra = append(j.fonts.Extra, face)
		}
		errs = append(errs, diag.Locate(err, file.Pos))
	}
	return errors.Join(errs...)
}

func (j *job) checkPrintable(text string, pos diag.Pos) error {
	_, err := j.fonts.Shape(text, font.Style{})
	return diag.Locate(err, pos)
}

func (j *job) locale(language string) (*locale.Locale, error) {
	return load(j, "locale "+language, func(files library.Library) (*locale.Locale, error) { return locale.Load(language, files) })
}

// pageTemplate returns one of the templates that all sheets share.
func (j *job) pageTemplate(name, language string, values []string) (*sheet.Template, error) {
	return load(j, "page "+name+" "+language, func(files library.Library) (*sheet.Template, error) {
		file, _ := findTemplate(files, "page", name, audience{language: language})
		source, err := files.Text(file)
		if err != nil {
			return nil, err
		}
		template, err := sheet.Load(source, files)
		if err != nil {
			return nil, err
		}
		return template, template.CheckNames(values)
	})
}

// setup returns the page for some settings, with the pupil's own font size if she has one.
func (j *job) setup(s config.Settings, who person, l *locale.Locale) layout.Setup {
	const narrow = 170
	setup := layout.Setup{Width: j.Paper.Width, Height: j.Paper.Height, Fonts: j.fonts, Locale: l, Duplex: j.Duplex, Half: j.TwoUp}
	if j.TwoUp {
		setup.Width, setup.Height = j.Paper.Height/2, j.Paper.Width
	}
	usualSize, usual := value.UsualFontSize, layout.Margins{Top: 15, Right: 15, Bottom: 15, Left: 25}
	if setup.Width < narrow {
		usualSize = 10 * draw.Pt
	}
	given := func(margin, usual float64) float64 {
		if margin < 0 {
			return usual
		}
		return margin
	}
	setup.FontSize = cmp.Or(who.FontSize.MM(), s.FontSize, usualSize)
	setup.Margins = layout.Margins{
		Top: given(s.Margins.Top, usual.Top), Right: given(s.Margins.Right, usual.Right),
		Bottom: given(s.Margins.Bottom, usual.Bottom), Left: given(s.Margins.Left, usual.Left),
	}
	return setup
}

// locate points at the document for errors that have no place, or one in a
// built-in file, which the user cannot open. It drops repetitions.
func (j *job) locate(err error) error {
	var located []error
	seen := map[string]bool{}
	for _, e := range diag.Split(diag.Locate(err, j.Pos)) {
		if source := e.Pos.Source; source != nil && isBuiltin(source) {
			e = &diag.Error{Pos: j.Pos, Cause: fmt.Sprintf("%s, in the built-in %s", e.Cause, e.Pos), Advice: e.Advice, Warning: e.Warning}
		}
		if !seen[e.Error()] {
			seen[e.Error()], located = true, append(located, e)
		}
	}
	return errors.Join(located...)
}

func isBuiltin(source *diag.Source) bool {
	if !strings.HasPrefix(source.Name, "templates/") && !strings.HasPrefix(source.Name, "content/") {
		return false
	}
	data, found := library.Builtin(source.Name)
	return found && string(data) == source.Text
}

func (j *job) warn(err error) {
	for _, e := range diag.Split(j.locate(err)) {
		j.notes.warn(warning(&diag.Error{Pos: e.Pos, Cause: e.Cause, Advice: e.Advice}))
	}
}
