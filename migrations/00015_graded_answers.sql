-- +goose Up
-- All that grades need of one lesson's answers. Without it, PostgreSQL fetches each
-- student's answers in every lesson, once for each column of the gradebook.
CREATE INDEX ON answers (lesson, user_id) INCLUDE (kind, item, updated_at, committed_at, is_right, cells, cells_right)
    WHERE committed_at IS NOT NULL AND kind <> 'worksheet';
