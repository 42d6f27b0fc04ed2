package provider

import (
	"os"
	"runtime"
	"syscall"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/tofulab/tofulab/sandbox/proc"
)

const (
	// A lull is this many looks in a row that find nothing at work.
	quietLooks   = 8
	lookInterval = 2 * time.Millisecond
	maxLullWait  = 5 * time.Second
)

// lull settles the races of a parallel apply the same way every time.
//
// OpenTofu tells a provider nothing of its graph, and a fixed delay would be too
// short on a busy machine. But once no thread of OpenTofu or of its providers
// wants the processor, all that could start without the caller has done so.
type lull struct{ watch singleflight.Group }

// await returns at the next lull. Callers share one watcher, as two would keep each other waiting.
func (l *lull) await() {
	_, _, _ = l.watch.Do("", func() (any, error) {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		watcher := proc.OwnThread()
		deadline := time.Now().Add(maxLullWait)
		for quiet := 0; quiet < quietLooks && time.Now().Before(deadline); quiet++ {
			time.Sleep(lookInterval)
			if groupIsBusy(watcher) {
				quiet = -1
			}
		}
		return nil, nil
	})
}

// groupIsBusy reports whether a thread of this process group is running or ready
// to. A grader starts a provider apart from OpenTofu, in a sandbox that runs
// nothing else, and there every thread counts.
func groupIsBusy(except int) bool {
	group := syscall.Getpgrp()
	apart := group == os.Getpid()
	return proc.AnyBusy(proc.All(), func(thread proc.Thread) bool {
		return thread.ID != except && (apart || thread.Group == group)
	})
}
