package build

import (
	"slices"

	"example.com/puzzlepress/internal/draw"
	"example.com/puzzlepress/internal/layout"
	"example.com/puzzlepress/internal/output"
	"example.com/puzzlepress/internal/pdf"
)

// volume is a run of booklets on paper. Each page is handed on as soon as it is
// complete, so that a large class is never in memory as drawings.
type volume struct {
	job *job
	// emit takes the sides of the paper, in order.
	emit func(*draw.Drawing) error
	// count is the number of pages, which are half sides with two_up.
	count     int
	waiting   []draw.Drawing
	bookmarks []pdf.Bookmark
	// duplex is set by the config, or by pieces that have backs.
	duplex, shortEdge bool
}

// place returns the side of the paper that a page is on, counted from 0, and how far right it starts.
func (v *volume) place(index int) (side int, shift float64) {
	if !v.job.TwoUp {
		return index, 0
	}
	side, right := layout.HalfPlace(index, v.duplex)
	if right {
		shift = v.job.Paper.Height / 2
	}
	return side, shift
}

// add returns the index of the booklet's first page.
func (v *volume) add(b booklet) (int, error) {
	if len(b.pages) == 0 {
		return v.count, nil
	}
	if v.duplex = v.duplex || v.job.Duplex || hasBacks(b.pages); v.duplex && v.count%2 == 1 {
		if err := v.print(b.pages[0].Blank().Print(0, 0, true)); err != nil {
			return 0, err
		}
	}
	first, depth := v.count, 0
	if b.title != "" {
		v.mark(b.title, 0, first, 0)
		depth = 1
	}
	for _, m := range b.marks {
		v.mark(m.title, depth+m.level, first+m.page, m.y)
	}
	for i, page := range b.pages {
		v.shortEdge = v.shortEdge || page.ShortEdge
		if err := v.print(page.Print(i+1, len(b.pages), v.job.Duplex && i%2 == 1)); err != nil {
			return 0, err
		}
	}
	if b.twice {
		return first, v.repeat()
	}
	return first, nil
}

func (v *volume) repeat() error {
	page := v.waiting[0]
	if v.duplex {
		if err := v.print(draw.Drawing{Width: page.Width, Height: page.Height}); err != nil {
			return err
		}
	}
	return v.print(page)
}

func (v *volume) mark(title string, level, index int, y float64) {
	side, _ := v.place(index)
	v.bookmarks = append(v.bookmarks, pdf.Bookmark{Title: title, Level: level, Page: side, Y: y})
}

func (v *volume) print(page draw.Drawing) error {
	const perLeaf = 4
	if v.count++; !v.job.TwoUp {
		return v.emit(&page)
	}
	if v.waiting = append(v.waiting, page); len(v.waiting) < perLeaf {
		return nil
	}
	return v.flush()
}

// flush hands on the half pages that wait for their neighbours.
func (v *volume) flush() error {
	for _, side := range layout.TwoUp(v.waiting, v.duplex) {
		if err := v.emit(&side); err != nil {
			return err
		}
	}
	v.waiting = nil
	return nil
}

// binder is a PDF file that is put together from volumes.
type binder struct {
	job     *job
	file    *pdf.File
	volumes []*bound
}

type bound struct {
	volume
	pages  []pdf.Page
	proofs []*draw.Drawing
}

func (j *job) newBinder() *binder { return &binder{job: j, file: pdf.NewFile(j.fonts)} }

// next adds a volume after the others. Volumes may be filled in any order.
func (b *binder) next() *volume {
	added := &bound{}
	added.volume = volume{job: b.job, emit: func(side *draw.Drawing) error {
		page, err := b.file.Encode(side)
		if added.pages = append(added.pages, page); len(added.proofs) < b.job.shop.Proofs {
			added.proofs = append(added.proofs, side)
		}
		return err
	}}
	b.volumes = append(b.volumes, added)
	return &added.volume
}

// finish starts each volume on a leaf of its own. The file has no data if there are no pages.
func (b *binder) finish(name, title, language string) (output.File, error) {
	file := output.File{Name: name}
	var pages []pdf.Page
	var proofs []*draw.Drawing
	var bookmarks []pdf.Bookmark
	duplex := slices.ContainsFunc(b.volumes, func(v *bound) bool { return v.duplex })
	for _, v := range b.volumes {
		if err := v.flush(); err != nil {
			return file, err
		}
		if duplex && len(pages)%2 == 1 && len(v.pages) > 0 {
			blank, err := b.file.Encode(b.job.blankSide())
			if err != nil {
				return file, err
			}
			pages, proofs = append(pages, blank), append(proofs, b.job.blankSide())
		}
		for _, mark := range v.bookmarks {
			mark.Page += len(pages)
			bookmarks = append(bookmarks, mark)
		}
		pages, proofs = append(pages, v.pages...), append(proofs, v.proofs...)
	}
	if file.Pages = len(pages); file.Pages == 0 {
		return file, nil
	}
	if most := b.job.shop.Proofs; most > 0 {
		b.job.notes.proof(name, proofs[:min(most, len(proofs))])
	}
	if duplex {
		b.file.Turning = pdf.LongEdge
		if b.job.TwoUp || slices.ContainsFunc(b.volumes, func(v *bound) bool { return v.shortEdge }) {
			b.file.Turning = pdf.ShortEdge
		}
	}
	var err error
	file.Data, err = b.file.Finish(title, language, pages, bookmarks)
	return file, err
}

func (j *job) blankSide() *draw.Drawing {
	if j.TwoUp {
		return &draw.Drawing{Width: j.Paper.Height, Height: j.Paper.Width}
	}
	return &draw.Drawing{Width: j.Paper.Width, Height: j.Paper.Height}
}
