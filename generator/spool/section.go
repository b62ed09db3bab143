package spool

import (
	"math"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

// cut is a spool cut along its axis, in millimetres of paper. The axis is
// x = 0, and the room for thread runs from y = 0 down to height.
type cut struct {
	// core is a radius, and pack the width of all layers on one side.
	core, pack, height          float64
	perLayer, layers, lastTurns int
	// pitch is the width of a turn, or zero if single turns cannot be shown.
	pitch float64
}

const cutRim, cutOverhang = 2.6, 2.5

func (c cut) reach() float64 { return c.core + c.pack + cutOverhang }

// body draws the wood, hatched as a cut surface is, on either side of the bore.
func (c cut) body() draw.Item {
	bore, reach, bottom := min(0.3*c.core, 2.5), c.reach(), c.height+cutRim
	right := draw.Path{}.MoveTo(bore, -cutRim).LineTo(reach-1, -cutRim).CurveTo(reach+0.4, -cutRim, reach+0.4, 0, reach-1, 0).
		LineTo(c.core, 0).LineTo(c.core, c.height).LineTo(reach-1, c.height).
		CurveTo(reach+0.4, c.height, reach+0.4, bottom, reach-1, bottom).LineTo(bore, bottom).Closed()
	both := append(right.Transformed(draw.Scale(-1, 1)), right...)
	var hatching draw.Path
	for x := -reach - bottom - cutRim; x < reach; x += 1.8 {
		hatching = hatching.MoveTo(x, bottom).LineTo(x+bottom+cutRim, -cutRim)
	}
	return draw.At(0, 0,
		draw.Shape{Path: draw.Rect{X: -bore, Y: -cutRim, W: 2 * bore, H: bottom + cutRim}.Path(), Fill: paleWood, Pen: sketch.Thin},
		draw.Shape{Path: both, Fill: wood},
		draw.Group{Transform: draw.Identity, Clip: both, Items: []draw.Item{draw.Shape{Path: hatching, Pen: draw.Pen{Color: darkWood, Width: 0.15}}}},
		draw.Shape{Path: both, Pen: sketch.Outline},
		sketch.Line(0, -cutRim-1.5, 0, bottom+1.5, draw.Pen{Color: draw.DarkGrey, Width: 0.15, Dash: []float64{3, 0.8, 0.5, 0.8}}))
}

// lastLayer returns where the last layer lies on the right. Odd layers are wound upwards, even ones downwards.
func (c cut) lastLayer() draw.Rect {
	const visible = 0.7
	width := max(visible, c.pack/float64(c.layers))
	height := max(visible, c.height*float64(c.lastTurns)/float64(c.perLayer))
	if c.pitch > 0 {
		height = c.pitch * float64(c.lastTurns)
	}
	box := draw.Rect{X: c.core + c.pack - width, W: width, H: height}
	if c.layers%2 == 1 {
		box.Y = c.height - height
	} else if c.pitch > 0 {
		box.Y = c.height - c.pitch*float64(c.perLayer)
	}
	return box
}

// turns draws the thread on the right as a circle for each turn, with the last layer darker.
func (c cut) turns() []draw.Item {
	pen := draw.Pen{Color: draw.Accent, Width: min(0.25, c.pitch/9)}
	column := func(x, top float64, count int, fill draw.Color) draw.Item {
		var path draw.Path
		for i := range count {
			path = append(path, draw.Circle(x+c.pitch/2, top+c.pitch*(float64(i)+0.5), (c.pitch-pen.Width)/2)...)
		}
		return draw.Shape{Path: path, Fill: fill, Pen: pen}
	}
	var items []draw.Item
	for layer := range c.layers - 1 {
		items = append(items, column(c.core+c.pitch*float64(layer), c.height-c.pitch*float64(c.perLayer), c.perLayer, paleThread))
	}
	last := c.lastLayer()
	return append(items, column(last.X, last.Y, c.lastTurns, darkThread))
}

// bands draws the thread on the right layer by layer or, if even those are too fine, as one block.
func (c cut) bands() []draw.Item {
	const finest = 0.5
	pen, last := draw.Pen{Color: draw.Accent, Width: 0.12}, c.lastLayer()
	items := []draw.Item{draw.Shape{Path: draw.Rect{X: c.core, W: last.X - c.core, H: c.height}.Path(), Fill: paleThread, Pen: pen}}
	if width := c.pack / float64(c.layers); width >= finest {
		for layer := 1; layer < c.layers-1; layer++ {
			x := c.core + width*float64(layer)
			items = append(items, sketch.Line(x, 0, x, c.height, pen))
		}
	}
	return append(items, draw.Shape{Path: last.Path(), Fill: darkThread, Pen: pen})
}

func (c cut) draw() []draw.Item {
	side := c.bands
	if c.pitch > 0 {
		side = c.turns
	}
	right := side()
	return []draw.Item{draw.At(0, 0, right...), draw.Group{Transform: draw.Scale(-1, 1), Items: right}, c.body()}
}

// scaledCut fits the wound spool into a box, and widens the parts that would vanish there.
func (s measures) scaledCut(m model, w winding, halfWidth, height float64) (c cut, toScale bool) {
	const finestPitch = 0.6
	core, pack := toFloat(m.core)/(2*math.Pi), float64(w.layers)*s.thickness.MM()
	zoom := min(halfWidth/(core+pack), height/s.height.MM())
	c = cut{core: zoom * core, pack: zoom * pack, height: zoom * s.height.MM(), perLayer: m.perLayer, layers: w.layers, lastTurns: w.lastTurns}
	const leastCore, leastPack, leastHeight = 1.5, 0.7, 5.0
	if c.core < leastCore || c.pack < leastPack || c.height < leastHeight {
		c.core, c.pack, c.height = max(c.core, 5), max(c.pack, min(float64(w.layers)*1.5, 8)), max(c.height, 8)
		return c, false
	}
	if pitch := zoom * s.thickness.MM(); pitch >= finestPitch {
		c.pitch = pitch
	}
	return c, true
}

// section is larger where it has a wide column to itself. Its labels keep their size.
func (s measures) section(l *locale.Locale, m model, w winding) value.Figure {
	small, large := s.sizedSection(l, m, w, 25, 40), s.sizedSection(l, m, w, 42, 50)
	return value.Figure{Name: small.Name, Draw: func(room value.Room) (value.Art, error) {
		const wide = 130
		if room.Width >= wide {
			return large.Draw(room)
		}
		return small.Draw(room)
	}}
}

func (s measures) sizedSection(l *locale.Locale, m model, w winding, halfWidth, height float64) value.Figure {
	return value.Fitted("the cross-section", func(fonts font.Set) value.Art {
		c, toScale := s.scaledCut(m, w, halfWidth, height)
		count := func(n int, key string) string {
			if n != 1 {
				key += "s"
			}
			return l.Label("spool."+key, l.Int(n))
		}
		reach, bottom, last := c.reach(), c.height+cutRim, c.lastLayer().Centre()
		outside := c.core + c.pack
		across := value.Quantity{Number: value.Round(add(quo(m.core, pi), times(2*w.layers, mm(s.thickness))), 1), Unit: "mm"}
		acrossLabel := l.Quantity(across)
		if across.Number.Rounded() {
			acrossLabel = "≈ " + acrossLabel
		}
		if !toScale {
			acrossLabel += " (" + l.Label("spool.not_to_scale") + ")"
		}
		upright := draw.Group{
			Transform: draw.Rotate(-math.Pi / 2).Then(draw.Translate(-reach-4.4, c.height/2)),
			Items:     []draw.Item{sketch.Label(0, 0, l.Quantity(s.height.Quantity()), draw.Middle)},
		}
		items := append(c.draw(), upright, sketch.Measure(point(-reach-2, 0), point(-reach-2, c.height)),
			sketch.Line(-reach-3, 0, -reach, 0, sketch.Thin), sketch.Line(-reach-3, c.height, -reach, c.height, sketch.Thin),
			sketch.Line(c.core, -cutRim-0.6, c.core, -cutRim-3, sketch.Thin), sketch.Line(outside, -cutRim-0.6, outside, -cutRim-3, sketch.Thin),
			sketch.Line(c.core, -cutRim-2, outside, -cutRim-2, sketch.Thin),
			sketch.Label(c.core+c.pack/2, -cutRim-5.2, count(w.layers, "count_layer"), draw.Middle),
			sketch.Line(-outside, bottom+0.6, -outside, bottom+4, sketch.Thin), sketch.Line(outside, bottom+0.6, outside, bottom+4, sketch.Thin),
			sketch.Measure(point(-outside, bottom+3), point(outside, bottom+3)),
			sketch.Label(0, bottom+6, acrossLabel, draw.Middle),
			leader(last.X, last.Y, reach+1.5, count(w.lastTurns, "count_turn")),
			sketch.Label(reach+2.5, last.Y+labelLeading, l.Label("spool.last_layer"), draw.Start),
		)
		return framed(fonts, items...)
	})
}

// smallSection has no numbers, since the pupil counts. It is equally high for every spool.
func smallSection(l *locale.Locale, perLayer, layers, lastTurns int) value.Figure {
	return value.Fitted("the small spool", func(fonts font.Set) value.Art {
		const height = 30.0
		pitch := min(height/float64(perLayer), 21/float64(layers))
		c := cut{core: 6, pack: pitch * float64(layers), height: pitch * float64(perLayer), perLayer: perLayer, layers: layers, lastTurns: lastTurns, pitch: pitch}
		return framed(fonts, append(c.draw(),
			sketch.Line(3.8, 3, 3.8, -cutRim-2, sketch.Thin), draw.Shape{Path: draw.Circle(3.8, 3, 0.35), Fill: draw.DarkGrey},
			sketch.Label(3.8, -cutRim-4, l.Label("spool.core"), draw.Middle))...)
	})
}
