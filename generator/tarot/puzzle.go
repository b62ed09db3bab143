// Package tarot is the puzzle of how often a silent guess matches the card
// that is drawn next: path rules, Bernoulli trials and waiting times.
package tarot

import (
	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/param"
	"example.com/puzzlepress/internal/value"
)

// Puzzle describes the puzzle to the engine.
func Puzzle() generator.Puzzle {
	return generator.Puzzle{
		Name:    "tarot",
		Summary: "How often does a silent guess match the card drawn? Tree diagrams and the binomial distribution",
		Params: []param.Spec{
			{
				Name: "cards", Help: "Cards in the pile; a tarot pack has 22 trumps and 78 cards in all",
				Kind: param.Integer, Default: "22", Min: "2", Max: "200",
				Pools: [3][]string{
					param.Span(7, 12),
					param.Pool("14, 15, 16, 18, 20, 21, 22, 24, 25, 26, 28, 30, 32"),
					param.Pool("22, 26, 28, 32, 36, 40, 48, 52, 56, 78"),
				},
			},
			{
				Name: "draws", Help: "Cards drawn in a round, without putting back; at most as many as there are",
				Kind: param.Integer, Default: "3", Min: "1", Max: "200",
				Pools: [3][]string{param.Span(3, 4), param.Span(3, 4), param.Span(3, 5)},
			},
			{
				Name: "rounds", Help: "Rounds played, each with all the cards",
				Kind: param.Integer, Default: "10", Min: "1", Max: "200",
				Pools: [3][]string{
					param.Pool("35, 36, 40, 44, 45, 48, 50, 54, 55, 56, 60, 63, 66, 70, 72, 77, 80, 84, 88, 90, 96, 99, 100, 120"),
					param.Span(8, 12),
					param.Pool("10, 12, 14, 15, 16, 18, 20"),
				},
			},
		},
		Suits:    suits,
		Generate: generate,
	}
}

func gameOf(args param.Args) game { return game{args.Int("cards"), args.Int("draws")} }

func suits(args param.Args, level int) bool {
	g := gameOf(args)
	if g.draws >= g.cards {
		return false
	}
	switch level {
	case 1:
		return args.Int("rounds")%g.cards == 0 && 2*g.draws != g.cards
	case 2:
		// The table has to reach the tipping point, and one decimal place has to show it.
		first := g.firstBelow(half)
		return first >= 3 && first <= tableColumns && clearOf(half, g.noHit(first-1)) && clearOf(half, g.noHit(first))
	default:
		// At least one hit is expected, and adding up the chances gives a wrong tipping point.
		return args.Int("rounds")*g.draws >= g.cards && 2*(g.firstBelow(half)-1)*g.draws > g.cards
	}
}

func generate(in generator.Input) ([]generator.Value, error) {
	g, rounds := gameOf(in.Args), in.Args.Int("rounds")
	if g.draws > g.cards {
		return nil, in.Args.Pos("draws", "cards").Errorf("%d cards cannot be drawn from a pile of %d", g.draws, g.cards).
			Hintf("set draws to less than %d, or cards to more than %d", g.cards, g.draws)
	}
	t := tasks{in, g, rounds}
	l := in.Locale
	return []generator.Value{
		{Name: "no_match", Help: "Chance that a round has no match", Is: g.noMatch()},
		{Name: "rounds_below_half", Help: "Least number of rounds for which the chance of no match at all is below one half", Is: g.firstBelow(half)},
		{Name: "hit", Help: "Chance that a round is a hit, which is to have at least one match", Is: g.hit()},
		{Name: "no_hit", Help: "Chance of no hit in all the rounds", Is: value.Later(func() any { return g.noHit(rounds) })},
		{Name: "at_least_one", Help: "Chance of at least one hit in all the rounds", Is: value.Later(func() any { return complement(g.noHit(rounds)) })},
		{Name: "distribution", Help: "Chances of exactly 0, 1, 2, … hits in all the rounds", Is: value.Later(func() any { return g.distribution(rounds) })},
		{Name: "likeliest_hits", Help: "The most likely numbers of hits: a list of one or two", Is: g.likeliest(rounds)},
		{Name: "expected_hits", Help: "Mean number of hits in all the rounds", Is: ratio(rounds*g.draws, g.cards)},
		{Name: "expected_wait", Help: "Mean number of rounds up to and including the first hit", Is: g.expectedWait()},
		{Name: "factors", Help: "The fractions whose product is no_match: misses, pile, and gap if some are left out before this one", Is: value.Later(func() any { return factors(g) })},
		{Name: "tipping_point", Help: "Chance of no hit one round before rounds_below_half and at it, with enough places to tell them from 50%: before, after", Is: value.Later(func() any { return crossing(g, half) })},
		{Name: "other_rules", Help: "no_match if cards are put_back after each draw, or named beforehand and counted in any_order", Is: value.Later(func() any {
			return value.Record{"put_back": g.noMatchPutBack(), "any_order": g.noMatchAnyOrder()}
		})},

		{Name: "fronts", Help: "The numbered cards, to cut out", Is: fronts(g.cards, l)},
		{Name: "fan", Help: "Figure: a few of the cards, fanned out", Is: fan(g.cards, l)},
		{Name: "tree", Help: "Figure: the tree diagram of a round, up to the first match", Is: chanceTree(g, false, l)},
		{Name: "blank_tree", Help: "Figure: the tree with boxes for the chances, which the key fills in", Is: chanceTree(g, true, l)},
		{Name: "hits_chart", Help: "Figure: bar chart of the distribution", Is: hitsChart(g, rounds, 32, l)},
		{Name: "waiting_chart", Help: "Figure: bar chart of the chance of no hit as the rounds go by", Is: waitingChart(g, sampleRounds(g, 8), false, l)},
		{Name: "tally", Help: "The tally sheet: rows (a figure for each round), each_draw (whether every draw has boxes)", Is: value.Later(func() any { return tally(g, rounds, l) })},

		{Name: "played", Help: "Task: rounds to judge: figures, count, hits (their numbers), matches (in all)", Is: t.task(t.played)},
		{Name: "later_draw", Help: "Task: a round under way in another game: cards, drawn, left, figure", Is: t.task(t.laterDraw)},
		{Name: "frequencies", Help: "Task: the tree in whole numbers: total, each (first matches per draw), hits, misses, figure", Is: t.task(t.frequencies)},
		{Name: "other_game", Help: "Task: a game too long for a tree: cards, draws, no_match, hit", Is: t.task(t.otherGame)},
		{Name: "decline", Help: "Task: the chance of no hit to tabulate and draw: rows (rounds, no_hit), figure", Is: t.task(t.decline)},
		{Name: "claim", Help: "Task: a claimed number of rounds for no hit to fall below one half: rounds, holds, no_hit (a percentage)", Is: t.task(t.claim)},
		{Name: "exactly", Help: "Task: a given number of hits: hits, chance", Is: t.task(t.exactly)},
		{Name: "threshold", Help: "Task: rounds for no hit to fall below a limit: limit, rounds, bound (by logarithms), before, after", Is: t.task(t.threshold)},
		{Name: "mystery", Help: "Task: find the draws from a bar chart: cards, rounds, draws, no_hit (as printed), root, figure", Is: t.task(t.mystery)},
		{Name: "named_first", Help: "Task: guesses named beforehand: cards, draws, avoiding and all (sets of cards), hit, usual_hit", Is: t.task(t.namedFirst)},
	}, nil
}
