package rummikub

import (
	"slices"
	"strconv"
	"strings"
)

const (
	colours      = 4
	highest      = 13
	dealt        = 14 // tiles that each player starts with
	threshold    = 30 // points that an opening needs
	jokerPenalty = 30
	letters      = "KROB" // black, red, orange, blue
)

// tile is a number in a colour. The zero tile is the joker.
type tile struct{ colour, number int }

var joker tile

func (t tile) String() string {
	if t == joker {
		return "J"
	}
	return letters[t.colour:t.colour+1] + strconv.Itoa(t.number)
}

// column counts the tiles of one number by colour.
type column [colours]int

func (c column) size() int { return c[0] + c[1] + c[2] + c[3] }

// hand counts tiles, by number and colour. The joker's count is at [0][0].
type hand [highest + 1]column

func handOf(tiles ...tile) hand { return hand{}.with(tiles...) }

func (h hand) with(tiles ...tile) hand {
	for _, t := range tiles {
		h[t.number][t.colour]++
	}
	return h
}

func (h hand) without(t tile) hand {
	h[t.number][t.colour]--
	return h
}

func (h hand) count(t tile) int { return h[t.number][t.colour] }

func (h hand) size() int {
	size := 0
	for _, c := range h {
		size += c.size()
	}
	return size
}

func (h hand) penalty() int {
	sum := jokerPenalty * h.count(joker)
	for number, c := range h {
		sum += number * c.size()
	}
	return sum
}

// numbered lists one of each numbered tile, by colour and then by number.
func numbered() []tile {
	tiles := make([]tile, 0, colours*highest+1)
	for colour := range colours {
		for number := 1; number <= highest; number++ {
			tiles = append(tiles, tile{colour, number})
		}
	}
	return tiles
}

// kinds lists one of each tile, the joker last.
func kinds() []tile { return append(numbered(), joker) }

// tiles lists the hand as a tidy player sorts it, with the jokers last.
func (h hand) tiles() []tile {
	tiles := make([]tile, 0, h.size())
	for _, t := range kinds() {
		for range h.count(t) {
			tiles = append(tiles, t)
		}
	}
	return tiles
}

func (h hand) String() string {
	var names []string
	for _, t := range h.tiles() {
		names = append(names, t.String())
	}
	return strings.Join(names, " ")
}

// set is a group or a run as it lies on the table.
type set []place

// place is a tile in a set and the number that it counts as.
type place struct {
	tile
	worth int
}

func (s set) worth() int {
	sum := 0
	for _, p := range s {
		sum += p.worth
	}
	return sum
}

func (s set) tiles() []tile {
	tiles := make([]tile, len(s))
	for i, p := range s {
		tiles[i] = p.tile
	}
	return tiles
}

// game says what is in the box.
type game struct{ copies, jokers int }

var (
	standard = game{copies: 2, jokers: 2}
	large    = game{copies: 3, jokers: 4}
)

func gameFor(players int) game {
	if players > 4 {
		return large
	}
	return standard
}

func (g game) size() int { return colours*highest*g.copies + g.jokers }

// supply returns how often the box has a tile.
func (g game) supply(t tile) int {
	if t == joker {
		return g.jokers
	}
	return g.copies
}

func (g game) allows(h hand) bool {
	return !slices.ContainsFunc(h.tiles(), func(t tile) bool { return h.count(t) > g.supply(t) })
}

// rest lists the tiles that are not in a hand.
func (g game) rest(h hand) []tile {
	var rest hand
	for _, t := range kinds() {
		rest[t.number][t.colour] = max(0, g.supply(t)-h.count(t))
	}
	return rest.tiles()
}

// fullRounds returns how often every player can draw if nobody does anything else.
func fullRounds(players int) int { return gameFor(players).size()/players - dealt }
