//go:build linux

package agent

import (
	"errors"
	"fmt"
	"io"
	"net"
	"time"

	"golang.org/x/sys/unix"

	"github.com/tofulab/tofulab/sandbox/agent/process"
)

// startPatience is how long a pipe waits for an agent that is starting.
const startPatience = 5 * time.Second

// address is abstract: it is private to the sandbox's network namespace, and
// has no file that a learner could remove.
func address() *net.UnixAddr { return &net.UnixAddr{Net: "unix", Name: "@tofulab-agent"} }

// Pipe is what a driver runs to dial again. It hands its standard input and output to
// the agent, and then only waits, since the engine closes them when it exits.
func Pipe() error {
	if err := process.Hide(); err != nil {
		return err
	}
	agent, err := net.DialUnix("unix", nil, address())
	for deadline := time.Now().Add(startPatience); err != nil && time.Now().Before(deadline); {
		time.Sleep(2 * time.Millisecond)
		agent, err = net.DialUnix("unix", nil, address())
	}
	if err != nil {
		return fmt.Errorf("reach the agent: %w", err)
	}
	if _, _, err := agent.WriteMsgUnix([]byte{0}, unix.UnixRights(unix.Stdin, unix.Stdout), nil); err != nil {
		return fmt.Errorf("hand over to the agent: %w", err)
	}
	if _, err := agent.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

// serveOnePipe stops listening before it answers its first request.
func (a *agent) serveOnePipe() error {
	listener, err := net.ListenUnix("unix", address())
	if err != nil {
		return err
	}
	pipe, err := listener.AcceptUnix()
	if err = errors.Join(err, listener.Close()); err != nil {
		return fmt.Errorf("accept a connection: %w", err)
	}
	a.servePipe(pipe)
	return nil
}

// servePipe answers the server behind a pipe, until either goes away.
func (a *agent) servePipe(pipe *net.UnixConn) {
	defer pipe.Close()
	conn, pid, err := takeOver(pipe)
	if err != nil {
		return
	}
	defer a.Spare(pid)()
	go func() {
		_, _ = io.Copy(io.Discard, pipe)
		_ = conn.Close()
	}()
	a.serve(conn)
}

// takeOver receives a pipe's standard input and output, and its pid.
func takeOver(pipe *net.UnixConn) (conn io.ReadWriteCloser, pid int, err error) {
	control := make([]byte, unix.CmsgSpace(2*4))
	_, n, _, _, err := pipe.ReadMsgUnix(make([]byte, 1), control)
	if err != nil {
		return nil, 0, err
	}
	messages, err := unix.ParseSocketControlMessage(control[:n])
	if err != nil || len(messages) != 1 {
		return nil, 0, errNotAPipe
	}
	fds, err := unix.ParseUnixRights(&messages[0])
	if err != nil || len(fds) != 2 {
		return nil, 0, errNotAPipe
	}
	files, err := newStdio(fds[0], fds[1])
	if err == nil {
		pid, err = peer(pipe)
	}
	if err != nil {
		return nil, 0, errors.Join(err, files.Close())
	}
	return files, pid, nil
}

var errNotAPipe = errors.New("the caller is not a pipe")

func peer(conn *net.UnixConn) (pid int, err error) {
	raw, err := conn.SyscallConn()
	if err != nil {
		return 0, err
	}
	controlErr := raw.Control(func(fd uintptr) {
		var credentials *unix.Ucred
		if credentials, err = unix.GetsockoptUcred(int(fd), unix.SOL_SOCKET, unix.SO_PEERCRED); err == nil {
			pid = int(credentials.Pid)
		}
	})
	return pid, errors.Join(controlErr, err)
}
