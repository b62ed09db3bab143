package picture

import (
	"example.com/puzzlepress/internal/bitmap"
	"example.com/puzzlepress/internal/draw"
)

// IsWhite reports whether the picture would leave no mark on white paper.
func (p *Picture) IsWhite() bool {
	const leastInk = 16
	marks := func(c draw.Color) bool { return int(0xff-min(c.R, c.G, c.B))*int(c.A) > leastInk*0xff }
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
	glance := make(Glance, 0, 3*glanceSide*glanceSide)
	for cell := range glanceSide * glanceSide {
		row, column := cell/glanceSide, cell%glanceSide
		left, right := column*width/glanceSide, (column+1)*width/glanceSide
		var red, green, blue, count int
		for y := row * height / glanceSide; y < (row+1)*height/glanceSide; y++ {
			for p := bitmap.Row(pixels, y)[4*left : 4*right]; len(p) >= 4; p = p[4:] {
				opacity := int(p[3])
				red, green, blue = red+int(0xff-p[0])*opacity, green+int(0xff-p[1])*opacity, blue+int(0xff-p[2])*opacity
			}
			count += right - left
		}
		total := float64(0xff * max(1, count))
		glance = append(glance, float64(red)/total, float64(green)/total, float64(blue)/total)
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
