package spool

import (
	"math"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

// Wood and thread are light enough for their outlines to survive a photocopier.
var (
	paleWood   = draw.RGB(0xf7e8cb)
	wood       = draw.RGB(0xebcf9f)
	darkWood   = draw.RGB(0xc39a5e)
	paleThread = draw.RGB(0xd3e5f6)
	thread     = draw.RGB(0x93bce3)
	darkThread = draw.RGB(0x4f88bf)
)

// The pictured spool stands about x = 0 and is seen a little from above.
const (
	tilt                  = 0.28
	rimRadius, rimDepth   = 16.5, 3.0
	coreRadius            = 10.5
	underTop, aboveBottom = 8.0, 44.0
	girthRadius, girthY   = coreRadius + 1.8, 16.5
	strand                = 1.55
	picturedTurns         = 13
	labelLeading          = 3.9
)

// cylinderShading shades a cylinder that is lit from the left.
func cylinderShading(radius float64, dark, middle, light draw.Color) *draw.Gradient {
	return &draw.Gradient{
		From: draw.Point{X: -radius}, To: draw.Point{X: radius}, Transform: draw.Identity,
		Stops: []draw.Stop{{Offset: 0, Color: middle}, {Offset: 0.3, Color: light}, {Offset: 0.65, Color: middle}, {Offset: 1, Color: dark}},
	}
}

// front continues a path from (−radius, y) round the near side of the axis to (radius, y).
func front(path draw.Path, radius, y float64) draw.Path {
	const kappa = 4 * (math.Sqrt2 - 1) / 3
	sag := tilt * radius
	return path.CurveTo(-radius, y+kappa*sag, -kappa*radius, y+sag, 0, y+sag).CurveTo(kappa*radius, y+sag, radius, y+kappa*sag, radius, y)
}

func disc(radius, y float64) draw.Path { return draw.Ellipse(0, y, radius, tilt*radius) }

func cylinder(radius, top, bottom float64) draw.Shape {
	side := front(draw.Path{}.MoveTo(-radius, top).LineTo(-radius, bottom), radius, bottom).LineTo(radius, top).Closed()
	return draw.Shape{Path: side, Fill: wood, Gradient: cylinderShading(radius, darkWood, wood, paleWood), Pen: sketch.Outline}
}

func rim(top float64) draw.Item {
	return draw.At(0, 0, cylinder(rimRadius, top, top+rimDepth),
		draw.Shape{Path: disc(rimRadius, top), Fill: paleWood, Pen: sketch.Outline},
		draw.Shape{Path: disc(rimRadius-2, top), Pen: draw.RoundPen(darkWood, 0.15)})
}

// yarn draws a stretch of thread with an outline and a glint.
func yarn(path draw.Path, shading *draw.Gradient, end draw.Cap) draw.Item {
	return draw.At(0, 0,
		draw.Shape{Path: path, Pen: draw.Pen{Color: draw.Accent, Width: strand + 0.2, Cap: end}},
		draw.Shape{Path: path, Pen: draw.Pen{Color: thread, Gradient: shading, Width: strand - 0.25, Cap: draw.RoundCap}},
		draw.Shape{Path: path.Transformed(draw.Translate(0, -0.15)), Pen: draw.Pen{Color: draw.White, Width: 0.2, Cap: draw.RoundCap, Dash: []float64{0.9, 1.1}}})
}

// woodenSpool draws the spool with its first layer begun, so that the core still shows.
func woodenSpool() []draw.Item {
	const radius = coreRadius + strand/2
	shading := cylinderShading(radius, darkThread, thread, paleThread)
	level := func(turn int) float64 { return aboveBottom - strand*(float64(turn)+0.5) }
	top := level(picturedTurns - 1)
	items := []draw.Item{
		draw.Shape{Path: draw.Ellipse(1, aboveBottom+rimDepth+0.8, rimRadius+1, tilt*rimRadius+0.2), Fill: draw.RGB(0xe2e2e2)},
		rim(aboveBottom), yarn(disc(radius, top), shading, draw.RoundCap), cylinder(coreRadius, underTop, aboveBottom-strand),
	}
	for turn := range picturedTurns - 1 {
		items = append(items, yarn(front(draw.Path{}.MoveTo(-radius, level(turn)), radius, level(turn)), shading, draw.RoundCap))
	}
	// The last turn leaves the spool at the front and trails off in a loop.
	last := front(draw.Path{}.MoveTo(-radius, top), radius, top)[:2]
	y := top + tilt*radius
	loose := last.CurveTo(9, y, 13, y-0.5, 19, y+1).CurveTo(23, y+2, 24, y+3, 29, y+3).LineTo(31, y+3).
		CurveTo(38, y+3, 43, y+6, 41.5, y+11).CurveTo(40.5, y+14.5, 35, y+16, 31, y+14.5)
	curl := draw.Path{}.MoveTo(31, y+14.5).CurveTo(26, y+12.6, 28, y+8, 32, y+8.6).CurveTo(38, y+9.5, 34, y+18, 42, y+18)
	holeY := underTop - rimDepth
	tip := draw.Shape{Path: draw.Circle(42, y+18, strand/2+0.1), Fill: draw.Accent}
	return append(items, tip, yarn(loose, nil, draw.RoundCap), yarn(curl, nil, draw.ButtCap), rim(holeY),
		draw.Shape{Path: disc(8.5, holeY), Fill: draw.White, Pen: draw.RoundPen(draw.Accent, 0.3)},
		draw.Shape{Path: disc(3, holeY), Fill: draw.RGB(0x6b4f2a), Pen: sketch.Outline})
}

// girth draws an arrow that runs once round the core and vanishes behind it.
func girth() draw.Item {
	pen := draw.RoundPen(draw.Black, 0.3)
	at := func(angle float64) draw.Point {
		return point(girthRadius*math.Cos(angle), girthY+tilt*girthRadius*math.Sin(angle))
	}
	arc := func(from, to float64) draw.Item {
		points := make([]draw.Point, 33)
		for i := range points {
			points[i] = at(from + (to-from)*float64(i)/float64(len(points)-1))
		}
		return draw.Shape{Path: draw.Polyline(points...), Pen: pen}
	}
	const near = math.Pi / 2
	hidden := math.Acos(coreRadius / girthRadius)
	return draw.At(0, 0, arc(-hidden, near-0.08), arc(near+0.1, math.Pi+hidden), sketch.Head(at(near+0.1), at(near-0.02), pen))
}

// caption is the name of a measure, above its letter and size.
type caption struct{ name, letter, size string }

func (c caption) draw(fonts font.Set, x, y float64) draw.Item {
	group := draw.At(x, y, sketch.Label(0, 0, c.name, draw.Start))
	size := sketch.Strong(sketch.Label(0, labelLeading, c.size, draw.Start), draw.Black)
	if c.letter != "" {
		letter := sketch.Variable(sketch.Label(0, labelLeading, c.letter, draw.Start))
		size.At.X = fonts.Measure(letter.Text, letter.Style, letter.Size) + 1
		group.Items = append(group.Items, letter)
	}
	group.Items = append(group.Items, size)
	return group
}

func newCaption(l *locale.Locale, key, letter string, size value.Quantity) caption {
	c := caption{l.Label("spool." + key), letter, l.Quantity(size)}
	if size.Number.Rounded() {
		c.size = "≈ " + c.size
	} else if letter != "" {
		c.size = "= " + c.size
	}
	return c
}

// framed moves items to the corner of a drawing just large enough for them.
func framed(fonts font.Set, items ...draw.Item) value.Art {
	const margin = 1 // room for the widest pen
	box := outlines(fonts, items).Bounds().Inset(-margin)
	return value.Art{Drawing: draw.Drawing{Width: box.W, Height: box.H, Items: []draw.Item{draw.At(-box.X, -box.Y, items...)}}}
}

// outlines measures text in its font, where draw.Extent only allows for the widest letters.
func outlines(fonts font.Set, items []draw.Item) draw.Path {
	var path draw.Path
	for _, item := range items {
		switch item := item.(type) {
		case draw.Shape:
			path = append(path, item.Path...)
		case draw.Text:
			width := fonts.Measure(item.Text, item.Style, item.Size)
			start := item.At.X - width*float64(item.Anchor)/2
			path = append(path, draw.Between(start, item.At.Y-0.7*item.Size, start+width, item.At.Y)...)
		case draw.Group:
			inner := item.Clip
			if inner == nil {
				inner = outlines(fonts, item.Items)
			}
			path = append(path, inner.Transformed(item.Transform)...)
		}
	}
	return path
}

func point(x, y float64) draw.Point { return draw.Point{X: x, Y: y} }

func (s measures) picture(l *locale.Locale, lettered bool) value.Figure {
	return value.Fitted("the spool", func(fonts font.Set) value.Art {
		label := func(key, letter string, size value.Quantity, x, y float64) draw.Item {
			if !lettered {
				letter = ""
			}
			return newCaption(l, key, letter, size).draw(fonts, x, y)
		}
		const measureX, gaugeX = -rimRadius - 3, 29.0
		gaugeY := aboveBottom - strand*(picturedTurns-0.5) + tilt*(coreRadius+strand/2) + 3
		note := sketch.Sized(0, 54.8, l.Label("spool.not_to_scale"), draw.Middle, 7.5*draw.Pt)
		note.Color = draw.DarkGrey
		height := label("height", "h", s.height.Quantity(), 0, 0)
		items := append(woodenSpool(),
			girth(), sketch.Line(girthRadius+0.6, girthY-0.6, 19.5, 9, sketch.Thin),
			label("circumference", "u", s.core(), 20.5, 7),
			sketch.Line(measureX-1, underTop, -rimRadius-0.6, underTop, sketch.Thin),
			sketch.Line(measureX-1, aboveBottom, -rimRadius-0.6, aboveBottom, sketch.Thin),
			sketch.Measure(point(measureX, underTop), point(measureX, aboveBottom)),
			draw.At(measureX-framed(fonts, height).Width+0.5, 24, height),
			sketch.Arrow(point(gaugeX, gaugeY-5), point(gaugeX, gaugeY-strand/2-0.1), sketch.Thin),
			sketch.Arrow(point(gaugeX, gaugeY+4), point(gaugeX, gaugeY+strand/2+0.1), sketch.Thin),
			label("thickness", "f", s.thickness.Quantity(), 20.5, gaugeY-11.3),
			label("length", "l", s.length.Quantity(), 20.5, gaugeY+19), note,
		)
		return framed(fonts, items...)
	})
}

// rings shows why each layer adds 2πf: its turns lie on a circle whose radius is f greater.
func rings(l *locale.Locale) value.Figure {
	return value.Fitted("the layers from above", func(fonts font.Set) value.Art {
		const core, width, layers = 5.7, 5.6, 3
		const outer = core + layers*width
		var items, labels []draw.Item
		for layer := layers; layer > 0; layer-- {
			radius := core + float64(layer)*width
			items = append(items, draw.Shape{Path: draw.Circle(0, 0, radius), Fill: [2]draw.Color{thread, paleThread}[layer%2], Pen: draw.RoundPen(draw.Accent, 0.3)})
			y := 5.4 * float64(layer)
			middle := radius - width/2
			x := math.Sqrt(middle*middle - y*y)
			labels = append(labels, leader(x, y, outer+2, l.Label("spool.layer", l.Int(layer))),
				sketch.Measure(point(0, width-radius), point(0, -radius)),
				sketch.Variable(sketch.Label(-2.4, width/2-radius-0.25, "f", draw.Middle)))
		}
		items = append(items, draw.Shape{Path: draw.Circle(0, 0, core), Fill: wood, Pen: sketch.Outline},
			draw.Shape{Path: draw.Circle(0, 0, 0.4), Fill: draw.Black},
			sketch.Arrow(point(0, 0), point(0, -core), sketch.Thin),
			sketch.Variable(sketch.Label(-2.2, -core/2, "r", draw.Middle)),
			leader(core/2, 0, outer+2, l.Label("spool.core")))
		return framed(fonts, append(items, labels...)...)
	})
}

// leader names the thing at (x, y) with words that begin to the right of end.
func leader(x, y, end float64, words string) draw.Item {
	return draw.At(0, 0, draw.Shape{Path: draw.Circle(x, y, 0.35), Fill: draw.DarkGrey},
		sketch.Line(x, y, end, y, sketch.Thin), sketch.Label(end+1, y, words, draw.Start))
}
