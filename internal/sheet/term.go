package sheet

import (
	"errors"
	"strings"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/formula"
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
