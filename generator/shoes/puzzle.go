// Package shoes is a puzzle.
package shoes

import "example.com/puzzlepress/generator"

// Puzzle describes the puzzle to the engine.
func Puzzle() generator.Puzzle {
	return generator.Puzzle{Name: "shoes", Generate: func(generator.Input) ([]generator.Value, error) { return nil, nil }}
}
