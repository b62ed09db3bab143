package draw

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
	Width float64
	Cap   Cap
	Join  Join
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
