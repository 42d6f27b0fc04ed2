package lab_test

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tofulab/tofulab/internal/lab"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/sandboxtest"
	"github.com/tofulab/tofulab/sandbox/tree"
	"github.com/tofulab/tofulab/sandbox/wire"
)

func TestMain(m *testing.M) { postgrestest.Main(m) }

// site is a server's labs on a real engine and a real database.
type site struct {
	*lab.Service
	t      *testing.T
	ctx    context.Context //nolint:containedctx // The test's, with a deadline.
	driver sandbox.Driver
	db     *postgres.DB
}

func newSite(t *testing.T, config lab.Config) *site {
	t.Parallel()
	return siteOn(t, sandboxtest.Driver(t), postgrestest.New(t), config)
}

func siteOn(t *testing.T, driver sandbox.Driver, db *postgres.DB, config lab.Config) *site {
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	config.Log = slog.New(slog.NewTextHandler(t.Output(), nil))
	s := &site{Service: lab.New(driver, db, config), t: t, ctx: ctx, driver: driver, db: db}
	t.Cleanup(s.Close)
	return s
}

// newHastySite has a student whose sandbox idles out in three seconds. Its
// shell was started by an earlier server, so as to use up none of them.
func newHastySite(t *testing.T) (*site, *page) {
	earlier := newSite(t, lab.Config{})
	p := earlier.newStudent()
	p.run("true")
	earlier.Close()
	s := siteOn(t, earlier.driver, earlier.db, lab.Config{IdleTimeout: 3 * time.Second})
	return s, s.open(p.user)
}

// page is a browser tab. It keeps all that it has been told, and checks the order.
type page struct {
	*lab.Visit
	site    *site
	user    int64
	output  string // Since the last reset.
	resets  int
	state   lab.State
	notices []lab.Notice
	runs    map[string]wire.RunStatus
}

func (s *site) newStudent() *page { return s.open(postgrestest.User(s.t, s.db)) }

func (s *site) open(user int64) *page {
	p := &page{site: s, user: user, runs: map[string]wire.RunStatus{}, Visit: s.Visit(s.ctx, user, lab.Desk{
		Size: wire.Size{Columns: 100, Rows: 24}, Dir: "lesson",
		Starters: []lab.Starter{{Dir: "lesson", Files: tree.Tree{{Path: "main.tf", Data: []byte(starter)}}}},
	})}
	s.t.Cleanup(p.Close)
	return p
}

const starter = `resource "random_pet" "name" {}` + "\n"

func (p *page) until(what string, done func() bool) {
	p.site.t.Helper()
	if done() {
		return
	}
	err := p.Await(p.site.ctx, func(event lab.Event) bool {
		if (event.Terminal != nil || event.Output != nil) && p.state.Phase != lab.Ready {
			p.site.t.Errorf("the terminal spoke while the page knew the lab as %q", p.state.Phase)
		}
		switch p.output += string(event.Output); {
		case event.State != nil:
			p.state = *event.State
		case event.Notice != nil:
			p.notices = append(p.notices, *event.Notice)
		case event.Terminal != nil && event.Terminal.Reset != nil:
			p.output = ""
			p.resets++
		case event.Terminal != nil && event.Terminal.Run != nil:
			p.runs[event.Terminal.Run.ID] = *event.Terminal.Run
		}
		return done()
	})
	if err != nil {
		p.site.t.Fatalf("waiting for %s: %v\nnotices: %v\nscreen: %q", what, err, p.notices, p.output[max(len(p.output)-2000, 0):])
	}
}

func (p *page) sees(text string) {
	p.site.t.Helper()
	p.until(text, func() bool { return strings.Contains(p.output, text) })
}

func (p *page) reaches(phase lab.Phase) {
	p.site.t.Helper()
	p.until(string(phase), func() bool { return p.state.Phase == phase })
}

func (p *page) isTold(kind wire.NoticeKind) (notice lab.Notice) {
	p.site.t.Helper()
	p.until(string(kind), func() bool {
		i := slices.IndexFunc(p.notices, func(n lab.Notice) bool { return n.Kind == kind })
		if i >= 0 {
			notice = p.notices[i]
		}
		return i >= 0
	})
	return notice
}

// press presses Run, and waits until the run has ended or asks a question.
func (p *page) press(run wire.Run) wire.RunStatus {
	p.site.t.Helper()
	if run.ID == "" {
		run.ID = time.Now().String()
	}
	delete(p.runs, run.ID)
	p.Control(p.site.ctx, wire.Control{Run: &run})
	p.until(run.Text, func() bool { state := p.runs[run.ID].State; return state != "" && state != wire.Running })
	return p.runs[run.ID]
}

// run runs a command that must succeed, and returns what it printed.
func (p *page) run(command string) string {
	p.site.t.Helper()
	status := p.press(wire.Run{Text: command})
	p.until(command, func() bool { return p.runs[status.ID].State != wire.Waiting && p.runs[status.ID].State != wire.Running })
	if status = p.runs[status.ID]; status.State != wire.Done || status.ExitCodes[len(status.ExitCodes)-1] != 0 {
		p.site.t.Fatalf("%s: %+v", command, status)
	}
	return strings.TrimSpace(status.Output)
}

func (p *page) prints(command, want string) {
	p.site.t.Helper()
	if got := p.run(command); got != want {
		p.site.t.Fatalf("%s printed %q, want %q", command, got, want)
	}
}

func (p *page) sandbox() string {
	record, err := p.site.db.Lab(p.site.ctx, p.user)
	must.Do(p.site.t, err)
	return record.Sandbox
}
