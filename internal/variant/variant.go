// Package variant draws one sheet: parameters, the puzzle's values, the
// template's own, again and again until its conditions hold, and then the text.
package variant

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/expr"
	"example.com/puzzlepress/internal/param"
	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/sheet"
	"example.com/puzzlepress/internal/value"
)

// Recipe is all that the sheets of one template have in common. It is safe for concurrent use.
type Recipe struct {
	Template *sheet.Template
	// Puzzle may be nil.
	Puzzle *generator.Puzzle
	Given  param.Given
	// Input lacks only what differs from sheet to sheet.
	Input generator.Input
	// Report works out the values that the JSON output promises, even if the template needs them not.
	Report bool

	once         sync.Once
	names, early map[string]bool
	check        sync.Once
	namesErr     error
}

// Reader is whom a sheet is for. Its texts may be empty.
type Reader struct{ Pupil, Class, Group string }

// Variant is one sheet.
type Variant struct {
	sheet.Sheet
	Code string
	// Values are those of the parameters, the puzzle and the template.
	Values value.Record
	// Random says that another seed could give another sheet.
	Random bool

	reader Reader
	// reported are the values that are there only for the JSON output.
	reported []string
}

// Limits on drawing one sheet. Work is in the steps of an expr.Budget; a puzzle counts
// as puzzleWork of them, and each of its lazy values as lazyWork.
const (
	maxTries   = 20_000
	maxWork    = 1_200_000
	puzzleWork = 600
	lazyWork   = 600
)

// drawing is the state of one Variant in the making.
type drawing struct {
	*Recipe
	*Variant
	budget expr.Budget
}

// Draw returns the sheet for a seed. After an error the Variant still says whether chance was involved.
func (r *Recipe) Draw(from seed.Seed, reader Reader) (*Variant, error) {
	return r.draw(from, reader, false)
}

// Skim is a quicker Draw, for a Variant of which only the Fingerprint is needed.
func (r *Recipe) Skim(from seed.Seed, reader Reader) (*Variant, error) {
	return r.draw(from, reader, true)
}

func (r *Recipe) draw(from seed.Seed, reader Reader, unread bool) (*Variant, error) {
	r.once.Do(func() { r.names, r.early = r.Template.Names() })
	d := &drawing{Recipe: r, Variant: &Variant{Code: from.Code(), reader: reader}, budget: maxWork}
	var err error
	if d.Values, err = d.values(from); err != nil {
		return d.Variant, err
	}
	d.Sheet, err = r.Template.Expand(sheet.Env{Values: d.withReader(d.Values), Locale: r.Input.Locale, Unread: unread, Redraw: func(label string) (value.Record, error) {
		values, err := d.values(from.With("repeat", label))
		return d.withReader(values), err
	}})
	return d.Variant, err
}

// withReader adds what every template gets, unless it has its own value of that name.
func (d *drawing) withReader(values value.Record) value.Record {
	all := value.Record{"pupil": d.reader.Pupil, "class": d.reader.Class, "group": d.reader.Group, "variant": d.Code, "level": d.Input.Level}
	maps.Copy(all, values)
	return all
}

func (d *drawing) random(from seed.Seed, name string) *rand.Rand {
	d.Random = true
	return from.Random(name)
}

func (d *drawing) values(from seed.Seed) (value.Record, error) {
	// After so many draws it is the conditions that are to blame, not the work of each.
	const manyTries = 100
	failures := make([]int, len(d.Template.Require))
	tries := 0
	for ; tries < maxTries && d.budget >= 0 && (tries == 0 || d.Random); tries++ {
		try := from.With(strconv.Itoa(tries))
		values, generated, err := d.puzzleValues(try)
		if err == nil {
			err = d.resolve(generated, values, true)
		}
		if err != nil {
			return nil, err
		}
		unmet, err := d.define(values, try)
		if d.budget < 0 && tries >= manyTries {
			break
		}
		if err != nil {
			return nil, err
		}
		if unmet < 0 {
			return values, d.resolve(generated, values, false)
		}
		failures[unmet]++
	}
	if tries == 0 || d.budget < 0 && tries < manyTries {
		err := diag.Errorf("drawing the numbers for one sheet takes too much work").Hintf("repeat less often, or loosen the conditions under require")
		if tries > 0 { // otherwise it is for repeat to give its own place
			err.Pos = d.Template.Require[0].Pos()
		}
		return nil, err
	}
	condition := d.Template.Require[slices.Index(failures, slices.Max(failures))]
	if !d.Random {
		return nil, condition.Pos().Errorf("this condition does not hold, and nothing is drawn that could change that").Hintf("change the parameters or the condition")
	}
	return nil, condition.Pos().Errorf("in %d draws the conditions never all held; this one failed most", tries).Hintf("loosen it, or work the numbers out so that it holds by itself")
}

func (d *drawing) puzzleValues(from seed.Seed) (value.Record, []generator.Value, error) {
	level := d.Input.Level
	if d.Template.Printable {
		level = 0
	}
	args := cmp.Or(d.Puzzle, &generator.Puzzle{}).Draw(d.Given, from, level)
	d.Random = d.Random || args.Drawn()
	values := args.Record()
	var generated []generator.Value
	if d.Puzzle != nil {
		in := d.Input
		in.Args, in.Random = args, func(name string) *rand.Rand { return d.random(from.With("puzzle"), name) }
		var err error
		if generated, err = d.Puzzle.Generate(in); err != nil {
			return nil, nil, err
		}
		d.budget.Spend(puzzleWork)
	}
	if err := d.checkNames(generated); err != nil {
		d.Random = false
		return nil, nil, err
	}
	for _, v := range generated {
		values[v.Name] = v.Is
	}
	return values, generated, nil
}

func (d *drawing) checkNames(generated []generator.Value) error {
	d.check.Do(func() {
		known := slices.Concat(d.Given.Names(), d.withReader(nil).Names())
		for _, v := range generated {
			known = append(known, v.Name)
		}
		d.namesErr = d.Template.CheckNames(known)
	})
	return d.namesErr
}

// resolve works out the lazy values that are needed: early, those that the front
// matter names, and the others only for the draw that its conditions accept.
func (d *drawing) resolve(generated []generator.Value, values value.Record, early bool) error {
	for _, v := range generated {
		lazy, isLazy := values[v.Name].(value.Lazy)
		if !isLazy || early && !d.early[v.Name] {
			continue
		}
		switch {
		case d.names[v.Name]:
			d.budget.Spend(lazyWork)
		case v.Reported && d.Report:
			d.reported = append(d.reported, v.Name)
		default:
			delete(values, v.Name)
			continue
		}
		random := d.Random
		var err error
		if values[v.Name], err = lazy(); err != nil {
			return err
		}
		// Asking for JSON must not change the pages.
		d.Random = d.Random && (random || d.names[v.Name])
	}
	return nil
}

// define adds the template's own values, and returns the index of a condition
// that fails, or -1. A mistake counts only in a draw that no condition rules out.
func (d *drawing) define(values value.Record, from seed.Seed) (int, error) {
	var firstErr error
	visible := d.withReader(values)
	d.budget.Spend(5 + 2*len(values))
	for _, definition := range d.Template.Let {
		result, err := definition.Is.Eval(visible, func() *rand.Rand { return d.random(from.With("let"), definition.Name) }, &d.budget)
		if err == nil {
			values[definition.Name], visible[definition.Name] = result, result
		} else if delete(visible, definition.Name); firstErr == nil {
			firstErr = err
		}
		if d.budget < 0 && firstErr != nil {
			return -1, firstErr
		}
	}
	for i, condition := range d.Template.Require {
		holds, err := condition.Holds(visible, func() *rand.Rand { return d.random(from.With("require"), strconv.Itoa(i)) }, &d.budget)
		if err == nil && !holds {
			return i, nil
		}
		if firstErr == nil {
			firstErr = err
		}
	}
	return -1, firstErr
}

// Fingerprint is equal for sheets that ask the same.
type Fingerprint [sha256.Size]byte

// Fingerprint goes by what is printed and, where figures are, by the values that they come from.
func (v *Variant) Fingerprint() Fingerprint {
	sum, hasFigures := v.Sheet.Fingerprint(v.reader.Pupil, v.reader.Class, v.reader.Group, v.Code)
	if !hasFigures {
		return sum
	}
	values := maps.Clone(v.Values)
	for _, name := range v.reported {
		delete(values, name)
	}
	plain, _ := value.JSON(values)
	return sha256.Sum256(fmt.Append(sum[:], plain))
}
