package dobble

import (
	"math"
	"slices"
	"strings"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/picture"
	"example.com/puzzlepress/internal/sketch"
	"example.com/puzzlepress/internal/textfile"
	"example.com/puzzlepress/internal/value"
)

var (
	patterns    = []string{"rays", "dots", "stars"}
	colourNames = []string{"blue", "purple", "green", "red", "orange", "grey"}
	colours     = []draw.Color{draw.RGB(0x1f6fc4), draw.RGB(0x7040b8), draw.RGB(0x1d8f55), draw.RGB(0xcf3340), draw.RGB(0xee7d14), draw.RGB(0x707078)}
)

func colourOf(in generator.Input) draw.Color {
	if in.Args.Flag("line_art") && !in.Args.Given("back_colour") {
		return draw.LightGrey
	}
	return colours[slices.Index(colourNames, in.Args.Text("back_colour"))]
}

// tinted mixes a colour with a share of white.
func tinted(c draw.Color, share float64) draw.Color {
	mix := func(v uint8) uint8 { return v + uint8(share*float64(255-v)) }
	return draw.Color{R: mix(c.R), G: mix(c.G), B: mix(c.B), A: c.A}
}

// back returns nil for none. It reaches past the cut, since the two sides of a leaf never meet exactly.
func back(in generator.Input, name string, f form, pieces value.Cutouts) ([]draw.Item, error) {
	reach := max(pieces.Bleed, 1)
	var items []draw.Item
	switch pattern := strings.ToLower(name); {
	case pattern == "none":
		return nil, nil
	case slices.Contains(patterns, pattern):
		items = patternedBack(pattern, f, reach, colourOf(in))
	case picture.IsPicture(name):
		file := in.Files.Path(name)
		p, err := generator.Once(in, "back "+file, func() (*picture.Picture, error) {
			data, err := textfile.ReadBytes(file, maxPictureSize)
			if err != nil {
				return nil, err
			}
			return picture.Decode(file, data)
		})
		if err != nil {
			return nil, err
		}
		// Unlike a plain border, a picture must not run over on to its neighbour.
		reach = max(pieces.Bleed, min(reach, pieces.Spacing/2))
		items = pictureBack(p, f.grown(reach))
	default:
		return nil, diag.Errorf("there is no back %q", name).Hintf("%s, or name a picture file", strings.TrimSuffix(diag.Suggest(name, append([]string{"none"}, patterns...)), "?"))
	}
	box := f.grown(reach).Bounds()
	shared := &draw.Drawing{Width: box.W, Height: box.H, Items: []draw.Item{draw.At(-box.X, -box.Y, items...)}}
	return []draw.Item{draw.Use{Drawing: shared, Transform: draw.Translate(box.X, box.Y)}}, nil
}

// pictureBack covers the card with a photo. A drawing, such as a logo, is shown whole.
func pictureBack(p *picture.Picture, outline draw.Path) []draw.Item {
	box := outline.Bounds()
	if !p.IsPhoto() {
		p = p.AsSymbol(picture.Uncropped)
	}
	width, height := p.Size()
	zoom := max(box.W/width, box.H/height)
	if !p.IsPhoto() {
		zoom = 0.85 * box.W / math.Hypot(width, height)
	}
	place := draw.Rect{X: -zoom * width / 2, Y: -zoom * height / 2, W: zoom * width, H: zoom * height}
	return []draw.Item{draw.Group{Transform: draw.Identity, Clip: outline, Items: []draw.Item{p.Drawing(max(place.W, place.H)).Fit(place)}}}
}

// patternedBack has a wide plain border, in which a cut that is a little off does not show.
func patternedBack(pattern string, f form, reach float64, colour draw.Color) []draw.Item {
	border := 0.065 * f.width
	inner := f.grown(-border)
	if f.outline == value.Rectangle {
		inner = inner.Bounds().Rounded(border)
	}
	return []draw.Item{
		draw.Shape{Path: f.grown(reach), Fill: colour},
		draw.Group{Transform: draw.Identity, Clip: inner, Items: []draw.Item{patternOf(pattern, 0.75*f.width, colour)}},
		draw.Shape{Path: inner, Pen: draw.RoundPen(draw.White, 0.01*f.width)},
		emblem(0.23*f.width, colour),
	}
}

// patternOf fills a disc about the origin with a lighter pattern.
func patternOf(pattern string, radius float64, colour draw.Color) draw.Item {
	var path draw.Path
	polar := func(r, angle float64) draw.Point { return draw.Point{X: r * math.Sin(angle), Y: -r * math.Cos(angle)} }
	if pattern == "rays" {
		const rays = 18
		for i := range rays {
			angle := 2 * math.Pi * float64(i) / rays
			path = append(path, draw.Polyline(draw.Point{}, polar(radius, angle-math.Pi/2/rays), polar(radius, angle+math.Pi/2/rays)).Closed()...)
		}
		return draw.Shape{Path: path, Fill: tinted(colour, 0.25)}
	}
	// The seeds of a sunflower.
	count := map[string]float64{"dots": 420, "stars": 170}[pattern]
	for i := 1.0; i < count; i++ {
		angle, share := i*math.Pi*(3-math.Sqrt(5)), math.Sqrt(i/count)
		at, size := polar(radius*share, angle), radius/math.Sqrt(count)
		if pattern == "dots" {
			path = append(path, draw.Circle(at.X, at.Y, size*(0.25+0.5*share))...)
			continue
		}
		points := make([]draw.Point, 10)
		for j := range points {
			points[j] = polar(size*[]float64{0.72, 0.32}[j%2], angle+math.Pi*float64(j)/5)
		}
		path = append(path, draw.Polyline(points...).Closed().Transformed(draw.Translate(at.X, at.Y))...)
	}
	return draw.Shape{Path: path, Fill: tinted(colour, 0.4)}
}

// fanoPlane is the smallest deck as a picture about the origin: seven points, on a triangle's edges and four lines inside it.
func fanoPlane(reach float64) (points []draw.Point, edges, inner draw.Path) {
	points, inner = []draw.Point{{}}, draw.Circle(0, 0, reach/2)
	for i := range 3 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / 3)
		corner, opposite := draw.Point{X: reach * sin, Y: -reach * cos}, draw.Point{X: -reach / 2 * sin, Y: reach / 2 * cos}
		points, inner = append(points, corner, opposite), append(inner, draw.Polyline(corner, opposite)...)
	}
	return points, draw.Polyline(points[1], points[3], points[5]).Closed(), inner
}

func emblem(radius float64, colour draw.Color) draw.Item {
	points, edges, inner := fanoPlane(0.72 * radius)
	items := []draw.Item{
		draw.Shape{Path: draw.Circle(0, 0, radius), Fill: draw.White, Pen: draw.RoundPen(colour, 0.05*radius)},
		draw.Shape{Path: slices.Concat(edges, inner), Pen: draw.RoundPen(sketch.Outline.Color, 0.035*radius)},
	}
	for i, point := range points {
		fill := lighter(inks[i])
		if colour == draw.LightGrey {
			fill = draw.White
		}
		items = append(items, draw.Shape{Path: draw.Circle(point.X, point.Y, 0.125*radius), Fill: fill, Pen: draw.RoundPen(sketch.Outline.Color, 0.035*radius)})
	}
	return draw.At(0, 0, items...)
}
