package pdf

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"
)

// amend rewrites gofpdf's file, object by object, with what gofpdf has no call
// for: the language, viewer preferences, our resource names, resources for
// forms, and good compression.
func amend(raw []byte, used *resources, language string) ([]byte, error) {
	objects, trailer, err := split(raw)
	if err != nil {
		return nil, err
	}
	const resourceDictionary = 2
	catalog := len(objects)
	for i := range objects {
		o := &objects[i]
		switch {
		case o.number == resourceDictionary:
			for _, face := range used.faces {
				o.replace(face.givenName+" ", face.name+" ")
			}
			o.replace("/XObject <<", string(used.extraEntries())+"/XObject <<")
		case o.number == catalog:
			o.replace("/Type /Catalog\n", "/Type /Catalog\n/Lang ("+language+")\n"+
				"/ViewerPreferences <</PrintScaling /None /DisplayDocTitle true>>\n")
		case o.begins("<</Type /XObject\n/Subtype /Form"):
			head, _, _ := bytes.Cut(o.dictionary, []byte("/Resources"))
			o.dictionary = fmt.Appendf(nil, "%s/Resources %d 0 R /Length %d>>\n", head, resourceDictionary, len(o.stream))
			o.replace("/Formtype", "/FormType")
		case o.begins("<</Type /Font"):
			for _, face := range used.faces {
				o.replace(face.givenBaseFont, face.baseFont)
			}
		}
		if err := o.compress(); err != nil {
			return nil, err
		}
	}
	return join(objects, trailer), nil
}

type object struct {
	number     int
	dictionary []byte
	stream     []byte // nil if there is none
}

func (o *object) begins(prefix string) bool { return bytes.HasPrefix(o.dictionary, []byte(prefix)) }

func (o *object) replace(old, replacement string) {
	o.dictionary = bytes.Replace(o.dictionary, []byte(old), []byte(replacement), 1)
}

var compressors = sync.Pool{New: func() any { return zlib.NewWriter(nil) }}

func (o *object) compress() error {
	const worthwhile = 400 // bytes; setting up the compressor costs more than a short stream does
	if len(o.stream) < worthwhile || bytes.Contains(o.dictionary, []byte("/Filter")) {
		return nil
	}
	var packed bytes.Buffer
	compressor, _ := compressors.Get().(*zlib.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&packed)
	if _, err := compressor.Write(o.stream); err != nil {
		return err
	}
	if err := compressor.Close(); err != nil {
		return err
	}
	o.replace("/Length "+strconv.Itoa(len(o.stream)), "/Filter /FlateDecode /Length "+strconv.Itoa(packed.Len()))
	o.stream = packed.Bytes()
	return nil
}

var errUnexpectedFile = errors.New("the PDF library wrote a file of unexpected form")

// split returns the objects in the order of the file. It goes by the
// cross-reference table, since any keyword may also occur in a stream or a title.
func split(raw []byte) (objects []object, trailer []byte, err error) {
	tableStart := bytes.LastIndex(raw, []byte("\nxref\n")) + 1
	table, rest, hasTrailer := bytes.Cut(raw[tableStart:], []byte("trailer\n"))
	trailer, _, hasEnd := bytes.Cut(rest, []byte("startxref"))
	rows := bytes.Split(bytes.TrimSpace(table), []byte("\n"))
	const preamble = 3 // the keyword, the count and the free object
	if tableStart == 0 || !hasTrailer || !hasEnd || len(rows) <= preamble {
		return nil, nil, errUnexpectedFile
	}
	offsets := []int{tableStart}
	for _, row := range rows[preamble:] {
		digits, _, _ := bytes.Cut(row, []byte(" "))
		offset, err := strconv.Atoi(string(digits))
		if err != nil || offset >= tableStart {
			return nil, nil, errUnexpectedFile
		}
		offsets = append(offsets, offset)
	}
	slices.Sort(offsets)
	for i := range len(offsets) - 1 {
		digits, body, _ := bytes.Cut(raw[offsets[i]:offsets[i+1]], []byte(" 0 obj\n"))
		number, err := strconv.Atoi(string(digits))
		body, ended := bytes.CutSuffix(body, []byte("endobj\n"))
		if err != nil || !ended {
			return nil, nil, errUnexpectedFile
		}
		o := object{number: number, dictionary: body}
		if body, hasStream := bytes.CutSuffix(body, []byte("\nendstream\n")); hasStream {
			o.dictionary, o.stream, _ = bytes.Cut(body, []byte("stream\n"))
		}
		objects = append(objects, o)
	}
	return objects, trailer, nil
}

func join(objects []object, trailer []byte) []byte {
	// 1.6 is the first version with PrintScaling. The comment marks the file as binary.
	file := []byte("%PDF-1.6\n%\xe2\xe3\xcf\xd3\n")
	offsets := make([]int, len(objects))
	for _, o := range objects {
		offsets[o.number-1] = len(file)
		file = append(fmt.Appendf(file, "%d 0 obj\n", o.number), o.dictionary...)
		if o.stream != nil {
			file = append(append(append(file, "stream\n"...), o.stream...), "\nendstream\n"...)
		}
		file = append(file, "endobj\n"...)
	}
	tableStart := len(file)
	file = fmt.Appendf(file, "xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for _, offset := range offsets {
		file = fmt.Appendf(file, "%010d 00000 n \n", offset)
	}
	return fmt.Appendf(file, "trailer\n%sstartxref\n%d\n%%%%EOF\n", trailer, tableStart)
}
