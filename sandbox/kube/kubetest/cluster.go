// Package kubetest applies the manifests of deploy/kubernetes to the cluster that
// "make test-kube" names, under namespaces of a test's own.
package kubetest

import (
	"crypto/rand"
	"fmt"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Patience bounds a wait on a cluster that may be busy.
const Patience = 3 * time.Minute

// Cluster is one with the server's account and the sandboxes' namespace in it.
type Cluster struct {
	// Sandboxes and Server are the namespaces.
	Sandboxes, Server string
	Image             string
	// Probe is an address of this machine that pods have a route to.
	Probe netip.Addr

	t          testing.TB
	kubeconfig string
	repository string
}

// Install applies the manifests that need no server, until the test ends.
func Install(t testing.TB, repository string) *Cluster {
	t.Helper()
	setting := func(name string) string {
		value := os.Getenv(name)
		if value == "" {
			t.Fatalf(`%s is not set: run "make test-kube", as docs/kubernetes.md says`, name)
		}
		return value
	}
	prefix := "tofulab-test-" + strings.ToLower(rand.Text()[:8])
	c := &Cluster{
		t: t, repository: repository, kubeconfig: setting("TOFULAB_TEST_KUBECONFIG"), Image: setting("TOFULAB_TEST_KUBE_IMAGE"),
		Sandboxes: prefix + "-sandboxes", Server: prefix + "-server",
	}
	var err error
	if c.Probe, err = netip.ParseAddr(setting("TOFULAB_TEST_KUBE_PROBE")); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { c.Kubectl("delete", "namespace", c.Server, c.Sandboxes, "--wait=false", "--ignore-not-found") })
	c.Apply(c.Manifest("account.yaml"))
	c.Apply(c.Manifest("sandboxes.yaml"))
	return c
}

// Manifest reads a file of deploy/kubernetes, with the test's namespaces in it.
func (c *Cluster) Manifest(name string) string {
	c.t.Helper()
	content, err := os.ReadFile(filepath.Join(c.repository, "deploy", "kubernetes", name))
	if err != nil {
		c.t.Fatal(err)
	}
	return strings.NewReplacer("tofulab-sandboxes", c.Sandboxes, " tofulab-server\n", " "+c.Server+"\n").Replace(string(content))
}

// Apply fails the test on a warning too, such as one of Pod Security.
func (c *Cluster) Apply(manifest string) {
	c.t.Helper()
	if _, err := Kubectl(c.kubeconfig, manifest, "apply", "--warnings-as-errors", "--filename", "-"); err != nil {
		c.t.Fatal(err)
	}
}

// Kubectl runs kubectl as the cluster's admin, in the sandboxes' namespace unless told otherwise.
func (c *Cluster) Kubectl(arguments ...string) string {
	c.t.Helper()
	output, err := Kubectl(c.kubeconfig, "", append([]string{"--namespace", c.Sandboxes}, arguments...)...)
	if err != nil {
		c.t.Fatal(err)
	}
	return output
}

// ServerKubeconfig writes a file with a token of the server's account, and no other credential.
func (c *Cluster) ServerKubeconfig() string {
	c.t.Helper()
	cluster := c.Kubectl("config", "view", "--minify", "--flatten", "--output", "jsonpath={.clusters[0].cluster}")
	token := c.Kubectl("create", "token", "server", "--namespace", c.Server)
	name := filepath.Join(c.t.TempDir(), "kubeconfig")
	if err := os.WriteFile(name, []byte(Kubeconfig(cluster, token)), 0o600); err != nil {
		c.t.Fatal(err)
	}
	return name
}

// Kubeconfig is the text of one for a cluster, which is given as JSON.
func Kubeconfig(cluster, token string) string {
	return fmt.Sprintf(`{"apiVersion": "v1", "kind": "Config", "current-context": "test",
		"clusters": [{"name": "test", "cluster": %s}], "users": [{"name": "test", "user": {"token": %q}}],
		"contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}]}`, cluster, token)
}

// Node runs a command of deploy/setup/cluster.sh, which only the tests' own cluster obeys.
func (c *Cluster) Node(arguments ...string) {
	c.t.Helper()
	if output, err := exec.Command(filepath.Join(c.repository, "deploy", "setup", "cluster.sh"), arguments...).CombinedOutput(); err != nil {
		c.t.Fatalf("cluster.sh %q: %v\n%s", arguments, err, output)
	}
}

// Kubectl returns what kubectl prints. Its error holds what kubectl complained of.
func Kubectl(kubeconfig, input string, arguments ...string) (string, error) {
	command := exec.Command("kubectl", append([]string{"--kubeconfig", kubeconfig}, arguments...)...)
	var complaints strings.Builder
	command.Stdin, command.Stderr = strings.NewReader(input), &complaints
	output, err := command.Output()
	if err != nil {
		err = fmt.Errorf("kubectl %s: %w: %s", strings.Join(arguments, " "), err, &complaints)
	}
	return strings.TrimSpace(string(output)), err
}
