package docker

import (
	"os"
	"slices"
	"testing"

	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/sandbox"
)

func TestAbandonedSandboxesAreFoundAndRemovedByAge(t *testing.T) {
	ctx := t.Context()
	killed, later := New(Config{Endpoints: Discover(os.Getenv)}), New(Config{Endpoints: Discover(os.Getenv)})
	defer func() { must.Do(t, killed.Close()); must.Do(t, later.Close()) }()
	must.Do(t, killed.Prepare(ctx, func(Progress) {}))
	id, err := killed.Create(ctx, sandbox.Spec{Role: sandbox.Learner, Limits: sandbox.DefaultLimits()})
	must.Do(t, err)
	found := func() bool {
		engine, err := later.engine(ctx)
		must.Do(t, err)
		temporary, err := engine.list(ctx, temporaryLabel)
		must.Do(t, err)
		return slices.ContainsFunc(temporary, func(info sandbox.Info) bool { return info.ID == id })
	}

	// By the narrower label, since other tests have temporary sandboxes on this engine.
	must.Do(t, later.removeOlder(ctx, killed.ownLabel(), abandonedAfter))
	if !found() {
		t.Fatal("a young sandbox is gone, or is not labelled as temporary")
	}
	must.Do(t, later.removeOlder(ctx, killed.ownLabel(), -abandonedAfter))
	if found() {
		t.Error("an old sandbox is still there")
	}
}
