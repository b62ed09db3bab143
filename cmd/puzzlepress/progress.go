package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"
)

// progress shows how far a long run is: as a bar on a terminal, and else as a line now and then.
type progress struct {
	w          io.Writer
	isTerminal bool
	next       time.Time
	drawn      int
}

const quietStart = 500 * time.Millisecond

func newProgress(w io.Writer) *progress {
	return &progress{w: w, isTerminal: isTerminal(w) && os.Getenv("TERM") != "dumb", next: time.Now().Add(quietStart)}
}

func (p *progress) show(done, total int) {
	const width, fewSheets = 30, 20
	if time.Now().Before(p.next) || done == total || total < fewSheets && !p.isTerminal {
		return
	}
	if !p.isTerminal {
		fmt.Fprintf(p.w, "%d of %d sheets\n", done, total)
		p.next = time.Now().Add(time.Second)
		return
	}
	filled := width * done / total
	p.drawn, _ = fmt.Fprintf(p.w, "\r[%s%s] %d of %d sheets", strings.Repeat("#", filled), strings.Repeat("-", width-filled), done, total)
	p.next = time.Now().Add(time.Second / 15)
}

func (p *progress) clear() {
	if p.drawn > 0 {
		fmt.Fprintf(p.w, "\r%s\r", strings.Repeat(" ", p.drawn))
	}
}

func isTerminal(w io.Writer) bool {
	file, isFile := w.(*os.File)
	if !isFile {
		return false
	}
	info, err := file.Stat()
	null, _ := os.Stat(os.DevNull) // also a character device; SameFile takes nil
	return err == nil && info.Mode()&os.ModeCharDevice != 0 && !os.SameFile(info, null)
}
