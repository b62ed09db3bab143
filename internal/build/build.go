// Package build turns a config into files: it finds each document's puzzle and
// templates, draws every pupil's numbers, and binds the pages.
package build

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/config"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/output"
	"example.com/puzzlepress/internal/parallel"
	"example.com/puzzlepress/internal/textfile"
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
	// Stale are files that an earlier run may have left, and that no longer match.
	Stale []string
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
		result.Stale = j.notWritten(result.Files)
	}
	result.Inputs, result.Warnings = j.notes.sorted()
	result.Proofs, result.Fonts = j.notes.proofs, j.fonts
	return result
}

// notWritten lists the PDFs and answers that the document makes with other settings, but did not make now.
func (j *job) notWritten(files []output.File) []string {
	names := []string{j.ID + ".pdf", j.ID + "-key.pdf", j.ID + "-answers.csv"}
	// Without split, a pupil's own files are a reprint, whose sheet and key belong together.
	for i := 0; j.Split && j.isClass && i < len(j.people); i++ {
		names = append(names, j.ID+"/"+j.people[i].file+"-key.pdf")
	}
	written := map[string]bool{}
	for _, file := range files {
		written[file.Name] = true
	}
	return slices.DeleteFunc(names, func(name string) bool { return written[name] })
}

// Write puts the results' files into a folder, document by document, and notes
// in each Result what went wrong. No file that a document read is overwritten.
func Write(ctx context.Context, c *config.Config, folder string, results []Result) {
	inputs := map[string]bool{output.Fold(textfile.Canonical(c.Path)): true}
	for _, result := range results {
		for _, path := range result.Inputs {
			// Only these kinds are written, and following links takes time.
			if slices.Contains([]string{".pdf", ".csv", ".json"}, strings.ToLower(filepath.Ext(path))) {
				inputs[output.Fold(textfile.Canonical(path))] = true
			}
		}
	}
	root := textfile.Canonical(folder)
	for i := range results {
		result := &results[i]
		for _, file := range result.Files {
			if inputs[output.Fold(filepath.Join(root, file.Name))] {
				result.Err = diag.Errorf("%s would be overwritten, but it is one of the inputs", filepath.Join(folder, file.Name)).
					Hintf("choose another folder with out, or another id")
			}
		}
		if result.Err == nil {
			result.Err = output.Write(ctx, folder, result.Files)
		}
		if result.Err != nil {
			result.Files = nil
			continue
		}
		for _, name := range result.Stale {
			path := filepath.Join(folder, name)
			if _, err := os.Stat(path); err == nil && !inputs[output.Fold(filepath.Join(root, name))] {
				result.Warnings = append(result.Warnings, warning(diag.Errorf("%s is left from an earlier run, and may not match the new files", path).Hintf("delete it")))
			}
		}
	}
}

func warning(e *diag.Error) *diag.Error {
	e.Warning = true
	return e
}
