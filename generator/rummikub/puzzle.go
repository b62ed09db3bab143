// Package rummikub is a puzzle.
package rummikub

import "example.com/puzzlepress/generator"

// Puzzle describes the puzzle to the engine.
func Puzzle() generator.Puzzle {
	return generator.Puzzle{Name: "rummikub", Generate: func(generator.Input) ([]generator.Value, error) { return nil, nil }}
}
