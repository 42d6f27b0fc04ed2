package web

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

type testBrowser struct {
	site     *testSite
	cookies  map[string]*http.Cookie
	commands int // How many it has typed in a terminal.
}

// do sends a request with alternating header names and values, and follows no redirect.
func (b *testBrowser) do(method, path, form string, headers ...string) testReply {
	r := httptest.NewRequest(method, testOrigin+path, strings.NewReader(form))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	for _, c := range b.cookies {
		r.AddCookie(c)
	}
	w := httptest.NewRecorder()
	b.site.handler.ServeHTTP(w, r)
	for _, c := range w.Result().Cookies() {
		b.cookies[c.Name] = c
	}
	return testReply{w, b.site.t, method + " " + path + " " + strings.Join(headers, " ")}
}

func (b *testBrowser) get(path string, headers ...string) testReply {
	return b.do(http.MethodGet, path, "", headers...)
}

func (b *testBrowser) post(path, form string, headers ...string) testReply {
	return b.do(http.MethodPost, path, form, headers...)
}

type testReply struct {
	*httptest.ResponseRecorder
	t       *testing.T
	request string
}

func (r testReply) wantStatus(status int) testReply {
	r.t.Helper()
	if r.Code != status {
		r.t.Errorf("%s: status %d, want %d", r.request, r.Code, status)
	}
	return r
}

func (r testReply) wantText(text string) {
	r.t.Helper()
	if !strings.Contains(r.Body.String(), text) {
		r.t.Errorf("%s: no %q in %s", r.request, text, r.Body)
	}
}

func (r testReply) wantRedirect(location string) {
	r.t.Helper()
	if got := r.Header().Get("Location"); got != location {
		r.t.Errorf("%s: status %d to %q, want a redirect to %q", r.request, r.Code, got, location)
	}
}

func (b *testBrowser) script(method, path, body string) testReply {
	return b.do(method, path, body, "Accept", "application/json")
}

func (r testReply) wantNoText(text string) {
	r.t.Helper()
	if strings.Contains(r.Body.String(), text) {
		r.t.Errorf("%s: %q is in the reply", r.request, text)
	}
}
