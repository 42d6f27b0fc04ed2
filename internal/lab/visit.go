package lab

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/tree"
	"github.com/tofulab/tofulab/sandbox/wire"
)

// Desk is what a visit needs laid out.
type Desk struct {
	Size wire.Size
	// Dir is the folder under home in which a learner's very first shell starts.
	// Later ones start where the last one was.
	Dir string
	// Starters are written in order, as [wire.Once] says.
	Starters []Starter
}

// Starter is the files that a folder under home begins with.
type Starter struct {
	Dir   string
	Files tree.Tree
}

// Event is one thing that happens during a visit. One field is set.
type Event struct {
	State  *State
	Notice *Notice
	// Terminal starts with a reset whenever the visit reaches a sandbox.
	Terminal *wire.Event
	// Output must be acknowledged, with [wire.Control].
	Output []byte
}

// Visit is one page's use of a learner's terminal. It carries on by itself
// across lost connections and replaced sandboxes.
type Visit struct {
	lab    *lab
	events chan Event
	cancel context.CancelFunc

	mu       sync.Mutex // Held while sending, which keeps input in order.
	desk     Desk
	box      *sandbox.Sandbox
	terminal *sandbox.Terminal // Nil while there is none.
	early    *wire.Run         // Asked for while there was none.
}

// Visit starts the learner's sandbox unless it is running, and joins its
// terminal until ctx ends, the visit is closed or the lab is paused.
func (s *Service) Visit(ctx context.Context, user int64, desk Desk) *Visit {
	visitor := newVisitor()
	visitor.isPage = true
	v := &Visit{lab: s.open(user, visitor), events: make(chan Event), desk: desk}
	ctx, v.cancel = context.WithCancel(ctx)
	go v.follow(ctx, visitor)
	return v
}

// Events is closed when the visit ends. However slowly it is read, the terminal
// speaks only while the last state is Ready, and another phase parts one sandbox
// from the next.
func (v *Visit) Events() <-chan Event { return v.events }

// Close ends the visit. The sandbox stays until it has been idle for long.
func (v *Visit) Close() {
	v.cancel()
	for range v.events { // Draining is how to wait for the end.
	}
}

// Type sends keystrokes. They are dropped while there is no terminal.
func (v *Visit) Type(keys []byte) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.terminal != nil {
		_ = v.terminal.Type(keys) // The relay notices a broken stream.
	}
}

// Control resizes, acknowledges or runs. The last run asked for while there is
// no terminal is started as soon as there is one.
func (v *Visit) Control(ctx context.Context, control wire.Control) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if control.Resize != nil {
		v.desk.Size = *control.Resize
	}
	if v.terminal != nil && control.Run != nil {
		v.layStarters(ctx, v.box) // The learner may have removed the folder it needs.
	}
	// The relay may not have noticed yet that its terminal is gone.
	if v.terminal == nil || v.terminal.Control(control) != nil {
		v.early = cmp.Or(control.Run, v.early)
	}
}

// follow lasts as long as the visit. A visitor that was dismissed hears so last.
func (v *Visit) follow(ctx context.Context, visitor *visitor) {
	defer close(v.events)
	defer v.cancel()
	v.passOn(ctx, visitor)
	select {
	case <-visitor.dismissed:
		emit(ctx, v.events, Event{State: &State{Phase: Paused}})
	default:
	}
}

// passOn passes the lab's news on, and keeps a relay to its current sandbox.
func (v *Visit) passOn(ctx context.Context, visitor *visitor) {
	var relays sync.WaitGroup
	defer relays.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer v.lab.leave(visitor)

	var told State
	tell := func(state State) {
		if state != told {
			told = state
			emit(ctx, v.events, Event{State: &state})
		}
	}
	var relayed *tenancy
	for {
		state, t, changed := v.lab.view()
		if relayed != nil && t != relayed {
			relays.Wait() // The old sandbox has been hung up on.
			tell(State{Phase: Starting})
		}
		tell(state)
		if t != nil && t != relayed {
			relays.Go(func() { v.relay(ctx, t) })
		}
		relayed = t
		select {
		case <-changed:
			continue
		case notice := <-visitor.notices:
			emit(ctx, v.events, Event{Notice: &notice})
			continue
		case <-visitor.dismissed:
		case <-v.lab.ended:
		case <-ctx.Done():
		}
		return
	}
}

func (v *Visit) relay(ctx context.Context, t *tenancy) {
	terminal, err := v.attach(ctx, t)
	if err == nil {
		defer v.detach(terminal)
	}
	for err == nil {
		var event wire.Event
		var output []byte
		switch event, output, err = terminal.Receive(); {
		case err != nil:
		case len(output) > 0:
			emit(ctx, v.events, Event{Output: output})
		case event.Notice != nil:
			emit(ctx, v.events, Event{Notice: &Notice{Notice: *event.Notice}})
		default:
			emit(ctx, v.events, Event{Terminal: &event})
		}
	}
	// A stream that fails on a sound connection means an agent that talks nonsense.
	select {
	case <-ctx.Done():
	case <-t.box.Disconnected():
	case <-time.After(retryInterval):
		t.box.Close()
	}
}

func (v *Visit) attach(ctx context.Context, t *tenancy) (*sandbox.Terminal, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.layStarters(ctx, t.box)
	terminal, err := t.box.Attach(ctx, wire.Attach{Size: v.desk.Size, Dir: cmp.Or(t.dir, v.desk.Dir)})
	if err != nil {
		return nil, err
	}
	if v.early != nil {
		_ = terminal.Control(wire.Control{Run: v.early})
	}
	v.box, v.terminal, v.early = t.box, terminal, nil
	return terminal, nil
}

func (v *Visit) detach(terminal *sandbox.Terminal) {
	terminal.Close()
	v.mu.Lock()
	defer v.mu.Unlock()
	v.box, v.terminal = nil, nil
}

// layStarters carries on after a failure, such as a full disk: the learner needs
// their terminal to mend it.
func (v *Visit) layStarters(ctx context.Context, box *sandbox.Sandbox) {
	var writes []wire.Write
	for _, starter := range v.desk.Starters {
		writes = append(writes, wire.Write{Dir: starter.Dir, Files: starter.Files, Mode: wire.Once})
	}
	if err := box.WriteAll(ctx, writes...); err != nil {
		v.lab.log.Debug("write starter files", "error", err)
	}
}

func emit(ctx context.Context, events chan<- Event, event Event) {
	select {
	case events <- event:
	case <-ctx.Done():
	}
}
