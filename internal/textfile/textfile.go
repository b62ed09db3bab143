// Package textfile reads text as people's editors and spreadsheets save it.
package textfile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"example.com/puzzlepress/internal/diag"
)

// MaxSize is the largest text file read, in bytes.
const MaxSize = 2 << 20

// Read returns a file's text; see Decode.
func Read(path string) (*diag.Source, error) {
	data, err := ReadBytes(path, MaxSize)
	if err != nil {
		return nil, err
	}
	return Decode(path, data)
}

// ReadBytes reads an ordinary file of at most limit bytes. Errors have no
// place, so that the caller can point at the line that named the file.
func ReadBytes(path string, limit int64) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, Explain(path, err)
	case info.IsDir():
		return nil, diag.Errorf("%s is a folder, not a file", path).Hintf("name a file in it")
	case !info.Mode().IsRegular():
		return nil, diag.Errorf("%s is not an ordinary file", path).Hintf("save the contents to a file first")
	case info.Size() > limit:
		return nil, diag.Errorf("%s is too large: %.1f MB, where the limit is %d MB", path, float64(info.Size())/(1<<20), limit>>20).
			Hintf("check that it is the file you meant")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, Explain(path, err)
	}
	defer file.Close()
	data := make([]byte, info.Size())
	n, err := io.ReadFull(file, data)
	if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) && !errors.Is(err, io.EOF) {
		return nil, Explain(path, err)
	}
	return data[:n], nil
}

// Decode returns text in NFC with plain line feeds and no byte order mark. It
// reads UTF-8 and UTF-16, and else Windows-1252 or Mac Roman.
func Decode(name string, data []byte) (*diag.Source, error) {
	if from := encodingOf(data); from != nil {
		decoded, err := from.NewDecoder().Bytes(data)
		if err != nil {
			return nil, diag.Pos{Source: &diag.Source{Name: name}}.Errorf("cannot read the text: %v", err).Hintf("save it as UTF-8")
		}
		data = decoded
	}
	text := strings.TrimPrefix(string(data), "\ufeff")
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	source := &diag.Source{Name: name, Text: norm.NFC.String(strings.TrimSuffix(text, "\x1a"))}
	if strings.ContainsRune(text, 0) || strings.HasPrefix(text, `{\rtf`) {
		return nil, diag.Pos{Source: source}.Errorf("this is not a plain text file").Hintf("save it as plain text (UTF-8), not in a word processor's format")
	}
	if at := strings.IndexFunc(source.Text, Forbidden); at >= 0 {
		r, _ := utf8.DecodeRuneInString(source.Text[at:])
		return nil, source.At(at).Errorf("the text holds the stray character %U", r).Hintf("delete it and type the word again, then save the file as UTF-8")
	}
	return source, nil
}

// Forbidden reports control characters, the mark of an earlier failed
// conversion, and the noncharacters, which templates use internally.
func Forbidden(r rune) bool {
	return unicode.IsControl(r) && r != '\n' && r != '\t' || 0xFDD0 <= r && r <= 0xFDEF || 0xFFFC <= r && r <= 0xFFFF
}

// InCodePage reports whether Decode has to guess what the bytes above ASCII mean.
func InCodePage(data []byte) bool {
	_, oneByte := encodingOf(data).(*charmap.Charmap)
	return oneByte
}

// encodingOf returns nil for UTF-8.
func encodingOf(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), len(data) >= 4 && data[0] != 0 && data[1] == 0 && data[3] == 0:
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), len(data) >= 4 && data[0] == 0 && data[1] != 0 && data[2] == 0:
		return utf16.UTF16(utf16.BigEndian, utf16.UseBOM)
	case utf8.Valid(data), mostlyUTF8(data):
		return nil
	case oddities(data, charmap.Macintosh) < oddities(data, charmap.Windows1252):
		return charmap.Macintosh
	default:
		return charmap.Windows1252
	}
}

// mostlyUTF8 spots a UTF-8 file with a few broken bytes, which is then reported
// at those bytes instead of having all its accents garbled.
func mostlyUTF8(data []byte) bool {
	sound, broken := 0, 0
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError {
			broken++
		} else if size > 1 {
			sound++
		}
		data = data[size:]
	}
	return sound >= broken
}

// oddities scores how unlike words the text looks in a one-byte encoding.
func oddities(data []byte, table *charmap.Charmap) int {
	at := func(i int) rune {
		if i < 0 || i >= len(data) {
			return ' '
		}
		return table.DecodeByte(data[i])
	}
	score := 0
	for i, b := range data {
		if b < utf8.RuneSelf {
			continue
		}
		before, r, after := at(i-1), at(i), at(i+1)
		switch {
		case r == utf8.RuneError || unicode.IsControl(r):
			score += 3
		case unicode.IsUpper(r) && (unicode.IsLower(before) || !unicode.IsLetter(before) && !unicode.IsLetter(after)):
			score += 2
		case !unicode.IsLetter(r) && unicode.IsLetter(before) && unicode.IsLetter(after) && r != '’' && r != '\u00a0':
			score += 2
		case strings.ContainsRune("‰†‡ˆ˜˘˙˚¸˝˛ˇ¨¯ƒ‹›¬∂∏∫◊ﬁﬂ", r):
			score += 2
		case strings.ContainsRune("šžŸðþ", r): // what Mac umlauts look like on Windows
			score++
		}
	}
	return score
}

// Explain turns a failure to open path into a message with a way out.
func Explain(path string, err error) *diag.Error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return diag.Errorf("there is no file %s", path).Hintf("%s", missingHint(path))
	case errors.Is(err, fs.ErrPermission):
		return diag.Errorf("%s may not be read", path).Hintf("check its permissions, and close any program that locks it")
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return diag.Errorf("cannot read %s: %v", path, err).Hintf("check the name and the folders that lead to it")
}
