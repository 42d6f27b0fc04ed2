package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"github.com/tofulab/tofulab/internal/progress"
)

// Sheets implements [progress.Store], in one round trip.
func (db *DB) Sheets(ctx context.Context, user int64, lesson string) (map[string]progress.Sheet, error) {
	// With one query for both, reading a lesson would pass over the student's rows in every other.
	scope, response, outcomes := `user_id = $1 AND lesson = $2`, `response`, `outcomes`
	if lesson == "" {
		scope, response, outcomes = `user_id = $1 AND $2 = ''`, `NULL::json`, `NULL::json`
	}
	sheets := sheets{}
	var batch pgx.Batch
	batch.Queue(`
		SELECT DISTINCT ON (lesson) lesson, step, last_at FROM step_visits WHERE `+scope+`
		ORDER BY lesson, last_at DESC`, user, lesson).Query(sheets.readPlaces)
	batch.Queue(`
		SELECT lesson, kind, item, `+response+`, committed_at IS NOT NULL, is_right, `+outcomes+`
		FROM answers WHERE `+scope, user, lesson).Query(sheets.readAnswers)
	batch.Queue(`
		SELECT lesson, task, coalesce(made, 0), coalesce(passed, false), coalesce(hints, 0), coalesce(solution, false),
			(SELECT verdict FROM attempts WHERE id = last AND $2 <> '')
		FROM (
			SELECT lesson, task, count(*) made, bool_or(passed) passed, max(id) AS last
			FROM attempts WHERE `+scope+` GROUP BY lesson, task
		) tried FULL JOIN (
			SELECT lesson, task, max(hint) hints, bool_or(hint = 0) solution
			FROM help_opened WHERE `+scope+` GROUP BY lesson, task
		) helped USING (lesson, task)`, user, lesson).Query(sheets.readWork)
	return sheets, failedTo("read progress", db.pool.SendBatch(ctx, &batch).Close())
}

type sheets map[string]progress.Sheet

func (s sheets) of(lesson string) progress.Sheet {
	if _, ok := s[lesson]; !ok {
		s[lesson] = progress.Sheet{Answers: map[progress.Item]progress.Answer{}, Tasks: map[string]progress.Work{}}
	}
	return s[lesson]
}

func (s sheets) readPlaces(rows pgx.Rows) error {
	var lesson, step string
	var seen time.Time
	return scanEach(rows, []any{&lesson, &step, &seen}, func() {
		sheet := s.of(lesson)
		sheet.Step, sheet.Seen = step, seen
		s[lesson] = sheet
	})
}

func (s sheets) readAnswers(rows pgx.Rows) error {
	var lesson string
	var item progress.Item
	var a progress.Answer
	var response *progress.Response
	return scanEach(rows, []any{&lesson, &item.Kind, &item.ID, &response, &a.Committed, &a.Right, &a.Outcomes}, func() {
		if response != nil {
			a.Response = *response
		}
		s.of(lesson).Answers[item], a, response = a, progress.Answer{}, nil
	})
}

func (s sheets) readWork(rows pgx.Rows) error {
	var lesson, task string
	var w progress.Work
	return scanEach(rows, []any{&lesson, &task, &w.Attempts, &w.Passed, &w.Hints, &w.Solution, &w.Last}, func() {
		s.of(lesson).Tasks[task], w = w, progress.Work{}
	})
}

// VisitStep implements [progress.Store].
func (db *DB) VisitStep(ctx context.Context, user int64, lesson, step string) error {
	_, err := db.pool.Exec(ctx, `
		INSERT INTO step_visits (user_id, lesson, step) VALUES ($1, $2, $3)
		ON CONFLICT (user_id, lesson, step) DO UPDATE SET last_at = now()`, user, lesson, step)
	return failedTo("note a step", err)
}

// SaveAnswer implements [progress.Store]. An answer is timed when it is edited or first handed
// in, so that saving it again cannot make it late. An exam's is handed in by the server, at any time after.
func (db *DB) SaveAnswer(ctx context.Context, user int64, lesson string, item progress.Item, answer progress.Answer) error {
	_, err := db.pool.Exec(ctx, `
		INSERT INTO answers (user_id, lesson, kind, item, response, is_right, outcomes, committed_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, CASE WHEN $8 THEN now() END)
		ON CONFLICT (user_id, lesson, kind, item) DO UPDATE
		SET response = excluded.response, is_right = excluded.is_right, outcomes = excluded.outcomes,
			committed_at = coalesce(CASE WHEN answers.is_right IS NULL THEN answers.committed_at END, excluded.committed_at),
			updated_at = CASE WHEN answers.response = excluded.response AND (answers.committed_at IS NOT NULL OR $2 LIKE '%#%')
				THEN answers.updated_at ELSE now() END
		WHERE answers.is_right IS NULL OR $9`,
		user, lesson, item.Kind, item.ID, answer.Response, answer.Right, answer.Outcomes, answer.Committed, answer.Open)
	return failedTo("save an answer", err)
}

// OpenHelp implements [progress.Store].
func (db *DB) OpenHelp(ctx context.Context, user int64, lesson, task string, help progress.Help) error {
	_, err := db.pool.Exec(ctx, `
		INSERT INTO help_opened (user_id, lesson, task, hint)
		SELECT $1, $2, $3, hint FROM generate_series(0, $4::integer) hint WHERE hint > 0 OR $5
		ON CONFLICT DO NOTHING`, user, lesson, task, help.Hints, help.Solution)
	return failedTo("note the help that was opened", err)
}

// AddAttempt implements [progress.Store].
func (db *DB) AddAttempt(ctx context.Context, user int64, attempt progress.Attempt) error {
	return db.transact(ctx, "record an attempt", func(tx pgx.Tx) error {
		if attempt.Limit > 0 {
			if err := admitAttempt(ctx, tx, user, attempt); err != nil {
				return err
			}
		}
		_, err := tx.Exec(ctx, `
			INSERT INTO attempts (user_id, lesson, task, lesson_version, snapshot_id, files, verdict, passed,
				checks_passed, checks, made_at, collected, press)
			VALUES ($1, $2, $3, $4, (SELECT id FROM snapshots WHERE user_id = $1 AND id = $5), coalesce($6::json, '[]'), $7, $8,
				$9, $10, coalesce($11, now()), $12, $13)
			ON CONFLICT DO NOTHING`,
			user, attempt.Lesson, attempt.Verdict.Task, attempt.LessonVersion, attempt.Snapshot, attempt.Files, attempt.Verdict, attempt.Verdict.Passed,
			attempt.Verdict.ChecksPassed(), len(attempt.Verdict.Checks), zeronull.Timestamptz(attempt.Made), attempt.Collected, zeronull.Int8(attempt.Press))
		return err
	})
}

// HasPress implements [progress.Store].
func (db *DB) HasPress(ctx context.Context, user, press int64) (recorded bool, err error) {
	err = db.pool.QueryRow(ctx, `SELECT EXISTS (SELECT FROM attempts WHERE user_id = $1 AND press = $2)`, user, press).Scan(&recorded)
	return recorded, failedTo("look for an attempt", err)
}

// admitAttempt holds the user's row, so that two servers count one after the other.
func admitAttempt(ctx context.Context, tx pgx.Tx, user int64, attempt progress.Attempt) error {
	if err := lockUser(ctx, tx, user); err != nil {
		return err
	}
	var made int
	err := tx.QueryRow(ctx, `
		SELECT count(*) FROM attempts WHERE user_id = $1 AND lesson = $2 AND task = $3 AND NOT collected AND press IS DISTINCT FROM $4`,
		user, attempt.Lesson, attempt.Verdict.Task, attempt.Press).Scan(&made)
	if err == nil && made >= attempt.Limit {
		return progress.ErrSpent
	}
	return err
}
