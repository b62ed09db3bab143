package formula

import (
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func FuzzFormula(f *testing.F) {
	for _, source := range documented(f) {
		f.Add(source, "−1,5", false)
	}
	f.Add(`\hline\overset{\,}{\displaystyle}\\[-2mm]\not\quad^{}\sqrt[]{\!}\mathbb{}\text{\textbf@}`, "", true)
	f.Fuzz(checkFormula)
}

func checkFormula(t *testing.T, source, text string, display bool) {
	count := strings.Count(slots(source), string(Slot))
	options := Options{Size: em, BlankWidth: 20, Display: display, Bold: len(source)%2 == 0}
	with := func(value Value) []Box {
		pieces, err := typeset(source, options, slices.Repeat([]Value{value}, count)...)
		checkResult(t, slots(source), pieces, err)
		return pieces
	}
	with(Value{Text: text, Denominator: text, Unit: text})
	if !reflect.DeepEqual(with(Value{Text: text, Answer: true}), with(answers[1])) {
		t.Errorf("%s: the sheet depends on the answer", source)
	}
}

// TestRandomTokens reaches the odd nestings that changing single bytes seldom builds.
func TestRandomTokens(t *testing.T) {
	common := strings.Fields(`{ } {} {@} {x} ^ _ ' @ 1 , - = | ] [ & \\ \, \! \left( \right. \begin{cases} \end{cases}`)
	commands := commandNames()
	commands = slices.DeleteFunc(commands, func(name string) bool { return symbols[name].text != "" })
	random := rand.New(rand.NewPCG(1, 2))
	for range 10000 {
		var source strings.Builder
		for range 1 + random.IntN(6) {
			if random.IntN(3) == 0 {
				source.WriteString(`\` + commands[random.IntN(len(commands))] + " ")
			} else {
				source.WriteString(common[random.IntN(len(common))])
			}
		}
		checkFormula(t, source.String(), "−2", random.IntN(2) == 0)
	}
}

func checkResult(t *testing.T, source string, pieces []Box, err error) {
	t.Helper()
	if err != nil {
		if e, ok := errors.AsType[*Error](err); !ok || e.Offset < 0 || e.Offset > len(source) || e.Cause == "" || e.Advice == "" {
			t.Fatalf("%s: incomplete error %#v", source, err)
		}
		return
	}
	if len(pieces) == 0 {
		t.Fatalf("%s: no pieces", source)
	}
	for _, b := range pieces {
		sum := b.Width + b.Ascent + b.Descent + b.SpaceAfter
		for _, r := range shapes(b) {
			sum += r.X + r.Y + r.W + r.H
		}
		for _, m := range marks(b) {
			sum += m.At.X + m.At.Y
		}
		if math.IsNaN(sum) || math.IsInf(sum, 0) || min(b.Width, b.Ascent, b.Descent) < 0 {
			t.Fatalf("%s: impossible box %+v", source, b)
		}
	}
}
