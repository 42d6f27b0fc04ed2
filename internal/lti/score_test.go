package lti_test

import (
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/tofulab/tofulab/internal/assignment"
	"github.com/tofulab/tofulab/internal/check"
	"github.com/tofulab/tofulab/internal/class"
	"github.com/tofulab/tofulab/internal/grade"
	"github.com/tofulab/tofulab/internal/gradebook"
	"github.com/tofulab/tofulab/internal/i18n"
	"github.com/tofulab/tofulab/internal/lesson"
	"github.com/tofulab/tofulab/internal/lti"
	"github.com/tofulab/tofulab/internal/lti/ltitest"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/progress"
	"github.com/tofulab/tofulab/internal/regrade"
	"github.com/tofulab/tofulab/sandbox/tree"
)

// The users of a graded site.
const (
	studentID = 1
	teacherID = 2
)

// newGradedSite has a student who has opened the link. Its task is worth 15, and its open question 5.
func newGradedSite(t *testing.T) *site {
	s := newSite(t)
	s.launch(s.campus.Launch(ltitest.Student(1), sample))
	s.launch(s.campus.Launch(ltitest.Teacher(), sample))
	s.sql(`UPDATE assignments SET opens_at = now() - interval '9 days',
		rule = '{"scale": 20, "weights": {"task/greet": 3, "open/open": 1}, "per_check": true, "late_penalty": 50}'`)
	return s
}

// verdict has passed some of three checks.
func verdict(passed int) grade.Verdict {
	checks := slices.Repeat([]grade.Result{{Status: grade.Failed}}, 3)
	for i := range passed {
		checks[i].Status = grade.Passed
	}
	return grade.Verdict{Task: "greet", Passed: passed == len(checks), Checks: checks}
}

func (s *site) attempt(student int64, sheet string, passed int) {
	must.Do(s.t, s.db.AddAttempt(s.t.Context(), student, progress.Attempt{Lesson: sheet, Verdict: verdict(passed), Files: tree.Tree{{Path: "main.tf"}}}))
}

func (s *site) marking() gradebook.Marking {
	a := must.Get(s.db.Assignments(s.t.Context(), 1))(s.t)[0]
	return gradebook.Marking{Subject: gradebook.Subject{ClassID: 1, Assignment: &a}, Instructor: teacherID, Student: studentID}
}

func (s *site) report() lti.Report { return must.Get(s.Report(s.t.Context(), class.Class{ID: 1}))(s.t) }

// flush sends until nothing waits but what has failed.
func (s *site) flush() {
	s.t.Helper()
	must.Await(s.t, "sent", func() bool {
		must.Do(s.t, s.Drain(s.t.Context()))
		return s.report().Links[0].Waiting == 0
	})
}

func (s *site) received() []ltitest.Score { return s.campus.Scores(ltitest.Student(1), sample) }

// wantSent flushes, and checks all that the platform has accepted for the student.
func (s *site) wantSent(after, want string) {
	s.t.Helper()
	s.flush()
	same(s.t, "after "+after, fmt.Sprint(s.received()), want)
}

// wantGrade flushes, and checks that the platform and the gradebook both show a grade.
func (s *site) wantGrade(after, want string) ltitest.Score {
	s.t.Helper()
	s.flush()
	table := must.Get(gradebook.NewService(s.db, nil).Table(s.t.Context(), 1, s.course.Load(), i18n.English))(s.t)
	same(s.t, "the gradebook after "+after, fmt.Sprint(table.Rows[0].Cells[0].Score.In(i18n.English), "/", table.Scale), want)
	last := append([]ltitest.Score{{}}, s.received()...)[len(s.received())]
	same(s.t, "the platform after "+after, last.String(), want)
	return last
}

func TestScoresFollowAStudentsWork(t *testing.T) {
	s := newGradedSite(t)
	s.wantSent("only a launch", "[]")
	s.attempt(studentID, sample, 1)
	same(t, "progress", s.wantGrade("a partial pass", "5/20").ActivityProgress, "Submitted")
	s.attempt(studentID, sample, 0)
	s.wantSent("a worse attempt", "[5/20]")
	must.Do(t, s.db.SaveAnswer(t.Context(), studentID, sample, progress.Item{Kind: progress.Question, ID: "open"}, progress.Answer{Committed: true}))
	same(t, "progress", s.wantGrade("an open answer", "5/20").ActivityProgress, "Completed")
	s.attempt(teacherID, sample, 3)
	s.attempt(studentID, sample, 3)
	s.wantGrade("a pass", "15/20")
	same(t, "the teacher's scores", len(s.campus.Scores(ltitest.Teacher(), sample)), 0)
	same(t, "access tokens used", s.campus.RevokeTokens(), 1)
	same(t, "the report", s.report().Links[0], lti.LinkReport{Lesson: sample, Assignment: 1, Sent: 1})
}

func TestScoresFollowAnInstructorsMarking(t *testing.T) {
	s := newGradedSite(t)
	ctx := t.Context()
	s.attempt(studentID, sample, 1)
	first := s.wantGrade("an attempt", "5/20")
	run := must.Get(s.db.BeginRegrade(ctx, teacherID, regrade.Target{ClassID: 1, Sheet: sample, Task: &check.Task{ID: "greet"}}, true, time.Hour))(t)
	must.Do(t, s.db.SettleRegraded(ctx, run, 1, "2", "changed", verdict(2)))
	if at := s.wantGrade("a regrade", "10/20").Submission.SubmittedAt; at.IsZero() || !at.Equal(first.Submission.SubmittedAt) {
		t.Errorf("the regrade moved the submission from %v to %v", first.Submission.SubmittedAt, at)
	}
	must.Do(t, s.db.ScoreQuestion(ctx, s.marking(), "open", &assignment.Mark{Score: 25, OutOf: 1}, ""))
	s.wantGrade("a mark", "11.25/20")
	must.Do(t, s.db.ScoreQuestion(ctx, s.marking(), "open", nil, ""))
	s.wantGrade("a mark is taken back", "10/20")
	must.Do(t, s.db.OverrideGrade(ctx, s.marking(), &assignment.Mark{Score: 0, OutOf: 20}, "Copied"))
	s.wantGrade("an override", "0/20")
}

func TestScoresFollowTheRuleTheDatesAndTheLesson(t *testing.T) {
	s := newGradedSite(t)
	ctx, a := t.Context(), *s.marking().Assignment
	must.Do(t, s.NoteEdits(ctx))
	s.attempt(studentID, sample, 3)
	s.wantGrade("a pass", "15/20")
	a.Due, a.Rule.Scale = time.Now().Add(-time.Hour), 40
	must.Do(t, s.db.UpdateAssignment(ctx, a))
	s.wantGrade("an earlier due date", "15/40")
	must.Do(t, s.db.Extend(ctx, a, studentID, assignment.Extension{Due: time.Now().Add(time.Hour)}))
	s.wantGrade("an extension", "30/40")

	edited := must.Get(lesson.LoadCourse(os.DirFS("../lesson/testdata"), sample))(t)
	edited.Lessons[0].Version = "without questions"
	for _, step := range edited.Lessons[0].Own().Steps {
		step.Blocks = slices.DeleteFunc(step.Blocks, func(b lesson.Block) bool { _, is := b.(*lesson.Question); return is })
	}
	s.course.Store(edited)
	must.Do(t, s.NoteEdits(ctx))
	s.wantGrade("the lesson loses its question", "40/40")
}

func TestWorkAfterArchivingCountsOnlyIfTheClassComesBack(t *testing.T) {
	s := newGradedSite(t)
	must.Do(t, s.db.SetClassArchived(t.Context(), teacherID, 1, true))
	s.attempt(studentID, sample, 3)
	s.wantSent("practice", "[]")
	must.Do(t, s.db.SetClassArchived(t.Context(), teacherID, 1, false))
	s.wantGrade("the class is back", "15/20")
}

func TestAnExamSendsNothingThatItWithholds(t *testing.T) {
	s := newGradedSite(t)
	ctx := t.Context()
	s.sql(`UPDATE assignments SET minutes = 60`)
	s.attempt(studentID, sample, 3)
	must.Do(t, s.db.BeginSitting(ctx, 1, studentID))
	s.attempt(studentID, sample+"#1", 2)
	s.wantSent("an attempt", "[]")
	same(t, "said to be withheld", s.report().Links[0].Withheld, true)
	must.Do(t, s.db.ReleaseAssignment(ctx, 1, true))
	must.Do(t, s.Resend(ctx, class.Class{ID: 1}, true))
	s.wantSent("a release while the student sits it", "[]")
	must.Do(t, s.db.EndSitting(ctx, 1, studentID))
	s.wantSent("the end", "[]")
	must.Do(t, s.db.MarkCollected(ctx, 1, studentID))
	s.wantSent("the grading", "[10/20]")
	must.Do(t, s.db.ReleaseAssignment(ctx, 1, false))
	s.wantSent("it is withheld again", "[10/20 -]")
	must.Do(t, s.db.OverrideGrade(ctx, s.marking(), &assignment.Mark{Score: 1200, OutOf: 20}, "Appeal"))
	s.wantSent("an override", "[10/20 -]")
	must.Do(t, s.db.ReleaseAssignment(ctx, 1, true))
	s.wantSent("the release", "[10/20 - 12/20]")

	// Removing an exam is how its lesson is freed for practice.
	must.Do(t, s.db.DeleteAssignment(ctx, 1))
	s.launch(s.campus.Launch(ltitest.Student(1), sample))
	s.attempt(studentID, sample, 3)
	s.wantSent("its removal", "[10/20 - 12/20]")
}

func TestEarlierWorkIsSentWhenTheAssignmentOpens(t *testing.T) {
	s := newGradedSite(t)
	s.sql(`UPDATE assignments SET opens_at = now() + interval '1 day'`)
	s.attempt(studentID, sample, 3)
	s.wantSent("work before it opens", "[]")
	// A day passes, which no trigger hears of.
	s.sql(`UPDATE assignments SET opens_at = opens_at - interval '1 day'; DELETE FROM lti_changes;
		UPDATE lti_scores SET due_at = due_at - interval '1 day'`)
	s.wantSent("it opens", "[15/20]")
}

func TestOnlyThePlatformsStudentsGetScoresAndAnyoneCanBeDeleted(t *testing.T) {
	s := newGradedSite(t)
	ctx := t.Context()
	s.flush()
	ungraded := s.campus.Launch(ltitest.Student(2), "")
	delete(ungraded, ltitest.Grading+"claim/endpoint")
	s.sql(`INSERT INTO users (name, username, role) VALUES ('Local', 'local', 'student')`)
	must.Do(t, s.db.JoinClass(ctx, 1, 3))
	s.attempt(3, sample, 3)
	latecomer, _ := s.launch(ungraded)
	s.attempt(latecomer.ID, sample, 2)
	s.flush()
	same(t, "one who came by another link", fmt.Sprint(s.campus.Scores(ltitest.Student(2), sample)), "[10/20]")
	report := s.report()
	same(t, "sent, and outsiders", [2]int{report.Links[0].Sent, report.Outsiders}, [2]int{1, 1})

	must.Do(t, s.db.OverrideGrade(ctx, s.marking(), &assignment.Mark{Score: 100, OutOf: 20}, "Oral"))
	s.sql(`DELETE FROM users WHERE id = 1`)
	s.wantSent("erasure", "[]")
	s.sql(`DELETE FROM classes`)
	must.Do(t, s.Drain(ctx))
}
