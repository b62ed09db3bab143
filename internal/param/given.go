package param

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/value"
	"example.com/puzzlepress/internal/yml"
)

// Given is what a document says about its parameters, checked.
type Given struct {
	specs  []Spec
	offers map[string]offer
	// replaced are the parameters that are given in another way.
	replaced []string
}

// offer is the values that a parameter may take on a sheet; a fixed one has one.
type offer struct {
	count int64
	at    func(index int64) argument
}

func offerOf(args ...argument) offer {
	return offer{int64(len(args)), func(i int64) argument { return args[i] }}
}

func (o offer) pick(random func() *rand.Rand) argument {
	if o.count == 1 {
		return o.at(0)
	}
	return o.at(int64(seed.Below(random(), uint64(o.count))))
}

// Read checks a document's params, which may be nil, against their owner's descriptions.
func Read(owner string, specs []Spec, params *yml.Node) (Given, error) {
	given := Given{specs: specs, offers: map[string]offer{}}
	if params == nil || params.Kind == yml.Empty {
		return given, nil
	}
	if params.Kind != yml.Map {
		return given, params.Mismatch("params", "a group of keys", "").Hintf("write each parameter as \"name: value\" on an indented line of its own")
	}
	var errs []error
	places := map[string]diag.Pos{}
	for _, field := range params.Fields[:min(len(params.Fields), len(specs)+diag.MaxErrors)] {
		spec, known := find(specs, field)
		if !known {
			errs = append(errs, field.Pos.Errorf("%s has no parameter %q", owner, field.Key).Hintf("%s", diag.Suggest(field.Key, Names(specs))))
			continue
		}
		offer, err := spec.readOffer(field.Value)
		given.offers[spec.Name], places[spec.Name], errs = offer, field.Pos, append(errs, err)
	}
	for _, spec := range specs {
		if spec.Replaces == "" || !given.has(spec.Name) {
			continue
		}
		given.replaced = append(given.replaced, spec.Replaces)
		if given.has(spec.Replaces) {
			errs = append(errs, places[spec.Name].Errorf("%s and %s are both given", spec.Name, spec.Replaces).Hintf("keep one of the two"))
		}
	}
	return given, errors.Join(errs...)
}

// find prefers the exact name, since a template may have both n and N.
func find(specs []Spec, field yml.Field) (Spec, bool) {
	i := slices.IndexFunc(specs, func(s Spec) bool { return s.Name == field.Key })
	if i < 0 {
		i = slices.IndexFunc(specs, func(s Spec) bool { return yml.Fold(s.Name) == field.Name() })
	}
	if i < 0 {
		return Spec{}, false
	}
	return specs[i], true
}

// Names lists the parameters.
func Names(specs []Spec) []string {
	names := make([]string, len(specs))
	for i, spec := range specs {
		names[i] = spec.Name
	}
	return names
}

// Names lists the parameters that could be given.
func (g Given) Names() []string { return Names(g.specs) }

func (g Given) has(name string) bool {
	_, given := g.offers[name]
	return given
}

func (s Spec) readOffer(node *yml.Node) (offer, error) {
	if node.Kind != yml.Map {
		arg, err := s.read(node)
		return offerOf(arg), err
	}
	var oneOf, from, to, step *yml.Node
	if err := node.Read("a drawn parameter", yml.Keys{"one_of": keep(&oneOf), "from": keep(&from), "to": keep(&to), "step": keep(&step)}); err != nil {
		return offer{}, err
	}
	switch {
	case oneOf != nil && len(node.Fields) == 1:
		return s.readOneOf(oneOf)
	case oneOf == nil && from != nil && to != nil:
		return s.readRange(from, to, step)
	default:
		return offer{}, node.Pos.Errorf("to be drawn, %s needs either one_of, or from and to", s.Name).Hintf("for example, one_of: [%s]", s.example())
	}
}

func (s Spec) readOneOf(list *yml.Node) (offer, error) {
	if list.Kind != yml.List {
		return offer{}, list.Mismatch("one_of", "a list", "one_of: ["+s.example()+"]")
	}
	if len(list.Items) == 0 {
		return offer{}, list.Pos.Errorf("one_of is empty").Hintf("list the values that %s may take", s.Name)
	}
	if len(list.Items) > maxItems {
		return offer{}, list.Pos.Errorf("one_of has more than %d items", maxItems).Hintf("give a range with from and to")
	}
	args, errs := make([]argument, len(list.Items)), make([]error, len(list.Items))
	for i, item := range list.Items {
		args[i], errs[i] = s.read(item)
	}
	return offerOf(args...), errors.Join(errs...)
}

func (s Spec) readRange(from, to, step *yml.Node) (offer, error) {
	if s.Kind != Integer && s.Kind != Length {
		return offer{}, from.Pos.Errorf("%s is neither a whole number nor a length, so it has no range", s.Name).Hintf("list its values with one_of")
	}
	first, fromErr := s.read(from)
	last, toErr := s.read(to)
	if err := errors.Join(fromErr, toErr); err != nil {
		return offer{}, err
	}
	if first.magnitude() > last.magnitude() {
		return offer{}, from.Pos.Errorf("the range from %s to %s is empty", from.Text, to.Text).Hintf("swap the two")
	}
	stride, err := s.readStep(step, first, last)
	if err != nil {
		return offer{}, err
	}
	return offer{(last.magnitude()-first.magnitude())/stride + 1, func(i int64) argument {
		arg := first
		if s.Kind == Integer {
			arg.whole += int(i * stride)
		} else {
			arg.length, _ = value.Micrometres(first.magnitude() + i*stride).In(first.length.Quantity().Unit)
		}
		return arg
	}}, nil
}

// readStep keeps drawn lengths as tidy as the ends of their range: without a
// step, they go up in the last decimal place that either end uses.
func (s Spec) readStep(step *yml.Node, first, last argument) (int64, error) {
	switch {
	case step != nil && s.Kind == Integer:
		n, err := step.Int("step", 1, max(1, last.whole-first.whole))
		return int64(n), err
	case step != nil:
		length, err := step.Length("step", s.example(), value.Micrometres(1), s.longest())
		return length.Micrometres(), err
	case s.Kind == Integer:
		return 1, nil
	}
	unit := first.length.Quantity().Unit
	stride := min(s.builtinLength("1 "+unit).Micrometres(), s.builtinLength("1 "+last.length.Quantity().Unit).Micrometres())
	for stride%10 == 0 && (first.magnitude()%stride != 0 || last.magnitude()%stride != 0) {
		stride /= 10
	}
	return stride, nil
}

func (a argument) magnitude() int64 { return int64(a.whole) + a.length.Micrometres() }

// Draw returns one sheet's arguments. Parameters that were left out come from
// the pool of the level, if it is from 1 to 3 and there is one, and else take
// their defaults. Another attempt draws from the pools again, but keeps what
// was drawn from the user's own values.
func (g Given) Draw(from seed.Seed, level, attempt int) Args {
	args := Args{values: make(map[string]argument, len(g.specs))}
	for _, spec := range g.specs {
		random := func() *rand.Rand { return from.With("parameter").Random(spec.Name) }
		switch offer, given := g.offers[spec.Name]; {
		case given:
			args.values[spec.Name], args.drawn = offer.pick(random), args.drawn || offer.count > 1
		case slices.Contains(g.replaced, spec.Name):
		case level > 0 && len(spec.Pools[level-1]) > 0:
			pool := spec.Pools[level-1]
			index := seed.Below(from.With("pool", strconv.Itoa(attempt)).Random(spec.Name), uint64(len(pool)))
			args.values[spec.Name], args.drawn, args.pooled = spec.builtin(pool[index]), true, true
		case spec.initial != nil:
			args.values[spec.Name] = *spec.initial
		case spec.Default != "":
			args.values[spec.Name] = spec.builtin(spec.Default)
		}
	}
	return args
}
