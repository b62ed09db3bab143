package yml

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"example.com/puzzlepress/internal/diag"
)

var libraryMessage = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)

// syntaxError rewords yaml.v3's message. That has no column, and its line is
// often where the enclosing block began, so the place is found anew.
func (r *reader) syntaxError(err error) error {
	parts := libraryMessage.FindStringSubmatch(err.Error())
	if parts == nil {
		return diag.Pos{Source: r.source}.Errorf("this is not valid YAML").Hintf("compare it with the example in the README")
	}
	reported, _ := strconv.Atoi(parts[1])
	problem := parts[2]
	number := r.faultyLine(reported, problem)
	line := r.lines[number-1]
	indent := len(line) - len(strings.TrimLeft(line, " \t"))
	at := func(offset int) diag.Pos {
		return diag.Pos{Source: r.source, Line: number, Column: utf8.RuneCountInString(line[:max(0, offset)]) + 1}
	}
	valueStart := indent
	if colon := strings.Index(line, ": "); colon >= 0 {
		valueStart = len(line) - len(strings.TrimLeft(line[colon+1:], " "))
	}
	says := func(words string) bool { return strings.Contains(problem, words) }
	switch {
	case strings.Contains(line[:indent], "\t"):
		return at(strings.IndexByte(line, '\t')).Errorf("this line is indented with a tab, which YAML does not allow").Hintf("indent with spaces, two for each level")
	case strings.HasPrefix(line, "```"):
		return at(0).Errorf("``` marks code on a web page, and is no part of the YAML").Hintf("remove this line, and the one like it at the end")
	case says("escape") || says("hexdecimal"):
		return at(strings.IndexByte(line, '\\')).Errorf("between double quotes, a backslash has a special meaning").Hintf(singleQuotesHint)
	case says("unexpected end of stream") || says("unexpected document indicator"):
		return at(strings.IndexAny(line, `"'`)).Errorf("this quote is never closed").Hintf("end the value with the same kind of quote")
	case says("expected ',' or"), says("expected node content"):
		return at(max(indent, strings.IndexAny(line, "[{"))).Errorf("a bracket is not closed, or a comma is missing").Hintf("write a list as [a, b], and put text that holds brackets in quotes")
	case says("anchor") || says("alphabetic or numeric") || says("cannot start any token"):
		return at(valueStart).Errorf("a value cannot begin with this character").Hintf("put the value in quotes")
	case says("max depth"):
		return at(indent).Errorf("the YAML is nested too deeply").Hintf("at most %d levels are allowed", maxDepth)
	case says("mapping values are not allowed") && strings.Count(line+" ", ": ") > 1:
		return at(strings.LastIndex(line+" ", ": ")).Errorf("a colon followed by a space cannot stand in a value").Hintf("put the value in quotes, or begin a new line for a new key")
	}
	return r.structureError(number, at(indent))
}

var (
	colonWithoutSpace = regexp.MustCompile(`^[ -]*[\pL_]+:[^ ]`)
	lineWithoutColon  = regexp.MustCompile(`^( *)[^-#:\s][^:]*$`)
	dashWithoutSpace  = regexp.MustCompile(`^ *-[\pL]`)
)

// structureError explains a line that does not continue the ones before it.
// The slip may also be on the line above, which YAML took for running text.
func (r *reader) structureError(number int, place diag.Pos) error {
	for n := number; n >= max(1, number-1); n-- {
		line := r.lines[n-1]
		if found := colonWithoutSpace.FindString(line); found != "" {
			return diag.Pos{Source: r.source, Line: n, Column: utf8.RuneCountInString(found)}.
				Errorf("a space is missing after the colon").Hintf("write \"key: value\"")
		}
		if found := dashWithoutSpace.FindString(line); found != "" {
			return diag.Pos{Source: r.source, Line: n, Column: utf8.RuneCountInString(found)}.
				Errorf("a space is missing after the dash").Hintf("write \"- item\"")
		}
	}
	for n := number; n >= max(1, number-1); n-- {
		if found := lineWithoutColon.FindStringSubmatch(r.lines[n-1]); found != nil {
			return diag.Pos{Source: r.source, Line: n, Column: len(found[1]) + 1}.
				Errorf("this line has no colon").Hintf("write \"key: value\", or begin a comment with #")
		}
	}
	return place.Errorf("this line does not fit the ones before it").
		Hintf("keys that belong together must be indented equally, and a value that begins with a quote or bracket must end with it")
}

// faultyLine returns the first line with which the text up to it fails in the
// same way as the whole.
func (r *reader) faultyLine(reported int, problem string) int {
	fails := func(lines int) bool {
		decoder := yaml.NewDecoder(strings.NewReader(strings.Join(r.lines[:lines], "\n") + "\n"))
		for {
			if err := decoder.Decode(new(yaml.Node)); err != nil {
				return strings.HasSuffix(err.Error(), problem)
			}
		}
	}
	low, high := max(1, min(reported-1, len(r.lines))), len(r.lines)
	// In a huge text a rough place is better than a long wait.
	for tries := 2 * maxSize / max(1, r.size); low < high && tries > 0; tries-- {
		if middle := (low + high) / 2; fails(middle) {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low
}
