package lti_test

import (
	"encoding/json"
	"errors"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/lti"
	"github.com/tofulab/tofulab/internal/lti/ltitest"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/refusal"
)

func TestARegistrationIsChecked(t *testing.T) {
	s := newSite(t)
	for _, c := range []struct{ field, value, want string }{
		{"name", " ", "account.name.missing"},
		{"issuer", "", "lti.field.word"},
		{"client_id", "two words", "lti.field.word"},
		{"client_id", ltitest.ClientID, "lti.field.registered"},
		{"deployments", " , ", "lti.field.deployments"},
		{"keys_url", "http://campus.test/keys", "lti.field.url"},
		{"token_url", "campus.test/token", "lti.field.url"},
		{"token_url", "https://me:secret@campus.test/token", "lti.field.url"},
		{"auth_url", "javascript:void(0)", "lti.field.url"},
	} {
		form := s.campus.Registration()
		form.Set("client_id", "second")
		form.Set(c.field, c.value)
		problems, _ := errors.AsType[refusal.Fields](s.Register(t.Context(), account.Operator(), lti.Platform{}, form))
		same(t, "problems with "+c.value, len(problems), 1)
		s.wantRefusal(c.value, problems[c.field], c.want)
	}
}

func TestALoginNamesOneRegisteredPlatform(t *testing.T) {
	s := newSite(t)
	begin := func(query string) (lti.Login, error) {
		return s.Begin(t.Context(), origin, must.Get(url.ParseQuery(query))(t))
	}
	const request = "iss=" + ltitest.Issuer + "&login_hint=a%26b&lti_message_hint=%7B%22id%22:1%7D&target_link_uri=https://other.test"
	asked := must.Get(url.Parse(must.Get(begin(request))(t).URL))(t).Query()
	same(t, "the request", [3]string{asked.Get("login_hint"), asked.Get("lti_message_hint"), asked.Get("redirect_uri")},
		[3]string{"a&b", `{"id":1}`, origin + "/lti/launch"})

	second := s.campus.Registration()
	second.Set("client_id", "second")
	must.Do(t, s.Register(t.Context(), account.Operator(), lti.Platform{}, second))
	for query, want := range map[string]string{
		"iss=" + ltitest.Issuer:               "lti.error.start_there",
		"login_hint=a":                        "lti.error.start_there",
		"iss=https://other.test&login_hint=a": "lti.error.unregistered",
		request + "&client_id=third":          "lti.error.unregistered",
		request:                               "lti.error.unregistered",
	} {
		_, err := begin(query)
		s.wantRefusal(query, err, want)
	}
	login := must.Get(begin(request + "&client_id=second"))(t)
	claims := s.campus.Launch(ltitest.Student(1), sample)
	asked = must.Get(url.Parse(login.URL))(t).Query()
	asked.Set("client_id", ltitest.ClientID)
	_, err := s.finish(login.Secret, s.campus.Answer(asked, claims))
	s.wantRefusal("a token for the issuer's other registration", err, "lti.error.claim")
}

func TestAPlatformCanBeChangedAndRemoved(t *testing.T) {
	s := newSite(t)
	admin, claims := account.Operator(), s.campus.Launch(ltitest.Student(1), sample)
	student, _ := s.launch(claims)
	p := must.Get(s.Platform(t.Context(), admin, 1))(t)
	form := p.Form()
	form.Set("deployments", "7:main, 8:annex")
	form.Set("issuer", "https://other.test")
	must.Do(t, s.Register(t.Context(), admin, p, form))

	claims[ltitest.Core+"deployment_id"] = "8:annex"
	again, arrival := s.launch(claims)
	same(t, "the student in another deployment", again.ID, student.ID)
	same(t, "the class of its course with the same id", arrival.ClassID, 2)

	secret, answer := s.begin(claims)
	must.Do(t, s.Remove(t.Context(), admin, p))
	_, err := s.finish(secret, answer)
	s.wantRefusal("a launch under way", err, "lti.error.unregistered")
	same(t, "the student's classes", len(must.Get(s.db.Classes(t.Context(), student.ID))(t)), 2)
	must.Do(t, s.Drain(t.Context()))
}

func TestServersAgreeOnOneKeyAndShowOnlyItsPublicPart(t *testing.T) {
	s := newSite(t)
	shown := func(server *lti.Service) string {
		keys, err := server.PublicKeys(t.Context())
		text, _ := json.Marshal(keys)
		if err != nil {
			t.Error(err)
		}
		return string(text)
	}
	var first, second string
	var both sync.WaitGroup
	other := s.anotherServer()
	both.Go(func() { first = shown(s.Service) })
	both.Go(func() { second = shown(other) })
	both.Wait()
	same(t, "the key of a server that made one at the same time", second, first)
	same(t, "the key after a restart", shown(s.anotherServer()), first)
	for part, want := range map[string]bool{`"kid"`: true, `"alg":"RS256"`: true, `"use":"sig"`: true, `"n"`: true, `"d"`: false, `"p"`: false} {
		same(t, part, strings.Contains(first, part), want)
	}
}
