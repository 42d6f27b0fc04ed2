package grade

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tofulab/tofulab/internal/i18n"
	"github.com/tofulab/tofulab/sandbox"
)

const (
	// busyTries is how often an attempt is begun on a machine that is too busy for it.
	busyTries = 10
	// The later tries get busyStretch times the limits of time.
	busyStretch = 4
)

// inTurn waits for the user's turn, and then does work that runs their code.
//
// That code can cut the connection to the sandbox, and so can a fault of
// ours. The work is then done again in another: if that one starts, and is also
// lost once the student's code has run, the code is to blame.
func (g *Grader) inTurn(ctx context.Context, user, folder string, work func(context.Context, *bench) error) error {
	asked := time.Now()
	leave, err := g.queue.enter(ctx, user)
	if err != nil {
		return err
	}
	defer leave()
	if began := time.Now(); g.options.Graded != nil {
		defer func() { g.options.Graded(began.Sub(asked), time.Since(began)) }()
	}
	if err := g.whenQuick(ctx, folder, work); !errors.Is(err, sandbox.ErrDisconnected) {
		return err
	}
	return g.whenQuick(ctx, folder, func(ctx context.Context, b *bench) error {
		err := work(ctx, b)
		if errors.Is(err, sandbox.ErrDisconnected) && b.ranCode.Load() {
			return &obstacle{i18n.M("grade.obstacle.killed")}
		}
		return err
	})
}

// whenQuick outlasts an overload: work that the machine was too slow for keeps its turn, and is done again.
func (g *Grader) whenQuick(ctx context.Context, folder string, work func(context.Context, *bench) error) error {
	for try := 1; ; try++ {
		if err := g.onBench(ctx, &attempt{folder: folder, options: g.options, retried: try > 1}, work); !errors.Is(err, errBusy) || try == busyTries {
			return err
		}
		select {
		case <-time.After(g.options.RunTime):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// onBench works in a sandbox of its own, for a limited time.
func (g *Grader) onBench(ctx context.Context, shared *attempt, work func(context.Context, *bench) error) error {
	var used []*sandbox.Sandbox
	defer func() { g.destroy(used) }()
	take := func(ctx context.Context) (*bench, error) {
		box, err := g.sandboxes.Take(ctx)
		if err != nil {
			return nil, fmt.Errorf("take a sandbox: %w", err)
		}
		used = append(used, box)
		return &bench{attempt: shared, box: box}, nil
	}
	shared.another = func(ctx context.Context) (b *bench) {
		if g.queue.isQuiet() && g.sandboxes.Ready() > 0 {
			b, _ = take(ctx) // The first one will do.
		}
		return b
	}
	b, err := take(ctx)
	if err != nil {
		return err
	}
	limit := runsPerAttempt * shared.runTime()
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()

	if err = work(limited, b); err != nil && limited.Err() != nil && ctx.Err() == nil {
		err = b.tooSlow(limit)
	}
	late, ok := errors.AsType[*delay](err)
	if !ok {
		return err
	}
	blamed := b.blameDelay(ctx, late)
	if _, authors := errors.AsType[authorsDelay](err); authors && !errors.Is(blamed, errBusy) {
		return err
	}
	return blamed
}
