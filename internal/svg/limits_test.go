package svg_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/pdf/pdftest"
	"example.com/puzzlepress/internal/svg"
)

// multiplied uses an element 10⁹ times.
func multiplied(element string) string {
	body := `<defs><g id="u0">` + element + `</g>`
	for level := range 9 {
		body += fmt.Sprintf(`<g id="u%d">%s</g>`, level+1, strings.Repeat(fmt.Sprintf(`<use href="#u%d"/>`, level), 10))
	}
	return body + `</defs><use href="#u9"/>`
}

func nested(tag string, depth int, body string) string {
	return strings.Repeat(tag, depth) + body + strings.Repeat("</g>", depth)
}

func TestLimits(t *testing.T) {
	const circle, tooMany = `<circle r="5"/>`, "too many parts"
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"use":            {wrap(multiplied(circle)), tooMany},
		"use of nothing": {wrap(multiplied("")), tooMany},
		"long values":    {wrap(multiplied(`<g transform="` + strings.Repeat("scale(1)", 9999) + `"/>`)), tooMany},
		"faulty paths":   {wrap(multiplied(`<path d="M0 0` + strings.Repeat("h1", 9999) + `X"/>`)), tooMany},
		"long path":      {wrap(`<path d="M0 0` + strings.Repeat("h1", 4e6) + `"/>`), tooMany},
		"elements":       {wrap(strings.Repeat("<g/>", 400_000)), tooMany},
		"attributes":     {wrap("<g" + strings.Repeat(` a=""`, 2e6) + "/>"), tooMany},
		"nesting":        {wrap(nested("<g>", 5000, circle)), "nested too deeply"},
		"layers":         {wrap(nested(`<g opacity=".9">`+circle, 50, circle)), "nested too deeply"},
		"selectors":      {wrap("<style>a g g g g g{fill:red}</style>" + nested("<g>", 150, circle)), tooMany},
		"declarations":   {wrap("<style>g{" + strings.Repeat("a:b;", 50_000) + "}</style>" + strings.Repeat("<g/>", 9999)), tooMany},
		"tiles":          {wrap(`<pattern id="p" width=".0001" height=".0001">` + circle + `</pattern><circle r="5" fill="url(#p)"/>`), "repeats so often"},
		"dashes":         {wrap(`<path d="M0 0h1e8" stroke="red" stroke-dasharray="1"/>`), "so many dashes"},
		"style sheet":    {wrap("<style>a{b:" + strings.Repeat("a ", 4e6) + "}</style>"), tooMany},
		"attribute":      {wrap(`<g class="` + strings.Repeat("a ", 1e5) + `"/>`), "longer than the limit"},
		"size":           {make([]byte, 33<<20), "limit of 32 MB"},
		"entities": {
			append([]byte(`<!DOCTYPE svg [<!ENTITY a "`+strings.Repeat("x", 9999)+`">]>`), wrap(strings.Repeat("&a;", 9999))...),
			"entities expand",
		},
	} {
		t.Run(name, func(t *testing.T) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := svg.Read("big.svg", c.data)
			runtime.ReadMemStats(&after)
			if err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %.200v, want %q", err, c.want)
			}
			// All that is allocated bounds both memory and time, and does not depend on the machine.
			if megabytes := (after.TotalAlloc - before.TotalAlloc) >> 20; megabytes > 450 {
				t.Errorf("the refusal took %d MB", megabytes)
			}
		})
	}
}

func TestDetailedPictureIsWithinTheLimits(t *testing.T) {
	var sheet, paths strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&sheet, ".st%d{fill:#%06x;stroke:none}", i, i)
		fmt.Fprintf(&paths, `<path class="st%d" d="M1 1%sz"/>`, i, strings.Repeat("c1.25-2.5 3.75 1.5 2.25 4.5", 10))
	}
	read(t, wrap("<style>"+sheet.String()+"g path{opacity:1}</style>"+nested("<g>", 8, paths.String())))
}

func FuzzRead(f *testing.F) {
	files, _ := filepath.Glob("testdata/*.svg")
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(checkAnyFile)
}

// FuzzValues spares the fuzzer from keeping the XML sound.
func FuzzValues(f *testing.F) {
	f.Add("M1 1a5 4 30 1020 0zq1 2 3 4t5 6s1 2 3 4", "rotate(30 1 1)skewX(9)", "fill:url(#g);stroke:url(#p);stroke-dasharray:1 2", `x2=".2"`)
	f.Add("M0 0h9v9z", "matrix(1 0 0 2 0 0)", "opacity:.5;marker:url(#k);mask:url(#m);clip-path:url(#c)}g>*{stroke:red", `viewBox="0 0 1 1"`)
	f.Fuzz(func(t *testing.T, path, transform, style, attribute string) {
		checkAnyFile(t, wrap(fmt.Sprintf(`<style>.a{%[3]s}</style>`+
			`<linearGradient id="g" spreadMethod="reflect" gradientTransform="%[2]s" %[4]s><stop stop-opacity=".5"/><stop offset="1"/></linearGradient>`+
			`<pattern id="p" width=".5" height=".5" patternTransform="%[2]s" %[4]s><circle r="2"/></pattern>`+
			`<marker id="k" orient="auto" %[4]s><circle r="2"/></marker>`+
			`<mask id="m" %[4]s><path d="%[1]s" fill="grey"/></mask>`+
			`<clipPath id="c" clipPathUnits="objectBoundingBox"><path d="%[1]s" transform="%[2]s"/></clipPath>`+
			`<g transform="%[2]s"><path class="a" d="%[1]s" %[4]s/></g>`, path, transform, style, attribute)))
	})
}

func checkAnyFile(t *testing.T, data []byte) {
	d, err := svg.Read("fuzz.svg", data)
	if err != nil {
		if !strings.HasPrefix(err.Error(), "fuzz.svg") {
			t.Errorf("the error does not name the file: %v", err)
		}
		return
	}
	// JSON refuses numbers that are not finite.
	if _, err := json.Marshal(d); err != nil {
		t.Fatal(err)
	}
	pdftest.Read(t, asPDF(t, d))
}
