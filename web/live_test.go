package web

import (
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/tofulab/tofulab/internal/lesson"
	"github.com/tofulab/tofulab/internal/live"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
)

// longCourse is the sample lesson, drawn out to 30 steps.
func longCourse(t *testing.T) *lesson.Course {
	dir := t.TempDir()
	text, err := os.ReadFile("../internal/lesson/testdata/every-block/lesson.md")
	if err == nil {
		err = os.CopyFS(dir, os.DirFS("../internal/lesson/testdata"))
	}
	for n := 6; n <= 30; n++ {
		text = fmt.Appendf(text, "\n## Step %d <!-- id=s%[1]d -->\n\n> [!QUESTION] <!-- id=q%[1]d -->\n> Ready?\n>\n> - [x] Yes\n> - [ ] No\n", n)
	}
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "every-block/lesson.md"), text, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	course, err := lesson.LoadCourse(os.DirFS(dir), "every-block")
	if err != nil {
		t.Fatal(err)
	}
	return course
}

// newLiveSite has that many students, from id 2, spread over the steps of [longCourse].
func newLiveSite(t *testing.T, students int) (site *testSite, url string) {
	url, course := postgrestest.URL(t), longCourse(t)
	db := postgrestest.Open(t, url)
	site = newTestSiteOn(t, db, func(config *Config) {
		config.Course, config.Live = func() *lesson.Course { return course }, live.NewService(db, nil, slog.New(slog.DiscardHandler))
	})
	postgrestest.Exec(t, url, fmt.Sprintf(`
		INSERT INTO users (name, username, role) SELECT '<i>Pupil ' || n, 'pupil' || n, 'student' FROM generate_series(1, %d) n;
		INSERT INTO class_members (class_id, user_id, role) SELECT 1, id, 'student' FROM users WHERE id > 1;
		INSERT INTO presence (user_id, lesson, expires_at) SELECT id, 'every-block', now() + '5 min' FROM users WHERE id > 1;
		INSERT INTO step_visits (user_id, lesson, step, last_at)
		SELECT id, 'every-block', 's' || n, now() - (30 - n) * interval '1 min' FROM users, generate_series(6, 30 - id %% 10) n WHERE id > 1;
		INSERT INTO answers (user_id, lesson, kind, item, response, is_right, committed_at)
		SELECT user_id, lesson, 'question', replace(step, 's', 'q'), '{}', false, last_at FROM step_visits;
		INSERT INTO answers (user_id, lesson, kind, item, response, is_right, committed_at, outcomes)
		SELECT id, 'every-block', 'prediction', 'size', '{}', false, now(),
			json_build_array(json_build_object('cell', 'input', 'given', CASE WHEN id = 2 THEN '31337' ELSE name END, 'answer', '1'))
		FROM users WHERE id > 1;
		INSERT INTO attempts (user_id, lesson, task, lesson_version, files, verdict, passed)
		SELECT id, 'every-block', 'greet', '', '[]', '{}', false FROM users, generate_series(1, id %% 5) WHERE id > 1;
		ANALYZE`, students))
	return site, url
}

func TestTheBoardHasEveryStudentAndTheProjectorHasNoName(t *testing.T) {
	t.Parallel()
	site, url := newLiveSite(t, 300)
	board := site.admin.get("/classes/1/live").wantStatus(http.StatusOK)
	board.wantNoText("<i>")
	board.wantText(`data-refresh="/classes/1/live?lesson=every-block&amp;page=1"`)
	counts := regexp.MustCompile(`<ul id="board-counts".*?</ul>`).FindString(board.Body.String())
	students := 0
	for _, digits := range regexp.MustCompile(`\d+`).FindAllString(counts, -1) {
		count, _ := strconv.Atoi(digits)
		students += count
	}
	if students != 300 {
		t.Errorf("the board counts %d students: %s", students, counts)
	}
	for query, want := range map[string]int{"": 200, "page=2": 100, "q=PUPIL+299": 1, "q=nobody": 0} {
		page := site.admin.get("/classes/1/live?" + query)
		page.wantText(counts)
		if rows := strings.Count(page.Body.String(), `<th scope="row">`); rows != want {
			t.Errorf("with %q, the board has %d rows, want %d", query, rows, want)
		}
	}

	const wall = "/classes/1/live/projector?item=prediction/size"
	site.admin.get(wall).wantText("Answers: 300 of 300")
	for _, accept := range []string{"text/html", "application/json"} {
		site.admin.get(wall, "Accept", accept).wantNoText("31337")
		revealed := site.admin.get(wall+"&show=answer", "Accept", accept)
		revealed.wantText("31337")
		revealed.wantNoText("Pupil")
		revealed.wantNoText("Ada")
	}
	for _, query := range []string{"?lesson=none", "/projector?item=question/open", "/projector?item=x", "/watch/1", "/watch/x", "/watch/9999"} {
		site.admin.get("/classes/1/live" + query).wantStatus(http.StatusNotFound)
	}

	site.admin.get("/classes/1/live/watch/2").wantStatus(http.StatusOK)
	postgrestest.Exec(t, url, `DELETE FROM class_members WHERE user_id = 1`) // Ada is still an admin.
	site.admin.get("/classes/1/live").wantStatus(http.StatusOK).wantNoText("/watch/")
	site.admin.get("/classes/1/live/watch/2").wantStatus(http.StatusNotFound)
	site.admin.get("/classes/1/live/watch/2/terminal", "Upgrade", "websocket").wantStatus(http.StatusNotFound)
}
