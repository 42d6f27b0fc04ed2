//go:build linux

package terminal

import (
	"io"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/tofulab/tofulab/sandbox/proc"
	"github.com/tofulab/tofulab/sandbox/wire"
)

const (
	maxRuns = 64

	pasteStart = "\x1b[200~"
	pasteEnd   = "\x1b[201~"
	// clearLine is a key that no keyboard has, bound in the shell's configuration.
	clearLine = "\x1b[9001~"

	// How long a run waits for a prompt: when a short command may be ending,
	// when bash itself is at work, and after each attempt to interrupt.
	commandPatience   = 300 * time.Millisecond
	shellPatience     = 5 * time.Second
	interruptPatience = 2 * time.Second
)

// run is guarded by its terminal's lock.
type run struct {
	status wire.RunStatus // Its state is empty until it is typed or refused.
	recording
}

func (r *run) active() bool { return r.status.State == wire.Running || r.status.State == wire.Waiting }

// request starts a run unless its id is known. The lock must be held.
func (t *Terminal) request(asked wire.Run) {
	if i := slices.IndexFunc(t.runs, func(r *run) bool { return r.status.ID == asked.ID }); i >= 0 {
		if status := t.runs[i].status; status.State != "" {
			t.announce(wire.Event{Run: &status})
		}
		return
	}
	if len(t.runs) == maxRuns {
		i := slices.IndexFunc(t.runs, func(r *run) bool { return !r.active() && r.status.State != "" })
		if i < 0 {
			t.announce(wire.Event{Run: &wire.RunStatus{ID: asked.ID, Label: asked.Label, State: wire.Refused}})
			return
		}
		t.runs = slices.Delete(t.runs, i, i+1)
	}
	r := &run{status: wire.RunStatus{ID: asked.ID, Label: asked.Label}}
	t.runs = append(t.runs, r)
	go t.perform(r, asked)
}

func (t *Terminal) perform(r *run, asked wire.Run) {
	t.typing.Lock()
	defer t.typing.Unlock()
	t.mu.Lock()
	defer t.mu.Unlock()

	text := strings.TrimRight(strings.ReplaceAll(asked.Text, "\x1b", ""), "\n")
	switch {
	case asked.Program != "" && t.await(commandPatience, func() bool { return t.runsProgram(asked.Program) }):
		r.recording = recording{started: true, echoes: strings.Count(text, "\n") + 1}
		_, _ = io.WriteString(t.input, strings.ReplaceAll(text, "\n", "\r")+"\r")
	case asked.Program == "" && t.reachPrompt(asked.Interrupt) && t.enter(asked.Dir):
		t.paste(text)
	default:
		if !t.atPrompt() {
			r.status.Program = t.shell.program()
		}
		t.report(r, wire.Refused)
		return
	}
	t.report(r, wire.Running)
}

// The rest of this file needs the lock held.

func (t *Terminal) runsProgram(name string) bool {
	return strings.HasPrefix(t.shell.program()+" ", name+" ")
}

// atPrompt takes the shell's word only if it also has the keyboard.
func (t *Terminal) atPrompt() bool {
	return t.prompt != 0 && t.prompt == t.shell.foreground() && !slices.ContainsFunc(t.runs, (*run).active)
}

func (t *Terminal) reachPrompt(interrupt bool) bool {
	t.await(shellPatience, func() bool { return t.shell != nil && (t.shell.prompted && !t.shell.promptDue || interrupt) })
	if t.await(commandPatience, t.atPrompt) && t.typedAhead {
		// That line may be waiting for this very prompt, and start vim.
		t.typedAhead = false
		if t.await(commandPatience, func() bool { return !t.atPrompt() }) {
			t.await(commandPatience, t.atPrompt)
		}
	}
	if t.atPrompt() || !interrupt || t.shell == nil {
		return t.atPrompt()
	}
	// Ctrl-C comes first because it lets tofu finish its step and release its
	// lock. Full-screen programs take no notice of it.
	if !t.screen.Alternate() {
		t.input.connect(t.shell.pty)
		_, _ = t.input.Write([]byte{controlC})
		if t.await(t.grace(), t.atPrompt) {
			t.spendInterrupt()
		}
	}
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		if group := t.shell.foreground(); !t.atPrompt() && group > 1 {
			_ = syscall.Kill(-group, signal)
			t.await(t.grace(), t.atPrompt)
		}
	}
	return t.atPrompt()
}

// spendInterrupt gives bash an empty line. A Ctrl-C that came just as its command ended
// stays pending there, and would cancel the next line or take its first character.
func (t *Terminal) spendInterrupt() {
	t.command("")
	// The line may bring two prompts: one for the signal, and one for itself.
	if t.await(commandPatience, func() bool { return !t.atPrompt() }) {
		t.await(shellPatience, t.atPrompt)
	}
}

// grace is longer for tofu, which leaves partial state if it is hurried.
func (t *Terminal) grace() time.Duration {
	if t.runsProgram("tofu") {
		return 5 * interruptPatience
	}
	return interruptPatience
}

// enter takes the shell to a folder, in plain sight, unless it is there.
func (t *Terminal) enter(dir string) bool {
	if dir == "" || t.isIn(dir) {
		return true
	}
	command := "cd " + spell(dir)
	if _, err := os.Stat(wire.Absolute(dir)); err != nil {
		command = "mkdir -p " + spell(dir) + " && " + command
	}
	return t.command(command) && t.isIn(dir)
}

// command has bash do something quick, and reports whether it is done.
func (t *Terminal) command(line string) bool {
	t.paste(line)
	// Editing the line can redraw the prompt, so only a new one shows that the
	// command has run.
	before := t.commands
	return t.await(shellPatience, func() bool { return t.commands > before && t.atPrompt() })
}

func (t *Terminal) isIn(dir string) bool {
	want, _ := os.Stat(wire.Absolute(dir))
	have, _ := os.Stat(proc.Path(t.prompt, "cwd"))
	return os.SameFile(want, have)
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./-]+$`)

// spell writes a folder under home as a person would type it.
func spell(dir string) string {
	switch dir = path.Clean(dir); {
	case dir == ".":
		return "~"
	case plainWord.MatchString(dir):
		return "~/" + dir
	}
	return "~/'" + strings.ReplaceAll(dir, "'", `'\''`) + "'"
}

func (t *Terminal) paste(command string) {
	t.prompt = 0
	_, _ = io.WriteString(t.input, clearLine+pasteStart+command+pasteEnd+"\r")
}

// settleRuns ends the runs that are under way.
func (t *Terminal) settleRuns(state wire.RunState, codes []int) {
	for _, r := range t.runs {
		if r.active() {
			r.status.ExitCodes = codes
			t.report(r, state)
			r.stop()
		}
	}
}

func (t *Terminal) report(r *run, state wire.RunState) {
	r.status.State = state
	status := r.status
	if state != wire.Running {
		status.Output = r.text()
	}
	t.announce(wire.Event{Run: &status})
}
