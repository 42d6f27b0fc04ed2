//go:build linux

package agent

import (
	"sync"

	"github.com/tofulab/tofulab/sandbox/wire"
)

// watchers are the servers that want to hear when home may need saving.
type watchers struct {
	mu   sync.Mutex
	busy bool
	// Each has room for one activity, into which later ones are merged.
	each map[chan wire.Activity]bool
}

func (w *watchers) serve(stream *wire.Stream) {
	news := make(chan wire.Activity, 1)
	w.mu.Lock()
	if w.each == nil {
		w.each = map[chan wire.Activity]bool{}
	}
	w.each[news] = true
	news <- wire.Activity{Busy: w.busy}
	w.mu.Unlock()
	defer func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		delete(w.each, news)
	}()

	for ended := hungUp(stream); ; {
		select {
		case <-ended:
			return
		case activity := <-news:
			_ = stream.Send(activity, nil) // A failed stream also ends.
		}
	}
}

func (w *watchers) changed() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.tell(true)
}

// changedByOne follows a server's own work, which is news only if there are others.
func (w *watchers) changedByOne() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.each) > 1 {
		w.tell(true)
	}
}

func (w *watchers) tell(changed bool) {
	for news := range w.each {
		activity := wire.Activity{Busy: w.busy, Changed: changed}
		select {
		case unsent := <-news:
			activity.Changed = changed || unsent.Changed
		default:
		}
		news <- activity
	}
}

// ShellBusy asks for a save after every command.
func (a *agent) ShellBusy(busy bool) {
	a.watchers.mu.Lock()
	defer a.watchers.mu.Unlock()
	a.watchers.busy = busy
	a.watchers.tell(!busy)
	a.stirred.Ring()
}

func (w *watchers) isBusy() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.busy
}
