package picture

import (
	"image"
	"slices"

	"example.com/puzzlepress/internal/bitmap"
	"example.com/puzzlepress/internal/draw"
)

// Crop is the outline that a photo gets as a symbol.
type Crop uint8

// The crops. Round cuts the photo to a square first; the others keep its proportions.
const (
	Round Crop = iota
	Rounded
	Uncropped
)

// AsSymbol returns the picture ready for a card: a photo cropped, and anything
// else without its empty margins and its plain white background.
func (p *Picture) AsSymbol(crop Crop) *Picture {
	switch {
	case p.bitmap == nil:
		return &Picture{full: trimmed(p.full)}
	case p.photo:
		return p.cropped(crop)
	}
	pixels := p.bitmap.Pixels
	if hasWhiteBackground(p.bitmap) {
		pixels = withoutBackground(p.bitmap)
	}
	ink := inkBounds(pixels)
	if ink.Empty() {
		return p
	}
	return p.part(pixels, ink)
}

// part returns an area of pixels, which have the size of p's, as a picture of its own.
func (p *Picture) part(pixels *image.NRGBA, area image.Rectangle) *Picture {
	width := p.full.Width * float64(area.Dx()) / float64(pixels.Rect.Dx())
	height := p.full.Height * float64(area.Dy()) / float64(pixels.Rect.Dy())
	if area != pixels.Rect {
		// A copy, since a sub-image would keep all the rest in memory.
		whole := pixels
		pixels = image.NewNRGBA(image.Rectangle{Max: area.Size()})
		for y := range area.Dy() {
			copy(bitmap.Row(pixels, y), bitmap.Row(whole, area.Min.Y+y)[4*area.Min.X:])
		}
	}
	return fromBitmap(&draw.Bitmap{Pixels: pixels, Photo: p.bitmap.Photo}, width, height)
}

func (p *Picture) cropped(crop Crop) *Picture {
	area := p.bitmap.Pixels.Rect
	if crop == Round {
		side := min(area.Dx(), area.Dy())
		// In a tall photo the face is mostly above the middle.
		area = image.Rect(0, 0, side, side).Add(image.Pt((area.Dx()-side)/2, (area.Dy()-side)/4))
	}
	symbol := p.part(p.bitmap.Pixels, area)
	symbol.photo = true
	width, height := symbol.Size()
	var outline draw.Path
	switch crop {
	case Round:
		outline = draw.Ellipse(width/2, height/2, width/2, height/2)
	case Rounded:
		outline = draw.Rect{W: width, H: height}.Rounded(min(width, height) / 7)
	case Uncropped:
		outline = draw.Rect{W: width, H: height}.Path()
	}
	// Without a rim, a white sky would take half the photo away. The clip leaves the line's inner half.
	rim := draw.Shape{Path: outline, Pen: draw.Pen{Color: draw.DarkGrey, Width: max(width, height) / 60}}
	symbol.full.Items = []draw.Item{draw.Group{Transform: draw.Identity, Clip: outline, Items: append(symbol.full.Items, rim)}}
	return symbol
}

// trimmed returns a vector drawing without backdrop and margins, unless that leaves nothing.
func trimmed(d *draw.Drawing) *draw.Drawing {
	page := draw.Rect{W: d.Width, H: d.Height}
	items := withoutBackdrop(d.Items, draw.Identity, page)
	ink := draw.Extent(items).Intersect(page)
	if ink == (draw.Rect{}) {
		return d
	}
	return &draw.Drawing{Width: ink.W, Height: ink.H, Items: []draw.Item{draw.At(-ink.X, -ink.Y, items...)}}
}

// withoutBackdrop drops the lowest items for as long as they are white rectangles that cover the page.
func withoutBackdrop(items []draw.Item, toPage draw.Matrix, page draw.Rect) []draw.Item {
	for ; len(items) > 0; items = items[1:] {
		switch item := items[0].(type) {
		case draw.Shape:
			if !isBackdrop(item, toPage, page) {
				return items
			}
		case draw.Group:
			if item.Items = withoutBackdrop(item.Items, item.Transform.Then(toPage), page); len(item.Items) > 0 {
				return slices.Concat([]draw.Item{item}, items[1:])
			}
		default:
			return items
		}
	}
	return nil
}

func isBackdrop(shape draw.Shape, toPage draw.Matrix, page draw.Rect) bool {
	if shape.Gradient != nil || shape.Pen.Visible() || min(shape.Fill.R, shape.Fill.G, shape.Fill.B) < cleanWhite {
		return false
	}
	// Each corner of the page must have one of the path's, and no point may lie elsewhere.
	inner := page.Inset(min(page.W, page.H) / 50)
	corners := map[[2]bool]bool{}
	for _, segment := range shape.Path.Transformed(toPage) {
		for _, p := range segment.Used() {
			if inner.X < p.X && p.X < inner.Right() || inner.Y < p.Y && p.Y < inner.Bottom() {
				return false
			}
			corners[[2]bool{p.X <= inner.X, p.Y <= inner.Y}] = true
		}
	}
	return len(corners) == 4
}
