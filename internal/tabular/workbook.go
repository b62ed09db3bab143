package tabular

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strconv"
	"strings"

	"example.com/puzzlepress/internal/diag"
)

const (
	maxArchive  = 20 << 20
	maxUnpacked = 12 << 20 // of the parts that are read; pictures are not
	maxSheets   = 200
	maxStyles   = 1 << 16 // as in Excel
	maxToken    = 1 << 20 // a tag takes many times its size in memory
)

// workbook reads xlsx with archive/zip and encoding/xml. Linking excelize 2.11
// adds 3 ms of package initialisation, and 4 ms in all, to every run of the
// program, with or without a workbook; and only the cells' texts are needed.
type workbook struct {
	name     string
	parts    map[string]*zip.File
	unpacked uint64
	texts    []string // the shared strings
	formats  []numberFormat
	from1904 bool
}

type sheet struct {
	name, part string
	hidden     bool
}

var errDamaged = errors.New("damaged")

func readWorkbook(name string, data []byte) ([][]Cell, error) {
	w := workbook{name: name, parts: map[string]*zip.File{}}
	rows, err := w.read(data)
	if _, explained := errors.AsType[*diag.Error](err); err != nil && !explained {
		err = whole(name).Errorf("this workbook is damaged or incomplete").Hintf("open it in your spreadsheet and save it again, as .xlsx or CSV")
	}
	return rows, err
}

func (w *workbook) read(data []byte) ([][]Cell, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	for _, file := range archive.File {
		w.parts[partName(file.Name)] = file
	}
	if err := w.checkKind(); err != nil {
		return nil, err
	}
	sheets, err := w.readIndex()
	if err != nil {
		return nil, err
	}
	var rows [][]Cell
	var filled []string
	for _, s := range sheets {
		if s.hidden { // holds a form's choices, not the list
			continue
		}
		found, err := w.readSheet(s.part)
		if err != nil {
			return nil, err
		}
		if len(found) > 0 {
			rows, filled = found, append(filled, strconv.Quote(s.name))
		}
		if len(filled) > 1 {
			return nil, whole(w.name).Errorf("this workbook has more than one filled sheet: %s", strings.Join(filled, " and ")).
				Hintf("hide or delete the others, or save the sheet that you mean as a CSV file")
		}
	}
	return rows, nil
}

// partName allows for writers that use backslashes or another letter case.
func partName(name string) string {
	return strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "/"))
}

func (w *workbook) checkKind() error {
	switch {
	case w.parts["xl/workbook.xml"] != nil:
		return nil
	case w.parts["xl/workbook.bin"] != nil:
		return foreign(w.name, "a binary Excel workbook")
	case w.parts["content.xml"] != nil:
		return foreign(w.name, "an OpenDocument file")
	case w.parts["index/document.iwa"] != nil:
		return foreign(w.name, "a Numbers or Pages file")
	case w.parts["word/document.xml"] != nil:
		return whole(w.name).Errorf("a Word document cannot be read as a list").Hintf("copy the table into a spreadsheet, and save that as .xlsx or CSV")
	default:
		return whole(w.name).Errorf("this is a zip archive, not a workbook").Hintf("unpack it and name the .xlsx or CSV file in it")
	}
}

// readIndex returns the worksheets, and reads what they share.
func (w *workbook) readIndex() ([]sheet, error) {
	parts, kinds := map[string]string{}, map[string]string{} // by id, and by kind
	err := w.walk("xl/_rels/workbook.xml.rels", func(token xml.Token) error {
		if e, ok := token.(xml.StartElement); ok && e.Name.Local == "Relationship" {
			target, kind := attribute(e, "Target"), path.Base(attribute(e, "Type"))
			if !strings.HasPrefix(target, "/") {
				target = path.Join("xl", target)
			}
			if kinds[kind] = partName(target); kind == "worksheet" {
				parts[attribute(e, "Id")] = partName(target)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	var sheets []sheet
	err = w.walk("xl/workbook.xml", func(token xml.Token) error {
		switch e, _ := token.(xml.StartElement); e.Name.Local {
		case "workbookPr":
			system := attribute(e, "date1904")
			w.from1904 = w.from1904 || system == "1" || system == "true"
		case "sheet":
			if part, ok := parts[attribute(e, "id")]; ok { // else a chart
				state := attribute(e, "state")
				sheets = append(sheets, sheet{attribute(e, "name"), part, state == "hidden" || state == "veryHidden"})
			}
			if len(sheets) > maxSheets {
				return whole(w.name).Errorf("this workbook has more than %d sheets", maxSheets).Hintf(smallerHint)
			}
		}
		return nil
	})
	if part, ok := kinds["sharedStrings"]; ok && err == nil {
		err = w.readTexts(part)
	}
	if part, ok := kinds["styles"]; ok && err == nil {
		err = w.readFormats(part)
	}
	return sheets, err
}

func (w *workbook) readTexts(part string) error {
	var text richText
	return w.walk(part, func(token xml.Token) error {
		text.feed(token)
		if e, ok := token.(xml.EndElement); ok && e.Name.Local == "si" {
			w.texts = append(w.texts, text.take())
		}
		if len(w.texts) > maxCells {
			return whole(w.name).Errorf("this workbook has more than %d cells", maxCells).Hintf(smallerHint)
		}
		return nil
	})
}

func (w *workbook) readFormats(part string) error {
	custom := map[string]numberFormat{}
	var section string
	return w.walk(part, func(token xml.Token) error {
		switch e, _ := token.(xml.StartElement); e.Name.Local {
		case "numFmts", "cellStyleXfs", "cellXfs", "dxfs":
			section = e.Name.Local
		case "numFmt":
			custom[attribute(e, "numFmtId")] = parseFormat(attribute(e, "formatCode"))
		case "xf":
			if section == "cellXfs" {
				id := attribute(e, "numFmtId")
				format, ok := custom[id]
				if !ok {
					format = parseFormat(builtinFormat(id))
				}
				w.formats = append(w.formats, format)
			}
		}
		if len(w.formats) > maxStyles {
			return whole(w.name).Errorf("this workbook has more than %d cell styles", maxStyles).Hintf("save the sheet as a CSV file")
		}
		return nil
	})
}

// walk calls visit for each token of a part. It keeps no stack of elements, so
// deep nesting costs nothing.
func (w *workbook) walk(part string, visit func(xml.Token) error) error {
	file := w.parts[part]
	if file == nil {
		return errDamaged
	}
	// archive/zip fails if a part is longer than it claims.
	if file.UncompressedSize64 > maxUnpacked-w.unpacked {
		return w.tooLarge()
	}
	w.unpacked += file.UncompressedSize64
	reader, err := file.Open()
	if err != nil {
		return err
	}
	defer reader.Close()
	limited := &io.LimitedReader{R: reader}
	decoder := xml.NewDecoder(limited)
	for depth := 0; ; {
		limited.N = maxToken
		token, err := decoder.RawToken()
		switch {
		case limited.N == 0:
			return errDamaged
		case errors.Is(err, io.EOF) && depth == 0:
			return nil
		case err != nil:
			return err
		}
		switch token.(type) {
		case xml.StartElement:
			depth++
		case xml.EndElement:
			depth--
		}
		if err := visit(token); err != nil {
			return err
		}
	}
}

func (w *workbook) tooLarge() error {
	return whole(w.name).Errorf("this workbook is too large: it unpacks to more than %d MB", maxUnpacked>>20).Hintf(smallerHint)
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
