// Package value defines what a generator may hand to a template. Besides the
// types here, that is int, int64, *big.Int, *big.Rat (a fraction), float64 (an
// approximation), string, bool, and slices of any of them.
package value

import (
	"fmt"
	"maps"
	"math/big"
	"reflect"
	"slices"
	"strconv"
)

// Record is a group of named values: {{.layer.turns}}.
type Record map[string]any

// Names lists the record's names, sorted.
func (r Record) Names() []string { return slices.Sorted(maps.Keys(r)) }

// Lazy is a value that is worked out only if a template names it. It cannot
// be part of a Record or a slice.
type Lazy func() (any, error)

// Quantity is a number with a unit that is not converted, such as "%" or "s".
type Quantity struct {
	Number Decimal
	Unit   string
}

func (q Quantity) String() string { return q.Number.String() + " " + q.Unit }

// Items returns the items of a slice or an array of any type.
func Items(v any) ([]any, bool) {
	list := reflect.ValueOf(v)
	if list.Kind() != reflect.Slice && list.Kind() != reflect.Array {
		return nil, false
	}
	items := make([]any, list.Len())
	for i := range items {
		items[i] = list.Index(i).Interface()
	}
	return items, true
}

// Describe names a value in a message.
func Describe(v any) string {
	const longest = 40
	var text string
	switch v := v.(type) {
	case nil:
		return "nothing"
	case string:
		return "the text " + strconv.Quote(fmt.Sprintf("%.*s", longest, v))
	case Record:
		return "a group of values"
	case Figure:
		return "a figure"
	case Cutouts:
		return "pieces to cut out"
	case *big.Rat:
		text = v.RatString()
	case int, int64, float64, bool, fmt.Stringer:
		text = fmt.Sprint(v)
	default:
		if _, isList := Items(v); isList {
			return "a list"
		}
		return "a part of the page"
	}
	if len(text) > longest {
		return text[:longest] + "…"
	}
	return text
}
