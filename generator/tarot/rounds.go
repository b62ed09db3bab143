package tarot

import (
	"math"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

const smallPrint = 7.5 * draw.Pt

var miniature = centred(9, 12)

func note(x, y float64, text string, anchor draw.Anchor) draw.Text {
	label := sketch.Sized(x, y, text, anchor, smallPrint)
	label.Color = draw.DarkGrey
	return label
}

// stretched returns a figure that is laid out for the width it gets, from least to
// most, so that its labels keep their size in a narrow column.
func stretched(name string, least, most float64, design func(width float64, fonts font.Set) value.Art) value.Figure {
	return value.Figure{Name: name, Draw: func(room value.Room) (value.Art, error) {
		zoom := min(room.FontSize/value.UsualFontSize, room.Width/least)
		return design(min(most, room.Width/zoom), room.Fonts).Scaled(zoom), nil
	}}
}

// smallCard underlines no 6 or 9, since among guesses that would look like a marked match.
func smallCard(x, y float64, number int, l *locale.Locale) draw.Item {
	size := 4.4
	if number >= 100 {
		size = 3.5
	}
	return draw.At(x, y,
		draw.Shape{Path: miniature.Rounded(1), Fill: draw.White, Pen: sketch.Thin},
		draw.Shape{Path: notched(miniature.Inset(0.8), 1.3), Fill: paleGold, Pen: fineInk},
		digits(number, size, l))
}

// smallPile draws a few cards face down.
func smallPile(x, y float64) draw.Item {
	var items []draw.Item
	for _, shift := range []float64{1.2, 0.6, 0} {
		items = append(items, draw.At(-shift, shift, draw.Shape{Path: miniature.Rounded(1), Fill: draw.White, Pen: sketch.Thin}))
	}
	return draw.At(x, y, append(items,
		draw.Shape{Path: notched(miniature.Inset(0.8), 1.3), Fill: draw.Accent},
		draw.Shape{Path: star(0, 0, 2.9, 8), Fill: paleGold})...)
}

// thought draws a thought bubble about the origin.
func thought(rx, ry float64) draw.Item {
	const puffs = 9
	at := func(step, reach float64) (float64, float64) {
		sin, cos := math.Sincos(2 * math.Pi * step / puffs)
		return reach * rx * cos, reach * ry * sin
	}
	cloud := draw.Path{}.MoveTo(at(0, 0.85))
	for i := range puffs {
		x1, y1 := at(float64(i)+0.1, 1.12)
		x2, y2 := at(float64(i)+0.9, 1.12)
		x, y := at(float64(i)+1, 0.85)
		cloud = cloud.CurveTo(x1, y1, x2, y2, x, y)
	}
	outline := func(path draw.Path) draw.Shape { return draw.Shape{Path: path, Fill: draw.White, Pen: sketch.Thin} }
	return draw.At(0, 0, outline(cloud.Closed()), outline(draw.Circle(-0.88*rx, 0.95*ry, 0.45)))
}

// playedRound shows each guess above the card that was then drawn. The key rings the matches.
func playedRound(number int, turns []turn, l *locale.Locale) value.Figure {
	return value.Fitted("a round that was played", func(font.Set) value.Art {
		const pitch = 11.5
		row := pitch * float64(len(turns))
		art := value.Art{Drawing: draw.Drawing{Width: max(46, row+4), Height: 29}}
		art.Add(draw.Shape{Path: draw.Rect{W: art.Width, H: art.Height}.Rounded(2), Fill: draw.Tint},
			sketch.Strong(sketch.Label(art.Width/2, 3, l.Label("tarot.round", l.Int(number)), draw.Middle), draw.Black))
		for i, turn := range turns {
			x := (art.Width-row)/2 + pitch*(float64(i)+0.5)
			art.Add(draw.At(x, 9.8, thought(4.8, 3.5), sketch.Sized(0, 0, l.Int(turn.guess), draw.Middle, 3.6)), smallCard(x, 21, turn.card, l))
			if turn.guess == turn.card {
				art.Key = append(art.Key, draw.Shape{Path: draw.Rect{X: x - 5.6, Y: 5.5, W: 11.2, H: 22.6}.Rounded(2.5), Pen: draw.RoundPen(draw.Accent, 0.6)})
			}
		}
		return art
	})
}

// tableTop shows the pile beside the cards that have been drawn from it.
func tableTop(drawn []int, l *locale.Locale) value.Figure {
	return value.Fitted("the cards on the table", func(font.Set) value.Art {
		const first, pitch = 23, 10.5
		last := first + pitch*float64(len(drawn)-1)
		art := value.Art{Drawing: draw.Drawing{Width: last + 5, Height: 19}}
		art.Add(smallPile(6, 6.5), note(5.5, 17, l.Label("tarot.pile"), draw.Middle), note((first+last)/2, 17, l.Label("tarot.drawn"), draw.Middle))
		for i, number := range drawn {
			art.Add(smallCard(first+pitch*float64(i), 7, number, l))
		}
		return art
	})
}

// tally has a figure for each round, so that pages can break between them.
func tally(g game, rounds int, l *locale.Locale) value.Record {
	slots := g.draws
	if slots > mostDrawsShown {
		slots = 0
	}
	rows := make([]value.Figure, rounds)
	for i := range rows {
		rows[i] = stretched("a row of the tally sheet", 92, 175, func(width float64, _ font.Set) value.Art { return tallyRow(i+1, slots, width, l) })
	}
	return value.Record{"rows": rows, "each_draw": slots > 0}
}

// tallyRow has a bubble and a card for each slot or, with no slots, one box for tally marks.
func tallyRow(round, slots int, width float64, l *locale.Locale) value.Art {
	const left, right, leastPitch, line = 19.0, 25.0, 23.0, 10.4
	room := width - left - right
	fitting := max(1, int(room/leastPitch))
	lines := max(1, (slots+fitting-1)/fitting)
	art := value.Art{Drawing: draw.Drawing{Width: width, Height: line * float64(lines)}}
	box := func(r draw.Rect) draw.Shape {
		return draw.Shape{Path: r.Rounded(0.8), Fill: draw.White, Pen: sketch.Thin}
	}
	art.Add(draw.Shape{Path: draw.Rect{W: width, H: art.Height}.Rounded(2), Fill: draw.Tint},
		sketch.Strong(sketch.Label(2, line/2, l.Label("tarot.round", l.Int(round)), draw.Start), draw.Black),
		note(width-8.5, art.Height-line/2, l.Label("tarot.hit"), draw.End),
		box(draw.Rect{X: width - 7.2, Y: art.Height - line/2 - 2.5, W: 5, H: 5}))
	if slots == 0 {
		art.Add(box(draw.Rect{X: left + 2, Y: 1, W: room - 4, H: line - 2}), note(left+3, 3, l.Label("tarot.matches"), draw.Start))
		return art
	}
	across := (slots + lines - 1) / lines
	for i := range slots {
		x, y := left+room*(float64(i%across)+0.5)/float64(across), line*(float64(i/across)+0.5)
		art.Add(draw.At(x-4.4, y-0.1, thought(5.8, 4.1)), box(draw.Rect{X: x + 2.4, Y: y - 4.4, W: 7.6, H: 8.8}))
	}
	return art
}
