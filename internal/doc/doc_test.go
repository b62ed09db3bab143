package doc

import (
	"reflect"
	"slices"
	"testing"
)

func words(text string) []Inline { return []Inline{Text{Text: text}} }
func say(text string) Block      { return Paragraph{words(text)} }
func ask(text string) []Inline   { return []Inline{Answer{Content: words(text)}} }

// nested puts blocks into every kind of container.
func nested(blocks ...Block) []Block {
	return []Block{Task{Points: 1.5, Blocks: []Block{List{Items: [][]Block{{Quote{blocks}}}}}}}
}

func TestFor(t *testing.T) {
	tree := func() []Block {
		return nested(say("both"), Solution{[]Block{say("steps")}}, Only{Key, []Block{say("note")}}, Only{Sheet, []Block{say("name")}}, Space{}, Cutouts{})
	}
	whole := tree()
	for audience, want := range map[Audience][]Block{
		Sheet: nested(say("both"), say("name"), Space{}, Cutouts{}),
		Key:   nested(say("both"), Solution{[]Block{say("steps")}}, say("note")),
	} {
		if got := For(audience, whole); !reflect.DeepEqual(got, want) {
			t.Errorf("audience %d gets %+v", audience, got)
		}
	}
	if !reflect.DeepEqual(whole, tree()) || Points(Tasks(slices.Concat(whole, whole))) != 3 {
		t.Errorf("the tree became %+v", whole)
	}
}

func TestAnswers(t *testing.T) {
	blocks := nested(
		Heading{2, ask("1\u00a0m")},
		Paragraph{[]Inline{Formula{Answers: []string{"2"}}, Choice{[]Text{{Text: "x"}, {Text: "3"}}, 1}, Figure{Caption: ask("4")}}},
		Table{Header: []Cell{ask("5")}, Rows: [][]Cell{{ask("6")}}},
		Gallery{[]Figure{{Caption: ask("7")}}}, Beside{Figure{Caption: ask("8")}},
		Only{Sheet, []Block{Paragraph{ask("not in the key")}}},
	)
	if got := Answers(blocks); !slices.Equal(got, []string{"1 m", "2", "3", "4", "5", "6", "7", "8"}) {
		t.Errorf("got %q", got)
	}
}

func TestHasKey(t *testing.T) {
	for _, block := range []Block{Paragraph{ask("1")}, Solution{}, Only{Audience: Key}} {
		if !HasKey(nested(block)) {
			t.Errorf("%T needs a key", block)
		}
	}
	if HasKey(nested(say("a"), Space{}, Only{Audience: Sheet})) {
		t.Error("a key with nothing to tell")
	}
}

func TestTitleGivesNothingAway(t *testing.T) {
	blocks := []Block{Only{Key, []Block{Heading{1, words("It is 5")}}}, Heading{2, words("Small")}, Heading{1, append(words("x = "), ask("5")...)}}
	if got := Title(blocks); got != "x = …" {
		t.Errorf("got %q", got)
	}
}
