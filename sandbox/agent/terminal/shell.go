//go:build linux

package terminal

import (
	"io"
	"os"
	"os/exec"
	"path"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"github.com/tofulab/tofulab/sandbox/proc"
	"github.com/tofulab/tofulab/sandbox/wire"
)

const (
	// retryDelay spaces the attempts at a shell that cannot start.
	retryDelay = 250 * time.Millisecond
	// lastWords is how long an ended shell's output is still read, in case a
	// background job keeps its terminal open.
	lastWords = 50 * time.Millisecond
	// crowdPerCore is how many threads can be ready to run before the shell asks for turns.
	crowdPerCore = 3
)

// shell is one run of bash on its own pseudo-terminal.
type shell struct {
	pty      *os.File
	gate     *os.File // The shell's configuration waits to read its folder from this.
	prompted bool
	// promptDue is set from the end of a command until bash has drawn the next prompt.
	promptDue bool
}

// keepShell starts shell after shell, for as long as the agent lives.
func (t *Terminal) keepShell() {
	bare := false
	for {
		sh, err := startShell(t.host, bare)
		if err != nil {
			time.Sleep(retryDelay)
			continue
		}
		t.release(sh)
		t.readOutput(sh.pty)
		_ = sh.pty.Close()
		if bare = t.bury(sh); bare {
			time.Sleep(retryDelay)
		}
	}
}

// startShell starts bash, without the learner's own ~/.bashrc if bare is set.
func startShell(host Host, bare bool) (*shell, error) {
	master, slave, err := openPTY()
	if err != nil {
		return nil, err
	}
	defer slave.Close()
	gateOut, gateIn, err := os.Pipe()
	if err != nil {
		_ = master.Close()
		return nil, err
	}
	defer gateOut.Close()

	crowd := "TOFULAB_CROWD=" + strconv.Itoa(crowdPerCore*runtime.NumCPU())
	bash := &exec.Cmd{
		Path: "/bin/bash", Args: []string{"bash"}, Dir: "/",
		Env:   append(wire.Environment(), "TERM=xterm-256color", "SHELL=/bin/bash", "TOFULAB_GATE=3", crowd),
		Stdin: slave, Stdout: slave, Stderr: slave, ExtraFiles: []*os.File{gateOut},
		SysProcAttr: &syscall.SysProcAttr{Setsid: true, Setctty: true},
	}
	if bare {
		bash.Args = append(bash.Args, "--rcfile", os.DevNull)
	}
	if err := host.Start(bash); err != nil {
		_, _ = master.Close(), gateIn.Close()
		return nil, err
	}
	go func() {
		_ = bash.Wait()
		_ = master.SetDeadline(time.Now().Add(lastWords))
	}()
	return &shell{pty: master, gate: gateIn}, nil
}

// openPTY returns a master whose reads can be given a deadline.
func openPTY() (master, slave *os.File, err error) {
	blocking, slave, err := pty.Open()
	if err != nil {
		return nil, nil, err
	}
	defer blocking.Close()
	fd, err := unix.FcntlInt(blocking.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err == nil {
		err = unix.SetNonblock(fd, true)
	}
	if err != nil {
		_ = slave.Close()
		return nil, nil, err
	}
	return os.NewFile(uintptr(fd), "pty"), slave, nil
}

// release lets a shell go on to its first prompt, once there is a screen for it.
func (t *Terminal) release(sh *shell) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for t.screen == nil {
		t.changed.Wait()
	}
	sh.resize(t.screen.Size())
	_, _ = io.WriteString(sh.gate, t.dir+"\x00")
	_ = sh.gate.Close()
	t.shell = sh
}

// bury tells the viewers that a shell has ended, and reports whether it did so
// before its first prompt.
func (t *Terminal) bury(sh *shell) (stillborn bool) {
	t.input.connect(nil)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.shell, t.prompt = nil, 0
	t.settleRuns(wire.Lost, nil)
	t.leaveFullScreen()
	t.show([]byte("\r\n"))
	switch {
	case t.explained:
	case sh.prompted:
		t.announce(wire.Event{Notice: &wire.Notice{Kind: wire.ShellEnded}})
	default:
		t.announce(wire.Event{Notice: &wire.Notice{Kind: wire.StartupBroken}})
	}
	t.explained = false
	t.changed.Broadcast()
	return !sh.prompted
}

func (sh *shell) control(do func(fd int)) {
	if raw, err := sh.pty.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { do(int(fd)) })
	}
}

func (sh *shell) resize(size wire.Size) {
	sh.control(func(fd int) {
		_ = unix.IoctlSetWinsize(fd, unix.TIOCSWINSZ, &unix.Winsize{Row: uint16(size.Rows), Col: uint16(size.Columns)})
	})
}

// foreground returns the process group that has the keyboard, or 0.
func (sh *shell) foreground() (group int) {
	if sh != nil {
		sh.control(func(fd int) { group, _ = unix.IoctlGetInt(fd, unix.TIOCGPGRP) })
	}
	return group
}

// atWork reports whether more output is on its way: some is unread, or what has the keyboard is computing.
func (sh *shell) atWork() bool {
	unread, group := 0, sh.foreground()
	// In this order, since a program writes before it rests.
	busy := proc.AnyBusy(proc.Others(), func(thread proc.Thread) bool { return thread.Group == group })
	sh.control(func(fd int) { unread, _ = unix.IoctlGetInt(fd, unix.TIOCINQ) })
	return busy || unread > 0
}

// program names what has the keyboard: "vim", or for tofu, "tofu console".
func (sh *shell) program() string {
	args := proc.Words(sh.foreground(), "cmdline")
	if len(args) == 0 {
		return ""
	}
	name := path.Base(args[0])
	if name != "tofu" && name != "terraform" {
		return name
	}
	for _, arg := range args[1:] {
		if !strings.HasPrefix(arg, "-") {
			return "tofu " + arg
		}
	}
	return "tofu"
}
