package web

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestForeignHostsAndOriginsAreRefused(t *testing.T) {
	s := start(t, func(o *Options) { o.Hosts = []string{"", "staffroom"} })
	for _, c := range []struct {
		method, path string
		headers      []string
		want         int
	}{
		{"GET", "/", nil, 200},
		{"GET", "/", []string{"Host", "LOCALHOST:9000"}, 200},
		{"GET", "/", []string{"Host", "[::1]:9000"}, 200},
		{"GET", "/", []string{"Host", "Staffroom"}, 200},
		{"GET", "/", []string{"Host", "other.example"}, 403},
		{"GET", "/", []string{"Host", "localhost.other.example"}, 403},
		{"GET", "/", []string{"Host", "192.0.2.1"}, 403},
		{"GET", "/", []string{"Host", ":80"}, 403},
		{"GET", "/catalogue", []string{"Host", "other.example", "Origin", "http://other.example"}, 403},
		{"POST", "/uploads", []string{"Origin", s.url, "Sec-Fetch-Site", "same-origin"}, 200},
		{"POST", "/uploads", []string{"Origin", "http://other.example"}, 403},
		{"POST", "/uploads", []string{"Origin", "http://127.0.0.1:1"}, 403},
		{"POST", "/uploads", []string{"Origin", "null"}, 403},
		{"GET", "/", []string{"Origin", "http://other.example"}, 403},
		{"GET", "/", []string{"Sec-Fetch-Site", "cross-site"}, 200},
		{"GET", "/thumbnails/spool/table/en", []string{"Sec-Fetch-Site", "cross-site"}, 403},
		{"GET", "/catalogue", []string{"Sec-Fetch-Site", "same-site"}, 403},
	} {
		if got, _ := s.send(c.method, c.path, "", c.headers...); got != c.want {
			t.Errorf("%s %s with %q: %d, want %d", c.method, c.path, c.headers, got, c.want)
		}
	}
}

func TestTheAddressListenedOnIsAnswered(t *testing.T) {
	ctx := context.WithValue(t.Context(), http.LocalAddrContextKey, &net.TCPAddr{IP: net.ParseIP("192.0.2.7"), Port: 80})
	response := httptest.NewRecorder()
	start(t).ServeHTTP(response, httptest.NewRequestWithContext(ctx, "GET", "http://192.0.2.7/", nil))
	if policy := response.Header().Get("Content-Security-Policy"); response.Code != 200 || !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("status %d, policy %q", response.Code, policy)
	}
}

func TestLimits(t *testing.T) {
	s := start(t)
	s.uploads.largest, s.uploads.room = 1<<20, 1<<20+leastCost
	megabyte := strings.Repeat("x", 1<<20)
	for _, c := range []struct {
		what, path, body string
		want             int
	}{
		{"too large a file", "/uploads", megabyte + "x", 413},
		{"the largest file", "/uploads", megabyte, 200},
		{"the same again", "/uploads", megabyte, 200},
		{"what just fits", "/uploads", "a", 200},
		{"one more", "/uploads", "b", 413},
		{"too large a form", "/editions", formFor("dobble/deck", entries{"dobble.symbols": {Pasted: strings.Repeat(megabyte, 4)}}), 413},
		{"no form", "/editions", "[", 400},
	} {
		if got, _ := s.send("POST", c.path, c.body); got != c.want {
			t.Errorf("%s: %d, want %d", c.what, got, c.want)
		}
	}
	if kept, _ := os.ReadDir(s.folder); len(kept) != 2 {
		t.Errorf("the folder holds %v", kept)
	}
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(s.folder); err == nil {
		t.Error("the folder is still there")
	}
}

func TestNoAddressNamesAFile(t *testing.T) {
	s := start(t)
	id := s.edition("spool/table", nil).ID
	for _, path := range []string{
		"/web.go", "/..%2fweb.go", "/symbols/..%2flabels%2fpage.en.yaml", "/thumbnails/spool/..%2fdobble%2fdeck/en", "/thumbnails/spool/table/fr",
		"/editions/" + id + "/files/..%2fconfig.yaml", "/editions/" + id + "/pages/sheet/-1", "/editions/" + id + "/pages/sheet/99",
		"/editions/" + id + "/pages/other/0", "/editions/unknown/config.zip", "/documents",
	} {
		if status, answer := s.send("GET", path, ""); status != http.StatusNotFound {
			t.Errorf("%s: %d %.80s", path, status, answer)
		}
	}
}

func TestNoFormNamesAFile(t *testing.T) {
	s, dir := start(t), t.TempDir()
	picture, list := save(t, filepath.Join(dir, "private.svg"), symbol("cat.svg")), save(t, filepath.Join(dir, "private.txt"), "a\nb\nc\nd\ne\nf\ng\n")
	relative, _ := filepath.Rel(filepath.Join(s.folder, "build", "symbols"), picture)
	const six = "a\nb\nc\nd\ne\nf\n"
	for _, c := range []struct {
		field string
		entry entry
		want  string
	}{
		{"dobble.symbols", entry{Value: list}, "cannot be"},
		{"dobble.symbols", entry{Value: "a,b,c,d,e,f," + picture}, "cannot be"},
		{"dobble.symbols", entry{Pasted: six + picture}, "in another folder"},
		{"dobble.symbols", entry{Pasted: six + "g;" + relative}, "in another folder"},
		{"dobble.symbols", entry{Pasted: "a, b, c, d, e, f, " + picture}, "in another folder"},
		{"dobble.symbols", entry{Files: []upload{s.upload("list.csv", six+`"`+strings.ReplaceAll(relative, "/", `\`)+`"`)}}, "in another folder"},
		{"dobble.symbols", entry{Files: []upload{{ID: list, Name: "list.txt"}}}, "no longer here"},
		{"dobble.back", entry{Value: picture}, "cannot be"},
		{"dobble.back", entry{Files: []upload{s.upload("list.txt", picture)}}, "not the right kind"},
		{"pupils", entry{Value: list}, "cannot be"},
		{"fonts", entry{Value: list}, "cannot be"},
	} {
		p := s.preview("dobble/deck", entries{c.field: c.entry})
		if p.Edition != nil || len(p.Problems) != 1 || p.Problems[0].Field != c.field || !strings.Contains(p.Problems[0].Cause, c.want) {
			t.Errorf("%s %+v: got %+v", c.field, c.entry, p)
		}
	}
	if status, _ := s.send("POST", "/editions", formFor("spool/"+list, nil)); status != http.StatusNotFound {
		t.Errorf("a file as the template: %d", status)
	}
}

func TestAPathInAnUndeclaredParameterGivesNothingAway(t *testing.T) {
	s := start(t, func(o *Options) { o.Sources = nil })
	picture := save(t, filepath.Join(t.TempDir(), "private.svg"), symbol("cat.svg"))
	var answers []string
	for _, path := range []string{picture, picture + ".png"} {
		answers = append(answers, s.must("POST", "/editions", formFor("dobble/deck", entries{"dobble.back": {Value: path}, "dobble.symbols_per_card": {Value: "3"}})))
	}
	if answers[0] != answers[1] || decode[preview](s, answers[0]).Edition != nil {
		t.Errorf("got %q", answers)
	}
}

func TestNamesOfUploads(t *testing.T) {
	taken := map[string]bool{}
	for _, c := range [][2]string{
		{"Oma.JPG", "Oma.JPG"}, {"oma.jpg", "oma-2.jpg"}, {"../../cat.png", "cat.png"}, {`C:\photos\dog.png`, "dog.png"}, {"..", "_"}, {"", "_-2"},
		{"._fish.png", "_fish.png"}, {"con.png", "_con.png"}, {"a\nb: <c>.p?g", "a b_ _c_.p_g"}, {"10.15\u202fAM.png", "10.15 AM.png"}, {"Ba\u0308r.png", "Bär.png"},
		{strings.Repeat("x", 300) + ".png", strings.Repeat("x", 120) + ".png"},
	} {
		if got := fileName(c[0], taken); got != c[1] {
			t.Errorf("%q became %q, want %q", c[0], got, c[1])
		}
	}
}
