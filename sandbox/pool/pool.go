// Package pool keeps sandboxes started and dialled ahead of need, so that no one
// waits for a container.
package pool

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/tofulab/tofulab/internal/bell"
	"github.com/tofulab/tofulab/sandbox"
)

const (
	// ParallelStarts is enough: an engine is no faster for being asked for more at once.
	ParallelStarts = 4
	// checkInterval is how soon a failed start, or a sandbox that died in the
	// pool, is made good.
	checkInterval = 2 * time.Second
)

// ErrClosed is what Take returns after Close.
var ErrClosed = errors.New("the sandbox pool is closed")

// Config says what a pool keeps ready.
type Config struct {
	Spec sandbox.Spec
	// Size is how many are ready when no one is expected. It may be zero.
	Size int
	// Room says how many may be ready for those who are expected. Nil means none.
	Room func() int
	// HeadStart is how long the work in a sandbox that was just taken has the processor before
	// another is started, which takes a core for a moment. Those of a rush add up, to two seconds.
	// They end when all those sandboxes have been hung up on.
	HeadStart time.Duration
}

// Pool hands out sandboxes that no one has used. It never takes one back.
type Pool struct {
	driver sandbox.Driver
	config Config

	starts chan struct{} // A slot for each start under way.
	woken  bell.Bell
	ahead  headStart
	stop   context.CancelFunc
	filler sync.WaitGroup

	mu        sync.Mutex
	ready     []*sandbox.Sandbox
	expected  map[int64]time.Time // Until when.
	lastTaken time.Time
	closed    bool
}

// New returns a pool that fills in the background until it is closed.
func New(driver sandbox.Driver, config Config) *Pool {
	ctx, stop := context.WithCancel(context.Background())
	p := &Pool{
		driver: driver, config: config, stop: stop,
		starts: make(chan struct{}, ParallelStarts), woken: bell.New(), expected: map[int64]time.Time{},
	}
	p.filler.Go(func() { p.keepFull(ctx) })
	return p
}

// Take returns a sandbox, which is the caller's to destroy. When none is ready
// it starts one, and its error then says why the pool is empty.
func (p *Pool) Take(ctx context.Context) (*sandbox.Sandbox, error) {
	if ready, err := p.pop(); ready != nil || err != nil {
		return ready, err
	}
	select {
	case p.starts <- struct{}{}:
		defer func() { <-p.starts }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if ready, err := p.pop(); ready != nil || err != nil {
		return ready, err
	}
	return p.start(ctx)
}

// Ready counts the sandboxes that are waiting to be taken.
func (p *Pool) Ready() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.ready)
}

// Holds reports whether a sandbox is waiting in the pool.
func (p *Pool) Holds(id string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.ContainsFunc(p.ready, func(s *sandbox.Sandbox) bool { return s.ID == id })
}

// Close destroys the sandboxes that were not taken.
func (p *Pool) Close() {
	p.mu.Lock()
	p.closed = true
	p.mu.Unlock()
	p.stop()
	p.filler.Wait()
	p.discard(func(*sandbox.Sandbox) bool { return true })
}

func (p *Pool) pop() (*sandbox.Sandbox, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		return nil, ErrClosed
	}
	i := slices.IndexFunc(p.ready, (*sandbox.Sandbox).Connected)
	if i < 0 {
		return nil, nil //nolint:nilnil // An empty pool is no error.
	}
	ready := p.ready[i]
	p.ready = slices.Delete(p.ready, i, i+1)
	p.lastTaken = time.Now()
	p.ahead.extend(p.config.HeadStart, ready.Disconnected())
	p.woken.Ring()
	return ready, nil
}

// start sees a start through even if ctx is cancelled, because an engine that
// is cut short may create a container and never tell its id.
func (p *Pool) start(ctx context.Context) (*sandbox.Sandbox, error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
	defer cancel()
	return sandbox.Start(ctx, p.driver, p.config.Spec)
}

func (p *Pool) keepFull(ctx context.Context) {
	for {
		p.letOneGo()
		p.discard(func(s *sandbox.Sandbox) bool { return !s.Connected() })
		wait, workEnded := p.ahead.left()
		for ; ctx.Err() == nil && wait == 0 && p.lacking(); wait, workEnded = p.ahead.left() {
			started, err := p.start(ctx)
			if err != nil {
				break // Take meets the same error, and has someone to tell.
			}
			p.mu.Lock()
			p.ready = append(p.ready, started)
			p.mu.Unlock()
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(cmp.Or(wait, checkInterval)):
		case <-workEnded:
		case <-p.woken:
		}
	}
}

// letOneGo hangs up on a sandbox that is no longer wanted. One at a time is soon
// enough, and does not hold the engine up.
func (p *Pool) letOneGo() {
	target := p.target()
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.ready) > target && time.Since(p.lastTaken) >= checkInterval {
		p.ready[0].Close()
	}
}

// discard destroys the waiting sandboxes that are unwanted. One that the engine
// could not remove stays in the pool, disconnected, to be tried again.
func (p *Pool) discard(unwanted func(*sandbox.Sandbox) bool) {
	p.mu.Lock()
	waiting := slices.Clone(p.ready)
	p.mu.Unlock()
	var removals sync.WaitGroup
	for _, s := range waiting {
		if !unwanted(s) {
			continue
		}
		removals.Go(func() {
			if s.Destroy() == nil {
				p.mu.Lock()
				defer p.mu.Unlock()
				p.ready = slices.DeleteFunc(p.ready, func(other *sandbox.Sandbox) bool { return other == s })
			}
		})
	}
	removals.Wait()
}
