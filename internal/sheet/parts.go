package sheet

import (
	"slices"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/expr"
	"example.com/puzzlepress/internal/value"
)

// This file has the functions that make parts of the page.

// answer is a blank on the sheet, and the value in the key.
type answer struct {
	value any
	width float64
}

func newAnswer(v any, rest ...any) (answer, error) {
	given, err := optional("answer", rest)
	if err != nil || given == nil {
		return answer{value: v}, err
	}
	blankWidth, err := millimetres("answer", given)
	return answer{v, blankWidth}, err
}

func millimetres(function string, v any) (float64, error) {
	length, isLength := v.(value.Length)
	if text, isText := v.(string); isText {
		var err error
		if length, err = value.ParseLength(text, "40 mm"); err != nil {
			return 0, err
		}
	} else if !isLength {
		return 0, misuse(function, "needs a width with its unit, in quotes, not %s", value.Describe(v))
	}
	if length.MM() < 1 || length.MM() > 1000 {
		return 0, diag.Errorf("%s cannot take %s", function, length).Hintf("choose a length from 1 mm to 1 m")
	}
	return length.MM(), nil
}

type choice struct {
	options []string
	right   int
}

// choose takes the right option by its number, by its text, or as true for the first and false for the second.
func (x *expansion) choose(right any, options ...any) (choice, error) {
	if len(options) == 1 {
		options, _ = value.Items(options[0])
	}
	if len(options) < 2 {
		return choice{}, misuse("choose", "needs at least two options")
	}
	var c choice
	for _, option := range options {
		text, err := x.plain(option)
		if err != nil {
			return c, err
		}
		c.options = append(c.options, text)
	}
	switch right := right.(type) {
	case bool:
		if !right {
			c.right = 1
		}
	case string:
		if c.right = slices.Index(c.options, right); c.right < 0 {
			return c, misuse("choose", "has no option %q", right)
		}
	default:
		number, err := expr.Whole("choose", right, 1, len(options))
		c.right = number - 1
		return c, err
	}
	return c, nil
}

func space(function string) func(least any, most ...any) (doc.Space, error) {
	const mostRows = 200
	return func(least any, rest ...any) (doc.Space, error) {
		s := doc.Space{Squared: function == "grid"}
		most, err := optional(function, rest)
		if err != nil {
			return s, err
		}
		s.Least, err = expr.Whole(function, least, 1, mostRows)
		if s.Most = s.Least; err == nil && most != nil {
			s.Most, err = expr.Whole(function, most, s.Least, mostRows)
		}
		return s, err
	}
}

func columns(count any) (doc.Columns, error) {
	const most = 6
	n, err := expr.Whole("columns", count, 1, most)
	return doc.Columns{Count: n}, err
}

func pageBreak() doc.PageBreak { return doc.PageBreak{} }

func cutouts(v any) (doc.Cutouts, error) {
	pieces, ok := v.(value.Cutouts)
	if !ok {
		return doc.Cutouts{}, misuse("cutouts", "needs a puzzle's pieces to cut out, not %s", value.Describe(v))
	}
	return doc.Cutouts{Pieces: pieces}, nil
}

func (x *expansion) field(label, filled, share any, rest ...any) (doc.Field, error) {
	after, err := optional("field", rest)
	if err != nil {
		return doc.Field{}, err
	}
	if after == nil {
		after = ""
	}
	number, _ := value.Number(share)
	if number == nil || number.Sign() <= 0 {
		return doc.Field{}, misuse("field", "needs its share of the line as a positive number")
	}
	var texts [3]string
	for i, v := range []any{label, filled, after} {
		if texts[i], err = x.plain(v); err != nil {
			return doc.Field{}, err
		}
	}
	weight, _ := number.Float64()
	return doc.Field{Label: texts[0], Filled: texts[1], After: texts[2], Share: max(1e-3, min(weight, 1e6))}, nil
}

func (x *expansion) entry(title, page any) (e doc.Entry, err error) {
	if e.Title.Text, err = x.plain(title); err == nil {
		e.Page.Text, err = x.plain(page)
	}
	return e, err
}

// placed is a figure with what the template said about it.
type placed struct {
	figure  value.Figure
	caption any
	beside  bool
	sized   bool
}

func asFigure(function string, v any) (placed, error) {
	switch v := v.(type) {
	case placed:
		return v, nil
	case value.Figure:
		return placed{figure: v}, nil
	default:
		return placed{}, misuse(function, "needs a figure, not %s", value.Describe(v))
	}
}

func beside(v any) (placed, error) {
	p, err := asFigure("beside", v)
	p.beside = true
	return p, err
}

func caption(v, text any, rest ...any) (placed, error) {
	p, err := asFigure("caption", v)
	p.caption = sequenceOf(append([]any{text}, rest...)...)
	return p, err
}

func width(v, length any) (placed, error) {
	p, err := asFigure("width", v)
	if err != nil {
		return p, err
	}
	if p.sized {
		return p, misuse("width", "has been given for this figure already")
	}
	p.sized = true
	wanted, err := millimetres("width", length)
	draw := p.figure.Draw
	p.figure.Draw = func(room value.Room) (value.Art, error) {
		art, err := draw(room)
		if err != nil {
			return art, err
		}
		if art.Width <= 0 {
			return art, diag.Errorf("the figure is empty").Hintf("leave its width alone")
		}
		return art.Scaled(wanted / art.Width), nil
	}
	return p, err
}
