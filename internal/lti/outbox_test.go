package lti_test

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/assignment"
	"github.com/tofulab/tofulab/internal/class"
	"github.com/tofulab/tofulab/internal/lti"
	"github.com/tofulab/tofulab/internal/lti/ltitest"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
)

// runOut ends every claim and wait, but for the second that parts two timestamps.
const runOut = `UPDATE lti_scores SET due_at = now(), claimed_until = claimed_at + interval '1 second' WHERE due_at IS NOT NULL`

func TestAFailedScoreBacksOffIsShownAndGivesWayToTheNewest(t *testing.T) {
	s := newGradedSite(t)
	ctx := t.Context()
	s.campus.Gate(func(func() int) int { return http.StatusServiceUnavailable })
	s.attempt(studentID, sample, 1)
	s.flush()
	failAfter := func(failures int) (failure lti.Failure) {
		s.sql(fmt.Sprint(`UPDATE lti_scores SET due_at = now(), claimed_until = now(), failures = `, failures))
		must.Do(t, s.Drain(ctx))
		return s.report().Failures[0]
	}
	for _, c := range []struct {
		failures int
		wait     time.Duration
	}{{4, 80 * time.Second}, {5, 160 * time.Second}, {100, time.Hour}} {
		before := time.Now()
		if next := failAfter(c.failures).Next; next.Before(before.Add(c.wait)) || next.After(time.Now().Add(c.wait)) {
			t.Errorf("after %d failures, the wait is %v", c.failures, next.Sub(before))
		}
	}
	s.attempt(studentID, sample, 2)
	s.sql(`UPDATE lti_scores SET claimed_until = now()`)
	must.Do(t, s.Drain(ctx))
	failure := s.report().Failures[0]
	same(t, "tries, once the grade has changed during the wait", failure.Tries, 101)
	same(t, "what is shown", failure.Student.Name+": "+failure.Problem, "Student 1: 503 Service Unavailable <b>Campus</b> has spoken")
	same(t, "the class's warning", must.Get(s.db.Class(ctx, 1, teacherID))(t).Unsent, true)
	_, troubled, err := s.Overview(ctx, account.Operator())
	same(t, "the admin's list", fmt.Sprint(troubled, err), "[{1 Cloud Operations 1}] <nil>")
	same(t, "given up after a week", failAfter(177).Next.IsZero(), true)

	s.campus.Gate(nil)
	must.Do(t, s.Resend(ctx, class.Class{ID: 1}, false))
	must.Await(t, "retried", func() bool { s.flush(); return len(s.report().Failures) == 0 })
	s.wantSent("the outage", "[10/20]")
	must.Do(t, s.Resend(ctx, class.Class{ID: 1}, true))
	s.wantSent("asking for every score again", "[10/20 10/20]")
}

func TestATokenIsRenewedAndARefusedOneIsShown(t *testing.T) {
	s := newGradedSite(t)
	s.attempt(studentID, sample, 1)
	s.flush()
	s.campus.RevokeTokens()
	s.attempt(studentID, sample, 2)
	s.wantSent("the token was revoked", "[5/20 10/20]")

	s.sql(`UPDATE lti_platforms SET audience = 'https://campus.test/other'`)
	s.attempt(studentID, sample, 3)
	s.flush()
	if problem := s.report().Failures[0].Problem; !strings.Contains(problem, "access token") || !strings.Contains(problem, "invalid_client") {
		t.Errorf("the problem is given as %q", problem)
	}
}

func TestARedirectIsNoDelivery(t *testing.T) {
	s := newGradedSite(t)
	s.campus.Handle("/moved/", http.RedirectHandler("/keys", http.StatusFound))
	s.sql(`UPDATE lti_links SET line_item = replace(line_item, '/columns/', '/moved/')`)
	s.attempt(studentID, sample, 1)
	s.flush()
	same(t, "failures", s.report().Links[0].Failed, 1)
}

// A server that dies leaves its claim as it is, which is also what one does when its context ends.
func TestAScoreThatArrivedAsItsServerDiedIsPutRight(t *testing.T) {
	s := newGradedSite(t)
	s.attempt(studentID, sample, 1)
	s.flush()
	must.Do(t, s.db.OverrideGrade(t.Context(), s.marking(), &assignment.Mark{Score: 2000, OutOf: 20}, "A slip"))
	dying, die := context.WithCancel(t.Context())
	defer die()
	s.campus.Gate(func(arrive func() int) int { defer die(); return arrive() })
	must.Await(t, "died", func() bool { return s.Drain(dying) != nil })
	s.campus.Gate(nil)

	// The grade is now what the outbox last knew the platform to have.
	must.Do(t, s.db.OverrideGrade(t.Context(), s.marking(), nil, ""))
	s.Service = s.anotherServer()
	s.sql(runOut)
	s.wantSent("another server took over", "[5/20 20/20 5/20]")
}

// hold keeps the next score in flight until release is called, which waits for its sender.
func (s *site) hold() (release func()) {
	held, released, done := make(chan struct{}), make(chan struct{}), make(chan struct{})
	var begun atomic.Bool
	s.campus.Gate(func(arrive func() int) int {
		if !begun.Swap(true) {
			close(held)
			<-released
		}
		return arrive()
	})
	slow := s.anotherServer()
	go func() {
		defer close(done)
		if err := slow.Drain(s.t.Context()); err != nil {
			s.t.Error(err)
		}
	}()
	<-held
	return func() { close(released); <-done }
}

func TestAChangeDuringASendFollowsIt(t *testing.T) {
	s := newGradedSite(t)
	s.attempt(studentID, sample, 1)
	release := s.hold()
	s.attempt(studentID, sample, 3)
	must.Do(t, s.Drain(t.Context()))
	same(t, "sent by a second server meanwhile", len(s.received()), 0)
	release()
	s.wantSent("both", "[5/20 15/20]")
}

func TestAStalledServerCannotOverwriteANewerScore(t *testing.T) {
	s := newGradedSite(t)
	s.attempt(studentID, sample, 1)
	release := s.hold()
	s.attempt(studentID, sample, 3)
	s.sql(runOut)
	s.flush()
	release()
	s.wantSent("the old score arrived last", "[15/20]")
	same(t, "the report", s.report().Links[0], lti.LinkReport{Lesson: sample, Assignment: 1, Sent: 1})
}

func TestSeveralServersSendEachScoreOnce(t *testing.T) {
	const students = 20
	s := newGradedSite(t)
	for n := 2; n <= students; n++ {
		user, _ := s.launch(s.campus.Launch(ltitest.Student(n), sample))
		s.attempt(user.ID, sample, 3)
	}
	s.attempt(studentID, sample, 3)
	var posts atomic.Int32
	s.campus.Gate(func(arrive func() int) int { posts.Add(1); return arrive() })
	for range 3 {
		defer s.anotherServer().Start(t.Context())()
	}
	must.Await(t, "all sent", func() bool { return s.report().Links[0].Sent == students })
	same(t, "posts", posts.Load(), students)
}

func TestARestoredCopySendsNoScoreUntilThePlatformLaunchesIt(t *testing.T) {
	s := newGradedSite(t)
	s.attempt(studentID, sample, 1)
	var file bytes.Buffer
	must.Do(t, postgres.BackUp(t.Context(), s.url, &file))
	s.attempt(studentID, sample, 3)
	s.wantSent("the original went on", "[15/20]")

	s.url = postgrestest.EmptyURL(t)
	must.Get(postgrestest.Restore(t, s.url, file.Bytes()))(t)
	s.db = postgrestest.Open(t, s.url)
	s.accounts = account.NewService(s.db, class.NewService(s.db))
	s.Service = s.anotherServer()
	s.campus.Gate(func(func() int) int { t.Error("the copy sent a score"); return http.StatusOK })
	must.Do(t, s.Resend(t.Context(), class.Class{ID: 1}, true))
	must.Do(t, s.Drain(t.Context()))
	secret, _ := s.begin(ltitest.Claims{})
	_, err := s.finish(secret, nil)
	s.wantRefusal("a launch that is not the platform's", err, "lti.error.signature")
	must.Do(t, s.Drain(t.Context()))
	report := s.report()
	same(t, "held, and waiting", fmt.Sprint(report.Held, report.Links[0].Waiting), "true 1")

	// The stand-in compares timestamps by the second, so it is not asked to keep this one.
	var posts atomic.Int32
	s.campus.Gate(func(func() int) int { posts.Add(1); return http.StatusOK })
	s.launch(s.campus.Launch(ltitest.Student(1), sample))
	s.flush()
	same(t, "held, and posts, after a launch", fmt.Sprint(s.report().Held, posts.Load()), "false 1")
}
