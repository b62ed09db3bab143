package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/build"
	"example.com/puzzlepress/internal/param"
)

// puzzleEntry and its parts are the output of list --json, whose field names are public.
type puzzleEntry struct {
	Name      string       `json:"name"`
	Summary   string       `json:"summary"`
	Templates []string     `json:"templates"`
	Params    []paramEntry `json:"params"`
	Values    []valueEntry `json:"values"`
}

type paramEntry struct {
	Name    string `json:"name"`
	Type    string `json:"type"`
	Default string `json:"default"`
	Range   string `json:"range"`
	Drawn   bool   `json:"drawn"`
	Help    string `json:"help"`
}

type valueEntry struct {
	Name string `json:"name"`
	Help string `json:"help"`
}

func listCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "list [PUZZLE]",
		Short:   "Show the puzzles with their templates, parameters and values",
		Example: "  puzzlepress list\n  puzzlepress list spool",
		Args:    cobra.MaximumNArgs(1),
		RunE: action(func(cmd *cobra.Command, args []string) error {
			chosen := puzzles
			if len(args) == 1 {
				name, _, _ := strings.Cut(args[0], "/")
				puzzle, err := build.FindPuzzle(puzzles, name)
				if err != nil {
					return err
				}
				chosen = []generator.Puzzle{*puzzle}
			}
			entries := make([]puzzleEntry, len(chosen))
			for i, puzzle := range chosen {
				var err error
				if entries[i], err = describe(puzzle); err != nil {
					return err
				}
			}
			if asJSON {
				return writeJSON(cmd.OutOrStdout(), entries)
			}
			if len(args) == 1 {
				return printPuzzle(cmd.OutOrStdout(), entries[0])
			}
			return printOverview(cmd.OutOrStdout(), entries)
		}),
	}
	for _, puzzle := range puzzles {
		cmd.ValidArgs = append(cmd.ValidArgs, cobra.CompletionWithDesc(puzzle.Name, puzzle.Summary))
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func writeJSON(w io.Writer, v any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(v)
}

func describeParam(spec param.Spec) paramEntry {
	return paramEntry{spec.Name, spec.Kind.String(), spec.Default, spec.Range(), spec.Drawn(), spec.Help}
}

func describe(puzzle generator.Puzzle) (puzzleEntry, error) {
	entry := puzzleEntry{Name: puzzle.Name, Summary: puzzle.Summary, Templates: build.TemplateNames(puzzle.Name)}
	for _, spec := range puzzle.Params {
		entry.Params = append(entry.Params, describeParam(spec))
	}
	values, err := build.ValuesOf(puzzle)
	for _, v := range values {
		entry.Values = append(entry.Values, valueEntry{v.Name, v.Help})
	}
	return entry, err
}

func printOverview(w io.Writer, entries []puzzleEntry) error {
	for _, entry := range entries {
		names := make([]string, len(entry.Params))
		for i, p := range entry.Params {
			names[i] = p.Name
		}
		fmt.Fprintf(w, "%s: %s\n  templates:  %s\n  parameters: %s\n\n", entry.Name, entry.Summary, strings.Join(entry.Templates, ", "), strings.Join(names, ", "))
	}
	_, err := fmt.Fprintln(w, `"puzzlepress list PUZZLE" explains its parameters and values.`)
	return err
}

func printPuzzle(w io.Writer, entry puzzleEntry) error {
	fmt.Fprintf(w, "%s: %s\n\nTemplates: %s\n\nParameters:\n", entry.Name, entry.Summary, strings.Join(entry.Templates, ", "))
	for _, p := range entry.Params {
		facts := []string{p.Type}
		if p.Range != "" {
			facts = append(facts, p.Range)
		}
		if p.Default != "" {
			facts = append(facts, "default "+p.Default)
		}
		if p.Drawn {
			facts = append(facts, "a worksheet draws it")
		}
		fmt.Fprintf(w, "  %s (%s)\n      %s\n", p.Name, strings.Join(facts, "; "), p.Help)
	}
	fmt.Fprintf(w, "\nValues for a template with \"puzzle: %s\", besides the parameters:\n", entry.Name)
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, v := range entry.Values {
		fmt.Fprintf(table, "  .%s\t%s\n", v.Name, v.Help)
	}
	return table.Flush()
}
