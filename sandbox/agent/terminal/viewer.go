//go:build linux

package terminal

import (
	"bytes"
	"slices"
	"time"

	"github.com/tofulab/tofulab/internal/bell"
	"github.com/tofulab/tofulab/sandbox/wire"
)

const (
	// A viewer that is this far behind loses its backlog and is sent the screen
	// as it is then. Output never waits for a viewer.
	maxBacklog    = 128 << 10
	maxQueued     = 4096
	maxFrameBytes = 32 << 10
	controlC      = 0x03
)

type frame struct {
	event  *wire.Event
	output []byte
}

// viewer is guarded by its terminal's lock.
type viewer struct {
	wake    bell.Bell
	queue   []frame
	backlog int  // The bytes of output that have piled up in the queue.
	unacked int  // The bytes sent and not yet drawn.
	stale   bool // The screen must be painted before any more output.
	passive bool
}

// Serve shows the terminal on a stream and obeys it, until the stream ends.
func (t *Terminal) Serve(stream *wire.Stream, attach wire.Attach) {
	v := t.join(attach)
	defer t.leave(v)
	go t.feed(v, stream)
	for {
		var control wire.Control
		keys, err := stream.Receive(&control, wire.MaxTerminalFrame)
		if err != nil {
			return
		}
		t.accept(v, control, keys)
	}
}

func (t *Terminal) join(attach wire.Attach) *viewer {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !attach.Passive {
		t.occupy(attach)
	}
	v := &viewer{wake: bell.New(), stale: true, passive: attach.Passive}
	t.viewers[v] = true
	if t.screen != nil {
		t.repaint(v)
	}
	v.wake.Ring()
	return v
}

// occupy fits the terminal to a viewer. The lock must be held.
func (t *Terminal) occupy(attach wire.Attach) {
	if t.screen == nil {
		t.screen, t.dir = t.blank, wire.Absolute(attach.Dir)
		t.screen.Resize(attach.Size.Clamped())
		t.changed.Broadcast()
		for waiting := range t.viewers {
			waiting.wake.Ring()
		}
	}
	t.resize(attach.Size)
	t.used = time.Now()
}

func (t *Terminal) leave(v *viewer) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.viewers, v)
	close(v.wake)
}

func (t *Terminal) accept(v *viewer, control wire.Control, keys []byte) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if control.Ack > 0 {
		v.unacked = max(v.unacked-control.Ack, 0)
		v.wake.Ring()
	}
	if control.Resize != nil && !v.passive {
		t.resize(*control.Resize)
	}
	if control.Run != nil && !v.passive {
		t.used = time.Now()
		t.request(*control.Run)
	}
	if len(keys) == 0 || t.screen == nil {
		return
	}
	if !v.passive {
		t.used = time.Now()
	}
	if bytes.ContainsAny(keys, "\r\n\x03") && !bytes.HasPrefix(keys, []byte(pasteStart)) {
		t.prompt, t.typedAhead = 0, t.prompt == 0
	}
	if bytes.IndexByte(keys, controlC) >= 0 {
		if v.backlog > wire.Window {
			v.dropBacklog()
		}
		// A ~/.bashrc that never ends must be interruptible too.
		if t.shell != nil {
			t.input.connect(t.shell.pty)
		}
	}
	_, _ = t.input.Write(keys)
}

func (v *viewer) push(f frame) {
	if v.stale && f.event == nil {
		return
	}
	v.queue = append(v.queue, f)
	if v.backlog += len(f.output); v.backlog > maxBacklog || len(v.queue) > maxQueued {
		v.dropBacklog()
	}
	v.wake.Ring()
}

func (v *viewer) dropBacklog() {
	events := slices.DeleteFunc(v.queue, func(f frame) bool { return f.event == nil })
	v.queue, v.backlog, v.stale = events[max(len(events)-maxRuns, 0):], 0, true
}

// repaint queues the screen as it is now, and the runs. The lock must be held,
// which makes the picture and the output that follows it meet exactly.
func (t *Terminal) repaint(v *viewer) {
	size := t.screen.Size()
	v.queue = append(v.queue, frame{event: &wire.Event{Reset: &size}})
	picture := t.screen.Paint()
	for piece := range slices.Chunk(picture, maxFrameBytes) {
		v.queue = append(v.queue, frame{output: piece})
	}
	for _, r := range t.runs {
		if status := r.status; status.State != "" && status.State != wire.Refused {
			v.queue = append(v.queue, frame{event: &wire.Event{Run: &status}})
		}
	}
	v.stale = false
}

// feed sends a viewer its queue, as fast as it acknowledges.
func (t *Terminal) feed(v *viewer, stream *wire.Stream) {
	for range v.wake {
		for _, f := range t.due(v) {
			if f.event != nil {
				_ = stream.Queue(f.event, nil)
			} else {
				_ = stream.Queue(nil, f.output)
			}
		}
		if stream.Flush() != nil {
			return
		}
	}
}

// due takes from the queue what the window has room for.
func (t *Terminal) due(v *viewer) []frame {
	t.mu.Lock()
	defer t.mu.Unlock()
	if v.stale && v.unacked < wire.Window && t.screen != nil {
		t.repaint(v)
	}
	n := 0
	for ; n < len(v.queue) && (v.unacked < wire.Window || v.queue[n].event != nil); n++ {
		v.unacked += len(v.queue[n].output)
		v.backlog = max(v.backlog-len(v.queue[n].output), 0)
	}
	due := slices.Clone(v.queue[:n])
	v.queue = slices.Delete(v.queue, 0, n)
	return due
}
