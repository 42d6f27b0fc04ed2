package lab

import (
	"context"
	"errors"
	"syscall"
	"time"

	"github.com/tofulab/tofulab/internal/refusal"
	"github.com/tofulab/tofulab/sandbox"
)

// requestPatience is how long a request waits for a sandbox that is starting.
const requestPatience = 20 * time.Second

// starting does work in a learner's sandbox, which it starts if there is none.
func (s *Service) starting(ctx context.Context, user int64, do work) error {
	v := newVisitor()
	l := s.open(user, v)
	defer l.leave(v)
	return explain(l.ask(ctx, do))
}

// explain turns the errors that a learner can do something about into refusals.
func explain(err error) error {
	switch {
	case errors.Is(err, syscall.ENOSPC):
		return refusal.New(refusal.Conflict, "lab.error.full")
	case errors.Is(err, errNoSandbox), errors.Is(err, sandbox.ErrDisconnected):
		return refusal.New(refusal.Unavailable, "lab.error.unreachable")
	}
	return err
}

// ifLive tries twice, as it may meet a lab that is just leaving the sandbox to its keeper.
func (s *Service) ifLive(ctx context.Context, user int64, do work) error {
	for tries := 0; ; tries++ {
		record, err := s.store.Lab(ctx, user)
		if err != nil || record.Sandbox == "" {
			return err
		}
		if tries == 2 {
			return explain(errNoSandbox)
		}
		l := s.open(user, nil)
		if err := l.ask(ctx, do); !errors.Is(err, errNoSandbox) {
			return err
		}
		select {
		case <-l.ended:
		default:
			tries = 1 // It is alive, and has said that it cannot help.
		}
	}
}

// work is done by a lab's goroutine, and says whether it gave the sandbox up.
type work func(context.Context, *lab, *tenancy) (left bool, err error)

type request struct {
	do   work
	done chan error
}

var errNoSandbox = errors.New("the lab has no sandbox at hand")

// ask waits for a sandbox that is on its way, but not for a queue or an engine.
// Work that the end of a connection, or of a sandbox, cuts short is done again.
func (l *lab) ask(ctx context.Context, do work) error {
	asked := request{do: do, done: make(chan error, 1)}
	for expired := time.After(requestPatience); ; {
		state, _, changed := l.view()
		if state.Phase != Ready && state.Phase != Starting {
			return errNoSandbox
		}
		select {
		case l.requests <- asked:
			if err := <-asked.done; !lost(err) {
				return err
			}
		case <-changed:
		case <-l.ended:
			return errNoSandbox
		case <-expired:
			return errNoSandbox
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
