package sheet

import (
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/expr"
	"example.com/puzzlepress/internal/value"
)

// This file has the functions on lists. Those of text/template count a text in
// bytes, and word their mistakes for programmers.

// listed is a list that prints as "a, b and c".
type listed []any

func list(first any, rest ...any) listed {
	items, isList := value.Items(first)
	if !isList || len(rest) > 0 {
		items = append([]any{first}, rest...)
	}
	return items
}

func join(list, separator any) (any, error) {
	items, isList := value.Items(list)
	if !isList {
		return nil, misuse("join", "needs a list, not %s", value.Describe(list))
	}
	return separated(items, separator, separator), nil
}

func separated(items []any, between, beforeLast any) sequence {
	parts := make([]any, 0, 2*len(items))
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
	return sequence{parts}
}

// itemsOf returns a list's items, or a text's letters.
func (x *expansion) itemsOf(function string, v any) ([]any, error) {
	items, isList := value.Items(v)
	text, isText := v.(string)
	if !isList && !isText {
		return nil, misuse(function, "needs a list, not %s", value.Describe(v))
	}
	for _, letter := range text {
		items = append(items, string(letter))
	}
	return items, x.spend(len(text) / 4)
}

func (x *expansion) length(v any) (int, error) {
	items, err := x.itemsOf("len", v)
	return len(items), err
}

func (x *expansion) index(v, first any, rest ...any) (any, error) {
	for _, position := range append([]any{first}, rest...) {
		items, err := x.itemsOf("index", v)
		if err != nil {
			return nil, err
		}
		i, err := expr.Whole("index", position, 0, maxSteps)
		if err != nil {
			return nil, err
		}
		if i >= len(items) {
			return nil, diag.Errorf("there is no item %d in a list of %d", i, len(items)).Hintf("the first item is number 0")
		}
		v = items[i]
	}
	return v, nil
}

func (x *expansion) slice(v, first any, rest ...any) (any, error) {
	items, err := x.itemsOf("slice", v)
	if err != nil {
		return nil, err
	}
	from, err := expr.Whole("slice", first, 0, len(items))
	if err != nil {
		return nil, err
	}
	to := len(items)
	last, err := optional("slice", rest)
	if last != nil {
		to, err = expr.Whole("slice", last, from, len(items))
	}
	if err != nil {
		return nil, err
	}
	if _, isText := v.(string); isText {
		return x.print(items[from:to]...)
	}
	return items[from:to], nil
}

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
	if err := x.spend(max(0, to-from)); err != nil {
		return nil, err
	}
	var numbers []int
	for n := from; n <= to; n++ {
		numbers = append(numbers, n)
	}
	return numbers, nil
}
