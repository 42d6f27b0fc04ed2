package docker

import (
	"context"
	"time"

	"github.com/docker/docker/api/types/container"
	"github.com/docker/docker/api/types/filters"

	"github.com/tofulab/tofulab/sandbox"
)

// List implements [sandbox.Driver].
func (d *Driver) List(ctx context.Context) (sandboxes []sandbox.Info, err error) {
	err = d.use(ctx, "list sandboxes", func(engine *engine) error {
		sandboxes, err = engine.list(ctx, d.ownLabel())
		return err
	})
	return sandboxes, err
}

func (d *Driver) ownLabel() string { return installationLabel + "=" + d.config.Installation }

func (e *engine) list(ctx context.Context, label string) ([]sandbox.Info, error) {
	containers, err := e.ContainerList(ctx, container.ListOptions{All: true, Filters: filters.NewArgs(filters.Arg("label", label))})
	if err != nil {
		return nil, err
	}
	sandboxes := make([]sandbox.Info, len(containers))
	for i, found := range containers {
		sandboxes[i] = sandbox.Info{
			ID:       found.ID,
			Role:     sandbox.Role(found.Labels[roleLabel]),
			Lease:    found.Labels[leaseLabel],
			Created:  time.Unix(found.Created, 0),
			Running:  found.State == container.StateRunning,
			Outdated: found.Labels[tagLabel] != e.recipe.Tag(),
		}
	}
	return sandboxes, nil
}
