//go:build linux

package agent

import (
	"time"

	"github.com/tofulab/tofulab/internal/bell"
	"github.com/tofulab/tofulab/sandbox/agent/process"
)

// Hundreds of agents share a host, and most of their learners are reading. So
// an agent looks around often only while something is going on.
const (
	livelyRound = time.Second
	quietRound  = 10 * time.Second
	quietAfter  = 4 * time.Second
)

// beginRounds waits for the first real request, so that a sandbox in the pool sleeps.
func (a *agent) beginRounds() {
	g := &guard{agent: a, seen: process.ReadStrain()}
	s := newScanner(a)
	// Apart from the guard, since a scan may wait for a long save.
	scans := bell.New()
	if a.terminal != nil {
		go func() {
			var slim slimmer
			for range scans {
				if s.look(); a.isQuiet(s) {
					slim.look()
				}
			}
		}()
	}
	go func() {
		for {
			a.awaitRound(s)
			g.look()
			scans.Ring()
		}
	}()
}

func (a *agent) awaitRound(s *scanner) {
	pause := livelyRound
	if a.isQuiet(s) {
		pause = quietRound
	}
	select {
	case <-time.After(pause):
	case <-a.stirred:
	}
}

// isQuiet reports whether the shell is at its prompt or waits for a turn, with no recent key or change of files.
func (a *agent) isQuiet(s *scanner) bool {
	return a.terminal != nil && (!a.watchers.isBusy() || a.turns.isHolding()) && min(a.terminal.Status().Idle, s.sinceChange()) > quietAfter
}
