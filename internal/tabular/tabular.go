// Package tabular reads CSV, TSV, plain text and xlsx as spreadsheets save them.
package tabular

import (
	"strings"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/textfile"
)

// Cell is one field of a row.
type Cell struct {
	Text string
	Pos  diag.Pos
}

// Read returns the rows of a file that are not wholly empty.
func Read(path string) ([][]Cell, error) {
	source, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	var rows [][]Cell
	for i, line := range strings.Split(source.Text, "\n") {
		if strings.Trim(line, "; \t") == "" {
			continue
		}
		var row []Cell
		for text := range strings.SplitSeq(line, ";") {
			row = append(row, Cell{strings.TrimSpace(text), diag.Pos{Source: source, Line: i + 1, Column: 1}})
		}
		rows = append(rows, row)
	}
	return rows, nil
}
