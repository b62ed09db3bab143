package formula

import "example.com/puzzlepress/internal/draw"

// radical is a root. A square root has no index.
type radical struct{ index, body list }

func (r radical) layout(t *typesetter, s style) box {
	em := s.em()
	body := r.body.layout(t, s.cramp().nest())
	// The least height and depth let the roots of a line match.
	top := max(body.ascent, 0.64*em) + s.pick(0.17, 0.12) + s.rule()
	bottom := max(0.16*em, body.descent+0.06*em)
	height := (top + bottom) / em

	// In ems, from the sign's lowest point.
	hook := min(0.36+0.16*height, 0.85)
	foot := min(0.3+0.035*height, 0.44)
	corner := foot + min(0.22+0.09*height, 0.52)
	thin, thick, bar := 0.044*s.weight(), 0.088*s.weight(), s.rule()/em
	end := corner + body.width/em + 0.14
	const shoulder = 0.18
	// The strokes' inner edges meet at this part of their length.
	meet := 0.19 / (1 + 0.12*height)
	sign := draw.Polyline(
		draw.Point{X: 0.02, Y: 0.1 - hook},
		draw.Point{X: shoulder, Y: -hook},
		draw.Point{X: foot + (corner-foot)*meet/height - thin/2, Y: -meet},
		draw.Point{X: corner - thin, Y: -height},
		draw.Point{X: end, Y: -height},
		draw.Point{X: end, Y: bar - height},
		draw.Point{X: corner - (corner-foot)*bar/height, Y: bar - height},
		draw.Point{X: foot + thin/2},
		draw.Point{X: foot - thin/2},
		draw.Point{X: shoulder + 0.03 - thick, Y: 0.095 - hook},
		draw.Point{X: 0.036, Y: 0.128 - hook},
	).Closed()

	var b box
	x := 0.0
	if r.index != nil {
		index := r.index.layout(t, s.script().script())
		right := foot * em
		x = max(0, index.width+0.04*em-right)
		b.put(index, x+right-index.width, bottom-(hook+0.09)*em-index.descent)
	}
	b.fill(sign.Transformed(draw.Scale(em, em).Then(draw.Translate(x, bottom))), s.color)
	b.put(body, x+(corner+0.05)*em, 0)
	b.width += 0.05 * em
	return b
}
