// Package doc is the document tree: what a template means, before it is set on
// pages. One tree holds both the sheet and the key.
package doc

import (
	"strings"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/formula"
	"example.com/puzzlepress/internal/value"
)

// Audience is whom pages are for.
type Audience uint8

// The audiences.
const (
	Sheet Audience = iota
	Key
)

// Block is a part of a document that takes whole lines. The types below are all there are.
type Block interface{ block() }

// Heading has a Level from 1 to 6.
type Heading struct {
	Level int
	Text  []Inline
}

// Task is a numbered heading and what follows it.
type Task struct {
	Number string
	// Points is a multiple of a quarter, so sums are exact. Zero is not printed.
	Points float64
	Title  []Inline
	Blocks []Block
}

// Paragraph is running text.
type Paragraph struct{ Text []Inline }

// List is numbered from Start if it is Ordered. A Tight list has no space between its items.
type List struct {
	Ordered, Tight bool
	Start          int
	Items          [][]Block
}

// Columns sets the items of the List that follows side by side, Count to a row.
type Columns struct {
	Place Place
	Count int
}

// PartLetter returns "a)" for 1 and "aa)" for 27, or false for a number too large to be lettered.
func PartLetter(number int) (string, bool) {
	const letters, longest = 26, 4
	if number < 1 || number > letters*longest {
		return "", false
	}
	return strings.Repeat(string(rune('a'+(number-1)%letters)), (number-1)/letters+1) + ")", true
}

// Quote is set off in a box.
type Quote struct{ Blocks []Block }

// Solution is worked steps, for the key only.
type Solution struct{ Blocks []Block }

// Only holds blocks for one audience.
type Only struct {
	Audience Audience
	Blocks   []Block
}

// Code is preformatted text.
type Code struct{ Lines []Text }

// Rule is a horizontal line.
type Rule struct{}

// Align is the alignment of a table's column.
type Align uint8

// The alignments.
const (
	Automatic Align = iota
	Left
	Centre
	Right
)

// Table has one cell for each column in its Header and in every row.
type Table struct {
	Place   Place
	Columns []Align
	Header  []Cell
	Rows    [][]Cell
}

// Cell is the content of a table's cell.
type Cell []Inline

// Gallery is figures side by side, centred, in as many rows as they need.
type Gallery struct{ Figures []Figure }

// Beside is a figure at the right of the blocks that follow it.
type Beside struct{ Figure Figure }

// Space is room to answer, for the sheet only. It has at least Least rows, and
// grows up to Most to fill its page.
type Space struct {
	Place       Place
	Squared     bool
	Least, Most int
}

// Fields is a line of labelled blanks, as for name and date.
type Fields struct{ Fields []Field }

// Field is one labelled blank, which gets a Share of the line. Filled may stand on it, After follows it.
type Field struct {
	Place                Place
	Label, Filled, After string
	Share                float64
}

// Entry is a line of a table of contents: dots lead from its Title to its Page.
type Entry struct{ Title, Page Text }

// Cutouts is pages of pieces, for the sheet only.
type Cutouts struct {
	Place  Place
	Pieces value.Cutouts
}

// PageBreak starts a new page, unless the present one is empty.
type PageBreak struct{}

func (Heading) block()   {}
func (Task) block()      {}
func (Paragraph) block() {}
func (List) block()      {}
func (Columns) block()   {}
func (Quote) block()     {}
func (Solution) block()  {}
func (Only) block()      {}
func (Code) block()      {}
func (Rule) block()      {}
func (Table) block()     {}
func (Gallery) block()   {}
func (Beside) block()    {}
func (Space) block()     {}
func (Fields) block()    {}
func (Entry) block()     {}
func (Cutouts) block()   {}
func (PageBreak) block() {}

// Inline is a part of a line. The types below are all there are.
type Inline interface{ inline() }

// Marks is how text is set.
type Marks struct {
	Bold, Italic, Code bool
	Link               string
}

// Text is plain characters.
type Text struct {
	Place Place
	Text  string
	Marks Marks
}

// Place finds a byte offset of some text in its template. It is a function
// because it is needed only when something is wrong.
type Place func(offset int) diag.Pos

// Formula is typeset mathematics. One on Display has a line of its own.
type Formula struct {
	Place   Place
	Formula *formula.Formula
	Display bool
	Marks   Marks
	// Plain stands for it in bookmarks and lists of answers.
	Plain string
	// Answers are those among its values, as the key prints them.
	Answers []string
}

// Answer is a blank on the sheet and Content in the key. Width is the blank's, or zero for the usual one.
type Answer struct {
	Place   Place
	Content []Inline
	Width   float64
}

// Choice is options with boxes, of which the key ticks the Right one.
type Choice struct {
	Options []Text
	Right   int
}

// Figure is a drawing or a picture.
type Figure struct {
	Place   Place
	Figure  value.Figure
	Caption []Inline
	Link    string
}

// LineBreak ends a line.
type LineBreak struct{}

func (Text) inline()      {}
func (Formula) inline()   {}
func (Answer) inline()    {}
func (Choice) inline()    {}
func (Figure) inline()    {}
func (LineBreak) inline() {}
