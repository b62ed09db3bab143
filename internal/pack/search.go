package pack

import (
	"math"
	"math/rand/v2"
	"slices"
)

// effort is counted in work and not in time, so that a seed gives the same
// layout however busy the computer is.
type effort struct {
	starts int // fresh layouts
	// hops is the number of disturbances on a card of eight. A fuller card gets
	// fewer, since each costs more.
	hops int
	// stiffness is that of the search. Soft bodies slide past each other into
	// better layouts, but get tangled more often.
	stiffness float64
	// settling is the number of looks at the energy in each stage of settling.
	settling int
	// padding is room given away, so that settling needs fewer rounds.
	padding float64
}

var (
	thorough = effort{starts: 6, hops: 45, stiffness: 2, settling: 40, padding: 0.0007}
	quick    = effort{starts: 2, stiffness: 1.2, settling: 15, padding: 0.003}
)

// search returns a good layout, which may still have slight overlaps.
func (m *model) search(e effort, random *rand.Rand) layout {
	// Each layout gets a glance, and further study if it then looks promising.
	const glance, study, promising = 20, 30, 0.02
	best, least := m.scatter(random), math.Inf(1)
	consider := func(l layout, allowance float64) {
		if m.relax(l, glance) > least+allowance {
			return
		}
		energy := m.relax(l, study)
		if energy < least && !m.tangled(l) {
			best, least = l, energy
		}
	}
	// Thin bodies may need to be stiffer before any start is free of tangles.
	for stiffness := e.stiffness; math.IsInf(least, 1) && stiffness < firm; stiffness *= 3 {
		m.stiffness = stiffness
		for range e.starts {
			consider(m.scatter(random), math.Inf(1))
		}
	}
	for range e.hops * 8 / max(len(m.bodies), 6) {
		consider(m.disturb(best, random), promising)
	}
	return best
}

// scatter returns a layout of small bodies, each in the roomiest of a few spots.
func (m *model) scatter(random *rand.Rand) layout {
	l := make(layout, varsPerBody*len(m.bodies))
	var taken []disc
	for _, i := range random.Perm(len(m.bodies)) {
		nominal := m.bodies[i].nominal
		spot, most := disc{radius: nominal / 2}, math.Inf(-1)
		for range 12 {
			p := m.anywhere(random)
			beyond, _ := m.beyondEdge(p)
			room := -beyond
			for _, d := range taken {
				room = min(room, p.minus(d.centre).length()-d.radius)
			}
			if room > most {
				spot.centre, most = p, room
			}
		}
		taken = append(taken, spot)
		*l.of(i) = [...]float64{spot.centre.X, spot.centre.Y, 2 * math.Pi * nominal * random.Float64(), spot.radius}
	}
	return l
}

func (m *model) anywhere(random *rand.Rand) vec {
	const extent = 1.16 // of a hexagon
	for {
		p := vec{2*random.Float64() - 1, 2*random.Float64() - 1}.times(extent)
		if beyond, _ := m.beyondEdge(p); beyond < 0 {
			return p
		}
	}
}

// disturb returns a copy of l with one body turned or moved, or two swapped.
func (m *model) disturb(l layout, random *rand.Rand) layout {
	const turns, swaps = 0.3, 0.5 // the rest move a body into a hole
	l = slices.Clone(l)
	i, j := random.IntN(len(m.bodies)), random.IntN(len(m.bodies))
	a, b := l.of(i), l.of(j)
	switch choice := random.Float64(); {
	case choice < turns || i == j:
		m.refit(l, random, i)
	case choice < turns+swaps:
		a[varX], a[varY], b[varX], b[varY] = b[varX], b[varY], a[varX], a[varY]
		m.refit(l, random, i, j)
	default:
		if m.bodies[j].nominal < m.bodies[i].nominal {
			i, a = j, b
		}
		hole := m.largestHole(l, random)
		a[varX], a[varY] = hole.centre.X, hole.centre.Y
		m.refit(l, random, i)
	}
	return l
}

// refit turns each chosen body to the angle, of a few, at which it overlaps
// least, and shrinks it so that it can grow into its new place.
func (m *model) refit(l layout, random *rand.Rand, chosen ...int) {
	const angles, shrink = 6, 0.7
	for _, i := range chosen {
		m.place(l)
		a, least := &m.bodies[i], math.Inf(1)
		for range angles {
			angle := 2 * math.Pi * random.Float64()
			a.spin = direction(angle).times(a.radius)
			overlap := m.pressOnEdge(a)
			for j := range m.bodies {
				if b := &m.bodies[j]; j != i && a.within(m.gap, b.disc) {
					overlap += press(a, b, m.gap)
				}
			}
			if overlap < least {
				l.of(i)[varTurn], least = angle*a.nominal, overlap
			}
		}
		l.of(i)[varRadius] *= shrink
	}
}

// largestHole returns the largest empty disc around any of many random points.
func (m *model) largestHole(l layout, random *rand.Rand) disc {
	m.place(l)
	var hole disc
	for range 100 {
		p := m.anywhere(random)
		beyond, _ := m.beyondEdge(p)
		room := m.gap - beyond
		for i := 0; i < len(m.bodies) && room > hole.radius; i++ {
			if b := &m.bodies[i]; b.within(room, disc{centre: p}) {
				distance, _ := b.field.at(p.minus(b.centre).turned(b.spin.inverse()))
				room = min(room, distance*b.radius)
			}
		}
		if room > hole.radius {
			hole = disc{p, room}
		}
	}
	return hole
}
