package tarot

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/value"
)

const (
	// tableColumns is how many powers a pupil works out and draws.
	tableColumns = 6
	playedRounds = 6
	// mostDrawsShown is the longest round that is drawn, or tallied, card by card.
	mostDrawsShown = 12
)

// tasks draws the data of a sheet's tasks.
type tasks struct {
	in     generator.Input
	game   game
	rounds int
}

// task defers the work, and refuses the game in which nothing is left to chance.
func (t tasks) task(work func() (value.Record, error)) value.Lazy {
	return func() (any, error) {
		if g := t.game; g.draws == g.cards {
			return nil, t.in.Args.Pos("draws", "cards").Errorf("with all %d cards drawn, the last guess is always right, which leaves nothing to work out", g.cards).
				Hintf("for a worksheet, set draws to less than cards")
		}
		return work()
	}
}

// turn is one draw of a round that has been played.
type turn struct{ guess, card int }

// play returns a round with so many matches. If it has none, its first guess
// turns up one draw late, which looks like a match and is not.
func play(g game, matches int, random *rand.Rand) []turn {
	pile := random.Perm(g.cards)
	matching := random.Perm(g.draws)[:matches]
	turns := make([]turn, g.draws)
	for i := range turns {
		guess := seed.Between(random, i+1, g.cards-1)
		if slices.Contains(matching, i) {
			guess = i
		} else if i == 0 && matches == 0 {
			guess = 1
		}
		turns[i] = turn{pile[guess] + 1, pile[i] + 1}
	}
	return turns
}

// playAll returns rounds of which two to four are hits, one with two matches if there can be two.
func playAll(g game, random *rand.Rand) [][]turn {
	rounds := make([][]turn, playedRounds)
	hits := seed.Between(random, 2, 4)
	for rank, i := range random.Perm(playedRounds) {
		matches := 0
		if rank == 0 {
			matches = min(2, g.draws)
		} else if rank < hits {
			matches = 1
		}
		rounds[i] = play(g, matches, random)
	}
	return rounds
}

func (t tasks) played() (value.Record, error) {
	if t.game.draws > mostDrawsShown {
		return nil, t.in.Args.Pos("draws").Errorf("rounds of %d draws are too long to show card by card", t.game.draws).
			Hintf("set draws to at most %d, or choose level 2 or 3", mostDrawsShown)
	}
	var figures []value.Figure
	var hits []int
	matches := 0
	for i, turns := range playAll(t.game, t.in.Random("played")) {
		figures = append(figures, playedRound(i+1, turns, t.in.Locale))
		before := matches
		for _, turn := range turns {
			if turn.guess == turn.card {
				matches++
			}
		}
		if matches > before {
			hits = append(hits, i+1)
		}
	}
	return value.Record{"figures": figures, "count": playedRounds, "hits": hits, "matches": matches}, nil
}

func (t tasks) laterDraw() (value.Record, error) {
	random := t.in.Random("later_draw")
	cards := seed.Between(random, 13, 22)
	if cards == t.game.cards {
		cards++
	}
	drawn := random.Perm(cards)[:seed.Between(random, 3, 5)]
	for i := range drawn {
		drawn[i]++
	}
	return value.Record{"cards": cards, "drawn": drawn, "left": cards - len(drawn), "figure": tableTop(drawn, t.in.Locale)}, nil
}

// frequencies starts from a multiple of the cards, so that every branch gets a whole number.
func (t tasks) frequencies() (value.Record, error) {
	g := t.game
	each := seed.Pick(t.in.Random("frequencies"), []int{15, 20, 25, 30, 40, 50, 60})
	return value.Record{
		"total": each * g.cards, "each": each, "hits": each * g.draws, "misses": each * (g.cards - g.draws),
		"figure": frequencyTree(g, each, t.in.Locale),
	}, nil
}

func (t tasks) otherGame() (value.Record, error) {
	random := t.in.Random("other_game")
	g := game{seed.Pick(random, []int{40, 50, 60, 78, 80, 100}), seed.Pick(random, []int{7, 9, 11, 13, 17, 19})}
	if g == t.game {
		g.draws++
	}
	return value.Record{"cards": g.cards, "draws": g.draws, "no_match": g.noMatch(), "hit": g.hit()}, nil
}

// sampleRounds returns evenly spaced numbers of rounds that reach the tipping point.
func sampleRounds(g game, count int) []int {
	step := (g.firstBelow(half) + count - 1) / count
	rounds := make([]int, count)
	for i := range rounds {
		rounds[i] = (i + 1) * step
	}
	return rounds
}

func (t tasks) decline() (value.Record, error) {
	rounds := sampleRounds(t.game, tableColumns)
	rows := make([]value.Record, len(rounds))
	for i, n := range rounds {
		rows[i] = value.Record{"rounds": n, "no_hit": t.game.noHit(n)}
	}
	return value.Record{"rows": rows, "figure": waitingChart(t.game, rounds, true, t.in.Locale)}, nil
}

// claim is mostly one round short, as popular accounts are, but not always, so that it has to be checked.
func (t tasks) claim() (value.Record, error) {
	first := t.game.firstBelow(half)
	rounds := max(1, first-seed.Pick(t.in.Random("claim"), []int{0, 1, 1}))
	return value.Record{"rounds": rounds, "holds": rounds == first, "no_hit": apart(t.game.noHit(rounds), half)}, nil
}

// exactly asks near the peak, where the chance does not round to nothing.
func (t tasks) exactly() (value.Record, error) {
	peak := t.game.likeliest(t.rounds)[0]
	hits := min(t.rounds, max(2, peak)+t.in.Random("exactly").IntN(2))
	return value.Record{"hits": hits, "chance": t.game.exactly(hits, t.rounds)}, nil
}

func (t tasks) threshold() (value.Record, error) {
	var limit *big.Rat
	var rounds int
	for _, percent := range seed.Shuffled(t.in.Random("threshold"), []int{1, 2, 5, 10}) {
		limit = ratio(percent, 100)
		rounds = t.game.firstBelow(limit)
		// The sheet's own number of rounds would give the answer away, and rounding must not blur it.
		if rounds != t.rounds && clearOf(limit, t.game.noHit(rounds-1)) && clearOf(limit, t.game.noHit(rounds)) {
			break
		}
	}
	bound := value.Round(ratio(rounds-1, 1), 0)
	if t.game.noHit(rounds-1).Cmp(limit) != 0 {
		// A bound that was rounded to a whole number would not show which round comes next.
		quotient := math.Log(float(limit)) / math.Log(float(t.game.noMatch()))
		for places := 2; places < 12 && bound.Rat().IsInt(); places++ {
			bound = value.RoundFloat(quotient, places)
		}
	}
	record := crossing(t.game, limit)
	record["limit"], record["rounds"], record["bound"] = limit, rounds, bound
	return record, nil
}

func (t tasks) mystery() (value.Record, error) {
	random := t.in.Random("mystery")
	g, rounds := game{seed.Pick(random, []int{20, 24, 25, 30}), seed.Between(random, 4, 8)}, seed.Between(random, 5, 7)
	if g == t.game {
		g.draws--
	}
	if rounds == g.draws { // copying a number from the task must not give the answer
		rounds++
	}
	printed := value.Round(g.noHit(rounds), 3)
	root := value.RoundFloat(math.Pow(float(printed.Rat()), 1/float64(rounds)), 3)
	return value.Record{
		"cards": g.cards, "rounds": rounds, "draws": g.draws, "no_hit": printed, "root": root,
		"figure": hitsChart(g, rounds, 27, t.in.Locale),
	}, nil
}

func (t tasks) namedFirst() (value.Record, error) {
	random := t.in.Random("named_first")
	g := game{seed.Between(random, 15, 25), seed.Between(random, 3, 4)}
	return value.Record{
		"cards": g.cards, "draws": g.draws, "avoiding": binomial(g.cards-g.draws, g.draws), "all": binomial(g.cards, g.draws),
		"hit": complement(g.noMatchAnyOrder()), "usual_hit": g.hit(),
	}, nil
}

// shownDraws lists the draws that a tree or a product shows: all of a short
// round, and the first three and the last of a long one.
func shownDraws(g game) []int {
	if g.draws > 5 {
		return []int{1, 2, 3, g.draws}
	}
	return []int{1, 2, 3, 4, 5}[:g.draws]
}

func factors(g game) []value.Record {
	var records []value.Record
	for i, n := range shownDraws(g) {
		records = append(records, value.Record{"misses": g.pile(n) - 1, "pile": g.pile(n), "gap": n > i+1})
	}
	return records
}

// crossing returns the chances of no hit on either side of a limit.
func crossing(g game, limit *big.Rat) value.Record {
	first := g.firstBelow(limit)
	return value.Record{"before": apart(g.noHit(first-1), limit), "after": apart(g.noHit(first), limit)}
}

// apart writes a chance as a percentage, with as many places as it takes to tell it from a limit.
func apart(p, limit *big.Rat) value.Quantity {
	places := 1
	for p.Cmp(limit) != 0 && value.Round(p, places+2).Rat().Cmp(limit) == 0 {
		places++
	}
	return percentage(p, places)
}

// clearOf reports whether a chance differs from a limit as a percentage with one decimal place.
func clearOf(limit, p *big.Rat) bool { return value.Round(p, 3).Rat().Cmp(limit) != 0 }

func percentage(p *big.Rat, places int) value.Quantity {
	return value.Quantity{Number: value.Round(new(big.Rat).Mul(p, ratio(100, 1)), places), Unit: "%"}
}

func float(x *big.Rat) float64 {
	f, _ := x.Float64()
	return f
}
