package rummikub

import (
	"strings"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

const (
	pitch      = tileWidth + 0.5 // from one tile to the next
	rackMargin = 3.5
	tierHeight = tileHeight + 3
	small      = 0.72 // the zoom of tiles that lie on the table
)

var (
	board   = draw.RGB(0xe3c79c)
	ledge   = draw.RGB(0xc99f66)
	woodPen = draw.RoundPen(draw.RGB(0x6b4e2a), 0.25)
)

// emptyRack draws a rack for so many tiles, and returns where each one stands.
func emptyRack(size int) (value.Art, []draw.Point) {
	const foot = 1.2
	tiers := (size + dealt - 1) / dealt
	across := (size + tiers - 1) / tiers
	width, height := float64(across)*pitch+2*rackMargin, float64(tiers)*tierHeight+0.5
	art := value.Art{Drawing: draw.Drawing{Width: width, Height: height + foot}}
	for _, x := range []float64{4, width - 10} {
		art.Add(draw.Shape{Path: draw.Rect{X: x, Y: height - 1, W: 6, H: foot + 0.85}.Rounded(0.6), Fill: ledge, Pen: woodPen})
	}
	art.Add(draw.Shape{Path: draw.Rect{X: 1.2, Y: 3.5, W: width - 2.4, H: height - 4}.Rounded(1.8), Fill: board, Pen: woodPen})
	for tier := range tiers {
		y := 0.5 + float64(tier)*tierHeight + tileHeight
		art.Add(
			draw.Shape{Path: draw.Rect{X: 0.15, Y: y, W: width - 0.3, H: 2.5}.Rounded(0.9), Fill: ledge, Pen: woodPen},
			sketch.Line(1.5, y+0.7, width-1.5, y+0.7, draw.RoundPen(board, 0.3)),
		)
	}
	places := make([]draw.Point, size)
	for i := range places {
		places[i] = draw.Point{X: rackMargin + (pitch-tileWidth)/2 + float64(i%across)*pitch, Y: 0.5 + float64(i/across)*tierHeight}
	}
	return art, places
}

// rackFigure shows a hand on its rack. The key rings the tiles that are also in ringed.
func rackFigure(h, ringed hand) value.Figure {
	figure := value.Fitted("the rack", func(font.Set) value.Art {
		art, places := emptyRack(h.size())
		left := ringed
		for i, t := range h.tiles() {
			art.Add(placed(t, places[i].X, places[i].Y, 1))
			if left.count(t) > 0 {
				left = left.without(t)
				ring := draw.Rect{X: places[i].X, Y: places[i].Y, W: tileWidth, H: tileHeight}.Inset(0.1)
				art.Key = append(art.Key, draw.Shape{Path: ring.Rounded(tileCorner), Pen: draw.RoundPen(draw.Accent, 0.75)})
			}
		}
		return art
	})
	figure.Words = h.String()
	return figure
}

// blankRackFigure is a rack of tiles to write on. The key shows a hand on it.
func blankRackFigure(h hand) value.Figure {
	return value.Fitted("the rack to fill in", func(font.Set) value.Art {
		art, places := emptyRack(h.size())
		blank := blankFace()
		for i, t := range h.tiles() {
			art.Add(draw.Use{Drawing: blank, Transform: draw.Translate(places[i].X, places[i].Y)})
			art.Key = append(art.Key, placed(t, places[i].X, places[i].Y, 1))
		}
		return art
	})
}

func rowWidth(tiles int, zoom float64) float64 { return (float64(tiles-1)*pitch + tileWidth) * zoom }

func addRow(art *value.Art, tiles []tile, x, y, zoom float64) {
	for i, t := range tiles {
		art.Add(placed(t, x+float64(i)*pitch*zoom, y, zoom))
	}
}

// rowFigure shows up to four tiles side by side.
func rowFigure(tiles []tile) value.Figure {
	return value.Fitted("the tiles", func(font.Set) value.Art {
		// Room for four keeps the columns of a table even.
		const zoom, air = 0.85, 1.2
		width := rowWidth(4, zoom) + 2*air
		art := value.Art{Drawing: draw.Drawing{Width: width, Height: tileHeight*zoom + 2*air}}
		addRow(&art, tiles, (width-rowWidth(len(tiles), zoom))/2, air, zoom)
		return art
	})
}

// setsFigure shows sets on the table, each above its sum.
func setsFigure(sets []set, l *locale.Locale) value.Figure {
	return value.Fitted("the opening", func(font.Set) value.Art {
		const widest, margin, gap, line = 140.0, 2.0, 7.0, tileHeight*small + 6
		art := value.Art{Drawing: draw.Drawing{Width: 2 * margin}}
		x, y := margin, 0.0
		for _, s := range sets {
			width := rowWidth(len(s), small)
			if x+width > widest {
				x, y = margin, y+line
			}
			terms := make([]string, len(s))
			for i, p := range s {
				terms[i] = l.Int(p.worth)
			}
			addRow(&art, s.tiles(), x, y, small)
			art.Add(sketch.Sized(x+width/2, y+tileHeight*small+2.4, strings.Join(terms, " + ")+" = "+l.Int(s.worth()), draw.Middle, 8*draw.Pt))
			art.Width = max(art.Width, x+width+margin)
			x += width + gap
		}
		art.Height = y + line - 2
		return art
	})
}

// chartFigure lays a hand out with a row for each colour and a column for each
// number, which shows its pattern. Equal tiles are stacked, and jokers come last.
func chartFigure(h hand) value.Figure {
	return value.Fitted("the chart of tiles", func(font.Set) value.Art {
		const zoom, shift, across, down = 0.74, 1.5, 11.2, 12.0
		art := value.Art{Drawing: draw.Drawing{Width: highest * across, Height: colours * down}}
		blank := blankFace()
		for _, t := range numbered() {
			box := draw.Rect{X: float64(t.number-1)*across + 1, Y: float64(t.colour)*down + shift, W: tileWidth * zoom, H: tileHeight * zoom}
			if h.count(t) == 0 {
				art.Add(draw.Shape{Path: box.Rounded(tileCorner * zoom), Fill: draw.Tint})
				continue
			}
			for i := h.count(t) - 1; i > 0; i-- {
				behind := shift * float64(i) / float64(h.count(t)-1)
				art.Add(blank.Fit(draw.Rect{X: box.X + behind, Y: box.Y - 0.8*behind, W: box.W, H: box.H}))
			}
			art.Add(faces()[t].Fit(box))
		}
		for i := range h.count(joker) {
			art.Add(placed(joker, highest*across+1, float64(i)*down+shift, zoom))
			art.Width = (highest + 1) * across
		}
		return art
	})
}

// blankChartFigure has a box for how often a hand holds each numbered tile. The key fills it in.
func blankChartFigure(h hand, l *locale.Locale) value.Figure {
	return value.Fitted("the chart to fill in", func(font.Set) value.Art {
		const left, top, across, down = 23.0, 5.5, 9.0, 6.5
		art := value.Art{Drawing: draw.Drawing{Width: left + highest*across + 0.2, Height: top + colours*down + 0.2}}
		for number := 1; number <= highest; number++ {
			art.Add(sketch.Strong(sketch.Label(left+(float64(number)-0.5)*across, top/2, l.Int(number), draw.Middle), draw.Black))
		}
		for colour := range colours {
			y := top + (float64(colour)+0.5)*down
			art.Add(sketch.Label(left-7, y, colourName(l, colour), draw.End), draw.At(left-3.7, y, mark(colour)))
		}
		for _, t := range numbered() {
			box := draw.Rect{X: left + float64(t.number-1)*across, Y: top + float64(t.colour)*down, W: across, H: down}
			art.Add(draw.Shape{Path: box.Path(), Pen: sketch.Thin})
			if n := h.count(t); n > 0 {
				art.Key = append(art.Key, sketch.Answer(sketch.Label(box.Centre().X, box.Centre().Y, l.Int(n), draw.Middle)))
			}
		}
		return art
	})
}

// legendFigure names the colours and the joker, and shows a group and a run.
func legendFigure(l *locale.Locale) value.Figure {
	return value.Fitted("the legend of tiles", func(font.Set) value.Art {
		const zoom, across, gap = 0.85, 13.5, 9.0
		art := value.Art{Drawing: draw.Drawing{Height: tileHeight*zoom + 5}}
		show := func(x float64, label string, tiles ...tile) float64 {
			width := rowWidth(len(tiles), zoom)
			addRow(&art, tiles, x, 0, zoom)
			art.Add(sketch.Label(x+width/2, tileHeight*zoom+2.7, label, draw.Middle))
			return x + width
		}
		for colour, number := range [colours]int{1, 5, 9, highest} {
			show(3+float64(colour)*across, colourName(l, colour), tile{colour, number})
		}
		x := show(3+colours*across, l.Label("rummikub.joker"), joker) + gap
		art.Add(sketch.Line(x-gap/2, 0, x-gap/2, art.Height, sketch.Guide))
		x = show(x, l.Label("rummikub.group"), groupOf(7, []int{0, 1, 3})...) + gap
		art.Width = show(x, l.Label("rummikub.run"), tile{2, 3}, tile{2, 4}, joker, tile{2, 6}) + 3
		return art
	})
}
