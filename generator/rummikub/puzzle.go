// Package rummikub asks which racks of tiles can open a game of Rummikub, and
// how many penalty points a rack can hold that cannot.
package rummikub

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/param"
	"example.com/puzzlepress/internal/value"
)

// Puzzle describes the puzzle to the engine.
func Puzzle() generator.Puzzle {
	players := param.Span(2, 6)
	return generator.Puzzle{
		Name:    "rummikub",
		Summary: "Which racks of tiles can open, and how bad one can be that cannot",
		Params: []param.Spec{
			{Name: "hand", Kind: param.Text, Help: "Tiles such as K8 R9 O11 B9 J (black, red, orange, blue, joker); if left out, a hand is dealt"},
			{
				Name: "hand_size", Kind: param.Integer, Default: strconv.Itoa(dealt), Min: "1", Max: strconv.Itoa(mostStuck),
				Pools: [3][]string{param.Span(9, 11)}, Help: "Tiles in a dealt hand and in the worst hand; any more than the maximum can always open",
			},
			{
				Name: "players", Kind: param.Integer, Default: "2", Min: "2", Max: "6",
				Pools: [3][]string{players, players, players}, Help: "Players; five or six use 160 tiles in place of 106",
			},
			{Name: "racks", Kind: param.Integer, Default: "6", Min: "1", Max: "30", Help: "Racks in the printable hands"},
		},
		Suits: func(args param.Args, _ int) bool {
			_, err := readHand(args)
			return err == nil
		},
		Generate: generate,
	}
}

// sheet makes the values of one sheet.
type sheet struct {
	generator.Input
	// hand is the one that was given, or else dealt.
	hand func() hand
}

func generate(in generator.Input) ([]generator.Value, error) {
	given, err := readHand(in.Args)
	if err != nil {
		return nil, err
	}
	s := sheet{Input: in}
	s.hand = sync.OnceValue(func() hand {
		if in.Args.Has("hand") {
			return given
		}
		return s.dealHand()
	})
	size := in.Args.Int("hand_size")
	return []generator.Value{
		{Name: "penalty", Help: "Penalty points of the hand", Reported: true, Is: value.Later(func() int { return s.hand().penalty() })},
		{Name: "best_opening", Help: "The most points that the hand can lay in sets; it opens with 30", Reported: true, Is: value.Later(func() int { return bestOpening(s.hand()) })},
		{Name: "rounds", Help: "Full rounds if all players only draw", Is: fullRounds(in.Args.Int("players"))},
		{Name: "max_penalty", Help: "Highest penalty of hand_size tiles that cannot open, in the game with 106 tiles", Reported: true, Is: value.Later(func() int { return worstHand(size).penalty() })},
		{
			Name: "rack", Is: value.Later(func() value.Record { return s.rack(s.hand()) }),
			Help: "The hand as a rack: tiles, size, jokers, large (needs the 160 tiles), penalty, sums (each with name, terms, total), " +
				"best_opening, opens, sets (their points), and the figures picture, marked (the key rings the opening), chart and opening",
		},
		{Name: "worst", Help: "The rack that has max_penalty", Is: value.Later(func() value.Record { return s.rack(worstHand(size)) })},
		{Name: "extremes", Help: "The worst racks that cannot open: start (14 tiles), two_players (53), overall, and no_set (without any set)", Is: value.Later(s.extremes)},
		{Name: "hands", Help: "The printable's racks, the hand among them; each also has its number", Is: value.Later(s.hands)},
		{Name: "pool", Help: "Drawing tiles: tiles, dealt, left, left_over, largest_hand, and after some_rounds still_left", Is: value.Later(s.pool)},
		{Name: "legend", Help: "Figure: the colours, the joker and examples of sets", Is: legendFigure(in.Locale)},
		{Name: "set_task", Help: "Six rows of tiles, each with picture, kind, valid and points", Is: value.Later(s.setTask)},
		{Name: "open_task", Help: "Two racks close to 30 points; each also has shared, a tile that two sets need, or an empty text", Is: value.Later(s.openTask)},
		{Name: "draw_task", Help: "A rack that lacks one tile: rack, openers (each with name, copies, rack), names, copies, good, unseen, chance, draws, miss", Is: value.Later(s.drawTask)},
		{Name: "swap_task", Help: "Raising a penalty by one swap: rack, removed, number, added (names of all tiles that do), best (the penalty with a 13)", Is: value.Later(s.swapTask)},
		{Name: "beat_task", Help: "Racks without a set: size, terms (each with count, number) and rack for the worst of that size; start, the worst of 14; blank_rack, blank_chart", Is: value.Later(s.beatTask)},
		{Name: "group_task", Help: "Many tiles of one number: number, rows (each with tiles, grouped, points)", Is: value.Later(s.groupTask)},
		{Name: "popular", Help: "The rack of 14 different tiles that is often taken for the worst", Is: value.Later(func() value.Record { return s.rack(chequered(dealt, 1)) })},
	}, nil
}

// readHand returns the parameter hand, which is empty if it was left out.
func readHand(args param.Args) (hand, error) {
	var h hand
	if !args.Has("hand") {
		return h, nil
	}
	const hint = "write K (black), R (red), O (orange) or B (blue) and a number from 1 to 13, or J for a joker, as in \"K8 R9 O11 B9 J\""
	pos, box := args.Pos("hand"), gameFor(args.Int("players"))
	known := kinds()
	words := strings.FieldsFunc(args.Text("hand"), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	if len(words) == 0 {
		return h, pos.Errorf("the hand has no tiles").Hintf(hint)
	}
	for _, word := range words {
		i := slices.IndexFunc(known, func(t tile) bool { return strings.EqualFold(t.String(), word) })
		if i < 0 {
			return h, pos.Errorf("%.20q is not a tile", word).Hintf(hint)
		}
		t := known[i]
		if h = h.with(t); h.count(t) > box.supply(t) {
			err := pos.Errorf("the hand has %s more than %d times, but the game with %d tiles has no more", t, box.supply(t), box.size())
			if box == large {
				return h, err.Hintf("take the extra tiles out")
			}
			return h, err.Hintf("take the extra tiles out, or set players to 5 or 6 for three of each tile and four jokers")
		}
	}
	return h, nil
}
