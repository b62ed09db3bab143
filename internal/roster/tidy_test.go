package roster

import "testing"

func TestNumbersAndClosingLines(t *testing.T) {
	numbered, mixed := []Pupil{{Name: "1. Ana"}, {Name: "2) Ben"}}, []Pupil{{Name: "1. Ana"}, {Name: "Ben"}}
	if tidyNames(numbered) != nil || tidyNames(mixed) != nil || numbered[0].Name+numbered[1].Name != "AnaBen" || mixed[0].Name != "1. Ana" {
		t.Errorf("got %v and %v", numbered, mixed)
	}
	if tidyNames([]Pupil{{Name: "Ana"}, {Name: "Stand: 12.09.2026"}}) == nil {
		t.Error("the date is taken for a pupil")
	}
}
