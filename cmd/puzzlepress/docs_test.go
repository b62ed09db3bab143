package main

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/config"
	"example.com/puzzlepress/internal/pdf/pdftest"
)

const docs = "../../docs/"

var update = flag.Bool("update", false, "regenerate the tables and pictures in docs/")

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// mustRun runs a command that has nothing to complain of.
func mustRun(t *testing.T, args ...string) {
	t.Helper()
	var said strings.Builder
	if code := run(t.Context(), append(args, "--quiet"), io.Discard, &said); code != exitDone || said.Len() > 0 {
		t.Fatalf("%v: exit code %d\n%s", args, code, said.String())
	}
}

func tableRow(cells ...string) string {
	for i, cell := range cells {
		cells[i] = strings.ReplaceAll(cell, "|", `\|`)
	}
	return "| " + strings.Join(cells, " | ") + " |\n"
}

func paramRow(p paramEntry, last string) string {
	if p.Range != "" {
		p.Type += ": " + p.Range
	}
	return tableRow("`"+p.Name+"`", p.Type, p.Default, last, p.Help)
}

func TestDocsTables(t *testing.T) {
	yes := map[bool]string{true: "yes"}
	tables := map[string]string{"config.md": "| Setting | Type | Default | In a part | Meaning |\n| --- | --- | --- | --- | --- |\n"}
	for _, setting := range config.AllSettings {
		tables["config.md"] += paramRow(describeParam(setting.Spec), yes[setting.InParts])
	}
	for _, puzzle := range puzzles {
		entry, err := describe(puzzle)
		if err != nil {
			t.Fatal(err)
		}
		table := "| Parameter | Type | Default | Drawn | Meaning |\n| --- | --- | --- | --- | --- |\n"
		for _, p := range entry.Params {
			table += paramRow(p, yes[p.Drawn])
		}
		table += "\n| Value | Meaning |\n| --- | --- |\n"
		for _, v := range entry.Values {
			table += tableRow("`."+v.Name+"`", v.Help)
		}
		tables["puzzles/"+puzzle.Name+".md"] = table
	}
	generated := regexp.MustCompile(`(?s)<!-- generated: \w+ -->\n(.*?)<!-- end -->`)
	for name, want := range tables {
		text := read(t, docs+name)
		switch at := generated.FindStringSubmatchIndex(text); {
		case at == nil:
			t.Errorf("%s has no place for its table", name)
		case *update:
			write(t, docs+name, text[:at[2]]+want+text[at[3]:])
		case text[at[2]:at[3]] != want:
			t.Errorf("the table in %s is stale; run: go test ./cmd/puzzlepress -run TestDocs -update", name)
		}
	}
}

// shot is a page of what make makes. A negative page is one of the key.
type shot struct {
	args string
	page int
}

func TestDocsPictures(t *testing.T) {
	if !*update {
		t.Skip("renderers differ, so the pictures are only ever regenerated")
	}
	pictures := map[string][]shot{
		"overview": {{"dobble/deck", 1}, {"spool", 1}, {"rummikub", -1}, {"calendar/perpetual", 2}},
		"deck":     {{"dobble/deck symbols=times-tables", 1}, {"dobble/deck line_art=true shape=hexagon size=70mm", 1}, {"dobble/kit", 1}, {"dobble/kit", 13}},
	}
	for _, puzzle := range puzzles {
		pictures[puzzle.Name] = []shot{{puzzle.Name + "/handout", 1}, {puzzle.Name, 1}, {puzzle.Name, -1}}
	}
	const dpi, gap = 50, 8
	for name, shots := range pictures {
		var pages []image.Image
		for _, s := range shots {
			dir := t.TempDir()
			mustRun(t, strings.Fields("make "+s.args+" --id x --out "+dir)...)
			file, page := filepath.Join(dir, "x.pdf"), fmt.Sprint(max(s.page, -s.page))
			if s.page < 0 {
				file = filepath.Join(dir, "x-key.pdf")
			}
			rendered, err := png.Decode(strings.NewReader(string(pdftest.Output(t, "pdftoppm", "-png", "-r", fmt.Sprint(dpi), "-f", page, "-l", page, file))))
			if err != nil {
				t.Fatal(err)
			}
			pages = append(pages, rendered)
		}
		size := pages[0].Bounds().Size()
		sheet := image.NewRGBA(image.Rect(0, 0, gap+len(pages)*(size.X+gap), size.Y+2*gap))
		draw.Draw(sheet, sheet.Rect, image.NewUniform(color.Gray{0xd8}), image.Point{}, draw.Src)
		for i, page := range pages {
			draw.Draw(sheet, page.Bounds().Add(image.Pt(gap+i*(size.X+gap), gap)), page, image.Point{}, draw.Src)
		}
		var encoded strings.Builder
		if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&encoded, sheet); err != nil {
			t.Fatal(err)
		}
		write(t, docs+"images/"+name+".png", encoded.String())
	}
}

func manualPages(t *testing.T) []string {
	t.Helper()
	top, _ := filepath.Glob(docs + "*.md")
	below, _ := filepath.Glob(docs + "puzzles/*.md")
	if len(top) == 0 || len(below) == 0 {
		t.Fatal("the manual is missing")
	}
	return append(append(top, below...), "../../README.md")
}

func TestLinksInTheManual(t *testing.T) {
	code, link := regexp.MustCompile("(?s)```.*?```|`[^`]*`"), regexp.MustCompile(`\]\(([^)#:]+)[#)]`)
	for _, page := range manualPages(t) {
		for _, target := range link.FindAllStringSubmatch(code.ReplaceAllString(read(t, page), ""), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), target[1])); err != nil {
				t.Errorf("%s links to %s, which is not there", page, target[1])
			}
		}
	}
}

var fenced = regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```")

// The tutorial's blocks are saved as it says, and built whenever the reader would see a result.
func TestTutorial(t *testing.T) {
	dir, builds := t.TempDir(), 0
	for _, block := range fenced.FindAllStringSubmatch(read(t, docs+"tutorial.md"), -1) {
		name, isFile := map[string]string{"markdown": "garden.md", "yaml": "config.yaml", "text": "class.txt"}[block[1]]
		if !isFile {
			continue
		}
		write(t, filepath.Join(dir, name), block[2])
		if _, err := os.Stat(filepath.Join(dir, "config.yaml")); err == nil {
			mustRun(t, "check", dir, "--trials", "60")
			builds++
		}
	}
	if builds < 4 {
		t.Errorf("only %d steps were built", builds)
	}
}

func TestExamplesInTheManual(t *testing.T) {
	t.Parallel()
	trials := "0"
	if thorough() {
		trials = "60"
	}
	mustRun(t, "check", docs+"examples", "--trials", trials)
	mustRun(t, "check", docs+"bench", "--trials", "0")
	for _, page := range manualPages(t) {
		for _, block := range fenced.FindAllStringSubmatch(read(t, page), -1) {
			if block[1] == "yaml" && strings.Contains(block[2], "documents:") && !strings.HasSuffix(page, "tutorial.md") {
				dir := t.TempDir()
				write(t, filepath.Join(dir, "config.yaml"), block[2])
				mustRun(t, "build", dir)
			}
		}
	}
}
