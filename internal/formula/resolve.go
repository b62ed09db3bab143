package formula

// resolved settles, in place, all that depends on an atom's neighbours.
func (l list) resolved() list {
	l.pairBars()
	l.turnBrackets()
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

// turnBrackets finds the square brackets that face outwards in an open
// interval such as ]−1; 1[, so that they are spaced by what they do.
func (l list) turnBrackets() {
	// separated says of each open bracket whether a comma or semicolon has followed it.
	var separated []bool
	afterOperand := false
	for i := range l {
		a, depth := &l[i], len(separated)
		switch {
		case a.class == transparent:
			continue
		case a.sign() == "]" && !afterOperand && (i == 0 || l[i-1].sign() != "["):
			a.class = opening
		case a.sign() == "[" && afterOperand && depth > 0 && separated[depth-1] && !l[i+1:].beginsWithOperand():
			a.class = closing
		}
		switch {
		case a.class == opening:
			separated = append(separated, false)
		case a.class == closing && depth > 0:
			separated = separated[:depth-1]
		case a.class == punctuation && depth > 0:
			separated[depth-1] = true
		}
		afterOperand = a.class.endsOperand()
	}
}

func (c class) endsOperand() bool { return c == ordinary || c == closing || c == inner }

func (l list) beginsWithOperand() bool {
	return len(l) > 0 && (l[0].class == ordinary || l[0].class == opening)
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
	return a.class.endsOperand()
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
			if !previous.class.endsOperand() {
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
