package pack

import (
	"math"

	"example.com/puzzlepress/internal/draw"
)

const (
	// sizeRange is the intended size of a card's largest symbol over its smallest.
	sizeRange = 2.25
	// widthShare is how much width counts towards size; the rest is area.
	widthShare = 0.6
	// leastGap keeps symbols farther apart than the fields and probes are
	// coarse, or thin ones would pass through each other.
	leastGap = 0.025
)

// model is one card's problem. Its unit of length is the distance from the
// card's centre to the nearest place where symbols must end, so that one set of
// constants serves cards of every size.
type model struct {
	unit     float64 // in millimetres
	walls    []vec   // the outward normals of the sides; none for a circle
	reserved []disc
	gap      float64
	bodies   []body
	// stiffness weighs overlaps against ink.
	stiffness float64

	descent descent
}

// body is a piece with what the search knows about it.
type body struct {
	*Silhouette
	// nominal is the radius that its rank calls for on a well-filled card.
	nominal float64
	// padding is room that it keeps beyond the card's gap and edge.
	padding float64
	// probes are the silhouette's few or many.
	probes []cluster

	// What the latest layout did to it.
	pose
	force  force
	growth float64 // the logarithm of its radius over the nominal one
}

// pose maps the unit circle to a disc on the card.
type pose struct {
	disc
	spin vec // turns and scales, as a complex factor
}

func (p *pose) toCard(q vec) vec { return q.turned(p.spin).plus(p.centre) }

// layout holds the variables of each body in turn: x, y, turn and radius. The
// turn is an arc at the nominal radius, since descent is fastest if a step in
// any variable moves an outline about equally far.
type layout []float64

const (
	varX = iota
	varY
	varTurn
	varRadius
	varsPerBody
)

func (l layout) of(body int) *[varsPerBody]float64 {
	return (*[varsPerBody]float64)(l[varsPerBody*body:])
}

// radiusAt returns the radius for a rank among so many, in a unit common to all pieces of a card.
func (s *Silhouette) radiusAt(rank, count int) float64 {
	size := math.Pow(sizeRange, -float64(rank)/float64(max(count-1, 1)))
	return size / (math.Pow(s.width, widthShare) * math.Pow(s.area, (1-widthShare)/2))
}

func newModel(card Card, pieces []Piece) *model {
	unit := card.Size/2 - card.Edge
	m := &model{unit: unit, gap: max(card.Gap/unit, leastGap), descent: newDescent(varsPerBody * len(pieces))}
	for side := range card.Sides {
		m.walls = append(m.walls, direction(2*math.Pi*float64(side)/float64(card.Sides)))
	}
	for _, d := range card.Reserved {
		m.reserved = append(m.reserved, disc{vec(d.Centre).times(1 / unit), d.Radius / unit})
	}
	area := 0.0
	for _, piece := range pieces {
		s := piece.Silhouette
		radius := s.radiusAt(piece.Rank, len(pieces))
		m.bodies = append(m.bodies, body{Silhouette: s, nominal: radius, probes: s.fewProbes})
		area += s.area * radius * radius
	}
	const usualCover, longest = 0.6, 0.95
	for i := range m.bodies {
		b := &m.bodies[i]
		b.nominal = min(b.nominal*math.Sqrt(usualCover*math.Pi/area), longest)
	}
	return m
}

// place poses the bodies as l says.
func (m *model) place(l layout) {
	for i := range m.bodies {
		b, v := &m.bodies[i], l.of(i)
		b.pose = pose{disc{vec{v[varX], v[varY]}, v[varRadius]}, direction(v[varTurn] / b.nominal).times(v[varRadius])}
	}
}

// surelyInside reports whether a disc is within the circle that every card holds. It needs no square root.
func surelyInside(centre vec, radius float64) bool {
	return radius < 1 && centre.squared() < (1-radius)*(1-radius)
}

// beyondEdge returns how far p lies outside the room for symbols, negative if
// inside, and the way out.
func (m *model) beyondEdge(p vec) (float64, vec) {
	if len(m.walls) == 0 {
		length := p.length() + 1e-12
		return length - 1, p.times(1 / length)
	}
	most, normal := math.Inf(-1), vec{}
	for _, wall := range m.walls {
		if d := p.dot(wall); d > most {
			most, normal = d, wall
		}
	}
	return most - 1, normal
}

func (m *model) legible(l layout) bool {
	for i := range m.bodies {
		if m.bodies[i].width*l.of(i)[varRadius]*m.unit < narrowest {
			return false
		}
	}
	return true
}

func (m *model) transforms(l layout) []draw.Matrix {
	m.place(l)
	transforms := make([]draw.Matrix, len(m.bodies))
	for i := range m.bodies {
		b := &m.bodies[i]
		onCard := draw.Matrix{b.spin.X, b.spin.Y, -b.spin.Y, b.spin.X, b.centre.X, b.centre.Y}
		transforms[i] = b.toUnit.Then(onCard).Then(draw.Scale(m.unit, m.unit))
	}
	return transforms
}
