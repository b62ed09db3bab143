package pdf

import (
	"bytes"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strconv"
	"sync"

	"github.com/klauspost/compress/zlib"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/font"
)

// object is a numbered part of the file.
type object struct {
	number     int
	dictionary []byte
	stream     []byte // nil if there is none
}

// gofpdf's numbering: the page tree, the pages' resources, each page with its
// content stream, and then the reserved objects. Ours are needed before the
// pages are counted, so amend has the last two groups change places.
const (
	resourcesNumber = 2
	firstFreeNumber = 3
)

// store holds the objects that are encoded here. They are numbered in order of
// first use, which is the same in every run, and may be filled in later.
type store struct {
	fonts  font.Set
	shaped font.Buffer
	// objects are all but the pages' content streams, which gofpdf numbers with their pages.
	objects []*object
	jobs    sync.WaitGroup
	// transparent is set once anything lets what is below it show through.
	transparent bool

	faces        []*usedFace
	forms        map[*draw.Drawing]*object
	images       map[*draw.Bitmap]*object
	dictionaries map[string]*object
}

func newStore(fonts font.Set) *store {
	return &store{fonts: fonts, forms: map[*draw.Drawing]*object{}, images: map[*draw.Bitmap]*object{}, dictionaries: map[string]*object{}}
}

func (s *store) add() *object {
	o := &object{number: firstFreeNumber + len(s.objects)}
	s.objects = append(s.objects, o)
	return o
}

// dictionary stores an object without a stream. Equal ones are stored once.
func (s *store) dictionary(format string, args ...any) *object {
	text := fmt.Sprintf(format, args...)
	if s.dictionaries[text] == nil {
		s.dictionaries[text] = s.add()
		s.dictionaries[text].dictionary = []byte(text + "\n")
	}
	return s.dictionaries[text]
}

// busy limits the jobs of all files together, and so the memory that they hold.
var busy = make(chan struct{}, runtime.GOMAXPROCS(0))

// later runs a job beside the encoding of the pages.
func (s *store) later(job func()) {
	s.jobs.Go(func() {
		busy <- struct{}{}
		defer func() { <-busy }()
		job()
	})
}

// setStream makes o a compressed stream, with further entries in its dictionary.
func (s *store) setStream(o *object, entries string, data []byte) {
	s.later(func() { o.setStream(entries+"/Filter/FlateDecode", quick.compress(data)) })
}

func (o *object) setStream(entries string, data []byte) {
	o.dictionary, o.stream = fmt.Appendf(nil, "<<%s/Length %d>>\n", entries, len(data)), data
}

// compressors are reused, since setting one up costs more than a page does.
type compressors struct {
	level int
	pool  sync.Pool
}

var quick, thorough = &compressors{level: 2}, &compressors{level: 7}

func (c *compressors) compress(data []byte) []byte {
	// The level is valid and the writing is to memory, so nothing here can fail.
	w, ok := c.pool.Get().(*zlib.Writer)
	if !ok {
		w, _ = zlib.NewWriterLevel(nil, c.level)
	}
	defer c.pool.Put(w)
	var packed bytes.Buffer
	packed.Grow(min(len(data)/2, 1<<14))
	w.Reset(&packed)
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}

// resources holds the kind of each object that content streams name, by its number.
type resources map[int]string

// refer writes an object's name and then an operator, and notes the object as a resource.
func (c *content) refer(kind string, o *object, operator string) {
	c.used[o.number] = kind
	c.data = append(strconv.AppendInt(append(c.data, "/R"...), int64(o.number), 10), operator...)
}

func (r resources) dictionary() []byte {
	text, numbers := []byte("<<"), slices.Sorted(maps.Keys(r))
	for _, kind := range []string{"Font", "XObject", "ExtGState", "Pattern"} {
		var entries []byte
		for _, number := range numbers {
			if r[number] == kind {
				entries = fmt.Appendf(entries, "/R%d %[1]d 0 R", number)
			}
		}
		if entries != nil {
			text = fmt.Appendf(text, "/%s<<%s>>", kind, entries)
		}
	}
	return append(text, ">>"...)
}

// form stores items as a form that is cut to box.
func (s *store) form(items []draw.Item, box draw.Rect, entries string) (*object, []draw.Link, error) {
	c := newContent(s, resources{})
	if err := c.items(items); err != nil {
		return nil, nil, err
	}
	o := s.add()
	s.setStream(o, fmt.Sprintf("/Type/XObject/Subtype/Form/BBox[%s]/Resources%s%s",
		appendNumbers(nil, offsetPlaces, box.X, box.Y, box.Right(), box.Bottom()), c.used.dictionary(), entries), c.data)
	return o, c.links, nil
}
