package pack

import (
	"math"
	"slices"
)

const (
	// cellsPerUnit and fieldMargin are measured in radii of the silhouette.
	cellsPerUnit = 22
	fieldMargin  = 0.3
)

// field holds the distance to an outline at the nodes of a grid, negative inside.
type field struct {
	origin        vec
	columns, rows int
	distances     []float32
}

func newField(outline polygon) field {
	box := outline.bounds().Inset(-fieldMargin)
	f := field{origin: vec{box.X, box.Y}, columns: int(box.W*cellsPerUnit) + 2, rows: int(box.H*cellsPerUnit) + 2}
	f.distances = make([]float32, f.columns*f.rows)
	inCells := make(polygon, len(outline))
	for i, corner := range outline {
		inCells[i] = corner.minus(f.origin).times(cellsPerUnit)
	}
	f.measure(inCells)
	f.negateInside(inCells)
	return f
}

// measure tells the nodes along each edge about it, and then lets every node
// try its neighbours' nearest edges, in one sweep down and one up.
func (f *field) measure(outline polygon) {
	type node struct {
		edge    int
		squared float64
	}
	nodes := slices.Repeat([]node{{-1, math.Inf(1)}}, len(f.distances))
	try := func(x, y, edge int) {
		if n := &nodes[y*f.columns+x]; edge != n.edge && edge >= 0 {
			if d := outline.edge(edge).squaredDistance(vec{float64(x), float64(y)}); d < n.squared {
				*n = node{edge, d}
			}
		}
	}
	for i := range outline {
		edge := outline.edge(i)
		steps := int(edge.length()) + 1
		for step := range steps + 1 {
			p := edge.at(float64(step) / float64(steps))
			for corner := range 4 {
				try(int(p.X)+corner%2, int(p.Y)+corner/2, i)
			}
		}
	}
	sweep := func(y, from int) {
		here, there := nodes[y*f.columns:][:f.columns], nodes[from*f.columns:][:f.columns]
		for x := range here {
			try(x, y, there[x].edge)
			try(x, y, here[max(x-1, 0)].edge)
		}
		for x := len(here) - 2; x >= 0; x-- {
			try(x, y, here[x+1].edge)
		}
	}
	for y := 1; y < f.rows; y++ {
		sweep(y, y-1)
	}
	for y := f.rows - 2; y >= 0; y-- {
		sweep(y, y+1)
	}
	for i, n := range nodes {
		f.distances[i] = float32(math.Sqrt(n.squared) / cellsPerUnit)
	}
}

func (f *field) negateInside(outline polygon) {
	// flips marks the first node to the right of each crossing of a row.
	flips := make([]bool, len(f.distances))
	for i := range outline {
		edge := outline.edge(i)
		for y := int(min(edge.from.Y, edge.to.Y)); y <= int(max(edge.from.Y, edge.to.Y)); y++ {
			if c, ok := edge.crossingAt(float64(y)); ok {
				node := y*f.columns + int(c.x) + 1
				flips[node] = !flips[node]
			}
		}
	}
	inside := false
	for i, flip := range flips {
		if inside = inside != flip; inside {
			f.distances[i] = -f.distances[i]
		}
	}
}

// at returns the distance at p and its gradient. Beyond the grid, the slope of
// the outermost cells goes on.
func (f *field) at(p vec) (float64, vec) {
	x, y := (p.X-f.origin.X)*cellsPerUnit, (p.Y-f.origin.Y)*cellsPerUnit
	column, row := min(max(int(x), 0), f.columns-2), min(max(int(y), 0), f.rows-2)
	x, y = x-float64(column), y-float64(row)
	cell := f.distances[row*f.columns+column:]
	corner := float64(cell[0])
	right, down := float64(cell[1])-corner, float64(cell[f.columns])-corner
	twist := float64(cell[f.columns+1]) - corner - right - down
	if x < 0 || y < 0 || x > 1 || y > 1 {
		twist = 0
	}
	slope := vec{right + twist*y, down + twist*x}
	return corner + right*x + slope.Y*y, slope.times(cellsPerUnit)
}

// atLeast returns a bound below the distance at p. It costs a fraction of at,
// and clears most probes.
func (f *field) atLeast(p vec) float64 {
	column, row := int((p.X-f.origin.X)*cellsPerUnit+0.5), int((p.Y-f.origin.Y)*cellsPerUnit+0.5)
	return float64(f.distances[min(max(row, 0), f.rows-1)*f.columns+min(max(column, 0), f.columns-1)]) - math.Sqrt2/2/cellsPerUnit
}

// cluster is a stretch of points on an outline, with a disc around them, so
// that one look at a neighbour's field can clear them all.
type cluster struct {
	disc
	points []vec
}

// newProbes picks the points by which an outline feels its neighbours: the tips
// that stand out by more than tolerance, and points at most spacing apart.
func newProbes(outline polygon, tolerance, spacing float64) []cluster {
	const perCluster = 5
	var clusters []cluster
	for points := range slices.Chunk(outline.simplified(tolerance).subdivided(spacing), perCluster) {
		clusters = append(clusters, cluster{points.enclosure(), points})
	}
	return clusters
}
