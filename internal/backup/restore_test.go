package backup_test

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"

	"github.com/tofulab/tofulab/internal/backup"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
)

func TestMain(m *testing.M) { postgrestest.Main(m) }

func backUp(t *testing.T, url string) []byte {
	t.Helper()
	var file bytes.Buffer
	must.Do(t, postgres.BackUp(t.Context(), url, &file))
	return file.Bytes()
}

func restore(t *testing.T, url string, file []byte) postgres.Restored {
	t.Helper()
	restored, err := postgrestest.Restore(t, url, file)
	must.Do(t, err)
	return restored
}

// shape describes a database but for its rows, from the catalogue and not from the code that is tested.
func shape(t *testing.T, url string) []string {
	return postgrestest.Strings(t, url, `
		SELECT concat_ws(' ', table_name, column_name, ordinal_position, udt_name, is_nullable, column_default, generation_expression, collation_name)
			FROM information_schema.columns WHERE table_schema = 'public'
		UNION ALL SELECT concat_ws(' ', conrelid::regclass, conname, pg_get_constraintdef(oid)) FROM pg_constraint WHERE connamespace = 'public'::regnamespace
		UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
		UNION ALL SELECT concat_ws(' ', pg_get_triggerdef(oid), tgenabled) FROM pg_trigger WHERE NOT tgisinternal
		UNION ALL SELECT pg_get_functiondef(oid) FROM pg_proc WHERE pronamespace = 'public'::regnamespace
		UNION ALL SELECT definition FROM pg_views WHERE schemaname = 'public'
		ORDER BY 1`)
}

func everything(t *testing.T, url string) []string {
	sequences := postgrestest.Strings(t, url, `SELECT concat_ws(' ', sequencename, last_value) FROM pg_sequences ORDER BY 1`)
	return slices.Concat(shape(t, url), sequences, postgrestest.Rows(t, url))
}

func wantSame(t *testing.T, what string, want, got []string) {
	t.Helper()
	if difference := cmp.Diff(want, got); difference != "" {
		t.Errorf("%s differs (-want +got):\n%.3000s", what, difference)
	}
}

const identity = `SELECT installation_id || ' ' || url FROM site`

func TestARestoredSiteIsTheOriginalButForItsSandboxes(t *testing.T) {
	original := postgrestest.UsedURL(t)
	postgrestest.Exec(t, original, `
		UPDATE site SET url = 'https://original.test';
		UPDATE labs SET sandbox_id = 'running-' || user_id;
		INSERT INTO leases (id, expires_at) VALUES ('server', 'infinity');
		INSERT INTO chunks SELECT 2, sha256(n::text::bytea), repeat(md5(n::text), 8000)::bytea FROM generate_series(1, 12) n;
		INSERT INTO users (name, username, role) VALUES (E'tab\t, line\n, \\. and 😀', 'gone', 'student'), ('', 'last', 'student');
		DELETE FROM users WHERE username = 'last'`)
	file, originalIdentity := backUp(t, original), postgrestest.Strings(t, original, identity)[0]
	postgrestest.Exec(t, original, `UPDATE labs SET sandbox_id = NULL; DELETE FROM leases`)

	started := postgrestest.URL(t)
	server := postgrestest.Open(t, started)
	_, err := server.CreateSetupLink(t.Context(), []byte("unused"))
	_, _, searchErr := server.SearchUsers(t.Context(), "", 0, 10)
	must.Do(t, errors.Join(err, searchErr, server.SetSiteURL(t.Context(), "https://copy.test")))
	startedIdentity := postgrestest.Strings(t, started, identity)[0]

	for name, url := range map[string]string{"a new database": postgrestest.EmptyURL(t), "a site that is running": started} {
		if restored := restore(t, url, file); restored.Users != 5 || restored.Skipped != nil {
			t.Errorf("%s: %+v", name, restored)
		}
		got := postgrestest.Strings(t, url, identity)[0]
		if url == started && got != startedIdentity || url != started && (got[:32] == originalIdentity[:32] || got[32:] != originalIdentity[32:]) {
			t.Errorf("%s is %q: the original is %q, and the running site was %q", name, got, originalIdentity, startedIdentity)
		}
		postgrestest.Open(t, url) // goose finds nothing left to do.
		postgrestest.Exec(t, url, `UPDATE site SET installation_id = '`+originalIdentity[:32]+`', url = 'https://original.test'`)
		wantSame(t, name, everything(t, original), everything(t, url))
		wantSame(t, "the schema of "+name, shape(t, postgrestest.URL(t)), shape(t, url))
	}
	if _, total, err := server.SearchUsers(t.Context(), "", 0, 10); total != 5 || err != nil {
		t.Errorf("the server that was running sees %d users, %v", total, err)
	}
}

// interleaved runs something once, when a backup has begun to write.
type interleaved struct {
	bytes.Buffer
	meanwhile func()
}

func (w *interleaved) Write(data []byte) (int, error) {
	if w.meanwhile != nil {
		w.meanwhile()
		w.meanwhile = nil
	}
	return w.Buffer.Write(data)
}

func TestABackupIsOneMomentAndHoldsNoOneUp(t *testing.T) {
	original := postgrestest.UsedURL(t)
	// Enough to be written out long before the tables that follow "chunks" are read.
	postgrestest.Exec(t, original, `INSERT INTO chunks SELECT 2, sha256(n::text::bytea), repeat(md5(n::text), 8000)::bytea FROM generate_series(1, 40) n`)
	const people = `SELECT name FROM users UNION ALL SELECT id::text FROM snapshots ORDER BY 1`
	before := postgrestest.Strings(t, original, people)
	var meanwhileErr error
	file := interleaved{meanwhile: func() {
		db, err := postgres.Open(t.Context(), original) // Another server starts.
		if meanwhileErr = err; err == nil {
			db.Close()
			meanwhileErr = postgrestest.TryExec(t.Context(), original, `DELETE FROM users WHERE id = 2; UPDATE users SET name = 'Later'`)
		}
	}}
	must.Do(t, errors.Join(postgres.BackUp(t.Context(), original, &file), meanwhileErr))

	restored := postgrestest.EmptyURL(t)
	restore(t, restored, file.Bytes())
	if slices.Equal(before, postgrestest.Strings(t, original, people)) {
		t.Error("the original did not change")
	}
	wantSame(t, "the copy", before, postgrestest.Strings(t, restored, people))
}

// rewritten is a sound file with another header.
func rewritten(t *testing.T, file []byte, change func(*backup.Header)) []byte {
	reader, err := backup.Open(bytes.NewReader(file))
	must.Do(t, err)
	defer reader.Close()
	tables := map[string][]byte{}
	must.Do(t, reader.ReadTables(func(table backup.Table, rows io.Reader) (err error) {
		tables[table.Name], err = io.ReadAll(rows)
		return err
	}))
	change(&reader.Header)
	var changed bytes.Buffer
	must.Do(t, backup.Write(&changed, reader.Header, func(table backup.Table, rows io.Writer) error {
		_, err := rows.Write(tables[table.Name])
		return err
	}))
	return changed.Bytes()
}

func TestARefusedBackupChangesNothing(t *testing.T) {
	used := postgrestest.UsedURL(t)
	postgrestest.Exec(t, used, `INSERT INTO chunks SELECT 2, sha256(n::text::bytea), sha512(n::text::bytea) FROM generate_series(1, 9000) n`)
	file := backUp(t, used)
	flipped := func(at int) []byte {
		changed := slices.Clone(file)
		changed[at] ^= 0x40
		return changed
	}
	for _, url := range []string{postgrestest.EmptyURL(t), postgrestest.URL(t)} {
		before := everything(t, url)
		for name, c := range map[string]struct {
			file []byte
			want error
		}{
			"half of it":         {file[:len(file)/2], backup.ErrTruncated},
			"all but a byte":     {file[:len(file)-1], backup.ErrTruncated},
			"a changed row":      {flipped(len(file) / 2), backup.ErrDamaged},
			"a changed checksum": {flipped(len(file) - 1), backup.ErrDamaged},
			"a later schema":     {rewritten(t, file, func(h *backup.Header) { h.Schema++ }), backup.ErrNewer},
			"no schema":          {rewritten(t, file, func(h *backup.Header) { h.Schema = 0 }), backup.ErrDamaged},
			"a table missing":    {rewritten(t, file, func(h *backup.Header) { h.Tables = h.Tables[1:] }), backup.ErrDamaged},
		} {
			if _, err := postgrestest.Restore(t, url, c.file); !errors.Is(err, c.want) {
				t.Errorf("%s: got %v, want %v", name, err, c.want)
			}
			wantSame(t, "after "+name+", the database", before, everything(t, url))
		}
	}
}

func TestOnlyAnEmptySiteIsRestoredInto(t *testing.T) {
	file := postgrestest.Backups()[0]
	for sql, want := range map[string]error{
		`INSERT INTO users (name, username, role) VALUES ('Ada', 'ada', 'admin')`:    postgres.ErrNotEmpty,
		`INSERT INTO audit_log (action) VALUES ('save_platform')`:                    postgres.ErrNotEmpty,
		`INSERT INTO goose_db_version (version_id, is_applied) VALUES (99999, true)`: postgres.ErrNewerSchema,
	} {
		url := postgrestest.URL(t)
		postgrestest.Exec(t, url, sql)
		before := everything(t, url)
		if _, err := postgrestest.Restore(t, url, file); !errors.Is(err, want) {
			t.Errorf("after %s: got %v, want %v", sql, err, want)
		}
		wantSame(t, "the site", before, everything(t, url))
	}

	url := postgrestest.EmptyURL(t)
	var both errgroup.Group
	for range 2 {
		both.Go(func() error { _, err := postgrestest.Restore(t, url, file); return err })
	}
	if err := both.Wait(); !errors.Is(err, postgres.ErrNotEmpty) || len(postgrestest.Strings(t, url, `SELECT name FROM users`)) != 4 {
		t.Errorf("the second of two restores at once: %v", err)
	}
}

func TestOtherPeoplesTablesAreLeftAlone(t *testing.T) {
	original, url := postgrestest.UsedURL(t), postgrestest.URL(t)
	postgrestest.Exec(t, original, `CREATE TABLE "Old users" AS SELECT * FROM users; CREATE TABLE wiki (id serial); INSERT INTO wiki VALUES (DEFAULT), (DEFAULT)`)
	postgrestest.Exec(t, url, `CREATE TABLE wiki (id serial); INSERT INTO wiki VALUES (DEFAULT)`)
	restored := restore(t, url, backUp(t, original))
	wantSame(t, "what was skipped", []string{"Old users", "wiki"}, restored.Skipped)
	wantSame(t, "the wiki", []string{"1", "2"}, postgrestest.Strings(t, url, `SELECT id::text FROM wiki UNION ALL SELECT nextval('wiki_id_seq')::text`))

	foreign := postgrestest.EmptyURL(t)
	postgrestest.Exec(t, foreign, `CREATE TABLE users (login text)`)
	before := everything(t, foreign)
	_, err := postgrestest.Restore(t, foreign, postgrestest.Backups()[0])
	if backupErr := postgres.BackUp(t.Context(), foreign, io.Discard); err == nil || !errors.Is(backupErr, postgres.ErrNoSite) {
		t.Errorf("another program's database: restoring gave %v, and backing up %v", err, backupErr)
	}
	wantSame(t, "another program's database", before, everything(t, foreign))
}

func TestASchoolsDatabaseNeedsNoSuperuser(t *testing.T) {
	url := postgrestest.EmptyURL(t)
	postgrestest.Exec(t, url, `
		CREATE ROLE school LOGIN; CREATE SCHEMA school AUTHORIZATION school;
		ALTER ROLE school SET idle_in_transaction_session_timeout = '1ms'`)
	url += "&user=school&pool_max_conns=2"
	restore(t, url, postgrestest.Backups()[0])
	if restored := restore(t, postgrestest.EmptyURL(t), backUp(t, url)); restored.Users != 4 {
		t.Errorf("%d users came through", restored.Users)
	}
}
