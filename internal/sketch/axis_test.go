package sketch

import (
	"fmt"
	"testing"
)

func TestTicks(t *testing.T) {
	for most, want := range map[float64]string{1000: "[0 200 400 600 800 1000]", 503: "[0 200 400 600]", 0.37: "[0 0.1 0.2 0.3 0.4]", 21: "[0 5 10 15 20 25]"} {
		if got := fmt.Sprint(Ticks(most, 5)); got != want {
			t.Errorf("%v: got %s, want %s", most, got, want)
		}
	}
}
