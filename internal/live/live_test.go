package live_test

import (
	"fmt"
	"log/slog"
	"os"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tofulab/tofulab/internal/lesson"
	"github.com/tofulab/tofulab/internal/live"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/internal/progress"
	"github.com/tofulab/tofulab/internal/refusal"
)

func TestMain(m *testing.M) { postgrestest.Main(m) }

// The people of a school, by id. Ten students follow them in class 1, from 7 to 16.
const (
	teacher = iota + 1
	coTeacher
	adminWhoJoined
	otherTeacher // Teaches class 2, and has joined class 1 by its code.
	outsider     // A student of class 2.
	loner        // In no class.
	student
)

type school struct {
	*live.Service
	t      *testing.T
	url    string
	db     *postgres.DB
	course *lesson.Course
	lesson *lesson.Lesson
}

func newSchool(t *testing.T) *school {
	t.Parallel()
	s := &school{t: t, url: postgrestest.URL(t)}
	s.db = postgrestest.Open(t, s.url)
	s.Service = live.NewService(s.db, nil, slog.New(slog.DiscardHandler))
	var err error
	s.course, err = lesson.LoadCourse(os.DirFS("../lesson/testdata"), "every-block")
	must.Do(t, err)
	s.lesson = s.course.Lessons[0]
	s.sql(`
		INSERT INTO classes (name, code) VALUES ('One', 'ONE'), ('Two', 'TWO');
		INSERT INTO users (name, username, role)
		SELECT 'User ' || to_char(n, 'FM00'), 'user' || n, coalesce((ARRAY['instructor', 'instructor', 'admin', 'instructor'])[n], 'student')
		FROM generate_series(1, 16) n;
		INSERT INTO class_members (class_id, user_id, role)
		VALUES (1, 1, 'instructor'), (1, 2, 'instructor'), (1, 3, 'student'), (1, 4, 'student'), (2, 4, 'instructor'), (2, 5, 'student');
		INSERT INTO class_members (class_id, user_id, role) SELECT 1, n, 'student' FROM generate_series(7, 16) n`)
	return s
}

func (s *school) sql(format string, args ...any) {
	s.t.Helper()
	postgrestest.Exec(s.t, s.url, fmt.Sprintf(format, args...))
}

func (s *school) want(got, want any) {
	s.t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		s.t.Error(diff)
	}
}

func (s *school) board() live.Board {
	s.t.Helper()
	board, err := s.Board(s.t.Context(), 1, teacher, s.lesson)
	must.Do(s.t, err)
	return board
}

func ids(rows []live.Row) (ids []int64) {
	for _, row := range rows {
		ids = append(ids, row.ID)
	}
	return ids
}

func TestWhoIsStuckAndSinceWhen(t *testing.T) {
	s := newSchool(t)
	s.sql(`
		CREATE FUNCTION ago(minutes int) RETURNS timestamptz RETURN now() - minutes * interval '1 minute';
		INSERT INTO presence (user_id, lesson, arrived_at, expires_at)
		SELECT n, CASE n WHEN 15 THEN 'another' ELSE 'every-block' END, ago(60), ago(CASE WHEN n IN (8, 9) THEN 1 ELSE -1 END)
		FROM generate_series(7, 15) n;
		INSERT INTO step_visits (user_id, lesson, step, last_at)
		SELECT id, 'every-block', step, ago(minutes) FROM (VALUES
			(7, 'intro', 30), (7, 'commands', 14), (8, 'commands', 30), (9, 'commands', 30), (10, 'exercises', 30),
			(11, 'reading', 1), (12, 'closing', 1), (13, 'exercises', 30), (14, 'exercises', 2), (5, 'intro', 30)
		) v (id, step, minutes);
		INSERT INTO answers (user_id, lesson, kind, item, response, committed_at) VALUES (10, 'every-block', 'question', 'single', '{}', ago(2));
		INSERT INTO attempts (user_id, lesson, task, lesson_version, files, verdict, passed, made_at)
		SELECT id, 'every-block', 'greet', '', '[]', '{}', id = 13 AND n = 4, ago(10 - n)
		FROM generate_series(1, 4) n, generate_series(11, 14) id WHERE id <> 14 OR n <= 2 ORDER BY n`)
	must.Do(t, s.Arrive(t.Context(), 7, s.lesson.ID))
	must.Do(t, s.Arrive(t.Context(), 9, s.lesson.ID))

	board, got := s.board(), map[int64]string{}
	for _, row := range board.Rows {
		if got[row.ID] = string(row.Status); row.Status == live.Stuck {
			got[row.ID] += fmt.Sprintf(" for %v on step %d with %d failures", board.Now.Sub(row.Since).Truncate(time.Minute), row.Step, row.Failures)
		}
	}
	s.want(got, map[int64]string{
		3: "not-started", 4: "not-started", 16: "not-started", 15: "elsewhere", 13: "finished",
		7:  "stuck for 4m0s on step 1 with 0 failures",
		8:  "away",
		9:  "working",                                  // Has just come back.
		10: "working",                                  // Has just answered.
		11: "stuck for 7m0s on step 3 with 4 failures", // Is looking something up.
		12: "working",                                  // Has left the task behind.
		14: "working",
	})
	s.want(ids(board.Stuck), []int64{11, 7})
	s.want(board.Stuck[0].Cells, []live.Cell{{}, {}, {Opened: true, Done: true}, {Failures: 4}, {}})

	must.Do(t, s.Leave(t.Context(), 7, s.lesson.ID))
	s.sql(`UPDATE presence SET expires_at = expires_at - interval '1 minute' WHERE user_id IN (7, 9)`)
	s.want([]live.Status{s.board().Rows[2].Status, s.board().Rows[4].Status}, []live.Status{live.Away, live.Working})

	s.sql(`UPDATE presence SET lesson = 'another' WHERE user_id > 9`)
	s.course.Lessons = append(s.course.Lessons, &lesson.Lesson{ID: "another"})
	busiest, err := s.BusiestLesson(t.Context(), 1, s.course)
	must.Do(t, err)
	s.want(busiest.ID, "another")
}

func TestHandsKeepTheirOrderAndReachAnotherServer(t *testing.T) {
	s, ctx := newSchool(t), t.Context()
	page := live.NewService(s.db, nil, slog.New(slog.DiscardHandler)).Follow(ctx, 9)
	s.want(<-page, live.Notices{InClass: true})
	for _, id := range []int64{9, 7, outsider, 8, 9} {
		must.Do(t, s.RaiseHand(ctx, id, s.lesson.ID))
	}
	s.want(ids(s.board().Hands), []int64{9, 7, 8})
	s.want(<-page, live.Notices{InClass: true, HandRaised: true})

	must.Do(t, s.AnswerHand(ctx, 2, 7))
	must.Do(t, s.AnswerHand(ctx, 1, 9))
	must.Do(t, s.LowerHand(ctx, 8))
	s.want(ids(s.board().Hands), []int64{7})
	s.want(<-page, live.Notices{InClass: true})
	for _, id := range []int64{loner, teacher} {
		s.want(refusal.Is(s.RaiseHand(ctx, id, s.lesson.ID), refusal.Forbidden), true)
	}
}

func TestATallyHasOnlyTheClassAndNoneOfItsWords(t *testing.T) {
	s := newSchool(t)
	s.sql(`
		INSERT INTO answers (user_id, lesson, kind, item, response, is_right, outcomes)
		SELECT id, 'every-block', 'prediction', 'size', '{}', false,
			json_build_array(json_build_object('cell', 'input', 'given', given, 'right', given IN ('1', ' １'), 'answer', '1'))
		FROM (VALUES (5, '7'), (7, '1'), (8, ' １'), (9, '2'), (10, '２ '), (11, '2'), (12, 'Grace'), (13, 'Known after apply'), (14, '20271234')) v (id, given);
		INSERT INTO answers (user_id, lesson, kind, item, response, is_right)
		VALUES (7, 'every-block', 'question', 'single', '{"choices":["plan"]}', true), (8, 'every-block', 'question', 'single', '{"choices":["plan"]}', null),
			(9, 'every-block#1', 'question', 'single', '{"choices":["plan"]}', true)`)
	tally, err := s.Tally(t.Context(), 1, s.lesson.ID, s.lesson.Own(), progress.Item{Kind: progress.Prediction, ID: "size"})
	must.Do(t, err)
	s.want([]int{tally.Answered, tally.Polls[0].Others}, []int{8, 2})
	s.want(tally.Polls[0].Bars, []live.Bar{{Answer: "2", Count: 3}, {Answer: "1", Count: 2, Right: true}, {Answer: "(known after apply)", Count: 1}})

	tally, err = s.Tally(t.Context(), 1, s.lesson.ID, s.lesson.Own(), progress.Item{Kind: progress.Question, ID: "single"})
	must.Do(t, err)
	s.want(tally.Polls[0].Bars[1:], []live.Bar{{Answer: "plan", Count: 1, Right: true}})
}

func TestAnExamsDraftsCountAsWork(t *testing.T) {
	s := newSchool(t)
	s.sql(`
		INSERT INTO assignments (class_id, lesson, opens_at, due_at, rule, minutes) VALUES (1, 'every-block', now(), now() + '1 day', '{}', 60);
		INSERT INTO presence (user_id, lesson, arrived_at, expires_at)
		SELECT n, 'every-block', now() - interval '1 hour', now() + '1 hour' FROM generate_series(7, 8) n;
		INSERT INTO step_visits (user_id, lesson, step, last_at)
		SELECT n, 'every-block#1', 'exercises', now() - interval '30 minutes' FROM generate_series(7, 8) n;
		INSERT INTO answers (user_id, lesson, kind, item, response) VALUES (7, 'every-block#1', 'question', 'single', '{}')`)
	got := map[int64]string{}
	for _, row := range s.board().Rows {
		got[row.ID] = string(row.Status)
	}
	s.want([]string{got[7], got[8]}, []string{"working", "stuck"})
}
