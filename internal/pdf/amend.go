package pdf

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
)

// blank is the body of an object that gofpdf has only numbered.
const blank = "null"

// amend fills gofpdf's file with our streams and resources, and adds what
// gofpdf has no call for: the language and the viewer preferences.
func (f *File) amend(frame []byte, pages []Page, bookmarks int, language string) ([]byte, error) {
	file := f.store
	objects, trailer, err := split(frame)
	if err != nil {
		return nil, err
	}
	putPagesLast(objects, 2*len(pages), len(file.objects))
	slices.SortFunc(objects, func(a, b object) int { return a.number - b.number })
	numbered := func(number int) *object { return &objects[number-1] }
	for i, page := range pages {
		number := firstFreeNumber + len(file.objects) + 2*i
		*numbered(number + 1) = object{number + 1, page.content.dictionary, page.content.stream}
		var entries []byte
		if len(page.links) > 0 {
			entries = append(entries, "/Annots["...)
			for _, link := range page.links {
				entries = fmt.Appendf(entries, "%d 0 R ", link.number)
			}
			entries = append(entries, ']')
		}
		if file.transparent {
			// Without this some viewers blend in CMYK, which dulls the whole page.
			entries = append(entries, "/Group<</S/Transparency/CS/DeviceRGB>>\n"...)
		}
		numbered(number).replace("/Resources", string(entries)+"/Resources")
	}
	for _, o := range file.objects {
		if o.number > len(objects) || !bytes.HasPrefix(numbered(o.number).dictionary, []byte(blank)) {
			return nil, errUnexpectedFile
		}
		*numbered(o.number) = *o
	}
	numbered(resourcesNumber).dictionary = append(f.onPages.dictionary(), '\n')
	if bookmarks > 0 {
		const following = 2 // the metadata and the catalog
		countChildren(objects[len(objects)-following-bookmarks-1:][:bookmarks+1])
	}

	// The catalog is the last object. It ends with an empty list of attachments, which is dropped.
	catalog := numbered(len(objects))
	entries, _, _ := bytes.Cut(catalog.dictionary, []byte("/Names"))
	catalog.dictionary = fmt.Appendf(nil, "%s/Lang (%s)\n/ViewerPreferences <</PrintScaling /None /DisplayDocTitle true%s>>\n>>\n",
		entries, plain(language), f.Turning)
	return join(objects, trailer), nil
}

// putPagesLast renumbers gofpdf's objects, so that the reserved ones come before those of the pages.
func putPagesLast(objects []object, ofPages, reserved int) {
	moved := func(number int) int {
		switch rank := number - firstFreeNumber; {
		case rank < 0 || rank >= ofPages+reserved:
			return number
		case rank < ofPages:
			return number + reserved
		default:
			return number - ofPages
		}
	}
	for i, o := range objects {
		// A title may hold anything, but no page is named before one ends.
		start := bytes.LastIndexByte(o.dictionary, ')') + 1
		text, rest := slices.Clone(o.dictionary[:start]), o.dictionary[start:]
		for {
			before, after, found := bytes.Cut(rest, []byte(" 0 R"))
			if !found {
				break
			}
			lead := bytes.TrimRight(before, "0123456789")
			number, _ := strconv.Atoi(string(before[len(lead):]))
			text, rest = append(strconv.AppendInt(append(text, lead...), int64(moved(number)), 10), " 0 R"...), after
		}
		objects[i].number, objects[i].dictionary = moved(o.number), slices.Concat(text, rest)
	}
}

// countChildren corrects the outline, which is the bookmarks and then their
// root. gofpdf gives each bookmark a count of 0, whatever lies below it.
func countChildren(outline []object) {
	children := map[string]int{}
	marks, root := outline[:len(outline)-1], &outline[len(outline)-1]
	for _, mark := range marks {
		const key = "/Parent " // the last one, since the title comes first
		parent, _, _ := bytes.Cut(mark.dictionary[bytes.LastIndex(mark.dictionary, []byte(key))+len(key):], []byte(" "))
		children[string(parent)]++
	}
	for i, mark := range marks {
		text := slices.Clone(bytes.TrimSuffix(mark.dictionary, []byte("/Count 0>>\n")))
		if count := children[strconv.Itoa(mark.number)]; count > 0 {
			text = fmt.Appendf(text, "/Count %d", -count) // negative for closed
		}
		marks[i].dictionary = fmt.Append(text, ">>\n")
	}
	root.replace(">>", fmt.Sprintf("\n/Count %d>>", children[strconv.Itoa(root.number)]))
}

func (o *object) replace(old, replacement string) {
	o.dictionary = bytes.Replace(o.dictionary, []byte(old), []byte(replacement), 1)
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
	// 1.7 is the first version with Duplex. The comment marks the file as binary.
	const header = "%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"
	const perObject, perFile = 64, 128 // room for keywords and the table
	size := perFile + len(trailer)
	for _, o := range objects {
		size += perObject + len(o.dictionary) + len(o.stream)
	}
	file := append(make([]byte, 0, size), header...)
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
