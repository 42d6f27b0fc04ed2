package docker

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/docker/docker/client"

	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/image"
)

// answerTimeout is how long an engine has to say its version.
const answerTimeout = 10 * time.Second

// engine is a client that has agreed on an API version, and the image that suits it.
type engine struct {
	*client.Client
	recipe *image.Recipe
}

// use runs work on the engine, and says in its error what was being done.
func (d *Driver) use(ctx context.Context, doing string, work func(*engine) error) error {
	engine, err := d.engine(ctx)
	if err == nil {
		err = work(engine)
	}
	if engine != nil && client.IsErrConnectionFailed(err) {
		// It may come back as another version, so the next call starts afresh.
		if d.current.CompareAndSwap(engine, nil) {
			_ = engine.Close()
		}
		err = fmt.Errorf("%w: %w", sandbox.ErrUnavailable, err)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", doing, err)
	}
	return nil
}

func (d *Driver) engine(ctx context.Context) (*engine, error) {
	if current := d.current.Load(); current != nil {
		return current, nil
	}
	api, architecture, err := d.find(ctx)
	if err != nil {
		return nil, err
	}
	recipe, err := image.NewRecipe(image.Options{
		Architecture: architecture,
		OpenTofu:     d.config.OpenTofuImage,
		ReadableTofu: d.config.gVisor(),
		Providers:    d.config.Providers,
		Mirror:       d.config.ProviderMirror,
	})
	if err != nil {
		return nil, errors.Join(err, api.Close())
	}
	if found := (&engine{api, recipe}); d.current.CompareAndSwap(nil, found) {
		return found, nil
	}
	_ = api.Close() // Another call connected first.
	return d.engine(ctx)
}

func (d *Driver) find(ctx context.Context) (api *client.Client, architecture string, err error) {
	endpoints := d.config.Endpoints
	if chosen := d.chosen.Load(); chosen != nil {
		endpoints = []Endpoint{*chosen}
	}
	var reasons []string
	for _, endpoint := range endpoints {
		if api, architecture, err = greet(ctx, endpoint); err == nil {
			d.chosen.Store(&endpoint)
			return api, architecture, nil
		}
		if ctx.Err() != nil {
			return nil, "", ctx.Err()
		}
		reasons = append(reasons, err.Error())
	}
	return nil, "", fmt.Errorf("%w: %s", sandbox.ErrUnavailable, strings.Join(reasons, "; "))
}

func greet(ctx context.Context, endpoint Endpoint) (api *client.Client, architecture string, err error) {
	if strings.HasPrefix(endpoint.Host, "ssh://") {
		return nil, "", fmt.Errorf("%s: SSH is not supported, so forward the engine's socket and name it in DOCKER_HOST", endpoint.Host)
	}
	options := []client.Opt{client.WithHost(endpoint.Host), client.WithAPIVersionNegotiation()}
	if folder := endpoint.Certificates; folder != "" {
		options = append(options, client.WithTLSClientConfig(
			filepath.Join(folder, "ca.pem"), filepath.Join(folder, "cert.pem"), filepath.Join(folder, "key.pem")))
	}
	if api, err = client.NewClientWithOpts(options...); err != nil {
		return nil, "", fmt.Errorf("%s: %w", endpoint.Host, err)
	}
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	version, err := api.ServerVersion(ctx)
	if err != nil {
		return nil, "", errors.Join(err, api.Close())
	}
	return api, version.Arch, nil
}
