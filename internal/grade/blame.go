package grade

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/tofulab/tofulab/internal/i18n"
	"github.com/tofulab/tofulab/sandbox/wire"
)

const (
	// idleRunTime is about fifty times what OpenTofu takes to do nothing.
	idleRunTime = 2 * time.Second
	// fairSlowness is how many times longer than doing nothing an honest run can take.
	fairSlowness = 10
)

var errBusy = errors.New("the machine is too busy to run OpenTofu in time")

// obstacle ends an attempt early, through the submission's own doing.
type obstacle struct{ message i18n.Message }

func (o *obstacle) Error() string { return o.message.String() }

// exceeded returns the error for a limit that a run met, if it met one.
func (b *bench) exceeded(limit wire.Limit) error {
	switch limit {
	case "":
		return nil
	case wire.Time:
		return &delay{i18n.M("grade.obstacle.time", "Seconds", b.options.RunTime.Seconds()), idleRunTime}
	case wire.Output:
		return &obstacle{i18n.M("grade.obstacle.output", "Mebibytes", maxOutput>>20)}
	case wire.Memory:
		return &obstacle{i18n.M("grade.obstacle.memory")}
	case wire.Processes:
		return &obstacle{i18n.M("grade.obstacle.processes")}
	default:
		return &obstacle{i18n.M("grade.obstacle.disk")}
	}
}

// delay is work that ran out of time, through nobody's fault as yet.
type delay struct {
	message i18n.Message
	// idle is the time in which a machine that is not to blame does nothing.
	idle time.Duration
}

func (d *delay) Error() string { return d.message.String() }

// tooSlow is the delay of an attempt whose runs were each within their limit.
func (b *bench) tooSlow(limit time.Duration) *delay {
	perRun := limit / time.Duration(max(b.runs.Load(), 1))
	return &delay{i18n.M("grade.obstacle.slow", "Seconds", limit.Seconds()), min(perRun/fairSlowness, idleRunTime)}
}

// blameDelay holds a delay against the submission only if the machine itself is quick.
func (b *bench) blameDelay(ctx context.Context, late *delay) error {
	if err := b.box.Lay(ctx, nil); err != nil {
		return b.sabotaged(fmt.Errorf("clean the sandbox: %w", err))
	}
	result, err := b.box.Exec(ctx, wire.Command{Argv: []string{wire.Tofu, "version"}, Timeout: late.idle, MaxOutput: maxOutput})
	switch {
	case err != nil:
		return fmt.Errorf("time the sandbox: %w", err)
	case result.Exceeded == wire.Time, !b.retried && b.isCrowded(ctx):
		return errBusy
	}
	return &obstacle{late.message}
}

// isCrowded catches a host that is only a few times slower than it should be, which a short run hardly feels.
func (b *bench) isCrowded(ctx context.Context) bool {
	result, _ := b.box.Exec(ctx, wire.Command{Argv: []string{"/bin/sh", "-c", "nproc; cat /proc/loadavg"}, Timeout: b.runTime(), MaxOutput: maxOutput})
	var cores, load float64
	_, err := fmt.Sscan(string(result.Stdout), &cores, &load)
	return err == nil && load > cores*b.options.Crowd
}

// sabotaged blames the student's code when the agent is there but cannot do its
// work after that code has run, as when a folder has been made unreadable.
func (b *bench) sabotaged(err error) error {
	_, refused := errors.AsType[*wire.Failure](err)
	if (refused || errors.Is(err, fs.ErrInvalid)) && b.ranCode.Load() {
		return &obstacle{i18n.M("grade.obstacle.damaged")}
	}
	return err
}

// authorsDelay is a delay in the author's files. The machine may be to blame for it, but never a student.
type authorsDelay struct{ error }

func (d authorsDelay) Error() string { return strings.TrimSuffix(d.error.Error(), ".") }

func (d authorsDelay) Unwrap() error { return d.error }

// disown keeps a limit that the author's files ran into from counting against a student.
func disown(err error) error {
	if _, late := errors.AsType[*delay](err); late {
		return authorsDelay{err}
	}
	if _, stopped := errors.AsType[*obstacle](err); stopped {
		return errors.New(strings.TrimSuffix(err.Error(), "."))
	}
	return err
}
