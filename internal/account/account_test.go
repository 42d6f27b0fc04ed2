package account_test

import (
	"crypto/rand"
	"net/netip"
	"sync"
	"testing"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/class"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
)

func TestMain(m *testing.M) { postgrestest.Main(m) }

const password = "correct horse battery"

type site struct {
	*account.Service
	t       *testing.T
	url     string
	db      *postgres.DB
	classes *class.Service
	admin   account.User
	code    string
}

func emptySite(t *testing.T) *site {
	url := postgrestest.URL(t)
	db := postgrestest.Open(t, url)
	classes := class.NewService(db)
	return &site{Service: account.NewService(db, classes), t: t, url: url, db: db, classes: classes}
}

// newSite has the admin "ada" and a class.
func newSite(t *testing.T) *site {
	s := emptySite(t)
	token, err := s.NewSetupToken(t.Context())
	must.Do(t, err)
	s.admin, _, err = s.SetUp(t.Context(), newBrowser(), token, applicant("ada"))
	must.Do(t, err)
	id, err := s.classes.Create(t.Context(), s.admin, "Class")
	must.Do(t, err)
	created, _, err := s.classes.Roster(t.Context(), s.admin, id)
	must.Do(t, err)
	s.code = created.Code.String()
	return s
}

// newBrowser is behind the same address as every other.
func newBrowser() account.Client {
	return account.Client{Address: netip.MustParseAddr("192.0.2.1"), Browser: rand.Text(), UserAgent: "caf\xe9"}
}

func applicant(signInName string) account.Application {
	return account.Application{Name: "Someone", SignInName: signInName, Password: password}
}

// login takes the results of a way in.
func (s *site) login(token string, err error) account.Login {
	s.t.Helper()
	must.Do(s.t, err)
	login, err := s.Authenticate(s.t.Context(), token)
	must.Do(s.t, err)
	return login
}

func (s *site) signUp(signInName string) account.Login {
	s.t.Helper()
	return s.login(s.SignUp(s.t.Context(), newBrowser(), applicant(signInName), s.code))
}

// together makes n tries at once, and counts their outcomes by refusaltest.ID.
func together(n int, try func(i int) error) map[string]int {
	var mu sync.Mutex
	var tries sync.WaitGroup
	outcomes := map[string]int{}
	for i := range n {
		tries.Go(func() {
			outcome := refusaltest.ID(try(i))
			mu.Lock()
			defer mu.Unlock()
			outcomes[outcome]++
		})
	}
	tries.Wait()
	return outcomes
}
