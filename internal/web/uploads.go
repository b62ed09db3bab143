package web

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"strings"
	"sync"
)

// Limits in bytes.
const (
	maxUpload  = 64 << 20
	maxUploads = 2 << 30
	// leastCost is what even an empty file counts as, which bounds their number.
	leastCost = 64 << 10
)

// uploads keeps the user's files under names of its own. A file's id is the
// hash of its contents, so that one which is sent again takes no room.
type uploads struct {
	folder  string
	largest int64

	sync.Mutex
	room  int64
	paths map[string]string
}

var errFull = errors.New("too much has been uploaded; start Puzzlepress again to make room")

func (u *uploads) receive(w http.ResponseWriter, r *http.Request) {
	id, err := u.store(http.MaxBytesReader(w, r.Body, u.largest))
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	switch {
	case tooLarge:
		http.Error(w, fmt.Sprintf("the file is larger than %d MB", u.largest>>20), http.StatusRequestEntityTooLarge)
	case errors.Is(err, errFull):
		http.Error(w, err.Error(), http.StatusRequestEntityTooLarge)
	case err != nil:
		http.Error(w, "the file could not be stored; check that the disk is not full", http.StatusInternalServerError)
	default:
		sendJSON(w, id)
	}
}

// servePicture sends an upload back for its thumbnail, but never as anything that a browser would run.
func (u *uploads) servePicture(w http.ResponseWriter, r *http.Request) {
	data, err := os.ReadFile(u.path(r.PathValue("id")))
	switch kind := http.DetectContentType(data); {
	case err == nil && strings.HasPrefix(kind, "image/"):
		w.Header().Set("Content-Type", kind)
		_, _ = w.Write(data) // fails only if the browser has gone
	case err == nil && strings.EqualFold(path.Ext(r.PathValue("name")), ".svg"):
		sendSVG(w, data)
	default:
		http.NotFound(w, r)
	}
}

func (u *uploads) store(body io.Reader) (string, error) {
	file, err := os.CreateTemp(u.folder, "upload-")
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	size, err := io.Copy(io.MultiWriter(file, hash), body)
	id, kept := hex.EncodeToString(hash.Sum(nil)), false
	if err = errors.Join(err, file.Close()); err == nil && u.path(id) == "" {
		if err = reducePhoto(file.Name()); err == nil {
			kept, err = u.keep(id, file.Name(), max(size, leastCost))
		}
	}
	if !kept {
		os.Remove(file.Name())
	}
	return id, err
}

// keep reports whether the file is new, and there was room for it.
func (u *uploads) keep(id, path string, cost int64) (bool, error) {
	u.Lock()
	defer u.Unlock()
	switch {
	case u.paths[id] != "":
		return false, nil
	case cost > u.room:
		return false, errFull
	case u.paths == nil:
		u.paths = map[string]string{}
	}
	u.paths[id], u.room = path, u.room-cost
	return true, nil
}

// path is empty for an unknown id.
func (u *uploads) path(id string) string {
	u.Lock()
	defer u.Unlock()
	return u.paths[id]
}
