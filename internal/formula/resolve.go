package formula

// resolved settles, in place, all that depends on an atom's neighbours.
func (l list) resolved() list {
	l.pairBars()
	l.markValues()
	l.demoteSigns()
	return l
}

// pairBars makes brackets of the bars in |−3|, so that the minus is a sign.
func (l list) pairBars() {
	open := map[string]int{}
	for i, a := range l {
		bar := a.sign()
		if a.class != ordinary || bar != "|" && bar != "‖" {
			continue
		}
		if first, ok := open[bar]; ok {
			l[first].class, l[i].class = opening, closing
			delete(open, bar)
		} else {
			open[bar] = i
		}
	}
}

// markValues tells each inserted value what it needs to know to choose its brackets.
func (l list) markValues() {
	afterOperator, afterFactor := false, false
	for i, a := range l {
		if value, ok := a.nucleus.(inserted); ok {
			value.operand = afterOperator || afterFactor
			value.base = a.sup != nil || i+1 < len(l) && l[i+1].sign() == "!"
			l[i].nucleus = value
		}
		if a.class == transparent {
			// A narrow space may stand between factors; a wide one parts them.
			if sp, ok := a.nucleus.(space); ok && (sp.ems > thickSpace || sp.mm > 0) {
				afterFactor = false
			}
			continue
		}
		afterOperator, afterFactor = a.class == binary || a.class == operator, a.isFactor()
	}
}

// isFactor reports whether a minus sign after the atom would read as a subtraction.
func (a atom) isFactor() bool {
	switch n := a.nucleus.(type) {
	case words:
		return false
	case list:
		if len(n) == 0 {
			return false
		}
	case inserted:
		// An answer's kind must not show in its neighbour's brackets.
		return n.Answer || n.isNumber()
	case glyphs:
		if n.text == "…" || n.text == "⋯" {
			return false
		}
	}
	return a.class == ordinary || a.class == closing || a.class == inner
}

// demoteSigns makes a plain sign of a binary operator that lacks an operand.
func (l list) demoteSigns() {
	previous := &atom{class: opening}
	for i := range l {
		a := &l[i]
		switch a.class {
		case transparent:
			continue
		case binary:
			if c := previous.class; c != ordinary && c != closing && c != inner {
				a.class = ordinary
			}
		case relation, closing, punctuation:
			if previous.class == binary {
				previous.class = ordinary
			}
		default:
		}
		previous = a
	}
	if previous.class == binary {
		previous.class = ordinary
	}
}
