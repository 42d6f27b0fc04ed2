package network

import (
	"errors"
	"fmt"
	"io"
	"os/exec"
	"syscall"
	"time"

	"github.com/creack/pty"
	"github.com/gliderlabs/ssh"
	"github.com/pkg/sftp"

	"github.com/tofulab/tofulab/internal/cloud"
)

const (
	// lingerLimit is how long a program left in the background can hold a session open.
	lingerLimit = 2 * time.Second
	// exitFailed is what ssh itself exits with when it cannot run a command.
	exitFailed = 255
)

// host is a running server, as its SSH sessions see it.
type host struct {
	server *cloud.Object
	home   string
}

func (h host) runShell(session ssh.Session) {
	// The sandbox's start-up file would make this shell's prompt pass for the student's own.
	argv := []string{"/bin/bash", "--norc"}
	if session.RawCommand() != "" {
		argv = append(argv, "-c", session.RawCommand())
	}
	shell := cloud.Command(session.Context(), h.server, h.home, argv...)
	shell.Env = append(shell.Env, "USER="+session.User(), `PS1=$USER@$HOSTNAME:\w\$ `)
	shell.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	shell.Cancel = func() error { return syscall.Kill(-shell.Process.Pid, syscall.SIGHUP) }
	shell.WaitDelay = lingerLimit

	var err error
	if terminal, resizes, wanted := session.Pty(); wanted {
		shell.Env = append(shell.Env, "TERM="+terminal.Term)
		err = runInTerminal(shell, session, terminal.Window, resizes)
	} else {
		err = runInPipes(shell, session)
	}
	code := exitFailed
	if shell.ProcessState == nil {
		_, _ = fmt.Fprintln(session.Stderr(), err)
	} else if shell.ProcessState.Exited() {
		code = shell.ProcessState.ExitCode()
	}
	_ = session.Exit(code) // The client may have left.
}

func runInPipes(shell *exec.Cmd, session ssh.Session) error {
	shell.Stdout, shell.Stderr = session, session.Stderr()
	// Through a pipe, or Run would wait for the client to end its input.
	input, err := shell.StdinPipe()
	if err != nil {
		return err
	}
	go func() {
		_, _ = io.Copy(input, session)
		_ = input.Close()
	}()
	return shell.Run()
}

// lastWords is the gap between a script's output and its failure. OpenTofu's remote-exec reports
// a failure without waiting for the output, and so could print the cause after the error, or never.
// The gap outlasts a few of the 100 ms periods for which a sandbox's quota can hold OpenTofu still.
const lastWords = 300 * time.Millisecond

func runInTerminal(shell *exec.Cmd, session ssh.Session, window ssh.Window, resizes <-chan ssh.Window) error {
	size := func(window ssh.Window) *pty.Winsize {
		return &pty.Winsize{Cols: uint16(window.Width), Rows: uint16(window.Height)}
	}
	terminal, err := pty.StartWithSize(shell, size(window))
	if err != nil {
		return err
	}
	defer terminal.Close()
	go func() {
		for window := range resizes {
			_ = pty.Setsize(terminal, size(window))
		}
	}()
	go func() { _, _ = io.Copy(terminal, session) }()
	drained := make(chan struct{})
	go func() {
		_, _ = io.Copy(session, terminal)
		close(drained)
	}()
	err = shell.Wait()
	select {
	case <-drained:
	case <-time.After(lingerLimit):
	}
	if err != nil {
		time.Sleep(lastWords)
	}
	return err
}

// transferFiles serves scp and sftp.
func (h host) transferFiles(session ssh.Session) {
	server, err := sftp.NewServer(session, sftp.WithServerWorkingDirectory(h.home))
	if err == nil {
		err = server.Serve()
	}
	if err != nil && !errors.Is(err, io.EOF) {
		_ = session.Exit(exitFailed)
	}
}
