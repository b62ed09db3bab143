package expr

import (
	"fmt"
	"testing"
)

func TestAnglesAreInDegreesAndExactWhereTheyCanBe(t *testing.T) {
	half, _ := Apply("/", 1, 2)
	for _, c := range []struct {
		function string
		of       any
		want     string
	}{
		{"sin", 30, "0.5"}, {"sin", -390, "-0.5"}, {"cos", 90, "0"}, {"cos", 180, "-1"}, {"tan", 225, "1"}, {"sin", 45, "≈0.707107"}, {"tan", 60, "≈1.732051"},
		{"asin", half, "30"}, {"acos", half, "60"}, {"atan", -1, "-45"}, {"atan", 2, "≈63.434949"}, {"tan", 270, "<nil>"}, {"asin", 2, "<nil>"},
	} {
		result, err := Apply(c.function, c.of)
		got := fmt.Sprint(result)
		if x, isApproximate := result.(float64); isApproximate {
			got = fmt.Sprintf("≈%f", x)
		}
		if got != c.want || (err != nil) != (result == nil) {
			t.Errorf("%s(%v) is %s (%v), want %s", c.function, c.of, got, err, c.want)
		}
	}
}
