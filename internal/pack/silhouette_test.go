package pack_test

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/pack"
)

func TestTraceFindsThePaint(t *testing.T) {
	all, patch := black(draw.Rect{W: 100, H: 100}.Path()), draw.Rect{X: 20, Y: 30, W: 40, H: 10}
	stroke := func(path draw.Path, ends draw.Cap) draw.Item {
		return draw.Shape{Path: path, Pen: draw.Pen{Color: draw.Black, Width: 10, Cap: ends}}
	}
	bar, corner := draw.Between(20, 50, 80, 50), draw.Path{}.MoveTo(20, 80).LineTo(50, 40).LineTo(80, 80)
	dusty := image.NewNRGBA(image.Rect(0, 0, 10, 10))
	dusty.SetNRGBA(9, 9, color.NRGBA{A: 2})
	for x := 2; x < 6; x++ {
		dusty.SetNRGBA(x, 3, color.NRGBA{A: 128})
	}
	speck := draw.Rect{X: 70, Y: 70, W: 0.5, H: 0.25}
	for name, c := range map[string]struct {
		item draw.Item
		want draw.Rect
	}{
		"white":       {draw.Shape{Path: patch.Path(), Fill: draw.White}, patch},
		"curves":      {black(draw.Ellipse(40, 35, 20, 5)), patch},
		"speck":       {black(speck.Path()), speck},
		"off the box": {black(draw.Rect{X: -50, Y: 60, W: 100, H: 90}.Path()), draw.Rect{Y: 60, W: 50, H: 40}},
		"two parts":   {draw.At(10, 10, black(draw.Circle(5, 5, 5)), black(draw.Circle(75, 45, 5))), draw.Rect{X: 10, Y: 10, W: 80, H: 50}},
		"butt cap":    {stroke(bar, draw.ButtCap), draw.Rect{X: 20, Y: 45, W: 60, H: 10}},
		"round cap":   {stroke(bar, draw.RoundCap), draw.Rect{X: 15, Y: 45, W: 70, H: 10}},
		"square cap":  {stroke(bar, draw.SquareCap), draw.Rect{X: 15, Y: 45, W: 70, H: 10}},
		"mitre":       {stroke(corner, draw.ButtCap), draw.Rect{X: 16, Y: 40 - 5/0.6, W: 68, H: 43 + 5/0.6}},
		"clip":        {draw.Group{Transform: draw.Identity, Clip: patch.Path(), Items: []draw.Item{all}}, patch},
		"mask":        {draw.Group{Transform: draw.Identity, Mask: &draw.Mask{Items: []draw.Item{black(patch.Path())}, ByOpacity: true}, Items: []draw.Item{all}}, patch},
		"use":         {draw.Use{Drawing: &draw.Drawing{Width: 40, Height: 10, Items: []draw.Item{all}}, Transform: draw.Translate(20, 30)}, patch},
		"image":       {draw.Image{Box: draw.Rect{W: 100, H: 100}, Bitmap: &draw.Bitmap{Pixels: dusty}}, patch},
	} {
		got := must(pack.Trace(square(c.item))).Bounds()
		// The bounds may be a little large, but must never cut paint off.
		for _, beyond := range []float64{c.want.X - got.X, c.want.Y - got.Y, got.Right() - c.want.Right(), got.Bottom() - c.want.Bottom()} {
			if beyond < -1e-6 || beyond > 0.005*max(c.want.W, c.want.H) {
				t.Errorf("%s: got %v, want %v", name, got, c.want)
				break
			}
		}
	}
}

func TestTraceRefusesEmptyPictures(t *testing.T) {
	disc := []draw.Item{black(draw.Circle(50, 50, 10))}
	for name, art := range map[string]*draw.Drawing{
		"no items":    square(),
		"no colour":   square(draw.Shape{Path: draw.Circle(50, 50, 10)}),
		"off the box": square(black(draw.Circle(200, 50, 10))),
		"transparent": square(draw.Image{Box: draw.Rect{W: 100, H: 100}, Bitmap: &draw.Bitmap{Pixels: image.NewNRGBA(image.Rect(0, 0, 4, 4))}}),
		"no box":      {Items: disc},
		"endless box": {Width: math.Inf(1), Height: 100, Items: disc},
	} {
		if _, err := pack.Trace(art); err == nil || !strings.Contains(err.Error(), "empty") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestNothingSitsInsideARing(t *testing.T) {
	whole := draw.Circle(50, 50, 48)
	for name, path := range map[string]draw.Path{"closed": whole, "open": whole[:4]} {
		ring := newSymbol(square(draw.Shape{Path: path, Pen: draw.RoundPen(draw.Black, 2)}))
		for seed := range uint64(3) {
			transforms, paints := arrange(t, numbered(0, 85), []symbol{ring, discs()[0]}, seed)
			middle := dot{Point: transforms[0].Apply(draw.Point{X: 50, Y: 50})}
			if chord := 33 * transforms[0].Zoom(); clearance(bunch{dot: middle}, paints[1].bunch(), chord) < chord {
				t.Errorf("%s, seed %d: the disc is inside the ring", name, seed)
			}
		}
	}
}

func TestTraceSmallIsCoarserButCutsNothingOff(t *testing.T) {
	got := must(pack.TraceSmall(square(black(draw.Ellipse(50, 50, 45, 20))))).Bounds()
	if got.X > 5 || got.Y > 30 || got.Right() < 95 || got.Bottom() < 70 || got.W > 92 || got.H > 42 {
		t.Errorf("got %v", got)
	}
}
