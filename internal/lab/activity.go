package lab

import (
	"sync"
	"sync/atomic"

	"github.com/tofulab/tofulab/internal/bell"
	"github.com/tofulab/tofulab/sandbox/wire"
)

// activity gathers what the agent reports while the lab's goroutine is busy.
type activity struct {
	wake    bell.Bell
	waiting atomic.Bool // For a turn.

	mu     sync.Mutex
	latest wire.Activity
}

func (a *activity) note(news wire.Activity) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.latest = wire.Activity{Busy: news.Busy, Changed: news.Changed || a.latest.Changed}
	a.wake.Ring()
}

func (a *activity) setWaiting(waiting bool) {
	a.waiting.Store(waiting)
	a.wake.Ring()
}

func (a *activity) take() (busy, changed bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	changed, a.latest.Changed = a.latest.Changed, false
	return a.latest.Busy, changed
}
