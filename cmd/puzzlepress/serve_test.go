package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"maps"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

// served is a run of the serve command.
type served struct {
	t   *testing.T
	url string
	// stop interrupts it, and returns the exit code.
	stop func() int
}

func startServing(t *testing.T) served {
	t.Helper()
	ctx, interrupt := context.WithCancel(t.Context())
	printed, stdout := io.Pipe()
	exit := make(chan int)
	go func() {
		code := run(ctx, []string{"serve", "--addr", "127.0.0.1:0"}, stdout, t.Output())
		stdout.Close()
		exit <- code
	}()
	stop := sync.OnceValue(func() int { interrupt(); return <-exit })
	t.Cleanup(func() { stop() })
	line, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal("serve printed no address")
	}
	return served{t, strings.TrimSpace(strings.TrimPrefix(line, "Puzzlepress is at ")), stop}
}

// ask posts the form, if there is one, and decodes the answer if it is given a place for that.
func (s served) ask(path string, form, into any) []byte {
	s.t.Helper()
	method, body := "GET", []byte(nil)
	if form != nil {
		method = "POST"
		body, _ = json.Marshal(form)
	}
	request, _ := http.NewRequestWithContext(s.t.Context(), method, s.url+path, bytes.NewReader(body))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err == nil && into != nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil || response.StatusCode != http.StatusOK {
		s.t.Fatalf("%s: %s, %v: %.200s", path, response.Status, err, data)
	}
	return data
}

type servedCatalogue struct {
	Config  string
	Puzzles []struct {
		Name      string
		Templates []struct {
			Name   string
			Fields []struct {
				ID      string
				Section string
				Choices []string
				Source  struct{ Choices []string }
			}
		}
	}
}

func TestServeStopsCleanly(t *testing.T) {
	temporary := t.TempDir()
	for _, name := range []string{"TMPDIR", "TMP"} {
		t.Setenv(name, temporary)
	}
	s := startServing(t)
	s.ask("uploads", "a file", nil)
	during, _ := os.ReadDir(temporary)
	code := s.stop()
	if after, _ := os.ReadDir(temporary); !strings.HasPrefix(s.url, "http://127.0.0.1:") || code != exitDone || len(during) != 1 || len(after) != 0 {
		t.Errorf("at %s: exit code %d, folders %v and then %v", s.url, code, during, after)
	}
}

func TestServeFindsTheConfig(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "config.yaml"), "a broken config is shown too")
	var got servedCatalogue
	t.Chdir(dir)
	if startServing(t).ask("catalogue", nil, &got); got.Config != "config.yaml" {
		t.Errorf("the config is %q", got.Config)
	}
}

func TestServeRefuses(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for _, c := range []struct {
		args []string
		code int
		want string
	}{
		{[]string{"--addr", "8080"}, exitUsage, "a host and a port"},
		{[]string{"--addr", "127.0.0.1:99999"}, exitUsage, "a host and a port"},
		{[]string{"--addr", taken.Addr().String()}, exitFailed, "cannot listen on " + taken.Addr().String()},
		{[]string{"missing.yaml"}, exitFailed, "missing.yaml"},
	} {
		var said strings.Builder
		if code := run(t.Context(), append([]string{"serve"}, c.args...), io.Discard, &said); code != c.code || !strings.Contains(said.String(), c.want) {
			t.Errorf("%q: exit code %d, %q", c.args, code, said.String())
		}
	}
	other, err := listen(taken.Addr().String(), true)
	if err != nil {
		t.Fatalf("with the usual port taken: %v", err)
	}
	if other.Close(); !other.Addr().(*net.TCPAddr).IP.IsLoopback() {
		t.Errorf("it listens on %s", other.Addr())
	}
}

func TestServeWarnsOfTheNetwork(t *testing.T) {
	for host, want := range map[string]string{"127.0.0.1": "http://127.0.0.1:80/", "::1": "http://[::1]:80/", "0.0.0.0": "http://127.0.0.1:80/"} {
		var said strings.Builder
		url, _ := announcement(net.JoinHostPort(host, "80"), net.TCPAddr{IP: net.ParseIP(host), Port: 80}, &said)
		if url != want || strings.HasPrefix(said.String(), "warning") != (host == "0.0.0.0") {
			t.Errorf("on %s: %s, %q", host, url, said.String())
		}
	}
}

func TestThePageIsTranslated(t *testing.T) {
	type about struct {
		Label, Help string
		Choices     map[string]string
	}
	s := startServing(t)
	var catalogue servedCatalogue
	s.ask("catalogue", nil, &catalogue)
	var pageKeys [][]string
	for _, file := range []string{"words/en.json", "words/de.json"} {
		var words struct {
			Page                       map[string]string
			Puzzles, Templates, Fields map[string]about
		}
		s.ask(file, nil, &words)
		pageKeys = append(pageKeys, slices.Sorted(maps.Keys(words.Page)))
		missing := map[string]bool{}
		need := func(name string, a about, choices ...string) {
			missing[name] = a.Label == "" || a.Help == ""
			for _, choice := range choices {
				missing[name+" = "+choice] = a.Choices[choice] == ""
			}
		}
		for _, puzzle := range catalogue.Puzzles {
			need(puzzle.Name, words.Puzzles[puzzle.Name])
			for _, template := range puzzle.Templates {
				name := puzzle.Name + "/" + template.Name
				own, common := words.Templates[name], words.Templates[template.Name]
				need(name, about{Label: cmp.Or(own.Label, common.Label), Help: cmp.Or(own.Help, common.Help)})
				for _, field := range template.Fields {
					need(field.ID, words.Fields[field.ID], append(field.Choices, field.Source.Choices...)...)
				}
			}
		}
		for _, name := range slices.Sorted(maps.Keys(missing)) {
			if missing[name] {
				t.Errorf("internal/web/static/%s lacks words for %s", file, name)
			}
		}
	}
	if !slices.Equal(pageKeys[0], pageKeys[1]) {
		t.Errorf("the page's own words differ between the languages:\n%q\n%q", pageKeys[0], pageKeys[1])
	}
}

func TestEveryParameterIsInSomeForm(t *testing.T) {
	catalogue := startServing(t).ask("catalogue", nil, nil)
	for _, puzzle := range puzzles {
		for _, spec := range puzzle.Params {
			if id := puzzle.Name + "." + spec.Name; !bytes.Contains(catalogue, []byte(`"id":"`+id+`"`)) {
				t.Errorf("no form has %s; if it can name a file, add it to sources", id)
			}
		}
	}
}

func TestFormsForCardsOfferWhatMakesSense(t *testing.T) {
	var catalogue servedCatalogue
	startServing(t).ask("catalogue", nil, &catalogue)
	sections := map[string]map[string]string{}
	for _, puzzle := range catalogue.Puzzles {
		for _, template := range puzzle.Templates {
			own := map[string]string{}
			for _, field := range template.Fields {
				own[field.ID] = field.Section
			}
			sections[puzzle.Name+"/"+template.Name] = own
		}
	}
	want := map[string]string{"dobble.backing": "usual", "dobble.back_offset_x": "usual", "dobble.back_offset_y": "usual", "language": "printing", "paper": "printing"}
	if got := sections["dobble/calibration"]; !maps.Equal(got, want) {
		t.Errorf("the printer test offers %v", got)
	}
	if kit := sections["dobble/kit"]; kit["two_up"] != "" || kit["duplex"] != "" || kit["dobble.name"] != "usual" {
		t.Errorf("the kit offers %v", kit)
	}
}

func TestTheChoicesOfSourcesExist(t *testing.T) {
	for id, source := range sources() {
		for _, choice := range source.Choices {
			mustRun(t, "make", "dobble/deck", "cards=2", strings.TrimPrefix(id, "dobble.")+"="+choice, "--key", "none", "--out", t.TempDir())
		}
	}
}

func TestWhatAFormLeavesOutChangesNothing(t *testing.T) {
	onlyIfThorough(t)
	t.Parallel()
	others := map[string]string{
		"seed": "--seed=other", "level": "--level=3", "name": "name=Other", "hand": "hand=K8 R9 O11 B9 J", "position": "position=3,2", "symbols": "symbols=fractions", "back": "back=rays",
		"first_year": "first_year=1990", "last_year": "last_year=2050", "year": "year=2031", "size": "size=60mm",
	}
	for target, names := range unused() {
		name, _, _ := strings.Cut(target, "/")
		base := []string{"make", target, "--id", "same"}
		if target == "dobble/deck" || target == "dobble/kit" {
			base = append(base, "cards=2")
		}
		built := func(args ...string) (all string) {
			out := t.TempDir()
			// A failure leaves no files, and so shows as a difference.
			run(t.Context(), slices.Concat(base, args, []string{"--out", out}), io.Discard, io.Discard)
			files, _ := filepath.Glob(filepath.Join(out, "*"))
			for _, file := range files {
				all += read(t, file)
			}
			return all
		}
		own := maps.Clone(others)
		for _, puzzle := range puzzles {
			for _, spec := range puzzle.Params {
				candidates := slices.Concat(spec.Choices, []string{spec.Min, map[string]string{"true": "false", "false": "true"}[spec.Default], spec.Max})
				if i := slices.IndexFunc(candidates, func(v string) bool { return v != "" && v != spec.Default }); i >= 0 && puzzle.Name == name && own[spec.Name] == "" {
					own[spec.Name] = spec.Name + "=" + candidates[i]
				}
			}
		}
		usual := built()
		for _, name := range names {
			if usual == "" || own[name] == "" || built(own[name]) != usual {
				t.Errorf("the form of %s leaves out %s, but %q makes a difference; see unused in forms.go", target, name, own[name])
			}
		}
	}
}
