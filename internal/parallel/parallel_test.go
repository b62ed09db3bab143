package parallel

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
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

func TestTheLowestErrorWinsEvenIfItComesLast(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	higherFailed := make(chan struct{})
	err := Each(t.Context(), 2, func(i int) error {
		if i == 1 {
			close(higherFailed)
		} else {
			<-higherFailed
			time.Sleep(10 * time.Millisecond)
		}
		return errors.New(fmt.Sprint(i))
	})
	if err == nil || err.Error() != "0" {
		t.Errorf("got %v", err)
	}
}

func TestAPanicBecomesAnErrorWithItsPlace(t *testing.T) {
	err := Each(t.Context(), 4, func(int) error { panic("oops") })
	if err == nil || !strings.Contains(err.Error(), "internal error: oops, at parallel_test.go:") || strings.Contains(err.Error(), "goroutine") {
		t.Errorf("got %v", err)
	}
}
