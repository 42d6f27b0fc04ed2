package docker

import (
	"context"
	"errors"
	"fmt"

	"github.com/containerd/errdefs"
	"github.com/docker/docker/api/types/container"

	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/wire"
)

const (
	installationLabel = "tofulab.installation"
	roleLabel         = "tofulab.role"
	leaseLabel        = "tofulab.lease"
	tagLabel          = "tofulab.tag"

	// gVisorThreads scales the cap on processes, which under gVisor counts its own
	// threads on the host. Unscaled, an apply with five providers ends the sandbox.
	gVisorThreads = 8
)

// Create implements [sandbox.Driver].
func (d *Driver) Create(ctx context.Context, spec sandbox.Spec) (id string, err error) {
	err = d.use(ctx, "create a sandbox", func(engine *engine) error {
		id, err = engine.launch(ctx, d.container(engine, spec), d.confinement(spec.Limits), nil)
		return err
	})
	if err == nil {
		d.undialled.Store(id, true)
	}
	return id, err
}

// launch creates a container and starts it, after beforeStart if there is one.
// If it fails, the container is removed.
func (e *engine) launch(ctx context.Context, config *container.Config, host *container.HostConfig, beforeStart func(id string) error) (string, error) {
	if err := ctx.Err(); err != nil {
		return "", err
	}
	// The engine finishes a request whose caller has left, and only its reply names the container.
	patient, giveUp := sandbox.WithGrace(ctx)
	defer giveUp()

	created, err := e.ContainerCreate(patient, config, host, nil, nil, "")
	if errdefs.IsNotFound(err) {
		return "", sandbox.ErrPreparing
	}
	if err == nil && beforeStart != nil {
		err = beforeStart(created.ID)
	}
	if err == nil {
		err = e.ContainerStart(patient, created.ID, container.StartOptions{})
	}
	if err = errors.Join(err, ctx.Err()); err == nil {
		return created.ID, nil
	}
	if created.ID != "" {
		tidying, giveUp := sandbox.WithGrace(ctx) // A slow start may have used up the first.
		defer giveUp()
		err = errors.Join(err, e.remove(tidying, created.ID))
	}
	return "", err
}

func (d *Driver) container(engine *engine, spec sandbox.Spec) *container.Config {
	labels := map[string]string{
		installationLabel: d.config.Installation,
		roleLabel:         string(spec.Role),
		leaseLabel:        spec.Lease,
		tagLabel:          engine.recipe.Tag(),
	}
	if d.temporary {
		labels[temporaryLabel] = "true"
	}
	return &container.Config{
		Image:    engine.recipe.Tag(),
		Cmd:      []string{string(spec.Role)},
		Hostname: sandbox.Hostname,
		User:     fmt.Sprintf("%d:%[1]d", wire.UID),
		Env:      wire.Environment(),
		// Not home: dialling must work after "chmod 0 ~".
		WorkingDir: "/",
		Labels:     labels,
		OpenStdin:  true,
		StdinOnce:  true,
	}
}

// confinement is all that stands between a learner and the host.
func (d *Driver) confinement(limits sandbox.Limits) *container.HostConfig {
	scratch := map[string]string{}
	for _, mount := range sandbox.Mounts() {
		scratch[mount.Path] = fmt.Sprintf("exec,nosuid,nodev,size=%d,nr_inodes=%d,uid=%d,gid=%[3]d",
			mount.Bytes, mount.Inodes, wire.UID)
	}
	if d.config.gVisor() {
		limits.Processes *= gVisorThreads
	}
	return &container.HostConfig{
		NetworkMode:    "none",
		ExtraHosts:     []string{sandbox.Hostname + ":127.0.0.1"},
		ReadonlyRootfs: true,
		CapDrop:        []string{"ALL"},
		SecurityOpt:    []string{"no-new-privileges"},
		// Still a private namespace, but without the engine's /dev/shm, which has no cap on inodes.
		IpcMode:   container.IPCModeNone,
		Tmpfs:     scratch,
		LogConfig: container.LogConfig{Type: "none"},
		Runtime:   d.config.Runtime,
		// An engine that adds its own init by default would give "kill 1" a target.
		Init: new(false),
		// Home lives in memory, so a sandbox that has stopped holds nothing.
		AutoRemove: true,
		Resources: container.Resources{
			Memory:     limits.MemoryBytes,
			MemorySwap: limits.MemoryBytes,
			NanoCPUs:   int64(limits.CPUs * 1e9),
			PidsLimit:  &limits.Processes,
			Ulimits: []*container.Ulimit{
				{Name: "nofile", Soft: sandbox.OpenFiles, Hard: sandbox.OpenFiles},
				// A core dump may be handed to a collector on the host.
				{Name: "core"},
			},
		},
	}
}
