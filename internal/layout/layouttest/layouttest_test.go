package layouttest

import (
	"fmt"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
)

func TestEachKindOfFaultIsFound(t *testing.T) {
	word := func(x, y float64) draw.Text { return draw.Text{At: draw.Point{X: x, Y: y}, Text: "word", Size: 4} }
	heading := word(10, 60)
	heading.Style = font.Style{Family: font.Sans, Bold: true}
	for want, items := range map[string][]draw.Item{
		"[]":           {heading, word(10, 70), word(30, 70)},
		"\"word\" at":  {word(88, 50)},
		"a shape at":   {draw.At(0, 85, draw.Shape{Path: draw.Circle(50, 0, 10)})},
		"overlaps":     {word(20, 20), word(24, 21)},
		"is stranded]": {heading, word(10, 89)},
	} {
		got := fmt.Sprint(Faults(&draw.Drawing{Items: items}, draw.Rect{X: 10, Y: 10, W: 80, H: 80}, 4))
		if !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
