package desk

import (
	"context"
	"iter"
	"maps"

	"muster/roster/document"
)

// Job does a screen's long work off the UI thread, one piece at a time. Only the latest piece is wanted.
type Job struct {
	background func(func())
	loop       *Loop
	cancel     context.CancelFunc // of the piece under way, or nil
	next       func(context.Context) func()
}

// NewJob returns a Job with nothing to do.
func (d *Desk) NewJob() *Job { return &Job{background: d.background, loop: &d.Loop} }

// Start has work done, in place of any that is not finished. What it returns is called on the UI thread.
func (j *Job) Start(work func(context.Context) (show func())) {
	if j.cancel != nil {
		j.cancel()
		j.next = work
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel, j.next = cancel, nil
	j.background(func() {
		show := work(ctx)
		j.loop.Do(func() {
			cancel()
			if j.cancel = nil; j.next != nil {
				j.Start(j.next)
			} else {
				show()
			}
		})
	})
}

// survey lets a Job go through documents as they are now. It reads those that are not open, and passes over any that it cannot.
func (d *Desk) survey(ids []string) func(context.Context) iter.Seq[document.Document] {
	open := maps.Clone(d.open)
	return func(ctx context.Context) iter.Seq[document.Document] {
		return func(yield func(document.Document) bool) {
			for _, id := range ids {
				doc, held := open[id]
				var err error
				if !held {
					doc, err = d.storage.Peek(id)
				}
				if ctx.Err() != nil || err == nil && !yield(doc) {
					return
				}
			}
		}
	}
}
