package main

import (
	"github.com/spf13/cobra"

	"example.com/puzzlepress/internal/schema"
)

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "schema",
		Short:   "Print the JSON Schema of the config, for editors",
		Example: "  puzzlepress schema > puzzlepress.schema.json",
		Args:    cobra.NoArgs,
		RunE: action(func(cmd *cobra.Command, _ []string) error {
			return writeJSON(cmd.OutOrStdout(), schema.Of(puzzles))
		}),
	}
}
