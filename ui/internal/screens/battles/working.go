package battles

import (
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/rules/battle"
	"muster/rules/dice"
	"muster/ui/internal/widgets"
)

const smallDie = 20

// drawRolls draws the dice of an entry. A roll that has a working gets a line of its own.
func drawRolls(rolls []battle.Roll) fyne.CanvasObject {
	lines := widgets.Column(3)
	var line *fyne.Container
	for i, roll := range rolls {
		if i == 0 || roll.Working != nil || rolls[i-1].Working != nil {
			line = widgets.Flow()
			lines.Objects = append(lines.Objects, line)
		}
		if len(rolls) > 1 {
			line.Objects = append(line.Objects, besideDice(widgets.Caption(widgets.Squeeze(roll.Label, 24))))
		}
		if roll.Working == nil {
			line.Objects = append(line.Objects, drawDice(roll.Faces, &battle.Working{})...)
			continue
		}
		line.Objects = append(line.Objects, drawSum(roll.Faces, roll.Working)...)
		if roll.Working.Needs != "" {
			lines.Objects = append(lines.Objects, widgets.Caption(roll.Working.Target()).Wrapped())
		}
	}
	return lines
}

// drawSum returns the parts of a roll's sum: the dice, each modifier, the total and its band.
func drawSum(rolled []dice.Face, w *battle.Working) []fyne.CanvasObject {
	parts := drawDice(w.DiceOf(rolled), w)
	for _, modifier := range w.Modifiers() {
		parts = append(parts, besideDice(widgets.Caption(modifier)))
	}
	if w.Total != "" {
		parts = append(parts, besideDice(widgets.NewText("= "+w.Total).Bold()))
	}
	if w.Band != "" {
		parts = append(parts, besideDice(widgets.Caption(w.Band).Bold()))
	}
	return parts
}

// drawDice returns dice in small groups, so that a large roll can wrap. In a sum, a named die has its initial.
func drawDice(faces []dice.Face, w *battle.Working) (groups []fyne.CanvasObject) {
	place := 0
	for some := range slices.Chunk(faces, 4) {
		group := container.NewHBox()
		for _, face := range some {
			if w.Added && place > 0 {
				group.Objects = append(group.Objects, besideDice(widgets.Caption(plusBefore(face))))
			}
			die := widgets.NewDie(face, smallDie, false)
			die.Struck = !w.Counts(place)
			group.Objects = append(group.Objects, die)
			place++
		}
		groups = append(groups, group)
	}
	return groups
}

func plusBefore(face dice.Face) string {
	if face.Name == "" {
		return "+"
	}
	return "+ " + string([]rune(face.Name)[:1])
}

// besideDice centres text on a line of dice.
func besideDice(text *widgets.Text) fyne.CanvasObject {
	return widgets.Pad((smallDie-text.MinSize().Height)/2, 0, text)
}

// formWorking is the working of a roll, under its dice in a form. Until they are all in, it has only the modifiers.
type formWorking struct {
	view, sum *fyne.Container
	target    *widgets.Text
	shown     *battle.Working
	faces     []dice.Face
}

func newFormWorking() *formWorking {
	w := &formWorking{sum: widgets.Flow(), target: widgets.Caption("").Wrapped()}
	w.view = widgets.Column(2, w.sum, w.target)
	w.view.Hide()
	return w
}

func (w *formWorking) show(field battle.Field) {
	faces := field.Faces
	if field.LacksFaces() {
		faces = nil
	}
	if reflect.DeepEqual(field.Working, w.shown) && slices.Equal(faces, w.faces) {
		return
	}
	w.shown, w.faces = field.Working, faces
	widgets.SetVisible(w.view, w.shown != nil)
	if w.shown != nil {
		w.sum.Objects = drawSum(faces, w.shown)
		widgets.SetVisible(w.sum, len(w.sum.Objects) > 0)
		w.target.SetOrHide(w.shown.Target())
	}
}
