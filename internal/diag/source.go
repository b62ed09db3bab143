package diag

import (
	"sort"
	"sync"
	"unicode/utf8"
)

// Source is a text that messages can point into.
type Source struct {
	Name, Text string

	once sync.Once
	// milestones make finding a place take the same short time in any text.
	milestones []cursor
}

type cursor struct{ offset, line, column int }

// next moves on by one character.
func (c cursor) next(text string) cursor {
	if text[c.offset] == '\n' {
		return cursor{c.offset + 1, c.line + 1, 1}
	}
	_, size := utf8.DecodeRuneInString(text[c.offset:])
	return cursor{c.offset + size, c.line, c.column + 1}
}

// seek returns the last place in the text that is not beyond the one wanted.
func (s *Source) seek(beyond func(cursor) bool) cursor {
	s.once.Do(func() {
		const spacing = 128
		for c := (cursor{0, 1, 1}); c.offset < len(s.Text); c = c.next(s.Text) {
			if c.offset >= len(s.milestones)*spacing {
				s.milestones = append(s.milestones, c)
			}
		}
	})
	c := cursor{0, 1, 1}
	if i := sort.Search(len(s.milestones), func(i int) bool { return beyond(s.milestones[i]) }); i > 0 {
		c = s.milestones[i-1]
	}
	for c.offset < len(s.Text) && !beyond(c.next(s.Text)) {
		c = c.next(s.Text)
	}
	return c
}

// At returns the place of a byte offset.
func (s *Source) At(offset int) Pos {
	c := s.seek(func(c cursor) bool { return c.offset > offset })
	return Pos{s, c.line, c.column}
}

// Offset is the reverse of Source.At. A column past the end of its line stands for that end.
func (p Pos) Offset() int {
	return p.Source.seek(func(c cursor) bool { return c.line > p.Line || c.line == p.Line && c.column > p.Column }).offset
}
