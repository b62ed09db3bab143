package layout

import (
	"math"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/value"
)

// tiling is where pieces go on a page.
type tiling struct {
	centres []draw.Point
	// turned pieces lie on their side.
	turned bool
}

// tile fits as many pieces as it can into an area, centred, and prefers upright pieces in plain rows.
func tile(pieces value.Cutouts, area draw.Rect) tiling {
	best := tiling{centres: tileUpright(pieces, area.W, area.H)}
	if turned := tileUpright(pieces, area.H, area.W); len(turned) > len(best.centres) && len(best.centres) < pieces.Count {
		for i, c := range turned {
			turned[i] = draw.Point{X: c.Y, Y: c.X}
		}
		best = tiling{turned, pieces.Outline != value.Circle}
	}
	if len(best.centres) == 0 {
		return best
	}
	var far draw.Point
	for _, c := range best.centres {
		far = draw.Point{X: max(far.X, c.X), Y: max(far.Y, c.Y)}
	}
	for i, c := range best.centres {
		best.centres[i] = draw.Point{X: area.Centre().X + c.X - far.X/2, Y: area.Centre().Y + c.Y - far.Y/2}
	}
	return best
}

// tileUpright returns centres that count from the first piece's.
func tileUpright(pieces value.Cutouts, width, height float64) []draw.Point {
	gap := max(pieces.Spacing, 2*pieces.Bleed)
	// This is how far the centres can spread.
	width, height = width-pieces.Width+slop, height-pieces.Height+slop
	if width < 0 || height < 0 {
		return nil
	}
	across, down := pieces.Width+gap, pieces.Height+gap
	best := lattice(width, height, across, down, false)
	if pieces.Outline == value.Rectangle || pieces.CropMarks || len(best) >= pieces.Count {
		return best
	}
	// In staggered rows, the wider a row is spread, the deeper the next one sinks into it.
	for steps := 1.0; width/steps >= across/2; steps++ {
		for _, shift := range []float64{across / 2, width / steps} {
			rise := math.Sqrt(max(0, across*across-shift*shift))
			if pieces.Outline == value.Hexagon {
				rise = (across - shift/2) * 2 / math.Sqrt(3)
			}
			if staggered := lattice(width+slop, height, 2*shift, max(rise, down/2), true); len(staggered) > len(best) {
				best = staggered
			}
		}
	}
	return best
}

func lattice(width, height, across, down float64, staggered bool) []draw.Point {
	var centres []draw.Point
	for row := 0; float64(row)*down <= height; row++ {
		start := 0.0
		if staggered && row%2 == 1 {
			start = across / 2
		}
		for x := start; x <= width; x += across {
			centres = append(centres, draw.Point{X: x, Y: float64(row) * down})
		}
	}
	return centres
}
