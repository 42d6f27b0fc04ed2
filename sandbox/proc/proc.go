// Package proc reads what Linux says of a sandbox's processes. Any of them may
// end at any moment, so what cannot be read counts as empty and at rest.
package proc

import (
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
)

// The fields of a stat file, counted from the one after the program's name.
const (
	stateField = 0
	groupField = 2
	// Its time in user and in kernel mode, then the same for its buried children.
	firstTicks, lastTicks = 11, 14
)

// Path names one of a process's files, such as "cwd".
func Path(pid int, name string) string { return "/proc/" + strconv.Itoa(pid) + "/" + name }

// List returns the processes, for a caller that must not miss one.
func List() ([]int, error) { return numbers("/proc") }

// All is as much of [List] as can be read.
func All() []int {
	pids, _ := List()
	return pids
}

// Others is [All] without the caller.
func Others() []int {
	own := os.Getpid()
	return slices.DeleteFunc(All(), func(pid int) bool { return pid == own })
}

// Words reads a file whose words each end in a zero byte: "cmdline" or "environ".
func Words(pid int, name string) []string {
	text, _ := os.ReadFile(Path(pid, name))
	return strings.FieldsFunc(string(text), func(c rune) bool { return c == 0 })
}

// Ticks is the processor time of a process, and of the children that it has buried.
func Ticks(pid int) (ticks int) {
	if fields := stat(Path(pid, "stat")); len(fields) > lastTicks {
		for _, field := range fields[firstTicks : lastTicks+1] {
			n, _ := strconv.Atoi(field)
			ticks += n
		}
	}
	return ticks
}

// Thread is one of a process's threads.
type Thread struct {
	ID, Group int
	// Busy is set while it runs, or waits for the processor or a disk.
	Busy bool
}

// OwnThread is the id of the thread that the calling goroutine is locked to.
func OwnThread() int {
	folder, _ := os.Readlink("/proc/thread-self")
	id, _ := strconv.Atoi(path.Base(folder))
	return id
}

// Threads lists those of a process.
func Threads(pid int) (threads []Thread) {
	ids, _ := numbers(Path(pid, "task"))
	for _, id := range ids {
		if fields := stat(Path(pid, "task/"+strconv.Itoa(id)+"/stat")); len(fields) > groupField {
			group, _ := strconv.Atoi(fields[groupField])
			threads = append(threads, Thread{ID: id, Group: group, Busy: fields[stateField] == "R" || fields[stateField] == "D"})
		}
	}
	return threads
}

// AnyBusy reports whether any of the processes has a busy thread that counts.
func AnyBusy(pids []int, counts func(Thread) bool) bool {
	return slices.ContainsFunc(pids, func(pid int) bool {
		return slices.ContainsFunc(Threads(pid), func(thread Thread) bool { return thread.Busy && counts(thread) })
	})
}

func numbers(folder string) (found []int, _ error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if n, err := strconv.Atoi(entry.Name()); err == nil {
			found = append(found, n)
		}
	}
	return found, err
}

// stat returns the fields after the program's name, which may hold spaces and parentheses.
func stat(name string) []string {
	text, _ := os.ReadFile(name)
	return strings.Fields(string(text[strings.LastIndexByte(string(text), ')')+1:]))
}
