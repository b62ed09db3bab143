package draw

import "slices"

// Color is an sRGB colour with opacity. The zero Color paints nothing.
type Color struct{ R, G, B, A uint8 }

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) Color { return Color{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff} }

// The house colours: black text, greys that survive a photocopier, one accent.
var (
	Black     = RGB(0x000000)
	White     = RGB(0xffffff)
	DarkGrey  = RGB(0x555555)
	Grey      = RGB(0x8c8c8c)
	LightGrey = RGB(0xb4b4b4)
	Accent    = RGB(0x17568f)
	Tint      = RGB(0xe8f0f8)
)

// Gradient is a run of colours from one point to another or, if it is radial,
// from one circle to another. The first and last colours go on beyond its ends.
type Gradient struct {
	From, To             Point
	FromRadius, ToRadius float64
	// Transform maps the points and circles to the shape's coordinates.
	Transform Matrix
	// Stops are in order, with the first at 0 and the last at 1.
	Stops []Stop
}

// Radial reports whether the gradient runs between circles.
func (g *Gradient) Radial() bool { return g.ToRadius > 0 }

// Stop is a gradient's colour at a share of the way.
type Stop struct {
	Offset float64
	Color  Color
}

// Cap is the form of a line's ends, numbered as in PDF.
type Cap uint8

// The line ends.
const (
	ButtCap Cap = iota
	RoundCap
	SquareCap
)

// Join is the form of a line's corners, numbered as in PDF.
type Join uint8

// The corners.
const (
	MiterJoin Join = iota
	RoundJoin
	BevelJoin
)

// Pen draws a path's outline. The zero Pen draws nothing.
type Pen struct {
	Color Color
	// Gradient, if any, takes the place of the colour, but not of its opacity.
	Gradient *Gradient
	Width    float64
	Cap      Cap
	Join     Join
	// MiterLimit of zero means 10.
	MiterLimit float64
	Dash       []float64
	DashOffset float64
}

// Visible reports whether the pen leaves a mark.
func (p Pen) Visible() bool { return p.Color.A > 0 && p.Width > 0 }

// RoundPen returns a pen with round ends and corners, as drawings mostly want.
func RoundPen(color Color, width float64) Pen {
	return Pen{Color: color, Width: width, Cap: RoundCap, Join: RoundJoin}
}

// IsRamp reports whether there is a gradient, and one that is more than a flat colour.
func (g *Gradient) IsRamp() bool { return g != nil && len(g.Stops) > 1 && !g.Transform.Flattens() }

// Dashed reports whether the pen has dashes of a length that can be written.
func (p Pen) Dashed() bool {
	return slices.ContainsFunc(p.Dash, func(length float64) bool { return length >= 0.001 })
}
