package tarot

import (
	"math"
	"math/big"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

type bar struct {
	at     int
	chance *big.Rat
	// pale bars stand back.
	pale bool
}

// chart is a bar chart of chances, on a scale of per cent.
type chart struct {
	bars           []bar
	xTitle, yTitle string
	ticks          []value.Decimal
	// height is that of the scale.
	height float64
	// halfway draws a line at one half; blank leaves the bars to the key.
	halfway, blank bool
}

// visibleBars leaves out the tails that would print as 0.0%, if the chart would be crowded with them.
func visibleBars(chances []*big.Rat) []bar {
	const roomy = 13
	var bars []bar
	for hits, chance := range chances {
		bars = append(bars, bar{at: hits, chance: chance})
	}
	for len(bars) > roomy {
		lowest, rest := bars[0], bars[1:]
		if last := len(bars) - 1; bars[last].chance.Cmp(lowest.chance) <= 0 {
			lowest, rest = bars[last], bars[:last]
		}
		if lowest.chance.Cmp(ratio(1, 2000)) >= 0 {
			break
		}
		bars = rest
	}
	return bars
}

func hitsChart(g game, rounds int, height float64, l *locale.Locale) value.Figure {
	return stretched("the bar chart", 75, 16*float64(rounds+3), func(width float64, fonts font.Set) value.Art {
		peak := g.exactly(g.likeliest(rounds)[0], rounds)
		return chart{
			bars: visibleBars(g.distribution(rounds)), xTitle: l.Label("tarot.hits_axis"), yTitle: l.Label("tarot.chance_axis"),
			ticks: sketch.Ticks(100*float(peak), 5), height: height,
		}.draw(min(width, 160), fonts, l)
	})
}

func waitingChart(g game, rounds []int, blank bool, l *locale.Locale) value.Figure {
	return stretched("the bar chart", 75, 13*float64(len(rounds)+1), func(width float64, fonts font.Set) value.Art {
		c := chart{xTitle: l.Label("tarot.rounds_axis"), yTitle: l.Label("tarot.no_hit_axis"), ticks: sketch.Ticks(100, 2), height: 24, halfway: true, blank: blank}
		if blank {
			c.ticks, c.height = sketch.Ticks(100, 10), 50
		}
		for _, n := range rounds {
			chance := g.noHit(n)
			c.bars = append(c.bars, bar{n, chance, chance.Cmp(half) >= 0})
		}
		return c.draw(width, fonts, l)
	})
}

func (c chart) draw(width float64, fonts font.Set, l *locale.Locale) value.Art {
	const left, wideLabel, uprightLabel = 8.0, 7.0, 2.9
	pitch := (width - left) / float64(len(c.bars))
	// Values stand inside the bars where the line at one half would run through them.
	inside := c.halfway && pitch >= 1.2*wideLabel
	top := 7.0
	if pitch < wideLabel {
		top = 11
	} else if inside {
		top = 5.5
	}
	base, most := top+c.height, float(c.ticks[len(c.ticks)-1].Rat())
	level := func(percent float64) float64 { return base - c.height*percent/most }
	art := value.Art{Drawing: draw.Drawing{Width: width, Height: base + 9}}
	art.Add(note(0, 1.5, c.yTitle, draw.Start), note((left+width)/2, base+7.2, c.xTitle, draw.Middle))
	for _, tick := range c.ticks {
		y := level(float(tick.Rat()))
		art.Add(sketch.Line(left-1, y, width, y, sketch.Guide), note(left-1.8, y, l.Decimal(tick), draw.End))
	}
	if c.halfway {
		art.Add(sketch.Line(left, level(50), width, level(50), draw.Pen{Color: draw.Black, Width: 0.3, Dash: []float64{1.5, 1}}))
	}
	every := 1
	if pitch < 6 {
		every = 5
	}
	var bars []draw.Item
	for i, b := range c.bars {
		x, y := left+pitch*(float64(i)+0.5), level(100*float(b.chance))
		if c.halfway || b.at%every == 0 {
			art.Add(sketch.Line(x, base, x, base+0.9, sketch.Thin), sketch.Label(x, base+3.1, l.Int(b.at), draw.Middle))
		}
		shape := draw.Shape{Path: draw.Rect{X: x - 0.36*pitch, Y: y, W: 0.72 * pitch, H: base - y}.Path(), Fill: draw.Accent, Pen: fineInk}
		text := l.Decimal(percentage(b.chance, 1).Number)
		label := sketch.Strong(sketch.Sized(x, y+2.1, text, draw.Middle, smallPrint), draw.White)
		if b.pale {
			shape.Fill, label.Color = draw.Tint, draw.Black
		}
		bars = append(bars, shape)
		switch {
		case inside && base-y > 4:
			bars = append(bars, label)
		case pitch >= wideLabel:
			bars = append(bars, draw.At(x, y-2, backed(text, draw.Middle, fonts)...))
		case pitch >= uprightLabel:
			bars = append(bars, draw.Group{Transform: draw.Rotate(-math.Pi / 2).Then(draw.Translate(x, y-0.9)), Items: backed(text, draw.Start, fonts)})
		}
	}
	if c.blank {
		art.Key = bars
	} else {
		art.Add(bars...)
	}
	art.Add(draw.Shape{Path: draw.Between(left, top, left, base).LineTo(width, base), Pen: sketch.Outline})
	return art
}

// backed returns a bar's value on white, so that no guide line strikes it out.
func backed(text string, anchor draw.Anchor, fonts font.Set) []draw.Item {
	label := sketch.Sized(0, 0, text, anchor, smallPrint)
	box := centred(fonts.Measure(text, label.Style, label.Size)+0.8, 2.7)
	if anchor == draw.Start {
		box.X = -0.4
	}
	return []draw.Item{draw.Shape{Path: box.Path(), Fill: draw.White}, label}
}
