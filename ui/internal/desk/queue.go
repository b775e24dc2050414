package desk

import (
	"slices"
	"sync"
)

// queue does writes in order, off the UI thread. Each write stores the whole of
// one thing, so a later write of it replaces one that is still waiting. A write
// that fails is kept for a retry, and holds up no others.
type queue struct {
	background func(func())
	changed    func()
	worker     sync.WaitGroup

	mu      sync.Mutex
	waiting []write
	failed  []write
	working bool
}

type write struct {
	key string
	do  func() error
	err error
}

func newQueue(background func(func()), changed func()) *queue {
	return &queue{background: background, changed: changed}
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

// start changes what is waiting, and sees to it that a worker is running.
func (q *queue) start(change func()) {
	q.mu.Lock()
	change()
	idle := !q.working && len(q.waiting) > 0
	q.working = q.working || idle
	q.mu.Unlock()
	if idle {
		q.worker.Add(1)
		q.background(q.work)
	}
}

func (q *queue) work() {
	defer q.worker.Done()
	q.changed()
	q.mu.Lock()
	for len(q.waiting) > 0 {
		w := q.waiting[0]
		q.waiting = q.waiting[1:]
		q.mu.Unlock()
		w.err = w.do()
		q.mu.Lock()
		if q.failed = without(q.failed, w.key); w.err != nil {
			q.failed = append(q.failed, w)
		}
	}
	q.working = false
	q.mu.Unlock()
	q.changed()
}

func (q *queue) wait() { q.worker.Wait() }

// state says whether writes are under way, and why one has failed, if one has.
func (q *queue) state() (busy bool, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.failed) > 0 {
		err = q.failed[0].err
	}
	return q.working, err
}
