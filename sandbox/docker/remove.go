package docker

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/containerd/errdefs"
	"github.com/docker/docker/api/types/container"
	"golang.org/x/sync/errgroup"
)

// Remove implements [sandbox.Driver].
func (d *Driver) Remove(ctx context.Context, id string) error {
	d.undialled.Delete(id)
	return d.use(ctx, "remove a sandbox", func(engine *engine) error { return engine.remove(ctx, id) })
}

const removalsAtATime = 8

// removalPoll is the pause between asking whether another's removal has ended.
const removalPoll = 20 * time.Millisecond

func (e *engine) remove(ctx context.Context, id string) error {
	for {
		err := e.ContainerRemove(ctx, id, container.RemoveOptions{Force: true})
		if errdefs.IsNotFound(err) {
			return nil
		}
		// A conflict says that another caller, or the engine itself, is removing it.
		if !errdefs.IsConflict(err) {
			return err
		}
		select {
		case <-ctx.Done():
			return errors.Join(err, ctx.Err())
		case <-time.After(removalPoll):
		}
	}
}

// RemoveAll destroys every sandbox of the installation.
func (d *Driver) RemoveAll(ctx context.Context) error {
	// The engine's clock may be ahead of ours, so an age can be below zero.
	return d.removeOlder(ctx, d.ownLabel(), math.MinInt64)
}

func (d *Driver) removeOlder(ctx context.Context, label string, age time.Duration) error {
	return d.use(ctx, "remove sandboxes", func(engine *engine) error {
		sandboxes, err := engine.list(ctx, label)
		if err != nil {
			return err
		}
		var removals errgroup.Group
		removals.SetLimit(removalsAtATime)
		for _, info := range sandboxes {
			if time.Since(info.Created) > age {
				removals.Go(func() error { return engine.remove(ctx, info.ID) })
			}
		}
		return removals.Wait()
	})
}
