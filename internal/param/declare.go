package param

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlepress/internal/value"
	"example.com/puzzlepress/internal/yml"
)

const maxDeclared = 200

// Declare adds a template's own parameters, which may be nil, to those of its
// puzzle. Declaring one that the puzzle has gives it another default.
func Declare(inherited []Spec, declarations *yml.Node) ([]Spec, error) {
	specs := slices.Clone(inherited)
	if declarations == nil {
		return specs, nil
	}
	if len(declarations.Fields) > maxDeclared {
		return specs, declarations.Fields[maxDeclared].Pos.Errorf("there are more than %d parameters", maxDeclared).Hintf("split the template")
	}
	var errs []error
	for _, field := range declarations.Fields {
		d := declaration{initial: field.Value}
		if field.Value.Kind == yml.Map {
			if err := d.read(field); err != nil {
				errs = append(errs, err)
				continue
			}
		}
		i := slices.IndexFunc(inherited, func(s Spec) bool { return s.Name == field.Key })
		if i < 0 {
			spec, err := d.spec(field.Key)
			specs, errs = append(specs, spec), append(errs, err)
			continue
		}
		if d.min != nil || d.max != nil || d.choices != nil || d.initial.Kind != yml.Scalar {
			errs = append(errs, field.Pos.Errorf("%s is a parameter of the puzzle", field.Key).Hintf("a template can give it only another default"))
			continue
		}
		_, err := specs[i].read(d.initial)
		specs[i].Default, specs[i].Pools, errs = d.initial.Text, [3][]string{}, append(errs, err)
	}
	return specs, errors.Join(errs...)
}

type declaration struct {
	initial, min, max, choices *yml.Node
	help                       string
}

func keep(place **yml.Node) func(*yml.Node) error {
	return func(n *yml.Node) error { *place = n; return nil }
}

func (d *declaration) read(field yml.Field) error {
	d.initial = nil
	err := field.Value.Read("a parameter", yml.Keys{
		"default": keep(&d.initial), "min": keep(&d.min), "max": keep(&d.max), "choices": keep(&d.choices),
		"help": func(n *yml.Node) (err error) { d.help, err = n.String("help", "How many socks there are"); return err },
	})
	if err == nil && d.initial == nil {
		err = field.Pos.Errorf("the parameter %s has no default", field.Key).Hintf("for example, %s: {default: 12, min: 4, max: 20}", field.Key)
	}
	return err
}

func (d declaration) spec(name string) (Spec, error) {
	spec := Spec{Name: name, Help: d.help, Kind: kindOf(d.initial), Default: d.initial.Text}
	var err error
	if d.choices != nil {
		if spec.Choices, err = (Spec{Name: "choices"}).readTexts(d.choices); err != nil {
			return spec, err
		}
		if spec.Kind != Texts {
			spec.Kind = Choice
		}
		if len(spec.Choices) == 0 {
			return spec, d.choices.Pos.Errorf("choices is empty").Hintf("list the values that %s may take", name)
		}
	}
	for _, bound := range []*yml.Node{d.min, d.max} {
		if bound != nil && spec.Kind == Integer && kindOf(bound) == Number {
			spec.Kind = Number
		}
	}
	if spec.Min, err = spec.readBound(d.min); err != nil {
		return spec, err
	}
	if spec.Max, err = spec.readBound(d.max); err != nil {
		return spec, err
	}
	spec.numeric = spec.Kind == Choice && allNumbers(d.choices) || spec.Kind == Texts && allNumbers(d.initial)
	arg, err := spec.read(d.initial)
	spec.initial = &arg
	if spec.Kind == Texts {
		spec.Default = strings.Join(arg.texts, ", ")
	}
	return spec, err
}

func (s Spec) readBound(bound *yml.Node) (string, error) {
	if bound == nil {
		return "", nil
	}
	if s.Kind != Integer && s.Kind != Length && s.Kind != Number {
		return "", bound.Pos.Errorf("%s is no number, so it has no range", s.Name).Hintf("list its values under choices")
	}
	arg, err := s.read(bound)
	switch {
	case err != nil:
		return "", err
	case s.Kind == Integer:
		return strconv.Itoa(arg.whole), nil
	default:
		return bound.Text, nil
	}
}

var numberForm = regexp.MustCompile(`^[-+−]?[0-9]*[.,]?[0-9]+( ?/ ?[0-9]+)?$`)

// allNumbers reports whether a list is one to calculate with. 007 is a name.
func allNumbers(list *yml.Node) bool {
	return len(list.Items) > 0 && !slices.ContainsFunc(list.Items, func(item *yml.Node) bool {
		text := item.Text
		return !numberForm.MatchString(text) || len(text) > 1 && text[0] == '0' && '0' <= text[1] && text[1] <= '9'
	})
}

// kindOf tells a parameter's kind from its default.
func kindOf(initial *yml.Node) Kind {
	if initial.Kind == yml.List {
		return Texts
	}
	if _, err := strconv.Atoi(initial.Text); err == nil {
		return Integer
	}
	if numberForm.MatchString(initial.Text) {
		return Number
	}
	// Going by the unit alone, so that "1.500 m" is reported and not taken as text.
	if unit := strings.TrimLeft(initial.Text, "0123456789.,"); unit != initial.Text {
		if _, isUnit := (value.Length{}).In(strings.TrimSpace(unit)); isUnit {
			return Length
		}
	}
	if _, err := value.ParseLength(initial.Text, ""); err == nil {
		return Length
	}
	if folded := yml.Fold(initial.Text); folded == "true" || folded == "false" {
		return Flag
	}
	return Text
}
