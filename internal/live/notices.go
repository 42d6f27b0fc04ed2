package live

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/tofulab/tofulab/internal/bell"
)

const (
	// feedInterval bounds how late a page hears of what another server did.
	feedInterval = time.Second
	// feedRest gathers a whole class's arrivals into few queries.
	feedRest    = 50 * time.Millisecond
	feedTimeout = 5 * time.Second
)

// Notices is what a student's lesson pages show of their classes.
type Notices struct {
	InClass    bool
	HandRaised bool
	// Watchers has each watch under way, and each instructor's last one that has
	// ended, until the student has acknowledged it.
	Watchers []Watcher
}

// Watcher is a watch as its student sees it.
type Watcher struct {
	WatchID int64
	Name    string
	Typing  Typing
	Started time.Time
	Ended   bool
	// Times counts the ended watches that this one stands for.
	Times int
}

func (n Notices) equal(other Notices) bool {
	return n.InClass == other.InClass && n.HandRaised == other.HandRaised && slices.Equal(n.Watchers, other.Watchers)
}

// Notices returns a student's notices as they are now.
func (s *Service) Notices(ctx context.Context, student int64) (Notices, error) {
	all, err := s.store.Notices(ctx, []int64{student})
	return all[student], err
}

// Follow sends a student's notices, and then each change, until ctx ends. A slow
// reader gets only the latest.
func (s *Service) Follow(ctx context.Context, student int64) <-chan Notices {
	page := &follower{student: student, news: make(chan Notices, 1)}
	s.feed.add(page)
	context.AfterFunc(ctx, func() { s.feed.remove(page) })
	return page.news
}

// feed reads the notices of all this server's open pages in one query.
type feed struct {
	store Store
	log   *slog.Logger
	poked bell.Bell

	mu        sync.Mutex
	followers map[*follower]bool
	running   bool
}

type follower struct {
	student int64
	news    chan Notices
	told    *Notices // Belongs to the feed's goroutine.
}

func newFeed(store Store, log *slog.Logger) *feed {
	return &feed{store: store, log: log, poked: bell.New(), followers: map[*follower]bool{}}
}

func (f *feed) add(page *follower) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.followers[page] = true
	if !f.running {
		f.running = true
		go f.run()
	}
	f.poke()
}

func (f *feed) remove(page *follower) {
	f.mu.Lock()
	defer f.mu.Unlock()
	delete(f.followers, page)
}

// poke spares this server's pages the wait for the next round.
func (f *feed) poke() {
	f.poked.Ring()
}

func (f *feed) run() {
	for failing := false; ; {
		select {
		case <-f.poked:
		case <-time.After(feedInterval):
		}
		pages := f.pages()
		if len(pages) == 0 {
			return
		}
		err := f.tell(pages)
		if err != nil && !failing {
			f.log.Warn("tell students of hands and watches", "error", err)
		}
		failing = err != nil
		time.Sleep(feedRest)
	}
}

// pages marks the feed as stopped if there are none.
func (f *feed) pages() []*follower {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.running = len(f.followers) > 0
	return slices.Collect(maps.Keys(f.followers))
}

func (f *feed) tell(pages []*follower) error {
	students := make([]int64, len(pages))
	for i, page := range pages {
		students[i] = page.student
	}
	ctx, cancel := context.WithTimeout(context.Background(), feedTimeout)
	defer cancel()
	all, err := f.store.Notices(ctx, students)
	if err != nil {
		return err
	}
	for _, page := range pages {
		if now := all[page.student]; page.told == nil || !page.told.equal(now) {
			page.told = &now
			select {
			case <-page.news:
			default:
			}
			page.news <- now
		}
	}
	return nil
}
