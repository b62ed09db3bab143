package web

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlepress/internal/build"
	"example.com/puzzlepress/internal/config"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/locale"
)

// maxForm is the size of a form with its pasted texts, in bytes.
const maxForm = 4 << 20

// preview is the outcome of a build. After an error it has no edition, or the last good one.
type preview struct {
	Edition  *edition  `json:"edition,omitempty"`
	Problems []problem `json:"problems,omitempty"`
}

// servePreview builds a form. The page drops a request that it no longer
// needs, and the end of its context stops the build.
func (s *Server) servePreview(w http.ResponseWriter, r *http.Request) {
	var f form
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxForm)).Decode(&f); err != nil {
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			http.Error(w, "the pasted text is too long", http.StatusRequestEntityTooLarge)
		} else {
			http.Error(w, "the form cannot be read", http.StatusBadRequest)
		}
		return
	}
	template, found := s.findTemplate(f.Puzzle, f.Template)
	if !found {
		http.Error(w, "there is no such template", http.StatusNotFound)
		return
	}
	id := s.shelf.idOf(f)
	if known := s.shelf.find(id); known != nil {
		sendJSON(w, preview{known, known.warnings})
		return
	}
	result := s.buildForm(r.Context(), f, template, previewPages)
	dropIfCancelled(r)
	if result.Edition != nil {
		result.Edition.ID, result.Edition.warnings = id, result.Problems
		s.shelf.add(result.Edition)
	}
	sendJSON(w, result)
}

// dropIfCancelled breaks off the answer, so that a page whose server is stopping says so.
func dropIfCancelled(r *http.Request) {
	if r.Context().Err() != nil {
		panic(http.ErrAbortHandler)
	}
}

// buildForm builds from the very files that the user can download, so that both give the same bytes.
func (s *Server) buildForm(ctx context.Context, f form, template templateEntry, proofs int) preview {
	recipe, problems := s.newRecipe(f, template)
	if len(problems) > 0 {
		return preview{Problems: problems}
	}
	folder, err := os.MkdirTemp(s.folder, "build-")
	if err == nil {
		defer os.RemoveAll(folder)
		err = recipe.writeTo(folder)
	}
	if err != nil {
		return preview{Problems: []problem{{Cause: "the temporary folder cannot be written to", Advice: "check that the disk is not full, and start Puzzlepress again"}}}
	}
	options := build.Options{Puzzles: s.Puzzles, Proofs: proofs}
	c, err := config.Load(filepath.Join(folder, configName))
	if err != nil {
		return preview{Problems: recipe.explain(folder, diag.Split(errors.Join(err, build.Mistakes(ctx, c, options))))}
	}
	result := buildOne(ctx, c, options)
	// Should a puzzle take a path in a parameter that is not among the Sources, nothing of that file gets out.
	if slices.ContainsFunc(result.Inputs, func(path string) bool { return !strings.HasPrefix(path, folder+string(filepath.Separator)) }) {
		return preview{Problems: []problem{{Cause: "the form names a file on this computer", Advice: "upload the file instead"}}}
	}
	outcome := preview{Problems: recipe.explain(folder, append(diag.Split(result.Err), result.Warnings...))}
	if result.Err == nil {
		outcome.Edition = newEdition(result, recipe)
	}
	return outcome
}

// buildOne builds the only document that the config and the options leave.
func buildOne(ctx context.Context, c *config.Config, options build.Options) build.Result {
	results, err := build.Run(ctx, c, options)
	if err != nil {
		return build.Result{Err: err}
	}
	return results[0]
}

// serveThumbnail sends a template's first page, as it is with an empty form.
func (s *Server) serveThumbnail(w http.ResponseWriter, r *http.Request) {
	language := r.PathValue("language")
	f := form{r.PathValue("puzzle"), r.PathValue("template"), map[string]entry{"language": {Value: language}, "key": {Value: string(config.NoKey)}}}
	template, found := s.findTemplate(f.Puzzle, f.Template)
	if !found || !slices.Contains(locale.Tags, language) {
		http.NotFound(w, r)
		return
	}
	key := [...]string{f.Puzzle, f.Template, language}
	if data, known := s.thumbnails.Load(key); known {
		sendSVG(w, data.([]byte))
		return
	}
	result := s.buildForm(r.Context(), f, template, 1)
	if result.Edition == nil {
		http.Error(w, result.Problems[0].Cause, http.StatusInternalServerError)
		return
	}
	data, err := result.Edition.writer.Write(result.Edition.Sheet.drawings[0])
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	s.thumbnails.Store(key, data)
	sendSVG(w, data)
}
