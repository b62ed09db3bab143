package pack

import (
	"cmp"
	"math"
	"slices"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
)

const (
	// outlineTolerance is how far, in pixels, an outline may stray from the
	// contour of the mask.
	outlineTolerance = 0.75
	// outlineSlack adds what a contour cuts off a pixel's corner and a chord
	// off its curve.
	outlineSlack = outlineTolerance + math.Sqrt2/4 + curveTolerance
)

// Silhouette is the room that a symbol takes. It never changes, so any number
// of cards may share it.
type Silhouette struct {
	bounds draw.Rect
	// toUnit maps the drawing so that the outline just fits into the unit
	// circle. The fields below are in those coordinates.
	toUnit draw.Matrix

	outline polygon
	slack   float64 // no paint lies farther than this outside the outline
	area    float64
	ink     float64 // the part of the area that is painted
	width   float64 // the greatest distance across
	field   field
	// Few probes serve to search, and many to settle.
	fewProbes, manyProbes []cluster
}

// Bounds returns the rectangle around the paint, in the drawing's coordinates.
func (s *Silhouette) Bounds() draw.Rect { return s.bounds }

// Trace finds what a drawing paints inside its box, in any colour, even white.
// Holes, deep bays and the room between separate parts count as painted.
// Letters must be paths: a draw.Text is passed over.
func Trace(art *draw.Drawing) (*Silhouette, error) { return trace(art, maskSize) }

// TraceSmall is a quicker Trace for a symbol that is printed at about 2 cm at most.
func TraceSmall(art *draw.Drawing) (*Silhouette, error) { return trace(art, maskSize/4) }

func trace(art *draw.Drawing, side int) (*Silhouette, error) {
	v := look(art, draw.Rect{W: art.Width, H: art.Height}, side)
	// A small symbol in a large box deserves a closer look.
	for range 2 {
		if len(v.parts) > 0 && max(v.bounds.W, v.bounds.H) < 0.7*v.side*v.pixel {
			v = look(art, v.bounds, side)
		}
	}
	if len(v.parts) == 0 {
		return nil, diag.Errorf("the picture is empty").Hintf("check that it is not wholly transparent or drawn outside its page")
	}
	painted := float64(v.mask.count())
	v.joinParts()
	v.closeBays()

	outline := v.parts[0]
	around := outline.enclosure()
	toUnit := draw.Translate(-around.centre.X, -around.centre.Y).Then(draw.Scale(1/around.radius, 1/around.radius))
	outline.transform(toUnit)
	slack := outlineSlack / around.radius
	width := outline.diameter().length()
	return &Silhouette{
		bounds:  v.bounds,
		toUnit:  v.toPixels.Then(toUnit),
		outline: outline,
		slack:   slack,
		area:    max(outline.area(), slack*width),
		ink:     painted / (around.radius * around.radius),
		width:   width,
		field:   newField(outline),

		fewProbes:  newProbes(outline, 0.03, 0.3),
		manyProbes: newProbes(outline, 0.006, 0.16),
	}, nil
}

// view is a window of a drawing, painted on a mask.
type view struct {
	raster   *raster
	mask     *mask
	toPixels draw.Matrix
	side     float64   // the number of pixels along the longer side
	pixel    float64   // a pixel's side, in the drawing's units
	bounds   draw.Rect // of the paint, in the drawing's coordinates
	parts    []polygon // the outlines of the paint in pixels, largest first
}

func look(art *draw.Drawing, window draw.Rect, side int) view {
	pixel := max(window.W, window.H) / float64(side)
	if !(window.W > 0 && window.H > 0) || math.IsInf(pixel, 0) {
		return view{}
	}
	count := func(length float64) int { return min(int(math.Ceil(length/pixel)), side) }
	v := view{
		raster:   newRaster(count(window.W), count(window.H)),
		mask:     new(mask),
		toPixels: draw.Translate(-window.X, -window.Y).Then(draw.Scale(1/pixel, 1/pixel)),
		pixel:    pixel,
		side:     float64(side),
	}
	v.raster.paint(v.mask, art.Items, v.toPixels)
	contours := v.mask.contours()
	if len(contours) == 0 {
		return view{}
	}
	box := slices.Concat(contours...).bounds()
	left, top := window.X+box.X*pixel, window.Y+box.Y*pixel
	v.bounds = draw.Rect{X: left, Y: top, W: min(box.W*pixel, window.Right()-left), H: min(box.H*pixel, window.Bottom()-top)}
	v.setParts(contours)
	return v
}

func (v *view) setParts(contours []polygon) {
	for i, contour := range contours {
		contours[i] = contour.simplified(outlineTolerance)
	}
	slices.SortStableFunc(contours, func(a, b polygon) int { return cmp.Compare(b.area(), a.area()) })
	v.parts = contours
}

// joinParts makes one part of several, by a web that spans the lesser parts and
// reaches to the nearest points of the main one. Unlike a hull around all of
// them, it leaves the far side of the main part as it is.
func (v *view) joinParts() {
	if len(v.parts) == 1 {
		return
	}
	main := v.parts[0].subdivided(v.side / 32)
	web := slices.Concat(v.parts[1:]...)
	if len(web) > 2 {
		web = web.hull()
	}
	for _, corner := range web {
		web = append(web, main.nearestCorner(corner))
	}
	// The corners lie on the border of the paint, and the web must overlap it.
	var wider polygon
	for _, corner := range web {
		wider = append(wider, corner.plus(vec{-1, -1}), corner.plus(vec{1, -1}), corner.plus(vec{1, 1}), corner.plus(vec{-1, 1}))
	}
	v.raster.convex(v.mask, wider.hull()...)
	v.setParts(v.mask.contours())
}

// closeBays draws a line across each bay that is deeper than it is wide. A
// neighbour in there would seem to belong to the symbol.
func (v *view) closeBays() {
	shore := v.parts[0].subdivided(v.side / 32)
	found := false
	for i := 0; i < len(shore); i++ {
		if steps := bayFrom(shore, i, v.side); steps > 0 {
			mouth := segment{shore[i], shore[(i+steps)%len(shore)]}
			// The line must overlap the paint at both ends.
			over := 1 / max(mouth.length(), 1)
			v.raster.convex(v.mask, mouth.at(-over), mouth.at(1+over))
			i, found = i+steps-1, true
		}
	}
	if found {
		v.setParts(v.mask.contours())
	}
}

// bayFrom returns the number of corners to the far end of the largest deep bay
// that begins at corner start, or 0 if there is none.
func bayFrom(shore polygon, start int, side float64) int {
	leastArea := side * side / 1000 // less is not worth closing
	steps, largest, area := 0, leastArea, 0.0
	var previous vec
	for n, i := 1, start+1; n < len(shore); n, i = n+1, i+1 {
		if i == len(shore) {
			i = 0
		}
		mouth := shore[i].minus(shore[start])
		area, previous = area+mouth.cross(previous)/2, mouth
		if area > largest && area > mouth.squared() {
			steps, largest = n, area
		}
	}
	return steps
}
