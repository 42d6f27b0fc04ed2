package lab

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/tofulab/tofulab/internal/bell"
)

const (
	// placeKept is how long a learner keeps their place with no page open, so that
	// neither a reload nor the loss of a server sends them to the back.
	placeKept = 15 * time.Second
	// queueInterval bounds how late a seat that another server freed is noticed.
	queueInterval = time.Second
	// seatedElsewhere is the place of a learner to whom another server has given a sandbox.
	seatedElsewhere = -1
)

// Queue is the site's one queue for seats.
type Queue struct {
	Seated int // Learners who have a sandbox.
	// Ahead counts those who queue before each user that was asked about. It leaves
	// out a user who has a sandbox.
	Ahead map[int64]int
}

// place counts from 1, and is 0 once there is a seat for the user.
func (q Queue) place(user int64, capacity int) int {
	ahead, queued := q.Ahead[user]
	if !queued {
		return seatedElsewhere
	}
	return max(ahead+1-max(capacity-q.Seated, 0), 0)
}

// tickets are this server's learners in the queue, oldest first.
type tickets struct {
	moved bell.Bell

	mu   sync.Mutex
	held []*ticket
}

type ticket struct {
	user   int64
	places chan int // Holds only the latest.
}

// draw has a user's place renewed until giveUp is called.
func (t *tickets) draw(user int64) (drawn *ticket, giveUp func()) {
	drawn = &ticket{user: user, places: make(chan int, 1)}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.held = append(t.held, drawn)
	return drawn, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.held = slices.DeleteFunc(t.held, func(other *ticket) bool { return other == drawn })
	}
}

func (t *tickets) all() (held []*ticket, users []int64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, each := range t.held {
		users = append(users, each.user)
	}
	return slices.Clone(t.held), users
}

// keepQueue renews and reads the places of all who wait here, in one query.
func (s *Service) keepQueue() {
	for {
		select {
		case <-time.After(queueInterval):
		case <-s.tickets.moved:
		case <-s.running.Done():
			return
		}
		held, users := s.tickets.all()
		if len(held) == 0 {
			continue
		}
		ctx, cancel := context.WithTimeout(s.running, placeKept)
		queue, err := s.store.QueueForLabs(ctx, users, placeKept)
		cancel()
		if err != nil {
			continue // They go on waiting, and keepHouse says why.
		}
		for _, each := range held {
			select {
			case <-each.places:
			default:
			}
			each.places <- queue.place(each.user, s.config.Capacity)
		}
	}
}

// awaitSeat queues for as long as a visitor wants a sandbox.
func (l *lab) awaitSeat(ctx context.Context, drawn *ticket) error {
	queue, err := l.service.store.QueueForLabs(ctx, []int64{l.user}, placeKept)
	if err != nil {
		return err
	}
	place := queue.place(l.user, l.service.config.Capacity)
	if place > 0 {
		defer l.publish(State{Phase: Starting}, nil)
	}
	for place > 0 {
		l.publish(State{Phase: Queued, Place: place}, nil)
		select {
		case place = <-drawn.places:
		case <-l.poked:
		case <-ctx.Done():
			return ctx.Err()
		}
		if !l.visited() {
			return errUnwanted
		}
	}
	if place == seatedElsewhere {
		return ErrSuperseded
	}
	return nil
}
