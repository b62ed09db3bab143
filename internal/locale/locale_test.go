package locale

import (
	"maps"
	"math/big"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/library"
	"example.com/puzzlepress/internal/value"
)

func load(t *testing.T, tag string) *Locale {
	l, err := Load(tag, library.Library{})
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestWriting(t *testing.T) {
	for tag, want := range map[string]string{
		"en":    "2024|−12,345|1,234,567.50|5%|5°|5~kg|a, b and c|2~January 2024|Sunday|{2} and b",
		"de":    "2024|−12~345|1~234~567,50|5~%|5°|5~kg|a, b und c|2.~Januar 2024|Sonntag|{2} und b",
		"de-AT": "2024|−12~345|1~234~567,50|5~%|5°|5~kg|a, b und c|2.~Jänner 2024|Sonntag|{2} und b",
	} {
		l := load(t, tag)
		five := func(unit string) string {
			return l.Quantity(value.Quantity{Number: value.Round(big.NewRat(5, 1), 0), Unit: unit})
		}
		got := strings.Join([]string{
			l.Int(2024), l.Int(-12345), l.Decimal(value.Round(big.NewRat(2469135, 2), 2)), five("%"), five("°"), five("kg"),
			l.List([]string{"a", "b", "c"}), l.Date(2024, 1, 2), l.Weekday(7), l.List([]string{"{2}", "b"}),
		}, "|")
		if got = strings.NewReplacer("\u00a0", "~", "\u202f", "~").Replace(got); got != want {
			t.Errorf("%s: got %s, want %s", tag, got, want)
		}
	}
}

// A missing label would be a panic.
func TestEveryLanguageHasEveryLabel(t *testing.T) {
	slot := regexp.MustCompile(`\{\d\}`)
	slots := func(l label) []string {
		return slices.Compact(slices.Sorted(slices.Values(slot.FindAllString(l.text, -1))))
	}
	// A language has as many synonyms as it needs; they are found through Keys.
	printed := func(tag string) *Locale {
		l := load(t, tag)
		maps.DeleteFunc(l.labels, func(key string, _ label) bool { return strings.HasSuffix(key, "_also") })
		return l
	}
	english := printed("en")
	for _, tag := range Tags {
		l := printed(tag)
		for key, original := range english.labels {
			if translated, ok := l.labels[key]; !ok || !slices.Equal(slots(original), slots(translated)) {
				t.Errorf("%s: %s is %q for %q", tag, key, translated.text, original.text)
			}
		}
		if err := l.Check(font.Set{}); err != nil || len(l.labels) != len(english.labels) {
			t.Errorf("%s has %d labels for %d: %v", tag, len(l.labels), len(english.labels), err)
		}
	}
}

func TestOverriding(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "content", "labels", "page.de.yaml")
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, []byte("key: 答\nnmae: x"), 0o666); err != nil {
		t.Fatal(err)
	}
	l, err := Load("de-AT", library.Library{Dir: dir})
	if err == nil || !strings.Contains(err.Error(), `did you mean "name"?`) || l.Label("page.key") != "答" || l.Label("page.class") != "Klasse" {
		t.Errorf("got %q, %v", l.Label("page.key"), err)
	}
	if err := l.Check(font.Set{}); err == nil || !strings.Contains(err.Error(), "page.de.yaml:1:6") {
		t.Errorf("an unprintable label: %v", err)
	}
}
