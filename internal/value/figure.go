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
	// Words stand for it, in the document's language, in lists of answers.
	Words string
	// FillsPage gives the figure what is left of the page as its room.
	FillsPage bool
	Draw      func(Room) (Art, error)
}

// Room is the most that a figure may take up, and the type around it.
type Room struct {
	Width, Height float64
	// Column is the width of the running text, which a figure beside it gets only a part of.
	Column float64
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

// Scaled returns the art enlarged by a factor.
func (a Art) Scaled(zoom float64) Art {
	scale := func(items []draw.Item) []draw.Item {
		if len(items) == 0 {
			return nil
		}
		return []draw.Item{draw.Group{Transform: draw.Scale(zoom, zoom), Items: items}}
	}
	return Art{draw.Drawing{Width: a.Width * zoom, Height: a.Height * zoom, Items: scale(a.Items)}, scale(a.Key)}
}

// UsualFontSize is that of running text unless the user sets another.
const UsualFontSize = 11.5 * draw.Pt

// Fitted returns a figure that has no true size. It is designed beside text of
// the UsualFontSize, grows with larger type, and gives way to a narrow column
// as long as its labels stay legible.
func Fitted(name string, design func(font.Set) Art) Figure {
	const leastZoom = 0.6
	return Figure{Name: name, Draw: func(room Room) (Art, error) {
		art := design(room.Fonts)
		zoom := max(leastZoom, min(room.FontSize/UsualFontSize, room.Width/art.Width, room.Height/art.Height))
		if zoom == 1 {
			return art, nil
		}
		return art.Scaled(zoom), nil
	}}
}
