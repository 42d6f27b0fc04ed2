package lab_test

import (
	"testing"
	"time"

	"github.com/tofulab/tofulab/internal/lab"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/sandbox/wire"
)

func TestAPageJoinsTheTerminalOnlyOnceItKnowsThatTheLabIsReady(t *testing.T) {
	s := newSite(t, lab.Config{})
	first := s.newStudent()
	first.run("true")

	reloaded := s.open(first.user)
	reloaded.Control(s.ctx, wire.Control{Run: &wire.Run{ID: "early", Text: "true"}})
	time.Sleep(500 * time.Millisecond) // Long enough to join, for a visit that does not wait.
	first.run("true")
	if status, ran := first.runs["early"]; ran {
		t.Fatalf("a page that has heard nothing yet has run a command: %+v", status)
	}
	reloaded.until("its run", func() bool { return reloaded.runs["early"].State == wire.Done })
}

func TestAPageThatFallsBehindStillHearsThatItsSandboxWasLost(t *testing.T) {
	s := newSite(t, lab.Config{})
	slow := s.newStudent()
	slow.run("true")

	quick := s.open(slow.user)
	quick.run("touch news")
	must.Do(t, s.Save(s.ctx, slow.user))
	must.Do(t, s.driver.Remove(s.ctx, slow.sandbox()))
	quick.until("the next sandbox", func() bool { return quick.resets == 2 })

	slow.until("the loss", func() bool { return slow.state.Phase != lab.Ready || slow.resets == 2 })
	if slow.resets == 2 {
		t.Fatal("the page was given the next sandbox as if it were the same one")
	}
	slow.prints("ls news", "news")
}
