// Package chomp is a puzzle.
package chomp

import "example.com/puzzlepress/generator"

// Puzzle describes the puzzle to the engine.
func Puzzle() generator.Puzzle {
	return generator.Puzzle{Name: "chomp", Generate: func(generator.Input) ([]generator.Value, error) { return nil, nil }}
}
