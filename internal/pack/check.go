package pack

import "math"

// The stiffnesses of settling. A soft layout that turned hard at once would
// shrink where it should shift.
const firm, hard = 30, 300

// settle changes l until gap and edge hold exactly, and reports whether they do.
func (m *model) settle(l layout, e effort) bool {
	const rounds = 12
	for i := range m.bodies {
		b := &m.bodies[i]
		b.padding = b.slack*l.of(i)[varRadius] + e.padding
	}
	m.stiffness = firm
	m.relax(l, e.settling)
	for i := range m.bodies {
		m.bodies[i].probes = m.bodies[i].manyProbes
	}
	m.stiffness = hard
	m.relax(l, e.settling)
	extra := e.padding / 2
	for range rounds {
		holds := true
		for i, shortfall := range m.shortfalls(l) {
			if !(shortfall <= 0) {
				m.bodies[i].padding += shortfall + extra
				holds = false
			}
		}
		if holds {
			return true
		}
		m.relax(l, e.settling/2)
		extra *= 1.5
	}
	return false
}

// shortfalls returns for each body how much more room it needs, or zero. It
// relies on the outlines alone, and allows for their slack.
func (m *model) shortfalls(l layout) []float64 {
	outlines := m.outlines(l)
	shortfalls := make([]float64, len(m.bodies))
	for i, outline := range outlines {
		a := &m.bodies[i]
		slack := a.slack * a.radius
		// The card is convex, so the corners decide.
		for _, corner := range outline {
			beyond, _ := m.beyondEdge(corner)
			shortfalls[i] = max(shortfalls[i], beyond+slack)
		}
		for _, d := range m.reserved {
			distance := outline.distance(d.centre)
			if outline.contains(d.centre) {
				distance = 0
			}
			shortfalls[i] = max(shortfalls[i], d.radius+slack-distance)
		}
		for j := range i {
			b := &m.bodies[j]
			needed := m.gap + slack + b.slack*b.radius
			half := (needed - separation(outline, outlines[j], a.disc, b.disc, needed)) / 2
			shortfalls[i], shortfalls[j] = max(shortfalls[i], half), max(shortfalls[j], half)
		}
	}
	return shortfalls
}

// tangled reports whether any two outlines meet. Thin ones can lie across each
// other at little cost in energy, and no descent would part them.
func (m *model) tangled(l layout) bool {
	const touching = 1e-6
	outlines := m.outlines(l)
	for i := range outlines {
		for j := range i {
			if separation(outlines[i], outlines[j], m.bodies[i].disc, m.bodies[j].disc, touching) < touching {
				return true
			}
		}
	}
	return false
}

func (m *model) outlines(l layout) []polygon {
	m.place(l)
	outlines := make([]polygon, len(m.bodies))
	for i := range m.bodies {
		b := &m.bodies[i]
		outlines[i] = make(polygon, len(b.outline))
		for k, corner := range b.outline {
			outlines[i][k] = b.toCard(corner)
		}
	}
	return outlines
}

// separation returns the distance between two filled polygons, which lie in the
// given discs, or limit if that is less.
func separation(p, q polygon, aroundP, aroundQ disc, limit float64) float64 {
	if !aroundP.within(limit, aroundQ) {
		return limit
	}
	if p.contains(q[0]) || q.contains(p[0]) {
		return 0
	}
	least := limit * limit
	edgesOfQ := edgesNear(q, aroundP, limit)
	for _, s := range edgesNear(p, aroundQ, limit) {
		for i := range edgesOfQ {
			t := &edgesOfQ[i]
			if !s.around.within(limit, t.around) {
				continue
			}
			if s.crosses(t.segment) {
				return 0
			}
			least = min(least, s.squaredDistance(t.from), s.squaredDistance(t.to), t.squaredDistance(s.from), t.squaredDistance(s.to))
		}
	}
	if least == limit*limit {
		return limit
	}
	return math.Sqrt(least)
}

type enclosedEdge struct {
	segment
	around disc
}

// edgesNear returns at least those edges of p that come within limit of d.
func edgesNear(p polygon, d disc, limit float64) []enclosedEdge {
	edges := make([]enclosedEdge, 0, len(p)/2)
	for i := range p {
		edge := p.edge(i)
		if around := (disc{edge.at(0.5), edge.length() / 2}); around.within(limit, d) {
			edges = append(edges, enclosedEdge{edge, around})
		}
	}
	return edges
}
