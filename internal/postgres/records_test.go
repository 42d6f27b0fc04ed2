package postgres_test

import (
	"strconv"
	"testing"

	"github.com/tofulab/tofulab/internal/assignment"
	"github.com/tofulab/tofulab/internal/grade"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/internal/progress"
)

func TestRecordsKeepAssignmentsAndStudentsApart(t *testing.T) {
	url := postgrestest.URL(t)
	db := postgrestest.Open(t, url)
	postgrestest.Exec(t, url, `
		INSERT INTO classes (name, code) VALUES ('Ours', 'OURS');
		INSERT INTO users (name, username, role) VALUES ('a', 'a', 'student'), ('b', 'b', 'student'), ('outsider', 'c', 'student');
		INSERT INTO class_members (class_id, user_id, role) VALUES (1, 1, 'student'), (1, 2, 'student');
		INSERT INTO assignments (class_id, lesson, opens_at, due_at, rule)
		SELECT 1, lesson, now(), now() + '1 day', '{}' FROM unnest('{one, two, three}'::text[]) lesson`)
	// Student 1 gets one cell right in the first lesson, two in the second, and so on.
	for student := int64(1); student <= 3; student++ {
		for i, lesson := range []string{"one", "two", "three"} {
			outcomes := []grade.Outcome{{Given: "a NUL: \x00, and its spelling: \\u0000"}}
			for range int(student) + i {
				outcomes = append(outcomes, grade.Outcome{Right: true})
			}
			answer := progress.Answer{Committed: true, Right: new(false), Outcomes: outcomes}
			if err := db.SaveAnswer(t.Context(), student, lesson, progress.Item{Kind: progress.Prediction, ID: "p"}, answer); err != nil {
				t.Fatal(err)
			}
		}
	}
	for student, want := range map[int64]int{0: 4, 2: 2, 3: 0} {
		records, err := db.Records(t.Context(), []int64{1, 3}, student)
		if err != nil || len(records) != want {
			t.Fatalf("for student %d there are %d records, want %d: %v", student, len(records), want, err)
		}
		for paper, record := range records {
			right := int(paper.Student + paper.Assignment - 1)
			got := record.Predictions["p"]
			if got != (assignment.Answer{At: got.At, Right: right, Total: right + 1}) || student != 0 && paper.Student != student {
				t.Errorf("for student %d, %+v has %+v, want %d right of %d", student, paper, got, right, right+1)
			}
		}
	}
}

// A large class is graded one assignment at a time. A read that passed over the
// other lessons' answers would make that quadratic.
func TestRecordsReadNoOtherLessonsAnswers(t *testing.T) {
	url := postgrestest.URL(t)
	// The seminar's many lessons lead the planner to expect few answers in any one.
	postgrestest.Exec(t, url, `
		INSERT INTO classes (name, code) VALUES ('Lecture', 'LECTURE'), ('Seminar', 'SEMINAR');
		INSERT INTO users (name, username, role) SELECT n, n, 'student' FROM generate_series(1, 300) n;
		INSERT INTO class_members (class_id, user_id, role)
		SELECT classes.id, users.id, 'student' FROM classes, users WHERE classes.id = 1 OR users.id <= 10;
		INSERT INTO assignments (class_id, lesson, opens_at, due_at, rule)
		SELECT id, n, now(), now() + '1 day', '{}' FROM classes, generate_series(1, 60) n WHERE (id = 1) = (n <= 7) ORDER BY n;
		INSERT INTO answers (user_id, lesson, kind, item, response, committed_at)
		SELECT user_id, lesson, 'question', n, to_jsonb(repeat('words ', 30)), now()
		FROM class_members JOIN assignments USING (class_id), generate_series(1, 5) n ORDER BY md5(user_id || lesson)`)
	postgrestest.Exec(t, url, `VACUUM ANALYZE`)
	const wanted = 300 * 5

	db := postgrestest.Open(t, url)
	must.Get(db.Records(t.Context(), []int64{1}, 0))(t)
	db.Close() // A connection reports what it has read when it ends.
	read := 0
	must.Await(t, "the count of rows read", func() bool {
		read = must.Get(strconv.Atoi(postgrestest.Strings(t, url, `
			SELECT (seq_tup_read + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes WHERE relid = t.relid))::text
			FROM pg_stat_user_tables t WHERE relname = 'answers'`)[0]))(t)
		return read >= wanted
	})
	if read > 2*wanted {
		t.Errorf("%d answers were read to find %d", read, wanted)
	}
}
