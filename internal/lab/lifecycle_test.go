package lab_test

import (
	"context"
	"errors"
	"io/fs"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tofulab/tofulab/internal/lab"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/refusal"
	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/tree"
	"github.com/tofulab/tofulab/sandbox/wire"
)

func TestTheShellOutlivesTheServer(t *testing.T) {
	first := newSite(t, lab.Config{PoolSize: 1})
	before := first.newStudent()
	before.run("mine=kept")
	before.press(wire.Run{Text: "vim main.tf"})
	first.Close()

	after := siteOn(t, first.driver, first.db, lab.Config{}).open(before.user)
	after.sees("random_pet")
	after.sees("\x1b[?1049h")
	after.Type([]byte(":q\r"))
	after.sees("133;B")
	after.prints("echo $mine", "kept")
}

func TestFilesOutliveTheSandbox(t *testing.T) {
	s := newSite(t, lab.Config{PoolSize: 1})
	p := s.newStudent()
	p.run("mkdir -p deep/er && mv main.tf deep/er && cd deep/er && tofu init && tofu apply -auto-approve")
	p.run("echo secret > locked; chmod 0 locked; truncate -s 10G sparse; echo 'alias hi=\"echo hello\"' > ~/.bashrc")
	if notice := p.isTold(lab.Omitted); notice.Path != "~/lesson/deep/er/sparse" {
		t.Errorf("omitted %q", notice.Path)
	}
	must.Do(t, s.Save(s.ctx, p.user))
	must.Do(t, s.driver.Remove(s.ctx, p.sandbox()))

	p.isTold(lab.Replaced)
	p.prints("pwd; hi", wire.Home+"/lesson/deep/er\nhello")
	p.run("tofu plan -detailed-exitcode")
	// In loops, since a save lends itself the right to read, and then takes it back.
	p.prints("until [ $(stat -c %a locked) = 0 ]; do :; done; until chmod u+r locked && cat locked 2>&-; do :; done", "secret")
	p.prints("history | grep -c 'tofu [a]pply'", "1")
	p.prints("ls ~/lesson", "deep") // The starter that was moved is not brought back.
}

func TestAPageThatIsBackAfterItsEditorStillHearsOfTheNewSandbox(t *testing.T) {
	first := newSite(t, lab.Config{})
	before := first.newStudent()
	before.run("true")
	first.Close()
	must.Do(t, first.driver.Remove(first.ctx, before.sandbox()))

	s := siteOn(t, first.driver, first.db, lab.Config{})
	s.edit(before.user, wire.Edit{Path: "new", Mkdir: true})
	for _, want := range [][]lab.Notice{{{Notice: wire.Notice{Kind: lab.Replaced}}}, nil} {
		p := s.open(before.user)
		p.run("true")
		if diff := cmp.Diff(want, p.notices); diff != "" {
			t.Error(diff)
		}
	}
}

func TestChangesAreSavedWithoutBeingAskedFor(t *testing.T) {
	s := newSite(t, lab.Config{})
	p := s.newStudent()
	savedFiles := func() int {
		history, err := s.History(s.ctx, p.user)
		must.Do(t, err)
		return append(history, lab.Snapshot{})[0].Files
	}
	p.run("touch one")
	p.until("a save after the command", func() bool { return p.state.Save == lab.Saved && savedFiles() == 2 })
	p.Type([]byte("touch two; sleep 600\r"))
	p.until("a save during the command", func() bool { return p.state.Save == lab.Working && savedFiles() == 3 })
}

func TestTwoTabsShareOneSandboxEvenAcrossServers(t *testing.T) {
	s := newSite(t, lab.Config{})
	first := s.newStudent()
	tabs := []*page{first, s.open(first.user), siteOn(t, s.driver, s.db, lab.Config{}).open(first.user)}
	for _, tab := range tabs {
		tab.reaches(lab.Ready)
	}
	for _, tab := range tabs {
		tab.run("count=$((count+1))")
	}
	for range 9 {
		first.run("count=$((count+1))") // Both servers save each, and neither may hang up for losing.
	}
	first.prints("echo $count", "12")
	if first.resets != 1 {
		t.Errorf("the terminal was reset %d times", first.resets)
	}
}

func TestStudentsQueueInOrderAtCapacity(t *testing.T) {
	s := newSite(t, lab.Config{Capacity: 1})
	first := s.newStudent()
	first.run("true")
	second := s.newStudent()
	second.until("first place", func() bool { return second.state == lab.State{Phase: lab.Queued, Place: 1} })
	third := s.newStudent()
	third.until("second place", func() bool { return third.state.Place == 2 })

	must.Do(t, s.Pause(s.ctx, first.user))
	first.reaches(lab.Paused)
	second.run("true")
	third.until("first place", func() bool { return third.state.Place == 1 })
}

func TestAnIdleSandboxIsSavedAndThenRemoved(t *testing.T) {
	s, p := newHastySite(t)
	p.run("(sleep 1; echo late > notes) & true")
	id := p.sandbox()
	p.reaches(lab.Paused)
	s.open(p.user).prints("cat notes", "late")
	if p.sandbox() == id {
		t.Error("the sandbox was kept")
	}
}

func TestFilesReadsAFolderFromItsOwnersLatestWork(t *testing.T) {
	s := newSite(t, lab.Config{})
	p, other := s.newStudent(), s.newStudent()
	p.run("mkdir .terraform sub; echo x > .terraform/x; echo y > sub/y; ln -s /etc/passwd link")
	bounds := tree.Bounds{Files: 3, Bytes: 100, Skip: []string{".terraform"}}
	files, id, err := s.Files(s.ctx, p.user, "lesson", bounds)
	must.Do(t, err)
	want := tree.Tree{{Path: "link", Link: "/etc/passwd"}, {Path: "main.tf", Data: []byte(starter)}, {Path: "sub/y", Data: []byte("y\n")}}
	if diff := cmp.Diff(want, files); diff != "" {
		t.Error(diff)
	}
	if err := s.PutBack(s.ctx, other.user, id); !refusal.Is(err, refusal.NotFound) {
		t.Errorf("restoring another's snapshot: got %v", err)
	}
	for _, step := range []struct {
		command string
		want    error
	}{
		{"seq 100 > sub/y", tree.ErrTooLarge},
		{": > sub/y; touch a b", tree.ErrTooManyFiles},
		{"mv ~/lesson ~/moved", fs.ErrNotExist},
	} {
		p.run(step.command)
		if _, _, err := s.Files(s.ctx, p.user, "lesson", bounds); !errors.Is(err, step.want) {
			t.Errorf("after %s: got %v, want %v", step.command, err, step.want)
		}
	}
}

// outdated is a driver after an upgrade of the image.
type outdated struct{ sandbox.Driver }

func (d outdated) List(ctx context.Context) ([]sandbox.Info, error) {
	all, err := d.Driver.List(ctx)
	for i := range all {
		all[i].Outdated, all[i].Created = true, all[i].Created.Add(-time.Hour)
	}
	return all, err
}

func TestANewServerSavesOldSandboxesAndRemovesOnlyStrays(t *testing.T) {
	old := newSite(t, lab.Config{})
	p := old.newStudent()
	p.run("(sleep 1; echo late > notes) & true")
	claimed := p.sandbox()
	old.Close()
	_, err := old.db.RenewLease(old.ctx, "another server", time.Hour)
	must.Do(t, err)
	pooled, err := old.driver.Create(old.ctx, sandbox.Spec{Role: sandbox.Learner, Limits: sandbox.DefaultLimits(), Lease: "another server"})
	must.Do(t, err)
	_, err = old.driver.Create(old.ctx, sandbox.Spec{Role: sandbox.Learner, Limits: sandbox.DefaultLimits(), Lease: "a dead server"})
	must.Do(t, err)
	box, err := sandbox.Dial(old.ctx, old.driver, claimed)
	must.Do(t, err)
	_, err = box.Exec(old.ctx, wire.Command{Argv: []string{"sh", "-c", "until [ -s lesson/notes ]; do sleep 0.1; done"}, Timeout: time.Minute})
	must.Do(t, err)
	box.Close()

	s := siteOn(t, outdated{old.driver}, old.db, lab.Config{})
	for left := []sandbox.Info{}; len(left) != 1 || left[0].ID != pooled; time.Sleep(50 * time.Millisecond) {
		left, err = old.driver.List(s.ctx)
		must.Do(t, err)
	}
	files, _, err := s.Files(s.ctx, p.user, "lesson", tree.Bounds{Files: 9, Bytes: 999})
	if notes, _ := files.Find("notes"); err != nil || string(notes.Data) != "late\n" {
		t.Errorf("got %v, %v", files, err)
	}
}
