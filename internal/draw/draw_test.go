package draw_test

import (
	"math"
	"testing"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
)

func checkRect(t *testing.T, name string, got, want draw.Rect, tolerance float64) {
	t.Helper()
	if !(max(math.Abs(got.X-want.X), math.Abs(got.Y-want.Y), math.Abs(got.W-want.W), math.Abs(got.H-want.H)) <= tolerance) {
		t.Errorf("%s: got %v, want %v", name, got, want)
	}
}

func TestTransformsApplyInOrderAndTurnClockwise(t *testing.T) {
	m := draw.Scale(2, 8).Then(draw.Rotate(math.Pi / 2)).Then(draw.Translate(10, 20))
	if got := m.Apply(draw.Point{X: 1, Y: 1}); math.Hypot(got.X-2, got.Y-22) > 1e-12 {
		t.Errorf("got %v", got)
	}
	if math.Abs(m.Zoom()-4) > 1e-12 {
		t.Errorf("zoom %v", m.Zoom())
	}
}

func TestBoundsFollowTheCurveNotItsHandles(t *testing.T) {
	checkRect(t, "arch", draw.Path{}.MoveTo(0, 0).CurveTo(0, 8, 4, 8, 4, 0).Bounds(), draw.Rect{W: 4, H: 6}, 1e-9)
	box := draw.Rect{X: 1, Y: 2, W: 6, H: 4}
	checkRect(t, "overly rounded", box.Rounded(50).Bounds(), box, 1e-9)
	checkRect(t, "turned circle", draw.Circle(0, 0, 10).Transformed(draw.Rotate(math.Pi/4)).Bounds(), draw.Rect{X: -10, Y: -10, W: 20, H: 20}, 0.01)
}

func TestFitCentres(t *testing.T) {
	d := &draw.Drawing{Width: 2, Height: 1}
	checkRect(t, "fit", draw.Extent([]draw.Item{d.Fit(draw.Rect{X: 10, Y: 10, W: 8, H: 8})}), draw.Rect{X: 10, Y: 12, W: 8, H: 4}, 1e-9)
}

func TestExtent(t *testing.T) {
	square := draw.Shape{Path: draw.Rect{W: 10, H: 10}.Path(), Fill: draw.Black}
	corner := draw.Shape{Path: draw.Rect{X: 6, Y: 7, W: 10, H: 10}.Path(), Fill: draw.White}
	line := draw.Shape{Path: draw.Between(0, 0, 10, 0), Pen: draw.RoundPen(draw.Black, 2)}
	for name, c := range map[string]struct {
		group draw.Group
		want  draw.Rect
	}{
		"union":      {draw.At(1, 2, square, corner), draw.Rect{X: 1, Y: 2, W: 16, H: 17}},
		"scaled pen": {draw.Group{Transform: draw.Scale(2, 2), Items: []draw.Item{line}}, draw.Rect{X: -2, Y: -2, W: 24, H: 4}},
		"clip":       {draw.Group{Transform: draw.Identity, Clip: corner.Path, Items: []draw.Item{square}}, draw.Rect{X: 6, Y: 7, W: 4, H: 3}},
		"mask": {
			draw.Group{Transform: draw.Identity, Mask: &draw.Mask{Items: []draw.Item{corner}}, Items: []draw.Item{square}},
			draw.Rect{X: 6, Y: 7, W: 4, H: 3},
		},
		"all clipped": {draw.Group{Transform: draw.Identity, Clip: draw.Circle(50, 50, 1), Items: []draw.Item{square}}, draw.Rect{}},
	} {
		checkRect(t, name, draw.Extent([]draw.Item{c.group}), c.want, 0.1)
	}
}

func TestWalkGoesThroughGroupsAndUses(t *testing.T) {
	inner := &draw.Drawing{Items: []draw.Item{draw.At(1, 0, draw.Link{})}}
	var seen []draw.Matrix
	draw.Walk([]draw.Item{draw.Use{Drawing: inner, Transform: draw.Scale(3, 3)}}, draw.Translate(0, 5), func(_ draw.Item, m draw.Matrix) {
		seen = append(seen, m)
	})
	if len(seen) != 1 || seen[0] != (draw.Matrix{3, 0, 0, 3, 3, 5}) {
		t.Errorf("got %v", seen)
	}
}

func TestLetteringStandsOnTheBaseline(t *testing.T) {
	runs, err := font.Set{}.Shape("HH", font.Style{Family: font.Display})
	if err != nil {
		t.Fatal(err)
	}
	low, high := runs[0].Face.Ink('H')
	want := draw.Rect{X: 10 * low.X, Y: 10 * low.Y, W: 10 * (font.Width(runs)/2 + high.X - low.X), H: -10 * low.Y}
	checkRect(t, "HH", draw.Lettering(runs, 10).Bounds(), want, 1e-9)
}
