package pack_test

import (
	"io/fs"
	"math/rand/v2"
	"strings"
	"sync"

	"example.com/puzzlepress/content"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/pack"
	"example.com/puzzlepress/internal/svg"
)

type symbol struct {
	art        *draw.Drawing
	silhouette *pack.Silhouette
	paint      paint
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newSymbol(art *draw.Drawing) symbol { return symbol{art, must(pack.Trace(art)), paintOf(art)} }

func square(items ...draw.Item) *draw.Drawing {
	return &draw.Drawing{Width: 100, Height: 100, Items: items}
}

func black(path draw.Path) draw.Shape { return draw.Shape{Path: path, Fill: draw.Black} }

var builtIn = sync.OnceValue(func() (symbols []symbol) {
	for _, name := range must(fs.Glob(content.Files, "symbols/*.svg")) {
		symbols = append(symbols, newSymbol(must(svg.Read(name, must(content.Files.ReadFile(name))))))
	}
	return symbols
})

var words = sync.OnceValue(func() (symbols []symbol) {
	for word := range strings.FieldsSeq("dog butterfly 7×8 56 I Schildkröte umbrella key lighthouse") {
		letters := draw.Lettering(must(font.Set{}.Shape(word, font.Style{Family: font.Display})), 10)
		box := letters.Bounds()
		art := &draw.Drawing{Width: box.W, Height: box.H}
		art.Add(black(letters.Transformed(draw.Translate(-box.X, -box.Y))))
		symbols = append(symbols, newSymbol(art))
	}
	return symbols
})

func discs() []symbol { return []symbol{newSymbol(square(black(draw.Circle(50, 50, 50))))} }

// awkward symbols invite a neighbour to cross them or to sit inside them.
func awkward() []symbol {
	line := func(path draw.Path, width float64) draw.Item {
		return draw.Shape{Path: path, Pen: draw.RoundPen(draw.Black, width)}
	}
	return []symbol{
		newSymbol(square(line(draw.Between(1, 50, 99, 50), 0.2))),
		newSymbol(square(line(draw.Circle(50, 50, 48), 2))),
		newSymbol(square(line(draw.Between(2, 2, 98, 98), 1), line(draw.Between(2, 98, 98, 2), 1))),
		newSymbol(square(black(draw.Circle(5, 5, 2)), black(draw.Circle(90, 20, 2)), black(draw.Circle(40, 90, 6)))),
		newSymbol(square(black(draw.Path{}.MoveTo(0, 48).LineTo(100, 50).LineTo(0, 52).Closed()))),
	}
}

// plane returns the 57 cards of the projective plane of order 7.
func plane() [][]int {
	cards := make([][]int, 57)
	for i := range cards {
		for _, difference := range []int{0, 1, 3, 13, 32, 36, 43, 52} {
			cards[i] = append(cards[i], (i+difference)%57)
		}
	}
	return cards
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// numbered returns a card of the usual distances, with room for its number.
func numbered(sides int, size float64) pack.Card {
	number := pack.Disc{Centre: draw.Point{Y: size/2 - 3.6}, Radius: 2.2}
	return pack.Card{Sides: sides, Size: size, Gap: 1.5, Edge: 3, Reserved: []pack.Disc{number}}
}

func quick(card pack.Card) pack.Card {
	card.Quick = true
	return card
}

// deal returns count of the symbols, and repeats them only if it must.
func deal(symbols []symbol, count int, seed uint64) []symbol {
	order := seeded(seed).Perm(len(symbols))
	hand := make([]symbol, count)
	for i := range hand {
		hand[i] = symbols[order[i%len(order)]]
	}
	return hand
}

// pieces ranks a hand in its order.
func pieces(hand []symbol) []pack.Piece {
	pieces := make([]pack.Piece, len(hand))
	for i, s := range hand {
		pieces[i] = pack.Piece{Silhouette: s.silhouette, Rank: i}
	}
	return pieces
}
