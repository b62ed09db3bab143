package dobble

import "example.com/puzzlepress/generator"

// taskValues returns what the worksheets and the handout need.
func (d *deck) taskValues() []generator.Value { return nil }
