// Package layout sets a document tree on pages. Blocks become rows, which are
// never split; the rows are then shared out among pages at the least cost.
package layout

import (
	"context"
	"errors"
	"slices"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/locale"
)

// Setup is the paper and the type. Lengths are in millimetres.
type Setup struct {
	Width, Height float64
	Margins       Margins
	FontSize      float64
	Fonts         font.Set
	Locale        *locale.Locale
	// Duplex says that both sides of the paper are printed, and Half that a page is half a side.
	Duplex, Half bool
}

// Margins are those of a leaf's front; Left is the punched side.
type Margins struct{ Top, Right, Bottom, Left float64 }

func (s *Setup) columnWidth() float64 { return s.Width - s.Margins.Left - s.Margins.Right }

// Section is what starts on a page of its own and has one footer: a sheet or a key.
type Section struct {
	// Blocks have been filtered for the Audience.
	Blocks   []doc.Block
	Audience doc.Audience
	// Title, Pupil and Variant may be empty. The fonts must have their characters.
	Title, Pupil, Variant string
	// Anonymous says that Pupil names a group, whose members still write their names.
	Anonymous bool
	// Bare leaves out header and footer, as on a cover.
	Bare bool
}

// Typeset returns a section's pages, none if it is empty.
func Typeset(ctx context.Context, setup Setup, section Section) ([]Page, error) {
	t := newTypesetter(&setup, section.Audience)
	f := t.furniture(section)
	t.pageHeight = f.bodyHeight(1)
	if t.pageHeight < 4*t.leading || t.frame.width < 8*t.size {
		return nil, diag.Errorf("the page has no room for text of this size").Hintf("choose smaller margins, a smaller font_size or larger paper")
	}
	t.rows = make([]row, 0, 48)
	t.blocks(section.Blocks)
	t.clear()
	if len(t.errs) > 0 {
		return nil, errors.Join(t.errs...)
	}
	pages := t.paginate(ctx, f)
	if err := errors.Join(append(t.errs, ctx.Err())...); err != nil {
		return nil, err
	}
	return pages, nil
}

// What it costs to break the page before a row. A page itself costs pageCost.
const (
	free       = 0
	inPassage  = 15
	inKeyTask  = 70
	afterColon = 250
	pageCost   = 1000
	loneLine   = 3000
	inTask     = 1e5
	never      = 1e7
)

// row is a strip of the page. Its items count from the column's left and the row's top.
type row struct {
	height float64
	// baseline is that of its first line of text, if it has one.
	baseline float64
	items    []draw.Item
	// before is the space above, which is dropped at the top of a page.
	before float64
	cost   float64
	// continues is set for a further line of a paragraph or table.
	continues bool
	// newPage forces a break before the row.
	newPage bool
	bands   []*band
	// repeat goes above the row if that starts a page.
	repeat *row
	anchor *Anchor
	// growth makes the row's items once its final height is known.
	growth *growth
	pieces *doc.Cutouts
}

// growth lets a row grow by up to a number of steps. With no step, it takes the rest of the page.
type growth struct {
	step  float64
	steps int
	draw  func(height float64) []draw.Item
}

// band is a background behind consecutive rows.
type band struct {
	span  span
	paint func(draw.Rect) []draw.Item
}

// span is a stretch across the column.
type span struct{ x, width float64 }

// typesetter turns blocks into rows.
type typesetter struct {
	*Setup
	audience      doc.Audience
	size, leading float64
	pageHeight    float64

	rows []row
	// next holds what is already known of the next row.
	next    row
	markers []draw.Text
	surroundings
	// aside is the room that a figure beside the text still takes.
	aside struct{ x, height float64 }

	errs     []error
	reported []string
}

// surroundings is what a container sets for its contents.
type surroundings struct {
	frame span
	bands []*band
	// leastCost holds the container together.
	leastCost       float64
	inTask, inBox   bool
	tight           bool
	bullets, counts int
}

func newTypesetter(setup *Setup, audience doc.Audience) *typesetter {
	t := &typesetter{Setup: setup, audience: audience, size: setup.FontSize, leading: 1.33 * setup.FontSize}
	t.frame.width = setup.columnWidth()
	return t
}

func (t *typesetter) fail(err error, place doc.Place, offset int) {
	if len(t.errs) >= diag.MaxErrors {
		return
	}
	if place != nil {
		err = diag.Locate(err, place(offset))
	}
	if message := err.Error(); !slices.Contains(t.reported, message) {
		t.errs, t.reported = append(t.errs, err), append(t.reported, message)
	}
}

// skip asks for space above the next row; the largest request holds.
func (t *typesetter) skip(height float64) { t.next.before = max(t.next.before, height) }

// hold makes a break before the next row dear.
func (t *typesetter) hold(cost float64) { t.next.cost = max(t.next.cost, cost) }

func (t *typesetter) add(r row) {
	r.before, r.newPage, r.anchor = t.next.before, t.next.newPage, t.next.anchor
	r.cost, r.bands = max(t.next.cost, t.leastCost), t.bands
	if t.aside.height > 0 {
		r.cost = never
		t.aside.height -= r.before + r.height
	}
	for _, marker := range t.markers {
		if marker.At.Y = r.baseline; r.baseline == 0 {
			marker.At.Y = t.size
		}
		r.items = append(r.items, marker)
	}
	t.rows, t.next, t.markers = append(t.rows, r), row{}, nil
}

// within sets contents in changed surroundings.
func (t *typesetter) within(change func(*surroundings), contents func()) {
	outer := t.surroundings
	change(&t.surroundings)
	contents()
	t.surroundings = outer
}

// room returns the span of the next row, which a figure may narrow.
func (t *typesetter) room() span {
	if t.aside.height-t.next.before > 0.2*t.size {
		return span{t.frame.x, min(t.frame.width, t.aside.x-t.frame.x)}
	}
	return t.frame
}

// clear moves below a figure that stands beside the text.
func (t *typesetter) clear() {
	if t.aside.height > 0 {
		t.rows = append(t.rows, row{height: t.aside.height, cost: never, bands: t.bands})
	}
	t.aside.height = 0
}
