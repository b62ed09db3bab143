package pdf

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/jung-kurt/gofpdf"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
)

// resources collects what content streams refer to by name. Names are given
// in order of first use, which makes them the same in every run.
type resources struct {
	fonts     font.Set
	faces     []*usedFace
	forms     []gofpdf.Template
	formNames map[*draw.Drawing]string
	alphas    []alpha
}

func newResources(fonts font.Set) *resources {
	return &resources{fonts: fonts, formNames: map[*draw.Drawing]string{}}
}

type usedFace struct {
	face  *font.Face
	name  string
	runes map[rune]struct{}
	// What gofpdf calls the face, among the resources and as a font, and what the latter should be.
	givenName, givenBaseFont, baseFont string
}

// font notes the run's characters and returns its face's name.
func (r *resources) font(run font.Run) string {
	i := slices.IndexFunc(r.faces, func(used *usedFace) bool { return used.face == run.Face })
	if i < 0 {
		i = len(r.faces)
		r.faces = append(r.faces, &usedFace{face: run.Face, name: "/F" + strconv.Itoa(i), runes: map[rune]struct{}{}})
	}
	for _, glyph := range run.Glyphs {
		r.faces[i].runes[glyph.Rune] = struct{}{}
	}
	return r.faces[i].name
}

// alpha is the opacity of fills and of strokes.
type alpha struct{ fill, pen uint8 }

func (r *resources) opacity(a alpha) string {
	i := slices.Index(r.alphas, a)
	if i < 0 {
		i, r.alphas = len(r.alphas), append(r.alphas, a)
	}
	return "/A" + strconv.Itoa(i)
}

// form stores a drawing, once, and returns its name.
func (r *resources) form(drawing *draw.Drawing) (string, error) {
	if name, known := r.formNames[drawing]; known {
		return name, nil
	}
	c := newContent(r)
	if err := c.items(drawing.Items, draw.Identity); err != nil {
		return "", err
	}
	f := &form{id: strconv.Itoa(len(r.forms)), width: drawing.Width, height: drawing.Height, data: c.data}
	r.forms, r.formNames[drawing] = append(r.forms, f), "/TPL"+f.id
	return r.formNames[drawing], nil
}

// form is a gofpdf template with a content stream of ours. gofpdf calls none
// of the embedded interface's other methods when it writes a file.
type form struct {
	gofpdf.Template
	id            string
	width, height float64
	data          []byte
	parts         []gofpdf.Template
}

func (f *form) ID() string                               { return f.id }
func (f *form) Bytes() []byte                            { return f.data }
func (f *form) Images() map[string]*gofpdf.ImageInfoType { return nil }
func (f *form) Templates() []gofpdf.Template             { return f.parts }

// Size undoes gofpdf's conversion to points, since the stream keeps the drawing's own units.
func (f *form) Size() (gofpdf.PointType, gofpdf.SizeType) {
	return gofpdf.PointType{}, gofpdf.SizeType{Wd: f.width * draw.Pt, Ht: f.height * draw.Pt}
}

// register hands fonts and forms to gofpdf, which embeds only what it has seen
// used. Each face is therefore used once in a template that is never placed;
// such a template shares its parent's fonts.
func (r *resources) register(out *gofpdf.Fpdf) {
	for i, used := range r.faces {
		runes := slices.Sorted(maps.Keys(used.runes))
		family := fmt.Sprintf("face%04d", i)
		subset := used.face.Subset(runes)
		used.givenBaseFont, used.baseFont = "/utf8"+family, "/"+subsetName(used.face, subset)
		out.AddUTF8FontFromBytes(family, "", subset)
		scratch := out.CreateTemplate(func(t *gofpdf.Tpl) {
			t.SetFont(family, "", 1)
			t.Text(0, 0, string(runes))
		})
		_, selection, _ := bytes.Cut(scratch.Bytes(), []byte("BT "))
		name, _, _ := bytes.Cut(selection, []byte(" "))
		used.givenName = string(name)
	}
	if len(r.forms) > 0 {
		// Placing an empty form is the one way to make gofpdf note the others, as its parts.
		out.UseTemplate(&form{id: "all", width: 1, height: 1, parts: r.forms})
	}
}

// subsetName tags a font's name as PDF asks of subsets, so that programs that
// join files do not take two subsets for one font.
func subsetName(face *font.Face, subset []byte) string {
	sum := sha256.Sum256(subset)
	tag := sum[:6]
	for i := range tag {
		tag[i] = 'A' + tag[i]%26
	}
	return string(tag) + "+" + strings.Map(func(r rune) rune {
		if r == '-' || '0' <= r && r <= '9' || 'A' <= r && r <= 'Z' || 'a' <= r && r <= 'z' {
			return r
		}
		return -1
	}, face.Name())
}

// extraEntries returns what the resource dictionary needs beyond gofpdf's entries.
func (r *resources) extraEntries() []byte {
	if len(r.alphas) == 0 {
		return nil
	}
	entries := []byte("/ExtGState <<\n")
	for i, a := range r.alphas {
		entries = fmt.Appendf(entries, "/A%d <</ca %.3f /CA %.3f>>\n", i, float64(a.fill)/0xff, float64(a.pen)/0xff)
	}
	return append(entries, ">>\n"...)
}
