package sandboxtest

import (
	"strings"
	"testing"
	"time"

	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/wire"
)

const (
	// patience bounds a wait that should be short, on a machine that may be busy.
	patience = time.Minute
	poll     = 20 * time.Millisecond
)

func start(t *testing.T, driver sandbox.Driver, role sandbox.Role) *sandbox.Sandbox {
	t.Helper()
	box, err := sandbox.Start(t.Context(), driver, sandbox.Spec{Role: role, Limits: sandbox.DefaultLimits()})
	must(t, err)
	t.Cleanup(box.Close)
	return box
}

func dial(t *testing.T, driver sandbox.Driver, id string) *sandbox.Sandbox {
	t.Helper()
	box, err := sandbox.Dial(t.Context(), driver, id)
	must(t, err)
	t.Cleanup(box.Close)
	return box
}

func list(t *testing.T, driver sandbox.Driver) []sandbox.Info {
	t.Helper()
	listed, err := driver.List(t.Context())
	must(t, err)
	return listed
}

func bash(script string) wire.Command {
	return wire.Command{Argv: []string{"bash", "-c", script}, Timeout: patience, MaxOutput: 1 << 20}
}

// shell runs a script and returns both of its outputs, trimmed.
func shell(t *testing.T, box *sandbox.Sandbox, script string) string {
	t.Helper()
	result, err := box.Exec(t.Context(), bash("exec 2>&1\n"+script))
	must(t, err)
	return strings.TrimSpace(string(result.Stdout))
}

func expect(t *testing.T, box *sandbox.Sandbox, script, want string) {
	t.Helper()
	if got := shell(t, box, script); got != want {
		t.Errorf("%s\nprinted %q, want %q", script, got, want)
	}
}

func expectPart(t *testing.T, box *sandbox.Sandbox, script, part string) {
	t.Helper()
	if got := shell(t, box, script); !strings.Contains(got, part) {
		t.Errorf("%s\nprinted %q, want %q in it", script, got, part)
	}
}

func eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(poll) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
