package build

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/parallel"
	"example.com/puzzlepress/internal/variant"
)

// tryOut sets each template with other seeds, to find what would go wrong on another day.
func (j *job) tryOut(ctx context.Context) error {
	for _, p := range j.parts {
		var tried []audience
		for _, who := range j.people {
			if a := p.audience(who); !slices.Contains(tried, a) {
				tried = append(tried, a)
				if err := p.tryOut(ctx, who); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (p *part) tryOut(ctx context.Context, who person) error {
	first, err := p.draw(who, 0)
	if err != nil || !first.Random || hasCutouts(first.Blocks) {
		return err // packing a deck a hundred times would take minutes, and every deck is verified anyway
	}
	trials := p.job.shop.Trials
	prints, tasks := make([]variant.Fingerprint, trials), make([][]taskReport, trials)
	err = parallel.Each(ctx, trials, func(i int) error {
		other := &part{Document: p.Document, job: p.job, editions: p.editions}
		other.Seed = "trial-" + strconv.Itoa(i+1)
		drawn, err := other.draw(who, 0)
		if err != nil {
			return err
		}
		c, err := other.typeset(ctx, who, drawn)
		prints[i], tasks[i] = drawn.Fingerprint(), c.tasks
		return err
	})
	if err != nil || p.edition(who).Template.Printable {
		return err
	}
	distinct := map[variant.Fingerprint]bool{}
	for _, fingerprint := range prints {
		distinct[fingerprint] = true
	}
	const smallClass = 20
	if needed := min(trials/2, max(smallClass, len(p.job.people))); len(distinct) < needed {
		p.job.warn(p.Pos.Errorf("%d seeds gave only %d different sheets, too few for a class", trials, len(distinct)).Hintf("draw from wider ranges, or fix fewer parameters"))
	}
	// The built-in sheets have some tasks whose answer is the same on purpose, and the user cannot change them.
	if !isBuiltin(p.edition(who).Template.Source) {
		p.checkVariety(tasks)
	}
	return nil
}

func (p *part) checkVariety(trials [][]taskReport) {
	for _, task := range trials[0] {
		counts, usual := map[string]int{}, ""
		for _, tasks := range trials {
			if i := slices.IndexFunc(tasks, func(t taskReport) bool { return t.Number == task.Number }); i >= 0 {
				answers := strings.Join(tasks[i].Answers, "; ")
				if counts[answers]++; counts[answers] > counts[usual] {
					usual = answers
				}
			}
		}
		if usual != "" && task.Number != "" && 10*counts[usual] >= 8*len(trials) {
			p.job.warn(p.Pos.Errorf("the answer to task %s hardly varies: it is %q on %d of %d sheets", task.Number, usual, counts[usual], len(trials)).
				Hintf("unless you mean that, draw its numbers from wider ranges"))
		}
	}
}

func hasCutouts(blocks []doc.Block) bool {
	found := false
	doc.Walk(blocks, func(block doc.Block) {
		_, isCutouts := block.(doc.Cutouts)
		found = found || isCutouts
	})
	return found
}
