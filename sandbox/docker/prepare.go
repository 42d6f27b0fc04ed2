package docker

import (
	"context"
	"fmt"
	"io"

	"github.com/containerd/errdefs"
	"github.com/docker/docker/api/types/build"
	"github.com/docker/docker/api/types/network"

	"github.com/tofulab/tofulab/sandbox/image"
)

// Prepare builds the sandbox image unless the engine has it, and tells progress
// of each line. Processes that do so at once each end with a usable image.
func (d *Driver) Prepare(ctx context.Context, progress func(Progress)) error {
	select {
	case d.building <- struct{}{}:
		defer func() { <-d.building }()
	case <-ctx.Done():
		return ctx.Err()
	}
	return d.use(ctx, "prepare the sandbox image", func(engine *engine) error {
		return d.prepare(ctx, engine, engine.recipe, progress)
	})
}

func (d *Driver) prepare(ctx context.Context, engine *engine, recipe *image.Recipe, progress func(Progress)) error {
	if found, err := engine.hasImage(ctx, recipe.Tag()); found || err != nil {
		return err
	}
	if d.config.Offline && recipe.Downloads() {
		return fmt.Errorf(`the engine lacks %s, and the site is offline: save it elsewhere with "tofulab image save" and the same settings, then load it`, recipe.Tag())
	}
	if base := recipe.Base(); base != nil {
		if err := d.prepare(ctx, engine, base, progress); err != nil {
			return err
		}
	}
	return engine.build(ctx, recipe, progress)
}

func (e *engine) hasImage(ctx context.Context, name string) (bool, error) {
	_, err := e.ImageInspect(ctx, name)
	if errdefs.IsNotFound(err) {
		return false, nil
	}
	return err == nil, err
}

func (e *engine) build(ctx context.Context, recipe *image.Recipe, progress func(Progress)) error {
	arguments, err := recipe.Arguments(func(name string) (bool, error) { return e.hasImage(ctx, name) })
	if err != nil {
		return err
	}
	options := build.ImageBuildOptions{
		Tags:        []string{recipe.Tag()},
		BuildArgs:   map[string]*string{},
		Version:     build.BuilderV1, // BuildKit needs a session that this client cannot open.
		Remove:      true,
		ForceRemove: true,
	}
	for name, value := range arguments {
		options.BuildArgs[name] = &value
	}
	if !recipe.Downloads() {
		options.NetworkMode = network.NetworkNone
	} else if _, err := e.NetworkInspect(ctx, network.NetworkBridge, network.InspectOptions{}); errdefs.IsNotFound(err) {
		// On an engine without a bridge, such as the private daemon, only the host's network leads out.
		options.NetworkMode = network.NetworkHost
	}

	// A mirror's providers can be too large to hold, so they are streamed. Trying it
	// first keeps a fault of the mirror from being reported as one of the connection.
	if err := recipe.WriteContext(io.Discard); err != nil {
		return err
	}
	archive, writer := io.Pipe()
	defer archive.Close()
	go func() { writer.CloseWithError(recipe.WriteContext(writer)) }()
	response, err := e.ImageBuild(ctx, archive, options)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	return follow(response.Body, progress)
}
