package web

import (
	"fmt"
	"log/slog"
	"net/http"
	"testing"
	"time"

	"github.com/tofulab/tofulab/internal/assignment"
	"github.com/tofulab/tofulab/internal/grade"
	"github.com/tofulab/tofulab/internal/live"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/internal/progress"
	"github.com/tofulab/tofulab/sandbox/sandboxtest"
)

const (
	theSetting = "/classes/1/assignments/1"
	theDuty    = "/assignments/1"
	openDates  = "opens=2020-01-01T00:00&due=2120-01-01T00:00"
	examRule   = "&kind=exam&scale=20&minutes=60&attempts=2&last=true&points-task-greet=3&points-choice-single=1"
)

// assigningSite has set the sample lesson for a class whose one student is user 2.
type assigningSite struct {
	*testSite
	url       string
	link      *sandboxtest.Link
	student   *testBrowser
	collector assignment.Collector
}

func newAssigningSite(t *testing.T, form string) *assigningSite {
	s := &assigningSite{url: postgrestest.URL(t)}
	db := postgrestest.Open(t, s.url)
	s.testSite, s.link = newLearningSiteOn(t, db, func(config *Config) {
		service := assignment.NewService(db, config.Labs.(assignment.Labs))
		config.Assignments, config.Duties, config.Curators = service, service, []Curator{service}
		config.Live = live.NewService(db, nil, slog.New(slog.DiscardHandler))
		s.collector = assignment.Collector{Store: db, Marker: config.Progress.(assignment.Marker), Course: config.CourseFor}
	})
	s.student = s.signUp("student")
	s.admin.post("/classes/1/assignments/new", "lesson=every-block&"+form).wantRedirect(theSetting + "?done=assigned")
	return s
}

func (s *assigningSite) sql(statements string) { postgrestest.Exec(s.t, s.url, statements) }

// pass moves all that has happened in an exam into the past.
func (s *assigningSite) pass(interval string) {
	s.sql(fmt.Sprintf(`
		UPDATE sittings SET started_at = started_at - interval '%[1]s', ends_at = ends_at - interval '%[1]s', claimed_until = claimed_until - interval '%[1]s';
		UPDATE snapshots SET taken_at = taken_at - interval '%[1]s'`, interval))
}

func (s *assigningSite) addAttempt(sheet string, limit int) error {
	verdict := grade.Verdict{Task: "greet", Passed: true, Checks: []grade.Result{{Status: grade.Passed}}}
	return s.db.AddAttempt(s.t.Context(), 2, progress.Attempt{Lesson: sheet, Verdict: verdict, Limit: limit})
}

func (s *assigningSite) wantGrade(score string) {
	s.t.Helper()
	s.student.get(theDuty).wantText("data-grade>" + score + "\u00a0/\u00a020<")
}

func TestAStudentSeesHowTheirGradeComesAbout(t *testing.T) {
	t.Parallel()
	s := newAssigningSite(t, "opens=2020-01-01T00:00&due=2020-01-02T00:00&scale=20&hint_penalty=10&late_penalty=25&points-task-greet=3&points-open-open=1")
	s.admin.post("/classes/1/assignments/new", "lesson=every-block&"+openDates+examRule).wantStatus(http.StatusConflict)
	s.student.get("/").wantText("Past due")
	s.sql(`UPDATE assignments SET due_at = now() - interval '1 hour'`)
	s.student.script("POST", sample+"/tasks/greet/help", `{"hints":1}`).wantStatus(http.StatusOK)
	if err := s.addAttempt("every-block", 0); err != nil {
		t.Fatal(err)
	}
	s.student.script("POST", sample+"/tasks/greet/help", `{"hints":2,"solution":true}`).wantStatus(http.StatusOK)
	s.wantGrade("10.13") // 15 × 0.9 × 0.75
	s.student.get(theDuty).wantText("1 day late: −25%")

	s.admin.post(theSetting+"/extend", "student=2&until=2019-01-01T00:00").wantStatus(http.StatusUnprocessableEntity)
	s.admin.post(theSetting+"/extend", "student=1&until=2120-01-01T00:00").wantStatus(http.StatusNotFound)
	s.admin.post(theSetting+"/extend", "student=2&until=2120-01-01T00:00").wantStatus(http.StatusSeeOther)
	s.student.script("POST", sample+"/answers/question/open", `{"text":"To see."}`)
	s.wantGrade("13.5")
	s.student.get("/classes/1/work").wantText("Provisional")
	s.sql(`INSERT INTO question_scores VALUES (1, 2, 'open', 50, 1, 'Say <more>')`)
	s.wantGrade("16")
	s.student.get(theDuty).wantText("Say &lt;more&gt;")
	s.sql(`INSERT INTO reviews VALUES (1, 2, 'Good work', 1700, 20, 'An outage')`)
	s.wantGrade("17")
	s.student.get(theDuty).wantText("An outage")

	s.admin.post("/classes", "class=Second")
	s.admin.post("/classes/2/assignments/1/remove", "").wantStatus(http.StatusNotFound)
	s.admin.get(theDuty).wantStatus(http.StatusNotFound)
	s.student.get("/classes/2/work").wantStatus(http.StatusNotFound)
	s.student.post(theSetting+"/remove", "").wantStatus(http.StatusNotFound)
	s.admin.post(theSetting+"/remove", "").wantStatus(http.StatusSeeOther)
	s.student.get(theDuty).wantStatus(http.StatusNotFound)
}

func TestAnOpenAnswerIsFinalOnceItsModelIsShown(t *testing.T) {
	t.Parallel()
	s := newAssigningSite(t, openDates+"&scale=20&points-open-open=1")
	const open = sample + "/answers/question/open"
	course, _ := s.collector.Course(t.Context(), nil)
	question, _ := course.Lessons[0].Own().Question("open")
	question.Key.Explanation = question.Prompt // The sample has no model answer.
	s.student.script("PUT", open, `{"text":"To"}`).wantStatus(http.StatusNoContent)
	s.student.script("POST", open, `{"text":"To see."}`).wantStatus(http.StatusOK)
	for _, method := range []string{"PUT", "POST"} {
		s.student.script(method, open, `{"text":"Copied."}`).wantStatus(http.StatusConflict)
	}
	s.student.get(sample).wantText("disabled>\nTo see.")

	s.sql(`UPDATE classes SET archived_at = now(); UPDATE answers SET updated_at = now() + '2 days'`)
	records, err := s.db.Records(t.Context(), []int64{1}, 2)
	if err != nil {
		t.Fatal(err)
	}
	if at := records[assignment.Paper{Assignment: 1, Student: 2}].Questions["open"].At; at.IsZero() || time.Until(at) > 24*time.Hour {
		t.Errorf("an answer that was edited after archiving is timed at %v", at)
	}
}
