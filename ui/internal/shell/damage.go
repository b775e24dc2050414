package shell

import (
	"errors"
	"slices"

	"muster/data/sqlite"
)

// Explain tells the player that something could not be done, and why. If the cause is damage, it offers the remedy.
// It may be called before there is a window to say so in.
func (sh *Shell) Explain(title string, err error) {
	if damage, ok := errors.AsType[*sqlite.Damage](err); ok {
		sh.OfferRemedy(func() {}, *damage)
	} else {
		sh.Loop.Do(func() { sh.Fail(title, err) })
	}
}

// TellOfDamage tells the player what Workspace.FindDamage has found. They hear of each damaged document only once.
func (sh *Shell) TellOfDamage(healed, damaged []sqlite.Damage) {
	for _, damage := range healed {
		sh.Status.Say(Sentence(&damage) + " It was open, so Muster has stored it again, whole.")
	}
	news := slices.DeleteFunc(damaged, func(damage sqlite.Damage) bool { return sh.toldDamaged[damage.ID] })
	if len(news) > 0 {
		sh.OfferRemedy(func() {}, news...)
	}
}

// OfferRemedy names what is damaged, and offers its last good version. It calls changed after whatever is chosen.
func (sh *Shell) OfferRemedy(changed func(), all ...sqlite.Damage) {
	for _, damage := range all {
		sh.toldDamaged[damage.ID] = true
	}
	sh.background(func() {
		var lines []string
		var mendable, hopeless []sqlite.Damage
		for _, damage := range all {
			advice := "No backup has a good version. If you have a file of it, import that."
			if backup, found := sh.Workspace.LastGood(damage); found {
				advice = "The last good version is in the backup of " + backup.At.Format(sqlite.TimeLayout) + "."
				mendable = append(mendable, damage)
			} else {
				hopeless = append(hopeless, damage)
			}
			lines = append(lines, Sentence(&damage)+" "+advice)
		}
		text := Abridged(lines, 6) +
			"\n\nSome of its bytes have changed on the disk. The rest of your library is sound."
		ask := sh.choose
		if len(mendable) > 0 {
			ask = sh.recommend
		}
		sh.Loop.Do(func() { ask("Something is damaged", text, sh.remedies(mendable, hopeless, changed)...) })
	})
}

func (sh *Shell) remedies(mendable, hopeless []sqlite.Damage, changed func()) (choices []choice) {
	forEach := func(all []sqlite.Damage, remedy func(sqlite.Damage) error) func() {
		return func() {
			for _, damage := range all {
				if err := remedy(damage); err != nil {
					sh.Fail("That cannot be done", err)
					break
				}
			}
			changed()
		}
	}
	first := slices.Concat(hopeless, mendable)[0]
	switch {
	case first.InBin != 0:
		choices = append(choices, choice{"Save what is left…", func() { sh.saveRemains(first) }})
	case len(hopeless) > 1:
		choices = append(choices, choice{"Give up the others", forEach(hopeless, sh.giveUp)})
	case len(hopeless) == 1 && len(first.Photos) > 0:
		choices = append(choices, choice{"Go on without the photo", forEach(hopeless, sh.giveUp)})
	case len(hopeless) == 1:
		choices = append(choices, choice{"Move it to the bin", forEach(hopeless, sh.giveUp)})
	}
	if len(mendable) > 0 {
		choices = append(choices, choice{"Put back the good version", forEach(mendable, sh.mend)})
	}
	return choices
}

func (sh *Shell) mend(damage sqlite.Damage) error {
	mended, err := sh.Workspace.Mend(damage)
	if err != nil {
		return err
	}
	delete(sh.toldDamaged, damage.ID)
	sh.Status.Say("Put back the good version of " + mended.Name + ".")
	return nil
}

func (sh *Shell) giveUp(damage sqlite.Damage) error {
	err := sh.Workspace.GiveUp(damage)
	if err == nil && len(damage.Photos) == 0 {
		sh.sayBinned(damage)
	}
	return err
}

func (sh *Shell) sayBinned(damage sqlite.Damage) {
	sh.Status.Say("Moved what is left of " + damage.Name + " to the bin.")
}

// saveRemains lets the player have the text of something damaged in the bin, to mend in an editor.
func (sh *Shell) saveRemains(damage sqlite.Damage) {
	sh.AskToSave(File{
		Title: "Save what is left", Name: damage.Name + " (damaged)", Ext: damage.Kind.Ext(),
		Content: Bytes(func() ([]byte, error) { return sh.Workspace.BinnedText(damage.InBin) }),
	})
}
