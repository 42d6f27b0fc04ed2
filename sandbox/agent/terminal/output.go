//go:build linux

package terminal

import (
	"bytes"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/ansi/parser"

	"github.com/tofulab/tofulab/sandbox/proc"
	"github.com/tofulab/tofulab/sandbox/wire"
)

// maxSequence is how much of an unfinished escape sequence is held back. One
// that is longer is binary junk, and is cancelled.
const maxSequence = 4 << 10

// readOutput shows a shell's output until it ends, and acts on the marks that
// its configuration prints. It passes on whole characters and sequences only,
// so that a viewer can join between any two pieces.
func (t *Terminal) readOutput(pty io.Reader) {
	scanner := ansi.NewParser()
	scanner.SetDataSize(maxSequence)
	mark := ""
	scanner.SetHandler(ansi.Handler{HandleOsc: func(command int, data []byte) {
		if command == 133 {
			mark = string(data)
		}
	}})

	buffer := make([]byte, 16<<10)
	var held []byte
	for {
		n, err := pty.Read(buffer)
		if err != nil {
			return
		}
		output := slices.Concat(held, buffer[:n])
		shown, whole := 0, 0
		t.mu.Lock()
		for i := len(held); i < len(output); i++ {
			if scanner.Advance(output[i]); scanner.State() != parser.GroundState {
				continue
			}
			if whole = i + 1; mark != "" {
				t.show(output[shown:whole])
				t.obey(mark)
				shown, mark = whole, ""
			}
		}
		t.show(output[shown:whole])
		if held = bytes.Clone(output[whole:]); len(held) > maxSequence {
			scanner.Reset()
			held = nil
		}
		t.mu.Unlock()
	}
}

// obey acts on an OSC 133 mark. The lock must be held.
func (t *Terminal) obey(mark string) {
	fields := append(strings.Split(mark, ";"), "", "", "")
	switch fields[1] {
	case "B": // The prompt is up: B;PID.
		t.prompt, _ = strconv.Atoi(fields[2])
		t.shell.promptDue = false
		if !t.shell.prompted {
			// Keys that came early were held, or the terminal would echo them twice.
			t.shell.prompted = true
			t.input.connect(t.shell.pty)
		}
	case "P": // Bash wants the rest of a command.
		t.prompt = 0
		for _, r := range t.runs {
			if r.status.State == wire.Running && !r.started {
				t.report(r, wire.Waiting)
			}
		}
	case "C": // A command starts.
		t.prompt, t.shell.promptDue = 0, false
		t.startRecording()
		t.host.ShellBusy(true)
	case "D": // A prompt is coming: D;STATUS;PIPESTATUS.
		t.prompt, t.shell.promptDue = 0, true
		t.commands++
		codes := exitCodes(fields[2], fields[3])
		t.reportEnd(codes)
		t.settleRuns(wire.Done, codes)
		t.leaveFullScreen()
		if dir, err := os.Readlink(proc.Path(t.shell.foreground(), "cwd")); err == nil {
			t.dir = dir
		}
		t.host.ShellBusy(false)
	}
	t.changed.Broadcast()
}

const brokenPipe = 128 + 13 // SIGPIPE, as bash reports it.

// exitCodes prefers the pipeline's codes, unless the status came from elsewhere,
// as after a syntax error or a "!".
func exitCodes(status, pipeline string) []int {
	members := strings.Fields(pipeline)
	if !slices.Contains(members, status) {
		members = []string{status}
	}
	codes := make([]int, len(members))
	for i, member := range members {
		codes[i], _ = strconv.Atoi(member)
		// Whether a writer is cut off by a reader such as head is a matter of timing.
		if codes[i] == brokenPipe && i < len(members)-1 {
			codes[i] = 0
		}
	}
	return codes
}

// leaveFullScreen tidies up after a program that was killed before it could.
func (t *Terminal) leaveFullScreen() {
	if t.screen.Alternate() {
		t.show([]byte("\x1b[r\x1b[?1049l\x1b[?1;1000;1002;1003;1004;1006l\x1b[?25h\x1b[m"))
	}
}
