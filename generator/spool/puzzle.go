// Package spool asks how often a spool must turn to wind up a thread, when each
// layer makes the next one longer.
package spool

import (
	"math/big"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/param"
	"example.com/puzzlepress/internal/value"
)

// Puzzle describes the puzzle to the engine.
func Puzzle() generator.Puzzle {
	return generator.Puzzle{
		Name:    "spool",
		Summary: "How many turns wind a thread on to a spool that grows with every layer?",
		Params: []param.Spec{
			{
				Name: "length", Help: "The length of the thread", Kind: param.Length, Default: "50 m", Min: "1 mm", Max: "1000 km",
				Pools: pools(
					"12 m, 15 m, 16 m, 18 m, 20 m, 24 m, 28 m, 30 m, 32 m, 35 m, 36 m, 40 m, 42 m, 45 m, 48 m",
					"6 m, 8 m, 9 m, 10 m, 12 m, 14 m, 15 m, 16 m, 18 m, 20 m, 24 m, 25 m, 30 m",
					"40 m, 50 m, 60 m, 75 m, 80 m, 90 m, 100 m, 120 m, 150 m, 200 m"),
			},
			{
				Name: "circumference", Help: "The circumference of the bare core", Kind: param.Length, Default: "5 cm", Min: "1 mm", Max: "100 m",
				Pools: pools(
					"4 cm, 5 cm, 6 cm, 7 cm, 8 cm, 9 cm",
					"4 cm, 4.5 cm, 5 cm, 5.5 cm, 6 cm, 6.5 cm, 7 cm, 7.5 cm, 8 cm, 9 cm",
					"4 cm, 4.5 cm, 5 cm, 5.5 cm, 6 cm, 6.5 cm, 7 cm, 7.5 cm, 8 cm, 9 cm"),
			},
			{Name: "diameter", Help: "The diameter of the bare core, in place of its circumference", Kind: param.Length, Min: "0.5 mm", Max: "30 m", Replaces: "circumference"},
			{
				Name: "thickness", Help: "The thickness of the thread", Kind: param.Length, Default: "1 mm", Min: "0.001 mm", Max: "500 mm",
				// At level 2, the π key and 3.14 give the same 2πf to two places.
				Pools: pools("2 mm, 3 mm", "0.4 mm, 0.5 mm, 0.6 mm, 1.2 mm, 1.5 mm", "0.4 mm, 0.5 mm, 0.6 mm, 0.7 mm, 0.8 mm, 0.9 mm, 1.2 mm"),
			},
			{
				Name: "height", Help: "The room for thread between the two rims; at least the thickness", Kind: param.Length, Default: "3 cm", Min: "0.001 mm", Max: "10 m",
				Pools: pools(
					"2.4 cm, 3 cm, 3.6 cm, 4 cm, 4.2 cm, 4.8 cm, 5 cm, 6 cm",
					"2 cm, 2.2 cm, 2.5 cm, 2.8 cm, 3 cm, 3.2 cm, 3.5 cm, 4 cm, 4.5 cm, 5 cm",
					"2 cm, 2.2 cm, 2.5 cm, 2.8 cm, 3 cm, 3.2 cm, 3.5 cm, 4 cm, 4.5 cm, 5 cm"),
			},
			{
				Name: "rpm", Help: "The turns that the spool makes in a minute", Kind: param.Integer, Default: "600", Min: "1", Max: "100000",
				Pools: pools("180, 240, 300, 360, 420, 480", "150, 200, 240, 300, 400, 500, 600", "400, 450, 500, 600, 750, 800, 900"),
			},
		},
		Suits:    suits,
		Generate: generate,
	}
}

func pools(level1, level2, level3 string) [3][]string {
	return [3][]string{param.Pool(level1), param.Pool(level2), param.Pool(level3)}
}

// measures are the parameters. Either circumference or diameter is zero.
type measures struct {
	length, circumference, diameter, thickness, height value.Length
	rpm                                                int
}

func readMeasures(args param.Args) (measures, error) {
	s := measures{
		args.Length("length"), args.Length("circumference"), args.Length("diameter"),
		args.Length("thickness"), args.Length("height"), args.Int("rpm"),
	}
	if s.height.Micrometres() < s.thickness.Micrometres() {
		return s, args.Pos("height", "thickness").Errorf("a thread %s thick does not fit on a spool %s high", s.thickness, s.height).
			Hintf("give a height of at least the thickness; for a flat spool with one turn in each layer, make the two equal")
	}
	return s, nil
}

func mm(length value.Length) *big.Rat { return big.NewRat(length.Micrometres(), 1000) }

func (s measures) byDiameter() bool { return s.diameter.Micrometres() > 0 }

func (s measures) model(pi *big.Rat) model {
	return newModel(mm(s.length), add(mm(s.circumference), mul(pi, mm(s.diameter))), mm(s.thickness), mm(s.height), pi)
}

// core returns the circumference as the pages print it.
func (s measures) core() value.Quantity {
	if s.byDiameter() {
		return value.Quantity{Number: value.Round(mul(pi, mm(s.diameter)), 1), Unit: "mm"}
	}
	return s.circumference.Quantity()
}

func generate(in generator.Input) ([]generator.Value, error) {
	s, err := readMeasures(in.Args)
	if err != nil {
		return nil, err
	}
	m := s.model(pi)
	w := m.wind()
	bound, _ := m.upperBound()
	return []generator.Value{
		{Name: "upper_bound", Help: "The turns if none were longer than the first", Is: bound},
		{Name: "flat_turns", Help: "The turns on a flat spool, which has one in each layer", Is: m.flat().layers()},
		{Name: "turns_per_layer", Help: "The whole turns that fit side by side", Is: m.perLayer},
		{Name: "layers", Help: "The layers begun", Is: w.layers},
		{Name: "turns", Help: "The turns begun until all the thread is on the spool", Is: w.turns},
		{Name: "seconds", Help: "The time that those turns take, to a tenth of a second", Is: value.Shortest(seconds(w.turns, s.rpm), 1)},
		{Name: "core", Help: "The core's circumference; to 0.1 mm if the diameter was given", Is: s.core()},
		{Name: "by_diameter", Help: "Whether the diameter was given", Is: s.byDiameter()},
		{Name: "steps", Help: "The way to the turns, with lengths in mm: " + stepNames, Is: value.Later(func() value.Record { return s.steps(m) })},
		{Name: "worked", Help: "The same parts as steps, from the rounded numbers that the level's worksheet works with", Is: value.Later(func() value.Record { return s.steps(s.asPrinted(in.Level, pi)) })},
		{Name: "layer_table", Help: "Layer by layer: rows (layer, turn_length in mm, turns, thread in m, total_turns, total_thread, seconds), condensed, stride", Is: value.Later(s.layerTable)},
		{Name: "lookup", Help: "Turns for other threads on this spool: thicknesses, and rows (length, cells of turns and own)", Is: value.Later(s.lookup)},
		{Name: "first_layers", Help: "The task to fill in four layers and go on: rows and further (layer, turn_length, thread, total, in mm), growth_places, skips, skipped, skipped_thread", Is: value.Later(func() value.Record { return s.firstLayers(in.Level) })},
		{Name: "piece", Help: "A thread that ends in the third or fourth layer: given (its length), and the parts of steps", Is: value.Later(func() value.Record { return s.piece(in.Level, in.Random("piece")) })},
		{Name: "cord", Help: "A cord that does not fill a layer exactly: height, thickness, turns, gap", Is: value.Later(func() value.Record { return cord(in.Random("cord")) })},
		{Name: "small_spool", Help: "A spool whose turns can be counted: figure, turns_per_layer, layers, last_turns, turns, if_full", Is: value.Later(func() value.Record { return smallSpool(in.Locale, in.Random("small_spool")) })},
		{Name: "timing", Help: "Two runs of the machine, first and second, each with whole turns and seconds", Is: value.Later(func() value.Record { return timing(s.rpm, in.Random("timing")) })},
		{Name: "extremes", Help: "The limits in a drawn order: order (short, long, thin, tall, no_core, huge_core), and no_core_turns", Is: value.Later(func() value.Record { return s.extremes(in.Random("extremes")) })},
		{Name: "picture", Help: "The spool with its measures in words", Is: s.picture(in.Locale, false)},
		{Name: "lettered_picture", Help: "The spool with its measures and their letters", Is: s.picture(in.Locale, true)},
		{Name: "rings", Help: "The core and three layers, seen along the axis", Is: rings(in.Locale)},
		{Name: "section", Help: "The wound spool cut along its axis", Is: s.section(in.Locale, m, w)},
		{Name: "plot", Help: "Turns against length in the three models", Is: s.plot(in.Locale, m)},
	}, nil
}
