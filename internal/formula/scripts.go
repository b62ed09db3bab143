package formula

import "strings"

// joinPrimes uses the font's double and triple primes, which stand closer than single ones.
var joinPrimes = strings.NewReplacer("′′′", "‴", "′′", "″")

// layout sets the nucleus with its scripts.
func (a atom) layout(t *typesetter, s style) box {
	b := a.nucleus.layout(t, s)
	if a.bare() {
		return b
	}
	subX := b.width - b.italic
	if a.ticks != "" {
		const tickHeight = 0.74
		b.put(t.sign(joinPrimes.Replace(a.ticks), s), b.width, -max(0, b.ascent-tickHeight*s.em()))
	}
	if a.limits == stacked || a.limits == stackedInDisplay && s.level == displayLevel {
		return a.withLimits(t, b, s)
	}
	if a.sup != nil || a.sub != nil {
		a.attachScripts(t, &b, subX, s)
	}
	b.italic, b.skew = 0, 0
	return b
}

// attachScripts follows rule 18 of appendix G.
func (a atom) attachScripts(t *typesetter, b *box, subX float64, s style) {
	em := s.em()
	sup, sub := a.sup.layout(t, s.script()), a.sub.layout(t, s.script().cramp())
	up := s.pick(0.41, 0.37)
	if s.cramped {
		up = 0.3 * em
	}
	up = max(up, b.ascent-0.42*em, sup.descent+xHeight/4*em)
	down := max(0.19*em, b.descent-0.04*em, sub.ascent-0.8*xHeight*em)
	if a.sup != nil && a.sub != nil {
		const clearance = 0.17
		lack := max(0, clearance*em-(up-sup.descent)-(down-sub.ascent))
		up, down = up+lack/3, down+2*lack/3
	}
	if a.sup != nil {
		b.put(sup, b.width+0.025*em, -up)
	}
	if a.sub != nil {
		b.put(sub, subX, down)
	}
	b.width += 0.04 * em
}

// withLimits centres the scripts above and below the nucleus.
func (a atom) withLimits(t *typesetter, nucleus box, s style) box {
	em := s.em()
	sup, sub := a.sup.layout(t, s.script()), a.sub.layout(t, s.script().cramp())
	lean := 0.0
	if a.class == operator {
		lean = nucleus.italic / 2
	}
	b := box{width: max(nucleus.width, sup.width+2*lean, sub.width+2*lean)}
	b.centre(nucleus, 0)
	if a.sup != nil {
		b.put(sup, (b.width-sup.width)/2+lean, -nucleus.ascent-max(0.18*em, 0.1*em+sup.descent))
	}
	if a.sub != nil {
		b.put(sub, (b.width-sub.width)/2-lean, nucleus.descent+max(0.62*em, 0.14*em+sub.ascent))
	}
	return b
}
