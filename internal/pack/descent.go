package pack

import "math"

const (
	// memory is the number of past steps from which curvature is estimated.
	memory = 5
	// longestStep keeps a body from leaping over another.
	longestStep = 0.08
)

// descent is the working memory of L-BFGS, the limited-memory quasi-Newton method.
type descent struct {
	gradient, trial, trialGradient, heading layout

	history [memory]pastStep
	steps   int
}

type pastStep struct {
	move, change layout  // of the variables, and of the gradient
	curvature    float64 // their dot product
	weight       float64
}

func newDescent(variables int) descent {
	fresh := func() layout { return make(layout, variables) }
	d := descent{gradient: fresh(), trial: fresh(), trialGradient: fresh(), heading: fresh()}
	for i := range d.history {
		d.history[i] = pastStep{move: fresh(), change: fresh()}
	}
	return d
}

// relax moves l downhill, with at most the given number of looks at the energy,
// and returns the energy that it reached.
func (m *model) relax(l layout, looks int) float64 {
	d := &m.descent
	d.steps = 0
	energy := m.energy(l, d.gradient)
	for looks > 0 {
		d.aim(m.stiffness)
		slope := d.heading.dot(d.gradient)
		if !(slope < -1e-9) {
			break
		}
		for step := min(1, longestStep/d.heading.largest()); looks > 0; {
			looks--
			copy(d.trial, l)
			d.trial.add(step, d.heading)
			reached := m.energy(d.trial, d.trialGradient)
			if reached <= energy+1e-4*step*slope {
				d.advance(l)
				energy = reached
				break
			}
			// Go back to the lowest point of the parabola that fits what is known.
			step *= max(0.1, -slope*step/(2*(reached-energy-slope*step)))
		}
	}
	return energy
}

// aim sets the heading by the two-loop recursion.
func (d *descent) aim(stiffness float64) {
	oldest := max(0, d.steps-memory)
	clear(d.heading)
	d.heading.add(-1, d.gradient)
	for i := d.steps - 1; i >= oldest; i-- {
		past := &d.history[i%memory]
		past.weight = past.move.dot(d.heading) / past.curvature
		d.heading.add(-past.weight, past.change)
	}
	scale := 0.1 / stiffness
	if d.steps > 0 {
		last := &d.history[(d.steps-1)%memory]
		scale = last.curvature / last.change.dot(last.change)
	}
	for i := range d.heading {
		d.heading[i] *= scale
	}
	for i := oldest; i < d.steps; i++ {
		past := &d.history[i%memory]
		d.heading.add(past.weight-past.change.dot(d.heading)/past.curvature, past.move)
	}
}

// advance moves l to the trial layout, and remembers the step if the energy
// curved upwards along it.
func (d *descent) advance(l layout) {
	curvature := 0.0
	for i := range l {
		curvature += (d.trial[i] - l[i]) * (d.trialGradient[i] - d.gradient[i])
	}
	if curvature > 1e-14 {
		past := &d.history[d.steps%memory]
		for i := range l {
			past.move[i], past.change[i] = d.trial[i]-l[i], d.trialGradient[i]-d.gradient[i]
		}
		past.curvature = curvature
		d.steps++
	}
	copy(l, d.trial)
	d.gradient, d.trialGradient = d.trialGradient, d.gradient
}

func (l layout) dot(other layout) float64 {
	sum := 0.0
	for i, v := range other[:len(l)] {
		sum += l[i] * v
	}
	return sum
}

func (l layout) add(factor float64, other layout) {
	for i, v := range other[:len(l)] {
		l[i] += factor * v
	}
}

func (l layout) largest() float64 {
	most := 0.0
	for _, v := range l {
		most = max(most, math.Abs(v))
	}
	return most
}
