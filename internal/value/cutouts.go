package value

import (
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
)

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

// Backing says how backs get behind their fronts.
type Backing uint8

// The backings.
const (
	LongEdge  Backing = iota // the next page, for a printer that turns the paper like a book
	ShortEdge                // the next page, for one that turns it like a notepad
	FoldOver                 // the other half of the same page
)

// Cutouts is a set of equal pieces, printed at true size on pages of their own.
type Cutouts struct {
	// Name says what one piece is, for messages.
	Name string
	// Given is where the user set its size, if she did, and Shrink says how to make it smaller.
	Given         diag.Pos
	Shrink        string
	Outline       Outline
	Width, Height float64
	// Spacing is the least distance between two cuts. At zero, neighbours share a cut.
	Spacing float64
	// Bleed is how far the pieces paint beyond their cut.
	Bleed float64
	// HideCuts leaves the outlines unprinted.
	HideCuts  bool
	CropMarks bool
	// Cards says that these are playing cards, whose places are reported.
	Cards bool
	Count int
	// Front draws a piece about the origin. Calls may run at the same time.
	Front func(index int) ([]draw.Item, error)
	// Back, if there is one, is the same for all pieces.
	Back    []draw.Item
	Backing Backing
	// BackOffset shifts the page of backs, to make up for the printer's error.
	BackOffset draw.Point
}
