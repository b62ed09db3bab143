package shoes

import (
	"math"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

const quarterTurn = math.Pi / 2

// fitting returns the left shoe of one pair and the right shoe of another.
func fitting(a, b int) look { return look{{a, left}, {b, right}} }

// two draws two shoes side by side, with the middle of their top edge at (x, y).
func (w *wardrobe) two(shoes look, x, y, length float64) draw.Item {
	half := 0.51 * widthAt(length)
	return draw.At(0, 0, w.place(shoes[0], x-half, y, length), w.place(shoes[1], x+half, y, length))
}

// pairsInRow draws the pairs from first up to end, each above its name.
func (w *wardrobe) pairsInRow(fonts font.Set, first, end int, length float64) value.Art {
	pitch := max(2*widthAt(length)+3, w.widestName(fonts)+2)
	art := value.Art{Drawing: draw.Drawing{Width: float64(end-first) * pitch, Height: length + 5}}
	for pair := first; pair < end; pair++ {
		x := (float64(pair-first) + 0.5) * pitch
		art.Add(w.two(fitting(pair, pair), x, 0, length), name(x, length+2.6, w.colours[pair].name))
	}
	return art
}

// rack opens every worksheet, so it also warns of parameters that they ignore.
func (w *wardrobe) rack() (any, error) {
	if err := w.fitsTask(); err != nil {
		return nil, err
	}
	for _, unused := range []string{"feet", "counting", "sides"} {
		if w.Args.Given(unused) {
			w.Warn(w.Args.Pos(unused).Errorf("%s has no effect on this worksheet", unused).Hintf("it is for the template list"))
		}
	}
	return value.Fitted("the pairs of shoes", func(fonts font.Set) value.Art { return w.pairsInRow(fonts, 0, w.pairs, 17) }), nil
}

// colouring has more blank shoes than are needed, so that it does not tell the answer.
func (w *wardrobe) colouring() (any, error) {
	if err := w.fitsTask(); err != nil {
		return nil, err
	}
	const columns, pitch, length, rowHeight = 9, 17.8, 18.0, 22.0
	looks := combinations.looks(w.pairs, 2)
	rows := len(looks)/columns + 1
	return value.Fitted("shoes to colour in", func(font.Set) value.Art {
		art := value.Art{Drawing: draw.Drawing{Width: columns * pitch, Height: float64(rows) * rowHeight}}
		for i := range rows * columns {
			cell := draw.Rect{X: float64(i%columns) * pitch, Y: float64(i/columns) * rowHeight, W: pitch, H: rowHeight}
			x, y := cell.Centre().X, cell.Centre().Y-length/2
			art.Add(draw.Shape{Path: cell.Inset(0.6).Rounded(1.6), Pen: frame}, w.two(fitting(blank, blank), x, y, length))
			if i < len(looks) {
				art.Key = append(art.Key, w.two(looks[i], x, y, length))
			}
		}
		return art
	}), nil
}

// chart is a table with a row for each left shoe and a column for each right shoe.
func (w *wardrobe) chart() (any, error) {
	if err := w.fitsTask(); err != nil {
		return nil, err
	}
	const length, title = 14.0, 5.0
	const head = title + length + 1.5
	cell := min(9, 56/float64(w.pairs))
	size := cell * float64(w.pairs)
	return value.Fitted("the table of left and right shoes", func(font.Set) value.Art {
		art := value.Art{Drawing: draw.Drawing{Width: head + size + 0.3, Height: head + size + 0.3}}
		// The left shoes lie with their toes to the table, and their title reads upwards.
		upwards := draw.Rotate(-quarterTurn).Then(draw.Translate(2, head+size/2))
		art.Add(
			name(head+size/2, 2, w.Locale.Label("shoes.right_foot")),
			draw.Group{Transform: upwards, Items: []draw.Item{name(0, 0, w.Locale.Label("shoes.left_foot"))}},
		)
		for a := range w.pairs {
			along := head + (float64(a)+0.5)*cell
			art.Add(w.place(shoe{a, right}, along, title, length), w.turned(shoe{a, left}, title+length, along, length, quarterTurn))
			for b := range w.pairs {
				box := draw.Rect{X: head + float64(b)*cell, Y: head + float64(a)*cell, W: cell, H: cell}
				art.Add(draw.Shape{Path: box.Path(), Pen: sketch.Thin})
				entry := name(box.Centre().X, box.Centre().Y, letter(a)+letter(b))
				if a == 0 && b == 1 {
					art.Add(entry)
					continue
				}
				if a == b {
					art.Key = append(art.Key, draw.Shape{Path: box.Path(), Fill: mix(draw.Tint, draw.Accent, 0.15), Pen: sketch.Thin})
				}
				art.Key = append(art.Key, sketch.Answer(entry))
			}
		}
		return art
	}), nil
}

func (w *wardrobe) examples() value.Record {
	return value.Record{
		"saying":     value.Fitted("two pairs that make three", w.saying),
		"square":     value.Fitted("all looks from four pairs", w.square),
		"wrong_feet": value.Fitted("shoes on the wrong feet", w.wrongFeet),
		"dog":        value.Fitted("a dog in four shoes", w.dog),
	}
}

func (w *wardrobe) wrongFeet(font.Set) value.Art {
	const length, pitch = 20.0, 23.0
	art := value.Art{Drawing: draw.Drawing{Width: 2 * pitch, Height: length + 8.5}}
	captions := []string{"shoes.swapped", "shoes.two_left"}
	for i, shoes := range []look{{{0, right}, {1, left}}, {{0, left}, {1, left}}} {
		x := (float64(i) + 0.5) * pitch
		art.Add(w.two(shoes, x, 0, length), name(x, length+6.1, w.Locale.Label(captions[i])))
		// Left and right shoes differ too little to tell at a glance.
		for foot, shoe := range shoes {
			initial := "shoes.left_initial"
			if shoe.side == right {
				initial = "shoes.right_initial"
			}
			art.Add(sketch.Strong(name(x+(float64(foot)-0.5)*widthAt(length), length+2.3, w.Locale.Label(initial)), draw.Black))
		}
	}
	return art
}

func (w *wardrobe) saying(font.Set) value.Art {
	const length, pitch = 24.0, 23.5
	art := value.Art{Drawing: draw.Drawing{Width: 3 * pitch, Height: length + 6}}
	for i, shoes := range []look{fitting(0, 0), fitting(1, 1), fitting(0, 1)} {
		x := (float64(i) + 0.5) * pitch
		art.Add(w.two(shoes, x, 0, length), name(x, length+3, letter(shoes[0].pair)+letter(shoes[1].pair)))
	}
	return art
}

// square shows all variations, with one of each combination on a tinted ground.
func (w *wardrobe) square(font.Set) value.Art {
	const pairs, cell, length = 4, 16.5, 14.0
	art := value.Art{Drawing: draw.Drawing{Width: pairs*cell + 1, Height: pairs*cell + 1}}
	steps := []draw.Point{{X: pairs * cell}}
	for i := range pairs {
		at := float64(i) * cell
		steps = append(steps, draw.Point{X: at, Y: at}, draw.Point{X: at, Y: at + cell})
	}
	steps = append(steps, draw.Point{X: pairs * cell, Y: pairs * cell})
	items := []draw.Item{
		draw.Shape{Path: draw.Rect{W: pairs * cell, H: pairs * cell}.Path(), Pen: frame},
		draw.Shape{Path: draw.Polyline(steps...).Closed(), Fill: draw.Tint, Pen: draw.RoundPen(draw.Accent, 0.5)},
	}
	for _, shoes := range variations.looks(pairs, 2) {
		items = append(items, w.two(shoes, (float64(shoes[1].pair)+0.5)*cell, float64(shoes[0].pair)*cell+(cell-length)/2, length))
	}
	art.Add(draw.At(0.5, 0.5, items...))
	return art
}
