package authoring_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"log/slog"
	"maps"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/authoring"
	"github.com/tofulab/tofulab/internal/lesson"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
)

func TestMain(m *testing.M) { postgrestest.Main(m) }

// site is one server of a site with the built-in lesson "basics".
type site struct {
	*authoring.Service
	t   *testing.T
	url string
	db  *postgres.DB
	ada account.User // An instructor.
}

func newSite(t *testing.T, adjustments ...func(*authoring.Config)) *site {
	t.Helper()
	s := &site{t: t, url: postgrestest.URL(t)}
	s.db = postgrestest.Open(t, s.url)
	s.ada = s.user("ada", account.Instructor)
	return s.anotherServer(adjustments...)
}

func (s *site) anotherServer(adjustments ...func(*authoring.Config)) *site {
	builtIn := fstest.MapFS{"basics/lesson.md": {Data: []byte("# Basics\n\n```sh run in=~/basics/one\nls ~/basics ~/basics-two\n```\n```sh run in=basics\npwd\n```\n")}}
	config := authoring.Config{
		Store: s.db, BuiltIn: builtIn, Base: must.Get(lesson.LoadCourse(builtIn))(s.t), Log: slog.New(slog.NewTextHandler(s.t.Output(), nil)),
	}
	for _, adjust := range adjustments {
		adjust(&config)
	}
	other := *s
	other.Service = authoring.New(config)
	s.t.Cleanup(other.Close)
	return &other
}

func (s *site) user(name string, role account.Role) account.User {
	return must.Get(s.db.CreateUser(s.t.Context(), account.NewUser{Name: name, SignInName: name, Role: role}))(s.t)
}

func (s *site) lesson(id string) authoring.Lesson {
	s.t.Helper()
	return must.Get(s.Lesson(s.t.Context(), s.ada, id))(s.t)
}

// create makes a lesson of Ada's that has only a text.
func (s *site) create(id, text string) authoring.Lesson {
	s.t.Helper()
	must.Get(s.Import(s.t.Context(), s.ada, id, zipOf(s.t, map[string]string{"lesson.md": text})))(s.t)
	return s.lesson(id)
}

func (s *site) files(id string) map[string]string {
	files := map[string]string{}
	for _, file := range must.Get(s.Draft(s.t.Context(), s.lesson(id)))(s.t).Files {
		files[file.Path] = string(file.Data)
	}
	return files
}

func ref(path, seen string) authoring.Ref {
	return authoring.Ref{Path: path, Base: authoring.Hash([]byte(seen))}
}

func (s *site) rewrite(id, text string) {
	s.t.Helper()
	must.Get(s.Save(s.t.Context(), s.lesson(id), ref("lesson.md", s.files(id)["lesson.md"]), []byte(text), ""))(s.t)
}

func (s *site) standing(id string) authoring.Standing {
	return must.Get(s.Standing(s.t.Context(), s.lesson(id), s.Base))(s.t)
}

// publish stores a pass in place of a test, which takes seconds and has a test of its own.
func (s *site) publish(id string) {
	s.t.Helper()
	ctx, standing := s.t.Context(), s.standing(id)
	test := authoring.Test{Digest: standing.Digest, State: authoring.Passed}
	must.Do(s.t, s.db.BeginLessonTest(ctx, id, test, time.Minute, 1))
	must.Do(s.t, s.db.NoteLessonTest(ctx, id, test, zipOf(s.t, s.files(id)), 0))
	must.Do(s.t, s.Publish(ctx, s.ada, standing.Lesson, standing.Digest, standing.Live))
}

// title is "" if the reader cannot reach the lesson.
func (s *site) title(reader *account.User, id string) string {
	if l, ok := must.Get(s.Curate(s.t.Context(), reader, s.Base))(s.t).Lesson(id); ok {
		return l.Own().Title
	}
	return ""
}

func zipOf(t *testing.T, files map[string]string, adjustments ...func(*zip.FileHeader)) []byte {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		for _, adjust := range adjustments {
			adjust(header)
		}
		must.Get(must.Get(writer.CreateHeader(header))(t).Write([]byte(files[name])))(t)
	}
	must.Do(t, writer.Close())
	return archive.Bytes()
}

func asLink(header *zip.FileHeader) { header.SetMode(fs.ModeSymlink) }
