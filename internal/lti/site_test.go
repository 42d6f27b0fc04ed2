package lti_test

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"sync/atomic"
	"testing"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/assignment"
	"github.com/tofulab/tofulab/internal/class"
	"github.com/tofulab/tofulab/internal/lesson"
	"github.com/tofulab/tofulab/internal/lti"
	"github.com/tofulab/tofulab/internal/lti/ltitest"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
)

func TestMain(m *testing.M) { postgrestest.Main(m) }

const (
	origin = "https://lab.test"
	sample = "every-block"
)

// site is a server with one lesson, and a platform that is registered with it.
type site struct {
	*lti.Service
	t        *testing.T
	url      string
	db       *postgres.DB
	accounts *account.Service
	course   atomic.Pointer[lesson.Course]
	campus   *ltitest.Platform
}

func newSite(t *testing.T) *site {
	t.Parallel()
	s := &site{t: t, url: postgrestest.URL(t), campus: ltitest.New()}
	s.db = postgrestest.Open(t, s.url)
	s.accounts = account.NewService(s.db, class.NewService(s.db))
	s.course.Store(must.Get(lesson.LoadCourse(os.DirFS("../lesson/testdata"), sample))(t))
	s.Service = s.anotherServer()
	s.campus.URL = serve(t, s.campus)
	s.campus.ToolKeysURL = serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		keys, _ := s.PublicKeys(r.Context()) // Without them, the platform refuses what is signed.
		_ = json.NewEncoder(w).Encode(keys)
	}))
	must.Do(t, s.Register(t.Context(), account.Operator(), lti.Platform{}, s.campus.Registration()))
	return s
}

// anotherServer shares nothing with the others but the database.
func (s *site) anotherServer() *lti.Service {
	db := postgrestest.Open(s.t, s.url)
	return lti.New(lti.Config{
		Store: db, Accounts: s.accounts, Grades: assignment.NewService(db, nil), Log: slog.New(slog.DiscardHandler),
		Course: func(context.Context, *account.User) (*lesson.Course, error) { return s.course.Load(), nil },
	})
}

func serve(t *testing.T, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func (s *site) sql(statements string) { postgrestest.Exec(s.t, s.url, statements) }

// begin returns the secret of a new login, and the platform's answer to it.
func (s *site) begin(claims ltitest.Claims) (secret string, answer url.Values) {
	login := must.Get(s.Begin(s.t.Context(), origin, url.Values{"iss": {ltitest.Issuer}, "login_hint": {"someone"}}))(s.t)
	return login.Secret, s.campus.Answer(must.Get(url.Parse(login.URL))(s.t).Query(), claims)
}

func (s *site) finish(secret string, answer url.Values) (lti.Arrival, error) {
	return s.Launch(s.t.Context(), account.Client{}, secret, answer)
}

// launch must succeed. It returns whom it signed in, and where it leads.
func (s *site) launch(claims ltitest.Claims) (account.User, lti.Arrival) {
	s.t.Helper()
	arrival := must.Get(s.finish(s.begin(claims)))(s.t)
	login := must.Get(s.accounts.Authenticate(s.t.Context(), arrival.Token))(s.t)
	arrival.Token = ""
	return login.User, arrival
}

func (s *site) wantRefusal(what string, err error, id string) {
	s.t.Helper()
	same(s.t, what, refusaltest.ID(err), id)
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
