package value

import (
	"math/big"
	"regexp"
	"slices"
	"strings"

	"example.com/puzzlepress/internal/diag"
)

// Length is a whole number of micrometres and the unit it prints in.
type Length struct {
	micrometres int64
	unit        string
	// morePlaces is how many decimal places beyond usualPlaces it was typed with.
	morePlaces int
}

const usualPlaces = 4

type lengthUnit struct {
	name        string
	micrometres *big.Rat
	otherNames  []string
}

var lengthUnits = []lengthUnit{
	{"mm", big.NewRat(1e3, 1), []string{"millimetre", "millimetres", "millimeter", "millimeters"}},
	{"cm", big.NewRat(1e4, 1), []string{"centimetre", "centimetres", "centimeter", "centimeters", "zentimeter"}},
	{"dm", big.NewRat(1e5, 1), nil},
	{"m", big.NewRat(1e6, 1), []string{"metre", "metres", "meter", "meters"}},
	{"km", big.NewRat(1e9, 1), nil},
	{"µm", big.NewRat(1, 1), []string{"μm", "um"}},
	{"in", big.NewRat(25400, 1), []string{"inch", "inches", "zoll", `"`, "″", "”"}},
	{"ft", big.NewRat(304800, 1), []string{"foot", "feet"}},
	{"yd", big.NewRat(914400, 1), []string{"yard", "yards"}},
	{"pt", big.NewRat(25400, 72), []string{"point", "points"}},
}

func findUnit(name string) (lengthUnit, bool) {
	name = strings.ToLower(name)
	i := slices.IndexFunc(lengthUnits, func(u lengthUnit) bool { return u.name == name || slices.Contains(u.otherNames, name) })
	if i < 0 {
		return lengthUnit{}, false
	}
	return lengthUnits[i], true
}

// Micrometres returns the length that prints in millimetres.
func Micrometres(n int64) Length { return Length{micrometres: n, unit: "mm"} }

// Micrometres returns the exact length.
func (l Length) Micrometres() int64 { return l.micrometres }

// MM returns the length in millimetres, for geometry.
func (l Length) MM() float64 { return float64(l.micrometres) / 1000 }

// In returns the same length printing in another unit, if there is such a unit.
func (l Length) In(unit string) (Length, bool) {
	found, ok := findUnit(unit)
	return Length{micrometres: l.micrometres, unit: found.name}, ok
}

// Quantity returns the length as it prints.
func (l Length) Quantity() Quantity {
	unit, ok := findUnit(l.unit)
	if !ok {
		unit = lengthUnits[0]
	}
	number := new(big.Rat).Quo(big.NewRat(l.micrometres, 1), unit.micrometres)
	if exact, ends := Exactly(number); ends {
		return Quantity{exact, unit.name}
	}
	// Points and inches were rounded to micrometres when read: find what was typed.
	mostPlaces := usualPlaces + l.morePlaces
	for places := range mostPlaces {
		if typed := Round(number, places); toMicrometres(typed.Rat(), unit).Int64() == l.micrometres {
			return Quantity{Decimal{number: typed.number, places: places}, unit.name}
		}
	}
	return Quantity{Round(number, mostPlaces), unit.name}
}

// String returns the length as a config would give it: "0.5 mm".
func (l Length) String() string { return l.Quantity().String() }

func toMicrometres(number *big.Rat, unit lengthUnit) *big.Int {
	return Round(new(big.Rat).Mul(number, unit.micrometres), 0).Rat().Num()
}

var lengthForm = regexp.MustCompile(`^([-+−]?[0-9.,]*[0-9][0-9.,' \x{a0}\x{202f}\x{2009}]*?)[\s\x{a0}\x{202f}\x{2009}]*([^0-9.,\s\x{a0}\x{202f}\x{2009}]*)$`)

// ParseLength reads "85 mm", "8,5cm" or "3.5 in". The example is shown in hints.
func ParseLength(text, example string) (Length, error) {
	parts := lengthForm.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return Length{}, diag.Errorf("%q is not a length", text).Hintf("write a number and a unit, such as %s", example)
	}
	if parts[2] == "" {
		_, usual, _ := strings.Cut(example, " ")
		return Length{}, diag.Errorf("the length %s has no unit", parts[1]).
			Hintf("add one, as in \"%s %s\"; the units are mm, cm, m, in and pt", parts[1], usual)
	}
	unit, known := findUnit(parts[2])
	if !known {
		return Length{}, diag.Errorf("%q is not a unit of length", parts[2]).Hintf("use mm, cm, m, km, in, ft, yd or pt")
	}
	number, err := parseDecimal(parts[1], " "+unit.name)
	if err != nil {
		return Length{}, err
	}
	const farthest = 1e15 // a million kilometres: sums and small multiples still fit 64 bits
	micrometres := toMicrometres(number, unit)
	if micrometres.CmpAbs(big.NewInt(farthest)) > 0 {
		return Length{}, diag.Errorf("the length %s is absurdly long", text).Hintf("a usual value is %s", example)
	}
	places, _ := number.FloatPrec()
	return Length{micrometres.Int64(), unit.name, max(0, places-usualPlaces)}, nil
}
