package lab

import (
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/tofulab/tofulab/internal/bell"
	"github.com/tofulab/tofulab/sandbox"
)

const (
	retryInterval = time.Second
	connectBurst  = 5
	// maxRetryInterval spaces the attempts that may each use up a sandbox.
	maxRetryInterval = 30 * time.Second
)

// lab is one learner's workspace. Its goroutine, live, alone connects, replaces
// and removes the sandbox. Others watch its state and ask it for things.
type lab struct {
	service *Service
	user    int64
	log     *slog.Logger

	poked     bell.Bell // Wakes the goroutine when a visitor comes or goes.
	requests  chan request
	ended     chan struct{}
	observers atomic.Int64

	// These belong to the goroutine.
	last  string                           // The sandbox that it was last connected to, until that has ended.
	told  bool                             // Whether it has given the news of how the last sandbox ended.
	grown struct{ snapshots, bytes int64 } // Since the last pruning.

	mu       sync.Mutex
	state    State
	tenancy  *tenancy      // Set while Ready.
	changed  chan struct{} // Closed, and replaced, when either of those changes.
	visitors []*visitor    // Oldest first.
	unheard  *Notice       // A fault that no page was there to hear of.
}

func newLab(service *Service, user int64) *lab {
	return &lab{
		service: service, user: user, log: service.config.Log.With("user", user),
		poked: bell.New(), requests: make(chan request), ended: make(chan struct{}),
		state: State{Phase: Starting}, changed: make(chan struct{}),
	}
}

func (l *lab) live() {
	defer close(l.ended)
	ctx := l.service.running
	// An agent that hangs up at once must not keep the engine busy.
	pace := rate.NewLimiter(rate.Every(retryInterval), connectBurst)
	for backoff := retryInterval; ; {
		_ = pace.Wait(ctx) // If ctx has ended, connect says so.
		t, err := l.connect(ctx)
		switch {
		case err == nil:
			backoff = retryInterval
			if needless := l.tend(ctx, t); !needless {
				continue
			}
		case ctx.Err() != nil, errors.Is(err, errUnwanted), errors.Is(err, ErrSuperseded):
		case errors.Is(err, sandbox.ErrPreparing):
			l.wait(State{Phase: Preparing, Build: l.service.building()}, retryInterval)
		case errors.Is(err, sandbox.ErrUnavailable):
			l.wait(State{Phase: EngineDown}, retryInterval)
		default:
			l.log.Error("start a lab", "error", err)
			l.wait(State{Phase: Failing}, backoff)
			backoff = min(2*backoff, maxRetryInterval)
		}
		// A sandbox that could not be reached is looked at again by keepHouse.
		if l.service.retire(l) {
			return
		}
	}
}

func (s *Service) building() Progress {
	if s.config.Building == nil {
		return Progress{Done: true}
	}
	return s.config.Building()
}

func (l *lab) wait(state State, pause time.Duration) {
	l.publish(state, nil)
	select {
	case <-time.After(pause):
	case <-l.service.running.Done():
	}
}

func (l *lab) publish(state State, t *tenancy) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if state != l.state || t != l.tenancy {
		l.state, l.tenancy = state, t
		l.announce()
	}
}

// announce needs the lock held.
func (l *lab) announce() {
	close(l.changed)
	l.changed = make(chan struct{})
}

// view returns the present, and a channel that is closed when it is past.
func (l *lab) view() (State, *tenancy, <-chan struct{}) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.state, l.tenancy, l.changed
}
