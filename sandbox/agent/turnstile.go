//go:build linux

package agent

import (
	"io"
	"math/rand/v2"
	"net"
	"sync"
	"time"

	"github.com/tofulab/tofulab/internal/bell"
)

const (
	turnAddress = "@tofulab-turn"
	// Those who are waiting when their server stops go ahead within this time, and not all at once.
	dispersal = 20 * time.Second
)

// AwaitTurn is what the shell runs before OpenTofu on a crowded host. It returns when
// a server has given the sandbox a turn, or at once if there is none to ask.
func AwaitTurn() {
	if agent, err := net.Dial("unix", turnAddress); err == nil { //nolint:noctx // Ctrl-C ends the program.
		_, _ = io.Copy(io.Discard, agent)
	}
}

// turnstile holds the callers of [AwaitTurn].
type turnstile struct {
	wanted bell.Bell

	mu      sync.Mutex
	servers int
	waiting []net.Conn
	unasked *time.Timer // Runs while there is no server.
}

func (t *turnstile) listen() {
	listener, err := net.Listen("unix", turnAddress) //nolint:noctx // It lasts as long as the agent.
	for err == nil {
		var caller net.Conn
		if caller, err = listener.Accept(); err == nil {
			t.hold(caller)
		}
	}
	if listener != nil {
		_ = listener.Close() // Callers then go ahead.
	}
}

func (t *turnstile) hold(caller net.Conn) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.servers == 0 {
		_ = caller.Close()
		return
	}
	t.waiting = append(t.waiting, caller)
	t.wanted.Ring()
}

func (t *turnstile) isHolding() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.waiting) > 0
}

// countServers notes that one has come or gone. Whoever is waiting asks those that remain.
func (t *turnstile) countServers(change int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.unasked != nil {
		t.unasked.Stop()
	}
	switch t.servers += change; {
	case len(t.waiting) == 0:
	case t.servers > 0:
		t.wanted.Ring()
	default:
		t.unasked = time.AfterFunc(rand.N(dispersal), t.open) //nolint:gosec // Chance only spreads the load.
	}
}

// open lets everyone through.
func (t *turnstile) open() {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, caller := range t.waiting {
		_ = caller.Close()
	}
	t.waiting = nil
	select {
	case <-t.wanted:
	default:
	}
}
