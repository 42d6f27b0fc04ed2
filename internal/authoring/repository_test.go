package authoring_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/authoring"
	"github.com/tofulab/tofulab/internal/gitsource"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
)

const token = "s3cret-token"

type repository struct {
	t   *testing.T
	dir string
}

func newRepository(t *testing.T) repository {
	r := repository{t, t.TempDir()}
	r.git("init", "-b", "course")
	r.commit("lessons/one/lesson.md", "# One\n\nSee [basics](/lessons/basics).\n")
	return r
}

func (r repository) git(args ...string) {
	r.t.Helper()
	command := exec.Command("git", append([]string{"-C", r.dir, "-c", "user.name=Ada", "-c", "user.email=ada@example.org"}, args...)...)
	command.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull)
	if output, err := command.CombinedOutput(); err != nil {
		r.t.Fatalf("git %v: %v\n%s", args, err, output)
	}
}

func (r repository) commit(name, text string) {
	must.Do(r.t, os.MkdirAll(filepath.Dir(filepath.Join(r.dir, name)), 0o755))
	must.Do(r.t, os.WriteFile(filepath.Join(r.dir, name), []byte(text), 0o644))
	r.git("add", "-A")
	r.git("commit", "-m", "Edit")
}

// serve uses git's own server, which here quotes a wrong password back.
func (r repository) serve() *httptest.Server {
	backend := &cgi.Handler{
		Path: must.Get(exec.LookPath("git"))(r.t), Args: []string{"http-backend"}, Stderr: io.Discard,
		Env: []string{"GIT_PROJECT_ROOT=" + r.dir, "GIT_HTTP_EXPORT_ALL=1"},
	}
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if _, password, _ := request.BasicAuth(); password != token {
			http.Error(w, "refused "+password+" "+request.Header.Get("Authorization"), http.StatusUnauthorized)
			return
		}
		backend.ServeHTTP(w, request)
	}))
	r.t.Cleanup(server.Close)
	return server
}

func (s *site) wantSynced(admin account.User, title, problem string) {
	s.t.Helper()
	r, _, err := s.Repository(s.t.Context(), admin)
	must.Do(s.t, err)
	if got := s.title(nil, "one"); got != title || !strings.Contains(r.Problem, problem) || problem == "" && r.Problem != "" {
		s.t.Errorf("serving %q with the problem %q, want %q and %q", got, r.Problem, title, problem)
	}
	if shown := fmt.Sprintf("%+v", r); strings.Contains(shown, "s3cret") || strings.Contains(shown, "Z2l0OnMz") {
		s.t.Errorf("the password is in %s", shown)
	}
}

func TestABrokenCommitLeavesTheLastGoodOne(t *testing.T) {
	repo, s, ctx := newRepository(t), newSite(t), t.Context()
	admin, source := s.user("root", account.Admin), gitsource.Source{Address: repo.dir, Folder: "/lessons/"}
	refusaltest.Want(t, s.SetRepository(ctx, s.ada, source), "authoring.error.admins_only")
	must.Do(t, s.SetRepository(ctx, admin, source))
	s.wantSynced(admin, "One", "")
	refusaltest.Want(t, s.Create(ctx, s.ada, "one", ""), "authoring.error.id_taken")

	s.create("hers", "# Hers")
	for problem, spoil := range map[string]func(){
		"one/lesson.md:3: no lesson has the id": func() { repo.commit("lessons/one/lesson.md", "# Two\n\n[a](/lessons/none)\n") },
		"the folder is one lesson":              func() { repo.commit("lessons/lesson.md", "# Top\n\nText.\n") },
		"instructor's lesson":                   func() { repo.commit("lessons/hers.md", "# Mine now\n\nText.\n") },
		"one/out is a symbolic link": func() {
			must.Do(t, os.Symlink("../../elsewhere", filepath.Join(repo.dir, "lessons/one/out")))
			repo.commit("elsewhere", "")
		},
	} {
		spoil()
		must.Do(t, s.Sync(ctx, admin))
		s.anotherServer().wantSynced(admin, "One", problem)
		repo.git("reset", "--hard", "HEAD~")
	}

	repo.commit("lessons/one/lesson.md", "# Three\n\nText.\n")
	postgrestest.Exec(t, s.url, `UPDATE lesson_repository SET checked_at = now() - interval '1 hour'`)
	s.anotherServer()
	for deadline := time.Now().Add(time.Minute); s.title(nil, "one") == "One" && time.Now().Before(deadline); {
		time.Sleep(20 * time.Millisecond)
	}
	s.wantSynced(admin, "Three", "")
	must.Do(t, s.SetRepository(ctx, admin, gitsource.Source{}))
	s.wantSynced(admin, "", "")
}

func TestSyncOverHTTPS(t *testing.T) {
	repo, ctx := newRepository(t), t.Context()
	repo.commit("lessons/one/files/a.txt", strings.Repeat("line\n", 500))
	repo.commit("lessons/one/files/b.txt", strings.Repeat("line\n", 499)) // Sent as a delta.
	server := repo.serve()
	s := newSite(t, func(c *authoring.Config) { c.Transport = server.Client().Transport })
	admin, address := s.user("root", account.Admin), server.URL+"/.git"
	set := func(source gitsource.Source, title, problem string) {
		t.Helper()
		must.Do(t, s.SetRepository(ctx, admin, source))
		s.wantSynced(admin, title, problem)
	}
	set(gitsource.Source{Address: address, Password: "s3cret-wrong"}, "", "authentication required")
	set(gitsource.Source{Address: address, Password: token, Folder: "lessons"}, "One", "")
	set(gitsource.Source{Address: address, Branch: "none"}, "One", "find the branch none")
	set(gitsource.Source{Address: address, Branch: "course", Folder: "none"}, "One", `find the folder "none"`)
	repo.commit("zeros", strings.Repeat("\x00", 129<<20))
	set(gitsource.Source{Address: address, Folder: "lessons"}, "One", "unpacks to more than 128 MiB")
	set(gitsource.Source{Address: server.URL + "/other"}, "One", "authentication required")

	for _, bad := range []string{strings.Replace(address, "https", "http", 1), strings.Replace(address, "//", "//me:s3cret@", 1), "lessons"} {
		refusaltest.Want(t, s.SetRepository(ctx, admin, gitsource.Source{Address: bad}), "authoring.repository.bad_address")
	}
	refusaltest.Want(t, s.SetRepository(ctx, admin, gitsource.Source{Address: address, Folder: "../x"}), "authoring.repository.bad_folder")
}
