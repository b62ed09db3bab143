package web

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"net/http"
	"slices"
	"sync"
)

// What the shelf holds at most, though never fewer than two editions.
const (
	shelfEditions = 24
	shelfBytes    = 64 << 20
)

// shelf keeps the editions that were used last, for their pages and downloads.
type shelf struct {
	secret string

	sync.Mutex
	// editions has the most recently used first.
	editions []*edition
}

// idOf returns the same id for the same source, so that an edition which has
// left the shelf comes back at the same addresses. Nobody else can work it out.
func (s *shelf) idOf(source any) string {
	data, _ := json.Marshal(source) // sources are plain data
	sum := sha256.Sum256(append(data, s.secret...))
	return hex.EncodeToString(sum[:16])
}

func (s *shelf) add(e *edition) {
	s.Lock()
	defer s.Unlock()
	s.editions = slices.Insert(slices.DeleteFunc(s.editions, func(other *edition) bool { return other.ID == e.ID }), 0, e)
	size := 0
	for i, kept := range s.editions {
		for _, f := range kept.Files {
			size += len(f.data)
		}
		if i >= shelfEditions || i >= 2 && size > shelfBytes {
			s.editions = slices.Delete(s.editions, i, len(s.editions))
			break
		}
	}
}

// find returns nil if the edition is not there.
func (s *shelf) find(id string) *edition {
	s.Lock()
	defer s.Unlock()
	i := slices.IndexFunc(s.editions, func(e *edition) bool { return e.ID == id })
	if i < 0 {
		return nil
	}
	e := s.editions[i]
	s.editions = slices.Insert(slices.Delete(s.editions, i, i+1), 0, e)
	return e
}

// serve returns a handler for a part of the edition that the address names.
func (s *shelf) serve(part func(*edition, http.ResponseWriter, *http.Request)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if e := s.find(r.PathValue("id")); e != nil {
			part(e, w, r)
		} else {
			http.Error(w, "This preview is no longer kept. Reload the page.", http.StatusNotFound)
		}
	}
}
