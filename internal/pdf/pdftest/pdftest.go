// Package pdftest has outside readers check a PDF file in a test. pdfcpu, which
// needs only Go, always runs. The other programs run wherever they are
// installed; with CI=true in the environment, a missing one fails the test.
package pdftest

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/pdfcpu/pdfcpu/pkg/api"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
)

// Read parses and strictly validates a file with pdfcpu alone, and returns its objects.
func Read(t testing.TB, data []byte) *model.Context {
	t.Helper()
	settings := model.NewStatelessConfiguration()
	settings.ValidationMode = model.ValidationStrict
	file, err := api.ReadAndValidate(t.Context(), bytes.NewReader(data), settings)
	if err != nil {
		t.Fatalf("pdfcpu: %v", err)
	}
	return file
}

// Validate fails the test if pdfcpu, qpdf, poppler, mupdf or Ghostscript has
// any complaint. A sound structure is not enough, so the last three paint every page.
func Validate(t testing.TB, data []byte) {
	t.Helper()
	Read(t, data)
	file := save(t, data)
	const dpi = "18"
	for _, command := range [][]string{
		{"qpdf", "--check", file},
		{"pdftoppm", "-r", dpi, file},
		{"mutool", "draw", "-q", "-r", dpi, "-F", "ppm", "-o", "-", file},
	} {
		if Installed(t, command[0]) {
			if _, err := run(t, command...); err != nil {
				t.Error(err)
			}
		}
	}
	if Installed(t, "gs") {
		// Ghostscript tells of repairs and missing fonts among its progress, and with -q not at all.
		output, err := run(t, "gs", "-dBATCH", "-dNOPAUSE", "-sDEVICE=ppmraw", "-r"+dpi, "-sOutputFile="+os.DevNull, file)
		if rest := bytes.TrimSpace(ghostscriptProgress.ReplaceAll(output, nil)); len(rest) > 0 {
			err = errors.Join(err, fmt.Errorf("gs: %s", rest))
		}
		if err != nil {
			t.Error(err)
		}
	}
}

var ghostscriptProgress = regexp.MustCompile(`(?s)\A.*?Processing pages \d+ through \d+\.|\nPage \d+`)

// Text returns the text in reading order, with a form feed after each page.
// Without pdftotext it skips the test.
func Text(t testing.TB, data []byte) string {
	t.Helper()
	return string(Output(t, "pdftotext", "-enc", "UTF-8", save(t, data), "-"))
}

// Render returns a page, counted from 1, as mupdf paints it on white. Without
// mutool it skips the test.
func Render(t testing.TB, data []byte, page int, dpi float64) image.Image {
	t.Helper()
	painted, err := png.Decode(bytes.NewReader(Output(t,
		"mutool", "draw", "-q", "-r", fmt.Sprint(dpi), "-F", "png", "-o", "-", save(t, data), strconv.Itoa(page))))
	if err != nil {
		t.Fatalf("mutool's picture: %v", err)
	}
	return painted
}

// Installed reports whether a program is there. In CI it must be.
func Installed(t testing.TB, program string) bool {
	t.Helper()
	_, err := exec.LookPath(program)
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatalf("%s is needed when CI=true: %v", program, err)
	}
	return err == nil
}

// Output runs a program and returns what it prints. A complaint fails the
// test, and a missing program skips it.
func Output(t testing.TB, command ...string) []byte {
	t.Helper()
	if !Installed(t, command[0]) {
		t.Skipf("%s is not installed", command[0])
	}
	output, err := run(t, command...)
	if err != nil {
		t.Fatal(err)
	}
	return output
}

func run(t testing.TB, command ...string) ([]byte, error) {
	var stderr bytes.Buffer
	process := exec.CommandContext(t.Context(), command[0], command[1:]...)
	process.Stderr = &stderr
	output, err := process.Output()
	for line := range strings.Lines(stderr.String()) {
		// Some builds of mupdf say this of every file.
		if line = strings.TrimSpace(line); line != "" && !strings.Contains(line, "ICC support is not available") {
			err = errors.Join(err, errors.New(line))
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", command[0], err)
	}
	return output, nil
}

func save(t testing.TB, data []byte) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "test.pdf")
	if err := os.WriteFile(file, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}
