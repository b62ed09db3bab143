package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"strconv"

	"github.com/spf13/cobra"

	"example.com/puzzlepress/internal/build"
	"example.com/puzzlepress/internal/config"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/textfile"
)

// runner builds a config as the flags say, and tells the user.
type runner struct {
	build.Options
	out            string
	seed           string
	jobs           jobCount
	quiet, dry     bool
	stdout, stderr io.Writer
}

type jobCount int

func (j *jobCount) String() string { return strconv.Itoa(int(*j)) }
func (*jobCount) Type() string     { return "int" }

func (j *jobCount) Set(text string) error {
	const most = 1024
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > most {
		return fmt.Errorf("it must be a whole number from 1 to %d", most)
	}
	*j = jobCount(n)
	return nil
}

func (r *runner) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVarP(&r.out, "out", "o", "", "write into `DIR` (default: out)")
	flags.StringArrayVar(&r.Pupils, "pupil", nil, "reprint the sheet and key of the pupil with this `NAME`, into files of their own")
	flags.BoolVar(&r.JSON, "json", false, "also write ID.json, with values, answers and the places of cards")
	flags.VarP(&r.jobs, "jobs", "j", "use `N` processors (default: all)")
	flags.BoolVarP(&r.quiet, "quiet", "q", false, "print only warnings and errors")
	_ = cmd.MarkFlagDirname("out") // the flag exists
}

func (r *runner) addConfigFlags(cmd *cobra.Command) {
	r.addFlags(cmd)
	cmd.Flags().StringArrayVar(&r.Only, "only", nil, "only the document with this `ID`; may be repeated")
	cmd.Flags().StringVar(&r.seed, "seed", "", "use `TEXT` in place of every seed in the config")
	cmd.Args = cobra.MaximumNArgs(1)
	cmd.ValidArgsFunction = cobra.FixedCompletions([]string{"yaml", "yml"}, cobra.ShellCompDirectiveFilterFileExt)
	_ = cmd.RegisterFlagCompletionFunc("only", func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		c, _ := config.Load(configPath(args)) // a broken config offers what it can
		var ids []string
		for _, d := range c.Documents {
			ids = append(ids, d.ID)
		}
		return ids, cobra.ShellCompDirectiveNoFileComp
	})
}

func (r *runner) start(cmd *cobra.Command) {
	r.Puzzles, r.stdout, r.stderr = puzzles, cmd.OutOrStdout(), cmd.ErrOrStderr()
	if r.quiet {
		r.stdout = io.Discard
	}
	if cmd.Name() != "make" && cmd.Flags().Changed("seed") {
		r.Seed = &r.seed
	}
	if r.jobs > 0 {
		runtime.GOMAXPROCS(int(r.jobs))
	}
}

func configPath(args []string) string {
	if len(args) == 0 {
		return config.Find(".")
	}
	if isFolder(args[0]) {
		return config.Find(args[0])
	}
	return args[0]
}

func buildCommand() *cobra.Command {
	var r runner
	var watch bool
	cmd := &cobra.Command{
		Use:   "build [CONFIG]",
		Short: "Build every document of a config",
		Long:  "Build every document of CONFIG, which is config.yaml if left out, and list the files.",
		Example: `  puzzlepress build
  puzzlepress build term.yaml --only spool-7b --seed monday
  puzzlepress build --pupil "Ana Silva"
  puzzlepress build --watch`,
		RunE: action(func(cmd *cobra.Command, args []string) error {
			if r.start(cmd); watch {
				return r.watch(cmd.Context(), configPath(args))
			}
			return r.runFile(cmd.Context(), configPath(args))
		}),
	}
	r.addConfigFlags(cmd)
	cmd.Flags().BoolVarP(&watch, "watch", "w", false, "keep running, and rebuild whatever a saved file changes")
	return cmd
}

func checkCommand() *cobra.Command {
	r := runner{dry: true}
	cmd := &cobra.Command{
		Use:   "check [CONFIG]",
		Short: "Find mistakes without writing anything",
		Long: `Do all that build does except writing, and try each template with many other
seeds, to find what would go wrong on another day.`,
		Example: "  puzzlepress check\n  puzzlepress check --only socks --trials 1000",
		PreRunE: func(*cobra.Command, []string) error {
			if r.Trials < 0 || r.Trials > 100_000 {
				return errors.New("--trials must be from 0 to 100000")
			}
			return nil
		},
		RunE: action(func(cmd *cobra.Command, args []string) error {
			r.start(cmd)
			return r.runFile(cmd.Context(), configPath(args))
		}),
	}
	r.addConfigFlags(cmd)
	cmd.Flags().IntVar(&r.Trials, "trials", 200, "try each template with `N` other seeds")
	return cmd
}

func (r *runner) runFile(ctx context.Context, path string) error {
	c, err := loadConfig(path)
	_, err = r.run(ctx, c, err)
	return err
}

func loadConfig(path string) (*config.Config, error) {
	c, err := config.Load(path)
	if errs := diag.Split(err); len(errs) == 1 && errs[0].Pos.Source == nil && errs[0].Advice == textfile.CheckTheName {
		errs[0].Advice = "name a config, or write one with \"puzzlepress init\"; \"puzzlepress make\" needs none"
	}
	return c, err
}

// run builds a config that was read with the given error. If there is one,
// nothing is written, but the documents' own mistakes are still reported.
func (r *runner) run(ctx context.Context, c *config.Config, configErr error) ([]build.Result, error) {
	if configErr != nil {
		return nil, errors.Join(configErr, build.Mistakes(ctx, c, r.Options))
	}
	options, bar := r.Options, newProgress(r.stderr)
	if !r.quiet {
		options.Progress = bar.show
	}
	results, err := build.Run(ctx, c, options)
	if bar.clear(); err != nil {
		return results, err
	}
	folder := cmp.Or(r.out, c.Out)
	if !r.dry {
		build.Write(ctx, c, folder, results)
	}
	if !r.report(folder, results) {
		return results, failure{}
	}
	return results, nil
}

// report returns whether all went well. Documents that share a template share its mistakes, which are told once.
func (r *runner) report(folder string, results []build.Result) bool {
	told := map[string]bool{}
	failed := 0
	for _, result := range results {
		for _, e := range append(result.Warnings, diag.Split(result.Err)...) {
			if message := e.Error(); !told[message] && !errors.Is(result.Err, context.Canceled) {
				told[message] = true
				fmt.Fprintln(r.stderr, message)
			}
		}
		switch {
		case result.Err != nil:
			failed++
		case r.dry && len(result.Warnings) > 0:
			fmt.Fprintf(r.stdout, "%s: ok, with warnings\n", result.ID)
		case r.dry:
			fmt.Fprintf(r.stdout, "%s: ok\n", result.ID)
		default:
			r.listFiles(folder, result)
		}
	}
	if failed > 0 && len(results) > 1 {
		fmt.Fprintf(r.stderr, "%d of %d documents failed\n", failed, len(results))
	}
	return failed == 0
}

func (r *runner) listFiles(folder string, result build.Result) {
	var list []byte
	for _, file := range result.Files {
		list = append(list, filepath.Join(folder, file.Name)...)
		switch file.Pages {
		case 0:
			list = append(list, '\n')
		case 1:
			list = append(list, " (1 page)\n"...)
		default:
			list = fmt.Appendf(list, " (%d pages)\n", file.Pages)
		}
	}
	fmt.Fprintf(r.stdout, "%s", list)
}
