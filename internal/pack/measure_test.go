package pack_test

import (
	"math"
	"slices"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/pack"
)

// This file measures layouts from the drawings themselves, and shares no
// geometry with the package.

// dot is a round spot of paint.
type dot struct {
	draw.Point
	radius float64
}

// clearance is the distance between two dots, negative if they overlap.
func (d dot) clearance(e dot) float64 {
	x, y := d.X-e.X, d.Y-e.Y
	return math.Sqrt(x*x+y*y) - d.radius - e.radius
}

// paint is what a drawing without clips or images puts on paper.
type paint struct {
	rim  []dot // close together along every path, as wide as its pen
	body []dot // on a coarse grid over all the ink
	area float64
}

const gridSize = 96

// grid says which pixels' centres are under ink.
type grid [gridSize][gridSize]bool

func paintOf(art *draw.Drawing) paint {
	pixel := max(art.Width, art.Height) / gridSize
	var p paint
	var ink grid
	draw.Walk(art.Items, draw.Scale(1/pixel, 1/pixel), func(item draw.Item, m draw.Matrix) {
		shape := item.(draw.Shape)
		radius := 0.0
		if pen := shape.Pen; pen.Visible() && pen.Cap == draw.RoundCap && pen.Join == draw.RoundJoin {
			radius = pen.Width / 2 * m.Zoom()
		}
		lines := sample(shape.Path.Transformed(m), 0.4)
		for _, q := range slices.Concat(lines...) {
			p.rim = append(p.rim, dot{q, radius})
			ink.stamp(dot{q, radius})
		}
		if shape.Filled() {
			ink.fill(lines, shape.EvenOdd)
		}
	})
	for y := range ink {
		for x, inked := range ink[y] {
			if !inked {
				continue
			}
			if p.area++; x%3 == 0 && y%3 == 0 {
				p.body = append(p.body, centreOf(x, y))
			}
		}
	}
	return p.placed(draw.Scale(pixel, pixel))
}

func centreOf(x, y int) dot { return dot{Point: draw.Point{X: float64(x) + 0.5, Y: float64(y) + 0.5}} }

func (g *grid) stamp(d dot) {
	for y := max(0, int(d.Y-d.radius)); y <= min(int(d.Y+d.radius), gridSize-1); y++ {
		for x := max(0, int(d.X-d.radius)); x <= min(int(d.X+d.radius), gridSize-1); x++ {
			g[y][x] = g[y][x] || d.clearance(centreOf(x, y)) < 0
		}
	}
}

func (g *grid) fill(lines [][]draw.Point, evenOdd bool) {
	var turns [gridSize][gridSize + 1]int
	for _, line := range lines {
		for i, a := range line {
			b, turn := line[(i+1)%len(line)], 1
			if a.Y > b.Y {
				a, b, turn = b, a, -1
			}
			for y := max(0, int(math.Round(a.Y))); y < min(int(math.Round(b.Y)), gridSize); y++ {
				x := a.X + (b.X-a.X)*(float64(y)+0.5-a.Y)/(b.Y-a.Y)
				turns[y][min(max(int(math.Round(x)), 0), gridSize)] += turn
			}
		}
	}
	for y := range g {
		winding := 0
		for x := range g[y] {
			winding += turns[y][x]
			g[y][x] = g[y][x] || winding%2 != 0 || winding != 0 && !evenOdd
		}
	}
}

// sample returns points about step apart along each subpath.
func sample(path draw.Path, step float64) [][]draw.Point {
	var lines [][]draw.Point
	var at draw.Point
	for _, s := range path {
		curve := s.Points
		switch s.Verb {
		case draw.Move:
			at = s.Points[0]
			lines = append(lines, []draw.Point{at})
			continue
		case draw.Line:
			curve = [3]draw.Point{at, s.Points[0], s.Points[0]}
		case draw.Close:
			start := lines[len(lines)-1][0]
			curve = [3]draw.Point{at, start, start}
		case draw.Curve:
		}
		count := 1 + math.Ceil((distance(at, curve[0])+distance(curve[0], curve[1])+distance(curve[1], curve[2]))/step)
		for i := 1.0; i <= count; i++ {
			lines[len(lines)-1] = append(lines[len(lines)-1], draw.CurvePoint(at, curve, i/count))
		}
		at = curve[2]
	}
	return lines
}

func distance(a, b draw.Point) float64 { return dot{Point: a}.clearance(dot{Point: b}) }

func (p paint) placed(m draw.Matrix) paint {
	zoom := m.Zoom()
	move := func(dots []dot) []dot {
		moved := make([]dot, len(dots))
		for i, d := range dots {
			moved[i] = dot{m.Apply(d.Point), d.radius * zoom}
		}
		return moved
	}
	return paint{move(p.rim), move(p.body), p.area * zoom * zoom}
}

// width is the greatest distance across, to within half a percent.
func (p paint) width() float64 {
	width := 0.0
	for i := range 16 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 16)
		low, high := math.Inf(1), math.Inf(-1)
		for _, d := range p.rim {
			along := d.X*cos + d.Y*sin
			low, high = min(low, along-d.radius), max(high, along+d.radius)
		}
		width = max(width, high-low)
	}
	return width
}

// bunch is a dot of paint, or a dot around two lesser bunches.
type bunch struct {
	dot
	halves []bunch
}

// bunch has the body too, or a symbol could hide inside another.
func (p paint) bunch() bunch { return bunchOf(slices.Concat(p.rim, p.body)) }

func bunchOf(dots []dot) bunch {
	if len(dots) == 1 {
		return bunch{dot: dots[0]}
	}
	a, b := bunchOf(dots[:len(dots)/2]), bunchOf(dots[len(dots)/2:])
	middle := draw.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}
	return bunch{dot{middle, distance(middle, a.Point) + max(a.radius, b.radius)}, []bunch{a, b}}
}

// clearance returns the least distance between the paint of two bunches, or
// limit if that is less.
func clearance(a, b bunch, limit float64) float64 {
	least := a.clearance(b.dot)
	if least >= limit || a.halves == nil && b.halves == nil {
		return min(least, limit)
	}
	if a.halves == nil || b.halves != nil && b.radius > a.radius {
		a, b = b, a
	}
	return clearance(a.halves[1], b, clearance(a.halves[0], b, limit))
}

// toCut returns the distance from a point on a card to its cut.
func toCut(card pack.Card, p draw.Point) float64 {
	x, y := math.Abs(p.X), math.Abs(p.Y)
	switch card.Sides {
	case 4:
		return card.Size/2 - max(x, y)
	case 6:
		return card.Size/2 - max(x, (x+math.Sqrt(3)*y)/2)
	default:
		return card.Size/2 - math.Sqrt(x*x+y*y)
	}
}

// inkShare returns the part of a card that is under ink.
func inkShare(card pack.Card, paints []paint) float64 {
	ink := 0.0
	for _, p := range paints {
		ink += p.area
	}
	shape := map[int]float64{0: math.Pi / 4, 4: 1, 6: math.Sqrt(3) / 2}[card.Sides]
	return ink / (shape * card.Size * card.Size)
}

// largestHole returns the diameter of the largest empty circle within the
// card's edge.
func largestHole(card pack.Card, paints []paint) float64 {
	var all []bunch
	for _, p := range paints {
		all = append(all, p.bunch())
	}
	radius := 0.0
	for x := -card.Size / 2; x < card.Size/2; x += card.Size / 32 {
		for y := -card.Size / 2; y < card.Size/2; y += card.Size / 32 {
			p := draw.Point{X: x, Y: y}
			room := toCut(card, p) - card.Edge
			for i := 0; i < len(all) && room > radius; i++ {
				room = clearance(bunch{dot: dot{Point: p}}, all[i], room)
			}
			radius = max(radius, room)
		}
	}
	return 2 * radius
}
