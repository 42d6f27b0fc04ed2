//go:build linux

package terminal

import (
	"bytes"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"github.com/tofulab/tofulab/sandbox/wire"
)

const (
	maxRecorded = 64 << 10
	// A program that leaves a line unfinished for this long, and is at rest, has asked a question.
	questionPause = 200 * time.Millisecond
)

// recording is the end of what a command has printed.
type recording struct {
	output []byte
	// started is set once the shell has begun the command. What came before is
	// the echo, which is kept only if it is all there is, with a syntax error.
	started bool
	// echoes is how many typed lines must still come back before the program can
	// be said to wait for more.
	echoes int
	pause  *time.Timer
}

// These three need the terminal's lock held.
func (t *Terminal) startRecording() {
	t.printed.started = true
	for _, r := range t.runs {
		if r.active() && !r.started {
			r.output, r.started = nil, true
		}
	}
}

func (t *Terminal) reportEnd(codes []int) {
	if !t.printed.started {
		return
	}
	ended := wire.RunStatus{State: wire.Done, ExitCodes: codes}
	if slices.Max(codes) > 0 {
		ended.Output = t.printed.text()
	}
	for _, r := range t.runs {
		if r.active() {
			ended.Label = r.status.Label
		}
	}
	t.announce(wire.Event{Ended: &ended})
	t.printed = recording{}
}

func (t *Terminal) record(output []byte) {
	if t.printed.started {
		t.printed.add(output)
	}
	for _, r := range t.runs {
		if !r.active() {
			continue
		}
		r.add(output)
		lines := bytes.Count(output, []byte("\n"))
		r.echoes -= lines
		if r.status.State == wire.Waiting && lines > 0 {
			t.report(r, wire.Running)
		}
		if r.pause == nil {
			r.pause = time.AfterFunc(questionPause, func() { t.notePause(r) })
		}
		r.pause.Reset(questionPause)
	}
}

func (t *Terminal) notePause(r *run) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if r.status.State != wire.Running || !r.started || r.echoes > 0 {
		return
	}
	text := r.text()
	switch unfinished := text != "" && !strings.HasSuffix(text, "\n"); {
	case unfinished && !t.screen.Alternate() && t.shell.atWork():
		r.pause.Reset(questionPause)
	case unfinished, t.screen.Alternate():
		t.report(r, wire.Waiting)
	}
}

func (r *recording) add(output []byte) {
	if r.output = append(r.output, output...); len(r.output) > 2*maxRecorded {
		r.output = bytes.Clone(r.output[len(r.output)-maxRecorded:])
	}
}

func (r *recording) stop() {
	if r.pause != nil {
		r.pause.Stop()
	}
	r.output = nil
}

// text returns the output as it would read on the screen, without colours.
func (r *recording) text() string {
	var text []rune
	lineStart, overwrite := 0, false
	for _, c := range ansi.Strip(string(r.output[max(len(r.output)-maxRecorded, 0):])) {
		switch {
		case c == '\r':
			overwrite = true
		case c == '\n':
			text = append(text, c)
			lineStart, overwrite = len(text), false
		case c == '\b':
			text = text[:max(len(text)-1, lineStart)]
		case c == '\t' || !unicode.IsControl(c):
			if overwrite {
				text, overwrite = text[:lineStart], false
			}
			text = append(text, c)
		}
	}
	return string(text)
}
