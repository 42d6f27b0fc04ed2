//go:build linux

package agent

import (
	"time"

	"github.com/tofulab/tofulab/sandbox/agent/process"
	"github.com/tofulab/tofulab/sandbox/wire"
)

const (
	// A turn is over once nothing has wanted the processor for restfulLooks looks in a row,
	// as when OpenTofu waits for "yes".
	restLook     = 100 * time.Millisecond
	restfulLooks = 3
)

// serveTurns asks a server for each turn, and tells it when that is over.
func (a *agent) serveTurns(stream *wire.Stream) {
	a.turns.countServers(+1)
	defer a.turns.countServers(-1)
	granted := make(chan bool, 1)
	go func() {
		defer close(granted)
		for _, err := stream.Receive(nil, 0); err == nil; _, err = stream.Receive(nil, 0) {
			granted <- true
		}
	}()
	for {
		select {
		case <-granted: // Unasked, so the stream has ended.
			return
		case <-a.turns.wanted:
		}
		// A stream that fails also ends.
		if _ = stream.Send(wire.Reply{}, nil); !<-granted {
			return
		}
		a.turns.open()
		a.stirred.Ring()
		a.awaitRest()
		_ = stream.Send(wire.Reply{}, nil)
	}
}

// awaitRest returns when the command has ended, has gone quiet, or wants its next turn.
func (a *agent) awaitRest() {
	for used, still := -1, 0; still < restfulLooks && a.watchers.isBusy() && len(a.turns.wanted) == 0; still++ {
		time.Sleep(restLook)
		if now := process.Ticks(); now != used || process.Starved() {
			used, still = now, -1
		}
	}
}
