package private

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/tofulab/tofulab/internal/must"
)

// serveVariable makes the test binary a server that a test can kill.
const serveVariable = "PRIVATE_TEST_SERVE"

func TestMain(m *testing.M) {
	dir := os.Getenv(serveVariable)
	if dir == "" {
		m.Run()
		return
	}
	if _, err := Start(context.Background(), dir, slog.Default()); err != nil {
		log.Fatal(err)
	}
	fmt.Println("ready")
	_, _ = io.Copy(io.Discard, os.Stdin)
}

func start(t *testing.T, dir string) (*Server, error) {
	return Start(t.Context(), dir, slog.New(slog.DiscardHandler))
}

func serveElsewhere(t *testing.T, dir string) (kill func(), output *bufio.Scanner) {
	t.Helper()
	server := exec.CommandContext(t.Context(), os.Args[0])
	server.Env, server.Stderr = append(os.Environ(), serveVariable+"="+dir), os.Stderr
	must.Get(server.StdinPipe())(t)
	output = bufio.NewScanner(must.Get(server.StdoutPipe())(t))
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	return func() { _ = server.Process.Kill(); _ = server.Wait() }, output
}

func connect(t *testing.T, s *Server) *pgx.Conn {
	t.Helper()
	conn := must.Get(pgx.Connect(t.Context(), s.URL()))(t)
	t.Cleanup(func() { _ = conn.Close(context.Background()) })
	return conn
}

func want(t *testing.T, s *Server, query, expected string) {
	t.Helper()
	var got string
	if err := connect(t, s).QueryRow(t.Context(), query).Scan(&got); err != nil || got != expected {
		t.Errorf("%s = %q, %v; want %q", query, got, err, expected)
	}
}

// One database goes through every mishap in turn, since creating one takes seconds.
func TestDatabaseSurvivesMishaps(t *testing.T) {
	// The parent admits no other user, and the path is too long for a socket.
	dir := filepath.Join(t.TempDir(), "closed", `my "data", é `+strings.Repeat("long ", 30))
	cluster := filepath.Join(dir, folderName, clusterName)
	const saved = `SELECT word FROM saved`

	t.Run("killed while the database is created", func(t *testing.T) {
		kill, _ := serveElsewhere(t, dir)
		defer kill()
		must.Await(t, "initdb to begin", func() bool {
			_, err := os.Stat(cluster + ".new/PG_VERSION")
			return err == nil
		})
	})

	t.Run("killed while serving", func(t *testing.T) {
		kill, output := serveElsewhere(t, dir)
		defer kill()
		if !output.Scan() {
			t.Fatal("the server did not start")
		}
		if _, err := start(t, dir); !errors.Is(err, ErrInUse) {
			t.Errorf("a second server got %v, want ErrInUse", err)
		}
		visitor := must.Get(Visit(t.Context(), dir))(t)
		defer visitor.Stop()
		must.Get(connect(t, visitor).Exec(t.Context(), `CREATE TABLE saved AS SELECT 'tofu' AS word`))(t)
	})

	t.Run("PostgreSQL killed", func(t *testing.T) {
		server := must.Get(start(t, dir))(t)
		defer server.Stop()
		want(t, server, `SHOW fsync`, "on")
		want(t, server, `SHOW listen_addresses`, "")
		pidFile := must.Get(os.ReadFile(cluster + "/postmaster.pid"))(t)
		pid := must.Get(strconv.Atoi(strings.Fields(string(pidFile))[0]))(t)
		if err := syscall.Kill(pid, syscall.SIGKILL); err != nil {
			t.Fatal(err)
		}
		must.Await(t, "another PostgreSQL", func() bool { return syscall.Kill(pid, 0) != nil && server.folder.answers(t.Context()) })
		want(t, server, saved, "tofu")
	})

	t.Run("visited while stopped, with a stale process id in use", func(t *testing.T) {
		if err := os.WriteFile(cluster+"/postmaster.pid", []byte("1\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		visitor := must.Get(Visit(t.Context(), dir))(t)
		want(t, visitor, saved, "tofu")
		visitor.Stop()
		// Free only when no process of PostgreSQL's is left.
		must.Get(tryLock(filepath.Join(dir, folderName), 0))(t).Close()
	})
}

func TestVisitCreatesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "mistyped")
	if _, err := Visit(t.Context(), dir); err == nil || !strings.Contains(err.Error(), "--data") {
		t.Errorf("Visit = %v, want an error that names --data", err)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("Visit created the folder")
	}
}
