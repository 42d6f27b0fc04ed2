package workspace_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/tofulab/tofulab/internal/lab"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/internal/workspace"
	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/sandboxtest"
	"github.com/tofulab/tofulab/sandbox/wire"
)

func TestMain(m *testing.M) { postgrestest.Main(m) }

// student has a real sandbox, whose snapshots are in a real database.
type student struct {
	*workspace.Service
	t    testing.TB
	labs *lab.Service
	id   int64
}

func newStudent(t testing.TB) *student {
	db := postgrestest.New(t)
	labs := lab.New(sandboxtest.Driver(t), db, lab.Config{})
	t.Cleanup(labs.Close)
	return &student{Service: workspace.NewService(labs), t: t, labs: labs, id: postgrestest.User(t, db)}
}

// shell runs a script in home, saves, and returns what the script printed.
func (s *student) shell(script string) string {
	s.t.Helper()
	var result wire.Result
	_, err := s.labs.Change(s.t.Context(), s.id, func(ctx context.Context, box *sandbox.Sandbox) (err error) {
		result, err = box.Exec(ctx, wire.Command{Argv: []string{"bash", "-ec", script}, Timeout: time.Minute, MaxOutput: 1 << 20})
		return err
	})
	if err != nil || result.ExitCode != 0 {
		s.t.Fatalf("%s: %v: %s", script, err, result.Stderr)
	}
	return strings.TrimSpace(string(result.Stdout))
}

func (s *student) prints(script, want string) {
	s.t.Helper()
	if got := s.shell(script); got != want {
		s.t.Errorf("%s printed %q, want %q", script, got, want)
	}
}

func (s *student) look(since int64, files ...workspace.OpenFile) workspace.Sight {
	s.t.Helper()
	sight, err := s.Look(s.t.Context(), s.id, workspace.Outlook{Since: since, Files: files})
	must.Do(s.t, err)
	return sight
}

func (s *student) open(name string) workspace.File {
	s.t.Helper()
	return s.look(0, workspace.OpenFile{Path: name}).Files[0]
}

func (s *student) save(file workspace.File, text string) error {
	_, err := s.Save(s.t.Context(), s.id, workspace.OpenFile{Path: file.Path, Version: file.Version}, text)
	return err
}
