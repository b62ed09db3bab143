package rummikub

import (
	"math/rand/v2"
	"slices"

	"example.com/puzzlepress/internal/seed"
)

// recoloured returns the hand with its colours swapped at random.
func recoloured(r *rand.Rand, h hand) hand {
	order := r.Perm(colours)
	for number := 1; number <= highest; number++ {
		c := h[number]
		h[number] = column{c[order[0]], c[order[1]], c[order[2]], c[order[3]]}
	}
	return h
}

func runOf(colour, first, length int) []tile {
	tiles := make([]tile, length)
	for i := range tiles {
		tiles[i] = tile{colour, first + i}
	}
	return tiles
}

func groupOf(number int, in []int) []tile {
	tiles := make([]tile, len(in))
	for i, colour := range in {
		tiles[i] = tile{colour, number}
	}
	return tiles
}

// randomSet returns a group or a run of three or, less often, four tiles.
func randomSet(r *rand.Rand) []tile {
	length := 3 + r.IntN(4)/3
	if r.IntN(2) == 0 {
		return groupOf(seed.Between(r, 1, highest), r.Perm(colours)[:length])
	}
	return runOf(r.IntN(colours), seed.Between(r, 1, highest+1-length), length)
}

// recipe describes a rack that is worth thinking about: some sets, whose best
// opening is from low to high, hidden among tiles that add nothing to it.
type recipe struct {
	size, sets, jokers int
	low, high          int
}

// deal follows the recipe as far as its size allows. A rack that is not meant
// to open never does.
func (c recipe) deal(r *rand.Rand) hand {
	core := c.core(r)
	h, full := padded(r, core, c.size, bestOpening(core))
	if !full {
		h, full = padded(r, h, c.size, c.high)
	}
	switch {
	case full:
		return h
	case c.high < threshold:
		// So many tiles hardly ever fail to open by chance.
		return recoloured(r, worstHand(c.size))
	default:
		return h.with(seed.Shuffled(r, standard.rest(h))[:c.size-h.size()]...)
	}
}

// core returns the recipe's sets, or nothing if they do not fit.
func (c recipe) core(r *rand.Rand) hand {
	const patience = 2000
	sets := min(c.sets, c.size/3)
	for range patience * min(sets, 1) {
		var tiles []tile
		for range sets {
			tiles = append(tiles, randomSet(r)...)
		}
		if worth := handOf(tiles...).penalty(); len(tiles) > c.size || worth < c.low || worth > c.high {
			continue
		}
		tiles = seed.Shuffled(r, tiles)
		for i := range c.jokers {
			tiles[i] = joker
		}
		if h := handOf(tiles...); standard.allows(h) && bestOpening(h) <= c.high {
			return h
		}
	}
	return hand{}
}

// padded adds numbered tiles that keep the best opening within most, and
// reports whether that brought the hand to its size.
func padded(r *rand.Rand, h hand, size, most int) (hand, bool) {
	missing := size - h.size()
	for _, t := range seed.Shuffled(r, standard.rest(h)) {
		if missing == 0 {
			break
		}
		if t != joker && (h.count(joker) == 0 && !h.joins(t) || bestOpening(h.with(t)) <= most) {
			h, missing = h.with(t), missing-1
		}
	}
	return h, missing == 0
}

// justOpens and justShort are racks close to the threshold on either side.
func justOpens(r *rand.Rand, size, jokers int) hand {
	return recipe{size, 2, jokers, threshold, threshold + 9}.deal(r)
}

func justShort(r *rand.Rand, size, jokers int) hand {
	return recipe{size, seed.Between(r, 1, 2), jokers, threshold - 9, threshold - 1}.deal(r)
}

// crossed returns a small rack that cannot open, though it could if one tile
// might lie in both a run and a group; and that tile.
func crossed(r *rand.Rand, size int) (hand, tile) {
	for {
		order := r.Perm(colours)
		run := runOf(order[0], seed.Between(r, 5, 7), 3)
		shared := run[r.IntN(len(run))]
		core := handOf(slices.Concat(run, groupOf(shared.number, order[1:3]))...)
		if h, full := padded(r, core, size, bestOpening(core)); full && h.count(shared) == 1 {
			return h, shared
		}
	}
}

// oneShort returns a small rack that cannot open, and the two to four
// different numbered tiles that would change that.
func oneShort(r *rand.Rand, size int) (hand, []tile) {
	const most = 4
	for {
		h := recipe{size, 1, 0, 9, 21}.deal(r)
		if tiles := openers(h, most+1); len(tiles) >= 2 && len(tiles) <= most {
			return h, tiles
		}
	}
}
