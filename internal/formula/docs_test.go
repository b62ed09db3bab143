package formula

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// documented returns the formulas of the teachers' page, with @ for each value.
func documented(t testing.TB) []string {
	t.Helper()
	page, err := os.ReadFile("../../docs/formulas.md")
	if err != nil {
		t.Fatal(err)
	}
	// The opening shows the dollar signs, which are not part of a formula.
	_, body, _ := strings.Cut(string(page), "\n## ")
	body = regexp.MustCompile(`\{\{(answer )?\.\w+\}\}`).ReplaceAllString(body, "@")
	var sources []string
	for _, match := range regexp.MustCompile("```tex([^`]+)```|`([^`]+)`").FindAllStringSubmatch(body, -1) {
		sources = append(sources, match[1]+match[2])
	}
	if len(sources) < 100 {
		t.Fatalf("found only %d formulas", len(sources))
	}
	return sources
}

func TestDocumentedFormulasParseAndFitTheirBoxes(t *testing.T) {
	// Signs are spaced by their advance, which their ink may pass a little.
	const overhang = 0.1 * em
	for _, source := range documented(t) {
		values := slices.Repeat(answers[1:2], strings.Count(source, "@"))
		for _, options := range []Options{inline, display, key, {Size: em, Bold: true}} {
			b := set(t, source, options, values...)
			inks := shapes(b)
			for _, m := range marks(b) {
				inks = append(inks, m.Rect)
			}
			for _, ink := range inks {
				if ink.X < -overhang || ink.Right() > b.Width+overhang || ink.Y < -b.Ascent-1e-6 || ink.Bottom() > b.Descent+1e-6 {
					t.Errorf("%s: ink at %v leaves a box %.2f wide, %.2f high and %.2f deep", source, ink, b.Width, b.Ascent, b.Descent)
				}
			}
		}
	}
}
