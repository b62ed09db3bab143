package doc

import (
	"slices"
	"strings"
)

// For returns the blocks that an audience sees. Only blocks are dissolved;
// answers and figures' key layers remain, for the typesetter to show or hide.
func For(audience Audience, blocks []Block) []Block {
	var kept []Block
	for _, block := range blocks {
		switch b := block.(type) {
		case Only:
			if b.Audience == audience {
				kept = append(kept, For(audience, b.Blocks)...)
			}
		case Solution:
			if audience == Key {
				kept = append(kept, Solution{For(audience, b.Blocks)})
			}
		case Space, Cutouts:
			if audience == Sheet {
				kept = append(kept, b)
			}
		case Task:
			b.Blocks = For(audience, b.Blocks)
			kept = append(kept, b)
		case Quote:
			kept = append(kept, Quote{For(audience, b.Blocks)})
		case List:
			b.Items = slices.Clone(b.Items)
			for i, item := range b.Items {
				b.Items[i] = For(audience, item)
			}
			kept = append(kept, b)
		default:
			kept = append(kept, b)
		}
	}
	return kept
}

// Walk calls visit for every block, a container before its contents.
func Walk(blocks []Block, visit func(Block)) {
	for _, block := range blocks {
		visit(block)
		switch b := block.(type) {
		case Only:
			Walk(b.Blocks, visit)
		case Solution:
			Walk(b.Blocks, visit)
		case Task:
			Walk(b.Blocks, visit)
		case Quote:
			Walk(b.Blocks, visit)
		case List:
			for _, item := range b.Items {
				Walk(item, visit)
			}
		}
	}
}

// Tasks returns the tasks among the blocks.
func Tasks(blocks []Block) []Task {
	var tasks []Task
	Walk(blocks, func(block Block) {
		if task, ok := block.(Task); ok {
			tasks = append(tasks, task)
		}
	})
	return tasks
}

// Points adds up the tasks' points.
func Points(tasks []Task) float64 {
	sum := 0.0
	for _, task := range tasks {
		sum += task.Points
	}
	return sum
}

// Title returns the words of the first heading of the highest rank, if there
// is one. A title goes into the sheet's footer, so what only the key shows does not count.
func Title(blocks []Block) string {
	title := ""
	Walk(For(Sheet, blocks), func(block Block) {
		if heading, ok := block.(Heading); ok && heading.Level == 1 && title == "" {
			title = Plain(heading.Text)
		}
	})
	return title
}

// Answers returns the answers that the key shows among the blocks, in order.
func Answers(blocks []Block) []string {
	var answers []string
	var collect func([]Inline)
	collect = func(inlines []Inline) {
		for _, inline := range inlines {
			switch inline := inline.(type) {
			case Answer:
				answers = append(answers, Plain(inline.Content))
			case Choice:
				answers = append(answers, inline.Options[inline.Right].Text)
			case Formula:
				answers = append(answers, inline.Answers...)
			case Figure:
				collect(inline.Caption)
			}
		}
	}
	Walk(For(Key, blocks), func(block Block) {
		switch b := block.(type) {
		case Paragraph:
			collect(b.Text)
		case Heading:
			collect(b.Text)
		case Task:
			collect(b.Title)
		case Beside:
			collect(b.Figure.Caption)
		case Gallery:
			for _, figure := range b.Figures {
				collect(figure.Caption)
			}
		case Table:
			for _, cell := range slices.Concat(b.Header, slices.Concat(b.Rows...)) {
				collect(cell)
			}
		}
	})
	return answers
}

// Lettered returns a task's answers on one line, each part's after its letter.
func Lettered(task Task) string {
	var line []string
	letter := ""
	add := func(blocks []Block) {
		if answers := Answers(blocks); len(answers) > 0 {
			line, letter = append(line, strings.TrimSpace(letter+"\u00a0"+strings.Join(answers, "; "))), ""
		}
	}
	for _, block := range For(Key, task.Blocks) {
		list, isList := block.(List)
		if !isList || !list.Ordered {
			add([]Block{block})
			continue
		}
		for i, item := range list.Items {
			letter, _ = PartLetter(list.Start + i)
			add(item)
		}
	}
	return strings.Join(append(Answers([]Block{Paragraph{task.Title}}), line...), "; ")
}

// HasKey reports whether a key would tell more than the sheet does.
func HasKey(blocks []Block) bool {
	found := false
	Walk(blocks, func(block Block) {
		only, isOnly := block.(Only)
		_, isSolution := block.(Solution)
		found = found || isSolution || isOnly && only.Audience == Key
	})
	return found || len(Answers(blocks)) > 0
}

// Plain returns the words of some inlines, as a sheet shows them, without their looks.
func Plain(inlines []Inline) string {
	var b strings.Builder
	for _, inline := range inlines {
		switch inline := inline.(type) {
		case Text:
			b.WriteString(inline.Text)
		case Formula:
			b.WriteString(inline.Plain)
		case Figure:
			b.WriteString(inline.Figure.Words)
		case Answer, Choice:
			b.WriteString("…")
		case LineBreak:
			b.WriteString(" ")
		}
	}
	return strings.TrimSpace(plainSpaces.Replace(b.String()))
}

var plainSpaces = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u00ad", "")
