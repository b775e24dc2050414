package desk

import "encoding/json"

// Setting returns something that the window remembers, or "".
func (d *Desk) Setting(name string) string {
	value, ok := d.settings[name]
	if !ok {
		value, _ = d.storage.Setting(name) // the default will do
		d.settings[name] = value
	}
	return value
}

// Resumed is Setting for what a screen last showed.
func (d *Desk) Resumed(name string) string {
	if d.Afresh {
		return ""
	}
	return d.Setting(name)
}

// SetSetting has the window remember something that is no work of the player's. If it cannot be stored, no one is told.
func (d *Desk) SetSetting(name, value string) {
	if d.Setting(name) == value {
		return
	}
	d.settings[name] = value
	d.writes.add(write{key: "setting " + name, do: func() error {
		_ = d.storage.SetSetting(name, value)
		return nil
	}})
}

// draft is a setting that holds what the player has typed, and has not yet made part of a document.
type draft struct{ Name, Text string }

// KeepDraft is SetSetting for a draft, which is retried and rescued as a document is. An empty text drops it.
func (d *Desk) KeepDraft(name, text string) {
	if d.Setting(name) == text {
		return
	}
	d.settings[name] = text
	d.writes.add(write{
		key: "setting " + name, draft: &draft{name, text},
		do: func() error { return d.storage.SetSetting(name, text) },
	})
}

// KeepForm is KeepDraft for a struct of plain data. Nil drops it.
func KeepForm[T any](d *Desk, name string, form *T) {
	var text []byte
	if form != nil {
		text, _ = json.Marshal(form) // it is plain data
	}
	d.KeepDraft(name, string(text))
}

// KeptForm returns what KeepForm has kept, if anything.
func KeptForm[T any](d *Desk, name string) (form T, found bool) {
	err := json.Unmarshal([]byte(d.Setting(name)), &form)
	return form, err == nil
}
