package workspace

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"muster/roster/document"
)

// patience is how long a write may take before it counts as stuck. One that meets a lock takes seconds to fail.
const patience = 500 * time.Millisecond

// queue does writes in order, in the background. Each write stores the whole of
// one thing, so a later write of it replaces one that is still waiting. A write
// that fails is kept for a retry, and holds up no others.
type queue struct {
	background func(func())
	changed    func() // is called as work begins and ends
	review     func() // is called, in the background, whenever what is stuck may have changed

	mu      sync.Mutex
	idle    sync.Cond
	waiting []write
	failed  []write
	working bool
	added   bool   // whether any write has been, since start was last called
	current *write // the one under way, unless that has been dropped
	slow    *write // the latest that took longer than patience
}

type write struct {
	key string
	do  func() error
	err error

	// At most one of these is set, to the player's work that the write stores.
	document *document.Document
	draft    *draft
}

func newQueue(background func(func()), changed, review func()) *queue {
	q := &queue{background: background, changed: changed, review: review}
	q.idle.L = &q.mu
	return q
}

func without(writes []write, key string) []write {
	return slices.DeleteFunc(writes, func(w write) bool { return w.key == key })
}

// add puts a write at the end of the queue. It is not begun until start is called.
func (q *queue) add(w write) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(without(q.waiting, w.key), w)
	q.added = true
}

// start sees to it that a worker is running, if there is anything to write.
func (q *queue) start() {
	q.mu.Lock()
	needsWorker := !q.working && len(q.waiting) > 0
	q.working = q.working || needsWorker
	added := q.added
	q.added = false
	q.mu.Unlock()
	if needsWorker {
		q.background(q.work)
	}
	if added && q.stuck() {
		q.background(q.review)
	}
}

func (q *queue) retry() {
	q.mu.Lock()
	// A write that is waiting or under way may be newer than a failed one, which must not follow it.
	if !q.working && len(q.waiting) == 0 {
		q.waiting = slices.Clone(q.failed)
	}
	q.mu.Unlock()
	q.start()
}

// drop gives up on all that is not written.
func (q *queue) drop() {
	q.mu.Lock()
	q.waiting, q.failed, q.current = nil, nil, nil
	q.mu.Unlock()
	q.background(q.review)
}

func (q *queue) work() {
	q.changed()
	for w := q.next(); w != nil; w = q.next() {
		overdue := time.AfterFunc(patience, func() { q.markSlow(w) })
		err := attempt(w)
		overdue.Stop()
		q.finish(w, err)
		q.review()
	}
	q.changed()
}

// next takes up the first write that is waiting, or returns nil.
func (q *queue) next() *write {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.working = len(q.waiting) > 0
	if !q.working {
		q.idle.Broadcast()
		return nil
	}
	q.current = new(q.waiting[0])
	q.waiting = q.waiting[1:]
	return q.current
}

func (q *queue) markSlow(w *write) {
	q.mu.Lock()
	q.slow = w
	q.mu.Unlock()
	q.review()
}

// attempt counts a write that panics as failed, so that the rest are still made.
func attempt(w *write) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = fmt.Errorf("a fault in Muster itself stopped the write: %v", value)
		}
	}()
	return w.do()
}

func (q *queue) finish(w *write, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.failed = without(q.failed, w.key)
	if err != nil && q.current == w {
		w.err = err
		q.failed = append(q.failed, *w)
	}
	q.current = nil
}

func (q *queue) wait() {
	q.start()
	q.mu.Lock()
	defer q.mu.Unlock()
	for q.working {
		q.idle.Wait()
	}
}

// state says whether writes are under way, and why one has failed, if one has.
func (q *queue) state() (busy bool, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.failed) > 0 {
		err = q.failed[0].err
	}
	return q.working || len(q.waiting) > 0, err
}

// stuck reports whether a write has failed, or the one under way is slow.
func (q *queue) stuck() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.failed) > 0 || q.current != nil && q.current == q.slow
}

// unsaved returns the latest write of each thing that is not written.
func (q *queue) unsaved() (writes []write) {
	q.mu.Lock()
	defer q.mu.Unlock()
	oldestFirst := slices.Clone(q.failed)
	if q.current != nil {
		oldestFirst = append(oldestFirst, *q.current)
	}
	for _, w := range append(oldestFirst, q.waiting...) {
		writes = append(without(writes, w.key), w)
	}
	return writes
}

// has reports whether something is not written.
func (q *queue) has(key string) bool {
	return slices.ContainsFunc(q.unsaved(), func(w write) bool { return w.key == key })
}
