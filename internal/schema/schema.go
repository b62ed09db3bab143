// Package schema describes the config as a JSON Schema, from the same
// descriptions that check it. It gives editors the usual spellings; the program
// itself also takes other letter cases.
package schema

import (
	"maps"
	"strconv"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/build"
	"example.com/puzzlepress/internal/config"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/param"
)

// Schema is a JSON Schema, or a part of one.
type Schema map[string]any

func object(properties Schema) Schema {
	return Schema{"type": "object", "properties": properties, "additionalProperties": false}
}

func listOf(item Schema) Schema { return Schema{"type": "array", "items": item} }

func anyOf(options ...Schema) Schema { return Schema{"anyOf": options} }

// text allows numbers, which the program reads as they were typed.
func text() Schema { return Schema{"type": []string{"string", "number", "boolean"}} }

func length() Schema {
	return Schema{"type": "string", "pattern": `^[-+]?[0-9.,][0-9., ]*\s*[^0-9.,\s]+$`}
}

func described(s Schema, help string) Schema {
	s["description"] = help
	return s
}

// Of returns the schema of a config for some puzzles.
func Of(puzzles []generator.Puzzle) Schema {
	top := settings(false)
	top["format"] = Schema{"type": "integer", "minimum": 1, "maximum": config.Format, "description": "The version of the config's format"}
	top["out"] = described(text(), "The folder for the PDFs, relative to the config")
	top["documents"] = described(listOf(Schema{"$ref": "#/definitions/document"}), "What to print")

	root := object(top)
	root["$schema"], root["title"], root["required"] = "http://json-schema.org/draft-07/schema#", "Puzzlepress config", []string{"documents"}
	root["definitions"] = Schema{"document": document(puzzles, false), "part": document(puzzles, true)}
	return root
}

func settings(isPart bool) Schema {
	all := Schema{}
	for _, setting := range config.AllSettings {
		s := single(setting.Spec)
		switch setting.Name {
		case "margins":
			s = anyOf(length(), object(Schema{"top": length(), "right": length(), "bottom": length(), "left": length()}))
		case "pupils":
			pupil := object(Schema{"name": text(), "class": text(), "level": Schema{"enum": []int{1, 2, 3}}, "language": Schema{"enum": locale.Tags}, "font_size": length()})
			s = anyOf(Schema{"type": "string"}, listOf(anyOf(text(), Schema{"type": "null"}, pupil)))
		}
		if setting.InParts || !isPart {
			all[setting.Name] = described(s, setting.Help)
		}
	}
	return all
}

func document(puzzles []generator.Puzzle, isPart bool) Schema {
	var names []string
	var rules []Schema
	for _, puzzle := range puzzles {
		names = append(names, puzzle.Name)
		params := Schema{}
		for _, spec := range puzzle.Params {
			params[spec.Name] = described(drawable(spec), spec.Help)
		}
		is := Schema{"properties": Schema{"puzzle": Schema{"const": puzzle.Name}}, "required": []string{"puzzle"}}
		template := Schema{"type": "string", "examples": build.TemplateNames(puzzle.Name)}
		rules = append(rules, Schema{"if": is, "then": Schema{"properties": Schema{"template": template, "params": Schema{"properties": params}}}})
		// Only a template of the user's own can declare further parameters.
		builtin := maps.Clone(is)
		builtin["properties"] = Schema{"puzzle": Schema{"const": puzzle.Name}, "template": Schema{"enum": build.TemplateNames(puzzle.Name)}}
		rules = append(rules, Schema{"if": builtin, "then": Schema{"properties": Schema{"params": Schema{"propertyNames": Schema{"enum": param.Names(puzzle.Params)}}}}})
	}
	properties := settings(isPart)
	properties["id"] = described(text(), "The name of the document's files")
	properties["puzzle"] = Schema{"enum": names, "description": "One of the built-in puzzles"}
	properties["template"] = Schema{"type": "string", "description": "One of the puzzle's templates, or a Markdown file of your own"}
	properties["params"] = Schema{"type": []string{"object", "null"}, "description": "The parameters of the puzzle or the template"}
	if !isPart {
		properties["parts"] = described(listOf(Schema{"$ref": "#/definitions/part"}), "The documents that make up a workbook")
	}
	s := object(properties)
	s["allOf"] = rules
	return s
}

func drawable(spec param.Spec) Schema {
	if spec.Kind == param.Free {
		return single(spec)
	}
	drawn := Schema{"one_of": described(listOf(single(spec)), "Draw one of these for each sheet")}
	if spec.Kind == param.Integer || spec.Kind == param.Length {
		drawn["from"], drawn["to"], drawn["step"] = single(spec), single(spec), single(param.Spec{Kind: spec.Kind})
	}
	return anyOf(single(spec), object(drawn))
}

func single(spec param.Spec) Schema {
	var s Schema
	switch spec.Kind {
	case param.Integer:
		s = Schema{"type": "integer"}
		for key, number := range map[string]string{"minimum": spec.Min, "maximum": spec.Max, "default": spec.Default} {
			if n, err := strconv.Atoi(number); err == nil {
				s[key] = n
			}
		}
		return s
	case param.Flag:
		return Schema{"type": "boolean", "default": spec.Default == "true"}
	case param.Length:
		s = length()
	case param.Choice:
		s = Schema{"enum": spec.Choices}
	case param.Texts:
		if len(spec.Choices) > 0 {
			return anyOf(text(), listOf(Schema{"enum": spec.Choices}))
		}
		return anyOf(text(), listOf(text()))
	case param.Free:
		return Schema{"type": []string{"string", "number", "array"}}
	default:
		s = text()
	}
	if spec.Default != "" {
		s["default"] = spec.Default
	}
	return s
}
