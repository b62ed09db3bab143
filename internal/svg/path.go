package svg

import (
	"math"
	"strings"

	"example.com/puzzlepress/internal/draw"
)

// operands spells each command's numbers: x and y are coordinates, f flags and n others.
var operands = map[byte]string{
	'm': "xy", 'l': "xy", 'h': "x", 'v': "y", 'c': "xyxyxy", 's': "xyxy", 'q': "xyxy", 't': "xy", 'a': "nnnffxy", 'z': "",
}

// parsePath returns the path as far as it is sound, and the data from there on.
// It stops early on a path that is too long to be drawn.
func parsePath(data string) (path draw.Path, faulty string) {
	const lowerCase = 'a' - 'A'
	var b pathBuilder
	var command byte
	for in := (scanner{data}); !in.done() && len(b.path) <= maxWork; {
		step := in.rest
		if _, isCommand := operands[step[0]|lowerCase]; isCommand {
			command, in.rest = step[0], step[1:]
		} else if command|lowerCase == 'z' {
			return b.path, step
		}
		if len(b.path) == 0 && command|lowerCase != 'm' {
			return b.path, step
		}
		var origin draw.Point
		if command&lowerCase != 0 {
			origin = b.at
		}
		values, ok := in.operands(operands[command|lowerCase], origin)
		if !ok {
			return b.path, strings.TrimSpace(step)
		}
		b.add(command|lowerCase, values)
		if command|lowerCase == 'm' {
			command -= 'm' - 'l' // further pairs are lines
		}
	}
	return b.path, ""
}

func (s *scanner) operands(kinds string, origin draw.Point) (values [7]float64, ok bool) {
	for i, kind := range kinds {
		if kind == 'f' {
			values[i], ok = s.flag()
		} else {
			values[i], ok = s.number()
		}
		switch {
		case !ok:
			return values, false
		case kind == 'x':
			values[i] += origin.X
		case kind == 'y':
			values[i] += origin.Y
		}
	}
	return values, true
}

type pathBuilder struct {
	path      draw.Path
	start, at draw.Point
	previous  byte
	// control is the last curve's last control point, which a smooth curve mirrors.
	control draw.Point
}

// add takes a command in lower case with absolute coordinates.
func (b *pathBuilder) add(command byte, v [7]float64) {
	if b.previous == 'z' && command != 'm' {
		b.path = b.path.MoveTo(b.start.X, b.start.Y)
	}
	first, second, third := draw.Point{X: v[0], Y: v[1]}, draw.Point{X: v[2], Y: v[3]}, draw.Point{X: v[4], Y: v[5]}
	switch command {
	case 'm':
		b.path, b.start, b.at = b.path.MoveTo(first.X, first.Y), first, first
	case 'l':
		b.line(first)
	case 'h':
		b.line(draw.Point{X: v[0], Y: b.at.Y})
	case 'v':
		b.line(draw.Point{X: b.at.X, Y: v[0]})
	case 'c':
		b.cubic(first, second, third)
	case 's':
		b.cubic(b.mirroredAfter('c', 's'), first, second)
	case 'q':
		b.quadratic(first, second)
	case 't':
		b.quadratic(b.mirroredAfter('q', 't'), first)
	case 'a':
		b.arc(math.Abs(v[0]), math.Abs(v[1]), radians(v[2]), v[3] == 1, v[4] == 1, draw.Point{X: v[5], Y: v[6]})
	case 'z':
		if b.previous == 'm' {
			b.line(b.at) // some viewers paint the dot only if there is a line
		}
		b.path, b.at = b.path.Closed(), b.start
	}
	b.previous = command
}

func (b *pathBuilder) mirroredAfter(curve, smooth byte) draw.Point {
	if b.previous == curve || b.previous == smooth {
		return mix(b.control, b.at, 2)
	}
	return b.at
}

func (b *pathBuilder) line(to draw.Point) { b.path, b.at = b.path.LineTo(to.X, to.Y), to }

func (b *pathBuilder) cubic(first, second, to draw.Point) {
	b.path, b.control, b.at = b.path.CurveTo(first.X, first.Y, second.X, second.Y, to.X, to.Y), second, to
}

func (b *pathBuilder) quadratic(via, to draw.Point) {
	b.cubic(mix(b.at, via, 2.0/3), mix(to, via, 2.0/3), to)
	b.control = via
}

// arc works in the space in which the ellipse is a circle of radius 1.
func (b *pathBuilder) arc(rx, ry, tilt float64, large, clockwise bool, to draw.Point) {
	const negligible = 1e-9
	if math.Hypot(to.X-b.at.X, to.Y-b.at.Y) < negligible {
		return
	}
	if min(rx, ry) < negligible {
		b.line(to)
		return
	}
	half := draw.Rotate(-tilt).Then(draw.Scale(0.5/rx, 0.5/ry)).Apply(draw.Point{X: to.X - b.at.X, Y: to.Y - b.at.Y})
	halfChord := math.Hypot(half.X, half.Y)
	if halfChord > 1 { // the ellipse grows until it spans the ends
		rx, ry, halfChord = rx*halfChord, ry*halfChord, 1
	}
	sweep := 2 * math.Asin(halfChord)
	if large {
		sweep = 2*math.Pi - sweep
	}
	// The chord is at right angles to the radius through the arc's middle.
	angle := math.Atan2(half.Y, half.X) - math.Pi/2
	if !clockwise {
		sweep, angle = -sweep, angle+math.Pi
	}
	angle -= sweep / 2
	toUser := draw.Translate(-math.Cos(angle), -math.Sin(angle)).
		Then(draw.Scale(rx, ry)).Then(draw.Rotate(tilt)).Then(draw.Translate(b.at.X, b.at.Y))
	onTangent := func(angle, distance float64) draw.Point {
		return draw.Rotate(angle).Then(toUser).Apply(draw.Point{X: 1, Y: distance})
	}
	pieces := max(1, math.Ceil(math.Abs(sweep)/(math.Pi/2)-1e-3))
	step := sweep / pieces
	handle := 4.0 / 3 * math.Tan(step/4)
	for range int(pieces) - 1 {
		b.cubic(onTangent(angle, handle), onTangent(angle+step, -handle), onTangent(angle+step, 0))
		angle += step
	}
	b.cubic(onTangent(angle, handle), onTangent(angle+step, -handle), to)
}

func mix(a, b draw.Point, t float64) draw.Point {
	return draw.Point{X: a.X + t*(b.X-a.X), Y: a.Y + t*(b.Y-a.Y)}
}

func radians(degrees float64) float64 { return degrees * math.Pi / 180 }
