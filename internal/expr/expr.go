// Package expr is the exact arithmetic of templates: the expressions of their
// front matter, and the operations behind functions such as add. Its values
// are those of package value.
package expr

import (
	"errors"
	"math/rand/v2"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/value"
)

// Expr is a parsed expression. It is safe for concurrent use.
type Expr struct {
	root  *node
	place Place
}

// Place finds a byte offset of an expression in the user's file.
type Place func(offset int) diag.Pos

type kind uint8

const (
	constant kind = iota
	variable
	field // of its one operand
	call  // of a function or an operator
)

type node struct {
	kind     kind
	offset   int
	name     string
	value    any
	operands []*node
}

// Name is a value that an expression uses.
type Name struct {
	Name string
	// Pos is a function because it is needed only when something is wrong.
	Pos func() diag.Pos
}

// Names lists the values that e uses, in order of appearance.
func (e *Expr) Names() []Name {
	var names []Name
	var collect func(*node)
	collect = func(n *node) {
		if n.kind == variable {
			names = append(names, Name{n.name, func() diag.Pos { return e.place(n.offset) }})
		}
		for _, operand := range n.operands {
			collect(operand)
		}
	}
	collect(e.root)
	return names
}

// Pos returns where the expression starts.
func (e *Expr) Pos() diag.Pos { return e.place(0) }

// Eval works the expression out. It calls random at most once, and fails once the budget is spent.
func (e *Expr) Eval(values value.Record, random func() *rand.Rand, budget *Budget) (any, error) {
	return (&evaluation{Expr: e, values: values, newRandom: random, budget: budget}).eval(e.root)
}

// Holds evaluates a condition.
func (e *Expr) Holds(values value.Record, random func() *rand.Rand, budget *Budget) (bool, error) {
	return (&evaluation{Expr: e, values: values, newRandom: random, budget: budget}).holds(e.root)
}

type evaluation struct {
	*Expr
	values    value.Record
	newRandom func() *rand.Rand
	random    *rand.Rand
	budget    *Budget
}

func (e *evaluation) eval(n *node) (any, error) {
	var result any
	var err error
	switch n.kind {
	case constant:
		result = n.value
	case variable:
		result, err = member(e.values, n.name)
	case field:
		if result, err = e.eval(n.operands[0]); err == nil {
			result, err = member(result, n.name)
		}
	case call:
		result, err = e.call(n)
	}
	if err == nil && !e.budget.Spend(1+Cost(result)) {
		err = diag.Errorf("working out the numbers for one sheet takes too long").Hintf("use smaller numbers, repeat less often, or loosen the conditions under require")
	}
	if mistake, ok := errors.AsType[*diag.Error](err); ok && mistake.Pos.Source == nil {
		// Wording a mistake is dear, since its hint may compare all names.
		e.budget.Spend(20 + 2*len(e.values))
		mistake.Pos = e.place(n.offset)
	}
	if err != nil {
		return nil, err
	}
	return result, nil
}

func member(owner any, name string) (any, error) {
	record, isRecord := owner.(value.Record)
	if !isRecord {
		return nil, diag.Errorf("%s has no part called %s", value.Describe(owner), name).Hintf("remove .%s", name)
	}
	found, ok := record[name]
	if !ok {
		return nil, diag.Errorf("%s has no value here", name).Hintf("%s", diag.Suggest(name, record.Names()))
	}
	return found, nil
}

func (e *evaluation) holds(n *node) (bool, error) {
	result, err := e.eval(n)
	if err != nil {
		return false, err
	}
	truth, ok := result.(bool)
	if !ok {
		return false, e.place(n.offset).Errorf("a condition is needed here, not %s", value.Describe(result)).Hintf("compare it with something, as in a > 0")
	}
	return truth, nil
}

// call evaluates only the operands that matter, so that "b != 0 and a / b > 1" is safe.
func (e *evaluation) call(n *node) (any, error) {
	switch n.name {
	case "and", "or", "not", "if":
		first, err := e.holds(n.operands[0])
		switch {
		case err != nil:
			return nil, err
		case n.name == "not":
			return !first, nil
		case n.name == "if" && first:
			return e.eval(n.operands[1])
		case n.name == "if":
			return e.eval(n.operands[2])
		case first == (n.name == "or"):
			return first, nil
		}
		return e.holds(n.operands[1])
	}
	args := make([]any, len(n.operands))
	for i, operand := range n.operands {
		var err error
		if args[i], err = e.eval(operand); err != nil {
			return nil, err
		}
	}
	switch n.name {
	case "random":
		return e.between(args[0], args[1])
	case "pick":
		return e.pick(args)
	}
	return Apply(n.name, args...)
}
