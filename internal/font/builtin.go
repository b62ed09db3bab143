package font

import (
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"codeberg.org/go-fonts/liberation/liberationmonobold"
	"codeberg.org/go-fonts/liberation/liberationmonobolditalic"
	"codeberg.org/go-fonts/liberation/liberationmonoitalic"
	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansbolditalic"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/stix/stix2mathregular"
	"codeberg.org/go-fonts/stix/stix2textbold"
	"codeberg.org/go-fonts/stix/stix2textbolditalic"
	"codeberg.org/go-fonts/stix/stix2textitalic"
	"codeberg.org/go-fonts/stix/stix2textregular"
)

// Family is a typeface, named by its job.
type Family uint8

// The families.
const (
	Serif   Family = iota // running text
	Sans                  // headings and the labels of figures
	Mono                  // code
	Math                  // the signs in formulas; one weight, upright
	Display               // letters as symbols on cards; one weight, upright
)

// Style chooses a face. The zero Style is plain running text.
type Style struct {
	Family       Family
	Bold, Italic bool
}

type lazyFace func() *Face

func builtin(data []byte) lazyFace {
	return sync.OnceValue(func() *Face {
		face, err := Parse(data)
		if err != nil {
			panic("a built-in font is damaged: " + err.Error())
		}
		return face
	})
}

var (
	mathFace   = builtin(stix2mathregular.TTF)
	signs      = builtin(dejavusans.TTF)
	heavySigns = builtin(dejavusansbold.TTF)

	// families holds regular, bold, italic and bold italic.
	families = [...][4]lazyFace{
		Serif: {
			builtin(stix2textregular.TTF), builtin(stix2textbold.TTF),
			builtin(stix2textitalic.TTF), builtin(stix2textbolditalic.TTF),
		},
		Sans: {
			builtin(liberationsansregular.TTF), builtin(liberationsansbold.TTF),
			builtin(liberationsansitalic.TTF), builtin(liberationsansbolditalic.TTF),
		},
		Mono: {
			builtin(liberationmonoregular.TTF), builtin(liberationmonobold.TTF),
			builtin(liberationmonoitalic.TTF), builtin(liberationmonobolditalic.TTF),
		},
		Math:    {mathFace, mathFace, mathFace, mathFace},
		Display: {heavySigns, heavySigns, heavySigns, heavySigns},
	}
)

func (s Style) face() *Face {
	variant := 0
	if s.Bold {
		variant++
	}
	if s.Italic {
		variant += 2
	}
	return families[s.Family][variant]()
}

// fallbacks lists the built-in faces to try for a character that s lacks, the
// most alike first.
func (s Style) fallbacks() []lazyFace {
	switch {
	case s.Family == Serif || s.Family == Math:
		return []lazyFace{mathFace, families[Serif][0], families[Sans][0], signs}
	case s.Bold || s.Family == Display:
		return []lazyFace{heavySigns, families[Sans][1], signs, mathFace, families[Serif][1]}
	default:
		return []lazyFace{signs, families[Sans][0], mathFace, families[Serif][0]}
	}
}
