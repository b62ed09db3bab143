// Package spool is a puzzle.
package spool

import "example.com/puzzlepress/generator"

// Puzzle describes the puzzle to the engine.
func Puzzle() generator.Puzzle {
	return generator.Puzzle{Name: "spool", Generate: func(generator.Input) ([]generator.Value, error) { return nil, nil }}
}
