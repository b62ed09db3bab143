package build

import (
	"bytes"
	"encoding/json"
	"maps"
	"math"
	"strings"

	"example.com/puzzlepress/internal/doc"
	"example.com/puzzlepress/internal/output"
	"example.com/puzzlepress/internal/value"
	"example.com/puzzlepress/internal/variant"
)

// report is the JSON output. Its field names are public.
type report struct {
	Format   int            `json:"format"`
	ID       string         `json:"id"`
	Puzzle   string         `json:"puzzle"`
	Template string         `json:"template"`
	Sheets   []sheetReport  `json:"sheets"`
	Cutouts  []cutoutReport `json:"cutouts"`
}

type sheetReport struct {
	Pupil string `json:"pupil"`
	// Part is set in a workbook, and File where each pupil has her own.
	Part      string       `json:"part,omitempty"`
	File      string       `json:"file,omitempty"`
	Variant   string       `json:"variant"`
	FirstPage int          `json:"first_page"`
	LastPage  int          `json:"last_page"`
	Values    value.Record `json:"values"`
	Tasks     []taskReport `json:"tasks"`
}

// taskReport has an empty number for the answers outside all tasks.
type taskReport struct {
	Number  string   `json:"number"`
	Points  float64  `json:"points"`
	Answers []string `json:"answers"`
	// line has the answers as the marking grid shows them.
	line string
}

type cutoutReport struct {
	File   string  `json:"file,omitempty"`
	Page   int     `json:"page"`
	X      float64 `json:"x_mm"`
	Y      float64 `json:"y_mm"`
	Width  float64 `json:"width_mm"`
	Height float64 `json:"height_mm"`
}

func reportTasks(blocks []doc.Block) []taskReport {
	tasks := []taskReport{}
	var outside []doc.Block
	for _, block := range blocks {
		if task, ok := block.(doc.Task); ok {
			answers := append([]string{}, doc.Answers([]doc.Block{task})...)
			// A lone answer stays bare, so that a spreadsheet can calculate with it.
			line := strings.Join(answers, "")
			if len(answers) > 1 {
				line = doc.Lettered(task)
			}
			tasks = append(tasks, taskReport{task.Number, task.Points, answers, line})
		} else {
			outside = append(outside, block)
		}
	}
	if answers := doc.Answers(outside); len(answers) > 0 {
		tasks = append(tasks, taskReport{Answers: answers, line: strings.Join(answers, "; ")})
	}
	return tasks
}

func reportValues(drawn *variant.Variant) value.Record {
	values := drawn.Values
	if _, taken := values["repeats"]; len(drawn.Repeats) > 0 && !taken {
		values = maps.Clone(values)
		values["repeats"] = drawn.Repeats
	}
	plain, _ := value.JSON(values)
	return plain.(map[string]any)
}

func (j *job) newReport() *report {
	r := &report{Format: 1, ID: j.ID, Template: "workbook", Sheets: []sheetReport{}, Cutouts: []cutoutReport{}}
	if j.Parts == nil {
		r.Template = j.TemplateName()
		if puzzle := j.parts[0].edition(j.people[0]).Puzzle; puzzle != nil {
			r.Puzzle = puzzle.Name
		}
	}
	return r
}

// add records a person, and her file if she has her own.
func (r *report) add(own *personal, file string) {
	v, first := own.volume, own.first
	for i, c := range own.chapters {
		start := first + own.starts[i]
		firstPage, _ := v.place(start)
		lastPage, _ := v.place(start + c.length - 1)
		entry := sheetReport{Pupil: own.who.label, File: file, Variant: c.code, FirstPage: firstPage + 1, LastPage: lastPage + 1, Values: c.values, Tasks: c.tasks}
		if v.job.Parts != nil {
			entry.Part = c.part.ID
		}
		r.Sheets = append(r.Sheets, entry)
	}
	micrometres := func(mm float64) float64 { return math.Round(mm*1000) / 1000 }
	for i, cards := range own.cards {
		page, shift := v.place(first + i)
		for _, card := range cards {
			centre := card.Centre()
			r.Cutouts = append(r.Cutouts, cutoutReport{file, page + 1, micrometres(centre.X + shift), micrometres(centre.Y), micrometres(card.W), micrometres(card.H)})
		}
	}
}

func (r *report) file(name string) (output.File, error) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(r)
	return output.File{Name: name, Data: data.Bytes()}, err
}
