package dobble

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"sync"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

// taskWidth fits inside a task on A4, and can shrink to fit on A5.
const taskWidth = 158

var (
	markPen = draw.RoundPen(draw.Accent, 0.6)
	gapPen  = draw.Pen{Color: draw.Grey, Width: 0.25, Dash: []float64{1, 0.8}}
)

func drawingOf(items []draw.Item) draw.Drawing { return draw.Drawing{Items: items} }

func finished(name string, art value.Art) value.Figure {
	return value.Fitted(name, func(font.Set) value.Art { return art })
}

func squareAbout(x, y, side float64) draw.Rect {
	return draw.Rect{X: x - side/2, Y: y - side/2, W: side, H: side}
}

// cardTable lays out cards, each drawn about the origin, in centred rows.
type cardTable struct {
	cards    []value.Art
	size     float64
	columns  int
	lettered bool
}

func (t cardTable) figure() value.Figure {
	const margin, badge = 0.8, 2.5
	pitch := min(t.size+12, (taskWidth-2*margin-t.size)/float64(t.columns-1))
	rows, rowPitch := (len(t.cards)+t.columns-1)/t.columns, t.size+1.5
	art := value.Art{Drawing: draw.Drawing{Width: pitch*float64(t.columns-1) + t.size + 2*margin, Height: rowPitch*float64(rows-1) + t.size + 2*margin}}
	for i, card := range t.cards {
		row, column := i/t.columns, i%t.columns
		inRow := min(t.columns, len(t.cards)-row*t.columns)
		x, y := art.Width/2+pitch*(float64(column)-float64(inRow-1)/2), margin+t.size/2+rowPitch*float64(row)
		art.Add(draw.At(x, y, card.Items...))
		art.Key = append(art.Key, draw.At(x, y, card.Key...))
		if t.lettered {
			corner := min(t.size/2-badge+margin, (t.size/2+badge)/math.Sqrt2)
			art.Add(draw.At(x-corner, y-corner, draw.Shape{Path: draw.Circle(0, 0, badge), Fill: draw.DarkGrey},
				sketch.Strong(sketch.Label(0, 0, cardLetter(i), draw.Middle), draw.White)))
		}
	}
	return finished("the cards", art)
}

// painter draws a cast's symbols, and keeps the first error.
type painter struct {
	deck *deck
	cast
	// marked says for some cards what the key marks on them.
	marked map[int]marking
	err    error
}

type marking struct {
	symbol int
	mark   mark
}

func (p *painter) icon(symbol int, box draw.Rect) draw.Item {
	const largestType = 4.2
	f := p.faces[symbol]
	if p.wordy {
		box = f.limitType(box, largestType)
	}
	item, err := f.icon(box)
	if err != nil {
		p.err = cmp.Or(p.err, err)
		return draw.Group{}
	}
	return item
}

func (p *painter) blank(size float64) draw.Shape {
	if p.wordy {
		return draw.Shape{Path: squareAbout(0, 0, size).Rounded(size / 6), Fill: draw.White, Pen: sketch.Outline}
	}
	return draw.Shape{Path: draw.Circle(0, 0, size/2), Fill: draw.White, Pen: sketch.Outline}
}

// compact reports whether no face is much wider than high, as with fractions.
func (p *painter) compact() bool {
	return !slices.ContainsFunc(p.faces, func(f *face) bool {
		a, err := f.art()
		return err == nil && a.width > 1.8*a.height
	})
}

// slot is the place of a symbol on a card that is not packed: in two rows or a list for text, and else in a ring.
func (p *painter) slot(position, count int, size float64) draw.Rect {
	if p.wordy && p.compact() {
		pitch, row := 0.42*size, position/2
		inRow := min(2, count-2*row)
		return squareAbout(pitch*(float64(position%2)-float64(inRow-1)/2), pitch*(float64(row)-0.5), 0.85*pitch)
	}
	if p.wordy {
		height := (size - 3) / float64(count)
		return draw.Rect{X: 3 - size/2, Y: 1.5 - size/2 + height*float64(position), W: size - 6, H: height}.Inset(0.3)
	}
	sin, cos := math.Sincos(2 * math.Pi * float64(position) / float64(count))
	return squareAbout(0.255*size*sin, -0.255*size*cos, 0.32*size)
}

func (p *painter) cards(name string, cards [][]int, size float64) []value.Art {
	arts := make([]value.Art, len(cards))
	for i, card := range cards {
		arts[i] = p.card(name+cardLetter(i), card, size, p.marked[i])
	}
	return arts
}

func (p *painter) card(name string, symbols []int, size float64, m marking) value.Art {
	if p.wordy {
		art := value.Art{Drawing: drawingOf([]draw.Item{p.blank(size)})}
		for i, s := range symbols {
			box := p.slot(i, len(symbols), size)
			if art.Add(p.icon(s, box)); m.mark != nil && m.symbol == s {
				art.Key = append(art.Key, draw.Shape{Path: m.mark(box), Pen: markPen})
			}
		}
		return art
	}
	faces := make([]*face, len(symbols))
	for i, s := range symbols {
		faces[i] = p.faces[s]
	}
	card, err := p.deck.newSmallCard(name, faces, size)
	if err != nil {
		p.err = cmp.Or(p.err, err)
		return value.Art{}
	}
	art := value.Art{Drawing: drawingOf(card.items())}
	if m.mark != nil {
		art.Key = card.spotlight(m.mark, slices.Index(symbols, m.symbol))
	}
	return art
}

// gappedCard has one symbol, and gaps that the key fills.
func (p *painter) gappedCard(given int, missing []int, size float64) value.Art {
	count := 1 + len(missing)
	art := value.Art{Drawing: drawingOf([]draw.Item{p.blank(size), p.icon(given, p.slot(0, count, size))})}
	for i, s := range missing {
		box := p.slot(i+1, count, size)
		gap := box.Rounded(1.5)
		if !p.wordy {
			gap = draw.Circle(box.Centre().X, box.Centre().Y, 0.65*box.W)
		}
		art.Add(draw.Shape{Path: gap, Fill: draw.Tint, Pen: gapPen})
		art.Key = append(art.Key, p.icon(s, box.Inset(0.3)))
	}
	return art
}

// unknownCards are two cards face down.
func (p *painter) unknownCards(size float64) value.Art {
	var art value.Art
	for _, side := range []float64{-1, 1} {
		card := p.blank(0.62 * size)
		card.Fill, card.Pen = draw.Tint, gapPen
		art.Add(draw.At(side*0.18*size, side*0.14*size, card, sketch.Strong(sketch.Sized(0, 0, "?", draw.Middle, 16*draw.Pt), draw.Accent)))
	}
	return art
}

// tagHeight is the room for a tag under a symbol.
const tagHeight = 4

// tag puts a symbol's tag at the foot of a box, and returns the room that is left. A word is its own tag.
func (p *painter) tag(art *taggedArt, symbol int, box draw.Rect) draw.Rect {
	if p.numbered || p.faces[symbol].isPicture {
		box.H -= tagHeight
		art.tags = append(art.tags, placedTag{p.tags[symbol], draw.Rect{X: box.X, Y: box.Bottom() + 0.3, W: box.W, H: tagHeight}})
	}
	return box
}

func (p *painter) tagged(art *taggedArt, symbol int, box draw.Rect) {
	art.Add(p.icon(symbol, p.tag(art, symbol, box)))
}

type placedTag struct {
	text string
	box  draw.Rect
}

// taggedArt keeps its tags apart until the fonts are known.
type taggedArt struct {
	value.Art
	tags []placedTag
}

func (t *taggedArt) figure(name string) value.Figure {
	return value.Fitted(name, func(fonts font.Set) value.Art {
		art := t.Art
		art.Items = slices.Clone(art.Items)
		for _, tag := range t.tags {
			art.Add(fittedLabel(fonts, tag.text, tag.box))
		}
		return art
	})
}

func (p *painter) legend() value.Figure {
	const pitch, height = 22, 12.5
	var art taggedArt
	art.Width, art.Height = pitch*float64(len(p.faces)), height
	for s := range p.faces {
		p.tagged(&art, s, draw.Rect{X: pitch*float64(s) + 1, W: pitch - 2, H: height})
	}
	return art.figure("the symbols")
}

// tally has a box beside each symbol, for the number of cards that it is on.
func (p *painter) tally(counts []int) value.Figure {
	const columns, pitch, height, gap, boxWidth = 7, 21.6, 13.2, 1.0, 5.2
	var art taggedArt
	art.Width, art.Height = columns*pitch, 2*(height+gap)
	for s, count := range counts {
		row := s / columns
		tile := draw.Rect{X: gap/2 + pitch*(float64(s%columns)+float64(row)/2), Y: gap/2 + (height+gap)*float64(row), W: pitch - gap, H: height}
		box := draw.Rect{X: tile.Right() - boxWidth - 0.6, Y: tile.Y + 1.6, W: boxWidth, H: 6.4}
		art.Add(draw.Shape{Path: tile.Rounded(1.5), Fill: draw.Tint, Pen: sketch.Guide}, draw.Shape{Path: box.Rounded(0.8), Fill: draw.White, Pen: sketch.Thin})
		inside := tile.Inset(0.6)
		place := p.tag(&art, s, inside)
		place.W -= boxWidth + 0.4
		art.Add(p.icon(s, place))
		art.Key = append(art.Key, sketch.Answer(sketch.Label(box.Centre().X, box.Centre().Y, strconv.Itoa(count), draw.Middle)))
	}
	return art.figure("the symbols to count")
}

// picturePainter is for figures in which symbols are tiny and need no name: built-in pictures stand in for words.
func (d *deck) picturePainter(name string, count int) *painter {
	c, err := d.newCast(name, count)
	if c.wordy {
		c, err = d.builtinCast(name, count)
	}
	return &painter{deck: d, cast: c, err: err}
}

// piles shows one card, and round it the rest of a full deck, sorted by their match with it.
// Not every sheet that counts a deck shows it, so the work waits until it is drawn.
func (d *deck) piles(name string, perCard int) value.Figure {
	design := sync.OnceValues(func() (value.Figure, error) { return d.designPiles(name, perCard) })
	return value.Figure{Name: "the piles", Draw: func(room value.Room) (value.Art, error) {
		figure, err := design()
		if err != nil {
			return value.Art{}, err
		}
		return figure.Draw(room)
	}}
}

func (d *deck) designPiles(name string, perCard int) (value.Figure, error) {
	const side, cardSize, thickness = 54, 24, 2.1
	p := d.picturePainter(name, perCard)
	if p.err != nil {
		return value.Figure{}, p.err
	}
	radius := min(5.2, 50/float64(perCard))
	orbit := side/2 - radius - thickness/2 - 0.3
	var items []draw.Item
	for s := range perCard {
		sin, cos := math.Sincos(2 * math.Pi * float64(s) / float64(perCard))
		x, y, near := orbit*sin, -orbit*cos-thickness/2, orbit-radius-thickness/2
		items = append(items, sketch.Line(0, 0, near*sin*1.2, -near*cos*1.2, draw.RoundPen(draw.Accent, 0.35)))
		// A pile's side is plain, since edges could be counted.
		rim := draw.RoundPen(draw.DarkGrey, 0.15)
		pile := draw.Rect{X: x - radius, Y: y - radius, W: 2 * radius, H: 2*radius + thickness}
		items = append(items, draw.Shape{Path: pile.Rounded(radius), Fill: draw.LightGrey, Pen: rim},
			draw.Shape{Path: draw.Circle(x, y, radius), Fill: draw.White, Pen: rim}, p.icon(s, squareAbout(x, y, 1.35*radius)))
	}
	card := p.card(name, upTo(perCard), cardSize, marking{})
	art := value.Art{Drawing: draw.Drawing{Width: side, Height: side}}
	art.Add(draw.At(side/2, side/2, append(items, card.Items...)...))
	return finished("the piles", art), p.err
}

// fano shows seven symbols on six straight lines and a circle.
func (d *deck) fano(name string) (value.Figure, error) {
	const reach, radius = 23.0, 4.6
	p := d.picturePainter(name, planeSize(2))
	if p.err != nil {
		return value.Figure{}, p.err
	}
	points, edges, inner := fanoPlane(reach)
	items := []draw.Item{draw.Shape{Path: edges, Fill: draw.Tint, Pen: markPen}, draw.Shape{Path: inner, Pen: markPen}}
	for s, at := range points {
		items = append(items, draw.Shape{Path: draw.Circle(at.X, at.Y, radius-0.4), Fill: draw.White, Pen: sketch.Thin}, p.icon(s, squareAbout(at.X, at.Y, 1.3*radius)))
	}
	art := value.Art{Drawing: draw.Drawing{Width: reach*math.Sqrt(3) + 2*radius, Height: 1.5*reach + 2*radius}}
	art.Add(draw.At(art.Width/2, reach+radius, items...))
	return finished("the seven lines", art), p.err
}
