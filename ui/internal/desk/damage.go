package desk

import (
	"errors"
	"slices"

	"muster/roster/document"
	"muster/roster/stored"
)

// Moment is the layout of a backup's time.
const Moment = "2 January 2006, 15:04"

// Explain tells the player that something could not be done, and why. If the cause is damage, it offers the remedy.
// It may be called before there is a window to say so in.
func (d *Desk) Explain(title string, err error) {
	if damage, ok := errors.AsType[*stored.Damage](err); ok {
		d.OfferRemedy(func() {}, *damage)
	} else {
		d.Loop.Do(func() { d.Fail(title, err) })
	}
}

// TakeDamage deals with what a check has found. A document that is in memory is stored again from there.
// The player is told of the rest, once.
func (d *Desk) TakeDamage(all []stored.Damage) {
	var news []stored.Damage
	for _, damage := range all {
		doc, inMemory := d.open[damage.ID]
		switch {
		case inMemory && len(damage.Photos) == 0:
			d.replace(doc)
			d.Status.Say(Sentence(&damage) + " It was open, so Muster has stored it again, whole.")
		case !d.toldDamaged[damage.ID] && d.Has(damage.ID):
			news = append(news, damage)
		}
	}
	if len(news) > 0 {
		d.OfferRemedy(func() {}, news...)
	}
}

// OfferRemedy names what is damaged, and offers its last good version. It calls changed after whatever is chosen.
func (d *Desk) OfferRemedy(changed func(), all ...stored.Damage) {
	for _, damage := range all {
		d.toldDamaged[damage.ID] = true
	}
	d.background(func() {
		var lines []string
		var mendable, hopeless []stored.Damage
		for _, damage := range all {
			advice := "No backup has a good version. If you have a file of it, import that."
			if backup, found := d.storage.LastGood(damage); found {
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

func (d *Desk) remedies(mendable, hopeless []stored.Damage, changed func()) (choices []choice) {
	forEach := func(all []stored.Damage, remedy func(stored.Damage) error) func() {
		return func() {
			err := d.settle()
			for i := 0; i < len(all) && err == nil; i++ {
				err = remedy(all[i])
			}
			if err != nil {
				d.Fail("That cannot be done", err)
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

func (d *Desk) mend(damage stored.Damage) error {
	doc, err := d.storage.Mend(damage)
	if err != nil {
		return err
	}
	delete(d.toldDamaged, damage.ID)
	s := doc.Summary()
	d.hold(doc, s)
	d.tellFollowers(s.ID)
	d.Status.Say("Put back the good version of " + s.Name + ".")
	return nil
}

func (d *Desk) giveUp(damage stored.Damage) error {
	if len(damage.Photos) > 0 {
		return d.storage.GiveUp(damage)
	}
	d.binDamaged(damage)
	return nil
}

// binDamaged offers no undo, as there is no version in memory to put back.
func (d *Desk) binDamaged(damage stored.Damage) {
	d.remove(damage.ID, true)
	d.Status.Say("Moved what is left of " + damage.Name + " to the bin.")
}

// saveRemains lets the player have the text of something damaged in the bin, to mend in an editor.
func (d *Desk) saveRemains(damage stored.Damage) {
	extension := ".muster"
	if damage.Kind == document.KindPack {
		extension = ".toml"
	}
	d.AskToSave(File{
		Title: "Save what is left", Name: damage.Name + " (damaged)", Ext: extension,
		Content: Bytes(func() ([]byte, error) { return d.storage.BinnedText(damage.InBin) }),
	})
}
