package pdf

import (
	"math"
	"slices"
	"strconv"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
)

// content is a content stream being written, in millimetres with y down.
type content struct {
	used  *resources
	data  []byte
	links []draw.Link
	// state holds the operators in force, so that none is repeated. An empty
	// entry is unknown: a form inherits the state of whatever places it.
	state   [stateSlots]string
	alpha   alpha
	scratch []byte
}

type slot int

const (
	fillColor slot = iota
	penColor
	penWidth
	penCap
	penJoin
	penMiter
	penDash
	textFont
	stateSlots
)

// Decimal places: a micrometre for positions, and more for factors, which multiply them.
const (
	positionPlaces = 3
	factorPlaces   = 6
)

// newContent starts opaque: pages do, and forms are placed so.
func newContent(used *resources) *content {
	return &content{used: used, alpha: alpha{0xff, 0xff}}
}

func encodePage(page *draw.Drawing, used *resources) (*content, error) {
	c := newContent(used)
	c.write("q ")
	c.transform(draw.Matrix{1 / draw.Pt, 0, 0, -1 / draw.Pt, 0, page.Height / draw.Pt})
	err := c.items(page.Items, draw.Identity)
	c.write("Q")
	return c, err
}

// items encodes a list; toPage is needed for links, which lie outside the stream.
func (c *content) items(items []draw.Item, toPage draw.Matrix) error {
	for _, item := range items {
		var err error
		switch item := item.(type) {
		case draw.Shape:
			c.shape(item)
		case draw.Text:
			err = c.text(item)
		case draw.Group:
			err = c.group(item, toPage)
		case draw.Use:
			err = c.use(item)
		case draw.Link:
			c.links = append(c.links, draw.Link{Box: item.Box.Path().Transformed(toPage).Bounds(), URL: item.URL})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *content) group(group draw.Group, toPage draw.Matrix) error {
	outer, outerAlpha := c.state, c.alpha
	c.write("q ")
	c.transform(group.Transform)
	if len(group.Clip) > 0 {
		c.path(group.Clip)
		c.write("W n\n")
	}
	err := c.items(group.Items, group.Transform.Then(toPage))
	c.write("Q\n")
	c.state, c.alpha = outer, outerAlpha
	return err
}

func (c *content) use(use draw.Use) error {
	name, err := c.used.form(use.Drawing)
	if err != nil {
		return err
	}
	c.opacity(alpha{0xff, 0xff})
	c.write("q ")
	c.transform(use.Transform)
	c.write(name + " Do Q\n")
	return nil
}

func (c *content) shape(shape draw.Shape) {
	filled, stroked := shape.Filled(), shape.Pen.Visible()
	if len(shape.Path) == 0 || !filled && !stroked {
		return
	}
	if filled {
		c.fill(shape.Fill)
	}
	if stroked {
		c.pen(shape.Pen)
	}
	c.path(shape.Path)
	switch {
	case !filled:
		c.write("S")
	case stroked:
		c.write("B")
	default:
		c.write("f")
	}
	if filled && shape.EvenOdd {
		c.write("*")
	}
	c.write("\n")
}

func (c *content) path(path draw.Path) {
	operators := [...]string{draw.Move: "m ", draw.Line: "l ", draw.Curve: "c ", draw.Close: "h "}
	for i := range path {
		for _, p := range path[i].Used() {
			c.data = appendNumbers(c.data, positionPlaces, p.X, p.Y)
		}
		c.write(operators[path[i].Verb])
	}
}

func (c *content) text(text draw.Text) error {
	runs, err := c.used.fonts.Shape(text.Text, text.Style)
	if err != nil || len(runs) == 0 || text.Color.A == 0 {
		return err
	}
	x := text.At.X - float64(text.Anchor)/2*font.Width(runs)*text.Size
	c.fill(text.Color)
	c.write("BT ")
	c.data = appendNumbers(c.data, 4, text.Size, 0, 0, -text.Size)
	c.data = appendNumbers(c.data, positionPlaces, x, text.At.Y)
	c.write("Tm ")
	for _, run := range runs {
		c.set(textFont, append(append(c.scratch[:0], c.used.font(run)...), " 1 Tf "...))
		c.glyphs(run.Glyphs)
	}
	c.write("ET\n")
	return nil
}

// glyphs shows a run with its kerning. gofpdf's character codes are UTF-16.
func (c *content) glyphs(glyphs []font.Glyph) {
	c.write("[(")
	for _, glyph := range glyphs {
		for _, b := range [2]byte{byte(glyph.Rune >> 8), byte(glyph.Rune)} {
			switch b {
			case '(', ')', '\\':
				c.data = append(c.data, '\\', b)
			case '\r':
				c.write(`\r`)
			default:
				c.data = append(c.data, b)
			}
		}
		if glyph.Kern != 0 {
			c.data = append(strconv.AppendInt(append(c.data, ')'), -int64(glyph.Kern), 10), '(')
		}
	}
	c.write(")]TJ ")
}

func (c *content) fill(color draw.Color) {
	c.color(fillColor, color, "g ", "rg ")
	c.opacity(alpha{color.A, c.alpha.pen})
}

func (c *content) pen(pen draw.Pen) {
	c.color(penColor, pen.Color, "G ", "RG ")
	c.opacity(alpha{c.alpha.fill, pen.Color.A})
	c.setNumbers(penWidth, "w ", pen.Width)
	c.setNumbers(penCap, "J ", float64(pen.Cap))
	c.setNumbers(penJoin, "j ", float64(pen.Join))
	if pen.Join == draw.MiterJoin {
		limit := pen.MiterLimit
		if limit < 1 {
			limit = 10
		}
		c.setNumbers(penMiter, "M ", limit)
	}
	dash := append(c.scratch[:0], '[')
	if slices.ContainsFunc(pen.Dash, func(length float64) bool { return length >= 0.001 }) {
		dash = appendNumbers(dash, positionPlaces, pen.Dash...)
	}
	c.set(penDash, append(appendNumbers(append(dash, ']'), positionPlaces, pen.DashOffset), "d "...))
}

// color writes greys as such, so that printers use black ink alone for them.
func (c *content) color(s slot, color draw.Color, grey, rgb string) {
	if color.R == color.G && color.G == color.B {
		c.setNumbers(s, grey, float64(color.R)/0xff)
	} else {
		c.setNumbers(s, rgb, float64(color.R)/0xff, float64(color.G)/0xff, float64(color.B)/0xff)
	}
}

func (c *content) opacity(a alpha) {
	if a != c.alpha {
		c.alpha = a
		c.write(c.used.opacity(a) + " gs ")
	}
}

func (c *content) transform(m draw.Matrix) {
	c.data = appendNumbers(c.data, factorPlaces, m[:4]...)
	c.data = appendNumbers(c.data, positionPlaces, m[4:]...)
	c.write("cm\n")
}

func (c *content) setNumbers(s slot, operator string, operands ...float64) {
	c.set(s, append(appendNumbers(c.scratch[:0], positionPlaces, operands...), operator...))
}

// set writes an operator, which must have been built in c.scratch, unless it is in force.
func (c *content) set(s slot, operator []byte) {
	c.scratch = operator
	if c.state[s] != string(operator) {
		c.state[s] = string(operator)
		c.data = append(c.data, operator...)
	}
}

func (c *content) write(s string) { c.data = append(c.data, s...) }

// appendNumbers writes each number, rounded and without needless zeros, and a space after it.
func appendNumbers(b []byte, places int, numbers ...float64) []byte {
	const largest = 1e9 // beyond any page, and within every reader's integers
	unit := int64(math.Pow10(places))
	for _, number := range numbers {
		if math.IsNaN(number) {
			number = 0
		}
		n := int64(math.Round(max(-largest, min(number, largest)) * float64(unit)))
		if n < 0 {
			b, n = append(b, '-'), -n
		}
		if n >= unit || n == 0 {
			b = strconv.AppendInt(b, n/unit, 10)
		}
		if n %= unit; n > 0 {
			b = append(b, '.')
		}
		for digit := unit / 10; n > 0; digit /= 10 {
			b, n = append(b, byte('0'+n/digit)), n%digit
		}
		b = append(b, ' ')
	}
	return b
}
