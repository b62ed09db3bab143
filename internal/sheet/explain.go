package sheet

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template/parse"
	"unicode"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/value"
)

var (
	syntaxMessage = regexp.MustCompile(`(?s)^template: [^:]*:(\d+): (.*)`)
	startedAt     = regexp.MustCompile(` started at [^:]*:(\d+)`)
	blockAction   = regexp.MustCompile(`\{\{-?\s*(if|range|with|define|block|end)\b`)
	wholeAction   = regexp.MustCompile(`\{\{.*?(\}\}|$)`)
)

// parseAroundMistakes reports an action that cannot be read, blanks it out and
// tries again, to find the next. It returns nil if that does not help.
func (c *compiler) parseAroundMistakes(part site, name, text string) map[string]*parse.Tree {
	for tries := min(10, 1+maxSearched/(1+len(text))); tries > 0; tries-- {
		trees, err := parseActions(name, text)
		if err == nil {
			return trees
		}
		mistake := syntaxError(part, text, err)
		c.fail(mistake)
		start := mistake.Pos.Offset() - part.offset
		line, _, _ := strings.Cut(text[start:], "\n")
		faulty := wholeAction.FindString(line)
		if !strings.HasPrefix(line, "{{") || blockAction.MatchString(faulty) || strings.Contains(faulty, ":=") {
			break
		}
		blank := strings.Repeat("1", len(faulty))
		if inside, closed := strings.CutSuffix(faulty[2:], "}}"); closed && inside != "" && !strings.ContainsAny(inside, "{}") {
			blank = "{{1" + strings.Repeat(" ", len(inside)-1) + "}}"
		} else {
			c.garbled[lineIn{part.source, mistake.Pos.Line}] = true
		}
		text = text[:start] + blank + text[start+len(faulty):]
	}
	return nil
}

// maxSearched bounds the bytes that are parsed again to find a place, or another mistake.
const maxSearched = 200_000

// syntaxError rewords a message of text/template's parser, which has a line but no column.
func syntaxError(part site, text string, err error) *diag.Error {
	at := func(offset int) diag.Pos { return part.source.At(part.offset + offset) }
	parts := syntaxMessage.FindStringSubmatch(err.Error())
	if parts == nil {
		return at(0).Errorf("the template cannot be read").Hintf("check the actions between {{ and }}")
	}
	problem := parts[2]
	if started := startedAt.FindStringSubmatch(problem); started != nil {
		parts[1], problem = started[1], strings.Replace(problem, started[0], "", 1)
	}
	number, _ := strconv.Atoi(parts[1])
	offset := faultyAction(text, number, problem)
	rest, _, _ := strings.Cut(text[offset:], "\n")
	says := func(words string) bool { return strings.Contains(problem, words) }
	switch {
	case says("unexpected EOF"):
		return at(unclosedBlock(text)).Errorf("this block is never closed").Hintf("add {{end}} where it ends")
	case strings.HasPrefix(rest, "{{{"):
		return at(offset).Errorf("three braces in a row cannot be read").
			Hintf("an inserted value is already one group, as in \\frac{{.a}}{{.b}}; otherwise add a space: \\frac{ {{.a}} + 1}{2}")
	case says("unexpected {{end}}") || says("unexpected {{else}}"):
		return at(offset).Errorf("there is no open block for this to end").Hintf("remove it, or add the {{if}} or {{range}} that it belongs to")
	case says("unterminated") || says("character constant"):
		return at(offset).Errorf("a text in this action is not between two double quotes").Hintf("write it as \"two words\"")
	case says("invalid syntax"):
		return at(offset).Errorf("between double quotes, a backslash has a special meaning").Hintf("for a backslash, write two; a text is never read as a formula")
	case says("outside {{range}}"):
		return at(offset).Errorf("there is no loop for this to leave").Hintf("remove it, or put it between {{range}} and {{end}}")
	case says("found {{else}}"):
		return at(offset).Errorf("this block already has an {{else}}").Hintf("add the {{end}} that is missing, or write {{else if …}} for the first")
	case says("multiple definition"):
		return at(offset).Errorf("a template is defined twice").Hintf("give one of them another name")
	case says("missing value"):
		return at(offset).Errorf("a value is missing in this action").Hintf("for example, {{.a}}, {{if .a}} or {{range .rows}}")
	case says("in end") || says("in else"):
		return at(offset).Errorf("nothing may follow end or else").Hintf("write {{end}}, {{else}} or {{else if .a}}")
	case says("unclosed") || !strings.Contains(rest, "}}"):
		return at(offset).Errorf("this action, or a bracket or comment in it, is not closed").Hintf("an action ends with }}; to print two braces, write {{\"{{\"}}")
	case says("undefined variable"):
		return at(offset).Errorf("%s", strings.Replace(problem, "undefined", "there is no", 1)).Hintf("define it first, as in {{$x := .a}}")
	case strings.ContainsAny(wholeAction.FindString(rest), "‘’"):
		return at(offset).Errorf("a text in this action is not between two double quotes").Hintf("write it as \"two words\"")
	case strings.ContainsAny(wholeAction.FindString(rest), "<>") || strings.Contains(wholeAction.FindString(rest), "=="):
		return at(offset).Errorf("an action has no signs for comparing").Hintf("write {{if gt .a 1}}, or eq, ne, lt, le or ge in place of gt")
	case says(`","`):
		return at(offset).Errorf("an action has no commas").Hintf("put spaces between arguments, and write a decimal as 0.5")
	case says("unrecognized character"):
		return at(offset).Errorf("this action has a sign that cannot be read").Hintf("a text needs quotes, as in {{money .a \"€\"}}; arithmetic with signs belongs under let")
	default:
		return at(offset).Errorf("this action cannot be read").
			Hintf("between {{ and }} stands a value such as .a, or a function and its arguments such as add .a 1; arithmetic with signs belongs under let")
	}
}

// faultyAction returns the offset of the first action on a line with which the text fails as the whole does.
func faultyAction(text string, lineNumber int, problem string) int {
	start := lineStart(text, lineNumber)
	line, _, _ := strings.Cut(text[start:], "\n")
	actions := wholeAction.FindAllStringIndex(line, 1+maxSearched/(1+start+len(line)))
	for i, span := range actions {
		if _, err := parseActions("", text[:start+span[1]]); i == len(actions)-1 || err != nil && strings.HasSuffix(err.Error(), problem) {
			return start + span[0]
		}
	}
	return start
}

func lineStart(text string, number int) int {
	start := 0
	for range number - 1 {
		start += strings.IndexByte(text[start:], '\n') + 1
	}
	return start
}

func unclosedBlock(text string) int {
	open := []int{0}
	for _, match := range blockAction.FindAllStringSubmatchIndex(text, -1) {
		if text[match[2]:match[3]] != "end" {
			open = append(open, match[0])
		} else if len(open) > 1 {
			open = open[:len(open)-1]
		}
	}
	return open[len(open)-1]
}

var (
	runMessage   = regexp.MustCompile(`(?s)^template: (\d+):(\d+):(\d+): executing "[^"]*" at <(.*?)>: (.*)`)
	missingName  = regexp.MustCompile(`map has no entry for key "(.*)"|can't evaluate field (\S+)|evaluating interface \{\}\.(\S+)|^(\S+) is an unexported field`)
	calledByName = regexp.MustCompile(`^(?:wrong number of args for|error calling) (\w+): `)
)

// runError rewords a failure while the template ran.
func (x *expansion) runError(err error) error {
	at := x.pos(len(x.markdown) - 1)
	problem := err.Error()
	if parts := runMessage.FindStringSubmatch(problem); parts != nil {
		number, _ := strconv.Atoi(parts[1])
		line, _ := strconv.Atoi(parts[2])
		column, _ := strconv.Atoi(parts[3])
		part := x.parts[number]
		at, problem = part.source.At(part.offset+lineStart(part.source.Text[part.offset:], line)+column), parts[5]
		at = chainStart(at)
	}
	if ours, ok := errors.AsType[*diag.Error](err); ok {
		return diag.Locate(ours, at)
	}
	if missing := missingName.FindStringSubmatch(problem); missing != nil {
		name := strings.Join(missing[1:], "")
		missed := at.Errorf("there is no value %q here", name).Hintf("%s", diag.Suggest(name, innerNames(x.Values)))
		if len(innerNames(x.Values)) == 0 {
			missed.Advice = "what stands before it has no parts; inside range, the item itself is a lone dot: {{.}}"
		}
		if _, isOuter := x.Values[name]; isOuter {
			missed.Advice = "inside range and with, the sheet's own values begin with $: $." + name
		}
		return missed
	}
	if called := calledByName.FindStringSubmatch(problem); called != nil && usage[called[1]] != "" {
		if strings.HasPrefix(problem, "wrong number") {
			return at.Errorf("%s has the wrong number of arguments", called[1]).Hintf("for example, %s", usage[called[1]])
		}
		return at.Errorf("%s cannot work on these values", called[1]).Hintf("for example, %s", usage[called[1]])
	}
	if strings.HasPrefix(problem, "range can't") {
		return at.Errorf("range needs a list or a whole number").Hintf("for example, {{range seq 1 10}} … {{end}}")
	}
	return at.Errorf("this action cannot be carried out").Hintf("check the action's arguments; a call among them needs brackets, as in {{answer (add .a .b)}}")
}

// chainStart moves from the second dot of .a.b, where text/template places it, to its start.
func chainStart(at diag.Pos) diag.Pos {
	text, offset := at.Source.Text, at.Offset()
	if !strings.HasPrefix(text[offset:], ".") {
		return at
	}
	return at.Source.At(len(strings.TrimRightFunc(text[:offset], func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_.$", r)
	})))
}

// innerNames lists the names in the records among some values.
func innerNames(values value.Record) []string {
	var names []string
	var collect func(v any)
	collect = func(v any) {
		if record, ok := v.(value.Record); ok {
			for name, part := range record {
				names = append(names, name)
				collect(part)
			}
		} else if items, _ := value.Items(v); len(items) > 0 {
			collect(items[0])
		}
	}
	for _, v := range values {
		collect(v)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
