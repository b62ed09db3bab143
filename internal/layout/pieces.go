package layout

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/formula"
	"example.com/puzzlepress/internal/value"
)

// look is how text is set.
type look struct {
	style      font.Style
	size       float64
	color      draw.Color
	link       string
	underlined bool
}

func (t *typesetter) body() look { return look{size: t.size, color: draw.Black} }

func sans(size float64, color draw.Color) look {
	return look{style: font.Style{Family: font.Sans}, size: size, color: color}
}

func (l look) bold() look {
	l.style.Bold = true
	return l
}

func (l look) with(marks doc.Marks) look {
	l.style.Bold = l.style.Bold || marks.Bold
	l.style.Italic = l.style.Italic != marks.Italic
	if marks.Code {
		l.style.Family, l.size = font.Mono, 0.88*l.size
	}
	if marks.Link != "" {
		l.link, l.color = marks.Link, draw.Accent
	}
	return l
}

// answered is the look of an answer in the key, which shows in grey print too.
func (l look) answered() look {
	l.color, l.underlined = draw.Accent, true
	return l.bold()
}

func (l look) text(x, y float64, text string, anchor draw.Anchor) draw.Text {
	return draw.Text{At: draw.Point{X: x, Y: y}, Text: text, Style: l.style, Size: l.size, Color: l.color, Anchor: anchor}
}

func (t *typesetter) measure(text string, l look) float64 {
	return t.Fonts.Measure(text, l.style, l.size)
}

// piece is a part of a line that is never split: some text, or items on the baseline.
type piece struct {
	look
	text                   string
	items                  []draw.Item
	width, ascent, descent float64
	// space follows it, except at the end of a line. If spaced is set, it is a space in the piece's own look.
	space  float64
	spaced bool
	// breaks allows a line to end after it, with a hyphen if that is set; ends makes it.
	breaks, hyphen, ends bool
	// what names it in messages, unless it is text.
	what   string
	place  doc.Place
	offset int
}

// pieceWriter turns inlines into pieces.
type pieceWriter struct {
	*typesetter
	pieces []piece
	// blankWidth is that of an answer that sets none.
	blankWidth  float64
	figureWidth float64
	// inCell leaves lines free to break wherever they can, since a column may be narrow.
	inCell bool
}

func (t *typesetter) pieces(inlines []doc.Inline, l look) []piece {
	return t.appendPieces(nil, inlines, l)
}

func (t *typesetter) appendPieces(pieces []piece, inlines []doc.Inline, l look) []piece {
	w := pieceWriter{typesetter: t, pieces: pieces, blankWidth: 6.5 * t.size, figureWidth: t.frame.width}
	w.inlines(inlines, l)
	return w.pieces
}

func (w *pieceWriter) inlines(inlines []doc.Inline, l look) {
	for _, inline := range inlines {
		switch inline := inline.(type) {
		case doc.Text:
			w.words(inline, l.with(inline.Marks))
		case doc.Formula:
			w.formula(inline, l.with(inline.Marks))
		case doc.Answer:
			w.answer(inline, l)
		case doc.Choice:
			w.choice(inline, l)
		case doc.Figure:
			w.figure(inline, l)
		case doc.LineBreak:
			w.pieces = append(w.pieces, piece{look: l, breaks: true, ends: true})
		}
	}
}

// gap lets the line break here, or else leaves a space.
func (w *pieceWriter) gap(width float64, in look) {
	if len(w.pieces) == 0 {
		return
	}
	if last := &w.pieces[len(w.pieces)-1]; width > last.space && !last.ends {
		last.space, last.spaced, last.breaks = width, in == last.look && last.items == nil, true
	}
}

func (w *pieceWriter) words(text doc.Text, l look) {
	space := w.measure(" ", l)
	w.pieces = slices.Grow(w.pieces, 1+strings.Count(text.Text, " "))
	inAddress := false
	for offset := 0; offset < len(text.Text); {
		rest := text.Text[offset:]
		if rest[0] == ' ' || rest[0] == '\t' {
			w.gap(space, l)
			offset, inAddress = offset+1, false
			continue
		}
		inAddress = inAddress || strings.HasPrefix(rest, "http://") || strings.HasPrefix(rest, "https://") || strings.HasPrefix(rest, "www.")
		length, breaks := chunk(rest, inAddress || text.Marks.Code || text.Marks.Link != "")
		p := piece{look: l, text: rest[:length], breaks: breaks, place: text.Place, offset: offset}
		p.hyphen = strings.HasSuffix(p.text, "\u00ad")
		ems, err := w.Fonts.Ems(p.text, l.style)
		if unprintable, ok := errors.AsType[*font.UnprintableError](err); ok {
			w.fail(err, text.Place, offset+max(0, strings.IndexRune(p.text, unprintable.Rune)))
		}
		p.width = ems * l.size
		w.pieces, offset = append(w.pieces, p), offset+length
	}
}

// chunk returns the length of text up to the next space or the next place
// inside a word where a line may break, and whether it is the latter.
func chunk(text string, technical bool) (length int, breaks bool) {
	const longestTechnical = 24
	var before rune
	for i, r := range text {
		if r == ' ' || r == '\t' {
			return i, false
		}
		switch {
		case i == 0:
		case before == '\u00ad', before == '\u200b', before == '—' && i > len("—"), before >= 0x3000 && before <= 0x9fff && unicode.IsLetter(r),
			(before == '-' || before == '–') && i > 3 && unicode.IsLetter(r),
			technical && (i >= longestTechnical || i > 3 && strings.ContainsRune("/_?&=", before) && r != '/'):
			return i, true
		}
		before = r
	}
	return len(text), false
}

func (w *pieceWriter) formula(f doc.Formula, l look) {
	boxes, err := f.Formula.Typeset(formula.Options{
		Fonts: w.Fonts, Size: l.size, Color: l.color, Bold: l.style.Bold, Display: f.Display,
		ShowAnswers: w.audience == doc.Key, BlankWidth: 0.8 * w.blankWidth,
	})
	if mistake, ok := errors.AsType[*formula.Error](err); ok {
		w.fail(err, f.Place, mistake.Offset)
		return
	}
	l.underlined = false // it would read as another fraction bar
	width := 0.0
	for _, box := range boxes {
		width += box.Width + box.SpaceAfter
	}
	// A short formula reads better whole on the next line.
	if len(boxes) > 1 && width < 0.3*w.frame.width {
		boxes = []formula.Box{formula.Join(boxes)}
	}
	// Nor should a short last term be left by itself.
	if last := len(boxes) - 1; last > 0 && boxes[last].Width < 2*l.size && boxes[last-1].Width < w.frame.width/2 {
		boxes = append(boxes[:last-1], formula.Join(boxes[last-1:]))
	}
	for i, box := range boxes {
		w.pieces = append(w.pieces, piece{
			look: l, items: box.Items, width: box.Width, ascent: box.Ascent, descent: box.Descent,
			space: box.SpaceAfter, breaks: i < len(boxes)-1, what: "the formula", place: f.Place,
		})
	}
}

var hairline = draw.Pen{Color: draw.DarkGrey, Width: 0.5 * draw.Pt}

func (w *pieceWriter) answer(a doc.Answer, l look) {
	if w.audience == doc.Key {
		w.inlines(a.Content, l.answered())
		return
	}
	width := a.Width
	if width == 0 {
		width = min(w.blankWidth, w.frame.width)
	}
	line := draw.Shape{Path: draw.Between(0.3, 0.15*l.size, width-0.3, 0.15*l.size), Pen: hairline}
	w.pieces = append(w.pieces, piece{look: l, items: []draw.Item{line}, width: width, ascent: 1.05 * l.size, descent: 0.2 * l.size, what: "the blank", place: a.Place})
	// A blank by itself on a line is easily overlooked, so it takes a word with it.
	if word := len(w.pieces) - 2; word >= 0 && !w.inCell {
		for word > 0 && !w.pieces[word-1].breaks {
			word--
		}
		w.tie(word)
	}
}

// tie keeps the pieces from an index on in one line, if they take less than half of it.
func (w *pieceWriter) tie(first int) {
	if _, width := w.extremes(w.pieces[first:]); width < 0.42*w.frame.width {
		for i := first; i < len(w.pieces)-1; i++ {
			w.pieces[i].breaks = w.pieces[i].ends
		}
	}
}

func (w *pieceWriter) choice(c doc.Choice, l look) {
	side := 0.85 * l.size
	box := draw.Rect{Y: 0.1*l.size - side, W: side, H: side}
	first := len(w.pieces)
	for i, option := range c.Options {
		if w.gap(0.7*l.size, look{}); i > 0 {
			w.gap(1.2*l.size, look{})
		}
		items, optionLook := []draw.Item{draw.Shape{Path: box.Rounded(0.12 * side), Pen: draw.Pen{Color: draw.Black, Width: 0.6 * draw.Pt}}}, l
		if i == c.Right && w.audience == doc.Key {
			in := box.Inset(0.2 * side)
			cross := draw.Between(in.X, in.Y, in.Right(), in.Bottom()).MoveTo(in.Right(), in.Y).LineTo(in.X, in.Bottom())
			items, optionLook = append(items, draw.Shape{Path: cross, Pen: draw.RoundPen(draw.Accent, 0.14*side)}), l.answered()
		}
		w.pieces = append(w.pieces, piece{look: l, items: items, width: 1.45 * side, ascent: side, what: "the box", place: option.Place})
		start := len(w.pieces) - 1
		w.words(option, optionLook.with(option.Marks))
		w.tie(start)
	}
	// Options that are parted by a line's end are easily overlooked.
	if !w.inCell {
		w.tie(first)
	}
}

// figure stands centred on the height of a minus sign.
func (w *pieceWriter) figure(f doc.Figure, l look) {
	drawn := w.drawFigure(f, value.Room{Width: w.figureWidth, Height: w.pageHeight - w.leading})
	ascent := drawn.height/2 + 0.27*l.size
	l.underlined = false
	w.pieces = append(w.pieces, piece{
		look: l, items: []draw.Item{draw.At(0, -ascent, drawn.items...)}, width: drawn.width, ascent: ascent, descent: drawn.height - ascent,
		what: f.Figure.Name, place: f.Place,
	})
}
