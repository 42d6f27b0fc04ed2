// Package warmup starts sandboxes ahead for a class that is about to begin.
// Announcements are stored, and each server provides for its share of the students.
package warmup

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/tofulab/tofulab/internal/bell"
)

const (
	// Term is how long an announcement holds: the wait for a session, and the session.
	Term = 2 * time.Hour
	// pollInterval bounds how late a server hears of an announcement that another took.
	pollInterval = 3 * time.Second
	// expectation is renewed at each poll, and outlasts a restart of the database.
	expectation = time.Minute
)

// Store keeps announcements.
type Store interface {
	Announce(ctx context.Context, classID int64, term time.Duration) error
	// Announcement is zero unless one holds. Its Ready counts only those who have a sandbox.
	Announcement(ctx context.Context, classID int64) (Readiness, error)
	// AnnouncedStudents lists the students of all announced classes, and those of
	// them who have had no sandbox since the announcement.
	AnnouncedStudents(ctx context.Context) (all, awaited []int64, err error)
}

// Pool keeps sandboxes ready for those whom it expects.
type Pool interface {
	Expect(term time.Duration, users ...int64)
}

// Labs is what warmup needs of lab.Service.
type Labs interface {
	Pool
	Share(users []int64) []int64
	SpareOnSite() int
}

// Service is safe for concurrent use.
type Service struct {
	store     Store
	labs      Labs
	graders   Pool
	announced bell.Bell
}

// NewService returns a service that fills the given pools once it is started.
func NewService(store Store, labs Labs, graders Pool) *Service {
	return &Service{store: store, labs: labs, graders: graders, announced: bell.New()}
}

// Readiness is how far a class has been got ready.
type Readiness struct {
	// Until is zero unless the class has been announced.
	Until           time.Time
	Ready, Students int
}

// Announce has the site's servers get a lab and a grader ready for each student.
func (s *Service) Announce(ctx context.Context, classID int64) error {
	err := s.store.Announce(ctx, classID, Term)
	s.announced.Ring()
	return err
}

// Readiness counts the students who could start at once.
func (s *Service) Readiness(ctx context.Context, classID int64) (Readiness, error) {
	readiness, err := s.store.Announcement(ctx, classID)
	if err == nil && !readiness.Until.IsZero() {
		readiness.Ready = min(readiness.Ready+s.labs.SpareOnSite(), readiness.Students)
	}
	return readiness, err
}

// Start follows the announcements in the background, until stop is called.
func (s *Service) Start(ctx context.Context, log *slog.Logger) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var following sync.WaitGroup
	following.Go(func() {
		// The first poll waits too, until the server knows which others there are.
		for failing := false; s.await(ctx); {
			all, awaited, err := s.store.AnnouncedStudents(ctx)
			if err != nil && !failing && ctx.Err() == nil {
				log.Warn("look for announced classes", "error", err)
			}
			if failing = err != nil; len(all) > 0 {
				s.labs.Expect(expectation, s.labs.Share(awaited)...)
				s.graders.Expect(expectation, s.labs.Share(all)...)
			}
		}
	})
	return func() {
		cancel()
		following.Wait()
	}
}

// await is false once ctx has ended.
func (s *Service) await(ctx context.Context) bool {
	select {
	case <-time.After(pollInterval):
	case <-s.announced:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
