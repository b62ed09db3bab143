// Package dobble is a puzzle.
package dobble

import "example.com/puzzlepress/generator"

// Puzzle describes the puzzle to the engine.
func Puzzle() generator.Puzzle {
	return generator.Puzzle{Name: "dobble", Generate: func(generator.Input) ([]generator.Value, error) { return nil, nil }}
}
