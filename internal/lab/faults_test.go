package lab_test

import (
	"strings"
	"testing"

	"github.com/tofulab/tofulab/internal/lab"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/sandbox/sandboxtest"
	"github.com/tofulab/tofulab/sandbox/wire"
)

func TestAMishapHurtsOnlyItsAuthorWhoIsToldAndGetsAShellBack(t *testing.T) {
	for _, mishap := range []struct {
		name, command string
		told          wire.NoticeKind
	}{
		{"fork bomb", ":(){ :|:& };:", wire.ForkBomb},
		{"memory hog", "tail /dev/zero", wire.OutOfMemory},
		{"many small hogs", "for i in $(seq 40); do (head -c 30M /dev/zero; sleep 3) | tail >/dev/null & done; wait", wire.OutOfMemory},
		{"full disk", "cat /dev/zero > big", wire.DiskFull},
		{"endless files", "mkdir /tmp/many; seq 20000 | (cd /tmp/many; xargs touch 2>/dev/null)", wire.DiskFull},
		{"kill everything", "kill -9 -1", lab.Restarted},
		{"stop everything", "kill -STOP -1", lab.Replaced},
		{"remove home", "rm -rf ~", lab.Wiped},
		{"exit", "kill 1; kill -QUIT 1; exit", wire.ShellEnded},
		{"exit at start-up", "echo exit > ~/.bashrc; exit", wire.StartupBroken},
	} {
		t.Run(mishap.name, func(t *testing.T) {
			s := newSite(t, lab.Config{})
			clumsy, neighbour := s.newStudent(), s.newStudent()
			neighbour.run("mine=kept")
			clumsy.run("echo my work > notes")
			must.Do(t, s.Save(s.ctx, clumsy.user))

			clumsy.Type([]byte(mishap.command + "\r"))
			notice := clumsy.isTold(mishap.told)
			if notice.Kind == lab.Wiped {
				must.Do(t, s.PutBack(s.ctx, clumsy.user, notice.Undo))
			}
			if mishap.name == "full disk" && notice.Path != "~/lesson/big" {
				t.Errorf("the notice blames %q", notice.Path)
			}
			var status wire.RunStatus
			for status.State != wire.Done { // A shell that is on its way out may take the first try with it.
				status = clumsy.press(wire.Run{Text: "cat notes", Dir: "lesson", Interrupt: true})
			}
			if !strings.Contains(status.Output, "my work") {
				t.Errorf("afterwards: %+v", status)
			}
			neighbour.prints("echo $mine", "kept")
			if len(neighbour.notices) > 0 {
				t.Errorf("the neighbour was told %v", neighbour.notices)
			}
		})
	}
}

func TestControlCStopsAFlood(t *testing.T) {
	p := newSite(t, lab.Config{}).newStudent()
	p.run("true")
	p.Control(p.site.ctx, wire.Control{Run: &wire.Run{ID: "flood", Text: "yes"}})
	p.sees(strings.Repeat("y\r\n", 2000))
	p.Type([]byte{3})
	p.until("the flood's end", func() bool { return p.runs["flood"].State == wire.Done })
	p.prints("echo $?", "130")
}

func TestTheLabSaysWhenTheEngineIsDownAndComesBackByItself(t *testing.T) {
	t.Parallel()
	driver, link := sandboxtest.DriverWithLink(t)
	s := siteOn(t, driver, postgrestest.New(t), lab.Config{})
	working := s.newStudent()
	working.run("mine=kept")

	link.Cut()
	arriving := s.newStudent()
	working.reaches(lab.EngineDown)
	arriving.reaches(lab.EngineDown)

	link.Restore()
	working.prints("echo $mine", "kept")
	arriving.prints("ls", "main.tf")
}
