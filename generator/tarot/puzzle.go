// Package tarot is a puzzle.
package tarot

import "example.com/puzzlepress/generator"

// Puzzle describes the puzzle to the engine.
func Puzzle() generator.Puzzle {
	return generator.Puzzle{Name: "tarot", Generate: func(generator.Input) ([]generator.Value, error) { return nil, nil }}
}
