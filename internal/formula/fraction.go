package formula

// fraction is a stacked fraction or a binomial coefficient.
type fraction struct {
	above, below node
	binomial     bool
	style        restyle
}

// layout follows rule 15 of appendix G.
func (f fraction) layout(t *typesetter, s style) box {
	s = f.style(s).nest()
	above, below := f.above.layout(t, s.numerator()), f.below.layout(t, s.numerator().cramp())
	up, down := s.pick(0.66, 0.43), s.pick(0.68, 0.4)
	b := box{width: max(above.width, below.width)}

	if f.binomial {
		lack := max(0, s.pick(0.3, 0.16)-(up-above.descent)-(down-below.ascent))
		b.centre(above, -up-lack/2)
		b.centre(below, down+lack/2)
		height := max(s.pick(2.2, 1.35), b.heightToEnclose(s))
		return t.enclose("(", b.padded(0.03*s.em()), ")", height, s)
	}

	clearance := s.pick(0.13, 0.08) + s.rule()/2
	b.width += s.pick(0.16, 0.1)
	b.centre(above, -max(up, s.axis()+clearance+above.descent))
	b.rule(0, b.width, -s.axis(), s.rule(), s.color)
	b.centre(below, max(down, below.ascent+clearance-s.axis()))
	return b.padded(0.09 * s.em())
}
