package kube

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	core "k8s.io/api/core/v1"

	"github.com/tofulab/tofulab/sandbox"
)

const startPoll = 100 * time.Millisecond

// hopeless lists the reasons for a container's waiting that an admin has to mend.
var hopeless = []string{
	"ErrImagePull", "ImagePullBackOff", "ErrImageNeverPull", "InvalidImageName", "CreateContainerConfigError", "CreateContainerError",
}

// Create implements [sandbox.Driver]. It returns once the pod has been examined.
func (d *Driver) Create(ctx context.Context, spec sandbox.Spec) (string, error) {
	d.mu.Lock()
	err := d.unready
	d.mu.Unlock()
	if err != nil {
		return "", err
	}
	pod := d.sandboxPod(spec)
	if err := d.launch(ctx, pod, d.examine); err != nil {
		if !errors.Is(ctx.Err(), context.Canceled) && !errors.Is(err, sandbox.ErrUnavailable) {
			d.config.Log.Warn("a pod was not handed out", "pod", pod.Name, "error", err)
		}
		return "", fmt.Errorf("create a sandbox: %w", err)
	}
	return pod.Name, nil
}

// launch creates a pod, waits until it runs, and has it approved. If any of that fails, the pod is removed.
func (d *Driver) launch(ctx context.Context, pod *core.Pod, approve func(context.Context, *core.Pod) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	d.creating.Store(pod.Name, true)
	defer d.creating.Delete(pod.Name)
	// The cluster finishes a request whose caller has left, maybe after the removal that was to undo it.
	patient, giveUp := sandbox.WithGrace(ctx)
	defer giveUp()

	err := d.api.create(patient, pod)
	var running *core.Pod
	if err == nil {
		running, err = d.awaitStart(ctx, pod.Name)
	}
	if err == nil {
		err = approve(ctx, running)
	}
	if err != nil {
		tidying, giveUp := sandbox.WithGrace(ctx) // A slow start may have used up the first.
		defer giveUp()
		_ = d.api.remove(tidying, pod.Name) // List shows it otherwise, as no one's.
	}
	return err
}

func (d *Driver) awaitStart(ctx context.Context, name string) (*core.Pod, error) {
	for last := (&core.Pod{}); ; {
		pod, err := d.api.get(ctx, name)
		state := status(pod).State
		switch {
		case ctx.Err() != nil:
			return nil, fmt.Errorf("%w: the pod has not started: %s", ctx.Err(), obstacle(last))
		case errors.Is(err, sandbox.ErrGone):
			return nil, errors.New("the pod was deleted before it started")
		case err != nil:
			return nil, err
		case ended(pod), state.Waiting != nil && slices.Contains(hopeless, state.Waiting.Reason):
			return nil, fmt.Errorf("the pod cannot start: %s", obstacle(pod))
		case state.Running != nil:
			return pod, nil
		}
		last = pod
		select {
		case <-time.After(startPoll):
		case <-ctx.Done():
		}
	}
}

// obstacle gives the cluster's own words for why a pod does not run.
func obstacle(pod *core.Pod) string {
	words := []string{string(pod.Status.Phase), pod.Status.Reason, pod.Status.Message}
	switch state := status(pod).State; {
	case state.Waiting != nil:
		words = append(words, state.Waiting.Reason, state.Waiting.Message)
	case state.Terminated != nil:
		words = append(words, state.Terminated.Reason, state.Terminated.Message, fmt.Sprint("exit code ", state.Terminated.ExitCode))
	}
	for _, condition := range pod.Status.Conditions {
		if condition.Type == core.PodScheduled {
			words = append(words, condition.Message)
		}
	}
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), ", ")
}
