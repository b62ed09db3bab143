package tarot

import "math/big"

var half = big.NewRat(1, 2)

// game is the rule for one round: draws of the cards are drawn and not put
// back, and before each draw one of the cards still in the pile is guessed.
// A right guess is a match; a round with at least one match is a hit.
// It needs 1 ≤ draws ≤ cards.
type game struct{ cards, draws int }

// pile returns how many cards there are before a draw, counted from 1.
func (g game) pile(draw int) int { return g.cards - draw + 1 }

// noMatch is what is left of (c−1)/c · (c−2)/(c−1) ⋯ after cancelling.
func (g game) noMatch() *big.Rat { return ratio(g.cards-g.draws, g.cards) }

func (g game) hit() *big.Rat { return ratio(g.draws, g.cards) }

// noHit returns the chance that so many rounds pass without a match.
func (g game) noHit(rounds int) *big.Rat { return power(g.noMatch(), rounds) }

// exactly returns the binomial chance of so many hits.
func (g game) exactly(hits, rounds int) *big.Rat {
	p := new(big.Rat).SetInt(binomial(rounds, hits))
	return p.Mul(p.Mul(p, power(g.hit(), hits)), g.noHit(rounds-hits))
}

// distribution lists the chances of 0, 1, … hits.
func (g game) distribution(rounds int) []*big.Rat {
	chances := make([]*big.Rat, rounds+1)
	for hits := range chances {
		chances[hits] = g.exactly(hits, rounds)
	}
	return chances
}

// likeliest lists the most likely numbers of hits: two if (rounds+1)·p is whole, else one.
func (g game) likeliest(rounds int) []int {
	scaled := (rounds + 1) * g.draws
	hits := min(rounds, scaled/g.cards)
	if scaled%g.cards == 0 && g.draws < g.cards {
		return []int{hits - 1, hits}
	}
	return []int{hits}
}

// firstBelow returns the least number of rounds whose chance of no hit is
// strictly below a positive limit. Logarithms would misjudge exact ties.
func (g game) firstBelow(limit *big.Rat) int {
	left, right := new(big.Int).Set(limit.Denom()), new(big.Int).Set(limit.Num())
	misses, cards := big.NewInt(int64(g.cards-g.draws)), big.NewInt(int64(g.cards))
	for rounds := 1; ; rounds++ {
		if left.Mul(left, misses).Cmp(right.Mul(right, cards)) < 0 {
			return rounds
		}
	}
}

// expectedWait is the mean number of rounds up to and including the first hit.
func (g game) expectedWait() *big.Rat { return ratio(g.cards, g.draws) }

// noMatchPutBack is noMatch if each card is shuffled back in before the next draw.
func (g game) noMatchPutBack() *big.Rat { return power(ratio(g.cards-1, g.cards), g.draws) }

// noMatchAnyOrder is noMatch if as many different cards as will be drawn are
// named beforehand, and any of them counts in any draw.
func (g game) noMatchAnyOrder() *big.Rat {
	return new(big.Rat).SetFrac(binomial(g.cards-g.draws, g.draws), binomial(g.cards, g.draws))
}

func ratio(a, b int) *big.Rat { return big.NewRat(int64(a), int64(b)) }

func complement(p *big.Rat) *big.Rat { return new(big.Rat).Sub(ratio(1, 1), p) }

func binomial(n, k int) *big.Int { return new(big.Int).Binomial(int64(n), int64(k)) }

func power(x *big.Rat, n int) *big.Rat {
	exponent := big.NewInt(int64(n))
	return new(big.Rat).SetFrac(new(big.Int).Exp(x.Num(), exponent, nil), new(big.Int).Exp(x.Denom(), exponent, nil))
}
