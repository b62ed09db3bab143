package web

import (
	"bytes"
	"encoding/json"
	"flag"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/generator/dobble"
	"example.com/puzzlepress/generator/spool"
	"example.com/puzzlepress/internal/library"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// site is a server that is running for a test.
type site struct {
	*Server
	t   testing.TB
	url string
}

func start(t testing.TB, adjust ...func(*Options)) site {
	t.Helper()
	options := Options{
		Puzzles: []generator.Puzzle{dobble.Puzzle(), spool.Puzzle()},
		Sources: map[string]Source{
			"dobble.symbols": {Choices: []string{"fractions"}, Pictures: true, Tables: true, Several: true, ForOwn: []string{"fill"}},
			"dobble.back":    {Choices: []string{"none", "rays"}, Pictures: true},
		},
	}
	for _, change := range adjust {
		change(&options)
	}
	s, err := New(options)
	if err != nil {
		t.Fatal(err)
	}
	running := httptest.NewServer(s)
	t.Cleanup(func() {
		running.Close()
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return site{s, t, running.URL}
}

// send makes a request. The headers are pairs of name and value.
func (s site) send(method, path, body string, headers ...string) (status int, answer string) {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.url+path, strings.NewReader(body))
	if err != nil {
		s.t.Fatal(err)
	}
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		s.t.Fatal(err)
	}
	return response.StatusCode, string(data)
}

func (s site) must(method, path, body string) string {
	s.t.Helper()
	status, answer := s.send(method, path, body)
	if status != http.StatusOK {
		s.t.Fatalf("%s %s: %d %s", method, path, status, answer)
	}
	return answer
}

func decode[T any](s site, answer string) (v T) {
	s.t.Helper()
	if strings.Contains(answer, filepath.Base(s.folder)) {
		s.t.Errorf("the temporary folder shows in %s", answer)
	}
	if err := json.Unmarshal([]byte(answer), &v); err != nil {
		s.t.Fatalf("%v in %s", err, answer)
	}
	return v
}

type entries = map[string]entry

func formFor(target string, filled entries) string {
	puzzle, template, _ := strings.Cut(target, "/")
	data, _ := json.Marshal(form{puzzle, template, filled})
	return string(data)
}

func (s site) preview(target string, filled entries) preview {
	s.t.Helper()
	return decode[preview](s, s.must("POST", "/editions", formFor(target, filled)))
}

func (s site) edition(target string, filled entries) *edition {
	s.t.Helper()
	p := s.preview(target, filled)
	if p.Edition == nil {
		s.t.Fatalf("no edition: %+v", p.Problems)
	}
	return p.Edition
}

func (s site) upload(name, contents string) upload {
	s.t.Helper()
	return upload{decode[string](s, s.must("POST", "/uploads", contents)), name}
}

// sevenPictures are enough for the smallest deck.
var sevenPictures = strings.Fields("cat.svg dog.svg owl.svg sun.svg key.svg hat.svg car.svg")

func symbol(name string) string {
	data, _ := library.Builtin("content/symbols/" + name)
	return string(bytes.TrimSpace(data))
}

func (s site) uploadPictures() []upload {
	var files []upload
	for _, name := range sevenPictures {
		files = append(files, s.upload("my "+name, symbol(name)))
	}
	return slices.Clip(files)
}

// save writes as careful editors do, so that nobody sees half a file.
func save(t testing.TB, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path+".new", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Rename(path+".new", path); err != nil {
		t.Fatal(err)
	}
	return path
}
