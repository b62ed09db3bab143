package formula

import "example.com/puzzlepress/internal/draw"

// delimiter is a bracket of any kind, or empty for none.
type delimiter string

// outline draws a left delimiter of the given height in ems, from x = 0 to the
// right and centred on y = 0. Its strokes are multiplied by weight.
type outline func(height, weight float64) draw.Path

var delimiters = map[delimiter]struct {
	outline  outline
	mirrored bool
}{
	"(": {parenthesis, false}, ")": {parenthesis, true},
	"[": {bracket(true, true), false}, "]": {bracket(true, true), true},
	"⌊": {bracket(false, true), false}, "⌋": {bracket(false, true), true},
	"⌈": {bracket(true, false), false}, "⌉": {bracket(true, false), true},
	"{": {brace, false}, "}": {brace, true},
	"⟨": {angle, false}, "⟩": {angle, true},
	"|": {bar, false}, "‖": {doubleBar, false},
}

// glyphReach is the height in ems up to which the font's own delimiters serve.
const glyphReach = 1.06

// grown returns the delimiter, centred on the axis.
func (d delimiter) grown(t *typesetter, height float64, s style) box {
	em := s.em()
	if d == "" {
		return box{width: 0.1 * em}
	}
	if height <= glyphReach*em {
		return t.sign(string(d), s)
	}
	form := delimiters[d]
	path := form.outline(height/em, s.weight())
	outside, inside := 0.08, 0.04
	if d == "|" || d == "‖" {
		outside, inside = 0.11, 0.11
	}
	width := outside + path.Bounds().Right() + inside
	place := draw.Translate(outside, 0)
	if form.mirrored {
		place = place.Then(draw.Scale(-1, 1)).Then(draw.Translate(width, 0))
	}
	b := box{width: width * em}
	b.fill(path.Transformed(place.Then(draw.Scale(em, em)).Then(draw.Translate(0, -s.axis()))), s.color)
	return b
}

// heightToEnclose returns the height of delimiters around b. As in TeX, they
// may fall a little short of it.
func (b box) heightToEnclose(s style) float64 {
	span := 2 * max(b.ascent-s.axis(), b.descent+s.axis())
	if modest := 0.9 * span; modest <= glyphReach*s.em() {
		return modest
	}
	return min(span+0.1*s.em(), max(span, 2.4*s.em()))
}

func (t *typesetter) enclose(left delimiter, body box, right delimiter, height float64, s style) box {
	b := left.grown(t, height, s)
	b.add(0, body)
	b.add(0, right.grown(t, height, s))
	return b
}

// fenced is a body between delimiters that grow with it.
type fenced struct {
	left, right delimiter
	body        node
}

func (f fenced) layout(t *typesetter, s style) box {
	body := f.body.layout(t, s)
	return t.enclose(f.left, body, f.right, body.heightToEnclose(s), s)
}

// sized is a delimiter whose height is given in ems.
type sized struct {
	delimiter delimiter
	height    float64
}

func (d sized) layout(t *typesetter, s style) box { return d.delimiter.grown(t, d.height*s.em(), s) }

// parenthesis is a crescent, with a straight middle once it is very tall.
func parenthesis(height, weight float64) draw.Path {
	w := min(0.19+0.095*height, 0.52)
	thick := min(0.07+0.013*height, 0.11) * weight
	tip := 0.028 * weight
	end := height / 2
	bend := min(end, 1.6)
	straight := end - bend
	return draw.Path{}.MoveTo(w-tip*0.7, -end).
		CurveTo(0.3*w, 0.22*bend-end, 0, 0.58*bend-end, 0, -straight).LineTo(0, straight).
		CurveTo(0, end-0.58*bend, 0.3*w, end-0.22*bend, w-tip*0.7, end).LineTo(w, end-tip).
		CurveTo(thick+0.24*(w-thick), end-0.26*bend, thick, end-0.58*bend, thick, straight).LineTo(thick, -straight).
		CurveTo(thick, 0.58*bend-end, thick+0.24*(w-thick), 0.26*bend-end, w, tip-end).Closed()
}

// bracket is a stem with a thin arm at either end or at both.
func bracket(topArm, bottomArm bool) outline {
	return func(height, weight float64) draw.Path {
		w, stem, arm, end := min(0.2+0.035*height, 0.34), 0.07*weight, 0.042*weight, height/2
		path := draw.Path{}.MoveTo(0, end).LineTo(0, -end)
		if topArm {
			path = path.LineTo(w, -end).LineTo(w, arm-end).LineTo(stem, arm-end)
		} else {
			path = path.LineTo(stem, -end)
		}
		if bottomArm {
			path = path.LineTo(stem, end-arm).LineTo(w, end-arm).LineTo(w, end)
		} else {
			path = path.LineTo(stem, end)
		}
		return path.Closed()
	}
}

// brace has two thick stems that thin out towards its ends and its point.
func brace(height, weight float64) draw.Path {
	return braceOfWidth(min(0.22+0.08*height, 0.48), height, weight)
}

func braceOfWidth(w, height, weight float64) draw.Path {
	thick, tip := (0.05+0.09*w)*weight, 0.028*weight
	left, right, end := (w-thick)/2, (w+thick)/2, height/2
	bend := min(0.75*w, height/4)
	half := draw.Path{}.MoveTo(0, 0).LineTo(0, tip/2).
		CurveTo(0.6*left, tip/2+0.12*bend, left, 0.4*bend, left, bend).LineTo(left, end-bend).
		CurveTo(left, end-0.3*bend, left+0.4*(w-left), end-0.04*bend, w, end).LineTo(w, end-tip).
		CurveTo(right+0.4*left, end-tip-0.12*bend, right, end-0.4*bend, right, end-bend).LineTo(right, bend).
		CurveTo(right, 0.4*bend, 0.7*right, 0.12*bend, 0.2*right, 0).Closed()
	return append(half, half.Transformed(draw.Scale(1, -1))...)
}

func angle(height, weight float64) draw.Path {
	w, thick, end := min(0.16+0.11*height, 0.6), 0.06*weight, height/2
	return draw.Path{}.MoveTo(0, 0).LineTo(w-thick, -end).LineTo(w, 0.015-end).
		LineTo(thick*1.1, 0).LineTo(w, end-0.015).LineTo(w-thick, end).Closed()
}

func bar(height, weight float64) draw.Path {
	return draw.Rect{Y: -height / 2, W: 0.057 * weight, H: height}.Path()
}

func doubleBar(height, weight float64) draw.Path {
	first := bar(height, weight)
	return append(first, first.Transformed(draw.Translate(0.16*weight, 0))...)
}
