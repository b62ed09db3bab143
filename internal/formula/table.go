package formula

import "example.com/puzzlepress/internal/draw"

// alignment is the part of a column's spare width that lies left of a cell.
type alignment float64

const (
	flushLeft  alignment = 0
	centred    alignment = 0.5
	flushRight alignment = 1
)

// column says how to set one column. Gaps are in ems.
type column struct {
	alignment alignment
	gapBefore float64
	// rulesBefore counts the upright lines in the middle of that gap.
	rulesBefore int
}

type row struct {
	cells      []list
	rulesAbove int
	spaceBelow space
}

// table is the body of an environment.
type table struct {
	rows []row
	// columns has one more entry than the longest row has cells, for the right edge.
	columns    []column
	rulesBelow int
	// rowGap is the least room between rows, in ems.
	rowGap float64
	style  restyle
}

// Every row is at least this high and deep, in ems, so that plain rows are evenly spaced.
const strutAscent, strutDescent = 0.76, 0.24

// doubleRuleGap is the distance of neighbouring lines, in ems.
const doubleRuleGap = 0.18

func (tb table) layout(t *typesetter, outer style) box {
	s := tb.style(outer)
	s.cramped = false
	em := s.em()
	cells := make([][]box, len(tb.rows))
	widths := make([]float64, len(tb.columns))
	for i, r := range tb.rows {
		for j, cell := range r.cells {
			cells[i] = append(cells[i], cell.layout(t, s))
			widths[j] = max(widths[j], cells[i][j].width)
		}
	}
	lefts, uprights, width := tb.across(widths, s)

	b := box{width: width}
	y, baseline := 0.0, 0.0
	ruleOff := func(count int) {
		for i := range count {
			b.rule(0, width, y+s.rule()/2, 0.8*s.rule(), s.color)
			if y += s.rule(); i < count-1 {
				y += doubleRuleGap * em
			}
		}
	}
	for i, r := range tb.rows {
		line := box{ascent: strutAscent * em, descent: strutDescent * em}
		for j, cell := range cells[i] {
			line.put(cell, lefts[j]+float64(tb.columns[j].alignment)*(widths[j]-cell.width), 0)
		}
		if ruleOff(r.rulesAbove); i > 0 || r.rulesAbove > 0 {
			y += tb.rowGap / 2 * em
		}
		baseline = y + line.ascent
		b.put(line, 0, baseline)
		if y = baseline + line.descent; i < len(tb.rows)-1 || tb.rulesBelow > 0 {
			y += tb.rowGap/2*em + r.spaceBelow.length(s)
		}
	}
	ruleOff(tb.rulesBelow)
	for _, x := range uprights {
		b.paint(draw.Shape{Path: draw.Between(x, 0, x, y), Pen: draw.Pen{Color: s.color, Width: 0.8 * s.rule()}})
	}
	if len(tb.rows) > 1 {
		return b.onAxis(outer)
	}
	var single box
	single.put(b, 0, -baseline)
	return single
}

// across returns the x of each column and of each upright line, and the whole width.
func (tb table) across(widths []float64, s style) (lefts, uprights []float64, x float64) {
	for j, c := range tb.columns {
		before := c.gapBefore / 2 * s.em()
		after := before
		if j == 0 && c.rulesBefore > 0 {
			before, after = s.rule()/2, columnGap/2*s.em()
		} else if j == len(tb.columns)-1 && c.rulesBefore > 0 {
			before, after = columnGap/2*s.em(), s.rule()/2
		}
		x += before
		for i := range c.rulesBefore {
			if uprights = append(uprights, x); i < c.rulesBefore-1 {
				x += doubleRuleGap * s.em()
			}
		}
		lefts = append(lefts, x+after)
		x += after + widths[j]
	}
	return lefts, uprights, x
}
