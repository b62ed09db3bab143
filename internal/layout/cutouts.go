package layout

import (
	"cmp"
	"context"
	"math"
	"slices"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/parallel"
	"example.com/puzzlepress/internal/value"
)

const (
	// edge is the border of the paper that printers cannot reach.
	edge        = 6.35
	stripHeight = 6.5
	markLength  = 3
	// foldGap keeps cuts off the fold, where the paper does not lie flat.
	foldGap = 3
)

var cutPen = draw.Pen{Color: draw.Grey, Width: 0.4 * draw.Pt}

// strip is the ruler and the footer along one edge of a page of pieces.
type strip struct {
	length float64
	// place maps the strip, which starts at the origin and runs along x, to the page.
	place draw.Matrix
	// turning is the label that says how to print the backs, if there are any.
	turning string
}

// plan chooses the edge for the strip that leaves room for more pieces.
func (t *typesetter) plan(pieces value.Cutouts) (tiling, *strip) {
	printable := draw.Rect{W: t.Width, H: t.Height}.Inset(edge)
	above, beside := printable, printable
	above.H -= stripHeight
	beside.W -= stripHeight
	fit := func(area draw.Rect) tiling {
		if pieces.Back != nil && pieces.Backing == value.FoldOver {
			area.W = t.Width/2 - foldGap - area.X
		} else if pieces.Back != nil {
			// The backs need the same room when the page is turned over.
			area = area.Intersect(t.mirrored(area, pieces.Backing))
		}
		if pieces.CropMarks {
			area = area.Inset(markLength + 0.5)
		}
		return tile(pieces, area.Inset(pieces.Bleed))
	}
	best, where := fit(above), &strip{length: printable.W, place: draw.Translate(edge, above.Bottom())}
	if pieces.Back != nil && pieces.Backing == value.FoldOver {
		return best, where
	}
	if other := fit(beside); len(other.centres) > len(best.centres) && len(best.centres) < pieces.Count {
		return other, &strip{length: printable.H, place: draw.Rotate(-math.Pi / 2).Then(draw.Translate(beside.Right(), printable.Bottom()))}
	}
	return best, where
}

// mirrored returns where an area of a leaf's front is on its back.
func (t *typesetter) mirrored(r draw.Rect, backing value.Backing) draw.Rect {
	if backing == value.ShortEdge {
		r.Y = t.Height - r.Bottom()
	} else {
		r.X = t.Width - r.Right()
	}
	return r
}

func (t *typesetter) appendCutouts(ctx context.Context, pages []Page, c doc.Cutouts, f *furniture) []Page {
	pieces := c.Pieces
	hasBackPage := pieces.Back != nil && pieces.Backing != value.FoldOver
	if hasBackPage && t.Half {
		t.fail(diag.Errorf("pieces with backs cannot be printed two_up").Hintf("set two_up to false; as many go on a page as fit anyway"), c.Place, 0)
		return pages
	}
	plan, where := t.plan(pieces)
	if len(plan.centres) == 0 {
		t.fail(t.tooLarge(pieces), c.Place, 0)
		return pages
	}
	if hasBackPage {
		where.turning = map[value.Backing]string{value.LongEdge: "page.flip_long", value.ShortEdge: "page.flip_short"}[pieces.Backing]
	}
	fronts := make([][]draw.Item, pieces.Count)
	err := parallel.Each(ctx, pieces.Count, func(i int) (err error) {
		fronts[i], err = pieces.Front(i)
		return err
	})
	if err != nil {
		t.fail(err, c.Place, 0)
		return pages
	}
	// Pieces get a leaf to themselves, since whatever is on its back is cut up with them.
	duplex := hasBackPage || t.Duplex
	if duplex && len(pages)%2 == 1 {
		pages = append(pages, pages[0].Blank())
	}
	for batch := range slices.Chunk(fronts, len(plan.centres)) {
		used := tiling{plan.centres[:len(batch)], plan.turned}
		page := Page{furniture: f, strip: where, HasBack: duplex, ShortEdge: hasBackPage && pieces.Backing == value.ShortEdge}
		for i, front := range batch {
			t.checkText(front, c.Place)
			page.body = append(page.body, draw.Group{Transform: used.transform(i), Items: front})
			if pieces.Cards {
				page.Cards = append(page.Cards, used.box(pieces, i))
			}
		}
		page.body = append(page.body, used.guides(pieces)...)
		back := page.Blank()
		if hasBackPage {
			back = Page{furniture: f, strip: &strip{}, body: t.backs(pieces, used)}
		} else if pieces.Back != nil {
			page.body = slices.Concat(page.body, t.backs(pieces, used), t.foldLine())
		}
		if pages = append(pages, page); duplex {
			pages = append(pages, back)
		}
	}
	return pages
}

func (t *typesetter) tooLarge(pieces value.Cutouts) error {
	err := pieces.Given.Errorf("%s of %.0f × %.0f mm does not fit on paper of %.0f × %.0f mm", pieces.Name, pieces.Width, pieces.Height, t.Width, t.Height)
	if pieces.Back != nil && pieces.Backing == value.FoldOver {
		err = pieces.Given.Errorf("%s of %.0f × %.0f mm does not fit beside its back on paper of %.0f × %.0f mm", pieces.Name, pieces.Width, pieces.Height, t.Width, t.Height)
	}
	return err.Hintf("%s, or use larger paper; a border of %g mm and the ruler need room too", cmp.Or(pieces.Shrink, "make it smaller"), edge)
}

func (t tiling) angle() float64 {
	if t.turned {
		return math.Pi / 2
	}
	return 0
}

func (t tiling) transform(i int) draw.Matrix {
	shift := draw.Translate(t.centres[i].X, t.centres[i].Y)
	if t.turned {
		return draw.Rotate(t.angle()).Then(shift)
	}
	return shift
}

func (t tiling) box(pieces value.Cutouts, i int) draw.Rect {
	width, height := pieces.Width, pieces.Height
	if t.turned {
		width, height = height, width
	}
	return draw.Rect{X: t.centres[i].X - width/2, Y: t.centres[i].Y - height/2, W: width, H: height}
}

// guides returns the cut lines and crop marks.
func (t tiling) guides(pieces value.Cutouts) []draw.Item {
	var path draw.Path
	var xs, ys []float64
	for i := range t.centres {
		if !pieces.HideCuts {
			path = append(path, pieces.Outline.Path(pieces.Width, pieces.Height).Transformed(t.transform(i))...)
		}
		box := t.box(pieces, i)
		xs, ys = append(xs, box.X, box.Right()), append(ys, box.Y, box.Bottom())
	}
	if pieces.CropMarks {
		near := pieces.Bleed + 0.5
		far := near + markLength
		left, right, top, bottom := slices.Min(xs), slices.Max(xs), slices.Min(ys), slices.Max(ys)
		for _, x := range distinct(xs) {
			path = path.MoveTo(x, top-far).LineTo(x, top-near).MoveTo(x, bottom+near).LineTo(x, bottom+far)
		}
		for _, y := range distinct(ys) {
			path = path.MoveTo(left-far, y).LineTo(left-near, y).MoveTo(right+near, y).LineTo(right+far, y)
		}
	}
	if len(path) == 0 {
		return nil
	}
	return []draw.Item{draw.Shape{Path: path, Pen: cutPen}}
}

func distinct(places []float64) []float64 {
	slices.Sort(places)
	return slices.CompactFunc(places, func(a, b float64) bool { return math.Abs(a-b) < hair })
}

// backs have no cut lines, since these would show wherever the two sides do not meet exactly.
func (t *typesetter) backs(pieces value.Cutouts, fronts tiling) []draw.Item {
	angle := -fronts.angle()
	if pieces.Backing == value.ShortEdge {
		angle += math.Pi
	}
	items := make([]draw.Item, len(fronts.centres))
	for i := range items {
		centre := t.mirrored(fronts.box(pieces, i), pieces.Backing).Centre()
		shift := draw.Translate(centre.X+pieces.BackOffset.X, centre.Y+pieces.BackOffset.Y)
		items[i] = draw.Group{Transform: draw.Rotate(angle).Then(shift), Items: pieces.Back}
	}
	return items
}

func (t *typesetter) foldLine() []draw.Item {
	pen := cutPen
	pen.Dash = []float64{3, 1.5, 0.5, 1.5}
	words := sans(7*draw.Pt, draw.DarkGrey).text(0, -0.9, t.Locale.Label("page.fold"), draw.Middle)
	return []draw.Item{
		draw.Shape{Path: draw.Between(t.Width/2, edge, t.Width/2, t.Height-edge-stripHeight), Pen: pen},
		draw.Group{Transform: draw.Rotate(-math.Pi / 2).Then(draw.Translate(t.Width/2, t.Height/2)), Items: []draw.Item{words}},
	}
}

// draw returns nothing for the strip of a back, which has no length.
func (s *strip) draw(f *furniture, number, of int) draw.Item {
	const rulerLength = 50
	if s.length == 0 {
		return draw.At(0, 0)
	}
	l := sans(7*draw.Pt, draw.DarkGrey)
	base := stripHeight - 0.8
	ruler := draw.Between(0, base, rulerLength, base)
	for x := 0; x <= rulerLength; x++ {
		height := 0.8
		if x%10 == 0 {
			height = 2.4
		} else if x%5 == 0 {
			height = 1.5
		}
		ruler = ruler.MoveTo(float64(x), base).LineTo(float64(x), base-height)
	}
	advice := listed(f.Locale.Label("page.ruler"), f.Locale.Label("page.print_at_full_size"))
	if s.turning != "" {
		advice = listed(advice, f.Locale.Label(s.turning))
	}
	room := s.length - rulerLength - 2 - f.Fonts.Measure(advice, l.style, l.size) - 4
	words, y := listed(f.title, f.pupil, f.counter(number, of)), base
	if f.Fonts.Measure(words, l.style, l.size) > room {
		words = listed(f.pupil, f.counter(number, of))
	}
	if f.Fonts.Measure(words, l.style, l.size) > room {
		y -= 2.9
	}
	return draw.Group{Transform: s.place, Items: []draw.Item{
		draw.Shape{Path: ruler, Pen: draw.Pen{Color: draw.DarkGrey, Width: 0.4 * draw.Pt}},
		l.text(rulerLength+2, base, advice, draw.Start),
		l.text(s.length, y, words, draw.End),
	}}
}
