package account_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/refusal"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
)

func TestSetupLinksCreateOneAdminBetweenThem(t *testing.T) {
	s := emptySite(t)
	tokens := make([]string, 3)
	for i := range tokens {
		var err error
		tokens[i], err = s.NewSetupToken(t.Context())
		must.Do(t, err)
	}
	refusaltest.Want(t, s.CheckSetupToken(t.Context(), "guess"), "account.setup.gone")
	outcomes := together(6, func(i int) error {
		_, _, err := s.SetUp(t.Context(), newBrowser(), tokens[i%3], applicant(fmt.Sprint("admin", i)))
		return err
	})
	if outcomes["ok"] != 1 || outcomes["account.setup.gone"] != 5 {
		t.Errorf("outcomes = %v, want one admin and five refusals", outcomes)
	}
	if token, err := s.NewSetupToken(t.Context()); token != "" || err != nil {
		t.Errorf("NewSetupToken = %q, %v after set-up, want none", token, err)
	}
}

func TestSignUpNeedsACodeUntilAnAdminOpensIt(t *testing.T) {
	s := newSite(t)
	_, err := s.SignUp(t.Context(), newBrowser(), applicant("grace"), " ")
	refusaltest.Want(t, err, "class.code.missing")
	must.Do(t, s.SetSignUpOpen(t.Context(), s.admin, true))
	_, err = s.SignUp(t.Context(), newBrowser(), applicant("grace"), "WRONG")
	refusaltest.Want(t, err, "class.code.wrong")
	if user := s.login(s.SignUp(t.Context(), newBrowser(), applicant("grace"), "")).User; user.Role != account.Student {
		t.Errorf("role = %s, want student", user.Role)
	}
}

func TestSignUpNamesTheFieldAtFault(t *testing.T) {
	s := newSite(t)
	for _, c := range []struct{ name, signInName, password, field, id string }{
		{" \u3000\u200b", "grace", password, "name", "account.name.missing"},
		{strings.Repeat("é", 101), "grace", password, "name", "account.too_long"},
		{"Grace\x1b[2J", "grace", password, "name", "account.name.unprintable"},
		{"Grace\u202e", "grace", password, "name", "account.name.unprintable"},
		{"Grace", "grace/hopper", password, "username", "account.username.invalid"},
		{"Grace", "g", password, "username", "account.username.invalid"},
		{"Grace", "grace@", password, "username", "account.email.invalid"},
		{"Grace", "G <g@example.org>", password, "username", "account.email.invalid"},
		{"Grace", " ＡＤＡ ", password, "username", "account.username.taken"},
		{"Grace", "grace", "ぱすわーど", "password", "account.password.short"},
		{"Grace", "grace", strings.Repeat("x", 257), "password", "account.too_long"},
		{"Grace", "grace.hopper", "Grace.Hopper", "password", "account.password.same_as_name"},
	} {
		_, err := s.SignUp(t.Context(), newBrowser(), account.Application{Name: c.name, SignInName: c.signInName, Password: c.password}, s.code)
		if fields, _ := errors.AsType[refusal.Fields](err); len(fields) != 1 || fields[c.field] == nil || refusaltest.ID(err) != c.id {
			t.Errorf("%q: got %v, want %s on %s alone", c, err, c.id, c.field)
		}
	}
}

func TestSignInForgivesTheKeyboard(t *testing.T) {
	s := newSite(t)
	emile := account.Application{Name: " E\u0301mile \u00a0Baudot ", SignInName: "Emile@Example.org", Password: "cafe\u0301 au lait"}
	s.login(s.SignUp(t.Context(), newBrowser(), emile, s.code))
	user := s.login(s.SignIn(t.Context(), newBrowser(), " EMILE＠example.org", "café au ｌａｉｔ")).User
	if user.Name != "Émile Baudot" || user.SignInName != "emile@example.org" {
		t.Errorf("user = %+v, want tidied names", user)
	}
	for _, name := range []string{"emile@example.org", "nobody", "", "a\x00b"} {
		_, err := s.SignIn(t.Context(), newBrowser(), name, "Café au lait")
		refusaltest.Want(t, err, "account.signin.wrong")
	}
}

func TestClassroomSignsUpDespiteTyposAndAPrankster(t *testing.T) {
	const students = 300
	s := newSite(t)
	// The prankster goes first, with a script that drops its cookies.
	pranks := together(1000, func(i int) error {
		_, err := s.SignUp(t.Context(), newBrowser(), applicant("prankster"), fmt.Sprint("GUESS", i))
		return err
	})
	if pranks["class.code.too_many"] == 0 {
		t.Fatalf("the prankster was never stopped: %v", pranks)
	}
	// In rows of ten, so that no wait for a hash depends on the machine's speed.
	for row := range students / 10 {
		outcomes := together(10, func(seat int) error {
			browser, student := newBrowser(), applicant(fmt.Sprint("student", row, "-", seat))
			for _, typo := range []string{s.code[1:], s.code + "X"} {
				if _, err := s.SignUp(t.Context(), browser, student, typo); err == nil {
					return errors.New("a typo was admitted")
				}
			}
			_, err := s.SignUp(t.Context(), browser, student, strings.ToLower(s.code))
			return err
		})
		if outcomes["ok"] != 10 {
			t.Fatalf("row %d: %v", row, outcomes)
		}
	}
	classes, err := s.classes.Of(t.Context(), s.admin)
	if err != nil || classes[0].Students != students {
		t.Errorf("classes = %+v, %v; want %d students", classes, err, students)
	}
}

func TestNameServesAsUsername(t *testing.T) {
	s := newSite(t)
	for name, typedLater := range map[string]string{"山田　花子": "山田花子", "ジョン・スミス": "ｼﾞｮﾝ ｽﾐｽ", "Zoé O’Neil": "zoé o'neil"} {
		joined := s.login(s.SignUp(t.Context(), newBrowser(), account.Application{Name: name, Password: password}, s.code))
		if again := s.login(s.SignIn(t.Context(), newBrowser(), typedLater, password)); again.User != joined.User {
			t.Errorf("%s signed in as %+v", name, again.User)
		}
	}
	_, err := s.SignUp(t.Context(), newBrowser(), account.Application{Name: "山田 花子", Password: password}, s.code)
	refusaltest.Want(t, err, "account.username.name_taken")
}
