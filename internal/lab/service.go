// Package lab gives each learner one live workspace: a sandbox that is started
// when they need it, saved as they work, replaced from its last snapshot when it
// breaks, and removed when they have gone.
//
// Start at [Service.Visit], which is a page's use of a terminal. Each lab has a
// goroutine, which gets a sandbox in connect and looks after it in tend. A tenancy
// is its time in that one sandbox. Everything else asks the goroutine for work.
package lab

import (
	"cmp"
	"context"
	"crypto/rand"
	"log/slog"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/tofulab/tofulab/internal/bell"
	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/pool"
)

// The defaults of [Config].
const (
	DefaultCapacity    = 200
	DefaultIdleTimeout = 30 * time.Minute
)

// Config says how many sandboxes to keep, and for how long. The zero value works.
type Config struct {
	// PoolSize is how many sandboxes wait, started, for a learner.
	PoolSize int
	// Capacity is how many learners have a sandbox at once, on all servers. Others queue.
	Capacity int
	// IdleTimeout is how long a sandbox is kept after the last keystroke. While
	// others queue, one that no page is showing is kept a thirtieth of that.
	IdleTimeout time.Duration
	// Meter may be nil.
	Meter Meter
	// Turns is how many learners run OpenTofu at once on a crowded host. The default goes by the cores.
	Turns int
	// Building tells how far the sandbox image is from being built. Nil means that it is.
	Building func() Progress
	Log      *slog.Logger
}

// Service keeps the labs that one server is connected to: those that its pages
// need, and those whose keeper it is. It is safe for concurrent use.
type Service struct {
	config  Config
	driver  sandbox.Driver
	store   Store
	pool    *pool.Pool
	tickets tickets
	starts  starts
	rush    rush
	turns   *semaphore.Weighted
	lease   string
	// dialling has a slot for each sandbox that is being dialled again.
	dialling chan struct{}

	census        atomic.Pointer[Census]
	cutOff        atomic.Pointer[time.Time]       // When a census last failed.
	keptElsewhere atomic.Pointer[map[string]bool] // The sandboxes that have another keeper.
	reshared      bell.Bell                       // Rung when a server comes or goes.

	running context.Context //nolint:containedctx // Labs outlive the requests that start them.
	stop    context.CancelFunc
	workers sync.WaitGroup

	mu   sync.Mutex // Taken before any lab's lock.
	labs map[int64]*lab
}

// New returns a service that fills its pool and takes over its share of the
// sandboxes that are in use. The engine need not be up.
func New(driver sandbox.Driver, store Store, config Config) *Service {
	config.Capacity = cmp.Or(config.Capacity, DefaultCapacity)
	config.IdleTimeout = cmp.Or(config.IdleTimeout, DefaultIdleTimeout)
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	s := &Service{
		config: config, driver: driver, store: store,
		tickets: tickets{moved: bell.New()}, starts: starts{free: pool.ParallelStarts},
		lease: rand.Text(), labs: map[int64]*lab{},
		turns:    semaphore.NewWeighted(int64(cmp.Or(config.Turns, turnsPerCore*runtime.NumCPU()))),
		dialling: make(chan struct{}, parallelDials), reshared: bell.New(),
	}
	s.census.Store(&Census{Servers: []string{s.lease}})
	s.cutOff.Store(&time.Time{})
	s.keptElsewhere.Store(&map[string]bool{})
	s.running, s.stop = context.WithCancel(context.Background())
	spec := sandbox.Spec{Role: sandbox.Learner, Limits: sandbox.DefaultLimits(), Lease: s.lease}
	s.pool = pool.New(driver, pool.Config{Spec: spec, Size: config.PoolSize, Room: s.room, HeadStart: rushGap})
	s.workers.Go(s.keepHouse)
	s.workers.Go(s.keepCounting)
	s.workers.Go(s.keepQueue)
	return s
}

// Lease is for the other sandboxes that this server starts, such as graders. If
// the server dies, the next one removes them.
func (s *Service) Lease() string { return s.lease }

// Close saves every lab and hangs up. Learners' sandboxes keep running, for
// another server to take over.
func (s *Service) Close() {
	s.mu.Lock()
	s.stop()
	s.mu.Unlock()
	s.workers.Wait()
	s.resign()
	s.pool.Close()
}

// Live reports whether a learner has a sandbox now, or is waiting for one.
func (s *Service) Live(ctx context.Context, user int64) (bool, error) {
	s.mu.Lock()
	l := s.labs[user]
	s.mu.Unlock()
	if l != nil {
		return true, nil
	}
	record, err := s.store.Lab(ctx, user)
	return record.Sandbox != "" || record.Queued, err
}

// open returns a learner's lab, starting its goroutine if need be. A visitor
// that is not nil makes the lab want a sandbox, until it leaves.
func (s *Service) open(user int64, v *visitor) *lab {
	s.mu.Lock()
	defer s.mu.Unlock()
	l := s.labs[user]
	if l == nil {
		l = newLab(s, user)
		if s.running.Err() != nil {
			close(l.ended)
			return l
		}
		s.labs[user] = l
		s.pool.Forget(user)
		defer s.workers.Go(l.live)
	}
	if v != nil {
		l.admit(v)
	}
	return l
}

// retire forgets a lab, unless a visitor has come meanwhile.
func (s *Service) retire(l *lab) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if l.visited() && s.running.Err() == nil {
		return false
	}
	delete(s.labs, l.user)
	return true
}
