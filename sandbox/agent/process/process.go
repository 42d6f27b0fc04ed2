//go:build linux

// Package process starts and stops the other processes of a sandbox, which run
// as the same user as the agent and may be greedy or hostile.
package process

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/tofulab/tofulab/sandbox/proc"
)

const (
	// Go aborts if it cannot make a thread, and a fork bomb leaves none to make.
	spareThreads = 6
	// Children yield the processor to the agent.
	childNiceness = 5
)

// Keeper keeps the agent alive among its children.
type Keeper struct {
	oomScore *os.File

	mu     sync.Mutex // Also held across a start, while oomScore is raised.
	spared map[int]bool
}

// Protect hardens the calling process. Call it once, before starting any other.
func Protect() (*Keeper, error) {
	// Opened first, because the next step gives /proc/self to root.
	oomScore, err := os.OpenFile("/proc/self/oom_score_adj", os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	if err := Hide(); err != nil {
		return nil, err
	}
	runtime.GOMAXPROCS(1)
	var locked, ended sync.WaitGroup
	locked.Add(spareThreads)
	for range spareThreads {
		ended.Go(func() {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			locked.Done()
			locked.Wait()
		})
	}
	ended.Wait()
	return &Keeper{oomScore: oomScore, spared: map[int]bool{}}, nil
}

// Hide keeps other processes from tracing this one or opening its files.
func Hide() error {
	if err := unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0); err != nil {
		return fmt.Errorf("become non-dumpable: %w", err)
	}
	return nil
}

// Start starts a command that the kernel kills before the agent when memory runs
// out. The child inherits its score, since tofu's cannot be set from outside.
func (k *Keeper) Start(command *exec.Cmd) error {
	k.mu.Lock()
	defer k.mu.Unlock()
	_, _ = k.oomScore.WriteString("1000")
	err := command.Start()
	_, _ = k.oomScore.WriteString("0")
	if err == nil {
		_ = unix.Setpriority(unix.PRIO_PROCESS, command.Process.Pid, childNiceness)
	}
	return err
}

// Spare exempts a process from KillAll until the returned function is called.
func (k *Keeper) Spare(pid int) (forget func()) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.spared[pid] = true
	return func() {
		k.mu.Lock()
		defer k.mu.Unlock()
		delete(k.spared, pid)
	}
}

// KillAll kills every process but the agent, PID 1 and the spared. It stops them
// all at a stroke first, so that none can fork while the list is read.
func (k *Keeper) KillAll() error {
	k.mu.Lock()
	defer k.mu.Unlock()
	_ = syscall.Kill(-1, syscall.SIGSTOP)
	defer func() { _ = syscall.Kill(-1, syscall.SIGCONT) }()
	pids, err := proc.List()
	for _, pid := range pids {
		if pid != 1 && pid != os.Getpid() && !k.spared[pid] {
			_ = syscall.Kill(pid, syscall.SIGKILL)
		}
	}
	return err
}

// ExitCode reports how a process ended the way a shell does.
func ExitCode(state *os.ProcessState) int {
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return 128 + int(status.Signal())
	}
	return state.ExitCode()
}
