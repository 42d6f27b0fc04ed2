//go:build linux

package agent

import (
	"bufio"
	"errors"
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// serveFirst answers on the sandbox's own input and output, once a server speaks
// there. Its last word is on standard error, since the engine passes on no close.
func (a *agent) serveFirst() {
	// Copies, because a failed write to descriptor 1 itself would end a Go program.
	in, _ := unix.FcntlInt(uintptr(unix.Stdin), unix.F_DUPFD_CLOEXEC, 0)
	out, _ := unix.FcntlInt(uintptr(unix.Stdout), unix.F_DUPFD_CLOEXEC, 0)
	conn, err := newStdio(in, out)
	if err != nil {
		return
	}
	if _, err := conn.Peek(1); err != nil {
		_ = conn.Close()
		return
	}
	a.serve(conn)
	fmt.Fprintln(os.Stderr)
}

// hasInput is false under a driver that dials by pipes alone, because its engine
// would log the sandbox's own output.
func hasInput() bool {
	input, inputErr := os.Stdin.Stat()
	null, nullErr := os.Stat(os.DevNull)
	return inputErr != nil || nullErr != nil || !os.SameFile(input, null)
}

type stdio struct {
	*bufio.Reader
	in, out *os.File
}

func newStdio(in, out int) (stdio, error) {
	err := errors.Join(unix.SetNonblock(in, true), unix.SetNonblock(out, true))
	s := stdio{in: os.NewFile(uintptr(in), "stdin"), out: os.NewFile(uintptr(out), "stdout")}
	s.Reader = bufio.NewReader(s.in)
	return s, err
}

func (s stdio) Write(p []byte) (int, error) { return s.out.Write(p) }
func (s stdio) Close() error                { return errors.Join(s.in.Close(), s.out.Close()) }
