package spool

import (
	"math/big"
	"math/rand/v2"
	"slices"

	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/param"
	"example.com/puzzlepress/internal/value"
)

// tableLayers is how many layers a pupil fills in.
const tableLayers = 4

var schoolPi = big.NewRat(314, 100)

// growthPlaces says how the first two levels round what a layer adds to a turn.
func growthPlaces(level int, growth *big.Rat) int {
	switch {
	case level > 1:
		return max(2, placesFor(2, growth))
	case growth.Cmp(whole(3)) < 0:
		return placesFor(2, growth)
	default:
		return 0
	}
}

// asPrinted returns the model with the rounded numbers that a level's worksheet works with.
func (s measures) asPrinted(level int, pi *big.Rat) model {
	m := s.model(pi)
	if s.byDiameter() {
		m.core = s.core().Number.Rat()
	}
	if level < 3 {
		m.growth = value.Round(m.growth, growthPlaces(level, m.growth)).Rat()
	}
	return m
}

// counts returns the whole numbers that a worksheet may ask for.
func (m model) counts() [4]int {
	bound, _ := m.upperBound()
	w := m.wind()
	return [4]int{bound, m.flat().layers(), w.layers, w.turns}
}

// clearOfWhole reports whether x stays between the same whole numbers if a pupil rounds along the way.
func clearOfWhole(x float64) bool {
	const margin = 0.15
	fraction := x - float64(int(x))
	return fraction > margin && fraction < 1-margin
}

func suits(args param.Args, level int) bool {
	s, err := readMeasures(args)
	if err != nil {
		return false
	}
	// A measure that the user fixes may put the usual sizes out of reach. They
	// then give way, so that the other demands can still be met.
	fixed := slices.ContainsFunc([]string{"length", "circumference", "diameter", "thickness", "height"}, args.Given)
	short := args.Given("length") && s.length.MM() < 10_000
	m := s.model(pi)
	n := m.layers()
	if n <= tableLayers && !short {
		return false
	}
	switch level {
	case 1:
		divides := quo(mm(s.height), mm(s.thickness)).IsInt() && (s.byDiameter() || quo(m.length, m.core).IsInt())
		return divides && (fixed || m.perLayer >= 10 && m.perLayer <= 25)
	case 2:
		return (fixed || n <= tableLayers+2) && s.forgiving(level)
	default:
		return (fixed || n >= 8 && n <= 40) && clearOfWhole(m.flat().root()) && s.forgiving(level)
	}
}

// forgiving reports whether the π key, 3.14 and the sheet's rounding all lead to
// the same whole numbers, with a last layer that is plainly not full.
func (s measures) forgiving(level int) bool {
	m := s.model(pi)
	w := m.wind()
	if w.lastTurns == m.perLayer || w.lastTurns < 2 || !clearOfWhole(toFloat(w.lastShare)) {
		return false
	}
	counts := m.counts()
	return s.model(schoolPi).counts() == counts && s.asPrinted(level, pi).counts() == counts && s.asPrinted(level, schoolPi).counts() == counts
}

// firstLayers has the rows of the pupil's table, and those from there to the
// thread's end. If that is far, the sheet gives the thread in all but two layers.
func (s measures) firstLayers(level int) value.Record {
	m := s.asPrinted(level, pi)
	rows := func(first, last int) []value.Record {
		list := []value.Record{}
		for layer := first; layer <= last; layer++ {
			turn := m.turnLength(layer)
			list = append(list, value.Record{
				"layer": layer, "turn_length": shown(turn, 2), "thread": shown(times(m.perLayer, turn), 1), "total": shown(m.wound(layer), 1),
			})
		}
		return list
	}
	n := m.layers()
	skipped := max(tableLayers, n-2)
	return value.Record{
		"rows": rows(1, tableLayers), "further": rows(skipped+1, n), "growth_places": growthPlaces(level, s.model(pi).growth),
		"skips": skipped > tableLayers, "skipped": skipped, "skipped_thread": shown(m.wound(skipped), 1),
	}
}

// piece draws a tidy length that ends in the last two layers of the pupil's
// table, if possible one for which the rounded numbers give the true turns.
func (s measures) piece(level int, random *rand.Rand) value.Record {
	m, exact := s.asPrinted(level, pi), s.model(pi)
	from, to := int64(floor(times(1000, m.wound(tableLayers-2)))), int64(floor(times(1000, m.wound(tableLayers))))
	step := int64(1)
	for (to-from)/(10*step) >= 4 {
		step *= 10
	}
	var lengths []value.Length
	for size := (from/step + 1) * step; size < to; size += step {
		lengths = append(lengths, metric(size))
	}
	random.Shuffle(len(lengths), func(i, j int) { lengths[i], lengths[j] = lengths[j], lengths[i] })
	chosen := lengths[max(0, slices.IndexFunc(lengths, func(length value.Length) bool {
		w := m.withLength(mm(length)).wind()
		return w.lastTurns > 1 && w.lastTurns < m.perLayer && w.turns == exact.withLength(mm(length)).wind().turns
	}))]
	record := s.steps(m.withLength(mm(chosen)))
	record["given"] = chosen
	return record
}

// cord leaves a gap of at least half its thickness, so that rounding to the nearest turn is wrong.
func cord(random *rand.Rand) value.Record {
	thickness := []int{4, 6, 7, 8}[random.IntN(4)]
	turns, gap := 6+random.IntN(7), thickness-1-random.IntN(thickness/2)
	return value.Record{
		"height": metric(int64(1000 * (turns*thickness + gap))), "thickness": metric(int64(1000 * thickness)),
		"turns": turns, "gap": metric(int64(1000 * gap)),
	}
}

func smallSpool(l *locale.Locale, random *rand.Rand) value.Record {
	perLayer, layers := 6+random.IntN(4), 3+random.IntN(3)
	last := 2 + random.IntN(perLayer-3)
	return value.Record{
		"figure":          smallSection(l, perLayer, layers, last),
		"turns_per_layer": perLayer, "layers": layers, "last_turns": last,
		"turns": perLayer*(layers-1) + last, "if_full": perLayer * layers,
	}
}

// timing draws two different times in which the machine makes whole turns.
func timing(rpm int, random *rand.Rand) value.Record {
	unit := int(seconds(1, rpm).Num().Int64())
	run := func(time int) value.Record { return value.Record{"seconds": time, "turns": rpm * time / 60} }
	return value.Record{"first": run(unit * (6 + random.IntN(10))), "second": run(unit * 5 * (4 + random.IntN(8)))}
}

func (s measures) extremes(random *rand.Rand) value.Record {
	order := []string{"short", "long", "thin", "tall", "no_core", "huge_core"}
	random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	m := s.model(pi)
	m.core = new(big.Rat)
	return value.Record{"order": order, "no_core_turns": m.wind().turns}
}
