package live_test

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tofulab/tofulab/internal/lab"
	"github.com/tofulab/tofulab/internal/live"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/sandbox/sandboxtest"
	"github.com/tofulab/tofulab/sandbox/wire"
)

func (s *school) log() (actions []live.Action) {
	s.t.Helper()
	entries, _, err := s.Log(s.t.Context(), 1, 1)
	must.Do(s.t, err)
	for _, entry := range slices.Backward(entries) {
		actions = append(actions, entry.Action)
	}
	return actions
}

func (s *school) watchers() []live.Watcher {
	s.t.Helper()
	notices, err := s.Notices(s.t.Context(), student)
	must.Do(s.t, err)
	return notices.Watchers
}

func TestOnlyAClassesInstructorsWatchAndOnlyItsStudents(t *testing.T) {
	s := newSchool(t)
	var allowed []live.Pair
	for class := range int64(3) {
		for watcher := range int64(student + 1) {
			for watched := range int64(student + 1) {
				pair := live.Pair{Class: class, Watcher: watcher, Student: watched}
				if _, err := s.db.StartWatch(t.Context(), pair, time.Minute); err == nil {
					allowed = append(allowed, pair)
				} else if !errors.Is(err, live.ErrNoWatch) {
					t.Fatal(err)
				}
			}
		}
	}
	s.want(allowed, []live.Pair{
		{Class: 1, Watcher: teacher, Student: student}, {Class: 1, Watcher: coTeacher, Student: student},
		{Class: 2, Watcher: otherTeacher, Student: outsider},
	})
	s.want(s.log(), []live.Action{live.Started, live.Started})

	for i, loss := range []string{
		`DELETE FROM class_members WHERE user_id = 1`, `UPDATE users SET role = 'student' WHERE id = 2`, `UPDATE classes SET archived_at = now()`,
	} {
		_, err := s.db.RenewWatch(t.Context(), int64(i+1), time.Minute)
		must.Do(t, err)
		s.sql("%s", loss)
		if _, err = s.db.RenewWatch(t.Context(), int64(i+1), time.Minute); !errors.Is(err, live.ErrNoWatch) {
			t.Errorf("after %s: %v", loss, err)
		}
	}
}

func TestAWatchThatLapsesIsLoggedAndTheStudentIsToldAfterwards(t *testing.T) {
	s, ctx := newSchool(t), t.Context()
	var id int64
	for range 2 {
		var err error
		id, err = s.db.StartWatch(ctx, live.Pair{Class: 1, Watcher: teacher, Student: student}, time.Minute)
		must.Do(t, err)
	}
	must.Do(t, s.db.AskToType(ctx, id))
	must.Do(t, s.Answer(ctx, student, id, false))
	s.sql(`UPDATE watches SET expires_at = now()`) // Its server has died.
	must.Do(t, s.Acknowledge(ctx, outsider, id))
	told := s.watchers()
	s.want(told, []live.Watcher{{WatchID: id, Name: "User 01", Typing: live.Refused, Started: told[0].Started, Ended: true, Times: 2}})
	s.want(s.log(), []live.Action{live.Started, live.Ended, live.Started, live.Asking, live.Declined, live.Ended})
	must.Do(t, s.Acknowledge(ctx, student, id))
	s.want(len(s.watchers()), 0)
}

func TestAWatcherChangesNothingAndTypesOnlyWithConsent(t *testing.T) {
	s := newSchool(t)
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	labs := lab.New(sandboxtest.Driver(t), s.db, lab.Config{})
	defer labs.Close()
	s.Service = live.NewService(s.db, labs, slog.New(slog.DiscardHandler))

	watching, watch, err := s.Watch(ctx, live.Pair{Class: 1, Watcher: teacher, Student: student})
	must.Do(t, err)
	id := s.watchers()[0].WatchID
	s.want((<-watch.Events()).State.Phase, lab.Paused)
	running, err := labs.Live(ctx, student)
	must.Do(t, err)
	s.want(running, false)

	visit := labs.Visit(ctx, student, lab.Desk{Size: wire.Size{Columns: 111, Rows: 22}})
	defer visit.Close()
	var screen string
	sees := func(text string) {
		t.Helper()
		for !strings.Contains(screen, text) {
			event, open := <-watch.Events()
			if !open {
				t.Fatalf("no %q in %q", text, screen)
			}
			screen += string(event.Output)
			watch.Acknowledge(len(event.Output))
		}
	}
	go func() { _ = visit.Await(ctx, func(lab.Event) bool { return false }) }()
	sees("$")
	typeAs := func(word string) { watch.Type(ctx, []byte("echo "+word+" $(stty size)\r")) }

	typeAs("unasked")
	must.Do(t, s.Answer(ctx, student, id, true)) // There is nothing to agree to yet.
	typeAs("early")
	must.Do(t, watch.Ask(ctx))
	must.Do(t, s.Answer(ctx, teacher, id, true))
	typeAs("forged")
	must.Do(t, s.Answer(ctx, student, id, true))
	typeAs("agreed")
	sees("agreed 22 111")
	must.Do(t, s.Answer(ctx, student, id, false))
	typeAs("withdrawn")
	must.Do(t, watch.Ask(ctx))
	must.Do(t, s.Answer(ctx, student, id, true))
	typeAs("again")
	sees("again 22 111")
	for _, word := range []string{"unasked", "early", "forged", "withdrawn"} {
		if strings.Contains(screen, word) {
			t.Errorf("%q reached the terminal", word)
		}
	}

	s.sql(`DELETE FROM class_members WHERE user_id = %d`, student)
	watch.Wait()
	s.want(errors.Is(context.Cause(watching), live.ErrNoWatch), true)
	s.want(s.log(), []live.Action{live.Started, live.Asking, live.Agreed, live.Withdrew, live.Asking, live.Agreed, live.Ended})
	s.want(s.watchers()[0].Ended, true)
}
