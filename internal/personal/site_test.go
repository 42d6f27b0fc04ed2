package personal_test

import (
	"context"
	"slices"
	"testing"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/lab"
	"github.com/tofulab/tofulab/internal/personal"
	"github.com/tofulab/tofulab/internal/postgres"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/sandbox"
)

func TestMain(m *testing.M) { postgrestest.Main(m) }

var (
	ada     = account.User{ID: postgrestest.Ada, Role: account.Admin}
	zoe     = account.User{ID: postgrestest.Zoe, Name: "Zoë Lefèvre", Role: account.Student}
	barbara = account.User{ID: postgrestest.Barbara, Role: account.Instructor}
)

// site has rows in every table, and an engine that is down.
type site struct {
	*personal.Service
	t   *testing.T
	url string
	db  *postgres.DB
}

func newSite(t *testing.T) *site {
	url := postgrestest.UsedURL(t)
	db := postgrestest.Open(t, url)
	down := func(context.Context, string) error { return sandbox.ErrUnavailable }
	return &site{personal.New(personal.Config{Store: db, Homes: lab.SavedIn(db), Remove: down}), t, url, db}
}

func (s *site) want(query string, rows ...string) {
	s.t.Helper()
	if got := postgrestest.Strings(s.t, s.url, query); !slices.Equal(got, rows) {
		s.t.Errorf("%s\n got %q\nwant %q", query, got, rows)
	}
}
