package shoes

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/locale"
)

const (
	// mostDrawn is the most pairs that can be drawn, since each has a letter.
	mostDrawn   = 26
	longestName = 14
)

type colour struct {
	name  string
	paint draw.Color
}

// palette has the named colours by label, those in every pencil case first.
var palette = [mostDrawn]struct {
	key string
	rgb uint32
}{
	{"red", 0xdc3b35}, {"blue", 0x2f74c8}, {"yellow", 0xf9d235}, {"green", 0x3a9e4f}, {"orange", 0xf58f29},
	{"purple", 0x8650b0}, {"pink", 0xf7a6c6}, {"brown", 0x8a5a36}, {"grey", 0x9b9ea4}, {"turquoise", 0x38c6c4},
	{"black", 0x34333a}, {"white", 0xffffff}, {"beige", 0xdfc9a3}, {"navy", 0x223a75}, {"lime", 0xaad94a},
	{"gold", 0xd2a52a}, {"silver", 0xcdd1d6}, {"olive", 0x7d8035}, {"maroon", 0x83233a}, {"light_blue", 0xa3d2f4},
	{"dark_green", 0x1e5c38}, {"magenta", 0xd6309a}, {"mint", 0xabe8cb}, {"lilac", 0xc9ade6}, {"coral", 0xfa8472},
	{"teal", 0x1a7884},
}

func named(index int, l *locale.Locale) colour {
	return colour{l.Label("shoes." + palette[index].key), draw.RGB(palette[index].rgb)}
}

func letter(pair int) string { return string(rune('A' + pair)) }

// withSpares fills the colours up to mostDrawn with others from the palette.
func withSpares(colours []colour, l *locale.Locale) []colour {
	for i := range palette {
		if spare := named(i, l); len(colours) < mostDrawn && !slices.ContainsFunc(colours, spare.resembles) {
			colours = append(colours, spare)
		}
	}
	return colours
}

func (c colour) resembles(other colour) bool {
	return c.paint == other.paint || strings.EqualFold(c.name, other.name)
}

func readColours(in generator.Input) ([]colour, error) {
	texts, pos := in.Args.Texts("colours"), in.Args.Pos("colours")
	if len(texts) == 0 {
		return nil, nil
	}
	if len(texts) > mostDrawn {
		return nil, pos.Errorf("colours lists %d colours, and at most %d can be drawn", len(texts), mostDrawn).Hintf("shorten the list")
	}
	known, err := generator.Once(in, "shoes.vocabulary", func() (vocabulary, error) { return loadVocabulary(in) })
	if err != nil {
		return nil, err
	}
	var colours []colour
	var errs []error
	for pair, text := range texts {
		c, err := known.read(text, pair, in.Locale)
		if err == nil && slices.ContainsFunc(colours, c.resembles) {
			err = diag.Errorf("the colour %q is in the list twice", text).Hintf("give each pair a colour and a name of its own")
		}
		colours, errs = append(colours, c), append(errs, diag.Locate(err, pos))
	}
	return colours, errors.Join(errs...)
}

// A vocabulary has the palette's names in all languages, so that one config serves them all.
type vocabulary struct {
	words []string
	index map[string]int
}

func loadVocabulary(in generator.Input) (vocabulary, error) {
	v := vocabulary{index: map[string]int{}}
	for _, tag := range locale.Tags {
		l, err := locale.Load(tag, in.Files)
		if err != nil {
			return v, err
		}
		for i, entry := range palette {
			words := []string{entry.key, named(i, l).name}
			if also := entry.key + "_also"; slices.Contains(l.Keys("shoes"), also) {
				words = append(words, strings.Split(l.Label("shoes."+also), ", ")...)
			}
			for _, word := range words {
				v.words, v.index[fold(word)] = append(v.words, word), i
			}
		}
	}
	return v, nil
}

var plainSpelling = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "\u0308", "e", "ß", "ss", " ", "", "-", "", "_", "")

func fold(word string) string { return plainSpelling.Replace(strings.ToLower(word)) }

var hexColour = regexp.MustCompile(`^(.*?)\s*#([0-9a-fA-F]{6})$`)

func (v vocabulary) read(text string, pair int, l *locale.Locale) (colour, error) {
	if i, known := v.index[fold(text)]; known {
		return named(i, l), nil
	}
	parts := hexColour.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		hint := `use a name such as red or blau, or a code in quotes: "#87ceeb", "sky #87ceeb"`
		if word, found := diag.Closest(strings.ToLower(text), v.words); found {
			hint = "did you mean " + strconv.Quote(word) + "?"
		}
		return colour{}, diag.Errorf("there is no colour %.40q", text).Hintf("%s", hint)
	}
	name := parts[1]
	if name == "" {
		name = l.Label("shoes.unnamed", letter(pair))
	} else if utf8.RuneCountInString(name) > longestName {
		return colour{}, diag.Errorf("the name %.40q is too long to stand under a shoe", name).Hintf("use at most %d letters", longestName)
	}
	rgb, err := strconv.ParseUint(parts[2], 16, 32)
	return colour{name, draw.RGB(uint32(rgb))}, err
}
