package build

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/parallel"
	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/variant"
)

// dealt says which of a person's possible sheets she gets.
type dealt struct {
	// round is 0 unless her first sheet was somebody else's too.
	round int
	// drawn is that sheet, if it was kept.
	drawn *variant.Variant
}

func (p *part) draw(who person, round int) (*variant.Variant, error) {
	return p.drawWith(p.edition(who).Draw, who, round)
}

func (p *part) drawWith(draw func(seed.Seed, variant.Reader) (*variant.Variant, error), who person, round int) (*variant.Variant, error) {
	s := p.seed(who).With(strconv.Itoa(round))
	drawn, err := draw(s, variant.Reader{Pupil: who.name(), Class: who.Class, Group: who.group()})
	if err != nil && drawn.Random {
		err = p.shownBy(err, who)
	}
	return drawn, err
}

// shownBy adds whose numbers brought a mistake to light.
func (p *part) shownBy(err error, who person) error {
	occasion := fmt.Sprintf(" (with the seed %q)", p.Seed)
	if who.label != "" {
		occasion = fmt.Sprintf(" (on the sheet of %s, with the seed %q)", who.label, p.Seed)
	}
	var errs []error
	for _, e := range diag.Split(err) {
		if e.Pos.Source == nil || e.Pos.Source != p.Pos.Source {
			e = &diag.Error{Pos: e.Pos, Cause: e.Cause + occasion, Advice: e.Advice}
		}
		errs = append(errs, e)
	}
	return errors.Join(errs...)
}

// deal gives everybody a sheet of her own, as far as there are enough. It looks
// at the whole class even if one pupil is chosen, who thus gets the same sheet again.
func (p *part) deal(ctx context.Context, kept int) ([]dealt, error) {
	people := p.job.people
	deals := make([]dealt, len(people))
	if len(people) == 1 {
		return deals, nil
	}
	prints, random := make([]variant.Fingerprint, len(people)), make([]bool, len(people))
	keep := func(i int, drawn *variant.Variant) {
		if i < kept {
			deals[i].drawn = drawn
		}
	}
	draw := func(i, round int) (*variant.Variant, error) {
		if i < kept {
			return p.draw(people[i], round)
		}
		return p.drawWith(p.edition(people[i]).Skim, people[i], round)
	}
	err := parallel.Each(ctx, len(people), func(i int) error {
		drawn, err := draw(i, 0)
		if err == nil {
			prints[i], random[i] = drawn.Fingerprint(), drawn.Random
			keep(i, drawn)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	// All first draws are reserved, so that one pupil's second draw never displaces a third pupil.
	owners := make(map[variant.Fingerprint]int, len(people))
	for i := len(people) - 1; i >= 0; i-- {
		owners[prints[i]] = i
	}
	sharing, patience := 0, 400
	for i := range people {
		if owners[prints[i]] == i || !random[i] {
			continue
		}
		for round := 1; round <= patience && deals[i].round == 0 && ctx.Err() == nil; round++ {
			drawn, err := draw(i, round)
			if err != nil {
				return nil, err
			}
			fingerprint := drawn.Fingerprint()
			if _, taken := owners[fingerprint]; !taken {
				owners[fingerprint], deals[i].round = i, round
				keep(i, drawn)
			}
		}
		if deals[i].round == 0 {
			// The pool has run out, so long searches for the others would be in vain.
			sharing, patience = sharing+1, max(2, patience/4)
		}
	}
	if sharing > 0 {
		p.job.warn(p.Pos.Errorf("only %d different sheets were found for %d pupils or groups, so some are the same", len(people)-sharing, len(people)).
			Hintf("fix fewer parameters, or draw from wider ranges"))
	}
	return deals, ctx.Err()
}
