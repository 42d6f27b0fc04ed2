package lab_test

import (
	"testing"
	"time"

	"github.com/tofulab/tofulab/internal/lab"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
)

func (s *site) awaitSandboxes(want int) {
	s.t.Helper()
	for {
		listed, err := s.driver.List(s.ctx)
		if err != nil {
			s.t.Fatalf("waiting for %d sandboxes: %v", want, err)
		}
		if len(listed) == want {
			return
		}
		time.Sleep(50 * time.Millisecond)
	}
}

func TestThePoolFollowsThoseWhoAreExpected(t *testing.T) {
	s := newSite(t, lab.Config{Capacity: 3})
	var users []int64
	for range 4 {
		users = append(users, postgrestest.User(t, s.db))
	}
	s.Expect(time.Hour, users[0])
	s.Expect(time.Nanosecond, users[0]) // It shortens nothing.
	must.Await(t, "three sandboxes, and not four, for which there is no seat", func() bool {
		s.Expect(time.Second, users[1:]...)
		listed, err := s.driver.List(s.ctx)
		must.Do(t, err)
		return s.Spare() == 3 && len(listed) == 3
	})

	s.open(users[0]).reaches(lab.Ready)
	s.Expect(time.Hour, users[0]) // They have theirs.
	s.awaitSandboxes(1)
}

func TestACrowdIsShownItsPlacesAndAllGetIn(t *testing.T) {
	s := newSite(t, lab.Config{})
	var users []int64
	for range 10 {
		users = append(users, postgrestest.User(t, s.db))
	}
	told := make(chan bool)
	for _, user := range users {
		p := s.open(user)
		go func() {
			queued := false
			for event := range p.Events() {
				if event.State != nil && event.State.Phase == lab.Ready {
					break
				}
				queued = queued || event.State != nil && event.State.Brief && event.State.Place > 0
			}
			told <- queued
		}()
	}
	queued := 0
	for range users {
		if <-told {
			queued++
		}
	}
	if must.Do(t, s.ctx.Err()); queued == 0 {
		t.Error("no one was shown a place")
	}
}
