// Package roster reads class lists.
package roster

import (
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/tabular"
	"example.com/puzzlepress/internal/value"
	"example.com/puzzlepress/internal/yml"
)

// MaxPupils is the length of the longest list.
const MaxPupils = 5000

// Pupil is one entry of a list. A zero Level, Language or FontSize is not set.
type Pupil struct {
	Name, Class string
	Level       int
	Language    string
	FontSize    value.Length
	Pos         diag.Pos
}

// Read returns the pupils of a file in its order.
func Read(path string) ([]Pupil, error) {
	rows, err := tabular.Read(path)
	var pupils []Pupil
	for _, row := range rows {
		if row[0].Text != "name" {
			pupils = append(pupils, Pupil{Name: row[0].Text, Pos: row[0].Pos})
		}
	}
	return pupils, err
}

// FromList returns the pupils of a list in a config.
func FromList(items []*yml.Node) ([]Pupil, error) {
	var pupils []Pupil
	for _, item := range items {
		pupils = append(pupils, Pupil{Name: item.Text, Pos: item.Pos})
	}
	return pupils, nil
}
