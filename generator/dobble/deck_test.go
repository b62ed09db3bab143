package dobble

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/library"
	"example.com/puzzlepress/internal/puzzletest"
	"example.com/puzzlepress/internal/value"
)

func wordList(count int) string {
	words := make([]string, count)
	for i := range words {
		words[i] = fmt.Sprintf("w%d", i)
	}
	return "symbols: [" + strings.Join(words, ", ") + "]\n"
}

func disc(t *testing.T, side int, shade uint8) []byte {
	t.Helper()
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			if math.Hypot(float64(2*x-side), float64(2*y-side)) < float64(side) {
				picture.Set(x, y, color.NRGBA{shade, 40, 90, 255})
			}
		}
	}
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func folderWith(t *testing.T, pictures int, more map[string][]byte) string {
	t.Helper()
	dir := t.TempDir()
	for i := range pictures {
		more[fmt.Sprintf("p%02d.PNG", i)] = disc(t, 320, uint8(30*i))
	}
	for name, data := range more {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestDecksOfEverySize(t *testing.T) {
	for perCard, want := range map[int]int{3: 7, 4: 13, 5: 21, 6: 31, 7: 31, 8: 57, 9: 73, 10: 91, 11: 91, 12: 133, 13: 133, 14: 183} {
		s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: fmt.Sprint("symbols_per_card: ", perCard)})
		cards := puzzletest.Get[[][]string](t, s, "deck")
		if requireValid(t, cards); len(cards) != want || len(cards[0]) != perCard {
			t.Errorf("%d per card: %d cards of %d, want %d", perCard, len(cards), len(cards[0]), want)
		}
		if padded := perCard == 7 || perCard == 11 || perCard == 13; padded != (len(s.Warnings) == 1) {
			t.Errorf("%d per card: warnings %v", perCard, s.Warnings)
		}
	}
}

func TestOwnSymbols(t *testing.T) {
	for _, c := range []struct {
		params         string
		cards, perCard int
		warning        string
	}{
		{wordList(7), 7, 3, ""},
		{wordList(15), 13, 4, "left out: w13, w14\n"},
		{wordList(15), 13, 4, "5 more would give 16 cards of 5"},
		{wordList(30), 25, 6, "1 more would give 31 cards of 6"},
		{wordList(54), 36, 8, "54 symbols give 36 cards of 8"},
		{wordList(13) + "symbols_per_card: 3", 7, 3, "they would give 13 cards of 4"},
		{wordList(3) + "fill: true", 31, 6, ""},
		{"symbols: [apple, dog.svg, A, '1']\nfill: true\nsymbols_per_card: 10", 91, 10, ""},
		{"symbols: a, b, c, d, e, f, g", 7, 3, ""},
		{"symbols: [a, b, c, d, e, f, g, a]", 7, 3, "duplicate"},
		{"symbols: [1 1/2, 11/2, a, b, c, d, e]", 7, 3, ""},
		{"symbols: ['$2^3$', '$2^{3}$', a, b, c, d, e, f]", 7, 3, "duplicate"},
		{"cards: 30", 30, 8, ""},
		{"cards: 60", 60, 9, "60 cards need 9 symbols on each"},
		{"symbols: times-tables", 31, 6, ""},
		{"symbols: fractions", 21, 5, ""},
		{"symbols: english-german", 31, 6, ""},
	} {
		s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: c.params})
		cards := puzzletest.Get[[][]string](t, s, "deck")
		if requireValid(t, cards); len(cards) != c.cards || len(cards[0]) != c.perCard {
			t.Errorf("%s: %d cards of %d, want %d of %d", c.params, len(cards), len(cards[0]), c.cards, c.perCard)
		}
		if said := fmt.Sprint(s.Warnings); !strings.Contains(said, c.warning) || c.warning == "" && len(s.Warnings) > 0 {
			t.Errorf("%s: warnings %s, want %q", c.params, said, c.warning)
		}
	}
}

func TestBadSymbols(t *testing.T) {
	for params, want := range map[string]string{
		wordList(6):                                   "6 cannot make a game",
		wordList(20) + "symbols_per_card: 8":          "need 57 different ones",
		wordList(13) + "cards: 14":                    "only 13 cards",
		"symbols: [[7 × 8, 56], [8 × 7, 56]]":         `"56" is a face of two symbols`,
		"symbols: [[a, b, c, d, e]]":                  "at most 4 faces",
		`symbols: ['$\frak{1}{2}$']`:                  `\frak`,
		"symbols: [שלום]":                             "cannot be typeset",
		"symbols: [missing.png]":                      "there is no file",
		"symbols: nowhere":                            "no folder or file",
		"symbols: [" + strings.Repeat("x", 100) + "]": "more than 60 characters",
	} {
		_, err := puzzletest.Try(Puzzle(), puzzletest.Case{Params: params, Dir: t.TempDir()})
		if errs := diag.Split(err); len(errs) == 0 || !strings.Contains(errs[0].Cause, want) || errs[0].Pos.Line == 0 || errs[0].Advice == "" {
			t.Errorf("%s: got %v, want a place, %q and a hint", params, err, want)
		}
	}
}

func TestFolderOfPictures(t *testing.T) {
	dir := folderWith(t, 6, map[string][]byte{
		".DS_Store": {1}, "._p00.PNG": {1}, "Thumbs.db": {1}, "z-copy.png": disc(t, 320, 0), "tiny.png": disc(t, 24, 240),
	})
	s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: "symbols: .", Dir: dir})
	pieces := puzzletest.Get[value.Cutouts](t, s, "fronts")
	front, err := pieces.Front(0)
	if err != nil || pieces.Count != 7 || len(front) != 4 {
		t.Fatalf("%d cards, the first with %d items (%v)", pieces.Count, len(front), err)
	}
	if said := fmt.Sprint(s.Warnings); len(s.Warnings) != 2 || !strings.Contains(said, "z-copy.png is a duplicate") || !strings.Contains(said, "tiny.png is too coarse") {
		t.Errorf("warnings: %s", said)
	}
}

func TestEveryDamagedPictureIsReported(t *testing.T) {
	dir := folderWith(t, 7, map[string][]byte{"cut.png": disc(t, 100, 1)[:60], "empty.jpg": {}, "broken.svg": []byte("<svg")})
	_, err := puzzletest.Try(Puzzle(), puzzletest.Case{Params: "symbols: .", Dir: dir})
	for _, name := range []string{"cut.png", "empty.jpg", "broken.svg"} {
		if !strings.Contains(fmt.Sprint(err), name) {
			t.Errorf("%s is not named in: %v", name, err)
		}
	}
}

func TestFacesCrossAsOftenAsTheyCan(t *testing.T) {
	for _, count := range []int{2, 3} {
		cards, symbols := plane(5), make([]symbol, 31)
		for i := range symbols {
			for range count {
				symbols[i].faces = append(symbols[i].faces, &face{})
			}
		}
		faces, crossing := spreadFaces(cards, symbols, rand.New(rand.NewPCG(1, 2))), 0
		for i, a := range cards {
			for j, b := range cards[:i] {
				if s := match(a, b); faces[i][slices.Index(a, s)] != faces[j][slices.Index(b, s)] {
					crossing++
				}
			}
		}
		// A symbol's six cards split 3 + 3, or 2 + 2 + 2.
		if want := 31 * map[int]int{2: 9, 3: 12}[count]; crossing != want {
			t.Errorf("%d faces: %d matches cross, want %d", count, crossing, want)
		}
	}
}

func TestWhatIsMarkedAgainstTurning(t *testing.T) {
	for text, want := range map[string]bool{"6": true, "9": true, "6 × 7": true, "9/10": true, "n": true, "pod": true, "8": false, "27": false, "dog": false, "A": false} {
		if isTurnable(text) != want {
			t.Errorf("%q: marked is %v", text, !want)
		}
	}
}

func TestLineArtHasNoColour(t *testing.T) {
	s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: "line_art: true\nsymbols_per_card: 10\ncards: 3\nnumbers: false"})
	front, err := puzzletest.Get[value.Cutouts](t, s, "fronts").Front(0)
	if err != nil {
		t.Fatal(err)
	}
	shapes := 0
	draw.Walk(front, draw.Identity, func(item draw.Item, _ draw.Matrix) {
		shape := item.(draw.Shape)
		if shapes++; shape.Filled() && shape.Fill != draw.White && shape.Fill != draw.Black {
			t.Errorf("a shape is filled with %v", shape.Fill)
		}
	})
	if shapes < 10 {
		t.Errorf("only %d shapes", shapes)
	}
}

func TestBoxHoldsTheDeck(t *testing.T) {
	f := form{width: 70, height: 80.8}
	base, lid := trays(f, 91, 0.4)
	if base.width <= f.width || base.height <= f.height || base.depth < 91*0.4 || lid.width < base.width+2*0.4 || lid.height < base.height+2*0.4 {
		t.Errorf("tray %+v, lid %+v", base, lid)
	}
}

func TestTableOfPairsShowsEveryPair(t *testing.T) {
	for _, cards := range []int{2, 31, 32, 57} {
		s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: fmt.Sprint("cards: ", cards)})
		cells := 0
		for _, table := range puzzletest.Get[[]value.Figure](t, s, "pair_tables") {
			art, err := table.Draw(value.Room{Width: 170, Height: 240})
			if err != nil {
				t.Fatal(err)
			}
			for _, item := range art.Items {
				if _, isSymbol := item.(draw.Use); isSymbol {
					cells++
				}
			}
		}
		if want := cards * (cards - 1) / 2; cells != want {
			t.Errorf("%d cards: %d cells, want %d", cards, cells, want)
		}
	}
}

func TestFillingUpKnowsARenamedBuiltinPicture(t *testing.T) {
	anchor, _ := library.Builtin("content/symbols/anchor.svg")
	s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: "symbols: .\nfill: true\nsymbols_per_card: 9", Dir: folderWith(t, 0, map[string][]byte{"hook.svg": anchor})})
	if names := slices.Concat(puzzletest.Get[[][]string](t, s, "deck")...); slices.Contains(names, "anchor") || !slices.Contains(names, "hook") {
		t.Errorf("the deck has %v", slices.Compact(slices.Sorted(slices.Values(names))))
	}
}

func TestBoxHasBlankBacksIfTheKitIsTwoSided(t *testing.T) {
	for params, want := range map[string]bool{"back: none": false, "back: dots": true, "back: dots\nbacking: short-edge": true, "back: dots\nbacking: fold": false} {
		s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: params})
		if box := puzzletest.Get[value.Cutouts](t, s, "box"); (box.Back != nil) != want {
			t.Errorf("%q: the box has the back %v", params, box.Back)
		}
	}
}

func TestAChangedPictureIsReadAgain(t *testing.T) {
	dir := folderWith(t, 7, map[string][]byte{})
	puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: "symbols: .", Dir: dir})
	if err := os.WriteFile(filepath.Join(dir, "p01.PNG"), disc(t, 320, 0), 0o666); err != nil {
		t.Fatal(err)
	}
	if _, err := puzzletest.Try(Puzzle(), puzzletest.Case{Params: "symbols: .", Dir: dir}); !strings.Contains(fmt.Sprint(err), "6 cannot make a game") {
		t.Errorf("with a duplicate in place of the seventh picture: %v", err)
	}
}

func TestATitleAndHeaderAreNoSymbols(t *testing.T) {
	dir := folderWith(t, 0, map[string][]byte{"words.csv": []byte("Unit 3;\nGerman;English\na;1\nb;2\nc;3\nd;4\ne;5\nf;6\ng;7\n")})
	s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: "symbols: words.csv", Dir: dir})
	names := slices.Compact(slices.Sorted(slices.Values(slices.Concat(puzzletest.Get[[][]string](t, s, "deck")...))))
	if strings.Join(names, "") != "abcdefg" || len(s.Warnings) != 2 {
		t.Errorf("the symbols are %v, the warnings %v", names, s.Warnings)
	}
}

func TestPicturesThatWouldSpoilTheGame(t *testing.T) {
	s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: "symbols: .", Dir: folderWith(t, 6, map[string][]byte{"smaller.png": disc(t, 290, 60)})})
	if len(s.Warnings) != 1 || !strings.Contains(s.Warnings[0].Error(), "smaller.png may be a duplicate of") {
		t.Errorf("warnings: %v", s.Warnings)
	}
	snow := []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3" fill="#fff"/></svg>`)
	if _, err := puzzletest.Try(Puzzle(), puzzletest.Case{Params: "symbols: .", Dir: folderWith(t, 7, map[string][]byte{"snow.svg": snow})}); !strings.Contains(fmt.Sprint(err), "snow.svg: the picture is all white") {
		t.Errorf("got %v", err)
	}
}

func TestFillingStopsAtTheNextFullDeck(t *testing.T) {
	for own, want := range map[int]int{3: 31, 29: 31, 31: 31, 32: 57} {
		s := puzzletest.Generate(t, Puzzle(), puzzletest.Case{Params: wordList(own) + "fill: true"})
		if got := puzzletest.Get[int](t, s, "cards"); got != want {
			t.Errorf("%d symbols: %d cards, want %d", own, got, want)
		}
	}
}

func TestNamesThatCamerasGive(t *testing.T) {
	for name, want := range map[string]bool{
		"IMG_2041": true, "IMG_E0012": true, "_DSC0042": true, "PXL_20260704_151512123": true, "WhatsApp Image 2026-07-04 at 15.32.13": true,
		"3F2504E0-4F89-11D3-9A0C-0305E82C3301": true, "Grandma": false, "Mia 2024": false, "picture frame": false, "1f600": false,
	} {
		if cameraName.MatchString(name) != want {
			t.Errorf("%q: want %t", name, want)
		}
	}
}

func TestNumbersThatTurnIntoOthersAreMarked(t *testing.T) {
	for text, want := range map[string]bool{"18": true, "81": true, "56": true, "88": false, "10": false, "42": false} {
		if isTurnable(text) != want {
			t.Errorf("%q: want %t", text, want)
		}
	}
}
