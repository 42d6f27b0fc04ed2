package docker_test

import (
	"bufio"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/docker"
	"github.com/tofulab/tofulab/sandbox/sandboxtest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func TestContract(t *testing.T) { sandboxtest.Contract(t, sandboxtest.Driver, sandboxtest.Platform{}) }

func TestOutage(t *testing.T) {
	link := sandboxtest.NewLink(t)
	link.Cut()
	driver := open(t, docker.Config{Endpoints: []docker.Endpoint{{Host: link.Host()}}})
	t.Cleanup(link.Restore)

	expectUnavailable := func(id string) {
		t.Helper()
		ctx := t.Context()
		_, create := driver.Create(ctx, sandboxtest.Spec(sandbox.Learner))
		_, dial := driver.Dial(ctx, id)
		_, list := driver.List(ctx)
		for verb, err := range map[string]error{
			"create": create, "dial": dial, "list": list, "remove": driver.Remove(ctx, id), "prepare": driver.Prepare(ctx, nil),
		} {
			if !errors.Is(err, sandbox.ErrUnavailable) {
				t.Errorf("%s: %v, want ErrUnavailable", verb, err)
			}
		}
	}
	expectUnavailable("unknown")

	link.Restore()
	box := sandboxtest.Start(t, driver, sandbox.Learner)
	link.Cut()
	<-box.Disconnected()
	expectUnavailable(box.ID)

	link.Restore()
	again, err := sandbox.Dial(t.Context(), driver, box.ID)
	must.Do(t, err)
	again.Close()
}

func TestKeepsToTheEngineThatAnsweredFirst(t *testing.T) {
	first, second := sandboxtest.NewLink(t), sandboxtest.NewLink(t)
	driver := open(t, docker.Config{Installation: rand.Text(), Endpoints: []docker.Endpoint{
		{Host: "unix://" + filepath.Join(t.TempDir(), "absent")}, {Host: first.Host()}, {Host: second.Host()},
	}})
	_, err := driver.List(t.Context())
	must.Do(t, err)
	first.Cut()
	for range 2 {
		if _, err := driver.List(t.Context()); !errors.Is(err, sandbox.ErrUnavailable) {
			t.Errorf("got %v, want ErrUnavailable", err)
		}
	}
}

func TestAnotherRecipe(t *testing.T) {
	installation := rand.Text()
	current := sandboxtest.Docker(t, docker.Config{Installation: installation})
	box := sandboxtest.Start(t, current, sandbox.Learner)
	defer func() { must.Do(t, box.Destroy()) }()

	// Upper case is not allowed in an image's name, so no registry is asked for it.
	upgraded := open(t, docker.Config{Endpoints: docker.Discover(os.Getenv), Installation: installation, OpenTofuImage: "opentofu/TYPO"})
	if listed, err := upgraded.List(t.Context()); err != nil || len(listed) != 1 || !listed[0].Outdated {
		t.Errorf("listed %+v, %v, want one outdated sandbox", listed, err)
	}
	if _, err := upgraded.Create(t.Context(), sandboxtest.Spec(sandbox.Learner)); !errors.Is(err, sandbox.ErrPreparing) {
		t.Errorf("create without the image: %v, want ErrPreparing", err)
	}
	if err := upgraded.Prepare(t.Context(), func(docker.Progress) {}); err == nil || !strings.Contains(err.Error(), "TYPO") {
		t.Errorf("prepare: %v, want an error that names the image", err)
	}
}

func TestCloseRemovesOnlyTemporarySandboxes(t *testing.T) {
	lasting := sandboxtest.Docker(t, docker.Config{Installation: rand.Text()})
	kept := sandboxtest.Start(t, lasting, sandbox.Learner)
	defer func() { must.Do(t, kept.Destroy()) }()
	temporary := sandboxtest.Docker(t, docker.Config{})
	sandboxtest.Start(t, temporary, sandbox.Learner)

	for driver, want := range map[*docker.Driver]int{lasting: 1, temporary: 0} {
		must.Do(t, driver.Close())
		if listed, err := driver.List(t.Context()); err != nil || len(listed) != want {
			t.Errorf("listed %+v, %v, want %d", listed, err, want)
		}
	}
}

func TestPlainShell(t *testing.T) {
	_, terminal, err := sandboxtest.Docker(t, docker.Config{}).StartPlain(t.Context(), sandbox.DefaultLimits(), "bash")
	must.Do(t, err)
	defer terminal.Close()
	_, err = io.WriteString(terminal, "echo $(whoami) on $(tty); exit\r")
	must.Do(t, err)
	for lines := bufio.NewScanner(terminal); lines.Scan(); {
		if strings.Contains(lines.Text(), "student on /dev/pts/0") {
			return
		}
	}
	t.Error("the shell ended without running the command")
}

// open returns a driver whose image has not been prepared.
func open(t *testing.T, config docker.Config) *docker.Driver {
	driver := docker.New(config)
	t.Cleanup(func() { must.Do(t, driver.Close()) })
	return driver
}
