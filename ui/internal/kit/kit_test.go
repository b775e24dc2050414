package kit

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"muster/rules/dice"
	"muster/ui/internal/look"
)

func TestSearchPutsTheLikeliestFirst(t *testing.T) {
	picks := []Pick{{Name: "Chained Blade"}, {Name: "Axe", Words: "blade"}, {Name: "Blade"}, {Name: "Spear"}}
	var names []string
	for _, p := range search(picks, " BLA") {
		names = append(names, p.Name)
	}
	assert.Equal(t, []string{"Blade", "Chained Blade", "Axe"}, names)
}

func TestTypingIntoATray(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(look.Theme(look.Light))
	for _, c := range []struct {
		sides int
		typed string
		want  []int
	}{
		{6, "36", []int{3, 6, 0}},
		{6, "3, 7 0 6x2", []int{3, 6, 2}},
		{6, "36\b\b5", []int{5, 0, 0}},
		{12, "1271", []int{12, 7, 1}},
		{12, "1 110", []int{1, 11, 0}},
		{10, "1510", []int{1, 5, 10}},
	} {
		faces := []dice.Face{{Die: dice.D(c.sides)}, {Die: dice.D(c.sides)}, {Die: dice.D(c.sides)}}
		var tray *Tray
		tray = NewTray(func(values []int) {
			for i, v := range values {
				faces[i].Value = v
			}
			tray.Put(faces)
		})
		tray.Put(faces)
		for _, r := range c.typed {
			if r == '\b' {
				tray.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
			} else {
				tray.TypedRune(r)
			}
		}
		assert.Equal(t, c.want, dice.Values(faces), c.typed)
	}
}
