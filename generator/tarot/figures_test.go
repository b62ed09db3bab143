package tarot

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/puzzletest"
	"example.com/puzzlepress/internal/value"
)

func TestCardsCannotBeMisread(t *testing.T) {
	var underlined []int
	for n := 1; n < 100; n++ {
		if turnsIntoAnother(n) {
			underlined = append(underlined, n)
		}
	}
	if want := []int{6, 9, 66, 68, 86, 89, 98, 99}; !slices.Equal(underlined, want) {
		t.Errorf("underlined %v, want %v", underlined, want)
	}
	for n, want := range map[int]string{4: "IV", 9: "IX", 22: "XXII", 49: "XLIX", 78: "LXXVIII", 194: "CXCIV"} {
		if got := roman(n); got != want {
			t.Errorf("%d is %s, want %s", n, got, want)
		}
	}
}

func texts(items []draw.Item) string {
	var all []string
	draw.Walk(items, draw.Identity, func(item draw.Item, _ draw.Matrix) {
		if text, ok := item.(draw.Text); ok {
			all = append(all, text.Text)
		}
	})
	return strings.Join(all, " ")
}

func TestKeyLayers(t *testing.T) {
	s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: "draws: 7"})
	frequencies := puzzletest.Get[value.Record](t, s, "frequencies")
	each := frequencies["each"].(int)
	for want, figure := range map[string]any{
		"1 22 21 22 1 21 20 21 1 20 19 20 1 16 15 16":                          puzzletest.Get[value.Figure](t, s, "blank_tree"),
		fmt.Sprint(each, 21*each, each, 20*each, each, 19*each, each, 15*each): frequencies["figure"],
		"68.2 46.5 31.7 21.6 14.7 10.0":                                        puzzletest.Get[value.Record](t, s, "decline")["figure"],
	} {
		art, err := figure.(value.Figure).Draw(value.Room{Width: 170, Height: 200, FontSize: value.UsualFontSize})
		if got := texts(art.Key); err != nil || got != want {
			t.Errorf("the key has %q (%v), want %q", got, err, want)
		}
	}
}

func TestChartLeavesOutOnlyFaintTails(t *testing.T) {
	for _, g := range []game{{2, 1}, {22, 3}, {200, 1}, {200, 199}, {3, 3}} {
		for _, rounds := range []int{1, 12, 13, 200} {
			chances := g.distribution(rounds)
			bars := visibleBars(chances)
			if len(bars) > 45 || rounds <= 12 && len(bars) != rounds+1 {
				t.Errorf("%v, %d rounds: %d bars", g, rounds, len(bars))
			}
			for hits, chance := range chances {
				if shown := hits >= bars[0].at && hits <= bars[len(bars)-1].at; !shown && float(chance) >= 0.0005 {
					t.Errorf("%v, %d rounds: %d hits are left out", g, rounds, hits)
				}
			}
		}
	}
}

// painted returns the box round a shape, or round the capitals of a text.
func painted(item draw.Item, m draw.Matrix) draw.Rect {
	switch item := item.(type) {
	case draw.Shape:
		return item.Path.Transformed(m).Bounds()
	case draw.Text:
		width := font.Set{}.Measure(item.Text, item.Style, item.Size)
		box := draw.Rect{X: item.At.X - width*float64(item.Anchor)/2, Y: item.At.Y - 0.7*item.Size, W: width, H: 0.7 * item.Size}
		return box.Path().Transformed(m).Bounds()
	default:
		return draw.Rect{}
	}
}

func TestFiguresFitAtTheExtremes(t *testing.T) {
	rooms := []value.Room{{Width: 170, Height: 240, FontSize: value.UsualFontSize}, {Width: 100, Height: 160, FontSize: 16 * draw.Pt}}
	for _, c := range [][3]int{{2, 1, 1}, {2, 2, 200}, {22, 5, 10}, {22, 6, 30}, {24, 12, 200}, {200, 1, 200}, {200, 200, 1}} {
		s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: fmt.Sprintf("{cards: %d, draws: %d, rounds: %d}", c[0], c[1], c[2])})
		figures := []value.Figure{puzzletest.Get[value.Record](t, s, "tally")["rows"].([]value.Figure)[c[2]-1]}
		for _, name := range []string{"fan", "tree", "blank_tree", "hits_chart", "waiting_chart"} {
			figures = append(figures, puzzletest.Get[value.Figure](t, s, name))
		}
		for _, figure := range figures {
			for _, room := range rooms {
				art, err := figure.Draw(room)
				if err != nil || art.Width > room.Width+0.01 || art.Height > room.Height {
					t.Errorf("%v: %s is %.1f × %.1f mm in %v (%v)", c, figure.Name, art.Width, art.Height, room, err)
				}
				allowed := draw.Rect{W: art.Width, H: art.Height}.Inset(-0.5)
				draw.Walk(slices.Concat(art.Items, art.Key), draw.Identity, func(item draw.Item, m draw.Matrix) {
					if r := painted(item, m); r.X < allowed.X || r.Y < allowed.Y || r.Right() > allowed.Right() || r.Bottom() > allowed.Bottom() {
						t.Errorf("%v: %s paints %v, outside %v", c, figure.Name, r, allowed)
					}
				})
			}
		}
	}
}
