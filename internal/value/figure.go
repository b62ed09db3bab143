package value

import (
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
)

// Figure is a drawing that is made once the room for it is known. It is drawn
// for the sheet and for the key, so dear work belongs in a sync.OnceValue.
type Figure struct {
	// Name says what it shows, for messages.
	Name string
	// FillsPage gives the figure what is left of the page as its room.
	FillsPage bool
	Draw      func(Room) (Art, error)
}

// Room is the most that a figure may take up, and the type around it.
type Room struct {
	Width, Height float64
	// FontSize is that of the running text, in millimetres.
	FontSize float64
	Fonts    font.Set
}

// Art is a drawn figure.
type Art struct {
	draw.Drawing
	// Key is a layer on top that only the key shows.
	Key []draw.Item
}

// Outline is the shape of a piece to cut out.
type Outline uint8

// The outlines.
const (
	Rectangle Outline = iota
	Circle
	Hexagon // with corners at top and bottom
)

// Path returns the outline of a piece of the given size, about the origin.
func (o Outline) Path(width, height float64) draw.Path {
	x, y := width/2, height/2
	switch o {
	case Circle:
		return draw.Ellipse(0, 0, x, y)
	case Hexagon:
		return draw.Path{}.MoveTo(0, -y).LineTo(x, -y/2).LineTo(x, y/2).LineTo(0, y).LineTo(-x, y/2).LineTo(-x, -y/2).Closed()
	default:
		return draw.Rect{X: -x, Y: -y, W: width, H: height}.Path()
	}
}

// Cutouts is a set of equal pieces, printed at true size on pages of their own.
type Cutouts struct {
	// Name says what one piece is, for messages.
	Name          string
	Outline       Outline
	Width, Height float64
	// Spacing is the least distance between two cuts. At zero, neighbours share a cut.
	Spacing float64
	Count   int
	// Front draws a piece about the origin. Calls may run at the same time.
	Front func(index int) ([]draw.Item, error)
}
