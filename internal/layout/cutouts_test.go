package layout

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/layout/layouttest"
	"example.com/puzzlepress/internal/value"
)

func cards(outline value.Outline, size float64, count int) value.Cutouts {
	pieces := value.Cutouts{Name: "a card", Outline: outline, Width: size, Height: size, Spacing: 2, Cards: true, Count: count}
	if outline == value.Hexagon {
		pieces.Height *= 2 / math.Sqrt(3)
	}
	pieces.Front = func(i int) ([]draw.Item, error) {
		return []draw.Item{draw.Text{Text: "front" + strconv.Itoa(i), Size: 2}}, nil
	}
	return pieces
}

func tiled(t *testing.T, width, height float64, blocks ...doc.Block) ([]Page, error) {
	t.Helper()
	setup := a4(t)
	setup.Width, setup.Height = width, height
	return Typeset(t.Context(), setup, Section{Blocks: blocks})
}

// gapBetween is the distance between two equal pieces, or a lower bound on it.
func gapBetween(outline value.Outline, a, b draw.Rect) float64 {
	dx, dy := math.Abs(a.X-b.X), math.Abs(a.Y-b.Y)
	switch outline {
	case value.Circle:
		return math.Hypot(dx, dy) - a.W
	case value.Hexagon:
		if a.W > a.H {
			dx, dy = dy, dx
		}
		return max(max(dx, dx/2+dy*math.Sqrt(3)/2)-min(a.W, a.H), dy-max(a.W, a.H))
	default:
		return max(dx-a.W, dy-a.H)
	}
}

func TestPiecesKeepTheirSizeAndDistances(t *testing.T) {
	for _, paper := range [][2]float64{{210, 297}, {215.9, 279.4}, {148, 210}, {297, 420}} {
		for _, outline := range []value.Outline{value.Circle, value.Hexagon, value.Rectangle} {
			for size := 26.0; size < 120; size += 3.7 {
				pages, err := tiled(t, paper[0], paper[1], doc.Cutouts{Pieces: cards(outline, size, 60)})
				if err != nil {
					t.Fatal(err)
				}
				count, printable := 0, draw.Rect{W: paper[0], H: paper[1]}.Inset(6.35-1e-4)
				for _, page := range pages {
					count += len(page.Cards)
				}
				for i, a := range pages[0].Cards {
					if math.Abs(min(a.W, a.H)-size) > 1e-9 || a.Intersect(printable).W < a.W-1e-9 || a.Intersect(printable).H < a.H-1e-9 {
						t.Fatalf("%v, outline %d, size %.1f: a card is at %.2f", paper, outline, size, a)
					}
					for _, b := range pages[0].Cards[:i] {
						if gap := gapBetween(outline, a, b); gap < 2-1e-4 {
							t.Fatalf("%v, outline %d, size %.1f: cards are %.3f mm apart", paper, outline, size, gap)
						}
					}
				}
				if count != 60 {
					t.Errorf("%v, outline %d, size %.1f: %d cards", paper, outline, size, count)
				}
			}
		}
	}
}

func TestAsManyPiecesAsFit(t *testing.T) {
	for _, c := range []struct {
		width, height, size float64
		want                int
	}{{210, 297, 85, 6}, {215.9, 279.4, 85, 6}, {210, 297, 60, 13}, {210, 297, 105, 4}, {297, 420, 85, 13}} {
		pages, err := tiled(t, c.width, c.height, doc.Cutouts{Pieces: cards(value.Circle, c.size, 57)})
		if err != nil {
			t.Fatal(err)
		}
		text := layouttest.Text(new(pages[0].Print(1, 1, false)))
		if len(pages[0].Cards) != c.want || !strings.Contains(text, "50 mm") || !strings.Contains(text, "100%") {
			t.Errorf("%+v: %d cards, and the texts\n%s", c, len(pages[0].Cards), text)
		}
	}
}

func TestAPieceThatCannotFitIsAnError(t *testing.T) {
	if _, err := tiled(t, 210, 297, doc.Cutouts{Pieces: cards(value.Circle, 198, 1)}); err == nil || !strings.Contains(err.Error(), "a card of 198 × 198 mm") {
		t.Errorf("got %v", err)
	}
}

func TestBacksLieBehindTheirFronts(t *testing.T) {
	for backing, behind := range map[value.Backing]func(draw.Point) draw.Point{
		value.LongEdge:  func(p draw.Point) draw.Point { return draw.Point{X: 210 - p.X + 1, Y: p.Y - 2} },
		value.ShortEdge: func(p draw.Point) draw.Point { return draw.Point{X: p.X + 1, Y: 297 - p.Y - 2} },
		value.FoldOver:  func(p draw.Point) draw.Point { return draw.Point{X: 210 - p.X + 1, Y: p.Y - 2} },
	} {
		pieces := cards(value.Circle, 85, 3)
		pieces.Back, pieces.Backing, pieces.BackOffset, pieces.Bleed = []draw.Item{draw.Link{}}, backing, draw.Point{X: 1, Y: -2}, 1.5
		pages, err := tiled(t, 210, 297, doc.Rule{}, doc.Cutouts{Pieces: pieces})
		if err != nil {
			t.Fatal(err)
		}
		front, back := 2, 3 // after the text and its blank back
		if backing == value.FoldOver {
			front, back = 1, 1
		}
		var backs []draw.Point
		draw.Walk(pages[back].Print(1, 1, true).Items, draw.Identity, func(item draw.Item, m draw.Matrix) {
			if _, isBack := item.(draw.Link); isBack {
				backs = append(backs, m.Apply(draw.Point{}))
			}
		})
		if len(pages) != back+1 || len(backs) != 3 || len(pages[front].Cards) != 3 {
			t.Fatalf("backing %d: %d pages, %d backs", backing, len(pages), len(backs))
		}
		for i, card := range pages[front].Cards {
			if want := behind(card.Centre()); math.Hypot(want.X-backs[i].X, want.Y-backs[i].Y) > 1e-6 || card.W != 85 {
				t.Errorf("backing %d: the back of %.1f is at %.1f", backing, card, backs[i])
			}
		}
	}
}

func TestInDuplexPiecesHaveALeafToThemselves(t *testing.T) {
	setup := a4(t)
	setup.Duplex = true
	pages, err := Typeset(t.Context(), setup, Section{Blocks: []doc.Block{doc.Rule{}, doc.Cutouts{Pieces: cards(value.Circle, 85, 7)}, doc.Rule{}}})
	var counts []int
	for _, page := range pages {
		counts = append(counts, len(page.Cards))
	}
	if err != nil || !slices.Equal(counts, []int{0, 0, 6, 0, 1, 0, 0}) {
		t.Errorf("the pages have %v cards (%v)", counts, err)
	}
}
