package pdf

import (
	"math"

	"example.com/puzzlepress/internal/draw"
)

// content is a content stream being written, in millimetres with y down.
type content struct {
	file  *store
	used  resources
	data  []byte
	links []draw.Link
	state state
	// toPage is needed for links, which lie outside the stream.
	toPage draw.Matrix
}

// state is what is in force, so that no operator is repeated. A zero value is
// unknown: a form inherits the state of whatever places it.
type state struct {
	fillColor, penColor draw.Color
	width, miterLimit   float64
	lineCap, join       float64
	solid               bool
	alpha               alpha
	face                *usedFace
	toStream            draw.Matrix
}

// alpha is the opacity of fills and of strokes.
type alpha struct{ fill, pen uint8 }

var opaque = alpha{0xff, 0xff}

// Decimal places: a micrometre for positions, and more for transforms, which may be enlarged.
const (
	positionPlaces = 3
	offsetPlaces   = 5
	factorPlaces   = 6
)

// newContent starts opaque: pages do, and forms are placed so.
func newContent(file *store, used resources) *content {
	return &content{file: file, used: used, state: state{alpha: opaque, toStream: draw.Identity}, toPage: draw.Identity}
}

func (c *content) page(page *draw.Drawing) error {
	c.data = make([]byte, 0, 1<<13)
	c.state.toStream = draw.Matrix{1 / draw.Pt, 0, 0, -1 / draw.Pt, 0, page.Height / draw.Pt}
	c.save(c.state.toStream)
	err := c.items(page.Items)
	c.write("Q")
	return err
}

func (c *content) items(items []draw.Item) error {
	for _, item := range items {
		var err error
		switch item := item.(type) {
		case draw.Shape:
			err = c.shape(item)
		case draw.Text:
			err = c.text(item)
		case draw.Image:
			c.image(item)
		case draw.Group:
			err = c.group(item)
		case draw.Use:
			err = c.use(item)
		case draw.Link:
			c.link(item)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *content) link(link draw.Link) {
	c.links = append(c.links, draw.Link{Box: link.Box.Path().Transformed(c.toPage).Bounds(), URL: link.URL})
}

func (c *content) group(group draw.Group) (err error) {
	if group.Transform.Flattens() {
		return nil
	}
	outer, toPage := c.state, c.toPage
	c.save(group.Transform)
	c.state.toStream, c.toPage = group.Transform.Then(outer.toStream), group.Transform.Then(toPage)
	if len(group.Clip) > 0 {
		c.path(group.Clip)
		if group.ClipEvenOdd {
			c.write("W* n\n")
		} else {
			c.write("W n\n")
		}
	}
	if group.Mask != nil || group.Transparency > 0 {
		err = c.layer(group)
	} else {
		err = c.items(group.Items)
	}
	c.write("Q\n")
	c.state, c.toPage = outer, toPage
	return err
}

func (c *content) use(use draw.Use) error {
	d := use.Drawing
	if d.Width <= 0 || d.Height <= 0 || use.Transform.Flattens() {
		return nil
	}
	if c.file.forms[d] == nil {
		form, _, err := c.file.form(d.Items, draw.Rect{W: d.Width, H: d.Height}, "")
		if err != nil {
			return err
		}
		c.file.forms[d] = form
	}
	c.opacity(opaque)
	c.place(c.file.forms[d], use.Transform)
	return nil
}

// place paints a form or an image.
func (c *content) place(o *object, m draw.Matrix) {
	c.save(m)
	c.refer("XObject", o, " Do Q\n")
}

// save begins a part under a transform, which "Q" ends.
func (c *content) save(m draw.Matrix) {
	c.write("q ")
	if m != draw.Identity {
		c.data = append(appendMatrix(c.data, m), "cm\n"...)
	}
}

func (c *content) shape(shape draw.Shape) error {
	filled, stroked := shape.Filled(), shape.Pen.Visible()
	needsMask := filled && translucent(shape.Gradient) || stroked && translucent(shape.Pen.Gradient)
	switch {
	case len(shape.Path) == 0 || !filled && !stroked:
		return nil
	case filled && stroked && (needsMask || shape.Fill.A < 0xff || shape.Pen.Color.A < 0xff):
		// Painted in one step, the fill would not show through the stroke.
		outline := draw.Shape{Path: shape.Path, Pen: shape.Pen}
		shape.Pen = draw.Pen{}
		return c.items([]draw.Item{shape, outline})
	case needsMask:
		return c.group(withOpacityAsMask(shape))
	}
	if filled {
		c.fill(shape.Fill, shape.Gradient)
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
	return nil
}

func (c *content) path(path draw.Path) {
	const operators = "mlch" // in the order of the verbs
	for i := range path {
		for _, p := range path[i].Used() {
			c.data = appendNumbers(c.data, positionPlaces, p.X, p.Y)
		}
		c.data = append(c.data, operators[path[i].Verb], ' ')
	}
}

func (c *content) fill(color draw.Color, gradient *draw.Gradient) {
	if gradient.IsRamp() {
		c.state.fillColor = draw.Color{}
		c.write("/Pattern cs")
		c.refer("Pattern", c.pattern(gradient), " scn ")
	} else {
		c.color(&c.state.fillColor, color, "g ", "rg ")
	}
	c.opacity(alpha{color.A, c.state.alpha.pen})
}

func (c *content) pen(pen draw.Pen) {
	if pen.Gradient.IsRamp() {
		c.state.penColor = draw.Color{}
		c.write("/Pattern CS")
		c.refer("Pattern", c.pattern(pen.Gradient), " SCN ")
	} else {
		c.color(&c.state.penColor, pen.Color, "G ", "RG ")
	}
	c.opacity(alpha{c.state.alpha.fill, pen.Color.A})
	c.set(&c.state.width, pen.Width, "w ")
	c.set(&c.state.lineCap, float64(pen.Cap), "J ")
	c.set(&c.state.join, float64(pen.Join), "j ")
	if pen.Join == draw.MiterJoin {
		limit := pen.MiterLimit
		if limit < 1 {
			limit = 10
		}
		c.set(&c.state.miterLimit, limit, "M ")
	}
	dashed := pen.Dashed()
	if dashed {
		c.data = append(appendNumbers(append(c.data, '['), positionPlaces, pen.Dash...), ']')
		c.data = append(appendNumbers(c.data, positionPlaces, pen.DashOffset), "d "...)
	} else if !c.state.solid {
		c.write("[]0 d ")
	}
	c.state.solid = !dashed
}

// set writes an operator unless its operand is in force. Adding 1 keeps 0 for unknown.
func (c *content) set(current *float64, operand float64, operator string) {
	if *current != operand+1 {
		*current = operand + 1
		c.data = append(appendNumbers(c.data, positionPlaces, operand), operator...)
	}
}

// color writes greys as such, so that printers use black ink alone for them.
func (c *content) color(current *draw.Color, color draw.Color, grey, rgb string) {
	switch {
	case color == *current:
	case color.R == color.G && color.G == color.B:
		c.data = append(appendNumbers(c.data, positionPlaces, float64(color.R)/0xff), grey...)
	default:
		c.data = append(appendRGB(c.data, color), rgb...)
	}
	*current = color
}

func (c *content) opacity(a alpha) {
	if a != c.state.alpha {
		c.state.alpha, c.file.transparent = a, true
		c.graphicsState(c.file.dictionary("<</ca %.3f/CA %.3f>>", float64(a.fill)/0xff, float64(a.pen)/0xff))
	}
}

func (c *content) graphicsState(o *object) { c.refer("ExtGState", o, " gs ") }

func (c *content) write(s string) { c.data = append(c.data, s...) }

func appendRGB(b []byte, color draw.Color) []byte {
	return appendNumbers(b, positionPlaces, float64(color.R)/0xff, float64(color.G)/0xff, float64(color.B)/0xff)
}

func appendMatrix(b []byte, m draw.Matrix) []byte {
	places := factorPlaces
	if m.Zoom() < 0.01 {
		places = len(powersOfTen) - 1
	}
	return appendNumbers(appendNumbers(b, places, m[:4]...), offsetPlaces, m[4:]...)
}

var powersOfTen = [...]float64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9}

// appendNumbers writes each number, rounded and without needless zeros, and a space after it.
func appendNumbers(b []byte, places int, numbers ...float64) []byte {
	const largest = 1e9 // beyond any page, and within every reader's integers
	for _, number := range numbers {
		size := math.Abs(number)
		if size > largest {
			size = largest
		} else if math.IsNaN(size) {
			size = 0
		}
		n, decimals := uint64(size*powersOfTen[places]+0.5), places
		if number < 0 && n > 0 {
			b = append(b, '-')
		}
		for decimals > 0 && n%10 == 0 {
			n, decimals = n/10, decimals-1
		}
		var digits [24]byte
		i := len(digits) - 1
		digits[i] = ' '
		for written := 0; n > 0 || written < max(decimals, 1); n /= 10 {
			i--
			digits[i] = byte('0' + n%10)
			if written++; written == decimals {
				i--
				digits[i] = '.'
			}
		}
		b = append(b, digits[i:]...)
	}
	return b
}
