package build

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlepress/internal/config"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/output"
	"example.com/puzzlepress/internal/textfile"
	"example.com/puzzlepress/internal/yml"
)

// Write puts the results' files into a folder, document by document, and notes
// in each Result what went wrong. No input of the config is overwritten.
func Write(ctx context.Context, c *config.Config, folder string, results []Result) {
	inputs, root := endangeredInputs(c, results), textfile.Canonical(folder)
	isInput := func(name string) bool { return inputs[output.Fold(filepath.Join(root, name))] }
	for i := range results {
		result := &results[i]
		for _, file := range result.Files {
			if isInput(file.Name) {
				result.Err = diag.Errorf("%s would be overwritten, but it is one of the inputs", filepath.Join(folder, file.Name)).
					Hintf("choose another folder with out, or another id")
			}
		}
		if result.Err == nil {
			result.Err = output.Write(ctx, folder, result.Files)
		}
		if result.Err != nil {
			result.Files = nil
			continue
		}
		const mostNamed = 6
		left := slices.DeleteFunc(result.leftovers(folder), isInput)
		for i, name := range left[:min(len(left), mostNamed)] {
			hint := "delete it"
			if i == mostNamed-1 && len(left) > mostNamed {
				hint = fmt.Sprintf("delete it, and the %d others like it", len(left)-mostNamed)
			}
			err := diag.Errorf("%s is left from an earlier run, and may not match the new files", filepath.Join(folder, name))
			result.Warnings = append(result.Warnings, warning(err.Hintf("%s", hint)))
		}
	}
}

// endangeredInputs returns the inputs of the kinds that are also written, with those of documents that were not built.
func endangeredInputs(c *config.Config, results []Result) map[string]bool {
	inputs := map[string]bool{output.Fold(textfile.Canonical(c.Path)): true}
	// Following links takes time, so other kinds are passed over.
	isWrittenKind := func(path string) bool {
		return slices.Contains([]string{".pdf", ".csv", ".json"}, strings.ToLower(filepath.Ext(path)))
	}
	add := func(typed string) {
		if isWrittenKind(typed) {
			inputs[output.Fold(textfile.Canonical(textfile.Resolve(c.Dir, typed)))] = true
		}
	}
	for _, result := range results {
		for _, path := range result.Inputs {
			if isWrittenKind(path) {
				inputs[output.Fold(textfile.Canonical(path))] = true
			}
		}
	}
	for _, d := range c.Documents {
		for _, part := range append([]config.Document{d}, d.Parts...) {
			eachText(part.Pupils, add)
			eachText(part.Params, add)
		}
	}
	return inputs
}

func eachText(n *yml.Node, visit func(string)) {
	if n == nil {
		return
	}
	visit(n.Text)
	for _, item := range n.Items {
		eachText(item, visit)
	}
	for _, field := range n.Fields {
		eachText(field.Value, visit)
	}
}

// leftovers lists the stale files that exist in a folder.
func (r *Result) leftovers(folder string) []string {
	names := slices.Clone(r.stale)
	if r.ownFolder != "" {
		entries, _ := os.ReadDir(filepath.Join(folder, r.ownFolder)) // no folder, no files
		for _, entry := range entries {
			if name := entry.Name(); filepath.Ext(name) == ".pdf" && name[0] != '.' {
				names = append(names, r.ownFolder+"/"+name)
			}
		}
	}
	written := map[string]bool{}
	for _, file := range r.Files {
		written[output.Fold(file.Name)] = true
	}
	return slices.DeleteFunc(names, func(name string) bool {
		if written[output.Fold(name)] {
			return true
		}
		_, err := os.Stat(filepath.Join(folder, name))
		return err != nil
	})
}
