//go:build compose

package deploy_test

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/coder/websocket"
)

const (
	domain = "lab.test"
	forged = "203.0.113.9"
)

// checkProxy turns the "tls" profile on, for a site that has an admin.
func (s *site) checkProxy(admin url.Values) {
	ports := freePorts(s.t, 2)
	httpPort, httpsPort := ports[0], ports[1]
	origin := "https://" + domain + ":" + httpsPort
	s.configure("COMPOSE_PROFILES=tls", "TOFULAB_DOMAIN="+domain, "TOFULAB_TLS=internal",
		"TOFULAB_PROXY_ADDRESS=127.0.0.1", "TOFULAB_HTTP_PORT="+httpPort, "TOFULAB_HTTPS_PORT="+httpsPort)
	s.compose("up", "--detach", "--wait")

	// With no TOFULAB_TLS, Caddy would ask a public authority. That file is only read, and not run.
	if config := s.compose("exec", "-T", "--env", "TLS_DIRECTIVE=", "proxy", "caddy", "adapt", "--config", "/etc/caddy/Caddyfile"); !strings.Contains(config, domain) || strings.Contains(config, `"module":"internal"`) {
		s.t.Errorf("for a public certificate, the proxy's settings are %s", config)
	}

	s.newBrowser()
	s.browser.Transport = s.proxyTransport()
	s.await(func() error { _, err := s.head(origin + "/healthz"); return err })
	if reply, err := s.head("http://" + domain + ":" + httpPort + "/drills"); err != nil || reply.Get("Location") != origin+"/drills" {
		s.t.Errorf("plain HTTP gave %v, %v", reply, err)
	}
	reply, err := s.head(origin + "/signin")
	if err != nil || !strings.Contains(reply.Get("Set-Cookie"), "; Secure") || reply.Get("Strict-Transport-Security") == "" {
		s.t.Errorf("HTTPS gave %v, %v", reply, err)
	}
	s.expect(origin+"/join/", origin+"/signin?next=/classes/1", admin)
	s.checkTerminal(origin)
	s.checkClientAddress(origin)
}

// proxyTransport finds the domain on loopback, and trusts only the proxy's own authority.
func (s *site) proxyTransport() *http.Transport {
	authority := x509.NewCertPool()
	s.await(func() error {
		if !authority.AppendCertsFromPEM([]byte(s.compose("exec", "-T", "proxy", "sh", "-c", "cat /data/caddy/pki/authorities/local/root.crt || true"))) {
			return errors.New("the proxy made no authority")
		}
		return nil
	})
	return &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: authority},
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			_, port, _ := net.SplitHostPort(address)
			return new(net.Dialer).DialContext(ctx, network, "127.0.0.1:"+port)
		},
	}
}

// head asks with no cookies, under a forged address, and follows no redirect.
func (s *site) head(address string) (http.Header, error) {
	request, err := http.NewRequestWithContext(s.t.Context(), http.MethodHead, address, nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("X-Forwarded-For", forged)
	response, err := s.browser.Transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	return response.Header, response.Body.Close()
}

// checkClientAddress finds the log naming the host, which is where this test's requests
// come from, both through the proxy and around it.
func (s *site) checkClientAddress(origin string) {
	logged := func(origin, route string) string {
		if _, err := s.head(origin + route); err != nil {
			s.t.Fatal(err)
		}
		var all [][]string
		s.await(func() error {
			if all = regexp.MustCompile(`route=`+route+` .* client=(\S+)`).FindAllStringSubmatch(s.compose("logs", "server"), -1); all == nil {
				return fmt.Errorf("%s is not in the log", route)
			}
			return nil
		})
		return all[len(all)-1][1]
	}
	host := logged(s.url, "/search")
	if host == forged {
		s.t.Fatal("a client that is no proxy was believed")
	}
	s.await(func() error {
		if client := logged(origin, "/plan"); client != host {
			return fmt.Errorf("through the proxy the client is %s, want %s", client, host)
		}
		return nil
	})
}

// checkTerminal has a real shell work a sum out.
func (s *site) checkTerminal(origin string) {
	ctx, cancel := context.WithTimeout(s.t.Context(), patience)
	defer cancel()
	options := &websocket.DialOptions{HTTPClient: s.browser, HTTPHeader: http.Header{"Origin": {origin}}}
	socket, _, err := websocket.Dial(ctx, origin+"/lessons/reading-a-plan/terminal?columns=80&rows=24", options) //nolint:bodyclose // Dial does.
	if err != nil {
		s.t.Fatal(err)
	}
	defer func() { _ = socket.CloseNow() }()
	socket.SetReadLimit(-1)
	var heard []byte
	hear := func(want string) {
		for !bytes.Contains(heard, []byte(want)) {
			_, message, err := socket.Read(ctx)
			if err != nil {
				s.t.Fatalf("%v, waiting for %q after %q", err, want, heard)
			}
			heard = append(heard, message...)
		}
	}
	hear(`"reset":`)
	if err := socket.Write(ctx, websocket.MessageBinary, []byte("echo sum=$((6 * 7))\r")); err != nil {
		s.t.Fatal(err)
	}
	hear("sum=42")
}
