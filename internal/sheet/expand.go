package sheet

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"slices"
	"sort"
	"strconv"
	"strings"
	"text/template"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/expr"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/value"
)

// Limits on one expansion, far above real use.
const (
	maxSteps   = 100_000
	maxCalls   = 5_000
	maxOutput  = 4 << 20
	maxText    = 10_000
	maxRepeats = 1_000
)

// A token is a value's number between two noncharacters, which no file holds.
const (
	tokenStart = "\uFDD0"
	tokenEnd   = "\uFDD1"
)

// Env is what a template is expanded with.
type Env struct {
	Values value.Record
	Locale *locale.Locale
	// Redraw returns other values for the same sheet: the same ones for the same label.
	Redraw func(label string) (value.Record, error)
}

// Sheet is an expanded template.
type Sheet struct {
	Blocks []doc.Block
	// Repeats is what was drawn for each use of repeat, as far as it is shown.
	Repeats [][]value.Record
	x       *expansion
}

// Fingerprint is equal for sheets that print the same, leaving aside the given
// texts, such as the pupil's name. It cannot look into figures, and reports whether there are any.
func (s Sheet) Fingerprint(aside ...string) (sum [sha256.Size]byte, hasFigures bool) {
	hash := sha256.New()
	hash.Write(s.x.markdown)
	var add func(v any)
	add = func(v any) {
		parts, _ := flatten(v) // Expand has reported what is too long
		for _, part := range parts {
			switch part := part.(type) {
			case answer:
				add(part.value)
			case choice:
				fmt.Fprint(hash, part)
			case placed, value.Figure, doc.Cutouts:
				hasFigures = true
			default:
				if single, ok := s.x.single(part); ok && !slices.Contains(aside, single.Text) {
					io.WriteString(hash, plainValue(single)+"\n")
				}
			}
		}
	}
	for _, k := range s.x.kept {
		add(k.value)
	}
	return [sha256.Size]byte(hash.Sum(nil)), hasFigures
}

// expansion is one run of a template.
type expansion struct {
	*Template
	Env
	markdown []byte
	// origins are in the order of the Markdown.
	origins      []origin
	kept         []kept
	steps, calls int
	// printed counts the bytes of the values.
	printed int
	repeats [][]value.Record
	// draws and seen are by the names that a repeated stretch shows.
	draws map[string]int
	seen  map[string]bool
}

// origin says where the Markdown from an offset on came from.
type origin struct {
	offset int
	site   site
	// copied is set for the template's own text, and not for a token.
	copied bool
}

type kept struct {
	value any
	site  site
}

// Expand runs the template and reads the result.
func (t *Template) Expand(env Env) (Sheet, error) {
	x := &expansion{Template: t, Env: env, markdown: make([]byte, 0, 2*len(t.Source.Text))}
	run, err := t.compiled.Clone()
	if err != nil {
		return Sheet{}, err
	}
	functions := template.FuncMap{"_keep": x.keep, "_step": x.step, "_enter": x.enter, "_number": x.number, "_repeat": x.repeat}
	for name, function := range x.offered() {
		if t.functions[name] {
			functions[name] = function
		}
	}
	if err := run.Funcs(functions).Execute(x, env.Values); err != nil {
		return Sheet{}, x.runError(err)
	}
	blocks, err := x.read()
	return Sheet{blocks, x.repeats, x}, err
}

// Write takes the site marks out of the output. Each stretch of the template's text arrives in one call.
func (x *expansion) Write(output []byte) (int, error) {
	text := output
	if marked, isMarked := bytes.CutPrefix(output, []byte(siteMark)); isMarked {
		digits, rest, _ := bytes.Cut(marked, []byte(siteMark))
		number, _ := strconv.Atoi(string(digits))
		x.origins, text = append(x.origins, origin{len(x.markdown), x.sites[number], true}), rest
	}
	if x.markdown = append(x.markdown, text...); len(x.markdown)+x.printed > maxOutput {
		return 0, x.pos(len(x.markdown)-len(text)).Errorf("the template prints more than %d MB of text", maxOutput>>20).Hintf("look for a loop that runs too often")
	}
	return len(output), nil
}

// pos returns where a byte of the Markdown came from.
func (x *expansion) pos(offset int) diag.Pos {
	i := sort.Search(len(x.origins), func(i int) bool { return x.origins[i].offset > offset }) - 1
	if i < 0 {
		return diag.Pos{Source: x.Source}
	}
	from := x.origins[i]
	if from.copied {
		from.site.offset += offset - from.offset
	}
	return from.site.pos()
}

func (x *expansion) place(offset int) doc.Place { return func(int) diag.Pos { return x.pos(offset) } }

func (x *expansion) keep(at int, v any) string {
	if text, isText := v.(string); isText {
		if x.printed += len(text); text == "" {
			return ""
		}
	} else if items, isList := value.Items(v); isList {
		x.printed += 16 * len(items)
	}
	x.origins = append(x.origins, origin{offset: len(x.markdown), site: x.sites[at]})
	x.kept = append(x.kept, kept{v, x.sites[at]})
	return tokenStart + strconv.Itoa(len(x.kept)-1) + tokenEnd
}

// cutToken splits text at its first token. If there is none, the value is nil.
func (x *expansion) cutToken(text string) (before string, found *kept, after string) {
	before, rest, _ := strings.Cut(text, tokenStart)
	digits, after, closed := strings.Cut(rest, tokenEnd)
	number, err := strconv.Atoi(digits)
	if !closed || err != nil {
		return text, nil, ""
	}
	return before, &x.kept[number], after
}

func (x *expansion) step(at int) (string, error) { return "", x.spend(1, x.sites[at].pos) }

// spend stops a template that works too long.
func (x *expansion) spend(steps int, at func() diag.Pos) error {
	if x.steps += steps; x.steps > maxSteps {
		return at().Errorf("the template's loops run more than %d times", maxSteps).Hintf("make them shorter")
	}
	return nil
}

func (x *expansion) enter(at int) (string, error) {
	if x.calls++; x.calls > maxCalls {
		return "", x.sites[at].pos().Errorf("defined templates are called more than %d times", maxCalls).Hintf("look for one that calls itself without end")
	}
	return "", nil
}

func (x *expansion) number(at int, text string) (any, error) {
	place := func(int) diag.Pos { return x.sites[at].pos() }
	if strings.Trim(text, "+-0123456789.") != "" || strings.HasSuffix(text, ".") {
		return nil, place(0).Errorf("%s cannot be read as a number", text).Hintf("write plain digits, such as 1500 or 0.5, and text in double quotes")
	}
	number, err := expr.Parse(text, place)
	if err != nil {
		return nil, err
	}
	return number.Eval(nil, nil)
}

// repeat draws count sets of values, which differ in the names that are shown.
func (x *expansion) repeat(at int, shown string, count any) ([]value.Record, error) {
	const patience = 300
	pos := x.sites[at].pos
	n, err := expr.Whole("repeat", count, 0, maxRepeats)
	if err != nil {
		return nil, diag.Locate(err, pos())
	}
	if x.Redraw == nil {
		return nil, pos().Errorf("nothing can be repeated in this file").Hintf("use repeat in a worksheet")
	}
	if x.seen == nil {
		x.seen, x.draws = map[string]bool{}, map[string]int{}
	}
	var all, visible []value.Record
	for misses := 0; len(all) < n; {
		// A draw may take many attempts, so it is dearer than a step.
		if err := x.spend(5, pos); err != nil {
			return nil, err
		}
		x.draws[shown]++
		values, err := x.Redraw(shown + " " + strconv.Itoa(x.draws[shown]))
		if err != nil {
			return nil, diag.Split(diag.Locate(err, pos()))[0]
		}
		part := value.Record{}
		for name := range strings.FieldsSeq(shown) {
			if v, ok := values[name]; ok {
				part[name] = v
			}
		}
		plain, _ := value.JSON(part)
		if key := fmt.Sprint(plain); !x.seen[key] || len(part) == 0 {
			x.seen[key], all, visible, misses = true, append(all, values), append(visible, part), 0
		} else if misses++; misses > patience+10*len(all) {
			return nil, pos().Errorf("repeat needs %d different sets of numbers, but found only %d", n, len(all)).Hintf("draw from wider ranges, or repeat less often")
		}
	}
	x.repeats = append(x.repeats, visible)
	return all, nil
}
