package sheet

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"text/template/parse"
	"unicode"
	"unicode/utf8"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/expr"
)

const (
	maxIncludes = 50
	// siteMark encloses the number of a site in the template's output. No file holds control characters.
	siteMark = "\x01"
)

// compiler checks the parsed template and rewrites it.
type compiler struct {
	*Template
	errs []error
}

// scope is what is known of the place being rewritten.
type scope struct {
	part site
	// dotIsSheet and dollarIsSheet say that . and $ stand for the sheet's values.
	dotIsSheet, dollarIsSheet bool
	// used gathers the names in a repeated stretch.
	used map[string]bool
}

func (s scope) at(node parse.Node) site {
	return site{s.part.source, s.part.offset + int(node.Position())}
}

func (t *Template) compile(body site) error {
	c := compiler{Template: t}
	t.compiled = template.New("").Option("missingkey=error")
	if root := c.parsePart(scope{part: body, dotIsSheet: true, dollarIsSheet: true}); root != nil {
		_, err := t.compiled.AddParseTree("", root)
		c.errs = append(c.errs, err)
	}
	return errors.Join(c.errs...)
}

// parsePart returns nil after a mistake. The part's number is its name in text/template's messages.
func (c *compiler) parsePart(s scope) *parse.Tree {
	name := strconv.Itoa(len(c.parts))
	c.parts = append(c.parts, s.part)
	trees, err := parseActions(name, s.part.source.Text[s.part.offset:])
	if err != nil {
		c.errs = append(c.errs, syntaxError(s.part, err))
		return nil
	}
	for _, defined := range slices.Sorted(maps.Keys(trees)) {
		if tree := trees[defined]; defined != name {
			inner := scope{part: s.part}
			c.list(tree.Root, inner)
			tree.Root.Nodes = slices.Insert(tree.Root.Nodes, 0, c.hidden("_enter", inner.at(tree.Root)))
			_, err := c.compiled.AddParseTree(defined, tree)
			c.errs = append(c.errs, err)
		}
	}
	c.list(trees[name].Root, s)
	// A tree of nothing but space would count as missing.
	trees[name].Root.Nodes = append(trees[name].Root.Nodes, c.hidden("_step", s.part))
	return trees[name]
}

func parseActions(name, text string) (map[string]*parse.Tree, error) {
	tree, trees := parse.New(name), map[string]*parse.Tree{}
	tree.Mode = parse.SkipFuncCheck
	_, err := tree.Parse(text, "", "", trees)
	return trees, err
}

// action parses a call that the compiler itself wrote.
func action(format string, args ...any) *parse.ActionNode {
	trees, err := parseActions("hidden", "{{"+fmt.Sprintf(format, args...)+"}}")
	if err != nil {
		panic(err)
	}
	return trees["hidden"].Root.Nodes[0].(*parse.ActionNode)
}

func (c *compiler) number(s site) int {
	c.sites = append(c.sites, s)
	return len(c.sites) - 1
}

// hidden returns a call of one of the expansion's own functions, which is told where it stands.
func (c *compiler) hidden(function string, at site) parse.Node {
	return action("%s %d", function, c.number(at))
}

func (c *compiler) list(list *parse.ListNode, s scope) {
	if list == nil {
		return
	}
	for i, node := range list.Nodes {
		switch node := node.(type) {
		case *parse.TextNode:
			node.Text = append([]byte(siteMark+strconv.Itoa(c.number(s.at(node)))+siteMark), node.Text...)
		case *parse.ActionNode:
			if calls(node.Pipe, "include") {
				list.Nodes[i] = c.include(node, s)
				continue
			}
			if c.pipe(node.Pipe, s); len(node.Pipe.Decl) == 0 {
				node.Pipe.Cmds = append(node.Pipe.Cmds, action("_keep %d", c.number(s.at(node))).Pipe.Cmds...)
			}
		case *parse.IfNode:
			c.branch(&node.BranchNode, s, s)
		case *parse.WithNode:
			c.branch(&node.BranchNode, s, scope{s.part, false, s.dollarIsSheet, s.used})
		case *parse.RangeNode:
			c.loop(node, s)
		case *parse.TemplateNode:
			c.pipe(node.Pipe, s)
		}
	}
}

func (c *compiler) branch(node *parse.BranchNode, outer, inner scope) {
	c.pipe(node.Pipe, outer)
	c.list(node.List, inner)
	c.list(node.ElseList, outer)
}

// loop tells repeat which values its body shows, since those are to differ.
func (c *compiler) loop(node *parse.RangeNode, s scope) {
	inner := scope{s.part, false, s.dollarIsSheet, s.used}
	if !calls(node.Pipe, "repeat") {
		c.branch(&node.BranchNode, s, inner)
	} else {
		command := node.Pipe.Cmds[0]
		if len(command.Args) != 2 {
			c.errs = append(c.errs, s.at(command).pos().Errorf("repeat takes one number").Hintf("for example, %s", usage["repeat"]))
			return
		}
		command.Args[1] = c.argument(command.Args[1], s)
		inner.dotIsSheet, inner.used = true, map[string]bool{}
		c.list(node.List, inner)
		c.list(node.ElseList, s)
		shown := strings.Join(slices.Sorted(maps.Keys(inner.used)), " ")
		command.Args = append(action("_repeat %d %q", c.number(s.at(command)), shown).Pipe.Cmds[0].Args, command.Args[1])
	}
	node.List.Nodes = slices.Insert(node.List.Nodes, 0, c.hidden("_step", s.at(node)))
}

func calls(pipe *parse.PipeNode, function string) bool {
	name, isCall := pipe.Cmds[0].Args[0].(*parse.IdentifierNode)
	return isCall && name.Ident == function && len(pipe.Cmds) == 1
}

func (c *compiler) include(node *parse.ActionNode, s scope) parse.Node {
	at := s.at(node).pos()
	args := node.Pipe.Cmds[0].Args
	name, isConstant := args[len(args)-1].(*parse.StringNode)
	switch {
	case len(args) != 2 || !isConstant || len(node.Pipe.Decl) > 0:
		c.errs = append(c.errs, at.Errorf("include takes a file's name in quotes").Hintf("for example, %s", usage["include"]))
		return node
	case len(c.parts) == maxIncludes:
		c.parts = append(c.parts, s.part)
		c.errs = append(c.errs, at.Errorf("more than %d files are included", maxIncludes).Hintf("look for a file that includes itself"))
	}
	if len(c.parts) > maxIncludes {
		return node
	}
	source, err := c.readText(name.Text, s.part.source)
	if err != nil {
		c.errs = append(c.errs, diag.Locate(err, at))
		return node
	}
	s.part = site{source, 0}
	if tree := c.parsePart(s); tree != nil {
		return tree.Root
	}
	return node
}

func (c *compiler) pipe(pipe *parse.PipeNode, s scope) {
	if pipe == nil {
		return
	}
	for position, command := range pipe.Cmds {
		// This also keeps templates away from the methods of Go's values.
		if _, isCall := command.Args[0].(*parse.IdentifierNode); !isCall && (position > 0 || len(command.Args) > 1) {
			c.errs = append(c.errs, s.at(command).pos().Errorf("%s is a value, not a function", command.Args[0]).
				Hintf("the function comes first, as in {{add .a .b}}; or work it out under let in the front matter"))
		}
		for i, arg := range command.Args {
			command.Args[i] = c.argument(arg, s)
		}
	}
}

func (c *compiler) argument(node parse.Node, s scope) parse.Node {
	switch node := node.(type) {
	case *parse.IdentifierNode:
		c.function(node.Ident, s.at(node))
	case *parse.FieldNode:
		c.path(node.Ident, s.dotIsSheet, s.start(node, len(node.Ident[0])+1, len(node.Ident) > 1), s)
	case *parse.VariableNode:
		c.path(node.Ident[1:], node.Ident[0] == "$" && s.dollarIsSheet, s.at(node), s)
	case *parse.ChainNode:
		node.Node = c.argument(node.Node, s)
		c.path(node.Field, false, s.at(node), s)
	case *parse.PipeNode:
		c.pipe(node, s)
	case *parse.NumberNode:
		// Go would take 0.1 as inexact, and 010 as eight.
		if plain, err := strconv.Atoi(node.Text); err != nil || strconv.Itoa(plain) != node.Text {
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
	for i, name := range names {
		c.names[name] = true
		if s.used != nil {
			s.used[name] = true
		}
		first, _ := utf8.DecodeRuneInString(name)
		switch {
		case i == 0 && fromSheet:
			c.outer = append(c.outer, expr.Name{Name: name, Pos: at.pos()})
		case unicode.IsUpper(first) && !c.defines(name):
			c.errs = append(c.errs, at.pos().Errorf("there is no value %q", name).Hintf("names are in small letters, unless the front matter defines them otherwise"))
		}
	}
}

func (t *Template) defines(name string) bool {
	if t.Params != nil {
		for _, field := range t.Params.Fields {
			if field.Key == name {
				return true
			}
		}
	}
	return slices.ContainsFunc(t.Let, func(d Definition) bool { return d.Name == name })
}

func (c *compiler) function(name string, at site) {
	err := at.pos().Errorf("there is no function %q", name)
	switch _, known := usage[name]; {
	case name == "include" || name == "repeat":
		err = at.pos().Errorf("%s cannot be used in this way", name).Hintf("write %s", usage[name])
	case known:
		c.functions[name] = true
		return
	case slices.Contains(expr.Functions(), name):
		err.Advice = "use it under let in the front matter, and print the result here"
	case c.defines(name):
		err.Advice = "a value has a dot before its name: ." + name
	default:
		err.Advice = "a value has a dot before its name, and a brace in a formula a space after it: \\frac{ {a} }{2}"
		if closest, ok := diag.Closest(name, FunctionNames()); ok {
			err.Advice = fmt.Sprintf("did you mean %q? Or, for a value, .%s?", closest, name)
		}
	}
	c.errs = append(c.errs, err)
}
