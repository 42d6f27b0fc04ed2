package docker

import (
	"context"
	"io"

	"github.com/containerd/errdefs"
	"github.com/docker/docker/api/types"
	"github.com/docker/docker/api/types/container"
	"github.com/docker/docker/client"

	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/wire"
)

// Dial implements [sandbox.Driver]. The first connection is the container's own
// input and output, which saves a third of a start and a process.
func (d *Driver) Dial(ctx context.Context, id string) (stream io.ReadWriteCloser, err error) {
	err = d.use(ctx, "dial a sandbox", func(engine *engine) error {
		var attached types.HijackedResponse
		if _, first := d.undialled.LoadAndDelete(id); first {
			attached, err = engine.attach(ctx, id)
		} else {
			attached, err = engine.exec(ctx, id, wire.Agent, "pipe")
		}
		if err != nil {
			return engine.diagnose(ctx, id, err)
		}
		stream = unframe(attached)
		return nil
	})
	return stream, err
}

func (e *engine) attach(ctx context.Context, id string) (types.HijackedResponse, error) {
	return hijack(ctx, func() (types.HijackedResponse, error) {
		return e.ContainerAttach(ctx, id, container.AttachOptions{Stream: true, Stdin: true, Stdout: true, Stderr: true})
	})
}

func (e *engine) exec(ctx context.Context, id string, argv ...string) (types.HijackedResponse, error) {
	exec, err := e.ContainerExecCreate(ctx, id, container.ExecOptions{Cmd: argv, AttachStdin: true, AttachStdout: true})
	if err != nil {
		return types.HijackedResponse{}, err
	}
	return hijack(ctx, func() (types.HijackedResponse, error) {
		return e.ContainerExecAttach(ctx, exec.ID, container.ExecAttachOptions{})
	})
}

// diagnose finds out why dialling failed, since the client's errors for a
// hijacked connection are bare text.
func (e *engine) diagnose(ctx context.Context, id string, cause error) error {
	found, err := e.ContainerInspect(ctx, id)
	switch {
	case errdefs.IsNotFound(err), err == nil && !found.State.Running:
		return sandbox.ErrGone
	case client.IsErrConnectionFailed(err):
		return err
	default:
		return cause
	}
}

// hijack makes attach obey the context, which the client stops watching once it has connected.
func hijack(ctx context.Context, attach func() (types.HijackedResponse, error)) (types.HijackedResponse, error) {
	type result struct {
		attached types.HijackedResponse
		err      error
	}
	done := make(chan result)
	go func() {
		attached, err := attach()
		select {
		case done <- result{attached, err}:
		case <-ctx.Done():
			if err == nil {
				attached.Close()
			}
		}
	}()
	select {
	case got := <-done:
		return got.attached, got.err
	case <-ctx.Done():
		return types.HijackedResponse{}, ctx.Err()
	}
}
