package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"example.com/puzzlepress/internal/watch"
)

// watch builds, and then rebuilds the documents whose files change, until the context ends.
func (r *runner) watch(ctx context.Context, path string) error {
	const theConfig = "/" // no usable id has a slash
	inputs := map[string]watch.Snapshot{}
	changed := []string{theConfig}
	for ctx.Err() == nil {
		pass, started := *r, time.Now()
		if slices.Contains(changed, theConfig) {
			inputs = map[string]watch.Snapshot{theConfig: watch.Take([]string{path}, started)}
		} else if len(r.Pupils) == 0 {
			pass.Only = changed
		}
		c, err := loadConfig(path)
		results, err := pass.run(ctx, c, err)
		if _, reported := errors.AsType[failure](err); !reported && ctx.Err() == nil {
			printErrors(r.stderr, err)
		}
		for _, id := range changed {
			if id != theConfig {
				inputs[id] = watch.Take(slices.Collect(maps.Keys(inputs[id])), started)
			}
		}
		for _, result := range results {
			if result.ID != "" && result.ID != theConfig { // others have a mistake in the config
				inputs[result.ID] = watch.Take(result.Inputs, started)
			}
		}
		if !r.quiet && ctx.Err() == nil {
			fmt.Fprintln(r.stderr, "watching for changes; Ctrl-C stops")
		}
		changed = watch.Wait(ctx, inputs)
	}
	return nil
}
