package sheet

import (
	"maps"
	"math/big"
	"reflect"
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
	"columns": "{{columns 3}}", "polynomial": `{{polynomial "x" .a .b .c}}`,
	"formula": "{{answer (formula `x^2 + #x` .b)}}", "cutouts": "{{cutouts .fronts}}", "entry": "{{entry .title .page}}", "field": `{{field "Name" .pupil 3}}`,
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

// offered returns the functions, less and, or and not, which text/template has.
func (x *expansion) offered() template.FuncMap {
	return template.FuncMap{
		"answer": newAnswer, "choose": x.choose, "grid": space("grid"), "lines": space("lines"), "pagebreak": pageBreak,
		"columns": columns, "polynomial": x.polynomial,
		"formula": x.newTerm, "cutouts": cutouts, "field": x.field, "entry": x.entry, "beside": beside, "caption": caption, "width": width,

		"round": function("round"), "number": function("number"), "decimal": decimal, "percent": percent, "money": x.money,
		"unit": unit, "equals": equals, "plural": plural, "word": word, "print": x.print,
		"list": list, "join": join, "seq": x.seq, "len": x.length, "index": x.index, "slice": x.slice,

		"add": x.folded("+"), "sub": x.folded("-"), "mul": x.folded("*"), "div": x.folded("/"), "mod": x.folded("%"), "pow": x.folded("^"),
		"eq": x.isOneOf, "ne": operator("!="), "lt": operator("<"), "le": operator("<="), "gt": operator(">"), "ge": operator(">="),
	}
}

// metered returns a function that pays for the size of its arguments before it works on them.
func (x *expansion) metered(function any) any {
	inner := reflect.ValueOf(function)
	signature := inner.Type()
	return reflect.MakeFunc(signature, func(args []reflect.Value) []reflect.Value {
		cost := 0
		for i, arg := range args {
			if signature.IsVariadic() && i == len(args)-1 {
				cost += expr.Cost(arg.Interface().([]any)...)
			} else {
				cost += expr.Cost(arg.Interface())
			}
		}
		if err := x.spend(cost); err != nil {
			panic(err) // text/template returns it, and not every function has a result for errors
		}
		if signature.IsVariadic() {
			return inner.CallSlice(args)
		}
		return inner.Call(args)
	}).Interface()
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

func (x *expansion) folded(sign string) func(first, second any, rest ...any) (any, error) {
	return func(first, second any, rest ...any) (any, error) {
		result, err := expr.Apply(sign, first, second)
		for i := 0; err == nil && i < len(rest); i++ {
			if err = x.spend(expr.Cost(result)); err == nil {
				result, err = expr.Apply(sign, result, rest[i])
			}
		}
		return result, err
	}
}

func (x *expansion) isOneOf(v, first any, rest ...any) (any, error) {
	same, err := expr.Apply("==", v, first)
	for i := 0; err == nil && same == false && i < len(rest); i++ {
		if err = x.spend(expr.Cost(v)); err == nil {
			same, err = expr.Apply("==", v, rest[i])
		}
	}
	return same, err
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

// sequence is values printed one after another. It is no slice, so that a template cannot take it for a list.
type sequence struct{ parts []any }

func sequenceOf(parts ...any) sequence { return sequence{parts} }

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
		return sequenceOf(relation("="), v), nil
	}
	return sequenceOf(relation("≈"), v), nil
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
	return sequenceOf(count, "\u00a0", noun), err
}

func (x *expansion) print(parts ...any) (string, error) { return x.plain(sequenceOf(parts...)) }

// truth makes every zero false. To text/template, 0.0 and 0 mm are structs, and so true.
func truth(v any) any {
	if _, isInt := v.(int); !isInt {
		if number, _ := value.Number(v); number != nil && number.Sign() == 0 {
			return 0
		}
	}
	return v
}
