// Package web is the page in the browser. It turns a form into a config, has
// package build make the files, and shows their pages. It knows no puzzle by
// name, except in its translations.
package web

import (
	"crypto/rand"
	"embed"
	"encoding/json"
	"io/fs"
	"net/http"
	"os"
	"sync"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/library"
	"example.com/puzzlepress/internal/textfile"
)

//go:embed static
var static embed.FS

// Options say what a Server offers.
type Options struct {
	Puzzles []generator.Puzzle
	// Sources describes the parameters that name files, by "PUZZLE.PARAMETER".
	Sources map[string]Source
	// Omitted lists, by "PUZZLE/TEMPLATE", the parameters and settings that its form leaves out.
	Omitted map[string][]string
	// Config, if not empty, is the path of a config whose documents are shown too.
	Config string
	// Hosts are the names of this computer that a request may use, besides
	// localhost and the address that it came in on.
	Hosts []string
}

// Server answers the page's requests. Close removes what it has stored.
type Server struct {
	Options
	routes    *http.ServeMux
	catalogue []puzzleEntry
	// folder is temporary. It holds the uploads, and a folder for each build under way.
	folder  string
	uploads uploads
	shelf   shelf
	// thumbnails holds SVG files by puzzle, template and language.
	thumbnails sync.Map
}

// New returns a server that has made its temporary folder.
func New(options Options) (*Server, error) {
	catalogue, err := newCatalogue(options)
	if err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp(textfile.Canonical(os.TempDir()), "puzzlepress-")
	if err != nil {
		return nil, diag.Errorf("cannot make a temporary folder: %v", err).Hintf("let TMPDIR (on Windows, TMP) name a folder that you may write to")
	}
	s := &Server{Options: options, routes: http.NewServeMux(), catalogue: catalogue, folder: folder}
	s.uploads = uploads{folder: folder, largest: maxUpload, room: maxUploads}
	s.shelf.secret = rand.Text()

	files, _ := fs.Sub(static, "static") // the name is valid
	s.routes.Handle("GET /", http.FileServerFS(files))
	s.routes.HandleFunc("GET /symbols/{name}", serveSymbol)
	s.routes.HandleFunc("GET /catalogue", s.serveCatalogue)
	s.routes.HandleFunc("GET /thumbnails/{puzzle}/{template}/{language}", s.serveThumbnail)
	s.routes.HandleFunc("POST /uploads", s.uploads.receive)
	s.routes.HandleFunc("GET /uploads/{id}/{name}", s.uploads.servePicture)
	s.routes.HandleFunc("POST /editions", s.servePreview)
	s.routes.HandleFunc("GET /editions/{id}/pages/{side}/{index}", s.shelf.serve((*edition).servePage))
	s.routes.HandleFunc("GET /editions/{id}/files/{name...}", s.shelf.serve((*edition).serveFile))
	s.routes.HandleFunc("GET /editions/{id}/files.zip", s.shelf.serve((*edition).serveFiles))
	s.routes.HandleFunc("GET /editions/{id}/config.zip", s.shelf.serve((*edition).serveConfig))
	if options.Config != "" {
		p := &project{path: options.Config, puzzles: options.Puzzles, shelf: &s.shelf}
		s.routes.HandleFunc("GET /documents", p.serveList)
		s.routes.HandleFunc("GET /documents/{id}", p.servePreview)
	}
	return s, nil
}

// Close removes the temporary folder.
func (s *Server) Close() error { return os.RemoveAll(s.folder) }

func serveSymbol(w http.ResponseWriter, r *http.Request) {
	data, found := library.Builtin("content/symbols/" + r.PathValue("name"))
	if !found {
		http.NotFound(w, r)
		return
	}
	sendSVG(w, data)
}

func sendSVG(w http.ResponseWriter, data []byte) {
	w.Header().Set("Content-Type", "image/svg+xml")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; img-src data:")
	_, _ = w.Write(data) // fails only if the browser has gone
}

func sendJSON(w http.ResponseWriter, v any) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(v) // fails only if the browser has gone
}
