package web

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	verbs        = regexp.MustCompile(`%[\d.]*[a-zA-Z]`)
	placeholders = regexp.MustCompile(`\{(\d)(?::(?:field|choice|message|sentence|names|number))?\}|\{[a-z_]+\}`)
)

// formatOf returns the format that a sum of strings amounts to.
func formatOf(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.BasicLit:
		if text, err := strconv.Unquote(e.Value); err == nil {
			return text
		}
	case *ast.BinaryExpr:
		if e.Op == token.ADD {
			return formatOf(e.X) + formatOf(e.Y)
		}
	}
	return "%s"
}

// sourceFormats returns every string in the program.
func sourceFormats(t *testing.T) map[string]bool {
	t.Helper()
	formats := map[string]bool{}
	note := func(node ast.Node) bool {
		switch n := node.(type) {
		case ast.Expr:
			formats[formatOf(n)] = true
		case *ast.AssignStmt:
			if n.Tok == token.ADD_ASSIGN {
				formats["%s"+formatOf(n.Rhs[0])] = true
			}
		}
		return true
	}
	for _, root := range []string{"..", "../../generator"} {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
			if err == nil {
				ast.Inspect(file, note)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return formats
}

func readMessages(t *testing.T, language string) map[string]string {
	t.Helper()
	var groups map[string]map[string]string
	data, err := static.ReadFile("static/messages/" + language + ".json")
	if err == nil {
		err = json.Unmarshal(data, &groups)
	}
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]string{}
	for _, group := range groups {
		maps.Copy(all, group)
	}
	return all
}

func TestTheMessagesFollowTheSource(t *testing.T) {
	formats := sourceFormats(t)
	for _, language := range []string{"en", "de"} {
		for format, wording := range readMessages(t, language) {
			for piece := range strings.SplitSeq(format, "¦") {
				if !formats[piece] {
					t.Errorf("messages/%s.json: the program no longer says %q", language, piece)
				}
			}
			var used, want []string
			for _, found := range placeholders.FindAllStringSubmatch(wording, -1) {
				if found[1] != "" {
					used = append(used, found[1])
				}
			}
			for i := range verbs.FindAllString(format, -1) {
				want = append(want, strconv.Itoa(i+1))
			}
			if slices.Sort(used); !slices.Equal(used, want) || strings.ContainsAny(placeholders.ReplaceAllString(wording, ""), "{}") {
				t.Errorf("messages/%s.json: %q does not take each value of %q once", language, wording, format)
			}
		}
	}
}
