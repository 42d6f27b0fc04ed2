package account_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
)

func identity(subject string) account.Identity {
	return account.Identity{Issuer: "https://id.example.org", Subject: subject}
}

func TestAnIdentityGetsOneAccountWithoutAPassword(t *testing.T) {
	s := newSite(t)
	profile := account.Profile{Identity: identity("1"), Name: "Zoé Noël"}
	outcomes := together(8, func(int) error {
		_, err := s.FindOrCreate(t.Context(), profile, account.Student)
		return err
	})
	users, err := s.AllUsers(t.Context(), "zoé")
	must.Do(t, err)
	if outcomes["ok"] != 8 || len(users) != 1 {
		t.Fatalf("eight first visits at once gave %v and the users %v", outcomes, users)
	}
	if login := s.login(s.StartLogin(t.Context(), newBrowser(), users[0])); login.User != users[0] {
		t.Errorf("signed in as %v", login.User)
	}
	_, err = s.SignIn(t.Context(), newBrowser(), users[0].SignInName, "")
	refusaltest.Want(t, err, "account.signin.wrong")

	profile.Issuer = "https://other.example.org"
	other, err := s.FindOrCreate(t.Context(), profile, account.Student)
	must.Do(t, err)
	if other.ID == users[0].ID {
		t.Error("another issuer's subject of the same name got the account")
	}
	for _, subject := range []string{"", "a\x00", "caf\xe9", strings.Repeat("x", 256)} {
		_, err := s.FindOrCreate(t.Context(), account.Profile{Identity: identity(subject)}, account.Student)
		refusaltest.Want(t, err, "identity.unusable")
	}
}

func TestAProfileNamesItsAccountAndTakesNoOther(t *testing.T) {
	s := newSite(t)
	s.signUp("taken@example.org")
	for i, c := range []struct {
		profile          account.Profile
		name, signInName string
	}{
		{account.Profile{Name: "Grace", Email: "Grace@Example.org", EmailVerified: true}, "Grace", "grace@example.org"},
		{account.Profile{Email: "dean@example.org"}, "dean@example.org", "dean"},
		{account.Profile{Name: "Head", Username: "head@example.org"}, "Head", "head"},
		{account.Profile{Name: "Owner", Email: "taken@example.org", EmailVerified: true}, "Owner", "owner"},
		{account.Profile{Name: "Ada", Email: "ada", EmailVerified: true}, "Ada", "ada-2"},
		{account.Profile{Name: "山田 太郎"}, "山田 太郎", "山田太郎"},
		{account.Profile{Name: "<b>\x00\u202ex\xff"}, "<b> x", "user"},
		{account.Profile{Name: strings.Repeat("é", 300)}, strings.Repeat("é", 100), strings.Repeat("é", 33)},
		{account.Profile{}, "user", "user-2"},
	} {
		c.profile.Identity = identity(strconv.Itoa(i))
		user, err := s.FindOrCreate(t.Context(), c.profile, account.Student)
		must.Do(t, err)
		if user.Name != c.name || user.SignInName != c.signInName {
			t.Errorf("%+v became %q, %q", c.profile, user.Name, user.SignInName)
		}
	}
}
