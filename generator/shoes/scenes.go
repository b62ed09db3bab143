package shoes

import (
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/value"
)

// dog is seen from above, like its shoes. Only its right half is designed.
func (w *wardrobe) dog(font.Set) value.Art {
	const width, height, length = 36.0, 47.0, 14.0
	fur, patch := draw.RGB(0xecd3ac), draw.RGB(0x9a6a40)
	var items []draw.Item
	both := func(path draw.Path, fill draw.Color, pen draw.Pen) {
		items = append(items, draw.Shape{Path: path, Fill: fill, Pen: pen}, draw.Shape{Path: path.Transformed(draw.Scale(-1, 1)), Fill: fill, Pen: pen})
	}
	limb := func(path draw.Path, thickness float64) {
		items = append(items, draw.Shape{Path: path, Pen: draw.RoundPen(ink, thickness+0.6)}, draw.Shape{Path: path, Pen: draw.RoundPen(fur, thickness)})
	}
	for foot, pair := range []int{0, 1, 1, 0} {
		outwards, y := float64(2*sideOf(foot)-1), 5.5+float64(foot/2)*19.5
		limb(draw.Path{}.MoveTo(3*outwards, y+14.5-5*float64(foot/2)).CurveTo(7*outwards, y+17, 13*outwards, y+18, 13.7*outwards, y+12.5), 2.2)
		items = append(items, w.place(shoe{pair, sideOf(foot)}, 13.5*outwards, y, length))
	}
	limb(draw.Path{}.MoveTo(0, 38).CurveTo(-0.5, 43, 1.5, 45.5, 5, 45.5), 1.4)
	both(draw.Path{}.MoveTo(0, 12).CurveTo(5, 12, 6.8, 17, 6.4, 22).CurveTo(6.2, 26, 5.2, 28, 5.8, 32).CurveTo(6.6, 37, 4.5, 40.5, 0, 40.5), fur, sketch.Outline)
	items = append(items,
		sketch.Line(0, 12.3, 0, 40.2, draw.Pen{Color: fur, Width: 0.4}),
		draw.Shape{Path: draw.Ellipse(1.4, 24, 3, 3.8), Fill: patch}, draw.Shape{Path: draw.Ellipse(-2, 33.5, 2.2, 2.6), Fill: patch},
		draw.Shape{Path: draw.Path{}.MoveTo(-4.2, 14).CurveTo(-2, 16.6, 2, 16.6, 4.2, 14), Pen: draw.RoundPen(draw.Accent, 1.3)},
		draw.Shape{Fill: fur, Pen: sketch.Outline, Path: draw.Path{}.MoveTo(0, 1.2).CurveTo(2.4, 1.2, 2.6, 3.4, 2.8, 5).CurveTo(6, 8, 5.6, 14.6, 0, 14.6).
			CurveTo(-5.6, 14.6, -6, 8, -2.8, 5).CurveTo(-2.6, 3.4, -2.4, 1.2, 0, 1.2).Closed()},
		draw.Shape{Path: draw.Ellipse(0, 1.7, 1.4, 1.1), Fill: ink},
	)
	both(draw.Path{}.MoveTo(3.6, 8.4).CurveTo(7, 7.6, 8.8, 12, 7.6, 15).CurveTo(6, 17, 3, 13, 3.6, 8.4).Closed(), patch, sketch.Outline)
	both(draw.Circle(1.8, 7, 0.6), ink, draw.Pen{})
	return value.Art{Drawing: draw.Drawing{Width: width, Height: height, Items: []draw.Item{draw.At(width/2, 0, items...)}}}
}

const codePitch = 2.8

// code draws an order as a dot for each item and a bar between neighbouring slots, centred on (x, y).
func code(slots int, order []int, x, y float64) draw.Item {
	var items []draw.Item
	next := func() float64 { return x + (float64(len(items))-float64(slots+len(order)-2)/2)*codePitch }
	for slot := 1; slot <= slots; slot++ {
		for _, chosen := range order {
			if chosen == slot {
				items = append(items, draw.Shape{Path: draw.Circle(next(), y, 1), Fill: ink})
			}
		}
		if slot < slots {
			items = append(items, sketch.Line(next(), y-1.8, next(), y+1.8, sketch.Outline))
		}
	}
	return draw.At(0, 0, items...)
}

func codeFigure(slots int, order []int) value.Figure {
	return value.Fitted("a code of dots and bars", func(font.Set) value.Art {
		width := float64(slots+len(order)-1) * codePitch
		return value.Art{Drawing: draw.Drawing{Width: width, Height: 4, Items: []draw.Item{code(slots, order, width/2, 2)}}}
	})
}

// vendingMachine shows the slots, an order in the tray below them, and its code.
func (w *wardrobe) vendingMachine(slots int, order []int) value.Figure {
	const pitch, rim, windowHeight, trayTop, height = 6.0, 2.5, 15.0, 24.0, 34.0
	ball := func(slot int, x, y float64) draw.Item {
		return draw.At(x, y, draw.Shape{Path: draw.Circle(0, 0, 2.2), Fill: mix(draw.RGB(palette[slot-1].rgb), draw.White, 0.55), Pen: sketch.Thin}, name(0, 0, w.Locale.Int(slot)))
	}
	return value.Fitted("a vending machine", func(font.Set) value.Art {
		inner := float64(slots) * pitch
		art := value.Art{Drawing: draw.Drawing{Width: inner + 2*rim, Height: height + 6.5}}
		art.Add(
			draw.Shape{Path: draw.Rect{W: art.Width, H: height}.Inset(0.3).Rounded(2.5), Fill: draw.Tint, Pen: sketch.Outline},
			draw.Shape{Path: draw.Rect{X: rim, Y: trayTop, W: inner, H: 7.5}.Rounded(1.5), Fill: draw.DarkGrey},
			code(slots, order, art.Width/2, height+4),
		)
		for slot := 1; slot <= slots; slot++ {
			x := rim + (float64(slot)-0.5)*pitch
			art.Add(
				draw.Shape{Path: draw.Rect{X: x - 2.7, Y: rim, W: 5.4, H: windowHeight}.Rounded(1), Fill: draw.White, Pen: sketch.Thin},
				draw.Shape{Path: draw.Rect{X: x - 1.6, Y: rim + windowHeight + 2, W: 3.2, H: 2.2}.Rounded(0.8), Fill: draw.Accent},
			)
			for i := range 3 {
				art.Add(ball(slot, x, rim+windowHeight-2.6-4.5*float64(i)))
			}
		}
		for i, slot := range order {
			art.Add(ball(slot, art.Width/2+5*(float64(i)-float64(len(order)-1)/2), trayTop+4))
		}
		return art
	})
}
