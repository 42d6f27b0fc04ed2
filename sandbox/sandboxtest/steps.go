package sandboxtest

import (
	"strings"
	"testing"
	"time"

	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/wire"
)

// patience bounds a command that should be short, on a machine that may be busy.
const patience = 3 * time.Minute

// Spec is that of a sandbox with the default limits.
func Spec(role sandbox.Role) sandbox.Spec {
	return sandbox.Spec{Role: role, Limits: sandbox.DefaultLimits()}
}

// Start returns a new sandbox, which is hung up on when the test ends.
func Start(t *testing.T, driver sandbox.Driver, role sandbox.Role) *sandbox.Sandbox {
	t.Helper()
	box, err := sandbox.Start(t.Context(), driver, Spec(role))
	must.Do(t, err)
	t.Cleanup(box.Close)
	return box
}

func dial(t *testing.T, driver sandbox.Driver, id string) *sandbox.Sandbox {
	t.Helper()
	box, err := sandbox.Dial(t.Context(), driver, id)
	must.Do(t, err)
	t.Cleanup(box.Close)
	return box
}

func list(t *testing.T, driver sandbox.Driver) []sandbox.Info {
	t.Helper()
	listed, err := driver.List(t.Context())
	must.Do(t, err)
	return listed
}

func bash(script string) wire.Command {
	return wire.Command{Argv: []string{"bash", "-c", script}, Timeout: patience, MaxOutput: 1 << 20}
}

// Shell runs a script and returns both of its outputs, trimmed.
func Shell(t *testing.T, box *sandbox.Sandbox, script string) string {
	t.Helper()
	result, err := box.Exec(t.Context(), bash("exec 2>&1\n"+script))
	must.Do(t, err)
	return strings.TrimSpace(string(result.Stdout))
}

func expect(t *testing.T, box *sandbox.Sandbox, script, want string) {
	t.Helper()
	if got := Shell(t, box, script); got != want {
		t.Errorf("%s\nprinted %q, want %q", script, got, want)
	}
}

func expectPart(t *testing.T, box *sandbox.Sandbox, script, part string) {
	t.Helper()
	if got := Shell(t, box, script); !strings.Contains(got, part) {
		t.Errorf("%s\nprinted %q, want %q in it", script, got, part)
	}
}
