package shoes

import (
	"fmt"
	"strings"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

const (
	mostListed = 1000
	nameSize   = 8 * draw.Pt
)

var frame = draw.Pen{Color: draw.LightGrey, Width: 0.25}

func (w *wardrobe) drawable() error {
	if w.pairs > mostDrawn {
		return w.Args.Pos("pairs").Errorf("%d pairs cannot be drawn: each needs a letter", w.pairs).Hintf("give at most %d", mostDrawn)
	}
	return nil
}

func (w *wardrobe) shelf() (any, error) {
	if err := w.drawable(); err != nil {
		return nil, err
	}
	figures := make([]value.Figure, w.pairs)
	for pair := range figures {
		figures[pair] = value.Fitted("a pair of shoes", func(fonts font.Set) value.Art { return w.pairsInRow(fonts, pair, pair+1, 17) })
		figures[pair].Words = w.colours[pair].name
	}
	return figures, nil
}

func (w *wardrobe) checklist() (any, error) {
	if err := w.drawable(); err != nil {
		return nil, err
	}
	count := w.rule.count(w.pairs, w.feet)
	switch {
	case count > mostListed:
		return nil, w.Args.Pos("pairs", "colours", "feet", "counting").Errorf("the list would have %d looks, and it can have at most %d", count, mostListed).
			Hintf("%s", w.shorterList())
	case count == 0 && w.pairs > 0:
		return nil, w.Args.Pos("feet").Errorf("%d shoes are too few for %d feet", 2*w.pairs, w.feet).Hintf("give at least %d pairs", (w.feet+1)/2)
	}
	looks := w.rule.looks(w.pairs, w.feet)
	figures := make([]value.Figure, len(looks))
	for i, worn := range looks {
		figures[i] = value.Fitted("a look", func(fonts font.Set) value.Art { return w.card(fonts, i+1, worn, w.shoeLength(len(looks))) })
		figures[i].Words = w.words(worn)
	}
	return figures, nil
}

// shorterList says how to get below mostListed.
func (w *wardrobe) shorterList() string {
	for pairs := w.pairs; 2*pairs >= w.feet; pairs-- {
		if w.rule.count(pairs, w.feet) <= mostListed {
			return fmt.Sprintf("with these feet and this counting, give at most %d pairs", pairs)
		}
	}
	return "give fewer feet, or count " + string(combinations)
}

// showsSides reports whether looks can differ in nothing but the sides of their shoes.
func (w *wardrobe) showsSides() bool { return w.rule == eitherFoot || w.rule == anyTwo }

func (w *wardrobe) sideName(s side) string {
	return w.Locale.Label([...]string{left: "shoes.left", right: "shoes.right"}[s])
}

func (w *wardrobe) words(worn look) string {
	names := make([]string, len(worn))
	for i, s := range worn {
		names[i] = w.colours[s.pair].name
		if w.showsSides() {
			names[i] += " (" + w.sideName(s.side) + ")"
		}
	}
	return strings.Join(names, " + ")
}

func name(x, y float64, text string) draw.Text {
	return sketch.Sized(x, y, text, draw.Middle, nameSize)
}

func (w *wardrobe) widestName(fonts font.Set) float64 {
	widest := 0.0
	for _, text := range w.names() {
		widest = max(widest, fonts.Measure(text, font.Style{Family: font.Sans}, nameSize))
	}
	return widest
}

// shoeLength lets a short list fill its page, and leaves room for many feet.
func (w *wardrobe) shoeLength(looks int) float64 {
	switch {
	case w.feet > 2:
		return 21
	case looks <= 16 && !w.showsSides():
		return 30
	default:
		return 26
	}
}

// card draws one entry of the list. All cards of a list have one size, so that they line up.
func (w *wardrobe) card(fonts font.Set, number int, worn look, length float64) value.Art {
	const margin, padding, top, line = 0.6, 3.0, 7.5, 3.6
	pitch := max(widthAt(length)+1.4, w.widestName(fonts)+1.6)
	var art value.Art
	art.Width, art.Height = float64(w.feet)*pitch+2*(padding+margin), top+length+line+3+margin
	if w.showsSides() {
		art.Height += line
	}
	box := draw.Rect{W: art.Width, H: art.Height}.Inset(margin)
	count := sketch.Sized(box.Right()-2.2, box.Y+3.8, w.Locale.Int(number), draw.End, nameSize)
	count.Color = draw.DarkGrey
	art.Add(
		draw.Shape{Path: box.Rounded(2), Pen: frame}, count,
		draw.Shape{Path: draw.Rect{X: box.X + 2, Y: box.Y + 2, W: 3.6, H: 3.6}.Rounded(0.5), Pen: draw.RoundPen(draw.Accent, 0.3)},
	)
	for foot, s := range worn {
		x, y := margin+padding+(float64(foot)+0.5)*pitch, top+length+2.8
		art.Add(w.place(s, x, top, length), name(x, y, w.colours[s.pair].name))
		if w.showsSides() {
			which := name(x, y+line, w.sideName(s.side))
			which.Color = draw.DarkGrey
			art.Add(which)
		}
	}
	return art
}

func barefoot(feet int) value.Figure {
	length := min(54, 320/float64(feet))
	pitch := 1.1 * widthAt(length)
	sole := draw.Path{}.MoveTo(12, 20).CurveTo(22, 17, 36, 25, 38, 37).CurveTo(39.5, 49, 35, 60, 34, 72).CurveTo(33.4, 80, 35, 86, 33, 93).
		CurveTo(30, 102, 15, 102, 13, 92).CurveTo(11.4, 83, 18, 75, 18, 64).CurveTo(18, 52, 5, 48, 4.4, 35).CurveTo(4, 28, 6, 22, 12, 20).Closed()
	for _, toe := range [][4]float64{{9.5, 9.5, 5.6, 7.5}, {20, 10, 3.5, 5}, {27.4, 13.4, 3.1, 4.4}, {33.4, 18.4, 2.7, 3.8}, {38, 24.6, 2.3, 3.2}} {
		sole = append(sole, draw.Ellipse(toe[0], toe[1], toe[2], toe[3])...)
	}
	return value.Fitted("bare feet", func(font.Set) value.Art {
		art := value.Art{Drawing: draw.Drawing{Width: float64(feet) * pitch, Height: length}}
		for foot := range feet {
			zoom := length / trainerLength
			place := facing(sideOf(foot)).Then(draw.Scale(zoom, zoom)).Then(draw.Translate(float64(foot)*pitch+(pitch-widthAt(length))/2, 0))
			art.Add(draw.Shape{Path: sole.Transformed(place), Fill: draw.Tint, Pen: draw.RoundPen(draw.Accent, 0.4)})
		}
		return art
	})
}
