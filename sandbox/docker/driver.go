// Package docker runs sandboxes as containers of a Docker engine.
package docker

import (
	"context"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/image"
)

// Config says which engine a [Driver] uses, and on whose behalf.
type Config struct {
	// Endpoints are tried in order until one answers. See [Discover].
	Endpoints []Endpoint
	// Installation labels the containers, so that several sites can share an
	// engine. Empty makes a temporary installation: see [Driver.Close].
	Installation string
	// Runtime is the OCI runtime, such as runsc. Empty means the engine's default.
	Runtime string
	// OpenTofuImage names the image that the sandbox image takes OpenTofu from.
	// Empty means the pinned version.
	OpenTofuImage string
	// Providers are added to the sandbox image, from the folder ProviderMirror if there is one.
	Providers      image.Providers
	ProviderMirror string
	// Offline forbids a build that would download anything.
	Offline bool
}

func (c Config) gVisor() bool { return strings.Contains(c.Runtime, "runsc") }

// Driver implements [sandbox.Driver]. It is safe for concurrent use.
type Driver struct {
	config    Config
	temporary bool
	// chosen is the endpoint that answered first. The driver keeps to it, so that
	// an engine that restarts is not mistaken for another with no sandboxes.
	chosen  atomic.Pointer[Endpoint]
	current atomic.Pointer[engine] // Nil until an engine answers, and after it stops.
	// building holds a token during a build, so that one process runs one at a time.
	building chan struct{}
	// undialled has the ids of the sandboxes that were created here, until their first dial.
	undialled sync.Map
}

var _ sandbox.Driver = (*Driver)(nil)

// New returns a driver without contacting the engine, which may be down for now.
func New(config Config) *Driver {
	driver := &Driver{config: config, building: make(chan struct{}, 1)}
	if config.Installation == "" {
		driver.config.Installation, driver.temporary = temporaryName(), true
	}
	return driver
}

// Endpoint returns the address of the engine in use, once it answers.
func (d *Driver) Endpoint(ctx context.Context) (Endpoint, error) {
	if _, err := d.engine(ctx); err != nil {
		return Endpoint{}, err
	}
	return *d.chosen.Load(), nil
}
