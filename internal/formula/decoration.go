package formula

import "example.com/puzzlepress/internal/draw"

// decoration draws over, under, around or through a box.
type decoration func(t *typesetter, body box, s style) box

// decorated is a body with its decoration.
type decorated struct {
	body       list
	decoration decoration
}

func (d decorated) layout(t *typesetter, s style) box {
	return d.decoration(t, d.body.layout(t, s), s)
}

// topped centres a mark, which stands on its own baseline, just above the body.
func topped(body, mark box, s style) box {
	x := (body.width-mark.width)/2 + body.skew
	b := box{italic: body.italic, skew: body.skew}
	b.put(body, max(0, -x), 0)
	b.put(mark, max(0, x), -max(body.ascent, xHeight*s.em())-0.08*s.em())
	return b
}

// accent uses a character of the font, whose ink begins at the given height in ems.
func accent(character string, foot float64) decoration {
	return func(t *typesetter, body box, s style) box {
		var mark box
		mark.put(t.sign(character, s), 0, foot*s.em())
		mark.descent = 0
		return topped(body, mark, s)
	}
}

func macron(_ *typesetter, body box, s style) box {
	var mark box
	mark.rule(0, max(0.34*s.em(), body.width-0.2*s.em()), -s.rule()/2, 0.9*s.rule(), s.color)
	return topped(body, mark, s)
}

func arrow(_ *typesetter, body box, s style) box {
	em := s.em()
	pen := draw.RoundPen(s.color, 0.8*s.rule())
	tip, y, length, spread := max(0.42*em, body.width-0.08*em), -0.1*em, 0.14*em, 0.095*em
	path := draw.Between(pen.Width/2, y, tip, y).MoveTo(tip-length, y-spread).
		CurveTo(tip-0.8*length, y-0.5*spread, tip-0.4*length, y-0.15*spread, tip, y).
		CurveTo(tip-0.4*length, y+0.15*spread, tip-0.8*length, y+0.5*spread, tip-length, y+spread)
	var mark box
	mark.paint(draw.Shape{Path: path, Pen: pen})
	return topped(body, mark, s)
}

func wideHat(_ *typesetter, body box, s style) box {
	w := max(0.36*s.em(), body.width-0.1*s.em())
	h, tip := min(0.12*s.em()+0.05*w, 0.28*s.em()), 0.4*s.rule()
	var mark box
	mark.fill(draw.Path{}.MoveTo(0, -tip).LineTo(w/2, -h).LineTo(w, -tip).LineTo(w, 0).
		LineTo(w/2, 1.2*s.rule()-h).LineTo(0, 0).Closed(), s.color)
	return topped(body, mark, s)
}

func overline(_ *typesetter, b box, s style) box {
	inset := min(0.02*s.em(), b.width/2)
	b.rule(inset, b.width-inset, -b.ascent-0.13*s.em(), s.rule(), s.color)
	return b
}

func underline(_ *typesetter, b box, s style) box {
	b.rule(0, b.width, b.descent+0.13*s.em(), s.rule(), s.color)
	b.italic = 0
	return b
}

// braceDepth is the extent in ems of a lying brace from its ends to its point.
const braceDepth = 0.3

func overbrace(_ *typesetter, body box, s style) box {
	return withBrace(body, -body.ascent-(0.1+braceDepth)*s.em(), 1, s)
}

func underbrace(_ *typesetter, body box, s style) box {
	return withBrace(body, body.descent+(0.12+braceDepth)*s.em(), -1, s)
}

// withBrace adds a lying brace whose point is at y, and which opens downwards
// if direction is 1 and upwards if it is -1.
func withBrace(body box, y, direction float64, s style) box {
	em := s.em()
	b := box{width: max(body.width, 0.8*em)}
	b.centre(body, 0)
	b.fill(braceOfWidth(braceDepth, b.width/em, s.weight()).Transformed(draw.Matrix{0, direction * em, em, 0, b.width / 2, y}), s.color)
	return b
}

func frame(_ *typesetter, body box, s style) box {
	room := 0.28 * s.em()
	b := body.padded(room + s.rule())
	top, bottom := b.ascent+room, b.descent+room
	edge := draw.Rect{Y: -top, W: b.width, H: top + bottom}.Inset(s.rule() / 2)
	b.paint(draw.Shape{Path: edge.Path(), Pen: draw.Pen{Color: s.color, Width: s.rule()}})
	b.ascent, b.descent = top, bottom
	return b
}

func cancel(_ *typesetter, body box, s style) box {
	b, beyond := body.padded(0.06*s.em()), 0.06*s.em()
	pen := draw.RoundPen(s.color, 0.8*s.rule())
	b.paint(draw.Shape{Path: draw.Between(pen.Width/2, b.descent+beyond, b.width-pen.Width/2, -b.ascent-beyond), Pen: pen})
	return b
}

// negate strikes a sign through as in ≠.
func negate(_ *typesetter, body box, s style) box {
	dx, dy := 0.16*s.em(), 0.4*s.em()
	b := body.padded(max(0, dx+s.rule()-body.width/2))
	x := b.width / 2
	b.paint(draw.Shape{Path: draw.Between(x-dx, dy-s.axis(), x+dx, -dy-s.axis()), Pen: draw.RoundPen(s.color, s.rule())})
	return b
}

func phantom(_ *typesetter, b box, _ style) box {
	b.items = nil
	return b
}

func widthPhantom(_ *typesetter, b box, _ style) box { return box{width: b.width} }

func heightPhantom(_ *typesetter, b box, _ style) box {
	return box{ascent: b.ascent, descent: b.descent}
}
