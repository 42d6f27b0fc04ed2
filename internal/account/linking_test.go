package account_test

import (
	"errors"
	"testing"
	"time"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
)

// signOn signs in an identity for which its issuer claims a role.
func (s *site) signOn(subject string, claimed account.Role) account.Login {
	s.t.Helper()
	return s.login(s.SignInAs(s.t.Context(), newBrowser(), identity(subject), claimed, time.Hour))
}

// signUpAs makes an identity's account through the class.
func (s *site) signUpAs(subject string) account.Login {
	s.t.Helper()
	profile := account.Profile{Identity: identity(subject), Username: subject}
	must.Do(s.t, s.SignUpAs(s.t.Context(), newBrowser(), profile, account.Admission{Code: s.code}))
	return s.signOn(subject, account.Student)
}

func (s *site) link(login account.Login, subject string) error {
	return s.Link(s.t.Context(), login, account.Profile{Identity: identity(subject)})
}

func (s *site) wantRole(signInName string, want account.Role) {
	s.t.Helper()
	if user, err := s.Named(s.t.Context(), signInName); err != nil || user.Role != want {
		s.t.Errorf("%s has the role %q (%v), want %s", signInName, user.Role, err, want)
	}
}

// wantWaysIn counts all that lets someone into an account.
func (s *site) wantWaysIn(user account.User, hasPassword bool, links, logins int) {
	s.t.Helper()
	ways, err := s.WaysIn(s.t.Context(), user)
	live, loginsErr := s.Logins(s.t.Context(), user)
	must.Do(s.t, errors.Join(err, loginsErr))
	if ways.HasPassword != hasPassword || len(ways.Links) != links || len(live) != logins {
		s.t.Errorf("%+v and %d logins, want a password: %v, %d links and %d logins", ways, len(live), hasPassword, links, logins)
	}
}

func (s *site) resetByLink(user account.User) {
	s.t.Helper()
	_, token, err := s.NewResetToken(s.t.Context(), s.admin, user.ID)
	must.Do(s.t, err)
	s.login(s.ResetPassword(s.t.Context(), newBrowser(), token, password))
}

func (s *site) resetByCode(user account.User) account.Login {
	s.t.Helper()
	code, err := s.NewResetCode(s.t.Context(), account.ResetGrant{GiverID: s.admin.ID, ClassID: 1, UserID: user.ID})
	must.Do(s.t, err)
	return s.login(s.UseResetCode(s.t.Context(), newBrowser(), user.SignInName, code, password))
}

func TestAnIssuerTakesAwayOnlyTheRoleThatItGave(t *testing.T) {
	const student, instructor, admin = account.Student, account.Instructor, account.Admin
	s := newSite(t)
	grace := s.signUpAs("grace").User
	for _, step := range []struct{ setByHand, claimed, want account.Role }{
		{"", instructor, instructor},
		{"", admin, admin},
		{"", instructor, instructor},
		{"", student, student},
		{instructor, student, instructor},
		{"", admin, admin},
		{"", student, instructor},
		{student, instructor, instructor},
		{admin, student, admin},
	} {
		if step.setByHand != "" {
			must.Do(t, s.SetRole(t.Context(), s.admin, grace.ID, step.setByHand))
		}
		if got := s.signOn("grace", step.claimed).User.Role; got != step.want {
			t.Fatalf("%+v gave %s", step, got)
		}
	}
}

func TestAClaimNeverDemotesTheLastAdmin(t *testing.T) {
	s := newSite(t)
	subjects := []string{"grace", "alan"}
	for _, subject := range subjects {
		s.signUpAs(subject)
		s.signOn(subject, account.Admin)
	}
	must.Do(t, s.SetRole(t.Context(), s.admin, s.admin.ID, account.Student))
	outcomes := together(2, func(i int) error { return s.Claim(t.Context(), identity(subjects[i]), account.Student) })
	roles := map[account.Role]string{}
	for _, subject := range subjects {
		roles[s.signOn(subject, account.Student).User.Role] = subject
	}
	if outcomes["ok"] != 2 || roles[account.Admin] == "" || roles[account.Student] == "" {
		t.Fatalf("two withdrawals at once gave %v and left %v", outcomes, roles)
	}
	must.Do(t, s.SetRole(t.Context(), account.Operator(), s.admin.ID, account.Admin))
	s.signOn(roles[account.Admin], account.Student)
	s.wantRole(roles[account.Admin], account.Student)
}

func TestAnIdentityAndAnAccountEachHaveOneLink(t *testing.T) {
	s := newSite(t)
	grace, alan := s.signUp("grace"), s.signUp("alan")
	elsewhere := s.login(s.SignIn(t.Context(), newBrowser(), "grace", password))
	must.Do(t, s.link(grace, "g"))
	must.Do(t, s.link(grace, "g"))
	s.wantWaysIn(grace.User, true, 1, 1)
	refusaltest.Want(t, s.link(elsewhere, "e"), "site.error.signed_out")
	refusaltest.Want(t, s.link(grace, "other"), "identity.issuer_taken")
	refusaltest.Want(t, s.link(alan, "g"), "identity.taken")

	issuer := identity("").Issuer
	s.signOn("g", account.Instructor)
	refusaltest.Want(t, s.Unlink(t.Context(), alan.User, grace.User, issuer), "identity.made_account")
	must.Do(t, s.Unlink(t.Context(), grace.User, grace.User, issuer))
	s.wantRole("grace", account.Student)
	refusaltest.Want(t, s.Unlink(t.Context(), grace.User, grace.User, issuer), "identity.not_linked")

	made := s.signUpAs("made").User
	refusaltest.Want(t, s.Unlink(t.Context(), made, made, issuer), "identity.made_account")
	must.Do(t, s.Unlink(t.Context(), account.Operator(), made, issuer))
	s.wantWaysIn(made, false, 0, 0)
}

func TestAResetEndsTheLinkOfWhoeverHadTheAccount(t *testing.T) {
	s := newSite(t)
	for address, reset := range map[string]func(account.User){
		"link@example.org": s.resetByLink,
		"code@example.org": func(user account.User) { s.resetByCode(user) },
	} {
		squatter := s.signUp(address)
		must.Do(t, s.link(squatter, "squatter"))
		reset(squatter.User)
		if _, err := s.SignInAs(t.Context(), newBrowser(), identity("squatter"), account.Student, time.Hour); !errors.Is(err, account.ErrNotFound) {
			t.Errorf("%s: the squatter's sign-in gave %v", address, err)
		}
		s.wantWaysIn(squatter.User, true, 0, 1)
	}
}

func TestAResetCodeLendsAPasswordAndAResetLinkGivesOne(t *testing.T) {
	s := newSite(t)
	grace := s.signUpAs("grace").User
	borrower := s.resetByCode(grace)
	must.Do(t, s.Link(t.Context(), borrower, account.Profile{Identity: account.Identity{Issuer: "https://other.example.org", Subject: "x"}}))
	must.Do(t, s.ChangePassword(t.Context(), newBrowser(), borrower, password, "another password"))
	s.wantWaysIn(grace, true, 2, 1)
	s.signOn("grace", account.Student)
	s.wantWaysIn(grace, false, 1, 1)

	s.resetByCode(grace)
	s.resetByLink(grace)
	s.signOn("grace", account.Student)
	s.wantWaysIn(grace, true, 1, 2)
}

func TestWithoutAPasswordOnlyARecentLoginIsReconfirmed(t *testing.T) {
	s := newSite(t)
	must.Do(t, s.Reconfirm(t.Context(), newBrowser(), s.signUpAs("grace"), ""))
	postgrestest.Exec(t, s.url, `UPDATE logins SET created_at = now() - interval '11 minutes'`)
	grace, err := s.Named(t.Context(), "grace")
	must.Do(t, err)
	logins, err := s.Logins(t.Context(), grace)
	must.Do(t, err)
	refusaltest.Want(t, s.Reconfirm(t.Context(), newBrowser(), logins[0], ""), "identity.not_recent")
	refusaltest.Want(t, s.ChangePassword(t.Context(), newBrowser(), logins[0], "", password), "account.password.wrong")
}

func TestAnIssuerThatMovesKeepsItsAccounts(t *testing.T) {
	s := newSite(t)
	const to = "https://login.example.org"
	grace := s.signUpAs("grace").User
	s.signUpAs("early")
	_, err := s.FindOrCreate(t.Context(), account.Profile{Identity: account.Identity{Issuer: to, Subject: "early"}}, account.Student)
	must.Do(t, err)
	moved, err := s.MoveIssuer(t.Context(), identity("").Issuer, to)
	must.Do(t, err)
	if found, err := s.UserOf(t.Context(), account.Identity{Issuer: to, Subject: "grace"}); moved != 1 || found != grace {
		t.Errorf("moved %d, and found %v, %v", moved, found, err)
	}
}
