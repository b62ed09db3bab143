// Package param describes parameters once, for validation, drawing, help and
// reference tables alike.
package param

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/value"
	"example.com/puzzlepress/internal/yml"
)

// maxItems bounds every list: of texts, of choices, and under one_of.
const maxItems = 1000

// Kind is a parameter's type.
type Kind uint8

// The kinds, and what Args returns for each.
const (
	Integer Kind = iota // Int
	Length              // Length
	Flag                // Flag
	Choice              // Text, one of the Choices
	Text                // Text
	Texts               // Texts; each one of the Choices, if there are any
	Free                // Node, for the generator to read
	Number              // a decimal or a fraction, for templates only
)

func (k Kind) String() string {
	return [...]string{"whole number", "length", "true or false", "choice", "text", "list", "text or list", "number"}[k]
}

// Spec describes one parameter. Values are written as a user would write them.
type Spec struct {
	Name string
	Help string
	Kind Kind
	// Default may be empty: the parameter then has no value unless it is given.
	Default string
	// Min and Max bound an Integer, a Length or a Number.
	Min, Max string
	Choices  []string
	// Pools hold the tidy values that a worksheet draws from, for levels 1 to 3.
	Pools [3][]string
	// Replaces names a parameter that this one gives in another way. Only one
	// of the two may be given, and if this one is, the other has no value.
	Replaces string
	// Rare parameters are folded away in a form.
	Rare bool
	// initial is the default of a parameter that a template declares.
	initial *argument
	// numeric says that the choices or items of such a parameter are numbers.
	numeric bool
}

// Drawn reports whether a worksheet draws the parameter when it is left out.
func (s Spec) Drawn() bool {
	return slices.ContainsFunc(s.Pools[:], func(pool []string) bool { return len(pool) > 0 })
}

// Range describes the values allowed, or is empty.
func (s Spec) Range() string {
	switch {
	case len(s.Choices) > 0:
		return strings.Join(s.Choices, ", ")
	case s.Min != "" && s.Max != "":
		return s.Min + " to " + s.Max
	case s.Min != "":
		return "at least " + s.Min
	case s.Max != "":
		return "at most " + s.Max
	default:
		return ""
	}
}

// Span returns the whole numbers from first to last, as a pool.
func Span(first, last int) []string {
	var pool []string
	for n := first; n <= last; n++ {
		pool = append(pool, strconv.Itoa(n))
	}
	return pool
}

// Pool splits values written as "20 m, 25 m, 50 m".
func Pool(values string) []string { return strings.Split(values, ", ") }

// argument is a checked value. Only the field for its kind is set, and number too if its Spec is numeric.
type argument struct {
	kind   Kind
	node   *yml.Node
	whole  int
	length value.Length
	flag   bool
	text   string
	texts  []string
	number any
}

func (s Spec) example() string {
	for _, text := range slices.Concat([]string{s.Default}, s.Choices, s.Pools[1], []string{s.Max}) {
		if text != "" {
			return text
		}
	}
	return "some text"
}

func (s Spec) read(node *yml.Node) (argument, error) {
	arg := argument{kind: s.Kind, node: node}
	var err error
	switch s.Kind {
	case Integer:
		arg.whole, err = node.Int(s.Name, s.builtinInt(cmp.Or(s.Min, "-1000000000")), s.builtinInt(cmp.Or(s.Max, "1000000000")))
	case Length:
		arg.length, err = node.Length(s.Name, s.example(), s.builtinLength(cmp.Or(s.Min, "0 mm")), s.longest())
	case Number:
		arg.number, err = s.readNumber(node)
	case Flag:
		arg.flag, err = node.Bool(s.Name)
	case Choice:
		arg.text, err = node.Choice(s.Name, s.Choices)
	case Text:
		arg.text, err = node.String(s.Name, s.example())
	case Texts:
		arg.texts, err = s.readTexts(node)
	case Free:
		if node.Kind == yml.Empty {
			err = node.Mismatch(s.Name, "", s.Name+": "+s.example())
		}
	}
	if s.numeric && err == nil {
		arg.number, err = s.asNumbers(arg)
	}
	return arg, err
}

func (s Spec) asNumbers(arg argument) (any, error) {
	read := func(text string) (any, error) {
		return s.readNumber(&yml.Node{Kind: yml.Scalar, Pos: arg.node.Pos, Text: text})
	}
	if s.Kind == Choice {
		return read(arg.text)
	}
	numbers := make([]any, len(arg.texts))
	for i, text := range arg.texts {
		var err error
		if numbers[i], err = read(text); err != nil {
			return nil, err
		}
	}
	return numbers, nil
}

// readTexts takes a list, or one text with commas, which is easier on a command line.
func (s Spec) readTexts(node *yml.Node) ([]string, error) {
	items, err := node.Each(s.Name, "["+s.example()+"]")
	if node.Kind == yml.Scalar {
		items = nil
		for text := range strings.SplitSeq(node.Text, ",") {
			items = append(items, &yml.Node{Kind: yml.Scalar, Pos: node.Pos, Text: strings.TrimSpace(text)})
		}
	}
	if len(items) > maxItems {
		return nil, node.Pos.Errorf("%s has more than %d items", s.Name, maxItems).Hintf("shorten the list")
	}
	texts, errs := make([]string, len(items)), []error{err}
	for i, item := range items {
		if len(s.Choices) > 0 {
			texts[i], err = item.Choice(s.Name, s.Choices)
		} else {
			texts[i], err = item.String(s.Name, s.example())
		}
		errs = append(errs, err)
	}
	return texts, errors.Join(errs...)
}

// builtin reads a value from the description itself, where a mistake is a bug.
func (s Spec) builtin(text string) argument {
	arg, err := s.read(&yml.Node{Kind: yml.Scalar, Text: text})
	s.must(err)
	return arg
}

func (s Spec) builtinInt(text string) int {
	n, err := strconv.Atoi(text)
	s.must(err)
	return n
}

func (s Spec) builtinLength(text string) value.Length {
	length, err := value.ParseLength(text, text)
	s.must(err)
	return length
}

func (s Spec) longest() value.Length { return s.builtinLength(cmp.Or(s.Max, "1000000 km")) }

func (s Spec) must(err error) {
	if err != nil {
		panic(fmt.Sprintf("the description of %s is wrong: %v", s.Name, err))
	}
}

// readNumber keeps a decimal's places, and a fraction as a fraction.
func (s Spec) readNumber(node *yml.Node) (any, error) {
	if node.Kind != yml.Scalar {
		return nil, node.Mismatch(s.Name, "a number", s.Name+": "+s.example())
	}
	number, err := parseNumber(node.Text)
	if err != nil {
		return nil, diag.Locate(err, node.Pos)
	}
	for sign, bound := range map[int]string{-1: s.Min, 1: s.Max} {
		if limit, err := parseNumber(bound); err == nil && number.Cmp(limit) == sign {
			return nil, node.Pos.Errorf("%s cannot be %s", s.Name, node.Text).Hintf("its range is %s", s.Range())
		}
	}
	if mark := strings.IndexAny(node.Text, ".,"); mark >= 0 && !strings.Contains(node.Text, "/") {
		return value.Round(number, len(node.Text)-mark-1), nil
	}
	return value.Simplest(number), nil
}

func parseNumber(text string) (*big.Rat, error) {
	above, below, isFraction := strings.Cut(text, "/")
	number, err := value.ParseDecimal(above)
	if err != nil || !isFraction {
		return number, err
	}
	divisor, err := value.ParseDecimal(below)
	if err != nil {
		return nil, err
	}
	if divisor.Sign() == 0 {
		return nil, diag.Errorf("the fraction %s divides by zero", text).Hintf("choose another denominator")
	}
	return number.Quo(number, divisor), nil
}
