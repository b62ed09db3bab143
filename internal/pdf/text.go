package pdf

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
)

func (c *content) text(text draw.Text) error {
	runs, err := c.file.fonts.ShapeInto(&c.file.shaped, text.Text, text.Style)
	if err != nil || len(runs) == 0 || text.Color.A == 0 {
		return err
	}
	x := text.At.X
	if text.Anchor != draw.Start {
		x -= float64(text.Anchor) / 2 * font.Width(runs) * text.Size
	}
	c.fill(text.Color, nil)
	c.write("BT ")
	c.data = appendNumbers(c.data, 4, text.Size, 0, 0, -text.Size)
	c.data = appendNumbers(c.data, positionPlaces, x, text.At.Y)
	c.write("Tm ")
	for _, run := range runs {
		face := c.file.face(run.Face)
		if c.state.face != face {
			c.state.face = face
			c.refer("Font", face.object, " 1 Tf")
		}
		c.data = face.appendGlyphs(c.data, run.Glyphs)
	}
	c.write("ET\n")
	return nil
}

// usedFace numbers a face's characters from 1 in order of first use. The number
// is both the character's code in the text and its glyph in the embedded subset.
type usedFace struct {
	face   *font.Face
	object *object
	runes  []rune
	latin  [256]uint16
	others map[rune]uint16
}

func (s *store) face(face *font.Face) *usedFace {
	for _, used := range s.faces {
		if used.face == face {
			return used
		}
	}
	used := &usedFace{face: face, object: s.add(), others: map[rune]uint16{}}
	s.faces = append(s.faces, used)
	return used
}

func (u *usedFace) code(r rune) uint16 {
	if int(r) < len(u.latin) {
		if u.latin[r] == 0 {
			u.runes = append(u.runes, r)
			u.latin[r] = uint16(len(u.runes))
		}
		return u.latin[r]
	}
	if u.others[r] == 0 {
		u.runes = append(u.runes, r)
		u.others[r] = uint16(len(u.runes))
	}
	return u.others[r]
}

// appendGlyphs shows a run with its kerning.
func (u *usedFace) appendGlyphs(data []byte, glyphs []font.Glyph) []byte {
	data = append(data, "[("...)
	for _, glyph := range glyphs {
		code := u.code(glyph.Rune)
		data = appendEscaped(appendEscaped(data, byte(code>>8)), byte(code))
		if glyph.Kern != 0 {
			data = append(strconv.AppendInt(append(data, ')'), -int64(glyph.Kern), 10), '(')
		}
	}
	return append(data, ")]TJ "...)
}

func appendEscaped(data []byte, b byte) []byte {
	switch b {
	case '(', ')', '\\':
		return append(data, '\\', b)
	case '\r':
		return append(data, '\\', 'r')
	default:
		return append(data, b)
	}
}

// embedFonts stores a subset of each face. gofpdf could, but it takes
// milliseconds for each, in tables of all 65,536 characters.
func (s *store) embedFonts() {
	for _, used := range s.faces {
		subset, program, characters := used.face.Subset(used.runes), s.add(), s.add()
		s.setStream(program, "/Length1 "+strconv.Itoa(len(subset)), subset)
		s.setStream(characters, "", toUnicode(used.runes))
		name := subsetName(used.face, subset)
		// Viewers need these measures only to select text and to imitate a font that is not embedded.
		descriptor := s.dictionary("<</Type/FontDescriptor/FontName/%s/Flags 4/FontBBox[-1000 -1000 2000 2000]/ItalicAngle 0"+
			"/Ascent 800/Descent -200/CapHeight 700/StemV 80/FontFile2 %d 0 R>>", name, program.number)
		var widths []byte
		for _, r := range used.runes {
			widths = append(strconv.AppendInt(widths, int64(used.face.Advance(r)), 10), ' ')
		}
		glyphs := s.dictionary("<</Type/Font/Subtype/CIDFontType2/BaseFont/%s/FontDescriptor %d 0 R/CIDToGIDMap/Identity"+
			"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/W[1[%s]]>>", name, descriptor.number, widths)
		used.object.dictionary = fmt.Appendf(nil, "<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H"+
			"/DescendantFonts[%d 0 R]/ToUnicode %d 0 R>>\n", name, glyphs.number, characters.number)
	}
}

// toUnicode returns the table that makes text searchable.
func toUnicode(runes []rune) []byte {
	table := []byte("/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n" +
		"/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n" +
		"/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n" +
		"1 begincodespacerange <0000> <FFFF> endcodespacerange\n")
	const mostInBlock = 100
	var code rune
	for block := range slices.Chunk(runes, mostInBlock) {
		table = fmt.Appendf(table, "%d beginbfchar\n", len(block))
		for _, r := range block {
			code++
			table = append(appendHex(appendHex(table, code), r), '\n')
		}
		table = append(table, "endbfchar\n"...)
	}
	return append(table, "endcmap CMapName currentdict /CMap defineresource pop end end"...)
}

func appendHex(data []byte, r rune) []byte {
	const digits = "0123456789ABCDEF"
	units := []rune{r}
	if r > 0xFFFF {
		high, low := utf16.EncodeRune(r)
		units = []rune{high, low}
	}
	data = append(data, '<')
	for _, unit := range units {
		data = append(data, digits[unit>>12&15], digits[unit>>8&15], digits[unit>>4&15], digits[unit&15])
	}
	return append(data, '>')
}

// subsetName tags a font's name as PDF asks of subsets, so that programs that
// join files do not take two subsets for one font.
func subsetName(face *font.Face, subset []byte) string {
	sum := sha256.Sum256(subset)
	tag := sum[:6]
	for i := range tag {
		tag[i] = 'A' + tag[i]%26
	}
	return string(tag) + "+" + plain(face.Name())
}

// plain keeps the characters that need no escape anywhere in a file.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || '0' <= r && r <= '9' || 'A' <= r && r <= 'Z' || 'a' <= r && r <= 'z' {
			return r
		}
		return -1
	}, text)
}
