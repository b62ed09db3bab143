package web

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"
	"sync"
	"time"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/build"
	"example.com/puzzlepress/internal/config"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/watch"
)

// project is the config that the server was started with. The page asks for
// the list of its documents a few times a second, and for a preview when a
// stamp has changed. So only what somebody is looking at gets built.
type project struct {
	path    string
	puzzles []generator.Puzzle
	shelf   *shelf

	sync.Mutex
	// saved is the config file as it was last read, and problems what was wrong with it.
	saved    watch.Snapshot
	problems []problem
	// config and documents are those of the last config that could be read.
	config    *config.Config
	documents []*document
	// clock is the last stamp given.
	clock int
}

type document struct {
	ID string `json:"id"`
	// Stamp changes whenever one of its files does.
	Stamp  int `json:"stamp"`
	inputs watch.Snapshot
	// lastGood is the id of an edition.
	lastGood string
}

func (p *project) find(id string) *document {
	if i := slices.IndexFunc(p.documents, func(d *document) bool { return d.ID == id }); i >= 0 {
		return p.documents[i]
	}
	return nil
}

// refresh notices what has been saved. The caller holds the lock.
func (p *project) refresh() {
	now := time.Now()
	if p.saved == nil || p.saved.Changed() {
		p.saved = watch.Take([]string{p.path}, now)
		p.load()
	}
	for _, d := range p.documents {
		if d.inputs.Changed() {
			p.clock++
			d.Stamp, d.inputs = p.clock, watch.Take(slices.Collect(maps.Keys(d.inputs)), now)
		}
	}
}

func (p *project) load() {
	c, err := config.Load(p.path)
	for _, d := range c.Documents {
		if d.ID == "" { // it could not be asked for
			err = errors.Join(err, d.Err)
		}
	}
	if err != nil {
		p.problems = reports(diag.Split(errors.Join(err, build.Mistakes(context.Background(), c, build.Options{Puzzles: p.puzzles}))))
		return
	}
	p.clock++
	documents := make([]*document, len(c.Documents))
	for i, d := range c.Documents {
		documents[i] = &document{ID: d.ID, Stamp: p.clock}
		if earlier := p.find(d.ID); earlier != nil {
			documents[i].inputs, documents[i].lastGood = earlier.inputs, earlier.lastGood
		}
	}
	p.config, p.documents, p.problems = c, documents, nil
}

func (p *project) serveList(w http.ResponseWriter, _ *http.Request) {
	p.Lock()
	p.refresh()
	documents, problems := make([]document, len(p.documents)), p.problems
	for i, d := range p.documents {
		documents[i] = *d
	}
	p.Unlock()
	sendJSON(w, map[string]any{"documents": documents, "problems": problems})
}

func (p *project) servePreview(w http.ResponseWriter, r *http.Request) {
	p.Lock()
	p.refresh()
	c, d := p.config, p.find(r.PathValue("id"))
	if d == nil {
		p.Unlock()
		http.Error(w, "the config has no such document", http.StatusNotFound)
		return
	}
	before := *d
	p.Unlock()

	id := p.shelf.idOf(before)
	if known := p.shelf.find(id); known != nil {
		sendJSON(w, preview{known, known.warnings})
		return
	}
	began := time.Now()
	result := buildOne(r.Context(), c, build.Options{Puzzles: p.puzzles, Only: []string{before.ID}, Proofs: previewPages})
	dropIfCancelled(r)
	outcome := preview{p.shelf.find(before.lastGood), reports(append(diag.Split(result.Err), result.Warnings...))}
	if result.Err == nil {
		outcome.Edition = newEdition(result, nil)
		outcome.Edition.ID, outcome.Edition.warnings = id, outcome.Problems
		p.shelf.add(outcome.Edition)
	}
	p.Lock()
	if d.Stamp == before.Stamp {
		if d.inputs = watch.Take(result.Inputs, began); result.Err == nil {
			d.lastGood = id
		}
	}
	p.Unlock()
	sendJSON(w, outcome)
}
