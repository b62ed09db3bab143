package rummikub

import (
	"math/big"
	"slices"

	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/value"
)

func colourName(l *locale.Locale, colour int) string {
	return l.Label("rummikub." + [colours]string{"black", "red", "orange", "blue"}[colour])
}

func (s sheet) name(t tile) string {
	return s.Locale.Label("rummikub.tile", colourName(s.Locale, t.colour), s.Locale.Int(t.number))
}

func (s sheet) names(tiles []tile) []string { return value.Each(tiles, s.name) }

// rack returns all that a template may want to know of a hand.
func (s sheet) rack(h hand) value.Record {
	sets := bestSets(h)
	worths, best := make([]int, len(sets)), 0
	var used hand
	for i, set := range sets {
		worths[i], best, used = set.worth(), best+set.worth(), used.with(set.tiles()...)
	}
	return value.Record{
		"tiles": h.String(), "size": h.size(), "jokers": h.count(joker), "large": !standard.allows(h),
		"penalty": h.penalty(), "sums": s.sums(h),
		"best_opening": best, "opens": best >= threshold, "sets": worths,
		"picture": rackFigure(h, hand{}), "marked": rackFigure(h, used), "chart": chartFigure(h), "opening": setsFigure(sets, s.Locale),
	}
}

// sums splits the penalty by colour.
func (s sheet) sums(h hand) []value.Record {
	var sums []value.Record
	for colour := range colours {
		var terms []int
		total := 0
		for _, t := range h.tiles() {
			if t != joker && t.colour == colour {
				terms, total = append(terms, t.number), total+t.number
			}
		}
		if total > 0 {
			sums = append(sums, value.Record{"name": colourName(s.Locale, colour), "terms": terms, "total": total})
		}
	}
	if n := h.count(joker); n > 0 {
		sums = append(sums, value.Record{"name": s.Locale.Label("rummikub.joker"), "terms": slices.Repeat([]int{jokerPenalty}, n), "total": n * jokerPenalty})
	}
	return sums
}

// dealHand hides more sets and jokers in the hand at the highest level.
func (s sheet) dealHand() hand {
	c := recipe{size: s.Args.Int("hand_size"), sets: 2, jokers: 1, low: threshold, high: 55}
	if s.Level == 3 {
		c.sets, c.jokers, c.high = 3, 2, 90
	}
	return c.deal(s.Random("hand"))
}

func (s sheet) extremes() value.Record {
	return value.Record{
		"start": s.rack(worstHand(dealt)), "two_players": s.rack(worstHand(dealt + fullRounds(2))),
		"overall": s.rack(worstOverall()), "no_set": s.rack(worstSetless()),
	}
}

// hands returns racks of which about half can open. A given hand comes first.
func (s sheet) hands() []value.Record {
	r, size := s.Random("hands"), s.Args.Int("hand_size")
	hands := []hand{s.hand()}
	for i := 1; i < s.Args.Int("racks"); i++ {
		deal := justShort
		if i%2 == 0 {
			deal = justOpens
		}
		hands = append(hands, deal(r, size, r.IntN(3)/2))
	}
	if s.Args.Has("hand") {
		copy(hands[1:], seed.Shuffled(r, hands[1:]))
	} else {
		hands = seed.Shuffled(r, hands)
	}
	racks := make([]value.Record, len(hands))
	for i, h := range hands {
		racks[i] = s.rack(h)
		racks[i]["number"] = i + 1
	}
	return racks
}

func (s sheet) pool() value.Record {
	players := s.Args.Int("players")
	tiles := gameFor(players).size()
	left, some := tiles-dealt*players, seed.Between(s.Random("some_rounds"), 4, 9)
	return value.Record{
		"tiles": tiles, "dealt": dealt * players, "left": left, "left_over": left % players, "largest_hand": (tiles + players - 1) / players,
		"some_rounds": some, "still_left": left - some*players,
	}
}

// row is a few tiles that may or may not be a set.
type row struct {
	kind  string
	tiles []tile
}

// rows returns four sets and the four usual ways of getting one wrong.
func (s sheet) rows() []row {
	r := s.Random("rows")
	number := func() int { return seed.Between(r, 2, highest) }
	run := func(length int) []tile { return runOf(r.IntN(colours), seed.Between(r, 1, highest-length), length) }
	withJoker, mixed, gap := run(3), run(3), run(4)
	withJoker[1] = joker
	mixed[2].colour = (mixed[2].colour + seed.Between(r, 1, colours-1)) % colours
	order := r.Perm(colours)
	return seed.Shuffled(r, []row{
		{"group", groupOf(number(), r.Perm(colours)[:3])},
		{"group", groupOf(number(), r.Perm(colours))},
		{"run", run(seed.Between(r, 3, 4))},
		{"joker", withJoker},
		{"wrap", append(runOf(order[3], highest-1, 2), tile{order[3], 1})},
		{"twins", groupOf(number(), []int{order[0], order[1], order[0]})},
		{"mixed", mixed},
		{"gap", slices.Delete(gap, 2, 3)},
	})
}

func (s sheet) setTask() []value.Record {
	rows := make([]value.Record, 6)
	for i, row := range s.rows()[:len(rows)] {
		points := bestOpening(handOf(row.tiles...))
		rows[i] = value.Record{"picture": rowFigure(row.tiles), "kind": row.kind, "valid": points > 0, "points": points}
	}
	return rows
}

// taskSize is the size of the racks that tasks deal for themselves.
func (s sheet) taskSize() int {
	if s.Level == 1 {
		return 10
	}
	return dealt
}

func (s sheet) openTask() []value.Record {
	const opens, short, overlapping = 0, 1, 2
	r, size := s.Random("open_task"), s.taskSize()
	racks := make([]value.Record, 2)
	for i, kind := range seed.Shuffled(r, []int{opens, opens, short, overlapping})[:len(racks)] {
		var h hand
		shared := ""
		switch kind {
		case opens:
			h = justOpens(r, size, 0)
		case short:
			h = justShort(r, size, 0)
		case overlapping:
			var t tile
			h, t = crossed(r, size)
			shared = s.name(t)
		}
		racks[i] = s.rack(h)
		racks[i]["shared"] = shared
	}
	return racks
}

func (s sheet) drawTask() value.Record {
	r := s.Random("draw_task")
	h, tiles := oneShort(r, s.taskSize())
	ways, copies := make([]value.Record, len(tiles)), make([]int, len(tiles))
	// A joker can stand for any of the tiles, so it opens too.
	good, unseen := standard.jokers, standard.size()-h.size()
	for i, t := range tiles {
		copies[i] = standard.copies - h.count(t)
		good += copies[i]
		ways[i] = value.Record{"name": s.name(t), "copies": copies[i], "rack": s.rack(h.with(t))}
	}
	draws, miss := seed.Between(r, 3, 5), big.NewRat(1, 1)
	for i := range draws {
		miss.Mul(miss, big.NewRat(int64(unseen-good-i), int64(unseen-i)))
	}
	return value.Record{
		"rack": s.rack(h), "openers": ways, "names": s.names(tiles), "copies": copies,
		"good": good, "unseen": unseen, "chance": big.NewRat(int64(good), int64(unseen)), "draws": draws, "miss": miss,
	}
}

func (s sheet) swapTask() value.Record {
	r := s.Random("swap_task")
	h := recoloured(r, chequered(dealt, 1))
	low := slices.DeleteFunc(h.tiles(), func(t tile) bool { return t.number > 11 })
	removed := low[r.IntN(len(low))]
	rest := h.without(removed)
	added := slices.DeleteFunc(numbered(), func(t tile) bool { return t.number <= removed.number || rest.joins(t) })
	return value.Record{
		"rack": s.rack(h), "removed": s.name(removed), "number": removed.number,
		"added": s.names(added), "best": rest.penalty() + highest,
	}
}

func (s sheet) beatTask() value.Record {
	r := s.Random("beat_task")
	size := seed.Between(r, 17, 31)
	if s.Level == 3 {
		size = seed.Between(r, 29, 47)
	}
	h, start := chequered(size, standard.copies), chequered(dealt, standard.copies)
	var terms []value.Record
	for number := highest; h[number].size() > 0; number-- {
		terms = append(terms, value.Record{"count": h[number].size(), "number": number})
	}
	return value.Record{
		"size": size, "terms": terms, "rack": s.rack(h), "start": s.rack(start),
		"blank_rack": blankRackFigure(start), "blank_chart": blankChartFigure(h, s.Locale),
	}
}

func (s sheet) groupTask() value.Record {
	number := seed.Between(s.Random("group_task"), 2, 9)
	var rows []value.Record
	for size := 4; size <= colours*standard.copies; size++ {
		grouped := fewestGrouped(size, 0)
		rows = append(rows, value.Record{"tiles": size, "grouped": grouped, "points": number * grouped})
	}
	return value.Record{"number": number, "rows": rows}
}
