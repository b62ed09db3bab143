package sheet

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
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
	// maxSteps is in the steps of an expr.Budget.
	maxSteps   = 1_000_000
	maxCalls   = 1_000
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
	// Unread stops before the Markdown is read. The Sheet then has its Fingerprint, but no Blocks.
	Unread bool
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
	// Expand had enough steps for the same walk. A copy keeps the Sheet safe for concurrent use.
	x := *s.x
	x.budget = maxSteps
	var add func(v any)
	add = func(v any) {
		parts, _ := x.flatten(v)
		for _, part := range parts {
			switch part := part.(type) {
			case answer:
				add(part.value)
			case term:
				fmt.Fprintln(hash, part.plain)
			case choice:
				fmt.Fprint(hash, part)
			case placed, value.Figure, doc.Cutouts:
				hasFigures = true
			default:
				if single, ok := x.single(part); ok && !slices.Contains(aside, single.Text) {
					fmt.Fprintln(hash, plainValue(single))
				}
			}
		}
	}
	for _, k := range x.kept {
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
	origins []origin
	kept    []kept
	budget  expr.Budget
	calls   int
	// margins go after each line break of an included text, one for each quote that it stands in.
	margins []string
	// isDraft says that the values are stand-ins.
	isDraft bool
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
	x := t.newExpansion(env)
	run, err := t.compiled.Clone()
	if err != nil {
		return Sheet{}, err
	}
	functions := template.FuncMap{
		"_keep": x.keep, "_step": x.step, "_enter": x.enter, "_number": x.number, "_repeat": x.repeat,
		"_truth": truth, "_quote": x.quote, "_unquote": x.unquote,
	}
	for name, function := range x.offered() {
		if t.functions[name] {
			functions[name] = x.metered(function)
		}
	}
	if err := run.Funcs(functions).Execute(x, env.Values); err != nil {
		if err = x.runError(err); x.budget >= 0 && len(x.markdown) <= maxOutput {
			err = errors.Join(err, t.draft())
		}
		return Sheet{}, err
	}
	if env.Unread {
		return Sheet{x: x}, nil
	}
	blocks, err := x.read()
	return Sheet{blocks, x.repeats, x}, err
}

func (t *Template) newExpansion(env Env) *expansion {
	return &expansion{Template: t, Env: env, budget: maxSteps, markdown: make([]byte, 0, 2*len(t.Source.Text))}
}

// Write takes the site marks out of the output. Each stretch of the template's text arrives in one call.
func (x *expansion) Write(output []byte) (int, error) {
	start := len(x.markdown)
	if marked, isMarked := bytes.CutPrefix(output, []byte(siteMark)); isMarked {
		digits, text, _ := bytes.Cut(marked, []byte(siteMark))
		number, _ := strconv.Atoi(string(digits))
		x.copy(text, x.sites[number])
	} else {
		x.markdown = append(x.markdown, output...)
	}
	if len(x.markdown) > maxOutput {
		return 0, x.pos(start).Errorf("the template prints more than %d MB of text", maxOutput>>20).Hintf("look for a loop that runs too often")
	}
	return len(output), nil
}

func (x *expansion) copy(text []byte, from site) {
	margin := strings.Join(x.margins, "")
	for len(text) > 0 && len(x.markdown) <= maxOutput {
		x.origins = append(x.origins, origin{len(x.markdown), from, true})
		end := bytes.IndexByte(text, '\n') + 1
		if end == 0 || margin == "" {
			x.markdown = append(x.markdown, text...)
			return
		}
		x.markdown = append(append(x.markdown, text[:end]...), margin...)
		text, from.offset = text[end:], from.offset+end
	}
}

// quote keeps all lines of an included text in the quote where it starts, and so off the pupils' sheet.
func (x *expansion) quote(margin string) string {
	x.margins = append(x.margins, margin)
	return ""
}

func (x *expansion) unquote() string {
	x.margins = x.margins[:len(x.margins)-1]
	return ""
}

// pos returns where a byte of the Markdown came from.
func (x *expansion) pos(offset int) diag.Pos {
	i := sort.Search(len(x.origins), func(i int) bool { return x.origins[i].offset > offset }) - 1
	if i < 0 {
		return x.parts[0].pos()
	}
	from := x.origins[i]
	if from.copied {
		from.site.offset += offset - from.offset
	}
	return from.site.pos()
}

func (x *expansion) place(offset int) doc.Place { return func(int) diag.Pos { return x.pos(offset) } }

func (x *expansion) keep(at int, v any) string {
	if text, isText := v.(string); isText && text == "" {
		return ""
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

// step pays for one run through a loop's body.
func (x *expansion) step(at, steps int) (string, error) {
	if err := x.spend(steps); err != nil {
		return "", diag.Locate(err, x.sites[at].pos())
	}
	return "", nil
}

// spend stops a template that works too long.
func (x *expansion) spend(steps int) error {
	if !x.budget.Spend(steps) {
		return diag.Errorf("the template takes more than %d steps", maxSteps).Hintf("look for a loop that runs too often or a list that grows too long, or split the document")
	}
	return nil
}

func (x *expansion) enter(at, steps int) (string, error) {
	if x.calls++; x.calls > maxCalls {
		return "", x.sites[at].pos().Errorf("defined templates are called more than %d times", maxCalls).Hintf("look for one that calls itself without end")
	}
	return x.step(at, steps)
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
	return number.Eval(nil, nil, &x.budget)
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
		if err := x.spend(30 + len(shown)/4); err != nil {
			return nil, diag.Locate(err, pos())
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
