package layout

import (
	"math"
	"slices"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/value"
)

// drawn is a figure with its caption below. The picture itself ends at foot.
type drawn struct {
	items               []draw.Item
	width, height, foot float64
}

// drawFigure leaves it to the caller to check that the result fits.
func (t *typesetter) drawFigure(f doc.Figure, room value.Room) drawn {
	room.FontSize, room.Fonts, room.Column = t.size, t.Fonts, t.frame.width
	captionLook := sans(0.8*t.size, draw.DarkGrey)
	caption := t.pieces(f.Caption, captionLook)
	if len(caption) > 0 {
		room.Height -= 2.5 * t.leading
	}
	art, err := f.Figure.Draw(room)
	if err != nil {
		t.fail(err, f.Place, 0)
		return drawn{}
	}
	d := drawn{items: art.Items, width: art.Width, height: art.Height, foot: art.Height}
	if t.audience == doc.Key {
		d.items = slices.Concat(art.Items, art.Key)
	}
	t.checkText(d.items, f.Place)
	if f.Link != "" {
		d.items = append(slices.Clip(d.items), draw.Link{Box: draw.Rect{W: d.width, H: d.height}, URL: f.Link})
	}
	if len(caption) > 0 {
		least, most := t.extremes(caption)
		d.width = max(art.Width, min(room.Width, max(least, min(most, 8*t.size))))
		words := stacked(t.lines(caption, d.width, captionLook), d.width, 0.5)
		top := art.Height + 0.25*t.size
		d.items, d.height = []draw.Item{draw.At((d.width-art.Width)/2, 0, d.items...), draw.At(0, top, words.items...)}, top+words.height
	}
	return d
}

// checkText finds what no font has while there is still a place to point at.
func (t *typesetter) checkText(items []draw.Item, place doc.Place) {
	for _, item := range items {
		switch item := item.(type) {
		case draw.Text:
			if _, err := t.Fonts.Ems(item.Text, item.Style); err != nil {
				t.fail(err, place, 0)
			}
		case draw.Group:
			t.checkText(item.Items, place)
		}
	}
}

// hair is how far a figure that was scaled to its room may exceed it by rounding.
const hair = 0.01

func (t *typesetter) checkFit(f doc.Figure, d drawn, room value.Room) {
	if d.width > room.Width+hair || d.height > room.Height+hair {
		t.fail(diag.Errorf("%s is %.0f × %.0f mm, but there is room for only %.0f × %.0f mm",
			f.Figure.Name, math.Ceil(d.width), math.Ceil(d.height), math.Floor(room.Width), math.Floor(room.Height)).
			Hintf("make it smaller, or choose larger paper or smaller margins"), f.Place, 0)
	}
}

func (t *typesetter) gallery(figures []doc.Figure) {
	t.clear()
	if len(figures) == 1 && figures[0].Figure.FillsPage {
		t.pageFigure(figures[0])
		return
	}
	room := value.Room{Width: t.frame.width, Height: t.pageHeight - 3*t.leading}
	all := make([]drawn, len(figures))
	for i, f := range figures {
		all[i] = t.drawFigure(f, room)
		t.checkFit(f, all[i], value.Room{Width: room.Width, Height: t.pageHeight})
	}
	leastGap := 0.7 * t.size
	rows, gap := evenRows(all, room.Width, leastGap), 3*t.size
	for _, members := range rows {
		gap = max(leastGap, min(gap, (room.Width-totalWidth(members))/float64(len(members)+1)))
	}
	for _, members := range rows {
		width, foot, below := totalWidth(members), 0.0, 0.0
		for _, d := range members {
			foot, below = max(foot, d.foot), max(below, d.height-d.foot)
		}
		x := t.frame.x + (room.Width-width-gap*float64(len(members)-1))/2
		r := row{height: foot + below}
		for _, d := range members {
			r.items, x = append(r.items, draw.At(x, foot-d.foot, d.items...)), x+d.width+gap
		}
		t.skip(0.55 * t.size)
		t.add(r)
	}
	t.skip(0.55 * t.size)
}

func totalWidth(figures []drawn) (width float64) {
	for _, d := range figures {
		width += d.width
	}
	return width
}

// evenRows fills as few rows as it can, and then as evenly: three and three rather than five and one.
func evenRows(all []drawn, width, gap float64) [][]drawn {
	fill := func(most int) [][]drawn {
		var rows [][]drawn
		for rest := all; len(rest) > 0; {
			count, x := 1, rest[0].width
			for ; count < min(most, len(rest)) && x+gap+rest[count].width <= width+hair; count++ {
				x += gap + rest[count].width
			}
			rows, rest = append(rows, rest[:count]), rest[count:]
		}
		return rows
	}
	rows := fill(len(all))
	if even := fill((len(all) + len(rows) - 1) / len(rows)); len(even) == len(rows) {
		rows = even
	}
	// A lone last figure gets company from the row above.
	if last := len(rows) - 1; last > 0 && len(rows[last]) == 1 && len(rows[last-1]) > 2 {
		both := all[len(all)-len(rows[last-1])-1:]
		above, below := both[:len(both)-len(both)/2], both[len(both)-len(both)/2:]
		if totalWidth(below)+gap*float64(len(below)-1) <= width {
			rows[last-1], rows[last] = above, below
		}
	}
	return rows
}

// pageFigure takes the rest of the page, if that is at least half of it.
func (t *typesetter) pageFigure(f doc.Figure) {
	frame := t.frame
	t.skip(0.55 * t.size)
	t.hold(loneLine)
	if f.Figure.Words != "" {
		t.next.anchor = &Anchor{Title: f.Figure.Words, Level: 2}
	}
	t.add(row{height: t.pageHeight / 2, growth: &growth{draw: func(height float64) []draw.Item {
		room := value.Room{Width: frame.width, Height: height}
		d := t.drawFigure(f, room)
		t.checkFit(f, d, room)
		return []draw.Item{draw.At(frame.x+(frame.width-d.width)/2, 0, d.items...)}
	}}})
	t.next.newPage = true
}

// beside lets the next rows flow to the left of a figure, unless that would leave them too narrow.
func (t *typesetter) beside(f doc.Figure) {
	t.clear()
	gap := 1.2 * t.size
	share := t.frame.width / 2
	if t.frame.width-share-gap < 13*t.size {
		t.gallery([]doc.Figure{f})
		return
	}
	d := t.drawFigure(f, value.Room{Width: share, Height: t.pageHeight / 2})
	if t.frame.width-d.width-gap < 13*t.size || d.height > 0.8*t.pageHeight {
		t.gallery([]doc.Figure{f})
		return
	}
	markers := t.markers
	t.markers = nil
	x := t.frame.x + t.frame.width - d.width
	t.add(row{items: []draw.Item{draw.At(x, 0.15*t.size, d.items...)}})
	t.aside.x, t.aside.height, t.markers = x-gap, d.height+0.45*t.size, markers
}
