package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"muster/roster/photo/phototest"
	"muster/rules/battle"
	"muster/ui/internal/widgets"
)

func TestAReportIsRewrittenAndSentOut(t *testing.T) {
	p := inTheExample(t, wholly)
	events := p.document("copy").Battle.Events
	p.tap("Report")
	p.tap("Eilrah'c puts on camouflage.")
	p.find("ITS WORDS: REWRITE THEM AS YOU LIKE", "Eilrah'c puts on camouflage.").(*widgets.Entry).Retype(p.Canvas())
	p.types("The Ranger fades from sight.")
	p.focus("What the log does not say: the mood, the plan, the banter")
	p.types("No one sees her go.")
	p.dropsPhoto(phototest.JPEG(t, 80, 60), "The Ranger fades from sight.")
	p.types("Spot the Ranger")
	p.presses(fyne.KeyEscape)
	p.presses(fyne.KeyDown)
	p.tap("Hidden")
	p.tap("Luck")

	p = p.restart()
	p.tap("Report")
	web := string(p.saves("Save…", "battle.html"))
	for _, want := range []string{
		"The Ranger fades from sight.", "No one sees her go.", "<figcaption>Spot the Ranger",
	} {
		assert.Contains(t, web, want)
	}
	assert.NotRegexp(t, "puts on camouflage|flamer now covers|<h2>Luck", web)

	p.tap("Highlights")
	p.tap("BBCode")
	p.tap("Copy")
	assert.Contains(t, fyne.CurrentApp().Clipboard().Content(), "[i]Photo: Spot the Ranger[/i]")
	assert.NotContains(t, fyne.CurrentApp().Clipboard().Content(), "moves twice")
	p.choose("Undo")
	assert.False(t, p.document("copy").Battle.Narrative.Highlights)
	assert.Equal(t, events, p.document("copy").Battle.Events)
}

func TestTheLettersOfARewriteAreUndoneTogether(t *testing.T) {
	p := inTheExample(t, wholly)
	p.tap("Report")
	p.focus("What the log does not say: the mood, the plan, the banter")
	p.types("Rain.")
	p.choose("Undo")
	assert.Equal(t, battle.Narrative{}, p.document("copy").Battle.Narrative)
	p.choose("Redo")
	p.sees("Rain.")
}
