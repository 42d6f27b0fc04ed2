package account_test

import (
	"testing"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
)

func TestAdminsDemotingEachOtherLeaveOne(t *testing.T) {
	s := newSite(t)
	admins := []int64{s.admin.ID, postgrestest.User(t, s.db)}
	for range 10 {
		for _, id := range admins {
			must.Do(t, s.SetRole(t.Context(), s.admin, id, account.Admin))
		}
		outcomes := together(2, func(i int) error { return s.SetRole(t.Context(), s.admin, admins[i], account.Student) })
		if outcomes["ok"] != 1 || outcomes["account.role.last_admin"] != 1 {
			t.Fatalf("outcomes = %v, want one demotion and one refusal", outcomes)
		}
	}
	refusaltest.Want(t, s.SetRole(t.Context(), s.admin, s.admin.ID, "root"), "account.role.unknown")
	refusaltest.Want(t, s.SetRole(t.Context(), s.admin, 999, account.Admin), "account.no_such_user")
}

func TestUsersAreSearchedAndPaged(t *testing.T) {
	s := emptySite(t)
	postgrestest.Exec(t, s.url, `
		INSERT INTO users (name, username, role) SELECT 'Student', 's' || n, 'student' FROM generate_series(1, 120) n;
		INSERT INTO users (name, email, role) VALUES ('Émile 100%', 'eb@example.org', 'student'),
			('İpek Yılmaz', 'y@example.org', 'student'), ('ΝΙΚΟΣ Παππάς', 'n@example.org', 'student')`)
	for _, c := range []struct {
		text                       string
		page, number, shown, total int
		first                      string
	}{
		{"", -1, 1, 50, 123, "eb@example.org"},
		{"", 2, 2, 50, 123, "s49"},
		{"", 1 << 62, 3, 23, 123, "s99"},
		{" éMILE", 1, 1, 1, 1, "eb@example.org"},
		{"%", 1, 1, 1, 1, "eb@example.org"},
		{"İpek", 1, 1, 1, 1, "y@example.org"},
		{"ΝΙΚΟΣ", 1, 1, 1, 1, "n@example.org"},
		{"Παππάς", 1, 1, 1, 1, "n@example.org"},
		{"Ｓ12", 1, 1, 2, 2, "s12"},
	} {
		page, err := s.Users(t.Context(), account.Operator(), c.text, c.page)
		must.Do(t, err)
		if page.Number != c.number || len(page.Users) != c.shown || page.Total != c.total || page.Users[0].SignInName != c.first {
			t.Errorf("%+v: got %+v", c, page)
		}
	}
}
