package layout

import (
	"math"
	"sync"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/draw"
)

// True sizes, whatever the type.
const (
	squareSide = 5
	lineSpace  = 9
)

var gridPen = draw.Pen{Color: draw.RGB(0xa6a6a6), Width: 0.35 * draw.Pt, Cap: draw.SquareCap}

func (t *typesetter) space(s doc.Space) {
	// Beside the last sliver of a figure, the full width is worth more.
	if t.aside.height < 3*squareSide {
		t.clear()
	}
	room := t.room()
	g := &growth{step: lineSpace, steps: s.Most - s.Least, draw: func(height float64) []draw.Item { return ruled(room, height) }}
	if s.Squared {
		g.step, g.draw = squareSide, func(height float64) []draw.Item { return squared(room, height) }
		t.skip(0.5 * t.size)
	} else {
		t.next.before = 0
	}
	height := g.step * float64(s.Least)
	t.checkHeight(height, "the space to answer", s.Place)
	t.hold(loneLine)
	t.add(row{height: height, growth: g})
	t.skip(0.6 * t.size)
}

// grids holds a drawing for each size, so that a file stores it once however many sheets have it.
var grids sync.Map

func squared(room span, height float64) []draw.Item {
	const margin = 0.2 // for the pen
	size := draw.Point{X: squareSide * math.Floor(room.width/squareSide+slop), Y: height}
	grid, known := grids.Load(size)
	if !known {
		var path draw.Path
		for x := 0.0; x <= size.X; x += squareSide {
			path = path.MoveTo(x, 0).LineTo(x, size.Y)
		}
		for y := 0.0; y <= size.Y; y += squareSide {
			path = path.MoveTo(0, y).LineTo(size.X, y)
		}
		lines := draw.At(margin, margin, draw.Shape{Path: path, Pen: gridPen})
		grid, _ = grids.LoadOrStore(size, &draw.Drawing{Width: size.X + 2*margin, Height: size.Y + 2*margin, Items: []draw.Item{lines}})
	}
	return []draw.Item{draw.Use{Drawing: grid.(*draw.Drawing), Transform: draw.Translate(room.x-margin, -margin)}}
}

func ruled(room span, height float64) []draw.Item {
	var path draw.Path
	for y := float64(lineSpace); y <= height; y += lineSpace {
		path = path.MoveTo(room.x, y).LineTo(room.x+room.width, y)
	}
	return []draw.Item{draw.Shape{Path: path, Pen: draw.Pen{Color: draw.Grey, Width: 0.4 * draw.Pt}}}
}

// fieldWidths is what a field needs: for its words, and at least for its line.
type fieldWidths struct{ label, line, after float64 }

func (w fieldWidths) sum() float64 { return w.label + w.line + w.after }

func (t *typesetter) fieldLooks() (label, filled look) {
	return sans(0.8*t.size, draw.DarkGrey), t.body().bold()
}

// fields puts as many on a row as fit.
func (t *typesetter) fields(fields []doc.Field) {
	t.clear()
	labelLook, filledLook := t.fieldLooks()
	gap := 0.9 * t.size
	widths := make([]fieldWidths, len(fields))
	for i, f := range fields {
		t.checkText([]draw.Item{labelLook.text(0, 0, f.Label+f.After, draw.Start), filledLook.text(0, 0, f.Filled, draw.Start)}, f.Place)
		w := fieldWidths{label: t.measure(f.Label, labelLook) + 0.35*t.size, line: max(t.measure(f.Filled, filledLook)+0.6*t.size, min(f.Share*1.2, 8)*t.size)}
		if f.After != "" {
			w.after = t.measure(f.After, labelLook) + 0.25*t.size
		}
		if widths[i] = w; w.sum() > t.frame.width {
			t.fail(diag.Errorf("%q is too long for its line", f.Label+" "+f.Filled).Hintf("shorten it, or choose a smaller font_size"), f.Place, 0)
		}
	}
	for first := true; len(fields) > 0; first = false {
		count, used := 1, widths[0].sum()
		for ; count < len(fields) && used+gap+widths[count].sum() <= t.frame.width; count++ {
			used += gap + widths[count].sum()
		}
		spare := t.frame.width - used
		if !first {
			spare = min(spare, 3*t.size*float64(count)) // what is left over from a full row is not drawn out
		}
		t.fieldRow(fields[:count], widths[:count], spare, gap)
		fields, widths = fields[count:], widths[count:]
	}
	t.skip(0.9 * t.size)
}

func (t *typesetter) fieldRow(fields []doc.Field, widths []fieldWidths, spare, gap float64) {
	labelLook, filledLook := t.fieldLooks()
	shares := 0.0
	for _, f := range fields {
		shares += f.Share
	}
	baseline := 1.3 * t.size
	r, x := row{height: baseline + 0.3*t.size, baseline: baseline}, t.frame.x
	for i, f := range fields {
		start := x + widths[i].label
		end := start + widths[i].line + spare*f.Share/shares
		r.items = append(r.items, labelLook.text(x, baseline, f.Label, draw.Start),
			draw.Shape{Path: draw.Between(start, baseline+0.25*t.size, end, baseline+0.25*t.size), Pen: hairline})
		if f.Filled != "" {
			r.items = append(r.items, filledLook.text(start+0.3*t.size, baseline, f.Filled, draw.Start))
		}
		if x = end + widths[i].after; f.After != "" {
			r.items = append(r.items, labelLook.text(x, baseline, f.After, draw.End))
		}
		x += gap
	}
	t.add(r)
}

func (t *typesetter) entry(e doc.Entry) {
	t.clear()
	l, right := t.body(), t.frame.x+t.frame.width
	page := stacked(t.lines(t.pieces([]doc.Inline{e.Page}, l.bold()), t.frame.width/4, l), 0, 1)
	end := right - max(page.width, 1.5*t.size) - 0.4*t.size
	lines := t.lines(t.pieces([]doc.Inline{e.Title}, l), end-t.frame.x, l)
	title := stacked(lines, 0, 0)
	r := row{height: max(title.height, page.height), baseline: title.baseline}
	r.items = []draw.Item{draw.At(t.frame.x, 0, title.items...), draw.At(right, r.height-page.height, page.items...)}
	if len(lines) > 0 {
		last := lines[len(lines)-1]
		y, dots := title.height-last.descent, draw.RoundPen(draw.Grey, 0.35)
		dots.Dash = []float64{0, 1.4}
		r.items = append(r.items, draw.Shape{Path: draw.Between(end, y, min(end, t.frame.x+last.width+0.5*t.size), y), Pen: dots})
	}
	t.skip(0.7 * t.size)
	t.add(r)
}
