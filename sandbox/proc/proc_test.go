//go:build linux

package proc_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/tofulab/tofulab/sandbox/proc"
)

func TestAProcessIsReadWhateverItIsCalled(t *testing.T) {
	sleep, err := exec.LookPath("sleep")
	if err != nil {
		t.Fatal(err)
	}
	// A stat file has this name where a careless reader looks for the state.
	disguised := filepath.Join(t.TempDir(), "a) R 1 1 (b")
	if err := os.Symlink(sleep, disguised); err != nil {
		t.Fatal(err)
	}
	child := &exec.Cmd{Path: disguised, Args: []string{"sleep", "600"}, SysProcAttr: &syscall.SysProcAttr{Setpgid: true}}
	if err := child.Start(); err != nil {
		t.Fatal(err)
	}
	pid := child.Process.Pid
	resting := []proc.Thread{{ID: pid, Group: pid}}
	for deadline := time.Now().Add(time.Minute); !slices.Equal(proc.Threads(pid), resting) && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond)
	}
	if got := proc.Threads(pid); !slices.Equal(got, resting) {
		t.Errorf("threads = %+v, want %+v", got, resting)
	}
	if got := proc.Words(pid, "cmdline"); !slices.Equal(got, child.Args) {
		t.Errorf("command line = %q, want %q", got, child.Args)
	}
	if others := proc.Others(); !slices.Contains(others, pid) || slices.Contains(others, os.Getpid()) {
		t.Errorf("the others are %v: want %d, and not this process", others, pid)
	}

	_, _ = child.Process.Kill(), child.Wait()
	if len(proc.Threads(pid))+len(proc.Words(pid, "cmdline"))+proc.Ticks(pid) != 0 {
		t.Error("a process that has ended is not empty")
	}
}

func TestTheThreadThatLooksIsBusy(t *testing.T) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	want := proc.Thread{ID: proc.OwnThread(), Group: syscall.Getpgrp(), Busy: true}
	if got := proc.Threads(os.Getpid()); !slices.Contains(got, want) {
		t.Errorf("threads = %+v, want %+v among them", got, want)
	}
}
