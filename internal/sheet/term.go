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
	rest, plain := formula.Plain(text), ""
	for i, v := range values {
		var isSingle bool
		if inserted[i], isSingle = x.single(v); !isSingle {
			return term{}, unprintable(v, "inside a formula that is a value")
		}
		var before string
		before, rest, _ = strings.Cut(rest, "#")
		plain += before + plainValue(inserted[i])
	}
	parsed, err := formula.Parse(strings.ReplaceAll(text, "#", string(formula.Slot)), inserted)
	if mistake, ok := errors.AsType[*formula.Error](err); ok {
		return term{}, diag.Errorf("in the formula: %s", mistake.Cause).Hintf("%s", mistake.Advice)
	}
	return term{parsed, plain + rest}, err
}
