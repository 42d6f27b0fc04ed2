package backup_test

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"testing"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/assignment"
	"github.com/tofulab/tofulab/internal/backup"
	"github.com/tofulab/tofulab/internal/class"
	"github.com/tofulab/tofulab/internal/i18n"
	"github.com/tofulab/tofulab/internal/lab"
	"github.com/tofulab/tofulab/internal/library"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/internal/progress"
	"github.com/tofulab/tofulab/lessons"
)

// noRows is the length of binary COPY's header and trailer.
const noRows = 21

func TestEveryKeptBackupUpgrades(t *testing.T) {
	for _, file := range postgrestest.Backups() {
		reader, err := backup.Open(bytes.NewReader(file))
		must.Do(t, err)
		defer reader.Close()
		t.Run(fmt.Sprint("schema ", reader.Schema), func(t *testing.T) {
			must.Do(t, reader.ReadTables(func(table backup.Table, rows io.Reader) error {
				length, err := io.Copy(io.Discard, rows)
				if length <= noRows {
					t.Errorf("the backup has no row of %s", table.Name)
				}
				return err
			}))
			url := postgrestest.EmptyURL(t)
			restore(t, url, file)
			db := postgrestest.Open(t, url)
			wantSame(t, "the schema", shape(t, postgrestest.URL(t)), shape(t, url))
			wantSame(t, "what the services read", []string{
				"Zoë Lefèvre, student", "Ada Lovelace, admin",
				"notes.txt: Rendez-vous à 8 h\n",
				"2 attempts, passed: true, hints: 1",
				"failed: The output `greeting` has the wrong value or type.",
				"17.5 of 20, overridden from 15",
				"a new user is number 5",
			}, readThroughServices(t, db))
		})
	}
}

func readThroughServices(t *testing.T, db *postgres.DB) (seen []string) {
	ctx := t.Context()
	note := func(format string, values ...any) { seen = append(seen, fmt.Sprintf(format, values...)) }

	accounts := account.NewService(db, class.NewService(db))
	for _, name := range []string{"zoe@example.org", "ada"} {
		token, err := accounts.SignIn(ctx, account.Client{}, name, postgrestest.Password)
		must.Do(t, err)
		login, err := accounts.Authenticate(ctx, token)
		must.Do(t, err)
		note("%s, %s", login.User.Name, login.User.Role)
	}

	homes := lab.SavedIn(db)
	_, home, err := homes.Latest(ctx, postgrestest.Zoe)
	must.Do(t, err)
	for _, entry := range home.Entries {
		for chunk, err := range homes.Chunks(ctx, postgrestest.Zoe, entry.Chunks) {
			if must.Do(t, err); entry.Path == "notes.txt" {
				note("%s: %s", entry.Path, chunk)
			}
		}
	}

	course, err := library.Open(lessons.FS(), "../lesson/testdata/every-block")
	must.Do(t, err)
	l, _ := course.Lesson("every-block")
	sheets := progress.NewService(db, nil, nil, slog.New(slog.DiscardHandler))
	sheet, err := sheets.Sheet(ctx, postgrestest.Zoe, l)
	must.Do(t, err)
	work := sheet.Tasks["greet"]
	note("%d attempts, passed: %t, hints: %d", work.Attempts, work.Passed, work.Hints)
	sheet, err = sheets.Sheet(ctx, postgrestest.Kwame, l)
	must.Do(t, err)
	failed := sheet.Tasks["greet"].Last.Checks[0]
	note("%s: %s", failed.Status, failed.Findings[0].Say(i18n.English))

	book := assignment.NewBook(db)
	set, err := book.Find(ctx, 1, 1)
	must.Do(t, err)
	grades, err := book.GradesOf(ctx, []assignment.Set{{Assignment: set, Text: l.Own()}}, postgrestest.Zoe)
	must.Do(t, err)
	note("%s of %d, overridden from %s", grades[0].Score.In(i18n.English), grades[0].Scale, grades[0].Computed.In(i18n.English))

	note("a new user is number %d", postgrestest.User(t, db))
	return seen
}
