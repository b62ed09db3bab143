package chomp

import (
	"math"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

const (
	// playCell is a comfortable square to cross out with a pencil.
	playCell = 8.5
	playGap  = 6
	// scoreHeight is the room under a board for the winner's name.
	scoreHeight = 8
)

// assortment holds the bars of the second page, row by row.
var assortment = [][]bar{
	{wholeBar(2, 3), wholeBar(2, 5), wholeBar(2, 8)},
	{wholeBar(3, 3), wholeBar(3, 4), wholeBar(3, 5), wholeBar(3, 6)},
	{wholeBar(4, 4), wholeBar(4, 5), wholeBar(4, 9)},
	{wholeBar(5, 5), wholeBar(5, 6), wholeBar(5, 7)},
	{wholeBar(6, 6), wholeBar(6, 13)},
}

func (s sheet) boards() value.Record {
	return value.Record{
		"own_bar": s.Args.Pos("rows", "columns", "position").Source != nil, "own_number": s.Args.Given("number"),
		"bars":           value.Figure{Name: "the bar", FillsPage: true, Draw: s.barsPage},
		"assorted":       value.Figure{Name: "the page of bars", FillsPage: true, Draw: s.assortedPage},
		"solved_lattice": value.Figure{Name: "the lattice of divisors", Draw: s.solvedLattice},
		"lattices":       value.Figure{Name: "the lattice of divisors", FillsPage: true, Draw: s.latticesPage},
	}
}

// scored adds a line for the winner's name, and widens a narrow part to make room for it.
func (s sheet) scored(part value.Art, room value.Room) (value.Art, error) {
	label := sketch.Label(0, part.Height+scoreHeight-2.4, s.Locale.Label("chomp.winner"), draw.Start)
	label.Color = draw.DarkGrey
	ems, err := room.Fonts.Ems(label.Text, label.Style)
	start := ems*label.Size + 1.5
	part.Width, part.Height = max(part.Width, start+20), part.Height+scoreHeight
	part.Add(label, sketch.Line(start, label.At.Y+0.3, min(part.Width, start+50), label.At.Y+0.3, draw.Pen{Color: draw.Grey, Width: 0.2}))
	return part, err
}

func (s sheet) starred(b board) value.Art {
	return keyed(b.art(), value.Each(s.winningBites(b.whole), b.star)...)
}

func howMany(size, room float64) int { return int((room + playGap + 1e-6) / (size + playGap)) }

// tiled spreads as many copies of a part over the room as fit, but at least one.
func tiled(part value.Art, room value.Room) value.Art {
	across, down := max(1, howMany(part.Width, room.Width)), max(1, howMany(part.Height, room.Height))
	step := func(size, room float64, count int) float64 {
		return min(size+2.5*playGap, (room-size)/float64(max(1, count-1)))
	}
	var art value.Art
	for i := range across * down {
		place(&art, float64(i%across)*step(part.Width, room.Width, across), float64(i/across)*step(part.Height, room.Height, down), part)
	}
	return art
}

// barsPage takes the size of square that covers the most of the page with chocolate.
func (s sheet) barsPage(room value.Room) (value.Art, error) {
	const leastCell, labels = 3, 9
	room.Height -= playGap
	columns, rows := float64(s.bar[0]), float64(len(s.bar))
	largest := min(playCell+1, (room.Width-labels)/columns, (room.Height-labels-scoreHeight)/rows)
	if largest < leastCell {
		s.Warn(s.Args.Pos("position", "columns", "rows").Errorf("the bar's squares are less than %d mm wide on this paper", leastCell).Hintf("choose larger paper to play on it"))
	}
	cell, best := largest, 0.0
	for size := largest; size >= playCell-2; size -= 0.25 {
		end := s.numbered(s.bar, size).corner(s.bar[0], len(s.bar))
		if covered := size * size * float64(howMany(end.X+edge, room.Width)*howMany(end.Y+edge+scoreHeight, room.Height)); covered > best {
			cell, best = size, covered
		}
	}
	part, err := s.scored(s.starred(s.numbered(s.bar, cell)), room)
	var art value.Art
	place(&art, 0, playGap, tiled(part, room))
	return art, err
}

func (s sheet) assortedPage(room value.Room) (value.Art, error) {
	const labels = 4.5
	cell, rows := playCell, 0
	for _, row := range assortment {
		columns := 0
		for _, b := range row {
			columns += b[0]
		}
		cell, rows = min(cell, (room.Width+playGap-float64(len(row))*(labels+playGap))/float64(columns)), rows+len(row[0])
	}
	gaps := float64(len(assortment) - 1)
	spare := room.Height - (gaps+1)*labels
	cell = min(cell, (spare-gaps*playGap/2)/float64(rows))
	gap := min(3*playGap, (spare-cell*float64(rows))/gaps)
	var art value.Art
	y := 0.0
	for _, row := range assortment {
		parts := value.Each(row, func(b bar) value.Art { return s.starred(s.numbered(b, cell)) })
		place(&art, 0, y, abreast((room.Width-abreast(0, parts...).Width)/float64(len(row)-1), parts...))
		y = art.Height + gap
	}
	return art, nil
}

func (s sheet) latticesPage(room value.Room) (value.Art, error) {
	const leastZoom, mostZoom = 0.6, 1.25
	c := s.chart(s.lattice)
	zoom := min(mostZoom, room.Width/c.width, (room.Height-scoreHeight)/c.height)
	if zoom < leastZoom {
		return value.Art{}, s.latticeTooLarge()
	}
	// Two across are worth a slightly smaller size.
	if pair := math.Floor((room.Width-playGap)/2) / c.width; pair >= 1 {
		zoom = min(zoom, pair)
	}
	part, err := s.scored(c.art().Scaled(zoom), room)
	return tiled(part, room), err
}

func (s sheet) solvedLattice(room value.Room) (value.Art, error) {
	c := s.chart(s.lattice)
	return keyed(c.art(), value.Each(s.winningDivisors(), c.ring)...).Scaled(min(1.25, room.Width/c.width, 0.8*room.Height/c.height)), nil
}
