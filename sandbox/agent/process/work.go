//go:build linux

package process

import "github.com/tofulab/tofulab/sandbox/proc"

// Ticks adds up the processor time of every other process, and of the children that they have buried.
func Ticks() (ticks int) {
	for _, pid := range proc.Others() {
		ticks += proc.Ticks(pid)
	}
	return ticks
}

// Starved reports whether a thread of another process waits for the processor or a disk.
// On a crowded host it can do so for a second, and gain no tick.
func Starved() bool {
	return proc.AnyBusy(proc.Others(), func(proc.Thread) bool { return true })
}
