package account_test

import (
	"context"
	"errors"
	"testing"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
)

func (s *site) wantLogins(user account.User, want int) {
	s.t.Helper()
	if logins, err := s.Logins(s.t.Context(), user); err != nil || len(logins) != want {
		s.t.Errorf("%s has %d logins (%v), want %d", user.SignInName, len(logins), err, want)
	}
}

func TestGuessingStopsButCannotLockTheOwnerOut(t *testing.T) {
	s := newSite(t)
	own := newBrowser()
	s.login(s.SignUp(t.Context(), own, applicant("grace"), s.code))
	// The limit is the same for a name with no account, or it would tell them apart.
	for _, name := range []string{"grace", "nobody"} {
		outcomes := together(40, func(int) error {
			_, err := s.SignIn(t.Context(), newBrowser(), name, "a guess")
			return err
		})
		if outcomes["account.signin.wrong"] != 10 || outcomes["account.too_many"] != 30 {
			t.Errorf("guesses at %s: %v, want 10 checked and 30 refused", name, outcomes)
		}
	}
	_, err := s.SignIn(t.Context(), newBrowser(), "grace", password)
	refusaltest.Want(t, err, "account.too_many")
	s.login(s.SignIn(t.Context(), own, "grace", password))
	s.login(s.SignIn(t.Context(), newBrowser(), "ada", password))
}

func TestANewPasswordTakesAwayOtherBrowsersOwnGuesses(t *testing.T) {
	s := newSite(t)
	own, thief := newBrowser(), newBrowser()
	here := s.login(s.SignUp(t.Context(), own, applicant("grace"), s.code))
	s.login(s.SignIn(t.Context(), thief, "grace", password))
	must.Do(t, s.ChangePassword(t.Context(), own, here, password, "new password"))
	outcomes := together(20, func(int) error {
		_, err := s.SignIn(t.Context(), thief, "grace", "a guess")
		return err
	})
	if outcomes["account.signin.wrong"] != 10 {
		t.Errorf("guesses: %v, want 10 checked", outcomes)
	}
	_, err := s.SignIn(t.Context(), newBrowser(), "grace", "a guess")
	refusaltest.Want(t, err, "account.too_many")
	s.login(s.SignIn(t.Context(), own, "grace", "new password"))
}

func TestLoginsExpire(t *testing.T) {
	s := newSite(t)
	token, err := s.SignIn(t.Context(), newBrowser(), "ada", password)
	s.login(token, err)
	postgrestest.Exec(t, s.url, `UPDATE logins SET expires_at = expires_at - interval '30 days'`)
	if _, err := s.Authenticate(t.Context(), token); !errors.Is(err, account.ErrNotFound) {
		t.Errorf("Authenticate = %v after 30 days, want ErrNotFound", err)
	}
}

func TestOnlyItsOwnerRevokesALogin(t *testing.T) {
	s := newSite(t)
	grace := s.signUp("grace")
	must.Do(t, s.Revoke(t.Context(), s.signUp("mallory").User, grace.ID))
	s.wantLogins(grace.User, 1)
	must.Do(t, s.Revoke(t.Context(), grace.User, grace.ID))
	s.wantLogins(grace.User, 0)
}

func TestChangingAPasswordEndsOtherLoginsAndTheirConnections(t *testing.T) {
	s := newSite(t)
	here := s.signUp("grace")
	kept, stopKept := s.WhileSignedIn(t.Context(), here)
	defer stopKept()
	ended, stopEnded := s.WhileSignedIn(t.Context(), s.login(s.SignIn(t.Context(), newBrowser(), "grace", password)))
	defer stopEnded()
	_, resetToken, err := s.NewResetToken(t.Context(), s.admin, here.User.ID)
	must.Do(t, err)

	refusaltest.Want(t, s.ChangePassword(t.Context(), newBrowser(), here, "a guess", "new password"), "account.password.wrong")
	s.wantLogins(here.User, 2)
	must.Do(t, s.ChangePassword(t.Context(), newBrowser(), here, password, "new password"))
	s.wantLogins(here.User, 1)

	<-ended.Done()
	if !errors.Is(context.Cause(ended), account.ErrSignedOut) || kept.Err() != nil {
		t.Errorf("other connection: %v, this one: %v; want only the other signed out", context.Cause(ended), kept.Err())
	}
	_, err = s.SignIn(t.Context(), newBrowser(), "grace", password)
	refusaltest.Want(t, err, "account.signin.wrong")
	_, err = s.ResetTokenUser(t.Context(), resetToken)
	refusaltest.Want(t, err, "account.reset.gone")
}

func TestResetLinkWorksOnceAndNotForLong(t *testing.T) {
	s := newSite(t)
	before := s.signUp("grace")
	newLink := func() string {
		_, token, err := s.NewResetToken(t.Context(), s.admin, before.User.ID)
		must.Do(t, err)
		return token
	}
	reset := func(token, password string) error {
		_, err := s.ResetPassword(t.Context(), newBrowser(), token, password)
		return err
	}
	replaced, expired := newLink(), newLink()
	refusaltest.Want(t, reset(replaced, "new password"), "account.reset.gone")
	postgrestest.Exec(t, s.url, `UPDATE password_links SET expires_at = expires_at - interval '24 hours'`)
	refusaltest.Want(t, reset(expired, "new password"), "account.reset.gone")

	token := newLink()
	refusaltest.Want(t, reset(token, "short"), "account.password.short")
	if outcomes := together(4, func(int) error { return reset(token, "new password") }); outcomes["ok"] != 1 || outcomes["account.reset.gone"] != 3 {
		t.Errorf("outcomes = %v, want one reset", outcomes)
	}
	s.wantLogins(before.User, 1)
	s.login(s.SignIn(t.Context(), newBrowser(), "grace", "new password"))
}
