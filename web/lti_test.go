package web

import (
	"context"
	"html"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/lesson"
	"github.com/tofulab/tofulab/internal/lti"
	"github.com/tofulab/tofulab/internal/lti/ltitest"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
)

const initiation = "iss=" + ltitest.Issuer + "&login_hint=someone"

func crossSite() []string { return []string{"Sec-Fetch-Site", "cross-site", "Origin", ltitest.Issuer} }

// newLinkedSite is served over HTTPS, and has a platform registered.
func newLinkedSite(t *testing.T) (*testSite, *ltitest.Platform) {
	course := sampleCourse(t)
	db, campus := postgrestest.New(t), ltitest.New()
	server := httptest.NewServer(campus)
	t.Cleanup(server.Close)
	campus.URL = server.URL
	s := newTestSiteOn(t, db, func(config *Config) {
		config.BaseURL = &url.URL{Scheme: "https", Host: "lab.test"}
		config.LTI = lti.New(lti.Config{
			Store: db, Accounts: config.Accounts.(lti.Accounts), Log: slog.New(slog.DiscardHandler),
			Course: func(context.Context, *account.User) (*lesson.Course, error) { return course, nil },
		})
	})
	s.admin.post("/admin/lti", campus.Registration().Encode()).wantRedirect("/admin/lti?done=platform_saved")
	return s, campus
}

// beginLaunch returns the form that the platform has the browser post.
func (b *testBrowser) beginLaunch(campus *ltitest.Platform, claims ltitest.Claims) string {
	reply := b.post("/lti/login", initiation, append(crossSite(), "Sec-Fetch-Dest", "document")...).wantStatus(http.StatusSeeOther)
	_, query, _ := strings.Cut(reply.Header().Get("Location"), "?")
	request, _ := url.ParseQuery(query) // The platform refuses what is not whole.
	return campus.Answer(request, claims).Encode()
}

// finishLaunch posts an answer from the platform's page, and then the form that comes back.
func (b *testBrowser) finishLaunch(answer string) testReply {
	page, form := b.site.newBrowser().post("/lti/launch", answer, crossSite()...).wantStatus(http.StatusOK), url.Values{}
	for _, input := range regexp.MustCompile(`name="(\w+)" value="([^"]*)"`).FindAllStringSubmatch(page.Body.String(), -1) {
		form.Set(input[1], html.UnescapeString(input[2]))
	}
	return b.post("/lti/enter", form.Encode(), "Sec-Fetch-Site", "same-origin")
}

func TestALaunchSignsInOnlyTheBrowserThatBeganIt(t *testing.T) {
	s, campus := newLinkedSite(t)
	student, claims := s.newBrowser(), campus.Launch(ltitest.Student(1), "every-block")
	claims["description"] = strings.Repeat("A long one. ", 5000)
	answer, otherTab := student.beginLaunch(campus, claims), student.beginLaunch(campus, claims)

	s.admin.beginLaunch(campus, claims)
	s.admin.finishLaunch(answer).wantStatus(http.StatusUnprocessableEntity).wantText("did not begin in this browser")
	s.admin.get("/admin/lti").wantStatus(http.StatusOK)
	student.post("/lti/enter", answer, crossSite()...).wantStatus(http.StatusForbidden)

	copied := s.newBrowser()
	for name, c := range student.cookies {
		if copied.cookies[name] = c; !c.Secure || !c.HttpOnly || c.SameSite != http.SameSiteLaxMode || strings.Contains(answer, c.Value) {
			t.Errorf("the cookie %v is not kept safe", c)
		}
	}
	student.finishLaunch(answer).wantRedirect(sample)
	student.get("/account").wantText("Student 1")
	copied.finishLaunch(answer).wantStatus(http.StatusForbidden).wantText("already been used")
	student.finishLaunch(otherTab).wantRedirect(sample)
}

func TestOnlyALaunchsOwnStepsAreLoosened(t *testing.T) {
	s, campus := newLinkedSite(t)
	teacher := s.newBrowser()
	entered := teacher.finishLaunch(teacher.beginLaunch(campus, ltitest.AskForLink(ltitest.Teacher(), "https://campus.test/return")))
	entered.wantRedirect("/lti/choose/1")
	door := s.admin.post("/lti/login", initiation, append(crossSite(), "Sec-Fetch-Dest", "iframe")...)
	if len(door.Result().Cookies()) > 0 || strings.Contains(door.Body.String(), "Ada") {
		t.Errorf("the framed page sets a cookie, or knows who is signed in: %v %s", door.Header(), door.Body)
	}
	for _, c := range []struct {
		reply testReply
		want  string
	}{
		{door, "framed posts opener"},
		{teacher.get("/lti/login?iss=other&login_hint=a").wantStatus(http.StatusForbidden), "framed opener"},
		{teacher.get("/lti/start?" + initiation).wantStatus(http.StatusSeeOther), "opener"},
		{teacher.post("/lti/launch", ""), "opener"},
		{entered, "opener"},
		{teacher.get("/lti/choose/1").wantStatus(http.StatusOK), "opener"},
		{teacher.post("/lti/choose/1", "lesson=every-block", crossSite()...).wantStatus(http.StatusForbidden), ""},
		{teacher.post("/lti/choose/1", "lesson=every-block").wantStatus(http.StatusOK), "posts opener"},
		{teacher.get("/classes/2/lti").wantStatus(http.StatusOK), ""},
		{s.admin.post("/admin/lti/1/remove", "", crossSite()...).wantStatus(http.StatusForbidden), ""},
		{s.admin.get("/admin/lti"), ""},
	} {
		var loose []string
		policy := c.reply.Header().Get("Content-Security-Policy")
		if !strings.Contains(policy, "frame-ancestors 'none'") {
			loose = append(loose, "framed")
		}
		if !strings.Contains(policy, "form-action 'self'") {
			loose = append(loose, "posts")
		}
		if c.reply.Header().Get("Cross-Origin-Opener-Policy") == "" {
			loose = append(loose, "opener")
		}
		if got := strings.Join(loose, " "); got != c.want {
			t.Errorf("%s allows %q, want %q", c.reply.request, got, c.want)
		}
	}
}
