package font

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"sync"
	"testing"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"golang.org/x/image/font/gofont/goregular"
)

func shape(t *testing.T, text string, style Style) []Run {
	t.Helper()
	runs, err := Set{}.Shape(text, style)
	if err != nil {
		t.Fatal(err)
	}
	return runs
}

func TestKerning(t *testing.T) {
	for range 2 { // the second time from the tables
		for text, kerned := range map[string]bool{"AV": true, "To": true, "A\u00adV": true, "11": false, "A ": false, " A": false} {
			if kern := shape(t, text, Style{Family: Sans})[0].Glyphs[0].Kern; kern < 0 != kerned || kern > 0 {
				t.Errorf("%q is kerned by %d", text, kern)
			}
		}
	}
	if shape(t, "AV", Style{})[0].Glyphs[0].Kern >= 0 {
		t.Error("running text is not kerned")
	}
}

func TestWidths(t *testing.T) {
	for _, c := range []struct {
		text   string
		family Family
		want   float64
	}{{"ab c", Mono, 24}, {"11", Sans, 11.12}, {"\u2003", Serif, 10}, {"\u202f", Serif, 1.66}, {"\u200b", Serif, 0}, {"😀", Serif, 0}} {
		if got := (Set{}).Measure(c.text, Style{Family: c.family}, 10); math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%q measures %v, want %v", c.text, got, c.want)
		}
	}
}

func TestFallback(t *testing.T) {
	runs := shape(t, "a☃☃b", Style{})
	if len(runs) != 3 || runs[0].Face != runs[2].Face || runs[1].Face != mathFace() || len(runs[1].Glyphs) != 2 || runs[2].Glyphs[0].Rune != 'b' {
		t.Errorf("got %v", runs)
	}
	own, err := Parse(dejavusans.TTF)
	if err != nil {
		t.Fatal(err)
	}
	if runs, _ = (Set{Extra: []*Face{own}}).Shape("a☃", Style{}); len(runs) != 2 || runs[1].Face != own {
		t.Error("the user's font does not come before the built-in fallbacks")
	}
}

func TestUnprintable(t *testing.T) {
	for text, want := range map[string]string{
		"a😀": "no font has", "漢": "U+6F22", "\x07": "U+0007", "\ue000": "U+E000", "שלום": "cannot be typeset", "नम": "cannot be typeset",
	} {
		_, err := Set{}.Shape(text, Style{})
		if problem, ok := errors.AsType[*UnprintableError](err); !ok || !strings.Contains(problem.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestEveryStyleHasCommonText(t *testing.T) {
	for family := range Display + 1 {
		for variant := range 4 {
			shape(t, "Größe „Nguyễn“ Ωж 5 € ≈ ½ ×", Style{family, variant&1 != 0, variant&2 != 0})
		}
	}
}

func TestDamagedFontIsRefused(t *testing.T) {
	for _, data := range [][]byte{nil, []byte("not a font"), goregular.TTF[:500]} {
		if _, err := Parse(data); err == nil {
			t.Errorf("%d bytes passed", len(data))
		}
	}
}

func TestSubsetKeepsShapesAndWidths(t *testing.T) {
	for _, style := range []Style{{}, {Family: Sans}, {Family: Math}} {
		face, runes := style.face(), []rune("zÄ g€1")
		subset, err := Parse(face.Subset(runes))
		if err != nil {
			t.Fatal(err)
		}
		for i, r := range runes {
			low, high := face.Ink(r)
			gotLow, gotHigh := subset.Ink(r)
			off := math.Hypot(low.X-gotLow.X, low.Y-gotLow.Y) + math.Hypot(high.X-gotHigh.X, high.Y-gotHigh.Y)
			if int(subset.glyph(r).index) != i+1 || subset.Advance(r) != face.Advance(r) || off > 0.002 || len(subset.Outline(r)) != len(face.Outline(r)) {
				t.Errorf("%s: %q is glyph %d, %d wide and off by %v em", face.Name(), r, subset.glyph(r).index, subset.Advance(r), off)
			}
		}
		if subset.has('x') {
			t.Error("the subset has more than was asked for")
		}
	}
}

func TestCubicsBecomeArcs(t *testing.T) {
	const k = 0.5523 // a quarter circle
	for _, arc := range appendCubic(nil, Point{1, 0}, Point{1, k}, Point{k, 1}, Point{0, 1}) {
		if middle := halfway(halfway(arc.From, arc.To), arc.Via); math.Abs(math.Hypot(middle.X, middle.Y)-1) > 0.001 {
			t.Errorf("%v leaves the circle", arc)
		}
	}
}

func TestBuffersAndGoroutinesChangeNothing(t *testing.T) {
	texts := []string{"WAVE ☃ Тест", "", "Yo", "a longer text, ☃ with ☃ five runs"}
	style := Style{Family: Sans, Italic: true}
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() {
			var buffer Buffer
			for _, text := range texts {
				got, _ := Set{}.ShapeInto(&buffer, text, style)
				if want, _ := (Set{}).Shape(text, style); len(got)+len(want) > 0 && !reflect.DeepEqual(got, want) {
					t.Errorf("%q: got %v, want %v", text, got, want)
				}
			}
		})
	}
	all.Wait()
}
