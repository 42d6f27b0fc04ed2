package network

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"syscall"
	"testing"
	"time"
)

// rival holds a control socket as another caller of [Wake] does: bound, but not yet listening.
type rival struct {
	name   string
	socket *os.File
}

func newRival(t *testing.T) rival {
	t.Helper()
	fd, err := syscall.Socket(syscall.AF_UNIX, syscall.SOCK_STREAM|syscall.SOCK_CLOEXEC, 0)
	if err != nil {
		t.Fatal(err)
	}
	r := rival{name: "@tofulab-test-" + rand.Text(), socket: os.NewFile(uintptr(fd), "rival")}
	t.Cleanup(func() { _ = r.socket.Close() })
	if err := syscall.Bind(fd, &syscall.SockaddrUnix{Name: r.name}); err != nil {
		t.Fatal(err)
	}
	return r
}

// serve listens after a pause, and gives each connection the next of the treatments.
func (r rival) serve(pause time.Duration, treatments []func(net.Conn)) error {
	time.Sleep(pause)
	if err := syscall.Listen(int(r.socket.Fd()), 1); err != nil {
		return err
	}
	listener, err := net.FileListener(r.socket)
	if err != nil {
		return err
	}
	defer listener.Close()
	for _, treat := range treatments {
		conn, err := listener.Accept()
		if err != nil {
			return err
		}
		treat(conn)
		_ = conn.Close()
	}
	return nil
}

func dieAtOnce(net.Conn) {}

func dieMidRequest(conn net.Conn) { _, _ = conn.Read(make([]byte, 1)) }

func dieAfterRequest(conn net.Conn) { _, _ = conn.Read(make([]byte, 100)) }

func answering(text string) func(net.Conn) {
	return func(conn net.Conn) {
		dieAfterRequest(conn)
		_, _ = io.WriteString(conn, text)
	}
}

func TestWakeOutlastsAListenerThatIsComingOrGoing(t *testing.T) {
	t.Parallel()
	agree := answering(`""`)
	for name, test := range map[string]struct {
		pause      time.Duration
		treatments []func(net.Conn)
		want       error
	}{
		"not listening yet":       {50 * time.Millisecond, []func(net.Conn){agree}, nil},
		"killed before it reads":  {0, []func(net.Conn){dieAtOnce, agree}, nil},
		"killed while it reads":   {0, []func(net.Conn){dieMidRequest, agree}, nil},
		"killed before answering": {0, []func(net.Conn){dieAfterRequest, agree}, nil},
		"a refusal stands":        {0, []func(net.Conn){answering(`"port taken"`)}, errors.New("port taken")},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			other := newRival(t)
			served := make(chan error, 1)
			go func() { served <- other.serve(test.pause, test.treatments) }()
			if got := summon(other.name, "/lab"); fmt.Sprint(got) != fmt.Sprint(test.want) {
				t.Fatalf("got %v, want %v", got, test.want)
			}
			if err := <-served; err != nil {
				t.Error(err)
			}
		})
	}
}
