package main

import (
	"example.com/puzzlepress/internal/library"
	"example.com/puzzlepress/internal/web"
)

// This file has what the browser's forms know beyond the parameters. A puzzle works without being named here.

// sources describes the puzzles' parameters that can name files.
func sources() map[string]web.Source {
	return map[string]web.Source{
		"dobble.symbols": {Choices: library.Stems("content/decks"), Pictures: true, Tables: true, Several: true, ForOwn: []string{"fill"}, ForFiles: []string{"crop"}},
		"dobble.back":    {Choices: []string{"none", "rays", "dots", "stars"}, Pictures: true},
	}
}

// omitted lists what a template's form does not offer: what is unused, and what would only spoil it.
func omitted() map[string][]string {
	// Cards fill the paper as they fit, and their backs decide how many sides are printed.
	sheets := []string{"two_up", "duplex"}
	all := unused()
	for target, names := range map[string][]string{
		"dobble/deck":        sheets,
		"dobble/kit":         sheets,
		"dobble/calibration": append(sheets, "pupils", "variants", "split", "key", "title", "font_size", "margins", "fonts"),
	} {
		all[target] = append(all[target], names...)
	}
	return all
}

// unused lists what makes no difference to a template.
func unused() map[string][]string {
	cutouts := []string{
		"size", "shape", "back", "back_colour", "backing", "back_offset_x", "back_offset_y",
		"numbers", "cut_lines", "spacing", "bleed", "crop_marks", "name", "thickness",
	}
	return map[string][]string{
		"dobble/worksheet": cutouts,
		"dobble/handout":   append(cutouts, "level"),
		"dobble/deck":      {"name", "thickness", "level"},
		"dobble/kit":       {"level"},
		"spool/table":      {"level"},
		// It keeps the offsets, so that they can be entered as they are read; the forms share them.
		"dobble/calibration": {
			"symbols_per_card", "symbols", "cards", "size", "shape", "back", "back_colour", "words", "fill", "line_art", "crop", "numbers", "name", "thickness", "seed", "level",
			"cut_lines", "spacing", "bleed", "crop_marks",
		},
		"calendar/worksheet": {"first_year", "last_year", "week_numbers"},
		"calendar/perpetual": {"seed", "level"},
		"calendar/handout":   {"first_year", "last_year", "year", "week_start", "week_numbers", "seed", "level"},
		"spool/handout":      {"seed", "level"},
		"shoes/worksheet":    {"feet", "counting", "sides"},
		"shoes/list":         {"seed", "level"},
		"shoes/handout":      {"feet", "counting", "sides", "seed", "level"},
		"tarot/experiment":   {"seed", "level"},
		"tarot/handout":      {"seed", "level"},
		"rummikub/worksheet": {"racks"},
		"rummikub/handout":   {"hand", "hand_size", "players", "racks", "seed", "level"},
		"chomp/boards":       {"seed", "level"},
		"chomp/handout":      {"rows", "columns", "position", "number", "seed", "level"},
	}
}
