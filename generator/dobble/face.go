package dobble

import (
	"fmt"
	"math"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/library"
	"example.com/puzzlepress/internal/pack"
	"example.com/puzzlepress/internal/picture"
	"example.com/puzzlepress/internal/textfile"
)

const maxPictureSize = 64 << 20

// face is one look of a symbol.
type face struct {
	name string
	// source names it in messages, and pos is where the user gave it.
	source string
	pos    diag.Pos
	// identity is equal for faces that look the same.
	identity  string
	glance    picture.Glance
	isPicture bool
	// nameless is set for a picture that is still called what the camera called it.
	nameless bool
	// art does its work once, and only for the faces that are drawn.
	art func() (*art, error)
}

// art is a face ready to be placed.
type art struct {
	// drawing returns it with enough detail for its longer side to be so many millimetres.
	// All results have the same size, in which the silhouette is given.
	drawing func(longest float64) *draw.Drawing
	// small is a coarser silhouette, for the cards in a figure.
	silhouette, small func() (*pack.Silhouette, error)
	width             float64
	height            float64
	// pixels is how many lie along the longer side, or 0 for a vector drawing.
	pixels int
	// typeSize is that of a word's letters, or 0.
	typeSize float64
}

func vectorArt(d, outline *draw.Drawing) *art {
	return &art{
		drawing: func(float64) *draw.Drawing { return d }, width: d.Width, height: d.Height,
		silhouette: sync.OnceValues(func() (*pack.Silhouette, error) { return pack.Trace(outline) }),
		small:      sync.OnceValues(func() (*pack.Silhouette, error) { return pack.TraceSmall(outline) }),
	}
}

// largestPrinted is a bound on a symbol's longer side.
func largestPrinted(cardSize float64, perCard int) float64 {
	return cardSize * min(1, 2/math.Sqrt(float64(perCard)))
}

// fileFace reads a picture. A name such as dog.svg that is no file stands for the built-in symbol.
func fileFace(in generator.Input, typed, dir string, longest float64) (*face, error) {
	file := filepath.Join(dir, typed)
	if _, err := os.Lstat(file); err != nil {
		file = textfile.Resolve(dir, typed)
	}
	stem := norm.NFC.String(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)))
	if _, err := os.Stat(file); err != nil && slices.Contains(in.Locale.Keys("symbols"), stem) && strings.TrimPrefix(typed, "content/symbols/") == stem+".svg" {
		in.Files.Note(file)
		return builtinFace(in, stem), nil
	}
	p, err := preparePicture(in, file, longest)
	if err != nil {
		return nil, err
	}
	a := p.art(longest)
	return &face{
		name: stem, source: file, identity: p.identity, glance: p.glance, isPicture: true, nameless: cameraName.MatchString(stem),
		art: func() (*art, error) { return a, nil },
	}, nil
}

var cameraName = regexp.MustCompile(`(?i)^(_?(img|mg|dsc[fn]?|p|pxl|pict|dji|gopr|mvimg|photo|foto|image|bild)[ _-]?e?\d{3})|\d{8}|\d{4}[-_.]\d\d[-_.]\d\d|^[\da-f]{8}-[\da-f]{4}-`)

func builtinIdentity(key string) string { return "built-in " + key }

// builtinCopies has the identity for the contents of each built-in symbol's file, so that a renamed copy is known.
var builtinCopies = sync.OnceValue(func() map[string]string {
	identities := map[string]string{}
	for _, name := range library.Builtins("content/symbols") {
		data, _ := library.Builtin(name)
		identities[string(data)] = builtinIdentity(strings.TrimSuffix(path.Base(name), ".svg"))
	}
	return identities
})

func builtinFace(in generator.Input, key string) *face {
	lineArt := in.Args.Flag("line_art")
	name := path.Join("content/symbols", key+".svg")
	read := func() (*art, error) {
		data, file, err := in.Files.Bytes(name, maxPictureSize)
		if err != nil {
			return nil, err
		}
		p, err := picture.Decode(file, data)
		if err != nil {
			return nil, err
		}
		d := p.AsSymbol(picture.Uncropped).Drawing(in.Args.Length("size").MM())
		if lineArt {
			return vectorArt(&draw.Drawing{Width: d.Width, Height: d.Height, Items: uncoloured(d.Items)}, d), nil
		}
		return vectorArt(d, d), nil
	}
	cacheKey := fmt.Sprint(name, lineArt, in.Args.Length("size"))
	return &face{
		name: in.Locale.Label("symbols." + key), source: key + ".svg", identity: builtinIdentity(key), isPicture: true,
		art: func() (*art, error) { return generator.Once(in, cacheKey, read) },
	}
}

// uncoloured keeps the dark outlines, in black, and makes all else white.
func uncoloured(items []draw.Item) []draw.Item {
	plain := func(c draw.Color) draw.Color {
		const darkBelow = 0x40
		if max(c.R, c.G, c.B) < darkBelow {
			return draw.Color{A: c.A}
		}
		return draw.Color{R: 0xff, G: 0xff, B: 0xff, A: c.A}
	}
	result := make([]draw.Item, len(items))
	for i, item := range items {
		switch item := item.(type) {
		case draw.Shape:
			item.Fill, item.Pen.Color, item.Gradient, item.Pen.Gradient = plain(item.Fill), plain(item.Pen.Color), nil, nil
			result[i] = item
		case draw.Group:
			item.Items = uncoloured(item.Items)
			result[i] = item
		case draw.Use:
			result[i] = draw.Group{Transform: item.Transform, Items: uncoloured(item.Drawing.Items)}
		default:
			result[i] = item
		}
	}
	return result
}

// limitType lowers a box until a written face in it has type of at most that size. Short words would otherwise dwarf long ones.
func (f *face) limitType(box draw.Rect, largest float64) draw.Rect {
	if a, err := f.art(); err == nil && a.typeSize > 0 {
		height := min(box.H, a.height*largest/a.typeSize)
		box.Y, box.H = box.Y+(box.H-height)/2, height
	}
	return box
}

// icon draws a face as large as it can be inside a box.
func (f *face) icon(box draw.Rect) (draw.Item, error) {
	a, err := f.art()
	if err != nil {
		return nil, err
	}
	// One size for all small uses, so that a file stores the picture once.
	const iconSize = 20
	return a.drawing(iconSize * math.Ceil(max(box.W, box.H)/iconSize)).Fit(box), nil
}
