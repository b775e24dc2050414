package shell

import (
	"muster/roster"
	"muster/roster/adopt"
	"muster/roster/document"
)

// Adopt stores the warband that an offer makes of an imported roster, and hands it to use.
// It then tells the player what could not be carried over.
func (sh *Shell) Adopt(offer *adopt.Offer, use func(*roster.Roster)) {
	const mostLines = 12
	warband, differences := offer.Warband()
	if !sh.Put(document.Document{Roster: warband}) {
		return
	}
	use(warband)
	sh.Status.Say("Made the warband " + warband.Title() + ". The imported roster is as it was.")
	if differences != nil {
		sh.Tell("Not everything is carried over", Abridged(differences, mostLines))
	}
}
