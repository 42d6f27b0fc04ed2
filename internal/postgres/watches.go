package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/tofulab/tofulab/internal/live"
)

const (
	underWay = `ended_at IS NULL AND expires_at > now()`
	// rightfulWatch selects watch $1, if it is under way and still allowed.
	rightfulWatch = `id = $1 AND ` + underWay + ` AND (class_id, watcher_id, student_id) IN (SELECT class_id, watcher_id, student_id FROM watchable)`
	watchablePair = `FROM watchable WHERE class_id = $1 AND watcher_id = $2 AND student_id = $3`
	lapsedWatches = `expires_at <= now()`
)

// endWatches is the statement that ends and logs the watches that match. One that
// lapsed, because its server died, ended when its term did.
func endWatches(match string) string {
	return `
		WITH ended AS (UPDATE watches SET ended_at = least(now(), expires_at) WHERE ended_at IS NULL AND (` + match + `) RETURNING *)
		INSERT INTO audit_log (at, actor_id, action, subject_id, class_id)
		SELECT ended_at, watcher_id, '` + string(live.Ended) + `', student_id, class_id FROM ended`
}

// WatchableName implements [live.Store].
func (db *DB) WatchableName(ctx context.Context, pair live.Pair) (name string, err error) {
	err = db.pool.QueryRow(ctx, `SELECT name FROM users WHERE id = (SELECT student_id `+watchablePair+`)`,
		pair.Class, pair.Watcher, pair.Student).Scan(&name)
	return name, failedTo("find a student to watch", noRowsAs(live.ErrNoWatch, err))
}

// StartWatch implements [live.Store].
func (db *DB) StartWatch(ctx context.Context, pair live.Pair, term time.Duration) (id int64, err error) {
	err = db.transact(ctx, "start a watch", func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, endWatches(`watcher_id = $1 AND student_id = $2 OR `+lapsedWatches), pair.Watcher, pair.Student); err != nil {
			return err
		}
		return noRowsAs(live.ErrNoWatch, tx.QueryRow(ctx, `
			WITH started AS (
				INSERT INTO watches (class_id, watcher_id, student_id, expires_at)
				SELECT class_id, watcher_id, student_id, now() + $4 `+watchablePair+` RETURNING id
			), logged AS (
				INSERT INTO audit_log (actor_id, action, subject_id, class_id) SELECT $2, $5, $3, $1 FROM started
			)
			SELECT id FROM started`, pair.Class, pair.Watcher, pair.Student, term, live.Started).Scan(&id))
	})
	return id, err
}

// RenewWatch implements [live.Store].
func (db *DB) RenewWatch(ctx context.Context, id int64, term time.Duration) (typing live.Typing, err error) {
	err = db.pool.QueryRow(ctx, `UPDATE watches SET expires_at = now() + $2 WHERE `+rightfulWatch+` RETURNING typing`, id, term).Scan(&typing)
	return typing, failedTo("renew a watch", noRowsAs(live.ErrNoWatch, err))
}

// WatchTyping implements [live.Store].
func (db *DB) WatchTyping(ctx context.Context, id int64) (typing live.Typing, err error) {
	err = db.pool.QueryRow(ctx, `SELECT typing FROM watches WHERE `+rightfulWatch, id).Scan(&typing)
	return typing, failedTo("read a watch", noRowsAs(live.ErrNoWatch, err))
}

// EndWatch implements [live.Store].
func (db *DB) EndWatch(ctx context.Context, id int64) error {
	_, err := db.pool.Exec(ctx, endWatches(`id = $1`), id)
	return failedTo("end a watch", err)
}

// AskToType implements [live.Store].
func (db *DB) AskToType(ctx context.Context, id int64) error {
	_, err := db.pool.Exec(ctx, `
		WITH asked AS (UPDATE watches SET typing = 'asked' WHERE typing IN ('unasked', 'refused') AND `+rightfulWatch+` RETURNING *)
		INSERT INTO audit_log (actor_id, action, subject_id, class_id) SELECT watcher_id, $2, student_id, class_id FROM asked`,
		id, live.Asking)
	return failedTo("ask to type", err)
}

// AnswerWatcher implements [live.Store].
func (db *DB) AnswerWatcher(ctx context.Context, student, id int64, allow bool) error {
	var batch pgx.Batch
	change := func(from, to live.Typing, action live.Action) {
		batch.Queue(`
			WITH answered AS (UPDATE watches SET typing = $4 WHERE id = $1 AND student_id = $2 AND typing = $3 AND `+underWay+` RETURNING *)
			INSERT INTO audit_log (actor_id, action, subject_id, class_id) SELECT student_id, $5, watcher_id, class_id FROM answered`,
			id, student, from, to, action)
	}
	if allow {
		change(live.Asked, live.Allowed, live.Agreed)
	} else {
		change(live.Asked, live.Refused, live.Declined)
		change(live.Allowed, live.Refused, live.Withdrew)
	}
	return failedTo("answer a watcher", db.pool.SendBatch(ctx, &batch).Close())
}

// AcknowledgeWatch implements [live.Store].
func (db *DB) AcknowledgeWatch(ctx context.Context, student, id int64) error {
	_, err := db.pool.Exec(ctx, `
		UPDATE watches SET acknowledged = true
		WHERE student_id = $1 AND NOT acknowledged AND id <= $2 AND NOT (`+underWay+`)
			AND watcher_id = (SELECT watcher_id FROM watches WHERE id = $2 AND student_id = $1)`, student, id)
	return failedTo("acknowledge a watch", err)
}

// WatchLog implements [live.Store].
func (db *DB) WatchLog(ctx context.Context, classID int64, offset, limit int) (entries []live.Entry, total int, err error) {
	if _, err := db.pool.Exec(ctx, endWatches(lapsedWatches)); err != nil {
		return nil, 0, failedTo("end lapsed watches", err)
	}
	const ofWatches = ` WHERE class_id = $1 AND action LIKE 'watch.%'`
	if err = db.pool.QueryRow(ctx, `SELECT count(*) FROM audit_log`+ofWatches, classID).Scan(&total); err == nil {
		entries, err = list(ctx, db, func(e *live.Entry) []any { return []any{&e.At, &e.Action, &e.Actor, &e.Subject} }, `
			SELECT at, action, coalesce(actor.name, ''), coalesce(subject.name, '')
			FROM audit_log LEFT JOIN users actor ON actor.id = actor_id LEFT JOIN users subject ON subject.id = subject_id`+ofWatches+`
			ORDER BY at DESC, audit_log.id DESC OFFSET $2 LIMIT $3`, classID, offset, limit)
	}
	return entries, total, failedTo("read the log of watches", err)
}
