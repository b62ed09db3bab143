package web

import (
	"archive/zip"
	"bytes"
	"context"
	"image"
	"image/jpeg"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/build"
	"example.com/puzzlepress/internal/config"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/output"
	"example.com/puzzlepress/internal/pdf/pdftest"
	"example.com/puzzlepress/internal/textfile"
	"example.com/puzzlepress/internal/yml"
)

func unzip(t *testing.T, data string) string {
	t.Helper()
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	dir := t.TempDir()
	if err == nil {
		err = os.CopyFS(dir, archive)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestTheDownloadedConfigGivesTheSameBytes(t *testing.T) {
	s := start(t)
	pictures := s.uploadPictures()
	for name, c := range map[string]struct {
		target string
		filled entries
		files  int
	}{
		"nothing filled in": {"spool/worksheet", nil, 2},
		"a class": {"spool/worksheet", entries{
			"language": {Value: "de"}, "title": {Value: `Ba` + "\u0308" + `r: "7b" #1 \n`}, "seed": {Value: "null"}, "spool.thickness": {Value: "0,5 mm"},
			"pupils": {Pasted: "Müller, Jörg\nZoë #2"}, "split": {Value: "true"},
		}, 5},
		"pictures":            {"dobble/kit", entries{"dobble.symbols": {Files: pictures}, "dobble.back": {Files: pictures[:1]}}, 2},
		"pictures and a list": {"dobble/deck", entries{"dobble.symbols": {Files: append(pictures, s.upload("a, b.csv", "my cat.svg;cat\nmy dog.svg;dog\nc\nd\ne\nf\ng"))}}, 2},
		"words on one line":   {"dobble/deck", entries{"dobble.symbols": {Pasted: "one, two, three, four, five, six, seven"}, "key": {Value: "none"}}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			s := site{s.Server, t, s.url}
			e := s.edition(c.target, c.filled)
			address := "/editions/" + e.ID
			loaded, err := config.Load(filepath.Join(unzip(t, s.must("GET", address+"/config.zip", "")), "config.yaml"))
			if err != nil {
				t.Fatal(err)
			}
			result := buildOne(t.Context(), loaded, build.Options{Puzzles: s.Puzzles})
			if len(result.Files) != c.files || len(e.Files) != c.files {
				t.Fatalf("%d files built and %d offered, want %d: %v", len(result.Files), len(e.Files), c.files, result.Err)
			}
			all, pages := unzip(t, s.must("GET", address+"/files.zip", "")), 0
			for _, file := range result.Files {
				zipped, _ := os.ReadFile(filepath.Join(all, file.Name))
				if s.must("GET", address+"/files/"+strings.ReplaceAll(file.Name, "#", "%23"), "") != string(file.Data) || string(zipped) != string(file.Data) {
					t.Errorf("%s differs", file.Name)
				}
				pages += file.Pages
			}
			if shown := len(e.Sheet.Sizes) + len(e.Key.Sizes); shown != pages || (e.Key.Count > 0) != (c.files > 1) {
				t.Errorf("%d pages are shown, %d of them keys, but the PDFs have %d", shown, e.Key.Count, pages)
			}
			if page := s.must("GET", address+"/pages/sheet/"+strconv.Itoa(e.Sheet.Count-1), ""); !strings.HasPrefix(page, "<svg") {
				t.Errorf("the last page is %.80q", page)
			}
		})
	}
	if left, _ := filepath.Glob(filepath.Join(s.folder, "build-*")); len(left) > 0 {
		t.Errorf("%v are left behind", left)
	}
}

func TestOnlyLargePhotosAreReduced(t *testing.T) {
	s := start(t)
	for _, c := range []struct{ sent, kept image.Point }{{image.Pt(1500, 2100), image.Pt(1000, 1400)}, {image.Pt(2000, 1400), image.Pt(2000, 1400)}} {
		var photo strings.Builder
		if err := jpeg.Encode(&photo, image.NewGray(image.Rectangle{Max: c.sent}), nil); err != nil {
			t.Fatal(err)
		}
		kept, _ := os.ReadFile(s.uploads.path(s.upload("photo.jpg", photo.String()).ID))
		got, err := jpeg.DecodeConfig(bytes.NewReader(kept))
		if err != nil || image.Pt(got.Width, got.Height) != c.kept || c.sent == c.kept && string(kept) != photo.String() {
			t.Errorf("%v became %d × %d: %v", c.sent, got.Width, got.Height, err)
		}
		damaged := photo.String()[:photo.Len()/2]
		if kept, _ = os.ReadFile(s.uploads.path(s.upload("photo.jpg", damaged).ID)); string(kept) != damaged {
			t.Errorf("half a file of %v was changed", c.sent)
		}
	}
}

func TestAnyValueStaysOneValue(t *testing.T) {
	alphabet := []rune(`abnul01 .-_/:#"'\[]{},&*!|>%@~?` + "\n\t\x00\u0085\u00a0\u2028\ufeffä“”„’😀")
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.StringOf(rapid.RuneFrom(alphabet)), rapid.SampledFrom([]string{"null", "~", "- a", "---", "a: b"})).Draw(t, "text")
		want := strings.TrimSpace(strings.NewReplacer("\n", " ", "\t", " ", "\x00", " ", "\u0085", " ", "\u00a0", " ", "\u2028", " ", "\ufeff", " ").Replace(text))
		source, err := textfile.Decode(configName, []byte("title: "+quote(text)+"\n"))
		if err != nil {
			t.Fatal(err)
		}
		root, err := yml.Parse(source)
		if err != nil || len(root.Fields) != 1 || root.Get("title").Text != want || strings.Count(source.Text, "\n") != 1 {
			t.Fatalf("%q became %q: %v", text, source.Text, err)
		}
	})
}

func TestProblemsFindTheirFields(t *testing.T) {
	s := start(t)
	pictures := s.uploadPictures()
	for _, c := range []struct {
		target string
		filled entries
		// want has no Cause or Advice.
		want []problem
	}{
		{"spool/worksheet", entries{"spool.length": {Value: "far"}, "spool.rpm": {Value: "0"}, "font_size": {Value: "2 pt"}},
			[]problem{{Field: "font_size"}, {Field: "spool.length"}, {Field: "spool.rpm"}}},
		{"spool/worksheet", entries{"title": {Value: "a 🦄"}}, []problem{{Field: "title"}}},
		{"spool/worksheet", entries{"pupils": {Pasted: "Name;Level\nAna;1\nBen;7"}}, []problem{{Field: "pupils", Line: 3}}},
		{"spool/worksheet", entries{"pupils": {Files: []upload{s.upload("7b.csv", "Name\nAna\nBen 🦄")}}}, []problem{{Field: "pupils", File: "7b.csv", Line: 3}}},
		{"spool/worksheet", entries{"fonts": {Files: []upload{s.upload("font.ttf", "no font")}}}, []problem{{Field: "fonts"}}},
		{"dobble/deck", entries{"dobble.size": {Value: "300 mm"}}, []problem{{Field: "dobble.size"}}},
		{"dobble/kit", entries{"dobble.thickness": {Value: "2 mm"}}, []problem{{Field: "dobble.thickness"}}},
		{"dobble/deck", entries{"dobble.symbols": {Pasted: "too\nfew"}}, []problem{{Field: "dobble.symbols"}}},
		{"dobble/deck", entries{"dobble.symbols": {Pasted: "a\nmissing.png"}}, []problem{{Field: "dobble.symbols", Line: 2}}},
		{"dobble/deck", entries{"dobble.symbols": {Files: append(pictures, s.upload("bad.png", "no picture"))}}, []problem{{Field: "dobble.symbols", File: "bad.png"}}},
		{"dobble/deck", entries{"dobble.symbols": {Files: append(pictures, s.upload("twin.svg", symbol("cat.svg")))}}, []problem{{Field: "dobble.symbols", Warning: true}}},
	} {
		p := s.preview(c.target, c.filled)
		got := slices.Clone(p.Problems)
		for i := range got {
			got[i].Cause, got[i].Advice = "", ""
		}
		if !slices.Equal(got, c.want) || (p.Edition != nil) != c.want[0].Warning {
			t.Errorf("got %+v, want %+v", p, c.want)
		}
	}
}

func TestProblemsDoNotSpeakOfTemplatesOrSeeds(t *testing.T) {
	s := start(t)
	for _, pupils := range []string{"", "Ana\nBen"} {
		p := s.preview("spool/worksheet", entries{"font_size": {Value: "36 pt"}, "paper": {Value: "A5"}, "pupils": {Pasted: pupils}})
		if len(p.Problems) == 0 {
			t.Fatal("the largest type fits on the smallest paper")
		}
		for _, problem := range p.Problems {
			if strings.Contains(problem.Cause, "templates/") || strings.Contains(problem.Cause, "seed") {
				t.Errorf("the page shows %q", problem.Cause)
			}
		}
	}
}

func TestOnlyPicturesComeBack(t *testing.T) {
	s := start(t)
	for _, c := range []struct {
		file upload
		want int
	}{
		{s.upload("cat.SVG", symbol("cat.svg")), http.StatusOK},
		{s.upload("dot.gif", "GIF89a"), http.StatusOK},
		{s.upload("page.png", "<html><p>Hello"), http.StatusNotFound},
		{s.upload("7b.csv", "Ana\nBen"), http.StatusNotFound},
		{upload{"unknown", "cat.svg"}, http.StatusNotFound},
	} {
		if status, _ := s.send("GET", "/uploads/"+c.file.ID+"/"+c.file.Name, ""); status != c.want {
			t.Errorf("%s: status %d, want %d", c.file.Name, status, c.want)
		}
	}
}

func TestADroppedRequestStopsItsBuild(t *testing.T) {
	started, stopped := make(chan struct{}), make(chan struct{})
	s := start(t, func(o *Options) {
		o.Puzzles[1].Generate = func(in generator.Input) ([]generator.Value, error) {
			close(started)
			<-in.Context.Done()
			close(stopped)
			return nil, in.Context.Err()
		}
	})
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		<-started
		cancel()
	}()
	request, _ := http.NewRequestWithContext(ctx, "POST", s.url+"/editions", strings.NewReader(formFor("spool/table", nil)+"\n"))
	if response, err := http.DefaultClient.Do(request); err == nil {
		response.Body.Close()
		t.Fatal("the request was answered")
	}
	<-stopped
}

func TestThumbnailsAreFirstPagesAndMadeOnce(t *testing.T) {
	builds := 0
	s := start(t, func(o *Options) {
		generate := o.Puzzles[1].Generate
		o.Puzzles[1].Generate = func(in generator.Input) ([]generator.Value, error) {
			builds++
			return generate(in)
		}
	})
	first := s.must("GET", "/thumbnails/spool/worksheet/de", "")
	before := builds
	if again := s.must("GET", "/thumbnails/spool/worksheet/de", ""); again != first || builds != before {
		t.Error("the thumbnail was made again")
	}
	e := s.edition("spool/worksheet", entries{"language": {Value: "de"}})
	if s.must("GET", "/editions/"+e.ID+"/pages/sheet/0", "") != first {
		t.Error("the thumbnail is not the first page")
	}
	pdftest.Read(t, []byte(s.must("GET", "/editions/"+e.ID+"/files/spool-worksheet.pdf", "")))
}

func TestTheShelfKeepsWhatWasUsedLast(t *testing.T) {
	var s shelf
	for i := range shelfEditions + 1 {
		s.add(&edition{ID: strconv.Itoa(i)})
		s.find("0")
	}
	if s.find("0") == nil || s.find("1") != nil || len(s.editions) != shelfEditions {
		t.Errorf("the shelf has %d editions, or the wrong ones", len(s.editions))
	}
	huge := []output.File{{Name: "a.pdf", Data: make([]byte, shelfBytes+1)}}
	if s.add(newEdition(build.Result{Files: huge}, nil)); len(s.editions) != 2 {
		t.Errorf("%d editions are kept beside a huge one", len(s.editions)-1)
	}
}

func TestAMistakeWithNoPlaceIsShownToo(t *testing.T) {
	folder := t.TempDir()
	got := new(recipe).explain(folder, []*diag.Error{diag.Errorf("%s is odd", filepath.Join(folder, "x"))})
	if !slices.Equal(got, []problem{{Cause: "x is odd"}}) {
		t.Errorf("got %+v", got)
	}
}
