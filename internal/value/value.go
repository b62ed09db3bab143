// Package value defines what a generator may hand to a template. Besides the
// types here, that is int, *big.Int, *big.Rat (a fraction), float64 (an
// approximation), string, bool, and slices of any of them.
package value

// Record is a group of named values: {{.layer.turns}}.
type Record map[string]any

// Lazy is a value that is worked out only if a template names it.
type Lazy func() (any, error)

// Quantity is a number with a unit that is not converted, such as "%" or "s".
type Quantity struct {
	Number Decimal
	Unit   string
}
