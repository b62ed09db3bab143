package picture

import (
	"example.com/puzzlepress/internal/bitmap"
	"example.com/puzzlepress/internal/draw"
)

// IsWhite reports whether the picture would leave no mark on white paper.
func (p *Picture) IsWhite() bool {
	const faint = 16
	marks := func(c draw.Color) bool { return int(0xff-min(c.R, c.G, c.B))*int(c.A) > faint*0xff }
	white := true
	draw.Walk(p.full.Items, draw.Identity, func(item draw.Item, _ draw.Matrix) {
		switch item := item.(type) {
		case draw.Shape:
			if marks(item.Fill) || item.Pen.Visible() && marks(item.Pen.Color) || item.Gradient != nil || item.Pen.Gradient != nil {
				white = false
			}
		case draw.Image:
			for y := 0; white && y < item.Bitmap.Pixels.Rect.Dy(); y++ {
				for row := bitmap.Row(item.Bitmap.Pixels, y); white && len(row) > 0; row = row[4:] {
					white = !marks(draw.Color{R: row[0], G: row[1], B: row[2], A: row[3]})
				}
			}
		}
	})
	return white
}

const glanceSide = 12

// Glance is a bitmap seen from afar, on white. That of a vector picture is empty.
type Glance []float64

// Glance returns the mean colours of a coarse grid.
func (p *Picture) Glance() Glance {
	if p.bitmap == nil {
		return nil
	}
	pixels := p.bitmap.Pixels
	width, height := pixels.Rect.Dx(), pixels.Rect.Dy()
	glance, counts := make(Glance, 3*glanceSide*glanceSide), make([]float64, glanceSide*glanceSide)
	for y := range height {
		row := bitmap.Row(pixels, y)
		for x := range width {
			cell := y*glanceSide/height*glanceSide + x*glanceSide/width
			counts[cell]++
			for channel := range 3 {
				glance[3*cell+channel] += float64(int(0xff-row[4*x+channel])*int(row[4*x+3])) / 0xff
			}
		}
	}
	for i := range glance {
		glance[i] /= max(1, counts[i/3])
	}
	return glance
}

// Resembles reports whether two pictures are one at different sizes or qualities.
func (g Glance) Resembles(other Glance) bool {
	const mostInACell, mostOnAverage = 24, 3
	total := 0.0
	for i := range min(len(g), len(other)) {
		difference := max(g[i]-other[i], other[i]-g[i])
		if total += difference; difference > mostInACell {
			return false
		}
	}
	return len(g) > 0 && len(other) > 0 && total < mostOnAverage*float64(len(g))
}
