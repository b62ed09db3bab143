package web

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/puzzlepress/internal/pdf/pdftest"
)

// patience only keeps a failure from hanging.
const patience = time.Minute

// tab drives Chromium. Any script error or breach of the policy fails the test.
type tab struct {
	t         testing.TB
	ctx       context.Context
	downloads string
}

func openBrowser(t testing.TB) tab {
	t.Helper()
	if !pdftest.Installed(t, "chromium") {
		t.Skip("chromium is not installed")
	}
	program, _ := exec.LookPath("chromium")
	ctx, closeBrowser := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.DisableGPU, chromedp.WindowSize(1200, 800), chromedp.StartTimeout(patience),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("accept-lang", "en-GB"),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))...)
	ctx, closeTab := chromedp.NewContext(ctx)
	b, messages, done := tab{t, ctx, t.TempDir()}, chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.Type == chromedp.ConsoleException || strings.Contains(message.Text, "Content Security Policy") {
				t.Errorf("in the browser: %s", message.Text)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		closeBrowser()
		<-done
	})
	if _, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: b.downloads,
	}); err != nil {
		t.Fatal(err)
	}
	return b
}

func (b tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, actions...); err != nil {
		b.t.Fatal(err)
	}
}

func (b tab) open(url string) {
	b.t.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(url))
}

func (b tab) click(selector string) {
	b.t.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

func (b tab) typeIn(selector, keys string) {
	b.t.Helper()
	b.do(chromedp.SendKeys(chromedp.CSS(selector), keys))
}

// value returns what a JavaScript expression gives, as text. In it, $ finds an element.
func (b tab) value(expression string) string {
	b.t.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("(($) => String("+expression+"))((selector) => document.querySelector(selector))"))
	if err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
	return text
}

func (b tab) await(what string, holds func() bool) {
	b.t.Helper()
	for end := time.Now().Add(patience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(end) {
			b.t.Fatalf("waited in vain for %s; the page says:\n%s", what, b.value("document.body.innerText"))
		}
	}
}

func (b tab) until(condition string) {
	b.t.Helper()
	b.await(condition, func() bool { return b.value("Boolean("+condition+")") == "true" })
}

func (b tab) shows(selector, text string) {
	b.t.Helper()
	b.until(fmt.Sprintf("$(%q)?.innerText.includes(%q)", selector, text))
}

// page waits for the preview to settle, and returns the address of its first page.
func (b tab) page() string {
	b.t.Helper()
	b.until(`$(".viewer[aria-busy=false] .pages img")?.complete && $(".pages img").naturalWidth`)
	return b.value(`$(".pages img").src`)
}

// reset waits for the preview first, since the problems that come with it move the button.
func (b tab) reset() {
	b.t.Helper()
	b.until(`$(".viewer[aria-busy=false]")`)
	b.click("#reset")
}

func (b tab) saved(name string) (data []byte) {
	b.t.Helper()
	b.await(name, func() bool {
		data, _ = os.ReadFile(filepath.Join(b.downloads, name)) // it gets its name when it is complete
		return len(data) > 0
	})
	return data
}

func TestInChromium(t *testing.T) {
	if os.Getenv("PUZZLEPRESS_THOROUGH") == "" {
		t.Skip("it starts a browser; set PUZZLEPRESS_THOROUGH=1")
	}
	s := start(t)
	withConfig, dir := startWithConfig(t)
	b := openBrowser(t)
	step := func(name string, test func(tab)) {
		t.Run(name, func(t *testing.T) { test(tab{t, b.ctx, b.downloads}) })
	}
	step("a worksheet", func(b tab) { b.worksheet(s) })
	step("a class", func(b tab) { b.class(s) })
	step("a deck", func(b tab) { b.deck(s) })
	step("pictures dropped on the gallery", func(b tab) { b.dropOnGallery(s) })
	step("a config", func(b tab) { b.config(withConfig, dir) })
	step("mistakes in German", func(b tab) { b.german(s) })
	step("German in a narrow window", func(b tab) { b.narrow(s) })
}

// BenchmarkPreview times from a click on "New numbers" until the first page is painted.
func BenchmarkPreview(bench *testing.B) {
	const update = `new Promise((painted) => {
		document.querySelector(".pages img").onload = () => requestAnimationFrame(() => requestAnimationFrame(painted));
		document.querySelector("#reseed").click();
	})`
	s, b := start(bench), openBrowser(bench)
	for _, target := range []string{"spool/worksheet", "dobble/worksheet", "dobble/deck"} {
		bench.Run(target, func(bench *testing.B) {
			b := tab{bench, b.ctx, b.downloads}
			b.open(s.url + "/#/" + target)
			b.page()
			for bench.Loop() {
				b.do(chromedp.Evaluate[chromedp.Void](update, chromedp.EvalAwaitPromise))
			}
		})
	}
}

func (b tab) worksheet(s site) {
	const card = `a[href="#/spool/worksheet"]`
	b.open(s.url)
	b.do(chromedp.ScrollIntoView(chromedp.CSS(card)))
	b.until(`$('` + card + ` img').naturalWidth`)
	b.typeIn(card, kb.Enter)
	first := b.page()
	b.typeIn("#reseed", " ")
	good := b.page()
	if good == first {
		b.t.Error("new numbers changed nothing")
	}

	b.typeIn("#field-spool-length", "<i>")
	b.shows("#field-spool-length-problems", `"<i>" is not a length`)
	if b.page() != good || b.value(`$("main i") || $("#download-sheet").ariaDisabled && $("#field-spool-length").ariaInvalid`) != "true" {
		b.t.Error("after a mistake, the last good page must stay, and the field be marked")
	}

	// A bare number gets its unit, and a download waits for the last keystroke.
	b.typeIn("#field-spool-length", strings.Repeat(kb.Backspace, 3)+"37")
	b.typeIn("#download-sheet", kb.Enter)
	pdf := b.saved("spool-worksheet.pdf")
	pdftest.Read(b.t, pdf)
	want := s.edition("spool/worksheet", entries{"spool.length": {Value: "37 m"}, "seed": {Value: b.value(`$("#field-seed").value`)}})
	if string(pdf) != s.must("GET", "/editions/"+want.ID+"/files/spool-worksheet.pdf", "") {
		b.t.Error("the PDF is not that of the form")
	}

	b.click(".switch [value=key]")
	if key := b.page(); !strings.HasSuffix(key, "/key/0") {
		b.t.Errorf("the key shows %s", key)
	}
}

func (b tab) class(s site) {
	b.open(s.url + "/#/spool/worksheet")
	b.click("#section-class summary")
	b.click(`[name=field-pupils][value=":pasted"]`)
	b.typeIn("#field-pupils-pasted", "Ana\r<b>Ben</b>")
	b.page()
	b.click("#download-answers")
	if answers := string(b.saved("spool-worksheet-answers.csv")); !strings.Contains(answers, "Ana") || !strings.Contains(answers, "<b>Ben</b>") {
		b.t.Errorf("the answers are %q", answers)
	}
	b.click(`[name=field-pupils][value=":files"]`)
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#field-pupils-files"), []string{save(b.t, filepath.Join(b.t.TempDir(), "7b.csv"), "Name;Level\nAna;1\nBen;9\n")}))
	b.shows("#field-pupils-problems", "7b.csv, line 3")
	b.reset()
	b.page()
	b.until(`!$(".problem") && $("#download-answers").hidden`)
}

// dragPictures puts files into the page's variable dragged.
func (b tab) dragPictures() {
	for _, name := range sevenPictures {
		b.value(fmt.Sprintf(`(window.dragged ??= new DataTransfer()).items.add(new File([%q], %q, {type: "image/svg+xml"}))`, symbol(name), name))
	}
}

func (b tab) deck(s site) {
	b.open(s.url + "/#/dobble/deck")
	b.until(`$(".studio")`)
	b.dragPictures()
	b.value(`dragged.items.add(new File(["x"], "notes.doc")) && $(".desk").dispatchEvent(new DragEvent("drop", {dataTransfer: dragged, bubbles: true}))`)
	b.shows(".uploader", "notes.doc: This kind of file")
	b.page()
	b.click("#download-sheet")
	if file := pdftest.Read(b.t, b.saved("dobble-deck.pdf")); file.PageCount != 2 {
		b.t.Errorf("seven cards take %d pages", file.PageCount)
	}
	b.typeIn(".files button", kb.Enter)
	b.shows("#field-dobble-symbols-problems", "tick “Fill up with our pictures”")

	unlabelled := `[...document.querySelectorAll("input, select, textarea")].filter((e) => !e.labels[0]?.textContent && !e.ariaLabel).map((e) => e.id)`
	if ids := b.value(unlabelled); ids != "" {
		b.t.Errorf("these have no label: %s", ids)
	}
}

func (b tab) dropOnGallery(s site) {
	b.open(s.url + "/#/dobble/deck")
	b.reset()
	b.page()
	b.click(`[name=field-dobble-symbols][value=":files"]`)
	b.shows(".placeholder", "Add at least 7 pictures")
	if b.value(`$("#download-sheet").hidden && !$(".pages img")`) != "true" {
		b.t.Error("with no pictures of one's own, the built-in deck is on offer")
	}

	b.click(".back")
	b.until(`$(".gallery")`)
	b.dragPictures()
	b.value(`$(".gallery").dispatchEvent(new DragEvent("drop", {dataTransfer: dragged, bubbles: true}))`)
	b.shows(".status", "2 pages")
	b.open(b.value("location.href"))
	b.until(fmt.Sprintf(`[...document.querySelectorAll(".files img")].filter((image) => image.naturalWidth).length === %d`, len(sevenPictures)))
}

func (b tab) german(s site) {
	b.open(s.url + "/#/spool/worksheet")
	b.reset()
	good := b.page()
	b.typeIn("#field-spool-length", "x")
	b.shows("#field-spool-length-problems", "is not a length")
	b.click("#languages [lang=de]")
	b.shows("#field-spool-length-problems", "„x“ ist keine Länge.")
	if b.page() != good {
		b.t.Error("the last good page is gone")
	}
	b.reset()

	for _, c := range []struct{ target, field, typed, want string }{
		{"spool/worksheet", "spool-rpm", "0", "„Umdrehungen pro Minute“ kann nicht 0 sein."},
		{"spool/worksheet", "spool-thickness", "9 km", "Wähle eine Länge von 0,001 mm bis"},
		{"spool/worksheet", "pupils-pasted", "Ana 李", "lässt sich nicht drucken. Keine Schrift enthält das Zeichen „李“"},
		{"spool/worksheet", "pupils-pasted", "Name;Schriftgröße\rAna;99", "Zeile 2: Die Schriftgröße kann nicht 99 pt sein."},
		{"dobble/deck", "dobble-symbols-pasted", "a,b,c,d,e,f,g,h", "8 Symbole ergeben 7 Karten mit je 3 Symbolen; nicht dabei: h."},
		{"dobble/deck", "dobble-symbols-pasted", "a,b,c", "Häkchen bei „Mit unseren Bildern auffüllen“."},
		{"dobble/deck", "dobble-size", "300", "Eine Karte passt mit 300 × 300 mm nicht auf Papier von 210 × 297 mm."},
	} {
		b.open(s.url + "/#/" + c.target)
		b.reset()
		b.value(`document.querySelectorAll("details").forEach((fold) => { fold.open = true })`)
		field, pasted := strings.CutSuffix(c.field, "-pasted")
		if pasted {
			b.click(`[name=field-` + field + `][value=":pasted"]`)
		}
		b.typeIn("#field-"+c.field, c.typed)
		b.shows("#field-"+field+"-problems", c.want)
		if english := b.value(`$(".problem [lang=en]")?.innerText ?? ""`); english != "" {
			b.t.Errorf("%q is not translated", english)
		}
	}
	b.reset()
	b.click("#languages [lang=en]")
}

func (b tab) config(s site, dir string) {
	b.open(s.url)
	b.click(`a[href="#/config/mine"]`)
	b.shows(".status", "1 page")
	save(b.t, filepath.Join(dir, "mine.md"), "# Mine\n\n{{pagebreak}}\n\nMore\n")
	b.shows(".status", "2 pages")
	good := b.page()
	save(b.t, s.Config, twoDocuments+"<i>: 1\n")
	b.shows(".notices", `the config has no key "<i>"`)
	if b.page() != good {
		b.t.Error("the last good page is gone")
	}
	save(b.t, s.Config, twoDocuments)
	b.until(`!$(".problem")`)
}

func (b tab) narrow(s site) {
	const fits = "document.documentElement.scrollWidth <= document.documentElement.clientWidth"
	b.do(chromedp.EmulateViewport(320, 640))
	b.open(s.url + "/#/spool/worksheet")
	b.shows("#reseed", "New numbers")
	b.click("#languages [lang=de]")
	b.shows("#reseed", "Neue Zahlen")
	b.until(`$(".viewer[aria-busy=false]")`)
	b.value(`document.querySelectorAll("details").forEach((fold) => { fold.open = true })`)
	if got := b.value(`[document.documentElement.lang, $("[name=field-language]:checked").value, ` + fits + `]`); got != "de,de,true" {
		b.t.Errorf("the page's language, the sheet's, and whether the form fits: %s", got)
	}
	b.click(".back")
	if b.shows("h1", "Was drucken wir"); b.value(fits) != "true" {
		b.t.Error("the gallery is too wide")
	}
}
