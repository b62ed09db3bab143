package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/text/unicode/norm"

	"example.com/puzzlepress/internal/build"
	"example.com/puzzlepress/internal/config"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/param"
	"example.com/puzzlepress/internal/yml"
)

func makeCommand() *cobra.Command {
	var r runner
	cmd := &cobra.Command{
		Use:   "make PUZZLE[/TEMPLATE] [PARAM=VALUE ...]",
		Short: "Make one document, with no config",
		Long: `Make one document with no config. In place of a puzzle you can name a template
file of your own. "puzzlepress list" shows the puzzles, templates and parameters.`,
		Example: `  puzzlepress make dobble/deck symbols_per_card=6
  puzzlepress make dobble/kit symbols=holiday-photos --paper Letter
  puzzlepress make spool length=20m --language de --level 1
  puzzlepress make spool "length={one_of: [20 m, 50 m]}" --variants 2
  puzzlepress make socks.md --pupils class-7b.csv`,
		Args:              checkMakeArguments,
		ValidArgsFunction: completeMake,
		RunE: action(func(cmd *cobra.Command, args []string) error {
			r.start(cmd)
			root, err := commandLineConfig(cmd, args)
			if err != nil {
				return err
			}
			c, err := config.FromNode(root, ".")
			_, err = r.run(cmd.Context(), c, err)
			return err
		}),
	}
	r.addFlags(cmd)
	cmd.Flags().String("id", "", "name the files `ID`.pdf and ID-key.pdf")
	for _, setting := range config.AllSettings {
		name, help := flagName(setting.Name), strings.ToLower(setting.Help[:1])+setting.Help[1:]
		if len(setting.Choices) > 0 {
			help += ": " + setting.Range()
		}
		if setting.Kind == param.Flag {
			cmd.Flags().Bool(name, false, help)
			continue
		}
		cmd.Flags().String(name, setting.Default, help)
		if len(setting.Choices) > 0 {
			_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(setting.Choices, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
		}
	}
	cmd.Flags().SetNormalizeFunc(acceptUnderscores)
	return cmd
}

func flagName(key string) string { return strings.ReplaceAll(key, "_", "-") }

func checkMakeArguments(_ *cobra.Command, args []string) error {
	if len(args) == 0 {
		return errors.New("make needs a puzzle, such as dobble/deck; \"puzzlepress list\" shows them all")
	}
	for _, arg := range args[1:] {
		if !strings.Contains(arg, "=") {
			return fmt.Errorf("%q is not of the form PARAM=VALUE; a value with a space needs quotes, as in \"length=50 m\"", arg)
		}
	}
	return nil
}

// commandLine is the text that messages about arguments point into.
type commandLine struct{ diag.Source }

func (c *commandLine) scalar(text string) *yml.Node {
	text = norm.NFC.String(strings.ToValidUTF8(text, "\ufffd"))
	node := &yml.Node{Kind: yml.Scalar, Text: text, Pos: diag.Pos{Source: &c.Source, Line: 1, Column: utf8.RuneCountInString(c.Text) + 1}}
	if text == "" {
		node.Kind = yml.Empty
	}
	c.Text += strings.ReplaceAll(text, "\n", " ")
	return node
}

// field reads a value as YAML only if it is a list or a group, so that all else stays as typed.
func (c *commandLine) field(prefix, key, text string) (yml.Field, error) {
	c.Text += " " + prefix
	name := c.scalar(key)
	c.Text += "="
	field := yml.Field{Key: key, Pos: name.Pos, Value: c.scalar(text)}
	isText := prefix != "" && (key == "title" || key == "seed" || key == "id")
	if isText || !strings.HasPrefix(text, "[") && !strings.HasPrefix(text, "{") {
		return field, nil
	}
	var err error
	field.Value, err = yml.Parse(&diag.Source{Name: "the value of " + key, Text: text})
	return field, err
}

// commandLineConfig writes the arguments as a config would have them, so that both are checked alike.
func commandLineConfig(cmd *cobra.Command, args []string) (*yml.Node, error) {
	line := &commandLine{diag.Source{Name: "command line", Text: "make "}}
	target, key := line.scalar(args[0]), "puzzle"
	if config.IsFile(args[0]) || strings.Contains(args[0], "/") {
		key = "template"
	}
	document := &yml.Node{Kind: yml.Map, Pos: target.Pos, Fields: []yml.Field{{Key: key, Pos: target.Pos, Value: target}}}
	params := &yml.Node{Kind: yml.Map, Pos: target.Pos}
	var errs []error
	for _, arg := range args[1:] {
		name, text, _ := strings.Cut(arg, "=")
		field, err := line.field("", name, text)
		if slices.ContainsFunc(params.Fields, func(f yml.Field) bool { return f.Key == name }) {
			err = field.Pos.Errorf("%s is given twice", name).Hintf("remove one")
		}
		params.Fields, errs = append(params.Fields, field), append(errs, err)
	}
	document.Fields = append(document.Fields, yml.Field{Key: "params", Value: params})
	names := []string{"id"}
	for _, setting := range config.AllSettings {
		names = append(names, flagName(setting.Name))
	}
	for _, name := range names {
		if flag := cmd.Flags().Lookup(name); flag.Changed {
			field, err := line.field("--", name, flag.Value.String())
			document.Fields, errs = append(document.Fields, field), append(errs, err)
		}
	}
	documents := &yml.Node{Kind: yml.List, Items: []*yml.Node{document}}
	return &yml.Node{Kind: yml.Map, Fields: []yml.Field{{Key: "documents", Value: documents}}}, errors.Join(errs...)
}

func templateTargets() []string {
	var targets []string
	for _, puzzle := range puzzles {
		for _, name := range build.TemplateNames(puzzle.Name) {
			targets = append(targets, puzzle.Name+"/"+name)
		}
	}
	return targets
}

func completeMake(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return templateTargets(), cobra.ShellCompDirectiveNoFileComp
	}
	name, _, _ := strings.Cut(args[0], "/")
	puzzle, err := build.FindPuzzle(puzzles, name)
	if err != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	var offers []string
	for _, spec := range puzzle.Params {
		if !strings.HasPrefix(typed, spec.Name+"=") {
			offers = append(offers, cobra.CompletionWithDesc(spec.Name+"=", spec.Help))
			continue
		}
		for _, choice := range spec.Choices {
			offers = append(offers, spec.Name+"="+choice)
		}
	}
	return offers, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}

// acceptUnderscores lets --font_size be typed as the config spells it.
func acceptUnderscores(_ *pflag.FlagSet, name string) pflag.NormalizedName {
	return pflag.NormalizedName(flagName(name))
}
