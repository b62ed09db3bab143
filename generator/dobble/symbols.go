package dobble

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/font"
	"example.com/puzzlepress/internal/library"
	"example.com/puzzlepress/internal/locale"
	"example.com/puzzlepress/internal/parallel"
	"example.com/puzzlepress/internal/picture"
	"example.com/puzzlepress/internal/seed"
	"example.com/puzzlepress/internal/tabular"
	"example.com/puzzlepress/internal/textfile"
	"example.com/puzzlepress/internal/yml"
)

// Limits, far above real use.
const (
	mostFaces   = 4
	mostEntries = 1000
)

// symbol is what two cards can share. It may look different on each.
type symbol struct {
	name  string
	faces []*face
}

// picture returns the symbol's first face that is a picture, or nil.
func (s symbol) picture() *face {
	if i := slices.IndexFunc(s.faces, func(f *face) bool { return f.isPicture }); i >= 0 {
		return s.faces[i]
	}
	return nil
}

func (s symbol) usualFace() *face { return cmp.Or(s.picture(), s.faces[0]) }

func (s symbol) isNameless() bool { return len(s.faces) == 1 && s.faces[0].nameless }

// isPlain reports whether the symbol is known at a glance even when it is tiny.
func (s symbol) isPlain() bool {
	return s.picture() != nil || len(s.faces) == 1 && utf8.RuneCountInString(s.name) <= 3
}

// entry is a symbol as the user wrote it: a cell for each face, and the folder in which pictures are.
type entry struct {
	cells []tabular.Cell
	dir   string
}

// readSymbols returns the user's own symbols, or none.
func readSymbols(in generator.Input) ([]symbol, error) {
	node := in.Args.Node("symbols")
	if node == nil {
		return nil, nil
	}
	entries, err := readEntries(in, node)
	if err == nil && len(entries) > mostEntries {
		err = diag.Errorf("there are %d symbols, but a deck uses at most %d", len(entries), mostSymbols).Hintf("choose some of them")
	}
	if err != nil {
		return nil, diag.Locate(err, node.Pos)
	}
	// Every file is tried, so that one run reports all that are damaged.
	symbols, errs := make([]symbol, len(entries)), make([]error, len(entries))
	longest := largestPrinted(in.Args.Length("size").MM(), cmp.Or(givenPerCard(in), bestPlan(len(entries)).perCard()))
	err = parallel.Each(in.Context, len(entries), func(i int) error {
		symbols[i], errs[i] = newSymbol(in, entries[i], i, longest)
		return nil
	})
	if err := errors.Join(append(errs, err)...); err != nil {
		return nil, err
	}
	if symbols, err = distinct(in, symbols); err == nil {
		symbols = lookalikesLast(in, symbols)
		nameApart(symbols)
	}
	return symbols, err
}

func givenPerCard(in generator.Input) int {
	if in.Args.Given("symbols_per_card") {
		return in.Args.Int("symbols_per_card")
	}
	return 0
}

func readEntries(in generator.Input, node *yml.Node) ([]entry, error) {
	if node.Kind == yml.List {
		return listedEntries(node.Items, in.Files.Dir)
	}
	file := in.Files.Path(node.Text)
	info, statErr := os.Stat(file)
	example, isExample := findExample(in, node.Text)
	switch {
	case statErr == nil && info.IsDir():
		return folderEntries(file)
	case statErr == nil && picture.IsPicture(file):
		return nil, diag.Errorf("one picture makes no game").Hintf("name the folder that it is in")
	case statErr == nil:
		rows, err := tabular.Read(file)
		return rowEntries(in, rows, filepath.Dir(file)), err
	case isExample:
		data, name, err := in.Files.Bytes(example, textfile.MaxSize)
		if err != nil {
			return nil, err
		}
		table, err := tabular.Parse(name, data)
		return rowEntries(in, table.Rows, in.Files.Dir), err
	case strings.Contains(node.Text, ","):
		var entries []entry
		for word := range strings.SplitSeq(node.Text, ",") {
			entries = append(entries, entry{[]tabular.Cell{{Text: tabular.Tidy(word), Pos: node.Pos}}, in.Files.Dir})
		}
		return slices.DeleteFunc(entries, func(e entry) bool { return e.cells[0].Text == "" }), nil
	}
	missing := textfile.Explain(file, statErr)
	if errors.Is(statErr, fs.ErrNotExist) {
		missing.Cause = "there is no folder or file " + file
	}
	if missing.Advice == textfile.CheckTheName {
		missing.Advice += ", and the built-in sets are " + strings.Join(examples(), ", ")
	}
	return nil, missing
}

func examples() []string { return library.Stems("content/decks") }

func findExample(in generator.Input, name string) (string, bool) {
	stem := "content/decks/" + strings.ToLower(name)
	for _, language := range append(locale.Fallbacks(in.Locale.Tag()), locale.Tags[0]) {
		if file := stem + "." + language + ".csv"; slices.Contains(examples(), strings.ToLower(name)) && in.Files.Has(file) {
			return file, true
		}
	}
	return "", false
}

func listedEntries(items []*yml.Node, dir string) ([]entry, error) {
	entries, errs := make([]entry, len(items)), []error(nil)
	for i, item := range items {
		faces, err := item.Each("a symbol", "dog, or for several faces [Hund, dog]")
		if err == nil && len(faces) == 0 {
			err = item.Pos.Errorf("this symbol has no face").Hintf("remove it")
		}
		entries[i].dir, errs = dir, append(errs, err)
		for _, f := range faces {
			text, err := f.String("a face", "dog")
			entries[i].cells, errs = append(entries[i].cells, tabular.Cell{Text: tabular.Tidy(text), Pos: f.Pos}), append(errs, err)
		}
	}
	return entries, errors.Join(errs...)
}

func folderEntries(dir string) ([]entry, error) {
	files, err := os.ReadDir(dir)
	if err != nil {
		return nil, textfile.Explain(dir, err)
	}
	var entries []entry
	for _, file := range files {
		if !file.IsDir() && picture.IsPicture(file.Name()) {
			entries = append(entries, entry{[]tabular.Cell{{Text: file.Name()}}, dir})
		}
	}
	if len(entries) == 0 {
		return nil, diag.Errorf("there are no pictures in %s", dir).Hintf("put PNG, JPEG, WebP, GIF, BMP or SVG files directly into it")
	}
	// The same folder must give the same deck on a disk that stores accents decomposed.
	slices.SortStableFunc(entries, func(a, b entry) int {
		return strings.Compare(sortName(a.cells[0].Text), sortName(b.cells[0].Text))
	})
	return entries, nil
}

// sortName leaves out the extension, so that "cat" comes before "cat copy".
func sortName(file string) string {
	return strings.ToLower(norm.NFC.String(strings.TrimSuffix(file, filepath.Ext(file))))
}

var headings = strings.Fields(`word words wort wörter picture image bild symbol symbols face name german english french spanish latin
	deutsch englisch französisch spanisch latein de en fr es task question answer result aufgabe frage antwort ergebnis lösung
	fraction percentage percent decimal bruch prozent dezimalzahl term translation übersetzung vokabel`)

func rowEntries(in generator.Input, rows [][]tabular.Cell, dir string) []entry {
	isWord := func(cell tabular.Cell) bool {
		return !slices.Contains(headings, strings.TrimRight(strings.ToLower(cell.Text), " 1234"))
	}
	isLone := func(row []tabular.Cell) bool { return len(row) == 1 }
	isTitle := func() bool { return len(rows) > 1 && isLone(rows[0]) && !slices.ContainsFunc(rows[1:], isLone) }
	for len(rows) > 0 && (isTitle() || !slices.ContainsFunc(rows[0], isWord)) {
		in.Warn(rows[0][0].Pos.Errorf("this line is taken for a title or header, and is not printed").Hintf("if it is a symbol, move it further down"))
		rows = rows[1:]
	}
	entries := make([]entry, len(rows))
	for i, row := range rows {
		entries[i] = entry{slices.DeleteFunc(row, func(cell tabular.Cell) bool { return cell.Text == "" }), dir}
	}
	return entries
}

func newSymbol(in generator.Input, e entry, index int, longest float64) (symbol, error) {
	if len(e.cells) > mostFaces {
		return symbol{}, e.cells[mostFaces].Pos.Errorf("a symbol can have at most %d faces", mostFaces).Hintf("give each symbol a line of its own")
	}
	var s symbol
	var errs []error
	for i, cell := range e.cells {
		var f *face
		var err error
		if picture.IsPicture(cell.Text) {
			f, err = fileFace(in, cell.Text, e.dir, longest)
		} else {
			f, err = writtenFace(in, cell.Text, colourFor(index, i))
		}
		if errs = append(errs, diag.Locate(err, cmp.Or(cell.Pos, in.Args.Pos("symbols")))); err == nil {
			f.pos = cmp.Or(cell.Pos, in.Args.Pos("symbols"))
			s.faces = append(s.faces, f)
		}
	}
	if err := errors.Join(errs...); err != nil {
		return s, err
	}
	s.name = s.faces[0].name
	if _, err := in.Fonts.Shape(s.name, font.Style{}); err != nil && !in.Args.Flag("words") {
		s.name = in.Locale.Label("dobble.picture", strconv.Itoa(index+1))
	}
	return withWord(in, s, index)
}

// withWord gives a lone picture its name as a second face, if that is asked for.
func withWord(in generator.Input, s symbol, index int) (symbol, error) {
	if !in.Args.Flag("words") || len(s.faces) > 1 || !s.faces[0].isPicture {
		return s, nil
	}
	if s.faces[0].nameless {
		in.Warn(in.Args.Pos("words").Errorf("pictures that still have the camera's name get no word").Hintf("rename each file to what it shows, such as Grandma.jpg"))
		return s, nil
	}
	word, err := writtenFace(in, strings.ReplaceAll(s.name, "_", " "), colourFor(index, 1))
	if err != nil {
		return s, diag.Locate(err, s.faces[0].pos)
	}
	word.pos = s.faces[0].pos
	return symbol{s.name, []*face{s.faces[0], word}}, nil
}

// distinct drops a symbol that repeats another whole. One that shares only
// some faces with another would give two cards two matches.
func distinct(in generator.Input, symbols []symbol) ([]symbol, error) {
	var kept []symbol
	var errs []error
	owners := map[string]int{}
	for _, s := range symbols {
		clash := slices.IndexFunc(s.faces, func(f *face) bool { _, taken := owners[f.identity]; return taken })
		if clash < 0 {
			for _, f := range s.faces {
				owners[f.identity] = len(kept)
			}
			kept = append(kept, s)
			continue
		}
		f := s.faces[clash]
		first := kept[owners[f.identity]]
		isCopy := slices.EqualFunc(s.faces, first.faces, func(a, b *face) bool { return a.identity == b.identity })
		if isCopy || in.Args.Flag("words") && f.isPicture {
			in.Warn(f.pos.Errorf("%s is a duplicate of %s, and is left out", f.source, first.faces[0].source).Hintf("remove one of the two"))
		} else {
			errs = append(errs, f.pos.Errorf("%s is a face of two symbols, %q and %q, so some cards would match twice", f.source, first.name, s.name).
				Hintf("remove one of the two, or make them one symbol"))
		}
	}
	return kept, errors.Join(errs...)
}

// lookalikesLast warns of them, and makes them the first to be left out. Only the user can tell whether they are the same.
func lookalikesLast(in generator.Input, symbols []symbol) []symbol {
	var sure, doubtful []symbol
	for i, s := range symbols {
		f := s.picture()
		twin := slices.IndexFunc(symbols[:i], func(other symbol) bool {
			g := other.picture()
			return f != nil && g != nil && (f.glance.Resembles(g.glance) || f.name == g.name && filepath.Dir(f.source) == filepath.Dir(g.source))
		})
		if twin < 0 {
			sure = append(sure, s)
			continue
		}
		doubtful = append(doubtful, s)
		in.Warn(f.pos.Errorf("%s may be a duplicate of %s", f.source, symbols[twin].picture().source).Hintf("if they look alike, remove one, or some cards will match twice"))
	}
	return append(sure, doubtful...)
}

// nameApart numbers equal names, as of cat.png and cat.jpg.
func nameApart(symbols []symbol) {
	taken := map[string]bool{}
	for i, s := range symbols {
		for n := 2; taken[symbols[i].name]; n++ {
			symbols[i].name = s.name + " (" + strconv.Itoa(n) + ")"
		}
		taken[symbols[i].name] = true
	}
}

// spareSymbols returns built-in pictures, then letters, then numbers, none of which is among the user's own.
func spareSymbols(in generator.Input, own []symbol, count int) ([]symbol, error) {
	taken := map[string]bool{}
	for _, s := range own {
		for _, f := range s.faces {
			taken[strings.ToLower(f.name)], taken[f.identity] = true, true
		}
	}
	keys := slices.DeleteFunc(in.Locale.Keys("symbols"), func(key string) bool {
		return len(own) > 0 && (taken[key] || taken[builtinIdentity(key)] || taken[strings.ToLower(in.Locale.Label("symbols."+key))])
	})
	keys = seed.Shuffled(in.Random("symbols"), keys)[:min(count, len(keys))]
	slices.Sort(keys)
	var spares []symbol
	for i, key := range keys {
		f := builtinFace(in, key)
		s, err := withWord(in, symbol{f.name, []*face{f}}, i)
		if err != nil {
			return nil, err
		}
		spares = append(spares, s)
	}
	// I, O, W and Z could be taken for 1, 0, M and N.
	const letters = "ABCDEFGHJKLMNPQRSTUVXY"
	for i := 0; len(spares) < count; i++ {
		text := strconv.Itoa(i - len(letters) + 1)
		if i < len(letters) {
			text = letters[i : i+1]
		}
		if taken[strings.ToLower(text)] {
			continue
		}
		f, err := writtenFace(in, text, colourFor(i, 0))
		if err != nil {
			return nil, err
		}
		spares = append(spares, symbol{text, []*face{f}})
	}
	return spares, nil
}
