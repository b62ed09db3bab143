// Package build turns a config into files: it finds each document's puzzle and
// templates, draws every pupil's numbers, and binds the pages.
package build

import (
	"context"
	"errors"
	"slices"
	"sync"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/config"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/output"
	"example.com/puzzlepress/internal/parallel"
)

// Options are what the command line adds to a config.
type Options struct {
	Puzzles []generator.Puzzle
	// Only and Pupils, if not empty, choose documents by id and pupils by name.
	Only, Pupils []string
	// Seed, if set, replaces every seed in the config.
	Seed *string
	JSON bool
	// Trials is how many further seeds each template is tried with.
	Trials int
	// Proofs is how many pages of each PDF are also kept as drawings, for a preview.
	Proofs int
	// Progress, if set, is told how many of all the sheets are done. Calls do not overlap.
	Progress func(done, total int)
}

// Result is what became of a document.
type Result struct {
	ID    string
	Files []output.File
	// Inputs are the files and folders that it depends on, also those looked for in vain.
	Inputs   []string
	Warnings []*diag.Error
	Err      error
	// Proofs has the first pages of each PDF, by its name. Fonts are the ones they need.
	Proofs map[string][]*draw.Drawing
	Fonts  font.Set
	// stale are files that an earlier run may have left, and that no longer match. Any
	// other PDF in ownFolder is such a file too.
	stale     []string
	ownFolder string
}

// Run builds the chosen documents in memory. A failing document does not stop
// the others; the error returned concerns the choice alone, and the results
// that come with it have only their inputs.
func Run(ctx context.Context, c *config.Config, options Options) ([]Result, error) {
	jobs, err := prepareAll(ctx, c, options)
	if err != nil {
		return nil, err
	}
	if len(options.Pupils) > 0 {
		all := slices.Clone(jobs)
		if jobs, err = choosePupils(jobs, options.Pupils); err != nil {
			return inputsOf(all), err
		}
	}
	meter := &meter{report: options.Progress}
	for _, j := range jobs {
		if j.err == nil {
			meter.total += len(j.chosen)
		}
	}
	results := make([]Result, len(jobs))
	err = parallel.Each(ctx, len(jobs), func(i int) error {
		results[i] = jobs[i].run(ctx, meter)
		return nil
	})
	return results, err
}

// Mistakes returns what is wrong with the documents, as far as that shows before they are built.
func Mistakes(ctx context.Context, c *config.Config, options Options) error {
	options.Only = nil
	jobs, err := prepareAll(ctx, c, options)
	if err != nil {
		return err
	}
	var errs []error
	for _, j := range jobs {
		errs = append(errs, j.locate(j.err))
	}
	return errors.Join(errs...)
}

func prepareAll(ctx context.Context, c *config.Config, options Options) ([]*job, error) {
	documents, err := choose(c.Documents, options.Only)
	if err != nil {
		return nil, err
	}
	shop := &workshop{Options: options, ctx: ctx, dir: c.Dir}
	jobs := make([]*job, len(documents))
	err = parallel.Each(ctx, len(jobs), func(i int) error {
		jobs[i] = shop.newJob(documents[i])
		return nil
	})
	return jobs, err
}

func inputsOf(jobs []*job) []Result {
	results := make([]Result, len(jobs))
	for i, j := range jobs {
		results[i].ID = j.ID
		results[i].Inputs, _ = j.notes.sorted()
	}
	return results
}

func choose(documents []config.Document, ids []string) ([]config.Document, error) {
	if len(ids) == 0 {
		return documents, nil
	}
	var known []string
	for _, d := range documents {
		known = append(known, d.ID)
	}
	var errs []error
	for _, id := range ids {
		if !containsFolded(known, id) {
			errs = append(errs, diag.Errorf("the config has no document %q", id).Hintf("%s", diag.Suggest(id, known)))
		}
	}
	return slices.DeleteFunc(slices.Clone(documents), func(d config.Document) bool { return !containsFolded(ids, d.ID) }), errors.Join(errs...)
}

func containsFolded(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return output.Fold(other) == output.Fold(name) })
}

type meter struct {
	sync.Mutex
	report      func(done, total int)
	done, total int
}

func (m *meter) step() {
	m.Lock()
	defer m.Unlock()
	if m.done++; m.report != nil {
		m.report(m.done, m.total)
	}
}

func (j *job) run(ctx context.Context, m *meter) Result {
	result := Result{ID: j.ID, Err: j.err}
	if result.Err == nil {
		result.Err = parallel.Guard(func() (err error) {
			if result.Files, err = j.produce(ctx, m); err == nil && j.shop.Trials > 0 {
				err = j.tryOut(ctx)
			}
			return err
		})
	}
	if result.Err = j.locate(result.Err); result.Err != nil {
		result.Files = nil
	} else if len(j.shop.Pupils) == 0 {
		result.stale = []string{j.ID + ".pdf", j.ID + "-key.pdf", j.ID + "-answers.csv"}
		// Without split, the pupils' own files are reprints, whose sheet and key belong together.
		if j.Split && j.isClass {
			result.ownFolder = j.ID
		}
	}
	result.Inputs, result.Warnings = j.notes.sorted()
	result.Proofs, result.Fonts = j.notes.proofs, j.fonts
	return result
}

func warning(e *diag.Error) *diag.Error {
	e.Warning = true
	return e
}
