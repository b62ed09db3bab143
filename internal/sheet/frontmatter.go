package sheet

import (
	"errors"
	"regexp"
	"strings"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/expr"
	"example.com/puzzlepress/internal/yml"
)

// maxExpressions bounds those under let, and those under require.
const maxExpressions = 500

// FrontMatter is what a template says about itself.
type FrontMatter struct {
	Title    string
	TitlePos diag.Pos
	// Puzzle and Params are nil if left out.
	Puzzle, Params *yml.Node
	// Printable gives the puzzle's parameters their defaults, where a worksheet draws them.
	Printable bool
	Let       []Definition
	Require   []*expr.Expr
}

// Definition is a value that a template works out.
type Definition struct {
	Name string
	Is   *expr.Expr
}

var (
	opening = regexp.MustCompile(`^\s*---[ \t]*\n`)
	closing = regexp.MustCompile(`(?m)^(?:---|\.\.\.)[ \t]*$\n?`)
	// keyLines tell front matter from a text that begins with a rule.
	keyLines = regexp.MustCompile(`^(?:\s*#.*\n)*\s*[\pL_]+ *:|(?m:^["']?(?:title|puzzle|params|let|require)["']? *:)`)
	// unfenced is front matter whose first line is missing or mistyped. Printing it would give the answers away.
	unfenced = regexp.MustCompile(`(?m)^(?:(?:let|params):[ \t]*\n[ \t]+\pL\w* *:|(?:title|puzzle):.*\n(?:.+\n){0,30}?(?:--|[-–—]*[–—])-*$)`)
)

// frontMatterIn returns where the YAML starts, and where the line that closes it is, if there is one.
func frontMatterIn(text string) (start int, end []int, found bool) {
	start = len(opening.FindString(text))
	if start == 0 {
		return 0, nil, false
	}
	inside := text[start:]
	if end = closing.FindStringIndex(inside); end != nil {
		inside, end = inside[:end[0]], []int{start + end[0], start + end[1]}
	}
	return start, end, end != nil && strings.TrimSpace(inside) == "" || keyLines.MatchString(inside)
}

// readFrontMatter returns the offset of the text after it.
func (t *Template) readFrontMatter() (int, error) {
	text := t.Source.Text
	start, end, found := frontMatterIn(text)
	switch {
	case (strings.HasPrefix(text, "```markdown\n") || strings.HasPrefix(text, "```md\n")) && strings.HasSuffix(strings.TrimSpace(text), "```"):
		return len(text), t.Source.At(0).Errorf("the whole template would be printed as code, solutions included").Hintf("remove this line, and the ``` at the end")
	case !found:
		const reach = 500
		top, _, _ := strings.Cut(text[:min(len(text), reach)], "```")
		if span := unfenced.FindStringIndex(top); span != nil {
			return len(text), t.Source.At(span[0]).Errorf("this looks like front matter, but would be printed").
				Hintf("front matter starts on the file's first line, with three plain dashes: ---")
		}
		return 0, nil
	case end == nil:
		return len(text), t.Source.At(strings.Index(text, "---")).Errorf("the front matter never ends").Hintf("close it with a line of three dashes: ---")
	}
	root, err := yml.ParsePart(t.Source, start, end[0])
	if err == nil && root.Kind != yml.Empty {
		err = t.readKeys(root)
	}
	return end[1], err
}

func (f *FrontMatter) readKeys(root *yml.Node) error {
	if language := root.Get("language"); language != nil {
		return language.Pos.Errorf("a template does not set its language").Hintf("set it in the config, or give make the flag --language")
	}
	return root.Read("the front matter", yml.Keys{
		"title": func(n *yml.Node) (err error) {
			f.TitlePos = n.Pos
			f.Title, err = n.String("title", "Socks in the dark")
			return err
		},
		"puzzle": func(n *yml.Node) error {
			f.Puzzle = n
			_, err := n.String("puzzle", "spool")
			return err
		},
		"kind": func(n *yml.Node) error {
			kind, err := n.Choice("kind", []string{"worksheet", "printable"})
			f.Printable = kind == "printable"
			return err
		},
		"params": func(n *yml.Node) error {
			f.Params = n
			return checkDefinitions("params", n, "most: {default: 12, min: 4, max: 20}")
		},
		"let":     f.readLet,
		"require": f.readRequire,
	})
}

func checkDefinitions(key string, n *yml.Node, example string) error {
	if n.Kind != yml.Map && n.Kind != yml.Empty {
		return n.Mismatch(key, "a group of names", "").Hintf("write each on an indented line of its own, as in %s", example)
	}
	if len(n.Fields) > maxExpressions {
		return n.Fields[maxExpressions].Pos.Errorf("%s has more than %d names", key, maxExpressions).Hintf("use repeat for tasks of one kind, or split the template")
	}
	var errs []error
	for _, field := range n.Fields {
		if !expr.IsName(field.Key) {
			errs = append(errs, field.Pos.Errorf("a value cannot be called %q", field.Key).
				Hintf("a name has letters, digits and _, starts with a letter, and is none of and, or, not, true, false, pi"))
		}
	}
	return errors.Join(errs...)
}

func (f *FrontMatter) readLet(n *yml.Node) error {
	errs := []error{checkDefinitions("let", n, "red: random(2, 9)")}
	for _, field := range n.Fields[:min(len(n.Fields), maxExpressions)] {
		is, err := readExpression(field.Key, field.Value)
		f.Let, errs = append(f.Let, Definition{field.Key, is}), append(errs, err)
	}
	return errors.Join(errs...)
}

func (f *FrontMatter) readRequire(n *yml.Node) error {
	items, err := n.Each("require", "red != blue")
	if len(items) > maxExpressions {
		return items[maxExpressions].Pos.Errorf("there are more than %d conditions", maxExpressions).Hintf("split the template")
	}
	errs := []error{err}
	for _, item := range items {
		condition, err := readExpression("require", item)
		f.Require, errs = append(f.Require, condition), append(errs, err)
	}
	return errors.Join(errs...)
}

func readExpression(name string, n *yml.Node) (*expr.Expr, error) {
	if n.Kind != yml.Scalar {
		return nil, n.Mismatch(name, "an expression", "").Hintf("write it as a + b, with round brackets only; to choose from a list, pick(2, 5, 10)")
	}
	return expr.Parse(n.Text, n.Place)
}
