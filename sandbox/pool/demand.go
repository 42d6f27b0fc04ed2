package pool

import (
	"maps"
	"time"
)

// Expect keeps a sandbox ready for each of some people, for at least that long.
// The pool does not know who takes one: see [Pool.Forget].
func (p *Pool) Expect(term time.Duration, people ...int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	until := time.Now().Add(term)
	for _, person := range people {
		if until.After(p.expected[person]) {
			p.expected[person] = until
		}
	}
	p.woken.Ring()
}

// Forget stops expecting someone, who has come.
func (p *Pool) Forget(person int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.expected, person)
}

// target is how many sandboxes should be ready now.
func (p *Pool) target() int {
	room := 0
	if p.config.Room != nil {
		room = p.config.Room()
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	maps.DeleteFunc(p.expected, func(_ int64, until time.Time) bool { return now.After(until) })
	return max(p.config.Size, min(len(p.expected), room))
}

// lacking reports whether to start another. While sandboxes are being taken, the
// processor is needed for their work, and the pool only keeps to its size.
func (p *Pool) lacking() bool {
	target := p.target()
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Since(p.lastTaken) < checkInterval {
		target = p.config.Size
	}
	return len(p.ready) < target
}
