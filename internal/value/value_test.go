package value

import (
	"encoding/json"
	"flag"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func TestParseLength(t *testing.T) {
	for _, c := range []struct {
		typed       string
		micrometres int64
		printed     string
	}{
		{"85 mm", 85_000, "85 mm"}, {"8,5cm", 85_000, "8.5 cm"}, {" 50M ", 50_000_000, "50 m"}, {"3.5 in", 88_900, "3.5 in"},
		{`2"`, 50_800, "2 in"}, {"11.5\u00a0pt", 4057, "11.5 pt"}, {",5 mm", 500, "0.5 mm"}, {"0,125 m", 125_000, "0.125 m"},
		{"1 500 m", 1_500_000_000, "1500 m"}, {"010 mm", 10_000, "10 mm"}, {"−2 Zentimeter", -20_000, "-2 cm"},
	} {
		got, err := ParseLength(c.typed, "5 mm")
		if err != nil || got.Micrometres() != c.micrometres || got.String() != c.printed {
			t.Errorf("%q is %d µm, %s, %v; want %d µm, %s", c.typed, got.Micrometres(), got, err, c.micrometres, c.printed)
		}
	}
}

func TestLengthsThatAreRefused(t *testing.T) {
	for typed, want := range map[string]string{
		"85": `as in "85 mm"`, "1.500 m": "write 1500 m or 1.5 m", "1,125 m": "write 1125 m or 1,1250 m", "2.000 m": "write 2000 m or 2 m",
		"5 kg": "not a unit", "": "not a length", "1e3 mm": "not a length", "1.2.3 m": "not a number", "9999999 km": "absurdly",
		strings.Repeat("1", 41) + " m": "more than 40 digits",
	} {
		if _, err := ParseLength(typed, "5 mm"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", typed, err, want)
		}
	}
}

func TestParseDecimal(t *testing.T) {
	for typed, want := range map[string]string{"010": "10", "0.10": "1/10", "2,7": "27/10", "-.5": "-1/2", "12'345": "12345", "1234.567": "1234567/1000"} {
		if got, err := ParseDecimal(typed); err != nil || got.RatString() != want {
			t.Errorf("%q: got %v, %v; want %s", typed, got, err, want)
		}
	}
	for _, typed := range []string{"0x10", "1e3", "1_000", "1/2", "1,000", "1 2", "NaN", "-"} {
		if got, err := ParseDecimal(typed); err == nil {
			t.Errorf("%q is read as %v", typed, got)
		}
	}
}

func TestRound(t *testing.T) {
	for _, c := range []struct {
		got     Decimal
		want    string
		rounded bool
	}{
		{Round(big.NewRat(5, 2), 0), "3", true}, {Round(big.NewRat(-5, 2), 0), "-3", true}, {Round(big.NewRat(-1, 1000), 2), "0.00", true},
		{Round(big.NewRat(5, 2), 2), "2.50", false}, {Round(big.NewRat(1250, 1), -2), "1300", true}, {RoundFloat(2.675, 2), "2.68", true},
		{RoundFloat(2, 1), "2.0", true}, {Shortest(big.NewRat(1, 8), 4), "0.125", false}, {Shortest(big.NewRat(2, 3), 2), "0.67", true}, {Decimal{}, "0", false},
	} {
		if c.got.String() != c.want || c.got.Rounded() != c.rounded {
			t.Errorf("got %s, rounded %t; want %s, %t", c.got, c.got.Rounded(), c.want, c.rounded)
		}
	}
}

func TestRoundingAgreesWithMathBig(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := big.NewRat(rapid.Int64Range(-1e9, 1e9).Draw(t, "above"), rapid.Int64Range(1, 2000).Draw(t, "below"))
		places := rapid.IntRange(0, 6).Draw(t, "places")
		want, _ := new(big.Rat).SetString(x.FloatString(places))
		if got := Round(x, places); got.Rat().Cmp(want) != 0 {
			t.Fatalf("got %s, want %s", got, want)
		}
	})
}

func TestJSON(t *testing.T) {
	plain, _ := JSON(Record{
		"n": 3, "whole": big.NewRat(4, 2), "fraction": big.NewRat(19, 22), "decimal": Round(big.NewRat(5, 2), 2), "length": Micrometres(500),
		"list": []int{1, 2}, "empty": []int{}, "figure": Figure{}, "figures": []Figure{{}}, "inner": Record{"figure": Figure{}},
	})
	const want = `{"decimal":2.50,"empty":[],"fraction":"19/22","length":"0.5 mm","list":[1,2],"n":3,"whole":2}`
	if got, err := json.Marshal(plain); err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestFitted(t *testing.T) {
	figure := Fitted("", func(font.Set) Art { return Art{Drawing: draw.Drawing{Width: 100, Height: 10}} })
	for room, want := range map[float64]float64{200: 100, 80: 80, 10: 60} {
		if art, _ := figure.Draw(Room{Width: room, Height: 100, FontSize: UsualFontSize}); art.Width != want {
			t.Errorf("in %g mm it is %g mm wide, want %g", room, art.Width, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"8,5cm", "1.500 m", "1 500,25 pt", "−3 in", "010", "1'000", "0.00002 in", "1.234567 yd"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		number, numberErr := ParseDecimal(text)
		length, lengthErr := ParseLength(text, "5 mm")
		for _, e := range append(diag.Split(numberErr), diag.Split(lengthErr)...) {
			if e.Advice == "" {
				t.Fatalf("no hint: %v", e)
			}
		}
		if numberErr == nil && (number == nil || lengthErr == nil) {
			t.Fatalf("%q is the number %v and the length %v", text, number, length)
		}
		if lengthErr != nil {
			return
		}
		// What a length prints as stands for the same length.
		q := length.Quantity()
		unit, _ := findUnit(q.Unit)
		if off := toMicrometres(q.Number.Rat(), unit).Int64() - length.Micrometres(); off != 0 {
			t.Fatalf("%q prints as %s, which is %d µm off", text, q, off)
		}
	})
}
