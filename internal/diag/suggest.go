package diag

import (
	"fmt"
	"strings"
)

// Suggest returns a hint for a name that is not among the known ones: the one
// probably meant, or else all of them.
func Suggest(name string, known []string) string {
	if closest, ok := Closest(name, known); ok {
		return fmt.Sprintf("did you mean %q?", closest)
	}
	if len(known) == 0 {
		return "there is nothing to choose from here"
	}
	return "choose from " + strings.Join(known, ", ")
}

// Closest returns the known name that a few slips of the finger turn into name.
func Closest(name string, known []string) (string, bool) {
	typed := []rune(strings.ToLower(name))
	const longestName = 100 // comparing takes time by the square of the length
	if len(typed) > longestName {
		return "", false
	}
	best, least := "", max(1, (len(typed)+1)/3)+1
	for _, candidate := range known {
		meant := []rune(strings.ToLower(candidate))
		if max(len(typed)-len(meant), len(meant)-len(typed)) >= least {
			continue
		}
		if d := slips(typed, meant); d < least && d < len(meant) {
			best, least = candidate, d
		}
	}
	return best, best != ""
}

// slips counts the insertions, deletions, changes and swaps of neighbours
// that lead from a to b.
func slips(a, b []rune) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		d[i][0] = i
	}
	for j := range d[0] {
		d[0][j] = j
	}
	for i := 1; i <= len(a); i++ {
		for j := 1; j <= len(b); j++ {
			change := 1
			if a[i-1] == b[j-1] {
				change = 0
			}
			d[i][j] = min(d[i-1][j]+1, d[i][j-1]+1, d[i-1][j-1]+change)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				d[i][j] = min(d[i][j], d[i-2][j-2]+1)
			}
		}
	}
	return d[len(a)][len(b)]
}
