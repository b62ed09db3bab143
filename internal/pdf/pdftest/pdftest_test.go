package pdftest_test

import (
	"bytes"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/pdf"
	"example.com/puzzlepress/internal/pdf/pdftest"
)

// recorder notes failures in place of the test that it wraps.
type recorder struct {
	testing.TB
	complaints string
}

func (r *recorder) Error(args ...any) { r.complaints += fmt.Sprintln(args...) }

func (r *recorder) Fatalf(format string, args ...any) {
	r.complaints += fmt.Sprintf(format, args...)
	runtime.Goexit()
}

func complaints(t *testing.T, data []byte) string {
	r := &recorder{TB: t}
	var done sync.WaitGroup
	done.Go(func() { pdftest.Validate(r, data) })
	done.Wait()
	return r.complaints
}

func sound(t *testing.T) []byte {
	t.Helper()
	page := draw.Drawing{Width: 50, Height: 50, Items: []draw.Item{draw.Text{At: draw.Point{Y: 9}, Text: "Hi", Size: 5, Color: draw.Black}}}
	page.Add(draw.Use{Drawing: &draw.Drawing{Width: 1, Height: 1}, Transform: draw.Identity})
	data, err := pdftest.Write(pdftest.Document{Title: "T", Language: "en", Pages: []draw.Drawing{page},
		Bookmarks: []pdf.Bookmark{{Title: "A"}, {Title: "B", Level: 1}}})
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestSoundFilePasses(t *testing.T) { pdftest.Validate(t, sound(t)) }

func TestBrokenStructureFails(t *testing.T) {
	broken := bytes.Replace(sound(t), []byte("/MediaBox"), []byte("/MediaFox"), 1)
	if got := complaints(t, broken); !strings.Contains(got, "pdfcpu") {
		t.Errorf("complaints: %q", got)
	}
}

func TestEveryRendererMissesAForm(t *testing.T) {
	got := complaints(t, bytes.Replace(sound(t), []byte("/XObject<</R"), []byte("/XObject<</X"), 1))
	for _, program := range []string{"pdftoppm", "mutool", "gs"} {
		if pdftest.Installed(t, program) && !strings.Contains(got, program+":") {
			t.Errorf("no complaint from %s in %q", program, got)
		}
	}
}

func TestMissingProgramFailsOnlyInCI(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	t.Setenv("CI", "")
	if got := complaints(t, sound(t)); got != "" {
		t.Errorf("outside CI: %q", got)
	}
	t.Setenv("CI", "true")
	if got := complaints(t, sound(t)); !strings.Contains(got, "qpdf is needed") {
		t.Errorf("in CI: %q", got)
	}
}
