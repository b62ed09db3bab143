package sheet

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/picture"
	"example.com/puzzlepress/internal/value"
)

const maxPictures = 2000

var (
	imageAttributes = regexp.MustCompile(`^\{\s*\pL+\s*=[^{}\n]*\}`)
	attributeName   = regexp.MustCompile(`,?\s*(\pL+)\s*=`)
)

// frame is the size that a template asks of a picture. Zero leaves a measure free.
type frame struct {
	width, height float64
	// share is a width as a part of the room.
	share  float64
	beside bool
}

func (w *writer) image(n *ast.Image) {
	at := w.pos(n.Pos())
	if w.pictureCount++; w.pictureCount > maxPictures {
		w.fail(at.Errorf("there are more than %d pictures", maxPictures).Hintf("split the document"))
		return
	}
	name := w.resolve(strings.ReplaceAll(string(n.Destination), `\`, "/"))
	f := w.frame(n)
	if w.isDraft && strings.Contains(string(n.Destination), tokenStart) {
		return
	}
	decoded, err := w.readPicture(name, at.Source)
	if err == nil {
		figure := placed{figure: value.Figure{Name: "the picture " + name, Draw: f.drawing(decoded)}, beside: f.beside}
		if len(n.Title) > 0 {
			figure.caption = w.resolveWith(string(n.Title), unescape)
		}
		err = w.figure(figure, n.Pos())
	}
	w.fail(diag.Locate(err, at))
}

// frame reads and hides the {width=5cm align=right} after a picture.
func (w *writer) frame(n *ast.Image) frame {
	var f frame
	next, isText := n.NextSibling().(*ast.Text)
	if !isText {
		return f
	}
	start := next.Segment.Start
	const longest = 200
	attributes := imageAttributes.FindString(w.source[start:min(len(w.source), start+longest)])
	if attributes == "" {
		return f
	}
	w.hidden = text.NewSegment(start, start+len(attributes))
	names := attributeName.FindAllStringSubmatchIndex(attributes, -1)
	for i, name := range names {
		end := len(attributes) - 1
		if i+1 < len(names) {
			end = names[i+1][0]
		}
		err := f.set(strings.ToLower(attributes[name[2]:name[3]]), w.resolve(strings.Trim(attributes[name[1]:end], ` "'`)))
		if err != nil && (!w.isDraft || !strings.Contains(attributes, tokenStart)) {
			w.fail(diag.Locate(err, w.pos(start+name[2])))
		}
	}
	return f
}

func (f *frame) set(name, setting string) (err error) {
	digits, isShare := strings.CutSuffix(setting, "%")
	switch {
	case name == "width" && isShare:
		hundredths, err := strconv.Atoi(strings.TrimSpace(digits))
		if f.share = float64(hundredths) / 100; err != nil || hundredths < 1 || hundredths > 100 {
			return diag.Errorf("a picture cannot be %s wide", setting).Hintf("choose from 1%% to 100%%")
		}
	case name == "width":
		f.width, err = millimetres(name, setting)
	case name == "height":
		f.height, err = millimetres(name, setting)
	case name == "align":
		setting = strings.ToLower(setting)
		if f.beside = setting == "right"; !f.beside && setting != "center" && setting != "centre" {
			return diag.Errorf("a picture cannot be aligned %q", setting).Hintf("choose right, to stand beside the text, or center")
		}
	default:
		return diag.Errorf("a picture has no setting %q", name).Hintf("%s", diag.Suggest(name, []string{"width", "height", "align"}))
	}
	return err
}

// drawing keeps the picture's proportions. With no size asked for, it has its
// natural one, but takes at most the width of the room and half its height.
func (f frame) drawing(p *picture.Picture) func(value.Room) (value.Art, error) {
	return func(room value.Room) (value.Art, error) {
		width, height := p.Size()
		wanted := max(f.width, f.share*room.Column)
		var zoom float64
		switch {
		case wanted > 0 && f.height > 0:
			zoom = min(wanted/width, f.height/height)
		case wanted > 0:
			zoom = wanted / width
		case f.height > 0:
			zoom = f.height / height
		default:
			zoom = min(1, room.Width/width, room.Height/2/height)
		}
		box := draw.Rect{W: zoom * width, H: zoom * height}
		return value.Art{Drawing: draw.Drawing{Width: box.W, Height: box.H, Items: []draw.Item{p.Drawing(max(box.W, box.H)).Fit(box)}}}, nil
	}
}
