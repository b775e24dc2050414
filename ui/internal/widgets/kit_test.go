package widgets

import (
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules/dice"
	"muster/ui/internal/style"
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
	test.NewTempApp(t).Settings().SetTheme(style.Theme(style.Light))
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

func TestAStoryKeepsWhatIsTypedWhereverItsLinesWrap(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(style.Theme(style.Light))
	for seed := range uint64(20) {
		rng := rand.New(rand.NewPCG(seed, 0))
		story := NewStory("", 3, nil)
		w := test.NewTempWindow(t, story)
		w.Resize(fyne.NewSize(90+float32(rng.IntN(100)), 100))
		w.Canvas().Focus(story)
		var want []rune
		for range 120 {
			r := []rune("iiiiwwžž     \b\n")[rng.IntN(15)]
			switch r {
			case '\b':
				story.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
				want = want[:max(0, len(want)-1)]
			case '\n':
				story.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
				want = append(want, r)
			default:
				story.TypedKey(&fyne.KeyEvent{Name: fyne.KeyI}) // as a real window does first
				story.TypedRune(r)
				want = append(want, r)
			}
			require.Equal(t, string(want), story.Text, "seed %d", seed)
		}
	}
}

func TestARowThatWasOutOfViewFollowsAChangeOfTheme(t *testing.T) {
	app := test.NewTempApp(t)
	app.Settings().SetTheme(style.Theme(style.Dark))
	row, data := newListRow(Rows{}), RowData{Name: "Tylo"}
	row.put(data)
	app.Settings().SetTheme(style.Theme(style.Light))
	row.put(data)
	assert.Equal(t, theme.Color(theme.ColorNameForeground),
		test.WidgetRenderer(row.name).Objects()[0].(*canvas.Text).Color)
}

func TestClippedTextEndsInAnEllipsisWithinItsWidth(t *testing.T) {
	test.NewTempApp(t)
	text := NewText("Petrusch Garssener").Clipped()
	drawn := test.WidgetRenderer(text).Objects()[0].(*canvas.Text)
	text.Resize(fyne.NewSize(60, 20))
	assert.Regexp(t, `^Petr\w*…$`, drawn.Text)
	assert.LessOrEqual(t, drawn.MinSize().Width, float32(60))
	text.Resize(fyne.NewSize(300, 20))
	assert.Equal(t, "Petrusch Garssener", drawn.Text)
}
