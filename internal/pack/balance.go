package pack

import (
	"cmp"
	"math"
	"slices"
)

// Balance swaps ranks on the cards that would look emptiest, which are those
// whose largest pieces are thin or full of holes. Cards list symbol numbers, as
// for Ranks. A symbol that was among the two largest or smallest somewhere stays so.
func Balance(cards [][]int, pieces [][]Piece) {
	// tolerance is the share of the deck's mean below which a card is helped.
	const tolerance = 0.9
	large, small := map[int]int{}, map[int]int{}
	count := func(card, position, by int) (kept bool) {
		symbol, rank := cards[card][position], pieces[card][position].Rank
		switch {
		case rank < 2 && 2*rank < len(cards[card])-1:
			large[symbol] += by
			return large[symbol] > 0
		case rank >= len(cards[card])-2 && 2*rank > len(cards[card])-1:
			small[symbol] += by
			return small[symbol] > 0
		}
		return true
	}
	swap := func(card, i, j int) (allowed bool) {
		first, second := count(card, i, -1), count(card, j, -1)
		pieces[card][i].Rank, pieces[card][j].Rank = pieces[card][j].Rank, pieces[card][i].Rank
		count(card, i, 1)
		count(card, j, 1)
		return first && second
	}
	order, mean := make([]int, len(cards)), 0.0
	for card := range cards {
		order[card], mean = card, mean+fullness(pieces[card])/float64(len(cards))
		for position := range cards[card] {
			count(card, position, 1)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(fullness(pieces[a]), fullness(pieces[b])) })
	for _, card := range order {
		for best := fullness(pieces[card]); best < tolerance*mean; {
			var chosen []int
			for i := range cards[card] {
				for j := range i {
					if allowed := swap(card, i, j); allowed && fullness(pieces[card]) > best {
						best, chosen = fullness(pieces[card]), []int{i, j}
					}
					swap(card, i, j)
				}
			}
			if chosen == nil {
				break
			}
			swap(card, chosen[0], chosen[1])
		}
	}
}

// fullness estimates, up to a factor, how much of a card its pieces will paint.
// A piece takes up its area, and also some of the disc around it.
func fullness(pieces []Piece) float64 {
	const discShare = 0.2
	ink, room := 0.0, 0.0
	for _, piece := range pieces {
		s := piece.Silhouette
		radius := s.radiusAt(piece.Rank, len(pieces))
		ink += s.ink * radius * radius
		room += ((1-discShare)*s.area + discShare*math.Pi) * radius * radius
	}
	return ink / room
}
