package dobble

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"sync"

	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/pack"
	"example.com/puzzlepress/internal/picture"
	"example.com/puzzlepress/internal/textfile"
)

var crops = map[string]picture.Crop{"round": picture.Round, "rounded": picture.Rounded, "none": picture.Uncropped}

// prepared is a picture file that has been decoded, cropped, reduced and traced.
type prepared struct {
	picture    *picture.Picture
	silhouette *pack.Silhouette
	identity   string
	glance     picture.Glance
}

type preparation struct {
	contents [sha256.Size]byte
	crop     picture.Crop
	longest  float64
}

// recent spares the browser page and --watch from decoding every photo again after each change.
var recent struct {
	sync.Mutex
	pictures map[preparation]prepared
	bytes    float64
}

func preparePicture(in generator.Input, file string, longest float64) (prepared, error) {
	const mostBytes, dotsPerMM, bytesPerDot = 160 << 20, 300 / 25.4, 4
	in.Files.Note(file)
	data, err := textfile.ReadBytes(file, maxPictureSize)
	if err != nil {
		return prepared{}, err
	}
	key := preparation{sha256.Sum256(data), crops[in.Args.Text("crop")], longest}
	recent.Lock()
	p, known := recent.pictures[key]
	recent.Unlock()
	if known {
		return p, nil
	}
	whole, err := picture.Decode(file, data)
	if err != nil {
		return p, err
	}
	whole = whole.AsSymbol(key.crop)
	if whole.IsWhite() {
		return p, diag.Pos{Source: &diag.Source{Name: file}}.Errorf("the picture is all white, and would not be seen on a card").Hintf("use a dark or coloured version of it")
	}
	p = prepared{picture: whole.Reduced(longest), identity: cmp.Or(builtinCopies()[string(data)], fmt.Sprint("picture ", whole.Fingerprint()))}
	p.glance = p.picture.Glance()
	if p.silhouette, err = pack.Trace(p.picture.Drawing(longest)); err != nil {
		return p, diag.Locate(err, diag.Pos{Source: &diag.Source{Name: file}})
	}
	dots := longest * dotsPerMM
	size := bytesPerDot * dots * dots
	recent.Lock()
	defer recent.Unlock()
	if recent.bytes += size; recent.pictures == nil || recent.bytes > mostBytes {
		recent.pictures, recent.bytes = map[preparation]prepared{}, size
	}
	recent.pictures[key] = p
	return p, nil
}

// art has a picture of its own, so that the smaller copies that a deck asks for are not remembered too.
func (p prepared) art(longest float64) *art {
	own := p.picture.Reduced(longest)
	a := &art{drawing: own.Drawing, pixels: own.Pixels(), silhouette: func() (*pack.Silhouette, error) { return p.silhouette, nil }}
	a.width, a.height = own.Size()
	a.small = a.silhouette
	return a
}
