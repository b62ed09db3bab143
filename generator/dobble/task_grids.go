package dobble

import (
	"slices"
	"strconv"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

// recipe shows the 3 × 3 grid and under it the four directions, with one card's symbols framed.
func (p *painter) recipe(framed []int) value.Figure {
	const q, width, height, extraWidth, heading = 3, 20.0, 14.5, 17.5, 6.5
	var art taggedArt
	art.Width, art.Height = (q+1)*extraWidth, (q+1)*height+heading-1
	cell := func(index int) draw.Rect {
		return draw.Rect{X: (art.Width-q*width)/2 + width*float64(index%q), Y: 0.4 + height*float64(index/q), W: width, H: height}
	}
	for index := range q * q {
		square := draw.Shape{Path: cell(index).Path(), Pen: sketch.Thin}
		if slices.Contains(framed, q+1+index) {
			square.Fill = draw.Tint
		}
		art.Add(square)
		p.tagged(&art, q+1+index, cell(index).Inset(0.9))
	}
	for _, s := range framed[1:] {
		art.Add(draw.Shape{Path: cell(s - q - 1).Path(), Pen: markPen})
	}
	for direction := range q + 1 {
		label := p.deck.in.Locale.Label("dobble.row")
		if direction > 0 {
			label = p.deck.in.Locale.Label("dobble.step", strconv.Itoa(direction-1))
		}
		x := extraWidth * float64(direction)
		art.Add(sketch.Strong(sketch.Label(x+extraWidth/2, q*height+heading-2.9, label, draw.Middle), draw.Accent))
		box := draw.Rect{X: x + 0.4, Y: q*height + heading, W: extraWidth - 0.8, H: height - 1.8}
		if direction == framed[0] {
			art.Add(draw.Shape{Path: box.Inset(-0.4).Path(), Fill: draw.Tint, Pen: markPen})
		}
		p.tagged(&art, direction, box)
	}
	return art.figure("the grid")
}

// numberedGrid has the numbers from 1, row by row. The key rings one card and crosses the other.
func numberedGrid(ringed, crossed modLine) value.Figure {
	const side, margin = 9.0, 0.2
	q := ringed.q
	art := value.Art{Drawing: draw.Drawing{Width: side*float64(q) + 2*margin, Height: side*float64(q) + 2*margin}}
	for row := range q {
		for column := range q {
			x, y := margin+side*(float64(column)+0.5), margin+side*(float64(row)+0.5)
			art.Add(draw.Shape{Path: squareAbout(x, y, side).Path(), Pen: sketch.Thin}, sketch.Sized(x, y, strconv.Itoa(q*row+column+1), draw.Middle, 11*draw.Pt))
			if ringed.at(row) == column {
				art.Key = append(art.Key, draw.Shape{Path: draw.Circle(x, y, 0.39*side), Pen: markPen})
			}
			if crossed.at(row) == column {
				art.Key = append(art.Key, draw.Shape{Path: draw.Between(x-0.4*side, y+0.4*side, x+0.4*side, y-0.4*side), Pen: draw.RoundPen(draw.Accent, 0.35)})
			}
		}
	}
	return finished("the grid", art)
}

// pointGrid places the q × q points in a coordinate system.
type pointGrid struct{ q int }

const pointPitch, axisRoom = 6.0, 5.0

func (g pointGrid) at(x, y int) draw.Point {
	return draw.Point{X: axisRoom + pointPitch*(float64(x)+0.5), Y: axisRoom + pointPitch*(float64(g.q-y)-0.5)}
}

func (g pointGrid) axes() value.Art {
	side := pointPitch*float64(g.q) + 2*axisRoom
	art := value.Art{Drawing: draw.Drawing{Width: side, Height: side}}
	origin := draw.Point{X: axisRoom, Y: side - axisRoom}
	art.Add(sketch.Arrow(origin, draw.Point{X: side - 0.5, Y: origin.Y}, sketch.Thin), sketch.Arrow(origin, draw.Point{X: origin.X, Y: 0.5}, sketch.Thin),
		sketch.Variable(sketch.Label(side-2, origin.Y+2.8, "x", draw.Middle)), sketch.Variable(sketch.Label(origin.X-2.8, 1.8, "y", draw.Middle)))
	for i := range g.q {
		art.Add(sketch.Label(g.at(i, 0).X, origin.Y+2.8, strconv.Itoa(i), draw.Middle), sketch.Label(origin.X-2.8, g.at(0, i).Y, strconv.Itoa(i), draw.Middle))
	}
	return art
}

func (g pointGrid) dots() draw.Item {
	var dots draw.Path
	for i := range g.q * g.q {
		at := g.at(i%g.q, i/g.q)
		dots = append(dots, draw.Circle(at.X, at.Y, 0.55)...)
	}
	return draw.Shape{Path: dots, Fill: draw.DarkGrey}
}

func (g pointGrid) squares(l modLine) draw.Path {
	var path draw.Path
	for x := range g.q {
		at := g.at(x, l.at(x))
		path = append(path, squareAbout(at.X, at.Y, 0.84*pointPitch).Rounded(0.5)...)
	}
	return path
}

func (g pointGrid) rings(l modLine) draw.Item {
	var path draw.Path
	for x := range g.q {
		at := g.at(x, l.at(x))
		path = append(path, draw.Circle(at.X, at.Y, 0.33*pointPitch)...)
	}
	return draw.Shape{Path: path, Pen: draw.RoundPen(draw.Accent, 0.45)}
}

// crossingFigure has squares on the second line; the key rings the first.
func crossingFigure(p linePair) value.Figure {
	g := pointGrid{p.first.q}
	art := g.axes()
	art.Add(draw.Shape{Path: g.squares(p.second), Fill: draw.Tint, Pen: sketch.Thin}, g.dots())
	art.Key = []draw.Item{g.rings(p.first)}
	return finished("the points", art)
}

// countsFigure says on how many cards each point is, once two lines are lost.
func countsFigure(p linePair) value.Figure {
	g := pointGrid{p.first.q}
	art := g.axes()
	for x := range g.q {
		for y := range g.q {
			count, at := g.q+1, g.at(x, y)
			for _, l := range []modLine{p.first, p.second} {
				if l.at(x) == y {
					count--
				}
			}
			square := draw.Shape{Path: squareAbout(at.X, at.Y, pointPitch).Path(), Pen: sketch.Guide}
			label := sketch.Label(at.X, at.Y, strconv.Itoa(count), draw.Middle)
			if label.Color = draw.DarkGrey; count <= g.q {
				label, square.Fill = sketch.Strong(label, draw.Black), draw.Tint
			}
			art.Add(square, label)
		}
	}
	art.Key = []draw.Item{draw.Shape{Path: g.squares(p.second), Pen: draw.RoundPen(draw.Accent, 0.3)}, g.rings(p.first)}
	return finished("the counts", art)
}

// track joins a line's points, in pieces that run beyond the grid's top and bottom.
func (g pointGrid) track(l modLine) draw.Path {
	var path draw.Path
	for wraps := range l.m + 1 {
		path = append(path, draw.Polyline(g.at(-1, l.c-l.m-wraps*g.q), g.at(g.q, l.c+(l.m-wraps)*g.q))...)
	}
	return path
}

// slopesFigure shows two lines that wrap round the shop game's grid. Their slopes differ by 1, so that even the tracks cross only once.
func slopesFigure() value.Figure {
	const side, margin = shopOrder * pointPitch, 0.2
	g, gentle, steep := pointGrid{shopOrder}, modLine{shopOrder, 1, 2}, modLine{shopOrder, 2, 0}
	frame := draw.Rect{X: axisRoom, Y: axisRoom, W: side, H: side}.Rounded(1.5)
	tracks := draw.Group{Transform: draw.Identity, Clip: frame, Items: []draw.Item{
		draw.Shape{Path: g.track(gentle), Pen: gapPen}, draw.Shape{Path: g.track(steep), Pen: draw.RoundPen(draw.Accent, 0.25)},
	}}
	art := value.Art{Drawing: draw.Drawing{Width: side + 2*margin, Height: side + 2*margin}}
	art.Add(draw.At(margin-axisRoom, margin-axisRoom,
		draw.Shape{Path: g.squares(gentle), Fill: draw.Tint, Pen: sketch.Thin}, tracks, draw.Shape{Path: frame, Pen: sketch.Thin}, g.dots(), g.rings(steep)))
	return finished("the two lines", art)
}
