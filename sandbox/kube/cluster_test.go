//go:build kube

package kube_test

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/kube"
	"github.com/tofulab/tofulab/sandbox/kube/kubetest"
	"github.com/tofulab/tofulab/sandbox/sandboxtest"
	"github.com/tofulab/tofulab/sandbox/snapshot"
	"github.com/tofulab/tofulab/sandbox/wire"
)

// A closed connection's heartbeat ends only at its next ping, which is later than goleak waits.
func TestMain(m *testing.M) {
	code := m.Run()
	for deadline := time.Now().Add(time.Minute); code == 0; {
		err := goleak.Find()
		if err == nil {
			break
		}
		if time.Now().After(deadline) {
			fmt.Fprintln(os.Stderr, err)
			code = 1
		}
	}
	os.Exit(code)
}

func TestContract(t *testing.T) {
	c := install(t)
	sandboxtest.Contract(t, func(t testing.TB) sandbox.Driver { return prepared(t, c.config()) },
		sandboxtest.Platform{Processes: wire.MostProcesses, NoInodeCaps: true, RouteTo: c.Probe})
}

func TestAPod(t *testing.T) {
	c := install(t)
	c.Kubectl("create", "service", "clusterip", "neighbour", "--tcp", "80")
	config := c.config()
	driver := prepared(t, config)
	box := sandboxtest.Start(t, driver, sandbox.Learner)
	config.Image += "-next"
	upgraded := open(t, config)

	t.Run("has no token and no service links", func(t *testing.T) {
		if got := sandboxtest.Shell(t, box, "grep -c secrets /proc/mounts; grep -ac NEIGHBOUR /proc/1/environ"); got != "0\n0" {
			t.Errorf("counted %q", got)
		}
	})
	t.Run("leaves nothing in the node's log", func(t *testing.T) {
		sandboxtest.Shell(t, box, "echo private | tee /proc/1/fd/1 /proc/1/fd/2")
		if log := c.Kubectl("logs", box.ID); log != "" {
			t.Errorf("the log holds %.200q", log)
		}
	})
	t.Run("saves the work among more files than Docker would allow", func(t *testing.T) {
		sandboxtest.Shell(t, box, "mkdir many && cd many && seq 30000 | xargs touch && echo kept >~/work.tf")
		manifest, _, err := box.Capture(t.Context(), snapshot.Manifest{}, func(snapshot.Hash, []byte) error { return nil })
		if err != nil || !slices.ContainsFunc(manifest.Entries, func(e snapshot.Entry) bool { return e.Path == "work.tf" }) || manifest.Omitted == "" {
			t.Errorf("saved %d entries without %q, %v", len(manifest.Entries), manifest.Omitted, err)
		}
	})
	t.Run("is reached by another server, to which it is outdated", func(t *testing.T) {
		if listed, err := upgraded.List(t.Context()); err != nil || len(listed) != 1 || !listed[0].Outdated {
			t.Errorf("listed %+v, %v, want one outdated sandbox", listed, err)
		}
		again, err := sandbox.Dial(t.Context(), upgraded, box.ID)
		must.Do(t, err)
		defer again.Close()
		if got := sandboxtest.Shell(t, again, "cat work.tf"); got != "kept" {
			t.Errorf("read %q", got)
		}
	})
	t.Run("has a new witness when the old one is gone", func(t *testing.T) {
		c.Kubectl("delete", "pods", "--selector", "tofulab.role=witness")
		sandboxtest.Start(t, driver, sandbox.Learner)
	})
	t.Run("outlives its driver, as no witness does", func(t *testing.T) {
		must.Do(t, driver.Close())
		if roles := c.Kubectl("get", "pods", "--output", `jsonpath={.items[*].metadata.labels.tofulab\.role}`); roles != "learner learner" {
			t.Errorf("the pods that are left are %q", roles)
		}
	})
	t.Run("is not taken for gone when the server loses a right", func(t *testing.T) {
		c.Kubectl("patch", "role", "server", "--type", "json", "--patch", `[{"op": "remove", "path": "/rules/1"}]`)
		var err error
		must.Await(t, "dialling fails", func() bool {
			var again *sandbox.Sandbox
			if again, err = sandbox.Dial(t.Context(), driver, box.ID); err == nil {
				again.Close()
			}
			return err != nil
		})
		if !errors.Is(err, sandbox.ErrUnavailable) {
			t.Errorf("got %v, want ErrUnavailable", err)
		}
	})
}

func TestPoliciesWithAGapAreRefused(t *testing.T) {
	c := install(t)
	driver := prepared(t, c.config())
	c.Apply(`{"apiVersion": "networking.k8s.io/v1", "kind": "NetworkPolicy", "metadata": {"name": "dns", "namespace": "` + c.Sandboxes + `"},
		"spec": {"podSelector": {}, "policyTypes": ["Egress"], "egress": [{"ports": [{"port": 53, "protocol": "UDP"}]}]}}`)
	c.expectRefusal(t, driver, kube.ErrNetwork, "NetworkPolicy dns")
	c.Kubectl("delete", "networkpolicy", "dns", "deny-all")
	c.expectRefusal(t, driver, kube.ErrNetwork, "no NetworkPolicy")
}

// cluster is one whose drivers act as the server's service account.
type cluster struct {
	*kubetest.Cluster
	kubeconfig string
	beacon     *kube.Beacon
}

func install(t *testing.T) cluster {
	c := kubetest.Install(t, "../..")
	beacon, err := kube.Listen(netip.AddrPortFrom(c.Probe, kube.BeaconPort))
	must.Do(t, err)
	t.Cleanup(func() { _ = beacon.Close() })
	return cluster{c, c.ServerKubeconfig(), beacon}
}

func (c cluster) config() kube.Config {
	return kube.Config{Kubeconfig: c.kubeconfig, Namespace: c.Sandboxes, Installation: rand.Text(), Image: c.Image, Beacon: c.beacon}
}

// expectRefusal also sees that the pod is gone.
func (c cluster) expectRefusal(t *testing.T, driver *kube.Driver, want error, words string) {
	t.Helper()
	if _, err := driver.Create(t.Context(), sandboxtest.Spec(sandbox.Learner)); !errors.Is(err, want) || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want %q with %q", err, want, words)
	}
	if left := c.Kubectl("get", "pods", "--selector", "tofulab.role!=witness", "--output", "name"); left != "" {
		t.Errorf("the refusal left %s", left)
	}
}

func open(t testing.TB, config kube.Config) *kube.Driver {
	driver, err := kube.New(config)
	must.Do(t, err)
	t.Cleanup(func() {
		listed, err := driver.List(context.Background())
		for _, info := range listed {
			err = errors.Join(err, driver.Remove(context.Background(), info.ID))
		}
		must.Do(t, errors.Join(err, driver.Close()))
	})
	return driver
}

func prepared(t testing.TB, config kube.Config) *kube.Driver {
	t.Helper()
	driver := open(t, config)
	must.Do(t, driver.Prepare(t.Context()))
	return driver
}
