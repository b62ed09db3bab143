package svg_test

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/pdf/pdftest"
	"example.com/puzzlepress/internal/svg"
)

// wrap makes a file in which a unit is a millimetre.
func wrap(body string) []byte {
	return []byte(`<svg xmlns="http://www.w3.org/2000/svg" width="100mm" height="100mm" viewBox="0 0 100 100">` + body + `</svg>`)
}

func read(t *testing.T, data []byte) *draw.Drawing {
	t.Helper()
	d, err := svg.Read("test.svg", data)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func asPDF(t *testing.T, d *draw.Drawing) []byte {
	t.Helper()
	const side = 101.6 // 4 inches
	data, err := pdftest.Write(pdftest.Document{Pages: []draw.Drawing{{Width: side, Height: side, Items: []draw.Item{d.Fit(draw.Rect{W: side, H: side})}}}})
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAgreesWithLibrsvg(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.svg")
	if len(files) == 0 {
		t.Fatal("no files")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			source, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			data := asPDF(t, read(t, source))
			pdftest.Validate(t, data)
			want, err := png.Decode(bytes.NewReader(pdftest.Output(t, "rsvg-convert", "-b", "white", "-w", "400", "-h", "400", file)))
			if err != nil {
				t.Fatal(err)
			}
			if wrong := differences(pdftest.Render(t, data, 1, 100), want); len(wrong) > 0 {
				t.Errorf("%d places differ, the first at %v", len(wrong), wrong[0])
			}
		})
	}
}

// differences returns the squares of 3 × 3 pixels that differ throughout. Thinner lines are the smoothing of edges.
func differences(a, b image.Image) (places []image.Point) {
	differs := func(x, y int) bool {
		r1, g1, b1, _ := a.At(x, y).RGBA()
		r2, g2, b2, _ := b.At(x, y).RGBA()
		return max(max(r1, r2)-min(r1, r2), max(g1, g2)-min(g1, g2), max(b1, b2)-min(b1, b2)) > 20<<8
	}
	for y := range b.Bounds().Dy() - 2 {
		for x := range b.Bounds().Dx() - 2 {
			all := true
			for i := 0; i < 9 && all; i++ {
				all = differs(x+i%3, y+i/3)
			}
			if all {
				places = append(places, image.Pt(x, y))
			}
		}
	}
	return places
}

func TestGeometry(t *testing.T) {
	for body, want := range map[string][4]float64{
		`<path d="M10 10h20v5H5z"/>`:                                                              {5, 10, 25, 5},
		`<path d="m1e1 10 10-.5.5.5"/>`:                                                           {10, 9.5, 10.5, 0.5},
		`<path d="M10 50a10 10 0 0120 0"/>`:                                                       {10, 40, 20, 10},
		`<path d="M10 50a1 1 0 0020 0"/>`:                                                         {10, 50, 20, 10},
		`<path d="M50 40a10 10 0 1 1-10 10"/>`:                                                    {40, 40, 20, 20},
		`<path d="M0 20Q10 0 20 20T40 20"/>`:                                                      {0, 10, 40, 20},
		`<rect x="10%" width="96px" height="1pc"/>`:                                               {10, 0, 96, 16},
		`<rect width="20" height="10" transform="translate(50)rotate(90)"/>`:                      {40, 0, 10, 20},
		`<rect width="20" height="10" style="transform:rotate(180deg);transform-origin:center"/>`: {80, 90, 20, 10},
		`<defs><circle id="c" r="5"/></defs><use href="#c" x="10" y="10" transform="scale(2)"/>`:  {10, 10, 20, 20},
		// The standard asks for the rest, though librsvg 2.54 draws them otherwise.
		`<symbol id="s" viewBox="0 0 1 2" preserveAspectRatio="xMinYMax slice"><circle cy="2" r="9"/></symbol>` +
			`<use href="#s" x="5" width="20" height="20"/>`: {5, 0, 20, 20},
		`<clipPath id="a"><rect width="10" height="99"/></clipPath><clipPath id="b" clip-path="url(#a)"><rect width="99" height="20"/></clipPath>` +
			`<rect width="50" height="50" clip-path="url(#b)"/>`: {0, 0, 10, 20},
		`<pattern id="p" width="1" height="1" viewBox="0 0 2 2"><rect width="1" height="1"/></pattern>` +
			`<rect x="10" width="40" height="20" fill="url(#p)"/>`: {20, 0, 10, 10},
		`<marker id="m" orient="auto" overflow="visible"><path d="M0 0h20"/></marker>` +
			`<path d="M50 50h10v10H50z" fill="none" marker-start="url(#m)"/>`: {50, 50 - 10*math.Sqrt2, 10 * math.Sqrt2, 10 * math.Sqrt2},
	} {
		got := draw.Extent(read(t, wrap(body)).Items)
		for i, value := range [4]float64{got.X, got.Y, got.W, got.H} {
			if slack := max(want[2], want[3])/200 + 0.1; !(math.Abs(value-want[i]) <= slack) {
				t.Errorf("%s covers %v, want %v", body, got, want)
				break
			}
		}
	}
}

func TestCascade(t *testing.T) {
	const circle = `<circle id="c" class="a b" r="5"`
	for _, body := range []string{
		circle + ` fill="red"/>`,
		circle + ` fill="blue" style="fill: RED"/>`,
		`<g fill="red">` + circle + ` fill="inherit"/></g>`,
		`<g color="red">` + circle + ` fill="currentColor"/></g>`,
		`<style>.b{fill:blue} .a{fill:red} .c{fill:blue}</style>` + circle + ` fill="blue"/>`,
		`<style>#c{fill:red} .a.b{fill:blue}</style>` + circle + `/>`,
		`<style>.a{fill:red} circle{fill:blue}</style>` + circle + `/>`,
		`<style>svg g > circle:first-child{fill:red}</style><g>` + circle + `/></g>`,
		`<style>*{fill:red ! important}</style>` + circle + ` style="fill:blue"/>`,
		`<style>.a{fill:red} @media (prefers-color-scheme:dark){.a{fill:blue}}</style>` + circle + `/>`,
		`<style>:root{--ink: red} .a{fill:var(--ink, blue)}</style>` + circle + `/>`,
		`<defs>` + circle + `/></defs><use href="#c" fill="red"/>`,
		circle + ` fill="url(#gone) red"/>`,
		circle + ` fill="#f00 icc-color(print, 0, 1, 1, 0)"/>`,
	} {
		var fills []draw.Color
		draw.Walk(read(t, wrap(body)).Items, draw.Identity, func(item draw.Item, _ draw.Matrix) {
			fills = append(fills, item.(draw.Shape).Fill)
		})
		if len(fills) != 1 || fills[0] != draw.RGB(0xff0000) {
			t.Errorf("%s is filled with %v, want red", body, fills)
		}
	}
}

func TestSizeAndEncoding(t *testing.T) {
	file := func(attributes string) string {
		return `<svg ` + attributes + `><title>é</title><circle r="1"/></svg>`
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file(`width="96" height="192"`))
	for _, source := range []string{
		file(`width="1in" height="144pt"`), file(`viewBox="5 5 96 192" width="100%"`), file(`viewBox="0,0,1,2" width="2.54cm"`),
		wide, strings.ReplaceAll(file(`width="96" height="192"`), "é", "\xe9"),
	} {
		if d := read(t, []byte(source)); math.Hypot(d.Width-25.4, d.Height-50.8) > 1e-9 {
			t.Errorf("%q measures %v × %v", source, d.Width, d.Height)
		}
	}
}

func TestProblemsAreNamed(t *testing.T) {
	for body, want := range map[string]string{
		`<text>Hi</text>`:                                      "text (<text>) cannot be drawn",
		`<circle r="5" filter="url(#blur)"/>`:                  "a filter such as a blur",
		`<circle r="5" style="mix-blend-mode:multiply"/>`:      `blend mode "multiply"`,
		`<foreignObject/>`:                                     "<foreignObject>",
		`<image href="cat.png" width="5" height="5"/>`:         `another file, "cat.png"`,
		`<use href="other.svg#a"/>`:                            "another file",
		`<image href="data:image/png;base64,AAAA"/>`:           "in an <image>",
		`<circle r="5" fill="url(#m)"/><meshgradient id="m"/>`: "<meshgradient>",
		`<path d="M0 0L5 5X"/>`:                                `damaged at "X"`,
		`<circle r="5" fill="reddish"/>`:                       `"reddish" is not a valid value for fill`,
		`<g id="a"><use href="#a"/></g>`:                       "contains itself",
		`<mask id="m"><circle r="5" mask="url(#m)"/></mask><circle r="5" mask="url(#m)"/>`:                            "contains itself",
		`<pattern id="p" width="1" height="1"><circle r="5" fill="url(#p)"/></pattern><circle r="5" fill="url(#p)"/>`: "contains itself",
		`<g>`:  "damaged",
		`<g/>`: "empty",
	} {
		_, err := svg.Read("cat.svg", wrap(body))
		if err == nil || !strings.HasPrefix(err.Error(), "cat.svg:1:") || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "hint:") {
			t.Errorf("%s: got %v, want %q", body, err, want)
		}
	}
}

func TestAllProblemsAreReportedOnce(t *testing.T) {
	_, err := svg.Read("cat.svg", wrap("\n<text>a</text>\n<text>b</text>\n<foreignObject/>"))
	if err == nil || strings.Count(err.Error(), "cat.svg:") != 2 || !strings.Contains(err.Error(), "cat.svg:4:1") {
		t.Errorf("got %v", err)
	}
}

func TestOtherFilesAreNeverRead(t *testing.T) {
	other := filepath.Join(t.TempDir(), "colour.txt")
	if err := os.WriteFile(other, []byte("red"), 0o600); err != nil {
		t.Fatal(err)
	}
	doctype := `<!DOCTYPE svg [<!ENTITY c SYSTEM "` + other + `">]>`
	if _, err := svg.Read("cat.svg", append([]byte(doctype), wrap(`<circle r="5" fill="&c;"/>`)...)); err == nil {
		t.Error("an entity in another file was accepted")
	}
}
