package expr

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/value"
)

// maxDigits bounds numerators and denominators; maxBits is the same in binary.
const (
	maxDigits = 1000
	maxBits   = maxDigits * 3322 / 1000
)

// form is how a number prints. A result takes the highest form among its operands.
type form uint8

const (
	fraction form = iota
	decimal
	approximation
)

type number struct {
	*big.Rat
	form form
}

func numberOf(user string, v any) (number, error) {
	rat, _ := value.Number(v)
	if rat == nil {
		return number{}, diag.Errorf("%s needs a number, not %s", user, value.Describe(v)).Hintf("check the values it is given")
	}
	switch v.(type) {
	case value.Length, value.Quantity:
		return number{}, diag.Errorf("%s cannot work on %s here, because of its unit", user, value.Describe(v)).
			Hintf("take the bare number first: number(x), or for a length in centimetres number(x, \"cm\")")
	case value.Decimal:
		// What follows a rounding is worked out from the number as printed.
		return number{rat, decimal}, nil
	case float64:
		return number{rat, approximation}, nil
	default:
		return number{rat, fraction}, nil
	}
}

func tooLarge() error {
	return diag.Errorf("the result has more than %d digits", maxDigits).Hintf("use smaller numbers")
}

func (n number) value() (any, error) {
	if n.form == approximation {
		x, _ := n.Float64()
		return approximate(x)
	}
	if n.Num().BitLen() > maxBits || n.Denom().BitLen() > maxBits {
		return nil, tooLarge()
	}
	if n.form == decimal && !n.IsInt() {
		if exact, ends := value.Exactly(n.Rat); ends {
			return exact, nil
		}
	}
	return value.Simplest(n.Rat), nil
}

func approximate(x float64) (any, error) {
	if math.IsInf(x, 0) || math.IsNaN(x) {
		return nil, diag.Errorf("the result is too large for an approximate number").Hintf("use smaller numbers")
	}
	return x, nil
}

// Whole returns v if it is a whole number from least to most. The user is named in errors.
func Whole(user string, v any, least, most int) (int, error) {
	n, err := numberOf(user, v)
	switch {
	case err != nil:
		return 0, err
	case !n.IsInt():
		return 0, diag.Errorf("%s needs a whole number, not %s", user, value.Describe(v)).Hintf("check the order of its arguments, or use floor or round")
	case !n.Num().IsInt64() || n.Num().Int64() < int64(least) || n.Num().Int64() > int64(most):
		return 0, diag.Errorf("%s cannot take %s", user, value.Describe(v)).Hintf("give it a number from %d to %d", least, most)
	}
	return int(n.Num().Int64()), nil
}

func divisionByZero() error {
	return diag.Errorf("division by zero").Hintf("draw the divisor from numbers that leave out 0, or rule that case out under require")
}

func calculate(operator string, left, right any) (any, error) {
	if result, handled, err := withLengths(operator, left, right); handled {
		return result, err
	}
	a, err := numberOf(operator, left)
	if err != nil {
		return nil, err
	}
	b, err := numberOf(operator, right)
	if err != nil {
		return nil, err
	}
	if (operator == "/" || operator == "%") && b.Sign() == 0 {
		return nil, divisionByZero()
	}
	result := number{new(big.Rat), max(a.form, b.form)}
	switch operator {
	case "+":
		result.Add(a.Rat, b.Rat)
	case "-":
		result.Sub(a.Rat, b.Rat)
	case "*":
		result.Mul(a.Rat, b.Rat)
	case "/":
		result.Quo(a.Rat, b.Rat)
	case "%":
		result.SetInt(value.Floor(result.Quo(a.Rat, b.Rat)))
		result.Sub(a.Rat, result.Mul(result.Rat, b.Rat))
	default:
		return power(a, b)
	}
	return result.value()
}

func power(base, exponent number) (any, error) {
	if base.Sign() == 0 && exponent.Sign() < 0 {
		return nil, divisionByZero()
	}
	if !exponent.IsInt() && base.Sign() < 0 {
		return nil, diag.Errorf("a negative number has no power with a fractional exponent").Hintf("rule that case out under require")
	}
	if root, exact := exactRoot(base.Rat, exponent.Denom()); exact && max(base.form, exponent.form) != approximation {
		base.Rat, exponent.Rat = root, new(big.Rat).SetInt(exponent.Num())
	}
	if !exponent.IsInt() || max(base.form, exponent.form) == approximation {
		x, _ := base.Float64()
		y, _ := exponent.Float64()
		return approximate(math.Pow(x, y))
	}
	times := new(big.Int).Abs(exponent.Num())
	growth := max(base.Num().BitLen(), base.Denom().BitLen()) - 1
	if growth > 0 && (!times.IsInt64() || times.Int64() > maxBits/int64(growth)) {
		return nil, tooLarge()
	}
	result := new(big.Rat).SetFrac(new(big.Int).Exp(base.Num(), times, nil), new(big.Int).Exp(base.Denom(), times, nil))
	if exponent.Sign() < 0 {
		result.Inv(result)
	}
	return number{result, base.form}.value()
}

// exactRoot finds a root that is a fraction of numbers small enough for a float to guess.
func exactRoot(x *big.Rat, degree *big.Int) (root *big.Rat, exact bool) {
	const highest = 64
	if !degree.IsInt64() || degree.Int64() < 2 || degree.Int64() > highest {
		return nil, false
	}
	var roots [2]*big.Int
	for i, whole := range []*big.Int{x.Num(), x.Denom()} {
		size, _ := whole.Float64()
		guess := math.Round(math.Pow(size, 1/float64(degree.Int64())))
		if roots[i] = big.NewInt(int64(min(guess, 1<<53))); new(big.Int).Exp(roots[i], degree, nil).Cmp(whole) != 0 {
			return nil, false
		}
	}
	return new(big.Rat).SetFrac(roots[0], roots[1]), true
}

// withLengths does what makes sense for lengths: sums, multiples and ratios.
func withLengths(operator string, left, right any) (result any, handled bool, err error) {
	a, leftIsLength := left.(value.Length)
	b, rightIsLength := right.(value.Length)
	unit := a
	switch {
	case leftIsLength && rightIsLength && strings.ContainsAny(operator, "+-%/"):
		result, err = calculate(operator, a.Micrometres(), b.Micrometres())
		if operator == "/" {
			return result, true, err
		}
	case leftIsLength && !rightIsLength && strings.ContainsAny(operator, "*/"):
		result, err = calculate(operator, a.Micrometres(), right)
	case rightIsLength && !leftIsLength && operator == "*":
		result, err = calculate(operator, left, b.Micrometres())
		unit = b
	default:
		return nil, false, nil
	}
	if err != nil {
		return nil, true, err
	}
	const farthest = 1_000_000_000_000_000
	micrometres, err := Whole(operator, result, -farthest, farthest)
	if _, approximate := result.(float64); err != nil || approximate {
		return nil, true, diag.Errorf("the result is no exact length").Hintf("work with bare numbers, such as number(x, \"cm\"), and round them")
	}
	length, _ := value.Micrometres(int64(micrometres)).In(unit.Quantity().Unit)
	return length, true, nil
}

// order returns -1, 0 or 1 as left is less than, equal to or greater than right.
func order(user string, left, right any) (int, error) {
	switch a := left.(type) {
	case string:
		if b, ok := right.(string); ok {
			return strings.Compare(a, b), nil
		}
	case value.Length:
		if b, ok := right.(value.Length); ok {
			left, right = a.Micrometres(), b.Micrometres()
		}
	case value.Quantity:
		if b, ok := right.(value.Quantity); ok && a.Unit == b.Unit {
			left, right = a.Number, b.Number
		}
	}
	a, leftErr := numberOf(user, left)
	b, rightErr := numberOf(user, right)
	if leftErr != nil || rightErr != nil {
		return 0, diag.Errorf("%s cannot be compared with %s", value.Describe(left), value.Describe(right)).
			Hintf("compare like with like; number(x) takes the unit off a value")
	}
	return a.Cmp(b.Rat), nil
}

func compare(operator string, left, right any) (bool, error) {
	a, leftIsTruth := left.(bool)
	if b, rightIsTruth := right.(bool); leftIsTruth && rightIsTruth && (operator == "==" || operator == "!=") {
		return (a == b) == (operator == "=="), nil
	}
	sign, err := order(operator, left, right)
	accepted := [3][]string{{"<", "<=", "!="}, {"==", "<=", ">="}, {">", ">=", "!="}}
	return slices.Contains(accepted[sign+1], operator), err
}
