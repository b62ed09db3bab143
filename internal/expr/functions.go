package expr

import (
	"math"
	"math/big"
	"slices"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/value"
)

const many = math.MaxInt

type function struct {
	least, most int
	example     string
	// apply is nil for what needs the evaluation's state.
	apply func(name string, args []any) (any, error)
}

var functions = map[string]function{
	"random":    {2, 2, "random(1, 6)", nil},
	"pick":      {1, many, "pick(2, 5, 10)", nil},
	"if":        {3, 3, "if(a > b, a, b)", nil},
	"binomial":  {2, 2, "binomial(5, 2)", binomial},
	"factorial": {1, 1, "factorial(5)", factorial},
	"gcd":       {1, many, "gcd(12, 18)", commonFactor},
	"lcm":       {1, many, "lcm(4, 6)", commonFactor},
	"min":       {1, many, "min(a, b)", extreme},
	"max":       {1, many, "max(a, b)", extreme},
	"round":     {1, 2, "round(x, 2)", round},
	"number":    {1, 2, `number(length, "cm")`, bareNumber},
	"abs": {1, 1, "abs(x)", ofNumber(func(n number) (any, error) {
		return number{new(big.Rat).Abs(n.Rat), n.form}.value()
	})},
	"floor":       {1, 1, "floor(x)", wholePart(value.Floor)},
	"ceil":        {1, 1, "ceil(x)", wholePart(value.Ceil)},
	"numerator":   {1, 1, "numerator(x)", wholePart((*big.Rat).Num)},
	"denominator": {1, 1, "denominator(x)", wholePart((*big.Rat).Denom)},
	"sin":         {1, 1, "sin(30)", ofNumber(sine(0))},
	"cos":         {1, 1, "cos(60)", ofNumber(sine(90))},
	"tan":         {1, 1, "tan(45)", ofNumber(tangent)},
	"asin":        {1, 1, "asin(0.5)", ofNumber(inverse(math.Asin, sine(0)))},
	"acos":        {1, 1, "acos(0.5)", ofNumber(inverse(math.Acos, sine(90)))},
	"atan":        {1, 1, "atan(1)", ofNumber(inverse(math.Atan, tangent))},
	"sqrt":        {1, 1, "sqrt(2)", ofNumber(squareRoot)},
}

func (f function) checkCount(name string, count int) *diag.Error {
	switch {
	case count < f.least:
		return diag.Errorf("%s has too few arguments", name).Hintf("for example, %s", f.example)
	case count > f.most:
		return diag.Errorf("%s has too many arguments", name).Hintf("for example, %s; decimals have a point", f.example)
	default:
		return nil
	}
}

// Apply returns the result of an operator on two values, or of a function
// other than random, pick and if.
func Apply(name string, args ...any) (any, error) {
	f, isFunction := functions[name]
	switch {
	case isFunction:
		if err := f.checkCount(name, len(args)); err != nil {
			return nil, err
		}
		return f.apply(name, args)
	case slices.Contains(comparisons, name):
		return compare(name, args[0], args[1])
	default:
		return calculate(name, args[0], args[1])
	}
}

func ofNumber(apply func(number) (any, error)) func(string, []any) (any, error) {
	return func(name string, args []any) (any, error) {
		n, err := numberOf(name, args[0])
		if err != nil {
			return nil, err
		}
		return apply(n)
	}
}

func wholePart(part func(*big.Rat) *big.Int) func(string, []any) (any, error) {
	return ofNumber(func(n number) (any, error) { return number{Rat: new(big.Rat).SetInt(part(n.Rat))}.value() })
}

func squareRoot(n number) (any, error) {
	if n.Sign() < 0 {
		return nil, diag.Errorf("a negative number has no square root").Hintf("rule that case out under require")
	}
	root := new(big.Rat).SetFrac(new(big.Int).Sqrt(n.Num()), new(big.Int).Sqrt(n.Denom()))
	if new(big.Rat).Mul(root, root).Cmp(n.Rat) == 0 {
		return number{root, n.form}.value()
	}
	x, _ := n.Float64()
	return approximate(math.Sqrt(x))
}

func binomial(name string, args []any) (any, error) {
	const most = 1_000_000_000
	n, err := Whole(name, args[0], 0, most)
	if err != nil {
		return nil, err
	}
	k, err := Whole(name, args[1], -most, most)
	switch {
	case err != nil:
		return nil, err
	case k < 0 || k > n:
		return 0, nil
	case lnFactorial(n)-lnFactorial(k)-lnFactorial(n-k) > (maxDigits+1)*math.Ln10:
		return nil, tooLarge()
	}
	return number{Rat: new(big.Rat).SetInt(new(big.Int).Binomial(int64(n), int64(k)))}.value()
}

func lnFactorial(n int) float64 {
	ln, _ := math.Lgamma(float64(n + 1))
	return ln
}

func factorial(name string, args []any) (any, error) {
	const most = 449 // the last with at most maxDigits digits
	n, err := Whole(name, args[0], 0, most)
	if err != nil {
		return nil, err
	}
	return number{Rat: new(big.Rat).SetInt(new(big.Int).MulRange(1, int64(n)))}.value()
}

// commonFactor is gcd and lcm.
func commonFactor(name string, args []any) (any, error) {
	result := new(big.Int)
	if name == "lcm" {
		result.SetInt64(1)
	}
	for _, arg := range spread(args) {
		n, err := numberOf(name, arg)
		if err != nil {
			return nil, err
		}
		if !n.IsInt() {
			return nil, diag.Errorf("%s needs whole numbers, not %s", name, value.Describe(arg)).Hintf("use numerator(x) or denominator(x) of a fraction")
		}
		gcd := new(big.Int).GCD(nil, nil, result, n.Num())
		if name == "gcd" || gcd.Sign() == 0 {
			result = gcd
		} else if result.Abs(result.Mul(result, n.Num())).Quo(result, gcd).BitLen() > maxBits {
			return nil, tooLarge()
		}
	}
	return value.Simplest(new(big.Rat).SetInt(result)), nil
}

// extreme is min and max.
func extreme(name string, args []any) (any, error) {
	if args = spread(args); len(args) == 0 {
		return nil, diag.Errorf("an empty list has no %s", name).Hintf("give it at least one number")
	}
	best := args[0]
	for _, arg := range args {
		sign, err := order(name, arg, best)
		if err != nil {
			return nil, err
		}
		if sign < 0 && name == "min" || sign > 0 && name == "max" {
			best = arg
		}
	}
	return best, nil
}

// round keeps a unit, and remembers whether anything was lost.
func round(name string, args []any) (any, error) {
	places := 0
	if len(args) == 2 {
		var err error
		if places, err = Whole(name, args[1], -20, 20); err != nil {
			return nil, err
		}
	}
	x, exact := value.Number(args[0])
	if x == nil {
		return nil, diag.Errorf("round needs a number, not %s", value.Describe(args[0])).Hintf("the number comes first, then the decimal places")
	}
	rounded := value.Round(x, places)
	if !exact {
		rounded = rounded.Approximate()
	}
	switch v := args[0].(type) {
	case value.Length:
		return value.Quantity{Number: rounded, Unit: v.Quantity().Unit}, nil
	case value.Quantity:
		return value.Quantity{Number: rounded, Unit: v.Unit}, nil
	default:
		return rounded, nil
	}
}

func bareNumber(name string, args []any) (any, error) {
	v := args[0]
	if len(args) == 2 {
		length, isLength := v.(value.Length)
		unit, _ := args[1].(string)
		converted, known := length.In(unit)
		if !isLength || !known {
			return nil, diag.Errorf("%s cannot be measured in %s", value.Describe(v), value.Describe(args[1])).
				Hintf("only lengths convert, to \"mm\", \"cm\", \"dm\", \"m\", \"km\", \"in\", \"ft\" or \"yd\"")
		}
		v = converted
	}
	if length, ok := v.(value.Length); ok {
		v = length.Quantity()
	}
	if quantity, ok := v.(value.Quantity); ok {
		return quantity.Number, nil
	}
	_, err := numberOf(name, v)
	return v, err
}
