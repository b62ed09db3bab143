package svg

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/puzzlepress/internal/diag"
)

const (
	svgNamespace   = "http://www.w3.org/2000/svg"
	xlinkNamespace = "http://www.w3.org/1999/xlink"

	maxFileSize   = 32 << 20
	maxTags       = 200_000
	maxAttributes = 600_000
	// maxValue bounds every attribute but those that hold outlines and pictures.
	maxValue  = 100_000
	saveAgain = "open the file in a drawing program and save it again as plain SVG"
)

// document is the SVG elements of a file, without what editors add in namespaces of their own.
type document struct {
	source   *diag.Source
	root     *element
	elements []*element
	byID     map[string]*element
}

type element struct {
	name          string
	offset, depth int
	attributes    map[string]string
	// properties are the attributes, overridden by style sheets and the style attribute.
	properties map[string]string
	container  *element
	children   []*element
	// sheet is the text of a <style>.
	sheet []byte
	// hasText is false for the empty text boxes that editors leave behind.
	hasText bool
}

func parseDocument(name string, data []byte) (*document, error) {
	if len(data) > maxFileSize {
		return nil, diag.Pos{Source: &diag.Source{Name: name}}.
			Errorf("the file is larger than the limit of %d MB", maxFileSize>>20).Hintf(exportHint)
	}
	doc := &document{source: &diag.Source{Name: name, Text: toUTF8(data)}, byID: map[string]*element{}}
	// These are counted beforehand, since the decoder holds a tag whole, and every tag that is open.
	if text := doc.source.Text; strings.Count(text, "<") > maxTags || strings.Count(text, "=") > maxAttributes {
		return nil, diag.Pos{Source: doc.source}.Errorf("the picture has too many parts").Hintf("simplify it, or " + exportHint)
	}
	decoder := xml.NewDecoder(strings.NewReader(doc.source.Text))
	decoder.CharsetReader = func(_ string, converted io.Reader) (io.Reader, error) { return converted, nil }
	var current *element
	for depth := 0; doc.root == nil || current != nil; {
		offset := int(decoder.InputOffset())
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.Directive:
			if decoder.Entity == nil {
				decoder.Entity, err = doc.entities(string(token), offset)
			}
		case xml.StartElement:
			foreign := token.Name.Space != svgNamespace && token.Name.Space != ""
			switch {
			case current == nil && (foreign || token.Name.Local != "svg"):
				err = doc.source.At(offset).Errorf("this is not an SVG picture: it begins with <%s>", token.Name.Local).
					Hintf("if it comes from a web page, download the picture itself")
			case foreign || token.Name.Local == "metadata":
				err = decoder.Skip()
			case depth == maxDepth:
				err = doc.source.At(offset).Errorf("the picture's parts are nested too deeply").Hintf(exportHint)
			case slices.ContainsFunc(token.Attr, isTooLong):
				err = doc.source.At(offset).Errorf("an attribute is longer than the limit of %d characters", maxValue).Hintf(saveAgain)
			default:
				current, depth = doc.add(token, offset, current), depth+1
			}
		case xml.EndElement:
			current, depth = current.container, depth-1
		case xml.CharData:
			if current != nil && current.name == "style" {
				current.sheet = append(current.sheet, token...)
			}
			for e := current; e != nil && !e.hasText && len(bytes.TrimSpace(token)) > 0; e = e.container {
				e.hasText = true
			}
		}
		if err != nil {
			return nil, doc.malformed(err, int(decoder.InputOffset()))
		}
	}
	return doc, nil
}

func isTooLong(attribute xml.Attr) bool {
	name := attribute.Name
	// Editors keep their own data in attributes, draw.io in "content". None of it is read.
	unread := name.Space != "" || name.Local == "content" || strings.HasPrefix(name.Local, "data-")
	return len(attribute.Value) > maxValue && !unread && name.Local != "d" && name.Local != "points" && name.Local != "href"
}

func (d *document) malformed(err error, offset int) error {
	if located, ok := errors.AsType[*diag.Error](err); ok {
		return located
	}
	cause := err.Error()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		cause = syntax.Msg
	}
	if strings.Contains(cause, "EOF") {
		cause = "it ends too early"
	}
	return d.source.At(offset).Errorf("the SVG file is damaged: %s", cause).Hintf(saveAgain)
}

func (d *document) add(tag xml.StartElement, offset int, container *element) *element {
	e := &element{name: tag.Name.Local, offset: offset, container: container, attributes: make(map[string]string, len(tag.Attr))}
	for _, attribute := range tag.Attr {
		space, name := attribute.Name.Space, attribute.Name.Local
		// A plain href beats xlink:href, whose prefix some files forget to declare.
		if space == "" || name == "href" && (space == xlinkNamespace || space == "xlink") && e.attributes[name] == "" {
			e.attributes[name] = strings.TrimSpace(attribute.Value)
		}
	}
	if id := e.attributes["id"]; id != "" && d.byID[id] == nil {
		d.byID[id] = e
	}
	if container == nil {
		d.root = e
	} else {
		e.depth = container.depth + 1
		container.children = append(container.children, e)
	}
	d.elements = append(d.elements, e)
	return e
}

var entityDeclaration = regexp.MustCompile(`<!ENTITY\s+([^\s%]+)\s+(?:"([^"<]*)"|'([^'<]*)')`)

// entities returns the abbreviations that a DOCTYPE declares, as Illustrator's does.
// Those for markup or other files are left out, so that using one is an error.
func (d *document) entities(doctype string, offset int) (map[string]string, error) {
	const longest = 1 << 20
	entities := map[string]string{}
	for _, match := range entityDeclaration.FindAllStringSubmatch(doctype[:min(len(doctype), longest)], -1) {
		entities[match[1]] = html.UnescapeString(match[2] + match[3])
	}
	expanded := 0
	for reference := range strings.SplitSeq(d.source.Text, "&") {
		name, _, _ := strings.Cut(reference, ";")
		if expanded += len(entities[name]); expanded > maxFileSize {
			return nil, d.source.At(offset).Errorf("the file's entities expand to more than %d MB", maxFileSize>>20).Hintf(saveAgain)
		}
	}
	return entities, nil
}

var encodingDeclaration = regexp.MustCompile(`^\s*<\?xml[^>]*encoding\s*=\s*["']([^"']+)`)

// toUTF8 goes by the byte order mark, then by the bytes, then by the declaration.
func toUTF8(data []byte) string {
	fallback := encoding.Nop
	if !utf8.Valid(data) {
		fallback = charmap.Windows1252
		if match := encodingDeclaration.FindSubmatch(data); match != nil {
			if declared, err := htmlindex.Get(string(match[1])); err == nil {
				fallback = declared
			}
		}
	}
	converted, _, err := transform.Bytes(unicode.BOMOverride(fallback.NewDecoder()), data)
	if err != nil {
		converted = bytes.ToValidUTF8(data, []byte("?"))
	}
	return string(converted)
}
