// Puzzlepress turns YAML configs and Markdown templates into print-ready PDFs
// with solution keys. See "puzzlepress help".
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"example.com/puzzlepress/internal/config"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/parallel"
)

// The exit codes.
const (
	exitDone = iota
	exitFailed
	exitUsage
)

func main() {
	relaxCollector()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second Ctrl-C ends the program at once.
	context.AfterFunc(ctx, stop)
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

// failure is an error of a command that was called correctly. With no cause, it has been reported already.
type failure struct{ cause error }

func (failure) Error() string { return "failed" }

// action marks a command's errors as failures, so that all others are wrong usage.
func action(do func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		err := parallel.Guard(func() error { return do(cmd, args) })
		if _, reported := errors.AsType[failure](err); err == nil || reported {
			return err
		}
		return failure{err}
	}
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use:   "puzzlepress",
		Short: "Print-ready puzzles and worksheets, with keys",
		Long:  "Puzzlepress turns YAML configs and Markdown templates into print-ready PDFs with solution keys.",
		Example: `  puzzlepress make dobble/deck     a Dobble deck to cut out
  puzzlepress list                 all puzzles and templates
  puzzlepress init                 a config and a worksheet to start from
  puzzlepress build                everything in config.yaml
  puzzlepress serve                the same in a browser`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	cobra.EnableCommandSorting = false
	root.AddCommand(buildCommand(), makeCommand(), listCommand(), checkCommand(), initCommand(), schemaCommand(), serveCommand())
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)

	cmd, err := root.ExecuteContextC(ctx)
	failed, isFailure := errors.AsType[failure](err)
	switch {
	case err == nil:
		return exitDone
	case !isFailure:
		fmt.Fprintf(stderr, "%v\n  hint: see \"%s --help\"\n", err, cmd.CommandPath())
		return exitUsage
	case ctx.Err() != nil:
		fmt.Fprintln(stderr, "interrupted: the files listed are complete, and all others are as they were")
	default:
		printErrors(stderr, failed.cause)
	}
	return exitFailed
}

func printErrors(w io.Writer, err error) {
	for _, e := range diag.Split(err) {
		fmt.Fprintln(w, e)
	}
}

// series names a build that knows no commit, as one from a copy without git.
const series = "0.1"

// release is set when the archives are built.
var release string

func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return fmt.Sprintf("%s-dev (config format %d, %s)", series, config.Format, runtime.Version())
}
