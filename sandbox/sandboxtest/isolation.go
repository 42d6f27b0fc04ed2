package sandboxtest

import (
	"fmt"
	"net"
	"net/http"
	"testing"

	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/wire"
)

func isolation(t *testing.T, box *sandbox.Sandbox, platform Platform) {
	t.Run("not root", func(t *testing.T) {
		expect(t, box, "id; hostname", "uid=1000(student) gid=1000(student) groups=1000(student)\nsandbox")
	})
	t.Run("no capabilities, and no way to gain any", func(t *testing.T) {
		expect(t, box, "grep ^Cap /proc/self/status | cut -f2 | sort -u", "0000000000000000")
		expect(t, box, "grep -E '^(NoNewPrivs|Seccomp):' /proc/self/status", "NoNewPrivs:\t1\nSeccomp:\t2")
		expect(t, box, "find / -xdev -type f -perm /6000 2>/dev/null", "")
	})
	t.Run("read-only root", func(t *testing.T) {
		expectPart(t, box, "touch /var/tmp/file", "Read-only file system")
		// Message queues are bounded by the kernel, and hold no files.
		expect(t, box, `find / \( -path /proc -o -path /dev/mqueue \) -prune -o -type d -writable -print -prune 2>/dev/null | sort`,
			wire.SharedMemory+"\n"+wire.Home+"\n"+wire.Temp)
		expect(t, box, `find / -path /proc -prune -o -type f -writable -print 2>/dev/null`, "")
	})
	t.Run("open files and core dumps", func(t *testing.T) {
		expect(t, box, "ulimit -Hn; ulimit -Hc", fmt.Sprint(sandbox.OpenFiles, "\n0"))
	})
	t.Run("tofu cannot be read", func(t *testing.T) {
		expect(t, box, "stat -c '%U %a' "+wire.Tofu, "root 111")
	})
	t.Run("no network", func(t *testing.T) {
		if platform.RouteTo.IsValid() {
			// A filter may drop or refuse. Either way, no connection is made.
			expect(t, box, "curl --silent --max-time 3 --write-out '%{num_connects} %{http_code}' "+Serve(t, platform.RouteTo.AsSlice()), "0 000")
			return
		}
		expect(t, box, "tail -n +2 /proc/net/route", "")
		addresses, err := net.InterfaceAddrs()
		must.Do(t, err)
		for _, address := range addresses {
			if own, ok := address.(*net.IPNet); ok && own.IP.To4() != nil {
				expect(t, box, "curl --silent --max-time 10 "+Serve(t, own.IP)+"; echo $?", "7") // Could not connect.
			}
		}
	})
}

// Serve listens on an address of this machine, and returns a URL that it has seen answer.
func Serve(t *testing.T, address net.IP) string {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: address})
	must.Do(t, err)
	server := &http.Server{Handler: http.NotFoundHandler()}
	t.Cleanup(func() { _ = server.Close() })
	go func() { _ = server.Serve(listener) }()
	url := "http://" + listener.Addr().String()
	direct := &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := direct.Get(url)
	must.Do(t, err)
	must.Do(t, response.Body.Close())
	return url
}
