package workspace

import "encoding/json"

// Setting returns something that the library remembers for the window, or "".
func (w *Workspace) Setting(name string) string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.setting(name)
}

func (w *Workspace) setting(name string) string {
	value, known := w.settings[name]
	if !known {
		value, _ = w.store.Setting(name) // the default will do
		w.settings[name] = value
	}
	return value
}

// rereadSetting takes a setting from the disk again, unless a change to it may be still on its way there.
func (w *Workspace) rereadSetting(name string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	busy, _ := w.writes.state()
	if busy || w.writes.has(settingKey(name)) {
		return
	}
	if value, err := w.store.Setting(name); err == nil {
		w.settings[name] = value
	}
}

// settingKey returns what the queue knows a setting's write by.
func settingKey(name string) string { return "setting " + name }

// SetSetting remembers something that is no work of the player's. If it cannot be stored, no one is told.
func (w *Workspace) SetSetting(name, value string) {
	w.changeSetting(name, value, write{do: func() error {
		_ = w.store.SetSetting(name, value)
		return nil
	}})
}

// draft is a setting that holds what the player has typed, and has not yet made part of a document.
type draft struct{ Name, Text string }

// KeepDraft is SetSetting for a draft, which is retried and rescued as a document is. An empty text drops it.
func (w *Workspace) KeepDraft(name, text string) {
	w.changeSetting(name, text, write{
		draft: &draft{name, text},
		do:    func() error { return w.store.SetSetting(name, text) },
	})
}

// changeSetting takes the lock itself.
func (w *Workspace) changeSetting(name, value string, save write) {
	w.mustEdit(func() {
		if w.setting(name) != value {
			w.settings[name] = value
			save.key = settingKey(name)
			w.writes.add(save)
		}
	})
}

// KeepForm is KeepDraft for a struct of plain data. Nil drops it.
func KeepForm[T any](w *Workspace, name string, form *T) {
	var text []byte
	if form != nil {
		text, _ = json.Marshal(form) // it is plain data
	}
	w.KeepDraft(name, string(text))
}

// KeptForm returns what KeepForm has kept, if anything.
func KeptForm[T any](w *Workspace, name string) (form T, found bool) {
	err := json.Unmarshal([]byte(w.Setting(name)), &form)
	return form, err == nil
}
