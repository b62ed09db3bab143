// Package calendar is a puzzle.
package calendar

import "example.com/puzzlepress/generator"

// Puzzle describes the puzzle to the engine.
func Puzzle() generator.Puzzle {
	return generator.Puzzle{Name: "calendar", Generate: func(generator.Input) ([]generator.Value, error) { return nil, nil }}
}
