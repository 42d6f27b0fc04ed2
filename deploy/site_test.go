//go:build compose

package deploy_test

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/docker"
)

// patience covers a first build of the sandbox image on a busy machine.
const patience = 10 * time.Minute

var installation = regexp.MustCompile(`installation=(\w+)`)

// site is a Compose project of the test's own.
type site struct {
	t                  *testing.T
	project, port, url string
	envFile            string // In place of the checkout's .env.
	browser            *http.Client
}

// freePorts holds each port until it has them all, so that no two are the same.
func freePorts(t *testing.T, count int) (ports []string) {
	for range count {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		defer listener.Close()
		ports = append(ports, strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
	}
	return ports
}

func newSite(t *testing.T) *site {
	port := freePorts(t, 1)[0]
	s := &site{t: t, project: "tofulab-test-" + strings.ToLower(rand.Text()[:8]), port: port, url: "http://127.0.0.1:" + port}
	s.envFile = filepath.Join(t.TempDir(), "env")
	s.configure()
	s.newBrowser()
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(s.compose("logs"))
		}
		driver, started := s.driver()
		s.compose("down", "--volumes", "--rmi", "local")
		if started {
			if err := errors.Join(driver.RemoveAll(context.Background()), driver.Close()); err != nil {
				t.Error(err)
			}
		}
	})
	return s
}

func (s *site) configure(lines ...string) {
	if err := os.WriteFile(s.envFile, []byte(strings.Join(lines, "\n")), 0o600); err != nil {
		s.t.Fatal(err)
	}
}

// await tries until there is no error.
func (s *site) await(try func() error) {
	s.t.Helper()
	err := try()
	for deadline := time.Now().Add(patience); err != nil; err = try() {
		if time.Now().After(deadline) {
			s.t.Fatal(err)
		}
		time.Sleep(200 * time.Millisecond)
	}
}

// driver sees the site's sandboxes, which Compose knows nothing of.
func (s *site) driver() (driver *docker.Driver, started bool) {
	logged := installation.FindStringSubmatch(s.compose("logs", "server"))
	if logged == nil {
		return nil, false
	}
	return docker.New(docker.Config{Endpoints: docker.Discover(os.Getenv), Installation: logged[1]}), true
}

// awaitSandbox shows that the server can use the engine: it has built its image and is filling its pool.
func (s *site) awaitSandbox() {
	driver, started := s.driver()
	if !started {
		s.t.Fatal("the server did not log its installation")
	}
	defer driver.Close()
	s.await(func() error {
		sandboxes, err := driver.List(s.t.Context())
		if err != nil {
			s.t.Fatal(err)
		}
		if !slices.ContainsFunc(sandboxes, func(info sandbox.Info) bool { return info.Running }) {
			return errors.New("the server started no sandbox")
		}
		return nil
	})
}

func (s *site) newBrowser() {
	cookies, _ := cookiejar.New(nil) // It has no way to fail.
	s.browser = &http.Client{Jar: cookies, Timeout: time.Minute}
}

func (s *site) command(args ...string) *exec.Cmd {
	command := exec.Command("./compose.sh", append([]string{"--project-name", s.project, "--env-file", s.envFile}, args...)...)
	command.Env = append(os.Environ(), "TOFULAB_PORT="+s.port)
	return command
}

func (s *site) compose(args ...string) string {
	s.t.Helper()
	command := s.command(args...)
	var messages strings.Builder
	command.Stderr = &messages
	output, err := command.Output()
	if err != nil {
		s.t.Fatalf("compose %s: %v\n%s%s", strings.Join(args, " "), err, output, &messages)
	}
	return strings.TrimSpace(string(output))
}

// expect gets a page, or posts the form to it, and looks for text where that leads.
func (s *site) expect(text, address string, form url.Values) {
	s.t.Helper()
	send := s.browser.Get
	if form != nil {
		send = func(address string) (*http.Response, error) { return s.browser.PostForm(address, form) }
	}
	response, err := send(address)
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK || !strings.Contains(string(page), text) {
		s.t.Fatalf("%s: %s, %v, want %q in\n%s", address, response.Status, err, text, page)
	}
}
