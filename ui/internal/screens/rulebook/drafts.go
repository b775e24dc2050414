package rulebook

import (
	"encoding/json"
	"maps"
	"slices"

	"muster/ui/internal/widgets"
)

// draft is text that a pack cannot hold, since it has a mistake. It waits among the settings.
type draft struct {
	Entry  string `json:"entry"`  // the key of the entry
	Field  string `json:"field"`  // the name of the field in its form
	Stored string `json:"stored"` // what the pack has there meanwhile
	Typed  string `json:"typed"`
}

func formulaDraftsKey(system string) string { return "rules.formulas." + system }

func (s *Screen) formulaDrafts(system string) (drafts []draft) {
	// A setting that cannot be read holds no drafts.
	_ = json.Unmarshal([]byte(s.shell.Workspace.Setting(formulaDraftsKey(system))), &drafts)
	return drafts
}

func (b *book) setDrafts(drafts []draft) {
	var text []byte
	if len(drafts) > 0 {
		text, _ = json.Marshal(drafts) // strings cannot fail
	}
	b.drafts = drafts
	b.screen.shell.Workspace.KeepDraft(formulaDraftsKey(b.id), string(text))
}

func (b *book) dropDraft(d draft) {
	b.setDrafts(slices.DeleteFunc(slices.Clone(b.drafts), func(other draft) bool {
		return other.Entry == d.Entry && other.Field == d.Field && other.Stored == d.Stored
	}))
}

func (b *book) putDraft(d draft) {
	b.dropDraft(d)
	b.setDrafts(append(b.drafts, d))
}

// findDraft returns the draft of a field of the open entry, if it was typed over what the field now holds.
func (b *book) findDraft(field, stored string) (draft, bool) {
	at := slices.IndexFunc(b.drafts, func(d draft) bool {
		return d.Entry == b.key && d.Field == field && d.Stored == stored
	})
	if at < 0 {
		return draft{}, false
	}
	return b.drafts[at], true
}

func (b *book) hasDraft(key string) bool {
	return slices.ContainsFunc(b.drafts, func(d draft) bool { return d.Entry == key })
}

// strayDrafts shows the open entry's drafts that no field has taken up, as after an undo.
func (f *form) strayDrafts() {
	taken := slices.Collect(maps.Values(f.resumed))
	for _, d := range f.drafts {
		if d.Entry != f.key || slices.Contains(taken, d) {
			continue
		}
		text := field("")
		text.Put(d.Typed)
		discard := widgets.Link("Discard", func() {
			f.dropDraft(d)
			f.book.show()
		})
		f.add(captioned("You had half typed this, in a field that has since changed",
			widgets.Line(nil, text, widgets.Middle(discard))))
	}
}
