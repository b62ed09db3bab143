package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/expr"
	"example.com/puzzlepress/internal/formula"
	"example.com/puzzlepress/internal/value"
)

// term is a formula that is a value, so that it can be an answer.
type term struct {
	formula *formula.Formula
	plain   string
}

// newTerm reads a formula in which each # stands for the next of the values.
func (x *expansion) newTerm(source any, values ...any) (term, error) {
	text, isText := source.(string)
	if !isText || len(text) > maxFormula || strings.Count(text, "#") != len(values) || strings.ContainsRune(text, formula.Slot) {
		return term{}, misuse("formula", "needs its text in backquotes, and then a value for each # in it")
	}
	if err := x.spend(3 * len(text)); err != nil {
		return term{}, err
	}
	inserted := make([]formula.Value, len(values))
	for i, v := range values {
		var isSingle bool
		if inserted[i], isSingle = x.single(v); !isSingle {
			return term{}, unprintable(v, "inside a formula that is a value")
		}
	}
	parsed, err := formula.Parse(strings.ReplaceAll(text, "#", string(formula.Slot)), inserted)
	if mistake, ok := errors.AsType[*formula.Error](err); ok {
		return term{}, diag.Errorf("in the formula: %s", mistake.Cause).Hintf("%s", mistake.Advice)
	}
	return term{parsed, plainTerm(text, inserted)}, err
}

// polynomial writes a sum of falling powers as a teacher would: with no 1x, no + 0 and no + (−3).
func (x *expansion) polynomial(variable, first any, rest ...any) (term, error) {
	name, isText := variable.(string)
	if !isText || strings.Contains(name, "#") {
		return term{}, misuse("polynomial", "needs the variable in quotes, and then the coefficients from the highest power down")
	}
	var source strings.Builder
	var values []any
	for i, coefficient := range append([]any{first}, rest...) {
		size, err := expr.Apply("abs", coefficient)
		if err != nil {
			return term{}, misuse("polynomial", "needs numbers, not %s", value.Describe(coefficient))
		}
		number, _ := value.Number(coefficient)
		switch {
		case number.Sign() == 0:
			continue
		case number.Sign() < 0 && source.Len() == 0:
			source.WriteString("-")
		case number.Sign() < 0:
			source.WriteString(" - ")
		case source.Len() > 0:
			source.WriteString(" + ")
		}
		power := len(rest) - i
		if power == 0 || number.Num().CmpAbs(number.Denom()) != 0 {
			source.WriteString("#")
			values = append(values, size)
		}
		if power > 0 {
			source.WriteString(name)
		}
		if power > 1 {
			fmt.Fprintf(&source, "^{%d}", power)
		}
	}
	return x.newTerm(cmp.Or(source.String(), "0"), values...)
}

// plainTerm brackets a negative number or a fraction, unless it stands by itself.
func plainTerm(source string, values []formula.Value) string {
	var b strings.Builder
	rest := formula.Plain(source)
	for i, v := range values {
		var before string
		before, rest, _ = strings.Cut(rest, "#")
		text := plainValue(v)
		isFirst := i == 0 && before == "" && !strings.ContainsAny(rest[:min(len(rest), len("²"))], "^²³")
		if strings.HasPrefix(text, "−") && !isFirst || v.Denominator != "" && source != "#" {
			text = "(" + text + ")"
		}
		b.WriteString(before + text)
	}
	return b.String() + rest
}
