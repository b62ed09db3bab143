package draw

import "example.com/puzzlepress/internal/font"

// Lettering returns the outlines of a text as a path, with the baseline's
// start at the origin, for letters that are stroked, stretched or packed.
func Lettering(runs []font.Run, size float64) Path {
	var path Path
	x := 0.0
	for _, run := range runs {
		for _, glyph := range run.Glyphs {
			place := Scale(size, size).Then(Translate(x*size, 0))
			path = append(path, glyphPath(run.Face.Outline(glyph.Rune)).Transformed(place)...)
			x += float64(glyph.Advance+glyph.Kern) / font.UnitsPerEm
		}
	}
	return path
}

func glyphPath(contours []font.Contour) Path {
	var path Path
	for _, contour := range contours {
		path = path.MoveTo(contour[0].From.X, contour[0].From.Y)
		for _, arc := range contour {
			from, via, to := arc.From, arc.Via, arc.To
			if arc.Straight() {
				path = path.LineTo(to.X, to.Y)
				continue
			}
			path = path.CurveTo((from.X+2*via.X)/3, (from.Y+2*via.Y)/3, (to.X+2*via.X)/3, (to.Y+2*via.Y)/3, to.X, to.Y)
		}
		path = path.Closed()
	}
	return path
}
