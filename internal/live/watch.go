package live

import (
	"context"
	"errors"
	"time"

	"github.com/tofulab/tofulab/internal/lab"
	"github.com/tofulab/tofulab/internal/paging"
	"github.com/tofulab/tofulab/internal/refusal"
)

const (
	// recheckInterval bounds how long a watch outlasts the right to it.
	recheckInterval = time.Second
	// watchTerm is how long a watch lasts unless it is renewed, as after a crash.
	watchTerm = 10 * time.Second
	// recheckTimeout is shorter, so nothing is shown once the student is told that it is over.
	recheckTimeout = watchTerm / 2
)

// ErrNoWatch means that a watch has ended, or that its watcher has no right to it.
var ErrNoWatch = errors.New("no such watch")

// Pair is who watches whom, and through which class.
type Pair struct{ Class, Watcher, Student int64 }

// Typing is how far a watcher has got towards typing in the terminal.
type Typing string

// The states of typing. Only the student can make it Allowed, and only once Asked.
const (
	Unasked Typing = "unasked"
	Asked   Typing = "asked"
	Allowed Typing = "allowed"
	Refused Typing = "refused"
)

// Action is a thing that the audit log records of a watch.
type Action string

// The actions. The last three are the student's.
const (
	Started  Action = "watch.start"
	Ended    Action = "watch.end"
	Asking   Action = "watch.ask"
	Agreed   Action = "watch.agree"
	Declined Action = "watch.decline"
	Withdrew Action = "watch.withdraw"
)

// Entry is a line of the log. A name is empty once its account is erased.
type Entry struct {
	At             time.Time
	Action         Action
	Actor, Subject string
}

// watchStore logs each change in the statement that makes it. A watcher must teach
// the class, which is not archived, and the student must be no more than a student.
type watchStore interface {
	// WatchableName, StartWatch, RenewWatch and WatchTyping return ErrNoWatch unless that holds.
	WatchableName(ctx context.Context, pair Pair) (string, error)
	// StartWatch ends the watcher's earlier watch of that student.
	StartWatch(ctx context.Context, pair Pair, term time.Duration) (id int64, err error)
	RenewWatch(ctx context.Context, id int64, term time.Duration) (Typing, error)
	WatchTyping(ctx context.Context, id int64) (Typing, error)
	EndWatch(ctx context.Context, id int64) error
	AskToType(ctx context.Context, id int64) error
	// AnswerWatcher and AcknowledgeWatch change only the student's own watches.
	AnswerWatcher(ctx context.Context, student, id int64, allow bool) error
	AcknowledgeWatch(ctx context.Context, student, id int64) error
	WatchLog(ctx context.Context, classID int64, offset, limit int) (entries []Entry, total int, err error)
}

// Watch is an instructor's view of a student's terminal.
type Watch struct {
	service  *Service
	id       int64
	terminal *lab.Observation
	typing   chan Typing
	ended    chan struct{}
}

// Watchable returns the student's name, or a refusal if they may not be watched.
func (s *Service) Watchable(ctx context.Context, pair Pair) (string, error) {
	name, err := s.store.WatchableName(ctx, pair)
	if errors.Is(err, ErrNoWatch) {
		return "", refusal.New(refusal.NotFound, "live.watch.not_allowed")
	}
	return name, err
}

// Watch records a watch, which tells the student, and only then joins their
// terminal. It lasts as long as the context that it returns, whose cause is
// [ErrNoWatch] if the right to it was lost or a later watch took its place.
func (s *Service) Watch(ctx context.Context, pair Pair) (context.Context, *Watch, error) {
	id, err := s.store.StartWatch(ctx, pair, watchTerm)
	if err != nil {
		return ctx, nil, err
	}
	s.feed.poke()
	ctx, cancel := context.WithCancelCause(ctx)
	w := &Watch{service: s, id: id, terminal: s.labs.Observe(ctx, pair.Student), typing: make(chan Typing, 1), ended: make(chan struct{})}
	go func() {
		defer close(w.ended)
		cancel(w.renew(ctx))
		w.end(context.WithoutCancel(ctx))
	}()
	return ctx, w, nil
}

// renew gives up at the first doubt: a store that is down cannot tell the student either.
func (w *Watch) renew(ctx context.Context) error {
	for told := Typing(""); ; {
		check, cancel := context.WithTimeout(ctx, recheckTimeout)
		typing, err := w.service.store.RenewWatch(check, w.id, watchTerm)
		cancel()
		if err != nil {
			return err
		}
		if typing != told {
			select {
			case w.typing <- typing:
				told = typing
			default: // It is offered again next time.
			}
		}
		select {
		case <-time.After(recheckInterval):
		case <-ctx.Done():
			return nil
		}
	}
}

func (w *Watch) end(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, recheckTimeout)
	defer cancel()
	if err := w.service.store.EndWatch(ctx, w.id); err != nil {
		w.service.log.Warn("end a watch, which will lapse instead", "error", err)
	}
	w.service.feed.poke()
}

// Wait returns once the watch's context has ended and the log says so.
func (w *Watch) Wait() { <-w.ended }

// Events is [lab.Observation.Events].
func (w *Watch) Events() <-chan lab.Event { return w.terminal.Events() }

// Acknowledge counts output as drawn.
func (w *Watch) Acknowledge(bytes int) { w.terminal.Acknowledge(bytes) }

// Typing sends the state of typing, and then each change.
func (w *Watch) Typing() <-chan Typing { return w.typing }

// Ask asks the student for leave to type.
func (w *Watch) Ask(ctx context.Context) error {
	defer w.service.feed.poke()
	return w.service.store.AskToType(ctx, w.id)
}

// Type drops keystrokes unless the student agrees at this very moment, which only
// the store knows: they may have changed their mind through another server.
func (w *Watch) Type(ctx context.Context, keys []byte) {
	if typing, err := w.service.store.WatchTyping(ctx, w.id); err == nil && typing == Allowed {
		w.terminal.Type(keys)
	}
}

// Answer agrees to a watcher's request to type, declines it, or takes agreement back.
func (s *Service) Answer(ctx context.Context, student, watchID int64, allow bool) error {
	defer s.feed.poke()
	return s.store.AnswerWatcher(ctx, student, watchID, allow)
}

// Acknowledge puts away the notice of an ended watch, and of its watcher's earlier ones.
func (s *Service) Acknowledge(ctx context.Context, student, watchID int64) error {
	defer s.feed.poke()
	return s.store.AcknowledgeWatch(ctx, student, watchID)
}

// Log returns a page of a class's log, counted from 1, the newest entry first.
func (s *Service) Log(ctx context.Context, classID int64, page int) ([]Entry, paging.Position, error) {
	return paging.Fetch(page, func(offset, limit int) ([]Entry, int, error) { return s.store.WatchLog(ctx, classID, offset, limit) })
}
