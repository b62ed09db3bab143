package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/template/parse"
	"unicode"
	"unicode/utf8"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/expr"
	"example.com/puzzlepress/internal/textfile"
)

// This file checks and rewrites what stands inside one action.

var valueFirst = []string{"answer", "caption", "width", "round", "decimal", "percent", "money", "unit", "number", "plural", "word", "join"}

func (c *compiler) pipe(pipe *parse.PipeNode, s scope) {
	if pipe == nil || c.full() || !c.nest(s.at(pipe)) {
		return
	}
	defer func() { c.depth-- }()
	for position, command := range pipe.Cmds {
		// This also keeps templates away from the methods of Go's values.
		function, isCall := command.Args[0].(*parse.IdentifierNode)
		if !isCall && (position > 0 || len(command.Args) > 1) {
			c.fail(s.at(command).pos().Errorf("%s is a value, not a function", command.Args[0]).
				Hintf("the function comes first, as in {{add .a .b}}; or work it out under let in the front matter"))
		}
		// A piped value becomes the last argument, so .x | round 2 would round the 2.
		if isCall && position > 0 && len(command.Args) > 1 && slices.Contains(valueFirst, function.Ident) {
			c.fail(s.at(command).pos().Errorf("%s needs its value first, so it cannot follow |", function.Ident).Hintf("for example, %s", usage[function.Ident]))
		}
		for i, arg := range command.Args {
			command.Args[i] = c.argument(arg, s)
			if i > 0 && isCall && slices.Contains([]string{"and", "or", "not"}, function.Ident) {
				condition := action("_truth").Pipe
				condition.Cmds[0].Args = append(condition.Cmds[0].Args, command.Args[i])
				command.Args[i] = condition
			}
		}
	}
}

func (c *compiler) argument(node parse.Node, s scope) parse.Node {
	c.steps++
	switch node := node.(type) {
	case *parse.NilNode:
		c.fail(s.at(node).pos().Errorf("there is no value nil").Hintf("for nothing, write \"\""))
	case *parse.StringNode:
		if node.Quoted[0] == '"' && strings.ContainsFunc(node.Text, func(r rune) bool { return textfile.Forbidden(r) || unicode.IsControl(r) }) {
			c.fail(s.at(node).pos().Errorf("between double quotes, a backslash turns the next letter into a control character").
				Hintf("for a backslash, write two; a text is never read as a formula"))
		}
	case *parse.IdentifierNode:
		c.steps += 2
		c.function(node.Ident, s.at(node))
	case *parse.FieldNode:
		c.path(node.Ident, s.dotIsSheet, s.start(node, len(node.Ident[0])+1, len(node.Ident) > 1), s)
	case *parse.VariableNode:
		c.path(node.Ident[1:], node.Ident[0] == "$" && s.dollarIsSheet, s.start(node, len(node.Ident[0]), len(node.Ident) > 1), s)
		// Variables are looked up one by one.
		c.steps += c.variables / 100
	case *parse.ChainNode:
		node.Node = c.argument(node.Node, s)
		c.path(node.Field, false, s.at(node), s)
	case *parse.PipeNode:
		c.pipe(node, s)
	case *parse.NumberNode:
		// Go would take 0.1 as inexact, and 010 as eight.
		if plain, err := strconv.Atoi(node.Text); err != nil || strconv.Itoa(plain) != node.Text {
			c.steps += 10
			return action("_number %d %q", c.number(s.at(node)), node.Text).Pipe
		}
	}
	return node
}

// start corrects the parser, which places .a.b at its second dot.
func (s scope) start(node parse.Node, firstLength int, chained bool) site {
	at := s.at(node)
	if chained {
		at.offset -= firstLength
	}
	return at
}

func (c *compiler) path(names []string, fromSheet bool, at site, s scope) {
	c.steps += len(names)
	for i, name := range names {
		c.names[name] = true
		if s.used != nil {
			s.used[name] = true
		}
		first, _ := utf8.DecodeRuneInString(name)
		switch {
		case i == 0 && fromSheet:
			c.outer = append(c.outer, use{name, at})
		case unicode.IsUpper(first) && !c.defined[name]:
			c.fail(at.pos().Errorf("there is no value %q", name).Hintf("names are in small letters, unless the front matter defines them otherwise"))
		}
	}
}

func (c *compiler) function(name string, at site) {
	example, known := usage[name]
	if known && name != "include" && name != "repeat" {
		c.functions[name] = true
		return
	}
	err := at.pos().Errorf("there is no function %q", name)
	switch {
	case known:
		err = at.pos().Errorf("%s cannot be used in this way", name).Hintf("write %s", example)
	case name == "printf":
		err.Advice = "for decimal places write " + usage["round"] + ", and to join texts " + usage["print"]
	case slices.Contains(expr.Functions(), name):
		err.Advice = "use it under let in the front matter, and print the result here"
	case c.defined[name] || name == "level" || slices.Contains(HeaderNames, name):
		err.Advice = "a value has a dot before its name: ." + name
	default:
		err.Advice = "a value has a dot before its name, and a brace in a formula a space after it: \\frac{ {a} }{2}"
		if closest, ok := diag.Closest(name, FunctionNames()); ok {
			err.Advice = fmt.Sprintf("did you mean %q? Or, for a value, .%s?", closest, name)
		}
	}
	c.fail(err)
}
