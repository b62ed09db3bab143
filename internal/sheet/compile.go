package sheet

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"text/template/parse"

	"example.com/puzzlepress/internal/diag"
)

// Limits on a template together with the files that it includes.
const (
	maxIncludes  = 50
	maxActions   = 20_000
	maxVariables = 1_000
	// maxBlockDepth bounds the nesting of blocks and of brackets.
	maxBlockDepth = 50
)

const (
	// siteMark encloses the number of a site in the template's output. No file holds control characters.
	siteMark = "\x01"
)

// compiler checks the parsed template and rewrites it.
type compiler struct {
	*Template
	mistakes
	// called are the uses of defined templates.
	called                          []use
	size, actions, variables, depth int
	// steps grows with the work that running what has been rewritten takes.
	steps int
}

// use is a name and where it stands.
type use struct {
	name string
	site
}

// scope is what is known of the place being rewritten.
type scope struct {
	part site
	// dotIsSheet and dollarIsSheet say that . and $ stand for the sheet's values.
	dotIsSheet, dollarIsSheet bool
	// used gathers the names in a repeated stretch.
	used map[string]bool
	// including names the files that lead here.
	including []string
}

// withOtherDot returns the scope inside a block that gives . another value.
func (s scope) withOtherDot() scope {
	s.dotIsSheet = false
	return s
}

func (s scope) at(node parse.Node) site {
	return site{s.part.source, s.part.offset + int(node.Position())}
}

func (t *Template) compile(body site) error {
	c := compiler{Template: t}
	t.compiled = template.New("").Option("missingkey=error")
	if root := c.parsePart(scope{part: body, dotIsSheet: true, dollarIsSheet: true}); root != nil {
		c.define("", root, body)
	}
	for _, call := range c.called {
		if call.name == "" || t.compiled.Lookup(call.name) == nil {
			c.fail(call.pos().Errorf("no template is defined as %q", call.name).
				Hintf("add {{define %q}} … {{end}}; for another file, write %s", call.name, usage["include"]))
		}
	}
	return c.err()
}

func (c *compiler) define(name string, tree *parse.Tree, at site) {
	if c.compiled.Lookup(name) != nil {
		c.fail(at.pos().Errorf("the template %q is defined twice", name).Hintf("give one of them another name"))
	} else if _, err := c.compiled.AddParseTree(name, tree); err != nil {
		panic(err) // it has no way to fail
	}
}

// parsePart returns nil if the text cannot be read. The part's number is its name in text/template's messages.
func (c *compiler) parsePart(s scope) *parse.Tree {
	name := strconv.Itoa(len(c.parts))
	c.parts = append(c.parts, s.part)
	text := s.part.source.Text[s.part.offset:]
	if !c.checkSize(s.part, text) {
		return nil
	}
	trees := c.parseAroundMistakes(s.part, name, text)
	if trees == nil {
		return nil
	}
	for _, defined := range slices.Sorted(maps.Keys(trees)) {
		tree, inner := trees[defined], scope{part: s.part, including: s.including}
		switch defined {
		case name:
		case "":
			c.fail(inner.at(tree.Root).pos().Errorf("this defined template has no name").Hintf("give it one, as in {{define \"row\"}}"))
		default:
			c.body(tree.Root, "_enter", inner.at(tree.Root), inner)
			c.define(defined, tree, inner.at(tree.Root))
		}
	}
	c.list(trees[name].Root, s)
	// A tree of nothing but space would count as missing.
	trees[name].Root.Nodes = append(trees[name].Root.Nodes, action("_step %d 0", c.number(s.part)))
	return trees[name]
}

// checkSize keeps the parser's time and memory small.
func (c *compiler) checkSize(part site, text string) bool {
	c.size += len(text)
	if c.size > maxOutput {
		c.fail(part.pos().Errorf("the template and what it includes have more than %d MB of text", maxOutput>>20).Hintf("split it into several documents"))
		return false
	}
	for start, end := range actionsIn(text) {
		at, inside := site{part.source, part.offset + start}, text[start:end]
		c.actions += 1 + len(inside)/32
		switch c.variables += strings.Count(inside, ":="); {
		case c.actions > maxActions:
			c.fail(at.pos().Errorf("the template has more than %d actions, counting long ones several times", maxActions).Hintf("use range for what repeats, or split it into several documents"))
		case c.variables > maxVariables:
			c.fail(at.pos().Errorf("the template defines more than %d variables", maxVariables).Hintf("use range for what repeats"))
		default:
			continue
		}
		return false
	}
	return true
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

// body rewrites what may run many times, and makes it begin by paying for itself.
func (c *compiler) body(list *parse.ListNode, pay string, at site, s scope) {
	before := c.steps
	c.list(list, s)
	list.Nodes = slices.Insert(list.Nodes, 0, parse.Node(action("%s %d %d", pay, c.number(at), 3+c.steps-before)))
	c.steps = before
}

// nest reports whether there is room for one more level, which the caller must leave again.
func (c *compiler) nest(at site) bool {
	if c.depth == maxBlockDepth {
		c.fail(at.pos().Errorf("blocks, brackets and included files are nested more than %d deep", maxBlockDepth).Hintf("use fewer levels"))
		return false
	}
	c.depth++
	return true
}

func (c *compiler) list(list *parse.ListNode, s scope) {
	if list == nil {
		return
	}
	if !c.nest(s.at(list)) {
		list.Nodes = nil
		return
	}
	for i, node := range list.Nodes {
		c.steps++
		switch node := node.(type) {
		case *parse.TextNode:
			node.Text = append([]byte(siteMark+strconv.Itoa(c.number(s.at(node)))+siteMark), node.Text...)
		case *parse.ActionNode:
			if calls(node.Pipe, "include") {
				list.Nodes[i] = quoted(c.include(node, s), s.at(node))
				continue
			}
			if c.pipe(node.Pipe, s); len(node.Pipe.Decl) == 0 {
				c.steps += 2
				node.Pipe.Cmds = append(node.Pipe.Cmds, action("_keep %d", c.number(s.at(node))).Pipe.Cmds...)
			}
		case *parse.IfNode:
			c.branch(&node.BranchNode, s, s)
		case *parse.WithNode:
			c.branch(&node.BranchNode, s, s.withOtherDot())
		case *parse.RangeNode:
			c.loop(node, s)
		case *parse.TemplateNode:
			c.pipe(node.Pipe, s)
			c.called, list.Nodes[i] = append(c.called, use{node.Name, s.at(node)}), quoted(node, s.at(node))
		}
	}
	c.depth--
}

var quoteMargin = regexp.MustCompile(`^[ \t]*>[> \t]*`)

// quoted makes a node that prints whole lines continue the quote in which it stands.
func quoted(node parse.Node, at site) parse.Node {
	const reach = 200
	before := at.source.Text[max(0, at.offset-reach):at.offset]
	margin := quoteMargin.FindString(before[lineOf(before, len(before)):])
	if margin == "" {
		return node
	}
	return &parse.ListNode{Nodes: []parse.Node{action("_quote %q", margin), node, action("_unquote")}}
}

func (c *compiler) branch(node *parse.BranchNode, outer, inner scope) {
	if c.pipe(node.Pipe, outer); len(node.Pipe.Decl) == 0 {
		node.Pipe.Cmds = append(node.Pipe.Cmds, action("_truth").Pipe.Cmds...)
	}
	c.list(node.List, inner)
	c.list(node.ElseList, outer)
}

// loop tells repeat which values its body shows, since those are to differ.
func (c *compiler) loop(node *parse.RangeNode, s scope) {
	inner := s.withOtherDot()
	defer c.list(node.ElseList, s)
	if !calls(node.Pipe, "repeat") {
		c.pipe(node.Pipe, s)
		c.body(node.List, "_step", s.at(node), inner)
		return
	}
	command := node.Pipe.Cmds[0]
	if len(command.Args) == 2 {
		command.Args[1] = c.argument(command.Args[1], s)
	} else {
		c.fail(s.at(command).pos().Errorf("repeat takes one number").Hintf("for example, %s", usage["repeat"]))
	}
	inner.dotIsSheet, inner.used = true, map[string]bool{}
	c.body(node.List, "_step", s.at(node), inner)
	shown := strings.Join(slices.Sorted(maps.Keys(inner.used)), " ")
	command.Args = append(action("_repeat %d %q", c.number(s.at(command)), shown).Pipe.Cmds[0].Args, command.Args[1:]...)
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
		c.fail(at.Errorf("include takes a file's name in quotes").Hintf("for example, %s", usage["include"]))
		return node
	case len(c.parts) == 1+maxIncludes: // the template is a part too
		c.parts = append(c.parts, s.part)
		c.fail(at.Errorf("more than %d files are included", maxIncludes).Hintf("join some of them"))
	}
	if len(c.parts) > 1+maxIncludes || c.size > maxOutput || c.full() {
		return node
	}
	source, err := c.readText(name.Text, s.part.source)
	if err != nil {
		c.fail(diag.Locate(err, at))
		return node
	}
	source = asMeant(source)
	if source.Name == c.Source.Name || slices.Contains(s.including, source.Name) {
		c.fail(at.Errorf("%s includes itself", name.Text).Hintf("remove this line"))
		return node
	}
	if _, _, found := frontMatterIn(source.Text); found {
		c.fail(at.Errorf("%s has front matter, which would be printed", name.Text).Hintf("move it to the template that includes the file"))
		return node
	}
	s.part, s.including = site{source, 0}, append(slices.Clip(s.including), source.Name)
	if tree := c.parsePart(s); tree != nil {
		return tree.Root
	}
	return node
}
