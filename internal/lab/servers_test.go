package lab_test

import (
	"context"
	"crypto/rand"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tofulab/tofulab/internal/lab"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/tree"
	"github.com/tofulab/tofulab/sandbox/wire"
)

// twoServers returns once each has counted the other.
func twoServers(t *testing.T, config lab.Config) (a, b *site) {
	a = newSite(t, config)
	b = siteOn(t, a.driver, a.db, config)
	must.Await(t, "the census", func() bool { return len(a.Share([]int64{1, 2})) == 1 && len(b.Share([]int64{1, 2})) == 1 })
	return a, b
}

// edit does what the editor does, which the agent does not announce.
func (s *site) edit(user int64, edit wire.Edit) {
	s.t.Helper()
	must.Do(s.t, s.Amend(s.ctx, user, func(ctx context.Context, box *sandbox.Sandbox) error { return box.Edit(ctx, edit) }))
}

func (p *page) isNumber(place int) {
	p.site.t.Helper()
	p.until("a place in the queue", func() bool { return p.state == lab.State{Phase: lab.Queued, Place: place} })
}

func TestServersShareOneCapacityAndOneQueue(t *testing.T) {
	a, b := twoServers(t, lab.Config{Capacity: 1})
	first := a.newStudent()
	first.run("true")
	second := b.newStudent()
	second.isNumber(1)
	third := a.newStudent()
	third.isNumber(2)

	b.Close()
	if live, err := a.Live(a.ctx, second.user); !live || err != nil {
		t.Errorf("to the other server, a student who queues is live: %v, %v", live, err)
	}
	second = a.open(second.user)
	second.isNumber(1)

	must.Do(t, a.driver.Remove(a.ctx, first.sandbox()))
	first.isTold(lab.Replaced)
	first.run("true") // The seat is still theirs.
	must.Do(t, a.Pause(a.ctx, first.user))
	second.run("true")
	third.isNumber(1)
}

func TestACrowdOnTwoServersGetsNoMoreSeatsThanThereAre(t *testing.T) {
	a, b := twoServers(t, lab.Config{Capacity: 2})
	var users []int64
	for range 8 {
		users = append(users, postgrestest.User(t, a.db))
	}
	var pages []*page
	for i, user := range users {
		pages = append(pages, []*site{a, b}[i%2].open(user))
	}
	var byPlace [9]int
	for _, p := range pages {
		p.until("a seat or a place", func() bool { return p.state.Phase == lab.Ready || p.state.Phase == lab.Queued && !p.state.Brief })
		byPlace[p.state.Place]++
	}
	if byPlace != [9]int{2, 1, 1, 1, 1, 1, 1} {
		t.Errorf("seated, and then at each place: %v", byPlace)
	}
}

func TestAPageHearsOfWhatAnotherServerDoes(t *testing.T) {
	a, b := twoServers(t, lab.Config{})
	p := a.newStudent()
	p.run("echo my work > notes")

	b.edit(p.user, wire.Edit{Path: "lesson/edited", Swap: &wire.Swap{Data: []byte("through b")}})
	p.until("the other server's snapshot", func() bool {
		latest, _, err := b.Latest(b.ctx, p.user)
		must.Do(t, err)
		return p.state.Save == lab.Saved && p.state.Snapshot == latest
	})

	p.Type([]byte("rm -rf ~\r"))
	must.Do(t, b.PutBack(b.ctx, p.user, p.isTold(lab.Wiped).Undo))
	p.prints("cat ~/lesson/notes ~/lesson/edited", "my work\nthrough b")

	must.Do(t, b.Pause(b.ctx, p.user))
	p.reaches(lab.Paused)
	if id := p.sandbox(); id != "" {
		t.Errorf("the page's server started %s after the pause", id)
	}

	history, err := a.History(a.ctx, p.user)
	must.Do(t, err)
	var later []byte
	for _, saved := range history {
		manifest, err := a.db.Manifest(a.ctx, p.user, saved.ID)
		if must.Do(t, err); string(manifest) == string(later) {
			t.Errorf("snapshot %d was stored by both servers", saved.ID)
		}
		later = manifest
	}
}

func TestWorkThroughAnotherServerIsNotIdleness(t *testing.T) {
	a, b := twoServers(t, lab.Config{IdleTimeout: 6 * time.Second})
	editing := a.newStudent()
	editing.run("true")
	id := editing.sandbox()
	idle := a.newStudent() // Later, so that the first would time out first.
	editUntil := func(what string, kept bool) {
		must.Await(t, what, func() bool {
			b.edit(editing.user, wire.Edit{Path: rand.Text(), Mkdir: true})
			return (idle.sandbox() != "") == kept
		})
	}
	editUntil("the idle one's start", true)
	editUntil("the idle one's pause", false)
	if editing.sandbox() != id {
		t.Error("the sandbox was removed under the editor")
	}
}

func TestAPageOnAnotherServerKeepsItsSeatInACrowd(t *testing.T) {
	a, b := twoServers(t, lab.Config{Capacity: 2, IdleTimeout: time.Minute})
	reading := a.newStudent()
	reading.run("true")
	id := reading.sandbox()
	moved := b.open(reading.user)
	moved.run("true")
	reading.Close()
	gone := a.newStudent()
	gone.run("true")
	gone.Close()

	next := b.newStudent()
	next.run("true")
	if reading.sandbox() != id || gone.sandbox() != "" {
		t.Errorf("the reader has %q, and the one who left %q", reading.sandbox(), gone.sandbox())
	}
}

func TestOnlyTheKeeperStaysConnectedAndAnotherTakesOver(t *testing.T) {
	a, b := twoServers(t, lab.Config{IdleTimeout: time.Minute})
	p := a.newStudent()
	// Only a later connection has a program of its own in the sandbox.
	const others = "grep -las 'agent.[p]ipe' /proc/[0-9]*/cmdline | wc -l"
	p.prints(others, "0")
	visitor := b.open(p.user)
	visitor.prints(others, "1")
	visitor.Close()
	must.Await(t, "the other server to hang up", func() bool { return p.run(others) == "0" })

	p.run("(until [ $(" + others + ") = 1 ]; do sleep 0.1; done; echo late > notes) & true")
	a.Close()
	must.Await(t, "a save that no page asked for", func() bool {
		latest, _, err := b.Latest(b.ctx, p.user)
		must.Do(t, err)
		files, err := b.FilesAt(b.ctx, p.user, latest, "lesson", tree.Bounds{Files: 9, Bytes: 999})
		must.Do(t, err)
		notes, _ := files.Find("notes")
		return string(notes.Data) == "late\n"
	})
}

// returning is a database that was away for a server's first census. It counts housekeeping's rounds.
type returning struct {
	lab.Store
	back   atomic.Bool
	rounds atomic.Int64
}

func (r *returning) TakeCensus(ctx context.Context, own lab.Presence) (lab.Census, error) {
	if !r.back.Swap(true) {
		return lab.Census{}, errors.New("the database is away")
	}
	return r.Store.TakeCensus(ctx, own)
}

func (r *returning) ClaimedLabs(ctx context.Context) (map[string]int64, error) {
	r.rounds.Add(1)
	return r.Store.ClaimedLabs(ctx)
}

func TestHousekeepingLeavesALivingServersSandboxesAlone(t *testing.T) {
	old := newSite(t, lab.Config{})
	p := old.newStudent()
	p.run("mine=kept")
	grading, err := old.driver.Create(old.ctx, sandbox.Spec{Role: sandbox.Grader, Limits: sandbox.DefaultLimits(), Lease: "yet to renew"})
	must.Do(t, err)

	store := &returning{Store: old.db}
	newer := lab.New(outdated{old.driver}, store, lab.Config{})
	defer newer.Close()
	must.Await(t, "the first round", func() bool { return store.rounds.Load() > 0 })
	_, err = old.db.TakeCensus(old.ctx, lab.Presence{Lease: "a third server", Term: time.Hour, AbsentAfter: time.Hour})
	must.Do(t, err)
	must.Await(t, "the end of that round", func() bool { return store.rounds.Load() > 1 })

	box, err := sandbox.Dial(old.ctx, old.driver, grading)
	must.Do(t, err)
	box.Close()
	p.prints("echo $mine", "kept")
}
