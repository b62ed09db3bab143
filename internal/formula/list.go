package formula

// node is anything that can be the nucleus of an atom.
type node interface {
	layout(t *typesetter, s style) box
}

// class decides the space around an atom.
type class uint8

const (
	ordinary class = iota
	operator
	binary
	relation
	opening
	closing
	punctuation
	inner
	// transparent atoms, spaces and changes of style, leave their neighbours' spacing alone.
	transparent
)

// limits says where an atom's scripts go.
type limits uint8

const (
	beside limits = iota
	stackedInDisplay
	stacked
)

// atom is a nucleus with its scripts. An absent script is nil.
type atom struct {
	class    class
	nucleus  node
	sup, sub list
	// ticks are primes and degree signs, which the font has already raised.
	ticks  string
	limits limits
}

func (a atom) bare() bool { return a.sup == nil && a.sub == nil && a.ticks == "" }

// sign returns the text of an atom that is a plain character or word.
func (a atom) sign() string {
	g, _ := a.nucleus.(glyphs)
	return g.text
}

// list is a row of atoms.
type list []atom

// space is an explicit gap, in ems and millimetres.
type space struct{ ems, mm float64 }

func (sp space) length(s style) float64 { return sp.ems*s.em() + sp.mm }

func (sp space) layout(_ *typesetter, s style) box { return box{width: sp.length(s)} }

func gap(ems float64) atom { return atom{class: transparent, nucleus: space{ems: ems}} }

// TeX's three spaces, in ems.
const (
	thinSpace   = 3.0 / 18
	mediumSpace = 4.0 / 18
	thickSpace  = 5.0 / 18
)

// spacing is the table of The TeXbook's chapter 18, by left and right class:
// thin, medium and thick, which vanish in scripts, and T, which is thin everywhere.
var spacing = [transparent]string{
	ordinary:    ".Tmk...t",
	operator:    "TT.k...t",
	binary:      "mm..m..m",
	relation:    "kk..k..k",
	opening:     "........",
	closing:     ".Tmk...t",
	punctuation: "tt.ttttt",
	inner:       "tTmkt.tt",
}

func spaceBetween(left, right class, s style) float64 {
	kind := spacing[left][right]
	switch {
	case kind == '.' || kind != 'T' && s.level == scriptLevel:
		return 0
	case kind == 'm':
		return mediumSpace * s.em()
	case kind == 'k':
		return thickSpace * s.em()
	default:
		return thinSpace * s.em()
	}
}

// each lays out the visible atoms in order, each with the gap before it, and
// returns the gap after the last.
func (l list) each(t *typesetter, s style, visit func(a atom, gap float64, b box)) float64 {
	previous, gap := opening, 0.0
	for _, a := range l {
		switch n := a.nucleus.(type) {
		case restyle:
			s = n(s)
		case space:
			gap += n.length(s)
		default:
			visit(a, gap+spaceBetween(previous, a.class, s), a.layout(t, s))
			previous, gap = a.class, 0
		}
	}
	return gap
}

func (l list) layout(t *typesetter, s style) box {
	var row box
	last := l.each(t, s, func(_ atom, gap float64, b box) {
		if row.add(gap, b); len(l) == 1 {
			row.skew = b.skew
		}
	})
	row.width = max(0, row.width+last)
	return row
}

// longPiece is the width in ems from which a poor break is better than none.
const longPiece = 12

// pieces lays out a whole formula, cut where a line may break.
func (t *typesetter) pieces(l list, s style) []Box {
	var (
		done     []Box
		piece    box
		previous atom
		brackets int
	)
	last := l.each(t, s, func(a atom, gap float64, b box) {
		good := previous.class == relation || previous.class == binary && (previous.sign() == "+" || previous.sign() == minus)
		possible := (good || previous.class == binary || previous.class == punctuation) &&
			a.class != relation && a.class != closing && a.class != punctuation
		if possible && (good && brackets == 0 || piece.width > longPiece*s.em()) {
			done = append(done, piece.finished(t.Fonts, gap))
			piece, gap = box{}, 0
		}
		piece.add(gap, b)
		if previous = a; a.class == opening {
			brackets++
		} else if a.class == closing {
			brackets = max(0, brackets-1)
		}
	})
	piece.width += last
	return append(done, piece.finished(t.Fonts, 0))
}
