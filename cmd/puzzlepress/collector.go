package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// relaxCollector lets the heap grow by a fixed amount between collections while
// it is small, where Go's default would collect every few megabytes. Most runs
// then never collect. A large heap is held tighter than by default.
func relaxCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	const headroom, leastHeap, largeHeap = 32 << 20, 4 << 20, 96 << 20
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	var adjust func(struct{})
	adjust = func(struct{}) {
		metrics.Read(live)
		heap := max(leastHeap, int(live[0].Value.Uint64()))
		debug.SetGCPercent(max(100*headroom/heap, min(100, 100*largeHeap/heap), 40))
		// An object that nothing refers to gives word of the next collection.
		runtime.AddCleanup(new([32]byte), adjust, struct{}{})
	}
	adjust(struct{}{})
}
