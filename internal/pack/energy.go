package pack

import "math"

const (
	// rankSpring weighs keeping to the ranks' sizes against ink.
	rankSpring = 4.0
	// balanceSpring weighs a balanced card against ink.
	balanceSpring = 0.6
)

// energy returns how bad a layout is, and writes its gradient.
func (m *model) energy(l, gradient layout) float64 {
	for i := range m.bodies {
		if !(l.of(i)[varRadius] > 0) {
			return math.Inf(1)
		}
	}
	m.place(l)
	overlap := 0.0
	for i := range m.bodies {
		m.bodies[i].force = force{}
	}
	for i := range m.bodies {
		a := &m.bodies[i]
		overlap += m.pressOnEdge(a)
		for _, d := range m.reserved {
			overlap += pressOnDisc(a, d)
		}
		for j := range i {
			b := &m.bodies[j]
			if gap := m.gap + a.padding + b.padding; a.within(gap, b.disc) {
				overlap += press(a, b, gap) + press(b, a, gap)
			}
		}
	}
	for i := range m.bodies {
		b, k := &m.bodies[i], 2*m.stiffness
		*gradient.of(i) = [...]float64{k * b.force.shift.X, k * b.force.shift.Y, k * b.force.turn / b.nominal, k * b.force.scale / b.radius}
	}
	return m.stiffness*overlap + m.sizeEnergy(gradient) + m.balanceEnergy(gradient)
}

// balanceEnergy penalises a lopsided card, and adds to the gradient. Ink alone
// does not mind where the spare room is, such as all on one side of a long word.
func (m *model) balanceEnergy(gradient layout) float64 {
	share := 1 / float64(len(m.bodies))
	var middle vec
	for i := range m.bodies {
		middle = middle.plus(m.bodies[i].centre.times(share))
	}
	pull := middle.times(2 * balanceSpring * share)
	for i := range m.bodies {
		g := gradient.of(i)
		g[varX], g[varY] = g[varX]+pull.X, g[varY]+pull.Y
	}
	return balanceSpring * middle.squared()
}

// sizeEnergy rewards ink, and penalises bodies that have grown more or less
// than the others. It adds to the gradient.
func (m *model) sizeEnergy(gradient layout) float64 {
	count := float64(len(m.bodies))
	ink, mean := 0.0, 0.0
	for i := range m.bodies {
		b := &m.bodies[i]
		b.growth = math.Log(b.radius / b.nominal)
		ink += b.area * b.radius * b.radius
		mean += b.growth / count
	}
	energy := -math.Log(ink) / 2
	for i := range m.bodies {
		b := &m.bodies[i]
		stray := b.growth - mean
		energy += rankSpring / count * stray * stray
		gradient.of(i)[varRadius] += 2*rankSpring/count*stray/b.radius - b.area*b.radius/ink
	}
	return energy
}

// force is half the gradient of a body's squared overlaps, by its position, its
// angle and the logarithm of its radius.
type force struct {
	shift       vec
	turn, scale float64
}

// add records an overlap that deepens as the point at arm from the body's
// centre moves along deeper, whose length is the depth.
func (f *force) add(arm, deeper vec) {
	f.shift = f.shift.plus(deeper)
	f.turn += arm.cross(deeper)
	f.scale += arm.dot(deeper)
}

// press returns the squared depths by which the probes of a come closer to b
// than gap, and adds the forces on both.
func press(a, b *body, gap float64) float64 {
	// The work is done in b's own coordinates, where its field is.
	toB := b.spin.inverse()
	spin, origin := a.spin.turned(toB), a.centre.minus(b.centre).turned(toB)
	zoom, limit := a.radius/b.radius, gap/b.radius
	var sum, swell float64
	var total force // about b's centre
	for i := range a.probes {
		c := &a.probes[i]
		centre, reach := c.centre.turned(spin).plus(origin), c.radius*zoom+limit
		if centre.squared() > (1+reach)*(1+reach) {
			continue
		}
		if distance, _ := b.field.at(centre); distance > reach {
			continue
		}
		for _, p := range c.points {
			p = p.turned(spin).plus(origin)
			if b.field.atLeast(p) > limit {
				continue
			}
			if distance, away := b.field.at(p); distance < limit {
				depth := limit - distance
				sum += depth * depth
				swell += depth * distance
				total.add(p, away.times(-depth))
			}
		}
	}
	if sum == 0 {
		return 0
	}
	square := b.radius * b.radius
	shift := total.shift.turned(b.spin)
	a.force.shift = a.force.shift.plus(shift)
	a.force.turn += square * (total.turn - origin.cross(total.shift))
	a.force.scale += square * (total.scale - origin.dot(total.shift))
	b.force.shift = b.force.shift.minus(shift)
	b.force.turn -= square * total.turn
	b.force.scale -= square * (total.scale + swell)
	return square * sum
}

// pressOnEdge is like press, for the edge of the card.
func (m *model) pressOnEdge(b *body) float64 {
	if surelyInside(b.centre, b.radius+b.padding) {
		return 0
	}
	sum := 0.0
	for i := range b.probes {
		c := &b.probes[i]
		if surelyInside(b.toCard(c.centre), c.radius*b.radius+b.padding) {
			continue
		}
		for _, p := range c.points {
			arm := p.turned(b.spin)
			if surelyInside(arm.plus(b.centre), b.padding) {
				continue
			}
			beyond, out := m.beyondEdge(arm.plus(b.centre))
			if depth := beyond + b.padding; depth > 0 {
				sum += depth * depth
				b.force.add(arm, out.times(depth))
			}
		}
	}
	return sum
}

// pressOnDisc is like press, for a reserved disc.
func pressOnDisc(b *body, d disc) float64 {
	if !b.within(b.padding, d) {
		return 0
	}
	arm := d.centre.minus(b.centre)
	distance, away := b.field.at(arm.turned(b.spin.inverse()))
	depth := d.radius + b.padding - distance*b.radius
	if depth <= 0 {
		return 0
	}
	b.force.add(arm, away.turned(b.spin).times(depth/b.radius))
	b.force.scale -= depth * distance * b.radius
	return depth * depth
}
