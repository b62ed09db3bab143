package value

import (
	"encoding/json"
	"math/big"
)

// JSON returns v in the form that encoding/json should write, and false for
// what has none, such as a figure.
func JSON(v any) (any, bool) {
	switch v := v.(type) {
	case int, int64, float64, string, bool:
		return v, true
	case *big.Int:
		return json.Number(v.String()), true
	case *big.Rat:
		if v.IsInt() {
			return JSON(v.Num())
		}
		return v.RatString(), true
	case Decimal:
		return json.Number(v.String()), true
	case Length:
		return v.String(), true
	case Quantity:
		return v.String(), true
	case Record:
		kept := make(map[string]any, len(v))
		for name, part := range v {
			if plain, ok := JSON(part); ok {
				kept[name] = plain
			}
		}
		return kept, len(kept) > 0 || len(v) == 0
	}
	items, isList := Items(v)
	kept := make([]any, 0, len(items))
	for _, item := range items {
		if plain, ok := JSON(item); ok {
			kept = append(kept, plain)
		}
	}
	return kept, isList && (len(kept) > 0 || len(items) == 0)
}
