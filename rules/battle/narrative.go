package battle

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// Narrative is the author's work on a battle's report: their words, stories, photos and options.
// It changes nothing of what happened, and is never changed in place.
type Narrative struct {
	Highlights bool     `json:"highlights,omitempty"` // and not every roll
	Without    []string `json:"without,omitempty"`    // the parts that are left out
	// Passages are by the id of their line, or Opening or Closing.
	Passages map[string]*Passage `json:"passages,omitempty"`
}

// The passages that belong to no line of the log.
const (
	Opening = "opening"
	Closing = "closing"
)

// Passage is the author's work on one line of the log.
type Passage struct {
	Text   string      `json:"text,omitempty"`  // in place of the line's words
	Was    string      `json:"was,omitempty"`   // those words, when it was written
	Story  string      `json:"story,omitempty"` // after the line
	Shown  *bool       `json:"shown,omitempty"` // nil leaves that to the report
	Photos []Captioned `json:"photos,omitempty"`
}

// Captioned is a photo, by its id.
type Captioned struct {
	Photo   string `json:"photo"`
	Caption string `json:"caption,omitempty"`
}

// passage returns the passage with the given id, which may be empty.
func (t Narrative) passage(id string) Passage {
	if p := t.Passages[id]; p != nil {
		return *p
	}
	return Passage{}
}

// WithPassage returns a copy with one passage changed.
func (t Narrative) WithPassage(id string, change func(*Passage)) Narrative {
	p := t.passage(id)
	p.Photos = slices.Clone(p.Photos)
	change(&p)
	t.Passages = withEntry(t.Passages, id, &p)
	if p.Text == "" && p.Story == "" && p.Shown == nil && len(p.Photos) == 0 {
		delete(t.Passages, id)
	}
	if len(t.Passages) == 0 {
		t.Passages = nil
	}
	return t
}

func (t Narrative) validate() error {
	if len(t.Passages) > maxEvents {
		return fmt.Errorf("the report has more than %d passages", maxEvents)
	}
	if slices.Contains(slices.Collect(maps.Values(t.Passages)), nil) {
		return errors.New("a passage of the report is null")
	}
	return nil
}

// Photos returns the ids of the photos that the battle has, each as often as it is used.
func (g *Battle) Photos() (ids []string) {
	for _, side := range g.Sides {
		for _, u := range side.Units {
			if u.Photo != "" {
				ids = append(ids, u.Photo)
			}
		}
	}
	for _, p := range g.Narrative.Passages {
		for _, c := range p.Photos {
			ids = append(ids, c.Photo)
		}
	}
	return ids
}
