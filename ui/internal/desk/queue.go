package desk

import (
	"fmt"
	"slices"
	"sync"
)

// queue does writes in order, off the UI thread. Each write stores the whole of
// one thing, so a later write of it replaces one that is still waiting. A write
// that fails is kept for a retry, and holds up no others.
type queue struct {
	background func(func())
	changed    func()

	mu      sync.Mutex
	idle    sync.Cond
	waiting []write
	failed  []write
	working bool
	current string // the key of the write under way, unless that has been dropped
}

type write struct {
	key string
	do  func() error
	err error
}

func newQueue(background func(func()), changed func()) *queue {
	q := &queue{background: background, changed: changed}
	q.idle.L = &q.mu
	return q
}

func without(writes []write, key string) []write {
	return slices.DeleteFunc(writes, func(w write) bool { return w.key == key })
}

func (q *queue) add(key string, do func() error) {
	q.start(func() { q.waiting = append(without(q.waiting, key), write{key: key, do: do}) })
}

func (q *queue) retry() {
	q.start(func() {
		// A write under way may be newer than a failed one, which must not follow it.
		if !q.working {
			q.waiting = slices.Clone(q.failed)
		}
	})
}

// drop gives up on all that is not written.
func (q *queue) drop() { q.start(func() { q.waiting, q.failed, q.current = nil, nil, "" }) }

// start changes what is waiting, and sees to it that a worker is running.
func (q *queue) start(change func()) {
	q.mu.Lock()
	change()
	idle := !q.working && len(q.waiting) > 0
	q.working = q.working || idle
	q.mu.Unlock()
	if idle {
		q.background(q.work)
	}
}

func (q *queue) work() {
	q.changed()
	for w, more := q.next(); more; w, more = q.next() {
		q.attempt(w)
	}
	q.changed()
}

func (q *queue) next() (w write, more bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.working = len(q.waiting) > 0; !q.working {
		q.idle.Broadcast()
		return w, false
	}
	w, q.waiting = q.waiting[0], q.waiting[1:]
	q.current = w.key
	return w, true
}

// attempt counts a write that panics as failed, so that the rest are still made.
func (q *queue) attempt(w write) {
	defer func() {
		if value := recover(); value != nil {
			w.err = fmt.Errorf("a fault in Muster itself stopped the write: %v", value)
		}
		q.mu.Lock()
		defer q.mu.Unlock()
		if q.failed = without(q.failed, w.key); w.err != nil && q.current != "" {
			q.failed = append(q.failed, w)
		}
		q.current = ""
	}()
	w.err = w.do()
}

func (q *queue) wait() {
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
	return q.working, err
}

// unsaved returns the keys of all that is not written, once each.
func (q *queue) unsaved() (keys []string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, w := range slices.Concat(q.failed, q.waiting, []write{{key: q.current}}) {
		if w.key != "" && !slices.Contains(keys, w.key) {
			keys = append(keys, w.key)
		}
	}
	return keys
}
