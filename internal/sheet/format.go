package sheet

import (
	"math"
	"math/big"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/expr"
	"example.com/puzzlepress/internal/formula"
	"example.com/puzzlepress/internal/value"
)

// roundApproximation keeps two decimal places, or more to show three digits.
func roundApproximation(x float64) value.Decimal {
	places := 2
	if x != 0 {
		places = min(20, max(places, 2-int(math.Floor(math.Log10(math.Abs(x))))))
	}
	return value.RoundFloat(x, places)
}

var lineBreaks = strings.NewReplacer("\n", " ", "\t", " ")

// single writes a value that is one word, number or quantity, in the document's language.
func (x *expansion) single(v any) (formula.Value, bool) {
	number := func(text string) (formula.Value, bool) { return formula.Value{Text: text, Number: true}, true }
	switch v := v.(type) {
	case string:
		return formula.Value{Text: norm.NFC.String(lineBreaks.Replace(v))}, true
	case bool:
		if v {
			return x.single(x.Locale.Label("page.yes"))
		}
		return x.single(x.Locale.Label("page.no"))
	case relation:
		return x.single(string(v) + "\u00a0")
	case int:
		return number(x.Locale.Int(v))
	case int64:
		return x.single(big.NewInt(v))
	case *big.Int:
		return number(x.Locale.BigInt(v))
	case *big.Rat:
		if v.IsInt() {
			return x.single(v.Num())
		}
		return formula.Value{Text: x.Locale.BigInt(v.Num()), Denominator: x.Locale.BigInt(v.Denom()), Number: true}, true
	case float64:
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return formula.Value{}, false
		}
		return x.single(roundApproximation(v))
	case value.Decimal:
		return number(x.Locale.Decimal(v))
	case amount:
		return number(v.text)
	case value.Length:
		return x.single(v.Quantity())
	case value.Quantity:
		if v.Unit == "%" || v.Unit == "°" {
			return number(x.Locale.Quantity(v))
		}
		return formula.Value{Text: x.Locale.Decimal(v.Number), Unit: v.Unit, Number: true}, true
	default:
		return formula.Value{}, false
	}
}

func plainValue(v formula.Value) string {
	text := v.Text
	if v.Denominator != "" {
		text += "/" + v.Denominator
	}
	if v.Unit != "" {
		text += "\u00a0" + v.Unit
	}
	return text
}

// flatten returns the parts of a sequence or a list, however nested, or else the value alone.
func (x *expansion) flatten(v any) ([]any, error) { return x.appendParts(nil, v, 0) }

func (x *expansion) appendParts(parts []any, v any, depth int) ([]any, error) {
	if len(parts) > maxText || depth > maxBlockDepth {
		return nil, diag.Errorf("the list is too long to print").Hintf("go through it with range")
	}
	err := x.spend(1 + printingCost(v))
	inner, isSequence := v.(sequence)
	if !isSequence && err == nil {
		items, isList := value.Items(v)
		_, isListed := v.(listed)
		switch {
		case !isList:
			return append(parts, v), nil
		case isListed:
			inner = separated(items, ", ", x.Locale.Label("page.and", "", ""))
		case len(items) > 0 && isFigure(items[0]):
			inner = separated(items, " ", " ")
		default:
			inner = separated(items, ", ", ", ")
		}
	}
	for i := 0; err == nil && i < len(inner.parts); i++ {
		parts, err = x.appendParts(parts, inner.parts[i], depth+1)
	}
	return parts, err
}

// printingCost makes long texts dear enough that all which is printed fits in memory.
func printingCost(v any) int {
	switch v := v.(type) {
	case string:
		return len(v) / 4
	case value.Quantity:
		return expr.Cost(v) + len(v.Unit)/4
	case amount:
		return len(v.text) / 4
	case choice:
		return printingCost(strings.Join(v.options, "    "))
	case doc.Field:
		return printingCost(v.Label + v.Filled + v.After)
	case doc.Entry:
		return printingCost(v.Title.Text + v.Page.Text)
	default:
		return expr.Cost(v)
	}
}

func isFigure(v any) bool {
	switch v.(type) {
	case placed, value.Figure:
		return true
	default:
		return false
	}
}

// plain writes a value where only text can stand.
func (x *expansion) plain(v any) (string, error) {
	parts, err := x.flatten(v)
	var b strings.Builder
	for _, part := range parts {
		single, ok := x.single(part)
		if !ok {
			return "", unprintable(part, "where only plain text can stand")
		}
		if b.WriteString(plainValue(single)); b.Len() > maxText {
			return "", diag.Errorf("the text is longer than %d characters", maxText).Hintf("print its parts one after another")
		}
	}
	return b.String(), err
}

func unprintable(v any, where string) error {
	switch v := v.(type) {
	case value.Record:
		return diag.Errorf("this is a group of values, which cannot be printed as a whole").Hintf("name one of its parts: %s", strings.Join(v.Names(), ", "))
	case value.Cutouts:
		return diag.Errorf("pieces to cut out need pages of their own").Hintf("write %s", usage["cutouts"])
	case term:
		return diag.Errorf("a formula that is a value cannot be %s", where).Hintf("put it after the closing dollar sign, as in $y =$ {{answer (formula `x^2`)}}")
	case answer, choice:
		return diag.Errorf("an answer cannot be %s", where).Hintf("move it into the running text")
	case doc.Block, doc.Field:
		return diag.Errorf("this takes whole lines, so it cannot be %s", where).Hintf("give it a paragraph of its own")
	default:
		return diag.Errorf("%s cannot be printed %s", value.Describe(v), where).Hintf("move it into the running text")
	}
}
