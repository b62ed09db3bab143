package parallel

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestEveryJobRunsOnce(t *testing.T) {
	for _, count := range []int{0, 1, 100} {
		runs := make([]int, count)
		err := Each(t.Context(), count, func(i int) error { runs[i]++; return nil })
		if err != nil || slices.ContainsFunc(runs, func(n int) bool { return n != 1 }) {
			t.Errorf("runs %v, error %v", runs, err)
		}
	}
}

func TestTheLowestErrorWins(t *testing.T) {
	for range 100 {
		err := Each(t.Context(), 50, func(i int) error {
			if i < 7 {
				return nil
			}
			return errors.New(fmt.Sprint(i))
		})
		if err == nil || err.Error() != "7" {
			t.Fatalf("got %v", err)
		}
	}
}

func TestAPanicBecomesAnErrorWithItsPlace(t *testing.T) {
	err := Each(t.Context(), 4, func(int) error { panic("oops") })
	if err == nil || !strings.Contains(err.Error(), "internal error: oops, at parallel_test.go:") || strings.Contains(err.Error(), "goroutine") {
		t.Errorf("got %v", err)
	}
}
