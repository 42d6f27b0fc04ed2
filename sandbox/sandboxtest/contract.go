package sandboxtest

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/tree"
	"github.com/tofulab/tofulab/sandbox/wire"
)

// Platform says which limits a driver cannot set itself, and what holds in their
// place. Its zero value is a driver that sets them all.
type Platform struct {
	// Processes is the limit of every sandbox, whatever its spec says.
	Processes int64
	// NoInodeCaps leaves the number of files to the cap on memory.
	NoInodeCaps bool
	// RouteTo is an address of this machine to which a sandbox has a route, with a filter in the way.
	RouteTo netip.Addr
}

// Contract tests what every driver must do. Each driver that open returns has
// its image ready, and an installation of its own that ends with the test.
func Contract(t *testing.T, open func(testing.TB) sandbox.Driver, platform Platform) {
	t.Run("lifecycle", func(t *testing.T) { lifecycle(t, open(t)) })
	t.Run("installations are apart", func(t *testing.T) { apart(t, open(t), open(t)) })
	t.Run("closing unblocks a read", func(t *testing.T) { closing(t, open(t)) })
	t.Run("a large transfer arrives intact", func(t *testing.T) { transfer(t, Start(t, open(t), sandbox.Learner)) })
	t.Run("a cancelled create leaves nothing", func(t *testing.T) { cancelledCreate(t, open(t)) })
	t.Run("a learner's agent comes back", func(t *testing.T) { supervision(t, open(t)) })
	t.Run("a grader ends with its agent", func(t *testing.T) { graderEnds(t, open(t)) })
	t.Run("a grader is wiped", func(t *testing.T) { wiping(t, Start(t, open(t), sandbox.Grader)) })
	t.Run("isolation", func(t *testing.T) { isolation(t, Start(t, open(t), sandbox.Learner), platform) })
	t.Run("limits", func(t *testing.T) { limits(t, open(t), platform) })
	t.Run("contents", func(t *testing.T) { contents(t, Start(t, open(t), sandbox.Learner)) })
}

func lifecycle(t *testing.T, driver sandbox.Driver) {
	ctx := t.Context()
	id, err := driver.Create(ctx, sandbox.Spec{Role: sandbox.Learner, Limits: sandbox.DefaultLimits(), Lease: "server-1"})
	must.Do(t, err)
	listed := list(t, driver)
	if len(listed) != 1 || listed[0].Created.IsZero() {
		t.Fatalf("listed %+v, want one sandbox with its creation time", listed)
	}
	want := sandbox.Info{ID: id, Role: sandbox.Learner, Lease: "server-1", Created: listed[0].Created, Running: true}
	if listed[0] != want {
		t.Errorf("listed %+v, want %+v", listed[0], want)
	}

	first := dial(t, driver, id)
	expect(t, first, "echo kept >note", "")
	first.Close()
	second := dial(t, driver, id)
	expect(t, second, "cat note", "kept")
	// Closed connections must not pile up against the cap on processes.
	must.Await(t, "only one pipe is left", func() bool { return Shell(t, second, "pgrep -cf '[a]gent pipe'") == "1" })

	removals := make(chan error)
	for range 3 {
		go func() { removals <- driver.Remove(ctx, id) }()
	}
	must.Do(t, errors.Join(<-removals, <-removals, <-removals))
	if listed := list(t, driver); len(listed) != 0 {
		t.Errorf("listed %+v after removal", listed)
	}
	must.Await(t, "the connection ends", func() bool { return !second.Connected() })
	if _, err := driver.Dial(ctx, id); !errors.Is(err, sandbox.ErrGone) {
		t.Errorf("dialling a removed sandbox: %v, want ErrGone", err)
	}
	must.Do(t, driver.Remove(ctx, id))
}

func apart(t *testing.T, ours, theirs sandbox.Driver) {
	Start(t, ours, sandbox.Learner)
	if listed := list(t, theirs); len(listed) != 0 {
		t.Errorf("another installation lists %+v", listed)
	}
}

func closing(t *testing.T, driver sandbox.Driver) {
	stream, err := driver.Dial(t.Context(), Start(t, driver, sandbox.Learner).ID)
	must.Do(t, err)
	ended := make(chan error)
	go func() {
		_, err := stream.Read(make([]byte, 1))
		ended <- err
	}()
	must.Do(t, stream.Close())
	if err := <-ended; err == nil {
		t.Error("a read on a closed stream succeeded")
	}
}

func transfer(t *testing.T, box *sandbox.Sandbox) {
	sent := make([]byte, 3<<20)
	_, _ = rand.Read(sent) // It never fails.
	result := must.Get(box.Exec(t.Context(), wire.Command{Argv: []string{"cat"}, Stdin: sent, Timeout: patience, MaxOutput: len(sent)}))(t)
	if !bytes.Equal(result.Stdout, sent) {
		t.Errorf("got %d bytes that differ from the %d sent", len(result.Stdout), len(sent))
	}
}

func cancelledCreate(t *testing.T, driver sandbox.Driver) {
	// Each delay lands in another part of the work, or after it.
	for _, delay := range []time.Duration{0, 5 * time.Millisecond, 60 * time.Millisecond} {
		ctx, cancel := context.WithTimeout(t.Context(), delay)
		id, err := driver.Create(ctx, Spec(sandbox.Learner))
		cancel()
		if err == nil {
			must.Do(t, driver.Remove(t.Context(), id))
		} else if !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("cancelled after %v: %v", delay, err)
		}
		if listed := list(t, driver); len(listed) != 0 {
			t.Fatalf("cancelled after %v, it left %+v", delay, listed)
		}
	}
}

func supervision(t *testing.T, driver sandbox.Driver) {
	box := Start(t, driver, sandbox.Learner)
	expect(t, box, "echo kept >note; for signal in {1..64}; do kill -$signal 1; done", "")
	expect(t, box, "cat note", "kept")

	killAgent(t, box)
	must.Await(t, "the agent answers again", func() bool {
		again, err := sandbox.Dial(t.Context(), driver, box.ID)
		if err == nil {
			box = again
		}
		return err == nil
	})
	defer box.Close()
	expect(t, box, "cat note; pgrep -c sleep", "kept\n0")
	// Commands ignore none of signals 1 to 31. Those above belong to the C
	// library and are inherited from whatever started the engine.
	expect(t, box, "grep -Ec '^SigIgn:.*[08]0{7}$' /proc/self/status", "1")
}

func graderEnds(t *testing.T, driver sandbox.Driver) {
	box := Start(t, driver, sandbox.Grader)
	must.Await(t, "PID 1 lets go of its output", func() bool { return Shell(t, box, "readlink /proc/1/fd/1") == "/dev/null" })
	// No program can reach the connection, and none inherits an ignored signal.
	expect(t, box, "readlink /proc/1/fd/[013] /proc/$PPID/fd/* | sort -u; grep -Ec '^SigIgn:.*[08]0{7}$' /proc/self/status", "/dev/null\n1")
	expect(t, box, "grep -c '00010000 .*@tofulab-agent' /proc/net/unix", "0") // It listens for no other.
	killAgent(t, box)
	must.Await(t, "the grader stops", func() bool {
		return !slices.ContainsFunc(list(t, driver), func(info sandbox.Info) bool { return info.Running })
	})
	if _, err := driver.Dial(t.Context(), box.ID); !errors.Is(err, sandbox.ErrGone) {
		t.Errorf("dialling a grader that has ended: %v, want ErrGone", err)
	}
}

func wiping(t *testing.T, box *sandbox.Sandbox) {
	Shell(t, box, "for mount in ~ /tmp /dev/shm; do mkdir $mount/old; touch $mount/old/file; chmod 0 $mount/old $mount; done")
	must.Do(t, box.Lay(t.Context(), tree.Tree{{Path: "tmp/new", Data: []byte("laid")}}))
	files, err := box.Gather(t.Context(), tree.Bounds{Files: 10, Bytes: 100})
	if err != nil || len(files) != 1 || files[0].Path != "tmp/new" {
		t.Errorf("gathered %+v, %v, want only what was laid", files, err)
	}
}

// killAgent ends the agent from a command that would outlive it.
func killAgent(t *testing.T, box *sandbox.Sandbox) {
	t.Helper()
	_, err := box.Exec(t.Context(), bash("setsid sleep 600 & pkill -9 -f '[a]gent serve'; wait"))
	if !errors.Is(err, sandbox.ErrDisconnected) {
		t.Fatalf("killing the agent: %v, want ErrDisconnected", err)
	}
}
