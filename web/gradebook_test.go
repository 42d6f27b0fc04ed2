package web

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/tofulab/tofulab/internal/grade"
	"github.com/tofulab/tofulab/internal/gradebook"
	"github.com/tofulab/tofulab/internal/lesson"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/internal/progress"
	"github.com/tofulab/tofulab/sandbox/tree"
)

// gradedClasses has Ada's class 1 with students 2 to 4, and class 2 with student 5.
// Student 2 is in both, and class 2 sits the lesson as an exam.
const gradedClasses = `
	INSERT INTO classes (name, code) VALUES ('Other', 'OTHER');
	INSERT INTO users (name, username, role)
	VALUES ('Zoé', '007', 'student'), ('=Eve()', 'eve', 'student'), ('山田', '1e5', 'student'), ('Stranger', 'stranger', 'student');
	INSERT INTO class_members (class_id, user_id, role)
	VALUES (1, 2, 'student'), (1, 3, 'student'), (1, 4, 'student'), (2, 5, 'student'), (2, 2, 'student');
	INSERT INTO assignments (class_id, lesson, opens_at, due_at, minutes, rule)
	SELECT class, 'every-block', now() - interval '9 days', now() - interval '1 hour', 30 * (class - 1),
		'{"scale": 20, "weights": {"task/greet": 1, "open/open": 3}}' FROM generate_series(1, 2) class ORDER BY class;`

func newGradedSite(t *testing.T, more ...string) *testSite {
	course := sampleCourse(t)
	address := postgrestest.URL(t)
	db := postgrestest.Open(t, address)
	site := newTestSiteOn(t, db, func(config *Config) {
		config.Course, config.Gradebook = func() *lesson.Course { return course }, gradebook.NewService(db, nil)
	})
	postgrestest.Exec(t, address, gradedClasses+strings.Join(more, ";"))
	return site
}

func (s *testSite) seedAttempt(student int64, sheet string, status grade.Status) {
	verdict := grade.Verdict{Task: "greet", Passed: status == grade.Passed, Checks: []grade.Result{{
		ID: "says-hello", Status: status, Diagnostics: []grade.Diagnostic{{Summary: "a NUL: \x00, and its spelling: \\u0000"}},
	}}}
	files := tree.Tree{{Path: "main.tf", Data: []byte("# <script>mine")}, {Path: "terraform.tfstate", Data: []byte("hunter2")}}
	if err := s.db.AddAttempt(s.t.Context(), student, progress.Attempt{Lesson: sheet, Files: files, Verdict: verdict}); err != nil {
		s.t.Fatal(err)
	}
}

func (s *testSite) seedAnswer(student int64, kind progress.Kind, id string, answer progress.Answer) {
	answer.Committed = true
	if err := s.db.SaveAnswer(s.t.Context(), student, "every-block", progress.Item{Kind: kind, ID: id}, answer); err != nil {
		s.t.Fatal(err)
	}
}

func TestInsightsCountStudentsAndNotAttempts(t *testing.T) {
	t.Parallel()
	site := newGradedSite(t)
	for _, student := range []int64{2, 2, 2, 3, 5} {
		site.seedAttempt(student, "every-block", grade.Failed)
	}
	site.seedAttempt(3, "every-block", grade.Passed)
	for student, given := range map[int64]string{2: "[1, 2]", 3: "［１，２］", 4: " [1, 2]", 5: "elsewhere"} {
		site.seedAnswer(student, progress.Prediction, "size", progress.Answer{Right: new(false), Outcomes: []grade.Outcome{{Cell: "input", Given: given, Answer: "1"}}})
	}
	site.seedAnswer(2, progress.Question, "single", progress.Answer{Right: new(true), Response: progress.Response{Choices: []string{"plan"}}})

	page := site.admin.get("/classes/1/insights/every-block").wantStatus(http.StatusOK)
	page.wantText("Still failing: 1. Got past it: 1.")
	page.wantText(`href="/classes/1/attempts/3">Zoé`)
	page.wantText("3 were wrong.")
	page.wantText(">[1, 2]</code>")
	page.wantText("Choices picked")
	for _, text := range []string{"［１，２］", "elsewhere", "Stranger", "style="} {
		page.wantNoText(text)
	}
	site.admin.get("/classes/1/insights").wantText("3 of 3 have begun")

	work := site.admin.get("/classes/1/grades/2/every-block")
	work.wantText(`Right answer: <code translate="no">1</code>`)
	work.wantText("Which command changes nothing?")
}

func TestAClassReachesOnlyItsOwnStudentsWork(t *testing.T) {
	t.Parallel()
	site := newGradedSite(t)
	site.seedAttempt(2, "every-block", grade.Failed)
	site.seedAttempt(5, "every-block", grade.Failed)
	site.seedAttempt(2, "every-block#2", grade.Failed)

	page := site.admin.get("/classes/1/attempts/1").wantStatus(http.StatusOK)
	page.wantText("# &lt;script&gt;mine")
	page.wantNoText("hunter2")
	site.admin.get("/classes/2/attempts/3").wantStatus(http.StatusOK)
	site.admin.get("/classes/1/grades/2").wantStatus(http.StatusOK)
	for _, path := range []string{
		"attempts/2", "attempts/2/plan", "attempts/3", "attempts/x", "grades/5", "grades/1", "grades/0", "grades/5/every-block",
		"grades/2/no-lesson", "insights/every-block/questions/single", "insights/every-block/tasks/none/regrade",
	} {
		site.admin.get("/classes/1/" + path).wantStatus(http.StatusNotFound)
	}
	for _, action := range []string{"comment", "override", "override/remove", "questions/open"} {
		site.admin.post("/classes/1/grades/5/every-block/"+action, "score=1&reason=r&comment=c").wantStatus(http.StatusNotFound)
	}
}

func TestScoresAndOverridesReachTheExport(t *testing.T) {
	t.Parallel()
	site := newGradedSite(t)
	site.seedAttempt(2, "every-block", grade.Passed)
	site.seedAnswer(2, progress.Question, "open", progress.Answer{Response: progress.Response{Text: "To see what it destroys."}})
	const zoe, eve = "/classes/1/grades/2/every-block", "/classes/1/grades/3/every-block"

	for _, score := range []string{"3.01", "-1", "1e0", "0.125", "1,2,3", ".", ""} {
		site.admin.post(zoe+"/questions/open", "comment=Kept&score="+url.QueryEscape(score)).wantStatus(http.StatusUnprocessableEntity).wantText(">Kept</textarea>")
	}
	site.admin.post(zoe+"/questions/open", "score="+url.QueryEscape("１，５"), "Accept", "application/json").wantText("1.5\u00a0/\u00a03")
	site.admin.get(eve).wantText("<details><summary>Override the grade")
	site.admin.get(eve).wantNoText("Past overrides")
	site.admin.post(eve+"/override", "score=9&reason=+").wantStatus(http.StatusUnprocessableEntity).wantText("Give a reason.")
	site.admin.post(eve+"/comment", "comment=See+me").wantStatus(http.StatusSeeOther)
	site.admin.post(eve+"/override", "score=19,25&reason=Oral").wantStatus(http.StatusSeeOther)

	file := site.admin.get("/classes/1/grades.csv?for=fr").Body.String()
	_, rows, _ := strings.Cut(file, "\r\n")
	if want := "'=Eve();eve;19,25;19,25;96,25;Note modifiée\r\n" + `Zoé;"=""007""";12,5;12,5;62,5;En retard` + "\r\n" + `山田;"=""1e5""";;0;0;` + "\r\n"; rows != want {
		t.Errorf("exported %q, want %q", rows, want)
	}
	sorted := site.admin.get("/classes/1/grades?sort=1").Body.String()
	if a, b, c := strings.Index(sorted, "山田"), strings.Index(sorted, "Zoé"), strings.Index(sorted, "=Eve"); a < 0 || a > b || b > c {
		t.Errorf("by grade, the students are at %d, %d and %d", a, b, c)
	}

	site.admin.post(eve+"/override/remove", "").wantStatus(http.StatusSeeOther)
	page := site.admin.get(eve)
	for _, text := range []string{"Set to 19.25\u00a0/\u00a020: Oral", "Override removed", ">See me</textarea>"} {
		page.wantText(text)
	}
	site.admin.get("/classes/1/grades.csv").wantText("'=Eve(),eve,,0,0,\r\n")
	site.admin.post(zoe+"/questions/open", "score=&comment=").wantStatus(http.StatusSeeOther)
	site.admin.get("/classes/1/grades.csv").wantText(",5,5,25,Late / To score\r\n")
}
