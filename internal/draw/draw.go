// Package draw describes pictures as plain data: paths, text, images and
// groups, in millimetres from the top left. Figures and whole pages are both
// drawings.
package draw

import (
	"image"

	"example.com/puzzlepress/internal/font"
)

// Drawing is a list of items, painted in order, in the box from (0, 0) to
// (Width, Height).
type Drawing struct {
	Width, Height float64
	Items         []Item
}

// Add appends items.
func (d *Drawing) Add(items ...Item) { d.Items = append(d.Items, items...) }

// Fit returns a use of d that is as large as it can be inside box, and centred.
func (d *Drawing) Fit(box Rect) Use {
	zoom := min(box.W/d.Width, box.H/d.Height)
	return Use{d, Scale(zoom, zoom).Then(Translate(box.X+(box.W-zoom*d.Width)/2, box.Y+(box.H-zoom*d.Height)/2))}
}

// Item is one of Shape, Text, Image, Group, Use and Link.
type Item interface{ item() }

// Shape is a path, filled first and then stroked.
type Shape struct {
	Path Path
	Fill Color
	// Gradient, if any, takes the place of Fill's colour, but not of its opacity.
	Gradient *Gradient
	EvenOdd  bool
	Pen      Pen
}

// Filled reports whether the path's inside is painted.
func (s Shape) Filled() bool { return s.Fill.A > 0 }

// Anchor says which part of a text stands at its position.
type Anchor uint8

// The anchors.
const (
	Start Anchor = iota
	Middle
	End
)

// Text is one line of text whose baseline passes through At. Size is the
// height of the em in millimetres.
type Text struct {
	At     Point
	Text   string
	Style  font.Style
	Size   float64
	Color  Color
	Anchor Anchor
}

// Image is a bitmap stretched over Box. Images with the same Bitmap pointer
// are stored once in a file.
type Image struct {
	Box    Rect
	Bitmap *Bitmap
}

// Bitmap holds upright pixels, which must not change once it has been written to a file.
type Bitmap struct {
	Pixels *image.NRGBA
	// Photo allows lossy compression.
	Photo bool
}

// Group is a list of items under a transform. Clip and Mask, if any, are in
// the items' own coordinates.
type Group struct {
	Transform   Matrix
	Clip        Path
	ClipEvenOdd bool
	Mask        *Mask
	// Transparency, from 0 to 1, fades the items as one picture: where they
	// overlap, the lower does not show through the upper.
	Transparency float64
	Items        []Item
}

// Mask lets a group show as far as the mask's items are bright, or with
// ByOpacity, as far as they are opaque.
type Mask struct {
	Items     []Item
	ByOpacity bool
}

// At returns the items shifted by (x, y).
func At(x, y float64, items ...Item) Group { return Group{Transform: Translate(x, y), Items: items} }

// Use places a drawing, cut to its box. However often one Drawing pointer is
// used, a file stores it once.
type Use struct {
	Drawing   *Drawing
	Transform Matrix
}

// Link makes Box clickable.
type Link struct {
	Box Rect
	URL string
}

func (Shape) item() {}
func (Text) item()  {}
func (Image) item() {}
func (Group) item() {}
func (Use) item()   {}
func (Link) item()  {}

// Walk calls visit for every Shape, Text, Image and Link among the items, with
// the transform from its coordinates to those in which m is given.
func Walk(items []Item, m Matrix, visit func(Item, Matrix)) {
	for _, item := range items {
		switch item := item.(type) {
		case Group:
			Walk(item.Items, item.Transform.Then(m), visit)
		case Use:
			Walk(item.Drawing.Items, item.Transform.Then(m), visit)
		default:
			visit(item, m)
		}
	}
}
