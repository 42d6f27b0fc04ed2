package lab

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/tofulab/tofulab/sandbox"
)

// starts lets so many labs ask the engine for a sandbox at once, first come first served.
type starts struct {
	mu      sync.Mutex
	free    int
	waiting []*lab
}

// try lets a lab in if its turn has come, or else returns its place.
func (s *starts) try(l *lab) (place int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !slices.Contains(s.waiting, l) {
		s.waiting = append(s.waiting, l)
	}
	if ahead := slices.Index(s.waiting, l); ahead >= s.free {
		return ahead - s.free + 1
	}
	s.move(l, -1)
	return 0
}

// change stops a lab waiting, and adds to the free turns.
func (s *starts) change(l *lab, freed int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.move(l, freed)
}

func (s *starts) move(l *lab, freed int) {
	s.free += freed
	s.waiting = slices.DeleteFunc(s.waiting, func(other *lab) bool { return other == l })
	for _, other := range s.waiting {
		other.poked.Ring()
	}
}

// take gets a sandbox, after a wait for the engine if the pool is empty.
func (l *lab) take(ctx context.Context) (*sandbox.Sandbox, error) {
	if l.service.pool.Ready() == 0 {
		if err := l.awaitEngine(ctx); err != nil {
			l.service.starts.change(l, 0)
			return nil, err
		}
		defer l.service.starts.change(l, +1)
	}
	return l.service.pool.Take(ctx)
}

// awaitEngine waits for as long as a visitor wants a sandbox, or may be reloading.
func (l *lab) awaitEngine(ctx context.Context) error {
	for waited := false; ; waited = true {
		place := l.service.starts.try(l)
		if place == 0 {
			if waited {
				l.publish(State{Phase: Starting}, nil)
			}
			return nil
		}
		l.publish(State{Phase: Queued, Place: place, Brief: true}, nil)
		var abandoned <-chan time.Time
		if !l.visited() {
			abandoned = time.After(placeKept)
		}
		select {
		case <-l.poked:
		case <-abandoned:
			return errUnwanted
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
