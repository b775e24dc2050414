package formula

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func editingScope() *Scope {
	model := NewScope(nil)
	model.Add(Name{Text: "Fight", Kind: Number})
	model.Add(Name{Text: "Wheel damage", Kind: Number, Settable: true})
	scope := NewScope(nil)
	scope.Add(Name{Text: "Fire rate", Kind: Number})
	scope.Add(Name{Text: "target", Kind: Thing, Scope: model})
	scope.Add(Name{Text: "models", Kind: Group, Scope: model})
	return scope
}

func TestNamesAreCompleted(t *testing.T) {
	for _, c := range []struct {
		typed string
		form  Form
		want  []string
	}{
		{"2 * fi", AsFormula, []string{"2 * Fire rate"}},
		{"Fire r", AsFormula, []string{"Fire rate"}},
		{"Fire rate", AsFormula, nil},
		{"2 + ", AsFormula, nil},
		{"target's ", AsFormula, []string{"target's Fight", "target's Wheel damage"}},
		{"take 1 from target’s wh", AsChange, []string{"take 1 from target’s Wheel damage"}},
		{"count(models where fi", AsFormula, []string{"count(models where Fight", "count(models where Fire rate"}},
		{"It hits {tar", AsSentence, []string{"It hits {target"}},
		{"{target} fi", AsSentence, nil},
	} {
		var completed []string
		for _, each := range Complete(c.typed, c.form, editingScope()) {
			completed = append(completed, c.typed[:each.From]+each.Text)
		}
		assert.Equal(t, c.want, completed, c.typed)
	}
}

func TestNamingsAreFoundInEachForm(t *testing.T) {
	named := func(text string, form Form) (names []string) {
		for _, n := range Namings(text, form, editingScope()) {
			names = append(names, text[n.At:n.End])
		}
		return names
	}
	assert.Equal(t, []string{"models", "fight"}, named("count(models where fight > 1)", AsFormula))
	assert.Equal(t, []string{"target", "Fire rate"}, named("Fight: {target}, {Fire rate|Fight}", AsSentence))
	assert.Equal(t, []string{"Fire rate", "target", "Wheel damage"},
		named("add Fire rate to target's Wheel damage", AsChange))
}
