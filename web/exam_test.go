package web

import (
	"errors"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
)

func TestAnExamIsSealedUntilTheStudentStartsIt(t *testing.T) {
	t.Parallel()
	s := newAssigningSite(t, "opens=2119-01-01T00:00&due=2120-01-01T00:00"+examRule)
	s.admin.get(theSetting).wantText("This lesson is public")
	s.newBrowser().get("/search?q=plan").wantText(sample)
	wantSealed := func() {
		t.Helper()
		for _, path := range []string{"", "/worksheet", "/terminal", "/assets/loop.svg"} {
			s.student.get(sample + path).wantStatus(http.StatusNotFound)
		}
		s.student.script("POST", sample+"/tasks/greet/help", `{"solution":true}`).wantStatus(http.StatusNotFound)
		for _, path := range []string{"/", "/search?q=plan", theDuty, "/classes/1/work"} {
			s.student.get(path).wantNoText(sample)
		}
	}
	wantSealed()
	s.student.get("/").wantNoText(theDuty)
	s.student.post(theDuty+"/start", "").wantStatus(http.StatusNotFound)

	s.admin.post(theSetting+"/edit", openDates+examRule)
	s.admin.post(theSetting+"/release", "released=true")
	wantSealed()
	s.student.get(theDuty).wantText("60 minutes")
	s.link.Cut()
	s.student.post(theDuty+"/start", "").wantStatus(http.StatusServiceUnavailable).wantText("Start the exam")
	s.link.Restore()

	s.admin.post(theSetting+"/release", "released=false")
	s.sql(`UPDATE assignments SET due_at = now()`)
	s.student.post(theDuty+"/start", "").wantStatus(http.StatusConflict)
	wantSealed()
	s.admin.post(theSetting+"/release", "released=true")
	s.wantGrade("0")
	s.student.get(sample).wantText("data-hint")
}

func TestAnExamIsGradedOnceFromTheFilesOfItsEnd(t *testing.T) {
	t.Parallel()
	s := newAssigningSite(t, openDates+examRule)
	student, ctx := s.student, t.Context()
	const single, check = sample + "/answers/question/single", sample + "/tasks/greet/check"
	course, _ := s.collector.Course(ctx, nil)
	question, _ := course.Lessons[0].Own().Question("single")

	s.sql(`UPDATE class_members SET role = 'instructor' WHERE user_id = 2`)
	student.shell("", "sed -i s/TODO/hello/ greet/main.tf")
	student.script("POST", "/lab/pause", "")
	student.script("POST", sample+"/tasks/greet/help", `{"hints":2}`).wantText("Replace")
	earlier, err := s.db.Lab(ctx, 2)
	if err = errors.Join(err, s.addAttempt("every-block", 0)); err != nil {
		t.Fatal(err)
	}
	s.sql(`UPDATE class_members SET role = 'student' WHERE user_id = 2`)

	student.post(theDuty+"/start", "").wantRedirect(sample)
	student.script("POST", check, "").wantText("Attempts made: 1 of 2")
	if found := student.shell("", "grep -c TODO greet/main.tf; sed -i s/TODO/hello/ greet/main.tf"); found != "1" {
		t.Errorf("the earlier work is still there: %q", found)
	}
	student.post(theDuty+"/start", "").wantRedirect(sample)
	student.script("POST", single, `{"choices":[]}`).wantStatus(http.StatusOK)
	student.script("PUT", single, `{"choices":["`+question.Key.Right[0]+`"]}`).wantStatus(http.StatusNoContent)
	student.script("PUT", sample+"/answers/prediction/resize", `{"cells":{"box":" "}}`)
	for _, path := range []string{"/plan", "/lab/picture", fmt.Sprint("/lab/history/", earlier.Snapshot), fmt.Sprint(sample, "/rewind/", earlier.Snapshot)} {
		student.script("POST", path, "{}").wantStatus(http.StatusForbidden)
	}
	wantWithheld := func() {
		t.Helper()
		student.script("POST", sample+"/tasks/greet/help", `{"hints":1}`).wantStatus(http.StatusForbidden)
		student.script("POST", "/lab/picture", `{"dir":"`+course.Lessons[0].Checks.Tasks[0].Folder+`"}`).wantStatus(http.StatusForbidden)
		student.get("/search?q=plan").wantNoText(sample)
		for _, path := range []string{"/", sample, sample + "/worksheet", theDuty, "/classes/1/work"} {
			page := student.get(path).wantStatus(http.StatusOK)
			for _, secret := range []string{`class="verdict`, "mark right", "mark wrong", `class="reveal`, `class="help`, `class="output`, `class="meter`, "Complete", "\u00a0/\u00a020"} {
				page.wantNoText(secret)
			}
		}
	}
	wantWithheld()

	s.pass("59 minutes")
	s.admin.post(theSetting+"/extend", "student=2&extra=15").wantStatus(http.StatusSeeOther)
	s.pass("10 minutes")
	student.script("POST", "/lab/pause", "").wantStatus(http.StatusNoContent)
	student.get(theDuty).wantText("Under way")
	s.pass("7 minutes")
	s.admin.post(theSetting+"/extend", "student=2&extra=90")
	student.script("PUT", single, `{"choices":[]}`).wantStatus(http.StatusConflict)
	student.script("POST", check, "").wantStatus(http.StatusConflict)
	student.shell("", "sed -i s/hello/after/ greet/main.tf")
	student.script("POST", "/lab/pause", "")
	latest, err := s.db.Lab(ctx, 2)
	if err = errors.Join(err, s.db.PruneSnapshots(ctx, 2, latest.Snapshot, latest.Snapshot, nil)); err != nil {
		t.Fatal(err)
	}

	s.link.Cut()
	if s.collector.Drain(ctx) == nil {
		t.Error("graded with no engine")
	}
	s.link.Restore()
	for range 2 { // The second time, as after a server died just before noting that it had finished.
		s.sql(`UPDATE sittings SET collected = false`)
		s.pass("1 minute")
		if err := s.collector.Drain(ctx); err != nil {
			t.Fatal(err)
		}
	}
	wantWithheld()
	s.admin.post(theSetting+"/release", "released=true")
	s.wantGrade("20")
	student.get(theDuty).wantText("in attempt 2 of 2")
	student.get(sample).wantText("1 of 1 rules met · attempt 2")
	student.get(sample).wantText("A plan only says what would happen")
	student.script("POST", check, "").wantStatus(http.StatusConflict)
}

func TestServersRacingNeitherBeatTheAttemptLimitNorShareASitting(t *testing.T) {
	t.Parallel()
	s := newAssigningSite(t, openDates+examRule)
	s.sql(`INSERT INTO sittings VALUES (1, 2, now() - interval '2 hours', now() - interval '1 hour')`)
	var admitted, claimed atomic.Int32
	var racing sync.WaitGroup
	for range 8 {
		racing.Go(func() {
			if s.addAttempt("every-block#1", 2) == nil {
				admitted.Add(1)
			}
			if _, err := s.db.ClaimSitting(t.Context(), 0, 1<<40); err == nil {
				claimed.Add(1)
			}
		})
	}
	if racing.Wait(); admitted.Load() != 2 || claimed.Load() != 1 {
		t.Errorf("%d attempts were admitted, and %d claims", admitted.Load(), claimed.Load())
	}
}

func TestTheProjectorShowsNoQuestionOfAnUnreleasedExam(t *testing.T) {
	t.Parallel()
	s := newAssigningSite(t, openDates+examRule)
	const wall = "/classes/1/live/projector?lesson=every-block"
	s.admin.get(wall).wantStatus(http.StatusOK).wantNoText("item=")
	s.admin.get(wall + "&item=question/single&show=answer").wantStatus(http.StatusNotFound)
	s.admin.post(theSetting+"/release", "released=true")
	s.admin.get(wall + "&item=question/single&show=answer").wantStatus(http.StatusOK)
}

func TestAnotherClassesExamHidesNoGrade(t *testing.T) {
	t.Parallel()
	s := newAssigningSite(t, openDates+"&scale=20&points-task-greet=1")
	if err := s.addAttempt("every-block", 0); err != nil {
		t.Fatal(err)
	}
	s.admin.post("/classes", "class=Second")
	s.sql(`INSERT INTO class_members (class_id, user_id, role) VALUES (2, 2, 'student')`)
	s.admin.post("/classes/2/assignments/new", "lesson=every-block&opens=2119-01-01T00:00&due=2120-01-01T00:00"+examRule)
	s.student.get(sample).wantStatus(http.StatusNotFound)
	s.student.get("/classes/1/work").wantText(theDuty)
	s.student.get(theDuty).wantNoText(sample)
	s.wantGrade("20")
}

func TestPruningSparesOnlyTheSnapshotThatAnExamBeganFrom(t *testing.T) {
	t.Parallel()
	s := newAssigningSite(t, openDates+examRule)
	s.student.post(theDuty+"/start", "").wantRedirect(sample)
	// A live sandbox would go on saving, and a prune gives way to a save.
	s.student.script("POST", "/lab/pause", "").wantStatus(http.StatusNoContent)
	s.sql(`
		INSERT INTO snapshots (user_id, manifest, files, added_bytes)
		SELECT 2, manifest, files, 0 FROM (SELECT * FROM snapshots LIMIT 1) first, generate_series(1, 3)`)
	before, err := s.db.Snapshots(t.Context(), 2)
	if err != nil {
		t.Fatal(err)
	}
	if err := s.db.PruneSnapshots(t.Context(), 2, before[0].ID, before[0].ID, nil); err != nil {
		t.Fatal(err)
	}
	if after, err := s.db.Snapshots(t.Context(), 2); err != nil || len(after) != 2 || after[0].ID != before[0].ID || !after[1].Held {
		t.Errorf("%v was pruned to %v: %v", before, after, err)
	}
}
