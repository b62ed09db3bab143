// Package generator is the contract between the puzzles and the engine. A
// puzzle turns parameters into values and figures; it holds no prose and knows
// nothing of Markdown, pages or PDF.
package generator

import (
	"context"
	"math/rand/v2"
	"sync"

	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/library"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/param"
	"example.com/puzzlepress/internal/seed"
)

// Puzzle describes one puzzle. Its templates are in templates/NAME.
type Puzzle struct {
	Name string
	// Summary is one line for the list of puzzles.
	Summary string
	Params  []param.Spec
	// Suits, if set, says whether arguments make a good worksheet at a level.
	// Drawn parameters are drawn again until they do, if they ever do; fixed
	// ones reach Generate either way.
	Suits func(args param.Args, level int) bool
	// Generate returns what templates get besides the parameters. It is cheap:
	// dear values, and those of single tasks, are value.Lazy.
	Generate func(Input) ([]Value, error)
}

// Draw returns the arguments for a worksheet of a level, or at level 0 for a printable.
func (p *Puzzle) Draw(given param.Given, from seed.Seed, level int) param.Args {
	const patience = 300
	args := given.Draw(from, level, 0)
	for attempt := 1; p.Suits != nil && attempt < patience && args.Pooled() && !p.Suits(args, level); attempt++ {
		args = given.Draw(from, level, attempt)
	}
	return args
}

// Input is what one sheet is generated from.
type Input struct {
	// Context ends when the sheet is no longer wanted.
	Context context.Context
	Args    param.Args
	Level   int
	// Random returns the numbers for the thing with that name: the same each
	// time it is asked for, whatever else is drawn, and in every language.
	Random func(name string) *rand.Rand
	Locale *locale.Locale
	Fonts  font.Set
	// Files holds the built-in content; its Dir is where the user's paths start.
	Files library.Library
	// Warn tells the user something that does not stop the build.
	Warn func(error)
	// Cache is shared by the sheets of one document; see Once.
	Cache *sync.Map
}

// Once returns what work gave the first time that a sheet of the document asked for this key.
// Arguments may be drawn anew for each sheet, so the key must hold all that the work reads.
func Once[T any](in Input, key string, work func() (T, error)) (T, error) {
	once, _ := in.Cache.LoadOrStore(key, sync.OnceValues(work))
	return once.(func() (T, error))()
}

// Value is something a template can print; see package value for the types.
type Value struct {
	Name string
	// Help says what it is, for the list of a puzzle's values.
	Help string
	Is   any
	// Reported puts a lazy value in the JSON output even if the template does not name it.
	Reported bool
}
