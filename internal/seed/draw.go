package seed

import (
	"math/rand/v2"
	"slices"
)

// Between returns a whole number from least to most.
func Between(random *rand.Rand, least, most int) int {
	return least + int(Below(random, uint64(most-least+1)))
}

// Pick returns one of the items.
func Pick[T any](random *rand.Rand, items []T) T { return items[Between(random, 0, len(items)-1)] }

// Shuffled returns a copy of the items in random order.
func Shuffled[T any](random *rand.Rand, items []T) []T {
	items = slices.Clone(items)
	for i := range items {
		j := Between(random, 0, i)
		items[i], items[j] = items[j], items[i]
	}
	return items
}
