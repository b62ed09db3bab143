package layout

import (
	"slices"
	"strings"

	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/draw"
)

// Page is a typeset page that does not know its number yet.
type Page struct {
	// Cards are the fronts of the playing cards on it.
	Cards   []draw.Rect
	Anchors []Anchor
	// HasBack says that the next page belongs on the back of this one, and ShortEdge how the leaf is turned.
	HasBack, ShortEdge bool

	furniture *furniture
	// body counts from the column's left, or on a page of pieces from the paper's.
	body  []draw.Item
	later bool
	blank bool
	// strip places the footer of a page of pieces.
	strip *strip
}

// Anchor is a heading, and how far down its page it stands.
type Anchor struct {
	Title string
	Level int
	Y     float64
}

// Blank returns an empty page of the same size.
func (p Page) Blank() Page { return Page{furniture: p.furniture, blank: true} }

// furniture is the header and footer of a section's pages.
type furniture struct {
	*Setup
	isKey, bare bool
	// asksName puts a line for the name on later pages, which may get parted from the first.
	asksName              bool
	title, pupil, variant string
	// words is the left of the footer.
	words stack
}

const (
	headerHeight = 8
	footerGap    = 4
	separator    = "  ·  "
)

var footerLook = sans(8*draw.Pt, draw.DarkGrey)

func (t *typesetter) furniture(section Section) *furniture {
	f := &furniture{Setup: t.Setup, isKey: section.Audience == doc.Key, bare: section.Bare, title: section.Title, pupil: section.Pupil}
	f.asksName = !f.isKey && (section.Pupil == "" || section.Anonymous) && len(doc.Tasks(section.Blocks)) > 0
	if section.Variant != "" {
		f.variant = t.Locale.Label("page.variant", section.Variant)
	}
	width := max(t.frame.width/3, t.frame.width-t.measure(f.counter(888, 888), footerLook)-5)
	words := doc.Text{Text: strings.ReplaceAll(listed(f.title, f.pupil), separator, "\u00a0 ·\u00a0 ")}
	f.words = stacked(t.lines(t.pieces([]doc.Inline{words}, footerLook), width, footerLook), width, 0)
	if f.words.height == 0 {
		f.words.height, f.words.baseline = 1.33*footerLook.size, footerLook.size
	}
	return f
}

func listed(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

func (f *furniture) counter(number, of int) string {
	return listed(f.variant, f.Locale.Label("page.page", f.Locale.Int(number), f.Locale.Int(of)))
}

// bodyTop and bodyHeight take the index of a page's first row, which is 0 on the first page.
func (f *furniture) bodyTop(first int) float64 {
	if f.isKey || f.asksName && first > 0 {
		return f.Margins.Top + headerHeight
	}
	return f.Margins.Top
}

func (f *furniture) footerTop() float64 { return f.Height - f.Margins.Bottom - f.words.height - 0.8 }

func (f *furniture) bodyHeight(first int) float64 {
	return f.footerTop() - footerGap - f.bodyTop(first)
}

// Print returns the page as one of so many. On the back of a leaf the margins are mirrored.
func (p Page) Print(number, of int, onBack bool) draw.Drawing {
	f := p.furniture
	page := draw.Drawing{Width: f.Width, Height: f.Height}
	left := f.Margins.Left
	if onBack {
		left = f.Margins.Right
	}
	switch {
	case p.blank:
	case p.strip != nil:
		page.Items = append(slices.Clip(p.body), p.strip.draw(f, number, of))
	case f.bare:
		page.Add(draw.At(left, 0, p.body...))
	default:
		page.Add(draw.At(left, 0, f.header(p.later)...), draw.At(left, 0, p.body...), draw.At(left, f.footerTop(), f.footer(number, of)...))
	}
	return page
}

func (f *furniture) header(later bool) []draw.Item {
	top, right := f.Margins.Top, f.columnWidth()
	switch {
	case f.isKey:
		l := sans(9*draw.Pt, draw.White).bold()
		words := f.Locale.Label("page.key")
		if f.pupil != "" && f.Fonts.Measure(words+separator+f.pupil, l.style, l.size) < right-6 {
			words += separator + f.pupil
		}
		width := f.Fonts.Measure(words, l.style, l.size) + 6
		tag := draw.Rect{X: right - width, Y: top, W: width, H: 5.4}
		return []draw.Item{
			draw.Shape{Path: draw.Between(0, tag.Centre().Y, tag.X, tag.Centre().Y), Pen: draw.Pen{Color: draw.Accent, Width: 0.8 * draw.Pt}},
			draw.Shape{Path: tag.Rounded(tag.H / 2), Fill: draw.Accent},
			l.text(tag.Centre().X, top+3.8, words, draw.Middle),
		}
	case f.asksName && later:
		start := right - min(60, right/2)
		return []draw.Item{
			footerLook.text(start-1.5, top+3.4, f.Locale.Label("page.name"), draw.End),
			draw.Shape{Path: draw.Between(start, top+4.2, right, top+4.2), Pen: hairline},
		}
	default:
		return nil
	}
}

func (f *furniture) footer(number, of int) []draw.Item {
	return []draw.Item{
		draw.Shape{Path: draw.Between(0, 0, f.columnWidth(), 0), Pen: draw.Pen{Color: draw.LightGrey, Width: 0.4 * draw.Pt}},
		draw.At(0, 0.8, f.words.items...),
		footerLook.text(f.columnWidth(), 0.8+f.words.baseline, f.counter(number, of), draw.End),
	}
}

// TwoUp puts pages side by side in pairs, to be cut apart. For duplex printing,
// each even page goes behind the one before it; the printer turns the paper on its short edge.
func TwoUp(halves []draw.Drawing, duplex bool) []draw.Drawing {
	var sheets []draw.Drawing
	for i, half := range halves {
		sheet, right := HalfPlace(i, duplex)
		for len(sheets) <= sheet {
			cut := draw.Shape{Path: draw.Between(half.Width, edge, half.Width, half.Height-edge), Pen: draw.Pen{Color: draw.LightGrey, Width: 0.4 * draw.Pt, Dash: []float64{2, 2}}}
			sheets = append(sheets, draw.Drawing{Width: 2 * half.Width, Height: half.Height, Items: []draw.Item{cut}})
		}
		x := 0.0
		if right {
			x = half.Width
		}
		sheets[sheet].Add(draw.At(x, 0, half.Items...))
	}
	return sheets
}

// HalfPlace returns the sheet on which TwoUp puts the page with an index, and the side.
func HalfPlace(index int, duplex bool) (sheet int, right bool) {
	if !duplex {
		return index / 2, index%2 == 1
	}
	return index/4*2 + index%2, index%4 == 1 || index%4 == 2
}
