package web

import (
	"archive/zip"
	"bytes"
	"mime"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/puzzlepress/internal/build"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/output"
	"example.com/puzzlepress/internal/svgpage"
)

// previewPages is how many pages of the sheets, and of the keys, can be looked at.
const previewPages = 100

// edition is a document that has been built. Once on the shelf, it never changes.
type edition struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Sheet side   `json:"sheet"`
	Key   side   `json:"key"`
	Files []file `json:"files"`

	writer   *svgpage.Writer
	warnings []problem
	// recipe is nil for a document of the user's config.
	recipe *recipe
}

// side is the pages of all sheets, or of all keys.
type side struct {
	Count int `json:"count"`
	// Sizes has the width and height of each page that can be looked at.
	Sizes    [][2]float64 `json:"sizes"`
	drawings []*draw.Drawing
}

type file struct {
	Name string `json:"name"`
	// Role is "sheet", "key" or "answers".
	Role string `json:"role"`
	data []byte
}

func newEdition(result build.Result, r *recipe) *edition {
	e := &edition{Name: result.ID, writer: &svgpage.Writer{Fonts: result.Fonts}, recipe: r}
	for i, f := range result.Files {
		role := "answers"
		// A key follows its sheet. Its name alone would not tell, as an id may end in -key.
		if i > 0 && f.Name == strings.TrimSuffix(result.Files[i-1].Name, ".pdf")+"-key.pdf" {
			role = "key"
			e.Key.add(f, result.Proofs[f.Name])
		} else if f.Pages > 0 {
			role = "sheet"
			e.Sheet.add(f, result.Proofs[f.Name])
		}
		e.Files = append(e.Files, file{f.Name, role, f.Data})
	}
	return e
}

func (s *side) add(f output.File, proofs []*draw.Drawing) {
	s.Count += f.Pages
	for _, page := range proofs[:min(len(proofs), previewPages-len(s.drawings))] {
		s.drawings, s.Sizes = append(s.drawings, page), append(s.Sizes, [2]float64{page.Width, page.Height})
	}
}

func (e *edition) servePage(w http.ResponseWriter, r *http.Request) {
	pages := map[string][]*draw.Drawing{"sheet": e.Sheet.drawings, "key": e.Key.drawings}[r.PathValue("side")]
	index, err := strconv.Atoi(r.PathValue("index"))
	if err != nil || index < 0 || index >= len(pages) {
		http.NotFound(w, r)
		return
	}
	data, err := e.writer.Write(pages[index])
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	sendSVG(w, data)
}

func (e *edition) serveFile(w http.ResponseWriter, r *http.Request) {
	i := slices.IndexFunc(e.Files, func(f file) bool { return f.Name == r.PathValue("name") })
	if i < 0 {
		http.NotFound(w, r)
		return
	}
	kind := "application/pdf"
	if path.Ext(e.Files[i].Name) == ".csv" {
		kind = "text/csv"
	}
	offer(w, path.Base(e.Files[i].Name), kind)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(e.Files[i].data))
}

func (e *edition) serveFiles(w http.ResponseWriter, _ *http.Request) {
	sendZip(w, e.Name+".zip", len(e.Files), func(i int) (string, []byte, error) { return e.Files[i].Name, e.Files[i].data, nil })
}

func (e *edition) serveConfig(w http.ResponseWriter, r *http.Request) {
	if e.recipe == nil {
		http.NotFound(w, r)
		return
	}
	sendZip(w, e.Name+"-config.zip", len(e.recipe.ingredients), func(i int) (string, []byte, error) {
		data, err := e.recipe.ingredients[i].read()
		return e.recipe.ingredients[i].name, data, err
	})
}

func offer(w http.ResponseWriter, name, kind string) {
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

// sendZip breaks off after a failure, so that the browser does not keep half an archive.
func sendZip(w http.ResponseWriter, name string, count int, member func(index int) (string, []byte, error)) {
	check := func(err error) {
		if err != nil {
			panic(http.ErrAbortHandler)
		}
	}
	offer(w, name, "application/zip")
	archive := zip.NewWriter(w)
	for i := range count {
		name, data, err := member(i)
		check(err)
		to, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
		check(err)
		_, err = to.Write(data)
		check(err)
	}
	check(archive.Close())
}
