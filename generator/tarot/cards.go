package tarot

import (
	"math"
	"strconv"
	"strings"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

// At this size the 22 trumps share one page, on A4 and on Letter.
const cardWidth, cardHeight = 39.0, 52.0

var (
	gold     = draw.RGB(0xe6b54a)
	paleGold = draw.RGB(0xfbefcd)
	fineInk  = draw.RoundPen(draw.Accent, 0.18)
	ink      = draw.RoundPen(draw.Accent, 0.4)
	// ornament is all that the cards have in common, so that a file stores it once.
	ornament = drawOrnament()
)

func fronts(count int, l *locale.Locale) value.Cutouts {
	return value.Cutouts{
		Name: "a card", Width: cardWidth, Height: cardHeight, Cards: true, Count: count,
		Front: func(i int) ([]draw.Item, error) { return face(i+1, count, l), nil },
	}
}

func centred(width, height float64) draw.Rect {
	return draw.Rect{X: -width / 2, Y: -height / 2, W: width, H: height}
}

// face draws a card about the origin. Its moon waxes from the first card to the last.
func face(number, of int, l *locale.Locale) []draw.Item {
	size := 10.0
	if number >= 100 {
		size = 7.4
	}
	letters := roman(number)
	caption := sketch.Strong(sketch.Sized(0, 17.6, letters, draw.Middle, min(3.1, 20/float64(len(letters)))), draw.Accent)
	caption.Style.Family = font.Serif
	// The frame keeps 3 mm from the cut.
	const zoom = 0.964
	return []draw.Item{draw.Group{Transform: draw.Scale(zoom, zoom), Items: []draw.Item{
		ornament.Fit(centred(cardWidth, cardHeight)),
		draw.At(0, -17.4, moon(2.7, float64(number)/float64(of))...),
		numeral(number, size, l), caption,
	}}}
}

// digits draws a number about the origin.
func digits(number int, size float64, l *locale.Locale) draw.Text {
	text := sketch.Strong(sketch.Sized(0, 0, l.Int(number), draw.Middle, size), draw.Black)
	text.Style.Family = font.Serif
	return text
}

// numeral is digits, underlined if they could be read upside down.
func numeral(number int, size float64, l *locale.Locale) draw.Item {
	text := digits(number, size, l)
	if !turnsIntoAnother(number) {
		return text
	}
	reach, y := 0.22*size*float64(len(text.Text)), 0.49*size
	return draw.At(0, -0.05*size, text, sketch.Line(-reach, y, reach, y, draw.RoundPen(draw.Black, 0.065*size)))
}

// turnsIntoAnother reports whether a number upside down looks like a
// different one. The serifs already say which way up a 1 is.
func turnsIntoAnother(number int) bool {
	upright := strconv.Itoa(number)
	turned := ""
	for _, digit := range upright {
		i := strings.IndexRune("0689", digit)
		if i < 0 {
			return false
		}
		turned = "0986"[i:i+1] + turned
	}
	return turned != upright && turned[0] != '0'
}

func roman(number int) string {
	values := []int{100, 90, 50, 40, 10, 9, 5, 4, 1}
	var b strings.Builder
	for i, letters := range strings.Fields("C XC L XL X IX V IV I") {
		b.WriteString(strings.Repeat(letters, number/values[i]))
		number %= values[i]
	}
	return b.String()
}

func drawOrnament() *draw.Drawing {
	outer := centred(cardWidth, cardHeight).Inset(2.4)
	items := []draw.Item{
		draw.Shape{Path: outer.Rounded(1.6), Fill: draw.Accent},
		draw.Shape{Path: notched(outer.Inset(0.6), 4.6), Fill: draw.White},
		draw.Shape{Path: notched(outer.Inset(1.4), 4.8), Fill: draw.Tint, Pen: fineInk},
	}
	for _, side := range []float64{-1, 1} {
		items = append(items, draw.Group{Transform: draw.Scale(side, 1), Items: rightHalf()})
	}
	items = append(items, sun()...)
	items = append(items, draw.Shape{Path: centred(17, 4.6).Path().Transformed(draw.Translate(0, 17.6)), Fill: draw.White, Pen: fineInk})
	return &draw.Drawing{Width: cardWidth, Height: cardHeight, Items: []draw.Item{draw.At(cardWidth/2, cardHeight/2, items...)}}
}

// rightHalf has the ornaments that are mirrored: stars, a tendril and the ribbon's tail.
func rightHalf() []draw.Item {
	tail := draw.Path{}.MoveTo(7, 16.4).LineTo(11.2, 16.4).LineTo(9.9, 18.6).LineTo(11.2, 20.8).LineTo(7, 20.8).Closed()
	tendril := draw.Path{}.MoveTo(14.2, -7).CurveTo(14.6, -11, 14, -14.6, 11.6, -14.6).
		CurveTo(9.6, -14.6, 9.4, -12, 11, -11.8).CurveTo(12, -11.7, 12.2, -12.9, 11.4, -13.1)
	pen := draw.RoundPen(draw.Accent, 0.25)
	return []draw.Item{
		draw.Shape{Path: star(14.9, -21.4, 1.5, 4), Fill: paleGold},
		draw.Shape{Path: star(14.9, 21.4, 1.5, 4), Fill: paleGold},
		draw.Shape{Path: star(6, -18, 1.5, 4), Fill: draw.Accent},
		draw.Shape{Path: star(9, -19.2, 0.9, 4), Fill: draw.Accent},
		draw.Shape{Path: tendril, Pen: pen},
		draw.Shape{Path: tendril.Transformed(draw.Scale(1, -1)), Pen: pen},
		draw.Shape{Path: tail, Fill: gold, Pen: fineInk},
	}
}

// sun has straight rays and flames by turns, round a disc for the number.
func sun() []draw.Item {
	const pairs = 12
	ray := draw.Path{}.MoveTo(-1.25, -8).LineTo(0, -13.6).LineTo(1.25, -8).Closed()
	flame := draw.Path{}.MoveTo(-0.9, -8).CurveTo(-1.5, -10, 0.3, -10.4, 0, -12.3).CurveTo(1.5, -10.6, 0.3, -9.8, 0.9, -8).Closed()
	var rays, flames draw.Path
	for i := range pairs {
		angle := 2 * math.Pi * float64(i) / pairs
		rays = append(rays, ray.Transformed(draw.Rotate(angle))...)
		flames = append(flames, flame.Transformed(draw.Rotate(angle+math.Pi/pairs))...)
	}
	return []draw.Item{
		draw.Shape{Path: flames, Fill: paleGold, Pen: fineInk},
		draw.Shape{Path: rays, Fill: gold, Pen: fineInk},
		draw.Shape{Path: draw.Circle(0, 0, 8.4), Fill: paleGold, Pen: ink},
		draw.Shape{Path: draw.Circle(0, 0, 7.5), Fill: draw.White, Pen: fineInk},
	}
}

// moon draws a disc about the origin whose given share is lit.
func moon(radius, lit float64) []draw.Item {
	const bend = 0.5523 // places the control points of a quarter ellipse
	r, edge := radius, radius*(0.75-1.75*lit)
	light := draw.Path{}.MoveTo(0, -r).CurveTo(bend*r, -r, r, -bend*r, r, 0).CurveTo(r, bend*r, bend*r, r, 0, r).
		CurveTo(bend*edge, r, edge, bend*r, edge, 0).CurveTo(edge, -bend*r, bend*edge, -r, 0, -r).Closed()
	disc := draw.Circle(0, 0, r)
	return []draw.Item{draw.Shape{Path: disc, Fill: draw.Accent}, draw.Shape{Path: light, Fill: paleGold}, draw.Shape{Path: disc, Pen: draw.RoundPen(draw.Accent, 0.25)}}
}

func star(x, y, radius float64, points int) draw.Path {
	corners := make([]draw.Point, 2*points)
	for i := range corners {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(points))
		reach := radius * (1 - 0.64*float64(i%2))
		corners[i] = draw.Point{X: x + reach*sin, Y: y - reach*cos}
	}
	return draw.Polyline(corners...).Closed()
}

// notched returns a rectangle with a quarter circle bitten out of each corner.
func notched(r draw.Rect, bite float64) draw.Path {
	left, top, right, bottom, k := r.X, r.Y, r.Right(), r.Bottom(), 0.55*bite
	return draw.Path{}.MoveTo(left+bite, top).
		LineTo(right-bite, top).CurveTo(right-bite, top+k, right-k, top+bite, right, top+bite).
		LineTo(right, bottom-bite).CurveTo(right-k, bottom-bite, right-bite, bottom-k, right-bite, bottom).
		LineTo(left+bite, bottom).CurveTo(left+bite, bottom-k, left+k, bottom-bite, left, bottom-bite).
		LineTo(left, top+bite).CurveTo(left+k, top+bite, left+bite, top+k, left+bite, top).Closed()
}

// fan shows the first card, the last, and one between them.
func fan(count int, l *locale.Locale) value.Figure {
	numbers := []int{1, (count + 1) / 2, count}
	if count == 2 {
		numbers = numbers[1:]
	}
	return value.Fitted("the fan of cards", func(font.Set) value.Art {
		const zoom, spread, pivot = 0.54, 0.26, 112
		var cards []draw.Item
		var outlines draw.Path
		for i, number := range numbers {
			angle := spread * (float64(i) - float64(len(numbers)-1)/2)
			paper := draw.Shape{Path: centred(cardWidth, cardHeight).Rounded(3), Fill: draw.White, Pen: draw.RoundPen(draw.DarkGrey, 0.35)}
			place := draw.Translate(0, -pivot).Then(draw.Rotate(angle)).Then(draw.Scale(zoom, zoom))
			cards = append(cards, draw.Group{Transform: place, Items: append([]draw.Item{paper}, face(number, count, l)...)})
			outlines = append(outlines, paper.Path.Transformed(place)...)
		}
		box := outlines.Bounds().Inset(-0.2)
		return value.Art{Drawing: draw.Drawing{Width: box.W, Height: box.H, Items: []draw.Item{draw.At(-box.X, -box.Y, cards...)}}}
	})
}
