package desk

import (
	"errors"
	"slices"

	"muster/data/sqlite"
)

// Moment is the time layout in which a backup's date is shown.
const Moment = "2 January 2006, 15:04"

// Explain tells the player that something could not be done, and why. If the cause is damage, it offers the remedy.
// It may be called before there is a window to say so in.
func (d *Desk) Explain(title string, err error) {
	if damage, ok := errors.AsType[*sqlite.Damage](err); ok {
		d.OfferRemedy(func() {}, *damage)
	} else {
		d.Loop.Do(func() { d.Fail(title, err) })
	}
}

// TellOfDamage tells the player what Workspace.Check has found. They hear of each damaged document only once.
func (d *Desk) TellOfDamage(healed, damaged []sqlite.Damage) {
	for _, damage := range healed {
		d.Status.Say(Sentence(&damage) + " It was open, so Muster has stored it again, whole.")
	}
	news := slices.DeleteFunc(damaged, func(damage sqlite.Damage) bool { return d.toldDamaged[damage.ID] })
	if len(news) > 0 {
		d.OfferRemedy(func() {}, news...)
	}
}

// OfferRemedy names what is damaged, and offers its last good version. It calls changed after whatever is chosen.
func (d *Desk) OfferRemedy(changed func(), all ...sqlite.Damage) {
	for _, damage := range all {
		d.toldDamaged[damage.ID] = true
	}
	d.background(func() {
		var lines []string
		var mendable, hopeless []sqlite.Damage
		for _, damage := range all {
			advice := "No backup has a good version. If you have a file of it, import that."
			if backup, found := d.Workspace.LastGood(damage); found {
				advice = "The last good version is in the backup of " + backup.At.Format(Moment) + "."
				mendable = append(mendable, damage)
			} else {
				hopeless = append(hopeless, damage)
			}
			lines = append(lines, Sentence(&damage)+" "+advice)
		}
		text := Abridged(lines, 6) + "\n\nSome of its bytes have changed on the disk. The rest of your library is sound."
		ask := d.choose
		if len(mendable) > 0 {
			ask = d.recommend
		}
		d.Loop.Do(func() { ask("Something is damaged", text, d.remedies(mendable, hopeless, changed)...) })
	})
}

func (d *Desk) remedies(mendable, hopeless []sqlite.Damage, changed func()) (choices []choice) {
	forEach := func(all []sqlite.Damage, remedy func(sqlite.Damage) error) func() {
		return func() {
			for _, damage := range all {
				if err := remedy(damage); err != nil {
					d.Fail("That cannot be done", err)
					break
				}
			}
			changed()
		}
	}
	first := slices.Concat(hopeless, mendable)[0]
	switch {
	case first.InBin != 0:
		choices = append(choices, choice{"Save what is left…", func() { d.saveRemains(first) }})
	case len(hopeless) > 1:
		choices = append(choices, choice{"Give up the others", forEach(hopeless, d.giveUp)})
	case len(hopeless) == 1 && len(first.Photos) > 0:
		choices = append(choices, choice{"Go on without the photo", forEach(hopeless, d.giveUp)})
	case len(hopeless) == 1:
		choices = append(choices, choice{"Move it to the bin", forEach(hopeless, d.giveUp)})
	}
	if len(mendable) > 0 {
		choices = append(choices, choice{"Put back the good version", forEach(mendable, d.mend)})
	}
	return choices
}

func (d *Desk) mend(damage sqlite.Damage) error {
	mended, err := d.Workspace.Mend(damage)
	if err != nil {
		return err
	}
	delete(d.toldDamaged, damage.ID)
	d.Status.Say("Put back the good version of " + mended.Name + ".")
	return nil
}

func (d *Desk) giveUp(damage sqlite.Damage) error {
	err := d.Workspace.GiveUp(damage)
	if err == nil && len(damage.Photos) == 0 {
		d.sayBinned(damage)
	}
	return err
}

func (d *Desk) sayBinned(damage sqlite.Damage) {
	d.Status.Say("Moved what is left of " + damage.Name + " to the bin.")
}

// saveRemains lets the player have the text of something damaged in the bin, to mend in an editor.
func (d *Desk) saveRemains(damage sqlite.Damage) {
	d.AskToSave(File{
		Title: "Save what is left", Name: damage.Name + " (damaged)", Ext: damage.Kind.Ext(),
		Content: Bytes(func() ([]byte, error) { return d.Workspace.BinnedText(damage.InBin) }),
	})
}
