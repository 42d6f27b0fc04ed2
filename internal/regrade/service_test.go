package regrade_test

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"time"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/check"
	"github.com/tofulab/tofulab/internal/grade"
	"github.com/tofulab/tofulab/internal/i18n"
	"github.com/tofulab/tofulab/internal/lesson"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/internal/progress"
	"github.com/tofulab/tofulab/internal/refusal"
	"github.com/tofulab/tofulab/internal/regrade"
	"github.com/tofulab/tofulab/sandbox/tree"
)

func TestMain(m *testing.M) { postgrestest.Main(m) }

const student, stranger, instructor = 1, 2, 3

func verdict(hash string, seed uint64, status grade.Status) grade.Verdict {
	return grade.Verdict{Task: "t", Hash: hash, Seed: seed, Passed: status == grade.Passed, Checks: []grade.Result{{ID: "c", Status: status}}}
}

// scriptedGrader ends as the name of the submission's one file says. One named
// "hangs" is announced on reached, if there is such a channel, and otherwise passes.
type scriptedGrader struct{ reached chan struct{} }

func (g scriptedGrader) Grade(ctx context.Context, s grade.Submission) (grade.Verdict, error) {
	switch name := s.Files[0].Path; {
	case name == "breaks" || s.User != grade.Background:
		return grade.Verdict{}, errors.New("the engine is down")
	case name == "hangs" && g.reached != nil:
		g.reached <- struct{}{}
		<-ctx.Done()
		return grade.Verdict{}, ctx.Err()
	case name == "slow":
		v := verdict(s.Task.Hash, s.Seed, grade.Skipped)
		v.Obstacle = new(i18n.M("grade.obstacle.memory"))
		return v, nil
	case name == "fails":
		return verdict(s.Task.Hash, s.Seed, grade.Failed), nil
	}
	return verdict(s.Task.Hash, s.Seed, grade.Passed), nil
}

type classroom struct {
	*postgres.DB
	t      *testing.T
	target regrade.Target
}

func newClassroom(t *testing.T) classroom {
	t.Parallel()
	url := postgrestest.URL(t)
	postgrestest.Exec(t, url, `
		INSERT INTO classes (name, code) VALUES ('A', 'A'), ('B', 'B');
		INSERT INTO users (name, username, role) VALUES ('a', 'a', 'student'), ('b', 'b', 'student'), ('c', 'c', 'instructor');
		INSERT INTO class_members (class_id, user_id, role) VALUES (1, 1, 'student'), (2, 2, 'student'), (1, 3, 'instructor')`)
	return classroom{postgrestest.Open(t, url), t, regrade.Target{ClassID: 1, Sheet: "l", Lesson: "lesson", Task: &check.Task{ID: "t", Hash: "fixed"}}}
}

func (c classroom) attempt(user int64, file string, status grade.Status) {
	attempt := progress.Attempt{Lesson: "l", Verdict: verdict("faulty", 1<<63+7, status)}
	if file != "" {
		attempt.Files = tree.Tree{{Path: file}}
	}
	must.Do(c.t, c.AddAttempt(c.t.Context(), user, attempt))
}

func (c classroom) serve(grader scriptedGrader) *regrade.Service {
	course := func(context.Context, *account.User) (*lesson.Course, error) {
		return &lesson.Course{Lessons: []*lesson.Lesson{{ID: "lesson", Checks: &check.Set{Tasks: []*check.Task{c.target.Task}}}}}, nil
	}
	service := regrade.NewService(c.DB, grader, course, slog.New(slog.DiscardHandler))
	c.t.Cleanup(service.Close)
	return service
}

func (c classroom) regrade(service *regrade.Service, all bool) regrade.Report {
	must.Do(c.t, service.Begin(c.t.Context(), instructor, c.target, all))
	return c.await(service)
}

func (c classroom) await(service *regrade.Service) regrade.Report {
	for ; ; time.Sleep(10 * time.Millisecond) {
		report, err := service.Report(c.t.Context(), c.target)
		if must.Do(c.t, err); !report.Running() {
			return report
		}
	}
}

func TestARegradeChangesOnlyWhatItCouldGradeInItsOwnClass(t *testing.T) {
	c := newClassroom(t)
	c.attempt(student, "passes", grade.Failed)
	c.attempt(student, "fails", grade.Passed)
	c.attempt(student, "passes", grade.Passed)
	c.attempt(student, "breaks", grade.Passed)
	c.attempt(student, "slow", grade.Passed)
	c.attempt(student, "", grade.Skipped)
	c.attempt(stranger, "passes", grade.Failed)
	service := c.serve(scriptedGrader{})

	report := c.regrade(service, false)
	if run := report.Runs[0]; run.Total != 5 || run.Done != 5 || run.Ungraded != 2 || run.Gained() != 1 || run.Lost() != 1 || report.Stale != 2 {
		t.Errorf("report = %+v", report)
	}
	if run := c.regrade(service, true).Runs[0]; run.Total != 5 || run.Changes != nil {
		t.Errorf("done again, it was %+v", run)
	}
	for i, want := range []struct {
		class  int64
		passed bool
		former int
	}{{1, true, 1}, {1, false, 1}, {1, true, 0}, {1, true, 0}, {1, true, 0}, {1, false, 0}, {2, false, 0}} {
		a, err := c.ClassAttempt(t.Context(), want.class, int64(i+1))
		must.Do(t, err)
		if a.Verdict.Passed != want.passed || a.Verdict.Seed != 1<<63+7 || len(a.Former) != want.former || want.former > 0 && a.Former[0].Verdict.Passed == want.passed {
			t.Errorf("attempt %d = %+v, want %+v", a.ID, a, want)
		}
	}
	tries, err := c.Tries(t.Context(), student, "l")
	if must.Do(t, err); !tries[0].Passed || tries[0].ChecksPassed != 1 || tries[1].Passed || len(tries[1].Failed) != 1 {
		t.Errorf("what grades rest on did not follow the verdicts: %+v", tries[:2])
	}
}

// halfway returns a server that has regraded one of two attempts, and hangs on the other.
func (c classroom) halfway() *regrade.Service {
	c.attempt(student, "hangs", grade.Failed)
	c.attempt(student, "passes", grade.Failed)
	reached := make(chan struct{}, 2)
	first := c.serve(scriptedGrader{reached})
	must.Do(c.t, first.Begin(c.t.Context(), instructor, c.target, false))
	<-reached
	return first
}

func TestAnotherServerGoesOnByItself(t *testing.T) {
	c := newClassroom(t)
	first := c.halfway()
	must.Do(t, first.Begin(t.Context(), instructor, c.target, true)) // It does nothing.
	first.Close()

	second := c.serve(scriptedGrader{})
	if runs := c.await(second).Runs; len(runs) != 1 || runs[0].Done != 2 || runs[0].Gained() != 2 {
		t.Errorf("runs = %+v", runs)
	}
	if err := second.Begin(t.Context(), instructor, c.target, false); !refusal.Is(err, refusal.Conflict) {
		t.Errorf("with nothing left: %v", err)
	}
}

func TestAServerThatWasTakenForDeadHasNoMoreSay(t *testing.T) {
	c, ctx := newClassroom(t), t.Context()
	c.attempt(student, "passes", grade.Failed)
	lapsed, err := c.BeginRegrade(ctx, instructor, c.target, false, -time.Second)
	must.Do(t, err)
	orphans, err := c.AdoptRegrades(ctx, time.Hour)
	if must.Do(t, err); len(orphans) != 1 {
		t.Fatalf("adopted %+v", orphans)
	}
	if err := c.RenewRegrade(ctx, lapsed, time.Hour); !errors.Is(err, regrade.ErrOver) {
		t.Errorf("renewing: %v", err)
	}
	must.Do(t, c.SettleRegraded(ctx, lapsed, 1, "", regrade.Changed, verdict("fixed", 1, grade.Passed)))
	must.Do(t, c.EndRegrade(ctx, lapsed))
	if attempt, err := c.NextToRegrade(ctx, orphans[0].Claim); err != nil || attempt.Verdict.Passed {
		t.Errorf("the new turn found %+v, %v", attempt, err)
	}
}

func TestAStoppedRegradeWaitsToBeAskedForAgain(t *testing.T) {
	c := newClassroom(t)
	first, second := c.halfway(), c.serve(scriptedGrader{})
	must.Do(t, second.Stop(t.Context(), c.target))
	first.Close()

	if runs := c.regrade(second, false).Runs; len(runs) != 2 || runs[0].Total != 1 || runs[0].Gained() != 1 || runs[1].Done != 1 || runs[1].Ungraded != 0 {
		t.Errorf("runs = %+v", runs)
	}
}

func TestARegradeOfALessonThatHasGoneEnds(t *testing.T) {
	c := newClassroom(t)
	c.target.Lesson = "removed"
	c.halfway().Close()
	if run := c.await(c.serve(scriptedGrader{})).Runs[0]; run.Done != 1 || run.Total != 2 {
		t.Errorf("run = %+v", run)
	}
}
