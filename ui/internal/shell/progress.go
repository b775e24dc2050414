package shell

import (
	"context"

	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"muster/roster/catalogue"
)

// WithProgress runs slow work off the UI thread, behind a dialog that shows how far it is and can cancel it.
// The function that work returns is called on the UI thread, unless the player has cancelled.
func (sh *Shell) WithProgress(title string, work func(context.Context, catalogue.Progress) (done func())) {
	ctx, cancel := context.WithCancel(context.Background())
	bar := widget.NewProgressBar()
	box := dialog.NewCustom(title, "Cancel", body(bar), sh.Window)
	sh.present(box, nil)
	box.SetOnClosed(cancel)
	progress := func(read, total int64) {
		sh.Loop.Do(func() { bar.SetValue(float64(read) / float64(max(1, total))) })
	}
	sh.background(func() {
		done := work(ctx, progress)
		sh.Loop.Do(func() {
			wasCancelled := ctx.Err() != nil
			box.Hide()
			if !wasCancelled {
				done()
			}
		})
	})
}
