package sheet

import (
	"maps"
	"math/big"
	"slices"
	"strings"
	"text/template"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/expr"
	"example.com/puzzlepress/internal/value"
)

// usage has an example of every function that a template may call.
var usage = map[string]string{
	"answer": `{{answer .turns}} or {{answer .turns "40 mm"}}`, "choose": `{{choose 2 "red" "green" "blue"}}`,
	"grid": "{{grid 6}} or {{grid 4 10}}", "lines": "{{lines 3}} or {{lines 2 5}}", "pagebreak": "{{pagebreak}}",
	"cutouts": "{{cutouts .fronts}}", "entry": "{{entry .title .page}}", "field": `{{field "Name" .pupil 3}}`,
	"beside": "{{beside .figure}}", "caption": `{{caption .figure "A spool"}}`, "width": `{{width .figure "60 mm"}}`,
	"include": `{{include "intro.md"}}`, "repeat": "{{range repeat 10}} … {{end}}",

	"round": "{{round .x 2}}", "decimal": "{{decimal .x}} or {{decimal .x 2}}", "percent": "{{percent .p}} or {{percent .p 1}}",
	"money": `{{money .price "€"}}`, "unit": `{{unit .length "cm"}}`, "number": `{{number .length "cm"}}`, "equals": "{{equals (round .x 2)}}",
	"plural": `{{plural .n "card" "cards"}}`, "word": `{{word .n "is" "are"}}`, "list": "{{list .years}}", "join": `{{join .terms " + "}}`,
	"print": `{{print "Card " .n}}`, "seq": "{{range seq 1 10}} … {{end}}",

	"add": "{{add .a .b}}", "sub": "{{sub .a .b}}", "mul": "{{mul .a .b}}", "div": "{{div .a .b}}", "mod": "{{mod .a 7}}", "pow": "{{pow .a 2}}",
	"eq": "{{if eq .a 1}}", "ne": "{{if ne .a 1}}", "lt": "{{if lt .a 1}}", "le": "{{if le .a 1}}", "gt": "{{if gt .a 1}}", "ge": "{{if ge .a 1}}",
	"and": "{{if and .a .b}}", "or": "{{if or .a .b}}", "not": "{{if not .a}}",
	"len": "{{len .years}}", "index": "{{index .years 0}}", "slice": "{{slice .years 0 3}}",
}

// FunctionNames lists the functions that a template may call.
func FunctionNames() []string { return slices.Sorted(maps.Keys(usage)) }

// offered returns the functions, less the few that text/template itself has right.
func (x *expansion) offered() template.FuncMap {
	return template.FuncMap{
		"answer": newAnswer, "choose": x.choose, "grid": space("grid"), "lines": space("lines"), "pagebreak": pageBreak,
		"cutouts": cutouts, "field": x.field, "entry": x.entry, "beside": beside, "caption": caption, "width": width,

		"round": function("round"), "number": function("number"), "decimal": decimal, "percent": percent, "money": x.money,
		"unit": unit, "equals": equals, "plural": plural, "word": word, "list": x.list, "join": join, "print": x.print, "seq": x.seq,

		"add": folded("+"), "sub": folded("-"), "mul": folded("*"), "div": folded("/"), "mod": folded("%"), "pow": folded("^"),
		"eq": isOneOf, "ne": operator("!="), "lt": operator("<"), "le": operator("<="), "gt": operator(">"), "ge": operator(">="),
	}
}

func misuse(function, format string, args ...any) error {
	return diag.Errorf(function+" "+format, args...).Hintf("for example, %s", usage[function])
}

// optional returns a function's last argument, which may be left out.
func optional(function string, rest []any) (any, error) {
	switch len(rest) {
	case 0:
		return nil, nil
	case 1:
		return rest[0], nil
	default:
		return nil, misuse(function, "has too many arguments; a call among them needs brackets")
	}
}

func function(name string) func(...any) (any, error) {
	return func(args ...any) (any, error) { return expr.Apply(name, args...) }
}

func operator(sign string) func(a, b any) (any, error) {
	return func(a, b any) (any, error) { return expr.Apply(sign, a, b) }
}

func folded(sign string) func(first, second any, rest ...any) (any, error) {
	return func(first, second any, rest ...any) (any, error) {
		result, err := expr.Apply(sign, first, second)
		for i := 0; err == nil && i < len(rest); i++ {
			result, err = expr.Apply(sign, result, rest[i])
		}
		return result, err
	}
}

func isOneOf(v, first any, rest ...any) (any, error) {
	same, err := expr.Apply("==", v, first)
	if err != nil || same == true || len(rest) == 0 {
		return same, err
	}
	return isOneOf(v, rest[0], rest[1:]...)
}

// decimal writes a number exactly if that takes few places, unless the places are given.
func decimal(v any, places ...any) (any, error) {
	const usualPlaces = 4
	number, exact := value.Number(v)
	switch {
	case number == nil:
		return nil, misuse("decimal", "needs a number, not %s", value.Describe(v))
	case len(places) > 0:
		return expr.Apply("round", append([]any{v}, places...)...)
	case !exact:
		return v, nil
	}
	if needed, ends := number.FloatPrec(); ends && needed <= usualPlaces {
		return expr.Apply("round", v, needed)
	}
	return expr.Apply("round", v, usualPlaces)
}

func percent(share any, places ...any) (any, error) {
	hundredfold, err := expr.Apply("*", share, 100)
	number, exact := value.Number(hundredfold)
	if _, isLength := share.(value.Length); err != nil || isLength {
		return nil, misuse("percent", "needs a number, not %s", value.Describe(share))
	}
	if needed, ends := number.FloatPrec(); len(places) == 0 && exact && ends && needed <= 2 {
		places = []any{needed}
	} else if len(places) == 0 {
		places = []any{1}
	}
	rounded, err := expr.Apply("round", append([]any{hundredfold}, places...)...)
	if err != nil {
		return nil, err
	}
	result := rounded.(value.Decimal)
	if _, shareIsExact := value.Number(share); !shareIsExact {
		result = result.Approximate()
	}
	return value.Quantity{Number: result, Unit: "%"}, nil
}

// amount is a sum of money, which some languages write with the unit first.
type amount struct {
	text    string
	rounded bool
}

func (x *expansion) money(v, currency any) (any, error) {
	sign, isText := currency.(string)
	rounded, err := expr.Apply("round", v, 2)
	sum, isBare := rounded.(value.Decimal)
	if err != nil || !isText || !isBare {
		return nil, misuse("money", "needs a number and a currency")
	}
	digits, negative := strings.CutPrefix(x.Locale.Decimal(sum), "−")
	text := x.Locale.Label("page.money", digits, sign)
	if len([]rune(sign)) > 1 && strings.HasPrefix(text, sign) {
		text = x.Locale.Label("page.money", digits, sign+"\u00a0")
	}
	if negative {
		text = "−" + text
	}
	return amount{text, sum.Rounded()}, nil
}

// unit converts a length, and gives a bare number its unit.
func unit(v, name any) (any, error) {
	text, isText := name.(string)
	if !isText {
		return nil, misuse("unit", "needs the unit in quotes")
	}
	if length, isLength := v.(value.Length); isLength {
		if converted, known := length.In(text); known {
			return converted, nil
		}
		return nil, diag.Errorf("%q is not a unit of length", text).Hintf("use mm, cm, dm, m, km, in, ft or yd")
	}
	if approximation, isFloat := v.(float64); isFloat {
		v = roundApproximation(approximation)
	}
	number, isBare := v.(value.Decimal)
	if !isBare {
		rounded, err := decimal(v)
		if number, isBare = rounded.(value.Decimal); err != nil || !isBare {
			return nil, misuse("unit", "needs a length or a bare number, not %s", value.Describe(v))
		}
	}
	return value.Quantity{Number: number, Unit: text}, nil
}

// relation is "=" or "≈", which a formula spaces as its own.
type relation string

// sequence is values printed one after another.
type sequence []any

func equals(v any) (any, error) {
	shown := v
	if blank, isAnswer := v.(answer); isAnswer {
		shown = blank.value
	}
	number, exact := value.Number(shown)
	if sum, isMoney := shown.(amount); isMoney {
		exact = !sum.rounded
	} else if number == nil {
		return nil, misuse("equals", "needs a number, not %s", value.Describe(v))
	}
	if exact {
		return sequence{relation("="), v}, nil
	}
	return sequence{relation("≈"), v}, nil
}

// word chooses as English and German do: the singular for exactly one, unless that is written 1.0.
func word(count, one, other any) (any, error) {
	number, _ := value.Number(count)
	if number == nil {
		return nil, misuse("word", "and plural need a number first, not %s", value.Describe(count))
	}
	withPlaces, isDecimal := count.(value.Decimal)
	if new(big.Rat).Abs(number).Cmp(big.NewRat(1, 1)) == 0 && (!isDecimal || !strings.Contains(withPlaces.String(), ".")) {
		return one, nil
	}
	return other, nil
}

func plural(count, one, other any) (any, error) {
	noun, err := word(count, one, other)
	return sequence{count, "\u00a0", noun}, err
}

func join(list, separator any) (any, error) {
	items, isList := value.Items(list)
	if !isList {
		return nil, misuse("join", "needs a list, not %s", value.Describe(list))
	}
	return separated(items, separator, separator), nil
}

func (x *expansion) list(first any, rest ...any) sequence {
	items, isList := value.Items(first)
	if !isList || len(rest) > 0 {
		items = append([]any{first}, rest...)
	}
	return separated(items, ", ", x.Locale.Label("page.and", "", ""))
}

func separated(items []any, between, beforeLast any) sequence {
	var parts sequence
	for i, item := range items {
		switch {
		case i == 0:
		case i == len(items)-1:
			parts = append(parts, beforeLast)
		default:
			parts = append(parts, between)
		}
		parts = append(parts, item)
	}
	return parts
}

func (x *expansion) print(parts ...any) (string, error) { return x.plain(sequence(parts)) }

func (x *expansion) seq(first, last any) ([]int, error) {
	const farthest = 1_000_000_000
	from, err := expr.Whole("seq", first, -farthest, farthest)
	if err != nil {
		return nil, err
	}
	to, err := expr.Whole("seq", last, -farthest, farthest)
	if err != nil {
		return nil, err
	}
	if err := x.spend(max(0, to-from)/2, func() diag.Pos { return diag.Pos{} }); err != nil {
		return nil, err
	}
	var numbers []int
	for n := from; n <= to; n++ {
		numbers = append(numbers, n)
	}
	return numbers, nil
}
