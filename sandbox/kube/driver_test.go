package kube_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/kube"
	"github.com/tofulab/tofulab/sandbox/kube/kubetest"
	"github.com/tofulab/tofulab/sandbox/sandboxtest"
)

func TestTheUsersOwnKubeconfigIsNeverUsed(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	home := t.TempDir()
	own := filepath.Join(home, ".kube", "config")
	must.Do(t, os.Mkdir(filepath.Dir(own), 0o700))
	must.Do(t, os.Rename(configFor(t, server).Kubeconfig, own))
	t.Setenv("HOME", home)
	t.Setenv("KUBECONFIG", own)
	t.Setenv("KUBERNETES_SERVICE_HOST", "")

	for _, named := range []string{"", os.DevNull, filepath.Join(home, "absent")} {
		config := configFor(t, server)
		config.Kubeconfig = named
		if driver, err := kube.New(config); err == nil {
			t.Errorf("with the kubeconfig %q, the driver uses %s", named, driver.Host())
		}
	}
}

// None of these may read as a sandbox that is gone, which would be replaced.
func TestOutage(t *testing.T) {
	failing := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) }))
	defer failing.Close()
	hangingUp := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		conn, _, _ := http.NewResponseController(w).Hijack()
		_, _ = conn.Write([]byte("not HTTP\r\n\r\n"))
		_ = conn.Close()
	}))
	defer hangingUp.Close()

	for _, server := range []*httptest.Server{failing, hangingUp} {
		ctx := t.Context()
		driver, err := kube.New(configFor(t, server))
		must.Do(t, err)
		if _, err := driver.Create(ctx, sandboxtest.Spec(sandbox.Learner)); !errors.Is(err, sandbox.ErrPreparing) {
			t.Errorf("create before a trial: %v, want ErrPreparing", err)
		}
		prepare := driver.Prepare(ctx)
		_, create := driver.Create(ctx, sandboxtest.Spec(sandbox.Learner))
		_, dial := driver.Dial(ctx, "any")
		_, list := driver.List(ctx)
		for verb, err := range map[string]error{"prepare": prepare, "create": create, "dial": dial, "list": list, "remove": driver.Remove(ctx, "any")} {
			if !errors.Is(err, sandbox.ErrUnavailable) {
				t.Errorf("%s: %v, want ErrUnavailable", verb, err)
			}
		}
	}
}

func TestABeaconNeedsAnAddressThatMeansThisServer(t *testing.T) {
	for _, address := range []string{"127.0.0.1:0", "0.0.0.0:0", "[::]:0", "[::1]:0", "[::ffff:127.0.0.1]:0"} {
		if _, err := kube.Listen(netip.MustParseAddrPort(address)); err == nil || !strings.Contains(err.Error(), "not an address at which") {
			t.Errorf("%s: %v, want it refused", address, err)
		}
	}
}

func configFor(t *testing.T, server *httptest.Server) kube.Config {
	name := filepath.Join(t.TempDir(), "kubeconfig")
	must.Do(t, os.WriteFile(name, []byte(kubetest.Kubeconfig(`{"server": `+strconv.Quote(server.URL)+`}`, "")), 0o600))
	return kube.Config{Kubeconfig: name, Namespace: "test", Installation: "test", Image: "test", AllowNetwork: true}
}
