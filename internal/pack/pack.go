// Package pack lays symbols out on a card by their real outlines.
//
// [Trace] paints a drawing on a mask, erring towards too much paint, and keeps
// its outline as a polygon, a field of signed distances, and probes along it.
//
// [Arrange] gives each symbol a place, an angle and a size by minimising an
// energy: it falls as ink covers more of the card, and rises as sizes stray from
// their ranks and as probes press into a neighbour's field or the card's edge.
// Descent finds only the nearest minimum, so the search keeps disturbing its
// best layout, by turning, swapping or moving symbols, and descends again.
//
// An energy tolerates small overlaps. The last step therefore measures the
// polygons exactly, pads the symbols that are too close and lets the layout
// settle, until every distance holds. Only a layout that passes is returned.
package pack

import (
	"math/rand/v2"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
)

// Card is the room to fill. Its lengths are in millimetres.
type Card struct {
	// Sides is 0 for a circle of diameter Size, 4 for an upright square of side
	// Size, and 6 for a hexagon that is Size across its flats and has corners at
	// the top and bottom.
	Sides int
	Size  float64
	// Gap is the least distance between two symbols.
	Gap float64
	// Edge is the least distance from a symbol to the cut.
	Edge float64
	// Reserved is kept free of symbols, which may touch it.
	Reserved []Disc
	// Quick takes a small part of the time, for a looser layout.
	Quick bool
}

// Disc is a round area, whose centre is given from the card's centre.
type Disc struct {
	Centre draw.Point
	Radius float64
}

// Piece is a symbol to be placed. Rank 0 is to be the card's largest, and the
// number of pieces less one its smallest. Size is judged by both width and
// area, so a thin symbol comes out longer than a round one of the same rank.
type Piece struct {
	Silhouette *Silhouette
	Rank       int
}

const (
	// narrowest is the width in millimetres below which a symbol is a speck.
	narrowest = 1
	// attempts allows for the rare layout that cannot be made to pass the check.
	attempts = 6
)

// Arrange returns for each piece the transform from its drawing to the card,
// whose centre is the origin. A transform turns, scales evenly and shifts. The
// same seed gives the same layout, and calls may run concurrently.
func Arrange(card Card, pieces []Piece, seed uint64) ([]draw.Matrix, error) {
	if card.Sides != 0 && card.Sides != 4 && card.Sides != 6 {
		return nil, diag.Errorf("a card cannot have %d sides", card.Sides).Hintf("choose a round, square or hexagonal card")
	}
	if len(pieces) == 0 {
		return nil, nil
	}
	if card.Size-2*card.Edge > narrowest {
		random := rand.New(rand.NewPCG(seed, 0))
		effort := thorough
		if card.Quick {
			effort = quick
		}
		for range attempts {
			m := newModel(card, pieces)
			if l := m.search(effort, random); m.settle(l, effort) && m.legible(l) {
				return m.transforms(l), nil
			}
		}
	}
	return nil, diag.Errorf("%d symbols do not fit on a card of %g mm with %g mm between them and %g mm to the cut",
		len(pieces), card.Size, card.Gap, card.Edge).
		Hintf("make the card larger, the distances smaller or the symbols fewer")
}
