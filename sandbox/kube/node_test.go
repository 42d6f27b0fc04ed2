//go:build kube && kubenode

package kube_test

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/kube"
	"github.com/tofulab/tofulab/sandbox/kube/kubetest"
	"github.com/tofulab/tofulab/sandbox/sandboxtest"
)

// These tests change the node, so they run on the tests' own cluster only.

func TestAPodWithNetworkAccess(t *testing.T) {
	c := install(t)
	config := c.config()
	passed := prepared(t, config)
	c.network(t, "open")

	t.Run("is refused, though an earlier one passed", func(t *testing.T) {
		c.expectRefusal(t, passed, kube.ErrNetwork, "does not enforce")
	})
	t.Run("is refused whatever is allowed of processes", func(t *testing.T) {
		config := c.config()
		config.AllowUnlimitedProcesses, config.PolicyPatience = true, 10*time.Second
		driver := open(t, config)
		if err := driver.Prepare(t.Context()); !errors.Is(err, kube.ErrNetwork) {
			t.Errorf("prepare: %v, want ErrNetwork", err)
		}
		c.expectRefusal(t, driver, kube.ErrNetwork, "does not enforce")
	})
	t.Run("is handed out if that is allowed", func(t *testing.T) {
		config := c.config()
		config.AllowNetwork, config.Beacon = true, nil
		if !reaches(t, sandboxtest.Start(t, prepared(t, config), sandbox.Learner), c.Probe) {
			t.Error("the pod has no network, so the refusals were for another reason")
		}
	})
}

func TestAPolicyThatTakesEffectLateIsWaitedFor(t *testing.T) {
	c := install(t)
	config := c.config()
	config.PolicyPatience = kubetest.Patience
	driver := prepared(t, config)
	c.network(t, "open")

	var box *sandbox.Sandbox
	started := make(chan error, 1)
	go func() {
		var err error
		box, err = sandbox.Start(t.Context(), driver, sandboxtest.Spec(sandbox.Learner))
		started <- err
	}()
	must.Await(t, "the pod has reached the beacon", func() bool {
		pod := c.Kubectl("get", "pods", "--selector", "tofulab.role=learner", "--output", "jsonpath={.items[*].status.podIP}")
		return pod != "" && c.hasConnectionFrom(t, pod)
	})
	if listed, err := driver.List(t.Context()); err != nil || len(listed)+len(started) != 0 {
		t.Fatalf("while it has a network, the pod is listed as %+v (%v) or has been handed out", listed, err)
	}
	c.Node("network", "closed")
	must.Do(t, <-started)
	defer box.Close()
	if reaches(t, box, c.Probe) {
		t.Error("the pod has a network")
	}
}

func TestABeaconOutOfReachIsNotIsolation(t *testing.T) {
	c := install(t)
	driver := prepared(t, c.config())
	t.Run("behind a firewall", func(t *testing.T) {
		c.network(t, "cut")
		c.expectRefusal(t, driver, kube.ErrUnproven, "witness")
	})
	t.Run("closed, with the network open", func(t *testing.T) {
		c.network(t, "open")
		must.Do(t, c.beacon.Close())
		c.expectRefusal(t, driver, kube.ErrUnproven, "witness")
	})
	t.Run("with another listener in its place", func(t *testing.T) {
		listener, err := net.Listen("tcp", c.beacon.Address())
		must.Do(t, err)
		defer listener.Close()
		go func() {
			for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
				_, _ = conn.Write([]byte("another service"))
				_ = conn.Close()
			}
		}()
		c.expectRefusal(t, driver, kube.ErrUnproven, "is not this server")
	})
}

func TestAPodWithNoProcessLimit(t *testing.T) {
	c := install(t)
	config := c.config()
	config.AllowNetwork = true
	passed := prepared(t, config)
	c.Node("process-limit", "-1")
	defer c.Node("process-limit", "256")
	c.expectRefusal(t, passed, kube.ErrNoProcessLimit, "podPidsLimit")

	config = c.config()
	config.AllowUnlimitedProcesses = true
	if got := sandboxtest.Shell(t, sandboxtest.Start(t, prepared(t, config), sandbox.Learner), "echo handed out"); got != "handed out" {
		t.Errorf("printed %q", got)
	}
}

func TestImagesThatCannotServe(t *testing.T) {
	c := install(t)
	for image, want := range map[string]string{
		"tofulab.test/stale:test": kube.ErrWrongImage.Error(),
		"tofulab.test/TYPO":       "InvalidImageName", // No registry is asked for a name in capitals.
	} {
		config := c.config()
		config.Image = image
		driver := open(t, config)
		err := driver.Prepare(t.Context())
		if err == nil {
			t.Fatalf("%s passed", image)
		}
		c.expectRefusal(t, driver, err, want)
	}
}

func TestAPodThatFitsNoNodeSaysWhy(t *testing.T) {
	c := install(t)
	driver := prepared(t, c.config())
	c.Kubectl("cordon", "localhost")
	defer c.Kubectl("uncordon", "localhost")
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
	defer cancel()
	if _, err := driver.Create(ctx, sandboxtest.Spec(sandbox.Learner)); !errors.Is(err, context.DeadlineExceeded) || !strings.Contains(err.Error(), "unschedulable") {
		t.Errorf("got %v, want the scheduler's reason", err)
	}
}

func (c cluster) network(t *testing.T, state string) {
	c.Node("network", state)
	t.Cleanup(func() { c.Node("network", "closed") })
}

// reaches has a sandbox fetch a page of the test's own.
func reaches(t *testing.T, box *sandbox.Sandbox, own netip.Addr) bool {
	return sandboxtest.Shell(t, box, "curl --silent --max-time 3 --output /dev/null --write-out '%{http_code}' "+sandboxtest.Serve(t, own.AsSlice())) == "404"
}

// hasConnectionFrom sees the connections that the beacon has closed, which linger for a minute.
func (c cluster) hasConnectionFrom(t *testing.T, address string) bool {
	sockets, err := exec.Command("ss", "--tcp", "--numeric", "--no-header", "state", "time-wait", "src", c.beacon.Address(), "dst", address).Output()
	must.Do(t, err)
	return len(sockets) > 0
}
