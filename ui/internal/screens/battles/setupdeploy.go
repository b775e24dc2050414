package battles

import (
	"maps"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/roster/force"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/ui/internal/widgets"
)

// deployList has a box for each model of a warband, ticked if the model comes to the battle.
type deployList struct {
	models []deployable
	atHome map[string]bool // by force.ModelID

	view *fyne.Container
	list *widget.List
}

type deployable struct{ id, name string }

func newDeployList(changed func()) *deployList {
	d := &deployList{atHome: map[string]bool{}}
	d.list = widget.NewList(
		func() int { return len(d.models) },
		func() fyne.CanvasObject { return widgets.NewCheckbox("", nil) },
		func(row int, o fyne.CanvasObject) {
			box, model := o.(*widgets.Checkbox), d.models[row]
			box.OnChanged = nil
			box.SetText(widgets.Shorten(model.name, 48))
			box.SetChecked(!d.atHome[model.id])
			box.OnChanged = func(deploys bool) {
				d.tick(model.id, deploys)
				changed()
			}
		})
	d.list.HideSeparators = true
	d.list.OnSelected = d.list.Unselect
	room := canvas.NewRectangle(nil)
	room.SetMinSize(fyne.NewSize(0, 100))
	d.view = container.NewStack(room, d.list)
	return d
}

func (d *deployList) tick(id string, deploys bool) {
	if deploys {
		delete(d.atHome, id)
	} else {
		d.atHome[id] = true
	}
}

// put lists a warband's models, of which some are at home, as are those who miss a game of their campaign.
// It passes over any of those that the warband has lost.
func (d *deployList) put(warband *tree.Warband, atHome []string) {
	wasAtHome := force.Resting(warband)
	for _, id := range atHome {
		wasAtHome[id] = true
	}
	d.models, d.atHome = nil, map[string]bool{}
	for i := 0; i < len(warband.Units) && len(d.models) <= battle.MostModels; i++ {
		models := warband.UnitModels(i)
		for n, model := range models {
			listed := deployable{id: force.ModelID(warband, i, n+1), name: model.Sized()}
			if len(models) > 1 {
				listed.name += " " + strconv.Itoa(n+1)
			}
			d.models = append(d.models, listed)
			d.tick(listed.id, !wasAtHome[listed.id])
		}
	}
	d.list.ScrollToOffset(0)
	d.list.Refresh()
}

func (d *deployList) idsAtHome() []string { return slices.Sorted(maps.Keys(d.atHome)) }

func (d *deployList) noneTicked() bool { return len(d.models) > 0 && len(d.atHome) == len(d.models) }
