package main

import (
	"errors"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"example.com/puzzlepress/internal/build"
	"example.com/puzzlepress/internal/config"
	"example.com/puzzlepress/internal/diag"
)

func TestSchemaAgreesWithTheProgram(t *testing.T) {
	var printed strings.Builder
	if code := run(t.Context(), []string{"schema"}, &printed, &printed); code != exitDone {
		t.Fatal(printed.String())
	}
	described, err := jsonschema.UnmarshalJSON(strings.NewReader(printed.String()))
	compiler := jsonschema.NewCompiler()
	if err != nil || compiler.AddResource("schema.json", described) != nil {
		t.Fatal(err)
	}
	schema, err := compiler.Compile("schema.json")
	if err != nil {
		t.Fatal(err)
	}
	cases := map[string]bool{
		"documents: [{puzzle: spool, params: {length: {from: 20 m, to: 50 m}}, pupils: [Ana, {name: Ben, level: 1}], margins: {left: 3 cm}}]": true,
		"documents: [{puzzle: spool, template: kite.md, params: {length: 1 m}}, {template: drill.md, params: {most: 9}}]":                     true,
		"documents: [{puzzle: spool, params: {lenght: 50 m}}]":                                                                                false,
		"documents: [{puzzle: spool, params: {length: 50}}]":                                                                                  false,
		"documents: [{puzzle: dobble, params: {symbols_per_card: 15}}]":                                                                       false,
		"documents: [{parts: [{puzzle: shoes, paper: A4}]}]":                                                                                  false,
		"langauge: de\ndocuments: []":                                                                                                         false,
	}
	for text, want := range cases {
		c, err := config.Parse(&diag.Source{Name: "config.yaml", Text: text}, docs+"examples")
		if err := errors.Join(err, build.Mistakes(t.Context(), c, build.Options{Puzzles: puzzles})); (err == nil) != want {
			t.Errorf("%s\nshould be accepted: %v; got %v", text, want, err)
		}
	}
	for _, file := range []string{"../../config.yaml", "../../content/starter/config.yaml", docs + "examples/config.yaml"} {
		cases[read(t, file)] = true
	}
	cases[fenced.FindStringSubmatch(read(t, docs+"config.md"))[2]] = true
	for text, want := range cases {
		var data any
		if err := yaml.Unmarshal([]byte(text), &data); err != nil {
			t.Fatal(err)
		}
		if err := schema.Validate(data); (err == nil) != want {
			t.Errorf("%s\nshould be valid: %v; got %v", text, want, err)
		}
	}
}
