package param

import (
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/value"
	"example.com/puzzlepress/internal/yml"
)

// Args are one sheet's parameters, each within its range. A parameter that
// has no value reads as zero.
type Args struct {
	values        map[string]argument
	drawn, pooled bool
}

// Has reports whether the parameter has a value.
func (a Args) Has(name string) bool {
	_, has := a.values[name]
	return has
}

// Given reports whether the user set the parameter.
func (a Args) Given(name string) bool { return a.Pos(name).Source != nil }

// Drawn reports whether another seed could give other arguments.
func (a Args) Drawn() bool { return a.drawn }

// Pooled reports whether another attempt could give other arguments.
func (a Args) Pooled() bool { return a.pooled }

// Pos returns where the user set the first of the parameters that she did set.
func (a Args) Pos(names ...string) diag.Pos {
	for _, name := range names {
		if node := a.values[name].node; node != nil && node.Pos.Source != nil {
			return node.Pos
		}
	}
	return diag.Pos{}
}

// Int returns an Integer.
func (a Args) Int(name string) int { return a.values[name].whole }

// Length returns a Length.
func (a Args) Length(name string) value.Length { return a.values[name].length }

// Flag returns a Flag.
func (a Args) Flag(name string) bool { return a.values[name].flag }

// Text returns a Text or a Choice.
func (a Args) Text(name string) string { return a.values[name].text }

// Texts returns a list.
func (a Args) Texts(name string) []string { return a.values[name].texts }

// Node returns a Free parameter as it was written, or nil.
func (a Args) Node(name string) *yml.Node { return a.values[name].node }

// Record returns the arguments as a template sees them.
func (a Args) Record() value.Record {
	record := value.Record{}
	for name, arg := range a.values {
		switch arg.kind {
		case Integer:
			record[name] = arg.whole
		case Length:
			record[name] = arg.length
		case Flag:
			record[name] = arg.flag
		case Choice, Text:
			record[name] = arg.text
		case Texts:
			record[name] = arg.texts
		case Number, Free:
		}
		if arg.number != nil {
			record[name] = arg.number
		}
	}
	return record
}
