package lti_test

import (
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/lti"
	"github.com/tofulab/tofulab/internal/lti/ltitest"
	"github.com/tofulab/tofulab/internal/must"
)

func (s *site) wantNobodyLetIn() {
	s.t.Helper()
	same(s.t, "users", len(must.Get(s.accounts.AllUsers(s.t.Context(), ""))(s.t)), 0)
}

func TestALaunchWithAWrongClaimIsRefused(t *testing.T) {
	s := newSite(t)
	in := func(d time.Duration) int64 { return time.Now().Add(d).Unix() }
	column := func(address string) ltitest.Claims {
		return ltitest.Claims{"scope": []string{ltitest.Grading + "scope/score"}, "lineitem": address}
	}
	for _, c := range []struct {
		change     ltitest.Claims
		id, naming string
	}{
		{ltitest.Claims{"exp": in(-2 * time.Minute)}, "expired", ""},
		{ltitest.Claims{"iat": in(5 * time.Minute)}, "expired", ""},
		{ltitest.Claims{"nbf": in(5 * time.Minute)}, "expired", ""},
		{ltitest.Claims{"iat": in(-time.Hour), "exp": in(time.Hour)}, "expired", ""},
		{ltitest.Claims{"exp": nil}, "claim", "exp"},
		{ltitest.Claims{"iat": nil}, "claim", "iat"},
		{ltitest.Claims{"iss": ltitest.Issuer + "/"}, "claim", "iss"},
		{ltitest.Claims{"aud": "another-tool"}, "claim", "aud"},
		{ltitest.Claims{"aud": nil}, "claim", "aud"},
		{ltitest.Claims{"aud": []string{ltitest.ClientID, "another-tool"}, "azp": ltitest.ClientID}, "claim", "aud"},
		{ltitest.Claims{"azp": "another-tool"}, "claim", "azp"},
		{ltitest.Claims{ltitest.Core + "deployment_id": "8:other"}, "deployment", "8:other"},
		{ltitest.Claims{ltitest.Core + "deployment_id": nil}, "deployment", ""},
		{ltitest.Claims{ltitest.Core + "version": "1.1"}, "claim", "version"},
		{ltitest.Claims{ltitest.Core + "message_type": "LtiSubmissionReviewRequest"}, "claim", "message_type"},
		{ltitest.Claims{ltitest.Core + "message_type": "LtiDeepLinkingRequest"}, "claim", "deep_link_return_url"},
		{ltitest.Claims{ltitest.Core + "resource_link": ltitest.Claims{}}, "claim", "resource_link"},
		{ltitest.Claims{ltitest.Core + "target_link_uri": nil}, "claim", "target_link_uri"},
		{ltitest.Claims{ltitest.Core + "roles": nil}, "claim", "roles"},
		{ltitest.Claims{ltitest.Core + "roles": "Instructor"}, "claim", "roles"},
		{ltitest.Claims{ltitest.Core + "roles": []string{}}, "role", ""},
		{ltitest.Claims{ltitest.Core + "context": nil}, "no_course", ""},
		{ltitest.Claims{ltitest.Core + "context": ltitest.Claims{"id": "a\x00"}}, "no_course", ""},
		{ltitest.Claims{"sub": nil}, "anonymous", ""},
		{ltitest.Claims{"sub": strings.Repeat("s", 256)}, "claim", "sub"},
		{ltitest.Claims{ltitest.Grading + "claim/endpoint": column("http://campus.test/column")}, "claim", "lineitem"},
		{ltitest.Claims{ltitest.Grading + "claim/endpoint": column("column")}, "claim", "lineitem"},
	} {
		claims := s.campus.Launch(ltitest.Student(1), sample)
		maps.Copy(claims, c.change)
		maps.DeleteFunc(claims, func(_ string, value any) bool { return value == nil })
		_, err := s.finish(s.begin(claims))
		s.wantRefusal(fmt.Sprint(c.change), err, "lti.error."+c.id)
		if !strings.Contains(fmt.Sprint(err), c.naming) {
			t.Errorf("%v: %v does not name %s", c.change, err, c.naming)
		}
	}
	s.wantNobodyLetIn()
}

func TestAForgedLaunchIsRefused(t *testing.T) {
	s := newSite(t)
	claims := s.campus.Launch(ltitest.Student(1), sample)
	secret, answer := s.begin(claims)
	key, encode := s.campus.Key(), base64.RawURLEncoding.EncodeToString
	genuine, public := strings.Split(answer.Get("id_token"), "."), must.Get(x509.MarshalPKIXPublicKey(key.Public().Key))(t)
	promoted := maps.Clone(claims)
	promoted[ltitest.Core+"roles"] = []string{"Instructor"}

	for name, token := range map[string]string{
		"no token":                     "",
		"another key of the same name": ltitest.Sign(jose.RS256, ltitest.NewKey(key.KeyID), claims),
		"a key that is not listed":     ltitest.Sign(jose.RS256, ltitest.NewKey("other"), claims),
		"a key that is not named":      ltitest.Sign(jose.RS256, key.Key, claims),
		"alg none":                     encode([]byte(`{"alg":"none"}`)) + "." + genuine[1] + ".",
		"the public key as a secret":   ltitest.Sign(jose.HS256, jose.JSONWebKey{Key: public, KeyID: key.KeyID}, claims),
		"another algorithm":            ltitest.Sign(jose.PS256, key, claims),
		"no signature":                 genuine[0] + "." + genuine[1] + ".",
		"changed after signing":        genuine[0] + "." + encode(must.Get(json.Marshal(promoted))(t)) + "." + genuine[2],
	} {
		_, err := s.finish(secret, url.Values{"id_token": {token}})
		s.wantRefusal(name, err, "lti.error.signature")
	}
	_, err := s.finish(secret, url.Values{"error": {"login_required"}})
	s.wantRefusal("the platform's error", err, "lti.error.platform_refused")
	s.wantNobodyLetIn()
	must.Get(s.finish(secret, answer))(t) // So nothing else was wrong with those.
}

func TestALaunchWorksOnceAndOnlyInTheBrowserThatBeganIt(t *testing.T) {
	s := newSite(t)
	secret, answer := s.begin(s.campus.Launch(ltitest.Student(1), sample))
	othersSecret, _ := s.begin(ltitest.Claims{})
	for _, wrong := range []string{"", "1.", othersSecret} {
		_, err := s.finish(wrong, answer)
		s.wantRefusal("with the secret "+wrong, err, "lti.error.other_browser")
	}
	s.wantNobodyLetIn()

	var admitted atomic.Int32
	var all sync.WaitGroup
	for _, server := range []*lti.Service{s.Service, s.anotherServer(), s.anotherServer()} {
		all.Go(func() {
			if _, err := server.Launch(t.Context(), account.Client{}, secret, answer); err == nil {
				admitted.Add(1)
			} else {
				s.wantRefusal("replayed", err, "lti.error.replayed")
			}
		})
	}
	all.Wait()
	same(t, "launches admitted", admitted.Load(), 1)
}

func TestWhatRealPlatformsSendIsAccepted(t *testing.T) {
	s := newSite(t)
	for _, change := range []ltitest.Claims{
		{"aud": []string{ltitest.ClientID}, "azp": ltitest.ClientID},
		{"iat": time.Now().Add(30 * time.Second).Unix()},
		{ltitest.Core + "custom": []any{}, ltitest.Core + "target_link_uri": origin + "/lti/launch?lesson=" + sample},
		{ltitest.Core + "custom": ltitest.Claims{"lesson": sample, "canvas_id": 7, "unset": nil}},
		{ltitest.Grading + "claim/endpoint": ltitest.Claims{"scope": []string{}, "lineitem": nil}},
	} {
		claims := s.campus.Launch(ltitest.Student(1), sample)
		maps.Copy(claims, change)
		_, arrival := s.launch(claims)
		same(t, fmt.Sprint(change), arrival.Lesson, sample)
	}
	s.campus.RotateKey()
	s.launch(s.campus.Launch(ltitest.Student(1), sample))
}

func TestThePlatformsClockMayBeNearlyAMinuteOut(t *testing.T) {
	s := newGradedSite(t)
	for i, ahead := range []time.Duration{55 * time.Second, -55 * time.Second} {
		s.campus.ClockAhead = ahead
		secret, answer := s.begin(s.campus.Launch(ltitest.Student(1), sample))
		must.Get(s.finish(secret, answer))(t)
		_, err := s.finish(secret, answer)
		s.wantRefusal("replayed", err, "lti.error.replayed")

		s.campus.RevokeTokens()
		s.attempt(studentID, sample, i+1)
		s.wantGrade(fmt.Sprint("a clock that is ahead by ", ahead), fmt.Sprint(5*(i+1), "/20"))
	}
}
