package layout

import (
	"context"
	"math"
	"slices"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
)

const (
	// MaxPages is the most that one sheet or key may have.
	MaxPages = 1000
	// squeeze is the share of the space between rows that may be given up to save a page.
	squeeze = 0.35
	// midwayCost is that of an empty page in the middle of a table or paragraph, which would seem to end there.
	midwayCost = 1500
)

// load is what some rows ask of a page.
type load struct{ height, gaps, growth float64 }

func (l *load) add(r *row, first bool) {
	l.height += r.height
	switch {
	case !first:
		l.height, l.gaps = l.height+r.before, l.gaps+r.before
	case r.repeat != nil:
		l.height += r.repeat.height
	}
	if g := r.growth; g != nil && g.step == 0 {
		l.growth = math.Inf(1)
	} else if g != nil {
		l.growth += g.step * float64(g.steps)
	}
}

// cost judges a page: white space is bad, less so before a break that has to
// be, and worst is a last page with next to nothing on it.
func (l load) cost(room float64, ends, starts bool) float64 {
	if over := l.height - room; over > 0 {
		return pageCost + 60*over/max(squeeze*l.gaps, slop)
	}
	empty := max(0, room-l.height-l.growth) / room
	switch {
	case !ends:
		return pageCost + 900*empty*empty
	case !starts && empty > 0.87:
		return pageCost + 500
	default:
		return pageCost + 150*empty*empty
	}
}

// breaks returns the index of each page's first row, for the least total cost.
func breaks(rows []row, f *furniture) []int {
	best, from := make([]float64, len(rows)+1), make([]int, len(rows)+1)
	for i := range rows {
		best[i+1] = math.Inf(1)
	}
	for first := range rows {
		room := f.bodyHeight(first)
		starts := first == 0 || rows[first].newPage
		opening := best[first]
		if !starts {
			opening += rows[first].cost
		}
		var l load
		for last := first; last < len(rows); last++ {
			l.add(&rows[last], last == first)
			if last > first && l.height-squeeze*l.gaps > room+slop {
				break
			}
			ends := last == len(rows)-1 || rows[last+1].newPage
			total := opening + l.cost(room, ends, starts)
			if !ends && rows[last+1].continues {
				total += midwayCost * max(0, room-l.height) / room
			}
			if total < best[last+1] {
				best[last+1], from[last+1] = total, first
			}
			if ends {
				break
			}
		}
	}
	var firsts []int
	for end := len(rows); end > 0; end = from[end] {
		firsts = append(firsts, from[end])
	}
	slices.Reverse(firsts)
	return firsts
}

func (t *typesetter) paginate(ctx context.Context, f *furniture) []Page {
	var pages []Page
	firsts := append(breaks(t.rows, f), len(t.rows))
	for i, first := range firsts[:len(firsts)-1] {
		rows := t.rows[first:firsts[i+1]]
		switch {
		case max(len(firsts)-1, len(pages)) > MaxPages:
			t.fail(diag.Errorf("the document would have more than %d pages", MaxPages).Hintf("split it, or look for a loop that runs too often"), nil, 0)
			return nil
		case rows[0].pieces != nil:
			pages = t.appendCutouts(ctx, pages, *rows[0].pieces, f)
		default:
			pages = append(pages, assemble(rows, f, first))
		}
	}
	return pages
}

func assemble(rows []row, f *furniture, first int) Page {
	var l load
	for i := range rows {
		l.add(&rows[i], i == 0)
	}
	spare := f.bodyHeight(first) - l.height
	gapShare := 1.0
	if spare < 0 && l.gaps > 0 {
		gapShare += spare / l.gaps
	}
	grow(rows, spare)

	body, anchors, _ := pile(rows, f.bodyTop(first), gapShare)
	return Page{furniture: f, later: first > 0, body: body, Anchors: anchors}
}

// pile sets rows one below another from y on, in front of their backgrounds.
func pile(rows []row, y, gapShare float64) (body []draw.Item, anchors []Anchor, bottom float64) {
	items := make([]draw.Item, 0, len(rows)+1)
	var bands []*band
	extents := map[*band]draw.Rect{}
	for i, r := range rows {
		if i > 0 {
			y += gapShare * r.before
		}
		top := y
		if i == 0 && r.repeat != nil {
			items, y = append(items, draw.At(0, y, r.repeat.items...)), y+r.repeat.height
		}
		if r.growth != nil {
			r.items = append(r.growth.draw(r.height), r.items...)
		}
		if r.anchor != nil {
			anchors = append(anchors, Anchor{r.anchor.Title, r.anchor.Level, y})
		}
		items, y = append(items, draw.At(0, y, r.items...)), y+r.height
		for _, b := range r.bands {
			extent, begun := extents[b]
			if !begun {
				bands, extent = append(bands, b), draw.Rect{X: b.span.x, Y: top, W: b.span.width}
			}
			extent.H = y - extent.Y
			extents[b] = extent
		}
	}
	for _, b := range bands {
		body = append(body, b.paint(extents[b])...)
	}
	return append(body, items...), anchors, y
}

// grow shares spare height out among the rows that can use it, a step at a time.
func grow(rows []row, spare float64) {
	for round, grown := 0, true; grown; round++ {
		grown = false
		for i := range rows {
			if g := rows[i].growth; g != nil && round < g.steps && g.step <= spare {
				rows[i].height, spare, grown = rows[i].height+g.step, spare-g.step, true
			}
		}
	}
	if last := &rows[len(rows)-1]; last.growth != nil && last.growth.step == 0 {
		last.height += max(0, spare)
	}
}
