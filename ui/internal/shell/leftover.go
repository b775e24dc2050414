package shell

// OfferRescued offers to bring back the documents that an earlier window could not store.
func (sh *Shell) OfferRescued() {
	const title = "Some changes were not saved"
	for _, left := range sh.Workspace.Leftovers() {
		if left.Fault != nil {
			sh.Tell(title, "They are in "+left.Folder+", and cannot all be read.\n\n"+Sentence(left.Fault))
			left.Dismiss()
			continue
		}
		what := describe(summaries(left.Documents))
		text := "Muster was closed before it could save your changes to " + what + ". " +
			"It kept them in\n" + left.Folder + "\n\nIf you bring them back, what they replace goes to the bin."
		bringBack := func() {
			sh.Workspace.BringBack(left)
			sh.Status.Say("Brought back " + what + ".")
		}
		sh.recommend(title, text, choice{"Leave them there", left.Dismiss}, choice{"Bring them back", bringBack})
	}
}
