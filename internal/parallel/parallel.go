// Package parallel shares numbered jobs out among the processors.
package parallel

import (
	"context"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"sync/atomic"

	"example.com/puzzlepress/internal/diag"
)

// Each runs job for every index below count, until one fails or the context
// ends. It returns the error with the lowest index, so that the outcome does
// not depend on which worker was faster. A panic becomes an error.
func Each(ctx context.Context, count int, job func(index int) error) error {
	errs := make([]error, count)
	var next atomic.Int64
	var failed atomic.Bool
	work := func() {
		for !failed.Load() && ctx.Err() == nil {
			index := int(next.Add(1)) - 1
			if index >= count {
				return
			}
			if errs[index] = Guard(func() error { return job(index) }); errs[index] != nil {
				failed.Store(true)
			}
		}
	}
	var others sync.WaitGroup
	for range min(count, runtime.GOMAXPROCS(0)) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// Guard turns a panic into an error, so that a fault in one document spares the others.
func Guard(job func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = diag.Errorf("%s%v, at %s", Fault, cause, origin(string(debug.Stack()))).
				Hintf("this is a fault of the program, not of your files; please report it together with them")
		}
	}()
	return job()
}

// Fault begins the message of a panic.
const Fault = "internal error: "

// origin returns the file and line of the program's own code nearest to a panic.
func origin(stack string) string {
	_, below, _ := strings.Cut(stack, "\npanic(")
	_, own, _ := strings.Cut(below, "\nexample.com/puzzlepress/")
	_, place, _ := strings.Cut(own, "\n\t")
	place, _, _ = strings.Cut(place, "\n")
	place, _, _ = strings.Cut(place[strings.LastIndexByte(place, '/')+1:], " ")
	return place
}
