package spool

import (
	"math/big"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

// plot has its origin at (0, 0), so the curves rise to negative y.
func (s measures) plot(l *locale.Locale, m model) value.Figure {
	return value.Fitted("the plot of the three models", func(fonts font.Set) value.Art {
		const width, height, samples = 100.0, 50.0, 60
		bound, _ := m.upperBound()
		length := s.length.Quantity()
		across, up := sketch.Ticks(toFloat(length.Number.Rat()), 6), sketch.Ticks(float64(bound), min(5, bound))
		perUnit, perTurn := width/toFloat(across[len(across)-1].Rat()), height/toFloat(up[len(up)-1].Rat())
		var items []draw.Item
		for _, tick := range across {
			x := perUnit * toFloat(tick.Rat())
			items = append(items, sketch.Line(x, 1, x, -height, sketch.Guide), sketch.Label(x, 3.4, l.Decimal(tick), draw.Middle))
		}
		for _, tick := range up {
			y := -perTurn * toFloat(tick.Rat())
			items = append(items, sketch.Line(-1, y, width, y, sketch.Guide), sketch.Label(-1.8, y, l.Decimal(tick), draw.End))
		}
		items = append(items,
			sketch.Arrow(point(0, 0), point(width+4, 0), sketch.Outline), sketch.Arrow(point(0, 0), point(0, -height-5), sketch.Outline),
			sketch.Label(width/2, 7.8, l.Label("spool.length_axis", length.Unit), draw.Middle),
			sketch.Label(2, -height-3.6, l.Label("spool.turns_axis"), draw.Start))

		unthickened := m
		unthickened.growth = new(big.Rat)
		curves := []struct {
			label string
			model model
			pen   draw.Pen
		}{
			{"flat_spool", m.flat(), draw.Pen{Color: draw.Black, Width: 0.5, Cap: draw.RoundCap, Dash: []float64{0.01, 1}}},
			{"real_spool", m, draw.RoundPen(draw.Accent, 0.65)},
			{"upper_bound", unthickened, draw.Pen{Color: draw.Black, Width: 0.35, Dash: []float64{2, 1.2}}},
		}
		end, labelY := perUnit*toFloat(length.Number.Rat()), 0.0
		for _, curve := range curves {
			points := make([]draw.Point, samples+1)
			for i := 1; i <= samples; i++ {
				// Samples crowd at the start, where the curves bend most.
				share := big.NewRat(int64(i*i), samples*samples)
				points[i] = point(end*toFloat(share), -perTurn*curve.model.withLength(mul(m.length, share)).wind().unrounded())
			}
			tip := points[samples]
			labelY = min(tip.Y, labelY-labelLeading-0.4)
			label := sketch.Label(width+6, labelY, l.Label("spool."+curve.label, l.Int(curve.model.wind().turns)), draw.Start)
			items = append(items, sketch.Line(tip.X, tip.Y, width+5, labelY, sketch.Thin), draw.Shape{Path: draw.Polyline(points...), Pen: curve.pen},
				draw.Shape{Path: draw.Circle(tip.X, tip.Y, 0.7), Fill: curve.pen.Color}, label)
		}
		return framed(fonts, items...)
	})
}
