package main

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/puzzlepress/internal/build"
	"example.com/puzzlepress/internal/config"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/library"
	"example.com/puzzlepress/internal/output"
	"example.com/puzzlepress/internal/schema"
)

func initCommand() *cobra.Command {
	var template string
	cmd := &cobra.Command{
		Use:   "init [DIR]",
		Short: "Write a config and a worksheet to start from",
		Long: `Write a small project into DIR, or the current folder: a commented config, a
worksheet and the schema for your editor. With --template, copy a built-in
template instead, to where it takes the built-in one's place. Nothing is overwritten.`,
		Example: `  puzzlepress init autumn
  puzzlepress init --template spool/worksheet
  puzzlepress init --template page/header`,
		Args: cobra.MaximumNArgs(1),
		RunE: action(func(cmd *cobra.Command, args []string) error {
			dir := "."
			if len(args) == 1 {
				dir = args[0]
			}
			files, err := starterFiles(dir, template)
			if err == nil {
				err = refuseToOverwrite(dir, files)
			}
			if err == nil {
				err = output.Write(cmd.Context(), dir, files)
			}
			if err != nil {
				return err
			}
			for _, file := range files {
				fmt.Fprintln(cmd.OutOrStdout(), filepath.Join(dir, file.Name))
			}
			if strings.ContainsAny(dir, " '()&;") {
				dir = `"` + dir + `"`
			}
			fmt.Fprintln(cmd.ErrOrStderr(), strings.TrimSuffix("Now run: puzzlepress build "+dir, " ."))
			return nil
		}),
	}
	cmd.Flags().StringVar(&template, "template", "", "copy the built-in `PUZZLE/TEMPLATE` for editing")
	_ = cmd.RegisterFlagCompletionFunc("template", cobra.FixedCompletions(append(templateTargets(), pageTemplates...), cobra.ShellCompDirectiveNoFileComp)) // the flag exists
	return cmd
}

var pageTemplates = []string{"page/header", "page/cover", "page/contents"}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func starterFiles(dir, template string) ([]output.File, error) {
	var described strings.Builder
	if err := writeJSON(&described, schema.Of(puzzles)); err != nil {
		return nil, err
	}
	project := []output.File{{Name: "puzzlepress.schema.json", Data: []byte(described.String())}}
	for _, name := range library.Builtins("content/starter") {
		data, _ := library.Builtin(name)
		project = append(project, output.File{Name: path.Base(name), Data: data})
	}
	if template == "" {
		return project, nil
	}
	if template = strings.ToLower(template); !strings.Contains(template, "/") {
		template += "/worksheet"
	}
	copies, err := builtinCopies(template)
	if _, statErr := os.Stat(config.Find(dir)); err != nil || statErr == nil {
		return copies, err
	}
	// With no config yet, one is needed that builds the copy.
	if !slices.Contains(pageTemplates, template) {
		puzzle, name, _ := strings.Cut(template, "/")
		text := fmt.Sprintf("# yaml-language-server: $schema=puzzlepress.schema.json\n# The files in templates/ take the place of the built-in ones.\ndocuments:\n  - puzzle: %s\n    template: %s\n", puzzle, name)
		project = []output.File{project[0], {Name: "config.yaml", Data: []byte(text)}}
	}
	return append(project, copies...), nil
}

// builtinCopies returns a template at all its levels and in all its languages, with the texts it includes.
func builtinCopies(template string) ([]output.File, error) {
	folder, name, _ := strings.Cut(template, "/")
	if !slices.Contains(pageTemplates, template) {
		if _, err := build.FindPuzzle(puzzles, folder); err != nil {
			return nil, err
		}
		if _, err := build.FindTemplate(library.Library{}, folder, name, 2, "en"); err != nil {
			return nil, err
		}
	}
	var files []output.File
	for _, file := range library.Builtins("templates/" + folder) {
		if stem, _, _ := strings.Cut(path.Base(file), "."); stem != name && build.WithoutLevel(stem) != name {
			continue
		}
		data, _ := library.Builtin(file)
		files = append(files, output.File{Name: file, Data: data})
		for _, text := range library.Builtins("content/texts") {
			if included, _ := library.Builtin(text); strings.Contains(string(data), text) && !slices.ContainsFunc(files, func(f output.File) bool { return f.Name == text }) {
				files = append(files, output.File{Name: text, Data: included})
			}
		}
	}
	return files, nil
}

func refuseToOverwrite(dir string, files []output.File) error {
	var errs []error
	for _, file := range files {
		names := []string{file.Name}
		if file.Name == "config.yaml" {
			names = append(names, "config.yml")
		}
		for _, name := range names {
			if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
				errs = append(errs, diag.Errorf("%s exists already, so nothing was written", filepath.Join(dir, name)).Hintf("name another folder, as in \"puzzlepress init new-folder\""))
			}
		}
	}
	return errors.Join(errs...)
}
