package web

import (
	"log/slog"
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/class"
	"github.com/tofulab/tofulab/internal/lesson"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/internal/warmup"
	"github.com/tofulab/tofulab/web/assets"
)

func TestMain(m *testing.M) { postgrestest.Main(m) }

const (
	testOrigin   = "http://classroom.test"
	testPassword = "correct horse battery"
)

// testSite is a site that is set up, with the admin "ada" and one class.
type testSite struct {
	t          *testing.T
	handler    http.Handler
	db         *postgres.DB
	accounts   *account.Service
	log        strings.Builder
	admin      *testBrowser
	setupToken string
	code       string
}

// sampleCourse is one lesson, with a block of every kind.
func sampleCourse(t *testing.T) *lesson.Course {
	return must.Get(lesson.LoadCourse(os.DirFS("../internal/lesson/testdata"), "every-block"))(t)
}

func newTestSite(t *testing.T, adjustments ...func(*Config)) *testSite {
	t.Helper()
	return newTestSiteOn(t, postgrestest.New(t), adjustments...)
}

func newTestSiteOn(t *testing.T, db *postgres.DB, adjustments ...func(*Config)) *testSite {
	t.Helper()
	s := &testSite{t: t, db: db}
	classes := class.NewService(s.db)
	s.accounts = account.NewService(s.db, classes)
	config := Config{
		Log: slog.New(slog.NewTextHandler(&s.log, nil)), Assets: &assets.Bundle{},
		Ready: s.db.Ping, Accounts: s.accounts, Classes: classes, Warmups: warmup.NewService(db, nil, nil),
		Course: func() *lesson.Course { return &lesson.Course{} },
	}
	for _, adjust := range adjustments {
		adjust(&config)
	}
	s.handler, s.admin = New(config), s.newBrowser()
	var err error
	if s.setupToken, err = s.accounts.NewSetupToken(t.Context()); err != nil {
		t.Fatal(err)
	}
	s.admin.post("/setup/"+s.setupToken, "name=Ada&username=ada&class=First&password="+testPassword).wantStatus(http.StatusSeeOther)
	first, err := s.db.Class(t.Context(), 1, 0)
	if err != nil {
		t.Fatal(err)
	}
	s.code = first.Code.String()
	return s
}

func (s *testSite) newBrowser() *testBrowser {
	return &testBrowser{site: s, cookies: map[string]*http.Cookie{}}
}

func (s *testSite) signUp(username string) *testBrowser {
	s.t.Helper()
	b := s.newBrowser()
	form := url.Values{"code": {s.code}, "name": {username}, "username": {username}, "password": {testPassword}}
	b.post("/signup", form.Encode()).wantStatus(http.StatusSeeOther)
	return b
}
