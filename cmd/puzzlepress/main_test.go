package main

import (
	"context"
	"io"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/puzzlepress/internal/pdf/pdftest"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"puzzlepress": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata/script", RequireExplicitExec: true, Cmds: map[string]func(*testscript.TestScript, bool, []string){
		// exits CODE ARGS... runs the program, which must end with that code.
		"exits": func(ts *testscript.TestScript, _ bool, args []string) {
			code := 0
			if failed, ok := ts.Exec("puzzlepress", args[1:]...).(interface{ ExitCode() int }); ok {
				code = failed.ExitCode()
			}
			if strconv.Itoa(code) != args[0] {
				ts.Fatalf("exit code %d, want %s", code, args[0])
			}
		},
		// await FILE TEXT waits until a file holds a text.
		"await": func(ts *testscript.TestScript, _ bool, args []string) {
			for range 1200 {
				if data, _ := os.ReadFile(ts.MkAbs(args[0])); strings.Contains(string(data), args[1]) {
					return
				}
				time.Sleep(50 * time.Millisecond)
			}
			ts.Fatalf("%s never held %q", args[0], args[1])
		},
	}, Condition: func(program string) (bool, error) { return pdftest.Installed(t, program), nil }})
}

func TestAnInterruptedBuildWritesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	out := t.TempDir()
	var said strings.Builder
	code := run(ctx, []string{"make", "spool", "--out", out}, io.Discard, &said)
	if files, _ := os.ReadDir(out); code != exitFailed || len(files) > 0 || !strings.HasPrefix(said.String(), "interrupted") {
		t.Errorf("exit code %d, files %v, message %q", code, files, said.String())
	}
}

func TestProgress(t *testing.T) {
	for isTerminal, want := range map[bool]string{false: "25 of 50 sheets\n", true: "\r[###############---------------] 25 of 50 sheets"} {
		var shown strings.Builder
		bar := progress{w: &shown, isTerminal: isTerminal}
		if bar.show(25, 50); shown.String() != want {
			t.Errorf("got %q, want %q", shown.String(), want)
		}
	}
}

func benchmark(b *testing.B, args ...string) {
	b.ReportAllocs()
	for b.Loop() {
		if run(b.Context(), append(args, "--quiet", "--out", b.TempDir()), io.Discard, os.Stderr) != exitDone {
			b.Fatal("the build failed")
		}
	}
}

func BenchmarkRepositoryConfig(b *testing.B) { benchmark(b, "build", "../../config.yaml") }
func BenchmarkClass(b *testing.B)            { benchmark(b, "build", "../../docs/bench") }

func BenchmarkWorksheet(b *testing.B) {
	for _, puzzle := range puzzles {
		b.Run(puzzle.Name, func(b *testing.B) { benchmark(b, "make", puzzle.Name) })
	}
}
