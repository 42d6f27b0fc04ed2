package lab

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/tofulab/tofulab/internal/bell"
	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/wire"
)

const (
	// Saves come at once for a person's commands, and twice a second for a script's.
	saveBurst = 10
	saveRate  = 2
	// saveDelay lets the command after a "cd", or the first one of a visit, have
	// the processor before the save does.
	saveDelay = 20 * time.Millisecond
)

// tend saves a sandbox and serves requests, until it is lost or given up, or can
// be left to its keeper, which makes this lab needless.
func (l *lab) tend(ctx context.Context, t *tenancy) (needless bool) {
	news := activity{wake: bell.New()}
	var watching sync.WaitGroup
	watching.Go(func() {
		_ = t.box.Watch(context.WithoutCancel(ctx), func(activity wire.Activity) {
			l.unsettle() // The goroutine may be waiting for the database.
			news.note(activity)
		})
		t.box.Close()
	})
	defer watching.Wait()
	defer l.service.giveTurns(ctx, t.box, &news)()
	defer t.box.Close()
	defer l.publish(State{Phase: Starting}, nil)

	pace := rate.NewLimiter(saveRate, saveBurst)
	idleCheck := time.NewTicker(min(l.service.config.IdleTimeout/crowdedShare, idleInterval))
	defer idleCheck.Stop()
	t.used, t.asked = time.Now(), time.Now()
	// What happened while no server was watching is saved first.
	due, state, wanted := time.After(saveDelay), Saving, time.Now()
	for {
		busy, changed := news.take()
		if t.busy = busy; changed && due == nil {
			due, state, wanted = time.After(max(pace.Reserve().Delay(), saveDelay)), Saving, time.Now()
		}
		if due == nil {
			state = settled(busy, news.waiting.Load())
		}
		l.publish(State{Phase: Ready, Save: state, Snapshot: t.savedID, Dir: wire.UnderHome(string(t.saved.Dir))}, t)

		select {
		case <-news.wake:
		case <-due:
			if delay := l.service.rush.delay(wanted); delay > 0 {
				due = time.After(delay)
				continue
			}
			due = nil
			// A save that has begun is finished, or stopping could not tell how far it got.
			if err := l.save(context.WithoutCancel(ctx), t); lost(err) {
				return false
			} else if err != nil {
				l.saveFailed(err)
				due, state = time.After(2*retryInterval), Unsaved
			}
		case asked := <-l.requests:
			if left := l.serve(ctx, t, asked); left {
				return false
			}
		case <-idleCheck.C:
			if l.needless(t) {
				return true
			}
			if left := l.pauseIfIdle(ctx, t); left {
				return false
			}
		case <-t.box.Disconnected():
			return false
		case <-ctx.Done():
			if err := l.save(context.WithoutCancel(ctx), t); err != nil {
				l.log.Warn("save a lab before stopping", "error", err)
			}
			return false
		}
	}
}

// settled is the state of a lab that has no save due.
func settled(busy, waiting bool) SaveState {
	switch {
	case busy && waiting:
		return Waiting
	case busy:
		return Working
	}
	return Saved
}

// lost reports whether an error has ended a tenancy.
func lost(err error) bool {
	return errors.Is(err, ErrSuperseded) || errors.Is(err, sandbox.ErrDisconnected)
}

// serve does a request's work. That is use too, of which the agent tells the other servers.
func (l *lab) serve(ctx context.Context, t *tenancy, asked request) (left bool) {
	t.used = time.Now()
	left, err := asked.do(ctx, l, t)
	asked.done <- err
	// The agent of an older release refuses to be touched.
	return left || lost(err) || lost(t.box.Touch(ctx))
}

// unsettle takes "saved" back at the first sign of a change.
func (l *lab) unsettle() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.state.Save == Saved {
		l.state.Save = Saving
		l.announce()
	}
}
