package dobble

import (
	"errors"
	"math"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/formula"
	"example.com/puzzlepress/internal/sketch"
)

const (
	// typeSize is the em in which written faces are drawn, before they are scaled.
	typeSize    = 10
	longestText = 60
)

// inks are all dark enough to be read on white.
var inks = []draw.Color{
	draw.RGB(0xd62828), draw.RGB(0x1565c0), draw.RGB(0x1b873b), draw.RGB(0xe56a00), draw.RGB(0x7b2cbf),
	draw.RGB(0x008b94), draw.RGB(0xd6338a), draw.RGB(0x8a5523), draw.RGB(0x303f9f),
}

// colourFor differs between the faces of a symbol, so that colour does not give a match away.
func colourFor(symbol, face int) draw.Color {
	return inks[(symbol+face*(1+symbol/len(inks)%2))%len(inks)]
}

type writtenLine struct {
	text    string
	outline draw.Path
}

// writtenFace is a word, a number or, between dollar signs, a formula.
func writtenFace(in generator.Input, text string, colour draw.Color) (*face, error) {
	if text == "" {
		return nil, diag.Errorf("this symbol is empty").Hintf("remove it")
	}
	if in.Args.Flag("line_art") {
		colour = draw.Black
	}
	f := &face{name: text, source: `"` + text + `"`, identity: textIdentity(text)}
	if source, isFormula := betweenDollars(text); isFormula {
		a, err := formulaArt(in.Fonts, source, colour)
		f.name, f.identity, f.art = formula.Plain(source), textIdentity(formula.Plain(source)), func() (*art, error) { return a, nil }
		return f, err
	}
	if utf8.RuneCountInString(text) > longestText {
		return nil, diag.Errorf("a symbol cannot have more than %d characters", longestText).Hintf("shorten it; each symbol needs a line of its own")
	}
	var lines []writtenLine
	for _, line := range wrap(text) {
		runs, err := in.Fonts.Shape(closeUp(line), font.Style{Family: font.Display})
		if err != nil {
			return nil, err
		}
		lines = append(lines, writtenLine{closeUp(line), draw.Lettering(runs, typeSize)})
	}
	if len(lines[0].outline) == 0 {
		return nil, diag.Errorf("this symbol has nothing that can be seen").Hintf("remove it")
	}
	lineArt := in.Args.Flag("line_art")
	f.art = sync.OnceValues(func() (*art, error) { return wordArt(text, lines, colour, lineArt), nil })
	return f, nil
}

var besideSign = regexp.MustCompile(` ?([^\pL\pN ]) ?`)

// textIdentity takes 7 × 8 and 7×8 for the same, but not 1 1/2 and 11/2.
func textIdentity(text string) string {
	return "text " + besideSign.ReplaceAllString(strings.ReplaceAll(strings.Join(strings.Fields(text), " "), "-", "−"), "$1")
}

func betweenDollars(text string) (string, bool) {
	inner := strings.Trim(text, "$")
	return inner, inner != "" && strings.HasPrefix(text, "$") && strings.HasSuffix(text, "$") && !strings.Contains(inner, "$")
}

// closeUp narrows the spaces in a sum, so that it holds together among other numbers.
func closeUp(line string) string {
	if strings.ContainsFunc(line, unicode.IsLetter) {
		return line
	}
	return strings.ReplaceAll(strings.NewReplacer(" × ", "×", " + ", "+", " − ", "−", " ÷ ", "÷", " = ", "=").Replace(line), " ", "\u2009")
}

// wrap breaks a phrase into lines of about equal length, since a block packs larger than a strip.
func wrap(text string) []string {
	const longestLine = 11
	length := utf8.RuneCountInString(text)
	if length <= longestLine {
		return []string{text}
	}
	share := float64(length) / math.Max(2, math.Round(math.Sqrt(float64(length)/4)))
	var lines []string
	for word := range strings.FieldsSeq(text) {
		last := len(lines) - 1
		if last >= 0 && float64(utf8.RuneCountInString(lines[last]))+float64(utf8.RuneCountInString(word))/2 < share {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

var (
	turnableWord   = regexp.MustCompile(`^[osxzOSXHI]*[bdnpquMWNZ][bdnpquMWNZosxzOSXHI]*$`)
	turnableNumber = regexp.MustCompile(`^(1[018]*8|8[018]*1)$`)
)

// isTurnable reports whether a text could be read as another when it is upside down.
func isTurnable(text string) bool {
	return strings.ContainsAny(text, "69") && !strings.ContainsFunc(text, unicode.IsLetter) || turnableNumber.MatchString(text) || len(text) <= 3 && turnableWord.MatchString(text)
}

func underline(ink draw.Rect) draw.Path {
	const thickness = 0.11 * typeSize
	return draw.Rect{X: ink.X, Y: ink.Bottom() + 0.12*typeSize, W: ink.W, H: thickness}.Rounded(thickness / 2)
}

// wordArt gives letters and numbers the dark outline of the pictures, and leaves words plain, which reads better.
func wordArt(text string, lines []writtenLine, colour draw.Color, lineArt bool) *art {
	var letters draw.Path
	var items []draw.Item
	for i, line := range lines {
		at := draw.Point{X: -line.outline.Bounds().Centre().X, Y: 1.1 * typeSize * float64(i)}
		letters = append(letters, line.outline.Transformed(draw.Translate(at.X, at.Y))...)
		items = append(items, draw.Text{At: at, Text: line.text, Style: font.Style{Family: font.Display}, Size: typeSize, Color: colour})
	}
	if isTurnable(text) {
		mark := underline(letters.Bounds())
		letters, items = append(letters, mark...), append(items, draw.Shape{Path: mark, Fill: colour})
	}
	bounds := letters.Bounds()
	isShort := utf8.RuneCountInString(text) == 1 || len(text) <= 3 && strings.Trim(text, "0123456789") == ""
	if isShort {
		const rim = 0.03 * typeSize
		if colour = lighter(colour); lineArt {
			colour = draw.White
		}
		// The outline goes behind, so that it does not eat into the letter.
		items = []draw.Item{draw.Shape{Path: letters, Pen: draw.RoundPen(sketch.Outline.Color, 2*rim)}, draw.Shape{Path: letters, Fill: colour}}
		bounds = bounds.Inset(-rim)
	}
	return boxedArt(items, bounds, utf8.RuneCountInString(text) == 1)
}

func lighter(c draw.Color) draw.Color {
	lift := func(v uint8) uint8 { return uint8(min(255, int(v)*5/4+24)) }
	return draw.Color{R: lift(c.R), G: lift(c.G), B: lift(c.B), A: c.A}
}

// boxedArt packs all but a lone letter as a box with a margin, so that neighbouring words do not run together.
func boxedArt(items []draw.Item, ink draw.Rect, byOutline bool) *art {
	box := ink.Inset(-0.09 * typeSize)
	d := &draw.Drawing{Width: box.W, Height: box.H, Items: []draw.Item{draw.At(-box.X, -box.Y, items...)}}
	outline := d
	if !byOutline {
		block := draw.Shape{Path: draw.Rect{W: box.W, H: box.H}.Rounded(0.15 * typeSize), Fill: draw.Black}
		outline = &draw.Drawing{Width: box.W, Height: box.H, Items: []draw.Item{block}}
	}
	a := vectorArt(d, outline)
	a.typeSize = typeSize
	return a
}

var plainFraction = regexp.MustCompile(`^\\d?frac\{(\d{1,4})\}\{(\d{1,4})\}$`)

// fractionArt sets a fraction of whole numbers in the heavy type of the other numbers.
func fractionArt(fonts font.Set, numerator, denominator string, colour draw.Color) *art {
	style := font.Style{Family: font.Display}
	width := max(fonts.Measure(numerator, style, typeSize), fonts.Measure(denominator, style, typeSize)) + 0.2*typeSize
	const thickness, gap, digitHeight = 0.12 * typeSize, 0.14 * typeSize, 0.74 * typeSize
	const reach = thickness/2 + gap + digitHeight
	items := []draw.Item{
		draw.Text{At: draw.Point{Y: digitHeight - reach}, Text: numerator, Style: style, Size: typeSize, Color: colour, Anchor: draw.Middle},
		draw.Shape{Path: draw.Rect{X: -width / 2, Y: -thickness / 2, W: width, H: thickness}.Rounded(thickness / 2), Fill: colour},
		draw.Text{At: draw.Point{Y: reach}, Text: denominator, Style: style, Size: typeSize, Color: colour, Anchor: draw.Middle},
	}
	ink := draw.Rect{X: -width / 2, Y: -reach, W: width, H: 2 * reach}
	if strings.ContainsAny(numerator+denominator, "69") {
		// A line would look like a second bar.
		const radius = 0.09 * typeSize
		items, ink.H = append(items, draw.Shape{Path: draw.Circle(0, reach+gap+radius, radius), Fill: colour}), ink.H+gap+2*radius
	}
	return boxedArt(items, ink, false)
}

func formulaArt(fonts font.Set, source string, colour draw.Color) (*art, error) {
	if parts := plainFraction.FindStringSubmatch(source); parts != nil {
		return fractionArt(fonts, parts[1], parts[2], colour), nil
	}
	parsed, err := formula.Parse(source, nil)
	var pieces []formula.Box
	if err == nil {
		pieces, err = parsed.Typeset(formula.Options{Fonts: fonts, Size: typeSize, Color: colour, Bold: true, Display: true})
	}
	if mistake, ok := errors.AsType[*formula.Error](err); ok {
		return nil, diag.Errorf("in the formula $%s$: %s", source, mistake.Cause).Hintf("%s", mistake.Advice)
	}
	box := formula.Join(pieces)
	ink := draw.Rect{Y: -box.Ascent, W: box.Width, H: box.Ascent + box.Descent}
	if len(box.Items) == 0 || ink.W <= 0 || ink.H <= 0 {
		return nil, diag.Errorf("the formula $%s$ has nothing that can be seen", source).Hintf("remove it")
	}
	if isTurnable(formula.Plain(source)) {
		mark := underline(ink)
		box.Items, ink.H = append(box.Items, draw.Shape{Path: mark, Fill: colour}), mark.Bounds().Bottom()-ink.Y
	}
	return boxedArt(box.Items, ink, false), nil
}
